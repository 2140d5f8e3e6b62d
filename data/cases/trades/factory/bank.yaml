# A mobile robot with an arm and gripper on a factory floor. The bank and its cases are model-written and model-labelled.
version: 1
wake_words: [rivet, 铁蛋]
synonyms:
  - [conveyor, belt]
  - [gripper, claw]
  - [传送带, 输送带, 皮带]
  - [夹爪, 爪子]

lists:
  station:
    assembly: [assembly station, assembly line, 装配区, 装配工位, 组装区]
    welding: [welding station, weld cell, 焊接区, 焊接工位]
    paint_shop: [paint booth, 喷漆房, 喷涂区]
    inspection: [inspection station, quality control, QC, 质检台, 质检区]
    packing: [packing station, packaging, 包装区, 打包台]
    warehouse: [storeroom, stores, 仓库, 库房]
  part:
    bearing: [bearings, 轴承]
    gear: [gears, 齿轮]
    bracket: [brackets, 支架]
    motor: [motors, 电机, 马达]
    housing: [housings, casing, casings, 外壳, 壳体]
    circuit_board: [circuit boards, PCB, PCBs, 电路板]
  tool:
    wrench: [spanner, 扳手]
    screwdriver: [螺丝刀, 改锥, 起子]
    pliers: [钳子]
    hammer: [锤子, 榔头]
    calipers: [caliper, 卡尺, 游标卡尺]
    drill: [power drill, 电钻]
  direction:
    forward: [forwards, ahead, 前]
    backward: [back, backwards, 后]
  side:
    left: [counterclockwise, anticlockwise, 左, 逆时针]
    right: [clockwise, 右, 顺时针]

