# A classroom helper robot in a kindergarten. Model-written and model-labelled.
lists:
  room:
    classroom: [教室]
    playground: [yard, 操场]
    nap_room: [sleep room, 午睡室, 寝室]
    art_room: [美工室, 画室]
    lunch_room: [canteen, 餐厅]
    hall: [礼堂]
  supply:
    crayon: [蜡笔]
    apron: [smock, 围裙, 罩衣]
    glue_stick: [glue, 胶棒]
    cup: [beaker, 杯子, 水杯]
    blanket: [毯子, 小被子]
    ball: [皮球]
  child:
    mia: [米娅]
    leo: [乐乐]
    noah: [诺诺]
    lily: [莉莉]
    sam: [山山]
commands:
  stop:
    urgent: true
    examples: [stop, freeze, 停, 不许动]
  fetch_supply:
    slots:
      count: {type: integer, min: 1, max: 30, default: 1}
    examples: ["bring me a {supply}", "fetch {count} {supply}", "给我拿个{supply}", "拿{count}个{supply}来"]
  lead_children:
    slots:
      source: {list: room, optional: true}
      target: {list: room}
    examples: ["lead the children to the {target}", "take the class from the {source} to the {target}", "带小朋友们去{target}", "把孩子们从{source}带到{target}"]
  tidy_toys:
    slots:
      room: {optional: true}
    examples: [tidy up the toys, "put away the toys in the {room}", 收拾玩具, "把{room}的玩具收好"]
  start_timer:
    slots:
      duration: {type: duration, min: 5 s, max: 2 hours}
    examples: ["set a timer for {duration}", "count down {duration}", "计时{duration}", "定一个{duration}的倒计时"]
  set_volume:
    slots:
      level: {type: percent, min: 0, max: 100}
    examples: ["set your volume to {level}", "volume {level}", "音量调到{level}", "声音设为{level}"]
  tell_story:
    slots:
      title: {type: text}
    examples: ["tell the story of {title}", "read us {title}", "讲{title}的故事", "给我们读{title}"]
  message_parents:
    slots:
      message: {type: text}
    examples: ["tell the parents of {child} that {message}", "message {child}'s parents {message}", "告诉{child}的家长{message}", "给{child}家长发消息{message}"]
  give_star:
    examples: ["give {child} a star", "add a star for {child}", "给{child}一朵小红花", "奖励{child}一颗星"]
  bubbles_on:
    examples: [turn on the bubbles, start the bubble machine, 打开泡泡机, 开始吹泡泡]
  bubbles_off:
    examples: [turn off the bubbles, switch off the bubble machine, 关掉泡泡机, 别吹泡泡了]
faq:
  pickup_time:
    questions: [what time is pickup, when do the children go home, 几点接孩子, 什么时候放学]
    answer: {en: Pickup is at half past four., zh: 下午四点半接园。}
  lunch_today:
    questions: [what is for lunch, what are we eating today, 中午吃什么, 今天午饭有什么]
    answer: {en: "Rice, chicken and broccoli.", zh: 米饭、鸡肉和西兰花。}
  fees:
    questions: [how much are the fees, what does a month cost, 学费多少, 一个月保教费多少钱]
    answer: {en: The fee is 600 pounds a month., zh: 每月六百英镑。}
  fever_rule:
    questions: [when can my child come back after a fever, how long must they stay home with a fever, 发烧后多久能返园, 孩子发烧要在家待几天]
    answer: {en: After 48 hours with no fever., zh: 退烧满四十八小时即可返园。}
