# A supermarket floor robot, spoken to by shoppers and staff. The bank and its cases are model-written and model-labelled.
version: 1
wake_words: [milo, 小满]
synonyms:
  - [bin, cargo box]
  - [储物箱, 货箱]
lists:
  product:
    milk: [牛奶, 鲜奶]
    eggs: [egg, 鸡蛋]
    rice: [大米]
    coffee: [咖啡]
    soy_sauce: [酱油]
    cooking_oil: [vegetable oil, 食用油]
    toilet_paper: [bath tissue, 卫生纸, 卷纸]
    diapers: [纸尿裤, 尿不湿]
    shampoo: [洗发水]
    laundry_detergent: [detergent, 洗衣液]
    potato_chips: [chips, 薯片]
    bananas: [banana, 香蕉]
  area:
    produce: [produce section, fruit and vegetables, 果蔬区, 蔬果区]
    bakery: [面包房, 烘焙区]
    deli: [deli counter, 熟食区]
    seafood: [seafood counter, fish counter, 海鲜区, 水产区]
    frozen_foods: [frozen section, 冷冻区]
    checkout: [registers, 收银台]
    service_desk: [customer service, 服务台]
    stockroom: [back room, 仓库, 库房]
    entrance: [front door, 入口, 大门口]
  staff:
    manager: [supervisor, 店长, 经理]
    cashier: [收银员]
    security: [security guard, guard, 保安]
    janitor: [cleaner, 保洁员, 保洁]
    butcher: [切肉师傅]
  side:
    left: [左, 左边]
    right: [右, 右边]
