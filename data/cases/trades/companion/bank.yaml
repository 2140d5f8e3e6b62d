# A companion robot in an elderly person's flat. The bank and its cases are model-written and model-labelled.
version: 1
wake_words: [buddy, 小福]
synonyms:
  - [flat, apartment]
  - [curtains, drapes]
  - [pill box, pill organiser]

lists:
  room:
    kitchen: [厨房]
    living_room: [lounge, sitting room, 客厅]
    bedroom: [卧室, 睡房]
    bathroom: [toilet, loo, 卫生间, 厕所]
    hallway: [hall, 走廊, 过道]
    balcony: [阳台]
  item:
    glasses: [reading glasses, specs, 眼镜, 老花镜]
    walking_stick: [cane, stick, 拐杖, 拐棍]
    water: [glass of water, 水, 水杯]
    remote: [remote control, 遥控器]
    blanket: [毯子, 毛毯]
    newspaper: [paper, 报纸]
    slippers: [拖鞋]
    hearing_aid: [助听器]
    tissues: [纸巾, 抽纸]
  appliance:
    tv: [television, telly, 电视, 电视机]
    lights: [light, lamp, 灯, 电灯]
    fan: [风扇, 电风扇]
    kettle: [水壶, 电水壶]
    radio: [wireless, 收音机]
    humidifier: [加湿器]
  contact:
    daughter: [Helen, 女儿, 闺女]
    son: [Martin, 儿子]
    grandson: [Oliver, 孙子]
    sister: [Joan, 妹妹]
    carer: [caregiver, home help, 护工]
    doctor: [GP, 医生, 大夫]

