# A robot bartender that also waits at tables. Model-written and model-labelled.
lists:
  drink:
    beer: [lager, 啤酒]
    mojito: [莫吉托]
    red_wine: [红酒]
    margarita: [玛格丽特]
    gin_and_tonic: [金汤力]
    cola: [coke, 可乐]
  spirit:
    whisky: [whiskey, scotch, 威士忌]
    vodka: [伏特加]
    rum: [朗姆酒, 朗姆]
    tequila: [龙舌兰]
  area:
    counter: [吧台]
    terrace: [patio, 露台]
    booth: [卡座]
    lounge: [休息区]
    private_room: [包间, 包厢]
commands:
  stop:
    urgent: true
    examples: [stop, stop pouring, 停, 停下]
  order_drink:
    slots:
      count: {type: integer, min: 1, max: 12, default: 1}
    examples: ["bring me a {drink}", "{count} {drink} please", "I would like a {drink}", "来一杯{drink}", "给我{count}杯{drink}"]
  pour_shot:
    examples: ["pour a shot of {spirit}", "give me a shot of {spirit}", "倒一杯{spirit}", "来一杯纯的{spirit}"]
  clear_glasses:
    slots:
      area: {optional: true}
    examples: [clear the glasses, "collect the empty glasses from the {area}", 收一下杯子, "把{area}的空杯收走"]
  move_tab:
    slots:
      source: {list: area}
      target: {list: area}
    examples: ["move my tab from the {source} to the {target}", "transfer the {source} bill to the {target}", "把账单从{source}转到{target}", "把{source}的单并到{target}"]
  set_fridge:
    slots:
      temperature: {type: temperature, min: 0, max: 18}
    examples: ["set the wine fridge to {temperature}", "chill the fridge to {temperature}", "酒柜调到{temperature}", "把酒柜温度设为{temperature}"]
  shake:
    slots:
      duration: {type: duration, max: 2 minutes}
    examples: ["shake it for {duration}", "shake the cocktail for {duration}", "摇{duration}", "把这杯酒摇{duration}"]
  request_song:
    slots:
      song: {type: text}
    examples: ["play {song}", "put {song} on the jukebox", "点一首{song}", "放{song}"]
  note_for_manager:
    slots:
      message: {type: text}
    examples: ["tell the manager {message}", "leave the manager a note that {message}", "告诉店长{message}", "给店长留言{message}"]
  open_tab:
    examples: [open a tab, start a tab for me, 给我开个单, 先记账]
  close_tab:
    examples: [close my tab, I want to pay the bill, 买单, 结账]
faq:
  happy_hour:
    questions: [when is happy hour, what time does happy hour end, 欢乐时光是几点, 特价时段到几点]
    answer: From five to seven every day.
  age_limit:
    questions: [how old do I have to be to drink, is there an age limit, 多大才能喝酒, 有年龄限制吗]
    answer: You must be eighteen or over.
  smoking:
    questions: [where can I smoke, is there a smoking area, 哪里可以抽烟, 有吸烟区吗]
    answer: Only on the terrace.
  corkage:
    questions: [can I bring my own wine, how much is corkage, 可以自带酒吗, 开瓶费多少]
    answer: You may bring wine, for fifteen dollars a bottle.
