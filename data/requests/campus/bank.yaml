# A delivery robot on a university campus. Model-written and model-labelled.
lists:
  place:
    library: [图书馆]
    canteen: [cafeteria, 食堂]
    mail_room: [post room, 快递站, 收发室]
    north_dorm: [north hall, 北区宿舍]
    science_building: [science block, 理科楼]
    main_gate: [front gate, 正门, 校门口]
    sports_hall: [gym, 体育馆]
  cargo:
    parcel: [package, 包裹, 快递]
    book: [书]
    document: [paperwork, 文件]
    lunch_box: [盒饭, 便当]
    poster: [海报]
  drink:
    coffee: [咖啡]
    milk_tea: [bubble tea, 奶茶]
    cola: [coke, 可乐]
    orange_juice: [橙汁]
commands:
  stop:
    urgent: true
    examples: [stop, halt, 停下, 别走]
  deliver:
    slots:
      source: {list: place}
      target: {list: place}
    examples: ["deliver the {cargo} from the {source} to the {target}", "take the {cargo} at the {source} to the {target}", "把{cargo}从{source}送到{target}", "去{source}取{cargo}送到{target}"]
  order_drink:
    slots:
      count: {type: integer, min: 1, max: 12, default: 1}
    examples: ["I want a {drink}", "order {count} {drink}", "我要一杯{drink}", "点{count}杯{drink}"]
  guide_to:
    examples: ["take me to the {place}", "show me the way to the {place}", "带我去{place}", "领我到{place}"]
  wait:
    slots:
      duration: {type: duration, max: 30 minutes}
      place: {optional: true}
    examples: ["wait for {duration}", "wait at the {place} for {duration}", "等我{duration}", "在{place}等{duration}"]
  back_up:
    slots:
      distance: {type: length, max: 10 m, default: 1 m}
    examples: [back up, "reverse {distance}", 往后退, "后退{distance}"]
  open_lid:
    examples: [open the lid, open the compartment, 打开盖子, 开箱]
  close_lid:
    examples: [close the lid, shut the compartment, 关上盖子, 关箱]
  message_recipient:
    slots:
      message: {type: text}
    examples: ["tell the recipient {message}", "message the recipient that {message}", "告诉收件人{message}", "给收件人留言{message}"]
  request_book:
    slots:
      title: {type: text}
    examples: ["borrow {title} for me", "get me the book {title}", "帮我借{title}", "我要借一本{title}"]
  call_support:
    examples: [call support, I want to talk to a human, 呼叫客服, 转人工]
faq:
  delivery_fee:
    questions: [how much is delivery, is there a delivery fee, 配送费多少, 送一次多少钱]
    answer: One dollar a trip.
  service_hours:
    questions: [what hours do you deliver, when is the last delivery, 配送时间是几点到几点, 最晚几点送]
    answer: From 8 am to 10 pm.
  pickup_code:
    questions: [where do I find my pickup code, I did not get a pickup code, 取件码在哪里看, 我没收到取件码]
    answer: It is in the campus app, under Orders.
  rain:
    questions: [do you deliver in the rain, are you waterproof, 下雨天送吗, 你防水吗]
    answer: Yes, rain does not stop me.
