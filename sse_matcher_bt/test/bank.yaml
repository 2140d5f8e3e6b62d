version: 1
lists:
  room:
    kitchen: [厨房]
    bedroom: []
commands:
  go_to:
    groups: [driving]
    examples: ["go to the {room}", "去{room}"]
    answer: {en: "Going to the {room}.", zh: "好的，去{room}。"}
  mop:
    slots: {rooms: {list: room, many: true}}
    examples: ["mop the {rooms}"]
  advance:
    slots: {amount: {type: length}}
    examples: ["drive forward {amount}"]
  order:
    slots: {amount: {type: text}}
    examples: ["write down {amount}"]
  wave:
    groups: [gestures]
    examples: [wave your hand]
  stop:
    urgent: true
    examples: [stop, halt]
