# A care robot on a hospital ward. The bank and its cases are model-written and model-labelled.
version: 1
wake_words: [florence, 小护]
synonyms:
  - [tv, television, telly]
  - [locker, cabinet]
lists:
  place:
    nurses_station: ["nurses' station", nursing station, 护士站, 护士台]
    pharmacy: [dispensary, 药房]
    lab: [laboratory, pathology, 检验科, 化验室]
    day_room: [patient lounge, 活动室]
    treatment_room: [治疗室, 处置室]
    store_room: [storeroom, stock room, 库房, 储物间]
    sluice: [sluice room, dirty utility, 污物间]
  supply:
    blanket: [blankets, 毯子, 毛毯]
    pillow: [pillows, 枕头]
    towel: [towels, 毛巾]
    gloves: [手套]
    gauze: [纱布]
    bedpan: [bed pan, 便盆]
    tissues: [tissue, 纸巾]
    gown: [gowns, hospital gown, 病号服]
  staff:
    nurse: [护士]
    doctor: [physician, 医生, 大夫]
    care_assistant: [healthcare assistant, carer, 护工]
    cleaner: [housekeeping, 保洁, 清洁工]
    physio: [physiotherapist, 康复师]
  drink:
    water: [水, 温水, 白开水]
    tea: [茶]
    milk: [牛奶]
    juice: [果汁]
