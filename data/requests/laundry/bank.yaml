# An attendant robot in a laundry. Model-written and model-labelled.
lists:
  load:
    towels: [毛巾]
    sheets: [bed linen, 床单]
    shirts: [衬衫, 衬衣]
    uniforms: [工作服, 制服]
    tablecloths: [桌布, 台布]
  station:
    washer: [washing machine, 洗衣机]
    dryer: [tumble dryer, 烘干机]
    folding_table: [折叠台, 叠衣台]
    sorting_bin: [分拣筐]
    pickup_shelf: [collection shelf, 取衣架]
  programme:
    quick: [express, 快洗]
    delicate: [gentle, 轻柔]
    cotton: [棉麻]
    wool: [woollens, 羊毛]
    heavy_duty: [强力]
commands:
  stop:
    urgent: true
    examples: [stop, stop everything, 停, 快停下]
  start_wash:
    slots:
      programme: {optional: true}
    examples: [start the wash, "run a {programme} wash", 开始洗衣, "用{programme}模式洗"]
  move_load:
    slots:
      source: {list: station, optional: true}
      target: {list: station}
    examples: ["move the {load} from the {source} to the {target}", "take the {load} to the {target}", "把{load}从{source}搬到{target}", "把{load}送到{target}"]
  add_pods:
    slots:
      count: {type: integer, min: 1, max: 6, default: 1}
    examples: [add a detergent pod, "put in {count} pods", 加颗洗衣凝珠, "放{count}颗凝珠"]
  set_water_temperature:
    slots:
      temperature: {type: temperature, min: 15, max: 95}
    examples: ["set the water to {temperature}", "set the wash temperature to {temperature}", "水温调到{temperature}", "洗涤温度设为{temperature}"]
  dry:
    slots:
      duration: {type: duration, min: 1 minute, max: 3 hours}
    examples: ["tumble dry for {duration}", "run the dryer for {duration}", "烘干{duration}", "烘干机开{duration}"]
  fold:
    examples: ["fold the {load}", "get the {load} folded", "把{load}叠好", "叠一下{load}"]
  report_found:
    slots:
      thing: {type: text}
    examples: ["I found {thing}", "log {thing} as lost property", "我捡到{thing}", "失物登记{thing}"]
  ticket_note:
    slots:
      note: {type: text}
    examples: ["write on the ticket {note}", "add a note to the order {note}", "在洗衣单上写{note}", "订单备注{note}"]
  lock_door:
    examples: [lock the washer door, lock the drum, 锁上洗衣机门, 锁住滚筒门]
  unlock_door:
    examples: [unlock the washer door, unlock the drum, 解锁洗衣机门, 打开滚筒门锁]
faq:
  wash_price:
    questions: [how much is a wash, what does one load cost, 洗一次多少钱, 一桶衣服怎么收费]
    answer: {en: A wash costs five pounds a load., zh: 每桶五英镑。}
  payment:
    questions: [how can I pay, do the machines take cards, 怎么付款, 机器能刷卡吗]
    answer: {en: "The machines take coins, cards and phone payments.", zh: 可以投币、刷卡或手机支付。}
  capacity:
    questions: [how much fits in a washer, how many kilos does the drum take, 洗衣机能装多少, 一桶最多洗几公斤]
    answer: {en: Each washer takes 12 kilograms., zh: 每台最多十二公斤。}
  wine_stain:
    questions: [how do I get red wine out, what removes a wine stain, 红酒渍怎么去, 衣服沾了红酒怎么洗]
    answer: {en: "Blot it, rinse it in cold water and soak it in oxygen bleach.", zh: 先吸干，用冷水冲，再用彩漂浸泡。}
