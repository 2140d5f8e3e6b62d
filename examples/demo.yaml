# The bank of scripts/demo: a robot in a flat whose rooms lie on both sides of a hall.
version: 1

lists:
  room:
    # `data` is the middle of the room, in metres. The hall runs along y = 0.
    kitchen: {say: [厨房], data: {x: 2, y: 2.5}}
    living_room: {say: [lounge, 客厅], data: {x: 6, y: 2.5}}
    study: {say: [office, 书房], data: {x: 10, y: 2.5}}
    bathroom: {say: [toilet, 卫生间], data: {x: 2, y: -2.5}}
    guest_room: {say: [spare room, 客房], data: {x: 6, y: -2.5}}
    bedroom: {say: [卧室], data: {x: 10, y: -2.5}}

commands:
  stop:
    urgent: true
    examples: [stop, halt, hold still, stay where you are, 停, 停下来, 别动]
    answer: {en: Stopping., zh: 已停下。}

  go_to:
    slots:
      room: {list: room, prompt: {en: "Which room?", zh: 去哪个房间？}}
    examples:
      - go to the {room}
      - (drive|head) [over] to the {room}
      - make your way to the {room}
      - meet me in the {room}
      - I need you in the {room}
      - {say: I am hungry, slots: {room: kitchen}}
      - 去{room}
      - 到{room}来
      - 移动到{room}
    answer: {en: "Going to the {room}.", zh: "好的，去{room}。"}

  dock:
    confirm: true
    examples: [go back to your charger, recharge your battery, dock yourself, time to charge, 回去充电, 该充电了]
    answer: {en: Going to my charger., zh: 好的，去充电。}
    data: {x: 0.5, y: 0}

  # No answer here: only the tree knows where the robot is.
  report_place:
    examples: [where are you, which room are you in, tell me your position, 你在哪里, 你在哪个房间]

faq:
  abilities:
    questions: [what can you do, how can you help me, what do you understand, 你会做什么, 你有什么功能]
    answer: {en: "I drive to rooms, and stop when told.", zh: 我会去各个房间，叫我停就停。}
  top_speed:
    questions: [how fast are you, what is your top speed, how quickly can you drive, 你能跑多快, 你的速度是多少]
    answer: {en: About as fast as you walk., zh: 和你走路差不多快。}
  stairs:
    questions: [can you climb stairs, do you manage steps, are stairs a problem for you, 你会爬楼梯吗, 你能上楼吗]
    answer: {en: "No, my wheels need a flat floor.", zh: 不会，我的轮子只能走平地。}
