# The notation is described in template.py. A frame that is listed more often is drawn more often.
article: "the "
frames:
  order: >-
    %; %; %; %; %; %; %; %; %; please %; % please; (can|could|would|will) you [please] %; (can|could) you % (please|for me);
    i (need|want) you to %; i'd like you to %; (hey|okay|um|uh|so|alright|now|just|robot|hey robot) %;
    (go ahead and|be a dear and|do me a favour and|it's time to|kindly|you can|you should|why don't you) %;
    % (now|right away|thanks|thank you|for me|will you|if you don't mind|when you get a chance|if you can);
    (is it possible for you to|would you be able to|it would be great if you could|how about you) %;
    % (because i'm busy|i can't do it myself|we're in a hurry|as i'm short of time|before i forget|my hands are full)
  reminder: "[please] (don't|do not) forget to %; (remember|be sure) to %; make sure (you|to) %"
  negated: >-
    don't %; don't %; do not %; please (don't|do not) %; (don't|do not) % (please|yet|now); [there's] no need to %;
    i don't (want|need) you to %; (you must not|you mustn't|you shouldn't|never|better not|let's not) %;
    (could|can) you [please] not %; i'd rather you didn't %; (make sure you don't|no don't|be careful not to) %
  ask_done: did you % [yet|already]; did you (manage|get) to %; [can you] tell me (if|whether) you ^
  ask_how: how (do|can|would) i %; (what's the way|tell me how|show me how|explain how|how) to %
  ask_why: why did you %; what made you %; how come you ^
  ask_when: when did you %; [at] what time did you %
  ask_who: who ^; who was it that ^; do you know who ^
  ask_what_if: what (happens|would happen) if (i|we) %; what if (i|we) %
  tell_done: i [already|just] ^; i ^ (already|earlier|myself|a moment ago)
  tell_other: (he|she|they|someone|my friend) [just] ^; (he|she|they|somebody) ^ (earlier|already)
  tell_plan: (i'm going to|i'll|i will|i plan to) % myself
  whole: "%; %; %; %; (hey|okay|um|uh|well|robot|hey robot|listen) %; % (thanks|thank you)"
  question: >-
    %; %; %; %; %; (excuse me|hi|hello|sorry|um|so|hey|okay) %; % (please|thanks);
    (quick question|just wondering|tell me|one more thing|sorry to bother you|i'd like to know|i don't know) %
past: >-
  go/went come/came take/took bring/brought get/got give/gave put/put set/set shut/shut cut/cut let/let make/made
  send/sent run/ran drive/drove fly/flew hold/held keep/kept leave/left find/found tell/told say/said speak/spoke
  read/read write/wrote throw/threw sweep/swept feed/fed lead/led stand/stood sit/sat lie/lay lay/laid pay/paid
  buy/bought sell/sold begin/began do/did undo/undid redo/redid wake/woke sleep/slept hang/hung draw/drew dig/dug
  sow/sowed spin/spun shake/shook freeze/froze light/lit hide/hid ring/rang sing/sang speed/sped wind/wound
  unwind/unwound bend/bent lend/lent build/built split/split quit/quit reset/reset spread/spread rise/rose be/was
  have/had see/saw meet/met blow/blew grind/ground stick/stuck shrink/shrank forget/forgot break/broke catch/caught
  choose/chose withdraw/withdrew forbid/forbade permit/permitted admit/admitted cancel/cancelled rewind/rewound
  slide/slid swing/swung hit/hit shoot/shot lose/lost think/thought deal/dealt transfer/transferred seek/sought
  overtake/overtook bind/bound wear/wore tear/tore unfreeze/unfroze submit/submitted label/labelled ride/rode
word_frames:
  verbs: ["% @"]
  adjectives:
    - (bring|get|fetch|give) me the % one; !i (want|need|would like) the % one; (pass|hand) me the one that is %
    - "!@ is [very|really] %; !@ (seems|looks) %; !i think @ is %"
    - "!is @ %; !do you know (if|whether) @ is %; !would you say @ is %"
values:
  n: >-
    two/2, three/3, four/4, five/5, six/6, seven/7, eight/8, nine/9, ten/10, twelve/12, thirteen/13, fourteen/14,
    fifteen/15, sixteen/16, eighteen/18, twenty/20, twenty five/25, thirty/30, forty/40, fifty/50, sixty/60, eighty/80
  time: >-
    noon/midday, midnight, six am/six in the morning, six pm/six in the evening, seven thirty/half past seven,
    eight o'clock/eight, nine fifteen/quarter past nine, three pm/three in the afternoon, ten pm/ten at night, five thirty
fillers:
  place: >-
    kitchen, living room/lounge/sitting room, bedroom, bathroom/washroom/restroom, hallway/corridor, garage,
    garden/yard, basement/cellar, attic/loft, balcony, study, dining room, laundry room, porch, lobby/foyer,
    front desk/reception, lift/elevator, stairs/staircase/stairway, entrance/way in, exit/way out, car park/parking lot,
    canteen/cafeteria, meeting room/conference room, office, storeroom/stockroom/storage room, loading dock/loading bay,
    pharmacy/dispensary, ward, lab/laboratory, operating room/operating theatre, waiting room/waiting area, barn,
    greenhouse/glasshouse, field, orchard, shed, workshop, checkout/till, fitting room/changing room, gym/fitness centre,
    pool/swimming pool, roof/rooftop, gate, library, classroom, bar, shop/store, packing station/packing area,
    assembly line/production line, cold store/cold room, hangar, runway, depot, nursery, mail room/post room,
    Room one, Room twelve, Aisle three, Aisle nine, Zone a, Zone b, Table four, Table six, first floor, third floor
  surface: >-
    table, shelf, sofa/couch, counter/worktop, floor/ground, desk, bed, chair, trolley/cart, pallet, tray, rack,
    conveyor/belt/conveyor belt, workbench/bench, nightstand/bedside table, windowsill, stool, scale, platform, rug/mat
  thing: >-
    cup/mug, bottle, plate/dish, bowl, spoon, fork, knife, towel, blanket, pillow, book, newspaper/paper, remote/remote control,
    phone/mobile/cell phone, glasses/spectacles, keys, wallet, bag, backpack/rucksack, suitcase/luggage, umbrella/brolly,
    coat/jacket, shoes, trousers/pants, sweater/jumper, hat, box/carton, parcel/package, crate/tote, letter/mail,
    folder/file, laptop/notebook computer, charger, cable/cord, torch/flashlight, spanner/wrench, hammer, screwdriver, drill,
    ladder, bucket/pail, broom, spade/shovel, medicine/medication/meds, bandage/dressing, syringe, sample/specimen,
    walking stick/cane, wheelchair, thermometer, apple, banana, bread/loaf, milk, biscuits/cookies, sweets/candy,
    soda/soft drink, napkin/serviette, toy, ball, pen, scissors, tape, battery, helmet/hard hat, gloves, mask, gift/present,
    photo/picture, ticket, badge/id card, sack, barrel/drum, tyre/tire, gear/cog, magazine, vase, pan, soap, nappy/diaper
  person: >-
    doctor/physician, nurse, patient, manager/boss, guest/visitor, customer/client/shopper, driver, chef/cook,
    waiter/server, cleaner/janitor, guard/security guard, receptionist, technician/engineer, farmer, teacher, student/pupil,
    courier/delivery man, cashier, pilot, child/kid, operator, pharmacist/chemist, vet, plumber, My mother/My mum/My mom,
    My father/My dad, My grandmother/My grandma, My grandfather/My grandpa, My wife, My husband, My sister, My brother,
    My colleague/My coworker, My neighbour, Anna, Tom, Maria, David, Priya, Omar, Lucy, Ken, Mister chen, Missus brown
verbs: |
  tighten/do up <> loosen/slacken/undo: bolt, screw, strap, nut, clamp
  attach/fasten/fix on <> detach/unfasten/take off: trailer, hose, nozzle, hook
  connect/hook up <> disconnect/unhook: cable/cord, pump, monitor, battery
  enable/activate <> disable/deactivate: sensor, autopilot, filter, safety lock
  inflate/pump up/blow up <> deflate/let down: tyre/tire, mattress, balloon, cuff
  assemble/put together/build <> disassemble/dismantle/take apart: frame, tent, gearbox, stand
  extend/stretch out <> retract/pull in/draw back: boom, ramp, antenna/aerial, awning
  fold/fold up <> unfold/spread out: sheet, map, stroller/pushchair, cloth
  accept/approve <> reject/decline/refuse/turn down: request, offer, invitation, claim
  bury/cover with soil <> unearth/dig up: pipe, bulbs, cable
  show/display/reveal <> hide/conceal: map, menu, subtitles/captions, toolbar
  increase/raise/boost <> decrease/reduce/lower: pressure, dose/dosage, flow, torque, price, voltage
  enlarge/magnify/expand <> shrink/scale down: image/picture, text, chart
  push/shove <> pull/tug/drag: cart/trolley, lever, handle, sled
  freeze <> thaw/defrost/unfreeze: meat, fish, berries, plasma
  wrap/wrap up <> unwrap: gift/present, sandwich, bundle
  tie/tie up/knot <> untie/undo: rope, laces, sack, apron
  buy/purchase <> sell/sell off: shares/stock, car, grain, bike/bicycle
  import <> export: data, contacts, settings, report
  anchor/moor <> cast off/unmoor: boat, barge, raft
  upload <> download: file, video, logs, map
  install/set up <> uninstall/remove: app/application, driver, update
  encrypt/encode <> decrypt/decode: message, disk, backup
  lengthen/extend/prolong <> shorten/cut short: meeting, break, shift, stay
  widen/broaden <> narrow: gap, beam, search, path
  bend/flex <> straighten/straighten out: knee, elbow, wire, rod
  cover/cover up <> uncover/expose: pot, wound, pool, seedlings
  engage <> disengage/release: clutch, brake, magnet, latch
  allow/permit/authorise <> forbid/ban/prohibit: transfer, visit, download, entry
  sharpen/hone <> blunt/dull: blade, chisel, edge
  wet/moisten/dampen <> dry/dry off: cloth, sponge, brush, surface
  merge/combine/join <> split/separate/divide: orders, groups, batches, bills
  charge/recharge <> discharge/drain: battery, capacitor, cell
  block/obstruct <> unblock/clear: lane, pipe, doorway, vent
  wind/wind up/reel in <> unwind/reel out/pay out: hose, rope, line, winch
  seal/seal up <> unseal/break open: envelope, jar, pouch, container
  keep/retain/hang on to <> discard/throw away/get rid of: receipt, leftovers, draft, packaging
  hire/employ/take on <> fire/dismiss/sack: contractor, assistant, gardener
  zip/zip up <> unzip: jacket, bag, tent
  polish/smooth <> roughen/scuff: panel, plank, tile
  deposit/pay in <> withdraw/take out: money/cash, savings, funds
  lend/loan out <> borrow: ladder, book, van, projector
  mount <> unmount/dismount: drive, wheel, bracket
  include/add <> exclude/omit/leave out: tax, onions, appendix, tip
  postpone/delay/put off <> bring forward/move up: delivery, launch, surgery/operation
  compress/squeeze <> decompress/expand: archive, spring, foam
  upgrade <> downgrade: plan, room, firmware, seat
  dilute/thin/water down <> thicken/concentrate: sauce, paint, mixture
  strengthen/reinforce <> weaken: signal, joint, wall
  praise/compliment <> scold/tell off/criticise: dog, team, trainee
  stack/pile up <> unstack: chairs, crates, trays
  pin <> unpin: note, message, tab
  lock/secure <> unlock: wheels, screen, brakes, account
  screw in <> unscrew: bulb, plug, filter
  capture/catch/trap <> free/release/let out: mouse, bird, spider
  arm <> disarm: motors, trap, system
  repair/fix/mend <> break/damage/wreck: fence, pump, chair
  inspect/examine/check/look over <> ignore/skip/overlook: weld, seal, warning, engine
  select/choose/pick <> deselect/unselect: row, option, item
  begin/start/commence <> end/finish/conclude: lesson, tour, test, session
adjectives: |
  big/large/huge <> small/little/tiny: box, room, bag
  hot <> cold/chilly: soup, water, engine
  heavy/weighty <> light/lightweight: parcel/package, load, bag
  clean/spotless <> dirty/filthy/soiled: towel, floor, plate
  full <> empty: tank, bin, bottle
  wet/damp/moist <> dry: soil, towel, paint
  long <> short: cable, queue, rope
  new/brand new <> old/used: battery, filter, model
  cheap/inexpensive/affordable <> expensive/costly/pricey: ticket, wine, room
  sour/tart <> sweet/sugary: juice, apple, sauce
  fast/quick/speedy <> slow/sluggish: network, train, printer
  open <> closed/shut: hatch, jar, barrier
  loud/noisy <> quiet/silent: motor, fan, street
  soft <> hard/firm: mattress, pillow, cheese
  thick <> thin: blanket, board, slice
  wide/broad <> narrow: aisle, belt, ramp
  tall/high <> low: shelf, stool, fence
  safe/harmless <> dangerous/unsafe/risky: route, ladder, chemical
  broken/faulty/out of order <> working/functional: scanner, pump, kettle
  shiny/glossy <> matte/dull: finish, tile, paint
  free/available/vacant <> occupied/taken/in use: seat, bed, charger
  sharp <> blunt: knife, saw, pencil
  tight <> loose/slack: belt, lid, chain
  fresh <> stale/spoiled/rotten: bread, milk, fruit
  easy/simple <> difficult/hard/tricky: task, puzzle, form
  near/close/nearby <> far/distant/far away: station, exit, hotel
  bright <> dark/dim: screen, room, lamp
  strong/sturdy <> weak/flimsy: rope, crate, signal
  correct/right <> wrong/incorrect: label, address, answer
  deep <> shallow: pan, trench, pond
  smooth <> rough/bumpy: road, surface, board
  ripe <> unripe: tomato, melon, pear
  raw/uncooked <> cooked: chicken, egg, fish
  locked <> unlocked: cabinet, phone, van
  on/switched on <> off/switched off: stove, router, iron
  healthy/well <> sick/ill/unwell: calf, puppy, lamb
  straight <> bent/crooked: pipe, nail, rail
  valid <> invalid/expired: pass, coupon/voucher, licence
  tidy/neat <> messy/untidy: desk, room, drawer
  online/connected <> offline/disconnected: camera, server, speaker
senses: |
  run the dishwasher; start the dishwasher <> run to {place}; sprint to {place}
  take a (picture|photo) of {thing}; photograph {thing} <> take {thing} away; remove {thing}
  call {person}; phone {person} <> call the (lift|elevator); summon the (lift|elevator)
  turn the page; flip the page <> turn around; face the other way
  play a game with me; start a game with me <> play a song for me; put a song on for me
  set the table; lay the table <> set the clock; adjust the clock
  check out of the room; vacate the room <> check the room; inspect the room
  charge the battery; recharge the battery <> charge my card; bill my card
  stop the music; end the music <> stop by {place}; drop in at {place}
  draw the curtains; close the curtains <> draw a cat; sketch a cat
  make the bed; straighten the bedding <> make some tea; brew some tea
  look for {thing}; search for {thing} <> look after {thing}; take care of {thing}
  pick up the phone; answer the phone <> pick up the pace; go faster
  back up the files; make a copy of the files <> back up a bit; reverse a little
  hold the door; keep the door open <> hold on; wait a moment
  leave {place}; get out of {place} <> leave a message; record a message
  follow {person}; go after {person} <> follow the recipe; stick to the recipe
  clear the table; take the dishes away <> clear the history; erase the history
  order a pizza; get a pizza delivered <> order the files by date; sort the files by date
  drop {thing}; let go of {thing} <> drop the subject; talk about something else
  put out the fire; extinguish the fire <> put out the bins; take the bins outside
  take off your gloves; remove your gloves <> take off now; get airborne now
  go over the list; review the list <> go over the bridge; cross the bridge
  change the sheets; replace the bed linen <> change the channel; switch channels
  press the shirt; iron the shirt <> press the button; push the button
  break the egg; crack the egg <> take a break; have a rest
  watch the baby; mind the baby <> watch a film; see a movie
  head home; go home <> move your head; shift your head
  turn down the offer; refuse the offer <> turn down the radio; make the radio quieter
  book a table; reserve a table <> put the book on the table; lay the book on the table
