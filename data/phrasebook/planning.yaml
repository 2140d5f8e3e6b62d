# Ways to say things about timers, alarms, reminders, appointments, lists, notes, bookings and everyday look-ups. Model-written and model-labelled.
commands:
  timer_start:
    examples: [set a timer for ten minutes, start a five minute timer, count down from ninety seconds, put half an hour on the clock, i'd like a countdown of twenty minutes, time the eggs for six minutes, get a one hour timer going, beep when three minutes are up, egg timer for fifteen please, could you run a two minute countdown for my tea,
      设一个十分钟的计时器, 倒计时五分钟, 倒数九十秒, 帮我定时半个钟头, 我想来个二十分钟的倒计时, 煮鸡蛋计六分钟, 起个一小时的定时器, 数够三分钟就响, 麻烦掐一刻钟的点儿, 泡茶呢给我计时两分钟]
  timer_cancel:
    examples: [delete the countdown, i don't need the timer any more, scrap the ten minute countdown, get rid of the egg timer, forget about counting down, call off the timer as the pasta is done, abort the countdown please, bin that kitchen timer, i'd like the running timer cleared away,
      取消计时器, 删掉倒计时, 定时器用不着了, 十分钟那个倒数作废, 煮蛋的计时不要了, 甭倒数了, 面熟了定时撤了吧, 麻烦终止倒计时, 把正在走的计时器去掉, 我想清除那个定时]
  timer_pause:
    examples: [pause the timer, pause the countdown, hold the timer for a second, freeze the countdown where it is, suspend the egg timer while i get the door, i'd like a break in the counting down, halt the timer just for now, keep the remaining time and stop counting for a bit, put the kitchen timer on hold, make the countdown wait until i'm back,
      暂停计时器, 倒计时先停一下, 定时器停在这儿别走, 倒数等我一会儿, 我去开门计时稍停, 冻结剩余时间, 临时中断倒计时, 麻烦让定时器歇一歇, 先别倒数待会儿再接着, 我想把计时器暂时按住]
  timer_resume:
    examples: [resume the timer, continue the countdown, unpause the timer, carry on counting down, pick the egg timer up where it left off, i'm back so let the countdown run on, take the kitchen timer off hold, unfreeze the remaining time, get the paused timer ticking again, i'd like the countdown to proceed now,
      继续计时器, 恢复倒计时, 接着倒数, 定时器从停的地方走, 我回来了倒计时续上, 解除计时器的暂停, 剩下的时间往下数吧, 麻烦让停着的定时器再走起来, 倒数接茬来, 我想把没走完的定时走完]
  timer_extend:
    examples: [add five minutes to the timer, extend the countdown, put another ten minutes on the timer, the eggs need longer so top up the timer, lengthen the countdown by ninety seconds, i'd like extra time on the kitchen timer, tack two minutes onto the countdown, the timer is too short, stretch the timer by half an hour, make the countdown last three minutes more,
      计时器加五分钟, 延长倒计时, 定时再添十分钟, 蛋没熟计时多给一会儿, 倒数补上九十秒, 我想让定时器晚两分钟结束, 倒计时定短了, 麻烦给计时续半个钟头, 剩余时间往上加点, 定时器追加三分钟]
  timer_shorten:
    examples: [take five minutes off the timer, shorten the countdown, knock ten minutes off the timer, the eggs need less so trim the timer, cut the countdown by ninety seconds, i'd like less time on the kitchen timer, subtract two minutes from the countdown, the timer is too long, reduce the timer by half an hour, make the countdown end three minutes sooner,
      计时器减五分钟, 缩短倒计时, 定时扣掉十分钟, 蛋快熟了计时少算一会儿, 倒数砍去九十秒, 我想让定时器早两分钟结束, 倒计时定长了, 麻烦给计时去掉半个钟头, 剩余时间往下压点, 定时器少走三分钟]
  timer_restart:
    examples: [restart the timer, start the countdown over, run the timer again from the top, take the egg timer back to its full time, begin counting down afresh, i wasn't ready so redo the countdown, same timer from the beginning please, i'd like the kitchen timer to go from scratch, reset the countdown and let it run, kick the timer off anew,
      计时器重新开始, 倒计时从头来, 重新倒数, 定时器回到满时间再走, 刚没准备好倒计时重来, 这个定时重计一遍, 麻烦重启计时器, 打头儿再倒数一回, 我想让倒计时复位重跑, 前面数的不算定时器再来过]
  timer_remaining_query:
    examples: [how long is left on the timer, check the timer, when will the countdown finish, time remaining please, is the egg timer nearly done, how many minutes until the timer beeps, where has the countdown got to, i'd like to know what the kitchen timer says, much longer to go on the countdown, tell me the seconds still on the timer,
      计时器还剩多久, 查一下倒计时, 定时还有几分钟, 倒数到哪儿了, 煮蛋的计时快到了吗, 报一下剩余时间, 定时器啥时候走完, 想知道倒计时还差多少秒, 离计时结束还早不, 麻烦看看定时器上的余数]
  stopwatch_start:
    examples: [start the stopwatch, turn on the stopwatch, time how long this takes, count up from zero, clock my run starting now, i'd like to measure how fast i do this, get the stopwatch ticking, begin tracking elapsed time, see how many seconds i can hold this plank, stopwatch go,
      开始秒表, 打开秒表计时, 测测我要用多久, 从零开始正计时, 我跑步你掐表, 想量一下做完得花几秒, 秒表走起, 麻烦从现在起记用时, 看我能撑多长时间预备开始, 码表按下去开跑]
  stopwatch_stop:
    examples: [stop the stopwatch, halt the stopwatch, i've finished so stop timing me, quit counting up, i crossed the line so stop the clock, end the measurement of my run, freeze the elapsed time, that's my attempt done so click the stopwatch off, no more clocking me, stopwatch off please,
      停止秒表, 把秒表按停, 我做完了别测了, 正计时结束, 到终点了停表, 用时就记到这儿, 秒表可以收了, 麻烦终止测时, 跑完啦码表掐住, 不用再给我记秒数]
  alarm_set:
    examples: [set an alarm for seven, i need to be out of bed by eight, new alarm at five tomorrow, get me up at dawn, i'd like a wake up call at nine, rouse me at quarter to seven as i have a train, don't let me sleep past ten, put an alarm on for noon, could you have the alarm clock ring at six,
      定一个七点的闹钟, 六点半叫我起床, 明早八点得起来, 新建五点的闹铃, 天亮把我喊醒, 我想要九点的叫醒, 要赶火车六点三刻叫醒我, 别让我睡过十点, 上个中午的闹表, 麻烦六点钟闹我]
  alarm_delete:
    examples: [delete my seven o'clock alarm, cancel the alarm for tomorrow, no need to wake me at six thirty, scrap the wake up call, i'm having a lie in so drop the alarm, get rid of the eight o'clock alarm, remove the alarm i set for noon, i'd like friday's alarm gone, don't get me up in the morning after all, unset the alarm clock,
      删除七点的闹钟, 取消明天的闹铃, 六点半不用叫我起床了, 叫醒撤了吧, 我要睡懒觉闹钟去掉, 八点那个闹表不要了, 中午定的闹铃作废, 麻烦移除周五的闹钟, 明早甭喊我起了, 我想清掉上好的闹钟]
  alarm_earlier:
    examples: [make my alarm earlier, move the alarm ten minutes earlier, wake me half an hour sooner than planned, bring the wake up call forward, my alarm is set too late, pull the alarm from seven to six, i'd like to get up earlier than the alarm says, have the alarm clock ring sooner, get me up an hour before the usual time, shift tomorrow's alarm earlier for my train,
      闹钟调早一点, 把闹铃提前十分钟, 比原定早半小时叫我起床, 叫醒时间往前挪, 闹钟定得太晚了, 七点的闹表提到六点, 我想比设好的时间早起, 麻烦让闹铃早些响, 比平时早一个钟头喊醒我, 要赶火车闹钟往早了改]
  alarm_later:
    examples: [make my alarm later, move the alarm ten minutes later, wake me half an hour after the planned time, push the wake up call back, my alarm is set too early, shift the alarm from six to seven, i'd like to get up later than tomorrow's alarm says, have the alarm clock set for a later hour, get me up an hour past the usual time, delay friday's alarm as i start late,
      闹钟调晚一点, 把闹铃推迟十分钟, 比原定晚半小时叫我起床, 叫醒时间往后挪, 闹钟定得太早了, 六点的闹表延到七点, 我想明天比设好的时间晚起, 麻烦让周五的闹铃迟些响, 比平时晚一个钟头喊醒我, 明天不赶早闹钟往晚了改]
  alarm_snooze:
    examples: [snooze, snooze the alarm, let me doze five more minutes, hit the snooze button, i'm not ready to get up so ring again shortly, just a bit more sleep then buzz again, hush for now and wake me again in ten, give me another forty winks, i'd like a few extra minutes in bed, try waking me again in a little while,
      贪睡一下, 闹钟稍后再响, 让我再眯五分钟, 按下小睡键, 起不来过会儿再闹, 再睡一小会儿你再叫, 先别响十分钟后再喊我起, 容我赖会儿床, 我想再躺几分钟, 好困等下再来叫醒我]
  alarm_dismiss:
    examples: [stop the alarm ringing, dismiss the alarm, i'm awake so stop buzzing, silence that alarm clock, okay okay i'm up, shut that ringing off, enough beeping i'm out of bed, kill the noise from the alarm, you can quit waking me now, make the alarm stop going off please,
      闹钟别响了, 关掉正在响的闹铃, 我醒了别闹了, 把铃声按掉, 行了行了起来了, 闹表吵死了快停, 已经下床了不用再叫, 麻烦止住闹铃声, 听见闹钟了消停吧, 让它别再叮铃铃]
  alarm_query:
    examples: [what alarms do i have, what time is my alarm set for, when are you waking me, list my alarms, is there a wake up call for tomorrow, did i set the alarm clock, i'd like to know when the alarm will ring, check which alarms are active, tell me what hour you're getting me up, have i got an alarm on for friday,
      我有哪些闹钟, 闹铃定的几点, 你打算啥时候叫我起床, 列出所有闹钟, 明早有叫醒吗, 闹表我上了没有, 想知道下个闹铃何时响, 查查哪几个闹钟开着, 告诉我几点会被喊醒, 周五设没设闹钟]
  alarm_sound_change:
    examples: [change the alarm sound, use a different alarm tone, i'd like birdsong as my wake up sound, swap the alarm's ringtone, that alarm noise is horrible so pick another, make the alarm clock play chimes instead, new melody for the alarm please, replace the buzzer with piano for waking me, choose another tune for my alarm, switch what the alarm rings with,
      更换闹钟铃声, 闹铃换个声音, 我想用鸟叫当起床铃, 改一下叫醒的音乐, 这闹钟声太难听挑个别的, 让闹表改放风铃声, 起床曲来首新的, 麻烦把闹铃的蜂鸣替成钢琴, 另选一段闹钟旋律, 叫早的铃音听腻了]
  alarm_how_to:
    examples: [how do i set an alarm, how does the alarm feature work, what do i say to create an alarm, explain the steps for adding a wake up call, teach me to use the alarm clock, where do alarms get set up, i'd like instructions for making alarms, what's the way to program an alarm, walk me through the alarm settings, i can't work out how to put an alarm on,
      怎么设闹钟, 闹铃功能如何使用, 要说什么才能定闹钟, 讲讲添加叫醒的步骤, 教我上闹表, 闹钟在哪里设置, 想看闹铃的操作说明, 定闹钟有啥方法, 闹钟咋弄我不会, 请问新建闹铃该怎样操作]
  reminder_create:
    examples: [remind me to call mum at six, set a reminder to pay the rent, don't let me forget the laundry, give me a nudge about my pills at noon, i'd like a prompt on friday to buy milk, jog my memory tonight about the bins, ping me at three to fetch the parcel, make sure i remember tom's birthday, new reminder for walking the dog, could you alert me tomorrow to return the book,
      六点提醒我给妈妈打电话, 设个交房租的提醒, 别让我忘了洗衣服, 中午叫我吃药, 周五记得喊我买牛奶, 今晚提我一句倒垃圾, 三点知会我去取快递, 我怕忘了小王生日到时说一声, 新建一条遛狗提示, 麻烦明天催我还书]
  reminder_delete:
    examples: [delete the reminder to call mum, cancel my rent reminder, no need to remind me about the laundry, drop the nudge about my pills, i'd like friday's prompt removed, scrap the reminder for the bins, don't ping me about the parcel after all, get rid of the birthday reminder, stop reminding me to walk the dog, forget about alerting me to return the book,
      删除给妈妈打电话的提醒, 取消交房租的提醒, 洗衣服的事不用提醒了, 中午别再叫我吃药, 周五那条提示去掉, 倒垃圾甭提我了, 取快递的提醒作废, 我想撤掉生日那个提醒, 遛狗提示不要了, 麻烦以后别催我还书]
  reminder_reschedule:
    examples: [change the reminder to six, move my rent reminder to friday, remind me about the laundry at noon instead, shift the nudge about my pills to another time, i'd like the milk prompt tomorrow rather than today, reschedule the reminder for the bins, make the parcel reminder three o'clock not two, the birthday reminder is at the wrong time, pick a new hour for the dog walking reminder, switch the book alert over to monday,
      把提醒改到六点, 交房租的提醒挪到周五, 洗衣服换成中午再提醒, 吃药提示另换个时间, 买牛奶别今天提醒改明天, 重新安排倒垃圾的提醒时间, 取快递的提醒从两点调成三点, 生日提醒的时间设错了, 我想给遛狗提示改个点儿, 麻烦把催还书的日子移到礼拜一]
  reminder_query:
    examples: [any nudges coming up today, read out the prompts i've set, is there a reminder for the rent, i'd like to review my upcoming reminders, what were you going to jog my memory about, check friday's reminders, which things will you be alerting me to,
      我有哪些提醒, 列出提醒事项, 我让你提醒过什么, 今天还有啥要提示我的, 念念设好的提醒, 交房租有没有设提醒, 想过一遍接下来的提示, 你待会儿要催我哪些事, 查查周五的提醒, 都托你到点叫我干啥来着]
  reminder_recurring:
    examples: [make that reminder repeat every day, set the rent reminder to recur monthly, have the laundry reminder come round weekly, turn the pill nudge into a daily one, i'd like that same prompt each friday, the bins reminder should be regular not a one off, put the reminder on repeat, keep giving me that alert every morning, make the birthday reminder annual, could that reminder come back on all weekdays,
      这个提醒每天重复, 把房租提醒设成每月一次, 洗衣服那条提示改为周周都有, 吃药的提醒天天来, 我想让这条提醒逢周五就响, 倒垃圾的提醒别只响一回要定期, 提醒改成循环的, 以后每早都照这条提示我, 生日提醒年年都要, 麻烦让该提醒在工作日反复出现]
  event_add:
    examples: [add a meeting to my calendar on friday, schedule lunch with tom at noon, pencil in anna for three o'clock, put the party in my diary, i'd like a new calendar entry for monday's review, set up a catch up with david tomorrow, block out ten o'clock for the interview, create an event for the school play, slot a chat with lisa into my agenda, arrange a team meeting next week,
      在日历上加个周五的会, 安排中午和小王吃饭, 三点见老李写进日程, 把聚会排上行程, 我想新建周一评审的日程, 明天跟小张碰头给排一下, 十点留出来面试, 创建一个家长会的日历事件, 麻烦往行事历里添上见客户, 下礼拜定个部门例会]
  event_cancel:
    examples: [cancel friday's meeting, delete lunch with tom from my calendar, call off the three o'clock with anna, take the party out of my diary, i'd like monday's review scrapped, the catch up with david isn't happening so remove it, strike the interview from my schedule, erase the event for the school play, drop the chat with lisa from my agenda, scratch next week's team meeting,
      取消周五的会, 从日历删掉和小王的午饭, 三点见老李那项不要了, 把聚会从行程里拿掉, 我想撤销周一的评审, 跟小张碰头黄了日程去掉, 面试的安排作废, 清除家长会的日历事件, 麻烦划掉行事历里的见客户, 下礼拜例会不开了]
  event_postpone:
    examples: [postpone friday's meeting, move lunch with tom to a later time, push the three o'clock with anna back an hour, put off the party until next week, i'd like monday's review delayed, the catch up with david is too soon, defer the interview by two days, hold the team meeting later than planned, bump my chat with lisa to a later slot, let the calendar event slip a day,
      推迟周五的会, 和小王的午饭改晚一点, 见老李往后挪一小时, 聚会延期到下周, 我想让周一的评审缓几天, 跟小张碰头排得太早了, 面试顺延两天, 例会晚些再开, 麻烦把见客户的日程押后, 家长会那项往后错一天]
  event_bring_forward:
    examples: [bring friday's meeting forward, move lunch with tom to an earlier time, pull the three o'clock with anna in by an hour, have the party a week sooner, i'd like monday's review earlier, the catch up with david is too late in the day, advance the interview by two days, hold the team meeting ahead of the planned time, bump my chat with lisa to an earlier slot, make the calendar event a day earlier,
      提前周五的会, 和小王的午饭改早一点, 见老李往前挪一小时, 聚会早一周办, 我想让周一的评审早几天, 跟小张碰头排得太晚了, 面试提早两天, 例会早些开, 麻烦把见客户的日程前移, 家长会那项往前赶一天]
  agenda_query:
    examples: [what's on my calendar today, show my schedule for friday, run through tomorrow's agenda, how is my week looking, read out my diary, i'd like an overview of monday's engagements, what have i got planned, list all of the day's meetings, brief me on the appointments ahead, what's lined up for me this afternoon,
      今天有什么日程, 看看周五的安排, 明天的行程过一遍, 我这礼拜都排了些啥, 念一下行事历, 想了解周一全天的计划, 日历上都有哪些事, 列出当天所有会议, 麻烦汇报下近期日程, 下午都要忙活什么]
  free_time_query:
    examples: [when am i free, find a free slot on friday, is there a gap in my diary tomorrow, do i have any spare time this afternoon, check my availability for monday, i'd like to know which hours are open, where's the room in my schedule, am i available at three, look for an empty hour next week, which day has nothing booked,
      我什么时候有空, 找个周五的空档, 明天日程有空隙吗, 下午抽得出时间不, 查查周一哪段闲着, 想知道哪几个钟头没排事, 行程里还有空余吗, 三点我得闲吗, 麻烦找下周没占用的时段, 哪天是空着的]
  event_time_query:
    examples: [what time is the meeting, when is my lunch with tom, at what hour am i seeing anna, which day is the party, tell me when the review begins, i'd like the start time of the interview, how soon is my catch up with david, look up the date of the school play, when does the team meeting kick off, what's the slot for my chat with lisa,
      会议几点开始, 和小王吃饭是什么时候, 我啥时候见老李, 聚会在哪天, 告诉我评审的时间, 想知道面试定的几点钟, 跟小张碰头还有多久, 查下家长会的日期, 例会几时开, 见客户约的哪个点儿]
  event_place_query:
    examples: [where is the meeting, where is my lunch with tom, at what place am i seeing anna, what's the venue for the party, tell me which room the review is in, i'd like the address of the interview, whereabouts is my catch up with david, look up the location of the school play, which building hosts the team meeting, where do i go for my chat with lisa,
      会议在哪里开, 和小王吃饭是什么地方, 我上哪儿见老李, 聚会的场地是哪个, 告诉我评审在几号房间, 想知道面试的地址, 跟小张在啥位置碰头, 查下家长会的地点, 例会设在哪栋楼, 见客户该去何处]
  event_attendees_query:
    examples: [who is coming to the meeting, who is attending the review, list the guests for the party, which people are on the invite, tell me who will be at friday's lunch, i'd like the names of the participants, who else is in the interview, look up the attendees for monday, whom am i meeting at three, who's turning up to the catch up,
      谁来参加会议, 评审有哪些人出席, 列一下聚会的来宾, 邀请名单上都有谁, 告诉我周五午饭谁会到, 想知道与会者的名字, 面试还有啥人在场, 查下周一的参会人员, 三点我要见的是哪位, 碰头会都谁去啊]
  event_invite:
    examples: [invite tom to the meeting, add anna to friday's event, ask david to join the review, send lisa an invitation to the party, i'd like mum included in the lunch, put my boss on the guest list, loop tom in on the catch up, get anna along to the interview, david should be at the team meeting too, count lisa in as an attendee,
      邀请小王参加会议, 把老李加进周五的活动, 叫小张也来评审, 给姐姐发个聚会邀请, 午饭我想带上妈妈, 参会名单添上老板, 碰头会拉小王进来, 请老李出席面试, 例会算小张一个, 麻烦将李老师列为与会人]
  event_uninvite:
    examples: [uninvite tom from the meeting, remove anna from friday's event, david needn't join the review, withdraw lisa's invitation to the party, i'd like mum left out of the lunch, take my boss off the guest list, drop tom from the catch up, exclude anna from the interview, david shouldn't be at the team meeting after all, count lisa out as an attendee,
      取消小王的会议邀请, 把老李移出周五的活动, 小张不用来评审了, 撤回给姐姐的聚会邀请, 午饭不带妈妈了, 参会名单去掉老板, 碰头会别叫小王了, 老李不必出席面试, 例会把小张除名, 麻烦将李老师从与会人里删去]
  invitation_accept:
    examples: [accept the invitation, say yes to tom's meeting, tell anna i'll be at the party, rsvp that i'm coming, i'd be glad to attend so confirm, count me in for the review, mark me as going on friday, let the organiser know i can make it, agree to the lunch invite, take david up on his invitation,
      接受邀请, 答应小王的会议, 告诉老李聚会我去, 回复说我参加, 我乐意出席帮忙应下, 评审算我一个, 周五的活动标成会到场, 跟组织者说我能来, 同意午饭的邀约, 小张请的那场我准到]
  invitation_decline:
    examples: [decline the invitation, say no to tom's meeting, tell anna i won't be at the party, rsvp that i'm not coming, send my regrets, count me out of the review, mark me as not going on friday, let the organiser know i can't make it, turn down the lunch invite, pass on david's invitation as i'm busy,
      拒绝邀请, 回绝小王的会议, 告诉老李聚会我不去, 回复说我不参加, 帮忙婉言谢绝, 评审别算我, 周五的活动标成缺席, 跟组织者说我来不了, 推掉午饭的邀约, 小张请的那场我没空到]
  shopping_add:
    examples: [add milk to the shopping list, put eggs on my grocery list, we're out of bread so list it for the shop, include apples in the groceries to get, stick rice on the supermarket list, i'd like batteries among the things to buy, jot down coffee for the next shop, the shopping list needs soap too, one more for the grocery run is butter, pop tissues on what we're buying,
      把牛奶加到购物清单, 采购单里添上鸡蛋, 面包没了列进要买的, 买菜单子写上苹果, 去超市要买的再来个大米, 我想在待购里加电池, 下回采买记上咖啡, 购物单还差肥皂, 黄油也算进要买的东西, 麻烦把纸巾补进采购列表]
  shopping_remove:
    examples: [remove milk from the shopping list, take eggs off my grocery list, we have bread so drop it from the shop, leave apples out of the groceries to get, strike rice from the supermarket list, i no longer want batteries among the things to buy, scratch coffee from the next shop, the shopping list doesn't need soap, delete butter from the grocery run, lose the tissues from what we're buying,
      把牛奶从购物清单删掉, 采购单里去掉鸡蛋, 面包还有不用列着买了, 买菜单子划掉苹果, 去超市要买的不要大米了, 我想从待购里拿走电池, 下回采买别算咖啡, 购物单上肥皂是多余的, 黄油从要买的东西里撤了, 麻烦把纸巾移出采购列表]
  shopping_read:
    examples: [what's on the grocery list, what do we need to buy, run through the groceries to get, show the supermarket list, i'd like to hear the items for the next shop, tell me what to pick up at the store, how does the shopping list look, bring up everything for the grocery run, recite the things we're buying,
      读一下购物清单, 采购单上有什么, 咱们要买些啥, 买菜单子念给我听, 去超市该带哪些东西回来, 我想看看待购物品, 下回采买的内容过一遍, 购物单都记了哪几样, 报报要买的东西, 麻烦显示采购列表]
  shopping_clear:
    examples: [clear the shopping list, empty my grocery list, wipe all the groceries to get, delete everything on the supermarket list, i'd like a blank shopping list, the shop is done so erase the lot, remove every item from the things to buy, start the grocery list from scratch, scrap the whole list for the store, leave nothing on the shopping list,
      清空购物清单, 采购单全部删掉, 要买的东西统统抹了, 买菜单子一样不留, 超市逛完了单子整个清掉, 我想要张空白的购物单, 待购物品全不要了, 采买列表归零, 购物单从头来旧的都擦了, 麻烦移除采购的所有条目]
  shopping_share:
    examples: [send the shopping list to tom, share my grocery list with anna, text mum the groceries to get, let david have the supermarket list, i'd like lisa to get a copy of the things to buy, forward the shopping list to my phone, pass the grocery list along to dad, email what we're buying to my wife, tom's at the store so get the list to him, ping the shopping items over to anna,
      把购物清单发给小王, 采购单分享给老李, 要买的东西传给妈妈, 买菜单子给小张一份, 我想让姐姐收到待购列表, 购物单转到我手机上, 爸爸在超市把单子发他, 采买内容微信给我老婆, 麻烦将采购列表同步给小王, 抄一份购物单给老李]
  todo_add:
    examples: [create a task to pay the rent, put calling mum on my task list, one more chore for the list is the bins, i'd like fetching the parcel among my to dos, log returning the book as a job to be done, stick walking the dog on the chore list, new action item to fix the tap, my to do list needs the report on it, include washing the car in my tasks,
      把洗衣服加到待办, 新建一个交房租的任务, 给妈妈打电话列入要做的事, 家务清单添上倒垃圾, 我想在待办事项里写上取快递, 还书记成一项任务, 要干的活儿再来个遛狗, 修水龙头排进任务表, 待办还差写报告这一条, 麻烦将洗车补进工作清单]
  todo_remove:
    examples: [delete the task about the rent, take calling mum off my task list, drop the bins chore as it's not needed, i no longer want the parcel among my to dos, scrap the job of returning the book, i won't walk the dog so cut it from the chore list, discard the action item about the tap, the report doesn't belong on my to do list, get rid of washing the car from my tasks,
      把洗衣服从待办删掉, 删除交房租的任务, 给妈妈打电话移出要做的事, 家务清单去掉倒垃圾, 取快递不用办了待办里撤掉, 还书这项任务作废, 要干的活儿里不要遛狗了, 修水龙头从任务表拿走, 写报告那条待办是多余的, 麻烦将洗车剔出工作清单]
  todo_complete:
    examples: [mark the laundry task as done, tick off paying the rent, i've called mum so check it off, the bins chore is finished, set the parcel to do to complete, record that the book job has been dealt with, put a tick beside walking the dog, close the action item about the tap as resolved, flag the report as accomplished, washing the car is sorted so update my tasks,
      把洗衣服标为已完成, 交房租的任务打个勾, 电话打过了这条待办勾上, 倒垃圾那项干完了, 取快递的待办已办妥, 还书任务记成做好了, 遛狗这活儿搞定打钩, 修水龙头可以结项了, 报告写完啦更新下任务状态, 麻烦将洗车设成办结]
  todo_reopen:
    examples: [mark the laundry task as not done, untick paying the rent, i haven't called mum yet so uncheck it, the bins chore isn't finished after all, set the parcel to do back to pending, reopen the job about the book, take the tick away from walking the dog, the tap action item was closed by mistake, flag the report as still outstanding, put washing the car back among the unfinished tasks,
      把洗衣服标为未完成, 交房租的任务取消打勾, 电话还没打这条待办勾错了, 倒垃圾那项其实没干完, 取快递改回待处理, 重新打开还书任务, 遛狗这活儿的钩去掉, 修水龙头不该结项恢复一下, 报告没写完任务状态退回去, 麻烦撤销洗车的办结]
  todo_read:
    examples: [read my to do list, what tasks do i have, which chores are left, run through my outstanding jobs, show the task list, i'd like to hear my to dos, what still needs doing, bring up the open action items, tell me what's unfinished on my checklist, anything pending on the chore list,
      读一下待办清单, 我有哪些任务, 还剩什么家务, 没干的活儿过一遍, 显示任务表, 我想听听待办事项, 还有啥事没办, 调出未完成的条目, 报报要做的事, 麻烦看下工作清单上有什么]
  todo_clear:
    examples: [delete all my tasks, wipe every chore, empty the task list, i'd like a blank to do list, erase the whole lot of jobs, remove each and every action item, start my to dos from scratch, scrap the entire chore list, leave nothing among my tasks,
      清空待办清单, 删除全部任务, 家务条目统统抹了, 任务表一项不留, 我想要张空白的待办, 要干的活儿整个清掉, 所有待办事项都不要了, 工作清单归零, 待办从头来旧的都擦了, 麻烦移除每一条任务]
  todo_prioritise:
    examples: [make the laundry task high priority, mark paying the rent as urgent, move calling mum to the top of my to dos, the bins chore comes before all the others, flag the parcel task as important, i'd like the book job ranked first, bump walking the dog up the task list, raise the priority of the tap, star the report as my most pressing task, washing the car should head my chores,
      把洗衣服设为高优先级, 交房租的任务标成紧急, 给妈妈打电话在待办里置顶, 倒垃圾排在所有活儿前头, 取快递这项标记重要, 我想把还书任务放第一位, 遛狗在任务表里往上提, 修水龙头的优先级调高, 写报告是头等大事加个星, 麻烦给洗车那条加急]
  note_create:
    examples: [take a note, create a new note about the trip, write this down, jot down that the key is under the mat, i'd like to dictate a memo, start a fresh page in my notebook, make a record of this idea, scribble down the recipe as i say it, save a note saying tom likes tea, get this thought on paper for me,
      记个笔记, 新建一条关于旅行的备忘, 把这句写下来, 记一下钥匙在垫子底下, 我想口述一份备忘录, 记事本另起一页, 有个点子帮我存成文字, 我念菜谱你来记, 留张便签写小王爱喝茶, 麻烦做个记录]
  note_append:
    examples: [add a line to my trip note, append this to the last note, tack another sentence onto that memo, put more at the end of the recipe note, i'd like to continue the note from yesterday, extend my existing memo with tom's address, the ideas note needs one more point, write a postscript on that note, carry on under what you jotted earlier, include the price in the same note too,
      在旅行笔记里加一行, 往上一条备忘后面追加, 那份备忘录再补一句, 菜谱笔记末尾接着写, 我想续写昨天的便签, 把小王的地址添进原来那条记录, 点子那篇还得多记一点, 给那条笔记做个补充, 刚记的下面继续记, 麻烦把价钱也并到同一张便签]
  note_read:
    examples: [read my last note, read out the trip note, what did i write in that memo, let me hear the recipe i dictated, open yesterday's note, i'd like to go over what you jotted down, recite the page in my notebook, tell me what the ideas note says, show me that memo's contents, say back what i had you write,
      读一下上一条笔记, 念念旅行那条备忘, 那份备忘录里写了啥, 我口述的菜谱读给我听, 打开昨天的便签, 我想回顾你记下的内容, 记事本这页朗读一遍, 点子那篇说的什么, 给我看那条记录的全文, 麻烦复述刚写下的笔记]
  note_delete:
    examples: [delete my last note, remove the trip note, bin that memo, erase the recipe i dictated, throw away yesterday's note, i don't need what you jotted down, tear that page out of my notebook, get rid of the ideas note, trash the memo about tom, i'd like that note wiped,
      删除上一条笔记, 去掉旅行那条备忘, 那份备忘录不要了, 我口述的菜谱抹掉, 昨天的便签扔了, 你记下的那段用不着留, 记事本这页撕了吧, 点子那篇作废, 我想清除关于小王的记录, 麻烦把笔记丢进回收站]
  note_search:
    examples: [search my notes for the recipe, find the note about the trip, which memo mentions tom, look through my notebook for the word rent, did i ever jot anything about the key, i'd like to locate the note with the address, dig out any memos on the car, hunt for milk in what i've written, is there a note containing anna's name, track down where i noted the price,
      在笔记里搜菜谱, 找一下关于旅行的备忘, 哪条备忘录提到小王, 翻翻记事本有没有房租两个字, 我记过钥匙的事吗, 想定位写着地址的那张便签, 检索跟车有关的记录, 从我写的东西里查找牛奶, 有带老李名字的笔记没, 价钱记在哪篇了帮我寻寻]
  note_rename:
    examples: [rename the note to holiday, change the title of that memo, call this note recipes instead, give yesterday's note a new name, i'd like the memo headed ideas from now on, retitle the trip note, that note's heading is wrong, relabel the notebook page as work, swap the note's name for something shorter, put a different title on what you jotted,
      把笔记重命名为假期, 修改那条备忘的标题, 这张便签改叫菜谱, 给昨天的笔记换个名字, 我想让备忘录的题目变成点子, 旅行那篇另起个名, 笔记的标题起错了, 记事本这页更名为工作, 记录的名称弄短点, 麻烦替换一下便签抬头]
  table_book:
    examples: [book a table for two, reserve a table at the italian restaurant, get us a spot for dinner on friday, i'd like a lunch reservation at noon, find seats for six at the steakhouse and hold them, we want to eat out at seven so secure a place, bag a booth at the bistro, make a dinner booking under tom's name, could you ask the restaurant to keep a table tomorrow, table for four tonight please,
      订一张两人桌, 预订那家川菜馆的位子, 周五晚饭帮我们占个座, 我想约中午的餐位, 火锅店留六个人的位, 七点下馆子先定好地方, 给我要个饭店包间, 用小王的名字订餐位, 麻烦让餐厅明天留张台, 今晚四位订座]
  table_cancel:
    examples: [cancel my table, cancel the reservation at the italian restaurant, we won't need our dinner spot on friday, i'd like to call off the lunch booking, release our seats at the steakhouse, we're eating in so let the restaurant place go, give up the booth at the bistro, scrap the dinner booking under tom's name, tell the restaurant we aren't coming, drop tonight's table for four,
      取消订的餐桌, 退掉川菜馆的位子, 周五晚饭的座不要了, 我想撤销中午的餐位, 火锅店不用留位了, 不下馆子了把订座退了, 饭店包间帮我退订, 小王名下的餐位作废, 麻烦告诉餐厅我们不去了, 今晚那张台让给别人吧]
  table_change:
    examples: [change my table booking to eight, move the restaurant reservation to friday, make our dinner table six people instead, i'd like to amend the lunch booking, switch our steakhouse seats to another night, two more are joining so update the table, alter the time at the bistro, modify the dinner reservation under tom's name, ask the restaurant to swap us to tomorrow, our table is booked for the wrong hour,
      把订的餐桌改到八点, 川菜馆的位子换成周五, 晚饭订座变成六个人, 我想修改中午的餐位, 火锅店的位挪到别的晚上, 多来两位更新下订座, 饭店包间调个时间, 变更小王名下的餐厅预订, 麻烦跟餐厅说改明天, 那张台的钟点订错了]
  table_status_query:
    examples: [is my table confirmed, check my restaurant reservation, did the dinner booking go through, do we have a spot at the bistro, i'd like the status of the lunch booking, are our steakhouse seats secured, has the restaurant said yes, look up whether there's a table under tom's name, is friday's dinner reservation still on, any word on our table,
      餐桌订上了吗, 查一下餐厅预订, 晚饭的座成功没有, 川菜馆有咱们的位子了不, 想知道中午餐位的状态, 火锅店的位落实了没, 饭店那边确认包间了吗, 看看小王名下有没有订座, 周五那张台还有效吧, 订位有回音了么]
  taxi_book:
    examples: [call me a cab to the station, i need a ride to the airport, order a car for seven, get an uber to the office, i'd like to be picked up by a minicab at noon, hail something to take us downtown, arrange a driver for tomorrow morning, sort out a cab home as it's late, could you have a taxi come for tom,
      帮我打车去火车站, 我要个车去机场, 约七点的网约车, 喊个滴滴到公司, 我想中午有辆的士来接, 打个的上市中心, 明早安排一位司机, 太晚了叫部车回家, 麻烦给小王订辆计程车]
  taxi_cancel:
    examples: [cancel the taxi, cancel my cab to the station, i don't need the ride any more, call off the car for seven, scrap the uber, tell the minicab not to come, we'll walk so drop the taxi, stand the driver down, i'd like to withdraw the cab order, never mind the airport pickup,
      取消出租车, 去火车站的车不打了, 叫的车用不着了, 退掉七点的网约车, 滴滴订单撤了, 让的士别来了, 我们走路把车退了吧, 跟司机说不用接了, 我想撤回叫车, 去机场那辆计程车不要了]
  taxi_eta_query:
    examples: [where is my taxi, when will the cab arrive, how far away is the driver, is my ride nearly here, check the uber's progress, i'd like an eta for the car i ordered, how much longer until the minicab shows up, has the taxi turned up yet, track my pickup, what's keeping the cab,
      出租车到哪了, 叫的车什么时候来, 司机离这儿多远, 网约车快到了吗, 看看滴滴的位置, 想知道的士还要等几分钟, 打的车咋还不见影, 计程车到门口没有, 查下接我的车走到哪儿, 师傅还得多久]
  train_book:
    examples: [book a train ticket to london, buy me a rail ticket for friday, get two seats on the morning train, i'd like to reserve rail travel to boston, purchase a return by rail to paris, put me on the seven o'clock express train, sort out a sleeper berth for tomorrow, one way by train to chicago please, grab tom a place on the high speed rail, i need a railway ticket home,
      订一张去北京的火车票, 买周五的高铁票, 早班动车要两个座, 我想预订到上海的列车, 购一套往返广州的铁路票, 给我抢七点那趟高铁, 弄张明天的卧铺, 去成都的火车单程一张, 麻烦替小王订个二等座, 回老家的火车票帮我搞定]
  train_cancel:
    examples: [cancel my train ticket, refund the rail ticket for friday, give back our seats on the morning train, i'd like to call off my rail booking to boston, return the railway ticket to paris for my money back, take me off the seven o'clock express train, release tomorrow's sleeper berth, i'm not going so void the train reservation, scrap tom's place on the high speed rail, i no longer need the railway ticket,
      退掉火车票, 取消周五的高铁票, 早班动车那两个座不要了, 我想撤销到上海的列车订单, 去广州的铁路票办退款, 七点那趟高铁不坐了退了吧, 明天的卧铺退订, 不去成都了火车票作废, 麻烦替小王把二等座退了, 回老家的火车票用不上了]
  train_change:
    examples: [change my train ticket, switch my rail ticket to friday, swap our seats to the morning train, i'd like to rebook my rail trip to boston, exchange the railway ticket for a later one, move me onto the seven o'clock train instead, alter the date of my sleeper berth, i'll miss my train so transfer the ticket to the next, amend tom's high speed rail booking, my railway ticket is for the wrong day,
      改签火车票, 高铁票换到周五, 两个座改成早班动车, 我想变更到上海的车次, 铁路票调成晚一班的, 给我改乘七点那趟高铁, 卧铺换个日期, 赶不上火车了签到下一趟, 麻烦替小王把高铁改个时间, 火车票日子买错了换一下]
  train_times_query:
    examples: [when is the next train to london, show the train timetable, what time do trains leave for boston, which rail services run on friday, i'd like the departure times by rail to paris, how late is the last train, look up morning departures from the railway station, how often does the chicago train go, is there an express train around seven, tell me the rail schedule,
      下一趟去北京的火车几点, 查列车时刻表, 到上海的高铁都什么时候发, 周五有哪些车次, 想知道去广州的动车发车时间, 末班火车到多晚, 看看早上的铁路班次, 去成都的高铁多久一趟, 七点左右有动车吗, 报一下火车的钟点]
  flight_book:
    examples: [book a flight to london, buy me a plane ticket for friday, get two seats on the morning flight, i'd like to reserve air travel to boston, purchase a round trip by air to paris, put me on the seven o'clock plane, sort out an economy airfare for tomorrow, one way by air to chicago please, grab tom a seat with any airline, i need a ticket to fly home,
      订一张去北京的机票, 买周五的飞机票, 早班航班要两个座, 我想预订飞上海的班机, 购一套往返广州的机票, 给我抢七点那班飞机, 弄张明天的经济舱, 飞成都单程一张, 麻烦替小王订个航班, 坐飞机回老家票帮我搞定]
  flight_cancel:
    examples: [cancel my flight, refund the plane ticket for friday, give back our seats on the morning flight, i'd like to call off my air booking to boston, return the airline ticket to paris for my money back, take me off the seven o'clock plane, release tomorrow's economy airfare, i'm not flying so void the reservation, scrap tom's seat with the airline, i no longer need the plane ticket,
      退掉机票, 取消周五的飞机票, 早班航班那两个座不要了, 我想撤销飞上海的订单, 去广州的机票办退款, 七点那班飞机不坐了退了吧, 明天的经济舱退订, 不飞成都了票作废, 麻烦替小王把航班退了, 回老家的飞机票用不上了]
  flight_status_query:
    examples: [is my flight on time, check the flight status, has the plane to london been delayed, will we take off as scheduled, has tom's flight landed, i'd like an update on the morning flight, any holdups with the boston plane, track the flight from paris, is the airline running late on my departure, what's the latest on the seven o'clock flight,
      我的航班准点吗, 查一下航班动态, 去北京的飞机延误没有, 能按时起飞不, 小王的班机落地了吗, 想了解早班飞机的最新情况, 飞上海那班晚点了么, 追踪广州来的航班, 我那趟飞机现在啥状态, 七点的航班正常吧]
  flight_check_in:
    examples: [check me in for my flight, do the online flight check in, get my boarding pass, i'd like to check in with the airline, complete check in for the plane to london, sort out tom's boarding card, register me for boarding tomorrow's flight, handle the airline check in so i skip the desk, have our boarding passes issued, check us both in for the morning plane,
      帮我值机, 办理网上值机, 领一下登机牌, 我想办乘机手续, 去北京的航班把机值了, 给小王换登机牌, 明天的飞机先办好登机手续, 不想排柜台在线值个机, 麻烦出一下电子登机证, 早班机我俩都值上]
  doctor_book:
    examples: [book a doctor's appointment, make an appointment with my gp, i need to see a physician on friday, get me a slot at the clinic, arrange a check up for mum, i'd like a medical consultation tomorrow, ask the surgery to fit me in, schedule a visit to the specialist, line up a time with the doctor about my cough, could you reserve an outpatient visit,
      预约医生, 帮我挂个号, 周五我要看大夫给约一下, 在诊所排个时间, 给妈妈约个体检, 我想明天去门诊先约上, 抢一个专家号, 安排一次复诊, 咳嗽得瞧病定个号, 麻烦跟医院约就诊]
  doctor_cancel:
    examples: [cancel my doctor's appointment, cancel the visit to my gp, i don't need to see the physician on friday, give up my slot at the clinic, call off mum's check up, i'd like to withdraw from tomorrow's medical consultation, tell the surgery i'm not coming, scrap the specialist visit, my cough has gone so drop the doctor's booking, release my outpatient appointment,
      取消医生的预约, 帮我退号, 周五不看大夫了, 诊所排的时间不要了, 妈妈的体检撤掉, 我想退了明天的门诊, 专家号让出去吧, 复诊预约作废, 咳嗽好了挂的号用不着了, 麻烦告诉医院我不去就诊]
  doctor_reschedule:
    examples: [reschedule my doctor's appointment, move the gp visit to monday, i need to see the physician on friday instead, swap my slot at the clinic, find another day for mum's check up, i'd like a different time for the medical consultation, ask the surgery to rebook me, shift the specialist visit to the afternoon, the doctor's time clashes so change it, rearrange my outpatient appointment,
      医生的预约改期, 挂的号换到周一, 看大夫改成周五, 诊所那边调个时间, 妈妈的体检另找一天, 我想变更门诊的时段, 专家号挪到下午, 复诊重新约个日子, 瞧病的点儿冲突了换一个, 麻烦跟医院改就诊日期]
  meeting_room_book:
    examples: [book a meeting room, reserve the conference room for three, get us the boardroom on friday, i'd like a room held for the review, find a meeting space for six and grab it, put my name on the small conference room, we need somewhere to hold the meeting so secure a room, claim a huddle room at noon, block the seminar room for an hour, could you bag a meeting room for tom,
      订一间会议室, 预约三点的会议室, 周五把大会议厅占上, 我想给评审留个房间, 找间六人的洽谈室定下, 小会议室登记我的名字, 开会没地方帮忙要间屋, 中午申请一个讨论间, 研讨室锁定一小时, 麻烦替小王约个开会的场地]
  meeting_room_release:
    examples: [cancel the meeting room, release the conference room, we don't need the boardroom on friday, i'd like to give up the room held for the review, free up our meeting space, take my name off the small conference room, we're meeting online so let the room go, hand back the huddle room, unbook the seminar room, scrap tom's meeting room reservation,
      取消会议室预订, 释放三点的会议室, 周五的大会议厅不用了, 我想退掉给评审留的房间, 洽谈室让给别人, 小会议室把我的登记撤了, 改线上开会那间屋退了吧, 讨论间还回去, 研讨室解除占用, 麻烦替小王退订开会的场地]
  time_query:
    examples: [have you got the time on you, current time please, i'd like to know the hour, how late is it now, give me a time check, is it noon yet, my watch has stopped so what's the right time,
      几点钟啦, 报个时, 这会儿啥时辰了, 看下钟, 想知道此刻几时几分, 到十二点了没, 表停了眼下是什么点儿, 请问当前时刻]
  time_elsewhere_query:
    examples: [tell me the time in tokyo, what do the clocks say in boston, local time for paris please, i'd like to know the hour in sydney, how late is it over in chicago, is it morning yet in beijing, give me a time check for new york, check the world clock for dubai, is it still night where they are in berlin,
      告诉我东京的时间, 纽约那边几点钟啦, 报一下巴黎当地时刻, 悉尼这会儿啥时辰, 看下世界时钟里的迪拜, 想知道柏林此刻几时几分, 洛杉矶到早上了没, 莫斯科眼下是什么点儿, 请问温哥华是白天还是夜里]
  date_query:
    examples: [which day of the month is it, what date are we on, i'd like the current day and month, is today the fifteenth, give me the date for this form, where are we in the month, read me the day month and year, i've lost track of the date,
      今天几号, 今儿是几月几日, 这个月过到哪天了, 想知道当前年月日, 今天是十五号吗, 填表要写今日日期是多少, 报下日子, 都忘了今儿多少号了, 请问本日是哪月哪日]
  weekday_query:
    examples: [what day of the week is it, which weekday is today, is it friday today, is today monday or tuesday, tell me where we are in the week, i'd like to know the weekday, name today's day of the week, are we on thursday already, i can't remember if it's wednesday, is it saturday yet,
      今儿周几, 今天礼拜几呀, 现在是周一还是周二, 这星期过到第几天了, 想知道今日是星期中的哪天, 已经礼拜四了么, 记不清是不是周三了, 到星期六没有]
  holiday_query:
    examples: [when is the next public holiday, which bank holiday comes next, what days do we get off for easter, list this year's national holidays, is monday an official day off, i'd like the dates of the new year break, how soon is the next long weekend, look up the statutory holidays, any federal holidays this month, tell me when the country next has time off,
      下一个法定假日是什么时候, 接下来放什么假, 国庆休哪几天, 列出今年的节假日, 周一是公休吗, 想知道春节放假安排, 还有多久到小长假, 查查调休表, 这个月有公众假期没, 啥时候再过节歇班]
  weather_now_query:
    examples: [tell me the current weather, what's it doing out there, i'd like the present conditions in london, is it nice out at the moment, how are the skies right now, live weather for boston please, is it sunny or cloudy just now, describe the weather as it stands,
      告诉我当前天气, 外头啥天儿, 这会儿是晴是阴, 想了解北京此刻的天气状况, 眼下外面天好不好, 报一下天气实况, 上海现在天色如何, 窗外这阵子什么天气, 出太阳了没有]
  weather_forecast_query:
    examples: [what's the forecast for tomorrow, what will the weather be like on friday, give me the outlook for the weekend, how is next week shaping up weather wise, i'd like the five day forecast for london, what conditions are expected on monday, will it be nice out tomorrow, what do the forecasters predict for boston, weather for the days ahead please, what have the skies got in store this week,
      明天天气预报, 周五天气会怎么样, 周末是啥天儿, 下礼拜天气走势如何, 想看北京未来五天的气象, 预计周一是晴是阴, 明儿个天好不好, 气象台说上海后天怎样, 报一下往后几天的天气, 这周会不会变天]
  rain_query:
    examples: [will it rain today, is rain expected tomorrow, do i need an umbrella, any showers on the way, what are the chances of a downpour, i'd like to know if it'll be wet in london, should i take a brolly, will it stay dry for the walk, is it going to pour on friday, check for drizzle this afternoon,
      今天会下雨吗, 明天有雨没, 要不要带伞, 待会儿有阵雨么, 降水概率多大, 想知道北京下不下雨, 出门会挨淋不, 下午落雨吗, 周五用得着雨衣吗, 查查有没有暴雨要来]
  outdoor_temperature_query:
    examples: [how many degrees is it outdoors, how cold is it out, how hot is it in london, give me the outdoor reading in celsius, i'd like today's high and low, is it below freezing out there, what does the mercury say in boston, tell me how warm the open air is, outside temp please,
      外面多少度, 室外气温是多少, 外头冷不冷, 北京今天有多热, 报一下户外温度, 想知道今天最高最低几度, 屋外到零下了吗, 上海现在几摄氏度, 街上暖和不, 查查今儿的气温]
  air_quality_query:
    examples: [how is the air quality, what's the pollution level today, is there smog outside, tell me the aqi for london, i'd like to know if the air is clean, is it safe to breathe out there, check the particulate reading, how bad is the haze in beijing, do i need a mask for the pollution, is the outdoor air healthy enough for a jog,
      空气质量怎么样, 今天污染指数多少, 外面有雾霾吗, 报一下北京的空气等级, 想知道空气干不干净, 霾重不重, 查查细颗粒物浓度, 上海今天空气是优还是良, 出门用戴防霾口罩不, 户外这空气适合跑步吗]
  sunrise_query:
    examples: [what time is sunrise, when does the sun come up, when is dawn tomorrow, how early does it get light, i'd like the time of daybreak in london, tell me when first light is, look up sunup for friday, at what hour does the day break, when will the sun appear over the horizon, how long until the sun rises,
      几点日出, 太阳什么时候升起, 明天啥时候天亮, 多早能见亮儿, 想知道北京的破晓时间, 黎明是几点钟, 查下周五的日出时刻, 日头几时出来, 离天明还有多久, 看朝阳得赶在几点]
  sunset_query:
    examples: [what time is sunset, when does the sun go down, when is dusk tomorrow, how early does it get dark, i'd like the time of nightfall in london, tell me when the daylight ends, look up sundown for friday, at what hour does night fall, when will the sun dip below the horizon, how long until the sun sets,
      几点日落, 太阳什么时候下山, 明天啥时候天黑, 多晚擦黑儿, 想知道北京的入夜时间, 黄昏是几点钟, 查下周五的日落时刻, 日头几时落下去, 离天暗还有多久, 看夕阳得赶在几点]
  news_query:
    examples: [what's the news, read the headlines, what's happening in the world, catch me up on current events, i'd like today's top stories, give me the morning bulletin, anything big in the papers, brief me on current affairs, latest breaking stories please, what is the press reporting,
      读一下头条, 世界上出啥事了, 讲讲最近的时事, 我想听今日要闻, 来段早间简讯, 报纸上有大事吗, 播报最新资讯, 今儿有哪些热点, 媒体都在报道什么]
  traffic_query:
    examples: [how is the traffic, are the roads busy, any jams on the way to the office, is the motorway clear, i'd like a congestion report for downtown, check for tailbacks near the airport, is the freeway backed up, what's the commute like this morning, will i get stuck driving to the station, tell me whether cars are moving on the ring road,
      路况怎么样, 路上堵不堵, 去公司塞车吗, 高速通畅不, 想了解市中心的拥堵情况, 查查机场附近的车流, 高架上排长龙了没, 早高峰好走吗, 开车去火车站会不会被堵住, 报一下环路的交通状况]
  exchange_rate_query:
    examples: [what's the exchange rate for the dollar, convert a hundred euros to pounds, how many yen do i get for a dollar, what is sterling worth in yuan, i'd like today's currency rates, fifty bucks in euros please, how is the pound doing against the dollar, look up the forex rate for the franc, what would twenty quid be in canadian money, tell me the going rate for changing yuan,
      美元汇率是多少, 一百欧元换多少人民币, 一美金能兑几日元, 英镑值几块钱, 想看今天的外汇牌价, 五十刀折成欧元, 港币对人民币什么价, 查查瑞郎的兑换比率, 两千块合多少韩元, 现在换汇是啥行情]
  unit_convert:
    examples: [convert five miles to kilometres, how many grams are in an ounce, what is seventy fahrenheit in celsius, turn six feet into metres, i'd like two pints in litres, ten kilos in stone please, give me the metric equivalent of three inches, how much is a cup in millilitres, express an acre as square metres, change twenty gallons over to litres,
      五英里换算成公里, 一盎司是多少克, 华氏七十度等于几摄氏度, 六英尺合几米, 我想把两品脱折成升, 十公斤是几磅, 三寸相当于多少厘米, 一杯有几毫升, 一亩地多少平方, 麻烦将二十加仑转成公制]
  calculate:
    examples: [what is twelve times eight, calculate fifteen plus forty, work out ninety divided by six, take seven away from fifty, i'd like twenty percent of three hundred, do the sum nine multiplied by nine, square root of sixty four please, add up thirty and eighteen, how much is a hundred minus twelve, help me with the maths for two cubed,
      十二乘八等于几, 计算十五加四十, 九十除以六得多少, 五十减七是啥, 我想求三百的百分之二十, 算算九的平方, 六十四开根号, 三十跟十八加一块儿, 一百去掉十二还剩几, 帮忙做道算术二的三次方]
  word_define:
    examples: [what does frugal mean, define the word candid, give me the meaning of nimble, look up serene in the dictionary, i'd like a definition for tedious, explain the term inflation, i don't understand the word vivid, what's the sense of the expression break the ice, what is meant by humble, dictionary entry for zeal please,
      节俭是什么意思, 解释一下坦率这个词, 敏捷的含义是啥, 在词典里查查静谧, 我想知道乏味的定义, 通胀一词指什么, 不懂栩栩如生的意思, 画蛇添足这成语怎么理解, 谦逊作何解, 麻烦给出热忱的释义]
  phrase_translate:
    examples: [translate good morning into french, how do you say thank you in japanese, what's the spanish for bread, put see you tomorrow into german, i'd like the chinese word for station, give me milk in italian, render this sentence in korean, what would a russian speaker call an apple, turn happy birthday into portuguese, english equivalent of bonjour please,
      把早上好翻译成法语, 谢谢用日语怎么说, 面包的西班牙语是什么, 明天见译成德文, 我想知道车站的英文, 牛奶在意大利话里叫啥, 这句话给我翻成韩文, 俄国人管苹果叫什么, 生日快乐转成葡萄牙语, 麻烦给出你好的泰语说法]
