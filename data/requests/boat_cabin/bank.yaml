# Voice control at a boat's helm. Model-written and model-labelled.
lists:
  device:
    lights: [light, 灯]
    fan: [风扇]
    heater: [暖风机, 暖风]
    pump: [水泵]
    wipers: [雨刷, 雨刮]
    radar: [雷达]
    fridge: [冰箱]
  zone:
    galley: [厨房]
    saloon: [客舱]
    cockpit: [驾驶舱]
    bow: [foredeck, 船头]
    stern: [船尾]
    bilge: [舱底]
  crew:
    skipper: [captain, 船长]
    mate: [大副]
    engineer: [轮机员]
    deckhand: [水手]
commands:
  stop:
    urgent: true
    examples: [stop, belay that, 停, 停下]
  switch_on:
    slots:
      zone: {optional: true}
    examples: ["turn on the {device}", "switch on the {zone} {device}", "{device} on", "打开{device}", "把{zone}的{device}打开"]
  switch_off:
    slots:
      zone: {optional: true}
    examples: ["turn off the {device}", "switch off the {zone} {device}", "{device} off", "关掉{device}", "把{zone}的{device}关了"]
  set_brightness:
    slots:
      level: {type: percent}
      zone: {optional: true}
    examples: ["set the brightness to {level}", "dim the {zone} lights to {level}", "亮度调到{level}", "{zone}灯光调到{level}"]
  set_temperature:
    slots:
      temperature: {type: temperature, min: 10, max: 30}
      zone: {optional: true}
    examples: ["set the temperature to {temperature}", "make the {zone} {temperature}", "温度调到{temperature}", "把{zone}设为{temperature}"]
  play_music:
    slots:
      title: {type: text}
    examples: ["play {title}", "put on the song {title}", "播放{title}", "放一首{title}"]
  pause_music:
    examples: [pause the music, pause the song, 暂停音乐, 把歌暂停]
  skip_tracks:
    slots:
      count: {type: integer, min: 1, max: 20, default: 1}
    examples: [next track, skip this song, "skip {count} tracks", 下一首, "跳过{count}首歌"]
  move_music:
    slots:
      source: {list: zone, optional: true}
      target: {list: zone}
    examples: ["move the music to the {target}", "send the music from the {source} to the {target}", "把音乐切到{target}", "音乐从{source}转到{target}"]
  drop_anchor:
    examples: [drop the anchor, lower the anchor, 抛锚, 把锚放下去]
  tell_crew:
    slots:
      message: {type: text}
    examples: ["tell the {crew} {message}", "send the {crew} a message saying {message}", "告诉{crew}{message}", "给{crew}发消息说{message}"]
faq:
  life_jackets:
    questions: [where are the life jackets, where do I find a life jacket, 救生衣在哪, 哪里有救生衣]
    answer: Under the saloon seats.
  fuel_capacity:
    questions: [how big is the fuel tank, how much fuel does the tank hold, 油箱有多大, 油箱能装多少油]
    answer: It holds 400 litres.
  draught:
    questions: [what is our draught, how much water does the boat draw, 船吃水多深, 我们的吃水是多少]
    answer: We draw 1.4 metres.
  marina_channel:
    questions: [what channel is the marina on, which radio channel for the marina, 码头用哪个频道, 呼叫码头用几频道]
    answer: Channel 80.
