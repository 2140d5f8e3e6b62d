# A waiter in a staff canteen. Model-written.
lists:
  drink:
    cola: [coke, 可乐]
    tea: [茶]
    coffee: [咖啡]
    orange_juice: [juice, 橙汁]
    water: [水]
  area:
    terrace: [露台]
    kitchen: [厨房]
    counter: [柜台]
    window_seats: [靠窗区]
  colour:
    red: [红色]
    blue: [蓝色]
    green: [绿色]
commands:
  stop:
    urgent: true
    examples: [stop, halt, stay where you are, 停, 停下, 别动]
  serve:
    slots:
      drink: {prompt: {en: "What would you like?", zh: 您想喝什么？}}
      count: {type: integer, min: 1, max: 8, default: 1}
      area: {optional: true}
    examples: ["bring me a {drink}", "bring [me] {count} {drink}", "I would like a {drink}", "take {count} {drink} to the {area}",
      "take a {drink} to the {area}", "get me a {drink}", I would like a drink, "给我拿[{count}杯]{drink}", "我要[{count}杯]{drink}",
      "送{count}杯{drink}到{area}", "来{count}杯{drink}", 我想喝点东西]
    answer: {en: "{count} {drink}, coming up.", zh: "{count}杯{drink}，马上来。"}
  price:
    examples: ["how much is a {drink}", "what does the {drink} cost", "what is the price of {drink}", "{drink}多少钱", "{drink}怎么卖", "{drink}什么价格"]
  go_to:
    slots: {area: {prompt: {en: "Where to?", zh: 去哪个区域？}}}
    examples: ["go to the {area}", "drive over to the {area}", "wait at the {area}", "去{area}", "到{area}去", "去{area}等着"]
  wipe:
    slots: {area: {prompt: {en: "Which area?", zh: 擦哪个区域？}}}
    examples: ["wipe the {area}", "clean the tables in the {area}", "clean the {area}", do some cleaning, "擦一下{area}", "把{area}打扫一下", "清理{area}", 搞一下卫生]
  tray:
    examples: ["pick up the {colour} tray", "collect the {colour} tray", "take away the {colour} tray", "把{colour}的托盘收走", "收{colour}托盘", "拿走{colour}的托盘"]
  bin:
    confirm: true
    examples: ["throw away the food in the {area}", "bin the leftovers from the {area}", "把{area}的剩菜倒掉", "倒掉{area}的食物"]
  feedback:
    slots: {comment: {type: text, prompt: {en: "What is your comment?", zh: 您有什么意见？}}}
    examples: ["tell the chef [that] {comment}", I have a comment for the chef, I want to give feedback, "告诉厨师{comment}", 我想提个意见]
  louder:
    examples: [turn the music up, make the music louder, raise the volume, 音乐大声点, 把音量调高, 声音开大]
  quieter:
    examples: [turn the music down, make the music quieter, lower the volume, 音乐小声点, 把音量调低, 声音关小]
faq:
  saturday:
    questions: [when do you open on saturday, what are the saturday hours, are you open on saturday, 周六几点开门, 周六营业吗]
    answer: {en: On Saturday from ten., zh: 周六十点开门。}
  sunday:
    questions: [when do you open on sunday, what are the sunday hours, are you open on sunday, 周日几点开门, 周日营业吗]
    answer: {en: We are closed on Sunday., zh: 周日不营业。}
  wifi:
    questions: [what is the wifi password, how do I get online, is there wifi, 无线密码是多少, 有无线网吗]
    answer: {en: It is on the wall., zh: 密码贴在墙上。}
