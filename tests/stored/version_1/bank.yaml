version: 1
wake_words: [pico]
synonyms: [[gate, hatch]]
lists:
  room: {kitchen: {say: [厨房], data: {x: 4.5}}, study: [office]}
commands:
  stop: {urgent: true, examples: [stop, 停]}
  go_to:
    groups: [driving]
    examples: ["(go|drive) [over] to the {room}", "去{room}", {say: I am hungry, slots: {room: kitchen}}]
    answer: {en: "Going to the {room}.", zh: "好的，去{room}。"}
  reverse:
    slots: {distance: {type: length, max: 2 m, default: 30 cm}}
    examples: ["back up [{distance}]", "reverse {distance}"]
  open: {confirm: true, examples: [open the gate, unlatch the gate], data: {pin: 7}}
  wash:
    slots: {thing: {type: text}}
    examples: ["wash the {thing}", "rinse the {thing}"]
faq:
  hours: {questions: [when do you open, 几点开门], answer: From nine.}
ignore: [wash your hands of it]
