# An office assistant robot. The bank and its cases are model-written and model-labelled.
version: 1
wake_words: [otto, 小易]
synonyms:
  - [blinds, shades]
  - [百叶窗, 窗帘]
lists:
  room:
    reception: [front desk, lobby, 前台]
    boardroom: [big meeting room, 大会议室]
    huddle_room: [small meeting room, 小会议室]
    training_room: [classroom, 培训室]
    pantry: [break room, 茶水间]
    mailroom: [mail room, post room, 收发室]
    finance: [finance office, accounts, 财务部, 财务室]
    hr: [human resources, HR office, 人事部]
  person:
    priya: [Priya Nair, 普丽娅]
    daniel: [Dan, 丹尼尔]
    manager_wang: [Mr Wang, 王经理, 王总]
    li_na: [Ms Li, 李娜]
    it_support: [help desk, tech support, 技术支持, 网管]
  side:
    left: [左]
    right: [右]
commands:
  stop:
    urgent: true
    examples: [stop, stop moving, halt, freeze, 停, 停下, 别动, 马上停止]
  go_to:
    examples:
      - go to the {room}
      - head over to {room}
      - come to the {room}
      - 去{room}
      - 到{room}去
      - 来{room}一下
    answer: {en: "On my way to the {room}.", zh: "好的，正在前往{room}。"}
  go_to_desk:
    slots:
      desk: {type: code, prompt: {en: "Which desk?", zh: "哪个工位？"}}
    examples:
      - go to desk {desk}
      - come to desk {desk}
      - drive to workstation {desk}
      - 去{desk}工位
      - 到工位{desk}来
      - 来一下{desk}号工位
  deliver:
    slots:
      item: {type: text}
      source: {list: room, optional: true}
      target: {list: room, prompt: {en: "Where should it go?", zh: "送到哪里？"}}
    examples:
      - take the {item} to {target}
      - bring the {item} from {source} to the {target}
      - deliver this {item} to the {target}
      - pick up the {item} at {source} and drop it at {target}
      - 把{item}送到{target}
      - 把{item}从{source}拿到{target}
      - 从{source}取{item}送去{target}
      - 给{target}送{item}
    answer: {en: "The {item} will be at {target} shortly.", zh: "收到，{item}很快送达{target}。"}
  guide_visitor:
    examples:
      - take me to the {room}
      - show our visitor to the {room}
      - guide the guests to {room}
      - 带我去{room}
      - 带客人去{room}
      - 把访客领到{room}
    answer: {en: "This way to the {room}, please.", zh: "这边请，我们前往{room}。"}
  follow_me:
    examples: [follow me, come with me, walk behind me, 跟着我, 跟我来, 跟在我后面]
  move_forward:
    slots:
      distance: {type: length, min: 5 cm, max: 10 m, default: 50 cm}
    examples:
      - move forward {distance}
      - go ahead {distance}
      - move forward a bit
      - 往前走{distance}
      - 前进{distance}
      - 往前一点
  turn:
    slots:
      angle: {type: angle, max: 360 degrees, default: 90 degrees, assume: degrees}
    examples:
      - turn {side}
      - turn {side} {angle}
      - rotate {angle} to the {side}
      - 向{side}转
      - "{side}转{angle}"
      - 往{side}旋转{angle}
  set_speed:
    slots:
      speed: {type: speed, min: 0.1, max: 1.5}
    examples:
      - set your speed to {speed}
      - drive at {speed}
      - change speed to {speed}
      - 速度设为{speed}
      - 以{speed}的速度行驶
      - 把速度调到{speed}
  wait_here:
    slots:
      duration: {type: duration, max: 60 minutes, default: 5 minutes}
    examples:
      - wait here
      - wait here for {duration}
      - stand by for {duration}
      - 在这里等着
      - 在这等{duration}
      - 原地待命{duration}
  projector_on:
    slots:
      room: {optional: true}
    examples:
      - turn on the projector
      - start the projector in the {room}
      - I need to show my slides
      - 打开投影仪
      - 把{room}的投影仪打开
      - 我要放幻灯片
    answer: {en: The projector is warming up., zh: 投影仪正在启动。}
  projector_off:
    slots:
      room: {optional: true}
    examples:
      - turn off the projector
      - switch the {room} projector off
      - we are done with the projector
      - 关闭投影仪
      - 把{room}的投影仪关掉
      - 投影仪用完了
  blinds_open:
    slots:
      room: {optional: true}
    examples:
      - open the blinds
      - raise the blinds in the {room}
      - let some daylight in
      - 打开百叶窗
      - 把{room}的窗帘拉开
      - 让阳光进来
  blinds_close:
    slots:
      room: {optional: true}
    examples:
      - close the blinds
      - lower the blinds in the {room}
      - the sun is in my eyes
      - 关上百叶窗
      - 把{room}的窗帘拉上
      - 太阳太刺眼了
    answer: {en: The blinds are coming down., zh: 窗帘正在合上。}
  lights_on:
    slots:
      room: {optional: true, many: true}
    examples:
      - turn on the lights
      - switch on the lights in the {room}
      - lights on in {room} and {room}
      - it is too dark in here
      - 开灯
      - 打开{room}的灯
      - 把{room}和{room}的灯打开
      - 屋里太黑了
  lights_off:
    slots:
      room: {optional: true, many: true}
    examples:
      - turn off the lights
      - switch off the lights in the {room}
      - lights off in {room} and {room}
      - 关灯
      - 关掉{room}的灯
      - 把{room}和{room}的灯关了
  set_brightness:
    slots:
      level: {type: percent, min: 5, max: 100}
    examples:
      - set the brightness to {level}
      - dim the lights to {level}
      - lights at {level}
      - 亮度调到{level}
      - 把灯光调成{level}
      - 灯的亮度设为{level}
    answer: {en: "Brightness is now {level}.", zh: "亮度已经是{level}了。"}
  volume_up:
    examples: [turn the volume up, make it louder, I cannot hear the speakers, 调大音量, 声音大一点, 音响听不清]
  volume_down:
    examples: [turn the volume down, make it quieter, the sound is too loud, 调小音量, 声音小一点, 音响太吵了]
  mute_microphone:
    examples: [mute the microphone, put us on mute, turn off the mic, 麦克风静音, 关闭麦克风, 把话筒关掉]
    answer: {en: The microphone is muted., zh: 麦克风已静音。}
  set_temperature:
    slots:
      temperature: {type: temperature, min: 16, max: 30}
    examples:
      - set the temperature to {temperature}
      - put the air conditioning on {temperature}
      - make it {temperature} in here
      - 空调调到{temperature}
      - 温度设为{temperature}
      - 把室温调成{temperature}
    answer: {en: "The thermostat is now at {temperature}.", zh: "空调已设定在{temperature}。"}
  book_room:
    slots:
      time: {type: time, prompt: {en: "For what time?", zh: "订几点的？"}}
      duration: {type: duration, min: 15 minutes, max: 4 hours, default: 30 minutes}
    examples:
      - book the {room} at {time}
      - reserve the {room} for {duration} at {time}
      - I need the {room} at {time} for {duration}
      - 预订{time}的{room}
      - 帮我订{room}，{time}开始，用{duration}
      - "{time}我要用{room}"
    answer: {en: "The {room} is yours at {time}.", zh: "{time}的{room}已为您订好。"}
  call_person:
    examples:
      - call {person}
      - start a video call with {person}
      - get {person} on the phone
      - 给{person}打电话
      - 呼叫{person}
      - 和{person}视频通话
    answer: {en: "Ringing {person} now.", zh: "正在为您接通{person}。"}
  send_message:
    slots:
      message: {type: text}
    examples:
      - tell {person} that {message}
      - send {person} a message saying {message}
      - let {person} know {message}
      - 告诉{person}{message}
      - 给{person}发消息说{message}
      - 跟{person}说{message}
    answer: {en: Your message has been sent., zh: 消息已发出。}
  print_agenda:
    slots:
      copies: {type: integer, min: 1, max: 50, default: 1}
    examples:
      - print the agenda
      - print {copies} copies of the agenda
      - I need {copies} printouts of the agenda
      - 打印议程
      - 打印{copies}份会议议程
      - 把议程印{copies}份
  lock_door:
    examples:
      - lock the {room}
      - lock the door of the {room}
      - secure the {room} door
      - 锁上{room}
      - 把{room}的门锁上
      - 给{room}上锁
    answer: {en: "The {room} is locked.", zh: "{room}已上锁。"}
  shut_down:
    confirm: true
    examples: [shut yourself down, power off the robot, switch yourself off, 关机, 关闭机器人, 把你自己关掉]
