# An assistant robot in a dental practice. Model-written and model-labelled.
lists:
  room:
    waiting_room: [候诊室, 候诊区]
    surgery: [treatment room, 诊室]
    xray_room: [x ray room, 拍片室]
    sterilisation_room: [decon room, 消毒室]
    lab: [技工室]
  supply:
    mask: [口罩]
    bib: [围兜]
    cotton_roll: [棉卷, 棉球]
    paper_cup: [cup, 纸杯]
    mouth_mirror: [mirror, 口镜]
    suction_tip: [吸唾管]
  treatment:
    checkup: [check up, exam, 检查]
    cleaning: [scale and polish, 洗牙]
    filling: [补牙]
    whitening: [美白]
    extraction: [拔牙]
commands:
  stop:
    urgent: true
    examples: [stop, freeze, 停, 快停下]
  fetch_supply:
    slots:
      count: {type: integer, min: 1, max: 20, default: 1}
    examples: ["pass me a {supply}", "bring {count} {supply}", "递给我{supply}", "拿{count}个{supply}"]
  move_tray:
    slots:
      source: {list: room}
      target: {list: room}
    examples: ["take the tray from the {source} to the {target}", "move the instruments in the {source} to the {target}", "把托盘从{source}送到{target}", "把{source}的器械拿到{target}"]
  disinfect:
    slots:
      room: {optional: true}
    examples: ["disinfect the {room}", start disinfecting, "给{room}消毒", 开始消毒]
  recline_chair:
    slots:
      angle: {type: angle, min: 0 degrees, max: 90 degrees, assume: degrees}
    examples: ["recline the chair to {angle}", "set the backrest to {angle}", "把牙椅调到{angle}", "椅背放到{angle}"]
  book:
    slots:
      time: {type: time}
    examples: ["book a {treatment} at {time}", "I want an appointment for a {treatment} at {time}", "预约{time}的{treatment}", "我想{time}来{treatment}"]
  lamp_on:
    examples: [turn on the lamp, operating light on, 打开口腔灯, 开灯]
  lamp_off:
    examples: [turn off the lamp, operating light off, 关掉口腔灯, 关灯]
  chart_note:
    slots:
      note: {type: text}
    examples: ["note in the chart that {note}", "add a note {note}", "病历里记一下{note}", "添加备注{note}"]
  play_cartoon:
    slots:
      title: {type: text}
    examples: ["play {title}", "put {title} on the ceiling screen", "播放{title}", "给孩子放{title}"]
  next_patient:
    examples: [call the next patient, next patient please, 叫下一位患者, 下一位]
faq:
  insurance:
    questions: [do you take insurance, is this covered by my insurance, 可以用医保吗, 保险能报销吗]
    answer: We accept most dental plans. Show your card at the desk.
  eat_after_filling:
    questions: [when can I eat after a filling, how long before I can eat, 补牙后多久能吃东西, 补完牙可以吃饭吗]
    answer: Wait two hours, or until the numbness has gone.
  cleaning_price:
    questions: [how much is a cleaning, what does a scale and polish cost, 洗牙多少钱, 洁牙怎么收费]
    answer: A cleaning costs 60 dollars.
  xray_safety:
    questions: [are dental x rays safe, how much radiation is in an x ray, 拍牙片安全吗, 牙片辐射大吗]
    answer: The dose is very small, about a day of natural background.