commands:
  stop:
    urgent: true
    examples: [stop, stop moving, halt right now, 停, 停下来, 马上停止]
  go_to:
    examples:
      - go to the {place}
      - drive to the {place}
      - head over to the {place}
      - 去{place}
      - 到{place}去
      - 请前往{place}
    answer: {en: "On my way to the {place}.", zh: "好的，正在前往{place}。"}
  go_to_bed:
    slots:
      bed: {type: integer, min: 1, max: 30, prompt: {en: "Which bed?", zh: "几床？"}}
    examples:
      - go to bed {bed}
      - come to bed number {bed}
      - you are needed at bed {bed}
      - 去{bed}床
      - 到{bed}号床来
      - 去{bed}床那边
  fetch_supplies:
    slots:
      supplies: {list: supply, many: true}
      bed: {type: integer, min: 1, max: 30, optional: true}
    examples:
      - bring me a {supplies}
      - fetch some {supplies}
      - I need a {supplies}
      - bring {supplies} to bed {bed}
      - 给我拿{supplies}
      - 我需要{supplies}
      - 给{bed}床送{supplies}
      - 去取一些{supplies}
    answer: {en: "Fetching the {supplies} now.", zh: "这就去取{supplies}。"}
  bring_drink:
    examples:
      - bring me a cup of {drink}
      - I would like some {drink}
      - get me a glass of {drink}
      - {say: I am thirsty, slots: {drink: water}}
      - 给我倒杯{drink}
      - 我想喝{drink}
      - 来一杯{drink}
      - {say: 我渴了, slots: {drink: water}}
    answer: {en: "Your {drink} is on its way.", zh: "您的{drink}马上就到。"}
  call_staff:
    examples:
      - call the {staff}
      - I need a {staff}
      - ask the {staff} to come here
      - {say: I am in pain, slots: {staff: nurse}}
      - 叫{staff}
      - 请{staff}过来一下
      - 帮我呼叫{staff}
      - {say: 我疼得厉害, slots: {staff: nurse}}
    answer: {en: "I have called the {staff}.", zh: "已经为您呼叫{staff}。"}
  transport:
    slots:
      item: {type: text}
      source: {list: place, optional: true}
      target: {list: place, prompt: {en: "Where should it go?", zh: "送到哪里？"}}
    examples:
      - take the {item} from the {source} to the {target}
      - deliver the {item} to the {target}
      - carry the {item} to the {target}
      - 把{item}从{source}送到{target}
      - 把{item}送到{target}
      - 送{item}去{target}
  raise_bed_head:
    slots:
      angle: {type: angle, min: 1 degree, max: 70 degrees, default: 15 degrees, assume: degrees}
    examples:
      - raise the head of the bed
      - raise the backrest by {angle}
      - sit me up
      - 把床头摇起来
      - 床头抬高{angle}
      - 升高靠背
    answer: {en: Raising the head of the bed., zh: 正在抬高床头。}
  lower_bed_head:
    slots:
      angle: {type: angle, min: 1 degree, max: 70 degrees, default: 15 degrees, assume: degrees}
    examples:
      - lower the head of the bed
      - lower the backrest by {angle}
      - lay me back down
      - 把床头摇下去
      - 床头放低{angle}
      - 降低靠背
    answer: {en: Lowering the head of the bed., zh: 正在放低床头。}
  light_on:
    examples: [turn on the light, switch the bedside lamp on, it is too dark in here, 开灯, 打开床头灯, 屋里太黑了]
  light_off:
    examples: [turn off the light, switch the bedside lamp off, lights out, 关灯, 关掉床头灯, 把灯关了]
  set_brightness:
    slots:
      level: {type: percent, min: 5, max: 100}
    examples:
      - set the light to {level}
      - dim the lamp to {level}
      - brightness {level}
      - 把灯光调到{level}
      - 亮度设为{level}
      - 床头灯亮度{level}
  open_curtain:
    examples: [open the curtain, pull the bed curtain back, open the privacy curtain, 拉开帘子, 把床帘打开, 打开隔帘]
  close_curtain:
    examples: [close the curtain, pull the bed curtain shut, I need some privacy, 拉上帘子, 把床帘关上, 合上隔帘]
  tv_on:
    examples: [turn on the TV, switch the television on, I want to watch TV, 打开电视, 开电视, 我想看电视]
  volume_up:
    examples: [turn the volume up, make the TV louder, I cannot hear the TV, 调大音量, 电视大声一点, 电视听不清]
  volume_down:
    examples: [turn the volume down, make the TV quieter, the TV is too loud, 调小音量, 电视小声一点, 电视太吵了]
  set_temperature:
    slots:
      temperature: {type: temperature, min: 18, max: 28}
    examples:
      - set the room temperature to {temperature}
      - make it {temperature} in here
      - set the thermostat to {temperature}
      - 把室温调到{temperature}
      - 空调开到{temperature}
      - 温度设为{temperature}
    answer: {en: "The room is now set to {temperature}.", zh: "室温已设为{temperature}。"}
  set_reminder:
    slots:
      task: {type: text}
      time: {type: time, prompt: {en: "At what time?", zh: "几点提醒您？"}}
    examples:
      - remind me to {task} at {time}
      - at {time} remind me to {task}
      - set a reminder for {time} to {task}
      - "{time}提醒我{task}"
      - 提醒我{time}{task}
      - 设一个{time}的提醒，{task}
    answer: {en: "I will remind you at {time}.", zh: "我会在{time}提醒您。"}
  start_timer:
    slots:
      duration: {type: duration, min: 10 seconds, max: 4 hours}
    examples:
      - set a timer for {duration}
      - start a {duration} timer
      - count down {duration}
      - 计时{duration}
      - 定一个{duration}的计时器
      - 倒计时{duration}
    answer: {en: "Timer running for {duration}.", zh: "{duration}计时已开始。"}
  leave_message:
    slots:
      message: {type: text}
    examples:
      - tell the {staff} that {message}
      - leave a message for the {staff} saying {message}
      - let the {staff} know {message}
      - 告诉{staff}{message}
      - 给{staff}留言说{message}
      - 转告{staff}{message}
  back_up:
    slots:
      distance: {type: length, min: 5 cm, max: 3 m, default: 50 cm}
    examples:
      - back up
      - move back {distance}
      - reverse {distance}
      - you are too close
      - 后退
      - 往后退{distance}
      - 向后移动{distance}
      - 你靠得太近了
  set_speed:
    slots:
      speed: {type: speed, min: 0.1, max: 1.2}
    examples:
      - set your speed to {speed}
      - drive at {speed}
      - limit your speed to {speed}
      - 速度设为{speed}
      - 按{speed}行驶
      - 限速{speed}
  open_locker:
    slots:
      locker: {type: code}
    examples:
      - open locker {locker}
      - unlock locker {locker}
      - I need to get into locker {locker}
      - 打开{locker}号柜
      - 给{locker}柜解锁
      - 开一下储物柜{locker}
    answer: {en: "Locker {locker} is open.", zh: "{locker}号柜已打开。"}
  lock_bed_brakes:
    examples: [lock the bed brakes, put the brakes on the bed, lock the wheels of the bed, 锁上病床刹车, 把床轮锁住, 固定床的轮子]
    answer: {en: The bed brakes are locked., zh: 病床刹车已锁好。}
  disinfect_room:
    confirm: true
    examples: [disinfect this room, start the UV disinfection, run a disinfection cycle, 给这个房间消毒, 开始紫外线消毒, 启动消毒程序]
    answer: {en: Disinfection is starting. Please leave the room., zh: 即将消毒，请离开房间。}
  shut_down:
    confirm: true
    examples: [shut down, power off the robot, turn yourself off, 关机, 关闭机器人, 切断你的电源]
