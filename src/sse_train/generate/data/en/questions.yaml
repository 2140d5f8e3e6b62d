# The notation is described in template.py. Every tenth topic belongs to the dev split, so add new ones at the end.
questions:
  venue: |
    = pharmacy/chemist, cafe/coffee shop, gym/fitness centre, museum, library, pool/swimming pool, restaurant, gift shop/souvenir shop, clinic, spa, post office, ticket office/box office
    where is @; how do i (get to|find) @; which way is @; where can i find @; i'm looking for @
    (when|what time) does @ open; how early can i get into @; what's the opening time of @
    (when|what time) does @ (close|shut); how late is @ open; until when can i use @
    how far [away] is @; what's the distance to @; is it a long way to @
    is @ (busy|crowded) [now]; are there many people at @; how packed is @
    what's the [phone] number (of|for) @; how do i (call|phone) @
    is @ open (on|at) weekends; can i go to @ on saturday or sunday
    who (runs|manages) @; who is in charge of @
  goods: |
    how much (is|for) {thing}; what does {thing} cost; what's the price of {thing}; what do you charge for {thing}
    do you have {thing} in stock; is {thing} (available|in stock); have you still got {thing}
    can i return {thing}; do you take {thing} back; is {thing} refundable
    what is {thing} made (of|from); what material is {thing}
    how heavy is {thing}; what does {thing} weigh; what's the weight of {thing}
    is {thing} on (sale|offer); is there a discount on {thing}; any deals on {thing}
    is {thing} (cheaper|less expensive) than {thing2}; does {thing2} cost more than {thing}
    who owns {thing}; who does {thing} belong to
  wifi: |
    what's the (wifi|wireless|internet) password; what code do i need for the wifi; which password gets me online
    is the (wifi|internet) free; do i have to pay for (wifi|internet); does going online cost anything
    why is the (wifi|internet|connection) so slow; what's making the network lag
    what's the (wifi|network) (called|name); which network (should i join|is yours)
  parking: |
    where (can|do|should) i park; where do i leave my car; is there somewhere to put the car
    how much is parking; what does it cost to park; what's the parking (fee|rate)
    how long can i park [here]; is there a time limit on parking; what's the maximum stay for cars
    can i charge my [electric] car [here]; do you have (ev|car) chargers
  robot: |
    what's your name; what (are you called|should i call you); who am i talking to
    what can you do; what are you (able to do|good for); how can you help me; what are your (skills|features)
    who (made|built|designed) you; which company do you come from; who is your maker
    how much (battery|charge|power) do you have [left]; what's your battery level; are you running low on power
    how much can you (carry|lift); what's your (maximum load|payload)
    how fast can you (go|move); what's your (top|maximum) speed
    where are you [now]; what's your (location|position)
    what are you (doing|up to|working on); what's your current (task|job)
    are you recording me; am i being (filmed|recorded)
  hospital: |
    (when|what) are [the] visiting hours; when can i (visit|see) a patient; what time are visitors allowed
    how do i (make|book|get) an appointment; what's the way to book a doctor; where do i sign up to see a doctor
    how do i cancel (an|my) appointment; what if i want to call off my appointment
    when will (my|the) [test] results be ready; how long do the results take; how soon do i hear about my test
    do you (take|accept) my insurance; am i covered here; will my insurance pay for this
    how long is the (wait|queue); when will it be my turn; how much longer do i have to wait
  medicine: |
    = pills/tablets, antibiotics, painkillers, eye drops, vitamins
    how often (do|should) i take @; how many times a day are @ taken
    what are the side effects of @; can @ make me feel unwell; do @ cause any reactions
    how (do|should) i (store|keep) @; where should @ be kept
    do i need a prescription for @; can i buy @ over the counter
  stay: |
    (when|what time) is check in; how early can i (get my room|check in); from when is the room ready
    (when|what time) is check out; when do i have to leave the room; by when must i check out
    (when|what time) is breakfast [served]; when can i eat in the morning; what are the breakfast hours
    is breakfast (included|free); do i pay extra for breakfast; does the rate cover breakfast
    are (pets|dogs) allowed; (can|may) i bring my (dog|pet); is this place pet friendly
    (can|may) i smoke here; is smoking (allowed|permitted); is it okay to light a cigarette
    do you have (any|a) (rooms|room) (free|available); are there any vacancies
  transport: |
    = bus/coach, train, shuttle, ferry/boat, tram/streetcar
    when does @ (leave|depart); what time does @ go; what's the departure time of @
    when does @ (arrive|get in); what time is @ due; what's the arrival time of @
    how often does @ (run|come); how frequent is @
    how much is (a ticket for|the fare on) @; what does it cost to ride @
    is @ (late|delayed); is @ running behind schedule
    where do i (catch|board|get on) @; where does @ leave from
    how do i get from {place} to {place2}; what's the way to {place2} from {place}; i'm at {place} how do i reach {place2}
  exhibition: |
    (can|may) i take (photos|pictures); is photography (allowed|permitted); is it okay to use my camera
    is there a guided tour; can someone show us around; do you offer tours
    how long does the (tour|visit) (take|last); what's the length of the tour
    do (children|kids) get in free; is there a charge for (children|kids)
    is {person} speaking before {person2}; does {person2} speak after {person}
  payment: |
    can i pay (by|with a) card; do you (take|accept) [credit] cards; is card payment okay
    can i pay (in|with) cash; do you (take|accept) cash; are notes and coins okay
    (can|could) i (get|have) a receipt; do you give receipts; how do i get proof of payment
    why was i (charged|billed) twice; how come there's a double charge
    can i pay in instalments; is it possible to spread the payments
  delivery: |
    = order, parcel/package, replacement, furniture
    when will @ (arrive|come|get here); how soon do i get @; what's the delivery date for @
    where is @ [now]; how do i track @; how far has @ got
    how much is (shipping|delivery|postage) for @; what does it cost to have @ sent
    can i change the address for @; can @ go to a different address
    what if @ arrives (damaged|broken); what do i do if @ is damaged
  safety: |
    where is the (fire|emergency) exit; how do i get out in (a fire|an emergency); which way is the escape route
    where is the first aid (kit|box); where do you keep the plasters and bandages
    do i (need|have) to wear a (helmet|hard hat); is a (helmet|hard hat) (required|compulsory)
    how do i report an (accident|incident); who do i tell if someone gets hurt
    is there (wheelchair|step free) access; can i get in with a wheelchair
    where is lost (and found|property); i lost something where do i go
  work: |
    how do i (book|request|apply for) (leave|time off); what's the process for taking a holiday
    when (do we get paid|is payday); what day do (wages|salaries) come in
    how do i (reset|change) my password; what do i do if i forgot my password
    when does (my|the) shift (start|begin); what time do i start work
    when does (my|the) shift (end|finish); what time do i get off work
    are you hiring; do you have any (job openings|jobs); can i apply to work here
  food: |
    = soup, cake, salad, curry, pie, burger
    what's in @; what are the ingredients of @; what is @ made with
    is @ (spicy|hot); does @ have chilli in it
    is @ (vegetarian|meat free); can a vegetarian eat @
    how many calories are in @; what's the calorie count of @
    does @ (contain|have) nuts; is @ a problem with a nut allergy
  equipment: |
    = forklift, tractor, scanner, printer, ventilator, dryer, mower/lawnmower
    how does @ work; how do i (use|operate) @; what are the instructions for @
    why (isn't @ working|won't @ start); what's wrong with @; what's the matter with @
    when was @ last (serviced|maintained); what's the date of the last service of @
    is @ (on|running); is @ switched on; has @ been started
    how long is the (warranty|guarantee) on @; when does the warranty for @ run out
    who is using @; who has @ at the moment
  surroundings: |
    what's the weather like; how is it outside; what's it like out there
    is it going to rain; will i need an umbrella; any rain on the way
    what time is it; have you got the time; what does the clock say
    what's the date [today]; what day of the month is it
    how (warm|hot|cold) is it in {place}; what's the temperature in {place}
    is (anyone|anybody|someone) in {place}; is {place} occupied; are there people in {place}
    how big is {place}; what size is {place}; how much space is there in {place}
  staff: |
    where is {person}; where can i find {person}; have you seen {person}
    when (is {person} coming|will {person} be here); what time does {person} arrive
    when did {person} leave; what time did {person} go
    is {person} (free|available); does {person} have a moment
    what did {person} (say to|tell) {person2}; what did {person2} hear from {person}
    how is {person} [doing|feeling]; is {person} (all right|okay)
  membership: |
    how do i (join|become a member|sign up); what does it take to get a membership
    how do i (quit|end my membership|leave the club); what's the way to stop being a member
    how much is (membership|it to join); what's the membership fee
    what do members get; what are the (benefits|perks) of joining
    when does my membership (expire|run out|end); how long is my membership valid
  farm: |
    = wheat, barley, grapes, potatoes/spuds, cabbages, sunflowers
    when (should|do) (i|we) (harvest|pick) @; when will @ be (ready|ripe)
    how much water (should|do) (i|we) give @; what's the right amount of water for @
    what (pests|insects) attack @; which bugs are a problem for @
    what was the yield of @; how much did we get from @
  course: |
    = course/class, workshop, seminar, training, exam/test
    how do i (enrol in|register for|sign up for) @; what's the way to get a place on @
    where is @ (held|taking place); which room is @ in
    how long (is|does it take to do) @; what's the (length|duration) of @
    what (should|do) i bring to @; what do i need to have with me for @
    is @ (compulsory|mandatory|required); do i have to attend @
    how many people (are in|signed up for) @; what's the head count for @
    can i do @ (online|remotely); is there a way to take @ from home
