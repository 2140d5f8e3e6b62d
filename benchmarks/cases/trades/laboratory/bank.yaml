# An assistant robot in a biology laboratory. The bank and its cases are model-written and model-labelled.
version: 1
wake_words: [darwin, 小研]
synonyms:
  - [sash, hood window]
  - [gripper, claw]
lists:
  station:
    main_bench: [workbench, 实验台, 主实验台]
    biosafety_cabinet: [safety cabinet, 生物安全柜, 安全柜]
    cold_room: [walk-in fridge, 冷库, 冷室]
    microscope_room: [imaging room, 显微镜室, 成像室]
    prep_room: [preparation room, 准备间, 准备室]
    sink: [wash station, 水槽, 水池]
    weighing_table: [balance table, 称量台, 天平台]
  supply:
    pipette_tips: [tips, 枪头, 吸头]
    gloves: [nitrile gloves, 手套]
    petri_dishes: [petri dish, culture dishes, 培养皿, 平皿]
    falcon_tubes: [conical tubes, 离心管]
    slides: [glass slides, 载玻片, 玻片]
    parafilm: [封口膜]
  reagent:
    ethanol: [alcohol, 乙醇, 酒精]
    pbs: [phosphate buffer, 磷酸缓冲液]
    trypsin: [胰酶, 胰蛋白酶]
    medium: [culture medium, media, 培养基]
    serum: [FBS, 血清]
