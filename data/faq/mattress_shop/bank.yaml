# An uneven FAQ bank for an online mattress shop. Model-written and model-labelled.
faq:
  order_tracking:
    questions:
      - Where is my order?
      - How do I track my delivery?
      - track order
      - tracking number
      - order status
      - my mattress hasnt arrived
      - Has my order been dispatched?
      - tracking link not working
      - wheres my stuff
      - delivery late
      - I never got a dispatch email
      - still waiting on mattress
      - WISMO
      - driver didnt turn up
      - Is it out for delivery?
      - order says processing
      - not recieved
      - can you check on my order pls
      - Nothing came on the day you promised
    answer: Follow your order under My Orders, where you can also ask us to chase a late one.
  delivery_cost:
    questions:
      - How much is delivery?
      - Is shipping free?
      - delivery charge
      - Do I pay for postage?
      - minimum spend for free delivery
      - What does express delivery cost?
    answer: Standard UK delivery is free on every order, and next-day delivery is £19.
  delivery_time:
    questions:
      - How long does delivery take?
      - delivery times
      - Do you do next day?
      - If I order today when will it come?
      - lead time
    answer: Delivery takes three to five working days, or one with next-day delivery ordered by 2 pm.
  reschedule_delivery:
    questions:
      - Can I change my delivery date?
      - I won't be home on delivery day
      - rebook delivery
    answer: Pick a new date under My Orders up to noon on the day before delivery.
  change_address:
    questions:
      - How do I change the delivery address?
      - wrong address on order
    answer: Edit the address under My Orders before dispatch; after that, ask us to redirect it.
  carry_upstairs:
    questions:
      - Will the driver carry the mattress upstairs?
    answer: Yes, our crew carries it to the room of your choice, on any floor.
  q23:
    questions:
      - Do you deliver outside the UK?
    answer: No, we only deliver to UK addresses.
  cancel_order:
    questions:
      - How do I cancel my order?
      - cancel
      - ordered by mistake
      - Can I cancel before it ships?
      - I ordered twice
      - stop my order
    answer: Cancel for free under My Orders at any time before delivery.
  returns_trial:
    questions:
      - How does the 100 night trial work?
      - Can I return my mattress?
      - returns
      - return policy
      - I don't like the mattress
      - send it back
      - sleep trial
      - How long do I have to try it?
      - mattress too hard want to return
      - do i need the original box to return
      - book a return collection
      - when does trial start
      - money back guarantee
      - not happy with matress
      - can I return after sleeping on it
      - 100 nights
      - How do I start a return?
      - its uncomfortable take it back
    answer: You have 100 nights from delivery to try the mattress; book its return under My Orders, no box needed.
  return_fee:
    questions:
      - Is there a charge for returning a mattress?
    answer: No, collection of a returned mattress is free.
  pillow_return:
    questions:
      - Can I return pillows or bedding?
    answer: Unopened pillows and bedding can be returned within 30 days.
  refund_status:
    questions:
      - When will I get my refund?
      - refund not received
      - How long do refunds take?
    answer: Refunds reach your original payment method within ten working days of collection or cancellation.
  old_mattress_removal:
    questions:
      - Will you take my old mattress away?
      - mattress recycling
      - How do I book old mattress removal?
    answer: Yes, tick Old Mattress Removal at checkout and we take it for recycling when we deliver.
  old_mattress_fee:
    questions:
      - How much is old mattress removal?
      - recycling fee
    answer: Removal of an old mattress is £35.
  firmness_advice:
    questions:
      - Which mattress is right for me?
      - firm or soft
      - How firm are your mattresses?
      - best for side sleepers
      - bad back which one
      - firmness scale
      - help me choose
      - Difference between Original and Hybrid?
      - do you have extra firm
      - I sleep on my front
      - medium firm
      - which is softest
      - recommend a mattress
      - orthopedic
      - partner likes soft i like hard
      - compare models
      - hip pain mattress
      - whats the best one
      - mattress quiz
      - Which one for back sleepers?
    answer: The Original is medium and suits side sleepers, the Hybrid is firm and suits back and front sleepers, and our online quiz helps you choose.
  sizes:
    questions:
      - What sizes do you sell?
      - mattress dimensions
      - How big is a king?
      - size guide
      - Do you do a small double?
      - How thick is the mattress?
      - double in cm
    answer: All are 25 cm deep, in single 90x190, small double 120x190, double 135x190, king 150x200 and super king 180x200 cm.
  materials:
    questions:
      - What is the mattress made of?
    answer: Memory foam over support foam, with pocket springs in the Hybrid and a polyester cover; there is no latex or fibreglass.
  made_where:
    questions:
      - Where are your mattresses made?
    answer: They are made in our factory in Derbyshire.
  weight_limit:
    questions:
      - Is there a weight limit?
    answer: Each mattress supports up to 130 kg per sleeper.
  expand_time:
    questions:
      - How long does the mattress take to expand?
      - Can I sleep on it straight away?
    answer: You can sleep on it four hours after unrolling, and it reaches full size within three days.
  smell:
    questions:
      - Why does my new mattress smell?
      - off-gassing
    answer: A faint smell from new foam is harmless and fades in a few days in an aired room.
  cleaning:
    questions:
      - How do I clean the mattress?
      - Is the cover washable?
      - stain removal
      - spilled something on it
      - can I vacuum it
      - wash cover temperature
    answer: Unzip the cover and wash it at 40 degrees; vacuum the foam or dab it with mild soap and let it air dry.
  rotate:
    questions:
      - Should I flip or rotate my mattress?
    answer: Never flip it, but rotate it head to foot every three months.
  bed_base:
    questions:
      - What base does the mattress need?
      - Can I use it on slats?
      - Does it work on an adjustable bed?
    answer: It works on divans, adjustable beds, the floor and slats up to 7 cm apart.
  q17:
    questions:
      - Can I use an electric blanket?
    answer: Yes, on a low setting with a sheet between it and the mattress.
  warranty:
    questions:
      - How long is the warranty?
      - What does the guarantee cover?
      - mattress is sagging
      - make a warranty claim
      - dip in the middle
      - 10 year guarantee
      - do i need to register warranty
    answer: The mattress has a ten-year guarantee against sagging and faults, with no registration; claim by sending photos from My Orders.
  damaged:
    questions:
      - My mattress arrived damaged
      - ripped on arrival
      - box was wet and torn
    answer: Send us photos within 14 days of delivery and we will replace it free.
  payment_methods:
    questions:
      - How can I pay?
      - What cards do you accept?
      - paypal
      - Do you take Amex?
      - apple pay
      - payment options
      - can i pay cash
      - google pay?
      - pay by bank transfer
      - debit card ok
      - cash on delivery
      - do u take cheques
      - ways to pay
      - Can I use a credit card?
      - visa mastercard
      - pay the driver
    answer: We take Visa, Mastercard, Amex, PayPal, Apple Pay and Google Pay, but no cash, cheques or transfers.
  finance:
    questions:
      - Can I pay in instalments?
      - 0% finance
      - Klarna
    answer: Yes, spread the cost over 3, 6 or 12 months at 0% with Klarna.
  discount_codes:
    questions:
      - Do you have any discount codes?
      - promo code not working
      - student discount
      - NHS discount
      - Where do I enter a voucher code?
      - any offers on
      - coupon
    answer: Current codes, including student and NHS ones, are on our Offers page; enter one per order in the basket.
  protector_price:
    questions:
      - How much is the mattress protector?
    answer: The protector costs from £35 for a single to £60 for a super king.
  invoice:
    questions:
      - Can I get a VAT invoice?
    answer: Download your VAT invoice under My Orders.
  password_reset:
    questions:
      - I forgot my password
    answer: Choose Forgot Password on the sign-in page and we will email you a link.
  showroom_location:
    questions:
      - Do you have a showroom?
      - Where can I try the mattress in person?
      - store address
    answer: You can try every mattress at our showroom, 12 Mill Street, Leeds.
  showroom_hours:
    questions:
      - When is the showroom open?
      - store opening times
    answer: The showroom is open from 10 am to 6 pm every day.
  contact:
    questions:
      - How do I contact customer service?
      - phone number
      - talk to a human
    answer: Call 0113 496 0142 or use live chat, from 8 am to 8 pm daily.
