# A mobile base that drives round an office and lab. Model-written and model-labelled.
lists:
  place:
    lab: [laboratory, 实验室]
    lobby: [entrance hall, 大厅]
    kitchen: [pantry, 茶水间]
    meeting_room: [conference room, 会议室]
    storeroom: [stockroom, 仓库, 库房]
    corridor: [hallway, 走廊]
  direction:
    forward: [forwards, ahead, 前]
    backward: [backwards, back, 后]
    left: [左]
    right: [右]
  side:
    left: [anticlockwise, 左, 逆时针]
    right: [clockwise, 右, 顺时针]
    around: [round, 后]
    front: [正前方]
  person:
    me: [我]
    sam: [山姆]
    lucy: [露西]
    professor: [prof, 教授]
    technician: [技术员]
commands:
  stop:
    urgent: true
    examples: [stop, halt, freeze, 停, 别动]
  go_to:
    slots:
      source: {list: place, optional: true}
      target: {list: place}
    examples: ["go to the {target}", "drive from the {source} to the {target}", "去{target}", "从{source}开到{target}"]
  move:
    slots:
      distance: {type: length, max: 10 m, default: 50 cm}
    examples: ["move {direction} [{distance}]", "go {distance} {direction}", "向{direction}走[{distance}]", "往{direction}移动{distance}"]
  turn:
    slots:
      angle: {type: angle, min: 0 degrees, max: 360 degrees, optional: true, assume: degrees}
    examples: ["turn {side} [{angle}]", "rotate {angle} to the {side}", "向{side}转[{angle}]", "{side}旋转{angle}"]
  set_speed:
    slots:
      speed: {type: speed, max: 2 m/s}
    examples: ["set your speed to {speed}", "drive at {speed}", "速度设为{speed}", "按{speed}行驶"]
  follow:
    examples: ["follow {person}", "stay behind {person}", "跟着{person}", "跟{person}走"]
  patrol:
    slots:
      place: {optional: true}
      laps: {type: integer, min: 1, max: 20, default: 1}
    examples: [start a patrol, "patrol the {place}", "do {laps} laps of the {place}", 开始巡逻, "巡逻{place}", "在{place}巡逻{laps}圈"]
  save_spot:
    slots:
      name: {type: text}
    examples: ["save this spot as {name}", "call this place {name}", "把这个位置保存为{name}", "把这里命名为{name}"]
  announce:
    slots:
      message: {type: text}
    examples: ["announce {message}", "say out loud {message}", "广播{message}", "大声说{message}"]
  dock:
    examples: [go to your dock, go and charge, dock, 回充电桩, 去充电]
  undock:
    examples: [undock, leave the dock, come off the charger, 离开充电桩, 从充电座上下来]
faq:
  payload:
    questions: [how much can you carry, what is your maximum load, 你能载多重, 最大载重是多少]
    answer: Up to forty kilograms.
  runtime:
    questions: [how long does your battery last, how long can you run on one charge, 你的电池能用多久, 续航多长时间]
    answer: About six hours on a full charge.
  stairs:
    questions: [can you climb stairs, can you get over steps, 你会爬楼梯吗, 你能过台阶吗]
    answer: I cannot manage stairs or steps.
  sensors:
    questions: [how do you see obstacles, what sensors do you have, 你怎么发现障碍物, 你有哪些传感器]
    answer: I have a lidar and two depth cameras.
