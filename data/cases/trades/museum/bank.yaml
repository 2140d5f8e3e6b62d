# A museum guide robot. The bank and its cases are model-written and model-labelled.
version: 1
wake_words: [milo, 小博]
synonyms: [[captions, subtitles], [screen, display]]
lists:
  place:
    lobby: [entrance hall, main entrance, 大厅, 正门]
    egyptian_gallery: [Egypt room, 埃及馆, 埃及展厅]
    dinosaur_hall: [fossil hall, 恐龙馆, 恐龙厅]
    bronze_gallery: [bronze room, 青铜馆, 青铜器展厅]
    painting_gallery: [picture gallery, 绘画馆, 书画馆]
    gift_shop: [museum store, souvenir shop, 纪念品商店, 文创店]
    cafe: [coffee shop, 咖啡厅, 咖啡馆]
    restroom: [bathroom, toilet, 洗手间, 卫生间, 厕所]
  exhibit:
    mummy: [木乃伊]
    t_rex: [tyrannosaurus, 霸王龙]
    jade_suit: [jade burial suit, 金缕玉衣, 玉衣]
    bronze_bells: [chime bells, 编钟]
    water_lilies: [睡莲]
    meteorite: [space rock, 陨石]
  tour:
    highlights: [精品, 精华]
    family: [kids, children's, 亲子, 儿童]
    architecture: [建筑]
  language:
    english: [英语, 英文]
    mandarin: [Chinese, 普通话, 中文]
    spanish: [西班牙语]
    french: [法语]
    japanese: [日语]
  side:
    left: [左, 左边]
    right: [右, 右边]
commands:
  stop:
    urgent: true
    examples: [stop, stop moving, halt, stop right now, 停, 停下, 别动, 马上停止]
  guide_to:
    slots:
      place: {prompt: {en: "Where would you like to go?", zh: "您想去哪里？"}}
    examples:
      - take me to the {place}
      - lead the way to the {place}
      - I want to go to the {place}
      - {say: I need a coffee, slots: {place: cafe}}
      - 带我去{place}
      - 我想去{place}
      - 领我们到{place}
      - {say: 我口渴了, slots: {place: cafe}}
    answer: {en: "Follow me to the {place}.", zh: "请跟我来，我们去{place}。"}
  show_route:
    slots:
      source: {list: place, optional: true}
      target: {list: place}
    examples:
      - show the route from the {source} to the {target}
      - map the way from the {source} to the {target}
      - show me the route to the {target} on the map
      - 显示从{source}到{target}的路线
      - 查一下{source}到{target}的路线
      - 在地图上标出去{target}的路线
  plan_visit:
    slots:
      places: {list: place, many: true}
    examples:
      - plan a visit that covers the {places}
      - make an itinerary with the {places} and the {places}
      - put the {places} in my visit plan
      - 安排一个包含{places}的行程
      - 把{places}和{places}加入行程
      - 制定参观计划，要去{places}
  describe_exhibit:
    examples:
      - tell me about the {exhibit}
      - explain the {exhibit}
      - what is the story of the {exhibit}
      - 介绍一下{exhibit}
      - 讲讲{exhibit}
      - "{exhibit}有什么故事"
  start_tour:
    examples:
      - start the {tour} tour
      - I would like the {tour} tour
      - give us the {tour} tour
      - 开始{tour}导览
      - 我要参加{tour}导览
      - 带我们走{tour}路线
    answer: {en: "The {tour} tour is starting. Please stay close.", zh: "{tour}导览现在开始，请跟紧我。"}
  pause_tour:
    examples: [pause the tour, take a break from the tour, pause the commentary, 暂停导览, 讲解暂停一下, 先暂停讲解]
    answer: {en: The tour is paused., zh: 导览已暂停。}
  resume_tour:
    examples: [resume the tour, continue the tour, go on with the commentary, 继续导览, 恢复讲解, 接着讲]
  volume_up:
    examples: [speak louder, turn the volume up, raise the volume, I can't hear you, 大声一点, 调高音量, 声音开大, 我听不见]
  volume_down:
    examples: [speak more quietly, turn the volume down, lower the volume, you are too loud, 小声一点, 调低音量, 声音关小, 你太吵了]
  captions_on:
    examples: [turn on captions, show subtitles, enable captions, 打开字幕, 显示字幕, 我需要字幕]
    answer: {en: Captions are now on., zh: 字幕已经打开了。}
  captions_off:
    examples: [turn off captions, hide subtitles, disable captions, 关闭字幕, 隐藏字幕, 把字幕关掉]
    answer: {en: Captions are now off., zh: 字幕已经关闭了。}
  raise_screen:
    slots:
      distance: {type: length, min: 1 cm, max: 50 cm, default: 10 cm}
    examples:
      - raise the screen
      - move your screen up {distance}
      - raise the screen by {distance}
      - the screen is too low for me
      - 升高屏幕
      - 屏幕升高{distance}
      - 把屏幕往上调{distance}
  lower_screen:
    slots:
      distance: {type: length, min: 1 cm, max: 50 cm, default: 10 cm}
    examples:
      - lower the screen
      - move your screen down {distance}
      - lower the screen by {distance}
      - I can't reach the screen
      - 降低屏幕
      - 屏幕降低{distance}
      - 把屏幕往下调{distance}
      - 我够不着屏幕
  set_brightness:
    slots:
      level: {type: percent, min: 10, max: 100}
    examples:
      - set the screen brightness to {level}
      - brightness {level}
      - change the brightness to {level}
      - 屏幕亮度调到{level}
      - 亮度设为{level}
      - 把亮度改成{level}
  set_language:
    examples:
      - speak {language}
      - switch to {language}
      - change the language to {language}
      - 说{language}
      - 切换到{language}
      - 用{language}讲解
    answer: {en: "I will use {language} from now on.", zh: "接下来我会使用{language}。"}
  search_collection:
    slots:
      query: {type: text}
    examples:
      - search the collection for {query}
      - look up {query} in the catalog
      - find {query} in the collection
      - 在馆藏里搜索{query}
      - 查一下藏品目录里的{query}
      - 搜索藏品{query}
  report_lost_item:
    slots:
      item: {type: text}
      place: {optional: true}
    examples:
      - I lost my {item}
      - I left my {item} in the {place}
      - report a lost {item}
      - 我的{item}丢了
      - 我把{item}落在{place}了
      - 登记丢失的{item}
    answer: {en: "I have told the front desk about your {item}.", zh: "已经通知服务台留意您的{item}。"}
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
  wait_here:
    slots:
      duration: {type: duration, min: 10 s, max: 30 min, default: 2 min}
    examples:
      - wait here
      - wait here for {duration}
      - wait {duration} for me
      - 在这里等我
      - 等我{duration}
      - 原地等待{duration}
    answer: {en: "I will be waiting right here.", zh: "好的，我就在这里等您。"}
  set_speed:
    slots:
      speed: {type: speed, min: 0.1, max: 1.2}
    examples:
      - set your speed to {speed}
      - walk at {speed}
      - change the speed to {speed}
      - 速度设为{speed}
      - 按{speed}的速度走
      - 把速度调到{speed}
  set_case_temperature:
    groups: [staff]
    slots:
      case: {type: code}
      temperature: {type: temperature, min: 15, max: 25}
    examples:
      - set case {case} to {temperature}
      - set the temperature in showcase {case} to {temperature}
      - keep case {case} at {temperature}
      - 把{case}展柜调到{temperature}
      - 展柜{case}的温度设为{temperature}
      - "{case}展柜保持{temperature}"
  book_workshop:
    slots:
      time: {type: time, min: "09:00", max: "17:00"}
      people: {type: integer, min: 1, max: 12, default: 1}
    examples:
      - book the workshop at {time}
      - book the {time} workshop for {people} people
      - reserve {people} seats at the workshop at {time}
      - 预约{time}的手工课
      - 预约{time}的手工课，{people}个人
      - 给{people}个人报名{time}的手工课
    answer: {en: "Your workshop is booked for {time}.", zh: "已为您约好{time}的手工课。"}
  unlock_locker:
    slots:
      locker: {type: code}
    examples:
      - unlock locker {locker}
      - open locker {locker}
      - I need to get into locker {locker}
      - 打开{locker}储物柜
      - 解锁储物柜{locker}
      - 帮我开{locker}号柜子
    answer: {en: "Locker {locker} is unlocked.", zh: "{locker}储物柜已解锁。"}
  take_photo:
    examples: [take a photo of us, take my picture, take a group photo, 给我们拍张照, 帮我照相, 拍一张合影]
    answer: {en: Look at my camera and smile., zh: 请看镜头，笑一笑。}
  call_security:
    confirm: true
    examples: [call security, get a guard, alert the security office, 叫保安, 呼叫安保人员, 通知保安过来]
    answer: {en: A guard is on the way., zh: 保安正在赶来。}
  shut_down:
    confirm: true
    groups: [staff]
    examples: [shut down, power off, turn yourself off, 关机, 关闭电源, 关闭系统]
faq:
  opening_hours:
    questions: [what are your opening hours, when does the museum close, what days are you open, 几点开馆, 什么时候闭馆, 开放时间是什么]
    answer: {en: "We are open from nine to six, Tuesday to Sunday.", zh: 周二至周日九点到十八点开放。}
  ticket_price:
    questions: [how much is a ticket, what does admission cost, is there a student discount, 门票多少钱, 票价是多少, 学生有优惠吗]
    answer: {en: "Adults pay fifteen dollars, students pay half, and children enter free.", zh: 成人十五美元，学生半价，儿童免费。}
  photo_policy:
    questions: [is photography allowed, can I use flash, may I take pictures in the galleries, 馆内可以拍照吗, 能用闪光灯吗, 展厅允许摄影吗]
    answer: {en: Photos without flash are welcome., zh: 可以拍照，但请勿使用闪光灯。}
  locker_fee:
    questions: [how much do the lockers cost, are the lockers free, is there a charge for bag storage, 储物柜收费吗, 存包多少钱, 寄存是免费的吗]
    answer: {en: Lockers are free for the day., zh: 储物柜当天免费使用。}
  tour_length:
    questions: [how long is the tour, how much time does a tour take, what is the length of the guided tour, 导览要多长时间, 一场讲解多久, 导览全程几分钟]
    answer: {en: Each tour takes about forty-five minutes., zh: 每场导览大约四十五分钟。}
  workshop_age:
    questions: [what ages is the workshop for, is there an age limit for the workshop, can small children join the workshop, 手工课适合几岁的孩子, 手工课有年龄限制吗, 小孩能上手工课吗]
    answer: {en: The workshop is for ages five and up., zh: 手工课适合五岁及以上的观众。}
  wheelchair:
    questions: [can I borrow a wheelchair, is the museum wheelchair accessible, do you have ramps, 可以借轮椅吗, 有无障碍通道吗, 坐轮椅方便参观吗]
    answer: {en: "Every floor is step-free, and the front desk lends wheelchairs.", zh: 各层均有无障碍通道，服务台可借轮椅。}
  wifi:
    questions: [is there wifi, what is the wifi password, how do I get online, 有无线网吗, WiFi密码是多少, 怎么上网]
    answer: {en: Join MuseumGuest. It needs no password., zh: 请连接MuseumGuest，无需密码。}
  food_policy:
    questions: [can I bring food inside, are drinks allowed in the galleries, may I eat in here, 可以带食物进来吗, 展厅里能喝水吗, 馆内能吃东西吗]
    answer: {en: Only bottled water is allowed in the galleries., zh: 展厅内只允许饮用瓶装水。}
  parking:
    questions: [where can I park, is there a parking lot, how much is parking, 哪里可以停车, 有停车场吗, 停车费多少]
    answer: {en: The garage under the building is free for visitors., zh: 地下车库对观众免费开放。}
ignore:
  - the museum will close in fifteen minutes
  - please do not touch the exhibits
  - 请各位观众保管好随身物品
