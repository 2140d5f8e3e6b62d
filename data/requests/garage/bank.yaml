# A workshop robot in a car repair garage. Model-written and model-labelled.
lists:
  spot:
    service_bay: [repair bay, 维修工位]
    wash_bay: [洗车位]
    paint_booth: [spray booth, 喷漆房]
    forecourt: [前院]
    parts_store: [stores, 配件库]
  part:
    spark_plug: [火花塞]
    oil_filter: [机滤, 机油滤芯]
    wiper_blade: [雨刮片]
    fuse: [保险丝]
    wheel_nut: [lug nut, 轮毂螺母]
    hose_clip: [卡箍]
  colleague:
    foreman: [boss, 工头, 主管]
    receptionist: [front office, 前台]
    dave: [戴夫]
    apprentice: [学徒, 小徒弟]
commands:
  stop:
    urgent: true
    examples: [stop, hold it, 停, 停住]
  fetch_part:
    slots:
      count: {type: integer, min: 1, max: 24, default: 1}
    examples: ["bring me a {part}", "get {count} {part}", "拿个{part}给我", "取{count}个{part}"]
  set_lift:
    slots:
      height: {type: length, max: 2 m}
    examples: ["set the lift to {height}", "take the ramp to {height}", "举升机调到{height}", "把车举到{height}"]
  run_engine:
    slots:
      duration: {type: duration, max: 45 minutes}
    examples: ["run the engine for {duration}", "let the car idle for {duration}", "发动机运转{duration}", "让车怠速{duration}"]
  tow_car:
    slots:
      source: {list: spot, optional: true}
      target: {list: spot}
    examples: ["move the car from the {source} to the {target}", "tow the car to the {target}", "把车从{source}挪到{target}", "把车拖到{target}"]
  show_manual:
    slots:
      subject: {type: text}
    examples: ["show the manual for {subject}", "look up the repair guide for {subject}", "显示{subject}的维修手册", "查{subject}的维修资料"]
  pass_message:
    slots:
      message: {type: text}
    examples: ["tell the {colleague} {message}", "message {colleague} that {message}", "告诉{colleague}{message}", "给{colleague}带话说{message}"]
  sweep:
    slots:
      spot: {optional: true}
    examples: [sweep the floor, "sweep the {spot}", 扫地, "把{spot}扫一下"]
  compressor_on:
    examples: [turn on the compressor, start the air compressor, 打开空压机, 启动气泵]
  compressor_off:
    examples: [turn off the compressor, shut down the air compressor, 关掉空压机, 把气泵关了]
  read_codes:
    examples: [read the fault codes, scan the car for faults, 读取故障码, 扫描车辆故障]
faq:
  oil_change_price:
    questions: [how much is an oil change, what do you charge to change the oil, 换机油多少钱, 换一次机油怎么收费]
    answer: Sixty dollars, with the filter.
  repair_warranty:
    questions: [how long is the warranty on repairs, is your work guaranteed, 维修保修多久, 修完有质保吗]
    answer: Repairs are guaranteed for twelve months.
  waste_oil:
    questions: [where does the waste oil go, where do I pour old oil, 废机油倒哪里, 废油桶在哪]
    answer: In the black drum by the back door.
  courtesy_car:
    questions: [do you have a courtesy car, can I borrow a car during the repair, 有代步车吗, 修车期间能借车吗]
    answer: Yes. Ask at the front office.
