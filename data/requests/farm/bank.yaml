# A yard and field robot on a mixed farm. Model-written and model-labelled.
lists:
  field:
    top_field: [upper field, 上坡地]
    river_meadow: [meadow, 河滩地]
    orchard: [果园]
    paddock: [围场]
    yard: [farmyard, 场院, 院子]
  animal:
    sheep: [ewes, 羊, 羊群]
    cows: [cattle, 牛, 奶牛]
    goats: [山羊]
    pigs: [猪]
    geese: [鹅]
  feed:
    hay: [干草]
    straw: [秸秆, 麦秸]
    silage: [青贮]
    alfalfa: [lucerne, 苜蓿]
commands:
  stop:
    urgent: true
    examples: [stop, whoa, 停, 快停下]
  open_gate:
    slots:
      field: {optional: true}
    examples: [open the gate, "open the {field} gate", 打开栅栏门, "把{field}的门打开"]
  close_gate:
    slots:
      field: {optional: true}
    examples: [close the gate, "shut the {field} gate", 关上栅栏门, "把{field}的门关上"]
  fetch_bales:
    slots:
      count: {type: integer, min: 1, max: 30, default: 1}
    examples: ["fetch a bale of {feed}", "bring {count} bales of {feed}", "拿一捆{feed}来", "运{count}捆{feed}过来"]
  irrigate:
    slots:
      duration: {type: duration, max: 8 hours}
    examples: ["water the {field} for {duration}", "run the sprinklers in the {field} for {duration}", "给{field}浇水{duration}", "{field}喷灌{duration}"]
  set_speed:
    slots:
      speed: {type: speed, max: 25 km/h}
    examples: ["drive at {speed}", "set your speed to {speed}", "速度调到{speed}", "按{speed}开"]
  herd:
    slots:
      source: {list: field, optional: true}
      target: {list: field}
    examples: ["move the {animal} from the {source} to the {target}", "herd the {animal} into the {target}", "把{animal}从{source}赶到{target}", "把{animal}赶进{target}"]
  order_supply:
    slots:
      product: {type: text}
    examples: ["order {product}", "buy some {product} from the merchant", "订购{product}", "从农资店买{product}"]
  log_note:
    slots:
      note: {type: text}
    examples: ["write in the farm diary {note}", "log that {note}", "在农场日志里记下{note}", "记一笔{note}"]
  collect_eggs:
    examples: [collect the eggs, get the eggs from the henhouse, 收鸡蛋, 去鸡舍捡蛋]
  muck_out:
    examples: [muck out the cowshed, clean the cowshed, 清理牛棚, 给牛棚清粪]
faq:
  milking_time:
    questions: [when is milking, what time are the cows milked, 几点挤奶, 什么时候挤牛奶]
    answer: At five in the morning and four in the afternoon.
  vet_number:
    questions: [what is the vet's number, how do I reach the vet, 兽医电话是多少, 怎么联系兽医]
    answer: The vet is on 555 0177.
  diesel_tank:
    questions: [where is the diesel tank, where do I fill up the tractor, 柴油罐在哪, 拖拉机去哪加油]
    answer: Behind the machine shed.
  honey_price:
    questions: [how much is the honey, what does a jar of honey cost, 蜂蜜多少钱, 一罐蜂蜜怎么卖]
    answer: Six dollars a jar.