commands:
  stop:
    urgent: true
    examples: [stop, stop moving, halt, emergency stop, 停, 停下, 别动, 紧急停止]
  go_to:
    examples:
      - go to the {station}
      - drive over to the {station}
      - come to the {station}
      - 去{station}
      - 到{station}来
      - 移动到{station}
    answer: {en: "Heading to the {station}.", zh: "正在前往{station}。"}
  fetch_supplies:
    slots:
      items: {list: supply, many: true, prompt: {en: "Which supplies?", zh: "要哪种耗材？"}}
    examples:
      - bring me {items}
      - fetch some {items}
      - get me {items} and {items}
      - I have run out of {items}
      - 给我拿{items}
      - 去取一些{items}
      - 帮我拿{items}和{items}
      - "{items}用完了"
    answer: {en: "Fetching {items} for you.", zh: "这就去拿{items}。"}
  move_samples:
    slots:
      source: {list: station, optional: true}
      target: {list: station, prompt: {en: "Where should the samples go?", zh: "样品送到哪里？"}}
    examples:
      - take the samples from the {source} to the {target}
      - move the sample rack from the {source} to the {target}
      - carry the samples to the {target}
      - 把样品从{source}送到{target}
      - 把{source}的样品搬到{target}
      - 把样品架拿到{target}
  open_incubator:
    examples: [open the incubator, open the incubator door, pull the incubator open, 打开培养箱, 开培养箱的门, 把培养箱门拉开]
    answer: {en: Opening the incubator., zh: 正在打开培养箱。}
  close_incubator:
    examples: [close the incubator, shut the incubator door, push the incubator closed, 关上培养箱, 关培养箱的门, 把培养箱门合上]
    answer: {en: Closing the incubator., zh: 正在关闭培养箱。}
  uv_on:
    slots:
      duration: {type: duration, min: 1 minute, max: 2 hours, default: 30 minutes}
    examples:
      - turn on the UV lamp
      - switch the UV light on for {duration}
      - start the UV sterilisation
      - 打开紫外灯
      - 紫外灯开{duration}
      - 开始紫外消毒
  uv_off:
    examples: [turn off the UV lamp, switch the UV light off, end the UV sterilisation, 关闭紫外灯, 把紫外灯关掉, 结束紫外消毒]
    answer: {en: The UV lamp is now dark., zh: 紫外灯已熄灭。}
  raise_sash:
    slots:
      distance: {type: length, min: 1 cm, max: 50 cm, default: 10 cm}
    examples:
      - raise the sash
      - raise the fume hood sash by {distance}
      - move the sash up {distance}
      - 升起通风橱玻璃
      - 把通风橱视窗升高{distance}
      - 通风橱玻璃往上抬{distance}
  lower_sash:
    slots:
      distance: {type: length, min: 1 cm, max: 50 cm, default: 10 cm}
    examples:
      - lower the sash
      - lower the fume hood sash by {distance}
      - move the sash down {distance}
      - 降下通风橱玻璃
      - 把通风橱视窗降低{distance}
      - 通风橱玻璃往下拉{distance}
  grip:
    examples: [close the gripper, hold this tube, grip it, 合上夹爪, 拿住这根管子, 夹住]
  release:
    examples: [open the gripper, let go of the tube, release it, 张开夹爪, 放开管子, 松手]
  spin_samples:
    slots:
      duration: {type: duration, min: 5 seconds, max: 60 minutes, assume: minutes, prompt: {en: "For how long?", zh: "离心多久？"}}
    examples:
      - centrifuge the samples for {duration}
      - spin the tubes for {duration}
      - run the centrifuge for {duration}
      - 样品离心{duration}
      - 把管子离心{duration}
      - 离心机转{duration}
    answer: {en: "Centrifuge started, {duration} to go.", zh: "离心已开始，还剩{duration}。"}
  set_water_bath:
    slots:
      temperature: {type: temperature, min: 20, max: 95}
    examples:
      - set the water bath to {temperature}
      - heat the water bath to {temperature}
      - water bath temperature {temperature}
      - 水浴锅调到{temperature}
      - 把水浴加热到{temperature}
      - 水浴温度设为{temperature}
    answer: {en: "The bath is on its way to {temperature}.", zh: "水浴锅正在调往{temperature}。"}
  set_co2:
    slots:
      level: {type: percent, min: 0, max: 20}
    examples:
      - set the CO2 to {level}
      - change the incubator carbon dioxide to {level}
      - adjust the CO2 level to {level}
      - 二氧化碳浓度设为{level}
      - 把培养箱的二氧化碳调到{level}
      - CO2改成{level}
  rotate_plate:
    slots:
      angle: {type: angle, min: 1 degree, max: 360 degrees, default: 90 degrees, assume: degrees}
    examples:
      - rotate the plate
      - rotate the plate by {angle}
      - turn the plate {angle}
      - 旋转孔板
      - 把孔板旋转{angle}
      - 板子转{angle}
  schedule_feeding:
    slots:
      time: {type: time, prompt: {en: "At what time?", zh: "几点换液？"}}
    examples:
      - feed the cells at {time}
      - schedule a medium change for {time}
      - change the medium on the cells at {time}
      - "{time}给细胞换液"
      - 安排{time}换液
      - 把换液时间定在{time}
    answer: {en: "Cell feeding is booked for {time}.", zh: "换液已定在{time}。"}
  fetch_box:
    slots:
      box: {type: code, prompt: {en: "Which box?", zh: "哪个冻存盒？"}}
    examples:
      - get freezer box {box}
      - take box {box} out of the freezer
      - bring me cryobox {box}
      - 取出冻存盒{box}
      - 从冰箱里拿{box}号盒子
      - 把{box}冻存盒拿给我
  aliquot:
    slots:
      count: {type: integer, min: 1, max: 96, prompt: {en: "How many tubes?", zh: "分几管？"}}
    examples:
      - aliquot the {reagent} into {count} tubes
      - make {count} aliquots of {reagent}
      - split the {reagent} between {count} tubes
      - 把{reagent}分装成{count}管
      - 分装{count}份{reagent}
      - "{reagent}分到{count}个管里"
    answer: {en: "Preparing {count} tubes of {reagent}.", zh: "正在准备{count}管{reagent}。"}
  print_label:
    slots:
      label: {type: text, prompt: {en: "What should it say?", zh: "标签上写什么？"}}
    examples:
      - print a label that says {label}
      - make a label for {label}
      - print a sticker reading {label}
      - 打印一张标签写{label}
      - 做一个{label}的标签
      - 打个标签内容是{label}
  add_note:
    slots:
      note: {type: text}
    examples:
      - write in the lab notebook that {note}
      - make a note that {note}
      - add {note} to the lab notebook
      - 在实验记录本上写{note}
      - 记一下{note}
      - 把{note}写进实验记录
    answer: {en: It is in the notebook., zh: 已经记好了。}
  wipe_down:
    slots:
      station: {optional: true}
    examples:
      - wipe down the {station}
      - disinfect the {station}
      - wipe the surface
      - the {station} is dirty
      - 擦一下{station}
      - 给{station}消毒
      - 把台面擦干净
      - "{station}太脏了"
  lock_freezer:
    examples: [lock the freezer, lock up the minus eighty, put the lock on the freezer, 锁上冰箱, 把超低温冰箱锁好, 给冰箱上锁]
    answer: {en: The freezer is locked., zh: 冰箱已上锁。}
  seal_plate:
    examples: [seal the plate, put a seal on the plate, cover the plate with sealing foil, 封板, 给孔板贴膜, 把板子封好]
  thaw_cells:
    examples: [thaw the cells, thaw a vial of cells, revive the frozen cells, 复苏细胞, 把细胞解冻, 复苏一管冻存的细胞]
    answer: {en: One vial is thawing now., zh: 一管细胞正在复苏中。}
  start_autoclave:
    confirm: true
    examples: [start the autoclave, run an autoclave cycle, autoclave this load, 启动高压灭菌锅, 开始高压灭菌, 把这批东西高压灭菌]
    answer: {en: The cycle is under way., zh: 灭菌程序运行中。}