commands:
  stop:
    urgent: true
    examples: [stop, stop moving, hold still, halt, 停, 停下, 别动, 站住]
    answer: {en: I have stopped., zh: 我已经停下了。}
  go_to:
    examples:
      - go to the {room}
      - move to the {room}
      - wait in the {room}
      - 去{room}
      - 到{room}去
      - 你去{room}等着
    answer: {en: "On my way to the {room}.", zh: "我这就去{room}。"}
  move_forward:
    slots:
      distance: {type: length, min: 5 cm, max: 3 m, default: 30 cm}
    examples:
      - move forward {distance}
      - go ahead {distance}
      - come forward a little
      - 往前走{distance}
      - 前进{distance}
      - 往前一点
  move_back:
    slots:
      distance: {type: length, min: 5 cm, max: 2 m, default: 30 cm}
    examples:
      - move back {distance}
      - reverse {distance}
      - back away a little
      - 往后退{distance}
      - 后退{distance}
      - 往后一点
  set_speed:
    slots:
      speed: {type: speed, min: 0.1, max: 1.0}
    examples:
      - set your speed to {speed}
      - drive at {speed}
      - walk at {speed}
      - 速度设为{speed}
      - 按{speed}的速度走
      - 把速度调到{speed}
  go_charge:
    examples: [go and charge, return to your dock, charge your battery, 去充电, 回充电座, 回去充电吧]
    answer: {en: Off to top up my battery., zh: 我回去补充电量了。}
  fetch:
    slots:
      items: {list: item, many: true, prompt: {en: "What shall I bring?", zh: 您要拿什么？}}
      room: {optional: true}
    examples:
      - bring me my {items}
      - fetch the {items} from the {room}
      - get me the {items} and the {items}
      - I need my {items}
      - {say: I am thirsty, slots: {items: water}}
      - 把{items}拿给我
      - 去{room}帮我拿{items}
      - 给我拿{items}和{items}
      - {say: 我渴了, slots: {items: water}}
    answer: {en: "I will bring your {items} right away.", zh: "{items}马上给您送到。"}
  carry:
    slots:
      item: {list: item}
      source: {list: room, optional: true}
      target: {list: room, prompt: {en: "Which room is it for?", zh: 送到哪个房间？}}
    examples:
      - take the {item} from the {source} to the {target}
      - carry my {item} to the {target}
      - put the {item} in the {target}
      - 把{item}从{source}拿到{target}
      - 把{item}送到{target}
      - 把{source}的{item}放到{target}
  appliance_on:
    slots:
      room: {optional: true}
    examples:
      - turn on the {appliance}
      - switch the {appliance} on in the {room}
      - put the {appliance} on
      - {say: it is too dark in here, slots: {appliance: lights}}
      - 打开{appliance}
      - 把{room}的{appliance}打开
      - 开一下{appliance}
      - {say: 屋里太黑了, slots: {appliance: lights}}
    answer: {en: "The {appliance} will be on in a moment.", zh: "{appliance}已经为您打开。"}
  appliance_off:
    slots:
      room: {optional: true}
    examples:
      - turn off the {appliance}
      - switch the {appliance} off in the {room}
      - shut the {appliance} off
      - 关掉{appliance}
      - 把{room}的{appliance}关了
      - 关一下{appliance}
    answer: {en: "The {appliance} will be off in a moment.", zh: "{appliance}已经为您关闭。"}
  volume_up:
    slots:
      amount: {type: percent, min: 1, max: 50, default: 10}
    examples:
      - turn the volume up
      - make it louder
      - raise the volume by {amount}
      - I can't hear the TV
      - 声音大一点
      - 调高音量
      - 音量增加{amount}
      - 电视听不清
  volume_down:
    slots:
      amount: {type: percent, min: 1, max: 50, default: 10}
    examples:
      - turn the volume down
      - make it quieter
      - lower the volume by {amount}
      - that is too loud
      - 声音小一点
      - 调低音量
      - 音量减少{amount}
      - 太吵了
  tv_channel:
    slots:
      channel: {type: integer, min: 1, max: 200}
    examples:
      - switch to channel {channel}
      - put channel {channel} on
      - I want to watch channel {channel}
      - 换到{channel}频道
      - 我要看{channel}台
      - 电视调到{channel}台
  play_music:
    slots:
      title: {type: text}
    examples:
      - play {title}
      - I want to listen to {title}
      - put on a song by {title}
      - 播放{title}
      - 我想听{title}
      - 放一首{title}
    answer: {en: "Here comes {title}, enjoy.", zh: "请您欣赏{title}。"}
  open_curtains:
    slots:
      room: {optional: true}
    examples:
      - open the curtains
      - open the curtains in the {room}
      - let some daylight in
      - 拉开窗帘
      - 打开{room}的窗帘
      - 让阳光照进来
  close_curtains:
    slots:
      room: {optional: true}
    examples:
      - close the curtains
      - shut the curtains in the {room}
      - the sun is in my eyes
      - 拉上窗帘
      - 关上{room}的窗帘
      - 太阳太刺眼了
  set_temperature:
    slots:
      temperature: {type: temperature, min: 16, max: 28}
    examples:
      - set the heating to {temperature}
      - set the thermostat to {temperature}
      - make it {temperature} in here
      - 温度调到{temperature}
      - 暖气设为{temperature}
      - 把室温设成{temperature}
    answer: {en: "The thermostat is now at {temperature}.", zh: "室温已设为{temperature}。"}
  raise_bed:
    slots:
      angle: {type: angle, min: 5 degrees, max: 70 degrees, default: 30 degrees, assume: degrees}
    examples:
      - raise the head of the bed
      - raise the bed by {angle}
      - tilt the bed up {angle}
      - 把床头升起来
      - 床头抬高{angle}
      - 把床摇高{angle}
  lock_door:
    examples: [lock the door, lock the front door, lock up the flat, 锁门, 把大门锁上, 把门锁好]
    answer: {en: The front door is locked now., zh: 大门已经锁好了。}
  open_pill_box:
    slots:
      compartment: {type: code, prompt: {en: "Which compartment?", zh: 要开哪一格？}}
    examples:
      - open pill box compartment {compartment}
      - open compartment {compartment}
      - give me the pills in {compartment}
      - 打开药盒{compartment}格
      - 打开{compartment}号药格
      - 我要{compartment}格的药
  set_reminder:
    slots:
      task: {type: text}
      time: {type: time, prompt: {en: "At what time?", zh: 几点提醒您？}}
    examples:
      - remind me to {task} at {time}
      - at {time} remind me to {task}
      - set a reminder for {time} to {task}
      - "{time}提醒我{task}"
      - 提醒我{time}{task}
      - 设个{time}的提醒，叫我{task}
    answer: {en: "I will remind you at {time}.", zh: "记下了，{time}我会提醒您。"}
  set_timer:
    slots:
      duration: {type: duration, min: 10 s, max: 3 hours}
    examples:
      - set a timer for {duration}
      - count down {duration}
      - start a {duration} timer
      - 定时{duration}
      - 倒计时{duration}
      - 设一个{duration}的计时器
  call_contact:
    examples:
      - call my {contact}
      - phone {contact}
      - I want to talk to my {contact}
      - 给{contact}打电话
      - 呼叫{contact}
      - 我想跟{contact}说说话
    answer: {en: "Ringing your {contact} now.", zh: "正在为您接通{contact}。"}
  send_message:
    slots:
      message: {type: text}
    examples:
      - tell my {contact} that {message}
      - send {contact} a message saying {message}
      - text my {contact} {message}
      - 告诉{contact}{message}
      - 给{contact}发消息说{message}
      - 给{contact}留言说{message}
  call_ambulance:
    confirm: true
    examples:
      - call an ambulance
      - ring the emergency services
      - I have fallen and I can't get up
      - 叫救护车
      - 打急救电话
      - 我摔倒了起不来
    answer: {en: Help is on its way., zh: 急救人员马上就到。}
  vacuum:
    slots:
      room: {optional: true}
    examples:
      - vacuum the {room}
      - clean the floor
      - sweep the floor in the {room}
      - the floor is dirty
      - 打扫{room}
      - 扫一下地
      - 给{room}吸尘
      - 地上太脏了
    answer: {en: "Starting on the floor, mind your feet.", zh: 开始清扫了，请注意脚下。}

