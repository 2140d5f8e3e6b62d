# An attendant robot in a gym and sports centre. The bank and its cases are model-written and model-labelled.
version: 1
wake_words: [sparky, 小健]
synonyms:
  - [trainer, coach, instructor]
lists:
  area:
    weight_room: [weights area, free weights, 力量区, 器械区]
    cardio_zone: [cardio area, cardio room, 有氧区]
    yoga_studio: [yoga room, 瑜伽室, 瑜伽房]
    spin_studio: [cycling studio, spin room, 单车房, 动感单车室]
    pool: [swimming pool, 游泳池, 泳池]
    locker_room: [changing room, 更衣室]
    front_desk: [reception, 前台]
    storage_room: [storeroom, 器材室, 储藏室]
  gear:
    towel: [towels, 毛巾]
    yoga_mat: [yoga mats, mat, mats, 瑜伽垫, 垫子]
    jump_rope: [jump ropes, skipping rope, 跳绳]
    dumbbell: [dumbbells, 哑铃]
    kettlebell: [kettlebells, 壶铃]
    resistance_band: [resistance bands, 弹力带, 阻力带]
    foam_roller: [foam rollers, 泡沫轴]
  sport:
    badminton: [羽毛球]
    tennis: [网球]
    squash: [壁球]
    volleyball: [排球]