faq:
  balance_centrifuge:
    questions: [how do I balance the centrifuge, how should tubes be arranged in the rotor, do I need a balance tube, 离心机怎么配平, 管子在转子里怎么摆, 需要配平管吗]
    answer: {en: Put tubes of equal weight opposite each other., zh: 重量相同的管子要对称放置。}
  autoclave_duration:
    questions: [how long does the autoclave take, how long is an autoclave cycle, how much time does autoclaving need, 高压灭菌要多久, 灭菌锅一轮多长时间, 灭一次菌需要几分钟]
    answer: {en: "About ninety minutes, with cooling.", zh: 连冷却大约九十分钟。}
  uv_safety:
    questions: [is the UV lamp dangerous, can UV light hurt my eyes, can I work while the UV is on, 紫外灯对人有害吗, 紫外线会伤眼睛吗, 开着紫外灯能做实验吗]
    answer: {en: It burns skin and eyes. Keep away while it is lit., zh: 紫外线会灼伤皮肤和眼睛，照射时请远离。}
  sharps_disposal:
    questions: [where do used needles go, how do I dispose of sharps, where do I throw broken glass, 用过的针头扔哪里, 锐器怎么处理, 碎玻璃丢在哪儿]
    answer: {en: In the yellow hard container by the door., zh: 放进门边的黄色利器盒。}
  eyewash:
    questions: [where is the eyewash station, where can I rinse my eyes, I got a chemical in my eye, 洗眼器在哪里, 哪里可以冲眼睛, 试剂溅到眼睛里了]
    answer: {en: The eyewash is left of the exit. Rinse for fifteen minutes and call for help., zh: 洗眼器在出口左侧，请冲洗十五分钟并呼救。}
  protective_clothing:
    questions: [what protective equipment do I need, do I have to wear a lab coat, what is the dress code in the lab, 进实验室要穿什么, 必须穿实验服吗, 需要哪些防护用品]
    answer: {en: "A lab coat, gloves, goggles and closed shoes.", zh: 实验服、手套、护目镜和不露脚趾的鞋。}
  book_confocal:
    questions: [how do I book the confocal, where do I reserve microscope time, is there a sign-up for the microscope, 共聚焦怎么预约, 在哪里预约显微镜, 用显微镜要登记吗]
    answer: {en: Use the core facility calendar., zh: 请在公共平台的日历上预约。}
  lab_manager:
    questions: [who is the lab manager, who is in charge of this lab, how do I contact the lab manager, 实验室管理员是谁, 这个实验室谁负责, 怎么联系管理员]
    answer: {en: "The duty manager is in office 214, extension 305.", zh: 值班管理员在214办公室，分机305。}
  trypsin_storage:
    questions: [how should trypsin be stored, what temperature do we keep trypsin at, does trypsin go in the freezer, 胰酶怎么保存, 胰酶应该放在多少度, 胰酶需要冷冻吗]
    answer: {en: Keep stocks at minus twenty and the bottle in use at four degrees., zh: 储液放零下二十度，在用的放四度。}
  lab_hours:
    questions: [what are the lab opening hours, can I work here on weekends, when does the lab close, 实验室几点开放, 周末能来做实验吗, 实验室几点关门]
    answer: {en: "Seven to twenty-two, every day.", zh: 每天七点到二十二点。}
ignore:
  - this sequence has a stop codon
  - my head is spinning
  - 我们组会上再说
