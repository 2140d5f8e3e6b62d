# Ways to say things to a robot that guards, inspects and keeps up a site. Model-written and model-labelled.
commands:
  patrol_start:
    examples: [start the patrol, begin patrolling the warehouse, go and do your rounds, time to walk the beat, i'd like a security round of the car park now, set off on the guard tour, could you make a circuit of the perimeter, kick off tonight's rounds, head out on watch around building two, commence the sentry route,
      开始巡逻, 去仓库巡逻, 出去转一圈查查岗, 该巡更了, 我想让你现在巡一遍停车场, 启动巡查任务, 麻烦沿着围墙巡视一周, 今晚的巡夜走起, 上二号楼巡一趟, 出发执行巡防]
  patrol_end:
    examples: [stop the patrol, end the patrol, that's enough rounds for tonight, call off the guard tour, i'd like you to quit walking the beat altogether, abandon this circuit of the car park, could you wrap up the security round for good, no more patrolling, terminate the sentry route, knock off from your rounds,
      停止巡逻, 结束巡逻, 今晚不用再转了, 巡更到此为止, 我想让你彻底收了这趟巡查, 停车场这圈不巡了, 麻烦终止巡视任务, 巡夜收工, 别再巡了, 撤销本次巡防]
  patrol_pause:
    examples: [pause the patrol, put the patrol on hold, take a short break from your rounds, hold off on the guard tour for a minute, i'd like the circuit suspended for now, wait a moment before walking more of the beat, could you interrupt the security round briefly, hang on with the patrolling, freeze the sentry route until i say, rest here and finish the rounds later,
      暂停巡逻, 巡逻先停一下, 歇会儿再接着转, 巡更等一分钟, 我想让巡查暂时挂起, 这圈先缓缓待会儿再巡, 麻烦临时中断巡视, 巡夜稍等片刻, 等我发话再往下巡, 巡防先搁一搁]
  patrol_resume:
    examples: [resume the patrol, continue patrolling, carry on with your rounds, pick up the guard tour where you left off, i'd like the circuit unpaused, get back to walking the beat, could you go on with the rest of the security round, break's over so finish the patrol, proceed along the remaining sentry route, on you go with the rounds again,
      继续巡逻, 恢复巡逻, 接着转你的圈, 从刚才断的地方往下巡更, 我想让暂停的巡查走起来, 剩下那半圈巡完, 麻烦接续之前的巡视, 歇够了接着巡夜, 没巡的点位接茬儿走, 巡防照旧进行]
  patrol_schedule:
    examples: [schedule a patrol for midnight, set a patrol for six tomorrow, plan rounds of the warehouse at ten, i'd like a guard tour booked for sunday, put a circuit of the car park in the diary for three, could you line up a security round after closing, walk the beat at two tonight, add a five o'clock patrol to the rota, programme the sentry route for dawn, pencil in rounds for nine this evening,
      安排半夜十二点巡逻, 定个明早六点的巡逻, 十点的时候去仓库转一圈, 我想预约周日的巡更, 三点巡停车场排进计划, 麻烦下班后排一趟巡查, 今夜两点再出去巡, 值班表里加个五点的巡视, 设定天亮时巡防, 晚上九点记得巡夜]
  patrol_more_often:
    examples: [patrol more often, increase the patrol frequency, step up your rounds, the gaps between guard tours are too long, i'd like extra circuits each night, could you shorten the interval between security rounds, walk the beat more regularly, double the number of patrols, you don't come round enough, tighter spacing between rounds please,
      巡逻勤一点, 提高巡逻频率, 每晚多转几圈, 两趟巡更隔得太久了, 我想加密巡查班次, 麻烦缩短巡视间隔, 巡夜次数翻一倍, 你巡得太少了, 往后多巡几趟, 巡防排得再密些]
  patrol_less_often:
    examples: [patrol less often, reduce the patrol frequency, cut back on your rounds, the guard tours come too close together, i'd like fewer circuits each night, could you lengthen the interval between security rounds, walk the beat only now and then, halve the number of patrols, you come round too much, wider spacing between rounds please,
      巡逻别那么勤, 降低巡逻频率, 每晚少转几圈, 两趟巡更挨得太近了, 我想精简巡查班次, 麻烦拉长巡视间隔, 巡夜次数减一半, 你巡得太频繁了, 往后少巡几趟, 巡防排得再稀些]
  patrol_add_stop:
    examples: [add the warehouse to the patrol route, include the car park in the patrol, make the roof part of your rounds, i'd like a checkpoint at the north gate, from now on swing by the server room as well, could you extend the circuit to cover the basement, put the loading dock on the beat, new stop on the guard tour at the lobby, your route ought to take in building two, tack the boiler room onto the rounds,
      把仓库加进巡逻路线, 巡逻增加停车场, 以后楼顶也要转到, 我想在北门设个巡更点, 机房往后顺道也巡上, 麻烦将巡查范围扩到地下室, 卸货区纳入巡视, 大厅添一个打卡点位, 路线里该补上二号楼, 锅炉房也算巡夜的一站]
  patrol_remove_stop:
    examples: [remove the warehouse from the patrol route, leave the car park out of the patrol, drop the roof from your rounds, i'd like the north gate checkpoint deleted, from now on bypass the server room on your circuit, could you trim the basement off the guard tour, take the loading dock off the beat, one less stop as the lobby needn't be patrolled, your route shouldn't take in building two, strike the boiler room from the rounds,
      把仓库从巡逻路线去掉, 巡逻删除停车场, 以后楼顶不用转到, 我想撤了北门的巡更点, 机房往后巡的时候跳过, 麻烦将地下室划出巡查范围, 卸货区不再列入巡视, 大厅那个打卡点位拿掉, 路线里别带二号楼了, 巡夜少走锅炉房这一站]
  patrol_progress:
    examples: [how far along is the patrol, what is the patrol progress, which checkpoint have you reached, are you nearly done with your rounds, i'd like to know how much of the circuit remains, how many stops are left on the guard tour, tell me where you've got to on the beat, is this round halfway yet, percentage of the route covered please, how much longer will this patrol take,
      巡逻到哪儿了, 巡逻进度怎么样, 走到第几个巡更点了, 这圈快转完了吗, 想知道还剩多少没巡, 还有几个点位要打卡, 说说巡查完成几成了, 这趟过半了没, 路线走了百分之多少, 巡完还得多久]
  patrol_last_when:
    examples: [when was the last patrol, what time did you last patrol, how long since your previous round, when was the warehouse last walked, i'd like to know the hour of the latest guard tour, tell me when the most recent circuit ended, was the last beat before midnight, how recently did you do the rounds, time of the preceding security round please, how long ago did anyone patrol the car park,
      上次巡逻是什么时候, 你最后一回几点巡的, 距离上一圈过去多久了, 仓库最近是啥时候巡的, 想知道前一趟巡更的钟点, 上轮巡查几时结束的, 头一趟巡夜是在半夜前吗, 多长时间没巡视了, 报一下最近一次巡防时间, 停车场多久以前巡过]
  guard_post:
    examples: [stand guard at the north gate, guard the warehouse door, stay put and keep watch over the lobby, i'd like you posted at the loading dock, take up a position outside the server room, could you man the car park entrance, hold the fort at building two, sentry duty by the basement stairs please, plant yourself on the roof as a lookout, mind this entrance and don't wander off,
      在北门站岗, 守住仓库门口, 待在大厅盯着别走, 我想派你驻守卸货区, 到机房外头定点值守, 麻烦把着停车场入口, 二号楼你给看住了, 地下室楼梯口放个哨, 上楼顶蹲守, 这个口子你看着哪儿也别去]
  go_investigate:
    examples: [go and check the noise in the warehouse, investigate the car park, see what's going on at the north gate, i heard a bang on the roof so take a look, could you find out what that was in the basement, something's up at the loading dock so check it out, i'd like you to look into the commotion in the lobby, scout out building two for the cause of that sound, nip over to the server room and see what happened, have a nose around where that crash came from,
      去仓库看看什么动静, 到停车场查看一下情况, 瞧瞧北门出啥事了, 楼顶咣当一声你上去瞅瞅, 麻烦弄清地下室刚才怎么回事, 卸货区不对劲过去探探, 我想让你核实大厅在吵什么, 上二号楼找找响声哪来的, 跑一趟机房看发生了啥, 那边有异响去摸摸情况]
  door_lock:
    examples: [lock the door, lock the warehouse door, bolt the side entrance, i'd like the server room secured under lock and key, could you engage the latch on the back door, the lobby door shouldn't be left unlocked, throw the deadbolt, lock up the basement before you go, fasten the door so nobody can open it, turn the key on the boiler room,
      锁门, 把仓库门锁上, 侧门给闩好, 我想让机房上锁, 麻烦将后门落锁, 大厅的门不能这么没锁着, 门反锁一下, 走之前地下室锁死, 门锁扣上别让人推开, 锅炉房加把锁]
  door_unlock:
    examples: [unlock the warehouse door, unbolt the side entrance, i'd like the server room lock released, could you undo the latch on the back door, i'm locked out of the lobby, draw back the deadbolt, buzz me into the basement, unfasten the door so we can get in, take the lock off the boiler room,
      开锁, 把仓库门锁打开, 侧门的闩拔了, 我想让机房解锁, 麻烦解除后门的锁, 我被锁在大厅外头了, 反锁给我拧开, 地下室开下锁我要进, 门锁松开好让人进去, 锅炉房的锁下了吧]
  door_is_locked:
    examples: [is the door locked, is the warehouse door locked, did anyone bolt the side entrance, i'd like to know whether the server room is secured, has the back door been latched, tell me the state of the lobby lock, was the deadbolt thrown or not, did i remember to lock up the basement, are any doors still unlocked, lock status for the boiler room please,
      门锁了吗, 仓库门锁没锁, 侧门有人闩过没有, 想知道机房是不是锁着, 后门落锁了不, 说下大厅门锁的状态, 反锁上了还是没有, 我走时地下室锁了没来着, 还有哪扇门没上锁, 锅炉房的锁是开是关]
  barrier_raise:
    examples: [raise the barrier, open the vehicle gate, lift the boom so the lorry can pass, let this car through the barrier, i'd like the parking arm up, could you swing the bar up for the van, the pole is blocking my truck, barrier up please, roll back the driveway gate, clear the gate arm for the delivery,
      抬杆, 打开道闸, 把杆子升起来让货车过, 给这辆车开闸放行, 我想让停车场的栏杆起来, 麻烦为面包车起杆, 横杆挡着我的车了, 车闸开一下, 车道的伸缩门拉开, 送货的到了挡车杆抬一抬]
  barrier_lower:
    examples: [lower the barrier, close the vehicle gate, drop the boom now the lorry has passed, shut the barrier behind that car, i'd like the parking arm down, could you bring the bar back across the lane, the pole has been left up, barrier down please, roll the driveway gate shut, block the lane with the gate arm,
      落杆, 关闭道闸, 货车过了把杆子放下, 那辆车走了就合闸杆, 我想让停车场的栏杆下来, 麻烦将横杆降回去, 杆儿怎么还翘着放了吧, 车闸关一下, 车道的伸缩门合上, 用挡车杆把道拦住]
  access_grant:
    examples: [give mr chen access to the warehouse, grant the electrician entry rights, authorise the new guard for the server room, i'd like maria cleared for building two, could you add the cleaner to the allowed list, enable the contractor's badge for the roof, let the courier's card work on the loading dock, basement permissions for the intern please, whitelist mr li at the north gate, the plumber should be able to swipe in from now on,
      给陈先生开通仓库权限, 授予电工进入权限, 批准新保安进机房, 我想让小王能刷开二号楼, 麻烦把保洁加进白名单, 施工队的卡开通楼顶, 让快递员的卡在卸货区能用, 地下室门禁给实习生授权, 北门录上老李的通行资格, 以后水管工可以刷卡进]
  access_revoke:
    examples: [remove mr chen's access to the warehouse, revoke the electrician's entry rights, deauthorise the old guard for the server room, i'd like maria's clearance for building two withdrawn, could you take the cleaner off the allowed list, disable the contractor's badge for the roof, stop the courier's card working on the loading dock, no more basement permissions for the intern, bar mr li from the north gate, the plumber shouldn't be able to swipe in any longer,
      取消陈先生的仓库权限, 收回电工的进入权限, 离职保安不准再进机房, 我想让小王刷不开二号楼, 麻烦把保洁移出白名单, 施工队的卡停掉楼顶, 让快递员的卡在卸货区失效, 实习生的地下室授权撤了, 北门注销老李的通行资格, 以后水管工不能刷卡进]
  access_query:
    examples: [does mr chen have access to the warehouse, is the electrician allowed in, who is authorised for the server room, i'd like to know if maria is cleared for building two, is the cleaner on the allowed list, which doors does the contractor's badge open, will the courier's card work on the loading dock, what permissions has the intern got, tell me whether mr li may use the north gate, am i entitled to swipe into the basement,
      陈先生有仓库权限吗, 电工准不准进, 哪些人有资格进机房, 想知道小王能不能刷开二号楼, 保洁在白名单里不, 施工队的卡能开哪几道门, 快递员的卡在卸货区管用吗, 实习生都有啥授权, 查下老李可不可以走北门, 我有没有地下室的通行资格]
  access_log:
    examples: [show the entry log, who entered the warehouse last night, list everyone who swiped in today, i'd like the badge records for the server room, pull up the comings and goings at the north gate, who was last through the basement door, could you read out the door history, what time did mr chen badge in, names of those who went into building two please, bring up yesterday's card swipes,
      查看出入记录, 昨晚谁进过仓库, 列出今天刷卡的人, 我想要机房的门禁流水, 调一下北门的进出情况, 最后过地下室门的是哪个, 麻烦念念开门历史, 陈先生几点刷进来的, 去过二号楼的名单给我, 翻翻昨天的刷卡明细]
  badge_lost:
    examples: [i lost my badge, my access card is missing, i can't find my pass anywhere, report my key fob as lost, my swipe card has gone astray, i've mislaid my work id, i think i left my door card on the bus and it's gone, my entry tag has vanished, i'd like to declare a missing keycard, no idea where my lanyard and pass went,
      我的门禁卡丢了, 工牌不见了, 通行证哪儿都找不着, 给我的门卡挂失, 进门刷的那张卡弄没了, 出入证遗失了, 门卡怕是落公交上了, 蓝色门禁扣掉了找不回, 我想报失一张卡, 胸卡不晓得丢哪去了]
  badge_not_working:
    examples: [my badge doesn't work, the reader won't accept my card, my pass keeps getting rejected, i swipe and just get a red light, nothing happens when i tap my fob, my keycard seems to have died, the turnstile isn't recognising my id, could you see why my entry tag fails, i've got my card here but it won't scan, the door just beeps an error at my badge,
      我的门禁卡刷不了, 读卡器不认我的卡, 通行证老被拒, 一刷就亮红灯, 门禁扣贴上去没反应, 门卡好像消磁了, 闸机识别不出我的工牌, 麻烦看看我的卡咋失灵了, 卡在手上就是刷不开, 刷胸卡光报错]
  badge_how_to_get:
    examples: [how do i get an access card, how can i apply for a badge, what's the procedure for obtaining a pass, i'm new so who issues the key fobs, which documents are needed for a swipe card, i'd like to know where staff ids are made, explain the steps to be given a keycard, is there a form for requesting an entry tag, where do contractors go to have passes issued, badge application process please,
      门禁卡怎么办理, 如何申请工牌, 办通行证是什么流程, 我新来的门卡找谁领, 办卡需要哪些材料, 想知道出入证在哪儿做, 讲讲申领门禁扣的步骤, 要张胸卡得填表吗, 施工人员上哪儿办证, 进门的卡咋个办]
  visitor_sign_in:
    examples: [sign in a visitor, register this guest's arrival, i'm here to see mr chen and need to check in, put the electrician in the visitors' book as arrived, could you log that the courier has come on site, i'd like to book in as a guest, new arrival to record at the north gate, take my details as i've just come for a meeting, enter maria as visiting from now, check these two callers in,
      访客登记, 给这位客人办来访登记, 我来找陈先生要签到, 电工到了写进来客簿, 麻烦记下快递员入场, 我想登个记进去, 北门来了个人录一下, 刚到来开会的给我填个信息, 小王来访录入系统, 这两位办下入园手续]
  visitor_sign_out:
    examples: [sign out a visitor, register this guest's departure, i've finished with mr chen and need to check out, mark the electrician as gone in the visitors' book, could you log that the courier has left the site, i'd like to book out and hand back my guest pass, departure to record at the north gate, my meeting's over so note that i'm leaving, close maria's visit, check these two callers out,
      访客签退, 给这位客人办离开登记, 我见完陈先生要走了销个记录, 电工走了在来客簿上注明, 麻烦记下快递员离场, 我想交回访客证签离, 北门有人出去了录一下, 会开完了登记我离开, 小王的来访结束掉, 这两位办下出园手续]
  identity_check:
    examples: [check this person's id, verify his identity, ask that woman for her credentials, i'd like to confirm he is who he claims, could you match her face to the badge, get the driver to show some papers, id check on the man in the lobby please, make sure the electrician's documents are genuine, have them prove who they are, card that guy at the north gate,
      查一下这个人的证件, 核实他的身份, 让那位女士出示证明, 我想确认他是不是本人, 麻烦做个人证比对, 叫司机把证亮一下, 大厅那男的验验身份证, 看看电工的证件是真是假, 让他们证明自己是谁, 北门那人盘查下来历]
  alarm_arm:
    examples: [arm the alarm, set the burglar alarm, switch the security system on, we're all leaving so activate intrusion protection, i'd like the warehouse armed, could you put the site in away mode, enable the intruder system for the night, make the alarm live in building two, prime the anti theft system, alarm on guard please,
      布防, 把防盗报警设上, 开启安防系统, 人都走了启动入侵防护, 我想给仓库设防, 麻烦切到离场警戒模式, 夜里把防盗打开, 二号楼进入警戒状态, 防贼的那套系统开起来, 报警主机上防吧]
  alarm_disarm:
    examples: [disarm the alarm, unset the burglar alarm, switch the security system off, staff are arriving so deactivate intrusion protection, i'd like the warehouse disarmed, could you take the site out of away mode, disable the intruder system for the day, stand down the alarm system in building two, turn off the anti theft system before i walk in, alarm off guard please,
      撤防, 把防盗报警撤了, 关闭安防系统, 上班了停用入侵防护, 我想给仓库解除设防, 麻烦退出离场警戒模式, 白天把防盗关掉, 二号楼取消警戒状态, 我要进去防贼的系统先下了, 报警主机下防吧]
  alarm_is_armed:
    examples: [is the alarm armed, is the burglar alarm set, did anyone switch the security system on, i'd like to know if intrusion protection is active, which zones are armed right now, are we in away mode or not, tell me the state of the intruder system, will i trip anything if i walk into the warehouse, has building two been disarmed, arming status please,
      布防了吗, 防盗报警设上没有, 安防系统开着不, 想知道入侵防护是否生效, 现在哪些防区在警戒, 是不是离场警戒模式, 说下报警主机的状态, 我这会儿进仓库会触发报警吗, 二号楼撤防了没, 眼下是设防还是撤防]
  siren_sound:
    examples: [sound the siren, set off the alarm now, let the klaxon rip, i'd like the sounder blaring, could you trigger the warning horn, make the alarm bells ring, siren on please, blast the hooter to scare them away, hit the panic alarm, get the wailer going,
      拉响警报, 马上鸣警笛, 让警铃响起来, 我想让警号大声叫, 麻烦触发声光报警, 放警报吓走他们, 警笛开起来, 按响紧急警铃, 报警喇叭给我吼起来, 鸣笛示警]
  siren_silence:
    examples: [silence the siren, stop the alarm ringing, shut that klaxon up, i'd like the sounder muted, could you cut the warning horn, the alarm bells are deafening, siren off please, kill the hooter, hush that alarm noise, make the wailing stop,
      把警报消音, 别让警笛响了, 警铃快按掉, 我想让警号安静下来, 麻烦停掉报警声, 警报吵得耳朵疼, 警笛关了, 掐了那个铃声别再报了, 报警喇叭别吼了, 停止鸣笛]
  alarm_test:
    examples: [test the alarm, run an alarm test, see whether the siren still works, i'd like a trial of the sounders, could you do the weekly bell check, put the alarm system through a self test, try out the klaxon just as a check, make sure the warning horn is functional, routine alarm verification please, give the alarms a dry run,
      测试警报, 做一次报警测试, 看看警笛还好不好使, 我想试一下警号, 麻烦做每周的警铃检验, 让报警系统自检, 试试报警喇叭灵不灵, 确认下警报器没坏, 例行试铃, 报警装置试运行一遍]
  alarm_cause:
    examples: [why did the alarm go off, what triggered the alarm, which sensor set off the siren, i'd like to know the reason for that alert, where did the alarm originate, what's all the ringing about, tell me which zone tripped, how come the klaxon started, source of the alarm please, explain what made the bells sound,
      警报为什么响, 是什么触发了报警, 哪个探头引起的警笛, 想知道这次告警的原因, 报警是从哪儿来的, 警铃响个啥呢, 说下是哪个防区报的, 警号咋突然叫起来了, 查明报警源, 解释下刚才为啥鸣笛]
  alarm_false:
    examples: [mark it as a false alarm, that was a false alarm, log the alert as a mistake, it was only a cat that tripped the sensor, i set it off by accident so record no incident, could you flag that trigger as spurious, nothing really happened so dismiss the alert, i'd like that alarm classed as an error, put it down as a nuisance activation, the warning was bogus,
      标记为误报, 刚才是误报警, 这条告警记成报错了, 只是只猫碰了探头, 我不小心触发的不算事件, 麻烦将那次触发标为无效, 虚惊一场把告警排除, 我想把这个警情归为假警, 按误触处理, 那警报是瞎报的]
  alarm_history:
    examples: [show the alarm history, list last night's alarms, how many alerts did we have this week, i'd like the record of past activations, were there any alarms over the weekend, pull up earlier triggers for the warehouse, could you read out the alert log, what went off while i was away, previous alarm events please, run through this month's warnings,
      查看报警记录, 列出昨晚的警报, 这周一共告警几次, 我想要以往的触发清单, 周末有没有报过警, 调一下仓库早先的警情, 麻烦念念告警日志, 我不在时都响过哪些警报, 历史报警事件给我, 把这个月的预警捋一遍]
  motion_sensitivity_up:
    examples: [increase the motion sensor sensitivity, make the motion detector more sensitive, the sensor misses people walking past, i'd like it to pick up smaller movements, could you sharpen up the pir, have the detectors trip more easily, turn movement detection up a level, the infrared beam hardly reacts, keener motion sensing please, let even a slight stir set it off,
      调高移动探测灵敏度, 让人体感应更灵敏, 有人走过探头都没反应, 我想连小动作也能测到, 麻烦把红外调灵些, 让探测器更容易触发, 移动侦测往上加一档, 感应器太迟钝了, 探头老漏报得调调, 有点风吹草动就得能感应到]
  motion_sensitivity_down:
    examples: [decrease the motion sensor sensitivity, make the motion detector less sensitive, the sensor fires at every passing moth, i'd like it to ignore smaller movements, could you dull the pir a bit, have the detectors trip less easily, turn movement detection down a level, the infrared beam is too jumpy, more tolerant motion sensing please, don't let every slight stir set it off,
      调低移动探测灵敏度, 让人体感应别那么灵, 飞个蛾子探头都要报, 我想把小动作忽略掉, 麻烦把红外调钝些, 让探测器不容易触发, 移动侦测往下减一档, 感应器太敏感了, 探头动不动就报得调调, 别有点风吹草动就感应]
  record_start:
    examples: [start recording video, begin filming, get this on tape, i'd like footage of what's happening, roll the camera, could you capture a video of the loading dock, hit record, shoot a clip of that man for evidence, video on please, keep a moving picture record from now,
      开始录像, 把视频录起来, 这段给我摄下来, 我想留下现场影像, 摄像机开录, 麻烦拍段卸货区的视频, 按下录制, 对着那人录一段取证, 启动摄录, 从现在起全程录着]
  record_stop:
    examples: [stop recording video, end the filming, that's enough on tape, i don't need any more footage, cut the camera recording, could you finish the video of the loading dock, quit recording, wrap up the clip there, video capture off please, no further filming from now,
      停止录像, 视频别录了, 这段摄到这儿够了, 我不需要更多影像了, 摄像机停录, 麻烦结束卸货区的视频拍摄, 退出录制, 取证录完了收吧, 终止摄录, 从现在起不用录着了]
  photo_take:
    examples: [take a photo, take a picture of this, snap the damage, i'd like a still of that van, could you photograph the north gate, grab a shot for the file, one snapshot please, capture an image of the broken lock, get a pic of him, click a frame of the scene,
      拍张照片, 给这个拍个照, 损坏的地方照下来, 我想要那辆面包车的一张图, 麻烦给北门照个相, 抓拍一张存档, 来张快照, 坏锁留个影, 给他咔嚓一张, 现场拍几张相片]
  camera_live:
    examples: [show the live camera feed, let me see the warehouse camera live, put the car park on screen as it is now, i'd like a real time view of the north gate, could you stream the lobby, bring up what the roof camera is seeing, current picture from the basement please, patch me into the loading dock cctv, give me eyes on the server room right now, switch the monitor to building two,
      显示实时监控, 让我看仓库现在的画面, 把停车场的实况放到屏幕上, 我想实时瞧瞧北门, 麻烦直播一下大厅, 楼顶摄像头这会儿拍到啥调出来, 地下室当前图像给我, 接入卸货区的监控信号, 我要马上看到机房的镜头, 监视器切到二号楼]
  camera_playback:
    examples: [play back last night's footage, show the recording from the warehouse, rewind the car park video to midnight, i'd like to review yesterday's cctv, could you replay the lobby at six, bring up what the roof camera saw earlier, archived video of the basement please, run the loading dock tape again, let me watch what happened an hour ago, go back through the clips from building two,
      回放昨晚的录像, 看一下仓库之前的录像, 停车场视频倒到半夜十二点, 我想复查昨天的监控, 麻烦重播六点的大厅, 楼顶摄像头早先拍的调出来, 地下室的存档影像放给我看, 卸货区那段再放一遍, 让我瞧瞧一小时前的画面, 翻翻二号楼的历史视频]
  camera_zoom_in:
    examples: [zoom in, zoom the camera in on the van, get a closer view of his face, i'd like the picture magnified, the number plate is too small to read on screen, could you tighten the shot, blow that part of the image up, close up please, enlarge the view of the north gate, push the lens in further,
      放大画面, 镜头拉近那辆面包车, 给他的脸来个特写, 我想把图像看大些, 屏幕上车牌太小看不清, 麻烦把焦距推上去, 那一块儿局部放大, 倍数加高点, 北门的画面再凑近些, 镜头往里推]
  camera_zoom_out:
    examples: [zoom out, zoom the camera out from the van, get a wider view of the yard, i'd like the picture less magnified, the shot is too tight to see the surroundings, could you widen the frame, shrink the image to fit more in, wide angle please, show the whole scene around the north gate, pull the lens back,
      缩小画面, 镜头从面包车拉远, 给院子来个全景, 我想把视野看宽些, 画面贴太近看不到周围, 麻烦把焦距退回来, 图像缩一缩多装点进来, 倍数降低点, 北门的画面换广角, 镜头往外拉]
  night_vision_on:
    examples: [turn on night vision, switch the camera to infrared, the video is too dark to make anything out, i'd like the low light mode, could you enable the ir view, go to your see in the dark setting, night mode on the camera please, activate after dark imaging, the sun's down so use night sight, fire up the infrared picture,
      打开夜视, 摄像头切到红外, 画面黑得啥也看不清, 我想用微光模式, 麻烦启用红外成像, 换成黑天能看见的那档, 镜头夜间模式开起来, 启动暗光拍摄, 天黑了上夜视吧, 红外画面给我开开]
  night_vision_off:
    examples: [turn off night vision, switch the camera out of infrared, it's daylight so go back to normal colour, i'm done with the low light mode, could you disable the ir view, leave your see in the dark setting, day mode on the camera please, deactivate after dark imaging, the sun's up so drop night sight, kill the infrared picture,
      关闭夜视, 摄像头退出红外, 大白天的画面换回彩色, 微光模式我不用了, 麻烦停用红外成像, 换回白天看的那档, 镜头夜间模式关掉, 取消暗光拍摄, 天亮了夜视撤了吧, 红外画面不要了]
  floodlight_on:
    examples: [turn on the floodlights, switch the searchlight on, light up the yard, it's pitch black in the car park, i'd like the spotlights shining, could you illuminate the perimeter, big outdoor lamps on please, hit the security lights, throw a beam over the loading dock, power up the floods,
      打开探照灯, 把泛光灯开了, 院子照亮点, 停车场黑得伸手不见五指, 我想让射灯亮起来, 麻烦开启围墙照明, 外头的大灯点上, 强光灯打起来, 给卸货区打个光, 投光灯送上电]
  floodlight_off:
    examples: [turn off the floodlights, switch the searchlight off, let the yard go dark, the car park lamps needn't be burning in daylight, i'd like the spotlights out, could you extinguish the perimeter lighting, big outdoor lamps off please, kill the security lights, cut the beam over the loading dock, power down the floods,
      关掉探照灯, 把泛光灯关了, 院子不用照了, 大白天停车场的灯还亮着干啥, 我想让射灯灭掉, 麻烦关闭围墙照明, 外头的大灯熄了, 强光灯收了, 卸货区别打光了, 投光灯断了吧]
  intruder_report:
    examples: [there's an intruder, someone has broken in, a stranger is climbing the fence, we've got a burglar in the warehouse, i can see a trespasser on the roof, somebody who shouldn't be here sneaked into the basement, a man is forcing his way through the back door, unauthorised person inside the perimeter, there's a prowler in building two, we have a break in under way,
      有人入侵, 有人闯进来了, 一个陌生人在翻围墙, 仓库进贼了, 我看见楼顶有人擅闯, 有个外人溜进了地下室, 一个男的正撬后门往里钻, 周界内出现非法人员, 二号楼摸进来个小偷, 有人破门而入]
  suspect_follow:
    examples: [follow that man, track the suspect, stay on his tail, don't let the woman in red out of your sight, i'd like that stranger shadowed, could you go after the one with the backpack, keep up with him wherever he heads, pursue the trespasser, trail that person at a distance, stick with the guy leaving the lobby,
      跟着那个男的, 追踪嫌疑人, 咬住他别跟丢, 别让红衣女子离开视线, 我想让你尾随那个陌生人, 麻烦追上背包的那位, 他去哪你去哪, 撵上那个闯入者, 远远地盯他的梢, 出大厅那人给我跟紧]
  suspect_follow_stop:
    examples: [stop following that man, stop tracking the suspect, get off his tail, let the woman in red go, i'd like you to quit shadowing the stranger, could you give up on the one with the backpack, no need to keep up with him, break off the pursuit, leave off trailing that person, he's staff so don't chase him,
      别跟那个男的了, 停止追踪嫌疑人, 不用咬着他了, 红衣女子随她去吧, 我想让你别再尾随, 麻烦放弃追背包的那位, 他爱去哪去哪甭跟了, 不撵了, 盯梢结束, 那是自己人别追]
  warn_to_leave:
    examples: [tell them to leave, warn that person to get out, order him off the premises, i'd like those kids told to clear off, could you ask the loiterers to move along, shoo that man away from the north gate, give a verbal warning to quit the area, send her packing, let him know he must exit this restricted zone, call out for them to go away,
      让他们离开, 警告那个人出去, 命令他退出厂区, 我想让你把那群孩子劝走, 麻烦请逗留的人散了, 北门那男的轰走, 喊话驱离, 叫她赶紧走人, 告诉他这是禁区马上退出, 吆喝一声把人撵出去]
  suspicious_package:
    examples: [there's a suspicious package, i found an unattended bag, someone abandoned a suitcase in the lobby, a strange box with wires is by the north gate, nobody is claiming this odd parcel, i don't like the look of that ownerless rucksack, reporting an unidentified item in the car park, this carton is ticking, a dodgy looking holdall has been left here, unknown object dumped under the stairs,
      有个可疑包裹, 我发现一个没人管的包, 大厅有人撂下个行李箱就走了, 北门有个带电线的怪盒子, 这件东西来路不明没人认领, 那个无主背包看着不对劲, 报告停车场有不明物品, 这纸箱滴答滴答响, 这儿扔着个蹊跷的袋子, 楼梯底下藏了个不明物体]
  theft_report:
    examples: [report a theft, my laptop has been stolen, someone nicked the tools from the warehouse, a thief made off with my bike, i'd like to report stolen goods, our copper cable was swiped overnight, my wallet got pinched in the lobby, stock has been pilfered from the loading dock, somebody walked off with my phone, we've been robbed of two monitors,
      我要报失窃, 我的电脑被偷了, 仓库的工具让人顺走了, 自行车被贼骑跑了, 我想报告货物被盗, 铜缆夜里叫人偷了, 钱包在大厅遭扒了, 卸货区的货被窃, 有人摸走了我的手机, 两台显示器给人盗走了]
  fight_report:
    examples: [there's a fight, people are fighting in the lobby, two men are trading punches, a brawl has broken out at the north gate, someone is being beaten up, it's come to blows in the car park, a punch up is going on here, reporting a violent scuffle, the drivers are laying into each other, a group is wrestling and kicking by the loading dock,
      有人打架, 大厅里打起来了, 两个男的在互殴, 北门有人干仗, 有人正在挨揍, 停车场动起手了, 这儿有人斗殴, 报告发生肢体冲突, 俩司机扭打成一团, 卸货区一伙人拳打脚踢]
  call_police:
    examples: [call the police, phone the police, get the cops here, i'd like law enforcement sent, could you ring the local police station, we need police officers on site, dial the constabulary, have a squad car come out, contact the sheriff right away, police now please,
      报警叫警察, 打幺幺零, 快让警察过来, 我想请公安到场, 麻烦联系派出所, 这里需要民警, 给警局去电话, 叫辆警车来, 马上通知警方, 找片警来一趟]
  call_fire_brigade:
    examples: [call the fire brigade, phone the fire department, get the firefighters here, i'd like a fire engine sent, could you ring the fire station, we need a fire crew on site, dial fire and rescue, have a fire truck come out, contact the fire service right away, firemen now please,
      叫消防队, 打幺幺九, 快让消防员过来, 我想请消防救援到场, 麻烦联系消防站, 这里需要救火车, 拨火警电话, 叫辆消防车来, 马上通知消防部门, 找救火队来]
  call_ambulance:
    examples: [call an ambulance, phone for an ambulance, get the paramedics here, i'd like emergency medical help sent, could you ring the ambulance service, we need medics on site, dial for the emts, have an ambulance crew come out, contact emergency medical services right away, he has to be rushed to hospital so send for transport,
      叫救护车, 打幺二零, 快让急救人员过来, 我想请医疗救援到场, 麻烦联系急救中心, 这里需要急救医生, 拨急救电话, 叫辆急救车来, 马上通知医院派车, 得赶紧找车送他去抢救]
  call_guard:
    examples: [call a security guard, get the guard on duty, i need backup from the security team, could you radio the gatehouse for someone, send a watchman to the warehouse, i'd like a human guard over here, page the security supervisor, have the control room dispatch a man, fetch the night porter from the guard hut, more security staff to the lobby please,
      叫保安, 喊值班保安过来, 我需要安保队增援, 麻烦用对讲机呼门卫来, 派个警卫到仓库, 我想找个真人保安, 呼叫保安队长, 让监控室调个人来, 把门房守夜的师傅请来, 大厅加派安保人手]
  fire_report:
    examples: [there's a fire, the warehouse is on fire, i can see flames on the roof, something is burning in the basement, a blaze has broken out at the loading dock, thick smoke and fire are pouring from the server room, a car has gone up in flames, the bins are alight, building two is ablaze, reporting an outbreak of fire in the lobby,
      着火了, 仓库起火了, 我看见楼顶有火苗, 地下室有东西烧起来了, 卸货区发生火灾, 机房又冒浓烟又蹿火, 有辆车燃起来了, 垃圾桶烧着了, 二号楼失火, 报告大厅出现明火]
  gas_leak_report:
    examples: [there's a gas leak, i smell gas, gas is hissing out of a pipe in the basement, the boiler room reeks of propane, a cylinder is leaking fumes, reporting escaping natural gas, it stinks of rotten eggs by the gas meter, the gas main has ruptured, methane is seeping into the warehouse, we've got gas coming from a cracked valve,
      燃气泄漏了, 我闻到煤气味, 地下室管子在嘶嘶漏气, 锅炉房一股液化气味儿, 钢瓶跑气了, 报告天然气外泄, 气表旁边有臭鸡蛋味, 燃气总管破了, 瓦斯漏进仓库了, 阀门裂了直往外冒煤气]
  water_leak_report:
    examples: [there's a water leak, a pipe has burst, the basement is flooding, water is dripping from the warehouse ceiling, the roof is letting rain in, reporting a gushing water main, there's water pouring down the lobby wall, the plumbing is spraying everywhere, a puddle is spreading under the server room pipes, we've got water coming from a cracked valve,
      漏水了, 水管爆了, 地下室淹了, 仓库天花板在滴水, 楼顶渗雨, 报告自来水总管跑水, 大厅墙上哗哗淌水, 管道滋得到处是水, 机房管子底下积了一滩, 阀门裂了直往外冒水]
  power_cut_report:
    examples: [there's a power cut, the power is out, we've lost electricity in the warehouse, building two has blacked out, the mains have failed, reporting an outage in the basement, all the sockets and lights just died, no juice anywhere in the lobby, the breaker tripped and everything went off, the electric has gone,
      停电了, 没电了整层都黑了, 仓库突然断电, 二号楼全楼失电, 市电中断了, 报告地下室供电故障, 插座和灯一下全不行了, 大厅一点电都没有, 跳闸了啥都灭了, 电咋突然没了]
  lift_trapped:
    examples: [someone is stuck in the elevator, i'm trapped in the lift, the elevator stopped between floors with us inside, we can't get out of the lift car, people are shut in the goods lift, help the elevator doors won't let me out, reporting a lift entrapment in building two, a passenger is stranded in the elevator, the lift has jammed and i'm in it, get us out of this broken elevator,
      有人困在电梯里了, 我被关电梯里了, 电梯卡在两层中间我们在里头, 轿厢出不去了, 货梯里闷着人, 救命电梯门不开我出不来, 报告二号楼电梯困人, 有乘客滞留在故障电梯内, 升降梯不动了我还在里边, 快把我们从电梯里弄出去]
  evacuate_start:
    examples: [evacuate the building, start the evacuation, get everyone out now, i'd like the warehouse cleared of people at once, could you order all staff to the exits, empty building two immediately, everybody must leave so sound the order, move all occupants outside to safety, this is real so begin clearing the site, usher the whole floor out,
      疏散大楼, 开始疏散, 马上让所有人撤出去, 我想立刻清空仓库的人, 麻烦通知全员往出口撤, 二号楼紧急撤离, 叫大伙儿赶紧往外跑, 把楼里的人转移到安全地带, 不是演习立即清场, 组织整层人员逃生]
  evacuate_all_clear:
    examples: [give the all clear, end the evacuation, tell everyone they can come back in, i'd like the evacuation order lifted, could you announce that the danger has passed, staff may return to the warehouse now, the emergency is over so let people inside, declare building two safe to reenter, call everybody back from the assembly point, stand down from evacuating,
      宣布险情解除, 结束疏散, 告诉大家可以回来了, 我想撤销撤离命令, 麻烦通知危险已经过去, 员工现在能返回仓库了, 没事了让人都进楼吧, 二号楼安全了准许重新进入, 把集合点的人叫回来, 不用再往外撤了]
  fire_drill:
    examples: [run a fire drill, hold an evacuation drill, let's practise getting everyone out, i'd like a mock emergency exercise, could you stage a pretend fire for training, rehearse the escape procedure with staff, practice evacuation in building two please, time for the quarterly drill, simulate a blaze so people learn the way out, put the warehouse team through a trial evacuation,
      搞一次消防演习, 进行疏散演练, 咱们练练怎么撤离, 我想来场应急模拟, 麻烦假装起火做个培训, 带员工排练逃生流程, 二号楼组织演习, 季度演练该做了, 模拟火情让大家熟悉路线, 给仓库的人拉练一回逃生]
  emergency_exit_where:
    examples: [where is the emergency exit, where's the nearest fire exit, which way do i escape, i'd like to know the evacuation route, point me to the fire stairs, how do we get out if there's a blaze, closest way out in an emergency please, whereabouts is the escape door on this floor, tell me how to reach the fire escape, is there a safety exit near the warehouse,
      安全出口在哪, 最近的紧急出口在哪里, 逃生往哪边跑, 想知道疏散路线, 消防楼梯给指一下, 着火了从哪儿出去, 应急通道怎么走, 这层的逃生门在啥位置, 太平门在哪个方向, 仓库附近有消防通道吗]
  extinguisher_where:
    examples: [where's the nearest extinguisher, point me to something to put out flames with, i'd like to know where the extinguishers are kept, is there an extinguisher on this floor, which wall has the red fire bottle, closest co2 extinguisher please, whereabouts do i find a foam canister for fires, tell me the extinguisher's location in the warehouse, i can't find an extinguisher,
      灭火器在哪, 最近的灭火器在哪里, 灭火的家伙放哪儿了, 想知道灭火器材存放点, 这层有没有灭火器, 红色灭火瓶挂哪面墙上, 干粉罐上哪拿, 灭火器箱在啥位置, 仓库的灭火筒给指一下, 我找不着灭火器]
  extinguisher_how:
    examples: [how do i use a fire extinguisher, how does the extinguisher work, talk me through spraying this at the flames, i've never operated an extinguisher, do i pull the pin before squeezing, i'd like instructions for the foam canister, what's the right way to aim an extinguisher, teach me to discharge the red fire bottle, steps for using the co2 extinguisher please, explain the extinguisher technique,
      灭火器怎么用, 灭火器如何操作, 教我拿这个咋喷火苗, 我从没使过灭火器, 是先拔销子再压把手吗, 想要干粉罐的使用说明, 喷管该对着火的哪儿, 红色灭火瓶咋个打开, 说下灭火筒的使用步骤, 讲讲灭火器的要领]
  extinguisher_inspect:
    examples: [inspect the fire extinguishers, check the extinguishers, see if any extinguisher is out of date, i'd like the gauges on the fire bottles looked over, could you verify the extinguisher seals are intact, do the monthly extinguisher audit, go over the foam canisters in the warehouse, make sure each extinguisher is still charged, extinguisher condition survey please, examine the service tags on the extinguishers,
      检查灭火器, 巡检一下灭火器, 看看灭火器有没有过期, 我想查查灭火瓶的压力表, 麻烦核对灭火器铅封是否完好, 做灭火器材月检, 仓库的干粉罐挨个过一遍, 确认每具灭火器还有压, 灭火筒点检, 验一下灭火器的年检标签]
  first_aid_kit_bring:
    examples: [bring the first aid kit, fetch the first aid box, i need bandages and antiseptic over here, could you run the medical bag to me, get the emergency medical supplies, i've cut myself so grab the green cross case, first aid kit this way please, i'd like the trauma pack brought over, hurry here with the plasters and gauze, go for the med kit,
      把急救箱拿来, 取一下急救包, 我这儿需要绷带和碘伏, 麻烦把医药箱送过来, 应急医疗用品带来, 手划破了快拿红十字箱, 药箱递到这边, 我想要外伤包送到跟前, 赶紧带纱布创可贴过来, 去拎救护包]
  gas_shut_off:
    examples: [shut off the gas, close the gas valve, cut the gas supply to the boiler room, i'd like the gas main isolated, could you stop the flow of propane, turn the gas cock to closed, no more gas to building two, kill the natural gas feed, gas off at the meter please, crank the fuel gas line shut,
      关掉燃气, 关闭燃气阀门, 切断锅炉房的供气, 我想把煤气总阀关死, 麻烦停掉液化气, 气阀拧上, 二号楼别再送气了, 天然气给掐了, 从气表那儿断气源, 把瓦斯管道截断]
  water_shut_off:
    examples: [shut off the water, close the water valve, cut the water supply to the basement, i'd like the water main isolated, could you stop the flow in the water pipes, turn the stopcock to closed, no more water to building two, kill the mains water feed, water off at the meter please, crank the water line shut,
      关掉水, 关闭水阀, 切断地下室的供水, 我想把自来水总阀关死, 麻烦把水停了, 水闸拧上, 二号楼别再送水了, 水源给掐了, 从水表那儿断水, 把进水管截断]
  power_shut_off:
    examples: [shut off the power, cut the electricity, throw the main breaker off, i'd like the warehouse circuits isolated, could you de energise the basement, pull the plug on the whole of building two, no more current to the loading dock, kill the mains, electric off at the panel please, disconnect the supply at the fuse box,
      切断电源, 把电断了, 拉下总电闸, 我想给仓库的线路停电, 麻烦让地下室断电, 二号楼整栋拉闸, 卸货区别再送电了, 市电给掐了, 配电箱那儿分闸, 空开扳下来]
  power_restore:
    examples: [turn the power back on, restore the electricity, reset the main breaker to on, i'd like the warehouse circuits live again, could you re energise the basement, get building two powered up, let current back through to the loading dock, bring the mains back, electric on at the panel please, reconnect the supply at the fuse box,
      恢复供电, 把电送上, 推上总电闸, 我想给仓库的线路重新通电, 麻烦让地下室复电, 二号楼整栋合闸, 卸货区可以送电了, 市电接回来, 配电箱那儿把电给上, 空开扳上去]
  sensor_temperature:
    examples: [what's the temperature in the server room, read the temperature sensor, how hot is the warehouse, i'd like to know how many degrees it is in the basement, is the boiler room running warm, give me the thermometer figure for the lobby, could you measure the heat in here, current celsius in building two please, how cold has the loading dock got, tell me the ambient temp,
      机房温度是多少, 读一下温度传感器, 仓库有多热, 想知道地下室现在几度, 锅炉房温度高不高, 大厅的温度计读数给我, 麻烦测测这里的室温, 二号楼眼下多少摄氏度, 卸货区冷到啥程度了, 报下环境温度]
  sensor_humidity:
    examples: [what's the humidity in the server room, read the humidity sensor, how damp is the warehouse, i'd like to know the moisture level in the basement air, is the boiler room too dry, give me the hygrometer figure for the lobby, could you measure how muggy it is in here, current rh in building two please, how humid has the loading dock got, tell me the ambient moisture,
      机房湿度是多少, 读一下湿度传感器, 仓库有多潮, 想知道地下室空气含水多少, 锅炉房干不干燥, 大厅的湿度计读数给我, 麻烦测测这里的潮气, 二号楼眼下相对湿度几成, 卸货区返潮到啥程度了, 报下环境湿度]
  sensor_gas_level:
    examples: [what's the gas concentration in the basement, read the gas detector, how much carbon monoxide is in the car park, i'd like to know the methane level, are toxic fumes within limits in the boiler room, give me the ppm figure for the warehouse, could you sample the air for combustible gas, current co reading please, sniff for harmful vapours and report the number, tell me what the gas monitor shows,
      地下室气体浓度是多少, 读一下气体探测器, 停车场一氧化碳有多少, 想知道甲烷含量, 锅炉房有毒气体超没超标, 仓库的燃气浓度数给我, 麻烦采样测测可燃气, 眼下硫化氢读数多大, 检测有害气体报个数, 测气仪上显示几]
  sensor_noise:
    examples: [how loud is it in the boiler room, measure the noise level, what does the sound meter say, i'd like a decibel figure for the warehouse, is the racket at the loading dock over the limit, could you gauge the din in here, current db in the server room please, take an acoustic level reading, tell me how noisy building two is, give me the ambient sound level,
      锅炉房有多吵, 测一下噪音, 声级计显示多少, 我想要仓库的分贝数, 卸货区噪声超没超标, 麻烦量量这里动静有多大, 机房眼下多少分贝, 采一个声压读数, 说说二号楼吵到啥程度, 报下环境噪声值]
  sensor_calibrate:
    examples: [calibrate the sensors, recalibrate the gas detector, the probe's readings have drifted so correct it, i'd like the thermometer zeroed, could you true up the humidity sensor, adjust the detectors against the reference, sensor calibration please, reset the baseline on the sound meter, tune the instruments so they read accurately, take the offset out of that probe,
      校准传感器, 重新标定气体探测器, 探头读数漂了给纠正下, 我想给温度计调零, 麻烦把湿度探头校一校, 照标准值修正各探测器, 做一次传感器校正, 声级计的基线重设, 仪器不准了调准它, 把那个探头的偏差消掉]
  meter_read:
    examples: [read the meters, take the electricity meter reading, note down what the water meter shows, i'd like this month's utility figures off the dials, could you get the kilowatt hours from the basement counter, do the meter round, copy the numbers from the gas meter, meter readings for building two please, see what the usage counter is up to, jot down the digits on the power meter,
      抄表, 抄一下电表读数, 记下水表走到多少, 我想要这个月水电表上的数, 麻烦看看地下室的表用了几度电, 去挨个查表, 燃气表的字儿抄回来, 二号楼的表底数给我, 瞧瞧计量表跑了多少, 把电度表上的数录下来]
  thermal_scan:
    examples: [do a thermal scan, scan the switchboard for hot spots, see if any cables are overheating, i'd like a heat map of the transformer, could you point the thermal imager at the motors, look for abnormally warm components, thermography on the server racks please, sweep the panels with the heat camera, find out which part of the pump runs too hot, image the wiring for excess heat,
      做个热成像扫描, 扫一下配电柜有没有热点, 看看电缆是不是过热, 我想要变压器的热力图, 麻烦用热像仪照照电机, 找找异常发烫的部件, 机柜做一遍热像检测, 拿测温相机把电盘过一遍, 查出水泵哪块儿烧得慌, 排查线路的发热点]
  fence_inspect:
    examples: [inspect the fence, check the fence for damage, look for holes in the wire, i'd like the boundary wall examined, could you see if the railings have been cut, go over the chain link for gaps, fence condition survey please, make sure the hoarding is intact, find any weak spots in the perimeter mesh, give the palisade a once over,
      检查围栏, 看看围栏有没有损坏, 找找铁丝网上的窟窿, 我想查验一下围墙, 麻烦瞧瞧栅栏被剪过没, 护网挨着查有无缺口, 做个围界完好性检查, 确认围挡没破, 排查周界网的薄弱处, 篱笆墙过一遍眼看坏没坏]
  windows_check:
    examples: [check that the windows are closed, inspect the windows, see if any window was left open, i'd like every casement confirmed shut, could you verify the skylights are fastened, go over the window catches in building two, window check please, make sure no sash is ajar in the warehouse, look for unlatched windows before the storm, are all the panes shut tight,
      检查窗户关好没, 查一遍窗户, 看看有没有窗子忘了关, 我想确认每扇窗都合上了, 麻烦核实天窗是否扣紧, 二号楼的窗栓挨个看看, 做个关窗检查, 瞧瞧仓库哪扇窗还留着缝, 下雨前排查没插好的窗, 玻璃窗都严实了不]
  repair_request:
    examples: [request a repair for the broken lamp, log a maintenance ticket, the lobby door handle needs fixing, i'd like a technician to mend the pump, could you raise a work order for the fan, get maintenance to sort out the cracked step, put in a job for the faulty camera, send a handyman to see to the hinge, the warehouse shutter is bust so have it repaired, book an engineer for the air conditioner,
      灯坏了报修, 提交一个维修工单, 大厅门把手得修修, 我想找师傅来修水泵, 麻烦给风机派个修理单, 让物业把裂了的台阶补好, 摄像头故障登记维修, 叫个修理工弄弄合页, 仓库卷帘坏了找人拾掇, 空调约人检修]
  repair_status:
    examples: [has the lamp been repaired yet, what's the status of my maintenance ticket, is the lobby door handle fixed, i'd like to know when the pump will be mended, any progress on the work order for the fan, did maintenance ever sort out the step, where has the camera repair job got to, is someone assigned to my fault report, how much longer until the shutter is put right, update on the air conditioner repair please,
      灯修好了吗, 我的维修工单什么状态, 大厅门把手弄好没有, 想知道水泵啥时候能修完, 风机的修理单有进展不, 物业到底补台阶了没, 摄像头维修到哪一步了, 我报的故障有人接单了吗, 卷帘还要多久才能修妥, 空调检修得咋样了]
  disinfect_start:
    examples: [start disinfecting, disinfect the lobby, sanitise the warehouse, i'd like the basement sterilised, could you get rid of the germs in here, begin the decontamination cycle, give building two a going over with disinfectant, spray sanitiser round the loading dock, kick off the germ killing run, this place needs disinfection now,
      开始消毒, 给大厅消毒, 仓库消杀一遍, 我想给地下室灭灭菌, 麻烦把这儿的病菌除一除, 启动消杀程序, 二号楼用消毒液过一遍, 卸货区喷上消毒水, 杀菌作业走起, 这地方该消消毒了]
  disinfect_stop:
    examples: [stop disinfecting, end the disinfection of the lobby, quit sanitising the warehouse, i'd like the sterilising called off, could you leave off killing germs for now, abort the decontamination cycle, that's enough disinfectant in building two, people are coming so cut the sanitiser spray, halt the germ killing run, no more disinfection,
      停止消毒, 结束大厅的消毒, 仓库别消杀了, 我想取消灭菌, 麻烦先不要除菌了, 中止消杀程序, 二号楼消毒液喷够了, 来人了快别喷消毒水, 杀菌作业收了, 不用再消毒了]
  disinfect_is_done:
    examples: [has the lobby been disinfected, is the disinfection finished, when was the warehouse last sanitised, i'd like to know if the basement got sterilised, did the decontamination cycle complete, are you through killing germs in building two, was the loading dock sprayed with sanitiser today, tell me which areas have had disinfectant, disinfection status please, has anyone sanitised in here yet,
      大厅消过毒了吗, 消毒做完了没有, 仓库上回啥时候消杀的, 想知道地下室灭过菌没, 消杀程序跑完了不, 二号楼杀菌结束了吗, 卸货区今天喷没喷消毒水, 说说哪些区域已经消毒, 消杀情况怎么样了, 这屋有人消过毒没]
  uv_lamp_on:
    examples: [turn on the uv lamp, switch the ultraviolet light on, fire up the germicidal tubes, the room's empty so start the uv, i'd like the uvc shining, could you activate the sterilising lamp, ultraviolet on please, light the purple germ lamp, power up the uv emitters, begin ultraviolet irradiation,
      打开紫外线灯, 把紫外灯开了, 杀菌灯管点亮, 屋里没人了上紫外线吧, 我想用紫外光照一照, 麻烦启用灭菌灯, 紫光灯亮起来, 消毒灯给开开, 紫外灯管通电, 开始紫外照射]
  uv_lamp_off:
    examples: [turn off the uv lamp, switch the ultraviolet light off, shut down the germicidal tubes, someone's coming in so kill the uv, i'd like the uvc out, could you deactivate the sterilising lamp, ultraviolet off please, that purple germ lamp is hurting my eyes, power down the uv emitters, cease ultraviolet irradiation,
      关闭紫外线灯, 把紫外灯关了, 杀菌灯管熄掉, 有人要进来紫外线快停, 我不想再让紫外光照着, 麻烦停用灭菌灯, 紫光灯刺得眼睛疼, 消毒灯给灭了, 紫外灯管断电, 结束紫外照射]
  disinfectant_level:
    examples: [how much disinfectant is left, what's the disinfectant level, is the sanitiser tank running low, i'd like to know the litres of solution remaining, have you enough sterilising fluid for another run, tell me how full the spray reservoir is, are you nearly out of sanitiser, will the disinfectant last the night, remaining germicide please, what does the gauge on the disinfectant tank say,
      消毒液还剩多少, 消毒液液位多高, 药箱里的消毒水快没了吗, 想知道消杀药剂还有几升, 灭菌液够再喷一趟不, 说下喷雾罐还有几成满, 消毒水是不是见底了, 药液撑得过今晚吗, 报下消毒剂余量, 消毒液桶的刻度到哪儿了]
  disinfectant_refill:
    examples: [refill the disinfectant, top up the disinfectant tank, go and load more sanitiser, i'd like the solution replenished, could you take on fresh sterilising fluid, fill the spray reservoir to the brim, you're out of sanitiser so get some more, put another five litres of germicide in, restock your disinfectant before the next run, recharge the sprayer with liquid,
      加消毒液, 把消毒液加满, 去补点消毒水, 我想给你续上消杀药剂, 麻烦添些新的灭菌液, 喷雾罐灌满, 消毒水没了去装一些, 再兑五升药液进去, 下一趟之前补足消毒剂, 给喷雾器上药水]
  report_create:
    examples: [write the shift report, generate today's patrol report, draw up a summary of the night, i'd like the inspection written up, could you compile the daily log into a document, put together the handover notes, produce the weekly security rundown, new report for this round please, draft an account of today's checks, prepare the end of shift paperwork,
      写值班报告, 生成今天的巡逻报告, 把夜里的情况整理成总结, 我想让你把巡检结果写成文, 麻烦汇总一份日报, 交接班材料弄一份, 出个安保周报, 这一轮做份新报表, 起草今天的检查小结, 下班前把报告编好]
  report_read:
    examples: [read me the shift report, show today's patrol report, what does the night summary say, i'd like to hear the inspection write up, could you open the daily report, go through the handover notes with me, let me see the weekly security rundown, latest report on screen please, give me the gist of yesterday's report, bring up the end of shift paperwork,
      念一下值班报告, 显示今天的巡逻报告, 夜班总结里写了啥, 我想听听巡检报告的内容, 麻烦打开日报, 交接班材料给我过一遍, 让我瞅瞅安保周报, 最新的报表放屏幕上, 昨天的小结讲个大概, 把写好的报告调出来看]
  report_send:
    examples: [send the shift report to the manager, email today's patrol report to mr chen, forward the night summary to head office, i'd like the inspection write up passed to maria, could you submit the daily report, get the handover notes over to the day team, share the weekly rundown with the client, upload the latest report to the control room, fire off yesterday's report to my inbox, hand in the end of shift paperwork,
      把值班报告发给经理, 今天的巡逻报告邮给陈先生, 夜班总结转给总部, 我想把巡检报告传给小王, 麻烦提交日报, 交接班材料递给白班, 安保周报抄送甲方, 最新的报表上传到监控室, 昨天的小结发我邮箱, 写好的报告交上去]
  headcount:
    examples: [how many people are in the building, count the people on site, is anyone still inside the warehouse, i'd like a headcount, could you tally who remains in building two, what's the current occupancy, number of persons in the lobby please, how many bodies have we got in the basement, tell me if the place is empty of staff, do a roll call total,
      楼里有多少人, 统计在场人数, 仓库里还有人吗, 我想清点下人头, 麻烦数数二号楼还剩几位, 当前在岗在场的有几个, 大厅人数报一下, 地下室里头待着几个人, 看看员工是不是走光了, 点个名算算总数]
  illegal_parking:
    examples: [a car is parked illegally, someone has parked in the fire lane, there's a van blocking the north gate, reporting a vehicle left on the double yellows, a truck has been dumped across the loading dock entrance, this motor is sitting in a no parking zone, i've been boxed in by a badly parked car, somebody's suv is hogging the disabled bay without a permit, parking violation outside building two, a lorry is stopped where it shouldn't be,
      有车违停, 有人把车停在消防通道上, 一辆面包车堵着北门, 举报黄线上停了车, 卡车横在卸货区口子上没人管, 这车搁在禁停区了, 我被乱停的车堵里头了, 有辆越野车霸占无障碍车位, 二号楼外有违章停放, 货车停得不是地方]
