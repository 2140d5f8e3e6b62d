# An uneven FAQ bank for an internet provider. Model-written and model-labelled.
faq:
  no_connection:
    questions:
      - My internet is not working
      - no internet
      - broadband down
      - red light on router
      - connected but no internet
      - cant get online
      - offline
      - router flashing orange
      - How do I restart my hub?
      - nothing loads
      - connection keeps dropping
      - internet gone
      - wifi not working
      - lost connection
      - keeps disconnecting
      - LOS light
      - report a fault
      - net is dead
      - Why does my line cut out?
      - hub wont connect
      - no broadband since this morning
    answer: Check the cables and switch the hub off for a minute; if it still fails or drops, run Test My Line in the app to report a fault.
  outage:
    questions:
      - Is there an outage in my area?
      - service status
      - Is it down for everyone?
      - planned maintenance
      - When will the outage be fixed?
    answer: Enter your postcode on our Status page to see outages, planned work and repair times.
  slow_speed:
    questions:
      - Why is my internet so slow?
      - slow
      - buffering
      - not getting the speed I pay for
      - speed test
      - slow in the evenings
      - How can I make it faster?
      - lag
      - high ping
      - downloads take forever
      - upload speed bad
      - only getting 5mb
      - videos keep freezing
      - speeds dropped
      - rubbish speed
      - How do I check my speed?
      - broadband crawling
    answer: Run the speed test in the app over a cable; if it is below your guaranteed speed, the app books a fix.
  wifi_coverage:
    questions:
      - The wifi doesn't reach upstairs
      - weak signal
      - Where should I put my router?
      - wifi dead spots
      - improve wifi range
      - no signal in garden
    answer: Place the hub high up in the open near the middle of your home, or add a booster for far rooms.
  booster_price:
    questions:
      - How much is a wifi booster?
    answer: Boosters are £5 a month for up to three.
  wifi_password:
    questions:
      - Where do I find my wifi password?
      - wireless key
      - forgot wifi password
    answer: The wifi password is on the card at the back of the hub and under My Hub in the app.
  change_wifi_password:
    questions:
      - How do I change my wifi password?
      - rename my network
    answer: Open My Hub in the app and choose Wifi Name and Password.
  account_login:
    questions:
      - I can't log in to my account
      - reset My Account password
      - forgot username
    answer: Choose Forgotten Details on the My Account page to get your username or a reset link.
  own_router:
    questions:
      - Can I use my own router?
    answer: Yes, any router with PPPoE works; the settings are under My Hub in the app.
  return_router:
    questions:
      - How do I return my router?
      - Do I need to send the equipment back?
      - returns bag
    answer: Post the hub back within 30 days of leaving, using the prepaid bag we send you.
  q12:
    questions:
      - Can I get a static IP address?
    answer: Yes, add a static IP in My Account for £4 a month.
  parental_controls:
    questions:
      - How do I set up parental controls?
      - block adult sites
      - Can I pause my child's internet?
    answer: Turn on Family Filter in the app to block sites and set offline times for each device.
  availability:
    questions:
      - Can I get fibre at my address?
      - coverage checker
      - Do you serve my area?
      - postcode check
      - When is full fibre coming to my street?
    answer: Enter your postcode on our Availability page to see what you can get now and what is planned.
  packages:
    questions:
      - What packages do you offer?
      - prices
      - How much is broadband?
      - deals
      - cheapest plan
      - fastest package
      - tariffs
      - do you do gigabit
      - monthly cost
      - broadband only plans
      - whats your best offer
      - compare plans
      - fibre 100 price
      - Which package for a family?
      - what speeds do u sell
      - new customer offers
    answer: Fibre 100 is £25 a month, Fibre 500 is £33 and Gigabit is £42.
  upgrade:
    questions:
      - How do I upgrade my package?
      - downgrade
      - change my plan
    answer: Change your plan in My Account; the new one starts the next day.
  social_tariff:
    questions:
      - Do you have a tariff for people on benefits?
    answer: Yes, Essential costs £14 a month if you get Universal Credit or Pension Credit.
  data_cap:
    questions:
      - Is there a data limit?
    answer: No, every plan is unlimited and never throttled.
  install_time:
    questions:
      - How long until I'm connected?
      - How soon can you install?
      - activation date
    answer: Installation is usually within ten working days of your order, and you are online that day.
  install_cost:
    questions:
      - Is there an installation fee?
      - setup cost
    answer: Installation costs £30, paid with your first bill.
  engineer_home:
    questions:
      - Do I need to be home for the engineer?
    answer: Yes, someone aged 18 or over must be in for the whole visit.
  engineer_rebook:
    questions:
      - Can I change my engineer appointment?
      - missed engineer visit
      - cancel engineer
    answer: Move, rebook or cancel a visit under Appointments in the app.
  bill_explain:
    questions:
      - Why is my bill so high?
      - view my bill
      - explain my bill
      - first bill more than expected
      - download invoice
      - whats this charge
      - bill
      - overcharged
      - How much do I owe?
      - copy of last months bill
      - pro rata charge
      - bill is wrong
      - charged extra
      - Where are my statements?
      - account balance
      - dont understand bill
      - billed twice
      - itemised bill
    answer: Bills in My Account shows your balance, explains each charge and lets you download or dispute a bill.
  payment_date:
    questions:
      - When is my payment taken?
      - Can I change my billing date?
    answer: We collect on the 1st of each month, and you can choose another day in My Account.
  payment_method:
    questions:
      - How can I pay my bill?
      - set up direct debit
      - change bank details
      - pay by card
      - update card
      - make a payment
    answer: Pay by card or set up and change a Direct Debit under Payments in My Account.
  late_fee:
    questions:
      - What happens if I pay late?
    answer: We add £7.50 after seven days and may suspend service after 30.
  price_rise:
    questions:
      - Will my price go up during my contract?
    answer: The monthly price rises by £3 each April.
  contract_end:
    questions:
      - When does my contract end?
      - How long is the minimum term?
    answer: Contracts run for 18 months, and your end date is under My Plan.
  cancel:
    questions:
      - How do I cancel my broadband?
      - I want to leave
      - close account
      - notice period
      - switching to another provider
      - terminate service
      - disconnect me
    answer: Give 30 days' notice in My Account, or order from your new provider and they will tell us.
  exit_fee:
    questions:
      - Is there a fee for leaving early?
      - early termination charge
    answer: Leaving within the minimum term costs £12 for each month that remains.
  moving_home:
    questions:
      - I'm moving house
      - Can I take my broadband with me?
      - home move
      - transfer to new address
      - How much notice for a move?
      - is there a fee to move house
    answer: Book a free home move in My Account at least two weeks ahead.
  compensation:
    questions:
      - Do I get compensation for loss of service?
    answer: We automatically credit £9 for each day without service after the first two.
  keep_number:
    questions:
      - Can I keep my landline number?
    answer: Yes, give us the number when you order and we will move it over.
  q31:
    questions:
      - Will my phone work in a power cut?
    answer: No, the home phone needs mains power; ask us for a free battery backup if you rely on it.
  voicemail:
    questions:
      - How do I listen to voicemail?
    answer: Dial 1571 from your home phone.
  scam_call:
    questions:
      - I had a suspicious call claiming to be from you
      - phishing email
      - Is this text really from you?
    answer: We never ask for passwords or remote access; hang up, click nothing and report it on our Scams page.
  complaint:
    questions:
      - How do I make a complaint?
      - speak to a manager
      - ombudsman
    answer: Use the form on our Complaints page; a manager replies in five days, and after eight weeks you may go to the ombudsman.
