# The notation is described in template.py. Every tenth topic belongs to the dev split, so add new ones at the end.
actions:
  light: |
    = light/lights/lamp
    (turn|switch|put) on @; (turn|switch|put) @ on; !lights on; !i (need|want) some light <> (turn|switch|shut) off @; (turn|switch) @ off; kill @; put out @; !lights (off|out)
    brighten @; turn @ up; make (it|@) brighter; !@ should be brighter <> dim @; turn @ down; make (it|@) (darker|dimmer); !it's too bright in here
  appliance: |
    = tv/television/telly, fan, radio, oven, heater, air conditioner/ac, computer/pc, projector, kettle, humidifier, monitor
    (turn|switch) on @; (turn|switch) @ on; power up @; fire up @; !i want @ on; !@ on <> (turn|switch) off @; (turn|shut) @ off; power down @; shut down @; !i want @ off; !@ off
    plug in @; plug @ in; connect @ to the mains <> unplug @; pull the plug on @; disconnect @ from the mains
    (restart|reboot) @; turn @ off and on again; power cycle @
  door: |
    = door, window, gate, drawer, cupboard/cabinet, garage door, hatch, locker, safe, boot/trunk
    open [up] @; get @ open; !i (want|need) @ open <> (close|shut) @; push @ (shut|closed); !i (want|need) @ (closed|shut)
    lock [up] @; secure @; put the lock on @; !@ needs locking <> unlock @; take the lock off @; release the lock on @; !i need @ unlocked
    knock on @; (tap|rap) on @; give @ a knock
  move: |
    (go|move|drive|roll) (forward|ahead|forwards); advance; go straight on; !forward <> (go|move|drive) (back|backward|backwards); reverse; back up; !backwards
    (turn|go|veer|steer) left; (take|make|hang) a left; turn to the left; !left <> (turn|go|veer|steer) right; (take|make|hang) a right; turn to the right
    speed up; (go|move|drive) (faster|quicker); hurry up; pick up the pace; !faster; !you're too slow <> slow down; (go|move|drive) slower; reduce your speed; ease off; !slower; !not so fast
    stop [moving]; halt; freeze; stand still; come to a stop; stay where you are; !that's far enough <> (keep|carry on) (going|moving); continue; carry on; move on; proceed
    come (here|closer|to me); come over [here]; approach me; !over here <> go away; get away from me; leave me alone; give me some space
    turn around; face the other way; do a u turn; !about turn
    (go|head) upstairs; go up the stairs; climb the stairs <> (go|head) downstairs; go down the stairs; descend the stairs
  navigate: |
    (go|head|drive|move|navigate) to {place}; make your way to {place}; get over to {place}; !you're needed in {place} <> (leave|exit) {place}; (get|move|come) out of {place}; clear out of {place}
    (take|guide|lead|escort) me to {place}; show me the way to {place}; walk me to {place}; !i need you to get me to {place}
    patrol {place}; do a round of {place}; make your rounds in {place}
    avoid {place}; (stay|keep) away from {place}; steer clear of {place}
    (vacuum|hoover) {place}; run the vacuum (in|over) {place}; !{place} needs (vacuuming|hoovering)
    mop {place}; wash the floor in {place}; give {place} a mop
    wait (in|at) {place}; (stay|remain) in {place}; stand by in {place}
    map {place}; (make|build) a map of {place}
    (disinfect|sanitise|sterilise) {place}; kill the germs in {place}; !{place} needs disinfecting
    tidy [up] {place}; straighten up {place}; put {place} in order; !{place} needs tidying
  carry: |
    (take|carry|move|bring) {thing} from {place} to {place2}; (take|bring|move) {thing} to {place2} from {place}; get {thing} from {place} and take it to {place2}; !{thing} in {place} goes to {place2}
    (go|drive|travel) from {place} to {place2}; (go|head) to {place2} from {place}; leave {place} for {place2}; start at {place} and end at {place2}
    (go to|visit) {place} (before|and then) {place2}; (go to|visit) {place2} after {place}; visit {place} first and {place2} second
    (put|place|set) {thing} on [top of] {thing2}; stack {thing} onto {thing2}; put {thing2} (under|beneath) {thing}
    (move|shift|transfer) {thing} from {surface} to {surface2}; (move|shift) {thing} (onto|to) {surface2} from {surface}; take {thing} off {surface} and put it on {surface2}
    replace {thing} with {thing2}; use {thing2} instead of {thing}; swap out {thing} for {thing2}
  handle: |
    (pick up|lift|lift up|raise) {thing}; (pick|lift) {thing} up <> (put|set|lay) down {thing}; (put|set) {thing} down; lower {thing}
    (bring|fetch|get) me {thing}; bring {thing} (here|to me); go and get {thing}; !i need {thing}; !can i have {thing} <> take {thing} away; remove {thing}; get {thing} out of here
    (find|locate) {thing}; (look|search|hunt) for {thing}; track down {thing}; !i can't find {thing}
    throw (away|out) {thing}; throw {thing} (away|out); (bin|discard|dump) {thing}; dispose of {thing} <> keep {thing}; hold on to {thing}; save {thing}
    weigh {thing}; check the weight of {thing}; find out how heavy {thing} is
    put {thing} back; return {thing} to its place; put {thing} where it belongs
    (photograph|snap) {thing}; take a (photo|picture) of {thing}; get a shot of {thing}
    (flip|turn) {thing} over; turn {thing} upside down; invert {thing}
  volume: |
    = volume/sound
    turn @ up; (turn up|raise|increase|crank up) @; make it louder; !louder; !@ up; !it's too quiet <> turn @ down; (turn down|lower|decrease|reduce) @; make it (quieter|softer); !quieter; !@ down; !it's too loud
    mute [@]; silence it; turn @ off; !no sound <> unmute [@]; turn @ back on; bring @ back
    set @ to {n}; put @ at {n}; change @ to {n}; !volume {n}
  media: |
    = song/track/tune, video/clip, film/movie, podcast, audiobook, episode
    (play|start) @; put @ on; start playing @ <> stop @; stop playing @; turn @ off; !enough of @
    pause @; put @ on (hold|pause); hold @ for a moment <> (resume|unpause|continue) @; carry on with @; pick @ up where it left off
    fast forward @; (skip|jump) ahead in @; wind @ forward <> rewind @; (skip|jump|go) back in @; wind @ back
    (repeat|replay) @; play @ (again|once more); start @ over
    add @ to my favourites; (favourite|bookmark) @; save @ as a favourite <> (remove|delete) @ from my favourites; take @ off my favourites
  animals: |
    = cows/cattle, sheep, pigs/hogs, chickens/hens, horses, goats
    feed @; give @ their (food|feed); put out food for @; !@ are hungry
    let @ out; (release|turn out) @ <> (bring|get|shut) @ in; pen @ up
    count @; do a head count of @; tally @
    (herd|drive|move) @ from {place} to {place2}; (herd|take) @ to {place2} from {place}
    vaccinate @; give @ their (shots|jabs); inoculate @
    (shift|switch) @ from shed {n} to shed {n2}; put @ in shed {n2} instead of shed {n}
  climate: |
    (raise|increase|turn up) the temperature; turn the heat up; make it warmer; warm the room up; !i'm (cold|freezing); !warmer <> (lower|decrease|turn down) the temperature; turn the heat down; make it (cooler|colder); cool the room down; !it's too hot in here; !cooler
    set the (temperature|thermostat) to {n} [degrees]; make it {n} degrees; !i'd like it at {n} degrees
    air the room [out]; ventilate the room; let some fresh air in; !it's stuffy in here
    change the temperature from {n} to {n2}; make it {n2} degrees instead of {n}
  people: |
    (call|phone|ring|dial) {person}; give {person} a (call|ring); get {person} on the phone <> hang up on {person}; end the call with {person}
    follow {person}; (go|walk|stay) behind {person}; tag along with {person} <> stop following {person}; quit trailing {person}
    (text|message) {person}; send {person} a (text|message); send a message to {person}
    (greet|welcome) {person}; say (hello|hi) to {person} <> say (goodbye|bye) to {person}; see {person} off; bid {person} farewell
    wake {person} [up]; get {person} out of bed; rouse {person} <> let {person} sleep; leave {person} asleep
    let {person} in; admit {person}; allow {person} to enter <> keep {person} out; turn {person} away; deny {person} entry
    thank {person}; say thanks to {person}; give {person} my thanks
    wait for {person}; hold on until {person} (comes|arrives)
  between people: |
    (pass|take|deliver) {thing} from {person} to {person2}; (give|bring) {person2} {thing} from {person}; get {thing} from {person} for {person2}
    (tell|ask) {person} to (call|phone) {person2}; (have|make) {person} ring {person2}; get {person} to give {person2} a call
    (take|lead|bring) {person} to {person2}; (escort|walk) {person} over to {person2}
    tell {person} that {person2} is here; let {person} know {person2} has arrived; inform {person} that {person2} is here
    forward {person}'s (email|message) to {person2}; send {person2} the (email|message) from {person}
  schedule: |
    = meeting, appointment, delivery, taxi/cab, massage, checkup, interview
    (book|schedule|arrange) @; set up @; put @ in the diary <> (cancel|scrap) @; call off @; call @ off; !i no longer need @
    (move|change|reschedule) @ from {time} to {time2}; (move|shift) @ to {time2} from {time}; make @ {time2} instead of {time}
    remind me about @; (set|give me) a reminder for @; !don't let me forget @
  alarm: |
    set (an|the) alarm for {time}; wake me [up] at {time}; get me up at {time}; !i need to be up at {time} <> (cancel|delete|remove) the alarm for {time}; turn off the {time} alarm
    (set|start) a timer for {n} minutes; time {n} minutes; count down {n} minutes <> (cancel|stop|clear) the {n} minute timer; get rid of the timer for {n} minutes
    snooze [the alarm]; let me sleep a bit longer; !five more minutes
  warehouse: |
    = pallet/skid, crate/tote, carton/box, parcel/package, shipment/consignment, container
    load @; put @ on the (truck|lorry); load @ up <> unload @; take @ off the (truck|lorry); offload @
    pack @; pack @ up <> unpack @; take everything out of @
    scan @; read the barcode on @; run the scanner over @
    (label|tag) @; (put|stick) a label on @ <> take the label off @; peel the (label|tag) off @
    (ship|dispatch) @; send @ (out|off); get @ out the door <> (receive|accept) @; book @ in; sign for @
    (move|transfer) @ from bay {n} to bay {n2}; take @ to bay {n2} from bay {n}
  arm: |
    open (the|your) (gripper|claw|hand); let go; release (it|your grip); !hands off <> close (the|your) (gripper|claw|hand); (grab|grip|grasp) it; clamp down; take hold of it
    (raise|lift) (the|your) arm; (move|put) your arm up; !arm up <> (lower|drop) (the|your) arm; (move|put) your arm down; !arm down
    (rotate|turn|spin) clockwise; twist to the right; !clockwise <> (rotate|turn|spin) (counterclockwise|anticlockwise); twist to the left; !anticlockwise
    (grip|squeeze|hold it) (harder|tighter); use more force; tighten your grip <> (grip|hold it) more gently; use less force; loosen your grip
    calibrate (the arm|yourself|the joints); (run|do) a calibration; !the arm needs calibrating
    (rotate|turn) [by] {n} degrees; make a {n} degree turn; swivel {n} degrees
  drone: |
    take off; lift off; get airborne; launch; !up in the air <> land; touch down; come in for a landing; get back on the ground
    (climb|ascend); (fly|go) higher; gain (altitude|height); !higher <> descend; (fly|go) lower; lose (altitude|height); !lower
    hover; hold (your|this) position in the air; hang in the air
    (return|fly back|come back) to (base|the launch point); (fly|head) home
    (circle|orbit) {place}; fly (around|circles around) {place}
    zoom in; get a closer (view|shot); magnify the view <> zoom out; get a wider (view|shot); widen the view
    (start|begin) (recording|filming); record this; roll the camera <> (stop|end|finish) (recording|filming); cut the recording
  machine: |
    = conveyor/belt, pump, motor, engine, mixer, press, lathe, generator, compressor, washing machine/washer, centrifuge
    (start|run) @; start @ up; get @ (going|running); set @ in motion <> (stop|halt) @; shut @ down; bring @ to a stop; cut @
    speed @ up; run @ faster; increase the speed of @; !@ is too slow <> slow @ down; run @ slower; reduce the speed of @; !@ is too fast
    (oil|lubricate|grease) @; put some oil on @; !@ needs oiling
    (repair|fix|mend) @; get @ working again; !@ needs (fixing|repairing)
    (inspect|check|examine) @; (take|have) a look at @; look @ over
  hotel: |
    check {person} in; (register|sign in) {person} <> check {person} out; sign {person} out
    (change|replace) the (sheets|bedding); put on fresh (sheets|linen); !the bed needs clean sheets
    (bring|send up) (more|extra|fresh) towels; restock the towels; !we're out of towels
    (store|hold|look after) my (luggage|bags); put my bags in storage <> (return|bring back) my (luggage|bags); get my bags out of storage
    (move|switch) me from room {n} to room {n2}; give me room {n2} instead of room {n}
    (charge|bill) {person}'s dinner to {person2}; have {person2} pay for {person}'s dinner
  kitchen: |
    = soup, rice, milk, sauce, stew, noodles, porridge/oatmeal, curry
    (heat|warm) [up] @; (heat|warm) @ up; reheat @; !i want @ hot <> (cool|chill) @; cool @ down; let @ cool
    (stir|mix) @; give @ a stir; !@ needs stirring
    (serve|dish up) @; bring @ to the table; plate @
    (salt|add salt to) @; put some salt in @; !@ needs salt
    put @ in the (fridge|refrigerator); refrigerate @ <> take @ out of the (fridge|refrigerator); get @ from the fridge
    (taste|try|sample) @; have a taste of @
  produce: |
    = carrots, potatoes/spuds, apples, onions, cucumbers, courgettes/zucchini
    (chop|cut|slice) [up] @; (cut|chop) @ into pieces; dice @
    peel @; take the skin off @; skin @
    (wash|rinse) @; give @ a (wash|rinse); run @ under the tap
    boil @; cook @ in boiling water
    (roast|bake) @; cook @ in the oven
  vessel: |
    = tank, bucket/pail, bath/tub/bathtub, jug/pitcher, trough, sink/basin, hopper
    fill [up] @; (fill|top) @ up; refill @; !@ needs filling <> (empty|drain) @; empty @ out; !@ needs emptying
    (scrub|clean|wash out) @; give @ a scrub; !@ needs cleaning
    (pour|transfer) the water from @ into the pan; tip the water in @ into the pan <> (pour|transfer) the water from the pan into @; tip the water in the pan into @
  care: |
    help {person} (up|stand up|get up); get {person} (standing|upright) <> help {person} (sit down|into a chair); (seat|sit down) {person}
    (take|check|measure) {person}'s temperature; see if {person} has a fever
    (take|check|measure) {person}'s blood pressure; get a blood pressure reading from {person}
    give {person} the (medicine|pills|tablets); medicate {person}; hand the (medication|meds) to {person}
    dress {person}; help {person} get dressed; put clothes on {person} <> undress {person}; help {person} get undressed; take {person}'s clothes off
    (call|get|send) for help; raise the alarm; !help; !this is an emergency; !i need help right now
    (transfer|move|wheel) {person} from {place} to {place2}; (wheel|push) {person} to {place2} from {place}
  height: |
    = bed, blinds/shades, forks, platform, desk, screen, seat, barrier, mast, headrest
    (raise|lift|elevate) @; (put|move|bring) @ up; make @ higher; !@ up; !@ should be higher <> (lower|drop) @; (put|move|bring) @ down; make @ lower; !@ down; !@ should be lower
    (tilt|lean|tip) @ forward; angle @ to the front <> (tilt|lean|tip) @ back; angle @ to the rear; recline @
    raise @ by {n} (centimetres|cm); move @ {n} centimetres (up|higher) <> lower @ by {n} (centimetres|cm); move @ {n} centimetres (down|lower)
  crops: |
    = tomatoes, corn/maize, lettuce, strawberries, beans, wheat, peppers, roses
    (water|irrigate) @; give @ (some water|a drink); !@ could do with some water
    (plant|sow) @; put @ in the ground <> (uproot|pull up|dig out) @; pull @ out of the ground
    (harvest|pick|gather) @; bring in @; !it's harvest time for @
    (fertilise|feed) @; (spread|put) fertiliser on @
    (prune|trim) @; cut @ back; cut back @
    weed [around] @; (pull|clear) the weeds (around|from) @
  shop: |
    add {thing} to (my|the) (basket|cart); put {thing} in my (basket|cart) <> (remove|delete) {thing} from (my|the) (basket|cart); take {thing} out of my (basket|cart)
    (restock|replenish) {thing}; top up the stock of {thing}
    (mark down|discount) {thing}; (lower|cut) the price of {thing}; make {thing} cheaper <> mark up {thing}; (raise|increase) the price of {thing}; make {thing} more expensive
    pay for {thing}; settle up for {thing} <> refund {thing}; give me my money back for {thing}
    (exchange|trade|swap) my {n} dollar voucher for a {n2} dollar one; give me a {n2} dollar voucher for my {n} dollar one
  vehicle: |
    park [the car]; find a spot and park; pull into a parking space <> pull out [of the space]; leave the parking (space|spot); drive out of the space
    (honk|beep); (sound|blow|hit) the horn
    (move|change|get) (to|into) the left lane; merge left <> (move|change|get) (to|into) the right lane; merge right
    (overtake|pass) (that|the) (car|truck); get past the vehicle in front <> stay behind (that|the) (car|truck); keep behind the vehicle in front
    (refuel|fill up) the car; get some (petrol|gas|fuel); !we need fuel
    pick {person} up; (collect|pick up) {person} <> drop {person} off; (drop off|let out) {person}
    pull over; stop at the (side of the road|kerb)
    (take|use) the (motorway|highway|freeway); go by the highway <> avoid the (motorway|highway|freeway); stay off the highway
  office: |
    = report, contract/agreement, invoice/bill, document, spreadsheet, slides/presentation, form
    print [out] @; print @ (out|off); make a hard copy of @; !i need @ on paper
    save @; store @; keep a record of @ <> (delete|erase|trash) @; get rid of @; wipe @
    (copy|duplicate) @; make a copy of @
    (email|mail|send) @ to {person}; send {person} @; !{person} should get @
    read @ (aloud|to me|out); read (me|out) @; !let me hear @
    (summarise|sum up) @; give me (a summary|the gist) of @
    sign @; put a signature on @
    (print|run off) {n} copies of @; print @ {n} times
  laundry: |
    = shirts, sheets, clothes/laundry, uniforms, curtains/drapes, jeans
    (wash|launder) @; put @ in the wash; !@ could use a wash
    (iron|press) @; get the (creases|wrinkles) out of @
    hang [up] @; hang @ up <> take down @; take @ down
    (mend|stitch|patch) @; sew @ up
    wash @ at {n} degrees rather than {n2}; use {n} degrees for @ instead of {n2}
    (move|take) @ from {surface} to {surface2}; put @ that are on {surface} onto {surface2}
  self: |
    (go to|enter) (sleep|standby); take a nap; go into sleep mode; !good night <> wake up; (leave|exit) (standby|sleep mode); come out of sleep mode; !rise and shine
    (go and charge|recharge|charge yourself); (go to|return to|get on) (the|your) (charger|dock); !your battery needs charging <> undock; (leave|get off) (the|your) (charger|dock); stop charging
    (be quiet|stop talking|shut up|hush); !silence; !that's enough talking <> (keep|carry on) talking; tell me more; say more
    (say|repeat) that [again]; say it one more time; !pardon; !i didn't catch that
    (speak|talk) (slower|more slowly); slow down your speech; !you talk too fast <> (speak|talk) (faster|more quickly); speed up your speech; !you talk too slowly
    (stand|get) up; get on your feet; rise <> sit [down]; (take|have) a seat
    look up; tilt your head up; raise your head <> look down; tilt your head down; lower your head
    dance; do a dance; show me your moves
    sing [something|a song]; give us a song
    tell [me] a joke; say something funny; make me laugh
    wave [your hand]; give [me] a wave
    (introduce|present) yourself; tell me (who you are|about yourself)
  distance: |
    (go|move|drive) forward {n} (metres|meters); advance {n} metres; move {n} metres ahead <> (go|move|drive) back {n} (metres|meters); (reverse|back up) {n} metres; move {n} metres backwards
    (wait|pause|hold on) [for] {n} seconds; give it {n} seconds
    go to (floor|level) {n}; take the (lift|elevator) to floor {n}
    (shift|slide|step) [to the] left; sidestep left; scoot over to the left <> (shift|slide|step) [to the] right; sidestep right; scoot over to the right
    go (inside|indoors|in); head inside; enter the building <> go (outside|outdoors|out); head outside; leave the building
  placing: |
    (put|place|set|leave) {thing} on {surface}; set {thing} down on {surface}; !{thing} goes on {surface} <> (take|lift|get) {thing} off {surface}; (remove|clear) {thing} from {surface}
    (put|place|slide) {thing} (under|beneath|below) {surface}; tuck {thing} underneath {surface}
    (put|place) {thing} in front of {surface}; set {thing} at the front of {surface} <> (put|place) {thing} behind {surface}; set {thing} at the back of {surface}
    (wipe|clean) {surface}; wipe {surface} down; give {surface} a wipe
    (put|place) {thing} (left|to the left) of {thing2}; (put|place) {thing2} to the right of {thing}
  valve: |
    = valve, tap/faucet, sprinkler, gas line, oxygen supply, nozzle
    open [up] @; turn @ on; let @ run <> (close|shut) @; (turn|shut) @ off; cut off @
    (replace|change|renew) @; swap @ for a new one
    (test|try out) @; see if @ works; run a test on @
  workpiece: |
    = part/component, panel, bracket, plate, pipe/tube, beam
    weld @; run a weld along @
    (paint|spray) @; put a coat of paint on @ <> strip @; (take|remove) the paint off @
    drill @; (bore|make) a hole in @
    measure @; (take|get) the (dimensions|size) of @
    (clamp|secure) @; hold @ in place <> (unclamp|release|free) @; let @ loose
    (insert|put in) @; (slide|push) @ in <> (extract|take out) @; (slide|pull) @ out
  device: |
    (log|sign) [me] in; log on <> (log|sign) [me] out; log off
    (answer|take|accept) the call; pick up the phone <> (reject|decline|ignore) the call; send it to voicemail
    go to the next (page|slide); turn the page forward; !next (page|slide) <> go to the (previous|last) (page|slide); go back a (page|slide); !previous (page|slide)
    scroll up; move up the page <> scroll down; move down the page
    undo [that]; (revert|reverse) the last change; take that back <> redo [that]; reapply the last change
    (update|upgrade) the (software|firmware); install the latest version
    translate from english (to|into) chinese; put the english into chinese <> translate from chinese (to|into) english; put the chinese into english
  restaurant: |
    (bring|get) [me|us] the (bill|check); !we'd like to pay; !the (bill|check) please
    (bring|show) [me|us] the menu; !i'd like to see the menu
    (set|lay) the table; put out the plates and cutlery <> clear the table; take the (plates|dishes) away
    (make|brew) [me] (a|some) coffee; put the coffee on; !i could use a coffee
    (add|use) more sugar; make it sweeter; !it's not sweet enough <> (add|use) less sugar; make it less sweet; !it's too sweet
    (wash|do) the dishes; do the washing up; wash up
    take (out the (trash|rubbish|garbage)|the (trash|rubbish) out); empty the (bin|trash can); !the bin needs emptying
  security: |
    (guard|watch over|protect) {place}; keep an eye on {place}; stand watch at {place}
    (evacuate|clear) {place}; get everyone out of {place}; !nobody should stay in {place}
    (seal|close|cordon) off {place}; block access to {place}; make {place} off limits <> (reopen|open up) {place}; let people back into {place}
    report a (leak|spill) in {place}; let maintenance know about the (leak|spill) in {place}
  task: |
    = job/task, mission, program/routine, cycle, inspection, cleaning
    (start|begin|launch) @; kick off @; get (going on|started with) @; !time for @ <> (abort|cancel|abandon) @; call off @; give up on @; !forget about @
    (pause|suspend|interrupt) @; put @ on hold; take a break from @ <> (resume|continue) @; (get|go) back to @; carry on with @
    (finish|complete) @; wrap up @; get @ done; see @ through
    (redo|repeat) @; do @ (again|over); run @ one more time
    (prioritise|expedite) @; do @ first; move @ to the top of the list <> do @ last; leave @ until the end; move @ to the bottom of the list
  gear: |
    = gloves, mask, helmet/hard hat, apron, goggles/safety glasses, boots, gown, harness
    (put on|wear) @; (put|slip) @ on; get into @ <> (take off|remove) @; (take|slip) @ off; get out of @
    (hand out|distribute) @; (pass|give) @ out <> (collect|gather) @; (take|get) @ back from everyone
    (put|stow|pack) @ away; (store|put away) @ <> (get|take|bring) @ out; (unpack|get out) @
  grounds: |
    (mow|cut) the (lawn|grass); give the lawn a trim; !the grass needs cutting
    (rake|sweep) up the leaves; clear the fallen leaves
    (shovel|clear) the snow; get the snow off the path
    (plough|till) the field; turn over the soil
    walk the dog; take the dog (out|for a walk); !the dog needs a walk
    (light|start) the fire; get a fire going <> (put out|extinguish|douse) the fire; put the fire out
  money: |
    (send|transfer|pay) {n} dollars to {person}; (pay|wire|give) {person} {n} dollars <> (request|collect) {n} dollars from {person}; ask {person} for {n} dollars
    (split|share|divide) the bill with {person}; go halves with {person}
    tell {person} to pay {person2}; have {person2} paid by {person}
    (invite|add) {person} to the (group|team); make {person} a member <> (remove|drop) {person} from the (group|team); kick {person} out of the group
  setting: |
    = night mode, eco mode/power saving, cruise control, bluetooth, child lock, obstacle avoidance, tracking, notifications
    (enable|activate) @; (turn|switch) @ on; (turn|switch) on @; !i want @ on <> (disable|deactivate) @; (turn|switch) @ off; (turn|switch) off @; !no more @
    reset @; (put|set) @ back to the default; restore the defaults for @
    (explain|describe) @; tell me about @; walk me through @
