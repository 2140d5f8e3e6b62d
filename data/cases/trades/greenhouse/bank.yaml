# A greenhouse and farm robot (watering, vents, harvest, driving between beds). Bank and cases are model-written and model-labelled.
version: 1
wake_words: [sprout, 小苗]
synonyms: [[crate, box], [trailer, wagon]]
lists:
  place:
    north_house: [north greenhouse, 北棚, 北边大棚]
    south_house: [south greenhouse, 南棚, 南边大棚]
    nursery: [propagation room, 育苗室, 苗房]
    polytunnel: [tunnel, 拱棚]
    packing_shed: [packhouse, 包装间, 打包间]
    cold_store: [cooler, 冷库]
  crop:
    tomatoes: [tomato, 番茄, 西红柿]
    cucumbers: [cucumber, cukes, 黄瓜]
    strawberries: [strawberry, 草莓]
    peppers: [pepper, 辣椒, 青椒]
    lettuce: [lettuces, 生菜]
    aubergines: [aubergine, eggplant, eggplants, 茄子]
  side:
    left: [左]
    right: [右]
commands:
  stop:
    urgent: true
    examples: [stop, halt, stop moving, emergency stop, 停, 停下, 别动, 紧急停止]
  go_to:
    examples:
      - go to the {place}
      - drive to the {place}
      - head over to the {place}
      - 去{place}
      - 开到{place}
      - 到{place}来
    answer: {en: "On my way to the {place}.", zh: "正在前往{place}。"}
  go_to_bed:
    slots:
      bed: {type: code, prompt: {en: "Which bed?", zh: 哪个苗床？}}
    examples:
      - go to bed {bed}
      - drive to bed number {bed}
      - park next to bed {bed}
      - 去{bed}号苗床
      - 开到苗床{bed}
      - 到{bed}号床旁边
  drive_forward:
    slots:
      distance: {type: length, min: 0, max: 20 m, default: 1 m}
    examples:
      - move forward
      - drive forward {distance}
      - go ahead {distance}
      - 往前走
      - 前进{distance}
      - 向前开{distance}
  reverse:
    slots:
      distance: {type: length, min: 0, max: 5 m, default: 50 cm}
    examples:
      - back up
      - reverse {distance}
      - move backwards {distance}
      - 往后退
      - 后退{distance}
      - 倒车{distance}
  turn:
    slots:
      angle: {type: angle, min: 0, max: 180 degrees, default: 90 degrees, assume: degrees}
    examples:
      - turn {side}
      - turn {side} {angle}
      - rotate {angle} to the {side}
      - 向{side}转
      - "{side}转{angle}"
      - 往{side}拐{angle}
  set_speed:
    slots:
      speed: {type: speed, min: 0.1, max: 2}
    examples:
      - set your speed to {speed}
      - drive at {speed}
      - limit your speed to {speed}
      - 速度设为{speed}
      - 按{speed}行驶
      - 把车速调到{speed}
  water:
    slots:
      crop: {many: true, prompt: {en: "Which crop?", zh: 浇哪种菜？}}
      duration: {type: duration, min: 10 s, max: 60 minutes, default: 5 minutes}
    examples:
      - water the {crop}
      - water the {crop} for {duration}
      - irrigate the {crop} and the {crop}
      - the {crop} look dry
      - 给{crop}浇水
      - 给{crop}浇{duration}水
      - 浇一下{crop}和{crop}
      - "{crop}缺水了"
    answer: {en: "Watering the {crop} now.", zh: "这就给{crop}浇水。"}
  schedule_watering:
    slots:
      time: {type: time}
    examples:
      - schedule the daily watering for {time}
      - set the irrigation timer to {time}
      - water every day at {time}
      - 每天{time}自动浇水
      - 把定时灌溉设在{time}
      - 浇水时间改成{time}
    answer: {en: "Daily watering is set for {time}.", zh: "每日灌溉已定在{time}。"}
  open_vents:
    slots:
      place: {optional: true}
      opening: {type: percent, min: 5, max: 100, default: 100}
    examples:
      - open the vents
      - open the vents in the {place}
      - open the roof windows to {opening}
      - open the {place} vents to {opening}
      - it is stuffy in here
      - 打开通风口
      - 把{place}的天窗打开
      - 风口开到{opening}
      - "{place}的通风口开{opening}"
      - 棚里太闷了
    answer: {en: The vents are opening., zh: 通风口正在打开。}
  close_vents:
    slots:
      place: {optional: true}
    examples:
      - close the vents
      - close the vents in the {place}
      - shut the roof windows
      - rain is coming in through the roof
      - 关闭通风口
      - 把{place}的天窗关上
      - 关风口
      - 雨飘进棚里了
    answer: {en: The vents are closing., zh: 通风口正在关闭。}
  lights_on:
    slots:
      place: {optional: true}
    examples:
      - turn on the grow lights
      - switch on the lights in the {place}
      - it is too dark in the {place}
      - 打开补光灯
      - 把{place}的灯打开
      - "{place}光线太暗了"
  lights_off:
    slots:
      place: {optional: true}
    examples:
      - turn off the grow lights
      - switch off the lights in the {place}
      - lights out
      - 关闭补光灯
      - 把{place}的灯关掉
      - 关灯
  raise_platform:
    examples: [raise the platform, lift the picking deck, platform up, 升起平台, 把采摘台升高, 平台上升]
  lower_platform:
    examples: [lower the platform, bring the picking deck down, platform down, 降下平台, 把采摘台放低, 平台下降]
  set_temperature:
    slots:
      temperature: {type: temperature, min: 5, max: 35}
      place: {optional: true}
    examples:
      - set the temperature to {temperature}
      - heat the {place} to {temperature}
      - keep the {place} at {temperature}
      - 温度设为{temperature}
      - 把{place}的温度调到{temperature}
      - "{place}保持{temperature}"
    answer: {en: "The target is now {temperature}.", zh: "目标温度已设为{temperature}。"}
  harvest:
    slots:
      crates: {type: integer, min: 1, max: 20, optional: true}
    examples:
      - harvest the {crop}
      - pick {crates} crates of {crop}
      - pick the ripe {crop}
      - 采摘{crop}
      - 摘{crates}筐{crop}
      - 把熟了的{crop}收了
    answer: {en: "Starting to pick the {crop}.", zh: "开始为您采摘{crop}。"}
  carry:
    slots:
      item: {type: text}
      source: {list: place, optional: true}
      target: {list: place, prompt: {en: "Where to?", zh: 送到哪里？}}
    examples:
      - take the {item} to the {target}
      - carry the {item} from the {source} to the {target}
      - bring the {item} to the {target}
      - 把{item}送到{target}
      - 把{item}从{source}运到{target}
      - 从{source}搬{item}到{target}
    answer: {en: "Taking the {item} to the {target}.", zh: "好的，{item}马上送往{target}。"}
  log_note:
    slots:
      note: {type: text}
    examples:
      - make a note that {note}
      - write in the log {note}
      - record that {note}
      - 记一下{note}
      - 在日志里写上{note}
      - 记录{note}
    answer: {en: It is in the farm diary., zh: 已经写进农事日志。}
  order_supplies:
    slots:
      item: {type: text}
    examples:
      - order more {item}
      - put {item} on the shopping list
      - we have run out of {item}
      - 订购{item}
      - 把{item}加到采购单
      - "{item}用完了"
    answer: {en: "I have added {item} to the next order.", zh: "{item}已列入下次采购。"}
  lock_doors:
    slots:
      place: {optional: true}
    examples:
      - lock the doors
      - lock the {place}
      - lock up
      - 锁门
      - 把{place}锁上
      - 把棚门锁好
  hitch_trailer:
    examples: [hitch the trailer, hook up the trailer, attach the trailer, 挂上拖车, 把拖斗接上, 连接拖车]
  start_misting:
    examples: [start the misters, turn on the fogging system, the air is too dry, 开启加湿喷雾, 打开雾化器, 空气太干了]
    answer: {en: The misters are running., zh: 雾化加湿已启动。}
  go_charge:
    examples: [go and charge, return to your dock, recharge your battery, 去充电, 回充电桩, 回去把电充满]
    answer: {en: Heading back to my dock., zh: 我这就返回充电桩。}
  drain_tank:
    confirm: true
    examples: [drain the water tank, empty the tank, dump the water in the tank, 排空水箱, 把水箱的水放掉, 水箱排水]
  spray_pesticide:
    confirm: true
    examples:
      - spray the {crop} with pesticide
      - put insecticide on the {crop}
      - treat the {crop} for pests
      - 给{crop}打农药
      - 给{crop}喷杀虫剂
      - "{crop}打药"
