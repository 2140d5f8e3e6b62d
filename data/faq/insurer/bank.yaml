# An uneven FAQ bank for a health insurer, in Simplified Chinese. Model-written and model-labelled.
faq:
  claim_how:
    questions:
      - 怎么申请理赔？
      - 理赔
      - 报销流程
      - 我要报销
      - 出院了怎么报
      - 理赔入口
      - 线上能理赔吗
      - 报案
      - 住院了要先通知你们吗
      - 咋报销啊
      - 申请赔付
      - 出险了
      - 在哪提交理赔
      - 理赔步骤
      - 看完病怎么找你们要钱
      - 帮家人申请理赔
      - 报案电话
      - 我要理陪
      - app怎么报销
    answer: 在App“理赔”中为本人或家人报案，治疗结束后拍照上传材料即可。
  claim_documents:
    questions:
      - 理赔需要哪些材料？
      - 报销要什么单据
      - 要发票原件吗
      - 需要病历吗
      - 理赔资料清单
      - 电子发票可以吗
    answer: 需身份证、发票（电子票或照片均可）、费用清单、病历或出院小结，以及医保结算单。
  claim_time:
    questions:
      - 理赔多久到账？
      - 审核要几天
      - 赔款什么时候打
    answer: 材料齐全后5个工作日内审核，通过后2天内到账，复杂案件不超过30天。
  claim_status:
    questions:
      - 怎么查理赔进度？
      - 我的理赔到哪一步了
    answer: 在App“理赔”的“我的案件”中可查看进度。
  claim_denied:
    questions:
      - 为什么被拒赔？
      - 对理赔结果不满意
      - 赔少了
      - 拒赔怎么申诉
      - 申请复核
    answer: 原因和计算明细见理赔决定书，如有异议可在案件页申请复核。
  claim_deadline:
    questions:
      - 出院后多久之内要申请理赔？
    answer: 请在出险之日起两年内申请。
  coverage:
    questions:
      - 这个保险保什么？
      - 保障范围
      - 住院能报吗
      - 保额多少
      - 手术费报不报
      - 癌症保吗
      - 自费药
      - 进口药能报销吗
      - 保障内容
      - 最高赔多少
      - ICU
      - 靶向药
      - 意外受伤住院管吗
      - 都管啥
      - 化疗放疗
      - 床位费
      - 保险责任
      - 哪些病能赔
      - 质子重离子
      - 一年限额
    answer: 保疾病和意外住院的床位、手术、药品（含自费药、进口药和靶向药）及放化疗、质子重离子费用，年度保额300万元。
  outpatient:
    questions:
      - 门诊能报销吗？
      - 感冒看病能报吗
      - 急诊费用
    answer: 普通门急诊不报，住院前7天和出院后30天内的相关门急诊可报。
  dental:
    questions:
      - 看牙能报销吗？
    answer: 牙科治疗不在保障内，意外导致的住院治疗除外。
  maternity:
    questions:
      - 生孩子的费用能报吗？
      - 产检报销
    answer: 怀孕、产检和分娩费用不在保障范围内。
  preexisting:
    questions:
      - 既往症赔吗？
      - 投保前就有的病
      - 以前得过的病复发能报吗
    answer: 投保前已患的疾病及其并发症不赔，核保时明确同意承保的除外。
  deductible:
    questions:
      - 免赔额是多少？
      - 什么是免赔额
      - 起付线
      - 医保报的能抵免赔额吗
      - 免赔额按年还是按次
    answer: 免赔额是需自己承担的部分，每年累计1万元，医保已报的金额不能抵扣。
  reimburse_ratio:
    questions:
      - 报销比例是多少？
      - 没用医保能报多少
    answer: 扣除免赔额后，经医保结算的报100%，未经医保结算的报60%。
  waiting_period:
    questions:
      - 等待期多久？
      - 买了马上能用吗
      - 观察期
    answer: 疾病等待期30天，意外和续保没有等待期。
  hospitals:
    questions:
      - 哪些医院可以报销？
      - 定点医院
      - 私立医院行吗
      - 社区医院能报吗
      - 特需部
      - 外地医院可以吗
      - 医院名单
    answer: 中国大陆二级及以上公立医院普通部均可，不限地区；私立医院、社区医院和特需部不报。
  overseas:
    questions:
      - 在国外看病能报吗？
    answer: 不能，只保障在中国大陆发生的医疗费用。
  advance_pay:
    questions:
      - 住院可以垫付吗？
      - 押金交不起
      - 医院直付
    answer: 可以，凭入院通知在App申请住院垫付，审核后由我们直接付给医院。
  green_channel:
    questions:
      - 能帮忙预约专家吗？
    answer: 确诊或疑似重疾时，可在App申请就医绿通，5个工作日内安排专家门诊。
  premium:
    questions:
      - 保费多少钱？
      - 价格
      - 一年多少钱
      - 30岁多少钱
      - 费率表
      - 每月交多少
      - 贵不贵
      - 保费试算
      - 给孩子买多少钱
      - 老人保费
      - 没社保什么价
      - 报价
      - 明年会涨价吗
      - 保费怎么算的
      - 多钱一年
      - 全家买有折扣吗
    answer: 保费按年龄和有无医保计算，随年龄上涨，30岁有医保每年约300元，全家投保九五折，可在App试算。
  age_limit:
    questions:
      - 多大年龄可以投保？
      - 老人能买吗
      - 新生儿能买吗
    answer: 出生满30天至65周岁可首次投保。
  health_notice:
    questions:
      - 有高血压能买吗？
      - 健康告知怎么填
      - 带病投保
      - 甲状腺结节可以投保吗
      - 乙肝能买不
      - 智能核保
      - 糖尿病
    answer: 请如实填写健康告知，有异常可用“智能核保”，当场得知能否投保。
  q11:
    questions:
      - 投保需要体检吗？
    answer: 不需要体检，如实填写健康告知即可。
  buy_for_family:
    questions:
      - 可以给家人买吗？
      - 给父母投保
      - 添加被保险人
    answer: 可以为配偶、父母和子女投保，在App投保页添加被保险人即可。
  renewal:
    questions:
      - 怎么续保？
      - 保证续保吗
      - 到期了怎么办
      - 理赔过还能续吗
      - 续保要重新审核吗
      - 产品停售还能续吗
    answer: 保证续保20年，理赔过或停售都不影响，也无需重新审核；到期前60天起可在App续保。
  pay_method:
    questions:
      - 保费怎么交？
      - 可以按月交吗
      - 换扣款银行卡
    answer: 保费可按月或按年，用微信、支付宝或银行卡缴纳，扣款账户可在“缴费管理”中更换。
  missed_payment:
    questions:
      - 忘记交保费会失效吗？
      - 宽限期
      - 扣费失败
    answer: 有30天宽限期，期内补交保障不变，超期保单终止。
  stop_autopay:
    questions:
      - 怎么关闭自动续费？
    answer: 在App“缴费管理”中关闭自动续费，当期保障不受影响。
  surrender:
    questions:
      - 怎么退保？
      - 退保
      - 不想要了
      - 取消保单
      - 退保能退多少钱
      - 解除合同
      - 误点买了要退
      - 退保流程
      - 退保多久到账
      - 我要退
      - 退保有损失吗
      - 不保了
      - 中途能退吗
      - 退保手续
      - 把保险退了
      - 腿保
      - 退保入口在哪
    answer: 在App保单页点“退保”；犹豫期内全额退，之后退未满期净保费，3个工作日到账。
  cooling_off:
    questions:
      - 犹豫期是几天？
    answer: 犹豫期为收到保单后15天，期内退保全额退款。
  policy_lookup:
    questions:
      - 怎么查我的保单？
      - 电子保单下载
      - 保单号在哪
      - 我的保险什么时候到期
      - 看合同
      - 保单生效了吗
    answer: 在App“我的保单”中可查看保单号、状态和起止日期，并下载电子合同。
  paper_policy:
    questions:
      - 可以要纸质保单吗？
    answer: 可以，在保单页申请，7个工作日内免费寄到。
  change_info:
    questions:
      - 怎么修改手机号？
      - 变更个人信息
      - 身份证到期更新
    answer: 在App“保单变更”中可修改手机号、地址和证件信息。
  premium_invoice:
    questions:
      - 保费发票怎么开？
    answer: 在保单页点“开发票”，电子发票会发到您的邮箱。
  q26:
    questions:
      - 有医保了还需要买这个吗？
    answer: 医保有目录和限额，本产品补充报销医保不报的住院费用，两者不冲突。
  online_doctor:
    questions:
      - 有在线问诊服务吗？
    answer: 有，App“问医生”提供24小时免费图文问诊。
  human_agent:
    questions:
      - 转人工
      - 客服电话是多少
      - 人工几点上班
    answer: 回复“人工”或拨打保单上的客服热线，人工服务时间为8:00至21:00。
