# A reception robot in a town hall. Model-written and model-labelled.
lists:
  office:
    registry: [register office, 登记处]
    tax_office: [tax desk, 税务窗口]
    planning_office: [planning, 规划科]
    housing_office: [housing, 住房科]
    social_services: [welfare office, 民政科]
    cashier: [payments desk, 收费处]
  form:
    change_of_address: [address form, 地址变更表]
    housing_application: [住房申请表]
    tax_return: [纳税申报表]
    complaint_form: [投诉表]
    voter_registration: [选民登记表]
  language:
    english: [英语, 英文]
    chinese: [mandarin, 中文]
    polish: [波兰语]
    arabic: [阿拉伯语]
commands:
  stop:
    urgent: true
    examples: [stop, wait stop, 停, 停一下]
  take_ticket:
    slots:
      office: {optional: true}
    examples: [give me a queue ticket, "take a number for the {office}", 取个号, "帮我取{office}的号"]
  print_form:
    slots:
      count: {type: integer, min: 1, max: 10, default: 1}
      language: {optional: true}
    examples: ["print a {form}", "print {count} copies of the {form}", "I need the {form} in {language}", "打印{form}", "打{count}份{form}", "我要{language}的{form}"]
  book_appointment:
    slots:
      time: {type: time, min: "08:00", max: "17:00"}
    examples: ["book the {office} for {time}", "I want an appointment with the {office} at {time}", "预约{time}的{office}", "帮我约{office}{time}"]
  transfer_file:
    slots:
      source: {list: office}
      target: {list: office}
    examples: ["take this file from the {source} to the {target}", "send my papers from the {source} to the {target}", "把材料从{source}送到{target}", "把{source}的档案转到{target}"]
  message_mayor:
    slots:
      message: {type: text}
    examples: ["tell the mayor {message}", "leave a message for the mayor that {message}", "告诉市长{message}", "给市长留言{message}"]
faq:
  opening_hours:
    questions: [when are you open, what time does the town hall close, are you open on saturdays, what are the office hours, 几点上班, 大厅几点关门, 周六办公吗, 办公时间是什么时候]
    answer: Monday to Friday, from eight to five.
  birth_certificate:
    questions: [how do I get a birth certificate, I need a copy of my birth certificate, where do I apply for a birth certificate, 出生证明怎么办, 怎么补办出生证明, 出生证明在哪里申请]
    answer: Apply at the registry with photo ID.
  marriage_documents:
    questions: [what documents do we need to get married, what do we bring to register a marriage, which papers are needed for a marriage licence, 结婚登记要什么材料, 领结婚证带什么]
    answer: Both of you need ID and proof of address.
  parking_permit_price:
    questions: [how much is a parking permit, what does a resident permit cost, 停车证多少钱, 居民停车证怎么收费]
    answer: Ninety dollars a year.
  bulky_waste:
    questions: [how do I get rid of old furniture, do you collect bulky waste, can the council take my sofa, who picks up large items, 旧家具怎么处理, 大件垃圾怎么扔, 旧沙发有人收吗]
    answer: Book a free collection on the council website.
  property_tax_due:
    questions: [when is property tax due, what is the deadline for property tax, 房产税什么时候交]
    answer: By the thirty-first of March.
  council_meeting:
    questions: [when is the next council meeting, 下次议会会议是什么时候]
    answer: On the first Monday of the month, at 7 pm.
  dog_licence:
    questions: [do I need a dog licence]
    answer: Yes, for every dog over three months old.
  toilets:
    questions: [洗手间在哪里]
    answer: Behind the main staircase.
