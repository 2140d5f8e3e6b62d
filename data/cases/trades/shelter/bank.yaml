# A yard robot at an animal shelter and stables. The bank and its cases are model-written and model-labelled.
version: 1
wake_words: [rusty, 阿福]
synonyms: [[vet, veterinarian], [trough, water tank]]

lists:
  place:
    stables: [stable, horse barn, 马厩, 马房]
    kennels: [dog house, 犬舍, 狗舍]
    cattery: [cat house, 猫舍]
    paddock: [corral, 围场]
    feed_room: [feed store, 饲料间, 饲料房]
    quarantine: [isolation ward, 隔离区, 隔离室]
    arena: [riding ring, 训练场]
  supply:
    hay: [hay bales, 干草]
    shavings: [wood shavings, 木屑, 刨花]
    blankets: [blanket, 毯子, 毛毯]
    kibble: [dog food, 狗粮]
    litter: [cat litter, 猫砂]
    saddle: [saddles, 马鞍]
  animal:
    biscuit: [饼干]
    luna: [露娜]
    thunder: [雷霆]
    maple: [枫叶]
    oreo: [奥利奥]
  grain:
    oats: [燕麦]
    barley: [大麦]
    bran: [wheat bran, 麦麸, 麸皮]
  side:
    left: [左]
    right: [右]

