# Ways to say what people ask of a mobile robot: going to places, moving and turning, speed, following and guiding,
# waiting, stopping, patrols, docking and charging, power, maps, doors and lifts. Model-written and model-labelled.
commands:
  go_to_place:
    examples: [go to the kitchen, navigate to the meeting room, head over to reception, make your way to the warehouse please, get yourself down to the loading bay, i'd like you to drive to the office, proceed to the lobby, off to the canteen with you, you're needed in the living room, pop along to the mail room would you,
      去厨房, 导航到会议室, 上前台那儿去, 麻烦你跑一趟仓库, 请前往卸货区, 我想让你到办公室去, 奔大厅走, 食堂那边需要你过去一下, 移动至客厅, 目的地收发室出发吧]
  come_to_me:
    examples: [come here, come to me, over here robot, make your way to where i am, i need you by my side, get yourself over to me, would you mind joining me, drive to my position, approach me please, head this way so i can reach you,
      过来, 到我这里来, 上我这儿来一趟, 来我跟前, 我需要你到身边来, 请移动至我所在的位置, 这边这边快来, 麻烦靠过来我够不着你, 你来找我吧, 朝我开过来]
  go_to_person:
    examples: [go to anna, go and find mr lee, head over to where tom is, make your way to the nurse, grandma needs you by her side, seek out the manager please, approach the visitor, get yourself over to dad, i'd like you to join the guard wherever he is, track down my colleague and pull up next to her,
      去找小王, 到李老师那里去, 上奶奶跟前去, 麻烦过去护士身边, 经理叫你过去呢, 请前往访客所在的位置, 朝爸爸开过去, 看看保安在哪儿就上他那儿, 我想让你去寻一下张姐, 往我同事那边靠过去]
  go_away:
    examples: [go away, leave me alone, clear off, i don't want you around right now, make yourself scarce, get lost, take yourself somewhere else please, shoo, off you go i need some privacy, quit hanging about near me and scram,
      走开, 别待在我这儿, 一边儿去, 请你回避一下, 我想一个人待着你走吧, 哪儿凉快哪儿待着去, 别在我眼前晃悠, 你可以退下了, 麻烦到别处去, 爱上哪上哪别烦我]
  return_to_previous_place:
    examples: [go back to where you just were, return to the previous location, retrace your steps to the last stop, head back to the spot you just left, i want you at the place before this one, revisit your most recent position, double back to the preceding waypoint, drive to where you were a minute ago please, last place again, backtrack one stop,
      回到刚才的位置, 返回上一个地点, 刚从哪儿来就回哪儿去, 折回前一站, 再去一趟方才那个地方, 我想让你回之前停的那儿, 麻烦退回上个点位, 原路回到前一个落脚点, 上一处再跑一遍, 请重返刚刚离开的地方]
  return_to_standby_point:
    examples: [go to your standby point, return to your waiting spot, back to your post, take up your usual station, head for the place where you idle, you're done so go park in your normal spot, resume your standby position please, i'd like you back where you stay between jobs, report to the holding point, off to your regular corner,
      回待命点, 返回待机位置, 回你的岗位上去, 归位吧, 没事了回老地方候着, 请前往默认停靠点, 平时在哪儿待命就上哪儿, 我想让你回到值守的地方, 麻烦停回你的固定位子, 活干完了去待命区]
  add_stop_on_the_way:
    examples: [stop by the kitchen on the way, add the office as a stop on this trip, go via reception, swing past the warehouse en route, call in at the mail room before you get there, i'd like a detour through the lobby first, take in the canteen as you go, drop by the meeting room and then carry on, fit the loading bay into this journey please, route yourself by way of the living room,
      顺路去一下厨房, 这趟加一个途经点办公室, 路上经过一下前台, 中途拐到仓库再接着走, 捎带脚去趟收发室, 我想让你先绕到大厅再过去, 请途经食堂, 半道在会议室停一站, 麻烦把卸货区插进这次行程, 过去的时候顺便到客厅]
  change_destination:
    examples: [change the destination to the lobby, go to the office instead, scrap that and make it the kitchen, divert to the warehouse, new plan head for reception rather than there, i'd rather you ended up in the canteen after all, switch your target to the meeting room, wrong place i meant the mail room, redirect to the loading bay please, on second thoughts the living room,
      把目的地改成大厅, 改去办公室, 不去那儿了去厨房, 终点换到仓库, 计划有变转去前台, 想了想还是上食堂吧, 请将目标变更为会议室, 说错了我是要你到收发室, 麻烦改道卸货区, 换个地方奔客厅]
  cancel_navigation:
    examples: [cancel the navigation, cancel this trip, don't go there after all, forget about that destination, call off the journey, no need to make the trip any more, abandon your current goal, scrap the route please, i've changed my mind about sending you, drop the drive you're on,
      取消导航, 这趟不用去了, 别往那儿走了算了, 撤销当前目的地, 行程作废, 甭过去了, 请终止本次前往任务, 我改主意了不派你去了, 那个地方不必跑了, 麻烦退出导航]
  take_another_route:
    examples: [take another route, find a different way, replan your path, it's blocked so go round, try some other way of getting there, i'd like you to pick an alternative course, work out a detour please, you won't get through along here, reroute, same destination but by another corridor,
      换条路走, 重新规划路线, 前面堵了绕一下, 找别的道儿过去, 此路不通另想办法, 请选择备用路径, 我想让你绕行, 这条走廊过不去的, 终点不变改个走法, 麻烦从其他通道兜过去]
  ask_robot_location:
    examples: [where are you, what is your current location, which room are you in, whereabouts have you got to, report your position, i can't find you anywhere, tell me what part of the building you're in, where have you wandered off to, i'd like to know your whereabouts, give me your coordinates please,
      你在哪里, 你现在的位置是什么, 跑哪儿去了你, 这会儿在哪个房间, 报告当前坐标, 我到处都找不着你, 走到啥地方了, 想知道你身在何处, 麻烦发个定位给我, 你搁哪儿呢]
  ask_destination:
    examples: [where are you going, what is your destination, where are you off to, which room are you heading for, tell me your current goal point, what place are you making for, i'd like to know where this trip ends, state your target location, where are you bound, whereabouts have you been sent,
      你要去哪里, 你的目的地是什么, 这是上哪儿啊, 正往哪个房间赶呢, 报告当前目标点, 这趟终点在何处, 想知道你准备到什么地方, 你奔哪儿走呢, 请问此行前往哪边, 人家派你去啥地方]
  ask_arrival_time:
    examples: [when will you arrive, how long until you get there, what's your eta, how many more minutes to the kitchen, will it be long before you reach reception, give me an estimated arrival time, how soon can you be at the office, i'd like to know what time you'll turn up, is the trip going to take much longer, time left on this journey please,
      你什么时候到, 还要多久才能到, 预计几点抵达, 去厨房还得几分钟, 多会儿能到前台, 报一下路上剩余时间, 想知道你几时赶到办公室, 这趟还得走多长时间, 请问大概啥时候过得来, 五分钟内到得了吗]
  ask_distance_left:
    examples: [how far is it to the destination, how many metres are left, what distance remains, is the warehouse a long way from you, how much further do you have to go, tell me the length of the remaining route, how many feet between you and the lobby, i'd like to know how much ground is still to cover, are you far off the goal, distance to go please,
      离目的地还有多远, 还剩多少米, 报一下剩余距离, 仓库离你远不远, 前头还有多少路, 你跟大厅隔着几米, 想知道没走完的路程有多长, 距终点差多大一截, 请问余下的里程是多少, 到那儿还老远吗]
  move_forward:
    examples: [move forward, go straight ahead, advance, drive on in the direction you're facing, roll forwards please, edge ahead a little, i'd like you further forward, scoot up a bit, dead ahead, you've stopped a touch short of the line,
      往前走, 直走, 朝前挪挪, 请向正前方移动, 照直开, 我想让你再靠前些, 麻烦往前头蹭一点, 向前向前, 你停得太靠后了]
  move_backward:
    examples: [move backward, go back a bit, reverse, back up, roll to the rear please, edge backwards a little, i'd like you to retreat slightly, scoot back, drive rearwards, you've overshot the line a touch,
      往后退, 后退, 倒车, 朝后挪挪, 请向正后方移动, 倒着开, 我想让你再靠后些, 麻烦往后头捎一捎, 倒一点倒一点, 你停得太靠前了]
  move_forward_by_distance:
    examples: [go ahead one metre, drive straight on for ten feet, roll three yards forwards please, edge up by six inches, i'd like you half a metre further forward, five meters dead ahead, scoot forward 30 cm, cover four feet in the direction you're facing,
      往前走两米, 前进一米, 直行五十厘米, 朝前挪三十公分, 请向正前方移动五米, 照直开个十米, 我想让你靠前半米, 麻烦往前头蹭一尺, 向前3米, 顺着车头方向走四米]
  move_backward_by_distance:
    examples: [move backward two metres, go back one metre, reverse fifty centimetres, back up ten feet, roll three yards to the rear please, edge backwards by six inches, i'd like you to retreat half a metre, five meters in reverse, scoot back 30 cm, cover four feet going rearwards,
      往后退两米, 后退一米, 倒车五十厘米, 朝后挪三十公分, 请向正后方移动五米, 倒着开个十米, 我想让你靠后半米, 麻烦往后头捎一尺, 向后3米, 顺着车尾方向倒四米]
  shift_left:
    examples: [move to the left, shift left, slide leftwards without turning, scoot over to your left, sidestep left please, budge a bit to the left hand side, strafe left, i'd like you a little further left, shuffle sideways to the left, you're standing too far to the right,
      往左移, 向左平移, 朝左边挪挪, 别转身横着往左, 请向左侧横移, 靠左一点儿, 我想让你站左边些, 麻烦往左手边蹭蹭, 左侧移一步, 你站得太偏右了]
  shift_right:
    examples: [move to the right, shift right, slide rightwards without turning, scoot over to your right, sidestep right please, budge a bit to the right hand side, strafe right, i'd like you a little further right, shuffle sideways to the right, you're standing too far to the left,
      往右移, 向右平移, 朝右边挪挪, 别转身横着往右, 请向右侧横移, 靠右一点儿, 我想让你站右边些, 麻烦往右手边蹭蹭, 右侧移一步, 你站得太偏左了]
  turn_left:
    examples: [rotate anticlockwise, swing round to your left, pivot counterclockwise please, take a left here, i'd like you facing left, steer leftwards, swivel to the left hand side,
      左转, 向左转, 逆时针转一下, 朝左手边拐弯, 请将车头转向左侧, 我想让你面朝左, 左打方向, 麻烦身子扭到左边, 这儿拐左]
  turn_right:
    examples: [turn right, hang a right, rotate clockwise, swing round to your right, pivot clockwise please, take a right here, i'd like you facing right, steer rightwards, swivel to the right hand side,
      右转, 向右转, 往右拐, 顺时针转一下, 朝右手边拐弯, 请将车头转向右侧, 我想让你面朝右, 右打方向, 麻烦身子扭到右边, 这儿拐右]
  turn_around:
    examples: [turn around, make a u turn, about face, swing round to point the opposite way, do a one eighty, reverse your heading please, i'd like you facing the other direction, rotate half a circle, about turn, you're pointing completely the wrong way,
      掉头, 向后转, 转个一百八十度, 调个个儿, 请朝向相反方向, 车头车尾对调一下, 我想让你背过身去, 麻烦旋转半圈, 方向整个反了调过去, 来个大调头]
  spin_in_place:
    examples: [spin around in a full circle, do a full turn on the spot, give us a twirl, rotate three hundred and sixty degrees, whirl all the way round, one complete revolution please, i'd like to see you pirouette, do a three sixty, go round and round where you stand, pivot through a whole circle,
      原地转一圈, 转个圈, 旋转三百六十度, 就地打个转, 请自转一周, 我想看你转圈圈, 来个整圈的回旋, 滴溜溜转一个, 麻烦在那儿转满一周, 站着别走转上两圈]
  face_me:
    examples: [face me, turn towards me, swing round so i can see your front, point yourself in my direction, rotate until you're looking at me, i'm talking to your back here, swivel this way please, orient yourself to the speaker, i'd like us face to face, don't stand with your back to me,
      面向我, 转过来对着我, 把正面朝我, 脸冲我这边, 别拿后背对着人家, 请朝向说话的人, 我想跟你面对面, 麻烦身子扭向我, 我只能看见你的背, 车头对准我]
  make_way:
    examples: [get out of the way, move aside, let me through, you're blocking the corridor, excuse me coming past, clear the path please, make room for the trolley to get by, give way to these people, i'd like to squeeze past you, step aside so we can pass,
      让一让, 请让开路, 借过一下, 你挡道了, 劳驾腾个道儿, 靠边让推车先过, 别堵在走廊中间, 我想从这儿过去你闪一下, 麻烦避让行人, 把通道空出来]
  speed_up:
    examples: [speed up, pick up the pace, get a move on, you're crawling, increase your velocity please, hurry along we're late, i'd like you to travel more quickly, step on it, quit dawdling,
      走快点, 加速, 提提速, 你也太慢了, 麻利点儿走, 请提高行驶速度, 要迟到了脚下抓紧, 我想让你跑得再快些, 别磨蹭了, 跟蜗牛爬似的]
  slow_down:
    examples: [go slower, slow down, ease off the pace, not so fast, i can't keep up with you, reduce your velocity please, take it steady there are children about, i'd like you to travel less quickly, you're going too fast, quit racing,
      走慢点, 减速, 降降速, 你也太快了, 悠着点儿开, 请降低行驶速度, 有小孩脚下放缓些, 我都跟不上你了, 别跑那么急, 慢慢来不要冲]
  set_speed:
    examples: [set the speed to one metre per second, drive at half a metre a second, travel at three miles an hour, make your pace level two, hold a steady four kilometres per hour, i'd like sixty percent speed, use gear three please, cruise at two feet per second, velocity point eight, put yourself on the medium speed setting,
      速度设为每秒一米, 按每秒半米行驶, 时速定在三公里, 走二档, 保持四公里每小时, 我想要百分之六十的速度, 请将移速调至零点八, 麻烦挂三档跑, 一秒两米就行, 用中速开]
  speed_maximum:
    examples: [go at maximum speed, set the speed to the highest, full speed, flat out, as fast as you possibly can, top gear please, give it everything your wheels have, i'd like your very quickest pace, max out the velocity, full throttle,
      用最快速度走, 速度调到最高, 全速行驶, 能跑多快跑多快, 开足马力, 请挂最高档, 移速拉满, 我想要你的极限速度, 油门踩到底, 撒开了跑到顶速]
  speed_minimum:
    examples: [go at minimum speed, set the speed to the lowest, dead slow, creep along at a snail's pace, as slowly as you possibly can, bottom gear please, i'd like your very gentlest pace, drop to the barest crawl, use the slowest setting there is, take the velocity all the way down to its lowest notch,
      用最慢速度走, 速度调到最低, 龟速行驶, 能走多慢走多慢, 请挂最低档, 移速降到下限, 我想要最缓的那一档, 切到蠕行速度, 慢到不能再慢为止, 麻烦按最小速度挪]
  ask_current_speed:
    examples: [how fast are you going, what is your current speed, what pace are you doing, report your velocity, which speed setting are you on, how many metres a second is this, i'd like to know how quickly you're travelling, what gear are you in now, give me a speed reading, tell me your present rate of travel,
      你现在走多快, 当前速度是多少, 这会儿挂的几档, 报一下移速, 眼下一秒跑几米, 想知道你此刻的时速, 请问行驶速度设的多大, 你这开的是啥速度, 速度读数给我看看, 目前是快档还是慢档]
  follow_me:
    examples: [tag along, stay behind me as i walk, i'll lead and you come after, trail me please, go wherever i go, i'd like you to accompany me, stick with me, fall in behind,
      跟着我, 跟我走, 随我来, 我上哪儿你上哪儿, 我在前头你在后头跟上, 请开始跟随我, 陪我一道走吧, 我想让你一路尾随我, 跟到我后面来, 我带路你跟好]
  follow_person:
    examples: [follow anna, go with mr lee, tag along behind tom, stay on the nurse's heels, go wherever grandma goes, trail the visitor please, the manager will lead and you come after her, i'd like you to accompany the guard, stick with dad as he walks, fall in behind my colleague,
      跟着小王, 跟李老师走, 随护士去, 奶奶上哪儿你上哪儿, 经理在前头你在后头跟上, 请跟随这位访客, 陪爸爸一道走吧, 我想让你一路尾随保安, 跟到张姐后面去, 我同事带路你跟好他]
  stop_following:
    examples: [stop following me, don't follow any more, quit tagging along, no need to come with me from here, end follow mode, i'll go on without you behind me, leave off trailing me please, i'd like you to give up shadowing me, you needn't stay on my heels, disengage tracking and let me walk off,
      别跟着我了, 停止跟随, 不用再跟了, 甭老在我屁股后头, 后面的路不需要你随行, 请结束尾随, 我不想让你继续跟, 跟到这儿就行, 不要像个尾巴一样]
  follow_closer:
    examples: [follow me more closely, shorten the following distance, close the gap between us, you're lagging too far behind, keep tighter on my heels, stay nearer as we walk, don't trail so far back, i'd like less space between you and me, tuck in close behind please, reduce how far back you track me,
      跟紧一点, 缩短跟随距离, 别落那么远, 贴着我走, 咱俩间隔太大了, 请把跟随间距调小, 我想让你跟得近些, 挨紧点儿免得走散, 你掉队掉太远了, 麻烦紧随在我身后]
  follow_farther:
    examples: [follow me from further away, increase the following distance, leave a bigger gap between us, you're treading on my heels, hang back a bit as we walk, don't tailgate me, i'd like more space between you and me, trail further behind please, stop breathing down my neck, give me more room when you track me,
      跟远一点, 加大跟随距离, 别跟那么紧, 快踩到我脚后跟了, 咱俩间隔太小了, 请把跟随间距调大, 我想让你远远地跟着, 走的时候隔开些, 不要贴着我走, 麻烦在后面多留点空当]
  walk_beside_me:
    examples: [walk beside me, stay next to me as we go, come alongside, keep level with me, let's go side by side, travel at my elbow rather than behind, i'd like you abreast of me, match my stride shoulder to shoulder, move along at my side please, flank me while i walk,
      走在我旁边, 和我并排走, 咱俩肩并肩, 别在后头到我侧面来一起走, 请与我平行前进, 我想让你在身侧伴行, 跟我齐头走, 切换成并行跟随, 麻烦一路走我手边, 并着走吧]
  guide_to_place:
    examples: [take me to the kitchen, guide me to the meeting room, lead the way to reception, walk me over to the warehouse, could you escort me to the office, i'd like to be shown to the lobby, bring us to the canteen, you go first and i'll follow you to the mail room, be my guide as far as the loading bay, see me to the living room please,
      带我去厨房, 领我到会议室, 给我带个路上前台, 麻烦引我们到仓库, 请护送我前往办公室, 我想让你领着去大厅, 你走前头我跟你去食堂, 不认路你把我送到收发室吧, 当个向导带咱去卸货区, 引导我至客厅]
  guide_someone_else:
    examples: [take the visitor to the meeting room, guide mr lee to reception, lead anna over to the office, walk grandma to the living room, could you escort the nurse to the lobby, i'd like tom shown to the warehouse, bring this gentleman to the canteen, see the manager to the loading bay please, usher them into the kitchen, go ahead of my colleague so she finds the mail room,
      带访客去会议室, 领李老师到前台, 给小王带个路上办公室, 麻烦把奶奶引到客厅, 请护送护士前往大厅, 我想让你领着他们去仓库, 这位先生要去食堂你带一下, 经理不认路你送他到卸货区, 给张姐当向导去厨房, 引导我同事至收发室]
  stop_guiding:
    examples: [stop guiding me, end the guidance, i can find my own way from here, no need to lead any further, you needn't escort us any more, quit showing me the way, i know the rest of the route thanks, leave guide mode, i'd like to go on unescorted, that's far enough i don't need a guide now,
      不用带路了, 结束引导, 剩下的路我自己认得, 甭领了, 送到这儿就可以, 请退出引领模式, 我知道怎么走了不麻烦你, 不需要向导了谢谢, 别在前头带了, 后面我们自己找过去]
  ask_directions:
    examples: [how do i get to the kitchen, where is the meeting room, which way is reception, tell me the route to the warehouse, i need directions for the office, whereabouts would i find the lobby, is the canteen left or right from here, just describe the way to the mail room, what's the best way for me to reach the loading bay, point me towards the living room,
      厨房怎么走, 会议室在哪里, 前台在哪个方向, 跟我说说去仓库的路线, 打听一下办公室咋走, 请问大厅位于何处, 食堂是往左还是往右, 给我指一下收发室就行, 我想问问到卸货区走哪条道, 客厅在啥位置]
  stop_moving:
    examples: [stop moving, halt, that's far enough, come to a standstill please, whoa there, pull up, don't go any further, i'd like you to quit rolling, bring your wheels to rest,
      停下, 停止移动, 别走了, 好了好了停, 请停止行驶, 不要再动了, 我想让你停住脚, 到这儿打住, 麻烦把车停稳]
  emergency_stop:
    examples: [emergency stop, trigger the e stop, kill the motors now, danger cut all motion, slam on the brakes, freeze this instant or you'll crash, hit the kill switch, it's an emergency halt everything, perform a safety shutdown of the drive at once, look out stop dead,
      紧急停止, 急停, 马上切断电机, 危险快刹住, 紧急制动, 要撞上了赶紧刹车, 立刻拍下急停开关, 出事了所有动作立即中止, 请即刻执行安全急停, 小心快急刹]
  release_emergency_stop:
    examples: [release the emergency stop, reset the e stop, the danger's over so re enable the motors, clear the safety halt, take off the kill switch, i'd like the emergency lockout lifted, false alarm restore drive power, come out of emergency mode please, disengage the panic button, undo the safety stop,
      解除急停, 急停复位, 危险过去了恢复电机吧, 撤销紧急制动, 把急停开关旋开, 我想取消安全锁停, 虚惊一场重新使能驱动, 请退出紧急停止状态, 麻烦清掉急停信号, 红色急停钮可以松了]
  resume_moving:
    examples: [continue moving, resume your trip, carry on, you can get going again, pick up the journey where you left off, as you were keep driving, the way is clear now so proceed, i'd like you to set off once more, no more waiting on you go, get rolling again please,
      继续走, 恢复行驶, 接着赶路吧, 可以重新动身了, 刚才那段路接下去, 路通了走你的, 请继续之前的行程, 不用等了往下走吧, 我想让你再次上路, 歇够了接茬儿走]
  wait_here:
    examples: [wait here, stay here, stay put until i'm back, hang on where you are, don't wander off, remain on this spot please, sit tight, i'd like you to hold this position for me, stick around i won't be long, stand by right there,
      在这里等着, 原地等待, 待着别走我去去就来, 就搁这儿候着, 不要乱跑, 请在此处稍候, 我想让你留在这儿等我, 守在原处等我回来, 麻烦就地待命, 你在这块等一下子]
  wait_for_duration:
    examples: [wait for five minutes, stay here for thirty seconds, hang on ten minutes before moving, hold your position for an hour, give it two minutes and then go, remain on the spot for a quarter of an hour, sit tight for twenty seconds, i'd like you to linger half an hour, stand by for three minutes please, delay leaving by one minute,
      等五分钟, 在这里停留三十秒, 过十分钟再动, 原地待命一个小时, 候两分钟然后走, 请在此处逗留一刻钟, 先待个二十秒, 我想让你等上半个钟头, 麻烦缓三分钟出发, 搁这儿守一分钟]
  wait_at_place:
    examples: [wait for me in the lobby, go and wait at reception, meet me at the warehouse, hang around by the office until i come, stand by in the kitchen, i'll catch up with you at the canteen, be waiting outside the meeting room please, i'd like you to hold at the loading bay till i arrive, sit tight over in the living room, let's rendezvous at the mail room,
      在大厅等我, 去前台等着, 咱们仓库碰头, 先到办公室门口候着, 请前往厨房等候, 你先去食堂我随后到, 麻烦守在会议室外面等我来, 我想跟你在卸货区会合, 上客厅待着等我, 收发室见]
  lock_wheels:
    examples: [put the parking brake on, engage the brakes so you can't roll, apply the handbrake, make sure nobody can push you, clamp the drive please, i'd like your base immobilised, secure the castors, you keep rolling when i lean on you, set the wheel locks,
      锁住轮子, 打开驻车制动, 拉上手刹, 把底盘固定住, 别让人推得动你, 请将车轮抱死, 我想让你驻车免得溜坡, 轱辘锁上, 一靠你就滑走了, 麻烦给脚轮上锁]
  release_wheels:
    examples: [disengage the brakes so you can roll, let go of the handbrake, i want to push you by hand, go into freewheel please, put your drive in neutral, free the castors, you won't budge when i shove you, release the wheel locks,
      解锁轮子, 松开手刹, 把底盘放开, 我想用手推着你走, 请切换到手推模式, 挂空档, 轱辘松一下, 怎么推都推不动你, 麻烦给脚轮解锁]
  patrol_start:
    examples: [start patrolling, begin the patrol, do your rounds, go and walk the beat, make a security sweep of the building, i'd like you to tour the checkpoints, time for an inspection round, set out on guard duty please, commence the watch circuit, have a scout round the premises,
      开始巡逻, 启动巡检, 去巡一圈, 到各处转转看有没有情况, 请执行安防巡查, 我想让你把各个点位查一遍, 该去巡楼了, 出发巡视吧, 麻烦溜一趟巡更路线, 上岗巡场]
  patrol_stop:
    examples: [stop patrolling, end the patrol, that's enough rounds for today, come off the beat, call off the security sweep, i'd like the inspection round terminated, stand down from guard duty, abandon the watch circuit please, no more touring the checkpoints, knock off patrol for good,
      停止巡逻, 结束巡检, 今天不用再巡了, 巡楼到此为止, 请终止安防巡查, 剩下的点位都不查了收工, 我想取消这次巡视, 甭巡了, 麻烦退出巡更任务, 巡场可以下岗了]
  patrol_pause:
    examples: [pause the patrol, put the patrol on hold, take a short break from your rounds, suspend the security sweep for now, hold the inspection round a moment, i'd like the watch circuit interrupted briefly, leave the beat for a bit and finish it later, freeze guard duty temporarily, time out on the checkpoints please, park the patrol until i say,
      暂停巡逻, 巡检先停一会儿, 巡楼的事先放一放, 请暂时挂起安防巡查, 歇口气待会儿再巡, 我想让巡视中断片刻, 点位等下再接着查, 巡更先缓缓, 麻烦把巡场搁置一下, 巡到这儿先等我通知]
  patrol_resume:
    examples: [resume the patrol, continue patrolling, get back to your rounds, pick the security sweep up where you left it, carry on with the inspection round, i'd like the rest of the watch circuit done now, break's over back on the beat, return to guard duty please, finish the remaining checkpoints, unpause the patrol,
      继续巡逻, 恢复巡检, 接着巡楼吧, 请从中断处继续安防巡查, 歇完了往下巡, 我想让你把没巡完的巡完, 剩下的点位接着查, 巡更接上刚才的, 麻烦回去续上巡场, 刚才巡到哪儿就从哪儿来]
  patrol_schedule:
    examples: [schedule a patrol for ten tonight, patrol every day at six, do your rounds at midnight, book a security sweep for tomorrow morning, set the inspection round to begin at nine, i'd like you on the beat at eight each evening, put guard duty in the calendar for saturday, plan a watch circuit for three o'clock, tour the checkpoints at noon on weekdays, line up a patrol for closing time,
      安排今晚十点巡逻, 每天六点巡检, 半夜十二点去巡一圈, 预约明早的安防巡查, 巡楼时间定在九点, 我想让你每晚八点巡视, 周六排一班巡更, 请设置三点钟的定时巡场, 工作日中午把点位查一遍, 等下班那会儿再去巡]
  patrol_more_often:
    examples: [patrol more often, increase the patrol frequency, do extra rounds from now on, shorten the gap between security sweeps, you don't walk the beat enough, i'd like more regular inspection rounds, step up the patrols, tour the checkpoints more times a night, the watch circuits are too far apart, leave less time between rounds please,
      巡逻勤一点, 提高巡检频率, 以后每天多巡几趟, 缩短两次巡查的间隔, 你巡楼次数太少了, 我想让巡视更频繁些, 请加密巡更班次, 别隔那么久才巡一回, 麻烦增加巡场轮次, 夜里多查几遍点位]
  patrol_less_often:
    examples: [patrol less often, decrease the patrol frequency, do fewer rounds from now on, lengthen the gap between security sweeps, you walk the beat far too much, i'd like only occasional inspection rounds, scale back the patrols, tour the checkpoints fewer times a night, the watch circuits are too close together, leave more time between rounds please,
      巡逻别那么勤, 降低巡检频率, 以后每天少巡几趟, 拉长两次巡查的间隔, 你巡楼次数太多了, 我想让巡视没那么频繁, 请精简巡更班次, 隔久一点再巡一回, 麻烦减少巡场轮次, 夜里少查几遍点位]
  patrol_add_checkpoint:
    examples: [add the warehouse to the patrol route, include the lobby in your patrol, make the kitchen one of your checkpoints, cover the office on your rounds from now on, extend the beat to the loading bay, i'd like the canteen in every security sweep, put reception on the inspection list, your rounds ought to take in the mail room too, new patrol point at the meeting room, work the living room into the watch circuit please,
      把仓库加入巡逻路线, 巡检增加大厅这个点, 厨房也算一个巡查点位, 以后巡楼带上办公室, 巡视范围扩大到卸货区, 我想让你每回都巡到食堂, 请将前台列入巡更清单, 巡的时候收发室也得看, 新增巡逻点会议室, 麻烦把客厅排进巡场线路]
  patrol_remove_checkpoint:
    examples: [remove the warehouse from the patrol route, leave the lobby out of your patrol, the kitchen is no longer a checkpoint, skip the office on your rounds from now on, trim the loading bay off the beat, i'd like the canteen dropped from security sweeps, strike reception off the inspection list, your rounds needn't take in the mail room, delete the patrol point at the meeting room, cut the living room from the watch circuit please,
      把仓库移出巡逻路线, 巡检去掉大厅这个点, 厨房不算巡查点位了, 以后巡楼跳过办公室, 巡视范围不再包括卸货区, 我不想让你再巡食堂, 请将前台从巡更清单划掉, 巡的时候收发室甭看了, 删除巡逻点会议室, 麻烦把客厅从巡场线路里拿掉]
  ask_patrol_report:
    examples: [give me the patrol report, how did the patrol go, did you spot anything on your rounds, what turned up in the security sweep, read out the inspection findings, was all quiet on the beat last night, i'd like a summary of the watch circuit, any incidents at the checkpoints, brief me on your guard duty, show the log from your latest round please,
      给我巡逻报告, 巡检结果怎么样, 巡了一圈发现啥没有, 安防巡查有异常吗, 昨晚巡楼太平不, 我想听听巡视情况, 请汇报巡更记录, 各个点位查出什么问题了, 麻烦总结下这趟巡场, 刚才巡得咋样]
  go_charge:
    examples: [return to the charging dock, top up your battery, plug yourself in, get some juice, head for the charger please, i'd like you to recharge now, dock yourself, you're nearly flat so go fill up, back on your power station,
      去充电, 返回充电桩, 回去补补电, 自己把电插上, 回充, 请对接充电座, 我想让你现在去蓄电, 快没电了赶紧充上, 上桩吧, 麻烦找充电器续个电]
  leave_dock:
    examples: [leave the dock, get off the charger, undock, pull away from the charging station, roll out of your cradle, i'd like you off the base, back out of the charging bay please, detach yourself from the docking station, vacate the charger for the other robot, come down from your dock,
      离开充电桩, 下桩, 驶出充电位, 请脱离充电底座, 我想让你从基站出来, 别赖在桩上了, 给别的机器人腾出充电位, 麻烦退出充电站, 跟充电座分开]
  stop_charging:
    examples: [stop charging, end the charge, that's enough juice, cut the charging current, quit topping up, don't take in any more power, i'd like the recharge halted, stay there but switch charging off, no need to fill the battery further, terminate the charge cycle please,
      停止充电, 别充了, 电够用了不必再充, 切断充电电流, 补电到此为止, 请结束本次充电, 我不想让你继续蓄电, 位置不动把充电断掉, 甭往满了充了就这样, 麻烦中止给电池供电]
  schedule_charging:
    examples: [charge at ten tonight, schedule charging for midnight, top up every day at six, plug yourself in at noon, book a recharge for tomorrow morning, i'd like you on the charger at eight each evening, set a docking time of three o'clock, get your juice at closing time, plan the battery refill for saturday, put a nine o'clock charge in your timetable,
      今晚十点去充电, 预约半夜十二点充电, 每天六点补电, 到中午再自己插上电, 明早安排一次回充, 我想让你每晚八点上桩, 请设置三点钟定时充电, 等下班那会儿再去蓄电, 充电时间定在周六, 麻烦九点准时回充电座]
  set_low_battery_threshold:
    examples: [go and charge whenever the battery falls below twenty percent, set the low battery threshold to fifteen percent, dock automatically once you're down to a quarter, make thirty percent your recharge trigger, top up any time you drop under ten percent, i'd like auto return to kick in at forty percent, never get lower than a third before plugging in, use twenty five as the level that sends you to the charger, if power dips beneath half head for the dock, change the go charge point to eighteen percent,
      电量低于百分之二十就去充电, 低电量阈值设为百分之十五, 剩四分之一时自动回充, 把三成电当作回桩的线, 每次掉到一成就补电, 我想让你电剩四成就回座, 请将回充触发值改成二十五, 不到一半电就自己上桩, 回充门限定在十八, 以后电跌破三分之一再去充]
  ask_battery_level:
    examples: [what is your battery level, how much battery do you have, what percentage are you on, how much juice is left, report your state of charge, are you running low on power, i'd like to know how full your cells are, battery check please, how many bars have you got, are you nearly flat,
      电量是多少, 你还有多少电, 剩百分之几了, 电还足不足, 报一下剩余电量, 是不是快没电了, 想知道电池还有几成, 麻烦查下电, 还剩几格, 你电多不多啊]
  ask_runtime_left:
    examples: [how long will your battery last, how much running time is left, how many hours before you go flat, can you keep going until six on this charge, when will you run out of juice, tell me your remaining endurance, i'd like to know how long you can work without plugging in, will the power hold out all afternoon, minutes to empty please, how soon does the battery die,
      电还能用多久, 剩余续航时间是多少, 还能撑几个钟头, 这点电顶得到六点吗, 啥时候会把电耗光, 想知道不充电还能干多长时间, 够不够跑一下午, 请问电池可以坚持到几点, 再过多少分钟没电, 你还扛得了多会儿]
  ask_time_to_full:
    examples: [how long until you are fully charged, when will charging finish, how many more minutes on the charger, what time will the battery be full, is the top up going to take much longer, tell me the remaining charge time, i'd like to know how soon you'll hit a hundred percent, will you be done recharging by six, time to full please, how long must you stay plugged in,
      还要多久充满, 充电什么时候结束, 在桩上还得待几分钟, 几点能满电, 补电还得好一阵吗, 报一下剩余充电时长, 想知道多会儿到百分之百, 六点前充得完不, 请问蓄满需要几个钟头, 还得插多长时间]
  ask_is_charging:
    examples: [are you charging, is the battery charging right now, is power going in, did you connect to the dock properly, are you plugged in at the moment, tell me whether the charger is feeding you, i'd like to know if the top up has begun, is current flowing from the base, confirm that you're taking a charge, are you actually getting any juice there,
      你在充电吗, 现在是不是充电状态, 电充进去没有, 跟充电桩接上了吗, 这会儿插着电没, 想知道补电开始了没, 底座有没有在给你供电, 请确认是否正在蓄电, 到底充没充上啊, 充着呢吗]
  ask_how_to_charge:
    examples: [how do i charge you, how does your charging work, what are the steps for recharging the robot, where does the cable plug into you, explain how to top up your battery, do i have to connect something to power you back up, i'd like instructions for using the charger, what's the right way to put you on the dock, teach me to refill the battery, talk me through plugging you in,
      怎么给你充电, 充电方法是什么, 补电分哪几步, 电源线该插你哪个口, 讲讲充电座咋用, 是要我手动接线才能充吗, 我想看充电的操作说明, 请问如何正确对接充电桩, 教我给电池蓄电, 这机器人的电要怎样充]
  ask_dock_location:
    examples: [where is your charging dock, where is the charger, which room is your base station in, whereabouts do you plug in, tell me the location of the charging point, i can't find your dock anywhere, what spot do you recharge at, i'd like to know where your cradle was put, which floor has your power station, where do you go for a top up,
      充电桩在哪里, 你的充电座在什么位置, 基站放哪个房间了, 平时上哪儿补电, 告诉我充电点的方位, 我到处找不着你的底座, 想知道你在啥地方回充, 请问充电站设在几楼, 充电器搁哪儿了, 你都是到哪边插电的]
  power_off:
    examples: [turn off completely, we're finished so close down your system, i'd like the robot fully off, power down for the night please, perform a shutdown, go all the way off not just standby, time to turn the machine off,
      把自己关了吧, 彻底断电, 用完了把系统关掉, 我想把机器人整个关上, 请执行关机程序, 下电, 不是待机是完全关掉, 麻烦把机子关咯]
  reboot:
    examples: [restart, reboot yourself, turn off and on again, do a power cycle, you've frozen so boot up afresh, i'd like your system restarted, shut down and come straight back up, perform a warm boot please, bounce your computer, reload your operating system,
      重启, 重新启动系统, 关了再开一下, 断电再上电, 卡死了重开一次机, 我想让你重新开机, 请执行热启动, 把机子关掉马上再打开, 麻烦重新引导主机, 系统重来一遍启动]
  go_to_sleep:
    examples: [enter sleep mode, take a nap, doze until i call you, hibernate for now, get some rest, i'd like you dormant but not switched off, suspend your system please, have a snooze, nod off for a while,
      休眠, 进入睡眠模式, 打个盹吧, 眯一会儿等我叫你, 你先歇着睡一觉, 我想让你睡下但别关机, 请将系统挂起, 去困觉吧, 麻烦转入休眠状态, 可以睡了]
  wake_up:
    examples: [wake up, exit sleep mode, rise and shine, nap's over, come out of hibernation, rouse yourself please, i'd like you awake again, up you get there's work to do, snap out of standby, quit snoozing,
      醒醒, 退出睡眠模式, 起床啦, 别睡了, 请结束休眠, 我想把你唤醒, 起来干活了, 盹儿打够了吧, 麻烦从待机中恢复, 快点醒过来]
  power_saving_on:
    examples: [turn on power saving, enable battery saver, go into eco mode, use as little energy as you can, conserve your charge, i'd like low power operation, make the battery stretch, be frugal with electricity please, you're burning through power too quickly, switch to the economy setting,
      打开省电模式, 开启节能, 省着点电用, 进入低功耗运行, 尽量少耗电, 我想让电池多撑一阵, 请启用经济模式, 你太费电了, 麻烦把能耗压下来, 节约用电吧]
  power_saving_off:
    examples: [turn off power saving, disable battery saver, come out of eco mode, use as much energy as you need, no need to conserve your charge, i'd like normal power operation back, quit rationing the battery, don't be frugal with electricity any more, lift the energy limits please, drop the economy setting,
      关闭省电模式, 取消节能, 不用省着电了, 退出低功耗运行, 电随便用, 我想恢复正常功耗, 请停用经济模式, 甭心疼那点电, 麻烦解除能耗限制, 没必要再节约用电]
  mapping_start:
    examples: [start mapping, build a new map, explore and chart this floor, scan the layout of the place, learn your way around the building, i'd like a fresh floor plan drawn up, begin a slam run, survey the rooms so you know them, map out the warehouse please, go and record the lie of the land,
      开始建图, 新建一张地图, 把这层楼探索着画下来, 扫描一下环境布局, 去认认这里的地形, 我想让你绘制平面图, 请启动地图构建, 跑一遍把格局记下来, 麻烦给仓库扫个图, 测绘一下各个房间]
  mapping_stop:
    examples: [stop mapping, end the mapping run, that's enough exploring, quit scanning the layout, no need to chart any more rooms, i'd like the survey halted, leave slam mode, wrap up drawing the floor plan, cease building the map please, you've charted enough so leave it there,
      停止建图, 结束地图构建, 探索到这儿就够了, 别再扫描布局了, 剩下的房间不用画, 我想中止测绘, 请退出建图模式, 扫图可以收工了, 平面图甭往下绘了, 地形认得差不多了停吧]
  map_save:
    examples: [save the map, store this map, keep the floor plan you've made, write the layout to disk, don't lose what you've charted, i'd like this survey kept for later, commit the map to memory, hang on to that scan of the building, file the floor plan away please, make the current map permanent,
      保存地图, 把这张图存下来, 画好的平面图留着, 将布局写入硬盘, 扫出来的图别弄丢了, 我想把测绘结果留到以后用, 请将当前地图存档, 地图存个盘, 麻烦收好这份楼层图, 建完的图记得存上]
  map_delete:
    examples: [delete the map, erase this map, throw away the floor plan, wipe the stored layout, forget everything you've charted, i'd like the old survey removed, bin that scan of the building, get rid of the warehouse map, discard the floor plan please, clear the map from memory,
      删除地图, 把这张图清掉, 平面图不要了, 抹掉存着的布局, 扫出来的图全忘了吧, 我想把旧的测绘结果去掉, 请移除当前地图, 仓库那张图扔了, 麻烦销毁这份楼层图, 建的图作废]
  map_show:
    examples: [show me the map, display the map, bring up the floor plan, let me see the layout, put what you've charted on screen, i'd like a look at the building plan, pull the map up please, can i view the floor diagram, map on the display, what does your map look like,
      显示地图, 给我看看地图, 调出平面图, 让我瞅瞅布局, 把扫好的图放到屏幕上, 我想查看楼层图, 请展示当前地图, 图亮出来瞧一眼, 你建的图长啥样, 麻烦把地图投出来]
  map_switch:
    examples: [switch to the warehouse map, load the second floor map, use the office floor plan now, swap to a different map, change over to the lobby layout, i'd like you navigating on the other map, make the canteen plan the active one, you've got the wrong map loaded, select map number three please, work from the basement chart instead,
      切换到仓库地图, 加载二楼的地图, 改用办公室平面图, 换一张图, 我想让你按另一份地图导航, 请将食堂的图设为当前地图, 你用错图了, 选三号地图, 麻烦载入地下室那份楼层图, 现在照大厅那张图跑]
  relocalise:
    examples: [relocalise yourself, redo your localization, work out where you are again, get your bearings, your position on the map is wrong, recalibrate your location please, you're lost so find yourself on the floor plan, i'd like your pose estimate reset, match your scan to the map afresh, fix your drifted positioning,
      重新定位, 校准一下你的位置, 再认认自己在哪儿, 你在图上的位置不对, 定位飘了纠正一下, 请执行重定位, 迷路了就重新找下方位, 我想重置你的位姿, 麻烦跟地图再对一次位, 坐标偏了修正过来]
  save_location:
    examples: [save this location as the kitchen, mark this spot as reception, remember this place as the office, call where you're standing the lobby, drop a pin here named warehouse, i'd like this position stored as the canteen, label this point meeting room, bookmark here as the loading bay, this is the mail room so make a note of it, register these coordinates under living room,
      把这里保存为厨房, 标记此处为前台, 记住这个地方叫办公室, 你站的位置就算大厅, 在这儿打个点取名仓库, 我想把当前坐标存成食堂, 请将该点命名为会议室, 收藏这里作为卸货区, 这儿是收发室记一下, 麻烦登记此地为客厅]
  delete_location:
    examples: [delete the saved location kitchen, remove the reception marker, forget the place called office, unpin the lobby, take the warehouse off your list of places, i'd like the stored canteen position erased, get rid of the meeting room label, clear the loading bay bookmark, the mail room is gone so wipe that point, unregister the living room coordinates,
      删除厨房这个地点, 去掉前台的标记, 忘了叫办公室的那个地方, 大厅那个点不要了, 把仓库从地点列表里拿掉, 我想清除存的食堂坐标, 请移除会议室的位置标签, 取消收藏卸货区, 收发室没了把点抹掉, 麻烦注销客厅这个位置]
  no_go_zone_add:
    examples: [make the kitchen a no go zone, keep out of the office from now on, the warehouse is off limits, never enter the meeting room, put a virtual wall round reception, i'd like you barred from the canteen, mark the loading bay as restricted, steer clear of the living room in future, block off the mail room on your map, the lobby is out of bounds for you,
      把厨房设为禁区, 以后别进办公室, 仓库不许去, 会议室禁止入内, 在前台周围加一道虚拟墙, 我不想让你再踏进食堂, 请将卸货区标为限制区域, 往后都躲着客厅走, 麻烦在图上封掉收发室, 大厅你不得通行]
  no_go_zone_remove:
    examples: [remove the no go zone in the kitchen, you may enter the office again, the warehouse is no longer off limits, lift the ban on the meeting room, take down the virtual wall round reception, i'd like you allowed back in the canteen, clear the restriction on the loading bay, no need to avoid the living room any more, unblock the mail room on your map, the lobby is back in bounds,
      取消厨房的禁区, 办公室又可以进了, 仓库解禁, 会议室不再禁止入内, 拆掉前台周围的虚拟墙, 我想重新允许你进食堂, 请解除卸货区的限制, 往后不用躲着客厅了, 麻烦在图上放开收发室, 大厅恢复通行]
  door_open:
    examples: [open the door, open the office door please, get the door for me, let me in the door's shut, swing the gate wide, i'd like the entrance opened, push that door ajar, trigger the automatic doors so they part, would you mind opening up the warehouse, the door's closed and my hands are full,
      开门, 请打开办公室的门, 帮我把门推开, 门关着我进不去, 大门敞开吧, 我想让你开启入口, 触发一下自动门让它开, 劳驾给开下仓库门, 手上拿着东西开不了门, 房门拉开]
  door_close:
    examples: [close the door, shut the office door please, pull the door to behind you, there's a draught from that open door, swing the gate shut, i'd like the entrance closed, push that door until it clicks, make the automatic doors slide together, would you mind closing up the warehouse, don't leave the door standing open,
      关门, 请关上办公室的门, 随手把门带上, 门开着直灌风, 大门合上吧, 我想让你关闭入口, 让自动门闭合, 劳驾给掩下仓库门, 别让门敞着, 房门关严实]
  door_hold:
    examples: [hold the door, keep the door open, don't let the door swing shut, prop it open while we go through, act as a doorstop for a moment, i'd like the entrance to stay open, stop the doors closing on us, wedge the gate until everyone's in, hang on to that door for anna, keep the doorway from shutting please,
      扶着门, 让门保持开着, 别让门关上, 我们过的时候顶住门, 帮忙挡一下门, 我想让入口一直敞着, 请维持自动门常开, 人都进来之前撑着大门, 给小王留着门, 麻烦把房门抵住]
  door_go_through:
    examples: [go through the door, pass through the doorway, drive in through that entrance, cross the threshold, the door's open so in you go, i'd like you on the other side of the door, roll past the gate please, slip through while it's open, proceed via the automatic doors, squeeze through the door frame,
      穿过这道门, 从门口过去, 打这个入口开进去, 跨过门槛, 门开了你进吧, 我想让你到门那一边去, 请通过自动门, 趁门开着赶紧过, 麻烦驶过大门, 从门洞里钻过去]
  lift_call:
    examples: [call the lift, call the elevator, summon a lift for us, press the button so the elevator comes, get the lift to this floor, i'd like an elevator sent here, ring for the lift please, hail an elevator car, request a lift while i get my bag, have the elevator come and collect us,
      叫电梯, 呼叫电梯, 帮忙按下电梯让它来, 把电梯召到这层, 我想要一部电梯过来, 请呼梯, 摁一下外面的上下键, 给我们喊个梯, 麻烦先把升降梯叫来, 让电梯来接咱们]
  lift_enter:
    examples: [get in the lift, enter the elevator, board the lift, roll into the elevator car, the lift's here so hop in, i'd like you inside the elevator, step aboard the lift please, drive into the cabin before the doors close, in you go there's room in the elevator, squeeze into the lift with us,
      进电梯, 进入电梯轿厢, 上电梯吧, 电梯来了快进去, 我想让你到电梯里面, 请驶入升降梯, 趁梯门没关开进来, 电梯里有空位你进, 麻烦入梯, 跟我们一块儿挤进电梯]
  lift_exit:
    examples: [get out of the lift, exit the elevator, leave the lift, roll out of the elevator car, this is our floor so hop out, i'd like you outside the elevator, step off the lift please, drive out of the cabin before the doors close, out you go the elevator is overloaded, vacate the lift for these people,
      出电梯, 离开电梯轿厢, 下电梯吧, 楼层到了快出去, 我想让你到电梯外面, 请驶出升降梯, 趁梯门没关开出来, 电梯超载了你先出, 麻烦离梯, 从电梯里退出来让别人坐]
  lift_to_floor:
    examples: [take the lift to the third floor, go to floor five by elevator, ride up to level two, press seven in the lift, head down to the basement in the elevator, i'd like the ground floor, select storey nine please, travel to the top floor, hit the button for level four, use the lift to reach the sixth,
      坐电梯去三楼, 乘电梯到五层, 上二楼, 电梯里按个七, 搭升降梯下地下室, 我想到一楼, 请选择九层, 直接坐到顶楼, 帮忙摁下四楼, 乘梯前往第六层]
  ask_current_floor:
    examples: [which floor are we on, what floor is this, what level has the lift reached, tell me the current storey, how many floors up are we, is this the third floor, i'd like to know what level we're at, floor number please, are we at the ground floor yet, which storey did the elevator stop at,
      现在是几楼, 这是第几层, 电梯到哪层了, 报一下当前楼层, 咱们上到多少层了, 这儿是三楼吗, 想知道目前在哪一层, 请问楼层号是多少, 到一楼了没有, 升降梯停的是几楼]
