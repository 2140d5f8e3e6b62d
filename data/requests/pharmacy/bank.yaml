# A stock and counter robot in a pharmacy. Model-written and model-labelled.
lists:
  medicine:
    paracetamol: [acetaminophen, 对乙酰氨基酚, 扑热息痛]
    ibuprofen: [布洛芬]
    amoxicillin: [阿莫西林]
    cough_syrup: [cough mixture, 止咳糖浆]
    insulin: [胰岛素]
    eye_drops: [眼药水, 滴眼液]
  station:
    front_counter: [counter, till, 前台, 柜台]
    dispensary: [配药室, 调剂室]
    stockroom: [store room, 库房, 仓库]
    consulting_room: [consultation room, 咨询室]
    pickup_window: [collection window, 取药窗口]
  staff:
    pharmacist: [chemist, 药师, 药剂师]
    technician: [tech, 配药员]
    cashier: [收银员]
    manager: [店长]
commands:
  stop:
    urgent: true
    examples: [stop, hold it, 停, 停下]
  fetch_medicine:
    slots:
      count: {type: integer, min: 1, max: 30, default: 1}
    examples: ["bring me the {medicine}", "get {count} boxes of {medicine}", "给我拿{medicine}", "取{count}盒{medicine}"]
  move_tote:
    slots:
      source: {list: station}
      target: {list: station}
    examples: ["take the tote from the {source} to the {target}", "move the {source} tote to the {target}", "把药筐从{source}送到{target}", "把{source}的药筐搬到{target}"]
  page_staff:
    slots:
      staff: {optional: true}
    examples: ["page the {staff}", "call the {staff}", call a member of staff, "叫{staff}过来", 叫个店员]
  set_fridge:
    slots:
      temperature: {type: temperature, min: 2, max: 8}
    examples: ["set the fridge to {temperature}", "keep the fridge at {temperature}", "冰箱调到{temperature}", "冷藏柜温度设为{temperature}"]
  run_mixer:
    slots:
      duration: {type: duration, min: 5 s, max: 30 minutes}
    examples: ["run the mixer for {duration}", "mix it for {duration}", "搅拌{duration}", "搅拌机开{duration}"]
  check_stock:
    slots:
      product: {type: text}
    examples: ["do we have {product} in stock", "check the stock of {product}", "查一下{product}的库存", "{product}还有货吗"]
  handover_note:
    slots:
      note: {type: text}
    examples: ["tell the next shift {note}", "add a handover note {note}", "告诉下一班{note}", "交班记录写上{note}"]
  raise_shutter:
    examples: [raise the shutter, open the shutter, 升起卷帘门, 打开卷帘门]
  lower_shutter:
    examples: [lower the shutter, close the shutter, 放下卷帘门, 关上卷帘门]
  next_number:
    examples: [call the next number, next customer, 叫下一个号, 下一位顾客]
faq:
  opening_hours:
    questions: [when does the pharmacy close, what are your opening hours, 药店几点关门, 营业时间是什么]
    answer: {en: We are open from 8 am to 10 pm every day., zh: 每天早八点到晚十点营业。}
  flu_jab_price:
    questions: [how much is a flu jab, what does the flu vaccine cost, 流感疫苗多少钱, 打流感针怎么收费]
    answer: {en: A flu jab costs 18 pounds., zh: 流感疫苗每针十八英镑。}
  old_medicine:
    questions: [where do I take expired medicine, can I hand in old pills here, 过期药往哪儿交, 你们回收过期药吗]
    answer: {en: Put it in the yellow bin by the door., zh: 请投入门口的黄色回收箱。}
  home_delivery:
    questions: [do you deliver prescriptions, can my medicine be sent to my home, 能送药上门吗, 处方药可以配送吗]
    answer: {en: "Yes, we deliver, prescriptions included. Sign up at the counter.", zh: 可以，处方药也能送，请到柜台登记。}
