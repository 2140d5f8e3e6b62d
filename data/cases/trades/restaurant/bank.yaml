# A waiter robot in a restaurant, spoken to by staff and guests. Bank and cases are model-written and model-labelled.
version: 1
wake_words: [milo, 小满]
synonyms: [[lid, cover], [tray, shelf]]
lists:
  place:
    kitchen: [back of house, 厨房, 后厨]
    bar: [drinks counter, 吧台]
    entrance: [front door, host stand, 门口, 大门]
    terrace: [patio, 露台]
    private_room: [VIP room, 包间, 包厢]
    dish_room: [dish pit, wash area, 洗碗间]
    till: [cash register, cashier, 收银台]
  dish:
    steak: [ribeye, 牛排]
    fried_rice: [炒饭, 蛋炒饭]
    dumplings: [potstickers, 饺子, 水饺]
    roast_duck: [duck, 烤鸭]
    salad: [沙拉]
    soup: [汤, 例汤]
    noodles: [面条, 牛肉面]
    cheesecake: [cake, 芝士蛋糕, 蛋糕]
  supply:
    napkins: [napkin, tissues, 纸巾, 餐巾纸]
    chopsticks: [筷子]
    fork: [forks, 叉子]
    spoon: [spoons, 勺子, 汤勺]
    water: [tap water, 水, 白开水]
    vinegar: [醋]
    ketchup: [tomato sauce, 番茄酱]
    takeaway_box: [doggy bag, to-go box, 打包盒]
  direction:
    left: [anticlockwise, 左, 左边]
    right: [clockwise, 右, 右边]
