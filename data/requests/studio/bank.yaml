# A voice assistant that runs the lights, fans, media and timers of a studio. Model-written and model-labelled.
lists:
  room:
    booth: [vocal booth, 录音间]
    lounge: [休息室]
    office: [办公室]
    kitchen: [厨房]
    hall: [hallway, 走廊]
    workshop: [工作间]
  colour:
    red: [红色]
    blue: [蓝色]
    green: [绿色]
    white: [白色]
    pink: [粉色]
  fan_speed:
    low: [低档]
    medium: [中档]
    high: [高档]
    turbo: [强力档]
commands:
  stop:
    urgent: true
    examples: [stop, stop that, 停, 停下]
  lights_on:
    slots:
      room: {optional: true}
    examples: ["[{room}] lights on", "turn on the [{room}] lights", 开灯, "打开{room}的灯"]
  lights_off:
    slots:
      room: {optional: true}
    examples: ["[{room}] lights off", "turn off the [{room}] lights", 关灯, "关掉{room}的灯"]
  set_lights:
    slots:
      room: {optional: true}
      level: {type: percent, optional: true}
      colour: {optional: true}
    examples: ["[{room}] brightness {level}", "set the [{room}] lights to {level}", "[{room}] lights {colour}", "[{room}]亮度调到{level}", "[{room}]灯调成{colour}"]
  set_fan:
    slots:
      room: {optional: true}
    examples: ["[{room}] fan {fan_speed}", "set the [{room}] fan to {fan_speed}", "[{room}]风扇{fan_speed}", "[{room}]风扇调到{fan_speed}"]
  set_volume:
    slots:
      room: {optional: true}
      level: {type: percent, assume: percent}
    examples: ["[{room}] volume {level}", "set the volume to {level} [in the {room}]", "[{room}]音量{level}", "[{room}]音量调到{level}"]
  play:
    slots:
      room: {optional: true}
      title: {type: text}
    examples: ["play {title}", "play {title} in the {room}", "播放{title}", "在{room}放{title}"]
  skip:
    slots:
      room: {optional: true}
      count: {type: integer, min: 1, max: 20, default: 1}
    examples: ["next track [in the {room}]", skip this song, "skip {count} tracks", "[{room}]下一首", "跳过{count}首歌"]
  move_music:
    slots:
      source: {list: room, optional: true}
      target: {list: room}
    examples: ["move the music to the {target}", "move the music from the {source} to the {target}", "把音乐转到{target}", "音乐从{source}转到{target}"]
  start_timer:
    slots:
      duration: {type: duration, max: 12 hours}
      label: {type: text, optional: true}
    examples: ["timer {duration}", "set a timer for {duration}", "{duration} timer called {label}", "set a {label} timer for {duration}", "计时{duration}", "设一个{duration}的{label}计时器"]
  cancel_timer:
    slots:
      label: {type: text, optional: true}
    examples: [cancel the timer, "cancel the {label} timer", 取消计时, "取消{label}计时器"]
faq:
  time_left:
    questions: [how long is left on the timer, timer status, 计时器还剩多久, 倒计时还有几分钟]
    answer: The time left is on the wall panel.
  now_playing:
    questions: [what song is this, what is playing, 这是什么歌, 现在放的是什么]
    answer: The title is on the wall panel.
  pairing:
    questions: [how do I pair my phone, how do I connect to the speakers, 手机怎么配对, 怎么连音箱]
    answer: Choose Studio in your phone's Bluetooth menu.
  spare_bulbs:
    questions: [where are the spare bulbs, where do we keep light bulbs, 备用灯泡在哪里, 灯泡放哪儿了]
    answer: In the top drawer of the workshop.
