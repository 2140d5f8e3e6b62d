# A smart-home speaker in a flat. Model-written and model-labelled.
lists:
  room:
    living_room: [lounge, 客厅]
    bedroom: [卧室, 主卧]
    kitchen: [厨房]
    bathroom: [卫生间, 浴室]
    study: [office, 书房]
    hallway: [hall, 走廊, 玄关]
  person:
    mum: [mom, 妈妈, 老妈]
    dad: [爸爸, 老爸]
    grandma: [granny, 奶奶]
    lily: [莉莉]
    ben: [小本]
  service:
    spotify: [声田]
    youtube: [油管]
    netease: [网易云]
    apple_music: [苹果音乐]
commands:
  stop:
    urgent: true
    examples: [stop, be quiet, 停, 停下]
  lights_on:
    slots:
      room: {optional: true}
    examples: [turn on the lights, "switch on the {room} light", "lights on in the {room}", 开灯, "打开{room}的灯"]
  lights_off:
    slots:
      room: {optional: true}
    examples: [turn off the lights, "switch off the {room} light", "lights off in the {room}", 关灯, "把{room}的灯关了"]
  set_heating:
    slots:
      temperature: {type: temperature, min: 10, max: 30}
      room: {optional: true}
    examples: ["set the heating to {temperature}", "make the {room} {temperature}", "暖气调到{temperature}", "把{room}温度设为{temperature}"]
  start_timer:
    slots:
      duration: {type: duration, max: 6 hours}
    examples: ["set a timer for {duration}", "start a {duration} countdown", "计时{duration}", "设一个{duration}的倒计时"]
  skip_songs:
    slots:
      count: {type: integer, min: 1, max: 20, default: 1}
    examples: [skip this song, next track, "skip {count} songs", 下一首, "跳过{count}首歌"]
  move_music:
    slots:
      source: {list: room, optional: true}
      target: {list: room}
    examples: ["move the music from the {source} to the {target}", "switch the music to the {target}", "把音乐从{source}转到{target}", "音乐切到{target}"]
  play_title:
    slots:
      title: {type: text}
      service: {optional: true}
    examples: ["play {title}", "put on {title} on {service}", "播放{title}", "用{service}放{title}"]
  send_message:
    slots:
      message: {type: text}
    examples: ["tell {person} {message}", "send {person} a message saying {message}", "告诉{person}{message}", "给{person}发消息说{message}"]
  open_blinds:
    examples: [open the blinds, raise the blinds, 打开百叶窗, 把百叶窗拉起来]
  ring_phone:
    examples: [find my phone, ring my phone, 找一下我的手机, 让我的手机响]
faq:
  wifi_password:
    questions: [what is the wifi password, how do I get on the wifi, WiFi密码是多少, 怎么连无线网]
    answer: Join Flat12. The password is on the fridge.
  bin_day:
    questions: [when are the bins collected, which day is bin day, 垃圾哪天收, 什么时候收垃圾]
    answer: The bins go on Tuesday at seven in the morning.
  fuse_box:
    questions: [where is the fuse box, where are the circuit breakers, 电闸在哪里, 配电箱在哪]
    answer: In the cupboard by the front door.
  landlord_number:
    questions: [what is the landlord's number, how do I contact the landlord, 房东电话是多少, 怎么联系房东]
    answer: The landlord is on 555 0142.
