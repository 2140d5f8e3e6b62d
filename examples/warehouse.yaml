# A robot that moves totes in a warehouse. Copy this file and change it; docs/bank.md is the reference.
# Try it:  sse-matcher match --bank examples/warehouse.yaml "take tote T 40 to packing"
version: 1

wake_words: [mule]

# Words that mean the same on this floor, so the examples need only one of each.
synonyms:
  - [tote, crate, tub]
  - [slot, bin, location]
  - [forks, tines]

lists:
  # `data` comes back with the value, so your code needs no table of its own.
  station:
    receiving: {say: [goods in, inbound], data: {x: 2.0, y: 31.5, yaw: 1.57}}
    packing: {say: [pack bench, packing area], data: {x: 18.0, y: 4.0, yaw: 0.0}}
    shipping: {say: [goods out, outbound, dispatch], data: {x: 44.0, y: 31.5, yaw: 1.57}}
    returns: {say: [returns desk], data: {x: 9.5, y: 4.0, yaw: 3.14}}
    quality_control: {say: [QC, inspection], data: {x: 27.0, y: 4.0, yaw: 0.0}}
  hazard:
    spill: [leak, puddle, wet floor]
    obstruction: [blockage, fallen box, loose pallet]
    damaged_rack: [bent rack, broken shelf]

# Groups say who may ask for what. Match with groups=["picker"] while a picker is signed in, and a
# supervisor's command is refused.
commands:
  # Urgent entries pass whatever the groups. This is not a safety-rated emergency stop.
  stop:
    urgent: true
    examples: [stop, stop now, halt, whoa, hold it, stand still, don't move]
    answer: Stopping.
    data: {task: halt}

  resume:
    groups: [picker, supervisor]
    examples: [carry on, resume, continue your job, all clear, you can move again, back to work]
    answer: Resuming.
    data: {task: resume}

  go_to_station:
    groups: [picker, supervisor]
    examples:
      - (go|drive) to {station}
      - report to {station}
      - head over to {station}
      - you are needed (at|in) {station}
      - park at {station}
      - meet me at {station}
    answer: Driving to {station}.
    data: {task: navigate}

  # A code is letters and digits: "B 12" and "bee twelve" both give "B12".
  go_to_slot:
    groups: [picker, supervisor]
    slots:
      slot: {type: code, prompt: "Which slot?"}
    examples:
      - (go|drive) to slot {slot}
      - next stop is slot {slot}
      - pull up at slot {slot}
      - lead me to slot {slot}
      - wait for me by slot {slot}
      - head for {slot}
    answer: Driving to slot {slot}.
    data: {task: navigate}

  deliver_tote:
    groups: [picker, supervisor]
    slots:
      tote: {type: code, prompt: "Which tote?"}
      source: {list: station, optional: true}
      target: {list: station, prompt: "Where does tote {tote} go?"}
    examples:
      - (take|move) tote {tote} [from {source}] to {target}
      - tote {tote} goes to {target}
      - drop tote {tote} off at {target}
      - collect tote {tote} at {source} for {target}
      - "{target} is waiting for tote {tote}" # quoted, because it starts with a slot
      - deliver tote {tote}
      - {say: "get tote {tote} inspected", slots: {target: quality_control}} # an example may fix a value
    answer: Taking tote {tote} to {target}.
    data: {task: transport, priority: 2}

  pick:
    groups: [picker, supervisor]
    slots:
      count: {type: integer, min: 1, max: 50, prompt: "How many?"}
      slot: {type: code, prompt: "From which slot?"}
    examples:
      - pick {count} [units] from slot {slot}
      - pull {count} pieces out of slot {slot}
      - I need {count} items from slot {slot}
      - from slot {slot} take {count}
      - add {count} units from {slot} to the order
      - pick from slot {slot}
    answer: Picking {count} from slot {slot}.
    data: {task: pick}

  count_stock:
    groups: [picker, supervisor]
    slots:
      slot: {type: code, many: true, prompt: "Which slots?"} # "count slot A 1 and A 2" gives both
    examples:
      - count [the stock in] slot {slot}
      - run a cycle count on {slot}
      - take inventory of slot {slot}
      - audit slot {slot}
      - scan everything in slot {slot}
      - recount {slot}
    data: {task: count}

  set_forks:
    groups: [picker, supervisor]
    slots:
      height: {type: length, min: 0, max: 180 cm, assume: cm} # a bare number is heard as centimetres
    examples:
      - (raise|lower) the forks to {height}
      - forks [to] {height}
      - set the lift height to {height}
      - bring the load to a height of {height}
      - hold the forks at {height}
      - {say: put the forks on the floor, slots: {height: 0}}
    data: {task: lift}

  report_hazard:
    groups: [picker, supervisor]
    slots:
      aisle: {type: integer, min: 1, max: 24, prompt: "In which aisle?"}
    examples:
      - report (a|an) {hazard} [in aisle {aisle}]
      - there is a {hazard} in aisle {aisle}
      - aisle {aisle} has a {hazard}
      - log a {hazard} at aisle {aisle}
      - warn the others about the {hazard} in aisle {aisle}
      - I found a {hazard}
    answer: Reporting the {hazard} in aisle {aisle}.
    data: {task: report, notify: [shift_lead, safety]}

  # `confirm` makes the robot ask "yes or no" before the entry counts as matched.
  limit_speed:
    groups: [supervisor]
    confirm: true
    slots:
      speed: {type: speed, min: 0.1, max: 2.0}
    examples:
      - limit your speed to {speed}
      - set the top speed to {speed}
      - go no faster than {speed}
      - speed limit {speed}
      - keep under {speed}
      - cap your pace at {speed}
    data: {task: configure}

  cancel_jobs:
    groups: [supervisor]
    confirm: true
    examples:
      - cancel all [your] jobs
      - clear your queue
      - drop every task
      - abort all orders
      - wipe the job list
      - scrap the remaining work
    answer: Clearing my queue.
    data: {task: clear_queue}

faq:
  load_limit:
    questions:
      - what is your rated load
      - how heavy can a tote be
      - how many kilos do you lift
      - is there a weight limit
      - how many totes fit on you
      - is this too heavy for you
    answer: I carry up to four totes, and one hundred kilograms in all.
    groups: [picker, supervisor]

  damaged_goods:
    questions:
      - what do I do with damaged goods
      - this item is broken
      - where do crushed cartons go
      - the packaging is torn
      - can a dented product be shipped
      - who deals with faulty stock
    answer: Put a red label on it and leave it at quality control.
    groups: [picker, supervisor]

  first_aid:
    questions:
      - where is the first aid kit
      - I cut my hand
      - who is the first aider
      - I need a bandage
      - where is the eye wash
      - somebody is hurt
    answer: The kit and the eye wash are beside the packing area. Call extension 200 for a first aider.
    groups: [picker, supervisor]

# Things that are said on the floor and must match nothing.
ignore:
  - I will stop for lunch at noon
  - the truck stops at gate two
  - I picked up my kids late
