# A household robot that speaks English and Chinese. Copy this file and change it; docs/bank.md is the reference.
# Try it:  sse-matcher match --bank examples/home.yaml "go to the kitchen"
version: 1

# The robot's names. They are dropped wherever they are said.
wake_words: [pico, 皮可]

# Your code gets the value on the left, whichever way it was said.
lists:
  room:
    # `data` comes back with the value: here, a goal on the map.
    kitchen: {say: [厨房], data: {x: 4.2, y: -1.5}}
    living_room: {say: [lounge, front room, 客厅, 起居室], data: {x: 0.0, y: 0.0}}
    bedroom: {say: [main bedroom, 卧室, 主卧], data: {x: -3.8, y: 2.6}}
    nursery: {say: [kids room, children's room, 儿童房], data: {x: -3.5, y: -2.0}}
    bathroom: {say: [toilet, restroom, 卫生间, 厕所], data: {x: -1.0, y: 4.1}}
    entrance: {say: [porch, entryway, 玄关, 门厅], data: {x: 6.0, y: 2.2}}
  heading:
    forward: [forwards, straight ahead, 前, 前面]
    backward: [backwards, back, 后, 后面]
  side:
    left: [anticlockwise, counterclockwise, 左, 逆时针]
    right: [clockwise, 右, 顺时针]
  person:
    mum: [mom, mother, 妈妈]
    dad: [father, 爸爸]
    grandma: [granny, grandmother, 奶奶, 外婆]
    grandpa: [granddad, grandfather, 爷爷, 外公]

commands:
  # Urgent entries win over anything else in the utterance. This is not a safety-rated emergency stop.
  stop:
    urgent: true
    examples:
      - stop
      - stop right there
      - halt
      - hold still
      - stay where you are
      - don't go any further
      - 停
      - 快停下来
      - 马上停止
      - (不要|别)动
      - 别走了
      - 原地站好
    answer: {en: Stopping., zh: 已停下。}

  # {room} needs no declaration, because a list has that name. (a|b) is a choice and [a] is optional.
  go_to:
    examples:
      - go to the {room}
      - (move|drive) into the {room}
      - make your way to the {room}
      - I need you in the {room}
      - meet me in the {room}
      - wait [for me] in the {room}
      - 去{room}
      - 你到{room}来
      - 移动到{room}
      - 导航(到|去){room}
      - 去{room}等我
      - 上{room}那边去
    answer: {en: "Heading for the {room}.", zh: "这就去{room}。"}
    data: {behaviour: navigate} # handed to your code untouched

  # Quantities arrive in metres, radians and seconds, whatever unit was spoken.
  nudge:
    slots:
      distance: {type: length, min: 1 cm, max: 3 m, default: 25 cm}
    examples:
      - (move|roll) {heading} [{distance}]
      - come {heading} a little
      - shift {distance} {heading}
      - edge {heading} about {distance}
      - go {heading} for {distance}
      - {say: "reverse [{distance}]", slots: {heading: backward}} # an example may fix a value
      - 往{heading}挪{distance}
      - 朝{heading}开{distance}
      - 再往{heading}靠一靠
      - 稍微向{heading}动一下
      - {say: "前进[{distance}]", slots: {heading: forward}}
      - {say: "(后退|倒退)[{distance}]", slots: {heading: backward}}

  rotate:
    slots:
      angle: {type: angle, min: 1 degree, max: 360 degrees, default: 90 degrees, assume: degrees}
    examples:
      - turn [to the] {side}
      - turn {angle} [to the] {side}
      - (rotate|pivot) {side} {angle}
      - face {side}
      - swing round to your {side}
      - {say: turn around, slots: {side: left, angle: 180 degrees}}
      - "{side}转[{angle}]" # quoted, because it starts with a slot
      - 向{side}转{angle}
      - 往{side}边转过去
      - 原地{side}旋转{angle}
      - 身子朝{side}转一转
      - {say: 转过身去, slots: {side: left, angle: 180 degrees}}

  dock:
    examples:
      - go back to your charger
      - dock [yourself]
      - time to recharge
      - top up your battery
      - head back to base
      - get on the charging pad
      - 回去充电
      - 该充电了
      - 回到底座上
      - 自己去把电充满
      - 去找充电器
      - 开始回充

  # A text slot takes whatever words stand in its place.
  fetch:
    slots:
      thing: {type: text, prompt: {en: "What shall I fetch?", zh: "要我拿什么？"}}
      room: {optional: true}
    examples:
      - fetch (my|the|a) {thing}
      - bring me (my|a|some) {thing}
      - grab (my|the) {thing} from the {room}
      - go and get (my|the) {thing}
      - bring the {thing} over here
      - pass me (my|the) {thing}
      - 帮我拿一下{thing}
      - 把{thing}递给我
      - 把{room}里的{thing}拿过来
      - 替我取{thing}来
      - 拿{thing}给我
      - 到{room}帮我找{thing}
    answer: {en: "Looking for the {thing}.", zh: "我去找{thing}。"}

  pass_message:
    slots:
      person: {prompt: {en: "Who is the message for?", zh: "要告诉谁？"}}
      message: {type: text}
    examples:
      - tell {person} [that] {message}
      - let {person} know [that] {message}
      - say to {person} that {message}
      - give {person} the message {message}
      - find {person} and say {message}
      - pass on to {person} that {message}
      - 告诉{person}{message}
      - 跟{person}说{message}
      - 转告{person}{message}
      - 给{person}带句话，{message}
      - 通知{person}{message}
      - 去和{person}讲一声{message}
    answer: {en: "I will tell {person}.", zh: "我去告诉{person}。"}

  # `many` lets one utterance name several rooms.
  mop:
    slots:
      room: {many: true, prompt: {en: "Which room shall I mop?", zh: "要拖哪个房间？"}}
    examples:
      - mop the {room}
      - wash the {room} floor
      - give the {room} a mop
      - wipe the floor in the {room}
      - start mopping [in] the {room}
      - the {room} floor could do with a wash
      - 拖一下{room}
      - 把{room}的地拖了
      - 给{room}拖地
      - 擦擦{room}的地板
      - "{room}该拖地了"
      - 用拖布把{room}擦干净
    answer: {en: "Mopping the {room}.", zh: "开始拖{room}。"}

  # A pair of opposites: give each its own entry, with examples of the same shapes.
  lock_door:
    examples:
      - lock the [front] door
      - lock up
      - bolt the door
      - secure the house
      - make sure the door is locked
      - put the lock on
      - 锁门
      - 把[大]门锁上
      - 给门上锁
      - 把门反锁
      - 锁好房门
      - 门锁一下
    answer: {en: Locking the door., zh: 正在锁门。}

  unlock_door:
    confirm: true # the robot asks "yes or no" before this counts as matched
    groups: [adults] # a caller can limit a match to some groups
    examples:
      - unlock the [front] door
      - open the lock
      - unbolt the door
      - release the door lock
      - let the visitor in
      - take the lock off
      - 开锁
      - 把[大]门的锁打开
      - 给门解锁
      - 解除门锁
      - 开门让客人进来
      - 门锁开一下
    answer: {en: Unlocking the door., zh: 正在开锁。}

  set_heating:
    slots:
      target: {type: temperature, min: 10, max: 28}
    examples:
      - set the heating to {target}
      - heat the house to {target}
      - keep the temperature at {target}
      - I would like {target} indoors
      - adjust the thermostat to {target}
      - heating on {target}
      - 暖气调到{target}
      - 把室温保持在{target}
      - 地暖设成{target}
      - 屋里加热到{target}
      - 温度改成{target}
      - 我想让家里是{target}

  timer:
    slots:
      length: {type: duration, min: 5 seconds, max: 6 hours, prompt: {en: "For how long?", zh: "计时多久？"}}
    examples:
      - (start|set) a timer [for {length}]
      - time {length} for me
      - ring in {length}
      - give me a {length} countdown
      - beep when {length} are up
      - timer {length}
      - 计时{length}
      - 帮我掐{length}的表
      - 过{length}响铃
      - 来个{length}的倒计时
      - 满{length}就提示我
      - 开始计时

  wake_me:
    slots:
      at: {type: time, prompt: {en: "At what time?", zh: "几点叫你？"}}
    examples:
      - wake me [up] at {at}
      - set an alarm for {at}
      - I have to get up at {at}
      - get me out of bed at {at}
      - give me a wake-up call at {at}
      - alarm at {at}
      - "{at}叫我起床"
      - 定一个{at}的闹钟
      - 我要{at}起来
      - 闹钟设在{at}
      - 到{at}把我叫醒
      - 记得{at}喊我起床
    answer: {en: "I will wake you at {at}.", zh: "我会在{at}叫你。"}

# Questions and answers are literal. The answer follows the language of the question.
faq:
  help:
    questions:
      - help
      - what can I ask you to do
      - which commands do you understand
      - what are you good for
      - how do I use you
      - what jobs do you do around the house
      - 帮助
      - 我可以让你做哪些事
      - 你听得懂哪些指令
      - 你是干什么用的
      - 这个机器人怎么用
      - 你会干哪些家务
    answer:
      en: I can go to a room, fetch things, carry messages, mop, work the lock and heating, and set timers and alarms.
      zh: 我会去各个房间、拿东西、传话、拖地、控制门锁和暖气，还能计时和定闹钟。

  pets:
    questions:
      - are you safe around pets
      - will you run over the cat
      - do you notice animals
      - can I leave you alone with the dog
      - what happens when a pet gets in your way
      - could you hurt my puppy
      - 家里有宠物能用你吗
      - 你会不会压到猫
      - 你看得见小动物吗
      - 你和狗单独在家安全吗
      - 宠物挡路了你怎么办
      - 你会伤到小狗吗
    answer: {en: I slow down near animals and wait for them to pass., zh: 遇到动物我会减速，等它们走开。}

  water_tank:
    questions:
      - how do I refill your water
      - where is your water tank
      - how much water do you hold
      - can I put detergent in the tank
      - what liquid do you mop with
      - how does the tank come out
      - 怎么给你加水
      - 水箱在什么位置
      - 水箱能装多少水
      - 水箱里可以放清洁剂吗
      - 你拖地用的是什么水
      - 水箱怎么拆下来
    answer:
      en: The tank lifts out of my back and holds one litre. Use plain water only.
      zh: 水箱在我背后，向上提就能取出，容量一升，只能加清水。

  offline:
    questions:
      - do you need the internet
      - do you work offline
      - is my voice sent to the cloud
      - what happens when the network is down
      - does anything I say leave the house
      - do you run without a connection
      - 你需要联网吗
      - 离线能不能用
      - 我说的话会传到云端吗
      - 断网了你还能工作吗
      - 语音是在本地处理的吗
      - 没有网络怎么办
    answer: {en: I work out what you say right here and need no network., zh: 我在本地理解你的话，不需要联网。}

# Things that are said near the robot and must match nothing.
ignore:
  - the rain should stop soon
  - I was in the kitchen all morning
  - lock your phone
  - 雨快停了
  - 我刚才在厨房做饭
