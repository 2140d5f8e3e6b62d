# A robot at the front desk of a clinic. Model-written and model-labelled.
lists:
  place:
    pharmacy: [药房]
    lab: [laboratory, 化验室]
    x_ray: [radiology, 放射科]
    waiting_room: [候诊室]
    toilet: [restroom, 洗手间, 厕所]
    treatment_room: [治疗室]
  staff:
    nurse: [护士]
    receptionist: [前台]
    porter: [护工]
    interpreter: [翻译]
  form:
    registration_form: [登记表]
    consent_form: [同意书]
    claim_form: [报销单]
    feedback_form: [意见表]
commands:
  stop:
    urgent: true
    examples: [stop, halt, stop moving, 停, 停下]
  guide:
    examples: ["take me to the {place}", "show me the way to the {place}", "带我去{place}", "领我到{place}"]
  call_staff:
    slots:
      place: {optional: true}
    examples: ["call a {staff}", "send a {staff} to the {place}", "叫{staff}来", "叫{staff}去{place}"]
  print_form:
    slots:
      copies: {type: integer, min: 1, max: 10, default: 1}
    examples: ["print a {form}", "print {copies} copies of the {form}", "打印{form}", "打印{copies}份{form}"]
faq:
  opening_hours:
    questions: [when does the clinic open, what are your opening hours, 诊所几点开门, 门诊时间是几点到几点]
    answer: We are open from eight to six.
  consultation_fee:
    questions: [how much is a consultation, what does it cost to see a doctor, 看诊多少钱, 挂号费是多少]
    answer: A consultation costs forty dollars.
  blood_results:
    questions: [when will my blood results be ready, how long do blood tests take to come back, 验血结果什么时候出, 血检报告要等多久]
    answer: Blood results take two working days.
  fasting:
    questions: [can I eat breakfast before a blood test, do I need to fast for a blood test, 抽血前能吃早饭吗, 验血要空腹吗]
    answer: Eat nothing for eight hours before a blood test.
  parking_ticket:
    questions: [where do I validate my parking ticket, where can I get my parking ticket stamped, 停车票在哪里盖章, 停车券去哪儿验证]
    answer: At the machine beside the entrance.
  sick_note:
    questions: [how do I get a sick note, can I get a sick note here, 病假条怎么开, 这里能开病假条吗]
    answer: Ask the doctor for one during your visit.
  repeat_prescription:
    questions: [how do I renew my prescription, how do I get a repeat prescription, 处方怎么续, 怎么续开药方]
    answer: Leave a request in the box at the pharmacy.
  cancel_appointment:
    questions: [how do I cancel my appointment, how can I cancel a booking, 怎么取消预约, 预约怎么退]
    answer: Use the link in your confirmation message.
  flu_jab:
    questions: [where do I get a flu jab, which room is the flu vaccine in, 流感疫苗在哪里打, 打流感针去哪个房间]
    answer: In the treatment room.
  wifi:
    questions: [what is the wifi password, how do I get on the wifi, 无线网密码是多少, 怎么连无线网]
    answer: Join ClinicGuest. It needs no password.
  card_payment:
    questions: [can I pay by card, do you take credit cards, 可以刷卡吗, 能用信用卡付款吗]
    answer: We take all debit and credit cards.