faq:
  battery_life:
    questions: [how long does your battery last, how often do you need charging, how long can you run on one charge, 你的电池能用多久, 你多久要充一次电, 充满电能用多长时间]
    answer: {en: About eight hours on a full charge., zh: 充满电大约能用八小时。}
  carry_limit:
    questions: [how much can you carry, what is the heaviest thing you can lift, is there a weight limit for your tray, 你能拿多重的东西, 你的托盘承重多少, 你最多能搬几斤]
    answer: {en: My tray takes up to three kilograms., zh: 我的托盘最多承重三公斤。}
  call_cost:
    questions: [do calls cost anything, how much does a phone call cost, who pays for the calls, 打电话要钱吗, 通话怎么收费, 电话费谁出]
    answer: {en: Calls are included in your plan., zh: 通话费已经包含在套餐里。}
  missed_dose:
    questions: [what if I miss a dose, I forgot to take my pills what should I do, can I take a missed tablet later, 忘了吃药怎么办, 漏服的药能补吗, 少吃了一顿药要紧吗]
    answer: {en: Please ask your doctor or pharmacist before taking any extra., zh: 补服之前请先咨询医生或药师。}
  privacy:
    questions: [are you recording me, who can see your camera, do you keep what I say, 你会给我录像吗, 谁能看到你的摄像头, 我说的话会被保存吗]
    answer: {en: Nothing that I see or hear is stored or shared., zh: 我看到和听到的内容都不会保存或分享。}
  power_cut:
    questions: [what happens in a power cut, do you work without electricity, what if the power goes out, 停电了怎么办, 停电时你还能用吗, 家里断电会怎么样]
    answer: {en: I keep running on my battery., zh: 我会靠电池继续工作。}
  stairs:
    questions: [can you climb stairs, can you get over a step, do you manage doorsteps, 你会爬楼梯吗, 你能上台阶吗, 你过得了门槛吗]
    answer: {en: I can cross sills of two centimetres but no stairs., zh: 两厘米以内的门槛可以，楼梯不行。}
  dust_bin:
    questions: [how do I empty your dust bin, where is the dust container, how often should the vacuum bin be emptied, 尘盒怎么倒, 集尘盒在哪里, 尘盒多久清理一次]
    answer: {en: Pull out the blue drawer at my back once a week., zh: 每周抽出我背后的蓝色抽屉倒一次。}
  add_contact:
    questions: [how do I add a contact, how do I save a new phone number, how can I change someone's number, 怎么添加联系人, 新号码怎么存, 怎么修改家人的电话号码]
    answer: {en: Your family can edit the contacts in the app., zh: 家人可以在手机应用里编辑联系人。}
  repairs:
    questions: [who do I contact if you break, how do I get you repaired, are you under warranty, 你坏了找谁修, 怎么报修, 你保修多久]
    answer: {en: Repairs are free for two years. The number is under my tray., zh: 两年内免费维修，电话在托盘下面。}

ignore:
  - the kettle is older than I am
  - my daughter calls every Sunday
  - 这雨怎么还不停
