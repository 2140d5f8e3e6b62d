# A robot at a front desk. docs/dialogue.md follows one conversation with it, and `scripts/demo --reception` runs it.
version: 1

lists:
  room:
    # `data` is the middle of the room, in metres, for the demo's map.
    cafe: {say: [cafeteria, 咖啡厅], data: {x: 2, y: 2.5}}
    boardroom: {say: [meeting room, 会议室], data: {x: 6, y: 2.5}}
    lab: {say: [laboratory, 实验室], data: {x: 10, y: 2.5}}
    library: {say: [图书室], data: {x: 2, y: -2.5}}
    sales_office: {say: [销售办公室], data: {x: 6, y: -2.5}}
    workshop: {say: [车间], data: {x: 10, y: -2.5}}
  host:
    # Two are called Anna, and two 张伟. The robot asks which, by their other names or by their data.
    E1001: {say: [Anna Berg, Anna, 安娜], data: {team: {en: research, zh: 研发部}, room: lab}}
    E1002: {say: [Anna Costa, Anna, 科斯塔], data: {team: {en: sales, zh: 销售部}, room: sales_office}}
    E1003: {say: [Wei Zhang, 张伟], data: {team: {en: repairs, zh: 维修部}, room: workshop}}
    E1004: {say: [Walter Zhang, 张伟], data: {team: {en: archives, zh: 档案部}, room: library}}
  drink:
    tea: [茶]
    coffee: [咖啡]
    cola: [coke, 可乐]
    water: [水]

facts:
  battery: {topic: battery, type: std_msgs/Float32, unit: "%", decimals: 0, max_age: 60 s}

commands:
  stop:
    urgent: true
    examples: [stop, halt, hold still, stay where you are, 停, 停下来, 别动]
    answer: {en: Stopping., zh: 已停下。}

  # No answer: the tree goes on with questions of its own.
  arrive:
    examples: [hello, good morning, I am a visitor, I have an appointment, I would like to sign in, 你好, 我是访客, 我有预约]

  serve:
    slots:
      drink: {prompt: {en: "What would you like?", zh: 您想喝什么？}}
      count: {type: integer, min: 1, max: 6, default: 1}
    examples:
      - (bring|get) me a {drink}
      - bring [me] {count} {drink}
      - I would like a {drink}
      - I am thirsty
      - 给我拿[{count}杯]{drink}
      - 我要[{count}杯]{drink}
      - 我渴了
    answer: {en: "Coming up: {drink} for {count}.", zh: "{count}杯{drink}，马上来。"}

  go_to:
    slots:
      room: {prompt: {en: "Which room?", zh: 去哪个房间？}}
    examples:
      - take me to the {room}
      - show me the way to the {room}
      - (go|drive) to the {room}
      - 带我去{room}
      - 去{room}
      - 领我到{room}
    answer: {en: "This way to the {room}.", zh: "去{room}请这边走。"}

  locate:
    examples: ["where is {host}", "where does {host} sit", "which team is {host} in", "{host}在哪里", "{host}在哪个部门"]
    answer: {en: "{host} is in {host.team}.", zh: "{host}在{host.team}。"}

  leave_message:
    slots:
      host: {prompt: {en: "Who is it for?", zh: 给谁留言？}}
      message: {type: text, prompt: {en: "What is the message?", zh: 留言内容是什么？}}
    examples:
      - (leave|take) a message [for {host}]
      - tell {host} [that] {message}
      - let {host} know [that] {message}
      - 给{host}留言
      - 我想留个言
      - 告诉{host}{message}
    answer: {en: "I will pass that on to {host}.", zh: "我会转告{host}。"}

faq:
  battery:
    questions: [how is your battery, how much charge do you have left, what is your battery level, 还有多少电, 你的电量是多少]
    answer: {en: "My battery is at {battery}.", zh: "电量还有{battery}。"}
  name:
    questions: [what is your name, who are you, what are you called, 你叫什么名字, 你是谁]
    answer: {en: I am Pepper., zh: 我叫小椒。}
  wifi:
    questions: [what is the wifi password, how do I get online, is there wifi, 无线密码是多少, 怎么上网]
    answer: {en: The guest network needs no password., zh: 访客网络不需要密码。}
