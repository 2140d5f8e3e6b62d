# A kitchen robot in a bakery and café. The bank and its cases are model-written and model-labelled.
version: 1
wake_words: [crumpet, 小麦哥]
synonyms:
  - [proofer, prover, proofing cabinet]
  - [till, cash drawer, register]
  - [发酵箱, 醒发箱]
lists:
  station:
    prep_table: [workbench, 操作台, 案板]
    cooling_rack: [wire rack, 晾架, 冷却架]
    front_counter: [counter, 前台, 柜台]
    fridge: [cooler, 冰箱, 冷藏柜]
    sink: [wash station, 水槽, 水池]
    storeroom: [pantry, 储藏室, 库房]
  bake:
    croissant: [croissants, 可颂, 牛角包]
    baguette: [baguettes, french stick, 法棍]
    sourdough: [sourdough loaves, 酸面包, 酸种面包]
    muffin: [muffins, 玛芬, 松饼]
    egg_tart: [egg tarts, custard tarts, 蛋挞]
    bagel: [bagels, 贝果]
  drink:
    latte: [拿铁]
    americano: [long black, 美式, 美式咖啡]
    cappuccino: [卡布奇诺]
    espresso: [浓缩, 意式浓缩]
    hot_chocolate: [cocoa, 热巧克力, 热可可]
  size:
    small: [小杯]
    medium: [regular, 中杯]
    large: [big, 大杯]
  topping:
    sesame: [sesame seeds, 芝麻]
    almonds: [flaked almonds, 杏仁, 杏仁片]
    icing_sugar: [powdered sugar, 糖粉]
    cinnamon: [肉桂, 肉桂粉]
    coconut: [椰蓉, 椰丝]
