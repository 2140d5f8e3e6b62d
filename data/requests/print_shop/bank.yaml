# A counter robot in a print and copy shop. Model-written and model-labelled.
lists:
  paper:
    a4: [a4纸]
    a3: [a3纸]
    card: [cardstock, 卡纸]
    photo_paper: [glossy paper, 相纸]
    recycled_paper: [再生纸]
  station:
    counter: [front desk, 柜台, 前台]
    printer: [打印机]
    cutter: [guillotine, 裁纸机]
    binder: [binding machine, 装订机]
    pickup_shelf: [collection shelf, 取件架]
  binding:
    spiral: [coil, 线圈]
    glue: [perfect, 胶装]
    staple: [saddle stitch, 骑马钉]
    hardcover: [hardback, 精装]
commands:
  stop:
    urgent: true
    examples: [stop, stop everything, 停, 全部停下]
  copy:
    slots:
      count: {type: integer, min: 1, max: 500, default: 1}
    examples: [copy this, "make {count} copies", 复印一下, "复印{count}份"]
  print_file:
    slots:
      file: {type: text}
    examples: ["print the file {file}", "print the document called {file}", "打印文件{file}", "把{file}打出来"]
  load_paper:
    examples: ["load {paper}", "refill the tray with {paper}", "装上{paper}", "给纸盒加{paper}"]
  bind:
    slots:
      binding: {optional: true}
    examples: [bind these pages, "bind this with {binding} binding", 装订一下, "用{binding}装订"]
  move_job:
    slots:
      source: {list: station}
      target: {list: station}
    examples: ["take the stack from the {source} to the {target}", "move the job at the {source} to the {target}", "把这摞从{source}搬到{target}", "把{source}的活儿送到{target}"]
  set_scale:
    slots:
      scale: {type: percent, min: 25, max: 400}
    examples: ["set the zoom to {scale}", "scale it to {scale}", "缩放调到{scale}", "比例设为{scale}"]
  trim:
    slots:
      width: {type: length, max: 1 m}
    examples: ["trim this to {width}", "cut it to {width} wide", "裁成{width}", "切到{width}宽"]
  duplex_on:
    examples: [turn on double sided, use both sides, 开启双面, 改成双面]
  duplex_off:
    examples: [turn off double sided, use one side only, 关闭双面, 改成单面]
  job_note:
    slots:
      note: {type: text}
    examples: ["write on the job ticket {note}", "add a note to the order that {note}", "在工单上写{note}", "订单备注{note}"]
faq:
  colour_price:
    questions: [how much is colour printing, what does a colour page cost, 彩印多少钱一张, 彩色打印怎么收费]
    answer: Forty cents a page.
  file_formats:
    questions: [what file formats do you accept, can you open word files, 支持什么文件格式, word文档能打吗]
    answer: PDF, Word, JPEG and PNG.
  card_turnaround:
    questions: [how long do business cards take, what is the turnaround for business cards, 名片多久能做好, 印名片要几天]
    answer: Two working days.
  closing_time:
    questions: [when do you close, what are your opening hours, 几点关门, 营业时间是什么时候]
    answer: We are open from eight to seven.