commands:
  stop:
    urgent: true
    examples: [stop, stop moving, halt, freeze, 停, 停下, 别动, 马上停止]
  go_to:
    examples:
      - go to the {place}
      - drive over to the {place}
      - head to the {place}
      - 去{place}
      - 开到{place}去
      - 前往{place}
    answer: {en: "On my way to the {place}.", zh: "好的，正在前往{place}。"}
  haul:
    slots:
      source: {list: place, optional: true}
      target: {list: place, prompt: {en: "Where should it go?", zh: "送到哪里？"}}
    examples:
      - take the {supply} from the {source} to the {target}
      - bring {supply} to the {target}
      - haul the {supply} over to the {target}
      - move the {supply} from the {source} to the {target}
      - 把{supply}从{source}运到{target}
      - 把{supply}送到{target}
      - 给{target}送点{supply}
    answer: {en: "Taking the {supply} to the {target}.", zh: "正在把{supply}送往{target}。"}
  open_gate:
    examples:
      - open the {place} gate
      - open the gate to the {place}
      - get the {place} gate open
      - 打开{place}的门
      - 把{place}的大门打开
      - 开一下{place}的门
    answer: {en: "The {place} gate is now open.", zh: "{place}的门已打开。"}
  close_gate:
    examples:
      - close the {place} gate
      - shut the gate to the {place}
      - get the {place} gate closed
      - 关上{place}的门
      - 把{place}的大门关好
      - 关一下{place}的门
    answer: {en: "The {place} gate is now closed.", zh: "{place}的门已关好。"}
  lights_on:
    slots:
      place: {optional: true}
    examples:
      - turn on the lights
      - turn on the lights in the {place}
      - switch the {place} lights on
      - it is too dark in the {place}
      - 开灯
      - 打开{place}的灯
      - "{place}太暗了"
  lights_off:
    slots:
      place: {optional: true}
    examples:
      - turn off the lights
      - turn off the lights in the {place}
      - switch the {place} lights off
      - 关灯
      - 关掉{place}的灯
      - 把{place}的灯关了
  fans_on:
    examples: [turn on the fans, start the fans, it is stuffy in here, 打开风扇, 启动排风扇, 这里太闷了]
  fans_off:
    examples: [turn off the fans, stop the fans, switch the fans off, 关掉风扇, 停止排风, 把排风扇关了]
  raise_loader:
    examples: [raise the loader, lift the bucket, bring the loader up, 升起铲斗, 把铲斗抬起来, 铲斗上升]
  lower_loader:
    examples: [lower the loader, put the bucket down, bring the loader down, 放下铲斗, 把铲斗降下来, 铲斗下降]
  lock_cabinet:
    examples: [lock the medicine cabinet, lock up the medicine, secure the drug cabinet, 锁上药柜, 把药品柜锁好, 给药柜上锁]
    answer: {en: The medicine cabinet is locked., zh: 药柜已上锁。}
  hitch_trailer:
    examples: [hitch the trailer, hook up the trailer, attach the trailer, 挂上拖车, 把拖车接上, 连接拖车]
  fill_trough:
    examples:
      - fill the trough in the {place}
      - top up the water in the {place}
      - the {place} trough is empty
      - 给{place}的水槽加水
      - 把{place}的水槽灌满
      - "{place}的水槽空了"
    answer: {en: "Filling the trough in the {place}.", zh: "正在给{place}的水槽加水。"}
  go_charge:
    examples: [go charge, return to your dock, charge your battery, 去充电, 回充电桩, 给自己充电]
    answer: {en: Heading back to my dock., zh: 我回去充电了。}
  back_up:
    slots:
      distance: {type: length, min: 10 cm, max: 10 m, default: 1 m}
    examples:
      - back up
      - back up {distance}
      - reverse {distance}
      - 后退
      - 后退{distance}
      - 往后倒{distance}
  turn:
    slots:
      angle: {type: angle, min: 5 degrees, max: 180 degrees, default: 90 degrees, assume: degrees}
    examples:
      - turn {side}
      - turn {side} {angle}
      - rotate {angle} to the {side}
      - 向{side}转
      - 向{side}转{angle}
      - 往{side}旋转{angle}
  set_speed:
    slots:
      speed: {type: speed, min: 0.1, max: 3}
    examples:
      - set your speed to {speed}
      - drive at {speed}
      - change speed to {speed}
      - 速度设为{speed}
      - 按{speed}行驶
      - 把车速调到{speed}
  hose_down:
    slots:
      duration: {type: duration, min: 30 seconds, max: 30 minutes, default: 5 minutes}
    examples:
      - hose down the {place}
      - hose down the {place} for {duration}
      - wash the floor in the {place}
      - 冲洗{place}
      - 冲洗{place}{duration}
      - 把{place}的地面洗一下
    answer: {en: "Hosing down the {place}.", zh: "开始冲洗{place}。"}
  set_heat_lamp:
    slots:
      temperature: {type: temperature, min: 15, max: 35}
    examples:
      - set the heat lamp to {temperature}
      - make the heat lamp {temperature}
      - change the heat lamp temperature to {temperature}
      - 把保温灯调到{temperature}
      - 保温灯设为{temperature}
      - 保温灯的温度改成{temperature}
  set_volume:
    slots:
      level: {type: percent, min: 0, max: 100}
    examples:
      - set the volume to {level}
      - volume {level}
      - change your speaker volume to {level}
      - 音量调到{level}
      - 把音量设为{level}
      - 喇叭声音改成{level}
  schedule_feeding:
    slots:
      time: {type: time}
    examples:
      - schedule feeding for {time}
      - feed the animals at {time}
      - set feeding time to {time}
      - "{time}喂食"
      - 把喂食时间定在{time}
      - 安排{time}喂动物
    answer: {en: "Feeding is set for {time}.", zh: "喂食时间已定在{time}。"}
  scoop_grain:
    slots:
      count: {type: integer, min: 1, max: 12}
    examples:
      - measure out {count} scoops of {grain}
      - give me {count} scoops of {grain}
      - dispense {count} scoops of {grain}
      - 舀{count}勺{grain}
      - 给我{count}勺{grain}
      - 量出{count}勺{grain}
  check_pen:
    slots:
      pen: {type: code}
    examples:
      - check pen {pen}
      - inspect pen {pen}
      - go look at pen {pen}
      - 检查{pen}号栏
      - 去看看{pen}号栏
      - 巡查{pen}栏位
    answer: {en: "Checking pen {pen}.", zh: "正在检查{pen}号栏。"}
  take_photo:
    slots:
      animals: {list: animal, many: true}
    examples:
      - take a photo of {animals}
      - photograph {animals}
      - get a picture of {animals} for the website
      - 给{animals}拍照
      - 拍一张{animals}的照片
      - 给{animals}拍领养照
  log_note:
    slots:
      note: {type: text}
    examples:
      - make a note that {note}
      - write in the log that {note}
      - log that {note}
      - 记录一下{note}
      - 在日志里写上{note}
      - 帮我记下{note}
    answer: {en: That is in the log., zh: 已写入日志。}
  find_item:
    slots:
      item: {type: text}
    examples:
      - find the {item}
      - look for the {item}
      - search the yard for the {item}
      - 找一下{item}
      - 帮我找{item}
      - 在院子里找找{item}
    answer: {en: "Looking for the {item}.", zh: "正在寻找{item}。"}
  call_vet:
    confirm: true
    examples: [call the vet, get the vet on the phone, we need a vet, 呼叫兽医, 给兽医打电话, 我们需要兽医]
    answer: {en: Calling the vet., zh: 正在呼叫兽医。}
  shut_down:
    confirm: true
    examples: [shut down, power off, turn yourself off, 关机, 关闭你的电源, 把自己关掉]

