# An uneven FAQ bank for a car hire firm. Model-written and model-labelled.
faq:
  documents:
    questions:
      - What do I need to bring to pick up the car?
      - documents
      - Do I need my passport?
      - what ID
      - proof of address
      - licence check code
      - do i need to print the voucher
      - required paperwork
      - bring driving licence?
      - photo of licence ok
      - DVLA code
      - what to bring
      - id needed at counter
      - is a utility bill needed
      - digital licence accepted
      - forgot my licence
    answer: Bring your physical licence, a DVLA check code if it is British, a passport or proof of address, and your card; no printout is needed.
  foreign_licence:
    questions:
      - Can I hire with a foreign licence?
      - international driving permit
    answer: Yes, and you need an international permit only if the licence is not in the Latin alphabet.
  min_age:
    questions:
      - How old do I have to be to hire a car?
      - minimum age
      - Is there an upper age limit?
    answer: Drivers must be at least 21, and there is no upper limit.
  young_fee:
    questions:
      - How much is the young driver fee?
    answer: Drivers under 25 pay £28 a day extra.
  points:
    questions:
      - Can I hire with points on my licence?
    answer: Yes, with up to six points and no ban in the last five years.
  extra_driver:
    questions:
      - Can I add another driver?
      - additional driver cost
      - second driver
      - Can my wife drive too?
      - share the driving
      - add driver after pickup
    answer: Add a driver at any branch for £12 a day; they must come with their licence.
  deposit_amount:
    questions:
      - How much is the deposit?
      - security hold
      - Do you take a deposit?
    answer: We hold £250 on your card at pick-up, or £500 for vans and premium cars.
  deposit_return:
    questions:
      - When do I get my deposit back?
      - deposit not released
      - hold still on my card
    answer: We release the hold when you return the car, and banks take up to ten days to show it.
  payment_cards:
    questions:
      - Can I pay with a debit card?
      - Do I need a credit card?
      - payment methods
      - cash accepted?
      - amex
      - prepaid card
      - pay with someone else's card
    answer: We take credit and debit cards, including Amex, in the main driver's name, but no cash or prepaid cards.
  cancel_booking:
    questions:
      - How do I cancel my booking?
      - cancellation policy
      - free cancellation?
      - cancel
      - Will I get a refund if I cancel?
      - dont need the car anymore
      - no show fee
    answer: Cancel in Manage Booking for a full refund up to 48 hours before pick-up; later, or for a no-show, we keep £50.
  change_booking:
    questions:
      - How do I change my booking?
      - amend reservation
      - change dates
      - change pick up time
      - different car
      - modify booking
      - booked the wrong day
      - manage booking
      - swap to bigger car
      - edit my reservation
      - move pickup to another branch
      - wrong name on booking
      - can i collect later
      - upgrade my booked car
      - update booking details
      - is there an amendment fee
      - chnage time
    answer: Change dates, times, branch, details or car for free in Manage Booking before pick-up.
  extend:
    questions:
      - Can I extend my rental?
      - keep the car longer
      - add extra days
    answer: Extend in the app or call the branch before your return time.
  late_return:
    questions:
      - What if I return the car late?
      - grace period
    answer: There is a 29-minute grace period, after which we charge another day.
  early_return:
    questions:
      - Do I get money back if I return the car early?
    answer: You may return it early, but unused days are not refunded.
  out_of_hours:
    questions:
      - Can I return the car when the branch is closed?
      - key drop box
      - out of hours return
    answer: Yes, park in a marked bay and post the keys in the drop box.
  one_way:
    questions:
      - Can I drop the car at a different location?
      - one way hire
      - one way fee
    answer: Yes, one-way hire between our UK branches costs £60.
  branch_hours:
    questions:
      - What are your opening hours?
      - open sunday
      - What time does the branch close?
      - bank holiday hours
      - earliest pick up
    answer: Airport branches open from 6 am to 11 pm and city branches from 8 am to 6 pm, every day.
  airport_desk:
    questions:
      - Where is your desk at the airport?
      - airport shuttle
      - How do I get from the terminal to the car?
    answer: Take the free Car Rental shuttle from outside Arrivals to our desk in the rental village.
  flight_delay:
    questions:
      - What if my flight is delayed?
    answer: Add your flight number to the booking and we will hold the car until you land.
  insurance:
    questions:
      - What insurance is included?
      - insurance
      - What is the excess?
      - CDW
      - excess waiver
      - am I covered
      - full cover price
      - reduce excess to zero
      - are tyres and windscreen covered
      - theft protection
      - do i need my own insurance
      - third party liability
      - super cover
      - damage waiver
      - deductible
      - is it fully comp
      - insurence options
      - Do I have to buy extra cover?
      - I have my own excess policy
    answer: Third-party, damage and theft cover are included with a £1,000 excess; optional Full Cover at £18 a day removes it and adds tyres and glass.
  accident:
    questions:
      - What do I do if I have an accident?
      - I crashed the car
      - report damage
      - someone hit me
      - scratched the hire car
      - accident form
    answer: Call 999 if anyone is hurt; then take photos and the other party's details and ring our incident line on the key fob.
  breakdown:
    questions:
      - The car has broken down
      - roadside assistance
      - flat tyre
      - car wont start
      - warning light on
      - flat battery
      - breakdown number
      - puncture
    answer: Call our free 24-hour roadside assistance on the number on the key fob.
  lost_key:
    questions:
      - I've lost the car key
    answer: Call the branch for a replacement key, which costs £200.
  fuel_policy:
    questions:
      - What is your fuel policy?
      - Do I need to fill up before returning?
      - full to full
      - refuelling charge
      - prepaid fuel
      - return empty
    answer: Return it full, or we charge £2.50 a litre; you can also prepay a tank and return it empty.
  q17:
    questions:
      - Does the car take petrol or diesel?
    answer: The fuel type is shown on the key fob and inside the filler flap.
  ev_charge:
    questions:
      - Do I need to charge an electric car before returning it?
      - EV battery level on return
    answer: Return an electric car with at least 70% charge, or pay £25.
  mileage:
    questions:
      - Is mileage unlimited?
      - mileage limit
      - cost per extra mile
    answer: Cars have unlimited mileage; vans include 200 miles a day, then 20p a mile.
  abroad:
    questions:
      - Can I take the car abroad?
      - driving to France
      - cross border fee
    answer: You can take it to Ireland and the EU for £90 if you tell us three days ahead.
  child_seat:
    questions:
      - Do you have child seats?
      - baby seat price
      - booster seat
    answer: Baby, child and booster seats are £10 a day; add them when you book.
  satnav:
    questions:
      - How much is a sat nav?
    answer: A sat nav costs £9 a day.
  fleet:
    questions:
      - What cars do you have?
      - automatic
      - 7 seater
      - Do you hire vans?
      - vehicle types
      - electric cars available?
      - estate car
      - SUV
      - Will I get the exact model?
      - what does or similar mean
      - smallest car
      - luxury cars
      - do u have automatics
      - people carrier
      - car groups
      - manual or auto
      - range of vehicles
      - 4x4
    answer: We hire small, family, estate, SUV, seven-seat, premium and electric cars and vans, manual or automatic; you book a group, not a model.
  pets:
    questions:
      - Can I take my dog in the car?
    answer: Yes, pets may travel in a crate or on a cover.
  smoking:
    questions:
      - Can I smoke in the car?
    answer: No, smoking or vaping in the car brings a £150 charge.
  fines:
    questions:
      - What happens if I get a parking ticket?
      - speeding fine
      - Who pays tolls?
      - congestion charge
      - admin fee for a fine
      - PCN
    answer: You pay all fines, tolls and road charges; if a notice comes to us, we pass it on with a £35 fee.
  q33:
    questions:
      - I left something in the car
    answer: Contact the branch where you returned it; we keep items for 28 days.
  invoice:
    questions:
      - How do I get a receipt?
      - VAT invoice
    answer: Download your invoice from Manage Booking a day after you return the car.
