# A helper in a photographer's studio. Model-written.
lists:
  direction:
    forward: [forwards, ahead, 前]
    backward: [backwards, back, 后]
  side:
    left: [左]
    right: [右]
  spot:
    darkroom: [暗房]
    store: [storeroom, 库房]
    stage: [舞台]
    office: [办公室]
commands:
  stop:
    urgent: true
    examples: [stop, halt, freeze, 停, 停下]
  move:
    slots: {distance: {type: length, max: 5, default: 0.3}}
    examples: ["move {direction} [{distance}]", "go {direction} {distance}", "roll {distance} {direction}", "往{direction}走[{distance}]", "向{direction}移动[{distance}]"]
  turn:
    slots: {angle: {type: angle, max: 360 degrees, assume: degrees, prompt: {en: "By how much?", zh: 转多少度？}}}
    examples: ["turn {side} {angle}", "rotate {angle} to the {side}", "向{side}转{angle}", "{side}转{angle}"]
  raise_boom:
    examples: [raise the boom, lift the boom, move the boom up, 升起吊杆, 把吊杆抬高, 吊杆往上]
  lower_boom:
    examples: [lower the boom, drop the boom, move the boom down, 放下吊杆, 把吊杆降低, 吊杆往下]
  lamp_on:
    examples: ["switch on the lamp [in the {spot}]", "turn the {spot} lamp on", "turn on the light in the {spot}", "打开{spot}的灯", "把{spot}的灯打开", 开灯]
  lamp_off:
    examples: ["switch off the lamp [in the {spot}]", "turn the {spot} lamp off", "turn off the light in the {spot}", "关掉{spot}的灯", "把{spot}的灯关掉", 关灯]
  fan_on:
    examples: [switch on the fan, turn the fan on, start the fan, 打开风扇, 把风扇打开]
  fan_off:
    examples: [switch off the fan, turn the fan off, 关掉风扇, 把风扇关掉]
  heater_on:
    examples: [switch on the heater, turn the heater on, 打开暖风机, 把暖风机打开]
  brightness:
    slots: {level: {type: percent}}
    examples: ["set the brightness to {level}", "brightness {level}", "亮度调到{level}", "把亮度设为{level}"]
  find:
    slots: {thing: {type: text}}
    examples: ["find the {thing}", "look for (the|my) {thing}", "search for the {thing}", "找一下{thing}", "帮我找{thing}"]
  fetch:
    slots: {thing: {type: text, prompt: {en: "What shall I bring?", zh: 要拿什么？}}}
    examples: ["bring me (the|a) {thing}", "bring the {thing} to me", "fetch (the|a) {thing}", bring me something, "把{thing}拿给我", "把{thing}拿过来", 帮我拿个东西]
  carry:
    slots: {source: {list: spot}, target: {list: spot}}
    examples: ["carry the crate from the {source} to the {target}", "take the crate to the {target} from the {source}", "把箱子从{source}搬到{target}"]
  print:
    slots: {copies: {type: integer, min: 1, max: 50, default: 1}}
    examples: ["print {copies} copies", print the photo, "make {copies} prints", "打印{copies}张", 打印照片]
  photo:
    examples: [take a photo, take a picture, shoot, 拍张照, 拍照]
  alarm:
    slots: {at: {type: time}}
    examples: ["set an alarm for {at}", "ring at {at}", "定{at}的闹钟", "{at}提醒我"]
  format:
    confirm: true
    examples: [format the card, wipe the memory card, 格式化存储卡, 清空存储卡]
