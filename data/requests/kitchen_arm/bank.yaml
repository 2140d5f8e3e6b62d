# A robot arm at a kitchen counter. Model-written and model-labelled.
lists:
  vegetable:
    onion: [洋葱]
    carrot: [胡萝卜]
    potato: [spud, 土豆]
    tomato: [西红柿, 番茄]
    cucumber: [黄瓜]
    pepper: [bell pepper, 青椒]
  vessel:
    pot: [saucepan, 汤锅]
    wok: [炒锅]
    bowl: [mixing bowl, 大碗]
    jug: [量杯]
    blender: [料理机]
  seasoning:
    salt: [盐]
    sugar: [糖]
    soy_sauce: [酱油, 生抽]
    vinegar: [醋]
    cumin: [孜然]
commands:
  stop:
    urgent: true
    examples: [stop, freeze, 停, 住手]
  chop:
    slots:
      count: {type: integer, min: 1, max: 12, default: 1}
    examples: ["chop an {vegetable}", "cut up {count} {vegetable}", "切个{vegetable}", "把{count}个{vegetable}切了"]
  season:
    slots:
      vessel: {optional: true}
    examples: ["add some {seasoning}", "put {seasoning} in the {vessel}", "加点{seasoning}", "往{vessel}里放{seasoning}"]
  stir:
    slots:
      duration: {type: duration, max: 1 hour}
      vessel: {optional: true}
    examples: ["stir for {duration}", "stir the {vessel} for {duration}", "搅拌{duration}", "把{vessel}里的搅{duration}"]
  set_oven:
    slots:
      temperature: {type: temperature, min: 40, max: 260}
    examples: ["set the oven to {temperature}", "preheat the oven to {temperature}", "烤箱调到{temperature}", "烤箱预热到{temperature}"]
  pour:
    slots:
      source: {list: vessel}
      target: {list: vessel}
    examples: ["pour the {source} into the {target}", "empty the {source} into the {target}", "把{source}里的倒进{target}", "从{source}倒到{target}"]
  show_recipe:
    slots:
      dish: {type: text}
    examples: ["show the recipe for {dish}", "find a recipe for {dish}", "显示{dish}的菜谱", "查一下{dish}的做法"]
  write_label:
    slots:
      words: {type: text}
    examples: ["write a label saying {words}", "print a label that says {words}", "写个标签{words}", "打印标签内容是{words}"]
  grip:
    examples: [close your gripper, hold this, 夹紧, 拿住这个]
  release:
    examples: [open your gripper, let go, 松开夹爪, 放手]
  wipe_counter:
    examples: [wipe the counter, clean the worktop, 擦台面, 把灶台擦干净]
faq:
  payload:
    questions: [how much weight can you lift, what is your maximum load, 你能拿多重, 最大负重是多少]
    answer: Up to three kilograms.
  boil_egg:
    questions: [how long do I boil an egg, how many minutes for a boiled egg, 鸡蛋煮几分钟, 煮鸡蛋要多久]
    answer: Six minutes for soft, ten for hard.
  first_aid:
    questions: [where is the first aid kit, where are the plasters, 急救箱在哪, 创可贴放哪了]
    answer: In the drawer under the microwave.
  wash_gripper:
    questions: [how do I wash your gripper, is the gripper dishwasher safe, 夹爪怎么清洗, 夹爪能进洗碗机吗]
    answer: Unclip the pads and put them in the dishwasher.
