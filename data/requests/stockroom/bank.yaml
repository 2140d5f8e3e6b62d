# A robot that fetches and carries in a shop's stockroom. Model-written and model-labelled.
lists:
  item:
    box: [carton, 纸箱, 箱子]
    tape: [胶带]
    label: [标签]
    hanger: [衣架]
    bag: [袋子]
    scanner: [扫码枪]
    pallet: [托盘]
  place:
    dock: [loading bay, 卸货区]
    till: [checkout, 收银台]
    office: [办公室]
    packing_bench: [打包台]
    shop_floor: [卖场]
    cage: [铁笼]
  person:
    maria: [玛丽亚]
    ben: [小本]
    priya: [普里娅]
    manager: [经理]
    driver: [司机]
    cashier: [收银员]
commands:
  stop:
    urgent: true
    examples: [stop, halt, stay there, 停, 站住]
  fetch:
    slots:
      count: {type: integer, min: 1, max: 50, default: 1}
    examples: ["bring me a {item}", "fetch {count} {item}", "I need {count} {item}", "给我拿个{item}", "拿{count}个{item}来"]
  carry:
    slots:
      source: {list: place, optional: true}
      target: {list: place}
    examples: ["take the {item} to the {target}", "carry the {item} from the {source} to the {target}", "把{item}送到{target}", "把{item}从{source}搬到{target}"]
  hand_to:
    examples: ["give this to {person}", "take this to the {person}", "把这个交给{person}", "这个送给{person}"]
  tell:
    slots:
      message: {type: text}
    examples: ["tell {person} that {message}", "let the {person} know {message}", "告诉{person}{message}", "跟{person}说{message}"]
  count_stock:
    slots:
      place: {optional: true}
    examples: ["count the {item}", "count the {item} in the {place}", "清点{item}", "数一下{place}的{item}"]
  find_product:
    slots:
      product: {type: text}
    examples: ["find the shelf for {product}", "look up {product}", "查找{product}的货架", "查一下{product}在哪"]
  set_lift:
    slots:
      height: {type: length, max: 2 m}
    examples: ["set the lift to {height}", "lift height {height}", "升降台调到{height}", "升降台高度{height}"]
  wait:
    slots:
      duration: {type: duration, max: 1 hour}
    examples: ["wait here for {duration}", "wait {duration}", "在这里等{duration}", "等{duration}"]
  open_shutter:
    examples: [open the shutter, shutter up, 打开卷帘门, 卷帘门升起来]
  close_shutter:
    examples: [close the shutter, shutter down, 关上卷帘门, 卷帘门降下来]
faq:
  delivery_time:
    questions: [when does the delivery arrive, what time is the lorry due, 货几点到, 送货车什么时候来]
    answer: Every morning at seven.
  max_load:
    questions: [how much weight can you carry, what is your load limit, 你能搬多重, 你的载重是多少]
    answer: Up to sixty kilograms.
  damaged_goods:
    questions: [where do damaged goods go, where do I put broken stock, 破损的货放哪里, 坏货放哪儿]
    answer: In the red bin by the cage.
  cage_key:
    questions: [who has the cage key, who keeps the key to the cage, 铁笼钥匙在谁那里, 谁管铁笼的钥匙]
    answer: The manager on duty has it.
