# A smart-home speaker in a cottage. Model-written and model-labelled.
lists:
  room:
    kitchen: [厨房]
    sitting_room: [lounge, snug, 客厅]
    bedroom: [卧室]
    bathroom: [浴室, 卫生间]
    attic: [loft, 阁楼]
    porch: [门廊]
  colour:
    red: [红色]
    blue: [蓝色]
    green: [绿色]
    amber: [orange, 橙色]
    white: [白色]
  person:
    gran: [granny, 外婆]
    dad: [爸爸]
    rosie: [小玫]
    owen: [小文]
commands:
  stop:
    urgent: true
    examples: [stop, that's enough, 停, 停下]
  lights_on:
    slots:
      room: {optional: true}
      colour: {optional: true}
    examples: [lights on, "turn on the {room} lights", "{room} lights {colour}", 开灯, "打开{room}的灯", "{room}灯调成{colour}"]
  lights_off:
    slots:
      room: {optional: true}
    examples: [lights off, "turn off the {room} lights", 关灯, "关掉{room}的灯"]
  open_blinds:
    slots:
      room: {optional: true}
    examples: [open the blinds, "{room} blinds up", 打开百叶窗, "拉起{room}的卷帘"]
  close_blinds:
    slots:
      room: {optional: true}
    examples: [close the blinds, "{room} blinds down", 关上百叶窗, "放下{room}的卷帘"]
  set_heating:
    slots:
      temperature: {type: temperature, min: 8, max: 28}
      room: {optional: true}
    examples: ["heating to {temperature}", "set the {room} to {temperature}", "暖气调到{temperature}", "{room}温度设为{temperature}"]
  start_timer:
    slots:
      duration: {type: duration, max: 8 hours}
      name: {type: text, optional: true}
    examples: ["timer for {duration}", "set a {name} timer for {duration}", "计时{duration}", "设一个{duration}的{name}计时器"]
  cancel_timer:
    slots:
      name: {type: text, optional: true}
    examples: [cancel the timer, "cancel the {name} timer", 取消计时, "取消{name}计时器"]
  set_volume:
    slots:
      level: {type: percent}
      room: {optional: true}
    examples: ["volume {level}", "set the {room} volume to {level}", "音量调到{level}", "{room}音量{level}"]
  volume_down:
    slots:
      steps: {type: integer, min: 1, max: 10, default: 1}
      room: {optional: true}
    examples: [volume down, "turn the {room} volume down {steps} steps", quieter, 小声点, "{room}音量调低{steps}格"]
  remind:
    slots:
      person: {optional: true}
      task: {type: text}
    examples: ["remind me to {task}", "remind {person} to {task}", "提醒我{task}", "提醒{person}{task}"]
faq:
  stopcock:
    questions: [where is the stopcock, where do I shut off the water, 水阀在哪, 总水闸在哪里]
    answer: Under the kitchen sink.
  recycling_day:
    questions: [when is the recycling collected, which day is recycling, 可回收垃圾哪天收, 什么时候收废品]
    answer: Every Thursday morning.
  light_stove:
    questions: [how do I light the stove, how do I start the wood burner, 柴炉怎么点, 怎么给炉子生火]
    answer: Open the vent, lay kindling and light it from the top.
  shed_code:
    questions: [what is the shed code, what is the combination for the shed, 工具棚密码是多少, 棚子的锁是什么密码]
    answer: It is 2648.
