# Ways to say what customers ask of, and complain to, an online shop, a courier, a phone company, an insurer and a utility. Model-written and model-labelled.
commands:
  order_place_how:
    examples: [how do i place an order, how can i buy something on your site, talk me through the checkout, i've filled my basket so what comes next, what are the steps for making a purchase, first time shopping here and i don't know how it works, where do i click to get this kettle, i'd like these boots but can't see how to order them, please explain your ordering process, what do i do once the lamp is in my cart,
      怎么下单, 在你们网站上怎么买东西, 加了购物车然后呢, 这个水壶咋拍, 头一回网购不会弄, 麻烦讲一下购买流程, 看中一双靴子该点哪儿买, 订货要分几步, 挑好了去哪里结算, 我想要这盏台灯教我拍一下]
  order_cancel:
    examples: [cancel my order, i want to cancel the order i just placed, i've changed my mind so don't send the boots, please call off that purchase, i bought the kettle by mistake so stop it before it ships, scrap what i ordered last night, i wish to withdraw my order for the lamp, can you void this morning's purchase, forget the jacket and don't bother dispatching it, i checked out twice so kill the second one,
      取消订单, 我要取消刚下的单, 那双靴子不要了别发了, 拍错了帮我撤掉, 昨晚订的水壶我反悔了, 麻烦把这笔交易关闭, 趁还没出库把这单作废吧, 手滑多下了一单给我撤一个, 刚拍的台灯不想买了, 申请撤销今早的订购]
  order_add_item:
    examples: [add an item to my order, can i add something to the order i placed, i forgot the batteries so pop them in with the rest, throw a second lamp in before it ships, i'd like to include a jacket in yesterday's purchase, is it too late to tack on one more thing, make that three kettles instead of two, please put some socks in with what i already bought, i left something off when i checked out, kindly increase the quantity i ordered,
      给订单加一件商品, 下完单还能再加东西吗, 忘了买电池帮我添进去, 刚才那单再来一盏台灯, 水壶从两个改成三个, 想追加一件外套一起发, 漏拍了一样能补到里头不, 趁没出库再给我捎双袜子, 麻烦把购买数量往上加一个, 昨天订的不够要多添两件]
  order_shipped_ask:
    examples: [has my order shipped, when will you ship my order, have you sent the boots out yet, is my purchase still sitting in your warehouse, it has said processing for three days, any idea when the kettle gets dispatched, i paid on monday and you still haven't posted it, please confirm whether the goods have left your premises, how soon does the seller send it off, did the lamp go out today,
      我的订单发货了吗, 什么时候发货, 靴子寄出来没有, 都三天了还显示待发货, 东西出库了没, 老板我拍的水壶啥时候给发, 付完款这么久咋还不寄, 请问商家安排发出了吗, 今天能不能把我那单发走, 台灯还压在你们仓库里吗]
  item_in_stock:
    examples: [is this in stock, do you have this item available, got any of the blue kettles left, are the boots sold out, when will you be getting more lamps in, i'd like to know if you still carry this jacket in medium, any chance of a restock, could you check availability for me, it shows unavailable so is it coming back, how many of these are still on the shelf,
      这个有货吗, 这款还有库存吗, 蓝色水壶卖完了没, 靴子啥时候补货, 中号的外套还有得卖吗, 是现货不, 麻烦查查还剩几件, 断码的还会再上吗, 台灯是不是售罄了, 想要的那款缺货还进不进]
  item_return:
    examples: [i want to return this item, how do i return a purchase, i'd like to send the boots back, the jacket isn't for me so please take it back, can i get a returns label, i've tried the lamp and i'm not keeping it, please arrange for these goods to go back to you, start a return on the kettle, where do i mail unwanted things i bought, it came yesterday and i'd rather give it back for my money,
      我要退货, 买的东西怎么退, 靴子收到了不喜欢想退掉, 这件外套我不留了寄回给你们, 申请七天无理由, 台灯拿到手不想要了, 麻烦给个退货地址, 水壶没拆封你们收回去吧, 试了一下不满意给我退了, 到手的商品想办理退回]
  item_exchange:
    examples: [i want to exchange this item, can i exchange it for another size, swap these boots for a bigger pair, the jacket is too tight so i need the next size up, i'd like to trade the red kettle for the blue one, could you send a medium if i post this one back, please switch what i received for a different colour, how do swaps work, i picked the wrong lamp and would prefer the taller model instead, these are too loose so change them for smaller ones,
      我要换货, 能换个尺码吗, 靴子挤脚给我调大一号, 红水壶想改成蓝的寄回去换行不, 外套太肥了要件小点的, 收到后想调个颜色, 麻烦办理一下商品更换, 我把这件寄回你们重发个中号, 台灯买矮了可以调成高的那款吗, 码数不合适咋调换]
  return_window:
    examples: [how long do i have to return something, what is the return period, is three weeks too late to send the boots back, when is the deadline for returns, do i get thirty days to change my mind, until what date will you take the kettle back, am i still in time to give this back, please state the time limit on returning goods, how many days before i'm stuck with it, when does the cooling off window on my purchase close,
      多久之内可以退货, 退货期限是几天, 靴子买了三周还来得及退吗, 最晚哪天得寄回去, 过了七天是不是就不给退了, 无理由的时效有多长, 请问退回商品的截止日期, 水壶签收半个月超没超退货时间, 收货后有几天可以反悔, 退东西有时间限制不]
  refund_status:
    examples: [where is my refund, when will i get my refund, i sent the boots back and still haven't seen the money, has the amount been credited back to my card yet, you promised to pay me back last week, how long until i'm reimbursed for the returned kettle, i'm chasing the cash from my cancelled order, any news on my money back, please confirm the repayment for my return has been issued, the refund says approved but my bank shows nothing,
      我的退款到哪了, 退款什么时候到账, 靴子寄回去了钱还没见着, 货款返到卡里没有, 说好上周退钱咋没动静, 取消的那单几天能把钱打回来, 麻烦查下返款进度, 水壶你们都收回了钱呢, 显示已退可银行没入账, 退的钱还要等多久]
  item_damaged:
    examples: [my item arrived damaged, the product was broken when it came, i opened the box and the lamp was in pieces, there's a big dent in the kettle you just sent, the mugs got smashed in transit, my new jacket turned up ripped, i wish to report goods received in poor condition, the screen was cracked straight out of the packaging, it was crushed on the way here, the bottle leaked all over the inside of the parcel,
      收到的商品破损了, 东西到手就是坏的, 一拆箱台灯碎成渣, 刚寄来的水壶瘪了一块, 杯子在路上磕裂了, 新外套拿出来就有个口子, 货物运输途中受损, 开包一看屏幕是裂的, 里头的东西全给压烂了, 瓶子寄到的时候漏得到处都是]
  item_wrong:
    examples: [you sent me the wrong item, i received the wrong product, i ordered boots and got sandals, this isn't what i bought, the kettle should be blue but a red one came, your warehouse mixed up my order, i asked for a medium and the label says large, the goods supplied differ from those on my order, there's a toaster in the box instead of a lamp, somebody packed a different model,
      你们发错货了, 收到的不是我买的东西, 订的靴子来了双凉鞋, 我拍的蓝色咋给了个红的, 仓库是不是拿混了, 要的中号寄来个大号, 实物型号与订单不符, 买台灯拆开却是个水壶, 这压根不是我下单那款, 货给我装岔了]
  item_missing:
    examples: [an item is missing from my order, part of my order wasn't in the box, i paid for three and only got two, the lamp came without its shade, you left out the batteries, my delivery is one kettle short, the packing slip lists socks but there aren't any, the consignment i received was incomplete, only half of what i bought is in here, i unpacked everything and the cable isn't included as it should be,
      订单里少了一件, 你们漏发东西了, 买三个只到了俩, 台灯的灯罩没给装进来, 电池咋没在箱子里, 到货数量不够, 清单上有袜子可翻遍了也没有, 拆开发现配件不全, 付了两件的钱就给一件, 包裹里缺个水壶]
  coupon_ask:
    examples: [do you have any coupons, where can i get a discount code, any vouchers going at the moment, is there a promo for new shoppers, i'd love a code for some money off, are you running any sales this week, can you knock a bit off these boots, please tell me about the shop's current offers, what deals are there on the kettle, how do i get this jacket cheaper,
      有优惠券吗, 在哪里领折扣码, 店里最近有啥活动, 新客下单有没有立减, 老板这靴子便宜点呗, 请问现在有促销吗, 想要张满减券, 水壶打不打折, 怎么买这件外套更划算, 能送个购物红包不]
  coupon_fails:
    examples: [my coupon doesn't work, the discount code is not accepted, checkout keeps rejecting my voucher, it says the promo is invalid, i typed in the code and the total stayed the same, why won't the ten percent offer apply, i am unable to redeem the voucher you emailed, my money off code throws an error, the coupon is greyed out in my basket, your promotion won't go through when i pay,
      优惠券用不了, 折扣码无效, 结算的时候券选不上, 输了兑换码价钱没变, 满减咋没给我减, 领的红包抵扣不成, 代金券一直是灰的, 为什么提示该券不可用, 够门槛了优惠却不生效, 你们发的券使不了啊]
  invoice_request:
    examples: [i need an invoice, please send me a receipt for my order, can i have proof of purchase, my company wants a vat invoice for the lamp, where do i download the sales receipt, i'm expensing this so i need the paperwork, kindly issue a tax invoice in my firm's name, email me something showing what i paid for the boots, could you write me out a receipt, accounts are asking for documentation of this purchase,
      我要开发票, 请给我这单的收据, 能开专票吗, 买的台灯公司要报销得有票, 电子发票在哪下载, 麻烦出具一份购物凭证, 抬头写单位给我开一张, 靴子的小票补一个给我, 财务催着要票据, 老板开个票呗]
  warranty_ask:
    examples: [how long is the warranty, does this come with a warranty, is the kettle guaranteed, will you fix the lamp free if it fails within a year, what does the maker's guarantee include, am i still under warranty, please outline the product guarantee terms, how many years of free repairs do i get, what if it packs up after six months, when does the guarantee on my headphones run out,
      保修期多久, 这个带保修吗, 水壶质保几年, 台灯一年内坏了管修不, 有没有三包, 我的耳机过保了没, 请问厂家的保修条款是什么, 用半年出毛病给免费修吗, 是全国联保的吗, 售后维修管多长时间]
  password_reset:
    examples: [how do i reset my password, i can't remember what i use to log in, send me a link to choose a new passcode, my sign in details have slipped my mind, it keeps telling me the password is wrong, please help me recover my login, i've guessed three times and still can't sign in, i need fresh credentials as i lost the old ones, no clue what password i picked,
      我忘记密码了, 怎么重置密码, 登录口令想不起来了, 发个链接让我重设一下密码, 输了三遍都说密码不对, 麻烦帮我找回登录信息, 当初设的啥密码记不得了, 密码丢了进不去账号, 好久没登不晓得口令了, 登录密码咋找回来]
  shop_account_delete:
    examples: [delete my shopping account, i want to close my account on your site, remove my profile for good, wipe me from your store's system, i won't shop here again so erase my login, how do i deregister from the website, please terminate my store membership and its data, get rid of my user account, i'd like my customer profile permanently taken down, where's the button to deactivate my account in the shop app,
      注销我的购物账号, 我要删除商城账户, 把我的会员资料永久清掉, 以后不在这买了账号给我销了, 网站上的注册怎么撤销, 麻烦彻底抹掉我的用户信息, 这个买家号我不要了, 申请关闭个人网购账户, 商城里销号的入口在哪, 想把店里的会员号删干净]
  parcel_track:
    examples: [where is my parcel, track my package, how far has my shipment got, can you see which depot the box is at, i'd like the latest scan on my delivery, whereabouts is the thing my sister posted, look up this tracking number for me, please give me the current location of my consignment, has the packet reached my city yet, what does the tracking show,
      我的快递到哪了, 查一下包裹物流, 件现在走到什么地方了, 帮我看看在哪个中转站, 这个单号给查查, 姐姐寄的东西到本市没, 请问货物目前的位置, 想看下最新的运输轨迹, 我那箱子跑哪儿了, 物流信息更新到哪一步]
  parcel_eta:
    examples: [when will my parcel arrive, what time is my delivery, is the package coming today, how much longer until the driver gets here, which day should i expect the box, i need to know when to be home for the courier, give me an eta for my shipment, will it be with me by friday, please advise the estimated delivery date, roughly when does the van reach my house,
      快递什么时候到, 包裹几点送来, 我的件今天能到不, 快递小哥还有多久上门, 预计哪天送达, 周五之前收得到吗, 想知道啥时候得在家等件, 请告知大概的派送时间, 那箱东西还得几天, 明早能不能拿到货]
  parcel_late:
    examples: [my parcel is late, my delivery is overdue, it was due on monday and there's still no package, i've been waiting two weeks for this box, your courier is painfully slow, the shipment has been stuck at the depot for days, so much for next day delivery, i wish to complain about a delayed consignment, please hurry my package along as it's well behind schedule, i stayed in all day and the van never came,
      我的快递延误了, 包裹超时还没到, 说好周一送到现在都没影, 这个件我等了俩礼拜了, 你们物流也太慢了吧, 在中转站卡了好几天不动, 次日达变成一周达了, 麻烦催一下件早该到了, 在家白等一天也没人来送, 货物迟迟未送达我很不满]
  parcel_not_received:
    examples: [it says delivered but i didn't get it, my parcel is marked delivered and it isn't here, someone signed for my package and it wasn't me, the app claims you dropped it off but the porch is empty, i got a delivered text and no box, that's not my door in the delivery photo, your records show receipt although nothing reached me, the driver says he handed it over but he never did, tracking shows complete and i'm empty handed, supposedly it came at noon yet i can't find it anywhere,
      显示已签收但我没收到, 快递写着送达了可是没有, 谁替我签的我根本没见着件, 说放门口了门口啥也没有, 短信说已妥投东西呢, 签收照片上不是我家, 我人没拿到怎么就派送完成了, 小哥说给我了其实没给, 包裹被人冒领了, 系统说中午送到了可哪儿都找不着]
  delivery_change_address:
    examples: [change my delivery address, send the parcel to a different address, can it go to my office instead, i typed the wrong street for the package, please redirect the shipment to my mum's house, i'd like the box rerouted to my new flat, the house number on the label should be twelve, kindly amend the destination of my consignment, don't bring it to my home but to my work, divert my delivery to leeds,
      修改收货地址, 包裹改送到别的地方, 快递能不能改寄公司, 收件的街道我填错了, 麻烦把件转到我妈家, 门牌号写岔了应该送十二号, 申请变更派送目的地, 别往家送了送单位, 我那箱东西给转寄到杭州, 搬家了这个件要送新住处]
  delivery_change_date:
    examples: [change my delivery date, reschedule my delivery, can the parcel come on friday instead, i'm away tomorrow so bring it another day, push the drop off back to next week, i'd prefer an evening slot for my package, please rearrange the courier's visit with my box for saturday, monday's no good for receiving it, move my shipment to a different time, hold off delivering until i'm back on the tenth,
      修改配送时间, 快递改天再送, 包裹能换到周五送吗, 明天不在家后天再拿来吧, 派件往后推到下周, 想改成晚上收货, 麻烦重新约个送货的日子, 周一没空收件换一天, 等我十号回来再派, 申请延期配送]
  delivery_leave_door:
    examples: [leave the parcel at my door, just put the package outside the front door, drop it on the porch, the doorstep is fine if i'm out, no need to knock so stick the box on the mat, i'd like the courier to set it down by the entrance, you have my permission to leave the delivery outside my flat, pop it on the front step, tell the driver the stoop will do, i'm in a meeting so the packet can sit by the door,
      快递放门口, 包裹搁我家门外就行, 不用敲门撂地垫上吧, 没人的话把件摆在门边, 让小哥丢门前就好, 我同意将货物留置在家门口, 开会呢东西靠门放着, 箱子放台阶上得了, 送到了往门旁一搁就成, 麻烦把件留在房门外头]
  delivery_leave_locker:
    examples: [put my parcel in a locker, deliver the package to the parcel locker, use one of those self service boxes for my delivery, i'd rather fetch it from a locker after work, tell the driver to stick it in the smart cabinet, a pickup locker suits me better, please deposit the shipment in the automated locker downstairs, i'm out so lock it in the collection machine, drop the box in the lockers by the station, can the courier use the locker bank,
      快递放快递柜, 包裹请投到自提柜, 塞楼下柜子里就行, 件存丰巢吧, 让小哥搁智能柜我下班取, 不在家东西入柜好了, 麻烦投递至小区的取件柜, 我更想自己去柜子拿, 箱子给我锁快递柜里, 不用上楼直接投柜]
  delivery_in_person:
    examples: [hand the parcel to me in person, i want to sign for the package myself, don't leave it anywhere unattended, make sure the driver puts it in my hands, no lockers or neighbours for this one please, it's valuable so only release it to me, delivery must be against my own signature, i'd like the courier to come up and give it to me directly, nobody else is to accept the box, face to face handover only,
      快递请当面交给我, 包裹必须本人签收, 别放驿站给我送上楼, 一定要送到我手上, 这个件不许代收, 东西贵重得我亲自接, 不要入柜要见到人再给, 麻烦小哥上来面交, 只能由收件人自己签字, 别随便一搁我要当面验收]
  pickup_code:
    examples: [i need my pickup code, what is the code to collect my parcel, i never got the pin for the locker, resend the collection number please, i deleted the text that opens the compartment, the locker wants six digits and i don't have them, where do i find the barcode for picking up my package, could you reissue my collection passcode, i'm at the parcel shop with no code to show, lost the number for getting my box out,
      我的取件码是多少, 没收到取件码, 开柜的那串数字再发一遍, 取货短信让我删了, 提货码在哪儿看, 柜子要输六位数我没有, 麻烦补发一下取件凭证, 人在驿站不知道该报啥号, 拿快递的验证码找不到了, 取包裹的号给我说一下]
  collection_book:
    examples: [book a parcel collection, send a courier to pick up my package, i've got a box to go out so can someone fetch it, come and get a shipment from my office tomorrow, i'd like a driver to call for two cartons, please arrange an uplift from my home on friday, schedule a pickup for something i'm mailing, i want to post this without leaving the house, can your van swing by for an outgoing packet, my parcel is packed and ready for you to take away,
      预约上门取件, 叫个快递员来收件, 我有个箱子要寄来拿一下, 明天到公司来揽收, 想寄东西不想出门, 麻烦周五派人到家取货, 约个小哥来拉两箱货, 包好了你们过来取走吧, 帮我下个上门寄件的单, 能来我这儿收个包裹不]
  collection_cancel:
    examples: [cancel my parcel collection, i don't need the courier pickup any more, tell the driver not to come for the box, i dropped it off myself so call off the collection, scrap friday's pickup, i'm not sending the package after all, please withdraw my request to have a shipment fetched, nobody needs to call for those cartons now, undo the booking for my outgoing parcel, stand the van down as there's nothing to collect,
      取消上门取件, 不用快递员来收了, 那箱子我不寄了, 叫小哥别跑来拿了, 我自己送到网点了揽收撤掉吧, 周五约的取货作废, 麻烦撤销寄件预约, 没东西要寄了不必派人, 刚下的寄件单不要了, 收件的师傅可以不用过来了]
  shipping_cost:
    examples: [how much does shipping cost, what is the delivery charge, what would i pay to post two kilos to leeds, give me a quote for sending this box, is postage free, i'd like to know your rates per kilo, what's the damage for mailing a small packet, please advise the carriage fee, how dear is it to courier something overnight, price to send a suitcase across town,
      运费多少钱, 寄快递怎么收费, 两公斤到杭州要几块, 这箱子寄走给报个价, 包邮不, 首重续重各是多少, 请问配送费的标准, 邮个小件得花多少, 发次日达贵不贵, 同城送个行李箱啥价]
  shipping_abroad:
    examples: [do you ship internationally, can i send a parcel abroad, will you deliver to canada, is overseas post something you offer, which countries do your couriers serve, i'd like to get a box to my son in japan, please confirm that you carry consignments outside the country, does your delivery network reach australia, any way to mail this to france, are foreign addresses ok for packages,
      可以寄国际快递吗, 包裹能寄到国外吗, 加拿大你们送不送, 有没有海外寄递业务, 都能发往哪些国家, 想给在日本的儿子邮箱东西, 请问是否承接跨境件, 澳洲发得了不, 往法国寄行不行, 境外地址能派送吗]
  shipping_prohibited:
    examples: [what items can't be shipped, am i allowed to send batteries, is perfume ok to post, show me the list of banned goods, will the courier accept liquids, i'd like to check whether a knife can go in a parcel, are there restrictions on what's in the box, please specify which articles you refuse to carry, can aerosols be mailed, anything i mustn't pack in a shipment,
      哪些东西不能寄, 电池可以寄吗, 香水让不让邮, 给我看下禁运清单, 液体你们收不收, 想问问刀具能走快递不, 对包裹里装啥有限制吗, 请说明违禁品的范围, 喷雾罐给发吗, 有什么物品是拒绝承运的]
  courier_rude:
    examples: [the courier was rude, i want to complain about the driver's attitude, your delivery man swore at me, the guy with my parcel was really nasty, i didn't appreciate being shouted at over a package, the person who dropped off my box has no manners, i wish to report discourteous conduct by your courier, the van driver snapped at my mother, that delivery woman was downright insulting, someone should teach your drivers some politeness,
      快递员态度很差, 我要投诉派件员的态度, 送货的张口就骂人, 那个小哥凶得很, 拿个件还被他吼了一顿, 你们送快递的一点礼貌都没有, 配送人员言语粗鲁, 司机送货时冲我妈发火, 派件的甩脸子给谁看呢, 送包裹那人说话太难听]
  courier_contact:
    examples: [what is the courier's phone number, how can i contact the driver, put me in touch with whoever has my parcel, i need to ring the delivery man, can you have the person on the van call me, is there a way to message my courier, please supply contact details for the delivery agent, i'd like a word with the guy bringing my box, got a mobile for the driver, let me text the one delivering today,
      快递员电话是多少, 怎么联系派件员, 把小哥的手机号给我, 我想跟送货的通个话, 让配送师傅给我回个电, 能给送件的人发消息吗, 请提供派送人员的联系方式, 送我包裹那位咋找他, 司机的号码有没有, 帮我接通今天送件的]
  phone_balance:
    examples: [check my phone balance, how much credit do i have left, what's remaining on my prepaid sim, am i nearly out of airtime money, tell me how many pounds are on my mobile, i'd like to see the funds on my pay as you go, is there any cash left on this number, please state my current calling credit, have i got enough on my cell to last the week, what's my last top up down to,
      查话费余额, 我手机还剩多少话费, 卡里还有几块钱话费, 这个号是不是快没钱了, 看看话费够不够用, 请问本机账户余额, 上回充的话费用剩多少, 手机上还有钱没, 想知道号码里的可用金额, 话费见底了没有]
  phone_top_up:
    examples: [top up my phone, add credit to my mobile, put twenty pounds on this number, i'm out of airtime so load some more, how do i refill a prepaid sim, i'd like to buy calling credit, stick a tenner on my pay as you go, please recharge my cell account with fifty, my daughter's phone needs more money on it, reload my line,
      给手机充话费, 我要充值话费, 往这个号上打五十, 话费没了再续点, 手机卡咋充钱, 麻烦为本机充值一百元, 给我闺女的号存点钱, 想买三十块话费, 帮忙交二十块到手机里, 预存一些话费]
  data_remaining:
    examples: [how much data do i have left, check my data usage, how many gigs remain this month, am i close to my mobile internet cap, i'd like to see what's left of my allowance for browsing, have i burned through all my gigabytes, please report my unused megabytes, is there enough data to stream a film, where do i stand on data, show what i've used of my twenty gigs,
      我还剩多少流量, 查一下流量使用情况, 这个月还有几个g, 流量是不是快超了, 想看看上网额度用到哪了, 剩的流量够看部电影不, 请查询本月数据余量, 二十个g用掉多少了, 流量见底没, 手机上网还能用几兆]
  data_buy:
    examples: [buy more data, i want a data add on, give me another five gigs, i've hit my cap and need extra mobile internet, can i get a one off booster for browsing, please add a day pass of data to my line, stick a few more gigabytes on just for this week, i'd like to purchase a supplementary data bundle, sell me some megabytes to tide me over, my data's gone so sort me out with a bolt on,
      买个流量包, 我要加流量, 再给我来五个g, 流量用光了补一点, 有没有临时的加油包给我开一个, 麻烦订购一份流量日包, 上网额度不够了叠加一个, 想添点流量撑到月底, 办个七天的流量包, 花十块钱续点流量]
  plan_upgrade:
    examples: [upgrade my phone plan, move me to a bigger mobile plan, i want the next tariff up, my monthly package is too small for me, put me on unlimited, i'm happy to pay more each month for a larger allowance, bump my line to the premium tier, please transfer me to a higher price plan, i've outgrown the basic mobile deal, step my contract up a level,
      升级手机套餐, 换个更大的套餐, 月租给我提一档, 现在这个套餐太小不够使, 改成不限量的吧, 每月多花点没事我要高档的, 申请变更为更高资费, 基础版满足不了我了往上调, 想办个顶配的手机套餐, 把我的号升到尊享档]
  plan_downgrade:
    examples: [downgrade my phone plan, move me to a cheaper mobile plan, i want the next tariff down, my monthly package is more than i need, put my line on the most basic deal, i'd like to pay less each month for a smaller allowance, drop me to a lower tier, please reduce my mobile subscription level, i barely use the phone so scale my contract back, unlimited is overkill for me,
      降低手机套餐, 换个便宜点的套餐, 月租给我降一档, 现在这个套餐太大用不完, 改成最低消费的吧, 想每月少花点换小的, 申请变更为更低资费, 平时不咋打电话往下调调, 给我转成保号套餐, 不限量的太浪费了要基础版]
  plan_current:
    examples: [what phone plan am i on, tell me my current mobile plan, which tariff do i have, remind me what my monthly package includes, i can't recall which deal i signed up to for this sim, show the details of my line's subscription, what tier is this number on, please confirm the name of my price plan, how many minutes and texts come with my contract, am i on basic or unlimited,
      我现在是什么套餐, 查一下我的手机套餐, 这个号用的哪档资费, 每月套餐里都包含啥, 忘了当初办的是哪种套餐, 请告知本机已订的资费方案, 我的月租是哪一档, 看下我是基础版还是不限量, 套餐里带多少分钟通话, 想了解目前的套餐详情]
  roaming_on:
    examples: [turn on roaming, activate international roaming, i'm off to japan and need my phone to work there, enable my sim for use abroad, let me make calls while i'm overseas, please allow my line on foreign networks, set me up to roam from friday, i'd like mobile service during my trip to france, lift the roaming bar, unlock overseas use on this number,
      开通国际漫游, 把漫游打开, 下周去日本手机得能用, 让我的卡出国也能打电话, 申请启用境外通信服务, 周五起给我开漫游, 要去法国了号码在那边要能上网, 解除漫游限制, 麻烦办一下出境用的功能, 想在海外接着用这个号]
  roaming_off:
    examples: [turn off roaming, deactivate international roaming, i'm home from japan so end the overseas service, block my sim from foreign networks, i don't want my phone connecting abroad, please bar this line from use outside the country, no more roaming for me, my trip's over so take the travel feature off my number, disable overseas calls and data while i travel, stop my mobile from roaming,
      关闭国际漫游, 把漫游关了, 从日本回来了境外服务停掉, 别让我的卡连国外的网, 申请取消境外通信功能, 漫游用不着了, 旅行结束了把出境那项撤掉, 禁止这个号在海外使用, 麻烦给漫游上个限制别再开, 不想让手机出国后还联网]
  sim_suspend:
    examples: [suspend my sim, my phone was stolen so block the number, freeze my line for now, i've lost my mobile and don't want anyone using it, put a temporary bar on my cell service, please report this sim as missing and lock it, someone nicked my handset so cut it off quick, i'd like my number paused for two months, put my mobile service on hold, stop all calls from my card until i find it,
      挂失手机卡, 手机被偷了快把号停掉, 先冻结我的号码, 手机丢了别让人拿去打电话, 办理停机保号, 麻烦暂停本机服务, 这个号先停俩月, 卡找不着了赶紧锁上, 申请临时停机, 电话被扒了帮我把卡封住]
  sim_resume:
    examples: [reactivate my sim, unblock my phone number, i found my mobile so switch the line back on, lift the suspension on my cell service, please restore my number, take my sim off hold, i'd like the paused line working again, unfreeze my mobile, the handset turned up so remove the bar, resume calls and texts on my suspended card,
      解除手机卡挂失, 恢复我的号码, 手机找着了把号开回来, 办理复机, 之前停的号想接着用, 麻烦给手机卡解冻, 申请恢复本机通信, 停机保号到此为止给我开通, 电话没丢把锁的卡解开, 帮我解挂]
  sim_replace:
    examples: [i need a replacement sim, send me a new sim card, my sim snapped in half, can i get another card with the same number, the chip is worn out and needs swapping, please reissue my sim, i'd like a nano one as the old card won't fit my handset, where can i pick up a duplicate sim, post me a fresh card for this line, how do i get a spoiled sim changed,
      我要补办手机卡, 给我换张新的电话卡, 手机卡掰断了, 原号能再做一张卡吗, 芯片磨坏了得换, 申请重新制卡号码不变, 旧卡太大插不进新手机要换小的, 上哪儿补卡, 麻烦寄一张同号的新卡, 电话卡报废了咋补]
  number_port_out:
    examples: [i want to take my number to another network, how do i port my number out, give me my switching code, i'm leaving for a rival carrier but keeping these digits, can this number come with me when i quit you, please release my mobile number to my new provider, i need a pac to move away, transfer my line away from your company, i'd like the same number on a competitor's service, let the other operator have my number,
      我要携号转出, 怎么把号码转到别的运营商, 给我发个转出授权码, 不用你们家了但号要带走, 号不变换到别家去行吗, 申请将本号迁往其他网络, 想带着号跳到对家, 麻烦放号我要转走, 离开你们以后这个号还想接着用, 从你们这儿转网出去咋办]
  number_port_in:
    examples: [i want to bring my number to your network, how do i port my number in, i'm joining you and keeping my old digits, can i carry my existing mobile number over to you, here's the switching code from my previous carrier, please take over my line from another operator, move my number across from my old provider, i'd like to become your customer without changing numbers, will you accept a number from a rival, transfer my current cell number onto your sim,
      我要携号转入, 怎么把号码转到你们这里, 想用你们家的网但不换号, 别家的号能带过来吗, 原运营商的授权码拿到了来办入网, 申请将现有号码迁入贵公司, 老号码转进来咋弄, 我从对家过来号得留着, 你们接收外网的号不, 麻烦把我的号接到你们网上]
  mobile_no_signal:
    examples: [i have no signal, my mobile reception is terrible, there are zero bars on my phone, calls keep cutting out at home, my cell says no service, i have to stand in the garden to get a call through, coverage round here is hopeless, i wish to report poor network strength on my handset, is the mast down near me, the phone can't find the network,
      手机没信号, 手机信号太差了, 一格都没有, 在家打电话老断, 屏幕上显示无服务, 得跑到院子里才打得通, 这一片覆盖不行啊, 反映一下移动网络信号弱, 附近基站是不是坏了, 电话搜不到网]
  broadband_down:
    examples: [my broadband is down, the home internet isn't working, the router has a red light and nothing loads, we've been offline all morning, no connection on any computer in the house, our fibre has gone dead, i wish to report a total loss of broadband service, wifi connects but there's no internet at all, the modem won't get online, can you fix my home line as the web is completely out,
      宽带断了, 家里上不了网, 光猫亮红灯啥都打不开, 一上午都没网, 屋里几台电脑全连不上, 光纤不通了, 宽带故障需要报修, 无线连着但是完全没网络, 路由器拨不上号, 家里的网彻底歇菜了]
  broadband_slow:
    examples: [my broadband is slow, the home internet speed is poor, videos keep buffering on the wifi, pages take forever to load on our fibre, i'm getting a fraction of the megabits i pay for, the connection crawls every evening, downloads at home are glacial, i wish to report reduced broadband performance, it's online but lags horribly, can you speed up our sluggish line,
      宽带太慢了, 家里网速很差, 连着无线看视频老转圈, 开个网页要等半天, 办的千兆测出来才几十兆, 一到晚上网就卡, 下载跟蜗牛爬似的, 宽带速率不达标, 能上网就是延迟特别高, 屋里的网卡得要命]
  spam_block:
    examples: [block spam calls, stop these junk texts, i keep getting rung by scammers, can you filter out nuisance callers, i'm sick of robocalls, please bar unsolicited marketing from reaching my number, turn on scam protection for my line, i'd like the cold calling to end, my phone is flooded with advertising messages, keep telemarketers away from me,
      拦截骚扰电话, 屏蔽垃圾短信, 天天有骗子打过来, 推销的来电能不能挡掉, 广告电话烦死人了, 申请开通防骚扰服务, 别再让卖房的打进来, 手机快被营销信息塞满了, 帮我过滤诈骗来电, 不想再接到乱七八糟的推销]
  insurance_quote:
    examples: [get me an insurance quote, how much would a new policy cost, what would you charge to insure my car, i'm shopping around for home cover and need a price, give me a ballpark for travel insurance, please estimate the premium for a new applicant, what would it set me back to cover the dog, price up a health policy for me, i'd like a figure before i take out cover, rates for insuring a small flat,
      给我一个保险报价, 买份新保险要多少钱, 给车上个保险得花多少, 想比比价家财险啥价位, 旅行险大概几块钱, 请帮我试算一下新投保的保费, 给狗投保贵不贵, 医疗险估个价, 投保之前想先问问价, 小户型上保险怎么收费]
  policy_renew:
    examples: [renew my policy, i want to renew my insurance, keep my car covered for another year, extend the home cover when it runs out, sign me up for twelve more months of protection, please continue my policy into the next term, roll my insurance over, i'd like to stay insured with you after this month, my cover's about to lapse so carry it on, same policy again for next year,
      我要续保, 给保单续期, 车险再保一年, 家财险到期后接着保, 明年还在你们家保, 申请延续现有保险合同, 保险快到日子了给续上, 想把保障再延十二个月, 别让我脱保接着来一年, 照原来的方案再续一份]
  policy_cancel:
    examples: [cancel my policy, i want to cancel my insurance, i've sold the car so end the cover, stop insuring me, i wish to surrender my life policy, please terminate the insurance contract from friday, how do i get out of this cover, i no longer need the house insured, drop my health insurance, i'm done with this policy so close it,
      我要退保, 取消我的保单, 车卖了保险不要了, 不想再保了给我停掉, 申请解除保险合同, 寿险咋退, 周五起终止保障, 房子用不着保了撤了吧, 这份医疗险我不继续了, 麻烦把买的保险作废]
  policy_expiry:
    examples: [when does my policy expire, what is the end date of my insurance, how long is my car still covered for, is my cover still in force, tell me the day my home insurance runs out, i'd like to know how many months of protection remain, has my policy lapsed, please confirm the final day of the insured period, am i insured through december, when's my insurance up,
      我的保单什么时候到期, 保险的截止日期是哪天, 车险还能管多久, 我的保障现在还有效吗, 家财险保到几月份, 想知道还剩几个月保期, 保单过期了没, 请确认保险期间的终止日, 到十二月还在保不, 我那份险啥时候满期]
  policy_coverage:
    examples: [what does my policy cover, is flood damage covered, does my insurance include dental work, am i protected if my bike is stolen, which things are excluded from my cover, i'd like to know what i'm insured against, would a cracked windscreen count under my policy, please explain the scope of my insurance, do you pay out for lost luggage, what risks am i on my own for,
      我的保险保什么, 水淹在不在保障范围, 看牙给报吗, 自行车被偷了保险管不管, 哪些情况是免责的, 想了解这份保单的保险责任, 挡风玻璃裂了属于理赔范围吗, 请说明承保的项目, 行李丢了你们赔不赔, 这个险都管哪些事儿]
  policy_excess:
    examples: [what is my deductible, how much is the excess on my policy, what do i pay myself before the insurance kicks in, tell me my out of pocket share on a claim, is there a minimum loss before you pay, i'd like to know the first amount i have to bear, how big a chunk comes off each claim, please confirm the compulsory excess, does my cover have a zero deductible, how many hundred am i on the hook for per claim,
      免赔额是多少, 我的保单有多少免赔, 自己得先掏多少保险才管, 起付线是几百, 花到多少钱以上才给报, 想知道出险时自担的金额, 每回理赔要先扣掉多少, 请确认自付额度, 这份险是零免赔吗, 报销的门槛费多高]
  policy_add_person:
    examples: [add someone to my policy, put my wife on my insurance, i'd like my son covered too, can the new baby go on our health cover, include my dad as a named driver, please extend the policy to my partner, my daughter needs to be insured under my name as well, list one more person on the cover, enrol my husband as a dependant, get my mother onto the family insurance,
      给保单加一个人, 把我老婆加进保险, 想让儿子也一起保上, 刚出生的宝宝能添到医疗险里吗, 申请增加被保险人, 车险上多写一个驾驶人, 闺女也得算到我这份保单里, 家庭险再添个名额给我妈, 麻烦把老公列为连带被保人, 让我爸也进这份保障]
  policy_remove_person:
    examples: [remove someone from my policy, take my wife off my insurance, my son doesn't need to be on our cover now, delete my dad as a named driver, we've split up so drop my partner from the policy, please strike one dependant from the health cover, my daughter has her own insurance so leave her out, i'd like one less person insured, my husband should no longer be listed on the cover, unenrol my mother from the family insurance,
      从保单上去掉一个人, 把我老婆从保险里移除, 儿子不用跟着我保了, 申请减少被保险人, 车险上那个驾驶人删了, 离婚了把前夫从保单撤下来, 闺女自己有保险了别算她, 家庭险里划掉我妈的名字, 麻烦给保单减一个人, 让我爸退出这份保障]
  policy_beneficiary:
    examples: [change my beneficiary, update the beneficiary on my life insurance, i want the money to go to my daughter when i die, name my wife to receive the death benefit, can i alter who inherits the payout, please amend my nominee, my ex shouldn't be the one who collects if i pass away, make my son the recipient of the life policy, i'd like to split the death benefit differently, put my mother down as the person who gets the sum assured,
      变更受益人, 修改寿险的受益人, 我走了以后保险金给闺女, 身故赔偿改成老婆领, 保险金归谁能重新定吗, 申请重新指定受益人, 万一我不在了钱不能再给前夫, 把儿子写成领保险金的人, 想调整一下受益比例, 身故金的领取人换成我妈]
  policy_document:
    examples: [send me my policy document, i need a copy of my insurance certificate, where can i download proof of cover, i've mislaid the insurance paperwork, email me the policy as a pdf, please post a duplicate of my schedule of insurance, the landlord wants to see evidence that i'm insured, can i get the policy wording in print, i'd like my insurance card reissued, let me have the contract for my cover,
      把保单发给我, 我要一份保险凭证, 电子保单在哪下载, 保险合同找不着了补一份, 麻烦寄个纸质保单, 房东要看我的投保证明, 保单文件传我邮箱, 能把保险单打印出来吗, 申请补发保险证, 想要份保单副本留底]
  claim_file:
    examples: [i want to make a claim, how do i file an insurance claim, i've had a crash and need to claim, start a claim for my stolen bike, a pipe ruined the ceiling and i'd like the insurance to pay, i wish to notify you of an insured loss, put in for my hospital costs under the policy, open a new case for storm damage, someone hit my car so log it with the insurer, let me submit a request for compensation on my cover,
      我要申请理赔, 保险怎么报案, 撞车了要走保险, 自行车被偷了我要索赔, 天花板泡了想找保险赔, 我出险了登记一下, 住院的钱要拿保单报销, 麻烦给风灾损失立个案, 车让人蹭了报个险, 现在发起一笔赔偿申请]
  claim_status:
    examples: [what is the status of my claim, has my claim been approved, any news on the accident case i filed, how far along is the assessor with my file, i put in for the storm damage weeks ago and have heard nothing, please update me on the claim review, is my insurance case still pending, i'd like to know when you'll decide on my claim, where have you got to with my stolen bike claim, i'm chasing the claim i lodged on monday,
      我的理赔进度怎么样了, 理赔审核通过了吗, 上回报的案有消息没, 定损走到哪一步了, 索赔交上去好几周没动静, 请告知赔案的处理情况, 我那个案子还在审吗, 想知道赔不赔啥时候出结果, 周一报的险办得咋样, 催一下我的理赔审批]
  claim_documents:
    examples: [what documents do i need for a claim, which papers should i send with my claim, do you need a police report to pay out, what evidence does the assessor want, are photos enough to back up my loss, please list the supporting materials for a claim, must i hand in the original hospital receipts, i'd like a checklist of proof for claiming, what forms go with an accident case, tell me what to gather before i claim,
      理赔需要什么材料, 索赔要交哪些证件, 赔的话要不要事故认定书, 定损员得看啥证据, 光有照片够不够理赔, 请列出报案所需的资料, 报销住院费必须用原件吗, 想要一份理赔资料清单, 走保险得准备啥手续, 出险后要填哪几张表]
  claim_appeal:
    examples: [i want to appeal my rejected claim, my claim was denied and i disagree, you turned down my case unfairly, have another look at the claim you refused, how do i challenge the decision not to pay, i wish to contest the assessor's rejection, i won't accept being denied for the storm damage, please reconsider declining my hospital costs, who can overturn a refused payout, throwing out my claim was a mistake,
      理赔被拒了我要申诉, 我不同意拒赔的结果, 凭啥不给我赔, 被驳回的案子请重新审, 对不予赔付的决定怎么提异议, 申请复核拒赔结论, 说不赔就不赔我不服, 住院费给打回来了再给看看, 拒赔通知我不认, 找谁能推翻不赔的决定]
  claim_withdraw:
    examples: [withdraw my claim, i want to cancel the claim i filed, i found the bike so drop the case, we settled privately so forget the accident claim, i'll pay for the repair myself so close my claim, please retract my request for compensation, i no longer wish to pursue this with the insurer, scrap the loss report i made on monday, take my claim back as i'd rather keep my bonus, stop processing the storm damage case,
      撤销理赔申请, 我要撤回报案, 自行车找着了不用赔了, 我们私了了销案吧, 修车我自己掏钱不走保险了, 申请放弃本次索赔, 周一报的险作废, 怕明年涨价这回的案子撤了, 麻烦终止这笔赔案, 交上去的理赔别办了]
  premium_rise:
    examples: [why did my premium go up, my insurance has become more expensive, the renewal price is way higher than last year, i never claimed so why am i paying more for cover, explain the hike on my car policy, what's behind this jump in my insurance cost, i wish to query the increased premium, you've put my home cover up by a third, how come insuring the same car is dearer now, my policy price has shot through the roof,
      保费为什么涨了, 我的保险变贵了, 续保价比去年高一大截, 没出过险咋还多收钱, 车险涨价给个说法, 对保费上调有疑问, 家财险一下贵了三成, 同一辆车今年保险凭啥加价, 保单价格怎么蹿这么高, 想知道保险费增加的原因]
  roadside_help:
    examples: [i need roadside assistance, send a tow truck, my car has broken down on the motorway, i'm stranded with a flat tyre, can someone come and jump start me, please dispatch a recovery vehicle, the engine died and i'm stuck on the shoulder, get a breakdown van out to me, i'd like to use the rescue service on my car cover, i've run out of petrol miles from anywhere,
      我需要道路救援, 派辆拖车来, 车在高速上抛锚了, 爆胎了困在半道上, 来个人帮我搭下电, 请安排救援车辆, 发动机熄火趴窝在路边, 车开不动了快来拖, 想用车险送的救援服务, 开到荒郊野外没油了]
  utility_bill_amount:
    examples: [how much is my electricity bill, what do i owe for gas this month, tell me the total on my water bill, what's the damage for last quarter's power, i'd like to know my outstanding energy balance, please state the sum payable for my utilities, what did the electric come to, am i behind on the water and by how much, look up this month's gas charges, give me the figure on my latest energy statement,
      这个月电费多少, 查一下燃气费, 水费该交多少钱, 上季度用电一共花了几块, 想知道水电还欠多少, 请告知本期应缴的电费金额, 煤气账单出来是多少, 家里水费欠了几个钱, 帮我看看电费账单总数, 这回的气费是啥数]
  utility_bill_pay:
    examples: [pay my electricity bill, i want to pay the gas bill, let me settle up for the water, take this month's power charges from my card now, i'd like to clear my energy balance, where do i go to square the electric, please accept payment for my utilities, put fifty towards what i owe for gas, i'm calling to pay off the water account, how can i hand over the money for my power,
      我要交电费, 缴纳燃气费, 把水费结一下, 这个月电钱现在刷卡付, 想把欠的水电费清了, 煤气费上哪儿交, 麻烦办理电费缴付, 给家里电表充一百, 我来付水钱, 气费咋缴]
  utility_bill_due:
    examples: [when is my electricity bill due, what is the deadline for paying the gas bill, how many days do i have to settle the water, by what date do you need the money for power, is friday the last day for the electric, please confirm the due date on my energy statement, i'd like to know the cutoff for this month's utilities, when does the gas payment become overdue, which day of the month must the water be paid, how long before my power bill counts as late,
      电费什么时候截止, 燃气费最晚哪天交, 水费还有几天到期, 电钱得在几号之前给, 周五是不是交电费的最后一天, 请确认水电账单的缴费期限, 想知道煤气费啥时候算逾期, 每月几号前要结水费, 气费的截止日是多久, 过了哪天电费就有滞纳金]
  utility_bill_high:
    examples: [my electricity bill is too high, i think my gas bill is wrong, there's no way we used that much water, why has the power bill doubled, we were away all month and got charged a fortune for energy, i wish to dispute my utility charges, you've overbilled me for the electric, this water statement can't be right, three hundred for gas in a tiny flat is absurd, please recheck the power charges as they look inflated,
      电费太高了, 燃气费是不是算错了, 我家不可能用这么多水, 电钱咋翻了一倍, 整月没在家还收这么多水电费, 对本期电费金额有异议, 你们多收我气费了, 这水费单子肯定不对, 小房子煤气三百块太离谱, 电费高得吓人麻烦核一下]
  utility_bill_extension:
    examples: [i need more time to pay my electricity bill, can i pay the gas bill late, i can't afford the water this month, could the power payment wait until payday, give me a couple more weeks on the electric, i wish to request a deferral of my energy charges, money's tight so can you push back the utility deadline, i lost my job and need some breathing room on the gas, any chance of a grace period for the water, please extend the due date on my power bill,
      电费能晚点交吗, 申请延期缴纳燃气费, 这个月水费实在拿不出, 等发了工资再给电钱行不, 气费宽限我两个礼拜吧, 手头紧水电费想缓一缓, 失业了煤气费能不能往后拖拖, 麻烦把电费期限推迟几天, 水钱容我下个月再补, 请准许暂缓缴费我家电费一时凑不齐]
  autopay_on:
    examples: [set up automatic payments, i want to pay my bills by direct debit, take the money from my bank each month, turn on autopay for the electric, i keep forgetting so just collect it automatically, please enrol me in recurring billing, i'd like the gas to pay itself from now on, link my card so the water goes out monthly, start a standing payment for my energy, charge me every month without my having to do anything,
      开通自动缴费, 我要办银行代扣, 每月直接从卡里划钱吧, 电费设成自动扣, 老忘交以后你们自己扣, 申请签约委托扣款, 想让燃气费到期自己付, 绑张卡按月扣水费, 把自动续缴打开, 不想每回手动交了弄个代扣]
  autopay_off:
    examples: [stop automatic payments, cancel my direct debit, don't take money from my bank each month any more, turn off autopay for the electric, i'd rather pay each bill by hand from now on, please remove me from recurring billing, quit charging my card automatically for gas, end the standing payment for my energy, i revoke permission for monthly collections, no more auto deductions for the water,
      关闭自动缴费, 取消银行代扣, 别再每月从我卡里划钱了, 电费不要自动扣了, 以后账单我自己手动交, 申请解除委托扣款协议, 燃气费的代扣给停掉, 把按月扣水费的卡解绑, 自动续缴帮我撤了, 不许你们再自己扣款]
  meter_submit:
    examples: [submit a meter reading, i want to give you my meter reading, the electric meter says four two one six, here are this month's numbers off the gas dial, where do i enter the figures from my water meter, please record my latest reading, i've just read the meter so take this down, let me send in a photo of the dials, i'd like to report actual usage figures instead of your estimate, log nine hundred and five for my gas meter,
      上报电表读数, 我要提交表数, 电表上现在是四二一六, 这个月燃气表的字报给你, 水表数字往哪儿填, 请登记最新的表底, 刚抄完表你记一下, 我把表盘拍照传给你们, 想自报用量别再估了, 煤气表走到九百零五了录一下]
  meter_faulty:
    examples: [my meter is broken, the electricity meter isn't working properly, the display on the gas meter has gone blank, the water dial spins with every tap closed, my smart meter is stuck on the same number, please send someone to test a defective meter, i reckon the meter runs fast, there's an error flashing on the electric meter, the counter has stopped turning, i'd like my dodgy meter looked at,
      我家电表坏了, 表计不正常, 燃气表屏幕不亮了, 龙头全关了水表还在转, 智能表卡在一个数不动, 请派人来校验故障表, 我怀疑表走得快, 电表上一直闪错误代码, 煤气表不走字了, 水表有毛病来给瞧瞧]
  power_outage:
    examples: [the power is out, i want to report a power cut, we have no electricity, the whole street has gone dark, there's a blackout on our block, nothing electrical works and the neighbours are the same, our mains supply failed ten minutes ago, the electric's gone off, we've lost power since the storm, all the sockets and lights in the building just died,
      停电了, 我要报修停电, 家里没电了, 整条街都黑了, 我们小区突然断电, 灯和插座全不通邻居家也是, 供电十分钟前中断了, 咋一下子没电了呢, 暴雨过后电就没来过, 整栋楼黑灯瞎火的]
  water_outage:
    examples: [the water is off, i want to report that we have no water, nothing comes out of the taps, our faucets have run dry, the whole street is without running water, the mains water supply failed this morning, i can't shower because there's not a drop, we've lost water in the entire building, the tap just gurgles and gives nothing, someone's cut our water,
      停水了, 家里没水要报修, 龙头一滴都不出, 自来水断了, 整条街都用不上水, 今早起供水中断, 想洗澡发现放不出水, 全楼都没水用, 水管光响不来水, 咋突然把水给停了]
  gas_leak:
    examples: [i smell gas, i want to report a gas leak, there's a rotten egg stink by the boiler, the gas pipe is hissing, i think gas is escaping in the kitchen, send an emergency engineer as the house reeks of gas, our gas detector is going off, a strong odour is coming from the cooker's supply line, we have a suspected gas escape, the hallway is full of gas fumes,
      我闻到煤气味了, 燃气泄漏了, 热水器旁边一股臭鸡蛋味, 天然气管子嘶嘶响, 厨房好像在跑气, 满屋都是燃气味快派人抢修, 燃气报警器叫个不停, 灶台接口那儿漏气, 疑似发生天然气外泄, 楼道里煤气味呛人]
  water_main_leak:
    examples: [a water pipe has burst, i want to report a water leak, water is gushing out of the pavement, the main outside my house has cracked, there's a fountain in the middle of our road, the supply pipe is dripping by the stopcock, please send a crew for a ruptured water line, clean water keeps bubbling up in the street, your pipe is flooding my front yard, water's spraying from the joint before the meter,
      水管爆了, 我要报修漏水, 人行道上哗哗往外冒水, 门口的主管道裂了, 马路中间喷起水柱了, 总阀那儿一直滴水, 供水管破损请派人抢修, 街上自来水淌了一地, 你们的管子把我院子淹了, 水表前的接头在滋水]
  supply_start:
    examples: [i'm moving in and need the electricity connected, open a new utility account, set up gas at my new flat, get the water put on in the house i just bought, i'd like to become a power customer from monday, please commence energy supply at this property, we pick up the keys friday and need the utilities started, how do i sign up for electric service, hook my new place up to the gas, register me for water as a new occupant,
      我要开通用电, 新房办水电开户, 刚搬进来燃气给通上, 买的房子要接自来水, 想从周一起开始供电, 申请新装天然气, 周五拿钥匙水电得先开好, 用电报装咋办, 新住户来立个水费户头, 给新家把煤气开了]
  supply_end:
    examples: [i'm moving out and need the electricity disconnected, close my utility account, end the gas at my old flat, shut the water off for good as the house is sold, i'd like to stop being a power customer from monday, please terminate energy supply at this property, we hand back the keys friday so wind up the utilities, how do i discontinue electric service, i'm leaving so finish my gas account, deregister me for water as i'm vacating,
      我要注销用电户, 搬走了办水电销户, 老房子的燃气不用了给销掉, 房子卖了自来水报停, 想从周一起终止供电, 申请拆表停用天然气, 周五退房水电户头给结束掉, 电不再用了咋销户, 要搬家了把水费户头撤了, 旧家的煤气永久停掉]
  utility_rates:
    examples: [what is the price of electricity, how much do you charge per unit of gas, what does a cubic metre of water cost, is power cheaper at night, tell me your kilowatt hour rate, i'd like to see the current energy tariffs, how do the water price bands work, please state the standing charge and unit price, what are the peak and off peak rates, how dear is a therm these days,
      电价是多少, 燃气一方多少钱, 一吨水啥价, 夜里用电是不是便宜, 一度电几毛, 想看看现行的水电收费标准, 阶梯水价怎么分档, 请告知天然气的单价, 峰谷电各按什么价算, 现在煤气咋计价]
  human_agent:
    examples: [let me talk to a human, transfer me to an agent, i want a real person, enough of the bot, is there a live adviser i can speak with, please connect me with a member of staff, operator, put me through to someone in customer service, a machine can't sort this so get me somebody, i'd prefer to deal with a representative,
      转人工, 我要找人工客服, 来个真人跟我说, 不想跟机器人聊了, 有没有活人在线, 请帮我接客服专员, 给我接话务员, 机器解决不了叫你们的人来, 想跟工作人员直接沟通, 切到人工坐席]