commands:
  stop:
    urgent: true
    examples: [stop, stop moving, halt, hold it right there, 停, 停下, 别动, 马上停止]
  guide_to:
    examples:
      - take me to the {area}
      - show me the way to the {area}
      - lead me to the {area}
      - {say: I need to get changed, slots: {area: locker_room}}
      - 带我去{area}
      - 领我到{area}
      - 我想去{area}
      - {say: 我要换衣服, slots: {area: locker_room}}
    answer: {en: "Follow me, the {area} is this way.", zh: "请跟我来，{area}在这边。"}
  fetch_gear:
    slots:
      gear: {many: true, prompt: {en: "What should I bring?", zh: "您需要什么？"}}
    examples:
      - bring me a {gear}
      - get me a {gear} and a {gear}
      - I need a {gear}
      - {say: I am dripping with sweat, slots: {gear: towel}}
      - 给我拿个{gear}
      - 帮我拿{gear}和{gear}
      - 我需要{gear}
      - {say: 我满头都是汗, slots: {gear: towel}}
    answer: {en: "I will be right back with your {gear}.", zh: "请稍等，{gear}马上就到。"}
  move_gear:
    slots:
      source: {list: area, optional: true}
      target: {list: area, prompt: {en: "Where should it go?", zh: "要搬到哪里？"}}
    examples:
      - move the {gear} from the {source} to the {target}
      - carry the {gear} to the {target}
      - take the {gear} in the {source} over to the {target}
      - 把{gear}从{source}搬到{target}
      - 把{gear}送到{target}
      - 把{source}的{gear}运到{target}
  mop_floor:
    examples:
      - mop the {area}
      - clean the floor in the {area}
      - the floor in the {area} is dirty
      - 拖一下{area}的地
      - 打扫{area}
      - "{area}的地太脏了"
    answer: {en: "The {area} floor is next on my list.", zh: "收到，{area}的地面交给我。"}
  lights_on:
    slots:
      area: {optional: true}
    examples: ["turn on the lights in the {area}", switch the lights on, "{area} lights on", it is too dark in here, "打开{area}的灯", 开灯, "把{area}的灯开一下", 这里太暗了]
  lights_off:
    slots:
      area: {optional: true}
    examples: ["turn off the lights in the {area}", switch the lights off, "{area} lights off", "关掉{area}的灯", 关灯, "把{area}的灯关一下"]
  volume_up:
    examples: [turn the music up, raise the volume, make it louder, I can barely hear the music, 音乐大声一点, 调高音量, 把声音开大, 音乐听不清]
  volume_down:
    examples: [turn the music down, lower the volume, make it quieter, the music is too loud, 音乐小声一点, 调低音量, 把声音关小, 音乐太吵了]
  raise_hoop:
    examples: [raise the basketball hoop, put the hoop up higher, move the basket up, 升高篮筐, 把篮球架升起来, 篮筐调高一点]
    answer: {en: "Stand clear, the hoop is going up.", zh: "请让开，篮筐正在上升。"}
  lower_hoop:
    examples: [lower the basketball hoop, bring the hoop down, move the basket down, 降低篮筐, 把篮球架降下来, 篮筐调低一点]
    answer: {en: "Stand clear, the hoop is coming down.", zh: "请让开，篮筐正在下降。"}
  start_timer:
    slots:
      duration: {type: duration, min: 5 s, max: 2 hours}
    examples: ["set a timer for {duration}", "start a {duration} countdown", "time me for {duration}", "计时{duration}", "设一个{duration}的倒计时", "{duration}后提醒我"]
    answer: {en: "Your countdown is running.", zh: "倒计时已经开始。"}
  cancel_timer:
    examples: [cancel the timer, stop the timer, turn off the countdown, 取消计时, 停止计时, 关掉倒计时]
  set_treadmill_speed:
    slots:
      speed: {type: speed, min: 1 km/h, max: 20 km/h}
    examples: ["set the treadmill to {speed}", "change the treadmill speed to {speed}", "I want to run at {speed}", "跑步机调到{speed}", "把跑步机速度设为{speed}", "我要按{speed}跑"]
  set_incline:
    slots:
      incline: {type: percent, min: 0, max: 15}
    examples: ["set the incline to {incline}", "make the treadmill slope {incline}", "give me a {incline} incline", "坡度调到{incline}", "把跑步机坡度设为{incline}", "我要{incline}的坡度"]
    answer: {en: "The incline is now {incline}.", zh: "当前坡度为{incline}。"}
  tilt_bench:
    slots:
      angle: {type: angle, min: 0 degrees, max: 85 degrees, assume: degrees}
    examples: ["tilt the bench to {angle}", "set the bench at {angle}", "adjust the backrest to {angle}", "把训练凳调到{angle}", "靠背调成{angle}", "卧推凳角度设为{angle}"]
  set_temperature:
    slots:
      temperature: {type: temperature, min: 16, max: 32}
      area: {optional: true}
    examples: ["set the temperature to {temperature}", "set the air conditioning in the {area} to {temperature}", "make the {area} {temperature}", "空调调到{temperature}", "把{area}的温度设为{temperature}", "{area}空调开{temperature}"]
    answer: {en: "The thermostat now reads {temperature}.", zh: "温度已设定为{temperature}。"}
  unlock_locker:
    slots:
      locker: {type: code, prompt: {en: "Which locker?", zh: "哪个柜子？"}}
    examples: ["unlock locker {locker}", "open locker {locker}", "open my locker, number {locker}", "打开{locker}号柜子", "解锁储物柜{locker}", "帮我开一下{locker}柜"]
    answer: {en: "Locker {locker} is open now.", zh: "{locker}号柜已经打开。"}
  book_court:
    slots:
      time: {type: time, min: "06:00", max: "22:00"}
    examples: ["book a {sport} court for {time}", "reserve the {sport} court at {time}", "I want to play {sport} at {time}", "预订{time}的{sport}场", "帮我约{time}的{sport}场地", "我想{time}打{sport}"]
    answer: {en: "Your {sport} court is booked for {time}.", zh: "已为您订好{time}的{sport}场。"}
  count_reps:
    slots:
      reps: {type: integer, min: 1, max: 100, default: 10}
    examples: [count my reps, "count {reps} reps for me", "count me through {reps} repetitions", 帮我计数, "帮我数{reps}下", "我做{reps}次，你来数"]
  back_up:
    slots:
      distance: {type: length, min: 0, max: 5 m, default: 1 m}
    examples: [back up, "move back {distance}", "back away {distance}", you are too close, 往后退, "后退{distance}", 你离我太近了]
  play_music:
    slots:
      music: {type: text}
    examples: ["play {music}", "put on some {music}", "I want to listen to {music}", "播放{music}", "放一首{music}", "我想听{music}"]
  report_lost:
    slots:
      thing: {type: text}
    examples: ["I lost my {thing}", "report my {thing} as missing", "I cannot find my {thing}", "我的{thing}丢了", "我找不到我的{thing}了", "登记一下，我丢了{thing}"]
    answer: {en: "Your {thing} is on the lost property list.", zh: "已为您登记遗失物品：{thing}。"}
  inflate_ball:
    examples: [pump up this ball, inflate the ball, this ball is flat, 给球打气, 把这个球充满气, 这个球没气了]
  call_trainer:
    examples: [call a trainer, get a coach over here, I need someone to spot me, 叫教练过来, 帮我找个教练, 我需要教练指导]
    answer: {en: "A trainer is on the way.", zh: "教练正在赶来。"}
  freeze_membership:
    confirm: true
    examples: [freeze my membership, put my membership on hold, suspend my account, 冻结我的会员卡, 我要办停卡, 暂停我的会籍]
  shut_down:
    confirm: true
    examples: [shut down, power yourself off, turn yourself off, 关机, 关闭你的电源, 你可以关机了]
