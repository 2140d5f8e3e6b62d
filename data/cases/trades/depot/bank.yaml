# A transport robot in a parcel depot and warehouse. The bank and its cases are model-written and model-labelled.
version: 1
wake_words: [rover, 小驮]
synonyms:
  - [parcel, package]
  - [包裹, 快件]
lists:
  zone:
    receiving: [inbound, 收货区, 入库区]
    shipping: [outbound, 发货区, 出库区]
    sorting: [sorting area, 分拣区]
    packing: [packing station, 打包区, 打包台]
    returns: [returns desk, 退货区]
    cold_room: [cold storage, 冷库]
    loading_dock: [dock, 月台, 装卸区]
  load:
    pallet: [skid, 托盘]
    tote: [bin, 周转箱]
    roll_cage: [cage, 笼车]
    mail_sack: [mailbag, sack, 邮袋]
  supply:
    tape: [胶带]
    stretch_wrap: [plastic wrap, 缠绕膜]
    gloves: [手套]
    cartons: [empty boxes, 纸箱]
    markers: [marker, 记号笔]
  side:
    left: [左, 左边]
    right: [右, 右边]

commands:
  stop:
    urgent: true
    examples: [stop, halt, stop moving, emergency stop, 停, 停下, 别动, 紧急停车]
  go_to:
    examples:
      - go to {zone}
      - drive to the {zone}
      - head over to {zone}
      - 去{zone}
      - 开到{zone}
      - 前往{zone}
    answer: {en: "On my way to {zone}.", zh: "正在前往{zone}。"}
  go_to_rack:
    slots:
      rack: {type: code, prompt: {en: "Which rack?", zh: 哪个货架？}}
    examples:
      - go to rack {rack}
      - drive to shelf {rack}
      - park at rack {rack}
      - 去{rack}货架
      - 开到货架{rack}
      - 到{rack}货位去
  transport:
    slots:
      source: {list: zone, optional: true}
      target: {list: zone, prompt: {en: "Where should it go?", zh: 送到哪里？}}
    examples:
      - take the {load} from {source} to {target}
      - move this {load} to {target}
      - pick up the {load} at {source} and deliver it to {target}
      - 把{load}从{source}送到{target}
      - 把这个{load}运到{target}
      - 把{source}的{load}搬到{target}
    answer: {en: "Taking the {load} to {target}.", zh: "好的，{load}马上送往{target}。"}
  bring_supplies:
    slots:
      supply: {many: true}
    examples:
      - bring me {supply}
      - get some {supply}
      - we are out of {supply}
      - 给我拿{supply}
      - 送点{supply}过来
      - "{supply}用完了"
  move_forward:
    slots:
      distance: {type: length, min: 1 cm, max: 10 m, default: 50 cm}
    examples:
      - move forward {distance}
      - drive ahead {distance}
      - go forward a little
      - 前进{distance}
      - 往前走{distance}
      - 往前一点
  back_up:
    slots:
      distance: {type: length, min: 1 cm, max: 5 m, default: 50 cm}
    examples:
      - back up {distance}
      - reverse {distance}
      - move back a little
      - 后退{distance}
      - 往后倒{distance}
      - 往后一点
  turn:
    slots:
      angle: {type: angle, min: 1 degree, max: 180 degrees, default: 90 degrees, assume: degrees}
    examples:
      - turn {side}
      - turn {side} {angle}
      - rotate {angle} to the {side}
      - 向{side}转
      - 向{side}转{angle}
      - 往{side}旋转{angle}
  raise_lift:
    slots:
      distance: {type: length, min: 1 cm, max: 1 m, optional: true}
    examples:
      - raise the lift
      - raise the platform by {distance}
      - lift up
      - the platform is too low
      - 升起平台
      - 把升降台升高{distance}
      - 平台上升
      - 平台太低了
    answer: {en: Raising the lift. Keep your hands clear., zh: 平台正在上升，请注意安全。}
  lower_lift:
    slots:
      distance: {type: length, min: 1 cm, max: 1 m, optional: true}
    examples:
      - lower the lift
      - lower the platform by {distance}
      - lift down
      - the platform is too high
      - 降下平台
      - 把升降台降低{distance}
      - 平台下降
      - 平台太高了
    answer: {en: Lowering the lift. Watch your feet., zh: 平台正在下降，请注意脚下。}
  open_lid:
    examples: [open the lid, open your cargo box, open the compartment, 打开箱盖, 打开货箱, 把盖子打开]
  close_lid:
    examples: [close the lid, close your cargo box, shut the compartment, 关上箱盖, 关闭货箱, 把盖子盖上]
  lights_on:
    examples: [turn on the work lights, lights on, switch on your headlights, it is too dark here, 打开工作灯, 开灯, 把前灯打开, 这里太暗了]
  lights_off:
    examples: [turn off the work lights, lights off, switch off your headlights, 关闭工作灯, 关灯, 把前灯关掉]
  lock_wheels:
    examples: [lock your wheels, set the parking brake, put the wheel locks on, 锁住轮子, 拉上驻车制动, 把车轮锁上]
    answer: {en: The wheels are locked., zh: 车轮已锁定。}
  hitch_trailer:
    examples: [hitch the trailer, hook up the trailer, connect to the trailer, 挂上拖车, 连接拖车, 把挂车接上]
    answer: {en: Hitching the trailer now., zh: 正在连接拖车。}
  go_charge:
    examples: [go charge, go to your charger, recharge your battery, 去充电, 回充电桩, 开始充电]
    answer: {en: Heading to the charger., zh: 我这就回充电桩。}
  set_speed:
    slots:
      speed: {type: speed, min: 0.1 m/s, max: 2 m/s}
    examples:
      - set your speed to {speed}
      - drive at {speed}
      - limit your speed to {speed}
      - 速度设为{speed}
      - 按{speed}行驶
      - 限速{speed}
  wait:
    slots:
      duration: {type: duration, min: 5 s, max: 1 hour, default: 2 minutes}
    examples:
      - wait here for {duration}
      - wait {duration}
      - wait here for me
      - 在这里等{duration}
      - 等待{duration}
      - 在这里等我
    answer: {en: I will wait here., zh: 好的，我在这里等。}
  set_cooler:
    slots:
      temperature: {type: temperature, min: -20, max: 15}
    examples:
      - set the cooler to {temperature}
      - keep the cooler at {temperature}
      - change the cooler temperature to {temperature}
      - 冷藏箱设为{temperature}
      - 把冷藏箱温度调到{temperature}
      - 冷藏箱保持{temperature}
    answer: {en: "The cooler is set to {temperature}.", zh: "冷藏箱已设为{temperature}。"}
  set_volume:
    slots:
      level: {type: percent, min: 10, max: 100}
    examples:
      - set the volume to {level}
      - volume {level}
      - change your speaker volume to {level}
      - 音量设为{level}
      - 把音量调到{level}
      - 喇叭音量{level}
  schedule_pickup:
    slots:
      time: {type: time}
      zone: {optional: true}
    examples:
      - schedule a pickup at {time}
      - schedule a pickup at {zone} for {time}
      - come for the parcels at {time}
      - 预约{time}取货
      - 安排{time}到{zone}取货
      - "{time}来取包裹"
    answer: {en: "Pickup booked for {time}.", zh: "已预约{time}取货。"}
  print_labels:
    slots:
      count: {type: integer, min: 1, max: 50, default: 1}
    examples:
      - print {count} labels
      - print a shipping label
      - I need {count} shipping labels
      - 打印{count}张标签
      - 打印面单
      - 我要{count}张面单
    answer: {en: Printing now., zh: 正在打印。}
  find_parcel:
    slots:
      recipient: {type: text}
    examples:
      - find the parcel for {recipient}
      - look up the package addressed to {recipient}
      - where is the parcel for {recipient}
      - 查找{recipient}的包裹
      - 找一下寄给{recipient}的快件
      - "{recipient}的包裹在哪里"
    answer: {en: "Searching for parcels for {recipient}.", zh: "正在查找{recipient}的包裹。"}
  announce:
    slots:
      message: {type: text}
    examples:
      - announce {message}
      - tell everyone that {message}
      - make an announcement that {message}
      - 广播{message}
      - 通知大家{message}
      - 告诉所有人{message}
  shut_down:
    confirm: true
    examples: [shut down, power off, turn yourself off, 关机, 关闭电源, 把你自己关掉]
    answer: {en: Shutting down. Goodbye., zh: 即将关机，再见。}

