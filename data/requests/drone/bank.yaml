# A camera and inspection drone. Model-written and model-labelled.
lists:
  waypoint:
    launch_pad: [pad, 起飞点, 停机坪]
    bridge: [大桥, 桥]
    water_tower: [水塔]
    barn: [谷仓]
    solar_farm: [solar panels, 光伏电站]
    orchard: [果园]
    river: [河边]
  camera:
    main_camera: [main cam, 主摄, 主相机]
    thermal_camera: [thermal, infrared camera, 热成像, 红外相机]
    zoom_camera: [zoom lens, telephoto, 长焦, 变焦相机]
    wide_camera: [wide angle, 广角]
  subject:
    car: [汽车, 轿车]
    boat: [船, 小船]
    cyclist: [bike rider, 骑手]
    tractor: [拖拉机]
    dog: [狗]
commands:
  stop:
    urgent: true
    examples: [stop, hold position, 停, 悬停]
  fly_to:
    slots:
      source: {list: waypoint, optional: true}
      target: {list: waypoint}
    examples: ["fly to the {target}", "fly from the {source} to the {target}", "飞到{target}", "从{source}飞往{target}"]
  set_altitude:
    slots:
      height: {type: length, min: 1 m, max: 120 m}
    examples: ["set the altitude to {height}", "go to a height of {height}", "高度调到{height}", "飞到{height}高"]
  tilt_gimbal:
    slots:
      angle: {type: angle, min: 0 degrees, max: 90 degrees, assume: degrees}
    examples: ["tilt the gimbal down to {angle}", "set the gimbal pitch to {angle}", "云台俯角调到{angle}", "云台朝下转到{angle}"]
  take_photos:
    slots:
      count: {type: integer, min: 1, max: 30, default: 1}
    examples: [take a photo, "take {count} pictures", 拍张照, "拍{count}张照片"]
  start_recording:
    slots:
      camera: {optional: true}
    examples: [start recording, "record video with the {camera}", 开始录像, "用{camera}录像"]
  follow:
    examples: ["follow the {subject}", "track the {subject}", "跟着{subject}", "跟踪{subject}"]
  load_mission:
    slots:
      mission: {type: text}
    examples: ["load the mission {mission}", "open the flight plan called {mission}", "加载任务{mission}", "打开名叫{mission}的航线"]
  announce:
    slots:
      message: {type: text}
    examples: ["announce {message}", "say over the loudspeaker {message}", "喊话{message}", "用喇叭广播{message}"]
  take_off:
    examples: [take off, lift off, 起飞, 升空]
  land:
    examples: [land, touch down now, 降落, 落地]
faq:
  flight_time:
    questions: [how long can you fly on a full battery, what is the maximum flight time, 满电能飞多久, 续航时间多长]
    answer: {en: About 38 minutes on a full battery., zh: 满电约三十八分钟。}
  wind_limit:
    questions: [how much wind can you handle, what is the maximum wind speed, 能抗几级风, 多大的风不能飞]
    answer: {en: "Up to 12 metres a second, or force 6.", zh: 最大每秒十二米，即六级风。}
  signal_loss:
    questions: [what happens if you lose the signal, what do you do when the link drops, 信号丢了会怎样, 失联了你怎么办]
    answer: {en: I hover for ten seconds and then return to the launch pad., zh: 悬停十秒后自动返回起飞点。}
  change_propeller:
    questions: [how do I change a propeller, how do the props come off, 螺旋桨怎么换, 桨叶怎么拆]
    answer: {en: "Power off, press the hub down and twist. Match the ring colours when you fit the new one.", zh: 关机后按住桨座旋下，按色环对应装上新桨。}
