# A guide robot in a zoo that also helps the keepers. Model-written and model-labelled.
lists:
  animal:
    panda: [熊猫, 大熊猫]
    lion: [狮子]
    penguin: [企鹅]
    giraffe: [长颈鹿]
    elephant: [大象]
    monkey: [猴子]
  place:
    main_gate: [main entrance, 正门, 大门]
    cafe: [restaurant, 餐厅]
    gift_shop: [souvenir shop, 纪念品店]
    playground: [游乐场]
    aquarium: [水族馆]
  feed:
    bamboo: [竹子]
    hay: [干草]
    fish: [鱼]
    carrots: [胡萝卜]
    bananas: [香蕉]
commands:
  stop:
    urgent: true
    examples: [stop, stop moving, 停, 快停下]
  visit:
    examples: ["take me to the {animal}", "I want to see the {animal}", "带我去看{animal}", "我想看{animal}"]
  shuttle:
    slots:
      source: {list: place, optional: true}
      target: {list: place}
    examples: ["book a shuttle from the {source} to the {target}", "get me a buggy to the {target}", "叫一辆从{source}到{target}的观光车", "叫车去{target}"]
  deliver_feed:
    slots:
      count: {type: integer, min: 1, max: 10, default: 1}
    examples: ["take {feed} to the {animal}", "deliver {count} buckets of {feed} to the {animal}", "给{animal}送{feed}", "送{count}桶{feed}给{animal}"]
  book_tour:
    slots:
      time: {type: time}
    examples: ["book the guided tour at {time}", "sign me up for the {time} tour", "预约{time}的讲解", "报名{time}的导览"]
  heat_house:
    slots:
      temperature: {type: temperature, min: 0, max: 35}
    examples: ["set the {animal} house to {temperature}", "make the {animal} enclosure {temperature}", "把{animal}馆调到{temperature}", "{animal}馆温度设为{temperature}"]
  play_story:
    slots:
      title: {type: text}
    examples: ["play the story {title}", "tell us the story of {title}", "讲{title}的故事", "播放故事{title}"]
  tell_keeper:
    slots:
      message: {type: text}
    examples: ["tell the keeper {message}", "let the keepers know {message}", "告诉饲养员{message}", "跟饲养员说{message}"]
  canopy_up:
    examples: [put up your sunshade, open the canopy, 撑开遮阳伞, 打开遮阳篷]
  canopy_down:
    examples: [fold your sunshade, close the canopy, 收起遮阳伞, 把遮阳篷收了]
  take_photo:
    examples: [take our photo, take a picture of me, 给我们拍张照, 帮我拍照]
faq:
  child_ticket:
    questions: [how much is a child ticket, do children get in free, 儿童票多少钱, 小孩免票吗]
    answer: Children pay eight dollars, and under threes are free.
  feeding_rule:
    questions: [can visitors feed the animals, may I give the animals my food, 游客可以喂动物吗, 能投喂吗]
    answer: Please never feed the animals.
  closing_time:
    questions: [when does the zoo close, how late are you open, 动物园几点关门, 几点闭园]
    answer: We close at half past five.
  stroller_hire:
    questions: [where can I rent a stroller, do you have pushchairs for hire, 哪里可以租婴儿车, 有童车出租吗]
    answer: At the desk inside the main gate.
