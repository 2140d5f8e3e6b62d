# A serving robot in a works canteen. Model-written and model-labelled.
lists:
  item:
    fork: [叉子]
    spoon: [勺子]
    napkin: [serviette, 餐巾纸, 纸巾]
    bowl: [碗]
    tray: [托盘, 餐盘]
    straw: [吸管]
    cup: [杯子]
  drink:
    tea: [茶]
    coffee: [咖啡]
    water: [水]
    orange_juice: [juice, 橙汁]
    soy_milk: [豆浆]
  place:
    counter: [柜台, 取餐口]
    kitchen: [后厨, 厨房]
    terrace: [露台]
    window_table: [靠窗的桌子, 窗边]
    long_table: [长桌]
commands:
  stop:
    urgent: true
    examples: [stop, hold still, 停, 别动]
  fetch_item:
    slots:
      count: {type: integer, min: 1, max: 20, default: 1}
    examples: ["bring me a {item}", "get {count} {item}", "I need a {item}", "给我拿个{item}", "拿{count}个{item}"]
  fetch_drink:
    slots:
      count: {type: integer, min: 1, max: 8, default: 1}
      place: {optional: true}
    examples: ["bring me a {drink}", "bring {count} {drink} to the {place}", "来杯{drink}", "送{count}杯{drink}到{place}"]
  carry:
    slots:
      count: {type: integer, min: 1, max: 20, default: 1}
      source: {list: place, optional: true}
      target: {list: place}
    examples: ["take the {item} to the {target}", "carry {count} {item} from the {source} to the {target}", "把{item}送到{target}", "把{count}个{item}从{source}拿到{target}"]
  clear_table:
    examples: [clear the table, take the dishes away, 收一下桌子, 把碗筷收走]
  wait_here:
    slots:
      duration: {type: duration, max: 15 minutes}
    examples: ["wait for {duration}", "stay here for {duration}", "等{duration}", "在这里待{duration}"]
faq:
  lunch_time:
    questions: [when is lunch, what time is lunch served, 午饭几点开始, 什么时候供应午餐]
    answer: Lunch is from half past eleven to two.
  breakfast_price:
    questions: [how much is breakfast, what does breakfast cost, 早饭多少钱, 早餐什么价格]
    answer: Breakfast is three pounds.
  top_up_card:
    questions: [how do I top up my meal card, where can I add money to my card, 饭卡怎么充值, 在哪里给饭卡充钱]
    answer: Tap it on the machine by the door and pay there.
  vegetarian:
    questions: [do you have vegetarian food, is there a vegetarian option, 有素食吗, 有没有素菜]
    answer: Yes, at the green counter every day.
  microwave:
    questions: [where is the microwave, where can I heat my food, 微波炉在哪, 哪里可以热饭]
    answer: Beside the drinks machine.
  takeaway:
    questions: [can I take my food away, do you do takeaway, 饭菜可以打包吗, 能外带吗]
    answer: Yes. Ask for a box at the till.
  todays_soup:
    questions: [what is the soup today, which soup do you have, 今天是什么汤, 今天有啥汤]
    answer: Tomato and lentil.
  wash_hands:
    questions: [where can I wash my hands, where is the hand basin, 在哪里洗手, 洗手池在哪]
    answer: The basins are left of the entrance.
  visitors:
    questions: [can visitors eat here, is the canteen open to guests, 访客能在这里吃饭吗, 食堂对外人开放吗]
    answer: Yes, visitors are welcome.
