# A robot at a hotel's front desk. Model-written and model-labelled.
# The dates in dialogues.jsonl count from Tuesday, 5 January 2027: set SSE_MATCHER_TODAY=2027-01-05.
lists:
  item:
    towel: [毛巾]
    pillow: [枕头]
    blanket: [毯子, 毛毯]
    toothbrush: [牙刷]
    hanger: [coat hanger, 衣架]
    hair_dryer: [吹风机]
    charger: [phone charger, 充电器]
  place:
    lift: [elevator, 电梯]
    restaurant: [餐厅]
    gym: [fitness centre, 健身房]
    pool: [swimming pool, 游泳池, 泳池]
    bar: [酒吧]
    gift_shop: [礼品店]
    laundry: [洗衣房]
  staff:
    manager: [duty manager, 经理]
    concierge: [礼宾员]
    porter: [bellboy, 行李员]
    housekeeper: [客房服务员]
  room_type:
    single: [单人间]
    twin: [标准间, 标间]
    suite: [套房]
  direction:
    forward: [forwards, 前]
    back: [backwards, 后]
    left: [左]
    right: [右]
commands:
  send_item:
    slots:
      count: {type: integer, min: 1, max: 10, default: 1}
      room: {type: integer, min: 100, max: 999, prompt: {en: "What is your room number?", zh: "请问您的房间号是多少？"}}
    examples:
      - send (a|{count}) {item} to room {room}
      - I need (a|{count}) {item} [in room {room}]
      - could you bring (a|{count}) {item} up to room {room}
      - 送{count}(个|条|把){item}到{room}房间
      - 我需要[{count}(个|条|把)]{item}
      - 给{room}房间送[{count}](个|条|把){item}
    answer: {en: "It is on its way to room {room}.", zh: "马上送到{room}房间。"}
  guide:
    slots:
      place: {prompt: {en: "Where would you like to go?", zh: "您想去哪里？"}}
    examples:
      - take me to the {place}
      - show me the way [to the {place}]
      - can you walk me to the {place}
      - 带我去{place}
      - 帮我带个路
      - 领我到{place}去
    answer: {en: "Follow me to the {place}.", zh: "请跟我去{place}。"}
  place_hours:
    examples:
      - when does the {place} (open|close)
      - what are the opening hours of the {place}
      - is the {place} still open
      - "{place}几点(开门|关门)"
      - "{place}的开放时间是什么"
      - "{place}还开着吗"
  availability:
    slots:
      day: {type: date, min: today, max: in 180 days, prompt: {en: "For which day?", zh: "请问是哪一天？"}}
    examples:
      - do you have a {room_type} [room] [for {day}]
      - is there a {room_type} [room] free [on] {day}
      - check if a {room_type} is available [on] {day}
      - "[{day}]还有{room_type}吗"
      - 查一下{day}有没有{room_type}
      - "{day}的{room_type}有空房吗"
  check_in:
    slots:
      name: {type: text, prompt: {en: "What is your name?", zh: "请问您叫什么名字？"}}
    examples:
      - I would like to check in
      - check me in [under the name {name}]
      - I have a reservation [under {name}]
      - 我要办理入住
      - 帮我登记入住[，名字是{name}]
      - 我有预订[，预订人是{name}]
    answer: {en: "Welcome, {name}.", zh: "欢迎您，{name}。"}
  leave_message:
    slots:
      staff: {prompt: {en: "Who is the message for?", zh: "您要给谁留言？"}}
      message: {type: text, prompt: {en: "What is the message?", zh: "请问留言内容是什么？"}}
    examples:
      - leave a message for the {staff}
      - tell the {staff} that {message}
      - I want to leave a message
      - 给{staff}留个言
      - 告诉{staff}{message}
      - 我想留言
    answer: {en: "I will pass it on to the {staff}.", zh: "我会转告{staff}。"}
  call_staff:
    examples:
      - call the {staff}
      - I want to speak to the {staff}
      - ask the {staff} to come to the desk
      - 叫{staff}过来
      - 我要找{staff}
      - 请{staff}来一下前台
  wake_up_call:
    slots:
      room: {type: integer, min: 100, max: 999, prompt: {en: "What is your room number?", zh: "请问您的房间号是多少？"}}
      at: {type: time, min: "4:00", max: "11:30", prompt: {en: "At what time?", zh: "几点叫醒您？"}}
    examples:
      - set a wake up call for room {room} [at {at}]
      - wake me up at {at}
      - I would like a wake up call
      - 给{room}房间设[{at}的]叫醒服务
      - "{at}叫我起床"
      - 我需要叫醒服务
  move:
    slots:
      distance: {type: length, min: 0, max: 3 m, default: 30 cm}
    examples:
      - move {direction} [{distance}]
      - go {distance} {direction}
      - step {direction} a little
      - 往{direction}移动[{distance}]
      - 向{direction}走{distance}
      - 往{direction}挪一点
  check_out:
    confirm: true
    slots:
      room: {type: integer, min: 100, max: 999, prompt: {en: "What is your room number?", zh: "请问您的房间号是多少？"}}
    examples:
      - check out room {room}
      - I would like to check out [of room {room}]
      - close the bill for room {room}
      - "{room}房间退房"
      - 我要退房
      - 帮我把{room}房间退了
  stop:
    urgent: true
    examples: [stop, stop right now, halt, 停, 停下, 马上停止]
faq:
  wifi:
    questions: [what is the wifi password, how do I get on the internet, is there free wifi, 无线网密码是多少, 怎么上网, 有免费的无线网吗]
    answer: {en: The password is on your key card., zh: 密码印在您的房卡上。}
  breakfast:
    questions: [is breakfast included, what is served for breakfast, how much is breakfast, 含早餐吗, 早餐有什么, 早餐多少钱]
    answer: {en: A buffet breakfast comes with every room., zh: 所有房间都含自助早餐。}
  parking:
    questions: [where can I park, do you have a car park, how much is parking, 车可以停在哪里, 有停车场吗, 停车费多少钱]
    answer: {en: The garage under the hotel is free for guests., zh: 地下车库对住客免费。}
  robot_name:
    questions: [what is your name, who are you, what do they call you, 你叫什么名字, 你是谁, 怎么称呼你]
    answer: {en: "I am Otto, the desk robot.", zh: 我是前台机器人小奥。}