faq:
  wifi:
    questions: [what is the wifi password, how do I get on the guest network, is there wifi for visitors, 无线网密码是多少, 怎么连访客网络, 这里有WiFi吗]
    answer: {en: Join Office-Guest with the code on your badge., zh: 请连接Office-Guest，密码印在访客证上。}
  restroom:
    questions: [where is the restroom, where are the toilets, is there a bathroom on this floor, 洗手间在哪里, 厕所怎么走, 这层有卫生间吗]
    answer: {en: Past the lifts and on your left., zh: 过了电梯左手边就是。}
  office_hours:
    questions: [what are the office hours, when does the office close, what time does the building open, 办公时间是几点到几点, 公司几点关门, 大楼几点开门]
    answer: {en: Weekdays from eight to eight., zh: 工作日早八点到晚八点。}
  parking:
    questions: [where can visitors park, is parking free, how do I validate my parking, 访客在哪里停车, 停车收费吗, 停车券怎么领]
    answer: {en: Visitors park free on level B2 with a voucher from reception., zh: 访客凭前台发的停车券可在地下二层免费停车。}
  projector_connection:
    questions: [how do I connect my laptop to the projector, which cable does the projector use, can I cast to the projector wirelessly, 电脑怎么连投影仪, 投影仪用什么接口, 可以无线投屏吗]
    answer: {en: Use the HDMI cable on the table or cast to the room's name., zh: 请用桌上的HDMI线，或搜索房间名投屏。}
  booking_rules:
    questions: [how long can I book a room for, what are the rules for booking meeting rooms, who is allowed to reserve a room, 会议室最长能订多久, 预订会议室有什么规定, 谁可以预订会议室]
    answer: {en: Any employee may book for up to four hours., zh: 所有员工均可预订，每次最长四小时。}
  payload:
    questions: [how much can you carry, what is your weight limit, can you deliver heavy things, 你能载多重, 你的载重是多少, 重的东西你能送吗]
    answer: {en: My tray holds ten kilograms., zh: 我的托盘承重十公斤。}
  lost_badge:
    questions: [I lost my badge, how do I get a new access card, my badge does not work, 我的工牌丢了, 门禁卡怎么补办, 我的卡刷不了]
    answer: {en: Reception issues replacement badges., zh: 前台可以办理新卡。}
  printer_location:
    questions: [where is the printer, where do I collect my printouts, where can I make photocopies, 打印机在哪里, 打印的东西去哪拿, 哪里可以复印]
    answer: {en: The printer is next to the mailroom., zh: 打印机在收发室隔壁。}
  call_privacy:
    questions: [do you record calls, are my calls private, who can hear my calls, 通话会被录音吗, 通话内容保密吗, 别人能听到我的通话吗]
    answer: {en: Calls are encrypted and never recorded., zh: 通话全程加密，不会录音。}
ignore:
  - let's call it a day
  - I will follow up by email
  - 这个项目有很多亮点