commands:
  stop:
    urgent: true
    examples: [stop, stop moving, halt, emergency stop, 停, 停下, 别动, 紧急停止]
  find_product:
    examples:
      - where can I find {product}
      - take me to the {product}
      - I am looking for {product}
      - which aisle has {product}
      - "{product}在哪里"
      - 带我去找{product}
      - 我想买{product}
      - "{product}在哪个货架"
    answer: {en: "I will show you the {product}, right this way.", zh: "这就带您去拿{product}，这边请。"}
  check_price:
    examples:
      - how much is the {product}
      - check the price of {product}
      - what does {product} cost
      - "{product}多少钱"
      - 查一下{product}的价格
      - "{product}什么价"
  go_to_area:
    examples:
      - go to the {area}
      - take me to the {area}
      - drive over to {area}
      - {say: I am ready to pay, slots: {area: checkout}}
      - 去{area}
      - 带我去{area}
      - 到{area}去
      - {say: 我要结账, slots: {area: checkout}}
    answer: {en: "Heading to the {area}.", zh: "好的，正在前往{area}。"}
  go_to_aisle:
    slots:
      aisle: {type: integer, min: 1, max: 24, prompt: {en: "Which aisle?", zh: "几号通道？"}}
    examples:
      - go to aisle {aisle}
      - take me to aisle {aisle}
      - drive to aisle number {aisle}
      - 去{aisle}号通道
      - 带我去第{aisle}通道
      - 到{aisle}号通道去
  follow_me:
    examples: [follow me, come with me, stay behind me while I shop, 跟着我, 跟我来, 陪我一起逛]
    answer: {en: "I am right behind you.", zh: "好的，我就在您身后。"}
  stop_following:
    examples: [stop following me, do not follow me, you can leave me now, 别跟着我, 停止跟随, 不用陪我了]
  volume_up:
    examples: [turn up the volume, speak louder, volume up, I can't hear you, 调高音量, 大声一点, 声音大一些, 我听不清]
  volume_down:
    examples: [turn down the volume, speak more quietly, volume down, you are too loud, 调低音量, 小声一点, 声音小一些, 你太吵了]
  open_bin:
    examples: [open the bin, open your lid, open the cargo box, 打开储物箱, 把盖子打开, 开一下货箱]
    answer: {en: "The lid is opening.", zh: "箱盖正在打开。"}
  close_bin:
    examples: [close the bin, close your lid, shut the cargo box, 关闭储物箱, 把盖子关上, 关一下货箱]
    answer: {en: "Closing up, watch your fingers.", zh: "正在关盖，小心夹手。"}
  raise_tray:
    slots:
      distance: {type: length, min: 1 cm, max: 60 cm, default: 10 cm}
    examples:
      - raise the tray
      - raise the tray by {distance}
      - move the tray up {distance}
      - the tray is too low
      - 升高托盘
      - 把托盘升高{distance}
      - 托盘往上调{distance}
      - 托盘太低了
  lower_tray:
    slots:
      distance: {type: length, min: 1 cm, max: 60 cm, default: 10 cm}
    examples:
      - lower the tray
      - lower the tray by {distance}
      - move the tray down {distance}
      - 降低托盘
      - 把托盘降低{distance}
      - 托盘往下调{distance}
  call_staff:
    slots:
      who: {list: staff, many: true, prompt: {en: "Who should I call?", zh: "您要叫谁？"}}
    examples:
      - call the {who}
      - page the {who} and the {who}
      - I need to talk to a {who}
      - get a {who} over here
      - 叫{who}过来
      - 呼叫{who}和{who}
      - 我要找{who}
    answer: {en: "I have paged the {who}.", zh: "已经为您呼叫{who}。"}
  report_spill:
    slots:
      area: {optional: true}
    examples:
      - report a spill
      - there is a spill in the {area}
      - log a spill at the {area}
      - the floor is wet here
      - 上报地面有水
      - "{area}有东西洒了"
      - 报告{area}地面有积水
      - 这里地上湿了
    answer: {en: "Thank you, the spill is logged.", zh: "谢谢，地面情况已上报。"}
  carry:
    slots:
      item: {type: text}
      source: {list: area, optional: true}
      target: {list: area, prompt: {en: "Where should it go?", zh: "送到哪里？"}}
    examples:
      - carry the {item} from the {source} to the {target}
      - take the {item} to the {target}
      - deliver the {item} to the {target}
      - 把{item}从{source}送到{target}
      - 把{item}送到{target}
      - 运{item}去{target}
  add_to_list:
    slots:
      item: {type: text}
    examples:
      - add {item} to my shopping list
      - put {item} on my list
      - write down {item} on the list
      - 把{item}加到购物清单
      - 清单里加上{item}
      - 在购物单上记下{item}
    answer: {en: "Your list now has {item}.", zh: "您的清单里已经有{item}了。"}
  scan_shelf:
    slots:
      shelf: {type: code, prompt: {en: "Which shelf?", zh: "哪个货架？"}}
    examples:
      - scan shelf {shelf}
      - take inventory of shelf {shelf}
      - check shelf {shelf} for gaps
      - 扫描{shelf}货架
      - 盘点货架{shelf}
      - 检查{shelf}货架有没有缺货
    answer: {en: "Starting the scan of shelf {shelf}.", zh: "即将为您扫描{shelf}货架。"}
  back_up:
    slots:
      distance: {type: length, min: 10 cm, max: 3 m, default: 50 cm}
    examples:
      - back up
      - back up {distance}
      - reverse {distance}
      - you are too close to me
      - 后退
      - 后退{distance}
      - 往后退{distance}
      - 你离我太近了
  turn:
    slots:
      angle: {type: angle, min: 5 degrees, max: 180 degrees, default: 90 degrees, assume: degrees}
    examples:
      - turn {side}
      - turn {side} {angle}
      - rotate {angle} to the {side}
      - 向{side}转
      - 向{side}转{angle}
      - 往{side}旋转{angle}
  wait:
    slots:
      duration: {type: duration, min: 5 s, max: 30 min, default: 2 min}
    examples:
      - wait here
      - wait here for {duration}
      - stay put for {duration}
      - 在这里等着
      - 在这里等{duration}
      - 原地等待{duration}
    answer: {en: "Okay, I will be here when you get back.", zh: "好的，我会在原地等您回来。"}
  set_cooler:
    slots:
      temperature: {type: temperature, min: 0, max: 12}
    examples:
      - set the cooler to {temperature}
      - change the cooler temperature to {temperature}
      - keep your cooler at {temperature}
      - 把冷藏箱调到{temperature}
      - 冷藏箱温度设为{temperature}
      - 冷藏箱保持{temperature}
    answer: {en: "The cooler is now set to {temperature}.", zh: "冷藏箱已设为{temperature}。"}
  set_brightness:
    slots:
      level: {type: percent, min: 10, max: 100}
    examples:
      - set the screen brightness to {level}
      - brightness {level}
      - change the screen to {level} brightness
      - 把屏幕亮度调到{level}
      - 亮度设为{level}
      - 屏幕亮度{level}
  schedule_patrol:
    slots:
      time: {type: time, prompt: {en: "At what time?", zh: "几点开始？"}}
    examples:
      - schedule a patrol for {time}
      - patrol the store at {time}
      - start your rounds at {time}
      - 安排{time}巡店
      - "{time}开始巡逻"
      - 把巡店时间定在{time}
    answer: {en: "The patrol is booked for {time}.", zh: "巡店已安排在{time}。"}
  lock_wheels:
    examples: [lock your wheels, put on the parking brake, engage the wheel lock, 锁住轮子, 把车轮锁上, 启用驻车锁]
  shut_down:
    confirm: true
    examples: [shut down, power off, turn yourself off, 关机, 关闭电源, 把你自己关掉]
faq:
  store_hours:
    questions: [what are your store hours, when does the store close, what time do you open, 营业时间是什么, 超市几点关门, 你们几点开门]
    answer: {en: "The store is open from 7 a.m. to 10 p.m. every day.", zh: "本店每天早上七点到晚上十点营业。"}
  restrooms:
    questions: [where is the restroom, do you have a bathroom, how do I get to the toilets, 洗手间在哪里, 这里有厕所吗, 卫生间怎么走]
    answer: {en: "The restrooms are next to the elevators.", zh: "洗手间在电梯旁边。"}
  returns:
    questions: [what is the return policy, can I return an item, how do I get a refund, 退货有什么规定, 买的东西可以退吗, 怎么申请退款]
    answer: {en: "Returns are accepted within 14 days with a receipt.", zh: "凭小票十四天内可以退货。"}
  payment_methods:
    questions: [what payment methods do you accept, can I pay by credit card, do you take mobile payments, 支持哪些付款方式, 可以刷卡吗, 能用手机支付吗]
    answer: {en: "We accept cash, cards and all major phone wallets.", zh: "现金、银行卡、微信和支付宝都可以。"}
  membership:
    questions: [how do I become a member, do you have a loyalty card, what does membership get me, 怎么办会员, 你们有会员卡吗, 会员有什么优惠]
    answer: {en: "Joining is free, and members earn points on every purchase.", zh: "会员免费办理，每次消费都有积分。"}
  parking:
    questions: [is parking free, where can I park, how do I validate my parking, 停车免费吗, 车可以停在哪里, 停车费怎么算]
    answer: {en: "The garage downstairs is free for two hours.", zh: "地下车库两小时内免费。"}
  wifi:
    questions: [is there wifi in the store, what is the wifi password, how do I get online here, 店里有无线网吗, WiFi密码是多少, 这里怎么上网]
    answer: {en: "Choose the network Store-Guest. It needs no password.", zh: "请连接Store-Guest，不需要密码。"}
  bin_capacity:
    questions: [how much can you carry, what is the weight limit of your bin, how much fits in the cargo box, 你能装多少东西, 储物箱承重是多少, 货箱有多大]
    answer: {en: "I hold up to 40 liters or 25 kilograms.", zh: "我最多能装四十升、二十五公斤。"}
  scanning_privacy:
    questions: [do you record people when you scan shelves, is your camera filming me, do you keep video of shoppers, 你扫描货架时会拍到人吗, 你的摄像头在拍我吗, 你会保存顾客的录像吗]
    answer: {en: "Faces are blurred and no footage of people is kept.", zh: "人脸会被模糊处理，不会留存任何人的影像。"}
  price_match:
    questions: [do you match prices, will you match a competitor's price, what if it is cheaper at another store, 别家更便宜能补差价吗, 你们有比价政策吗, 买贵了退差价吗]
    answer: {en: "Show a local store's current ad and we will charge the same.", zh: "出示本地其他门店的当期价格，我们按同价结算。"}
ignore:
  - attention shoppers, the store will close in fifteen minutes
  - unexpected item in the bagging area
  - 欢迎光临，祝您购物愉快
