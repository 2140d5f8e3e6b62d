# The voice control in a tractor's cab. Model-written and model-labelled.
lists:
  device:
    work_lights: [work light, 工作灯]
    wipers: [wiper, 雨刷, 雨刮]
    beacon: [警示灯]
    demister: [defogger, 除雾]
    camera: [摄像头]
    heater: [暖风]
    air_con: [air conditioning, 空调]
  zone:
    front: [前面, 前]
    rear: [后面, 后]
    left: [左边, 左侧]
    right: [右边, 右侧]
  contact:
    farmhouse: [家里]
    workshop: [机修房]
    tom: [汤姆]
    foreman: [队长]
    dealer: [经销商]
commands:
  stop:
    urgent: true
    examples: [stop, stop everything, halt, 停, 全部停下]
  switch_on:
    slots:
      zone: {optional: true}
    examples: ["turn on the [{zone}] {device}", "[{zone}] {device} on", "打开[{zone}]{device}", "开{device}"]
  switch_off:
    slots:
      zone: {optional: true}
    examples: ["turn off the [{zone}] {device}", "[{zone}] {device} off", "关闭[{zone}]{device}", "关{device}"]
  set_temperature:
    slots:
      temperature: {type: temperature, min: 15, max: 30}
    examples: ["set the temperature to {temperature}", "cab to {temperature}", "温度调到{temperature}", "驾驶室设为{temperature}"]
  set_hitch:
    slots:
      level: {type: percent}
    examples: ["set the hitch to {level}", "hitch height {level}", "悬挂调到{level}", "悬挂高度{level}"]
  set_cruise:
    slots:
      speed: {type: speed, max: 50 km/h}
    examples: ["set the cruise to {speed}", "hold {speed}", "巡航设为{speed}", "定速{speed}"]
  tune_radio:
    slots:
      station: {type: text}
    examples: ["tune the radio to {station}", "put {station} on the radio", "收音机调到{station}", "收听{station}"]
  next_station:
    slots:
      count: {type: integer, min: 1, max: 10, default: 1}
    examples: [next station, "skip {count} stations", 下一个电台, "跳过{count}个台"]
  mute_radio:
    examples: [mute the radio, radio silent, 收音机静音, 把广播静音]
  swap_view:
    slots:
      source: {list: zone, optional: true}
      target: {list: zone}
    examples: ["show the {target} view", "switch the view from {source} to {target}", "显示{target}画面", "画面从{source}切到{target}"]
  send_text:
    slots:
      message: {type: text}
    examples: ["text {contact} that {message}", "send a message to the {contact} saying {message}", "给{contact}发短信说{message}", "发消息告诉{contact}{message}"]
faq:
  tyre_pressure:
    questions: [what pressure should the tyres be, what is the right tyre pressure, 轮胎该打多少气压, 标准胎压是多少]
    answer: Keep them at 1.6 bar.
  oil_change:
    questions: [how often should the engine oil be changed, when do I change the oil, 机油多久换一次, 什么时候换机油]
    answer: Every five hundred hours.
  tank_size:
    questions: [how big is the fuel tank, how much diesel does the tank hold, 油箱有多大, 油箱能装多少柴油]
    answer: It holds two hundred litres.
  fuse_box:
    questions: [where is the fuse box, where are the fuses, 保险丝盒在哪里, 保险丝在哪儿]
    answer: Behind the panel under the seat.
