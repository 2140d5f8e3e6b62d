# The voice control of a camper van. Model-written and model-labelled.
lists:
  window:
    driver_window: [driver's window, 主驾车窗, 左前窗]
    passenger_window: [副驾车窗, 右前窗]
    skylight: [sunroof, 天窗]
    kitchen_window: [galley window, 厨房窗]
    rear_window: [back window, 后窗]
  seat:
    driver_seat: [driver's seat, 主驾座椅, 驾驶座]
    passenger_seat: [副驾座椅, 副驾驶座]
    bench: [bench seat, 卡座]
    sofa: [couch, 沙发]
  place:
    campsite: [campground, 营地, 露营地]
    beach: [海边, 沙滩]
    supermarket: [grocery store, 超市]
    petrol_station: [gas station, 加油站]
    ferry_port: [ferry terminal, 码头, 渡口]
    lake: [湖边]
  contact:
    mum: [mom, 妈妈, 老妈]
    dad: [爸爸, 老爸]
    anna: [安娜]
    rental_office: [hire company, 租车公司]
commands:
  stop:
    urgent: true
    examples: [stop, stop that, 停, 停下]
  open_window:
    slots:
      window: {optional: true}
    examples: ["open the {window}", open a window, "roll down the {window}", "打开{window}", 开窗]
  close_window:
    slots:
      window: {optional: true}
    examples: ["close the {window}", shut the windows, "roll up the {window}", "关上{window}", 关窗]
  set_temperature:
    slots:
      temperature: {type: temperature, min: 16, max: 30}
    examples: ["set the air conditioning to {temperature}", "make it {temperature}", "set the temperature to {temperature}", "空调调到{temperature}", "温度设为{temperature}"]
  recline_seat:
    slots:
      angle: {type: angle, min: 0 degrees, max: 180 degrees, assume: degrees}
    examples: ["recline the {seat} to {angle}", "set the {seat} at {angle}", "把{seat}调到{angle}", "{seat}靠背放到{angle}"]
  plan_route:
    slots:
      source: {list: place, optional: true}
      target: {list: place}
    examples: ["plan a route from the {source} to the {target}", "navigate to the {target}", "规划从{source}到{target}的路线", "导航去{target}"]
  play_music:
    slots:
      title: {type: text}
    examples: ["play {title}", "I want to hear {title}", "播放{title}", "我想听{title}"]
  skip_tracks:
    slots:
      count: {type: integer, min: 1, max: 20, default: 1}
    examples: [next song, skip this track, "skip {count} songs", 下一首, "跳过{count}首歌"]
  send_message:
    slots:
      message: {type: text}
    examples: ["text {contact} {message}", "tell {contact} that {message}", "给{contact}发消息说{message}", "告诉{contact}{message}"]
  extend_awning:
    examples: [put the awning out, extend the awning, 打开遮阳棚, 把遮阳棚伸出去]
  level_van:
    examples: [level the van, run the auto levelling, 把车调平, 自动调平]
faq:
  vehicle_height:
    questions: [how tall is the van, what clearance do we need, 这车有多高, 限高多少能过]
    answer: {en: The van is 3.1 metres tall., zh: 车高三点一米。}
  water_capacity:
    questions: [how big is the fresh water tank, how much does the water tank hold, 清水箱多大, 水箱能装多少水]
    answer: {en: The fresh water tank holds 120 litres., zh: 清水箱容量一百二十升。}
  tyre_pressure:
    questions: [what should the tyre pressure be, how hard do I pump the tyres, 胎压应该是多少, 轮胎打多少气]
    answer: {en: 5 bar in front and 5.5 at the rear., zh: 前轮五巴，后轮五点五巴。}
  empty_toilet:
    questions: [how do I empty the toilet, how does the toilet cassette come out, 马桶怎么倒, 便盒怎么取出来]
    answer: {en: "Open the left hatch, pull the cassette by its blue handle and pour it out at a dump point.", zh: 打开左侧舱门，拉蓝色把手取出便盒，到排污点倒掉。}