commands:
  stop:
    urgent: true
    examples: [stop, halt, emergency stop, stop moving, 停, 停下, 急停, 别动]

  go_to:
    examples:
      - go to the {station}
      - drive to {station}
      - head over to the {station}
      - you are needed at {station}
      - 去{station}
      - 开到{station}
      - 到{station}去一下
      - 前往{station}
    answer: {en: "On my way to {station}.", zh: "好的，正在前往{station}。"}

  drive:
    slots:
      distance: {type: length, min: 1 cm, max: 10 m, default: 0.5 m}
    examples:
      - move {direction} {distance}
      - drive {distance} {direction}
      - go {direction} a bit
      - {say: you are too close to me, slots: {direction: backward}}
      - 向{direction}走{distance}
      - 往{direction}开{distance}
      - 往{direction}挪一点
      - {say: 你离我太近了, slots: {direction: backward}}

  turn:
    slots:
      angle: {type: angle, min: 1 degree, max: 360 degrees, default: 90 degrees, assume: degrees}
    examples:
      - turn {side}
      - turn {side} {angle}
      - rotate {angle} to the {side}
      - 向{side}转
      - 往{side}转{angle}
      - "{side}转{angle}"

  set_speed:
    slots:
      speed: {type: speed, min: 0.1 m/s, max: 2 m/s, prompt: {en: "How fast?", zh: "速度设为多少？"}}
    examples:
      - set your speed to {speed}
      - drive at {speed}
      - limit driving speed to {speed}
      - 速度设为{speed}
      - 按{speed}的速度行驶
      - 把车速调到{speed}
    answer: {en: "Driving speed is now {speed}.", zh: "行驶速度已设为{speed}。"}

  open_gripper:
    examples: [open the gripper, release the part, let go of it, open your hand, 打开夹爪, 松开夹爪, 把工件放开, 松手]

  close_gripper:
    examples: [close the gripper, grip the part, grab hold of it, close your hand, 闭合夹爪, 夹紧, 把工件夹住, 抓住它]

  set_grip_force:
    slots:
      force: {type: percent, min: 5, max: 100}
    examples:
      - set grip force to {force}
      - use {force} gripping strength
      - change the gripper force to {force}
      - 夹持力设为{force}
      - 把夹爪力度调到{force}
      - 夹力用{force}
    answer: {en: "Grip force is now {force}.", zh: "夹持力已调到{force}。"}

  raise_arm:
    slots:
      distance: {type: length, min: 1 mm, max: 80 cm, default: 10 cm}
    examples:
      - raise the arm
      - lift your arm by {distance}
      - move the arm up {distance}
      - the arm is too low
      - 抬起机械臂
      - 手臂抬高{distance}
      - 机械臂上升{distance}
      - 手臂太低了

  lower_arm:
    slots:
      distance: {type: length, min: 1 mm, max: 80 cm, default: 10 cm}
    examples:
      - lower the arm
      - lower your arm by {distance}
      - move the arm down {distance}
      - the arm is too high
      - 放下机械臂
      - 手臂降低{distance}
      - 机械臂下降{distance}
      - 手臂太高了

  start_conveyor:
    examples: [start the conveyor, turn on the conveyor belt, get the belt running, 启动传送带, 打开传送带, 让传送带转起来]
    answer: {en: The conveyor is now running., zh: 传送带已启动。}

  stop_conveyor:
    examples: [stop the conveyor, turn off the conveyor belt, pause the belt, 停止传送带, 关闭传送带, 把传送带停下来]
    answer: {en: The conveyor is now off., zh: 传送带已关闭。}

  light_on:
    examples: [turn on the work light, switch your lamp on, light on, it is too dark here, 打开工作灯, 开灯, 把照明打开, 这里太暗了]

  light_off:
    examples: [turn off the work light, switch your lamp off, light off, your light is in my eyes, 关闭工作灯, 关灯, 把照明关掉, 灯太刺眼了]

  move_parts:
    slots:
      count: {type: integer, min: 1, max: 50, optional: true}
      source: {list: station, optional: true}
      target: {list: station, prompt: {en: "To which station?", zh: "送到哪个工位？"}}
    examples:
      - take the {part} from {source} to {target}
      - deliver the {part} to the {target}
      - move {count} {part} from the {source} to the {target}
      - bring {count} {part} to {target}
      - 把{part}从{source}送到{target}
      - 把{part}运到{target}
      - 从{source}搬{count}个{part}到{target}
      - 给{target}送{count}个{part}
    answer: {en: "Delivering the {part} to {target}.", zh: "收到，正在把{part}送往{target}。"}

  fetch_tool:
    slots:
      tool: {many: true, prompt: {en: "Which tool?", zh: "要哪件工具？"}}
    examples:
      - bring me the {tool}
      - fetch the {tool} and the {tool}
      - I need a {tool}
      - hand me the {tool}
      - 把{tool}拿给我
      - 帮我拿{tool}和{tool}
      - 我需要{tool}
      - 递给我{tool}
    answer: {en: "Fetching the {tool}.", zh: "这就去取{tool}。"}

  tighten_screws:
    examples: [tighten the screws, screw the bolts down, fasten the bolts, these screws are loose, 拧紧螺丝, 把螺栓紧一下, 紧固螺钉, 螺丝松了]

  lock_wheels:
    examples: [lock your wheels, put the parking brake on, engage the wheel locks, 锁住轮子, 拉上驻车制动, 把底盘锁定]
    answer: {en: My wheels are now locked., zh: 车轮已锁定。}

  go_charge:
    examples: [go and charge, return to your charging dock, recharge your battery, your battery is low, 去充电, 回充电桩, 给自己充电, 你快没电了]
    answer: {en: Heading for the charger., zh: 正在返回充电桩。}

  set_glue_temperature:
    slots:
      temperature: {type: temperature, min: 80, max: 220}
    examples:
      - set the glue gun to {temperature}
      - heat the glue to {temperature}
      - make the glue temperature {temperature}
      - 胶枪温度设为{temperature}
      - 把热熔胶加热到{temperature}
      - 胶温调到{temperature}

  wait:
    slots:
      duration: {type: duration, min: 1 s, max: 2 hours, default: 60 s}
    examples:
      - wait here
      - wait for {duration}
      - stand by for {duration}
      - 在这里等着
      - 等{duration}
      - 原地待命{duration}

  schedule_patrol:
    slots:
      time: {type: time, prompt: {en: "At what time?", zh: "几点巡检？"}}
    examples:
      - schedule a patrol for {time}
      - do your rounds at {time}
      - patrol the floor at {time}
      - 安排{time}巡检
      - "{time}去车间巡逻"
      - 把巡检定在{time}
    answer: {en: "The patrol is booked for {time}.", zh: "巡检已定在{time}。"}

  scan_bin:
    slots:
      bin: {type: code, prompt: {en: "Which bin?", zh: "哪个料箱？"}}
    examples:
      - scan bin {bin}
      - read the barcode on bin {bin}
      - scan the label on {bin}
      - 扫描料箱{bin}
      - 扫一下{bin}的条码
      - 读取{bin}料箱的标签

  log_defect:
    slots:
      defect: {type: text, prompt: {en: "What is the defect?", zh: "是什么缺陷？"}}
    examples:
      - log a defect {defect}
      - record {defect} as a defect
      - file a defect report for {defect}
      - 记录缺陷{defect}
      - 把{defect}登记为缺陷
      - 上报质量问题{defect}
    answer: {en: "Defect recorded: {defect}.", zh: "缺陷已记录：{defect}。"}

  announce:
    slots:
      message: {type: text, prompt: {en: "What should I say?", zh: "要广播什么？"}}
    examples:
      - announce {message}
      - tell everyone that {message}
      - say {message} over the loudspeaker
      - 广播{message}
      - 通知大家{message}
      - 用喇叭说{message}

  call_maintenance:
    examples: [call maintenance, get a technician over here, page the repair crew, this machine has broken down, 呼叫维修, 叫维修工过来, 联系机修, 这台机器坏了]
    answer: {en: Maintenance has been paged., zh: 已经通知维修班。}

  clear_queue:
    confirm: true
    examples: [clear the job queue, cancel all your jobs, delete every pending task, 清空任务队列, 取消所有任务, 删除全部待办任务]

  shut_down:
    confirm: true
    examples: [shut down, power yourself off, turn off your system, 关机, 关闭你的系统, 把你的电源关掉]

