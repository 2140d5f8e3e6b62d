# A voice assistant in a television set. Model-written and model-labelled.
lists:
  app:
    netflix: [奈飞, 网飞]
    youtube: [油管]
    iqiyi: [爱奇艺]
    bilibili: [b站, 哔哩哔哩]
    spotify: [声田]
  language:
    english: [英文, 英语]
    chinese: [mandarin, 中文]
    french: [法语, 法文]
    japanese: [日语, 日文]
    spanish: [西班牙语]
  screen:
    tv: [telly, television, 电视]
    phone: [mobile, 手机]
    tablet: [ipad, 平板]
    laptop: [笔记本, 电脑]
    projector: [投影仪, 投影]
commands:
  stop:
    urgent: true
    examples: [stop, stop playing, 停, 停止播放]
  play_title:
    slots:
      title: {type: text}
    examples: ["play {title}", "I want to watch {title}", "put on {title}", "播放{title}", "我想看{title}"]
  open_app:
    examples: ["open {app}", "launch {app}", "打开{app}", "进入{app}"]
  set_volume:
    slots:
      level: {type: percent}
    examples: ["set the volume to {level}", "volume {level}", "音量调到{level}", "把声音设为{level}"]
  rewind:
    slots:
      duration: {type: duration, max: 1 hour}
    examples: ["rewind {duration}", "go back {duration}", "快退{duration}", "往回倒{duration}"]
  skip_episodes:
    slots:
      count: {type: integer, min: 1, max: 20, default: 1}
    examples: [next episode, "skip ahead {count} episodes", 下一集, "往后跳{count}集"]
  subtitles_on:
    slots:
      language: {optional: true}
    examples: [turn on subtitles, "show {language} subtitles", 打开字幕, "显示{language}字幕"]
  cast:
    slots:
      source: {list: screen}
      target: {list: screen}
    examples: ["cast from the {source} to the {target}", "mirror my {source} on the {target}", "把{source}投屏到{target}", "从{source}投到{target}上"]
  leave_note:
    slots:
      note: {type: text}
    examples: ["leave a note saying {note}", "show a message on the screen that {note}", "留言说{note}", "在屏幕上留个便签{note}"]
  mute:
    examples: [mute, turn the sound off, 静音, 关掉声音]
  unmute:
    examples: [unmute, turn the sound back on, 取消静音, 恢复声音]
faq:
  pair_remote:
    questions: [how do I pair the remote, the remote will not connect, 遥控器怎么配对, 遥控器连不上]
    answer: Hold Home and Back together for five seconds.
  subscription_price:
    questions: [how much is the subscription, what does premium cost, 会员多少钱, 订阅怎么收费]
    answer: Premium is nine dollars a month.
  child_lock:
    questions: [how do I set up the child lock, where are the parental controls, 童锁怎么设置, 家长控制在哪里]
    answer: Go to Settings, then Family, and choose a PIN.
  resolution:
    questions: [does this tv support 4k, what is the screen resolution, 这电视支持4k吗, 屏幕分辨率是多少]
    answer: The screen is 4K, 3840 by 2160.
