# A steward robot on a passenger and car ferry. Model-written and model-labelled.
lists:
  place:
    car_deck: [vehicle deck, 汽车甲板, 车辆舱]
    sun_deck: [top deck, 观景甲板, 顶层甲板]
    restaurant: [餐厅]
    lounge: [休息厅]
    duty_free: [shop, 免税店]
    information_desk: [purser's desk, 服务台]
    luggage_room: [行李房]
  item:
    sick_bag: [呕吐袋, 晕船袋]
    blanket: [毛毯, 毯子]
    pillow: [枕头]
    earplugs: [耳塞]
    deck_plan: [map, 导览图]
  crew:
    steward: [attendant, 乘务员]
    medic: [doctor, 船医]
    purser: [客运主任]
    cleaner: [保洁员, 保洁]
commands:
  stop:
    urgent: true
    examples: [stop, stand still, 停, 不要动]
  guide_to:
    examples: ["take me to the {place}", "lead the way to the {place}", "带我去{place}", "我要去{place}"]
  bring:
    slots:
      count: {type: integer, min: 1, max: 10, default: 1}
    examples: ["bring me a {item}", "I need {count} {item}", "给我拿{item}", "要{count}个{item}"]
  move_luggage:
    slots:
      source: {list: place}
      target: {list: place}
    examples: ["take my luggage from the {source} to the {target}", "carry the suitcase in the {source} to the {target}", "把行李从{source}搬到{target}", "把{source}的箱子送到{target}"]
  call_crew:
    slots:
      crew: {optional: true}
    examples: ["call the {crew}", get a crew member, "叫{crew}过来", 叫个船员]
  cabin_temperature:
    slots:
      temperature: {type: temperature, min: 16, max: 30}
    examples: ["set the cabin to {temperature}", "make my cabin {temperature}", "舱房温度调到{temperature}", "房间空调开{temperature}"]
  wake_up:
    slots:
      time: {type: time}
    examples: ["wake me at {time}", "set a wake up call for {time}", "{time}叫醒我", "设个{time}的叫早"]
  lock_cabin:
    examples: [lock my cabin, lock the door, 锁上舱门, 把门锁好]
  unlock_cabin:
    examples: [unlock my cabin, unlock the door, 打开舱门锁, 把门解锁]
  announce:
    slots:
      message: {type: text}
    examples: ["announce that {message}", "make an announcement {message}", "广播一下{message}", "帮我广播{message}"]
  play_film:
    slots:
      title: {type: text}
    examples: ["play the film {title}", "I want to watch {title}", "放电影{title}", "我想看{title}"]
faq:
  arrival:
    questions: [when do we arrive, what time do we dock, 几点到港, 还有多久靠岸]
    answer: We dock at 7 am.
  pets:
    questions: [are dogs allowed on board, can I bring my pet, 可以带狗上船吗, 宠物能上船吗]
    answer: Pets travel in the kennels on deck six.
  smoking:
    questions: [where can I smoke, is there a smoking area, 哪里可以抽烟, 有吸烟区吗]
    answer: Only at the stern of the sun deck.
  car_access:
    questions: [can I go to my car during the crossing, is the car deck open at sea, 航行中能回车上吗, 开船后车辆舱开放吗]
    answer: No, the car deck is closed until we dock.
