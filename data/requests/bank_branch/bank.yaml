# A lobby robot in a bank branch. Model-written and model-labelled.
lists:
  service:
    cash: [cash service, 现金业务]
    loans: [loan, 贷款]
    foreign_exchange: [currency exchange, 外汇, 换汇]
    investments: [wealth management, 理财]
    account_opening: [new account, 开户]
  place:
    atm: [cash machine, 取款机]
    counter: [teller, 柜台]
    waiting_area: [等候区]
    safe_deposit_room: [vault, 保管箱室]
    vip_room: [贵宾室]
  account:
    current_account: [checking, 活期账户, 活期]
    savings_account: [savings, 储蓄账户]
    credit_card: [信用卡]
    joint_account: [联名账户]
commands:
  stop:
    urgent: true
    examples: [stop, wait stop, 停, 停一下]
  take_number:
    slots:
      service: {optional: true}
    examples: [give me a queue number, "I need a ticket for {service}", 取个号, "取一个{service}的号"]
  guide_to:
    examples: ["take me to the {place}", "show me to the {place}", "带我去{place}", "领我到{place}"]
  print_statement:
    slots:
      copies: {type: integer, min: 1, max: 5, default: 1}
    examples: ["print my {account} statement", "print {copies} copies of my {account} statement", "打印{account}的流水", "{account}对账单打{copies}份"]
  transfer:
    confirm: true
    slots:
      amount: {type: number, min: 1, max: 50000}
      source: {list: account}
      target: {list: account}
    examples: ["transfer {amount} from my {source} to my {target}", "move {amount} from {source} to {target}", "从{source}转{amount}到{target}", "把{amount}元从{source}转入{target}"]
  book_adviser:
    slots:
      time: {type: time}
    examples: ["book an adviser for {time}", "I want an appointment at {time}", "预约{time}的客户经理", "约{time}面谈"]
  screen_height:
    slots:
      height: {type: length, min: 60 cm, max: 1.7 m}
    examples: ["set your screen height to {height}", "put the screen at {height}", "屏幕高度调到{height}", "把屏幕调到{height}高"]
  find_form:
    slots:
      form: {type: text}
    examples: ["I need the {form} form", "find the form for {form}", "我要{form}的表格", "找一下{form}申请表"]
  leave_feedback:
    slots:
      comment: {type: text}
    examples: ["leave feedback that {comment}", "tell the branch manager {comment}", "我要反馈{comment}", "给行长留言{comment}"]
  freeze_card:
    confirm: true
    examples: [freeze my card, block my card, 冻结我的卡, 把我的卡锁了]
  unfreeze_card:
    confirm: true
    examples: [unfreeze my card, unblock my card, 解冻我的卡, 给我的卡解锁]
faq:
  savings_rate:
    questions: [what is the interest rate on savings, how much interest do deposits earn, 存款利率是多少, 存钱有多少利息]
    answer: Savings earn two percent a year.
  atm_limit:
    questions: [how much can I withdraw from the ATM, what is the daily cash limit, 取款机一天能取多少, 每日取现限额是多少]
    answer: Up to twenty thousand a day.
  documents:
    questions: [what do I need to open an account, which documents are needed for a new account, 开户需要什么材料, 办卡要带什么证件]
    answer: Photo ID and proof of address.
  weekend_hours:
    questions: [are you open on weekends, what are your Saturday hours, 周末营业吗, 周六几点开门]
    answer: Saturdays from nine to one. We are closed on Sundays.
