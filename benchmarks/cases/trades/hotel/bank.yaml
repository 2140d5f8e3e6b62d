# A hotel service robot, spoken to by guests and staff. The bank and its cases are model-written and model-labelled.
version: 1
wake_words: [jasper, 小悦]
synonyms:
  - [lid, hatch, compartment]
  - [taxi, cab]
lists:
  place:
    lobby: [main hall, 大堂, 大厅]
    front_desk: [reception, 前台, 总台]
    restaurant: [dining room, 餐厅]
    gym: [fitness centre, fitness center, 健身房]
    pool: [swimming pool, 游泳池, 泳池]
    bar: [cocktail lounge, 酒吧]
    laundry: [laundry room, 洗衣房]
    kitchen: [厨房, 后厨]
    meeting_room: [conference room, 会议室]
    storeroom: [stockroom, 仓库, 库房]
  amenity:
    towel: [towels, bath towel, 毛巾, 浴巾]
    toothbrush: [toothbrushes, dental kit, 牙刷, 牙具]
    slippers: [拖鞋]
    water: [bottled water, 矿泉水, 水]
    pillow: [pillows, 枕头]
    blanket: [blankets, duvet, 毯子, 被子]
    hair_dryer: [hairdryer, 吹风机, 电吹风]
    toilet_paper: [toilet roll, 卫生纸, 卷纸]
  department:
    housekeeping: [housekeeper, cleaner, 客房部, 保洁]
    security: [security guard, 保安, 安保]
    porter: [bellboy, bellhop, 行李员]
    manager: [duty manager, 经理, 值班经理]
  side:
    left: [左, 左边]
    right: [右, 右边]
