# Ways to ask and request at a mall, museum, station, airport, school or public office. Model-written and model-labelled.
commands:
  where_toilet:
    examples: [where is the toilet, where are the restrooms, i'm looking for the gents, is there a bathroom on this floor, directions to the ladies please, i'm bursting for a wee, nearest lavatory, where can i find a washroom, my son needs to pee,
      厕所在哪里, 洗手间怎么走, 这层有卫生间吗, 我想方便一下, 茅房在哪边, 请问最近的公厕, 憋不住了哪儿能解手, 孩子要尿尿, 找一下女厕, 盥洗室往哪个方向]
  where_baby_room:
    examples: [where is the baby changing room, where is the nursing room, i need somewhere to breastfeed, is there a place to change a nappy, which way to the parents' room, my baby's diaper needs changing, nearest lactation space, directions to the mother and baby facilities please, where can i feed my newborn in private, have you got a changing table anywhere,
      母婴室在哪里, 哺乳室怎么走, 哪儿能给宝宝换尿布, 我想找地方喂奶, 这层有育婴室吗, 娃的纸尿裤该换了, 请问最近的尿布台, 有没有能吸奶的小房间, 妈咪小屋在哪边, 给婴儿换尿不湿去哪个房间]
  where_lift:
    examples: [where is the elevator, where are the lifts, which way to the nearest lift, i'm looking for an elevator, is there a lift for my pushchair, directions to the elevator bank please, can't find the lift lobby, point me toward the passenger lift, whereabouts do i catch an elevator, any lifts around here,
      直梯在哪里, 升降电梯怎么走, 这附近有厢式电梯吗, 推着婴儿车想坐直梯, 电梯间在哪边, 请问最近的垂直电梯, 我找不着电梯厅, 客梯往哪个方向, 哪儿能搭升降机, 观光电梯在啥位置]
  where_escalator:
    examples: [where is the escalator, where are the escalators, which way to the moving stairs, i'm looking for the up escalator, is there a moving staircase near here, directions to the down escalator please, can't find the escalators, point me toward the moving stairway, whereabouts do i hop on an escalator, nearest escalator,
      扶梯在哪里, 自动扶梯怎么走, 这附近有滚梯吗, 我想坐手扶电梯上楼, 下行扶梯在哪边, 请问最近的电扶梯, 找不着往上的滚梯, 手扶梯往哪个方向, 哪儿能搭扶手电梯, 自动楼梯在啥位置]
  where_exit:
    examples: [where is the exit, how do i get out, which way to the street, i'm looking for the way out, which door leads outside, directions to the north exit please, i keep going in circles trying to leave, nearest way out of the building, where do we leave from, point me to the main doors so i can go home,
      出口在哪里, 怎么出去, 从哪个门能到街上, 我想离开这栋楼该走哪边, 北出口往哪个方向, 转了半天绕不出去, 请问最近的出口, 打哪儿能到外头, 要回家了大门在哪, 出去的路是哪条]
  where_fire_exit:
    examples: [where is the emergency exit, where is the fire escape, which way do we go if there's a fire, what's the evacuation route, nearest fire door, i'd like to know the escape path just in case, how do people get out when the alarm sounds, directions to the emergency stairs please, is there a fire exit on this floor, which way do we evacuate,
      紧急出口在哪里, 消防通道怎么走, 着火了往哪儿跑, 疏散路线是哪条, 请问最近的逃生门, 这层有应急出口吗, 警报响了从哪边撤, 想先认一下逃生楼梯, 万一地震该从哪里撤离, 安全通道在啥位置]
  where_info_desk:
    examples: [where is the information desk, where is the service counter, which way to reception, i'm looking for the enquiries window, is there a help point near here, directions to guest services please, can't find the front desk, whereabouts is the visitor centre, nearest info booth, where's the customer service kiosk,
      服务台在哪里, 问讯处怎么走, 这附近有咨询台吗, 前台在哪边, 我找不着客服中心, 请问游客中心的位置, 总台在几楼, 问询窗口往哪个方向, 哪儿有便民服务站, 接待处搁哪儿呢]
  where_atm:
    examples: [where is the atm, where is the cash machine, i need to withdraw some money, is there a cashpoint near here, which way to a hole in the wall, where can i take out cash, nearest bank machine, i'm out of banknotes and need to get some, directions to an automated teller please, anywhere to draw fifty quid,
      取款机在哪里, 哪里可以取钱, 这附近有提款机吗, 我想取点现金, 自助银行怎么走, 请问最近的柜员机, 身上没现钱了得取一些, 哪儿能用卡提现, 存取款一体机在几楼, 找个地方支点钞票]
  where_currency_exchange:
    examples: [where can i exchange money, where is the currency exchange, i need to turn dollars into euros, is there a bureau de change, which way to the forex counter, anywhere to swap my leftover yen, nearest money changer, i've only got foreign notes and need local ones, who converts pounds here, directions to the travel money desk please,
      哪里可以换外币, 货币兑换处在哪, 我想把美元换成人民币, 这儿能换汇吗, 外汇柜台怎么走, 剩的日元上哪儿兑, 请问最近的找换店, 出国前要换点欧元, 手里只有港币去哪兑, 有没有兑外钞的窗口]
  where_food:
    examples: [where can i eat, where are the restaurants, which way to the food court, i'm starving, anywhere to grab a bite, is there a canteen here, we'd like some lunch, which floor is dining on, nearest place for a hot meal, directions to the cafeteria please,
      哪里可以吃饭, 餐厅在哪里, 美食广场怎么走, 肚子饿了, 这儿有食堂吗, 想找个地方垫垫肚子, 餐饮区在几楼, 请问哪边能用餐, 附近有啥馆子, 午饭上哪儿解决]
  where_coffee:
    examples: [where can i get a coffee, where is the coffee shop, i could murder a latte, is there an espresso bar, which way to a cappuccino, i need my caffeine fix, anywhere selling a flat white, nearest place for a cup of joe, directions to a coffee stand please, who does a decent americano round here,
      哪里可以买咖啡, 咖啡店在哪里, 想来杯拿铁, 这儿有咖啡厅吗, 困死了得整杯美式, 请问最近的咖啡馆, 卡布奇诺哪家有卖, 喝咖啡去几楼, 现磨咖啡往哪边走, 找个咖啡吧提提神]
  where_water:
    examples: [where is the drinking fountain, where can i get drinking water, i need to refill my bottle, is there a water dispenser, which way to the water cooler, anywhere to fill a flask with hot water, nearest tap that's safe to drink from, directions to a hydration station please, is free water available somewhere, i'm parched and just want plain water,
      饮水机在哪里, 哪里可以接水喝, 开水间怎么走, 想把保温杯灌满, 这儿有直饮水吗, 请问最近的饮水处, 哪儿能打热水, 渴了想喝口白开水, 茶水炉在哪边, 有没有免费的水喝]
  where_seating:
    examples: [where can i sit down, where is the seating area, my feet are killing me, are there any benches, which way to the waiting room, i'd like somewhere to rest, anywhere to take the weight off, grandma needs a chair for a bit, nearest rest area, is there a spot to put my feet up,
      哪里可以坐一下, 休息区在哪里, 腿都走酸了, 这附近有长椅吗, 等候室怎么走, 想找个地方歇歇脚, 老人家累了哪儿有凳子, 请问最近的休息座椅, 哪边能歇会儿, 站不动了有地儿坐不]
  where_smoking:
    examples: [where can i smoke, where is the smoking area, i'm dying for a cigarette, is there a smokers' lounge, anywhere i can light up, which way to the smoking shelter, i'd like to have a vape somewhere, nearest spot for a ciggie, directions to the designated tobacco zone please, where do smokers go,
      哪里可以抽烟, 吸烟区在哪里, 烟瘾犯了, 这儿有吸烟室吗, 想找个地方来一根, 请问最近的吸烟点, 哪边能点烟, 抽电子烟得去哪, 烟民都上哪儿去抽, 吃根香烟要到啥地方]
  where_phone_charging:
    examples: [where can i charge my phone, where are the power outlets, my mobile is about to die, is there a socket i can use, anywhere to plug in a laptop, i need to rent a power bank, nearest usb point, which way to the device charging station, my cell needs some juice, somewhere to top up my tablet's battery,
      哪里可以给手机充电, 插座在哪里, 这儿有共享充电宝吗, 笔记本想找地方插电, 请问最近的手机加油站, 哪边有电源插口, 平板要关机了上哪儿补点电, 想租个移动电源, 有没有能插数据线的地方]
  where_first_aid:
    examples: [where is the first aid room, where is the medical station, is there a nurse's office, i need a plaster for a small cut, which way to the clinic, anywhere to get a graze bandaged, directions to the sick bay please, nearest first aid post, whereabouts is the infirmary, where could i have a blister looked at,
      医务室在哪里, 医疗点怎么走, 这儿有卫生室吗, 手划了个小口想找地方包一下, 请问最近的急救站, 校医院在哪边, 擦破点皮去哪儿处理, 哪里能要个创可贴, 保健室在几楼, 想去诊室量个血压往哪走]
  where_shop:
    examples: [where is the shoe shop, which floor is the bookstore on, i'm looking for the toy store, is there a supermarket in here, which way to the gift shop, directions to menswear please, can't find the jeweller's, whereabouts is duty free, who sells phone cases here, where would i buy a souvenir,
      鞋店在哪里, 书店在几楼, 我找玩具店, 这里头有超市吗, 礼品店怎么走, 请问男装区的位置, 找不着卖首饰的铺子, 免税店往哪个方向, 哪家卖手机壳, 想买纪念品该去哪儿]
  where_am_i:
    examples: [what floor is this, which part of the building are we in, i've lost my bearings so what's this spot, what's this area called, which wing am i standing in, is this level two, what zone have i ended up in, whereabouts are we right now,
      我现在在哪里, 这是几楼, 咱们这是在哪个区, 转晕了这是啥地方, 告诉我当前位置, 这一片叫什么, 我站的地方是东侧还是西侧, 这儿是二层吗, 请问此处属于哪一栋, 我这是走到哪儿了]
  show_map:
    examples: [show me the map, display the floor plan, bring up the layout, can i see a plan of the building, pull up the site diagram, i'd like to look at the whole place on a map, put the visitor map on screen, level two map please, let's have a look at how the floors are laid out, open the venue map,
      给我看地图, 显示平面图, 把导览图调出来, 想瞅瞅整体布局, 打开楼层分布图, 麻烦放一下场馆示意图, 二层的图给我看看, 屏幕上来张全图, 有没有位置图让我瞧一眼, 切到地图页面]
  lead_me:
    examples: [take me to the bookstore, lead me to gate twelve, walk me over to the toilets, could you escort us to reception, guide me to the exit in person, you go ahead to the lift and i'll follow, i'd like you to bring me to the food court, come with me and show the way to platform three, see me as far as the ticket office, i'll never find the library alone so lead on,
      带我去书店, 领我到十二号登机口, 陪我走到洗手间, 麻烦引我们去服务台, 你在前头带路去出口, 你往电梯走我跟着, 想请你送我到美食广场, 给我引路到三号站台, 把我领去售票处呗, 图书馆我自己找不到你带一下]
  stop_leading:
    examples: [stop guiding me, cancel the escort, i can find it from here, no need to take me any further, you can leave me here thanks, i'll go the rest of the way alone, forget about walking me there, quit leading the way, i don't need showing there any more, we'll manage the last bit ourselves,
      不用带路了, 取消引路, 剩下的我自己走, 送到这儿就行, 我认得路了你回吧, 别再领着我了, 后面的路我们自己找, 谢谢不必再送, 甭带了我看见地方了, 结束带领]
  walking_time:
    examples: [how long does it take to walk to gate twelve, how far is the bookstore, is platform three a long way, how many minutes on foot to the exit, could i reach the food court in five minutes, what's the distance to reception, is the library much of a hike, i'd like to know the walking time to the ticket office, how many metres to the lift, are the toilets a long trek from here,
      走到十二号登机口要多久, 书店有多远, 三号站台离这儿远不远, 步行到出口得几分钟, 五分钟赶得到美食广场吗, 跟服务台隔着多少米, 去图书馆要走老半天吗, 请问到售票处的步行时间, 到电梯有好远, 洗手间离这里有多少路]
  opening_time:
    examples: [what time do you open, when does this place open, how early can i come in, when do the doors get unlocked, what's the opening time tomorrow, will you be open by eight in the morning, i'd like to know when business starts, from what hour are visitors let in, when's the earliest entry, what time does the office start its day,
      几点开门, 什么时候开始营业, 早上最早啥时候能进, 明天几点开馆, 八点来开了没, 请问上午何时对外办公, 一早多会儿放人进来, 想赶头一拨得几点到, 每天从几点起接待, 早晨好久开门]
  closing_time:
    examples: [what time do you close, when does this place shut, how late can i stay, when do the doors get locked, what's closing time tonight, will you still be open at nine in the evening, i'd like to know when business ends, by what hour must visitors leave, when do you kick everyone out, what time does the office finish for the day,
      几点关门, 什么时候结束营业, 晚上最晚能待到啥时候, 今天几点闭馆, 夜里九点还开着没, 请问下午何时停止办公, 多会儿打烊, 几点开始清场, 你们开到多晚, 这儿啥时候下班]
  open_days:
    examples: [which days are you open, are you open on sundays, is there a day of the week you're shut, do you operate on public holidays, can i come at the weekend, is monday a closed day, i'd like to know if you open over christmas, is it seven days a week, does the office work saturdays, any dates when the place is closed,
      你们哪几天开放, 周日开门吗, 每周哪天休息, 节假日照常营业不, 周末来行不行, 礼拜一是不是闭馆, 请问春节期间开不开, 是全年无休吗, 星期六有人办公没, 有没有不接待的日子]
  wifi_access:
    examples: [what is the wifi password, how do i connect to the wifi, is there free internet here, which network should visitors join, i need to get online, have you got a guest hotspot, what's the wireless login, my data's run out so can i use your network, how does one log on here, any public wifi,
      无线网密码是多少, 怎么连这里的无线网, 这儿能免费上网吗, 访客该连哪个网络, 我想蹭个网, 有没有公共热点, 请问无线如何登录, 流量用完了能用你们的网不, 网络账号是啥, 上网要怎么认证]
  todays_events:
    examples: [what events are on today, is anything happening today, any performances this afternoon, what's on the programme, are there activities we could join, tell me today's line up, i'd like to catch a talk or a show if there is one, anything fun going on tonight, what's the entertainment schedule, any workshops running later,
      今天有演出吗, 下午安排了啥节目, 有没有能参加的互动项目, 说说今日活动日程, 想听场讲座不知道有没有, 晚上有啥热闹可看, 请问当天的表演场次, 待会儿有手工体验课吗, 今儿有啥好玩的节目]
  pets_allowed:
    examples: [are pets allowed, can i bring my dog in, is this place animal friendly, may a cat in a carrier come inside, do i have to leave the puppy outside, what's the policy on animals, is my spaniel welcome, i'd like to come with my pet if that's okay, any ban on dogs, are four legged friends let in,
      可以带宠物吗, 狗能进来吗, 猫装包里让不让进, 这儿对宠物友好不, 小狗是不是得拴外头, 请问携带动物有什么规定, 想带毛孩子一起来行吗, 遛着狗能逛不, 禁不禁止宠物入内, 我家泰迪可以跟着进去吗]
  photos_allowed:
    examples: [can i take photos here, is photography allowed, may i use my flash, are cameras permitted inside, is it okay to film the displays, what's the policy on pictures, would anyone mind if i took a few snaps, any ban on shooting video, i'd like to photograph this if that's within the rules, are selfies forbidden,
      这里可以拍照吗, 允许摄影吗, 能开闪光灯不, 里头让不让录像, 相机能在馆内用吗, 请问对拍摄有什么规定, 我拍两张没事吧, 是不是禁止照相, 想给展品留个影不违规吧, 自拍有人管吗]
  take_our_photo:
    examples: [take my picture, snap one of the family, could you get a shot of me by the statue, we'd like a group portrait, be our photographer for a second, grab a pic of me and the kids, photograph us please, one quick snap of the two of us, get us all in the frame and shoot,
      给我们拍张照, 帮我照张相, 来张全家福, 麻烦给我跟雕像合个影, 我们想请你拍个集体照, 你来当下摄影师, 给我和孩子咔嚓一张, 替我俩留个影, 把大伙儿都框进去拍一下, 给咱捏一张]
  food_allowed:
    examples: [can i bring food in, are snacks allowed inside, may i eat my own sandwich here, is it okay to carry a drink in, what's the policy on packed lunches, do i have to finish my coffee before entering, any ban on eating, are outside refreshments permitted, we'd like to bring a picnic if that's okay, is munching in the galleries forbidden,
      可以带吃的进去吗, 里面允许吃东西吗, 自带的面包能在这儿吃不, 饮料让不让带, 奶茶是不是得喝完再进, 请问对外带食品有什么规定, 馆内禁止饮食吗, 想带盒饭来行不行, 包里有零食没事吧, 边逛边吃有人管吗]
  borrow_wheelchair:
    examples: [can i borrow a wheelchair, i need a wheelchair, do you lend out wheelchairs, dad can't walk far so we'd like a chair to push him in, where do i hire a mobility scooter, one wheelchair please, is there a loan chair for disabled visitors, i'd like to reserve a wheelchair for my mother, how do i get hold of a wheelchair, any wheelchairs going spare,
      可以借轮椅吗, 我需要一辆轮椅, 你们这儿有轮椅外借不, 我爸走不动想弄个轮椅推他, 老年代步车在哪儿租, 麻烦给一台轮椅, 请问轮椅租借怎么办理, 想给母亲预留个轮椅, 腿脚不便有没有能坐着推的椅子, 还有空着的轮椅没]
  borrow_stroller:
    examples: [can i borrow a stroller, i need a pushchair, do you lend out prams, my toddler's worn out so we'd like a buggy, where do i hire a kiddie cart, one baby carriage please, is there a loan stroller for visitors, i'd like to reserve a pram for my daughter, how do i get hold of a baby buggy, any pushchairs going spare,
      可以借婴儿车吗, 我需要一辆儿童推车, 你们这儿有童车外借不, 娃抱不动了想弄个小车推着, 宝宝车在哪儿租, 麻烦给一台遛娃车, 请问婴儿推车租借怎么办理, 想给女儿预留个童车, 有没有给小孩坐的手推车, 还有空着的伞车没]
  step_free_route:
    examples: [is there step free access, where is the wheelchair ramp, which route avoids stairs, is the building accessible for disabled people, i'm in a wheelchair so how do i get in, any entrance without steps, directions to the barrier free path please, can my own mobility scooter get all the way round, i need a level way through, is there a slope instead of these steps,
      有无障碍通道吗, 轮椅坡道在哪里, 哪条路不用走台阶, 残疾人进出方便不, 我坐着轮椅该从哪儿进, 有没有不带楼梯的入口, 请问无障碍路线怎么走, 自己的轮椅能全程通行吗, 想找条平路过去, 这台阶旁边有斜坡没]
  store_bags:
    examples: [where can i leave my bags, i want to store my luggage, are there any lockers, is there a cloakroom, i'd like to stash this suitcase for a few hours, which way to left luggage, can someone hold my coat while i look round, i don't want to lug this backpack about, somewhere to deposit my things, nearest bag storage,
      哪里可以存包, 我想寄存行李, 这儿有储物柜吗, 衣帽间怎么走, 箱子想暂放几个钟头, 请问小件寄存处的位置, 外套能找地方存一下不, 背着包逛太沉了搁哪儿好, 东西可以交给你们保管吗, 最近的存包柜在哪边]
  retrieve_bags:
    examples: [i want to collect my stored bag, how do i get my things out of the locker, i'm here to pick up the suitcase i deposited, can i have my coat back from the cloakroom, here's my tag for the backpack i left with you, time to reclaim my stuff from storage, where do i fetch what i put in left luggage, i'd like my deposited items returned, open my locker so i can take my bag, we're leaving and need our stored things,
      我要取寄存的包, 柜子里的东西怎么拿出来, 来领之前存的箱子, 把我存在衣帽间的外套给我, 这是号牌我来取包, 存的行李该拿走了, 请问寄存物品在哪儿领回, 开下柜我拿东西, 要走了想取回保管的物件, 早上存的背包咋取]
  report_lost_item:
    examples: [i lost my wallet, my keys have gone missing, has anyone handed in a blue scarf, i think i left my umbrella somewhere here, i'd like to report lost property, i've mislaid my glasses, my passport must have dropped out of my pocket, did a watch turn up because mine's gone, help me track down the purse i misplaced,
      我的钱包丢了, 我手机找不到了, 钥匙不见了, 有人捡到我的蓝围巾吗, 雨伞好像落在这儿了, 我要登记遗失物品, 眼镜不知道忘哪儿了, 护照可能从兜里掉出去了, 我的手表弄没了有人交来没, 帮忙找找我遗落的手提包]
  hand_in_found_item:
    examples: [i found a wallet, i want to hand in a phone someone dropped, these keys were lying on the floor, somebody left their scarf on the bench, who do i give this stray umbrella to, i'd like to turn in something i picked up, i came across a pair of glasses that aren't mine, here's a passport that was on the stairs, a stranger's watch was by the sink so please take it, this purse belongs to someone else and i spotted it outside,
      我捡到一个钱包, 我要上交别人掉的手机, 地上有串钥匙不知是谁的, 有人把围巾落椅子上了, 拾到的雨伞交给谁, 我来交一件失物, 这副眼镜不是我的是路上拾的, 楼梯上发现一本护照给你们, 洗手台上有块别人的表你收着, 捡了个手提包想还给失主]
  report_theft:
    examples: [my wallet was stolen, i've been pickpocketed, a man just ran off with my bag, somebody nicked my umbrella, i'd like to report a theft, my watch got swiped, a thief took my passport, i've been robbed, my purse was snatched,
      我的钱包被偷了, 有人偷了我的手机, 我遇上扒手了, 刚才一个男的把我包抢跑了, 雨伞叫人顺走了, 我要报失窃, 手表让贼摸去了, 小偷拿走了我的护照, 我遭贼了, 手提包被人盗了]
  report_missing_child:
    examples: [i lost my child, i can't find my daughter, my son has wandered off, my little boy was right here and now he's gone, help me look for my five year old, our kid is missing, i got separated from my granddaughter, has anyone seen my toddler in a red coat, i turned round and my girl had vanished, i need to report that my grandson disappeared,
      我的孩子丢了, 我找不到女儿了, 儿子走散了, 我家娃刚才还在这会儿没影了, 快帮我找找五岁的小孩, 我们家宝宝不见了, 跟孙女走失了, 有没有看到我家穿红衣服的小子, 一转身闺女就没了, 我家细伢子不晓得跑哪去了]
  report_found_child:
    examples: [i found a lost child, there's a little girl here on her own, this boy can't find his parents, a toddler is crying with no adult around, somebody's kid is wandering about alone, i've got a youngster with me who lost his mum, whose child is this by the lift all alone, i'd like to report an unaccompanied five year old, a stray little one needs her family found, nobody seems to be with this small boy,
      我发现一个走失的孩子, 这儿有个小女孩没人带, 这个男孩找不到爸妈了, 有个娃在哭身边没大人, 不知谁家小孩一个人乱转, 我身边有个跟妈妈走散的小朋友, 电梯口那孩子是谁家的没人管, 捡到个五岁左右的小孩, 帮这个迷路的小姑娘找找家长, 有个别人家的宝宝落单了]
  page_someone:
    examples: [make an announcement for my friend, can you page mr chen, call my wife over the loudspeaker, put out a message on the tannoy for anna, i'd like my colleague's name read out on the public address, broadcast that tom should meet me at reception, ask over the speakers for our tour leader, please have mrs lee paged, get a shout out on the intercom for my brother, announce that i'm waiting for dad at the exit,
      帮我广播找一下朋友, 能广播叫陈先生吗, 用大喇叭喊一下我爱人, 给小安播个通知, 想请你们在广播里念我同事的名字, 播一下让小王来服务台会合, 拿扩音器呼叫我们领队, 麻烦播音寻李女士, 在喇叭里叫我哥一声, 全场通知我爸说我在出口等]
  call_staff:
    examples: [call a member of staff, i want to talk to a person, get me a human, can an attendant come over, fetch someone who works here, i'd rather deal with a real employee, send an assistant this way please, is there a clerk you can summon, have somebody from the team come and see me, a robot won't do so bring a colleague,
      叫一下工作人员, 我要找真人, 给我转人工, 能让服务员过来吗, 喊个管事的来, 不想跟机器说请个人来, 麻烦派位员工到这边, 把值班的叫来, 请你们同事过来一趟, 来个活人帮帮我]
  call_security:
    examples: [get a guard over here, there's a fight so send the guards, a man is threatening me, i need a security officer now, someone's following me and i feel unsafe, alert the patrol, please have security come quickly, a drunk is causing trouble, fetch the bouncers,
      叫保安, 让警卫过来, 有人打架快喊安保, 有个男的在威胁我, 我需要保卫人员马上到, 被人跟踪了我很害怕, 通知巡逻队, 麻烦保卫处赶紧来人, 有醉汉在闹事, 把门卫喊来]
  call_medic:
    examples: [call an ambulance, get a doctor here now, someone has collapsed, a woman isn't breathing, send the paramedics, i think he's having a heart attack, we need urgent medical help, my friend fainted and won't wake up, hurry and fetch a medic, a man is bleeding badly,
      叫救护车, 快让医生过来, 有人晕倒了, 这位女士没呼吸了, 赶紧打急救电话, 他好像心脏病犯了, 这里需要紧急抢救, 我朋友昏过去叫不醒, 快喊大夫救人, 有个人流了好多血]
  report_spill:
    examples: [there is a spill on the floor, please send a cleaner, someone knocked over a drink here, the ground is wet and sticky by the lift, this area needs mopping, a kid threw up near the exit, get the janitor to deal with this mess, i'd like to report a puddle in the hallway, there's litter all over the place, the toilets are filthy,
      地上洒了东西, 请叫保洁过来, 有人把饮料打翻了, 电梯口又湿又黏, 这块儿得拖一拖, 出口那边有小孩吐了, 让清洁阿姨来收拾下, 反映一下走廊有摊水, 满地都是垃圾, 厕所脏得没法下脚]
  report_broken:
    examples: [the escalator is broken, i want to report a faulty machine, the lift is out of order, this ticket kiosk has packed up, a light has blown in the hallway, send maintenance to fix the door, the hand dryer doesn't work, the water dispenser is on the blink, somebody should repair that screen, the turnstile's busted,
      扶梯坏了, 我要报修一台设备, 电梯出故障了, 这台售票机死机了, 走廊的灯不亮, 叫维修师傅来修下门, 烘手机不好使, 饮水机罢工了, 那块屏幕该找人修修, 闸机失灵了]
  make_complaint:
    examples: [i want to make a complaint, how do i file a complaint, your clerk was rude and i want it on record, who do i take a grievance to, the service here is a disgrace, i'd like to report poor treatment, give me a complaints form, i'm not letting this shoddy service slide, where can i lodge a formal objection about staff, i have a bone to pick with the management,
      我要投诉, 怎么进行投诉, 你们员工态度太差我得讨个说法, 有不满该向谁反映, 这服务简直不像话, 想举报窗口人员怠慢, 给我一张投诉单, 被这么对待我不能就这么算了, 请问申诉渠道是什么, 我要告你们柜员的状]
  give_praise:
    examples: [i want to compliment a staff member, how do i leave a good review, your clerk was wonderful and deserves recognition, pass my thanks on to the team, i'd like to write a thank you letter, who do i tell about excellent service, put in a good word for the lady at reception, five stars for the people here, let the manager know the guard was brilliant, can i nominate an employee for an award,
      我要表扬一位员工, 怎么给好评, 你们柜员特别好得夸一夸, 替我谢谢工作人员, 想写封感谢信, 服务这么棒该跟谁说, 给前台那位姑娘点个赞, 我想送面锦旗, 请转告经理那位保安很热心, 必须给你们的人打五星]
  where_to_park:
    examples: [where can i park, where is the car park, is there a parking garage, i need a space for my car, how do i drive into the lot, any free bays for vehicles right now, where should visitors leave their cars, directions to the multi storey please, somewhere to put my van, does this place have parking,
      哪里可以停车, 停车场在哪里, 这儿有地库吗, 我想找个车位, 开车从哪个口进车库, 现在还有空位停不, 访客的车该放哪儿, 请问停车楼怎么走, 面包车能搁哪, 附近哪边好泊车]
  find_my_car:
    examples: [where did i park, help me find my car, i forgot which bay i left it in, look up my vehicle by its plate, which level is my car on, i can't remember my parking spot, locate my van please, i've been wandering the garage hunting for my motor, tell me the space my vehicle is sitting in, track down where i left the car,
      我的车停在哪了, 帮我找车, 忘了停哪个车位了, 按车牌查下我车的位置, 我车在地下几层, 想不起来车搁哪儿了, 我要反向寻车, 在地库转半天没见着自己的车, 请问我那辆车在哪个区, 定位一下我的车子]
  parking_price:
    examples: [how much is parking, what are the parking rates, what does the garage charge per hour, is it free to leave my car here, what would all day in the lot cost, car park tariff please, is the first hour of parking on the house, i'd like to know the overnight rate for a vehicle, is it pricey to park, what's the daily maximum for a bay,
      停车多少钱, 停车场的收费标准是什么, 地库一小时几块, 车放这儿免费吗, 停一整天得花多少, 请问泊车价格, 头一个钟头停车收不收钱, 过夜车咋算钱, 这儿停车贵不贵, 车位一天封顶多少]
  pay_parking:
    examples: [i want to pay for parking, where do i pay for parking, let me settle the garage bill, which way to the car park pay station, can i clear my parking fee with you, i'm driving off and need to pay up first, take the money for my bay, how do i square up for the lot, bring up the code so i can pay for my car's stay, i'd like to pay off this parking stub,
      我要交停车费, 停车费在哪里缴, 把地库的钱结一下, 停车缴费机在哪边, 能在你这儿付泊车费吗, 要开走了先把费交了, 车位的钱我现在付, 出场前咋给钱, 调个码出来我扫了付停车钱, 麻烦给我的车结账]
  where_taxi:
    examples: [where is the taxi rank, where can i get a taxi, which way to the cab stand, i'm looking for the taxi queue, where do cabs wait, directions to the rideshare pickup point please, which exit has taxis outside, nearest spot to hail a cab, whereabouts do minicabs collect people, is there a taxi line here,
      出租车上车点在哪里, 哪里可以打车, 的士站怎么走, 我找排队等出租的地方, 出租车都停哪边, 请问网约车上客区的位置, 哪个门出去有的士, 在哪儿好拦车, 计程车候客处往哪个方向, 打的去哪个口]
  book_taxi:
    examples: [call me a taxi, book a cab for me, order a car to the airport, get me a ride downtown, i'd like a minicab sent for six o'clock, ring for a taxi please, could you arrange a driver to take me home, have a cab come to the main doors, sort me out a taxi to the station, request a rideshare for two of us,
      给我约个车, 订一辆去机场的车, 替我打个的去市中心, 想请你约六点的专车, 麻烦电召一部的士, 能安排个司机送我回家吗, 喊辆出租到大门口, 给我叫个车上火车站, 下个网约车的单]
  where_bus:
    examples: [where is the bus stop, where do i catch the bus, which way to the bus station, i'm looking for the number ten stop, where do buses pick up, directions to the coach bays please, which exit is best for buses, nearest place to get on a city bus, whereabouts does the shuttle bus leave from, is there a bus shelter near here,
      公交站在哪里, 在哪儿坐公交车, 巴士站怎么走, 我找十路车的站牌, 公共汽车停哪边, 请问大巴乘车点的位置, 哪个口出去能搭公交, 最近的公车站, 接驳巴士从哪儿发, 这附近有汽车站吗]
  where_metro:
    examples: [where is the subway, how do i get to the metro station, which way to the tube, i'm looking for the underground entrance, where do i catch line two, directions to the metro please, which exit connects to the subway, nearest tube stop, is there a passage through to the underground, can't find the way down to the metro,
      地铁站在哪里, 怎么去坐地铁, 地铁口往哪边, 我找轨道交通的入口, 二号线在哪儿乘, 请问轻轨站的位置, 哪个门通地铁, 最近的捷运站, 有没有直通地铁的通道, 搭地铁从哪里下去]
  ticket_price:
    examples: [how much is a ticket, what is the admission price, what does it cost to get in, what's the fare to the city, is entry free, how much for one adult, i'd like to know what a return to london costs, standard ticket prices please, what will a day pass set me back, do you charge at the door,
      票多少钱一张, 门票价格是多少, 进去得花多少, 到市区的车费几块, 入场要钱吗, 一个成人啥价, 想问下去上海的票价, 请问全价票怎么收费, 一日通票贵不贵, 进门收不收费]
  ticket_concessions:
    examples: [is there a student discount on tickets, do seniors get cheaper entry, are there concession fares, do children go half price, any reduced admission for veterans, who qualifies for a cut price ticket, i'm over sixty five so do i pay less to get in, does a disability card lower the fare, is there a group rate, do under fives need a full ticket,
      学生票有优惠吗, 老人买票便宜吗, 有没有优待票, 小孩是不是半价, 军人免不免门票, 哪些人能享受票价减免, 我六十五了进去能少给点不, 凭残疾证车票打折吗, 请问有团体票价吗, 一米二以下要买全票吗]
  buy_ticket:
    examples: [i want to buy a ticket, two tickets please, sell me a day pass, one adult and one child, i'd like a single to london, book me a seat on the noon train, can i purchase admission from you, get us three entries for this afternoon, let me have a return to the city, i need to pay for a ticket to get in,
      我要买票, 来两张票, 给我一张一日通票, 一个大人一个小孩, 想买去上海的单程, 订个中午那趟车的座, 能在你这儿购票吗, 下午场的帮我们出三张, 打张去市区的往返票, 麻烦卖我一张入场券]
  refund_ticket:
    examples: [i want to refund my ticket, cancel my ticket and give me my money back, i can't travel so i'd like the fare returned, how do i get reimbursed for an unused pass, take these tickets back please, we're not going in after all so repay us, can i cash in this booking, i bought one ticket too many and want the money back, process a refund on my seat, where do i return an admission ticket,
      我要退票, 把票取消钱退给我, 走不成了想把车票退掉, 没用过的通票咋退钱, 这几张票麻烦收回去, 不进去了门票钱还我们吧, 订的票能退款不, 多买了一张想退, 请给我办理退票手续, 入场券不要了去哪儿退]
  change_ticket:
    examples: [i want to change my ticket, move my booking to tomorrow, can i switch to a later train, put me on an earlier flight, i'd like a different date on this pass, rebook me for the afternoon, how do i amend my travel time, swap this ticket for friday's, i missed it so get me onto the next one, reschedule our entry tickets please,
      我要改签, 把票改到明天, 能换成晚一点的车次吗, 给我调到早一班飞机, 想变更票上的日期, 帮忙改成下午场, 出发时间咋改, 这张票换成周五的, 没赶上给我签到下一趟, 麻烦把门票延个期]
  collect_ticket:
    examples: [i want to collect my ticket, where do i pick up tickets i booked online, print the ticket i already paid for, i have a booking code and need the paper copy, which machine gives out prepaid tickets, i'm here for my reserved passes, turn this confirmation into a real ticket, where's will call, i'd like a hard copy of my e ticket, how do i redeem my online order for tickets,
      我要取票, 网上订的票在哪里取, 把我买好的票打出来, 有取票码想换纸质的, 哪台机器能拿预订的票, 来领之前订的入场券, 凭这个订单兑票, 自助取票机在哪边, 想把电子票打印一份, 钱付过了咋拿票]
  which_platform:
    examples: [which platform is my train on, what platform for the london train, which track does the noon express use, where do i board the train to the city, platform number please, i need to know where my train pulls in, does the airport train go from platform three, what track should i wait at, tell me the platform for the nine fifteen, which side of the station does my service leave from,
      我的车在几站台, 去上海的火车在哪个站台, 中午那趟停几道, 到市区的列车在哪儿上, 报下站台号, 想知道我这趟车靠哪边, 机场线是三号站台吗, 该去哪个月台等, 请问九点一刻的高铁在几台乘车, 这趟动车从几号台发]
  next_train:
    examples: [when is the next train, what time does the next train to london leave, how long until another one to the city, how soon can i get a train out, next departure for the airport line please, i just missed one so when's the following service, is there a train due shortly, what's the soonest rail connection, how many minutes till the next express, i'd like the time of the upcoming train,
      下一班车是几点, 下趟去上海的火车什么时候开, 到市区的还要等多久才来一趟, 最快能坐上几点的车, 机场线下一班啥时候, 刚错过一趟后面那趟几点, 马上有车来吗, 请问最近一班列车的时刻, 再过几分钟有动车, 紧接着那班高铁多会儿发]
  last_train:
    examples: [when is the last train, what time does the final train to london leave, how late do trains run, what's the latest service back to the city, last departure on the airport line please, i don't want to be stranded so when do trains stop, is there still a train after midnight, when does the railway finish for the night, what's the very last connection home, i'd like the time of tonight's final express,
      末班车是几点, 最后一趟去上海的火车什么时候开, 列车运行到多晚, 回市区最晚的是哪班, 机场线几点收车, 怕回不去想问下啥时候停运, 过了半夜还有车吗, 请问今晚最末一班的时刻, 夜里最迟能坐几点的动车, 尾班车多会儿发]
  train_delay:
    examples: [is my train delayed, is the train on time, how late is the london service running, any hold ups on the line, will the nine fifteen train leave as scheduled, why hasn't my train turned up, i'd like the live status of the noon express, is the railway running behind today, has my train been cancelled, are we in for a wait on the rails,
      我的火车晚点了吗, 列车准点吗, 去上海那趟车晚了多久, 线路上有没有延误, 九点一刻的高铁能按时开不, 到点了火车咋还没来, 请查下这趟动车的正晚点, 今天铁路是不是不正点, 我那个车次停运了没, 火车要推迟多长时间]
  flight_delay:
    examples: [is my flight delayed, is the plane on time, how late is the london flight running, any hold ups on departures by air, will we take off as scheduled, why hasn't our aircraft turned up, i'd like the live status of my flight, are planes running behind today, has my flight been cancelled, has takeoff been pushed back,
      我的航班延误了吗, 飞机准点吗, 飞上海那班晚了多久, 今天有没有大面积航延, 能按时起飞不, 到点了飞机咋还没来, 请查下航班动态, 这班机是不是不正点, 我那个航班取消了没, 起飞要推迟多长时间]
  which_gate:
    examples: [which gate is my flight at, what is my boarding gate, where do i get on the plane to london, gate number please, has my gate been changed, i need to know where my aircraft boards, does the noon flight go from gate twelve, what gate should i wait at, look up the departure gate for me, have they assigned us a gate yet,
      我的航班在几号登机口, 登机口是哪个, 飞上海的在哪儿上飞机, 报下登机口号码, 登机口换了没有, 想知道我这班从哪个口上, 中午那班机是十二号口吗, 该去哪个闸口候机, 请帮我查登机门, 我们的登机口定了没]
  boarding_time:
    examples: [when does boarding start, what time do we board, how long until they let us on the plane, has boarding begun, by when must i be at the gate, i'd like to know when my flight gets called, how soon can passengers get on, boarding time please, are they loading the london flight yet, how many minutes before takeoff do we get on,
      什么时候开始登机, 几点登机, 还要多久才让上飞机, 已经在登机了吗, 最迟几点得到登机口, 想知道我这班啥时候叫人, 旅客多会儿能进机舱, 请问登机时间, 飞上海的开始上客没, 起飞前多少分钟放人上去]
  where_check_in:
    examples: [where do i check in for my flight, where is the check in counter, which desk handles my airline, i need to get my boarding pass, which way to bag drop, directions to the self check in kiosks please, where do i hand over my hold luggage, what row are the economy desks in, i'm looking for somewhere to check my suitcase onto the plane, whereabouts is flight registration,
      在哪里值机, 值机柜台在哪, 我这家航空公司在几号柜台办, 我得去换登机牌, 行李托运往哪边走, 请问自助值机的位置, 箱子上哪儿交运, 经济舱在哪个岛办手续, 找一下办乘机手续的地方, 登机牌去哪儿打]
  where_security_check:
    examples: [where is the security check, which way to security screening, where do bags get x rayed, i'm looking for the checkpoint, directions to the fast track security lane please, where do i go through the scanners, nearest screening point, can't find the metal detectors, whereabouts do passengers get searched, which floor is the security checkpoint on,
      安检在哪里, 安检口怎么走, 包在哪儿过机器, 我找安全检查的入口, 请问快速安检通道的位置, 从哪边过安检门, 最近的安检点, 找不着查包的地方, 人身检查往哪个方向, 过检要上几楼]
  where_baggage_claim:
    examples: [where is baggage claim, where do i get my luggage after landing, which carousel is for the london flight, what belt will my suitcase come out on, directions to reclaim please, i've just landed and need my checked bags, which way to the luggage hall, where do hold bags arrive, carousel number please, whereabouts are cases unloaded from our plane,
      行李提取处在哪里, 下飞机后在哪拿行李, 上海来的航班是几号转盘, 我的箱子从哪条传送带出来, 请问行李大厅怎么走, 刚落地要去取托运的包, 到达行李往哪边, 托运的东西在哪儿领, 报下行李转盘号, 飞机上卸下来的箱子去哪里等]
  baggage_allowance:
    examples: [what is the baggage allowance, how heavy can my suitcase be, how many bags may i take, what's the size limit for carry on, is twenty five kilos overweight, i'd like to know how much luggage is included, will this case count as too big for the cabin, luggage limits please, how many pounds before i pay excess, am i entitled to a second checked bag,
      行李额是多少, 箱子最多能多重, 一个人可以带几件, 随身行李尺寸有啥限制, 二十五公斤超重吗, 想知道免费托运多少斤, 这么大的箱子上机超不超规格, 请问行李限额, 超过多重得加钱, 能托运第二件不]
  banned_items:
    examples: [what items are prohibited, what can't i take through security, are scissors allowed past the checkpoint, will my lighter be confiscated, may i fly with a power bank, what's the rule on liquids in hand luggage, list the forbidden articles please, is a penknife okay on board, i'd like to know if aerosols get through screening, which things are banned on the train,
      哪些是违禁品, 什么东西不能过安检, 剪刀让带进站吗, 打火机会被没收不, 充电宝能上飞机吗, 随身液体有啥规定, 请列一下禁带物品, 水果刀可以带上车吗, 想知道喷雾过不过得了检, 火车上不准带啥]
  current_sales:
    examples: [are there any sales on, which shops have discounts, any good deals in the stores today, what's on special offer, i'm hunting for bargains, is anyone doing a clearance, tell me the current promotions, got any shopping coupons, which brands are marked down, where's stuff going cheap,
      现在有打折的吗, 哪些店在促销, 今天商场有啥优惠, 什么东西在搞特价, 想淘点便宜货, 有没有清仓甩卖, 说说目前的满减, 购物券有得领不, 请问哪些品牌降价了, 哪家买东西划算在让利]
  return_goods:
    examples: [i want to return something i bought, how do i get a refund on these shoes, this jacket doesn't fit so i'm bringing it back, where do i take unwanted purchases, the toy was faulty and i'd like my money back, can the store take this shirt back, i've changed my mind about this handbag, which desk handles merchandise returns, refund this kettle please, i have the receipt and don't want the item,
      我要退货, 这双鞋怎么退款, 外套不合身想退掉, 买的东西不要了拿去哪儿, 玩具有毛病把钱还我, 这件衬衫店里给退不, 包买完后悔了, 请问商品退货在哪个柜台办, 麻烦把这个水壶退了, 小票还在东西我不想留了]
  get_receipt:
    examples: [i need a receipt, where can i get an invoice, print me proof of payment, can i have a vat receipt, i'd like a bill for my expenses claim, issue an invoice in my company's name, who gives out tax invoices, email me the receipt please, i paid but got no slip, my employer needs paperwork showing what i spent,
      我要开发票, 发票在哪里开, 给我打个付款凭证, 能开增值税专票吗, 报销要用票据, 抬头写公司开一张, 请问收据找谁要, 麻烦把电子发票发我邮箱, 付了钱没给小票, 单位要消费凭据咋弄]
  join_membership:
    examples: [i want to become a member, how do i get a membership card, sign me up for the loyalty scheme, where do i join the rewards club, i'd like to register as a friend of the museum, what does it take to enrol as a vip, open a member account for me, can i apply for a store card, put me on your points programme, i shop here a lot and want to join,
      我想办会员, 会员卡怎么办理, 给我注册个积分账户, 在哪儿入会, 想加入博物馆之友, 成为贵宾要啥条件, 帮忙开张会员卡, 能申请你们的积分卡不, 请问如何加入会员计划, 我常来想办张卡]
  check_points:
    examples: [how many points do i have, check my loyalty balance, what's on my rewards card, look up my member points, i'd like to know what i've racked up so far, have i reached a thousand points yet, show my accumulated credits, points total please, how much have i earned on my membership, what's left in my rewards account,
      我有多少积分, 查一下会员积分, 卡里攒了几分了, 看看我的积分余额, 想知道到现在累计了多少分, 够一千分了没, 显示下我账户的分数, 请问我的会员点数, 消费积的分还剩多少, 帮忙瞅瞅积了好多分]
  start_tour:
    examples: [start the tour, give me a guided tour, show us round the museum, i'd like the full walk through with commentary, be our guide for the galleries, let's begin the visit with you narrating, take us round the highlights, kick off the campus tour, we're ready to be shown around, could you do the grand tour for us,
      开始导览, 带我参观一下, 领我们在馆里转一圈, 想要全程边走边讲, 你来给我们当导游, 咱们开始游览吧, 带大家把精华看一遍, 校园参观现在出发, 人齐了可以开始逛了, 麻烦做一趟完整的导览]
  pause_tour:
    examples: [pause the tour, hold the tour for a moment, wait here before the next exhibit, let's take a short break from the visit, hang on with the commentary while i take this call, i'd like a minute before we carry on touring, put the guiding on hold, stop narrating for a bit and we'll resume shortly, give the group five minutes' breather, suspend the walk round until i'm back,
      暂停导览, 参观先停一会儿, 等下再去下一个展品, 逛累了歇几分钟再讲, 我接个电话讲解先等等, 想缓一缓再接着参观, 导览先搁一下, 先别讲待会儿继续, 让大伙儿中场休息五分钟, 游览暂时中断等我回来]
  resume_tour:
    examples: [resume the tour, continue the tour, carry on from where we left off, break's over so on with the visit, i'm back so pick up the commentary, let's get going round the galleries again, unpause the guiding, we're rested and ready for the remaining exhibits, go on with your narration please, i'd like to see the rest of the tour now,
      继续导览, 接着参观, 从刚才停的地方往下讲, 歇好了咱们再逛, 我回来了讲解接上吧, 恢复游览, 休息结束把剩下的看完, 麻烦续上刚才的解说, 可以往下走接茬讲了, 想把没参观完的继续看]
  end_tour:
    examples: [end the tour, stop the tour for good, we've seen enough so let's finish here, cancel the rest of the visit, that's all the commentary we need today, wrap up the guiding, i'd like to drop out of the tour, skip the remaining exhibits and call it a day, we have to leave so the tour's over, no more showing us round thanks,
      结束导览, 参观到此为止, 看够了就到这儿吧, 后面的游览取消, 今天不用再讲解了, 导览可以收尾了, 我想退出参观, 剩下的展品不看了散了吧, 我们得走了不逛了, 谢谢解说就此打住]
  explain_exhibit:
    examples: [tell me about this exhibit, what is this piece, what's the story behind this painting, explain what i'm looking at, i'd like some background on that statue, describe the object in this case, what's special about this vase, fill me in on this artefact, give us a few words on the work in front of us, what does this display show,
      介绍一下这件展品, 这件东西是什么, 这幅画背后有啥故事, 给我讲讲眼前这个, 想了解那座雕像的来历, 说说柜子里这件, 这个花瓶有什么讲究, 科普下这件文物, 请解说一下面前的作品, 这个展柜摆的是啥名堂]
  current_exhibitions:
    examples: [what exhibitions are on, which exhibitions can i see now, is there a special exhibition, what's showing in the galleries this month, any temporary displays at present, list the collections open to view, i'd like to know what's new on display, what's the featured exhibition this season, are any touring collections here, what has the museum got on show,
      现在有什么展览, 目前能看哪些展, 有特展吗, 这个月展厅里展啥, 最近有没有临展, 列一下开放的陈列, 想知道新上了什么展, 请问本季主打的是哪个展, 有巡展在这儿不, 馆里眼下都在展些什么]
  audio_guide:
    examples: [can i get an audio guide, where do i rent an audio guide, i'd like a headset with commentary, do you lend listening devices for the galleries, one handheld guide in french please, is there a recorded guide i can carry round, who hands out the earphone tours, how do i hire one of those talking handsets, any audio players left for visitors, we need two sets of guide headphones,
      有语音导览器吗, 讲解器在哪里租, 想要个带解说的耳机, 你们借不借导览机, 麻烦来一台法语的讲解机, 有没有能随身听的电子讲解, 导览耳麦找谁领, 那种自动讲解的小机器咋租, 还有空余的语音设备没, 我们需要两副解说耳机]
  find_classroom:
    examples: [where is classroom two oh four, which room is the maths lesson in, how do i get to lecture hall b, i'm looking for year three's room, which way to the music room, directions to my exam room please, can't find where the history class meets, what floor is the seminar room on, whereabouts is my son's homeroom, where's the english lecture being held,
      二零四教室在哪里, 数学课在哪间上, 阶梯教室怎么走, 我找三年级二班, 音乐教室往哪边, 请问我的考场在哪间, 找不着上历史课的屋, 研讨室在几楼, 我儿子的班级在啥位置, 英语大课在哪个课室]
  see_teacher:
    examples: [i'm here to see a teacher, where can i find mr chen the maths teacher, is the head teacher in, i'd like a word with my daughter's tutor, which office is professor lee in, could i speak to the principal, i need to catch my lecturer, i've come to meet my son's form teacher, is the english instructor around, let the class teacher know a parent wants to talk,
      我来找老师, 教数学的陈老师在哪, 校长在不在, 想跟女儿的班主任聊两句, 李教授在哪间办公室, 能见一下教导主任吗, 我得找辅导员, 约了儿子的任课老师见面, 请问英语老师这会儿在吗, 跟班主任说一声有家长找]
  visitor_sign_in:
    examples: [i need to sign in as a visitor, where do guests register, can i get a visitor badge, put my name in the guest book, i've just arrived and need a pass to enter the campus, log me in as a guest, how do outsiders record their arrival, i'd like to register my visit, issue me a temporary lanyard please, do the entry paperwork for me as i'm not staff,
      我要做访客登记, 来访人员在哪里登记, 给我一张访客证, 把我名字记到来客簿上, 刚到需要办个进校的条, 帮我录一下到访信息, 外来人员咋签到, 想登个记进去, 麻烦发个临时出入牌, 我不是这儿的人办下入门手续]
  visitor_sign_out:
    examples: [i need to sign out, where do i return my visitor badge, i'm leaving so log my departure, mark me as gone in the guest book, my visit's over and here's the pass back, check me out as a guest, how do outsiders record that they've left, i'd like to hand back this lanyard, take me off the list of people on site, do the exit paperwork for my visit,
      我要签退, 访客证在哪里归还, 我走了记一下离开时间, 在来客簿上写我已离开, 事办完了出入牌还你, 帮我注销到访记录, 外来人员离校咋登记, 想把临时证交回去, 麻烦把我从在访名单里去掉, 办下出门手续]
  take_queue_number:
    examples: [give me a queue number, i want to take a number, put me in line for the counter, where do i pull a waiting slip, add me to the queue for passports, i'd like a place in the line, print a numbered slip please, how do i join the queue, get me on the list to be called, i haven't got a number yet,
      给我取个号, 我要拿号, 帮我排上队, 排队小票在哪儿抽, 办护照的队给我加上, 想领个排队号码, 麻烦打一张号单, 咋排号, 把我加进叫号名单, 我还没号呢]
  queue_wait:
    examples: [how long is the wait, how many people are ahead of me, when will it be my turn, what number are they serving now, is the line moving quickly, am i up soon, i'd like to know my place in the queue, has forty two been called yet, will i be standing here much longer, estimated waiting time for the counter please,
      排队还要等多久, 我前面有几个人, 啥时候轮到我, 现在叫到多少号了, 队伍走得快不快, 快到我了吗, 想知道我排第几, 四十二号叫过没, 还得排老半天吗, 请问窗口预计等候时长]
  book_appointment:
    examples: [i want to make an appointment, book me a slot for friday, can i schedule a time to renew my passport, i'd like to arrange a visit to the counter next week, put me down for ten tomorrow, reserve a session with an adviser, how do i set up an appointment, pencil me in for monday morning, i need to fix a time to come in, any openings i could book this afternoon,
      我要预约, 帮我约周五的时段, 能约个时间换护照吗, 想定下周来窗口办事, 明天十点给我留个位, 订一次当面咨询, 咋预约办理, 周一上午把我排进去, 得先约个日子过来, 麻烦约一下今天下午的空档]
  cancel_appointment:
    examples: [i want to cancel my appointment, call off my friday slot, i won't be coming for the passport appointment, take me off next week's schedule, scrap my ten o'clock, i no longer need the session with the adviser, how do i withdraw an appointment, give my monday slot to someone else, something came up so drop my appointment altogether, please strike out the time i reserved,
      我要取消预约, 周五约的时段撤了吧, 约好的换护照我不来了, 把我从下周的安排里去掉, 明天十点那个号作废, 约的咨询不需要了, 预约咋撤销, 周一的名额让给别人吧, 临时有事约的那个不办了, 麻烦删掉我约的时间]
  required_documents:
    examples: [what documents do i need, what should i bring to apply, which papers are required for a passport, do i need proof of address, is my id card enough for the application, give me the paperwork checklist, i'd like to know what to have ready for enrolment, originals or photocopies, must i supply photos for the permit, what supporting evidence do they ask for,
      需要什么材料, 申请要带哪些东西, 办护照得准备啥证件, 要不要居住证明, 光拿身份证够不够, 给我一份资料清单, 想知道入学报名该备齐什么, 是交原件还是复印件, 办许可证用带照片吗, 请问须提交哪些证明文件]
  which_counter:
    examples: [which counter do i go to for a passport, which window handles permits, what desk deals with tax matters, who do i see about registering a birth, is window three the one for licences, i need the right department for pensions, where are id cards processed, tell me the booth for residence applications, which office looks after benefits, counter number for business registration please,
      办护照去哪个窗口, 许可证归几号柜台管, 税务的事在哪个台办, 上户口该找哪个科室, 驾照是三号窗口吗, 养老金业务是哪个部门, 身份证在哪儿受理, 告诉我办居住证的窗口, 社保归哪间办公室, 请问工商注册在几号窗]
  application_status:
    examples: [what is the status of my application, is my passport ready yet, has my permit been approved, check how my case is coming along, any news on the form i submitted, i applied last month and have heard nothing, how far has my request got, track my licence renewal please, i'd like an update on my claim, have they reached a decision on my file,
      我的申请进度怎么样了, 我的护照办好了吗, 许可证批下来没有, 查查我那件事办到哪一步了, 交上去的表有消息不, 上个月申请的到现在没动静, 审核走到哪个环节了, 麻烦跟踪下我的换证情况, 想问问我的申报有结果没, 我的材料过审了吗]
  print_or_copy:
    examples: [where can i make a photocopy, i need to print a document, is there a copier here, can i get my id xeroxed, which way to a printer, i'd like two duplicates of this page, anywhere to run off a few sheets, nearest copy shop, i have a file that needs putting on paper, who does printing and scanning,
      哪里可以复印, 我要打印文件, 这儿有复印机吗, 身份证能给印一份不, 文印室怎么走, 这页想多印两张, 哪儿能打几页材料, 请问最近的图文店, 手机里的文档得出个纸质版, 影印扫描找谁]
