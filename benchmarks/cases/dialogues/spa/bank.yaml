# A robot that looks after the guests of a spa. Model-written and model-labelled.
# The dates in dialogues.jsonl count from Tuesday, 5 January 2027: set SSE_MATCHER_TODAY=2027-01-05.
lists:
  refreshment:
    green_tea: [绿茶]
    ginger_tea: [姜茶]
    lemon_water: [柠檬水]
    orange_juice: [橙汁]
    smoothie: [果昔]
  area:
    sauna: [桑拿房]
    steam_room: [蒸汽房]
    hot_tub: [jacuzzi, 按摩池]
    lounge: [relaxation room, 休息室]
    changing_room: [locker room, 更衣室]
    terrace: [露台]
  treatment:
    massage: [全身按摩]
    facial: [面部护理]
    manicure: [美甲]
    body_scrub: [搓背]
    foot_bath: [足浴]
  staff:
    therapist: [理疗师]
    receptionist: [前台]
    manager: [店长]
  change:
    up: [高, 大]
    down: [低, 小]
commands:
  serve:
    slots:
      refreshment: {prompt: {en: "What would you like to drink?", zh: "您想喝点什么？"}}
      count: {type: integer, min: 1, max: 8, default: 1}
    examples:
      - bring (me|us) (a|an|{count}) {refreshment}
      - I would like (a|an|{count}) {refreshment}
      - can I have something to drink
      - 给我[们]来[{count}]杯{refreshment}
      - 我想喝{refreshment}
      - 我想喝点东西
    answer: {en: "I will bring the {refreshment}.", zh: "{refreshment}马上来。"}
  lead:
    examples:
      - take me to the {area}
      - lead the way to the {area}
      - walk me over to the {area}
      - 带我去{area}
      - 领我到{area}
      - 我想去{area}，带个路
  how_busy:
    examples:
      - how busy is the {area}
      - is the {area} crowded
      - how many people are in the {area}
      - "{area}人多吗"
      - "{area}挤不挤"
      - "{area}里有多少人"
  price:
    examples:
      - how much is a {treatment}
      - what does a {treatment} cost
      - tell me the price of a {treatment}
      - "{treatment}多少钱"
      - "{treatment}怎么收费"
      - 告诉我{treatment}的价格
  free_slots:
    slots:
      day: {type: date, min: today, max: in 90 days, prompt: {en: "For which day?", zh: "您想问哪一天？"}}
    examples:
      - are there any openings for a {treatment} [[on] {day}]
      - is a {treatment} available [on] {day}
      - show me the free times for a {treatment} [on] {day}
      - "[{day}]{treatment}还有空位吗"
      - 查一下{day}{treatment}的空档
      - "{day}的{treatment}约满了吗"
  book:
    confirm: true
    slots:
      day: {type: date, min: today, max: in 90 days, prompt: {en: "For which day?", zh: "您想约哪一天？"}}
    examples:
      - book [me] a {treatment} [for {day}]
      - I want to reserve a {treatment} [on] {day}
      - put me down for a {treatment} [on] {day}
      - 帮我预约[{day}的]{treatment}
      - 我要订{day}的{treatment}
      - 给我约一个{day}的{treatment}
    answer: {en: "Your {treatment} is booked.", zh: "{treatment}已经约好了。"}
  set_temperature:
    slots:
      temperature: {type: temperature, min: 18, max: 95, assume: degrees, prompt: {en: "To what temperature?", zh: "调到多少度？"}}
    examples:
      - set the {area} to {temperature}
      - heat the {area} to {temperature}
      - change the temperature of the {area}
      - 把{area}调到{temperature}
      - 把{area}加热到{temperature}
      - 调一下{area}的温度
  music_volume:
    examples:
      - turn the music {change}
      - volume {change} [a little]
      - can you turn {change} the sound
      - 把音乐调{change}[一点]
      - 音量{change}一点
      - 把声音开{change}些
  arrive:
    slots:
      name: {type: text, prompt: {en: "May I have your name?", zh: "请问您怎么称呼？"}}
      treatment: {optional: true}
    examples:
      - I am here for my (appointment|{treatment})
      - check me in [as {name}]
      - I have arrived for my booking
      - 我到了，约的是{treatment}
      - 帮我签到[，名字是{name}]
      - 我有预约，来报到
    answer: {en: "Welcome, {name}.", zh: "欢迎光临，{name}。"}
  pass_message:
    slots:
      staff: {prompt: {en: "Who is it for?", zh: "要转告谁？"}}
      message: {type: text, prompt: {en: "What shall I say?", zh: "要转告什么？"}}
    examples:
      - pass a message to the {staff}
      - tell the {staff} that {message}
      - can you take a message
      - 给{staff}带个话
      - 告诉{staff}{message}
      - 帮我传个话
  stop:
    urgent: true
    examples: [stop, stop at once, freeze, 停, 快停下, 站住]
faq:
  swimwear:
    questions: [do I need a swimsuit, what should I wear, can I borrow swimwear, 需要穿泳衣吗, 应该穿什么, 可以借泳衣吗]
    answer: {en: Swimwear is required and can be borrowed., zh: 请穿泳衣，也可以向我们借。}
  valuables:
    questions: [where can I leave my valuables, how do the lockers work, is there a safe for my phone, 贵重物品放哪里, 储物柜怎么用, 有地方存手机吗]
    answer: {en: Your wristband opens a locker., zh: 用手环就能打开储物柜。}
  pregnancy:
    questions: [is it safe if I am pregnant, can pregnant women use the spa, do you take pregnant guests, 怀孕了可以来吗, 孕妇能做水疗吗, 你们接待孕妇吗]
    answer: {en: Please talk to a therapist first., zh: 请先咨询理疗师。}
  robot_name:
    questions: [what is your name, who are you, do you have a name, 你叫什么名字, 你是谁, 你有名字吗]
    answer: {en: "I am Lily, the spa robot.", zh: 我是水疗馆的机器人小莲。}
