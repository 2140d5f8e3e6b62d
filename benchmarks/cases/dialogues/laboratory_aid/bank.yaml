# A robot that helps the staff and visitors of a laboratory. Model-written and model-labelled.
# The dates in dialogues.jsonl count from Tuesday, 5 January 2027: set SSE_MATCHER_TODAY=2027-01-05.
lists:
  supply:
    beaker: [烧杯]
    flask: [烧瓶]
    pipette: [移液管]
    test_tube: [试管]
    petri_dish: [培养皿]
    funnel: [漏斗]
  sample:
    red_rack: [红色样品架, 红架子]
    blue_rack: [蓝色样品架, 蓝架子]
    green_rack: [绿色样品架, 绿架子]
    yellow_rack: [黄色样品架, 黄架子]
  station:
    fume_hood: [hood, 通风橱]
    cold_room: [冷库]
    sink: [水槽]
    weighing_room: [称量室]
    clean_bench: [超净台]
    storeroom: [库房]
  instrument:
    centrifuge: [离心机]
    microscope: [显微镜]
    spectrometer: [光谱仪]
    sequencer: [测序仪]
  colleague:
    supervisor: [导师]
    technician: [技术员]
    safety_officer: [安全员]
  direction:
    up: [上]
    down: [下]
commands:
  fetch:
    slots:
      supply: {prompt: {en: "What shall I bring?", zh: "您需要什么？"}}
      count: {type: integer, min: 1, max: 24, default: 1}
    examples:
      - (bring|get) me (a|{count}) {supply}
      - I need (a|{count}) {supply}
      - fetch me some labware
      - 给我拿[{count}](个|支){supply}
      - 我需要{count}(个|支){supply}
      - 帮我拿点器材
    answer: {en: "Fetching the {supply}.", zh: "我去拿{supply}。"}
  carry:
    slots:
      station: {prompt: {en: "Where shall I take it?", zh: "送到哪里？"}}
    examples:
      - take the {sample} to the {station}
      - carry the {sample} over to the {station}
      - deliver the {sample}
      - 把{sample}送到{station}
      - 把{sample}搬去{station}
      - 把{sample}送走
    answer: {en: "Taking the {sample} to the {station}.", zh: "我把{sample}送到{station}。"}
  scan:
    examples:
      - scan the {sample}
      - read the barcodes on the {sample}
      - log the {sample} in the system
      - 扫描{sample}
      - 读一下{sample}的条码
      - 把{sample}录入系统
  shake:
    slots:
      duration: {type: duration, min: 1 s, max: 30 min, prompt: {en: "For how long?", zh: "摇多长时间？"}}
    examples:
      - shake the {sample} [for {duration}]
      - mix the {sample} for {duration}
      - give the {sample} a {duration} shake
      - 把{sample}摇{duration}
      - 摇一下{sample}
      - 振荡{sample}{duration}
  move_tray:
    slots:
      distance: {type: length, min: 0, max: 60 cm, default: 5 cm}
    examples:
      - move the tray {direction} [{distance}]
      - tray {direction} [by {distance}]
      - bring your tray {direction} a little
      - 托盘往{direction}移[{distance}]
      - 把托盘向{direction}调{distance}
      - 托盘往{direction}一点
  instrument_free:
    slots:
      day: {type: date, min: today, max: in 60 days, prompt: {en: "On which day?", zh: "哪一天？"}}
    examples:
      - is the {instrument} free [[on] {day}]
      - check the schedule of the {instrument} [for {day}]
      - has anyone booked the {instrument} for {day}
      - "[{day}]{instrument}有空吗"
      - 查一下{instrument}[{day}]的排期
      - "{day}有人预约{instrument}吗"
  sign_in:
    slots:
      name: {type: text, prompt: {en: "What is your name?", zh: "请问您叫什么名字？"}}
      host: {list: colleague, optional: true}
    examples:
      - sign me in [as {name}]
      - I am a visitor [here to see the {host}]
      - add me to the visitor log
      - 帮我签到[，名字是{name}]
      - 我是访客[，来找{host}]
      - 我要做访客登记
    answer: {en: "You are signed in, {name}.", zh: "{name}，登记好了。"}
  send_message:
    slots:
      colleague: {prompt: {en: "Who is it for?", zh: "发给谁？"}}
      message: {type: text, prompt: {en: "What is the message?", zh: "消息内容是什么？"}}
    examples:
      - send a message [to the {colleague}]
      - tell the {colleague} that {message}
      - leave a note for the {colleague}
      - "[给{colleague}]发条消息"
      - 告诉{colleague}{message}
      - 给{colleague}留个话
  discard:
    confirm: true
    examples:
      - throw away the {sample}
      - dispose of the {sample}
      - put the {sample} in the waste
      - 把{sample}扔掉
      - 销毁{sample}
      - 把{sample}当废弃物处理
  stop:
    urgent: true
    examples: [stop, stop moving, emergency stop, 停, 别动, 紧急停止]
faq:
  eyewash:
    questions: [where is the eyewash, where can I rinse my eyes, is there an eyewash station, 洗眼器在哪里, 哪里可以冲洗眼睛, 这里有洗眼器吗]
    answer: {en: The eyewash is beside the main door., zh: 洗眼器在正门旁边。}
  protective_gear:
    questions: [do I need a lab coat, what must I wear in here, are goggles required, 需要穿实验服吗, 进来要穿什么, 必须戴护目镜吗]
    answer: {en: Wear a lab coat and goggles at all times., zh: 请全程穿实验服、戴护目镜。}
  lab_hours:
    questions: [when does the lab close, what are the lab hours, how late can I work here, 实验室几点关门, 实验室的开放时间是什么, 最晚能待到几点]
    answer: {en: The lab is open from eight to ten., zh: 实验室早八点到晚十点开放。}
  robot_name:
    questions: [what is your name, who are you, introduce yourself, 你叫什么名字, 你是谁, 介绍一下你自己]
    answer: {en: "I am Rosalind, the lab robot.", zh: 我是实验室机器人小罗。}
