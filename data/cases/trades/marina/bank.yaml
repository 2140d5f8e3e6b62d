# A deck robot in a marina and boatyard. The bank and its cases are model-written and model-labelled.
version: 1
wake_words: [pelican, 小鸥]
synonyms: [[slip, berth], [dinghy, tender]]
lists:
  place:
    fuel_dock: [gas dock, 加油码头]
    guest_dock: [visitor dock, 访客码头]
    boat_ramp: [ramp, slipway, 下水坡道, 坡道]
    office: [harbor office, marina office, 办公室]
    workshop: [repair shop, 维修车间, 车间]
    dry_storage: [storage yard, 干船库, 船库]
  gear:
    fender: [fenders, bumper, 防撞球, 靠球]
    life_jacket: [life jackets, life vest, 救生衣]
    boat_hook: [boat hooks, 船钩]
    hose: [hoses, water hose, 水管]
    ladder: [ladders, 梯子]
    toolbox: [tool kit, 工具箱]
  part:
    hull: [船体, 船身]
    deck: [甲板]
    propeller: [prop, 螺旋桨]
    keel: [龙骨]
  staff:
    dockmaster: [harbormaster, 码头主管, 主管]
    mechanic: [engine technician, 机修工, 机修师傅]
    electrician: [电工]
    security: [security guard, guard, 保安]
  side:
    left: [左]
    right: [右]
