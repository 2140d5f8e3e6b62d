# An uneven FAQ bank for a public aquarium. Model-written and model-labelled.
faq:
  opening_hours:
    questions:
      - What time do you open?
      - opening hours
      - When do you close?
      - open today?
      - Are you open on Sundays?
      - last entry
      - bank holiday opening
      - hours
      - open christmas day
      - what time u shut
      - weekend times
      - are you open mondays
      - closing time
      - winter opening times
      - How late can I come in?
      - open on boxing day
      - times please
    answer: We open from 10 am to 6 pm every day except Christmas Day, with last entry at 5 pm.
  ticket_prices:
    questions:
      - How much are tickets?
      - prices
      - entry fee
      - adult ticket
      - child price
      - family ticket
      - Do under 3s go free?
      - cost
      - senior rate
      - student price
      - how much for 2 adults 2 kids
      - admission
      - is it cheaper online
      - concessions
      - how much to get in
      - OAP
      - do babies pay
      - ticket cost on the door
      - what age is a child ticket
      - price list
    answer: Adults are £24, children of 3 to 15 £17, students and seniors £20 and a family of four £72; under 3s are free, and online is 10% less.
  book_ahead:
    questions:
      - Do I need to book in advance?
      - Can I buy tickets at the door?
      - book tickets
      - walk in
      - Where do I buy tickets?
      - sold out?
    answer: Book a time slot on our website; tickets are sold at the door only if there is space.
  change_ticket:
    questions:
      - Can I change the date of my ticket?
      - move my booking
      - booked wrong day
    answer: Change your date or time for free through the link in your confirmation email.
  ticket_refund:
    questions:
      - Can I get a refund on my tickets?
      - cancel booking
    answer: Cancel through your confirmation email at least 24 hours ahead for a full refund.
  q9:
    questions:
      - I haven't received my e-ticket
    answer: Check your junk folder, or choose Resend Tickets on our website.
  reentry:
    questions:
      - Can I leave and come back in?
    answer: Yes, get a hand stamp at the exit to come back on the same day.
  annual_pass_price:
    questions:
      - How much is an annual pass?
      - membership cost
      - season ticket price
    answer: An annual pass is £60 for an adult and £45 for a child.
  annual_pass_perks:
    questions:
      - What do I get with an annual pass?
      - member benefits
    answer: Members get unlimited visits, 15% off in the cafe and shop, and members' evenings.
  annual_pass_renew:
    questions:
      - How do I renew my annual pass?
    answer: Renew online under My Pass or at the admissions desk.
  carer:
    questions:
      - Do carers get in free?
    answer: Yes, one carer enters free with each disabled visitor on showing proof.
  school_visits:
    questions:
      - Do you do school trips?
      - school group rates
      - education workshops
      - bring my class
      - teacher places free?
      - risk assessment for schools
    answer: Schools pay £9 a pupil with teachers free; book visits and workshops and download risk assessments on our Schools page.
  birthday_party:
    questions:
      - Can I have a birthday party there?
      - kids party packages
      - party price
    answer: Children's parties cost £22 a child with entry, a room and food; book on our Parties page.
  directions:
    questions:
      - How do I get there?
      - address
      - Where are you?
      - nearest station
      - which bus
      - postcode for sat nav
      - directions
      - by train
      - location
      - how far from city centre
      - can i walk from the station
      - bus stop
      - getting here
      - whereabouts is the aquarium
      - coming by car which exit
      - public transport
    answer: We are at 1 Harbour Way, PL4 0ZZ, off the A38 Harbour exit, on bus 25 or a ten-minute walk from Central station in the city centre.
  parking_where:
    questions:
      - Where can I park?
      - Do you have a car park?
    answer: Use the Harbour multi-storey, directly opposite our entrance.
  parking_price:
    questions:
      - How much is parking?
    answer: Parking is £2 an hour, or £5 all day if you validate your ticket at our desk.
  accessibility:
    questions:
      - Is the aquarium wheelchair accessible?
      - disabled access
      - Are there lifts?
      - Can I borrow a wheelchair?
      - mobility scooter
      - step free
      - accessible toilet
    answer: The whole route is step-free with lifts and accessible toilets, scooters are welcome, and wheelchairs are free to borrow.
  quiet_hour:
    questions:
      - Do you have autism-friendly sessions?
    answer: Yes, quiet hour is at 9 am on the first Sunday of each month, with low sound and small numbers.
  pushchairs:
    questions:
      - Can I bring a pushchair?
      - buggy park
    answer: Pushchairs can go everywhere, or be left in the buggy park by the entrance.
  baby_change:
    questions:
      - Do you have baby changing facilities?
    answer: Yes, there are baby changing rooms on both floors.
  dogs:
    questions:
      - Are dogs allowed?
      - assistance dogs
      - can I bring my pet
    answer: Only assistance dogs may come in.
  lockers:
    questions:
      - Are there lockers?
    answer: Yes, lockers by the entrance take bags and suitcases for £2.
  cafe:
    questions:
      - Is there a cafe?
      - food
      - What's on the menu?
      - vegan options
      - gluten free
      - Where can we get lunch?
      - coffee
      - kids meals
    answer: The Reef Cafe on the first floor serves hot meals, sandwiches and drinks, with vegan, gluten-free and children's choices.
  cafe_hours:
    questions:
      - When is the cafe open?
    answer: The cafe is open from 10 am to 5 pm, with hot food until 3 pm.
  own_food:
    questions:
      - Can I bring my own food?
      - picnic area
    answer: Yes, you can eat your own food on the picnic terrace.
  shark_feed:
    questions:
      - When are the sharks fed?
      - shark feeding time
      - shark talk
    answer: The sharks are fed at 2 pm on Mondays, Wednesdays and Saturdays, with a talk.
  penguin_feed:
    questions:
      - When are the penguins fed?
    answer: The penguins are fed at 11 am and 3:30 pm daily.
  shark_dive:
    questions:
      - Can I dive with the sharks?
      - shark dive price
      - Do I need a diving qualification?
      - book shark experience
      - minimum age for dive
    answer: Anyone over 14 can dive with the sharks for £160, with no qualification; book on our Experiences page.
  touch_pool:
    questions:
      - Can we touch the animals?
      - touch pool
    answer: You can touch starfish and crabs at the Rockpool on the ground floor, but no other animals.
  animals:
    questions:
      - What animals do you have?
      - Do you have dolphins?
      - species list
      - are there turtles
      - what is there to see
      - any octopus
      - do you have whales
    answer: We have sharks, rays, turtles, penguins, otters, seals, octopus, jellyfish and 300 kinds of fish, but no dolphins or whales.
  visit_length:
    questions:
      - How long does a visit take?
      - How much time should I allow?
    answer: Most visits take two to three hours.
  photos:
    questions:
      - Can I take photos?
      - flash photography
      - Are tripods allowed?
    answer: Photos and videos for personal use are welcome, without flash or tripods.
  lost_property:
    questions:
      - I lost something
      - lost property
      - left my coat behind
    answer: Ask at the admissions desk or use the Lost Property form; we keep items for 30 days.
  adopt:
    questions:
      - Can I adopt an animal?
    answer: Yes, sponsor a penguin, turtle or shark for £30 a year on our Adoptions page.
  q28:
    questions:
      - Do you sell gift vouchers?
    answer: Yes, gift vouchers are sold online and last twelve months.
  volunteer:
    questions:
      - How can I volunteer?
    answer: Anyone over 18 can apply on our Volunteers page.
