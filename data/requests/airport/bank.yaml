# A passenger assistant robot in an airport terminal. Model-written and model-labelled.
lists:
  place:
    check_in: [check-in desks, 值机柜台]
    security: [security check, 安检口]
    baggage_claim: [baggage reclaim, 行李提取处]
    lounge: [贵宾室, 休息室]
    taxi_rank: [taxi stand, 出租车站]
    food_court: [美食广场]
    duty_free: [免税店]
  amenity:
    trolley: [luggage cart, 行李车, 手推车]
    wheelchair: [轮椅]
    blanket: [毛毯]
    pushchair: [stroller, 婴儿车]
    luggage_tag: [行李牌]
  language:
    english: [英语, 英文]
    mandarin: [chinese, 普通话, 中文]
    spanish: [西班牙语]
    japanese: [日语]
commands:
  stop:
    urgent: true
    examples: [stop, stand still, 停, 站住]
  guide_to:
    examples: ["take me to {place}", "show me the way to the {place}", "带我去{place}", "领我到{place}"]
  fetch_amenity:
    slots:
      count: {type: integer, min: 1, max: 6, default: 1}
    examples: ["bring me a {amenity}", "I need {count} {amenity}", "给我拿个{amenity}", "我要{count}个{amenity}"]
  carry_bags:
    slots:
      source: {list: place, optional: true}
      target: {list: place}
    examples: ["carry my bags from {source} to {target}", "take my luggage to the {target}", "把我的行李从{source}运到{target}", "行李送到{target}"]
  wake_me:
    slots:
      time: {type: time}
    examples: ["wake me at {time}", "set an alarm for {time}", "{time}叫醒我", "定一个{time}的闹钟"]
  set_volume:
    slots:
      level: {type: percent}
    examples: ["set your volume to {level}", "speak at {level} volume", "音量调到{level}", "把你的声音设为{level}"]
  report_lost:
    slots:
      thing: {type: text}
    examples: ["I lost my {thing}", "report my {thing} as missing", "我的{thing}丢了", "登记遗失{thing}"]
  announce:
    slots:
      message: {type: text}
      language: {optional: true}
    examples: ["announce that {message}", "make an announcement in {language} saying {message}", "广播一下{message}", "用{language}广播{message}"]
  open_compartment:
    examples: [open your luggage compartment, open the hatch, 打开你的行李舱, 开舱门]
  close_compartment:
    examples: [close your luggage compartment, shut the hatch, 关上你的行李舱, 关舱门]
  clean_spill:
    slots:
      place: {optional: true}
    examples: [clean up this spill, "mop the floor at {place}", 把地上的水擦了, "去{place}拖地"]
faq:
  liquids_rule:
    questions: [how much liquid can I take on board, what is the limit for liquids, 液体能带多少上飞机, 随身液体有什么限制]
    answer: Containers of up to 100 ml, in one clear bag.
  smoking_area:
    questions: [where can I smoke, is there a smoking area, 哪里可以抽烟, 吸烟室在哪]
    answer: On the terrace beside gate 12.
  storage_price:
    questions: [how much is left luggage, what does it cost to store a bag, 行李寄存多少钱, 存包怎么收费]
    answer: Eight dollars a bag for a day.
  last_train:
    questions: [when is the last train to the city, how late does the airport train run, 末班地铁几点, 机场快线开到几点]
    answer: The last train leaves at half past eleven.
