# A helper robot in a wood and metal workshop. Model-written and model-labelled.
lists:
  tool:
    hammer: [锤子, 榔头]
    screwdriver: [螺丝刀, 改锥]
    spanner: [wrench, 扳手]
    chisel: [凿子]
    clamp: [夹子, 夹具]
    tape_measure: [卷尺]
  station:
    workbench: [bench, 工作台]
    lathe: [车床]
    drill_press: [pillar drill, 钻床, 台钻]
    paint_booth: [spray booth, 喷漆房]
    rack: [料架]
  material:
    plywood: [ply, 胶合板]
    oak: [橡木]
    steel_tube: [钢管]
    aluminium: [aluminum, 铝材]
    acrylic: [perspex, 亚克力]
commands:
  stop:
    urgent: true
    examples: [stop, emergency stop, 停, 急停]
  hand_tool:
    slots:
      count: {type: integer, min: 1, max: 10, default: 1}
    examples: ["pass me the {tool}", "bring me {count} {tool}", "把{tool}递给我", "拿{count}个{tool}"]
  carry:
    slots:
      source: {list: station, optional: true}
      target: {list: station}
    examples: ["carry the {material} from the {source} to the {target}", "take the {material} to the {target}", "把{material}从{source}搬到{target}", "把{material}送到{target}"]
  cut:
    slots:
      length: {type: length, min: 1 cm, max: 3 m}
    examples: ["cut the {material} to {length}", "saw a {length} piece of {material}", "把{material}切成{length}", "锯一段{length}的{material}"]
  set_mitre:
    slots:
      angle: {type: angle, min: 0 degrees, max: 60 degrees, assume: degrees}
    examples: ["set the saw to {angle}", "mitre angle {angle}", "锯片调到{angle}", "切割角度设为{angle}"]
  sweep:
    slots:
      station: {optional: true}
    examples: [sweep up, "sweep around the {station}", 扫一下地, "打扫{station}周围"]
  open_drawing:
    slots:
      title: {type: text}
    examples: ["open the drawing for {title}", "show the {title} drawing", "打开{title}的图纸", "显示{title}图纸"]
  log_note:
    slots:
      note: {type: text}
    examples: ["write in the log {note}", "make a note that {note}", "日志里记一下{note}", "记录{note}"]
  tighten_vice:
    examples: [tighten the vice, close the vice, 夹紧台钳, 把虎钳拧紧]
  loosen_vice:
    examples: [loosen the vice, open the vice, 松开台钳, 把虎钳松一下]
  extractor_on:
    examples: [turn on the dust extractor, start the extraction, 打开除尘器, 开吸尘]
faq:
  first_aid:
    questions: [where is the first aid kit, where are the plasters, 急救箱在哪里, 创可贴在哪]
    answer: On the wall beside the sink.
  glue_time:
    questions: [how long does wood glue take to dry, when is the glue set, 木工胶多久能干, 胶水要等多长时间]
    answer: It holds after an hour and cures in a day.
  protection:
    questions: [what safety gear do I need, do I have to wear goggles, 需要戴什么防护用品, 必须戴护目镜吗]
    answer: Wear goggles, ear defenders and closed shoes.
  waste_oil:
    questions: [where does waste oil go, how do I dispose of used oil, 废油倒哪里, 废机油怎么处理]
    answer: Pour it into the red drum in the yard.
