lists:
  room:
    kitchen: [厨房]
    living_room: [lounge, 客厅]
commands:
  go_to:
    examples: ["go to the {room}", "drive to the {room}", "head for the {room}", "去{room}", "到{room}去", "开到{room}"]
    answer: {en: "Going to the {room}.", zh: "好的，去{room}。"}
  stop:
    urgent: true
    examples: [stop, halt, stop moving, 停, 停下, 停止]
faq:
  opening_hours:
    questions: [when do you open, when are you open, what are your opening hours, 几点开门, 什么时候开门, 几点营业]
    answer: {en: We are open from nine to five., zh: 我们九点到五点营业。}