faq:
  payload:
    questions: [how much can you lift, what is your maximum payload, how heavy a part can you carry, 你能搬多重, 最大负载是多少, 机械臂能举几公斤]
    answer: {en: The arm lifts 12 kg and the deck carries 150 kg., zh: 机械臂可举12公斤，车身可载150公斤。}
  arm_reach:
    questions: [how far can your arm reach, what is your working radius, how long is your arm, 机械臂能伸多远, 工作半径是多少, 你的手臂有多长]
    answer: {en: The arm reaches 1.3 metres., zh: 机械臂的工作半径是1.3米。}
  top_speed:
    questions: [how fast can you go, what is your top speed, what is the fastest you can drive, 你最快能跑多快, 最高速度是多少, 你的速度上限是多少]
    answer: {en: Two metres per second in a clear aisle., zh: 通道畅通时最快每秒两米。}
  charge_time:
    questions: [how long does charging take, how long until you are fully charged, what is your charging time, 充电要多久, 多长时间能充满, 充一次电要几个小时]
    answer: {en: A full charge takes ninety minutes., zh: 充满大约需要九十分钟。}
  estop_location:
    questions: [where is the emergency stop button, where is your e-stop, how do I stop you in an emergency, 急停按钮在哪里, 急停开关在什么位置, 紧急情况下怎么让你停下]
    answer: {en: There is a red button on each side of my base., zh: 底盘两侧各有一个红色按钮。}
  conveyor_jam:
    questions: [what do I do if the conveyor jams, how do I clear a belt jam, what is the procedure for a blocked conveyor, 传送带卡住了怎么办, 怎么处理传送带卡料, 传送带堵料的处理流程是什么]
    answer: {en: Isolate and tag the drive before you reach in., zh: 先断电挂牌，再清理物料。}
  change_gripper:
    questions: [how do I change the gripper, how is the end effector replaced, can the gripper be swapped, 怎么更换夹爪, 末端执行器怎么换, 夹爪可以拆换吗]
    answer: {en: Press the blue ring on the wrist and twist a quarter turn., zh: 按住手腕上的蓝色卡环，旋转四分之一圈。}
  protective_gear:
    questions: [what protective equipment do I need, do I have to wear safety glasses, what PPE is required here, 进车间要穿戴什么, 必须戴护目镜吗, 需要哪些劳保用品]
    answer: {en: "Safety shoes, glasses and a hard hat are required.", zh: 必须穿安全鞋，戴护目镜和安全帽。}
  shift_times:
    questions: [when does the shift change, what are the shift hours, what time does the night shift start, 几点换班, 班次时间是怎么安排的, 夜班几点开始]
    answer: {en: "Shifts begin at 06:00, 14:00 and 22:00.", zh: 三个班次分别在6点、14点和22点开始。}
  first_aid:
    questions: [where is the first aid kit, where can I get a bandage, is there a first aid point, 急救箱在哪里, 哪里有创可贴, 车间有急救点吗]
    answer: {en: The green cabinet is beside the main door., zh: 在大门旁边的绿色柜子里。}

ignore:
  - that was a real pit stop
  - testing one two three
  - 今天食堂吃什么
