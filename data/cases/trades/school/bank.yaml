# A classroom assistant robot in a primary school. The bank and its cases are model-written and model-labelled.
version: 1
wake_words: [pippin, 豆豆]
synonyms:
  - [pupil, student]
  - [平板, 平板电脑]

lists:
  place:
    library: [图书馆, 图书室]
    art_room: [art studio, 美术室, 美术教室]
    music_room: [音乐室, 音乐教室]
    staff_room: [teachers' room, 教师办公室, 办公室]
    hall: [assembly hall, 礼堂]
    storeroom: [stock cupboard, 储藏室, 器材室]
    reading_corner: [book corner, 阅读角, 图书角]
  supply:
    pencils: [pencil, 铅笔]
    crayons: [crayon, 蜡笔]
    scissors: [剪刀]
    glue: [glue sticks, 胶棒, 胶水]
    rulers: [ruler, 尺子, 直尺]
    worksheets: [worksheet, handouts, 练习卷, 学习单]
    exercise_books: [workbooks, 作业本, 练习本]
  team:
    pandas: [panda table, panda team, 熊猫组, 熊猫队]
    tigers: [tiger table, tiger team, 老虎组, 老虎队]
    dolphins: [dolphin table, dolphin team, 海豚组, 海豚队]
    rabbits: [rabbit table, rabbit team, 兔子组, 白兔组]
  direction:
    forward: [forwards, ahead, 前]
    backward: [back, backwards, 后]
  side:
    left: [anticlockwise, 左, 逆时针]
    right: [clockwise, 右, 顺时针]

commands:
  stop:
    urgent: true
    examples: [stop, freeze, stop moving, halt, 停, 停下, 别动, 站住]

  go_to:
    examples:
      - go to the {place}
      - head over to the {place}
      - drive to the {place}
      - you are needed in the {place}
      - 去{place}
      - 到{place}去
      - 请前往{place}
    answer: {en: "On my way to the {place}.", zh: "好的，我这就去{place}。"}

  carry:
    slots:
      source: {list: place, optional: true}
      target: {list: place, prompt: {en: "Where shall I take them?", zh: 要送到哪里？}}
    examples:
      - take the {supply} from the {source} to the {target}
      - carry the {supply} to the {target}
      - move the {supply} from the {source} into the {target}
      - 把{supply}从{source}送到{target}
      - 把{supply}拿到{target}
      - 从{source}搬{supply}去{target}

  hand_out:
    slots:
      supply: {many: true}
      team: {optional: true}
    examples:
      - hand out the {supply}
      - give the {supply} to the {team}
      - pass round the {supply}
      - the {team} have no {supply}
      - 把{supply}发下去
      - 给{team}发{supply}
      - 分发{supply}
      - "{team}没有{supply}"
    answer: {en: "Here come the {supply}.", zh: "{supply}来啦，请大家接好。"}

  collect:
    slots:
      team: {optional: true}
    examples:
      - collect the {supply}
      - take in the {supply}
      - collect the {supply} from the {team}
      - 把{supply}收上来
      - 收{supply}
      - 收一下{team}的{supply}

  projector_on:
    examples: [turn on the projector, start the projector, switch the projector on, 打开投影仪, 开投影, 启动投影仪]
    answer: {en: The projector is warming up., zh: 投影仪正在预热。}

  projector_off:
    examples: [turn off the projector, switch the projector off, shut the projector down, 关闭投影仪, 关投影, 把投影仪关掉]

  open_curtains:
    examples: [open the curtains, pull the curtains back, let some daylight in, 拉开窗帘, 把窗帘打开, 让阳光照进来]

  close_curtains:
    examples: [close the curtains, pull the curtains shut, the sun is in our eyes, 拉上窗帘, 把窗帘关上, 太阳太刺眼了]
    answer: {en: Closing the curtains now., zh: 窗帘正在合上。}

  volume_up:
    examples: [speak louder, turn the volume up, we cannot hear you at the back, 大声一点, 调高音量, 后排听不见]

  volume_down:
    examples: [speak more quietly, turn the volume down, you are too loud, 小声一点, 调低音量, 你的声音太大了]

  lock_tablets:
    examples: [lock the tablets, lock the pupils' screens, put all the tablets on lock, 锁定平板, 把学生的平板锁上, 给平板锁屏]
    answer: {en: "Tablets locked, eyes to the front.", zh: 平板已锁定，请看黑板。}

  award_stars:
    slots:
      count: {type: integer, min: 1, max: 10, default: 1}
    examples:
      - give the {team} {count} stars
      - award a star to the {team}
      - add {count} stars for the {team}
      - 给{team}加{count}颗星
      - 奖励{team}{count}颗星星
      - 给{team}加星
    answer: {en: "Well done, {team}!", zh: "{team}真棒！"}

  start_timer:
    slots:
      duration: {type: duration, min: 5 s, max: 60 minutes, prompt: {en: "For how long?", zh: 计时多久？}}
    examples:
      - set a timer for {duration}
      - count down {duration}
      - start a {duration} timer
      - 计时{duration}
      - 倒计时{duration}
      - 设一个{duration}的计时器
    answer: {en: "You have {duration}, starting now.", zh: "大家有{duration}，现在开始。"}

  move:
    slots:
      distance: {type: length, min: 5 cm, max: 5 m, default: 50 cm}
    examples:
      - move {direction} {distance}
      - go {direction} a bit
      - roll {distance} {direction}
      - 向{direction}走{distance}
      - 往{direction}挪一点
      - 往{direction}移动{distance}

  turn:
    slots:
      angle: {type: angle, min: 0, max: 360 degrees, default: 90 degrees, assume: degrees}
    examples:
      - turn {side}
      - turn {side} {angle}
      - rotate {angle} to the {side}
      - 向{side}转
      - 向{side}转{angle}
      - 往{side}旋转{angle}

  set_speed:
    slots:
      speed: {type: speed, min: 0.1, max: 1.2}
    examples:
      - set your speed to {speed}
      - drive at {speed}
      - change speed to {speed}
      - 速度设为{speed}
      - 以{speed}的速度行驶
      - 把速度调到{speed}

  set_temperature:
    slots:
      temperature: {type: temperature, min: 16, max: 28}
    examples:
      - set the temperature to {temperature}
      - put the air conditioning on {temperature}
      - make the classroom {temperature}
      - 空调调到{temperature}
      - 把温度设为{temperature}
      - 教室温度调成{temperature}
    answer: {en: "The room will be {temperature} soon.", zh: "教室很快就到{temperature}。"}

  set_brightness:
    slots:
      level: {type: percent, min: 10, max: 100}
    examples:
      - set the lights to {level}
      - dim the lights to {level}
      - brightness {level}
      - 灯光调到{level}
      - 亮度设为{level}
      - 把灯的亮度调成{level}

  set_bell:
    slots:
      time: {type: time}
    examples:
      - ring the bell at {time}
      - set the bell for {time}
      - sound a chime at {time}
      - "{time}打铃"
      - 把铃声定在{time}
      - 在{time}响铃
    answer: {en: "The bell will ring at {time}.", zh: "铃声会在{time}响起。"}

  show_page:
    slots:
      page: {type: integer, min: 1, max: 200}
    examples:
      - show page {page}
      - turn to page {page}
      - put page {page} on the screen
      - 翻到第{page}页
      - 显示第{page}页
      - 把课本第{page}页放到屏幕上

  open_locker:
    slots:
      locker: {type: code}
    examples:
      - open locker {locker}
      - unlock locker {locker}
      - release the door of locker {locker}
      - 打开{locker}号柜子
      - 开一下储物柜{locker}
      - 把{locker}储物柜打开
    answer: {en: "Locker {locker} is open.", zh: "{locker}号柜子已经开了。"}

  read_story:
    slots:
      title: {type: text, prompt: {en: "Which story?", zh: 想听哪个故事？}}
    examples:
      - read the story of {title}
      - read {title} to the class
      - tell us the story called {title}
      - 讲{title}的故事
      - 给大家读{title}
      - 我们想听故事{title}
    answer: {en: "Sit comfortably, this is {title}.", zh: "请坐好，故事{title}开始啦。"}

  spell_word:
    slots:
      word: {type: text}
    examples:
      - spell {word}
      - how do you spell {word}
      - show us how to write {word}
      - "{word}怎么写"
      - 演示一下{word}的写法
      - 教我写{word}

  take_register:
    examples: [take the register, take attendance, check who is here today, 点名, 开始考勤, 看看今天谁没来]
    answer: {en: Please answer when you hear your name., zh: 听到名字的同学请答到。}

  call_nurse:
    examples: [call the school nurse, get the nurse, we need first aid, someone is hurt, 叫校医, 联系医务室, 有同学受伤了]
    answer: {en: The nurse is on her way., zh: 校医已经在路上了。}

  erase_board:
    confirm: true
    examples: [erase the whiteboard, clear the board, wipe everything off the board, 清空白板, 擦掉白板上的内容, 把白板擦干净]

  shut_down:
    confirm: true
    examples: [shut down, switch yourself off, power off, 关机, 把你自己关掉, 关闭机器人]

faq:
  lunch_time:
    questions: [when is lunch, what time do we eat, how long until lunchtime, 几点吃午饭, 什么时候开饭, 午餐时间是几点]
    answer: {en: Lunch is at a quarter past twelve., zh: 十二点一刻吃午饭。}
  home_time:
    questions: [when does school finish, what time is home time, when can we go home, 几点放学, 什么时候可以回家, 下午上到几点]
    answer: {en: School ends at half past three., zh: 下午三点半放学。}
  library_location:
    questions: [where is the library, how do I get to the library, which floor is the library on, 图书馆在哪里, 图书馆怎么走, 图书馆在几楼]
    answer: {en: "It is upstairs, next to the music room.", zh: 在二楼，音乐教室隔壁。}
  borrowing_limit:
    questions: [how many books can I borrow, what is the limit on library books, can I take more than one book home, 一次能借几本书, 借书有数量限制吗, 最多可以借多少本]
    answer: {en: You may have three books at a time., zh: 每人一次可以借三本。}
  star_prize:
    questions: [what are the stars for, what does the team with the most stars win, is there a prize for stars, 星星有什么用, 星星最多的小组有什么奖励, 星星能换什么]
    answer: {en: The top team chooses Friday's game., zh: 第一名的小组可以挑选周五的游戏。}
  lost_property:
    questions: [where is lost property, I have lost my jumper, where do lost things go, 失物招领在哪里, 我的东西丢了怎么办, 捡到东西交到哪里]
    answer: {en: Try the blue box by the main entrance., zh: 请到大门口的蓝色箱子那里看看。}
  pe_day:
    questions: [which day is PE, when do we have sports, when do I need my PE kit, 哪天有体育课, 体育课是星期几, 什么时候要穿运动服]
    answer: {en: PE is on Tuesdays and Thursdays., zh: 每周二和周四有体育课。}
  projector_connection:
    questions: [how do I connect my laptop to the projector, which cable does the projector use, can I cast to the projector, 电脑怎么连投影仪, 投影仪用什么线, 怎么无线投屏]
    answer: {en: Use the HDMI cable on the front desk or cast to Classroom Display., zh: 用讲台上的HDMI线，或者投屏到教室显示器。}
  tablet_password:
    questions: [what is the tablet password, how do I log in to my tablet, I forgot my tablet login, 平板的密码是什么, 平板怎么登录, 我忘了平板密码]
    answer: {en: Your login is inside the cover of your reading diary., zh: 账号和密码贴在阅读记录本的封面里。}
  fire_drill:
    questions: [what do we do in a fire drill, where is the fire assembly point, where do we go when the fire alarm rings, 消防演习要怎么做, 火警响了往哪里走, 疏散集合点在哪里]
    answer: {en: Line up quietly and follow your teacher to the playground., zh: 安静排队，跟着老师到操场集合。}

ignore:
  - good morning class
  - hands up if you know the answer
  - 同学们好