commands:
  stop:
    urgent: true
    examples: [stop, stop moving, halt right now, 停, 停下来, 别动]
  guide_to:
    examples:
      - take me to the {place}
      - show me the way to the {place}
      - where is the {place}
      - {say: I feel like a swim, slots: {place: pool}}
      - 带我去{place}
      - "{place}怎么走"
      - 给我带路到{place}
      - {say: 我想游泳, slots: {place: pool}}
    answer: {en: "This way to the {place}, please.", zh: "请跟我来，我带您去{place}。"}
  bring_amenity:
    slots:
      amenity: {many: true, prompt: {en: "What can I bring you?", zh: "您需要什么？"}}
      room: {type: code, optional: true}
    examples:
      - bring me a {amenity}
      - I need some {amenity}
      - send {amenity} to room {room}
      - we have run out of {amenity}
      - {say: I am thirsty, slots: {amenity: water}}
      - 给我拿点{amenity}
      - 我需要{amenity}
      - 送{amenity}到{room}房间
      - 房间里没有{amenity}了
      - {say: 我口渴了, slots: {amenity: water}}
    answer: {en: "I will be right back with your {amenity}.", zh: "好的，{amenity}马上为您送到。"}
  deliver_to_room:
    slots:
      room: {type: code, prompt: {en: "Which room?", zh: "送到哪个房间？"}}
    examples:
      - deliver this to room {room}
      - take this order to room {room}
      - this is for room {room}
      - 把这个送到{room}房间
      - 这份外卖送{room}
      - 这是{room}房的东西
    answer: {en: "Setting off for room {room}.", zh: "正在前往{room}房间。"}
  carry:
    slots:
      item: {type: text}
      source: {list: place, optional: true}
      target: {list: place}
    examples:
      - carry the {item} from the {source} to the {target}
      - take the {item} to the {target}
      - fetch the {item} from the {source} and bring it to the {target}
      - 把{item}从{source}运到{target}
      - 把{item}送到{target}
      - 去{source}取{item}送到{target}
  open_lid:
    examples: [open the lid, open your compartment, let me take my things out, 打开舱门, 把盖子打开, 我要取东西]
    answer: {en: The lid is opening. Mind your fingers., zh: 舱门正在打开，请小心夹手。}
  close_lid:
    examples: [close the lid, shut your compartment, I have taken everything out, 关闭舱门, 把盖子关上, 东西我取完了]
  volume_up:
    examples: [turn the volume up, speak louder, I can't hear you, 调高音量, 大声一点, 我听不清]
  volume_down:
    examples: [turn the volume down, speak more quietly, you are too loud, 调低音量, 小声一点, 你太吵了]
  follow_me:
    examples: [follow me, come with me, walk behind me, 跟着我, 跟我走, 开始跟随]
    answer: {en: I am right behind you., zh: 好的，我在您后面。}
  stop_following:
    examples: [stop following me, don't follow me, end follow mode, 别跟着我, 停止跟随, 不用跟了]
  do_not_disturb_on:
    examples:
      - turn on do not disturb
      - set my room to do not disturb
      - I don't want to be disturbed
      - 打开免打扰
      - 把我的房间设为请勿打扰
      - 我不想被打扰
    answer: {en: Nobody will knock on your door., zh: 好的，不会有人来敲您的门。}
  do_not_disturb_off:
    examples:
      - turn off do not disturb
      - cancel do not disturb
      - staff can come to my room again
      - 关闭免打扰
      - 取消请勿打扰
      - 服务员可以来我房间了
  wake_up_call:
    slots:
      time: {type: time, prompt: {en: "For what time?", zh: "几点叫您？"}}
    examples:
      - wake me up at {time}
      - book a wake-up call for {time}
      - I need a morning call at {time}
      - "{time}叫我起床"
      - 预约{time}的叫醒服务
      - 帮我定{time}的叫早
    answer: {en: "Your phone will ring at {time}.", zh: "已为您安排{time}的叫醒电话。"}
  set_temperature:
    slots:
      temperature: {type: temperature, min: 16, max: 30}
    examples:
      - set the room temperature to {temperature}
      - set the air conditioning to {temperature}
      - make my room {temperature}
      - 把空调调到{temperature}
      - 房间温度设为{temperature}
      - 空调开{temperature}
    answer: {en: "Your room is set to {temperature}.", zh: "室温已设为{temperature}。"}
  call_staff:
    examples:
      - call {department}
      - I want to speak to the {department}
      - ask the {department} to come here
      - {say: my room is dirty, slots: {department: housekeeping}}
      - 呼叫{department}
      - 我要找{department}
      - 叫{department}过来
      - {say: 我的房间太脏了, slots: {department: housekeeping}}
    answer: {en: "I have paged the {department}.", zh: "已经为您通知{department}。"}
  report_fault:
    slots:
      thing: {type: text}
    examples:
      - the {thing} is broken
      - report a problem with the {thing}
      - send someone to fix the {thing}
      - "{thing}坏了"
      - 我要报修{thing}
      - 找人来修一下{thing}
    answer: {en: "Maintenance has a ticket for the {thing}.", zh: "{thing}的问题已经转给工程部。"}
  call_taxi:
    examples: [call me a taxi, book a cab, I need a taxi, 帮我叫辆出租车, 我要打车, 给我叫个车]
    answer: {en: A taxi is on its way to the main entrance., zh: 出租车正在赶来，请到正门等候。}
  check_out:
    confirm: true
    examples: [check me out, I want to check out, close my bill and end my stay, 我要退房, 办理退房, 帮我结账离店]
  go_charge:
    examples: [go and charge, return to your dock, go back to the charging station, 去充电, 回充电桩, 返回充电座]
    answer: {en: Heading home for a top-up., zh: 好的，我这就回去补充电量。}
  lock_wheels:
    examples: [lock your wheels, put the parking brake on, engage the wheel lock, 锁住轮子, 开启驻车制动, 把车轮锁上]
  back_up:
    slots:
      distance: {type: length, min: 10 cm, max: 3 m, default: 50 cm}
    examples: [back up, "back up {distance}", "move backwards {distance}", you are too close, 往后退, "后退{distance}", "向后移动{distance}", 你离我太近了]
  turn:
    slots:
      angle: {type: angle, max: 180 degrees, default: 90 degrees, assume: degrees}
    examples: ["turn {side}", "turn {side} {angle}", "rotate {angle} to the {side}", "向{side}转", "{side}转{angle}", "往{side}旋转{angle}"]
  wait:
    slots:
      duration: {type: duration, max: 30 minutes, default: 2 minutes}
    examples: [wait here, "wait for {duration}", "stay here for {duration}", 在这里等我, "等{duration}", "原地等待{duration}"]
  set_brightness:
    slots:
      level: {type: percent, min: 10, max: 100}
    examples:
      - set the screen brightness to {level}
      - brightness {level}
      - put your display at {level}
      - 屏幕亮度调到{level}
      - 亮度{level}
      - 把显示屏亮度设为{level}
  go_to_floor:
    slots:
      floor: {type: integer, min: 1, max: 22}
    examples:
      - go to floor {floor}
      - take the lift to level {floor}
      - go to the {floor} floor
      - 去{floor}楼
      - 坐电梯到{floor}层
      - 前往{floor}楼
    answer: {en: "On my way to floor {floor}.", zh: "好的，我这就上{floor}楼。"}
faq:
  breakfast_hours:
    questions: [what time is breakfast, when does breakfast end, what are the breakfast hours, 早餐几点开始, 早餐供应到几点, 早餐时间是什么时候]
    answer: {en: Breakfast is served from half past six to ten., zh: 早餐六点半到十点供应。}
  wifi:
    questions: [what is the wifi password, how do I get online, is there free wifi, 无线网密码是多少, 怎么连WiFi, 有免费网络吗]
    answer: {en: Join Harbour Guest and sign in with your surname., zh: 请连接酒店访客网络，用姓氏登录即可。}
  check_out_time:
    questions: [what time is check-out, when do I have to leave my room, how late can I check out, 几点退房, 最晚什么时候退房, 退房时间是几点]
    answer: {en: Rooms must be vacated by noon., zh: 请在中午十二点前交还房间。}
  pool_hours:
    questions: [when is the pool open, what time does the pool close, what are the swimming pool hours, 游泳池几点开门, 泳池开到几点, 泳池的开放时间]
    answer: {en: You can swim from seven in the morning to ten at night., zh: 每天早七点到晚十点都可以游泳。}
  parking:
    questions: [where can I park, how much is parking, does the hotel have a car park, 车停在哪里, 停车怎么收费, 酒店有停车场吗]
    answer: {en: The underground garage is free for guests., zh: 地下车库对住客免费。}
  taxi_fare:
    questions: [how much is a taxi to the airport, what does a cab to the airport cost, what is the airport taxi fare, 打车去机场多少钱, 到机场的出租车费是多少, 去机场打车贵吗]
    answer: {en: The ride costs about 120 yuan., zh: 车费大约一百二十元。}
  luggage_storage:
    questions: [can I store my luggage here, where can I leave my bags, do you have a luggage room, 可以寄存行李吗, 行李存在哪里, 有行李寄存处吗]
    answer: {en: The bell desk keeps bags free of charge., zh: 礼宾台可以免费保管行李。}
  pets:
    questions: [are pets allowed, can I bring my dog, is the hotel pet friendly, 可以带宠物吗, 能带狗入住吗, 酒店允许宠物进入吗]
    answer: {en: Small cats and dogs are welcome., zh: 小型猫狗可以入住。}
  smoking:
    questions: [where can I smoke, is smoking allowed in the room, is there a smoking area, 哪里可以抽烟, 房间里能吸烟吗, 有吸烟区吗]
    answer: {en: Only on the third-floor terrace., zh: 只有三楼露台允许吸烟。}
  amenity_charges:
    questions: [do extra towels cost anything, is the bottled water free, do you charge for toiletries, 多要毛巾收费吗, 矿泉水是免费的吗, 洗漱用品要钱吗]
    answer: {en: "Towels, water and toiletries are complimentary.", zh: 毛巾、矿泉水和洗漱用品都不收费。}
ignore:
  - enjoy your stay
  - doors closing
  - 欢迎光临
