# A helper robot on a building site. The bank and its cases are model-written and model-labelled.
version: 1
wake_words: [hoddy, 铁牛]
synonyms:
  - [foreman, gaffer, site manager]
  - [工长, 工头]
lists:
  zone:
    main_gate: [front gate, site entrance, 大门口, 大门]
    storage_yard: [yard, laydown area, 料场, 堆场]
    site_office: [office, 项目部, 办公室]
    basement: [cellar, 地下室]
    east_wing: [east block, 东楼]
    west_wing: [west block, 西楼]
    rebar_shed: [bending shed, 钢筋棚]
  material:
    bricks: [brick, 砖, 砖头, 红砖]
    cement: [cement bags, 水泥]
    sand: [沙子, 黄沙]
    timber: [lumber, wood, 木方, 木料]
    plasterboard: [drywall, 石膏板]
    tiles: [tile, 瓷砖]
  tool:
    hammer: [锤子, 榔头]
    drill: [power drill, 电钻]
    spirit_level: [level, 水平尺]
    tape_measure: [measuring tape, 卷尺]
    trowel: [抹子, 抹泥刀]
    shovel: [spade, 铁锹, 铲子]
    wrench: [spanner, 扳手]
  side:
    left: [anticlockwise, counterclockwise, 左, 逆时针]
    right: [clockwise, 右, 顺时针]
commands:
  stop:
    urgent: true
    examples: [stop, stop right now, halt, emergency stop, 停, 停下, 马上停止, 别动]
  go_to:
    examples:
      - go to the {zone}
      - drive over to the {zone}
      - meet me at the {zone}
      - 去{zone}
      - 开到{zone}去
      - 到{zone}等我
    answer: {en: "On my way to the {zone}.", zh: "好的，正在前往{zone}。"}
  go_to_floor:
    slots:
      floor: {type: integer, min: 1, max: 18, prompt: {en: "Which floor?", zh: "去几楼？"}}
    examples:
      - go to floor {floor}
      - go up to the {floor} floor
      - head to storey {floor}
      - 去{floor}楼
      - 上{floor}层
      - 到{floor}楼去
  haul:
    slots:
      source: {list: zone, optional: true}
      target: {list: zone, prompt: {en: "Where to?", zh: "送到哪里？"}}
    examples:
      - take the {material} from the {source} to the {target}
      - carry the {material} to the {target}
      - move the {material} to the {target} from the {source}
      - the {target} is out of {material}
      - 把{material}从{source}运到{target}
      - 把{material}送到{target}
      - 从{source}拉{material}去{target}
      - "{target}没有{material}了"
    answer: {en: "Hauling {material} to the {target}.", zh: "收到，这就把{material}运往{target}。"}
  fetch_tools:
    slots:
      tools: {list: tool, many: true}
    examples:
      - bring me the {tools}
      - fetch the {tools} and the {tools}
      - I need a {tools}
      - 把{tools}拿给我
      - 帮我拿{tools}和{tools}
      - 我要用{tools}
  raise_platform:
    slots:
      height: {type: length, min: 1 cm, max: 2 m, default: 20 cm}
    examples:
      - raise the platform
      - raise the platform by {height}
      - lift the deck {height}
      - 升起平台
      - 平台升高{height}
      - 把平台往上抬{height}
    answer: {en: "Platform rising, keep clear.", zh: "平台正在上升，请注意安全。"}
  lower_platform:
    slots:
      height: {type: length, min: 1 cm, max: 2 m, default: 20 cm}
    examples:
      - lower the platform
      - lower the platform by {height}
      - bring the deck down {height}
      - 降下平台
      - 平台降低{height}
      - 把平台往下放{height}
    answer: {en: "Platform descending, mind your feet.", zh: "平台正在下降，小心脚下。"}
  light_on:
    examples: [turn on the work light, floodlight on, switch the lamp on, it is too dark to work, 打开工作灯, 开灯, 把探照灯打开, 太黑了看不见]
  light_off:
    examples: [turn off the work light, floodlight off, switch the lamp off, 关闭工作灯, 关灯, 把探照灯关掉]
  mist_on:
    examples: [turn on the dust sprayer, start misting, spray down the dust, it is too dusty here, 打开喷雾, 开始喷水降尘, 开雾炮, 灰尘太大了]
    answer: {en: Dust suppression is running., zh: 喷雾降尘已开启。}
  mist_off:
    examples: [turn off the dust sprayer, stop misting, shut off the spray, 关闭喷雾, 停止喷水, 关雾炮]
    answer: {en: Dust suppression has ended., zh: 喷雾降尘已结束。}
  grip:
    examples: [close the clamp, grip the panel, hold this board tight, 夹紧, 合上夹爪, 夹住这块板]
  release:
    examples: [open the clamp, release the panel, let go of the board, 松开, 张开夹爪, 放开这块板]
  lock_toolbox:
    examples: [lock the toolbox, lock up the tools, secure the tool chest, 锁上工具箱, 把工具锁起来, 给工具柜上锁]
    answer: {en: The toolbox is now locked., zh: 工具箱已上锁。}
  cover_material:
    slots:
      zone: {optional: true}
    examples:
      - cover the {material}
      - put a tarp over the {material} in the {zone}
      - the {material} is getting rained on
      - 把{material}盖上
      - 给{zone}的{material}盖上雨布
      - "{material}要被雨淋了"
  mix_mortar:
    slots:
      duration: {type: duration, min: 30 s, max: 20 min, default: 3 min}
    examples:
      - mix the mortar
      - mix the mortar for {duration}
      - run the mixer for {duration}
      - 搅拌砂浆
      - 砂浆搅拌{duration}
      - 搅拌机开{duration}
    answer: {en: A fresh batch is under way., zh: 砂浆正在搅拌中。}
  turn:
    slots:
      angle: {type: angle, min: 1 degree, max: 180 degrees, default: 90 degrees, assume: degrees}
    examples:
      - turn {side}
      - turn {side} {angle}
      - rotate {angle} to the {side}
      - 向{side}转
      - 向{side}转{angle}
      - 往{side}旋转{angle}
  set_speed:
    slots:
      speed: {type: speed, min: 0.1, max: 2}
    examples:
      - set your speed to {speed}
      - drive at {speed}
      - limit your speed to {speed}
      - 速度设为{speed}
      - 按{speed}行驶
      - 限速{speed}
  set_heater:
    slots:
      temperature: {type: temperature, min: 5, max: 40}
    examples:
      - set the curing heater to {temperature}
      - keep the heater at {temperature}
      - heat the slab to {temperature}
      - 暖风机调到{temperature}
      - 养护温度设为{temperature}
      - 加热到{temperature}
    answer: {en: "The heater will hold {temperature}.", zh: "暖风机将保持在{temperature}。"}
  fill_tank:
    slots:
      amount: {type: percent, min: 10, max: 100, default: 100}
    examples:
      - fill the water tank
      - fill your tank to {amount}
      - top up the water to {amount}
      - 给水箱加水
      - 水箱加到{amount}
      - 把水补到{amount}
  book_hoist:
    slots:
      time: {type: time}
    examples:
      - book the hoist for {time}
      - reserve the hoist at {time}
      - I need a hoist slot at {time}
      - 预约{time}的升降机
      - 帮我订{time}的施工电梯
      - "{time}我要用升降机"
    answer: {en: "The hoist is yours at {time}.", zh: "已为您约好{time}的升降机。"}
  scan_column:
    slots:
      column: {type: code}
    examples:
      - scan column {column}
      - check column {column} for cracks
      - inspect pillar {column}
      - 扫描{column}号柱
      - 检查{column}柱有没有裂缝
      - 检测柱子{column}
  log_hazard:
    slots:
      hazard: {type: text}
    examples:
      - log a hazard {hazard}
      - report {hazard} as a hazard
      - add {hazard} to the safety log
      - 记录隐患{hazard}
      - 上报一个安全隐患{hazard}
      - 把{hazard}记到安全日志里
    answer: {en: That is in the safety log now., zh: 隐患已登记。}
  tell_foreman:
    slots:
      message: {type: text}
    examples:
      - tell the foreman {message}
      - let the foreman know that {message}
      - message the foreman saying {message}
      - 告诉工长{message}
      - 跟工长说{message}
      - 给工长带个话{message}
    answer: {en: Your message has been passed on., zh: 话已经带到了。}
  dump_load:
    confirm: true
    examples: [dump the load, tip the bucket, empty your hopper here, 卸料, 把料斗倒空, 翻斗倒料]
