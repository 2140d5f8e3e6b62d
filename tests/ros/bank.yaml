version: 1
wake_words: [robbie]
lists:
  room:
    kitchen: {say: [厨房], data: {x: 3.5}}
    bedroom: [卧室]
commands:
  go_to:
    groups: [driving]
    examples:
      - go to the {room}
      - drive to the {room}
      - 去{room}
    answer: {en: "Going to the {room}.", zh: "好的，去{room}。"}
    data: {action: navigate}
  move:
    slots:
      distance: {type: length, max: 10}
    examples: ["move forward {distance}", "advance {distance}"]
  wave:
    groups: [gestures]
    examples: [wave your hand, give us a wave]
  shut_down:
    confirm: true
    examples: [shut down, power yourself off]
  stop:
    urgent: true
    examples: [stop, halt]
faq:
  opening_hours:
    questions: [when do you open, what are your opening hours]
    answer: We are open from nine to five.
