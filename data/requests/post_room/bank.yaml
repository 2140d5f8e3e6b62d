# A robot in the post room of an office building. Model-written and model-labelled.
lists:
  department:
    accounts: [finance, 财务部]
    legal: [法务部]
    human_resources: [hr, 人事部]
    sales: [销售部]
    reception: [front desk, 前台]
    marketing: [市场部]
  stationery:
    envelope: [信封]
    padded_bag: [jiffy bag, 气泡袋]
    box: [carton, 纸箱]
    mailing_tube: [poster tube, 纸筒, 画筒]
    stamp: [邮票]
  courier:
    dhl: [敦豪]
    fedex: [联邦快递]
    ups: [联合包裹]
    sf_express: [顺丰]
    ems: [邮政]
commands:
  stop:
    urgent: true
    examples: [stop, halt, 停, 别走了]
  deliver_post:
    slots:
      department: {optional: true}
    examples: [deliver the post, "do the mail round for {department}", 去送信, "给{department}派送信件"]
  fetch_stationery:
    slots:
      count: {type: integer, min: 1, max: 100, default: 1}
    examples: ["get me an {stationery}", "bring {count} {stationery}", "给我拿个{stationery}", "拿{count}个{stationery}来"]
  book_pickup:
    slots:
      time: {type: time}
    examples: ["book a {courier} pickup for {time}", "have {courier} collect at {time}", "约{courier}{time}取件", "叫{courier}{time}来收件"]
  cut_wrap:
    slots:
      length: {type: length, max: 10 m}
    examples: ["cut {length} of bubble wrap", "give me {length} of bubble wrap", "剪{length}气泡膜", "给我裁{length}气泡膜"]
  carry_parcel:
    slots:
      source: {list: department, optional: true}
      target: {list: department}
    examples: ["take the parcel from {source} to {target}", "carry this parcel to {target}", "把包裹从{source}送到{target}", "这个包裹拿去{target}"]
  track_item:
    slots:
      item: {type: text}
    examples: ["track the shipment of {item}", "trace the package with {item}", "查一下{item}的物流", "追踪{item}的快递"]
  notify_department:
    slots:
      message: {type: text}
    examples: ["tell {department} {message}", "notify {department} that {message}", "通知{department}{message}", "告诉{department}{message}"]
  belt_on:
    examples: [start the sorting belt, turn on the conveyor, 启动分拣带, 打开传送带]
  belt_off:
    examples: [turn off the sorting belt, switch the conveyor off, 关闭分拣带, 把传送带关了]
  weigh_parcel:
    examples: [weigh this parcel, put this on the scales, 称一下这个包裹, 给包裹称重]
faq:
  last_collection:
    questions: [when is the last collection, what is the cutoff for today's post, 每天最晚几点截单, 最后一趟收信是几点]
    answer: The last collection is at half past four.
  letter_postage:
    questions: [how much is it to send a letter, what is the postage on a letter, 寄一封信多少钱, 平信邮费是多少]
    answer: A standard inland letter costs one dollar.
  personal_parcels:
    questions: [can I have personal parcels sent here, do you accept private deliveries, 私人快递能寄到公司吗, 你们代收个人包裹吗]
    answer: Yes, if they are small. Collect them yourself.
  postcode:
    questions: [what is our postcode, what is the zip code of this building, 公司邮编是多少, 这栋楼的邮政编码]
    answer: It is 40217.