faq:
  opening_hours:
    questions: [what are your opening hours, when does the gym close, are you open on weekends, 营业时间是几点到几点, 健身房几点关门, 周末开门吗]
    answer: {en: We are open from 6 am to 11 pm every day., zh: 每天早上六点到晚上十一点营业。}
  membership_price:
    questions: [how much is a membership, what is the monthly fee, what does it cost to join, 办卡多少钱, 月卡什么价格, 会员费是多少]
    answer: {en: Membership is 45 dollars a month or 450 a year., zh: 月卡四十五美元，年卡四百五十美元。}
  court_fee:
    questions: [how much does a court cost, is there a fee to book a court, what is the hourly rate for a court, 场地怎么收费, 订场要钱吗, 球场一小时多少钱]
    answer: {en: Courts cost 12 dollars an hour., zh: 场地每小时十二美元。}
  trainer_fee:
    questions: [how much is personal training, what does a trainer charge, what is the price of a private lesson, 私教课多少钱, 请教练怎么收费, 一对一训练什么价格]
    answer: {en: Personal training is 50 dollars an hour., zh: 私教课每小时五十美元。}
  locker_overnight:
    questions: [can I leave things in a locker overnight, how long can I keep a locker, are the lockers emptied at night, 东西能在柜子里放过夜吗, 储物柜能用多久, 柜子晚上会清空吗]
    answer: {en: Lockers are for day use and are emptied at closing., zh: 储物柜仅限当天使用，闭馆时统一清空。}
  pool_temperature:
    questions: [how warm is the pool, what is the water temperature, is the pool heated, 泳池水温多少度, 游泳池是恒温的吗, 池水凉不凉]
    answer: {en: The water is kept at 28 degrees Celsius., zh: 水温常年保持在二十八度。}
  guest_policy:
    questions: [can I bring a friend, do you have guest passes, can a non-member come with me, 可以带朋友来吗, 有访客体验券吗, 非会员能跟我一起进吗]
    answer: {en: Members may bring one guest twice a month., zh: 会员每月可带一位访客两次。}
  class_schedule:
    questions: [what classes are on today, when is the next yoga class, where can I see the class schedule, 今天有什么团课, 下一节瑜伽课是几点, 课程表在哪里看]
    answer: {en: "Yoga is at noon and spin is at 7 pm, every day.", zh: 每天中午有瑜伽课，晚上七点有单车课。}
  parking:
    questions: [where can I park, is parking free, do you have a parking lot, 车停在哪里, 停车收费吗, 你们有停车场吗]
    answer: {en: The lot behind the building is free for three hours., zh: 楼后停车场三小时内免费。}
  wifi:
    questions: [what is the wifi password, do you have wifi, how do I get online, WiFi密码是多少, 这里有无线网吗, 怎么连网]
    answer: {en: Join GymGuest. It needs no password., zh: 请连接GymGuest，无需密码。}
ignore:
  - come on, one more rep
  - I am working out right now, I will call you back
  - 加油，再来一个