commands:
  stop:
    urgent: true
    examples: [stop, halt, stop right now, hold it, 停, 停下, 马上停止, 别动]
  go_to:
    examples:
      - go to the {place}
      - drive over to the {place}
      - meet me at the {place}
      - 去{place}
      - 开到{place}
      - 到{place}等我
    answer: {en: "Heading to the {place}.", zh: "好的，正在前往{place}。"}
  turn:
    slots:
      angle: {type: angle, max: 360 degrees, default: 90 degrees, assume: degrees}
    examples:
      - turn {side}
      - turn {side} {angle}
      - rotate {angle} to the {side}
      - 向{side}转
      - 向{side}转{angle}
      - 往{side}旋转{angle}
  set_speed:
    slots:
      speed: {type: speed, min: 0.1, max: 2.5}
    examples:
      - set your speed to {speed}
      - drive at {speed}
      - change speed to {speed}
      - 速度设为{speed}
      - 按{speed}行驶
      - 把速度调到{speed}
  fetch_gear:
    slots:
      gear: {many: true, prompt: {en: "What should I bring?", zh: "要拿什么？"}}
    examples:
      - bring me a {gear}
      - fetch the {gear} and the {gear}
      - I need a {gear}
      - 给我拿个{gear}
      - 把{gear}和{gear}拿过来
      - 我需要{gear}
  move_gear:
    slots:
      source: {list: place, optional: true}
      target: {list: place, prompt: {en: "Where should it go?", zh: "送到哪里？"}}
    examples:
      - take the {gear} from the {source} to the {target}
      - carry the {gear} to the {target}
      - move the {gear} from the {source} to the {target}
      - 把{gear}从{source}送到{target}
      - 把{gear}搬到{target}
      - 从{source}运{gear}到{target}
    answer: {en: "Taking the {gear} to the {target}.", zh: "这就把{gear}送往{target}。"}
  lights_on:
    slots:
      place: {optional: true}
    examples:
      - turn on the lights
      - switch on the lights at the {place}
      - it is too dark here
      - 开灯
      - 打开{place}的灯
      - 这里太黑了
  lights_off:
    slots:
      place: {optional: true}
    examples:
      - turn off the lights
      - switch off the lights at the {place}
      - lights out
      - 关灯
      - 关掉{place}的灯
      - 把灯熄了
  shore_power_on:
    slots:
      slip: {type: code, prompt: {en: "Which slip?", zh: "哪个泊位？"}}
    examples:
      - turn on shore power at slip {slip}
      - connect the power for slip {slip}
      - slip {slip} needs electricity
      - 打开{slip}泊位的岸电
      - 给{slip}泊位通电
      - 接通{slip}的岸电
    answer: {en: "Shore power is now on at slip {slip}.", zh: "{slip}泊位的岸电已接通。"}
  shore_power_off:
    slots:
      slip: {type: code, prompt: {en: "Which slip?", zh: "哪个泊位？"}}
    examples:
      - turn off shore power at slip {slip}
      - disconnect the power for slip {slip}
      - cut the power to slip {slip}
      - 关闭{slip}泊位的岸电
      - 给{slip}泊位断电
      - 断开{slip}的岸电
    answer: {en: "Shore power is now off at slip {slip}.", zh: "{slip}泊位的岸电已断开。"}
  raise_platform:
    slots:
      distance: {type: length, max: 2 m, default: 30 cm}
    examples:
      - raise the platform
      - raise the platform by {distance}
      - lift the work platform {distance}
      - 升起平台
      - 平台升高{distance}
      - 把工作台抬高{distance}
  lower_platform:
    slots:
      distance: {type: length, max: 2 m, default: 30 cm}
    examples:
      - lower the platform
      - lower the platform by {distance}
      - bring the work platform down {distance}
      - 降下平台
      - 平台降低{distance}
      - 把工作台放低{distance}
  open_gate:
    examples: [open the gate, open the dock gate, let me through the gate, 打开大门, 开一下码头的门, 把闸门打开]
    answer: {en: The gate is opening., zh: 大门正在打开。}
  close_gate:
    examples: [close the gate, shut the dock gate, someone left the gate open, 关上大门, 关一下码头的门, 把闸门关好]
    answer: {en: The gate is closing., zh: 大门正在关闭。}
  inflate_dinghy:
    examples: [inflate the dinghy, pump up the dinghy, the dinghy has gone soft, 给橡皮艇充气, 给小艇打气, 橡皮艇瘪了]
  cover_boat:
    examples: [cover the boat, put the cover on the boat, pull the tarp over the boat, 把船盖上, 给船罩上船罩, 盖好防雨布]
    answer: {en: I am putting the cover on., zh: 正在盖船罩。}
  tighten_lines:
    examples: [tighten the dock lines, pull the mooring lines tight, the lines are too loose, 收紧缆绳, 把系船绳拉紧, 缆绳太松了]
  wash:
    slots:
      duration: {type: duration, min: 10 s, max: 60 minutes, default: 10 minutes}
    examples:
      - wash the {part}
      - pressure wash the {part} for {duration}
      - rinse the {part} for {duration}
      - the {part} is filthy
      - 清洗{part}
      - 冲洗{part}{duration}
      - 用高压水枪洗一下{part}
      - "{part}太脏了"
    answer: {en: "Washing the {part} now.", zh: "正在清洗{part}。"}
  set_water_temperature:
    slots:
      temperature: {type: temperature, min: 10, max: 70}
    examples:
      - set the wash water to {temperature}
      - set the water temperature to {temperature}
      - heat the water to {temperature}
      - 水温设为{temperature}
      - 把清洗水温调到{temperature}
      - 把水加热到{temperature}
  set_volume:
    slots:
      level: {type: percent, min: 0, max: 100}
    examples:
      - set the volume to {level}
      - speaker volume {level}
      - change your volume to {level}
      - 音量设为{level}
      - 把音量调到{level}
      - 喇叭音量{level}
  book_haul_out:
    slots:
      time: {type: time, prompt: {en: "For what time?", zh: "约几点？"}}
    examples:
      - book a haul out at {time}
      - schedule the boat lift for {time}
      - I want my boat lifted out at {time}
      - 预约{time}吊船
      - 安排{time}把船吊上岸
      - 帮我订{time}的吊船机
    answer: {en: "Your haul out is booked for {time}.", zh: "已为您约好{time}吊船。"}
  bring_ice:
    slots:
      bags: {type: integer, min: 1, max: 12, default: 1}
    examples:
      - bring me {bags} bags of ice
      - get some ice
      - I would like {bags} bags of ice
      - 给我拿{bags}袋冰
      - 送点冰块来
      - 我要{bags}袋冰块
  announce:
    slots:
      message: {type: text}
    examples:
      - announce that {message}
      - tell everyone that {message}
      - say over the loudspeaker that {message}
      - 广播一下{message}
      - 通知大家{message}
      - 用喇叭告诉大家{message}
    answer: {en: Making the announcement now., zh: 马上为您播报。}
  find_boat:
    slots:
      boat: {type: text}
    examples:
      - find the boat called {boat}
      - look up the boat named {boat}
      - where is the boat {boat} moored
      - 找一下叫{boat}的船
      - 查查{boat}这条船的位置
      - "{boat}这艘船停在哪里"
    answer: {en: "Looking for {boat} in the register.", zh: "正在登记表里查找{boat}。"}
  call_staff:
    examples:
      - call the {staff}
      - ask the {staff} to come here
      - I need to talk to the {staff}
      - {say: my engine will not start, slots: {staff: mechanic}}
      - 呼叫{staff}
      - 叫{staff}过来
      - 我要找{staff}
      - {say: 发动机打不着火, slots: {staff: mechanic}}
    answer: {en: "I have paged the {staff}.", zh: "已经通知{staff}了。"}
  release_winch:
    confirm: true
    examples: [release the winch brake, let the winch run free, take the brake off the winch, 松开绞盘刹车, 释放绞盘, 解除绞盘制动]
