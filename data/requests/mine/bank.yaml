# A haulage and inspection robot in an underground mine. Model-written and model-labelled.
lists:
  site:
    face: [working face, 工作面, 掌子面]
    shaft: [shaft bottom, 井底车场, 井口]
    crusher: [破碎站]
    workshop: [维修硐室, 机修间]
    pump_station: [pump room, 水泵房]
    refuge_chamber: [refuge, 避难硐室]
    north_drift: [北巷, 北大巷]
  cargo:
    ore: [矿石]
    waste_rock: [spoil, 废石, 矸石]
    timber: [坑木, 木料]
    cement: [水泥]
    mesh: [锚网]
  part:
    roof_bolt: [rock bolt, 锚杆]
    drill_bit: [钻头]
    cap_lamp: [矿灯]
    dust_mask: [respirator, 防尘口罩]
    hose: [软管, 胶管]
commands:
  stop:
    urgent: true
    examples: [stop, all stop, 停, 停车]
  haul:
    slots:
      source: {list: site, optional: true}
      target: {list: site}
    examples: ["haul the {cargo} from the {source} to the {target}", "take the {cargo} to the {target}", "把{cargo}从{source}运到{target}", "把{cargo}送到{target}"]
  fetch_part:
    slots:
      count: {type: integer, min: 1, max: 50, default: 1}
    examples: ["bring me a {part}", "fetch {count} {part}", "给我拿个{part}", "取{count}个{part}"]
  test_gas:
    slots:
      site: {optional: true}
    examples: [take a gas reading, "test for gas at the {site}", 测一下瓦斯, "检测{site}的瓦斯"]
  advance:
    slots:
      distance: {type: length, min: 0, max: 200 m}
    examples: ["move forward {distance}", "advance {distance}", "前进{distance}", "往前开{distance}"]
  set_fan:
    slots:
      level: {type: percent, min: 10, max: 100}
    examples: ["set the fan to {level}", "run the fan at {level}", "风机调到{level}", "风量设为{level}"]
  show_drawing:
    slots:
      title: {type: text}
    examples: ["show the drawing {title}", "open the plan called {title}", "显示图纸{title}", "打开{title}这张图"]
  radio_control:
    slots:
      message: {type: text}
    examples: ["tell control {message}", "radio the control room that {message}", "告诉调度室{message}", "向调度汇报{message}"]
  sprays_on:
    examples: [turn on the dust sprays, start the water sprays, 打开喷雾, 开始洒水降尘]
  sprays_off:
    examples: [turn off the dust sprays, shut off the water sprays, 关闭喷雾, 停止洒水]
  scan_roof:
    examples: [scan the roof, check the roof for cracks, 扫描顶板, 检查顶板裂缝]
faq:
  blast_time:
    questions: [when is blasting, what time do they fire the shots, 几点放炮, 什么时候爆破]
    answer: {en: Blasting is at 2 pm and 10 pm., zh: 每天十四点和二十二点爆破。}
  self_rescuer:
    questions: [how do I use the self rescuer, how do I put on a self rescuer, 自救器怎么用, 自救器怎么戴]
    answer: {en: "Open the case, loop the strap round your neck, bite the mouthpiece and clip your nose.", zh: 开盖，挂好颈带，咬住口具，夹上鼻夹。}
  payload:
    questions: [how much can you carry, what is your maximum load, 你能拉多少, 最大载重是多少]
    answer: {en: I carry up to three tonnes., zh: 最多三吨。}
  first_aid_kit:
    questions: [where is the first aid kit, where do I find bandages, 急救箱在哪, 哪里有绷带]
    answer: {en: The first aid kit is behind the green hatch on my left side., zh: 急救箱在我左侧的绿色舱门内。}
