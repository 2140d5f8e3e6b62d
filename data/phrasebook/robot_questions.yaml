# Ways to ask about a robot, and orders on the same topics. Model-written and model-labelled.
commands:
  ask_name:
    examples: [what are you called, have you got a nickname, i didn't catch your name, who do i have the pleasure of speaking to, what do folks call this little guy, i'm sam and you are, tell me what they named you,
      怎么称呼, 我该喊你啥, 请问尊姓大名, 有没有小名呀, 大伙儿都管你叫啥, 报上名来, 还不知道您贵姓呢, 他们给这个机器人起了个什么名]
  ask_maker:
    examples: [which company built this robot, who's the manufacturer, what brand is this thing, i'd like to know who designed you, which firm is behind you, whose invention are you, tell me about your creators, what make are you, who came up with this machine,
      谁制造了你, 你是哪家公司生产的, 这机器人啥牌子, 厂家是哪个, 想了解一下你的研发团队, 谁把你发明出来的, 请问制造商是哪家, 你出自谁之手, 这是哪个企业的产品, 设计你的是什么人]
  ask_owner:
    examples: [who owns you, who do you belong to, whose robot is this, who do you work for, whose property is this machine, i'd like to know who your keeper is, which business are you registered to, who bought you, tell me who your master is,
      你的主人是谁, 这是谁的机器人, 你归哪个单位所有, 你老板是哪位, 这家伙是谁家的, 你给谁打工呀, 请问机主是什么人, 谁把你买回来的, 你登记在哪个人名下, 你东家是哪个]
  ask_model:
    examples: [what model are you, what is your model number, which generation is this robot, are you the pro or the basic one, what's your product designation, i need the exact model for a form, which series do you come from, mark one or mark two, which one in the range is this, tell me your hardware variant,
      你是什么型号, 这台机器的型号是多少, 你是第几代产品, 这是哪一款, 属于哪个系列, 你是标准款还是旗舰款, 填表要写机型麻烦报一下, 这机器人啥款式的, 想知道你的具体规格型号, 你算一代机还是二代机]
  ask_age:
    examples: [what year did you roll off the line, date of manufacture please, how long ago was this thing built, i wonder when you were born, how many years have you been around, when did you leave the factory,
      你几岁了, 你是什么时候生产的, 今年多大啦, 生日是哪天, 出厂日期报一下, 哪年造出来的, 请问贵庚, 这台机器有多少年头了, 你啥时候出生的, 好奇你的年纪]
  ask_remote_controlled:
    examples: [is someone controlling you, are you remote controlled, is there a human behind this, do you run all by yourself, who's pulling the strings here a person or a program, am i talking to a live operator, are you fully autonomous, i bet somebody is steering with a joystick, does this thing have a pilot somewhere, is a real person doing the talking,
      有人在控制你吗, 你是遥控的吗, 背后是不是有真人, 你是全自动的还是人工的, 后台该不会有人操纵吧, 跟我说话的是活人不, 这玩意儿完全靠自己行动吗, 是不是哪个躲在一边拿着手柄, 请问有操作员远程驾驶吗, 里头不会藏着个人吧]
  ask_feelings:
    examples: [do you have feelings, can you feel emotions, do you ever get sad, are you conscious, does a machine know what love is, i wonder if robots get lonely, is there a soul in there, are you capable of being happy, do insults hurt you, are you sentient,
      你有感情吗, 机器人有情绪吗, 你会不会难过, 你有自我意识不, 懂得什么叫喜怒哀乐吗, 挨骂了会伤心吗, 好奇你会不会觉得孤单, 机器也有灵魂吗, 你晓得啥是爱不, 你体会得到开心吗]
  ask_abilities:
    examples: [what are your features, give me a rundown of your skills, what sort of things may i ask for, i'd like to hear what functions you offer, what tricks have you got, which jobs does this robot handle, list your capabilities,
      你会做什么, 你有哪些功能, 都能帮我干点啥, 有什么本事说来听听, 这机器人是干嘛用的, 介绍一下你的技能, 请问可以提供哪些服务, 你都有啥能耐, 我能让你办哪些事, 你拿手的活儿是什么]
  ask_inabilities:
    examples: [what can't you do, what are your limitations, which jobs are beyond you, where do you fall short, what are you bad at, is there anything i shouldn't bother asking for, tell me your weak points, what's outside your skill set, which features are missing, i'd like to know the downsides of this robot,
      你不会做什么, 你有哪些局限, 啥活儿你干不了, 说说你的短板, 哪些事别指望你, 这机器人有什么缺点, 什么功能是不支持的, 有没有你搞不定的, 你最不擅长哪方面, 哪些要求超出你的能力范围]
  ask_languages:
    examples: [what languages do you speak, which languages are supported, do you understand french, are you bilingual, can i talk to you in spanish, is english all you know, how's your japanese, my gran only has cantonese would you follow her, do you know any foreign tongues, does it cope with dialects,
      你会说哪些语言, 支持什么语种, 听得懂粤语吗, 你懂外语不, 跟你讲日语行不行, 是不是只会普通话, 我奶奶只讲方言你能明白吗, 英文水平咋样, 你会几国话, 能用法语交流吗]
  ask_stairs:
    examples: [can you climb stairs, are you able to go up and down steps, is a staircase a problem for you, how do you cope with stairways, does this thing do stairs, would a flight of steps defeat you, we have a split level house so could it manage the steps, is stair climbing supported, i wonder if you could get down a stairwell, do steps stop you,
      你会爬楼梯吗, 你能上下台阶吗, 碰到楼梯咋办, 有爬楼功能没有, 台阶难得倒你不, 我家是复式它走得了步梯吗, 几级阶梯迈得上去吗, 这机器下楼梯行不行, 好奇你遇上台阶是不是就没辙了, 请问支持走楼梯吗]
  ask_lift:
    examples: [can you use the elevator, are you able to take a lift on your own, do you know how to ride elevators, does it call the lift by itself, is elevator integration supported, does somebody have to press the floor button for you, how do you manage with lifts, i wonder if this thing rides up in the car unaided, are lifts a problem for you, would it work with our building's elevators,
      你会坐电梯吗, 你能自己乘电梯吗, 有梯控功能没有, 搭电梯要不要人帮忙, 楼层按钮你按得了不, 它晓得自己叫电梯吗, 请问支持和电梯联动吗, 进出直梯你搞得定吗, 好奇你是怎么搭升降梯的, 电梯难得倒你不]
  ask_outdoors:
    examples: [can you work outdoors, can the robot be used outside, are you for indoor use only, would it cope in the yard, is it suitable for open air jobs, do you ever operate on the street, i wonder if you'd manage out in the garden, are you built for pavements and parks, must it stay inside the building, is exterior use allowed,
      你能在户外工作吗, 这机器人可以在室外用吗, 是不是只能待在屋里, 放院子里使行不行, 上得了大马路不, 适合露天环境吗, 出了大楼还能干活吗, 请问仅限室内使用吗, 想在小区花园里用不知道成不成, 在外头跑得了吗]
  ask_dark:
    examples: [can you see in the dark, do you work without light, have you got night vision, does it need the lamps on to get about, is a pitch black room a problem, how do you cope in dim lighting, would you manage during a blackout, i wonder if poor light blinds you, are you any good after lights out, does darkness affect the robot,
      你在黑暗中看得见吗, 没有光你能工作吗, 带夜视功能不, 黑灯瞎火的还认路吗, 晚上用要不要给它留灯, 光线暗有影响没, 摸黑走得了吗, 屋里乌漆嘛黑的你行不行, 请问弱光环境下能正常运行吗, 关了灯你是不是就瞎了]
  ask_offline:
    examples: [can you work offline, do you need the internet, does it run without wifi, is a network connection required, are you any use with no signal, we have no broadband so would it still function, is there an offline mode, must this thing be online all the time, what still works when the router's down, do you depend on being connected,
      你能离线工作吗, 必须联网才能用吗, 断网了还好使不, 没有无线网行不行, 老家没装宽带用得了吗, 支持脱机运行吗, 离了网络你是不是就傻了, 没信号的地方能干活不, 请问需要一直在线吗, 不连路由器有影响没]
  ask_navigation:
    examples: [how do you find your way, how does your navigation work, how come you never get lost, do you use lidar or gps to get around, what tells you where you are, explain how the robot plans a route, do you follow a map or markers, i'm curious how this thing locates itself, what guides you from room to room, how do you know which way to go,
      你是怎么认路的, 你的导航原理是什么, 你咋就不会迷路呢, 靠雷达还是靠卫星定位, 路线是如何规划出来的, 你凭什么知道自己在哪, 好奇它靠啥辨别方向, 是脑子里有张地图吗, 讲讲你的定位技术, 你啷个晓得该往哪边走]
  ask_top_speed:
    examples: [how fast can you go, what is your top speed, how many miles an hour do you do, how quick is this thing flat out, could you outrun me, what's the maximum pace, i wonder if you'd keep up with a jogger, how many metres a second at best, are you speedy, tell me the highest velocity you reach,
      你最快能跑多快, 你的最高速度是多少, 时速能到几公里, 撒开了跑有多快, 你跑得过我吗, 一秒钟最多走几米, 极速多少, 好奇你跟不跟得上人小跑, 请问行驶速度上限是多少, 这家伙腿脚快不快]
  ask_payload:
    examples: [how much weight can you carry, what is your maximum load, how many kilos will you take, what's the payload, would twenty pounds be too heavy for you, how strong are you, is there a weight limit on the tray, what's the heaviest thing it can haul, i'd like to know your carrying capacity, how much can i pile on before you're overloaded,
      你能载多重, 最大载重是多少, 驮得动多少斤, 托盘承重几公斤, 你力气有多大, 二十斤的东西你吃得消吗, 放多少会超载, 请问额定负荷是多少, 最沉能拉多沉的货, 一趟扛得起多少分量]
  ask_own_weight:
    examples: [how much do you weigh, how heavy is the robot, how many kilos are you, what's your weight, are you light enough for me to pick up, what do you tip the scales at, would it take two people to lift this thing, tell me the unit's mass, how many pounds is it unladen, you look hefty are you,
      你有多重, 机器人的重量是多少, 你体重几公斤, 这家伙沉不沉, 我一个人抱得动你吗, 整机净重多少, 上秤得有多少斤, 请问自重是多少, 抬你得要几个人, 你本身分量大不大]
  ask_size:
    examples: [how big are you, what are your dimensions, how tall is the robot, what's your height and width, how much floor space does it take up, give me your measurements, how many inches across are you, would you fit through a narrow doorway, i need to know its size for the cupboard, is it bulky,
      你的尺寸是多少, 你有多高, 长宽高报一下, 个头多大, 这机器占地方不, 机身宽几厘米, 窄门你挤得过去吗, 请问体积有多大, 你身高一米几, 想知道柜子里塞不塞得下你]
  ask_waterproof:
    examples: [are you waterproof, can the robot get wet, would a spilled drink harm you, what's your water resistance rating, is rain bad for you, do splashes matter, would it survive a soaking, is this thing sealed against liquids, will you short out in a puddle, i wonder if moisture gets inside you,
      你防水吗, 机器人能沾水吗, 淋了雨会不会坏, 饮料洒你身上要紧不, 防水等级是几级, 你怕不怕湿, 溅上点水没事吧, 蹚水坑会短路吗, 请问机身防泼溅吗, 泡一下是不是就报废了]
  ask_temperature_range:
    examples: [what temperatures can you work in, what is your operating temperature range, can it stand freezing weather, how hot a room will you tolerate, does the cold bother you, would you survive below zero, is a heatwave too much for this thing, what climate is it rated for, i'd like to know if it'd cope in a cold store, how much heat and frost can you take,
      你能在什么温度下工作, 工作温度范围是多少, 你怕不怕冷, 零下二十度还能用吗, 耐高温不, 东北的冬天扛得住吗, 三伏天你受得了吗, 放冷库里会冻坏吗, 请问对环境气温有什么要求, 最热能顶到多少度]
  ask_battery_level:
    examples: [what is your battery level, how much charge do you have, what percent are you at, got much juice left, battery status please, are you running low on power, how full is the battery right now, i'd like to know your remaining charge, how many bars are you showing, are you nearly flat,
      你还有多少电, 现在电量是多少, 剩百分之几了, 还有几格电, 是不是快没电了, 报一下剩余电量, 电还足不足, 想看看电池还剩多少, 这会儿电过半了没, 你的电见底了吗]
  ask_runtime:
    examples: [how long do you run on a full charge, how many hours does one charge last, what's the rated runtime, will a single top up get you through a whole day, how long between charges, what endurance does the spec sheet promise, how long from full to flat, i'd like to know your range per charge, how often does it need plugging in, starting at a hundred percent how long can you keep going,
      充满电能用多久, 你的续航时间是多长, 充一回管几个钟头, 满电撑得了一整天吗, 标称续航多少, 隔多久得充一次, 从满格到没电要多长时间, 一块电能跑多远, 请问单次充电可工作几小时, 一天得充几回]
  ask_charge_time:
    examples: [how long do you take to charge, how many hours until a flat battery is full, what's the charging time, is recharging quick, would an hour on the dock fill you up, how long from empty to a hundred percent, does a top up take all night, i'd like to know how slow the refill is, how long must it stay plugged in, how fast does the battery fill,
      充电要多长时间, 多久能充满, 从零到满得几个钟头, 充得快不快, 插一个小时够不够, 是不是得充一宿, 请问充电时长是多少, 要在桩上待多久才满格, 补满电费不费工夫, 充饱要等好久]
  ask_how_to_charge:
    examples: [how do i charge you, how is the robot charged, where does the cable plug in, what's the right way to top up the battery, do i use a lead or a dock, walk me through recharging, i don't know how to get power into this thing, charging instructions please, what do i do to juice it up, explain the procedure for putting it on charge,
      怎么给你充电, 机器人的充电方法是什么, 电源线往哪儿插, 是插线还是用座充, 教我一下咋补电, 我不会给这东西充电, 请问充电步骤是怎样的, 充电口在哪个位置, 没电了我该如何操作, 要啷个给它上电桩]
  ask_is_charging:
    examples: [are you charging, is the robot charging right now, is power going in, are you plugged in at the moment, has the top up begun, i can't tell whether it's on charge, are you drawing from the dock just now, confirm whether the charger is feeding you, is the battery filling as we speak, did it start taking a charge,
      你在充电吗, 现在是充电状态吗, 充上了没, 电进去了没有, 这会儿插着电呢吗, 看不出来你是不是正充着, 已经开始补电了吧, 确认下有没有在充, 座充这会儿给你供着电没, 你是正在回血吗]
  ask_dock_location:
    examples: [where is your charger, where is the charging dock, which room is your base in, whereabouts do you go to top up, i can't find your docking station, where did they put the charging point, tell me the location of your dock, which corner do you plug in at, is your charging base on this floor, where's the spot you recharge,
      你的充电桩在哪, 充电座在什么位置, 你平时上哪儿充电, 基站搁哪屋了, 我找不着你的充电底座, 电桩装在几楼, 请问回充点设在何处, 你补电的地方离这儿远吗, 他们把座充放哪个角落了, 告诉我充电站的方位]
  ask_battery_swap:
    examples: [how do i replace the battery, how is the battery changed, is the pack removable, can i swap the cells myself, what's involved in fitting a new battery, walk me through taking the old pack out, battery replacement steps please, i'd like to know how to put a fresh one in the battery bay, do i need tools to switch batteries, how does the power pack come out,
      怎么更换电池, 电池要如何换, 电池能拆下来吗, 我自己换得了电瓶不, 新电池咋装上去, 教我把旧电池取出来, 换电芯需要什么工具, 请问电池组的拆装步骤, 电池仓怎么打开换新的, 电瓶是可拆卸的吗]
  ask_power_use:
    examples: [how much electricity do you use, what is your power consumption, how many watts does it draw, will this thing push up my energy bill, are you a power hog, how many kilowatt hours a month, is the robot energy efficient, what's the wattage, i'd like to know what you add to the meter, are you heavy on the electric,
      你耗电多少, 机器人的功耗是多少, 费不费电, 一个月要用几度电, 功率多少瓦, 电费会不会涨很多, 你是电老虎吗, 请问能耗高不高, 这东西省电不, 一天下来电表走几个字]
  go_charge:
    examples: [return to your charger, head back to the dock, top yourself up, go get some juice, you're low so go plug in, i'd like you to recharge now, off to the charging station with you, please put yourself on charge, time to fill that battery,
      去充电, 赶紧补点电去, 快没电了自己去充上, 回座上充着吧, 开始回充, 麻烦你先去把电充满, 该去回血了, 我想让你现在去蓄电, 上基站充会儿去]
  stop_charging:
    examples: [stop charging, leave the charger, come off the dock, unplug yourself, that's enough juice for now, end the top up, undock please, i need you so quit recharging, disconnect from the base, cut the charge short,
      停止充电, 离开充电桩, 别充了, 从座上下来, 电够用了出来吧, 把充电断开, 结束补电, 有活儿要干先不充了, 麻烦退出充电状态, 甭充啦下桩]
  ask_how_to_clean:
    examples: [how do i clean you, how should the robot be cleaned, what do i wipe the casing with, is alcohol okay for getting the marks off you, what's the best way to get grime off this thing, tips for dusting the sensors please, i'd like to know how to wash it safely, wet cloth or dry for your shell, walk me through sprucing you up, which detergent suits its body,
      怎么清洁你, 机器人该如何清洗, 外壳脏了拿啥擦, 能用酒精给你擦身子吗, 传感器上的灰咋弄掉, 教我给它搞卫生, 请问机身除污有什么讲究, 抹你用干布还是湿布, 想给你洗洗不知道从哪下手, 擦机器用哪种清洁剂好]
  clean_self:
    examples: [clean yourself, start self cleaning, go and have a wash, run your self wash cycle, you're filthy so get rinsed, give yourself a scrub, i'd like you to freshen yourself up, get that grime off your body, please do an auto clean of your own parts, time for your bath,
      清洁一下你自己, 开始自清洁, 去洗个澡, 把自个儿弄干净, 你身上太脏了快去冲冲, 启动自洗程序, 麻烦给自己除除灰, 该把你这身泥洗掉了, 执行机身自动清洗, 自己去拾掇干净]
  ask_service_interval:
    examples: [how often do you need servicing, what is the maintenance interval, how many months between check ups, is a yearly tune up enough, how regularly should a technician look it over, what's the upkeep schedule, does this thing need frequent maintenance, i'd like to know how many hours you run per service, recommended servicing frequency please, how many times a year is it overhauled,
      你多久需要保养一次, 维护周期是多长, 隔几个月检修一回, 一年保养一次够不够, 是不是得经常维护, 跑多少小时就该做保养, 请问建议的养护频率, 师傅一年要来检查几趟, 定期维保是按月还是按季度, 这机器保养得勤不勤]
  ask_last_service:
    examples: [when were you last serviced, when was your last maintenance, how long since your previous check up, what's the date of the most recent tune up, has a technician looked you over lately, look up the latest entry in your service log, did it get its overhaul last month, i forget when we had you inspected, how long ago did the engineer see to you, were you maintained recently,
      你上次保养是什么时候, 最近一次维护是哪天, 多久没检修了, 师傅上回啥时候来给你检查的, 查下最新那条维保记录, 上个月做过养护没, 我忘了前一次给你保养的日子, 距离上回检修过去几天了, 请问末次维护日期, 你近来保养过吗]
  ask_spare_parts:
    examples: [where can i get spare parts, where do i buy replacement parts, who sells wheels for this robot, are spares available, i need a source for new filters, can accessories be ordered online, is there a stockist for your components, how do i get hold of an extra charger, do you sell bits separately, where do consumables come from when i run out,
      哪里能买到配件, 备件在哪儿买, 轮子有单卖的吗, 耗材上哪订, 想配个原装充电器该找谁, 网上有你的零件卖不, 请问零部件的购买渠道, 滤网用完了去哪里补货, 替换件好不好买, 有没有专门卖附件的店]
  ask_software_version:
    examples: [what software version are you on, what is your firmware version, which build are you running, tell me your system release number, are you on the latest software, is your firmware current, which edition of the operating system is installed, version info please, i need your build number for support, what revision is your program,
      你的软件版本是多少, 现在是哪个固件版本, 系统是几点几的, 报一下版本号, 你装的是最新版吗, 跑的哪一版程序, 客服问我你的系统版本, 请问当前操作系统是第几版, 查查固件编号, 你这软件是新版还是老版]
  ask_how_to_update:
    examples: [how do i update your software, how is the firmware upgraded, what are the steps to install a new version, where in the menu do i find updates, walk me through patching the robot, i don't know how to get the latest release onto it, is upgrading done through the app, update instructions please, what's the procedure for flashing new firmware, explain how to bring this thing up to date,
      怎么更新你的软件, 固件要如何升级, 新版本咋装, 升级入口在哪个菜单, 教我给机器人打补丁, 我不会弄系统更新, 是在手机上点升级吗, 请问刷新固件的步骤, 想换新系统该怎样操作, 有没有升级教程]
  update_software:
    examples: [update your software, install the latest firmware, upgrade yourself now, go ahead and apply the patch, get the newest version on, i'd like you brought up to date, download and run the new release, start the system upgrade please, your software is old so refresh it, move to the latest build,
      更新你的软件, 安装最新固件, 现在就升级, 把补丁打上, 换成新版系统吧, 版本太老了升一下, 麻烦下载新版本并装好, 开始系统更新, 我要你升到最新版, 给自己刷个新固件]
  ask_how_to_restart:
    examples: [how do i restart you, how is the robot rebooted, which button does a reboot, what's the way to power cycle this thing, walk me through turning it off and on again, i don't know how to force a restart, reboot instructions please, what do i hold down to make it boot afresh, where's the restart option, explain the steps for rebooting,
      怎么重启你, 机器人要如何重新启动, 重启按哪个键, 教我咋关了再开, 我不会强制重启, 请问重新开机的步骤, 重启选项在哪个菜单, 想让它重新启动该长按哪里, 有啥办法能手动重启, 重开一遍机器是怎样操作的]
  restart:
    examples: [restart yourself, reboot now, turn yourself off and on again, do a power cycle, you're lagging so boot up afresh, i'd like you to restart, go down and come straight back up, please perform a system reboot, give yourself a quick reboot, shut off then start back up,
      重启一下, 现在重新启动, 关了再开一遍, 太卡了你重开下机吧, 执行系统重启, 麻烦重新开个机, 我要你马上重启, 断电再上电, 自个儿重启去, 先关机然后马上起来]
  ask_how_to_power_off:
    examples: [how do i turn you off, how is the robot shut down, where's the off switch, which button powers it down, what's the proper way to switch this thing off, i can't work out how to kill the power, shutdown instructions please, walk me through powering off, what do i press to turn it off for the night, explain the steps for shutting you down,
      怎么给你关机, 机器人要如何关闭, 关机键在哪儿, 按哪里能断电, 教我咋把它关掉, 我不会关这台机器, 请问正确的关机步骤, 想关电源该长按哪个, 这东西啷个关, 下班时关机是怎样操作的]
  power_off:
    examples: [turn yourself off, switch off for the night, kill your power, i'd like you completely off, we're done so shut yourself off, please perform a shutdown, cut your own power and stay off, time to power off,
      把你自己关掉, 现在切断电源, 今天用完了关机吧, 麻烦关闭系统, 自个儿断电去, 我要你彻底关了, 执行关机程序, 可以把电源关了, 下班了把机子关上]
  ask_how_to_factory_reset:
    examples: [how do i factory reset you, how are the default settings restored, where's the factory reset option, what's the procedure for getting it back to out of the box state, walk me through a master reset, i'm selling it and don't know how to restore defaults, which buttons return it to original settings, factory restore instructions please, is there a way to make it as it was when shipped, explain how to reinitialise everything,
      怎么恢复出厂设置, 要如何还原默认设置, 恢复出厂的选项在哪, 教我咋把它初始化, 想转手但不会还原成新机, 请问整机重置的步骤, 按哪几个键能回到出厂状态, 有啥办法变回刚买来的设置, 全部重置是怎样操作的, 有没有恢复初始状态的教程]
  factory_reset:
    examples: [do a factory reset, restore your default settings, go back to how you came out of the box, put every setting back to the original, run a master reset, i'm selling you so return to factory state, reinitialise everything, please revert to the shipped configuration, i'd like all defaults back, reset yourself to brand new,
      恢复出厂设置, 还原默认设置, 把自己初始化, 回到刚买来的状态, 所有设置全部重置, 要转手了给我还原成新机, 麻烦执行整机重置, 我要你变回出厂的样子, 配置统统恢复初始值, 现在就重置成原厂状态]
  ask_how_to_connect_wifi:
    examples: [how do i connect you to wifi, how is the network set up, where do i type in the wireless password, what are the steps to get it online, walk me through pairing it with my router, i don't know how to put this thing on the internet, wifi setup instructions please, which menu lets me pick a network, what's the way to join it to a hotspot, explain how to hook you up to our broadband,
      怎么给你连无线网, 网络要如何设置, 无线密码在哪儿输, 教我咋配网, 我不会让它上网, 请问接入路由器的步骤, 选网络是哪个菜单, 想让你连热点该怎样操作, 有没有联网教程, 家里宽带啷个给它接上]
  connect_wifi:
    examples: [connect to the wifi, join the network, get yourself online, hop on the office wireless, hook up to my hotspot, i'd like you on the internet now, link to the router please, log on to our home network, you're offline so reconnect, go ahead and get on the guest wifi,
      连接无线网, 连上网络, 赶紧上线联网, 接到我的热点上, 麻烦接入办公室的网, 你掉线了重新连一下, 跟路由器连起来, 我要你现在联网, 把家里的无线连上, 加入访客网络]
  ask_why_stopped:
    examples: [why did you stop, why aren't you moving, what's holding you up, how come it's just standing there, what made you halt, the robot won't budge and i don't know why, is something keeping you from going on, explain why you froze mid route, why has it ground to a standstill, what are you stuck on,
      你为什么停下了, 怎么不走了, 咋杵在那儿不动, 是被什么卡住了吗, 走到一半趴窝是啥原因, 请问为何停止前进, 干嘛站着不挪窝, 机器人原地不动是怎么回事, 啥东西拦着你了, 好端端的为啥刹住了]
  ask_why_beeping:
    examples: [why are you beeping, what does that beep mean, what's the alarm for, how come it keeps chirping, what set your buzzer off, explain that bleeping, is that warning tone telling me something, i'd like to know the reason for the siren, what's all the pinging about, why does this thing go beep every minute,
      你为什么滴滴响, 这个提示音是什么意思, 咋一直叫唤, 警报响是啥原因, 蜂鸣器怎么响了, 哔哔哔的是在提醒什么, 请问为何发出报警声, 想知道你嘟嘟个不停是咋回事, 什么触发了警铃, 它隔一会儿叫一声是要干嘛]
  silence_alarm:
    examples: [stop beeping, silence that buzzer, enough with the chirping, kill the siren, that bleeping is driving me mad, mute the warning tone please, i'd like the beeps to end, knock off the pinging, i've heard the alert so hush it,
      别滴滴响了, 关掉警报, 把蜂鸣器掐了, 不要再哔哔叫, 报警声吵死人了, 麻烦给警铃消音, 知道了别再嘟嘟了, 让告警音停下, 甭叫唤了把警报摁掉, 解除声音报警]
  ask_red_light:
    examples: [why is your light red, what does the red light mean, how come the indicator is flashing red, what's that red glow telling me, explain the blinking red lamp, is a red led a bad sign, your ring has gone red so what's up, i'd like to know what red stands for on the status light, should i worry about the red blinker, what turned the lamp from green to red,
      你为什么亮红灯, 红灯是什么意思, 指示灯咋变红了, 头上一闪一闪的红光代表啥, 冒红光要紧不, 请问红色状态灯表示什么, 灯圈发红是怎么回事, 绿灯转红是啥原因, 想知道那个红点为何闪个不停, 闪红灯是在提示哪种情况]
  ask_error_code:
    examples: [what does this error code mean, what is error twelve, explain the fault number on your screen, it says code forty so what's that, decode this error message for me, i don't understand the fault shown on the display, what does e five stand for, is there a list explaining the trouble codes, what's the meaning of fault three, help me make sense of this error,
      这个错误代码是什么意思, 错误十二是什么, 屏幕上的故障码代表啥, 显示代码四十是咋回事, 给我解释下这条报错, 看不懂这串故障编号, 请问三号故障指的是什么, 有没有错误码对照表, 弹出来的异常提示啥含义, 报五号错说明哪儿出了问题]
  clear_error:
    examples: [clear the error, reset the fault code, dismiss that error message, get rid of the fault on your screen, it's fixed so drop the error, wipe code twelve, acknowledge the fault and remove it, i'd like that error flag gone, please cancel the trouble code, take fault three off the display,
      清除错误, 把故障码复位, 报错提示关了吧, 修好了把故障消掉, 去掉屏幕上那条异常, 十二号错误给我清了, 麻烦解除故障状态, 我要你抹掉这个错误代码, 确认并撤销报错, 消一下码]
  ask_wont_charge:
    examples: [why won't you charge, the robot isn't charging what should i do, it sat on the dock all night and is still flat, how come no power goes in, the battery won't fill when plugged in, troubleshoot a charging failure for me, what's wrong when the charger does nothing, the percentage never climbs on the base, it refuses to take a charge, any fix for a dock that doesn't top it up,
      为什么充不进电, 机器人充不上电怎么办, 插了一宿还是没电, 放座上电量咋不涨, 充电失败是啥原因, 接了充电器没反应, 请问无法充电该如何排查, 电死活进不去, 上了桩也不来电是哪儿坏了, 充半天还是一格有办法解决吗]
  ask_wont_start:
    examples: [why won't the robot turn on, it doesn't power up what should i do, nothing happens when i press the on button, how come it won't boot, the thing is dead and won't come to life, troubleshoot a failure to start for me, any fix for a unit that stays off, i can't get it to switch on, what's wrong if it never fires up, it refuses to start up this morning,
      机器人为什么开不了机, 无法开机怎么办, 按电源键没反应, 咋启动不起来了, 机器死活点不亮, 请问不能启动该如何排查, 今早怎么按都打不开, 开机失败是啥原因, 一直黑着起不来是哪儿坏了, 这东西开不起了有办法吗]
  ask_overheating:
    examples: [why are you so hot, is it normal for the robot to heat up, your casing is burning to the touch, how come this thing runs so warm, are you overheating, what should i do when it gets scorching, the back panel is roasting so is that okay, what's causing all that heat in you, should i worry that the motor's toasty, explain why your body temperature shot up,
      你为什么这么烫, 机器人发热正常吗, 外壳都烫手了咋回事, 是不是过热了, 机身温度太高怎么办, 后盖热乎乎的要紧不, 请问发烫是什么原因, 你咋跟发烧似的, 电机滚烫有没有问题, 用一会儿就热得厉害是为啥]
  ask_wifi_drops:
    examples: [why do you keep going offline, why does the wifi keep dropping, how come your connection is so flaky, it loses the network every few minutes, any fix for constant disconnects, the signal cuts in and out on this robot, what makes you fall off the internet, troubleshoot an unstable link for me, the app keeps showing you as disconnected, what should i do about the patchy wireless,
      你为什么老掉线, 无线网总是断怎么办, 网络咋时有时无的, 隔几分钟就离线是啥原因, 连接不稳定有办法解决吗, 信号断断续续是怎么回事, 请问频繁断网该如何排查, 手机上动不动显示你不在线, 这机器连上没一会儿又掉了, 网三天两头断是哪儿的毛病]
  run_diagnostics:
    examples: [run a self test, start diagnostics, check yourself for faults, scan your systems for problems, give yourself a once over, you're acting odd so test your hardware, i'd like a full health check done, please go through your sensors and motors for defects, carry out a system inspection, do a fault scan now,
      做个自检, 开始故障诊断, 查查自己有没有毛病, 把各个部件测一遍, 给自个儿做个体检, 你不太对劲扫描下系统, 麻烦跑一遍检测程序, 我要你全面排查硬件, 传感器和电机都验一验, 执行健康检查]
  ask_child_safety:
    examples: [are you safe around children, is the robot safe for kids, could it hurt my toddler, is this thing childproof, can little ones play near you, any risk to a crawling baby, i worry about my young son being around it, should youngsters be kept away, is it okay in a nursery, would you be a danger to a three year old,
      你对小孩安全吗, 家里有孩子能用吗, 会不会伤到宝宝, 小朋友在旁边玩要紧不, 有儿童防护设计没, 担心娃被它夹到手, 请问对婴幼儿有风险吗, 要不要让小娃娃离你远点, 放幼儿园里放心吗, 三岁的小囡靠近有危险吗]
  ask_pet_safety:
    examples: [are you safe around pets, is the robot safe for dogs, could it hurt my cat, is this thing animal friendly, any risk to a puppy, i worry about it catching the kitten's tail, should the rabbit be kept away, is it okay in a house with animals, would you be a danger to my terrier, can furry friends be left alone with you,
      家里有狗能用吗, 会不会伤到猫, 毛孩子在旁边要紧不, 担心它压着猫尾巴, 请问对小动物有风险吗, 要不要把兔子关起来躲着你, 跟狗子单独待着放心吗, 养猫的人家合适不, 小奶狗凑过去有危险吗]
  ask_collision:
    examples: [will you bump into things, can you avoid obstacles, do you brake when something's in the way, does it crash into furniture, is there collision detection, what happens if i step in front of you, would you swerve round a box, i'm afraid you'll run into me, does this thing dodge what's in its path, do you ever hit walls,
      你会撞到东西吗, 你能避开障碍物吗, 前面有人会不会刹车, 带防撞功能不, 我突然挡你道会怎样, 碰上箱子晓得绕吗, 怕你一头怼我身上, 请问避障可靠吗, 家具会不会被它磕着, 你撞不撞墙]
  ask_emergency_button:
    examples: [where is your emergency stop button, how do i stop you in an emergency, is there a kill switch, which one is the panic button, what do i hit if it runs amok, show me where the e stop is, i'd like to know how to halt it in a crisis, whereabouts is the safety cutoff, how does the big red stop button work, what's the quickest way to freeze you if things go wrong,
      急停按钮在哪里, 紧急情况下怎么让你停, 有没有紧急制动开关, 万一失控了按哪儿, 哪个是急停键, 请问安全开关在什么位置, 出危险时咋把它刹住, 想知道急停装置如何使用, 那个紧急停止的大红钮装哪了, 要出事了我该拍哪个键]
  emergency_stop:
    examples: [emergency stop, halt immediately, don't move another inch, whoa whoa stop, cut your motors this instant, stop before you hit someone, all motion off at once,
      紧急停止, 马上停下, 快刹车, 不许动, 停停停, 要撞上了快停, 立即急停, 危险别再动了, 赶紧给我定住]
  ask_battery_fire:
    examples: [can your battery catch fire, is the battery safe, could the pack explode, is it a fire hazard while charging, any danger in leaving it plugged in overnight, i worry about lithium cells going up in flames, might this thing blow up, is there protection against thermal runaway, do your batteries ever combust, would it burn the house down on the dock,
      你的电池会起火吗, 电池安全吗, 会不会爆炸, 充电时有火灾隐患不, 整夜插着电危险吗, 担心锂电池自燃, 请问电芯有防爆保护吗, 这玩意儿不会炸吧, 没人在家充着会烧起来吗, 电瓶着火的风险大不大]
  ask_may_touch:
    examples: [can i touch you, is it okay to touch the robot, mind if i pat your head, may i give you a hug, are we allowed to handle it, is this a hands off exhibit, i'd love to feel your shell if that's alright, is poking you permitted, would stroking it be a problem, do you object to being petted,
      我可以摸你吗, 机器人能碰吗, 拍拍你脑袋行不, 抱你一下介意吗, 允许上手不, 是不是只许看不许摸, 好想捏捏你可以吗, 请问能否触摸机身, 戳一下没事吧, 让不让人摸呀]
  ask_is_recording:
    examples: [are you recording me, is your camera recording right now, am i being filmed, is this conversation being taped, are you capturing video at the moment, is this thing spying on us, i'd like to know whether i'm on camera, are the cameras rolling, is what we say being saved as we speak, tell me if you're taking footage,
      你在录我吗, 摄像头现在在录像吗, 我是不是被拍了, 咱俩说话有没有被录音, 这会儿正拍着呢吗, 你该不会在偷拍吧, 请问目前是否处于录制状态, 想知道我入镜了没, 这东西是不是在监听, 你录着没有]
  start_recording:
    examples: [start recording, begin filming, roll the camera, get this on video, capture some footage of us, i'd like this taped, hit record please, shoot a clip now, film what happens next, put the video recorder on,
      开始录像, 开始录制, 把这段拍下来, 给我们录个视频, 摄像开起来, 我想把接下来的过程录下, 麻烦拍段影像, 现在开拍, 留个视频记录, 赶紧录上]
  stop_recording:
    examples: [stop recording, stop filming me, cut the camera, end the video, quit taping us, i don't want to be on film, that's enough footage, please cease capturing, no more shooting, i'm not comfortable being recorded,
      停止录像, 别拍我了, 结束录制, 把摄像掐了, 不要再录, 我不想被拍, 视频到这儿就行了, 麻烦终止拍摄, 甭录啦, 被镜头录着我很不自在]
  ask_data_collected:
    examples: [what data do you collect, what information do you keep about me, which personal details get logged, what do you know about me, list the kinds of things you gather on users, what's in my file, i'd like to know what you track, what sort of info does this robot harvest, which categories of data are captured, what exactly have you got on me,
      你会收集哪些数据, 你保存了我的什么信息, 都记了我些啥, 哪些个人资料会被采集, 你掌握我多少情况, 我的档案里有什么内容, 请问信息采集范围是什么, 想知道你都追踪哪几类东西, 这机器会拿走哪些隐私, 列一下你搜集的用户资料种类]
  ask_data_location:
    examples: [where is my data stored, where do you keep the recordings, does it go to the cloud, is everything held on the device, which country are the servers in, where does the footage end up, i'd like to know where my details live, local storage or remote, do my files leave the robot, whereabouts is that information saved,
      我的数据存在哪里, 录像保存在什么地方, 会上传云端吗, 资料是只放本机吗, 服务器在哪个国家, 拍的东西都搁哪儿了, 请问个人信息的存储位置, 是本地存还是远程存, 想知道我的记录最后传到哪, 文件会不会传到境外]
  ask_data_retention:
    examples: [how long do you keep my data, how long are recordings stored, what's the retention period, when does the footage expire, do you hang on to my details forever, after how many days is it purged, i'd like to know when my history gets wiped automatically, will you still have this in a year, for what length of time is information held, how soon are old files overwritten,
      我的数据会保存多久, 录像保留多长时间, 留存期限是几天, 资料啥时候自动过期, 你会永远存着吗, 过多少天会被覆盖, 请问个人信息的保管期, 一年以后这些记录还在不, 拍的东西能留几个月, 想知道历史记录隔多久自动清]
  ask_data_access:
    examples: [who can see my data, who has access to the recordings, do you share my details with anyone, can staff watch the footage, is my information sold to advertisers, who else gets to hear what i said, i'd like to know which people can open my files, are third parties given any of it, could my boss look at my history, whose eyes does the video reach,
      谁能看到我的数据, 哪些人有权限看录像, 你会把我的资料给别人吗, 工作人员调得出来不, 信息会不会卖给广告商, 我说的话还有谁听得到, 请问是否与第三方共享, 老板能翻我的记录吗, 拍的东西都给啥人看, 想知道档案对哪些人开放]
  ask_how_to_delete_data:
    examples: [how do i delete my data, how can recordings be erased, where's the option to clear my history, what's the procedure for having my details removed, walk me through wiping my files, i don't know how to get rid of the footage, is there a way to purge my profile, data removal instructions please, which menu lets me scrub my information, explain the steps to make you forget me,
      怎么删除我的数据, 录像要如何清除, 清空历史的选项在哪, 教我咋抹掉个人资料, 我不会删这些记录, 请问注销个人信息的流程, 有啥办法去掉我的档案, 想销毁拍的东西该怎样操作, 删记录是点哪个菜单, 有没有清理隐私数据的教程]
  delete_data:
    examples: [delete my data, erase my recordings, forget everything about me, wipe my history, get rid of the footage you have of me, i want my details removed, purge my profile now, please scrub all my personal information, bin whatever you've saved on me, clear out my files,
      删除我的数据, 清除我的录像, 把关于我的事全忘掉, 历史记录给我清空, 个人资料统统抹了, 我要求销毁我的信息, 麻烦去掉我的档案, 拍到我的都别留, 现在就把我的隐私内容清干净, 存的我那些东西删了吧]
  ask_support_contact:
    examples: [how do i contact support, what is the customer service number, is there a helpline, which email do i write to for technical help, who do i ring when it breaks, i need the details for after sales, how can your service team be reached, got a hotline, where do i find the help desk's contact info, what's the best way to get hold of a technician,
      怎么联系客服, 售后电话是多少, 有没有服务热线, 技术支持的邮箱是啥, 坏了该找谁, 想要个售后的联系方式, 请问通过什么渠道能找到维修人员, 客服微信号有吗, 报修打哪个号码, 咋跟你们的技术员取得联系]
  call_support:
    examples: [call customer support, contact the service team for me, put me through to the helpline, get a technician on the line, ring after sales now, dial the hotline, i want to speak to tech support right away, please connect me with the help desk, phone the repair people, patch me through to an agent,
      呼叫客服, 帮我联系售后, 给我接技术支持, 拨一下服务热线, 转人工, 我现在就要跟客服通话, 麻烦接通维修人员, 给售后打个电话, 赶紧连线技术员, 替我打报修电话]
  ask_support_hours:
    examples: [when is support available, what are the customer service hours, is the helpline open on weekends, will anyone pick up the hotline at night, what time does the help desk close, is tech support round the clock, i'd like to know when the service team starts work, do your agents work holidays, how late can i ring after sales, which days is the call centre staffed,
      客服什么时间上班, 售后的工作时间是几点到几点, 热线周末有人接吗, 半夜找得到技术支持不, 人工坐席几点下班, 是全天候客服吗, 请问节假日售后休不休息, 报修电话最晚能打到啥时候, 客服早上多早开始, 服务中心一周哪几天有人值班]
  ask_warranty_length:
    examples: [how long is the warranty, what is the warranty period, how many years is it guaranteed for, when does the guarantee run out, is it twelve months of cover or more, i'd like to know the warranty's end date, for what length of time are repairs free, has the cover expired yet, what's the term on the guarantee, how many months am i protected,
      保修期是多久, 质保多长时间, 保几年, 啥时候过保, 免费维修到哪天截止, 是保一年还是三年, 请问三包期限有多长, 这台还在保内吗, 想知道质保还剩几个月, 包修的年限是多少]
  ask_warranty_scope:
    examples: [what does the warranty cover, what is included in the guarantee, is accidental damage covered, does the battery count under warranty, which repairs are excluded from the cover, would a cracked screen be fixed for free, what voids the guarantee, i'd like to know which parts are protected, are worn wheels a valid claim, tell me the scope of the warranty,
      保修范围是什么, 质保包括哪些内容, 人为损坏保不保, 电池算在三包里吗, 哪些情况不给免费修, 屏幕摔碎了能走保修不, 请问哪些部件享受质保, 自己拆过还给保吗, 轮子磨坏了在不在保障之列, 都保些啥]
  ask_return_policy:
    examples: [can i return the robot, what is the refund policy, may i send it back if i don't like it, is there a money back guarantee, how do returns work, what if i change my mind after buying you, i'd like to know the terms for getting reimbursed, will the shop take it back once opened, is there a cooling off period, are purchases refundable,
      机器人可以退货吗, 退款政策是什么, 不满意能退不, 支持七天无理由吗, 买了后悔咋办, 拆封了商家还收回吗, 请问退货需要什么条件, 不想要了钱能拿回来吗, 寄回去退钱是怎么个流程, 用两天不合适给退吗]
  ask_price:
    examples: [how much do you cost, what is the price of this robot, what would one of these set me back, how much to buy you outright, are you expensive, what's the sticker price, i'd like a quote for purchasing one, what do you retail at, how many grand is this thing, what does a new unit go for,
      你多少钱, 这个机器人的价格是多少, 买一台得花多少, 你贵不贵, 这玩意儿咋卖的, 请问官方售价, 你身价几何, 想买一个给报个价, 全新的要几万块, 入手一台要几多钱]
  ask_rental:
    examples: [can i rent you, is the robot available for hire, do you offer leasing, could we have one just for a weekend event, what's the daily rental rate, i'd rather lease than buy, are short term loans of these possible, is there a hire scheme, how does renting one work, may we take one on a monthly lease,
      可以租你吗, 机器人能租赁吗, 只租不买行不行, 办活动想借用两天有这业务吗, 日租金多少, 有没有短租方案, 请问提供按月出租吗, 租一台是怎么个租法, 你们往外租不, 想赁一台用一阵子]
  ask_subscription:
    examples: [is there a subscription fee, do i have to pay monthly to use you, are there ongoing charges after purchase, does the software need a paid plan, is membership required, any recurring costs, will features lock unless i renew, i'd like to know about annual service fees, is the app free or do i keep paying, how much is the premium plan,
      需要订阅费吗, 每个月要交使用费吗, 买回去以后还收不收钱, 软件得开会员不, 有年费没有, 不续费功能会锁吗, 请问后续有持续收费项目吗, 高级套餐一个月多少, 配套应用是免费的还是包月的, 是不是年年都得交服务费]
  ask_where_to_buy:
    examples: [where can i buy you, where is this robot sold, which shops stock these, can one be ordered online, is there a dealer near me, i want one so who sells them, how do i get one of my own, which website carries this machine, point me to a retailer for you, where do people purchase these robots,
      在哪里能买到你, 这个机器人哪儿有卖, 网上能下单不, 附近有经销商吗, 我也想要一台该找谁买, 请问整机的购买渠道, 有实体专卖店没, 哪个平台有货, 上哪能弄一个你这样的, 同款去哪儿订]
  ask_repair_cost:
    examples: [how much does a repair cost, what do you charge to fix the robot, is mending it expensive, what would a broken motor set me back, what's the call out fee for a technician, i'd like an estimate for getting it fixed, how steep are the labour rates at the workshop, what's the bill for out of warranty work, is it pricey to have the screen put right, repair prices please,
      维修要多少钱, 修机器人怎么收费, 修一次贵不贵, 电机坏了得花多少, 师傅上门费是多少, 想要个修理报价, 请问过保后的维修价格, 工时费咋算, 把屏幕修好要几百, 返厂修大概啥价钱]
