# A caddie robot on a golf course. Model-written and model-labelled.
lists:
  club:
    driver: [一号木, 开球木]
    putter: [推杆]
    sand_wedge: [沙坑杆]
    seven_iron: [七号铁]
    hybrid: [rescue club, 铁木杆]
  place:
    clubhouse: [会所]
    driving_range: [range, 练习场]
    pro_shop: [专卖店, 球具店]
    car_park: [parking lot, 停车场]
    practice_green: [putting green, 练习果岭]
    halfway_house: [中途亭, 茶亭]
  supply:
    ball: [golf ball, 球]
    tee: [球钉, 球座]
    towel: [毛巾]
    scorecard: [记分卡]
    water: [bottle of water, 矿泉水]
commands:
  stop:
    urgent: true
    examples: [stop, stay there, 停, 站住]
  hand_club:
    examples: ["give me the {club}", "hand me my {club}", "把{club}给我", "我要{club}"]
  clean_clubs:
    slots:
      club: {optional: true}
    examples: [clean my clubs, "wipe the {club}", 擦一下球杆, "把{club}擦干净"]
  get_supply:
    slots:
      count: {type: integer, min: 1, max: 24, default: 1}
    examples: ["I need a {supply}", "get me {count} {supply}", "给我拿{supply}", "来{count}个{supply}"]
  move_bag:
    slots:
      source: {list: place}
      target: {list: place}
    examples: ["take my bag from the {source} to the {target}", "carry the bag at the {source} to the {target}", "把球包从{source}送到{target}", "把{source}的球包运到{target}"]
  follow_distance:
    slots:
      distance: {type: length, min: 1 m, max: 20 m}
    examples: ["follow me at {distance}", "stay {distance} behind me", "保持{distance}跟着我", "跟在我后面{distance}"]
  book_tee_time:
    slots:
      time: {type: time}
    examples: ["book a tee time at {time}", "I want to tee off at {time}", "预订{time}开球", "帮我约{time}的开球时间"]
  umbrella_up:
    examples: [put the umbrella up, open the umbrella, 把伞撑开, 打伞]
  umbrella_down:
    examples: [put the umbrella down, fold the umbrella, 把伞收起来, 收伞]
  report_lost:
    slots:
      thing: {type: text}
    examples: ["I lost my {thing}", "report my {thing} missing", "我的{thing}丢了", "登记遗失{thing}"]
  message_marshal:
    slots:
      message: {type: text}
    examples: ["tell the marshal {message}", "radio the marshal that {message}", "告诉巡场{message}", "跟巡场员说{message}"]
faq:
  green_fee:
    questions: [how much is the green fee, what does a round cost, 果岭费多少钱, 打一场多少钱]
    answer: Eighteen holes cost 70 dollars.
  dress_code:
    questions: [what is the dress code, can I wear jeans, 着装有什么要求, 可以穿牛仔裤吗]
    answer: Collared shirts and soft spikes, and no jeans.
  course_par:
    questions: [what is par for the course, what par is this course, 球场标准杆是多少, 这个场一共多少杆]
    answer: The course is a par 72.
  lightning:
    questions: [what do I do if there is lightning, where do we shelter in a thunderstorm, 打雷了怎么办, 雷雨天去哪里躲]
    answer: Leave your clubs and go to the nearest marked shelter.