faq:
  visiting_hours:
    questions: [what are the visiting hours, when are you open, what time does the shelter close, 参观时间是几点, 你们什么时候开放, 收容所几点关门]
    answer: {en: Visitors are welcome from ten to five every day., zh: 每天上午十点到下午五点开放参观。}
  adoption_process:
    questions: [how do I adopt an animal, what is the adoption process, what do I need to adopt, 怎么领养动物, 领养流程是什么, 领养需要什么手续]
    answer: {en: Bring a photo ID and fill out a form at the front desk., zh: 请带身份证件到前台填写申请表。}
  adoption_fee:
    questions: [how much is the adoption fee, what does it cost to adopt, is adoption free, 领养费是多少, 领养要花多少钱, 领养免费吗]
    answer: {en: The fee is eighty dollars and covers vaccinations., zh: 领养费八十美元，含疫苗。}
  volunteering:
    questions: [how can I volunteer, do you need volunteers, where do I sign up to help, 怎么当志愿者, 你们招志愿者吗, 义工在哪里报名]
    answer: {en: Volunteer orientation is every Saturday at nine., zh: 每周六上午九点有志愿者说明会。}
  donations:
    questions: [how can I donate, do you accept donations, what supplies can I donate, 怎么捐款, 你们接受捐赠吗, 可以捐哪些物资]
    answer: {en: The front desk takes money and supplies., zh: 前台接收捐款和物资。}
  riding_lessons:
    questions: [do you offer riding lessons, how do I book a riding lesson, can I learn to ride here, 你们有马术课吗, 怎么预约骑马课, 这里能学骑马吗]
    answer: {en: Lessons are on weekends and are booked at the office., zh: 马术课在周末，请到办公室预约。}
  feeding_times:
    questions: [when are the animals fed, what time is feeding, how often do the animals eat, 动物几点喂食, 喂食时间是什么时候, 动物一天喂几次]
    answer: {en: Meals are twice a day and the times are on the board., zh: 每天两餐，时间写在公告板上。}
  vet_schedule:
    questions: [when is the vet here, what days does the vet come, what are the vet's hours, 兽医什么时候在, 兽医星期几来, 兽医的上班时间]
    answer: {en: The vet visits on Tuesday and Friday mornings., zh: 兽医每周二和周五上午来。}
  battery_life:
    questions: [how long does your battery last, how long can you run on one charge, how often do you need to charge, 你的电池能用多久, 充一次电能工作多长时间, 你多久充一次电]
    answer: {en: About eight hours of yard work., zh: 大约能干八小时的活。}
  load_limit:
    questions: [how much can you carry, what is your maximum load, how much weight can the loader lift, 你能运多重的东西, 你的最大载重是多少, 铲斗能举多重]
    answer: {en: Up to two hundred kilograms., zh: 最多两百公斤。}

ignore:
  - who's a good boy
  - sit and stay
  - 真是个乖狗狗
