# A garden robot that mows lawns. Model-written and model-labelled.
lists:
  area:
    lawn: [草坪]
    orchard: [果园]
    verge: [roadside, 路边]
    paddock: [meadow, 草场]
    courtyard: [庭院, 院子]
    playground: [play area, 游乐区]
  direction:
    forward: [forwards, ahead, 前]
    backward: [backwards, back, 后]
    left: [左]
    right: [右]
  side:
    left: [anticlockwise, 左, 逆时针]
    right: [clockwise, 右, 顺时针]
    around: [round, 后]
    north: [北]
commands:
  stop:
    urgent: true
    examples: [stop, halt, stand still, 停, 停下, 别动]
  move:
    slots:
      distance: {type: length, max: 20 m, default: 1 m}
    examples: ["move {direction} [{distance}]", "go {direction} [{distance}]", "drive {distance} {direction}", "往{direction}走[{distance}]", "向{direction}移动{distance}"]
  turn:
    slots:
      angle: {type: angle, min: 0 degrees, max: 360 degrees, optional: true, assume: degrees}
    examples: ["turn {side} [{angle}]", "rotate {angle} to the {side}", "向{side}转[{angle}]", "{side}旋转{angle}"]
  set_speed:
    slots:
      speed: {type: speed, max: 2 m/s}
    examples: ["set the speed to {speed}", "drive at {speed}", "速度调到{speed}", "以{speed}行驶"]
  set_height:
    slots:
      height: {type: length, min: 2 cm, max: 10 cm}
    examples: ["set the cutting height to {height}", "cut at {height}", "割草高度调到{height}", "刀盘高度设为{height}"]
  mow:
    slots:
      area: {optional: true}
      passes: {type: integer, min: 1, max: 5, default: 1}
    examples: ["mow the {area}", cut the grass, "mow the {area} {passes} times", 开始割草, "修剪{area}", "把{area}割{passes}遍"]
  go_to:
    slots:
      source: {list: area, optional: true}
      target: {list: area}
    examples: ["go to the {target}", "drive from the {source} to the {target}", "去{target}", "从{source}开到{target}"]
  name_zone:
    slots:
      name: {type: text}
    examples: ["name this zone {name}", "save this zone as {name}", "把这个区域命名为{name}", "这个区域保存为{name}"]
  log_note:
    slots:
      note: {type: text}
    examples: ["make a note that {note}", "add a note saying {note}", "记一下{note}", "添加备注{note}"]
  lamp_on:
    examples: [turn on your headlight, headlight on, 打开车灯, 开车灯]
  lamp_off:
    examples: [turn off your headlight, headlight off, 关闭车灯, 关车灯]
faq:
  battery_life:
    questions: [how long does the battery last, how long can you mow on one charge, 电池能用多久, 充一次电能割多久]
    answer: About ninety minutes.
  rain:
    questions: [can you mow in the rain, are you waterproof, 下雨能割草吗, 你防水吗]
    answer: I am waterproof and can mow in the rain.
  blade_change:
    questions: [how often should the blades be changed, when do I replace the blades, 刀片多久换一次, 什么时候换刀片]
    answer: Change them every two months.
  slope:
    questions: [how steep a slope can you climb, what is the maximum slope, 你能爬多陡的坡, 最大坡度是多少]
    answer: Up to twenty-five degrees.
