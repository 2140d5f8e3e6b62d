amounts:
  # Regular expressions for words that only look like amounts. None applies straight after a numeral (十一下, 三千万).
  not_amounts:
    - 一(?:下|些|起|直|定|样|会|般|切|共|旦|边|旁|致|律|向|再|同|齐|并|阵|口气|路|点点|点儿|丁点|模一样|辈子|系列|部分)
    - 一点(?=[也都])
    # 调高一点五度 has a decimal, while 大一点三十 has "a bit".
    - (?<=[大小快慢高低亮暗多少])一点(?![零一二三四五六七八九](?!十)|[ 0-9半钟])
    - (?:星期|礼拜|周)[一二三四五六](?![次遍个])
    - (?:千万|万一|唯一|统一|同一|(?<!分)之一(?![十百点])|逐一|每一(?![秒分小])|哪一|另一)
    - (?:十字|十足|四周|四处|四川|三明治|三文鱼|三角|三轮车|五金|五花肉|二维码|二手|二氧化碳|一氧化碳|七彩|八卦|八宝粥)
    - (?:零食|零件|零钱|零售|零部件|乱七八糟|五颜六色|四面八方|三心二意|一清二楚|一干二净|独一无二)
    - (?P<verb>[看等试想停转走动扫擦听说查找歇挪摇抬])一(?P=verb)
    # Listed so that their last character does not start one of the words above.
    - (?:系统|传统|合同)
  numerals: {零: 0, 〇: 0, 一: 1, 幺: 1, 二: 2, 两: 2, 俩: 2, 三: 3, 仨: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9}
  places: {十: 10, 百: 100, 千: 1000, 万: 10000, 亿: 100000000}
  kilo_units: [千米, 千克, 千瓦, 千卡, 百分点]
  han_point: [点]
  han_half: [半]
  after_half: [钟]
  parts_of: [分之]
  lone_fractions: {一半: 0.5}
  percent_of: [百分之]
  hundred_percent: [百分之百, 百分百]
  vague: [几, 好几, 几十, 几百]
  roughly: [几, 多, 来, 余, 个多]
  range_links: [到, 至, 或, 或者]
  before_two_values: [从, 由]
  and_more: [多]
  before_unit: [个, 整]
  classifiers: [个]
  counters: [个, 次, 遍, 号, 楼, 层, 点, 杯, 瓶, 件, 份, 位, 步, 下, 台, 只, 张, 本, 块, 箱, 盒, 条, 趟, 档, 挡, 倍, 人, 区, 床]
  plus: [又]
  minus: [负]
  frost: [零下]
  weak_amounts: [半天, 十分, 一分, 一天, 一周, 一刻]
  per: [每, 每个, 每一]
  rates: {每秒: 1, 每秒钟: 1, 每一秒: 1, 每分: 60, 每分钟: 60, 每小时: 3600, 每个小时: 3600, 秒速: 1, 时速: 3600}
  scale_names: {摄氏: 摄氏度, 华氏: 华氏度}
  # The fields are as in en.yaml. With `decimals`, digits after the unit are its decimal places (一米七五).
  units:
    - {say: [毫米], is: {length: 0.001}}
    - {say: [厘米, 公分], is: {length: 0.01}}
    - {say: [分米], is: {length: 0.1}}
    - {say: [米, 公尺], is: {length: 1}, rest: 0.01, decimals: true}
    - {say: [千米, 公里], is: {length: 1000}}
    - {say: [英寸], is: {length: 0.0254}}
    - {say: [英尺], is: {length: 0.3048}, rest: 0.0254}
    - {say: [英里], is: {length: 1609.344}}
    - {say: [度], is: {angle: 0.017453292519943295, temperature: 1}, decimals: true}
    - {say: [度角], is: {angle: 0.017453292519943295}}
    - {say: [弧度], is: {angle: 1}}
    - {say: [圈], is: {angle: 6.283185307179586}}
    - {say: [周], is: {angle: 6.283185307179586, duration: 604800}}
    - {say: [毫秒], is: {duration: 0.001}}
    - {say: [秒, 秒钟], is: {duration: 1}}
    - {say: [分, 分钟], is: {duration: 60}, rest: 1}
    - {say: [刻, 刻钟], is: {duration: 900}}
    - {say: [小时, 钟头], is: {duration: 3600}, rest: 60}
    - {say: [天], is: {duration: 86400}}
    - {say: [星期, 礼拜], is: {duration: 604800}}
    - {say: [摄氏度], is: {temperature: 1}}
    - {say: [华氏度], is: {temperature: 0.5555555555555556}, zero: 32}
    - {say: [百分点], is: {percent: 1}}
    - {short: [成], is: {percent: 10}, decimals: true}
  day_parts_before:
    {凌晨: [0, 12], 清晨: [0, 12], 早上: [0, 12], 早晨: [0, 12], 今早: [0, 12], 明早: [0, 12], 上午: [1, 13],
     中午: [10, 16], 下午: [12, 20], 午后: [12, 20], 傍晚: [15, 22], 晚上: [17, 29], 今晚: [17, 29], 明晚: [17, 29],
     每晚: [17, 29], 晚间: [17, 29], 晚: [17, 25], 夜里: [18, 30], 夜间: [18, 30], 深夜: [20, 30], 半夜: [20, 30],
     午夜: [22, 28]}
  day_hints: {早上: [0, 12], 上午: [1, 13], 下午: [12, 20], 傍晚: [15, 22], 晚上: [17, 29], 今晚: [17, 29], 明晚: [17, 29]}
  not_day_hints: [早上好, 上午好, 下午好, 晚上好]
  named_hours: {正午: 12, 午夜: 0}
  hour_marks: [点, 时]
  on_the_hour: [钟, 整, 钟整]
  han_clock_fractions: {半: 30, 半钟: 30, 一刻: 15, 1刻: 15, 三刻: 45, 3刻: 45}
  minute_marks: [分]
  han_past: [过]
  han_to: [差]
  # 一点 is "a bit" unless the words around it make it a time.
  before_one_oclock: [今天, 明天, 后天, 每天, 在, 到]
  not_oclock: [晚一点, 晚1点]
  tallies: [个, 次, 遍, 件, 箱, 趟]
  after_code_letter: [区, 座, 栋, 排]
  code_joins: [杠]