faq:
  visiting_hours:
    questions: [what are the visiting hours, when can my family visit, how late can visitors stay, 探视时间是几点, 家属什么时候能来, 探视到几点结束]
    answer: {en: Visiting is from two to eight in the afternoon and evening., zh: 探视时间是下午两点到晚上八点。}
  meal_times:
    questions: [when are meals served, what time is lunch, when is dinner, 几点开饭, 午饭什么时候送, 晚饭是几点]
    answer: {en: "Meals come at seven, noon and half past five.", zh: 三餐分别在七点、十二点和五点半送到。}
  doctor_rounds:
    questions: [when does the doctor do rounds, what time is the ward round, when will I see the doctor, 医生几点查房, 什么时候查房, 我什么时候能见到医生]
    answer: {en: The ward round starts at half past eight each morning., zh: 每天早上八点半开始查房。}
  wifi:
    questions: [what is the wifi password, how do I get online, is there wifi on the ward, 无线网密码是多少, 怎么上网, 病房有WiFi吗]
    answer: {en: Join Hospital Guest. It needs no password., zh: 请连接医院访客网络，无需密码。}
  toilet_location:
    questions: [where is the toilet, where can I find the bathroom, which way is the restroom, 厕所在哪里, 卫生间怎么走, 哪里有洗手间]
    answer: {en: The toilets are at the end of the corridor on the left., zh: 卫生间在走廊尽头左侧。}
  pharmacy_hours:
    questions: [when is the pharmacy open, what time does the pharmacy close, is the pharmacy open at weekends, 药房几点开门, 药房几点下班, 药房周末开吗]
    answer: {en: The pharmacy is open every day from eight to six., zh: 药房每天八点到十八点开放。}
  tv_cost:
    questions: [is the TV free, how much does the TV cost, do I have to pay for television, 电视收费吗, 看电视多少钱, 电视是免费的吗]
    answer: {en: Television is free for all patients., zh: 电视对所有患者免费。}
  discharge_process:
    questions: [how do I get discharged, what do I need to do before going home, what paperwork is needed for discharge, 怎么办理出院, 出院需要什么手续, 出院流程是什么]
    answer: {en: "Once the doctor signs, collect your letter and medicines from the desk.", zh: 医生签字后，请到前台领取出院小结和药品。}
  parking:
    questions: [where can visitors park, how much is parking, is there a car park, 车停在哪里, 停车怎么收费, 医院有停车场吗]
    answer: {en: The car park is by the east gate. The first two hours are free., zh: 停车场在东门，前两小时免费。}
  uv_safety:
    questions: [is the UV disinfection safe, can I stay in the room during disinfection, is the UV light harmful, 紫外线消毒安全吗, 消毒的时候能待在屋里吗, 紫外线对人有害吗]
    answer: {en: "UV harms skin and eyes, so the room must be empty.", zh: 紫外线会伤害皮肤和眼睛，消毒时房间内不能有人。}
ignore:
  - my sister is a nurse
  - I am going to bed now
  - 我女儿也是护士
