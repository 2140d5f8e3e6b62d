# A guide and porter robot in a railway station. Model-written and model-labelled.
lists:
  place:
    ticket_office: [ticket hall, 售票处]
    waiting_room: [候车室]
    toilets: [restroom, 洗手间, 厕所]
    taxi_rank: [taxi stand, 出租车站]
    left_luggage: [luggage office, 寄存处]
    main_entrance: [进站口]
  city:
    beijing: [北京]
    shanghai: [上海]
    nanjing: [南京]
    hangzhou: [杭州]
    wuhan: [武汉]
    chengdu: [成都]
  helper:
    porter: [搬运工, 小红帽]
    police_officer: [police, 警察, 民警]
    first_aider: [medic, 急救员]
    cleaner: [保洁, 保洁员]
commands:
  stop:
    urgent: true
    examples: [stop, stop here, 停, 站住]
  guide_to:
    examples: ["take me to the {place}", "show me the way to the {place}", "带我去{place}", "{place}怎么走"]
  buy_ticket:
    slots:
      source: {list: city, optional: true}
      target: {list: city}
      count: {type: integer, min: 1, max: 9, default: 1}
    examples: ["a ticket to {target}", "buy {count} tickets from {source} to {target}", "买一张去{target}的票", "买{count}张从{source}到{target}的票"]
  call_staff:
    slots:
      place: {optional: true}
    examples: ["call a {helper}", "send a {helper} to the {place}", "叫{helper}来", "让{helper}去{place}"]
  book_wheelchair:
    slots:
      time: {type: time}
    examples: ["book a wheelchair for {time}", "I need a wheelchair at {time}", "预约{time}的轮椅", "{time}我需要轮椅"]
  wait_here:
    slots:
      duration: {type: duration, max: 30 minutes}
    examples: ["wait here for {duration}", "give me {duration}", "在这等{duration}", "等我{duration}"]
  report_lost:
    slots:
      thing: {type: text}
    examples: ["I have lost my {thing}", "report my {thing} missing", "我的{thing}丢了", "登记遗失{thing}"]
  page:
    slots:
      message: {type: text}
    examples: ["announce {message}", "put out a call saying {message}", "广播一下{message}", "帮我广播{message}"]
  open_hold:
    examples: [open your luggage hold, open the hatch, 打开行李舱, 开舱门]
  close_hold:
    examples: [close your luggage hold, shut the hatch, 关上行李舱, 关舱门]
  print_map:
    examples: [print a station map, give me a map of the station, 打印车站地图, 给我一张车站地图]
faq:
  refunds:
    questions: [how do I get a refund on my ticket, can I return my ticket, 怎么退票, 车票可以退吗]
    answer: Return it at window one before the train leaves.
  gate_closing:
    questions: [when do the gates close, how early does boarding end, 提前几分钟停止检票, 检票什么时候截止]
    answer: Five minutes before departure.
  pets:
    questions: [can I take my dog on the train, are pets allowed, 能带狗上火车吗, 可以带宠物吗]
    answer: Pets travel only as checked freight.
  baggage_limit:
    questions: [how much luggage can I take, what is the baggage weight limit, 行李能带多重, 行李限重多少]
    answer: Twenty kilograms for each passenger.