faq:
  mooring_rates:
    questions: [how much is a slip per night, what are your mooring rates, what does it cost to dock here, 泊位一晚多少钱, 停船怎么收费, 泊位费是多少]
    answer: {en: Slips cost two dollars a foot per night., zh: 泊位每晚每英尺两美元。}
  fuel_hours:
    questions: [when is the fuel dock open, what time can I buy fuel, what are the fuel dock hours, 加油码头几点开门, 什么时候可以加油, 加油码头的营业时间]
    answer: {en: Fuel is sold from seven to six every day., zh: 每天七点到十八点供油。}
  shore_power_cost:
    questions: [how much does shore power cost, is electricity included, how is power billed, 岸电怎么收费, 电费包含在内吗, 一度电多少钱]
    answer: {en: Power is metered at twenty cents a kilowatt hour., zh: 岸电按表计费，每度二十美分。}
  lift_capacity:
    questions: [how heavy a boat can you haul out, what is the weight limit of the boat lift, how many tons can the lift take, 吊船机能吊多重, 吊船有重量限制吗, 最多能吊几吨的船]
    answer: {en: The lift takes boats of up to fifty tons., zh: 吊船机最大起重五十吨。}
  gate_hours:
    questions: [what time does the gate close, when is the gate open, is the gate locked at night, 大门几点关, 大门的开放时间, 晚上大门锁吗]
    answer: {en: The gate is staffed from six to ten. Use your key card at other times., zh: 大门六点到二十二点有人值守，其余时间请刷卡。}
  wifi:
    questions: [what is the wifi password, is there internet on the docks, how do I get on the wifi, 无线网密码是多少, 码头有网络吗, 怎么连无线网]
    answer: {en: Join the Marina Guest network. The password is on your receipt., zh: 请连接访客网络，密码在收据上。}
  showers:
    questions: [where are the showers, do you have showers, where is the restroom, 淋浴间在哪里, 有洗澡的地方吗, 洗手间在哪]
    answer: {en: Showers and restrooms are behind the office., zh: 淋浴间和洗手间在办公室后面。}
  channel_depth:
    questions: [how deep is the channel, what is the depth at low tide, what is the maximum draft, 航道有多深, 低潮时水深多少, 最大吃水是多少]
    answer: {en: The channel is three meters deep at low tide., zh: 低潮时航道水深三米。}
  radio_channel:
    questions: [what VHF channel do you use, how do I reach the marina by radio, which radio channel do you monitor, 你们用哪个甚高频频道, 怎么用电台联系码头, 对讲机调到几频道]
    answer: {en: We listen on VHF channel sixty-eight., zh: 我们守听甚高频六十八频道。}
  waste_oil:
    questions: [where do I dispose of used oil, do you take waste oil, where is the oil recycling tank, 废机油倒在哪里, 你们回收废油吗, 废油回收桶在哪]
    answer: {en: Used oil goes in the red tank beside the workshop., zh: 废油请倒入维修车间旁的红色油罐。}
ignore:
  - that is a beautiful boat
  - our next stop is the island
  - 今天海上风真大
