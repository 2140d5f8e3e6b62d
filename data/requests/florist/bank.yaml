# An assistant robot in a flower shop. Model-written and model-labelled.
lists:
  flower:
    rose: [玫瑰]
    tulip: [郁金香]
    lily: [百合]
    sunflower: [向日葵]
    carnation: [康乃馨]
    orchid: [兰花]
  spot:
    window: [shop window, 橱窗]
    cooler: [cold room, 冷柜, 保鲜柜]
    workbench: [bench, 操作台]
    doorway: [entrance, 门口]
    back_room: [后屋, 里屋]
  wrap:
    kraft_paper: [brown paper, 牛皮纸]
    cellophane: [玻璃纸]
    tissue: [tissue paper, 雪梨纸]
    burlap: [hessian, 麻布]
commands:
  stop:
    urgent: true
    examples: [stop, hold it, 停, 住手]
  fetch_flowers:
    slots:
      count: {type: integer, min: 1, max: 99, default: 1}
    examples: ["bring me a {flower}", "get me {count} {flower}", "给我拿一枝{flower}", "拿{count}枝{flower}"]
  wrap_bouquet:
    slots:
      wrap: {optional: true}
    examples: [wrap this bouquet, "wrap it in {wrap}", 把这束花包起来, "用{wrap}包"]
  move_flowers:
    slots:
      source: {list: spot, optional: true}
      target: {list: spot}
    examples: ["move the {flower} from the {source} to the {target}", "put the {flower} in the {target}", "把{flower}从{source}搬到{target}", "把{flower}放到{target}"]
  cut_stems:
    slots:
      length: {type: length, min: 5 cm, max: 1 m}
    examples: ["cut the stems to {length}", "trim the stems to {length} long", "把花茎剪到{length}", "花杆留{length}"]
  set_cooler:
    slots:
      temperature: {type: temperature, min: 1, max: 15}
    examples: ["set the cooler to {temperature}", "make the cold room {temperature}", "冷柜调到{temperature}", "保鲜柜温度设为{temperature}"]
  find_order:
    slots:
      name: {type: text}
    examples: ["look up the order for {name}", "find the order called {name}", "查一下{name}的订单", "找{name}的订单"]
  write_card:
    slots:
      message: {type: text}
    examples: ["write {message} on the card", "the card should say {message}", "卡片上写{message}", "贺卡写{message}"]
  mister_on:
    examples: [turn on the mister, start misting, 打开喷雾, 开始喷雾]
  mister_off:
    examples: [turn off the mister, switch the mist off, 关掉喷雾, 把喷雾器关了]
  water:
    examples: ["water the {flower}", "give the {flower} some water", "给{flower}浇水", "浇一下{flower}"]
faq:
  delivery_fee:
    questions: [how much is delivery, do you charge for delivery, 配送费多少, 送花要运费吗]
    answer: Delivery costs six dollars.
  vase_life:
    questions: [how long do cut flowers last, how many days will a bouquet keep, 鲜花能放几天, 花束能开多久]
    answer: About a week in fresh water.
  cat_safety:
    questions: [which flowers are poisonous to cats, are lilies safe for cats, 哪些花对猫有毒, 养猫能放百合吗]
    answer: Lilies, tulips and carnations harm cats. Roses, sunflowers and orchids are safe.
  origin:
    questions: [where do your flowers come from, are your flowers locally grown, 你们的花是哪里产的, 花是本地种的吗]
    answer: They come from farms in Yunnan.