commands:
  stop:
    urgent: true
    examples: [stop, stop right now, halt, emergency stop, 停, 停下, 马上停止, 别动]
    answer: {en: All motion has been halted., zh: 所有动作已中止。}
  clean_oven:
    confirm: true
    examples: [run the oven self-clean, start the oven cleaning cycle, clean the oven, 启动烤箱自清洁, 清洁烤箱, 运行烤箱清洗程序]
  discard_dough:
    confirm: true
    examples: [throw away the dough, discard this batch of dough, put the dough in the bin, 把面团扔掉, 这批面团作废, 倒掉这盆面]
  open_oven:
    examples: [open the oven, open the oven door, get the oven door open, 打开烤箱门, 开一下炉门, 把烤箱门拉开]
    answer: {en: "Oven door opening, mind the heat.", zh: 炉门正在打开，小心热气。}
  close_oven:
    examples:
      - close the oven
      - shut the oven door
      - close the oven door
      - the heat is escaping from the oven
      - 关上烤箱门
      - 关一下炉门
      - 把烤箱门合上
      - 烤箱的热气都跑了
  start_mixer:
    examples: [start the mixer, turn on the mixer, start mixing, 打开搅拌机, 开始搅拌, 启动和面机]
    answer: {en: The mixer is now running., zh: 搅拌机已经启动。}
  stop_mixer:
    examples: [stop the mixer, turn off the mixer, that is enough mixing, 关掉搅拌机, 停止搅拌, 把和面机关了]
  raise_bowl:
    slots:
      distance: {type: length, min: 1 cm, max: 60 cm, default: 10 cm}
    examples: [raise the bowl, "raise the bowl by {distance}", "lift the mixing bowl {distance}", 升起搅拌缸, "把搅拌缸升高{distance}", "搅拌缸往上{distance}"]
  lower_bowl:
    slots:
      distance: {type: length, min: 1 cm, max: 60 cm, default: 10 cm}
    examples: [lower the bowl, "lower the bowl by {distance}", "bring the mixing bowl down {distance}", 降下搅拌缸, "把搅拌缸降低{distance}", "搅拌缸往下{distance}"]
  display_lights_on:
    examples:
      - turn on the display lights
      - switch on the light in the display case
      - light up the cake cabinet
      - the display case is too dark
      - 打开展示柜的灯
      - 展示柜开灯
      - 把蛋糕柜的灯打开
      - 展示柜太暗了
    answer: {en: The display is lit., zh: 展示柜的灯已经亮了。}
  display_lights_off:
    examples: [turn off the display lights, switch off the light in the display case, cake cabinet lights off, 关掉展示柜的灯, 展示柜关灯, 把蛋糕柜的灯关了]
  fan_on:
    examples:
      - turn on the extractor fan
      - start the extractor
      - switch the hood fan on
      - it is smoky in here
      - 打开排风扇
      - 开抽油烟机
      - 把排风开起来
      - 厨房里烟太大了
  lock_till:
    examples: [lock the till, lock the cash drawer, secure the register, 锁上收银机, 把钱箱锁好, 收银机上锁]
    answer: {en: The till is locked., zh: 收银机已锁定。}
  preheat_oven:
    slots:
      temperature: {type: temperature, min: 50, max: 280, prompt: {en: "To what temperature?", zh: 要多少度？}}
    examples: ["preheat the oven to {temperature}", "set the oven to {temperature}", "heat the oven up to {temperature}", "烤箱预热到{temperature}", "把烤箱调到{temperature}", "炉温设为{temperature}"]
    answer: {en: "The oven is on its way to {temperature}.", zh: "好的，烤箱正在升温至{temperature}。"}
  set_timer:
    slots:
      duration: {type: duration, min: 10 seconds, max: 4 hours}
    examples: ["set a timer for {duration}", "start a {duration} timer", "count down {duration}", "定时{duration}", "设一个{duration}的计时器", "倒计时{duration}"]
    answer: {en: "Your timer for {duration} is running.", zh: "{duration}的计时已经开始。"}
  roll_dough:
    slots:
      thickness: {type: length, min: 1 mm, max: 3 cm, default: 5 mm}
    examples: [roll out the dough, "roll the dough to {thickness}", "sheet the pastry {thickness} thick", 把面团擀开, "把面团擀到{thickness}", "面皮压成{thickness}厚"]
  turn_cake:
    slots:
      angle: {type: angle, min: 5 degrees, max: 360 degrees, default: 90 degrees, assume: degrees}
    examples: [turn the cake, "rotate the cake {angle}", "turn the cake stand by {angle}", 转一下蛋糕, "把蛋糕转{angle}", "裱花台旋转{angle}"]
  belt_speed:
    slots:
      speed: {type: speed, min: 0.01, max: 0.5}
    examples: ["set the belt speed to {speed}", "run the conveyor at {speed}", "conveyor speed {speed}", "传送带速度设为{speed}", "把传送带调到{speed}", "输送带按{speed}运行"]
  proofer_humidity:
    slots:
      humidity: {type: percent, min: 40, max: 95}
    examples: ["set the proofer humidity to {humidity}", "proofer humidity {humidity}", "keep the proofer at {humidity} humidity", "发酵箱湿度设为{humidity}", "把发酵箱的湿度调到{humidity}", "醒发湿度{humidity}"]
    answer: {en: "Humidity is now {humidity}.", zh: "湿度已调至{humidity}。"}
  schedule_bake:
    slots:
      time: {type: time}
    examples: ["bake the {bake} at {time}", "schedule the {bake} for {time}", "start baking {bake} at {time}", "{time}烤{bake}", "把{bake}安排在{time}烤", "预约{time}开始烤{bake}"]
    answer: {en: "The {bake} batch is booked for {time}.", zh: "{bake}已排在{time}。"}
  divide_dough:
    slots:
      count: {type: integer, min: 2, max: 60}
    examples: ["divide the dough into {count} pieces", "cut the dough into {count}", "make {count} dough portions", "把面团分成{count}份", "面团切成{count}块", "分{count}个剂子"]
  call_order:
    slots:
      ticket: {type: code}
    examples: ["call order {ticket}", "announce ticket {ticket}", "order {ticket} is ready", "叫号{ticket}", "请{ticket}取餐", "{ticket}的单子好了"]
    answer: {en: "Would the holder of {ticket} come forward.", zh: "{ticket}号顾客，您的餐点已备齐。"}
  move_tray:
    slots:
      source: {list: station, optional: true}
      target: {list: station, prompt: {en: "Where should the tray go?", zh: 烤盘放到哪里？}}
    examples:
      - take the tray to the {target}
      - move the tray from the {source} to the {target}
      - put the tray on the {target}
      - 把烤盘送到{target}
      - 把烤盘从{source}搬到{target}
      - 烤盘放到{target}
    answer: {en: "One tray on its way to the {target}.", zh: "烤盘正在送往{target}。"}
  make_drink:
    slots:
      size: {optional: true}
    examples:
      - make a {drink}
      - make a {size} {drink}
      - one {size} {drink} please
      - {say: I can barely stay awake, slots: {drink: espresso}}
      - 做一杯{drink}
      - 做一杯{size}{drink}
      - 来个{size}的{drink}
      - {say: 我困得不行了, slots: {drink: espresso}}
    answer: {en: "Your {drink} is on its way.", zh: "{drink}正在制作中。"}
  sprinkle:
    slots:
      topping: {many: true}
    examples: ["sprinkle {topping} on top", "top it with {topping}", "dust them with {topping} and {topping}", "撒点{topping}", "表面撒上{topping}", "在上面加{topping}和{topping}"]
  box_up:
    examples: ["box up the {bake}", "pack the {bake}", "put the {bake} in a box", "把{bake}装盒", "打包{bake}", "把{bake}包起来"]
  pipe_message:
    slots:
      message: {type: text}
    examples: ["write {message} on the cake", "pipe {message} on the cake", "the cake should say {message}", "在蛋糕上写{message}", "蛋糕上裱{message}", "用奶油写{message}"]
  add_to_list:
    slots:
      item: {type: text}
    examples: ["add {item} to the shopping list", "put {item} on the supply list", "we are running out of {item}", "把{item}加到采购单", "采购清单加上{item}", "{item}快用完了"]
    answer: {en: "I have noted {item} for the next delivery.", zh: "已记下{item}，下次进货会补。"}
