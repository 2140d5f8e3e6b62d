# A home robot that fetches, carries, cleans and passes on messages. Model-written and model-labelled.
lists:
  room:
    kitchen: [厨房]
    living_room: [lounge, 客厅]
    bedroom: [卧室]
    study: [office, 书房]
    bathroom: [卫生间, 洗手间]
    balcony: [阳台]
  item:
    blanket: [throw, 毯子, 毛毯]
    towel: [毛巾]
    cushion: [靠垫, 抱枕]
    beer: [啤酒]
    apple: [苹果]
    mug: [cup, 杯子]
    laundry_basket: [hamper, 脏衣篮]
  person:
    mum: [mom, mother, 妈妈, 我妈]
    dad: [father, 爸爸, 我爸]
    grandma: [granny, 奶奶]
    grandpa: [grandad, 爷爷]
    lily: [莉莉]
commands:
  stop:
    urgent: true
    examples: [stop, hold still, 停, 别动]
  fetch:
    slots:
      count: {type: integer, min: 1, max: 8, default: 1}
    examples: ["bring me a {item}", "fetch {count} {item}", "I need a {item}", "给我拿{item}", "拿{count}个{item}来"]
  carry:
    slots:
      source: {list: room}
      target: {list: room}
    examples: ["take the {item} from the {source} to the {target}", "move the {item} in the {source} to the {target}", "把{item}从{source}拿到{target}", "把{source}的{item}送到{target}"]
  vacuum:
    slots:
      room: {optional: true}
    examples: ["vacuum the {room}", start vacuuming, clean the floor, "给{room}吸尘", "扫一下{room}", 开始扫地]
  pass_message:
    slots:
      message: {type: text}
    examples: ["tell {person} {message}", "let {person} know that {message}", "告诉{person}{message}", "跟{person}说{message}"]
  find_thing:
    slots:
      thing: {type: text}
    examples: ["find my {thing}", "look for the {thing}", "帮我找{thing}", "找一下我的{thing}"]
  heat_water:
    slots:
      temperature: {type: temperature, min: 30, max: 100}
    examples: ["heat the water to {temperature}", "set the kettle to {temperature}", "把水烧到{temperature}", "烧一壶{temperature}的水"]
  run_microwave:
    slots:
      duration: {type: duration, min: 5 s, max: 20 minutes}
    examples: ["run the microwave for {duration}", "microwave this for {duration}", "微波炉转{duration}", "用微波炉热{duration}"]
  open_curtains:
    examples: [open the curtains, pull back the curtains, 打开窗帘, 把窗帘拉开]
  close_curtains:
    examples: [close the curtains, shut the curtains, 关窗帘, 把窗帘拉上]
  go_charge:
    examples: [go and charge, go back to your dock, recharge yourself, 去充电, 回充电座]
faq:
  battery_life:
    questions: [how long does your battery last, how long can you run on one charge, 你的电池能用多久, 续航多长时间]
    answer: About six hours on a full charge.
  carry_limit:
    questions: [how much weight can you carry, what is your maximum load, 你能拿多重的东西, 最大载重是多少]
    answer: Up to five kilos.
  stairs:
    questions: [can you climb stairs, do you go up and down steps, 你会爬楼梯吗, 你能上下台阶吗]
    answer: No, I stay on one floor.
  bin_day:
    questions: [when is the rubbish collected, which day is bin day, 垃圾哪天收, 什么时候收垃圾]
    answer: The rubbish is collected on Tuesday mornings.
