# The front desk of a clinic. Model-written.
lists:
  doctor:
    d101: {say: [Doctor Lee, Anna Lee, 李医生, 李娜], data: {ward: {en: cardiology, zh: 心内科}}}
    d102: {say: [Doctor Lee, Tom Lee, 李医生, 李强], data: {ward: {en: dermatology, zh: 皮肤科}}}
    d103: {say: [Doctor Zhang, 张伟], data: {ward: {en: surgery, zh: 外科}}}
    d104: {say: [Doctor Wei, 张伟], data: {ward: {en: paediatrics, zh: 儿科}}}
    d105: {say: [Doctor Patel, 王医生], data: {ward: {en: radiology, zh: 放射科}}}
    d106: {say: [Doctor Brown, 陈医生], data: {ward: {en: dentistry, zh: 口腔科}}}
  place:
    pharmacy: [药房]
    lab: [laboratory, 化验室]
    x_ray: [x-ray room, 拍片室]
    cashier: [收费处]
commands:
  stop:
    urgent: true
    examples: [stop, halt, 停, 停下]
  guide:
    examples: ["take me to the {place}", "show me the way to the {place}", "lead me to the {place}", "带我去{place}", "领我到{place}", "我要去{place}"]
    answer: {en: Follow me., zh: 请跟我来。}
  locate:
    examples: ["where is the {place}", "which floor is the {place} on", "how do I find the {place}", "{place}在哪里", "{place}在几楼", "{place}怎么走"]
    answer: {en: "The {place} is on the map.", zh: "{place}在地图上。"}
  page:
    slots: {doctor: {prompt: {en: "Which doctor?", zh: 找哪位医生？}}}
    examples: ["call {doctor}", "page {doctor}", "get {doctor} on the phone", call a doctor, "呼叫{doctor}", "给{doctor}打电话", "联系{doctor}", 帮我叫医生]
  on_duty:
    slots: {day: {type: date, default: today}}
    examples: ["is {doctor} in [{day}]", "does {doctor} work [on] {day}", "is {doctor} on duty [{day}]", "{doctor}[{day}]在吗", "{doctor}{day}上班吗", "{doctor}{day}出诊吗"]
  book:
    slots:
      day: {type: date, min: today, prompt: {en: "Which day?", zh: 哪一天？}}
      at: {type: time, min: "8:00", max: "18:00", prompt: {en: "At what time?", zh: 几点？}}
    examples: ["book [me] an appointment with {doctor} [on] {day} at {at}", "I want to see {doctor} {day} at {at}", "make an appointment with {doctor}",
      "预约{doctor}{day}{at}", "帮我约{day}{at}的{doctor}", "我要挂{doctor}的号"]
  check_in:
    slots:
      name: {type: text, prompt: {en: "What is your name?", zh: 请问您叫什么名字？}}
      doctor: {optional: true}
    examples: ["check me in [for {doctor}]", "I am here to check in", "check in {name}", "sign me in", 我要签到, "我来找{doctor}签到", "给{name}签到"]
  leave_message:
    slots:
      doctor: {prompt: {en: "Who is it for?", zh: 留给哪位医生？}}
      message: {type: text, prompt: {en: "What is the message?", zh: 留言内容是什么？}}
    examples: ["leave a message [for {doctor}]", "tell {doctor} [that] {message}", "take a message for {doctor}", "给{doctor}留言", "告诉{doctor}{message}", 我想留个言]
  come_back:
    examples: [come back, come back here, return to the desk, 回来, 回到前台]
faq:
  name:
    questions: [what is your name, who are you, what are you called, 你叫什么名字, 你是谁]
    answer: {en: I am Pepper., zh: 我叫小椒。}
  parking:
    questions: [where can I park, is there parking, how much is parking, 哪里可以停车, 停车收费吗]
    answer: {en: Behind the building., zh: 在楼后面。}
