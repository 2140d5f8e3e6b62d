# A guide robot in a theme park. Model-written and model-labelled.
lists:
  ride:
    roller_coaster: [coaster, 过山车]
    ferris_wheel: [big wheel, 摩天轮]
    carousel: [merry go round, 旋转木马]
    log_flume: [激流勇进]
    ghost_train: [幽灵列车]
    bumper_cars: [dodgems, 碰碰车]
  handout:
    map: [地图]
    sticker: [贴纸]
    poncho: [雨披]
    balloon: [气球]
  mascot:
    dragon: [小龙]
    pirate: [海盗]
    princess: [公主]
    panda: [熊猫]
commands:
  stop:
    urgent: true
    examples: [stop, stand still, 停, 站住]
  guide_to:
    examples: ["take me to the {ride}", "show me the way to the {ride}", "带我去{ride}", "领我到{ride}"]
  hand_out:
    slots:
      count: {type: integer, min: 1, max: 6, default: 1}
    examples: ["give me a {handout}", "can I have {count} {handout}", "给我一个{handout}", "我要{count}张{handout}"]
  take_photo:
    slots:
      mascot: {optional: true}
      delay: {type: duration, max: 30 s, default: 3 s}
    examples: [take a photo, "take our picture with the {mascot}", "take a photo in {delay}", 拍张照, "给我们和{mascot}合个影", "{delay}后拍照"]
faq:
  closing_time:
    questions: [when does the park close, what time do you shut, 乐园几点关门, 什么时候闭园]
    answer: The park closes at nine.
  ticket_price:
    questions: [how much is a day ticket, what does entry cost, 门票多少钱, 一日票什么价格]
    answer: A day ticket is forty pounds.
  parade_time:
    questions: [when is the parade, what time does the parade start, 巡游几点开始, 花车什么时候来]
    answer: The parade starts at three.
  fireworks_spot:
    questions: [where can I watch the fireworks, where is the best view of the fireworks, 在哪里看烟花, 烟花哪个位置最好看]
    answer: From the bridge over the lake.
  height_limit:
    questions: [how tall must you be for the roller coaster, what is the height limit for the coaster, 坐过山车要多高, 过山车身高限制是多少]
    answer: Riders must be at least 1.3 metres tall.
  lockers:
    questions: [where are the lockers, where can I leave my bag, 储物柜在哪, 哪里可以存包]
    answer: Just inside the main gate.
  pushchair_hire:
    questions: [can I rent a pushchair, do you hire out strollers, 可以租婴儿车吗, 有童车出租吗]
    answer: Yes, at guest services.
  re_entry:
    questions: [can I leave and come back, is re-entry allowed, 出去了还能再进来吗, 可以二次入园吗]
    answer: Yes. Get your hand stamped on the way out.
  own_food:
    questions: [can I bring my own food, are picnics allowed, 可以自带食物吗, 能带吃的进园吗]
    answer: Yes, you may bring food.
  fast_pass:
    questions: [where do I buy a fast pass, how do I get a queue jump pass, 快速通行证在哪买, 怎么买免排队卡]
    answer: At any kiosk or in the app.
  lost_property:
    questions: [where is lost property, where do I ask about a lost item, 失物招领处在哪, 丢了东西去哪里找]
    answer: Beside the clock tower.
