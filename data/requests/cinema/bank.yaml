# An usher robot in a cinema, for guests and staff. Model-written and model-labelled.
lists:
  screen:
    screen_one: [screen 1, 一号厅]
    screen_two: [screen 2, 二号厅]
    screen_three: [screen 3, 三号厅]
    imax: [巨幕厅]
    vip_screen: [vip room, 贵宾厅]
  snack:
    popcorn: [爆米花]
    nachos: [玉米片]
    cola: [coke, 可乐]
    hot_dog: [热狗]
    ice_cream: [冰淇淋, 雪糕]
    water: [矿泉水]
  place:
    box_office: [ticket desk, 售票处]
    toilets: [restroom, 洗手间, 厕所]
    cloakroom: [寄存处]
    exit: [way out, 出口]
    lift: [elevator, 电梯]
commands:
  stop:
    urgent: true
    examples: [stop, stay there, 停, 别动]
  order_snack:
    slots:
      count: {type: integer, min: 1, max: 12, default: 1}
    examples: ["bring me a {snack}", "I would like {count} {snack}", "给我来份{snack}", "我要{count}份{snack}"]
  guide_to:
    examples: ["take me to the {place}", "show me the way to the {place}", "带我去{place}", "领我到{place}"]
  clean_screen:
    slots:
      screen: {optional: true}
    examples: ["clean {screen}", sweep the auditorium, "打扫{screen}", 清扫影厅]
  move_glasses:
    slots:
      source: {list: screen}
      target: {list: screen}
    examples: ["move the 3d glasses from {source} to {target}", "take the glasses in {source} to {target}", "把3d眼镜从{source}送到{target}", "把{source}的眼镜搬到{target}"]
  set_lights:
    slots:
      level: {type: percent, min: 0, max: 100}
    examples: ["set the house lights to {level}", "dim the lights to {level}", "场灯调到{level}", "灯光亮度设为{level}"]
  delay_show:
    slots:
      duration: {type: duration, min: 30 s, max: 1 hour}
    examples: ["delay the show by {duration}", "push the start back {duration}", "放映推迟{duration}", "开场延后{duration}"]
  play_trailer:
    slots:
      film: {type: text}
    examples: ["show me the trailer for {film}", "play the {film} trailer", "播放{film}的预告片", "我想看{film}的预告"]
  message_manager:
    slots:
      message: {type: text}
    examples: ["tell the manager {message}", "message the manager that {message}", "告诉经理{message}", "给经理留言{message}"]
  open_curtain:
    examples: [open the curtain, draw back the curtains, 拉开幕布, 打开幕布]
  close_curtain:
    examples: [close the curtain, draw the curtains shut, 合上幕布, 关上幕布]
faq:
  ticket_price:
    questions: [how much is a ticket, what does a film cost, 电影票多少钱, 票价是多少]
    answer: {en: "Adults pay 12 pounds, and children 7.", zh: 成人十二英镑，儿童七英镑。}
  outside_food:
    questions: [can I bring my own food, are outside drinks allowed, 可以自带零食吗, 外面的饮料能带进去吗]
    answer: {en: Cold snacks and soft drinks are welcome. Hot food is not., zh: 零食和软饮可以带，热食不可以。}
  refund_policy:
    questions: [can I get a refund on my ticket, what is the refund policy, 电影票能退吗, 退票有什么规定]
    answer: {en: The box office refunds tickets until an hour before the show., zh: 开场前一小时可在售票处退票。}
  parking:
    questions: [where can I park, is there a car park, 车停哪里, 有停车场吗]
    answer: {en: The car park is on basement level two., zh: 停车场在地下二层。}
