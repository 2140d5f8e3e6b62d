# An uneven FAQ bank for a parcel service, in Simplified Chinese. Model-written and model-labelled.
faq:
  track_parcel:
    questions:
      - 怎么查我的快递到哪了？
      - 查件
      - 物流查询
      - 单号查询
      - 快递到哪了
      - 查快递
      - 包裹状态
      - 没有单号能查吗
      - 手机号查件
      - 我的件呢
      - 发出了没有
      - 今天能派送吗
      - 帮我看下物流
      - 运单跟踪
      - 在哪看物流信息
      - 到哪儿了啊
      - 查一下进度
      - 派件了吗
    answer: 在小程序“查件”中输入运单号或手机号，即可看到包裹位置和派送进度。
  parcel_stuck:
    questions:
      - 物流好几天不更新怎么办？
      - 催件
      - 快递太慢了
      - 一直停在中转站
      - 超时未送达
      - 能加急催一下吗
    answer: 物流超过48小时未更新或已超时，可在运单页点“催件”，专员2小时内回复。
  shipping_price:
    questions:
      - 寄快递多少钱？
      - 运费
      - 怎么收费
      - 首重多少
      - 续重价格
      - 寄到北京多少钱
      - 省内几块
      - 一公斤多少钱
      - 运费估算
      - 邮费咋算
      - 价格表
      - 体积重怎么算
      - 10斤要多少
      - 跨省运费
      - 寄个文件多钱
      - 快递费
      - 按重量还是按体积
      - 寄新疆贵不贵
      - 报个价
      - 同城什么价
    answer: 国内首重1公斤省内10元、省外14元起，续重每公斤2至8元，实重与体积重取大者，可在小程序估价。
  delivery_days:
    questions:
      - 寄快递几天能到？
      - 时效
      - 省内多久到
      - 有次日达吗
      - 今天寄明天能到吗
    answer: 国内省内次日达，跨省2至3天，偏远地区5至7天。
  book_pickup:
    questions:
      - 怎么预约上门取件？
      - 我要寄件
      - 下单
      - 上门收件
      - 寄快递
      - 叫个快递员来
      - 能上门吗
      - 预约明天取
      - 怎么寄东西
      - 在线寄件
      - 来拿一下件
      - 寄件流程
      - 我有东西要发
      - 约个时间取
      - 电话能下单吗
      - 上门取要加钱吗
    answer: 在小程序点“寄件”或致电客服下单，选好时段，快递员免费上门取件。
  cancel_pickup:
    questions:
      - 怎么取消寄件订单？
      - 不想寄了
    answer: 快递员取件前，可在“我的订单”中免费取消。
  change_address:
    questions:
      - 寄出后能改收件地址吗？
      - 地址填错了
      - 改地址
      - 转寄
      - 收件人电话写错了
      - 修改收件人
    answer: 签收前可在运单页点“修改收件信息”，同城免费，跨城补运费差价。
  intercept:
    questions:
      - 已经寄出的快递能拦截退回吗？
    answer: 寄件人可在签收前申请拦截退回，需支付退回运费。
  delivery_slot:
    questions:
      - 可以指定派送时间吗？
      - 家里没人改天送
      - 周末再送
    answer: 可在运单页点“预约派送”，选择7天内的日期和时段。
  home_delivery:
    questions:
      - 能送货上门吗？
      - 不要放驿站
      - 没经同意就放快递柜
    answer: 在“收件偏好”中选“送货上门”即可；已放入驿站或快递柜的，可申请免费再送。
  pickup_code:
    questions:
      - 没收到取件码怎么办？
      - 取件码在哪看
      - 取件短信删了
    answer: 取件码可在小程序运单详情中查看，也可点“重发短信”。
  locker_fee:
    questions:
      - 快递柜超时怎么收费？
    answer: 快递柜免费存放24小时，之后每12小时0.5元，3元封顶。
  q15:
    questions:
      - 驿站的包裹可以放几天？
    answer: 驿站免费保管5天，逾期退回寄件人。
  proxy_collect:
    questions:
      - 可以让别人帮我取件吗？
    answer: 可以，代取人出示取件码即可。
  not_received:
    questions:
      - 显示已签收但我没收到
      - 快递丢了
      - 包裹找不到
      - 被别人拿走了
      - 丢件怎么赔
      - 虚假签收
      - 驿站说没有我的件
    answer: 请在运单页点“未收到”，我们24小时内核查，确认丢失按保价金额或最高7倍运费赔偿。
  damaged:
    questions:
      - 快递破损怎么理赔？
      - 东西摔坏了
      - 外包装破了
      - 收到是碎的
      - 破损赔偿要什么材料
      - 箱子湿了里面坏了
    answer: 请在签收后48小时内上传外包装、物品照片和价值证明，在运单页申请破损理赔。
  claim_time:
    questions:
      - 理赔款多久到账？
    answer: 理赔审核通过后3个工作日内到账。
  insured_value:
    questions:
      - 保价怎么收费？
      - 贵重物品要保价吗
      - 保价上限
    answer: 贵重物品建议保价，费用为声明价值的0.5%，最低1元，最高可保5万元。
  prohibited:
    questions:
      - 哪些东西不能寄？
      - 违禁品
      - 能寄充电宝吗
      - 酒可以寄吗
      - 液体
      - 打火机能寄不
      - 禁寄物品
      - 香水能发吗
      - 刀具
      - 药品可以寄吗
      - 电池
      - 烟能寄几条
      - 喷雾能不能寄
      - 化妆品行吗
      - 寄宠物
      - 活物
      - 烟花
      - 有啥不让寄的
      - 现金能寄吗
    answer: 易燃易爆品、管制刀具、活体和现金禁寄；电池、酒、香水等液体及喷雾限陆运，常用药可寄，香烟限两条。
  fresh_food:
    questions:
      - 可以寄生鲜吗？
      - 冷链
      - 水果海鲜怎么寄
    answer: 可以，下单时选“生鲜冷链”，我们提供保温箱和冰袋。
  oversize:
    questions:
      - 大件能寄吗？
      - 最大尺寸和重量
      - 超重
    answer: 单件限60公斤、最长边2米，超过20公斤请选“大件”。
  packaging:
    questions:
      - 纸箱要钱吗？
      - 提供包装吗
      - 打包费
    answer: 文件袋和防水袋免费，纸箱2至12元，快递员免费打包。
  international:
    questions:
      - 可以寄国外吗？
      - 国际快递
      - 寄美国多少钱
      - 国际件几天到
      - 港澳台能寄吗
      - 寄日本
    answer: 可寄港澳台及60多个国家，价格和时效请在小程序“国际件”中按目的地查询。
  id_required:
    questions:
      - 寄件需要身份证吗？
    answer: 需要，寄件须实名，出示身份证或在小程序完成一次实名认证即可。
  pay_on_delivery:
    questions:
      - 可以到付吗？
      - 让收件人付运费
    answer: 可以，下单时选“到付”，运费与寄付相同。
  payment:
    questions:
      - 运费怎么支付？
      - 能用现金吗
      - 支持支付宝吗
    answer: 运费可用微信、支付宝、银行卡或现金支付。
  invoice:
    questions:
      - 怎么开发票？
      - 电子发票
      - 开专票
      - 发票抬头写错了
      - 运费报销凭证
    answer: 在小程序“发票”中选择运单，可开具或重开电子普票和专票。
  monthly_account:
    questions:
      - 企业月结怎么开通？
    answer: 每月寄件满50票的企业，可凭营业执照在官网申请月结。
  coupon:
    questions:
      - 有优惠券吗？
      - 学生寄件优惠
      - 券怎么用
    answer: 在“领券中心”领券，下单时自动抵扣；学生认证后享八折。
  branch_where:
    questions:
      - 附近的网点在哪？
      - 营业点地址
      - 最近的寄件点
      - 网点查询
      - 哪里可以自己去寄
    answer: 在小程序点“附近网点”，可查看地址并导航。
  branch_hours:
    questions:
      - 网点几点营业？
      - 几点关门
    answer: 网点每天8:00至20:00营业。
  spring_festival:
    questions:
      - 春节期间还收发快递吗？
    answer: 春节照常收派，时效可能延长1至2天。
  courier_phone:
    questions:
      - 怎么联系快递员？
    answer: 派送或取件时，运单页会显示快递员电话。
  complaint:
    questions:
      - 我要投诉
      - 快递员态度差
      - 投诉电话
      - 服务太差了找谁
      - 投诉网点
    answer: 请在小程序“投诉建议”中提交，或拨打客服热线按9，24小时内答复。
  human_agent:
    questions:
      - 转人工
      - 人工客服电话
    answer: 回复“人工”或拨打客服热线按0，服务时间为8:00至22:00。
  q30:
    questions:
      - 面单上能隐藏我的手机号吗？
    answer: 可以，下单时勾选“隐私面单”，手机号和门牌号会被隐藏。
