# A helper robot in a public library. Model-written and model-labelled.
lists:
  section:
    fiction: [novels, 小说区]
    children's_corner: [kids section, 少儿区]
    history: [历史区]
    periodicals: [magazines, 期刊区]
    reference: [工具书区]
    front_desk: [issue desk, 服务台]
  room:
    reading_room: [阅览室]
    study_room: [自习室]
    computer_room: [computer lab, 电子阅览室, 机房]
    lecture_hall: [报告厅]
  supply:
    pencil: [铅笔]
    bookmark: [书签]
    magnifier: [magnifying glass, 放大镜]
    basket: [书篮, 篮子]
    cushion: [坐垫]
commands:
  stop:
    urgent: true
    examples: [stop, halt, 停, 别动]
  shelve_books:
    slots:
      section: {optional: true}
    examples: [shelve the books, "put the books back on the shelves in {section}", 把书上架, "把{section}的书归架"]
  bring_supply:
    slots:
      count: {type: integer, min: 1, max: 12, default: 1}
    examples: ["bring me a {supply}", "get me {count} {supply}", "给我拿个{supply}", "拿{count}个{supply}来"]
  extend_loan:
    slots:
      duration: {type: duration, max: 30 days}
    examples: ["extend my loan by {duration}", "renew this book for {duration}", "续借{duration}", "这本书延期{duration}"]
  set_desk_height:
    slots:
      height: {type: length, min: 60 cm, max: 125 cm}
    examples: ["set the desk to {height}", "make the desk {height} high", "桌子调到{height}", "把桌面高度设为{height}"]
  move_trolley:
    slots:
      source: {list: section, optional: true}
      target: {list: section}
    examples: ["push the trolley from {source} to {target}", "take the trolley to {target}", "把书车从{source}推到{target}", "书车送到{target}"]
  find_book:
    slots:
      title: {type: text}
    examples: ["find the book {title}", "look up {title} in the catalogue", "帮我找{title}这本书", "查一下有没有{title}"]
  note_for_librarian:
    slots:
      message: {type: text}
    examples: ["tell the librarian {message}", "leave the librarian a note saying {message}", "告诉管理员{message}", "给管理员留言{message}"]
  start_reading_aloud:
    examples: [read this page aloud, start reading to me, 朗读这一页, 开始念给我听]
  stop_reading_aloud:
    examples: [finish reading aloud, end the reading, 结束朗读, 不用念了]
  lock_room:
    examples: ["lock the {room}", "lock the door of the {room}", "把{room}锁上", "锁{room}的门"]
faq:
  opening_hours:
    questions: [when is the library open, what time do you close, 图书馆几点开门, 几点闭馆]
    answer: Nine to eight, every day but Monday.
  late_fine:
    questions: [how much is the late fine, what do I pay for an overdue book, 逾期罚款多少, 还书晚了怎么收费]
    answer: Ten cents a day for each book.
  get_card:
    questions: [how do I get a library card, how can I join the library, 怎么办借书证, 办读者证要什么材料]
    answer: Show some ID at the front desk.
  loan_limit:
    questions: [how many books can I borrow, what is the borrowing limit, 一次能借几本书, 最多借多少本]
    answer: Up to ten books at once.
