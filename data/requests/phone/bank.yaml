# A personal assistant on a phone. Model-written and model-labelled.
lists:
  contact:
    mum: [mom, my mother, 妈妈, 我妈]
    dad: [my father, 爸爸, 我爸]
    anna: [安娜]
    david: [dave, 大卫]
    boss: [my manager, 老板]
    landlord: [房东]
  list:
    shopping_list: [grocery list, 购物清单]
    to_do_list: [task list, 待办清单, 待办]
    packing_list: [行李清单]
    wish_list: [心愿单]
  app:
    wechat: [微信]
    whatsapp:
    sms: [短信]
    email: [邮件]
commands:
  stop:
    urgent: true
    examples: [stop, stop that, 停, 停下]
  set_reminder:
    slots:
      what: {type: text}
    examples: ["remind me to {what}", "set a reminder to {what}", "don't let me forget {what}", "提醒我{what}", "设个提醒{what}"]
  send_message:
    slots:
      message: {type: text}
      app: {optional: true}
    examples: ["tell {contact} {message}", "send {contact} a message saying {message}", "message {contact} on {app} that {message}", "告诉{contact}{message}", "给{contact}发消息说{message}", "用{app}跟{contact}说{message}"]
  add_item:
    slots:
      item: {type: text}
      count: {type: integer, min: 1, max: 50, default: 1}
    examples: ["add {item} to my {list}", "put {count} {item} on the {list}", "把{item}加到{list}", "在{list}里加{count}个{item}"]
  move_item:
    slots:
      item: {type: text}
      source: {list: list}
      target: {list: list}
    examples: ["move {item} from my {source} to my {target}", "shift {item} from the {source} to the {target}", "把{item}从{source}移到{target}", "把{source}里的{item}挪到{target}"]
  play_music:
    slots:
      title: {type: text}
    examples: ["play {title}", "put on {title}", "I want to hear {title}", "播放{title}", "放一首{title}", "我想听{title}"]
  call:
    examples: ["call {contact}", "phone {contact}", "give {contact} a ring", "给{contact}打电话", "呼叫{contact}"]
  set_alarm:
    slots:
      time: {type: time}
    examples: ["set an alarm for {time}", "wake me up at {time}", "定一个{time}的闹钟", "{time}叫我起床"]
  set_volume:
    slots:
      level: {type: percent}
    examples: ["set the volume to {level}", "volume {level}", "音量调到{level}", "把声音设为{level}"]
  dnd_on:
    examples: [turn on do not disturb, silence my notifications, 打开勿扰模式, 开启免打扰]
  dnd_off:
    examples: [turn off do not disturb, let notifications through again, 关闭勿扰模式, 取消免打扰]
faq:
  privacy:
    questions: [do you record my voice, do you keep what I say, 你会录我的音吗, 我说的话会被保存吗]
    answer: Your voice is never stored.
  offline:
    questions: [do you work offline, do you need the internet, 没网能用你吗, 你需要联网吗]
    answer: I work without a connection.
  languages:
    questions: [what languages do you speak, can you understand Chinese, 你会说哪些语言, 你听得懂英语吗]
    answer: English and Mandarin.
  backup:
    questions: [how do I back up my lists, where is the backup setting, 怎么备份清单, 备份在哪里设置]
    answer: Open Settings and tap Backup.