faq:
  battery_life:
    questions: [how long does your battery last, how many hours can you work on one charge, what is your run time, 你的电池能用多久, 充一次电能干几个小时, 续航多长时间]
    answer: {en: About eight hours on a full charge., zh: 充满电大约能工作八小时。}
  payload:
    questions: [how much can you carry, what is your maximum load, how many kilos can you take, 你能拉多重, 最大载重是多少, 一次能装多少公斤]
    answer: {en: Up to 120 kilograms., zh: 最多一百二十公斤。}
  tank_capacity:
    questions: [how big is your water tank, how many litres does the tank hold, what is the tank capacity, 水箱有多大, 水箱能装多少升, 水箱容量是多少]
    answer: {en: The tank holds eighty litres., zh: 水箱能装八十升水。}
  best_watering_time:
    questions: [when is the best time to water, should we water in the morning or the evening, what time of day is best for irrigation, 什么时候浇水最好, 早上浇水好还是晚上浇水好, 一天里几点适合浇水]
    answer: {en: "Early morning, so that the leaves dry before night.", zh: 清晨最好，叶子天黑前能干。}
  reentry_after_spraying:
    questions: [how long after spraying can we go back in, when is it safe to enter after pesticide, what is the re-entry interval, 打完药多久能进棚, 喷药后什么时候可以进去, 施药后要隔多久才能进人]
    answer: {en: "Stay out for 24 hours, or longer if the label says so.", zh: 至少等二十四小时，以农药标签为准。}
  ripeness:
    questions: [how do you know the fruit is ripe, how do you decide what to pick, can you tell ripe from unripe, 你怎么知道果子熟没熟, 你怎么判断该摘哪个, 你能分辨生熟吗]
    answer: {en: My camera checks colour and size., zh: 我用摄像头看颜色和大小。}
  waterproof:
    questions: [are you waterproof, can you work in the rain, is it ok if you get wet, 你防水吗, 下雨天你能干活吗, 你淋湿了会坏吗]
    answer: {en: "Rain and splashes are fine, but not a pressure washer.", zh: 淋雨溅水没问题，但不能用高压水枪冲。}
  yellow_leaves:
    questions: [why are the leaves turning yellow, what causes yellow leaves, what should I do about yellowing leaves, 叶子为什么发黄, 黄叶是什么原因, 叶子黄了怎么办]
    answer: {en: Usually too much water or too little nitrogen., zh: 多半是水太多或者缺氮。}
  manual_vents:
    questions: [how do I open the vents by hand, where is the vent crank, how do the vents work in a power cut, 怎么手动开通风口, 天窗摇把在哪里, 停电了风口怎么开]
    answer: {en: Use the red crank beside each door., zh: 用每扇门旁边的红色摇把。}
  repairs:
    questions: [who do I call if you break down, how do I contact support, who repairs you, 你坏了找谁, 怎么联系售后, 维修电话是多少]
    answer: {en: Ring the service number on my rear panel., zh: 请拨打我后盖上的服务电话。}
ignore:
  - I am going to bed
  - I just need to vent
  - 我去喝口水
