# A poolside robot at a public swimming pool. Model-written and model-labelled.
lists:
  pool:
    main_pool: [big pool, 大池, 标准池]
    teaching_pool: [learner pool, 教学池]
    diving_pool: [跳水池]
    paddling_pool: [baby pool, 戏水池, 儿童池]
    spa_pool: [hot tub, 按摩池]
  aid:
    kickboard: [float, 浮板]
    noodle: [woggle, 浮条]
    pull_buoy: [夹腿板]
    swim_ring: [rubber ring, 游泳圈]
    towel: [毛巾, 浴巾]
  staff:
    lifeguard: [救生员]
    coach: [swim teacher, 教练]
    manager: [经理]
    receptionist: [reception, 前台]
commands:
  stop:
    urgent: true
    examples: [stop, stay there, 停, 停下来]
  fetch_aid:
    slots:
      count: {type: integer, min: 1, max: 20, default: 1}
    examples: ["bring me a {aid}", "fetch {count} {aid}", "给我拿个{aid}", "拿{count}个{aid}过来"]
  test_water:
    slots:
      pool: {optional: true}
    examples: [test the water, "check the chlorine in the {pool}", 测一下水质, "检测{pool}的余氯"]
  heat_pool:
    slots:
      temperature: {type: temperature, min: 22, max: 40}
    examples: ["set the {pool} to {temperature}", "heat the {pool} to {temperature}", "{pool}水温调到{temperature}", "把{pool}加热到{temperature}"]
  set_depth:
    slots:
      depth: {type: length, max: 3 m}
    examples: ["set the pool floor to {depth}", "make the water {depth} deep", "水深调到{depth}", "把升降池底设为{depth}"]
  move_hoist:
    slots:
      source: {list: pool, optional: true}
      target: {list: pool}
    examples: ["move the hoist from the {source} to the {target}", "take the hoist to the {target}", "把入水吊椅从{source}移到{target}", "吊椅推到{target}"]
  play_song:
    slots:
      song: {type: text}
    examples: ["play {song}", "put {song} on the speakers", "播放{song}", "用音响放{song}"]
  tell_staff:
    slots:
      message: {type: text}
    examples: ["tell the {staff} {message}", "let the {staff} know {message}", "告诉{staff}{message}", "通知{staff}{message}"]
  waves_on:
    examples: [start the wave machine, turn on the waves, 打开造浪机, 开始造浪]
  waves_off:
    examples: [turn off the wave machine, switch the waves off, 关闭造浪机, 把浪关了]
  skim_pool:
    examples: ["skim the {pool}", "net the leaves out of the {pool}", "捞一下{pool}的漂浮物", "把{pool}的树叶捞了"]
faq:
  ticket_price:
    questions: [how much is a swim, what does a ticket cost, 游泳多少钱一次, 门票多少钱]
    answer: Five dollars, or three for children.
  cap_rule:
    questions: [do I have to wear a swimming cap, are caps compulsory, 必须戴泳帽吗, 不戴泳帽能下水吗]
    answer: Yes, caps are required in every pool.
  pool_length:
    questions: [how long is the main pool, how many metres is a length, 大池有多长, 泳道是多少米的]
    answer: The main pool is fifty metres long.
  hair_dryers:
    questions: [where are the hair dryers, where can I dry my hair, 吹风机在哪, 哪里可以吹头发]
    answer: By the mirrors, past the showers.