commands:
  stop:
    urgent: true
    examples: [stop, stop moving, halt, emergency stop, 停, 停下, 别动, 紧急停止]
  go_to:
    examples:
      - go to the {place}
      - head over to the {place}
      - return to the {place}
      - {say: there are guests waiting to be greeted, slots: {place: entrance}}
      - 去{place}
      - 回{place}去
      - 到{place}那边去
      - {say: 来客人了去迎一下, slots: {place: entrance}}
    answer: {en: "On my way to the {place}.", zh: "好的，我这就去{place}。"}
  serve_dish:
    slots:
      table: {type: integer, min: 1, max: 40, prompt: {en: "Which table?", zh: "送到几号桌？"}}
    examples:
      - take the {dish} to table {table}
      - serve the {dish} at table {table}
      - this {dish} is for table {table}
      - 把{dish}送到{table}号桌
      - 给{table}号桌上{dish}
      - 这份{dish}是{table}号桌的
    answer: {en: "The {dish} is on its way to table {table}.", zh: "{dish}正在送往{table}号桌。"}
  bring_supplies:
    slots:
      supply: {many: true}
      table: {type: integer, min: 1, max: 40, optional: true}
    examples:
      - bring me some {supply}
      - can we have {supply} and {supply}
      - table {table} needs {supply}
      - {say: I spilled my drink, slots: {supply: napkins}}
      - 给我拿点{supply}
      - 我们要{supply}和{supply}
      - "{table}号桌需要{supply}"
      - {say: 饮料洒了, slots: {supply: napkins}}
  carry:
    slots:
      item: {type: text}
      source: {list: place, optional: true}
      target: {list: place}
    examples:
      - carry the {item} from the {source} to the {target}
      - take the {item} to the {target}
      - move the {item} from the {source} over to the {target}
      - 把{item}从{source}送到{target}
      - 把{item}拿到{target}
      - 从{source}运{item}去{target}
  clear_table:
    slots:
      table: {type: integer, min: 1, max: 40}
    examples:
      - clear table {table}
      - collect the dirty dishes from table {table}
      - table {table} is a mess
      - 收拾{table}号桌
      - 把{table}号桌的脏盘子收走
      - "{table}号桌太乱了"
    answer: {en: "I will get table {table} cleared.", zh: "马上去收{table}号桌。"}
  bring_bill:
    slots:
      table: {type: integer, min: 1, max: 40, optional: true}
    examples:
      - bring the bill
      - check please
      - we would like to pay
      - take the bill to table {table}
      - 买单
      - 我们要结账
      - 把账单送到{table}号桌
    answer: {en: Your bill is coming right up., zh: 账单马上就来。}
  tell_kitchen:
    slots:
      message: {type: text}
    examples:
      - tell the kitchen {message}
      - let the chef know that {message}
      - message for the kitchen {message}
      - 告诉后厨{message}
      - 跟厨师说{message}
      - 给厨房带个话{message}
  book_table:
    slots:
      time: {type: time}
      people: {type: integer, min: 1, max: 16, default: 2}
    examples:
      - book a table for {people} people at {time}
      - make a reservation at {time}
      - reserve a table at {time} for {people}
      - 订一张{time}的桌子
      - 预订{time}{people}个人的位子
      - 我要订位{people}位{time}到
    answer: {en: "You are booked in at {time}.", zh: "已为您订好{time}的位子。"}
  call_ticket:
    slots:
      ticket: {type: code}
    examples:
      - call ticket {ticket}
      - announce queue number {ticket}
      - call out number {ticket}
      - 叫号{ticket}
      - 叫一下{ticket}号
      - 广播排队号{ticket}
  open_lid:
    examples: [open the lid, open the food compartment, I cannot get my food out, 打开盖子, 打开餐箱, 我的菜拿不出来]
    answer: {en: The lid is open. Mind the steam., zh: 盖子已打开，小心烫。}
  close_lid:
    examples: [close the lid, close the food compartment, put the cover back on, 关上盖子, 关闭餐箱, 把盖子盖好]
  raise_tray:
    examples: [raise the tray, move the tray up, the tray is too low, 升起托盘, 把托盘调高, 托盘太低了]
  lower_tray:
    examples: [lower the tray, move the tray down, the tray is too high, 降下托盘, 把托盘调低, 托盘太高了]
  volume_up:
    examples: [turn up the volume, speak louder, I cannot hear you, 调大音量, 大声一点, 我听不见你说话]
  volume_down:
    examples: [turn down the volume, speak more quietly, you are too loud, 调小音量, 小声一点, 你太吵了]
  follow_me:
    examples: [follow me, come with me, walk behind me, 跟着我, 跟我来, 跟在我后面]
    answer: {en: Right behind you., zh: 好的，您请带路。}
  stop_following:
    examples: [stop following me, do not follow me, end follow mode, 别跟着我, 停止跟随, 退出跟随模式]
  lock_wheels:
    examples: [lock your wheels, put the brakes on, engage the wheel lock, 锁住轮子, 把车轮锁上, 开启驻车锁]
    answer: {en: My wheels are now locked., zh: 车轮已锁定。}
  back_up:
    slots:
      distance: {type: length, min: 5 cm, max: 3 m, default: 50 cm}
    examples: [back up, "back up {distance}", "reverse {distance}", you are too close, 后退, "后退{distance}", "往后倒{distance}", 你离得太近了]
  turn:
    slots:
      angle: {type: angle, max: 360 degrees, default: 90 degrees, assume: degrees}
    examples: ["turn {direction}", "turn {direction} {angle}", "rotate {angle} to the {direction}", "向{direction}转", "向{direction}转{angle}", "往{direction}旋转{angle}"]
  wait:
    slots:
      duration: {type: duration, min: 5 s, max: 30 min, default: 1 min}
    examples: [wait here, "wait for {duration}", "stay here for {duration}", 在这儿等着, "等{duration}", "原地停留{duration}"]
    answer: {en: Take your time. I will be here., zh: 不着急，我就在这里。}
  set_speed:
    slots:
      speed: {type: speed, min: 0.1 m/s, max: 1.2 m/s}
    examples: ["set your speed to {speed}", "drive at {speed}", "change speed to {speed}", "速度设为{speed}", "以{speed}的速度行驶", "把速度调到{speed}"]
  set_warmer:
    slots:
      temperature: {type: temperature, min: 30, max: 80}
    examples: ["set the warmer to {temperature}", "keep the food at {temperature}", "heat the hot box to {temperature}", "保温箱设为{temperature}", "把保温温度调到{temperature}", "用{temperature}保温"]
    answer: {en: "The warmer is now at {temperature}.", zh: "保温温度已设为{temperature}。"}
  set_brightness:
    slots:
      level: {type: percent, min: 10, max: 100}
    examples: ["set screen brightness to {level}", "put the display at {level}", "brightness {level}", "屏幕亮度设为{level}", "把亮度调到{level}", "显示屏调成{level}"]
    answer: {en: Brightness changed., zh: 亮度已调整。}
  shut_down:
    confirm: true
    examples: [shut down, power off, turn yourself off, 关机, 关闭电源, 把你自己关掉]
    answer: {en: Powering down. Good night., zh: 正在关机，再见。}
