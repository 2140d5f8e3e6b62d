# A self-driving powered wheelchair in a care home. Model-written and model-labelled.
lists:
  room:
    bedroom: [my room, 卧室, 房间]
    bathroom: [toilet, loo, 卫生间, 厕所]
    dining_room: [dining hall, 餐厅, 饭堂]
    garden: [花园, 院子]
    lounge: [day room, 活动室]
    therapy_room: [physio room, 康复室]
  helper:
    nurse: [护士]
    carer: [caregiver, 护工]
    daughter: [女儿, 闺女]
    son: [儿子]
  part:
    backrest: [back rest, 靠背]
    leg_rest: [footrest, 腿托, 脚踏板]
    headrest: [头枕]
    seat: [坐垫, 座面]
commands:
  stop:
    urgent: true
    examples: [stop, halt, 停, 别动]
  drive_to:
    slots:
      source: {list: room, optional: true}
      target: {list: room}
    examples: ["take me to the {target}", "drive from the {source} to the {target}", "带我去{target}", "从{source}开到{target}"]
  call_helper:
    slots:
      helper: {optional: true}
    examples: ["call the {helper}", "call my {helper}", call for help, "呼叫{helper}", 叫人来]
  sound_horn:
    slots:
      count: {type: integer, min: 1, max: 6, default: 1}
    examples: [sound the horn, "beep {count} times", 按喇叭, "喇叭响{count}声"]
  reverse:
    slots:
      distance: {type: length, min: 0, max: 5 m}
    examples: ["back up {distance}", "reverse {distance}", "后退{distance}", "往后倒{distance}"]
  set_speed:
    slots:
      speed: {type: speed, min: 1 km/h, max: 8 km/h}
    examples: ["set the speed to {speed}", "go at {speed}", "速度调到{speed}", "按{speed}走"]
  tilt_part:
    slots:
      angle: {type: angle, min: 0 degrees, max: 90 degrees, assume: degrees}
    examples: ["tilt the {part} to {angle}", "set the {part} at {angle}", "把{part}调到{angle}", "{part}角度设为{angle}"]
  read_book:
    slots:
      title: {type: text}
    examples: ["read me {title}", "play the audiobook {title}", "给我读{title}", "播放有声书{title}"]
  take_note:
    slots:
      note: {type: text}
    examples: ["make a note that {note}", "write down {note}", "记一下{note}", "备忘录写上{note}"]
  brakes_on:
    examples: [put the parking brake on, lock the wheels, 拉上手刹, 锁住轮子]
  brakes_off:
    examples: [release the parking brake, unlock the wheels, 松开手刹, 解锁轮子]
faq:
  range:
    questions: [how far can you go on a full charge, what is your range, 充满电能跑多远, 续航多少]
    answer: {en: About 20 kilometres on a full charge., zh: 充满电约二十公里。}
  weight_limit:
    questions: [how much weight can you carry, what is the weight limit, 最多能承重多少, 限重多少]
    answer: {en: Up to 135 kilograms., zh: 最多一百三十五公斤。}
  rain:
    questions: [can you go out in the rain, is the chair waterproof, 下雨能出门吗, 轮椅防水吗]
    answer: {en: Light rain is fine. Keep me out of downpours and deep puddles., zh: 小雨可以，请避开大雨和深水。}
  wash_cushion:
    questions: [how do I wash the cushion cover, can the cover go in the machine, 坐垫套怎么洗, 垫套能机洗吗]
    answer: {en: Unzip the cover and machine wash it at 40 degrees., zh: 拉开拉链取下，四十度机洗。}
