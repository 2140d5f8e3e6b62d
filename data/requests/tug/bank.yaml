# A yard tug with forks and a tow hitch. Model-written and model-labelled.
lists:
  place:
    gate: [大门, 门口]
    dock: [loading dock, 月台, 装卸台]
    workshop: [维修间, 车间]
    wash_bay: [洗车区]
    weighbridge: [地磅]
    shed: [warehouse, 仓库, 库房]
  load:
    trailer: [挂车]
    pallet: [托盘]
    container: [集装箱]
    skip: [dumpster, 废料斗]
    cage: [笼车]
  direction:
    forward: [forwards, ahead, 前]
    backward: [back, backwards, 后]
  side:
    left: [左]
    right: [右]
    clockwise: [顺时针]
    anticlockwise: [counterclockwise, 逆时针]
commands:
  stop:
    urgent: true
    examples: [stop, halt, 停, 停车]
  drive_to:
    examples: ["go to the {place}", "drive to the {place}", "去{place}", "开到{place}"]
  move:
    slots:
      distance: {type: length, max: 30 m, default: 1 m}
    examples: ["move {direction}", "go {direction} {distance}", "drive {distance} {direction}", "往{direction}走", "向{direction}开{distance}"]
  turn:
    slots:
      angle: {type: angle, max: 360 degrees, default: 90 degrees, assume: degrees}
    examples: ["turn {side}", "turn {side} {angle}", "rotate {angle} {side}", "向{side}转", "{side}转{angle}"]
  raise_forks:
    examples: [raise the forks, lift the forks, forks up, 升起货叉, 把叉子抬起来]
  lower_forks:
    examples: [lower the forks, put the forks down, forks down, 放下货叉, 把叉子降下来]
  tow:
    slots:
      source: {list: place, optional: true}
      target: {list: place}
    examples: ["tow the {load} to the {target}", "take the {load} from the {source} to the {target}", "把{load}拖到{target}", "把{load}从{source}运到{target}"]
  honk:
    slots:
      count: {type: integer, min: 1, max: 8, default: 1}
    examples: [sound the horn, "honk {count} times", 按喇叭, "鸣笛{count}声"]
  set_speed:
    slots:
      speed: {type: speed, max: 25 km/h}
    examples: ["set the speed to {speed}", "drive at {speed}", "速度调到{speed}", "按{speed}行驶"]
  start_route:
    slots:
      route: {type: text}
    examples: ["start the {route} route", "run the route called {route}", "开始{route}路线", "跑{route}这条路线"]
  log_note:
    slots:
      note: {type: text}
    examples: ["write in the log {note}", "make a note that {note}", "在日志里记下{note}", "记录一下{note}"]
faq:
  max_load:
    questions: [how much can you lift, what is your maximum load, 你能举多重, 最大载重是多少]
    answer: Two tonnes on the forks.
  charge_time:
    questions: [how long do you take to charge, how long is a full charge, 你充电要多久, 充满电要几个小时]
    answer: Three hours from empty.
  key_place:
    questions: [where is your key, where is the ignition key kept, 你的钥匙在哪, 车钥匙放在哪里]
    answer: On the hook in the yard office.
  yard_closing:
    questions: [when does the yard close, what time does the yard shut, 货场几点关门, 场地什么时候关]
    answer: The yard closes at ten at night.