faq:
  max_load:
    questions: [how much can you carry, what is your maximum load, what is your weight limit, 你能载多重, 最大载重是多少, 你的承重是多少]
    answer: {en: I can carry up to 500 kilograms., zh: 我最多能载五百公斤。}
  battery_life:
    questions: [how long does your battery last, how many hours can you run, what is your battery life, 电池能用多久, 你的续航是多少, 充一次电能跑多久]
    answer: {en: A full battery lasts about eight hours., zh: 满电可以工作约八小时。}
  charging_time:
    questions: [how long does charging take, how long do you need to charge, what is your charging time, 充电要多久, 多长时间能充满, 充电时间是多少]
    answer: {en: A full charge takes ninety minutes., zh: 充满需要九十分钟。}
  top_speed:
    questions: [how fast can you go, what is your top speed, what is your maximum speed, 你能跑多快, 最高速度是多少, 你的最大速度是多少]
    answer: {en: My top speed is two meters per second., zh: 我的最高速度是每秒两米。}
  lift_height:
    questions: [how high does the lift go, what is the maximum lift height, how high can you raise the platform, 平台能升多高, 最大举升高度是多少, 升降台最高多少]
    answer: {en: The platform rises one meter at most., zh: 平台最多可以升高一米。}
  last_truck:
    questions: [when does the last truck leave, what is the shipping cutoff, what time is the final dispatch, 最后一班货车几点走, 几点截止发货, 末班车什么时候发车]
    answer: {en: The last truck leaves at seven in the evening., zh: 最后一班货车晚上七点出发。}
  damaged_parcel:
    questions: [what do I do with a damaged parcel, how do I report a broken package, where do damaged parcels go, 包裹破损怎么办, 破损件怎么上报, 坏了的包裹放哪里]
    answer: {en: Put a red tag on it and hand it to the shift lead., zh: 请贴上红色标记，交给当班组长。}
  label_paper:
    questions: [how do I change the label roll, how do I load the printer, how is the label paper replaced, 标签纸怎么换, 打印机怎么装纸, 如何更换面单纸]
    answer: {en: Press the green tab and drop the new roll in face up., zh: 按下绿色卡扣，把新纸卷正面朝上放入。}
  safety_gear:
    questions: [what safety gear do I need, do I have to wear a vest, what protective equipment is required, 需要穿什么防护用品, 必须穿反光背心吗, 进仓库有什么着装要求]
    answer: {en: Everyone on the floor wears a vest and safety shoes., zh: 作业区内必须穿反光背心和安全鞋。}
  first_aid:
    questions: [where is the first aid kit, where can I get first aid, where are the bandages, 急救箱在哪里, 哪里有急救用品, 创可贴在哪里]
    answer: {en: The first aid kit hangs next to the time clock., zh: 急救箱挂在打卡机旁边。}

ignore:
  - the driver is at a truck stop
  - there is no charge for delivery
  - 今天停车场满了
