# Ways to say orders to industrial machines and robot arms, and operators' questions. Model-written and model-labelled.
commands:
  program_start:
    examples: [start the program, run the program, kick off the welding routine, execute job twelve, could you set the palletising sequence going, everything's ready so begin the cycle, launch the milling job, i'd like the script under way now, hit cycle start, commence the polishing routine,
      启动程序, 运行程序, 焊接流程跑起来, 执行十二号作业, 麻烦开始码垛任务, 都准备好了开干吧, 铣削程序走起, 我想现在开始加工, 按循环启动, 打磨那套动作开跑]
  program_stop:
    examples: [stop the program, end the program, abort the welding routine, terminate job twelve, could you quit the palletising sequence, we won't be finishing this cycle so cancel it, kill the milling job, i'd like the script shut down for good, call off the current run, abandon the polishing routine,
      停止程序, 结束程序运行, 焊接流程终止掉, 十二号作业不做了, 麻烦退出码垛任务, 这一轮不用跑完了直接结束, 铣削程序掐了吧, 我想彻底停掉这次加工, 取消当前循环, 打磨那套动作别再跑了]
  program_pause:
    examples: [pause the program, put the program on hold, suspend the welding routine, hold job twelve for a moment, could you freeze the palletising sequence where it is, i need a quick look so interrupt the cycle briefly, feed hold, i'd like the script to wait until i say, give the milling job a short break, halt the polishing routine temporarily,
      暂停程序, 程序先停一下, 焊接流程挂起, 十二号作业缓一缓, 麻烦让码垛任务原地等会儿, 我看一眼工件先别往下跑, 按进给保持, 我想临时中断加工待会再续, 铣削程序歇一会儿, 打磨那套动作暂且停住]
  program_resume:
    examples: [resume the program, continue the program, carry on with the welding routine, pick job twelve up where it left off, could you unpause the palletising sequence, i've had my look so go on with the cycle, release the feed hold, i'd like the script to proceed from this point, get back to the rest of the milling job, press on with the paused routine,
      继续运行程序, 恢复程序, 焊接流程接着跑, 十二号作业从断点往下做, 麻烦解除码垛任务的暂停, 我看完了接着干吧, 从刚才停的地方续上, 我想把剩下的加工做完, 铣削程序往下走, 打磨那套动作可以继续了]
  program_restart:
    examples: [restart the program, run the program again from the beginning, take the welding routine from the top, start job twelve over, could you rewind the palletising sequence and rerun it, that went wrong so redo the cycle from scratch, go back to line one and run, i'd like the script begun afresh, do the milling job all over again, replay the routine from its first step,
      重新运行程序, 程序从头再跑, 焊接流程重来一遍, 十二号作业从第一步重做, 麻烦把码垛任务倒回开头再执行, 刚才不对整个循环重走, 回到首行再启动, 我想从零开始重新加工, 铣削程序打头儿再来, 打磨那套动作推倒重跑]
  program_load:
    examples: [load the welding program, open program twelve, call up the palletising routine, select the milling job, could you pull the polishing script into memory, we're changing product so switch to recipe five, bring up yesterday's job file, i'd like sequence three made the active one, read the program in from the usb stick, queue up the drilling routine without running it,
      加载焊接程序, 打开十二号程序, 把码垛流程调出来, 选择铣削作业, 麻烦载入打磨脚本, 要换产品了切到五号配方, 调用昨天那个加工文件, 我想把三号设为当前程序, 从优盘里读入程序, 钻孔程序先装进来别跑]
  program_save:
    examples: [save the program, store this program, write the welding routine to disk, keep my edits to job twelve, could you commit the palletising sequence to memory, i don't want to lose these changes to the script, save the milling job under a new name, i'd like this version of the routine kept, file the modified recipe away, hit save on the job file,
      保存程序, 把这个程序存起来, 焊接流程存盘, 十二号作业改的地方留住, 麻烦将码垛任务写入存储, 脚本刚改完别弄丢了, 铣削程序另存一份, 我想保留这一版加工文件, 修改后的配方存一下, 编好的程序点个保存]
  program_delete:
    examples: [delete the program, erase program twelve, remove the welding routine from the controller, bin the old milling job, could you wipe the palletising sequence, we never use that script so get rid of it, trash the polishing file, i'd like recipe five gone from memory, purge the obsolete routine, scrub that job off the program list,
      删除程序, 把十二号程序删了, 焊接流程从控制器里移除, 旧的铣削作业不要了清掉, 麻烦抹掉码垛程序, 那个脚本用不着了扔了吧, 打磨文件丢回收站, 我想把五号配方从内存去掉, 作废的加工程序清除, 列表里这条程序别留了]
  ask_which_program:
    examples: [which program is running, what program is loaded, what job is the machine on, tell me the name of the active routine, could you say which script is selected, is this the welding or the polishing sequence, i'd like to know the current recipe, what's the arm executing right now, which job number is up, what file is the controller working from,
      现在运行的是哪个程序, 当前加载的什么程序, 机器在做哪个作业, 报一下正在用的程序名, 请问选中的是哪个脚本, 这是焊接流程还是打磨流程, 我想知道眼下用的几号配方, 机械臂这会儿跑的啥, 当前程序号是多少, 控制器执行的是哪份文件]
  ask_program_time_left:
    examples: [how long until the program finishes, how much time is left in this cycle, when will the welding routine be done, what's the remaining run time, could you estimate when job twelve ends, is the milling job nearly through, i'd like to know the minutes still to go on this run, how much longer will the sequence take, what's the eta on this batch, will the script be over soon,
      程序还要多久跑完, 这个循环剩多长时间, 焊接流程什么时候结束, 剩余加工时间是多少, 麻烦估一下十二号作业几点完, 铣削快做完了吗, 我想知道这一轮还差几分钟, 码垛还得等多一会儿, 这批活预计啥时候好, 离程序结束还早不]
  ask_how_to_write_program:
    examples: [how do i write a program, how can i create a new routine, talk me through programming the arm, what's the way to build a job from scratch, could you explain making a palletising sequence, i've never written a robot script so where do i begin, what are the steps to author a milling job, show me how new programs are put together, which menu lets me set up a fresh routine, any guidance on coding a welding path,
      怎么编写程序, 如何新建一个作业, 教我给机械臂编程, 从零做一套流程该咋弄, 麻烦讲讲码垛程序的编法, 我没写过机器人脚本该从哪入手, 编铣削程序有哪些步骤, 新程序是怎样做出来的, 创建程序要进哪个菜单, 焊接轨迹的代码要怎么写]
  mode_manual:
    examples: [switch to manual mode, go into manual, let me operate it by hand from the panel, put the machine under operator control, could you select hand mode, i need to set up so flip it to manual, turn the selector to manual, i'd like to work the controls myself, drop from auto to manual operation, give me manual control,
      切换到手动模式, 改成手动, 让我自己在面板上操作, 机器交给人工控制, 麻烦打到手动挡, 我要调机先转手动, 旋钮拧到手动位, 我想亲自操控设备, 别自动了换人工操作, 进入手控状态]
  mode_auto:
    examples: [switch to automatic mode, go into auto, let it operate on its own, put the machine under program control, could you select automatic operation, setup's done so flip it to auto, turn the selector to automatic, i'd like the cell to work without me at the controls, change from manual to auto, hand control over to the automation,
      切换到自动模式, 改成自动, 让设备自己运转, 机器交给程序控制, 麻烦打到自动挡, 调完机了转全自动, 旋钮拧到自动位, 我想让它不用人管自己干, 别手动了换自动运行, 进入自控状态]
  mode_freedrive:
    examples: [turn on freedrive, enable hand guiding, let me drag the arm around, go limp so i can pose you, could you enter lead through mode, i want to push the robot into position myself, make the joints compliant for guiding, zero gravity mode please, loosen up so i can steer the wrist by hand, activate drag teaching,
      开启拖动示教, 进入自由驱动模式, 让我用手拖着机械臂走, 胳膊放软我来摆姿势, 麻烦打开手动牵引, 我想直接把机器人拽到位, 关节松劲儿让我掰, 切到零重力模式, 我要手把手带着它动, 启用拖拽功能]
  mode_dry_run:
    examples: [switch to dry run mode, do a dry run, go through the motions without cutting, rehearse the path with no part, could you cut air first, it's a new job so try it empty, simulate the cycle with the tool inactive, i'd like a trial pass without material, walk the routine through with the torch off, give me a practice run that touches nothing,
      切换到空运行模式, 空跑一遍, 只走动作不切削, 不放工件演练一下轨迹, 麻烦先走个空刀, 新程序先空车试试, 不带料模拟一次循环, 我想不上材料试走一趟, 不起弧把路径过一遍, 来一回不加工的试运行]
  mode_maintenance:
    examples: [switch to maintenance mode, go into service mode, put the machine in its repair state, set the cell up for servicing, could you select the maintenance setting, the fitter is here so change over to service, turn the selector to maintenance, i'd like the arm placed in servicing mode, enter the technician's mode, flag the unit as under maintenance,
      切换到维护模式, 进入检修状态, 机器转成维修模式, 把设备设为保养状态, 麻烦打到检修挡, 机修师傅来了切维保模式, 旋钮拧到维护位, 我想让机械臂处于待修模式, 开启技师检修功能, 这台挂成维修中]
  ask_current_mode:
    examples: [what mode is the machine in, which mode is active, are we in manual or auto, tell me the operating mode, could you check where the selector is set, is the arm in automatic right now, i'm not sure if it's still in service mode, what's the current control mode, is hand guiding on at the moment, how is the cell set to operate just now,
      机器现在是什么模式, 当前处于哪种模式, 这会儿是手动还是自动, 报一下运行方式, 麻烦看看旋钮在哪个挡位, 机械臂是在自动状态吗, 我不确定它还在不在检修模式, 眼下用的啥控制方式, 拖动示教开着没, 设备目前打在哪一挡]
  ask_how_to_change_mode:
    examples: [how do i change the mode, how can i switch between manual and auto, which key selects the operating mode, talk me through getting into automatic, what's the way to reach service mode, i don't know how to put it in manual, where is the mode selector, could you explain swapping control modes, what are the steps for entering hand guiding, what do i press for a different mode,
      怎么切换模式, 手动自动之间如何转换, 选运行方式按哪个键, 教我怎样进自动, 检修模式要咋进去, 我不会把它打到手动, 模式开关在哪儿, 麻烦讲讲更改控制方式的方法, 进拖动示教有哪些步骤, 想换个模式该怎么操作]
  machine_power_on:
    examples: [turn on the machine, power up the robot, boot the controller, switch the lathe on, could you bring the cell to life, shift's starting so fire up the press, give the equipment mains power, i'd like the mill up and powered, throw the main switch on, wake the whole unit up from cold,
      开机, 给机器人上电, 控制器启动起来, 把车床电源打开, 麻烦给整台设备送电, 上班了冲床开起来, 总闸合上, 我想让铣床通上电, 主电源接通, 机台开一下电]
  machine_power_off:
    examples: [turn off the machine, power down the robot, shut the controller down, switch the lathe off, could you de energise the whole cell, shift's over so the press can go off, cut mains power to the equipment, i'd like the mill powered off for the night, throw the main switch off, don't leave the unit on over the weekend,
      给机器人断电, 控制器关掉, 把车床电源切了, 麻烦给整台设备下电, 下班了冲床不用开着, 总闸拉下来, 我想让铣床停电过夜, 主电源断开, 机台熄了吧]
  machine_reboot:
    examples: [reboot the controller, restart the machine, power cycle the robot, turn the lathe off and on again, could you bounce the control computer, the panel has frozen so reboot it, do a cold restart of the cell, i'd like the system shut down and brought straight back, give the plc a reboot, cycle the mains on the press,
      重启控制器, 把机器重新启动, 机器人断电再上电, 车床关了再开, 麻烦重开一下工控机, 面板死机了重启试试, 整台设备冷启动一次, 我想让系统关掉马上再起来, 机台重新开一遍机, 冲床电源拉了再合上]
  emergency_stop:
    examples: [emergency stop, hit the e stop, stop everything right now, slam the red button, kill all motion immediately, someone's trapped so halt it all, it's about to crash stop stop, trigger the emergency halt, panic stop, danger freeze the whole cell,
      急停, 紧急停止, 马上全部停下, 快拍红色按钮, 立刻切断所有动作, 夹到人了快停, 要撞了停停停, 触发紧急制动, 出事了赶紧刹住, 危险整条线立即停机]
  emergency_stop_release:
    examples: [release the emergency stop, reset the e stop, twist the red button back out, lift the emergency halt, could you unlatch the panic button, the danger's passed so take it out of e stop, disengage the emergency stop circuit, i'd like the mushroom switch pulled up, all clear so cancel the emergency state, bring the cell out of its emergency lock,
      解除急停, 急停复位, 把红色按钮旋出来, 撤销紧急停止, 麻烦松开急停开关, 没危险了退出急停状态, 急停回路恢复, 我想把蘑菇头拔起来, 人都安全了紧急制动可以放开, 取消紧急锁停]
  guard_open:
    examples: [open the safety door, open the machine guard, slide the enclosure open, lift the protective cover, could you swing back the cell gate, i need to reach inside so raise the shield, retract the guarding, i'd like the cage door opened, get the safety screen out of the way, guard door open please,
      打开安全门, 把防护罩打开, 机床门拉开, 掀起保护盖, 麻烦开一下围栏门, 我要伸手进去把护板升起来, 防护挡板撤开, 我想让护栏门敞着, 安全罩挪开, 舱门给我开开]
  guard_close:
    examples: [close the safety door, shut the machine guard, slide the enclosure closed, lower the protective cover, could you pull the cell gate to, i'm out now so drop the shield, put the guarding back in place, i'd like the cage door shut, get the safety screen across, the guard door mustn't be left ajar,
      关上安全门, 把防护罩合上, 机床门拉严, 盖好保护盖, 麻烦带上围栏门, 我出来了把护板降下, 防护挡板归位, 我想让护栏门闭着, 安全罩扣上, 舱门别敞着]
  arm_home:
    examples: [move the arm to its home position, send the robot home, return to the starting pose, go back to the origin, could you bring all joints to their rest posture, we're done so retreat to home, take up the default stance, i'd like the manipulator back at its initial position, home the arm, head for the home point,
      机械臂回原点, 让机器人回到初始位置, 恢复起始姿态, 手臂归位, 麻烦各关节都回待机位, 干完了退回原位吧, 摆回默认姿势, 我想让机械手回到起点, 整条胳膊回零, 返回原点位置]
  arm_up:
    examples: [raise the arm, move the arm up, lift the tool ten millimetres, take the gripper higher, could you jog upwards a touch, the end effector is too low, gain some height to clear the fixture, i'd like the wrist elevated five centimetres, nudge z up, hoist the hand a bit,
      抬高机械臂, 手臂往上移, 工具升十毫米, 夹爪再高一点, 麻烦向上点动一下, 末端太低了, 提起来些好避开夹具, 我想让手腕上升五公分, 竖直方向往上走, 机械手举高点儿]
  arm_down:
    examples: [lower the arm, move the arm down, drop the tool ten millimetres, take the gripper lower, could you jog downwards a touch, the end effector is too high, descend towards the fixture, i'd like the wrist sunk five centimetres, nudge z down, dip the hand a bit,
      降低机械臂, 手臂往下移, 工具降十毫米, 夹爪再低一点, 麻烦向下点动一下, 末端太高了, 落下去些好贴近夹具, 我想让手腕下沉五公分, 竖直方向往下走, 机械手压低点儿]
  arm_left:
    examples: [move the arm left, shift the tool to the left, jog ten millimetres leftwards, slide the gripper over to the left hand side, could you edge left a touch, the end effector is too far right, go left to clear the fixture, i'd like the wrist five centimetres further left, nudge it leftward, scoot the hand left a bit,
      机械臂往左移, 工具向左挪, 朝左点动十毫米, 夹爪靠左边一点, 麻烦往左手边蹭一下, 末端太偏右了, 左移一些避开夹具, 我想让手腕左行五公分, 横着往左走, 机械手朝左侧来点儿]
  arm_right:
    examples: [move the arm right, shift the tool to the right, jog ten millimetres rightwards, slide the gripper over to the right hand side, could you edge right a touch, the end effector is too far left, go right to clear the fixture, i'd like the wrist five centimetres further right, nudge it rightward, scoot the hand right a bit,
      机械臂往右移, 工具向右挪, 朝右点动十毫米, 夹爪靠右边一点, 麻烦往右手边蹭一下, 末端太偏左了, 右移一些避开夹具, 我想让手腕右行五公分, 横着往右走, 机械手朝右侧来点儿]
  arm_extend:
    examples: [extend the arm, reach forward, stretch out ten millimetres more, push the gripper further from the base, could you jog outwards a touch, the end effector isn't reaching far enough, straighten out towards the fixture, i'd like the wrist five centimetres further out, advance the tool forwards, stick the hand out a bit,
      伸出机械臂, 手臂往前伸, 再探出去十毫米, 夹爪离底座远一点, 麻烦向前点动一下, 末端伸得不够远, 胳膊展开去够夹具, 我想让手腕前进五公分, 工具朝前送, 机械手往外探点儿]
  arm_retract:
    examples: [retract the arm, pull the arm in, draw back ten millimetres, bring the gripper nearer the base, could you jog inwards a touch, the end effector is sticking out too far, back away from the fixture, i'd like the wrist five centimetres further in, withdraw the tool backwards, tuck the hand in a bit,
      缩回机械臂, 手臂往后收, 退回来十毫米, 夹爪离底座近一点, 麻烦向后点动一下, 末端伸得太远了, 胳膊撤一些离开夹具, 我想让手腕后退五公分, 工具朝里撤, 机械手往回缩点儿]
  joint_clockwise:
    examples: [rotate the joint clockwise, turn joint three clockwise, twist the wrist ten degrees clockwise, swivel the base the way a clock goes, could you jog axis two clockwise a touch, spin the flange with the clock, give the elbow a quarter turn clockwise, i'd like the sixth axis wound round clockwise, a clockwise nudge on the shoulder please, pivot axis four in the direction of a clock's hands,
      关节顺时针转, 三号关节顺时针旋转, 手腕顺时针拧十度, 底座顺着钟表方向转, 麻烦二轴顺时针点动一下, 法兰顺着表针走一点, 肘部顺转四分之一圈, 我想让第六轴顺时针绕一些, 肩关节来点顺时针, 四轴按顺时针方向摆]
  joint_anticlockwise:
    examples: [rotate the joint anticlockwise, turn joint three counterclockwise, twist the wrist ten degrees anticlockwise, swivel the base the opposite way to a clock, could you jog axis two counterclockwise a touch, spin the flange against the clock, give the elbow a quarter turn anticlockwise, i'd like the sixth axis wound round counterclockwise, an anticlockwise nudge on the shoulder please, pivot axis four counter to a clock's hands,
      关节逆时针转, 三号关节逆时针旋转, 手腕逆时针拧十度, 底座逆着钟表方向转, 麻烦二轴反时针点动一下, 法兰逆着表针走一点, 肘部逆转四分之一圈, 我想让第六轴反时针绕一些, 肩关节来点逆时针, 四轴按逆时针方向摆]
  joint_set_angle:
    examples: [set joint three to ninety degrees, move axis two to forty five degrees, put the wrist at zero degrees, bring the base to an angle of thirty, could you position the elbow at exactly sixty, the flange should read one eighty, make the shoulder angle twenty, i'd like the sixth axis sitting at minus ten, drive joint one until it shows seventy five, axis four to fifteen degrees please,
      把三号关节设为九十度, 二轴转到四十五度, 手腕摆在零度, 底座角度调成三十, 麻烦让肘部正好停在六十度, 法兰角度应该是一百八, 肩关节定在二十度, 我想让第六轴处于负十度, 一轴走到读数七十五为止, 四轴到十五度的位置]
  joint_lock:
    examples: [lock the joint, apply the brake on axis two, hold joint three rigid, immobilise the wrist, could you engage the joint brakes, the elbow mustn't move so fix it in place, clamp the base axis solid, i'd like the shoulder locked up, brakes on for all axes, stop the sixth axis from being able to turn,
      锁定关节, 二轴抱闸, 三号关节固定住, 手腕锁死, 麻烦把关节制动器合上, 肘部不能动给它定住, 底座那个轴卡牢, 我想给肩关节上锁, 各轴刹车都抱紧, 别让第六轴能转动]
  joint_unlock:
    examples: [unlock the joint, release the brake on axis two, free up joint three, take the lock off the wrist, could you disengage the joint brakes, the elbow has to move again so unbrake it, unclamp the base axis, i'd like the shoulder unlocked, brakes off for all axes, allow the sixth axis to turn again,
      解锁关节, 二轴松闸, 三号关节解除固定, 手腕的锁打开, 麻烦把关节制动器释放, 肘部得活动了别再锁着, 底座那个轴的抱闸放开, 我想给肩关节开锁, 各轴刹车都松掉, 让第六轴恢复能转]
  ask_arm_position:
    examples: [where is the arm now, what's the current position of the tool, read me the joint angles, what coordinates is the gripper at, could you report the robot's pose, i'd like to know where the end effector sits, what angle is axis two showing, give me the present x y and z, whereabouts has the wrist ended up, how is the manipulator positioned at the moment,
      机械臂现在在什么位置, 工具当前坐标是多少, 报一下各关节角度, 夹爪这会儿在哪儿, 请问机器人目前的位姿, 我想知道末端停在哪, 二轴现在是几度, 把实时坐标念给我, 手腕走到啥地方了, 机械手眼下是什么姿态]
  waypoint_save:
    examples: [save this position, record a waypoint here, remember this pose, teach this spot as point five, could you store where the arm is now, this is the pick location so memorise it, mark the present coordinates, i'd like this place kept as a target, add a point right here, capture the current joint angles as a waypoint,
      保存当前位置, 在这儿记录一个路点, 记住这个姿态, 把这里示教成五号点, 麻烦存下手臂现在的点位, 这就是取料位记下来, 标记此刻的坐标, 我想把这个地方留作目标点, 就地打个点, 采一下当前点]
  waypoint_go_to:
    examples: [go to waypoint five, move to the saved pick position, head for point two, take the arm to the taught drop spot, could you travel to the inspection pose, return to the location we stored as three, drive over to target seven, i'd like the tool at the recorded loading point, run to the first taught point, position yourself at the approach waypoint,
      移动到五号路点, 去存好的取料位, 走到二号点, 手臂开到示教过的放料点, 麻烦运动至检测位, 到之前记的三号位置去, 奔七号目标点, 我想让工具到上料点位, 跑到第一个示教点, 定位到接近点]
  waypoint_delete:
    examples: [delete waypoint five, remove the saved pick position, forget point two, erase the taught drop spot, could you discard the inspection pose, we no longer use location three so clear it, drop target seven from the list, i'd like the recorded loading point gone, scrap the last point i taught, get rid of the approach waypoint,
      删除五号路点, 去掉存好的取料位, 二号点忘了吧不用记, 示教过的放料点清除, 麻烦移除检测位, 三号位置用不上了抹掉, 七号目标点从列表里拿掉, 我不想要那个上料点位了, 刚打的点作废, 接近点别留着了]
  gripper_open:
    examples: [open the gripper, release the part from the gripper, let go of it, spread the fingers, could you open up the claw, the piece is seated so unhand it, part the gripper jaws, i'd like the hand opened wide, ungrip, stop holding the bracket,
      打开夹爪, 松开爪子, 撒手, 手指张开, 麻烦把抓手放开, 零件放稳了可以松手了, 两个爪片分开, 我想让机械手张到最大, 别抓着支架了, 手爪开一下]
  gripper_close:
    examples: [close the gripper, grip the part, take hold of it, bring the fingers together, could you shut the claw, the piece is between the fingers so grasp it, pinch the gripper jaws closed, i'd like the hand clenched, grab on, clasp the bracket,
      闭合夹爪, 合上爪子, 抓住它, 手指并拢, 麻烦把抓手收拢, 零件到位了可以夹了, 两个爪片合起来, 我想让机械手握上, 把支架攥住, 手爪关一下]
  grip_force_up:
    examples: [increase the grip force, grip harder, squeeze more tightly, add five newtons to the gripper, could you firm up your hold, the part keeps slipping out of the fingers, put more strength into the claw, i'd like a stronger grasp, turn up the gripping pressure, your grip is too weak,
      加大夹持力, 夹紧一点, 再使点劲儿捏, 夹爪多加五牛, 麻烦抓得牢一些, 零件老从爪子里滑掉, 抓手力道往上调, 我想让它握得更有力, 提高抓取力度, 夹得太松了]
  grip_force_down:
    examples: [reduce the grip force, grip more gently, squeeze less, take five newtons off the gripper, could you soften your hold, the fingers are crushing the part, go easier with the claw, i'd like a lighter grasp, turn down the gripping pressure, your grip is too tight,
      减小夹持力, 夹轻一点, 别那么使劲儿捏, 夹爪少用五牛, 麻烦抓得柔和一些, 零件都被爪子夹变形了, 抓手力道往下调, 我想让它握得别太狠, 降低抓取力度, 夹得太紧了]
  suction_on:
    examples: [turn on the suction, switch the vacuum cups on, suck the sheet up, start drawing vacuum at the pad, could you energise the suction gripper, the cups are touching so apply vacuum, make the sucker stick to the panel, i'd like the vacuum gripper active, suction on please, engage the ejector to hold the carton,
      打开吸盘, 吸盘开真空, 把板材吸住, 吸嘴开始吸气, 麻烦启动真空吸附, 贴上了可以吸了, 让吸盘吸牢面板, 我想用负压把它吸起来, 吸力开起来, 真空发生器打开吸纸箱]
  suction_off:
    examples: [turn off the suction, switch the vacuum cups off, stop sucking the sheet, break the vacuum at the pad, could you de energise the suction gripper, it's placed so vent the cups, make the sucker let go of the panel, i'd like the vacuum gripper inactive, suction off please, cut the ejector to drop the carton,
      关闭吸盘, 吸盘破真空, 别吸着板材了, 吸嘴停止吸气, 麻烦解除真空吸附, 放到位了不用吸了, 让吸盘脱开面板, 我想把负压撤掉, 吸力断了吧, 真空发生器关掉放下纸箱]
  tool_change:
    examples: [change the tool, switch to tool four, swap the drill for the end mill, put the welding torch on instead, could you fit a different end effector, this cutter is blunt so exchange it, get the tap from the magazine in place of this one, i'd like the sander mounted rather than the gripper, do a tool change, replace the bit with a six millimetre one,
      换刀, 切换到四号刀具, 钻头换成铣刀, 改装焊枪, 麻烦更换末端工具, 这把刀钝了另换一把, 从刀库调丝锥替下这把, 我想把夹爪换成打磨头, 执行一次换工具, 刀头改用六毫米的]
  tool_clean:
    examples: [clean the tool, blow the chips off the cutter, wipe down the nozzle, get the spatter off the welding torch, could you brush the drill bit, the end mill is caked in swarf, run the tip through the cleaning station, i'd like the end effector degreased, give the tool head an air blast, clear the gunk from the tap,
      清洁刀具, 把刀上的铁屑吹掉, 喷嘴擦一擦, 焊枪上的飞溅清了, 麻烦刷一下钻头, 铣刀上缠满了屑, 去清枪站清理枪头, 我想把末端工具的油污去掉, 拿气吹吹刀头, 丝锥太脏了弄干净]
  ask_which_tool:
    examples: [which tool is fitted, what tool is in the spindle, what's mounted on the arm, tell me the active tool number, could you check which end effector is on, is that the drill or the end mill in there, i'd like to know what cutter we're using, what bit is loaded right now, which attachment has the robot got, identify the current tool,
      现在装的是哪把刀, 主轴上是什么刀具, 手臂上挂的啥工具, 报一下当前刀号, 麻烦看看末端装了哪个执行器, 里头是钻头还是铣刀, 我想知道正在用几号刀, 这会儿上的哪种刀头, 机器人带着什么家伙, 目前的工具是哪一个]
  ask_tool_wear:
    examples: [how worn is the tool, how much tool life is left, is the cutter still sharp, how many more parts will this drill last, could you check the wear on the end mill, is the insert near the end of its life, i'm wondering whether the bit has gone blunt, what condition is the cutting edge in, does the tap have much use left in it, tell me the wear reading,
      刀具磨损多少了, 刀具寿命还剩多少, 这把刀还锋利吗, 钻头还能打几个件, 麻烦查下铣刀的磨耗, 刀片是不是快到寿命了, 想知道刀头钝没钝, 刃口现在状况咋样, 丝锥还能撑多久, 报一下磨损值]
  ask_how_to_change_tool:
    examples: [how do i change the tool, what's the way to swap a cutter, talk me through fitting another end effector, how does the drill come out of the holder, could you explain the tool change procedure, i don't know how to replace the insert, what are the steps for mounting a new torch, which button do i use to exchange bits, show me how grippers are switched, any instructions for putting in a fresh end mill,
      怎么换刀, 更换刀具的方法是什么, 教我换末端工具, 钻头要如何从刀柄上拆换, 麻烦讲讲换刀流程, 我不会换刀片, 装新焊枪有哪些步骤, 换刀头该按哪个键, 夹爪咋换, 换铣刀有没有操作说明]
  speed_up:
    examples: [speed up the arm, move faster, increase the robot's speed by ten percent, pick up the pace, could you quicken the motion a bit, the arm is crawling, crank the speed override higher, i'd like brisker movements, we're behind so get a move on, step up the travel velocity,
      机械臂加速, 动作快一点, 机器人速度提高百分之十, 麻利点儿, 麻烦把运动节奏加快, 手臂走得太慢了, 速度倍率往上调, 我想让它跑得更快些, 赶产量呢提提速, 移动别这么磨蹭]
  speed_down:
    examples: [slow the arm down, move more slowly, decrease the robot's speed by ten percent, ease off the pace, could you take the motion a bit slower, the arm is going too fast, dial the speed override lower, i'd like more leisurely movements, people are nearby so don't rush, cut back the travel velocity,
      机械臂减速, 动作慢一点, 机器人速度降低百分之十, 悠着点儿走, 麻烦把运动节奏放缓, 手臂走得太快了, 速度倍率往下调, 我想让它跑得缓些, 旁边有人降降速, 移动别这么急]
  speed_set:
    examples: [set the arm speed to fifty percent, run the robot at two hundred millimetres a second, make the override thirty, move at exactly half speed, could you fix the travel velocity at one metre per second, the motion rate should be eighty percent, put the speed on twenty five, i'd like the arm doing a hundred millimetres per second, dial in seventy for the override, speed ten percent please,
      把机械臂速度设为百分之五十, 机器人按每秒两百毫米走, 倍率调到三十, 就用半速运动, 麻烦把移动速度定在每秒一米, 运行速率应该是八成, 速度打到二十五, 我想让手臂保持每秒一百毫米, 速度倍率输入七十, 以百分之十的速度跑]
  ask_speed:
    examples: [how fast is the arm moving, what's the robot's speed, what is the override set to, tell me the current travel velocity, could you read out the motion rate, are we at full speed or half, i'd like to know the pace it's running at, how many millimetres a second is it doing, what percentage speed is this, how quickly is the manipulator going,
      机械臂现在多快, 机器人速度是多少, 倍率设的几, 报一下当前移动速度, 请问运行速率是多大, 这是全速还是半速, 我想知道它跑得有多快, 每秒走多少毫米, 眼下是百分之几的速度, 机械手这会儿啥速度]
  spindle_start:
    examples: [start the spindle, turn the spindle on, spin up the cutter, get the chuck turning, could you set the main shaft rotating, we're ready to cut so run the spindle, spindle on please, i'd like the milling head spinning, fire up the spindle motor, bring the drill into rotation,
      启动主轴, 把主轴打开, 让刀转起来, 卡盘开始旋转, 麻烦主轴起转, 要切削了转主轴吧, 主轴电机开一下, 我想让铣头转上, 车头开起来, 钻轴可以转了]
  spindle_stop:
    examples: [stop the spindle, turn the spindle off, spin down the cutter, bring the chuck to a standstill, could you halt the main shaft, i need to measure so kill the spindle, spindle off please, i'd like the milling head at rest, shut off the spindle motor, no more rotation on the drill,
      停止主轴, 把主轴关了, 别让刀转了, 卡盘停止旋转, 麻烦主轴停转, 要量尺寸了主轴刹住, 主轴电机关一下, 我想让铣头静止, 车头停下来, 钻轴不用转了]
  spindle_faster:
    examples: [increase the spindle speed, raise the rpm, spin the cutter faster, add five hundred revs, could you wind the main shaft up a bit, the spindle is turning too slowly, more revolutions on the chuck, i'd like the milling head to rotate quicker, bump the spindle override up, rev the drill higher,
      提高主轴转速, 转速往上加, 刀转快一点, 再加五百转, 麻烦给主轴提点速, 主轴转得太慢了, 卡盘多给些转数, 我想让铣头旋得更快, 主轴倍率调高, 钻头转数不够高]
  spindle_slower:
    examples: [decrease the spindle speed, lower the rpm, spin the cutter slower, take off five hundred revs, could you ease the main shaft back a bit, the spindle is turning too fast, fewer revolutions on the chuck, i'd like the milling head to rotate less quickly, knock the spindle override down, drop the drill's revs,
      降低主轴转速, 转速往下减, 刀转慢一点, 再减五百转, 麻烦给主轴降点速, 主轴转得太快了, 卡盘少给些转数, 我想让铣头旋得缓些, 主轴倍率调低, 钻头转数过高了]
  conveyor_start:
    examples: [start the conveyor, turn the belt on, get the rollers moving, run the transfer line, could you set the infeed belt going, boxes are waiting so roll the conveyor, belt on please, i'd like the conveyor in motion, fire up the belt drive, put the carrier chain into operation,
      启动传送带, 把皮带线打开, 滚筒线动起来, 输送机开一下, 麻烦让进料带走起来, 箱子等着呢开传送带吧, 流水线皮带转起来, 我想让输送带运转, 皮带电机送上, 链板线开动]
  conveyor_stop:
    examples: [stop the conveyor, turn the belt off, bring the rollers to rest, halt the transfer line, could you shut down the infeed belt, boxes are piling up so kill the conveyor, belt off please, i'd like the conveyor standing still, cut the belt drive, take the carrier chain out of operation,
      停止传送带, 把皮带线关了, 滚筒线别动了, 输送机停一下, 麻烦让进料带停住, 箱子堆起来了传送带别走了, 流水线皮带刹住, 我想让输送带静止, 皮带电机断掉, 链板线停运]
  conveyor_reverse:
    examples: [reverse the conveyor, run the belt backwards, make the rollers go the other way, flip the direction of the transfer line, could you back the infeed belt up, a box overshot so wind the conveyor back, belt in reverse please, i'd like the conveyor travelling the opposite way, invert the belt drive, send the carrier chain the other direction,
      传送带反转, 让皮带倒着走, 滚筒线换个方向, 输送机掉头运行, 麻烦把进料带往回倒, 箱子过头了传送带退一退, 流水线皮带打倒车, 我想让输送带逆向转, 皮带电机反着开, 链板线朝反方向走]
  pump_start:
    examples: [start the pump, turn on pump two, get the transfer pump going, begin pumping, could you bring the booster pump online, the tank's ready so run the pump, kick the feed pump in, i'd like the circulation pump working, fire up the water pump, put the standby pump into service,
      启动水泵, 打开二号泵, 输送泵转起来, 开始泵送, 麻烦把增压泵投入运行, 罐子准备好了起泵吧, 给料泵开一下, 我想让循环泵工作, 抽水机开起来, 备用泵投用]
  pump_stop:
    examples: [stop the pump, turn off pump two, shut the transfer pump down, quit pumping, could you take the booster pump offline, the tank's full so kill the pump, cut the feed pump, i'd like the circulation pump idle, don't leave the water pump running, pull the standby pump out of service,
      停止水泵, 关掉二号泵, 输送泵别转了, 结束泵送, 麻烦让增压泵退出运行, 罐子满了停泵吧, 给料泵关一下, 我想让循环泵歇着, 抽水机不用开了, 备用泵停用]
  flow_up:
    examples: [increase the pump flow, raise the flow rate, pump more per minute, add five litres a minute, could you step up the delivery from pump two, it's only trickling through the pipe, push more liquid down the line, i'd like greater throughput from the feed pump, boost the pump's output, the flow is too weak,
      加大泵的流量, 提高流量, 每分钟多抽一些, 流量再加五升, 麻烦让二号泵出水多点, 管子里就一丁点儿水在流, 多往管线里送些液, 我想把给料泵排量调大, 泵的出量往上提, 水流太小了]
  flow_down:
    examples: [decrease the pump flow, lower the flow rate, pump less per minute, take off five litres a minute, could you throttle back the delivery from pump two, far too much is gushing through the pipe, send less liquid down the line, i'd like smaller throughput from the feed pump, trim the pump's output, the flow is too strong,
      减小泵的流量, 降低流量, 每分钟少抽一些, 流量再减五升, 麻烦让二号泵出水少点, 管子里的水冲得太猛了, 少往管线里送些液, 我想把给料泵排量调小, 泵的出量往下压, 水流太大了]
  ask_pump_running:
    examples: [is the pump running, is pump two on, what's the state of the transfer pump, are we pumping at the moment, could you check whether the booster pump is online, has the feed pump stopped, i can't hear the circulation pump so is it going, tell me if the water pump is working, did the standby pump kick in, which pumps are in service,
      水泵在运行吗, 二号泵开着没, 输送泵现在什么状态, 这会儿在抽水不, 麻烦看看增压泵投没投, 给料泵是不是停了, 听不见声循环泵还转着吗, 告诉我抽水机有没有在工作, 备用泵起来了没有, 哪几台泵在转]
  valve_open:
    examples: [open the valve, open valve three, turn the inlet valve on, unblock the line at the gate valve, could you crank the outlet cock open, we need flow so open up the stopcock, put the ball valve in the open position, i'd like the supply valve fully open, let it through the solenoid valve, back the feed valve right off its seat,
      打开阀门, 开三号阀, 进口阀拧开, 闸阀提起来让管路通, 麻烦开启出口阀, 要过料了把截门打开, 球阀扳到开位, 我想让供水阀全开, 电磁阀导通, 进料阀别关着了]
  valve_close:
    examples: [close the valve, shut valve three, turn the inlet valve off, block the line at the gate valve, could you screw the outlet cock down, it's leaking so shut off the stopcock, put the ball valve in the closed position, i'd like the supply valve fully shut, let nothing past the solenoid valve, seat the feed valve tight,
      关闭阀门, 关三号阀, 进口阀拧死, 闸阀落下把管路截断, 麻烦关严出口阀, 漏了快把截门关上, 球阀扳到关位, 我想让供水阀全闭, 电磁阀切断, 进料阀别开着了]
  valve_set_opening:
    examples: [set the valve to fifty percent, put valve three at a quarter open, make the inlet valve opening thirty, position the gate valve halfway, could you hold the outlet cock at two thirds, the control valve should sit at forty percent, adjust the ball valve to twenty, i'd like the supply valve at three quarters, dial in sixty for the valve position, feed valve to ten percent please,
      把阀门开度设为百分之五十, 三号阀调到四分之一, 进口阀开度给三十, 闸阀停在一半, 麻烦让出口阀保持三分之二, 调节阀应该在四成, 球阀开度改成二十, 我想把供水阀定在四分之三, 阀位输入六十, 进料阀打到百分之十]
  ask_valve_state:
    examples: [is the valve open, is valve three shut, what position is the inlet valve in, how far open is the gate valve, could you check the state of the outlet cock, did anyone close the stopcock, i'm not sure whether the ball valve is on or off, tell me the supply valve's opening, which valves are closed, has the solenoid valve switched,
      阀门开着吗, 三号阀关了没, 进口阀在什么位置, 闸阀开度是多少, 麻烦看看出口阀的状态, 截门有人关过没有, 我不确定球阀是开是关, 报一下供水阀的阀位, 哪些阀是闭着的, 电磁阀动作了没]
  pressure_up:
    examples: [increase the pressure, raise the line pressure, add half a bar, build the hydraulics up some more, could you boost the air supply pressure, the gauge is reading too low, wind the regulator up, i'd like more psi in the system, pressurise the vessel further, there isn't enough pressure,
      增加压力, 把管路压力调高, 再加半公斤压, 液压往上打一些, 麻烦提一提气压, 压力表读数太低了, 调压阀往高压调, 我想给系统增点压, 罐里继续升压, 压力不够]
  pressure_down:
    examples: [decrease the pressure, lower the line pressure, take off half a bar, ease the hydraulics back some, could you trim the air supply pressure, the gauge is reading too high, wind the regulator down, i'd like fewer psi in the system, bring the vessel's pressure down a little, there's too much pressure,
      减小压力, 把管路压力调低, 再减半公斤压, 液压往下收一些, 麻烦降一降气压, 压力表读数太高了, 调压阀往低压调, 我想给系统减点压, 罐里稍微降降压, 压力过大]
  pressure_set:
    examples: [set the pressure to six bar, make the line pressure ninety psi, hold the hydraulics at one fifty bar, regulate the air to half a megapascal, could you get the gauge to exactly four, the vessel should be at two bar, put the regulator on eighty, i'd like a steady five bar in the system, enter three hundred kilopascals as the setpoint, seven bar please,
      把压力设为六公斤, 管路压力调到零点八兆帕, 液压保持在十五兆帕, 气压定成五巴, 麻烦让压力表正好指到四, 罐压应该是两公斤, 调压阀给到八十, 我想让系统稳在三巴, 压力设定值输入三百千帕, 就要七公斤的压]
  ask_pressure:
    examples: [what's the pressure, what does the pressure gauge read, how many bar are in the line, tell me the hydraulic pressure, could you check the air supply psi, how pressurised is the vessel, i'd like the current pressure figure, where's the needle on the manometer, is the system at five bar or six, give me a pressure reading,
      现在压力是多少, 压力表读数多大, 管路里有几公斤压, 报一下液压值, 麻烦看看气压多高, 罐内是多少兆帕, 我想知道当前的压强, 压力表针指到哪儿了, 系统是五巴还是六巴, 这会儿压力咋样]
  coolant_on:
    examples: [turn on the coolant, start the cutting fluid, flood the cut, get the suds flowing, could you spray coolant on the tool, it's cutting dry so give it some fluid, coolant on please, i'd like the mist cooling running, open up the coolant jets, douse the workpiece with emulsion,
      打开冷却液, 开切削液, 给刀口浇上冷却水, 乳化液喷起来, 麻烦往刀具上冲点冷却液, 别干切了上切削液, 冷却开一下, 我想让油雾冷却工作, 冷却喷嘴出液, 给工件淋上皂化液]
  coolant_off:
    examples: [turn off the coolant, stop the cutting fluid, quit flooding the cut, shut the suds off, could you stop spraying the tool, we'll cut this one dry so no fluid, coolant off please, i'd like the mist cooling ended, kill the coolant jets, that's enough emulsion on the workpiece,
      关闭冷却液, 停切削液, 刀口不用浇冷却水了, 乳化液别喷了, 麻烦把冲刀具的冷却液断掉, 这件干切不要切削液, 冷却关一下, 我想让油雾冷却停下, 冷却喷嘴止住, 别再给工件淋皂化液]
  calibrate_arm:
    examples: [calibrate the arm, recalibrate the robot's joints, remaster the axes, run the kinematic calibration, could you re reference the joint encoders, the arm has drifted so true it up, carry out mastering on all six axes, i'd like the manipulator's accuracy recalibrated, redo the joint offsets, put the robot through its calibration routine,
      校准机械臂, 重新标定机器人关节, 各轴做零点标定, 跑一遍运动学校准, 麻烦校一下关节编码器, 手臂走偏了给它校正, 六个轴全部重新校零, 我想把机械手的精度标一标, 关节偏差重新校对, 给本体做个标定]
  calibrate_camera:
    examples: [calibrate the camera, recalibrate the vision system, run the hand eye calibration, realign the camera using the checkerboard, could you redo the lens calibration, the vision coordinates are off so true them up, tune the imaging against the target plate, i'd like the camera's accuracy recalibrated, register the camera to the robot again, put the vision sensor through its calibration,
      校准相机, 重新标定视觉系统, 做一次手眼标定, 用棋盘格校摄像头, 麻烦校一下镜头参数, 视觉坐标偏了给它校正, 对着标定板把成像校好, 我想把相机的精度标一标, 摄像头和机器人重新对准, 给视觉传感器做个标定]
  force_sensor_zero:
    examples: [zero the force sensor, tare the load cell, null the force reading, cancel the bias on the torque sensor, could you rezero the wrist force gauge, it shows a load with nothing on it so tare it, make the present force the baseline, i'd like the load reading to start from nought, clear the force offset, balance out the strain gauge,
      力传感器清零, 称重传感器去皮, 把受力读数归零, 消掉力矩传感器的偏置, 麻烦给腕部测力计置零, 空载还显示有力清一下, 以当前受力为基准, 我想让载荷从零算起, 力的零漂去掉, 应变计调个零]
  ask_how_to_calibrate:
    examples: [how do i calibrate the arm, what's the calibration procedure, talk me through mastering the axes, how is the robot recalibrated, could you explain referencing the encoders, i don't know how to calibrate this machine, what are the steps for truing up the joints, which menu has the calibration wizard, show me how calibration is done, what do i need in order to calibrate it,
      怎么校准机械臂, 标定的流程是什么, 教我做各轴零点标定, 机器人要如何重新校正, 麻烦讲讲编码器的校法, 我不会校这台设备, 关节标定有哪些步骤, 校准向导在哪个菜单, 校准该咋弄, 做标定需要准备些什么]
  ask_last_calibration:
    examples: [when was the arm last calibrated, what's the date of the latest calibration, how long ago were the axes mastered, has the robot been recalibrated this year, could you look up the previous calibration, i'd like to know how old the calibration is, which day did they last true up the joints, how recent is this machine's calibration, tell me when it was calibrated most recently, how many months since it was calibrated,
      机械臂上次校准是什么时候, 最近一次标定是哪天, 各轴多久以前校的零, 机器人今年校正过吗, 麻烦查一下前一回的校准日期, 我想知道多长时间没标定了, 关节上回是几号校的, 这台设备啥时候校过, 告诉我末次校准时间, 距离上次标定几个月了]
  fault_clear:
    examples: [clear the fault, reset the error, get rid of the fault condition, wipe the error code so we can run, could you reset the tripped drive, the jam is fixed so take it out of fault, cancel the error state, i'd like the controller's fault latch reset, press fault reset, recover from the error,
      清除故障, 把错误复位, 消掉故障状态, 报错清了好接着干, 麻烦给跳掉的驱动器复个位, 卡料处理好了解除故障吧, 取消错误状态, 我想把控制器的故障锁存清掉, 按一下故障复位, 从出错状态恢复过来]
  alarm_silence:
    examples: [silence the alarm, mute the buzzer, shut that siren up, stop the beeping, could you quiet the warning horn, the alarm is deafening, kill the sound but leave the fault showing, i'd like the hooter hushed, turn the alert tone off, enough of that klaxon,
      警报消音, 把蜂鸣器静音, 让警笛别叫了, 别再滴滴响了, 麻烦关掉报警喇叭, 报警声吵死人了, 故障先留着只把声音停了, 我想让警铃安静下来, 提示音掐掉, 按一下消音键]
  fault_log_show:
    examples: [show the fault log, display the error history, bring up past alarms, list this week's faults, could you open the event record of errors, i'd like to see earlier trips, pull up yesterday's breakdown entries, put the alarm archive on screen, let me look through previous error messages, alarm history please,
      显示故障日志, 查看历史报错, 把以前的报警调出来, 列出本周的故障, 麻烦打开异常事件记录, 我想翻翻之前跳停的记录, 昨天的故障条目给我看看, 报警履历放到屏幕上, 过去出过的错都列一下, 来份历史告警清单]
  fault_call_technician:
    examples: [call a technician, get maintenance out here, send for the fitter, page the repair crew, could you raise a work order for this breakdown, i can't fix it so fetch an engineer, report the fault to the service team, i'd like a mechanic to come and look, summon the electrician, have someone from maintenance attend,
      叫维修人员来, 通知机修过来, 喊个师傅来修, 呼叫维修班, 麻烦给这次故障开个报修单, 我弄不好找工程师来吧, 向售后报修, 我想请技术员来看看, 把电工找来, 让设备科派个人]
  ask_why_stopped:
    examples: [why did the machine stop, what caused the fault, what made the arm halt, how come the line went down, could you tell me what tripped it, it just cut out so what happened, i'd like to know the reason for the stoppage, what's behind this shutdown, why isn't the robot moving any more, what went wrong with the press,
      机器为什么停了, 故障是什么原因造成的, 机械臂咋突然不动了, 产线怎么就趴窝了, 请问是什么导致跳停的, 刚才一下停机出啥事了, 我想知道停机的缘由, 这次宕机是哪儿的毛病, 机器人为啥不走了, 冲床是因为什么歇菜的]
  ask_error_code_meaning:
    examples: [what does this error code mean, what is alarm two oh four, explain fault seventeen, what does the number on the display stand for, could you look up code fifty in the manual, it says error nine and i don't understand that, translate this alarm message into plain words, i'd like the definition of fault thirty one, what's meant by warning twelve, decode this error for me,
      这个错误代码是什么意思, 二零四号报警指的是啥, 解释一下十七号故障, 屏幕上这串码代表什么, 麻烦在手册里查查代码五十, 显示错误九我看不懂, 把这条报警信息用大白话说说, 我想知道故障码三十一的含义, 十二号警告怎么理解, 这个报错码是啥说法]
  ask_how_to_clear_fault:
    examples: [how do i clear the fault, what's the way to reset an error, talk me through recovering from this trip, which button gets rid of the fault, could you explain how to get it out of the error state, i don't know how to make this code go away, what are the steps to reset a tripped drive, what should i do to fix this alarm, show me how faults are reset, how can an operator recover after an error,
      怎么清除故障, 错误要如何复位, 教我跳停以后怎样恢复, 消故障该按哪个键, 麻烦讲讲退出报错状态的方法, 我不知道这个错咋消掉, 驱动器复位有哪些步骤, 出了这个报警该怎么处理, 故障复位是怎么操作的, 报错了操作员有啥办法解决]
  ask_maintenance_due:
    examples: [when is the next service due, how long until the machine needs maintenance, what date is the arm's next overhaul, is it time for a service yet, could you check the upcoming maintenance date, how many running hours before the next oil change, i'd like to know when the press gets serviced next, are we overdue for upkeep, when's the scheduled inspection coming up, how soon does the robot need its routine check,
      下次保养是什么时候, 机器还有多久要维护, 机械臂下回大修在哪天, 到保养时间了吗, 麻烦查下接下来的维保日期, 再跑多少小时该换油, 我想知道冲床啥时候该保养, 保养是不是超期了, 计划检修排在几号, 机器人离下次例检还有几天]
  ask_part_count:
    examples: [how many parts have we made, what's the piece count, tell me today's output, how many units came off this shift, could you read the production counter, what's the tally of finished pieces, i'd like to know the quantity produced so far, how many has the machine turned out, where does the batch count stand, what number of workpieces are done,
      做了多少个零件了, 现在计件数是多少, 报一下今天的产量, 这个班出了几件, 麻烦读下生产计数器, 成品一共有多少, 我想知道到目前的完成数量, 机器干出来几个了, 这批累计到多少件了, 工件加工完好多个了]
  part_count_reset:
    examples: [reset the part counter, zero the piece count, clear today's output tally, start counting units from nought, could you wipe the production counter, new shift so set the count back to zero, begin a fresh tally of finished pieces, i'd like the quantity made returned to nil, blank the batch count, restart the workpiece counter,
      零件计数清零, 把计件数归零, 今天的产量数清掉, 件数从零开始算, 麻烦复位生产计数器, 换班了计数重新来, 成品数重新累计, 我想把完成数量抹成零, 这批的累计数清空, 工件计数器重置]