faq:
  opening_hours:
    questions: [what time do you open, when does the bakery close, what are your opening hours, 几点开门, 你们几点打烊, 营业时间是什么时候]
    answer: {en: We are open every day from seven to six., zh: 每天早上七点到晚上六点营业。}
  allergens:
    questions: [do your products contain nuts, where can I find allergen information, is anything safe for a nut allergy, 产品里有坚果吗, 过敏原信息在哪里看, 坚果过敏能吃什么]
    answer: {en: Everything is made in a kitchen that handles nuts. Allergens are on each label., zh: 后厨会接触坚果，过敏原见各产品标签。}
  wifi:
    questions: [what is the wifi password, do you have wifi, how do I get online, 无线网密码是多少, 店里有WiFi吗, 怎么连网]
    answer: {en: The network name and password are printed on your receipt., zh: 网络名称和密码印在小票上。}
  payment:
    questions: [how can I pay, do you take cards, do you accept cash, 怎么付款, 可以刷卡吗, 能用微信支付吗]
    answer: {en: "Cash, cards and mobile payments are all welcome.", zh: 现金、银行卡和手机支付都可以。}
  custom_cake:
    questions: [how do I order a birthday cake, do you make custom cakes, how much notice do you need for a cake, 怎么订生日蛋糕, 可以定制蛋糕吗, 蛋糕要提前几天预订]
    answer: {en: Cakes are made to order with two days of notice., zh: 定制蛋糕请提前两天到前台下单。}
  bread_storage:
    questions: [how should I store the bread, how long does the bread keep, can I freeze the bread, 面包怎么保存, 面包能放几天, 面包可以冷冻吗]
    answer: {en: It keeps three days in paper or a month frozen., zh: 常温可放三天，冷冻可放一个月。}
  preheat_time:
    questions: [how long does the oven take to preheat, how soon is the oven hot, what is the oven warm-up time, 烤箱预热要多久, 烤箱多长时间能热起来, 预热需要几分钟]
    answer: {en: About twenty minutes from cold., zh: 冷炉大约需要二十分钟。}
  mixer_capacity:
    questions: [how much dough can the mixer hold, what is the capacity of the mixer, how big is the mixing bowl, 搅拌机能装多少面, 和面机的容量是多少, 搅拌缸有多大]
    answer: {en: Up to twenty kilograms of dough., zh: 最多二十公斤面团。}
  milk_options:
    questions: [do you have oat milk, what milks can I have in my coffee, is there a dairy-free milk, 有燕麦奶吗, 咖啡可以换什么奶, 有没有植物奶]
    answer: {en: "We stock whole, skimmed, oat and soy milk.", zh: 有全脂奶、脱脂奶、燕麦奶和豆奶。}
  cleaning_schedule:
    questions: [how often is the oven cleaned, when is the oven due for cleaning, what is the oven cleaning schedule, 烤箱多久清洁一次, 烤箱什么时候该清洗, 烤箱的清洁周期是多久]
    answer: {en: Every Sunday after closing., zh: 每周日打烊以后。}
ignore:
  - that is the icing on the cake
  - we met at the truck stop
  - 这事儿小菜一碟