faq:
  opening_hours:
    questions: [what are your opening hours, when do you close, what time does the restaurant open, 营业时间是几点, 你们几点关门, 餐厅几点开门]
    answer: {en: We serve from 11 am to 10 pm every day., zh: 每天上午十一点到晚上十点营业。}
  restroom:
    questions: [where is the restroom, where are the toilets, how do I get to the bathroom, 洗手间在哪里, 厕所怎么走, 有卫生间吗]
    answer: {en: Past the bar and on your left., zh: 过了吧台左手边就是。}
  wifi:
    questions: [what is the wifi password, do you have wifi, how do I get on the internet, WiFi密码是多少, 有无线网吗, 怎么连网]
    answer: {en: The network and password are printed on the menu., zh: 网络名称和密码印在菜单背面。}
  payment_methods:
    questions: [how can I pay the bill, do you take credit cards, what payment methods do you accept, 可以怎么付款, 能刷卡吗, 结账支持哪些支付方式]
    answer: {en: "Cash, cards and phone payments are all welcome.", zh: 现金、银行卡、微信和支付宝都可以。}
  booking_policy:
    questions: [do I need a reservation, how far ahead can I book, do you take walk-ins, 需要预订吗, 可以提前几天订位, 没预约能来吃吗]
    answer: {en: Walk-ins are welcome and bookings open two weeks ahead., zh: 可以直接到店，也可以提前两周预订。}
  vegetarian:
    questions: [do you have vegetarian dishes, is there anything vegan, what can I eat without meat, 有素菜吗, 有没有纯素的菜, 不吃肉可以点什么]
    answer: {en: Look for the green leaf on the menu., zh: 菜单上带绿叶标志的都是素菜。}
  recommendation:
    questions: [what do you recommend, what is your signature dish, what is popular here, 有什么推荐的菜, 招牌菜是什么, 什么菜最受欢迎]
    answer: {en: Most guests come for the roast duck., zh: 本店的烤鸭最值得一尝。}
  parking:
    questions: [where can I park, is parking free, do you have a car park, 哪里可以停车, 停车收费吗, 有停车场吗]
    answer: {en: Guests get two free hours in the basement garage., zh: 地下车库可免费停两小时。}
  takeaway_fee:
    questions: [do you charge for takeaway boxes, how much is a doggy bag, is it free to pack leftovers, 打包盒收费吗, 打包盒多少钱一个, 打包要钱吗]
    answer: {en: Boxes are on the house., zh: 本店免费提供餐盒。}
  tray_load:
    questions: [how much weight can your tray hold, how much can you carry, what is your maximum load, 托盘能承重多少, 你能装多少东西, 最大载重是多少]
    answer: {en: Up to ten kilograms on each tray., zh: 每层最多十公斤。}
ignore:
  - enjoy your meal
  - this one is on me
  - 大家慢慢吃