faq:
  payload:
    questions: [how much can you carry, what is your maximum load, what is your weight limit, 你能拉多重, 最大载重是多少, 一趟能装多少公斤]
    answer: {en: Up to 400 kilograms a trip., zh: 每趟最多四百公斤。}
  platform_reach:
    questions: [how high does the platform go, what is the maximum platform height, how far up can you reach, 平台最高能升多高, 平台的最大高度是多少, 你能举多高]
    answer: {en: The platform reaches three metres., zh: 平台最高三米。}
  mortar_ratio:
    questions: [what is the mortar mix ratio, how much sand goes with the cement, what proportions do I use for mortar, 砂浆配比是多少, 水泥和沙子按什么比例, 砂浆怎么配]
    answer: {en: One part cement to four parts sand., zh: 一份水泥配四份沙。}
  hoist_rules:
    questions: [who may operate the hoist, do I need a licence for the hoist, can I run the hoist myself, 谁可以开升降机, 开升降机要证吗, 我能自己操作施工电梯吗]
    answer: {en: Only certified operators may run it., zh: 只有持证司机可以操作。}
  protective_gear:
    questions: [what PPE do I need, do I have to wear a hard hat, what safety gear is required, 进工地要穿戴什么, 必须戴安全帽吗, 需要哪些劳保用品]
    answer: {en: "Hard hat, boots and a high-visibility vest at all times.", zh: 全程穿戴安全帽、劳保鞋和反光背心。}
  first_aid:
    questions: [where is the first aid kit, who is the first aider, where can I get a bandage, 急救箱在哪里, 受伤了找谁, 哪里有创可贴]
    answer: {en: The kit and the first aider are in the guard hut., zh: 急救箱和急救员都在门卫室。}
  site_hours:
    questions: [what are the site hours, when does work start, what time does the site close, 工地几点开工, 几点收工, 作息时间是怎样的]
    answer: {en: We work from seven to six., zh: 早七点到晚六点。}
  toilets:
    questions: [where are the toilets, where is the nearest restroom, is there a toilet on site, 厕所在哪, 最近的洗手间怎么走, 工地有卫生间吗]
    answer: {en: Behind the canteen., zh: 在食堂后面。}
  smoking:
    questions: [where can I smoke, is smoking allowed on site, is there a smoking area, 哪里可以抽烟, 工地能吸烟吗, 吸烟区在哪]
    answer: {en: Only in the marked shelter by the car park., zh: 只能在停车场旁的吸烟亭。}
  battery_life:
    questions: [how long does your battery last, how long can you work on one charge, how often do you need charging, 你的电池能用多久, 充一次电能干多长时间, 你多久充一次电]
    answer: {en: About eight hours on a full charge., zh: 充满电大约八小时。}
ignore:
  - it never stops raining
  - I hit the nail on the head
  - 天天搬砖真累
