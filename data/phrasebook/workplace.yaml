# Ways to say orders to a robot and staff's questions at reception desks and in offices, classrooms and shops. Model-written and model-labelled.
commands:
  visitor_sign_in:
    examples: [sign the visitor in, register this guest's arrival, add mr patel to the visitors' book as just arrived, could you log her as entering the building, i'd like this gentleman booked in at reception, take down the newcomer's details before he goes up, our client has turned up so check her in please, record a new arrival, these two need signing in, put the contractor down as on site,
      给访客登记一下, 办理来访登记, 把刚到的这位客人信息录进去, 陈女士要进楼先给她登个记, 麻烦记一下来人的姓名和到访时间, 这两位还没办入场手续呢, 帮客户签个到, 新来的师傅往来客簿上写一笔, 我想给王先生做个到访记录, 外来人员进门了录一下身份]
  visitor_sign_out:
    examples: [sign the visitor out, register this guest's departure, mark mr patel as gone in the visitors' book, could you log her as leaving the building, i'd like this gentleman booked out at reception, note the time our caller left, our client is off now so check her out please, close this visit, these two need signing out, take the contractor off the on site list,
      给访客签退, 办理离访登记, 这位客人要走了记下离开时间, 陈女士出楼了把她的来访结束掉, 麻烦把来人标成已离开, 这两位还没办离场手续呢, 帮客户销个访, 师傅干完活回去了在来客簿上注销一下, 我想给王先生做个离开记录, 外来人员出门了从在访名单里去掉]
  visitor_greet:
    examples: [greet the visitor, welcome our guests, say hello to mr patel, give the people coming in a warm reception, bid the client good morning, i'd like you to say hi to whoever walks in, a few words of welcome for ms chen please, someone's at the entrance so do your greeting, extend a welcome to the delegation, go and tell the newcomers how glad we are to see them,
      跟访客打个招呼, 欢迎一下客人, 向王先生问好, 有人进门了说声欢迎光临, 去门口迎个宾, 麻烦给考察团致个欢迎词, 客户来了热情问候一声, 跟陈女士道个早安, 我想让你上前寒暄两句, 见着来宾问个好呗]
  visitor_escort:
    examples: [take the visitor to the meeting room, guide this guest to the second floor, show mr patel the way to accounts, walk her over to the library, would you escort the client to the lobby, lead these people to classroom two, he doesn't know the building so go with him to the stockroom, i'd like ms chen accompanied to the front desk, see the gentleman up to the manager's office, usher them through to the staff kitchen,
      带访客去会议室, 把客人领到二楼, 给王先生带个路去财务部, 她不认识路你陪她到图书室, 麻烦引导客户前往大厅, 领这几位上二号教室, 送陈女士到前台那边, 你走前头带他们去库房, 我想请你陪同来宾到经理办公室, 这位要去茶水间你引一下路]
  visitor_ask_to_wait:
    examples: [ask the visitor to wait, tell the guest to take a seat for now, have mr patel hang on in the lobby, let her know we'll be with her shortly, could the client bear with us for ten minutes, i'm running late so keep them at reception, invite the gentleman to sit until i'm free, get ms chen to sit tight, i'd like the candidate to stay put till he's called, say to our callers it'll be a short wait,
      请访客稍等, 让客人先坐一会儿, 叫王先生在大厅等十分钟, 我还没忙完让来人候一下, 麻烦跟客户说稍候片刻, 请陈女士先在沙发上歇着等我, 告诉面试的别着急等叫到再进, 让他们在前台等一哈, 安排来宾到等候区等着, 先请人家坐坐我马上来]
  host_notify:
    examples: [tell anna her visitor is here, notify the host that the guest has arrived, let the manager know his two o'clock has turned up, ping tom to say someone's downstairs for him, could you inform ms chen that her client is in reception, give accounts a heads up that the auditor's come, mr patel has company waiting so alert him, announce this gentleman to the person he's seeing, send word upstairs that the candidate showed up, i'd like my contact told that i've arrived,
      告诉小李她的访客到了, 通知接待人客人已经来了, 跟经理说一声约的人在楼下, 给老张捎个信前台有人找, 麻烦知会陈女士客户已到, 向财务部通报一下审计的来了, 提醒王先生大厅有人等他, 面试的到了给楼上报个信, 我到了帮我跟被访人讲一下, 来宾进门了赶紧让对接的同事知道]
  badge_print:
    examples: [print a visitor badge, make a guest pass, mr patel needs a name tag, issue her a temporary id card, could you run off a day pass for the contractor, i'd like a lanyard and badge for my client, sort this gentleman out with a visitor sticker, one entry pass for ms chen please, he can't get upstairs without a badge so do him one, produce passes for the whole delegation,
      打印一张访客证, 给客人做个胸牌, 王先生需要一张临时出入证, 帮她办张来宾卡, 麻烦给师傅开个当日通行证, 我想给客户领个访客牌, 没证上不了楼给他出一张, 陈女士的姓名贴打一个, 考察团每人发一张临时卡, 弄个来访挂牌给这位]
  ask_visitor_arrived:
    examples: [has my visitor arrived, is the guest here yet, did mr patel sign in, any sign of my two o'clock, has anyone turned up asking for me, do you know whether the client is in the building, i'm wondering if ms chen has shown up, did the candidate make it in, is someone waiting for me at reception, check if the delegation has got here,
      我的访客到了吗, 客人来了没有, 王先生签到了没, 约的两点那位人到没到, 有没有人来前台找我, 帮我看看客户进楼了吗, 陈女士露面了吗, 面试的来了不, 想问下考察团是否已经抵达, 楼下有人在等我吗]
  item_fetch:
    examples: [bring me the folder, fetch the laptop from the meeting room, go and get the keys for me, i need that box over here, could you grab my stapler from the front desk, nip to the stockroom and come back with some pens, let me have the contract that's in accounts, i left my charger in classroom two and want it here, run the parcel over to me, pass me those books please,
      把文件夹拿给我, 去会议室把电脑取来, 钥匙帮我拿过来, 那个箱子搬到我这儿, 麻烦到前台把订书机捎给我, 上库房给我拿几支笔来, 我要财务部那份合同你跑一趟取回来, 充电器落在二号教室了替我取一下, 包裹送我这边来, 那几本书递我一下]
  item_deliver:
    examples: [take this folder to accounts, deliver the laptop to the meeting room, drop these keys off with anna, run the box up to the second floor, could you carry my stapler over to tom, these pens are to go to classroom two, get the contract to the manager as he's waiting for it, i'd like this charger handed to ms chen, cart the parcel down to the stockroom, pass these books on to mr patel,
      把文件夹送到财务部, 电脑拿去会议室, 钥匙捎给小李, 这箱子搬上二楼, 麻烦把订书机带给老张, 这些笔给二号教室送过去, 经理等着要合同你跑一趟交给他, 我想把充电器转交陈女士, 包裹运到库房去, 这几本书拿给王先生]
  item_put_back:
    examples: [put the folder back, return the laptop to its place, hang the keys up where they belong, this box goes back where you found it, i've finished with the stapler so put it away, could you stow the pens in their usual spot, replace the contract where it was, i'd like the charger back in its proper home, tidy these books away to where they came from, restore everything you borrowed to its original position,
      把文件夹放回去, 电脑放回原处, 钥匙挂回老地方, 这箱子哪儿拿的搁哪儿, 订书机用完了归位吧, 麻烦把笔收回原来的位置, 合同物归原处, 充电器原先在哪就摆回哪, 这几本书我看完了还回原位, 借来的东西都放归原地]
  parcel_send:
    examples: [send this parcel by courier, post this package, mail the contract to our client, ship the laptop to the other branch, could you get this box in today's outgoing post, book a courier to take these books, i'd like the keys sent by recorded delivery, this envelope has to go out express, dispatch the samples overnight, pop this letter in the mail for me,
      把这个包裹寄出去, 帮我发个快递, 合同邮给客户, 电脑走物流发到分公司, 麻烦叫快递员上门取件, 这几本书今天得寄走, 我想用挂号信寄钥匙, 这份文件发加急件, 样品下个单寄次日达, 这封信替我投递一下]
  parcel_sign_for:
    examples: [sign for the parcel, accept the delivery, take in the package when the courier comes, i'm out today so receive my order for me, could you put a signature down for that box, the driver needs someone to sign, acknowledge receipt of the shipment, take delivery of anna's books, i'd like you to accept the registered letter on my behalf, confirm to the postman that we've got it,
      签收一下包裹, 帮我收个快递, 快递员来了你替我接下, 我今天不在麻烦代收, 那箱货给人家签个字收下, 送件的等着人签收呢, 小李的书送到了你代签吧, 挂号信来了替我收着, 跟邮递员确认收件, 门口的件先收下来]
  ask_parcel_arrived:
    examples: [has my parcel arrived, is there a package for me, did the courier drop anything off, any post today, do you know if the laptop i ordered has been delivered, have we had any mail for accounts, i'm wondering whether anna's box has turned up, did that registered letter come, is my delivery at the front desk yet, check if anything came in the mail with my name on it,
      我的包裹到了吗, 有没有我的快递, 快递员今天送东西来没, 有我的信吗, 我订的电脑送到了没有, 财务部的件来了不, 想问下小李那箱货到没到, 挂号信寄到了吗, 前台收到我的件了没, 帮我查查网购的东西是否已送达]
  room_book:
    examples: [book a meeting room, reserve the boardroom for three o'clock, get us somewhere to meet tomorrow morning, i need a conference room on friday, could you bag the small room for an hour, put my name down for classroom two, hold a space for six people this afternoon, we've clients coming so secure the big room, block out the second floor suite for us, make a room reservation for monday,
      订一间会议室, 预约三点的大会议室, 明天上午给我们找个开会的地方定下来, 周五我要用洽谈室帮我约上, 麻烦占一个小时小会议室, 二号教室登记到我名下, 下午留个能坐六人的房间, 客户要来先把大间订了, 二楼那间给咱们预留出来, 周一的会场预定一下]
  room_cancel:
    examples: [cancel my room booking, release the meeting room, we don't need the boardroom at three after all, drop friday's conference room reservation, could you free up the small room i reserved, take my name off classroom two, give our slot in the big room to someone else, we're meeting online so let the room go, unbook the second floor suite, i'd like to withdraw monday's room request,
      取消会议室预订, 把订的会议室退了, 三点那间大会议室不用了, 周五洽谈室的预约撤掉, 麻烦释放我占的小会议室, 二号教室别给我留了, 改线上了房间让给别人吧, 之前约的大间帮我退订, 二楼那间咱们不要了, 我想撤回周一的场地申请]
  room_extend:
    examples: [extend my room booking, keep the meeting room for another hour, we need the boardroom a bit longer, add thirty minutes to our reservation, could we hang on to this room until five, we're overrunning so stretch our slot in here, prolong my hold on classroom two, tack some extra time onto the conference room, i'd like to stay in the big room past our end time, our time in this room is too short,
      延长会议室的使用时间, 会议室再续一个小时, 这间我们还得多用一会儿, 房间预约往后加半个钟, 麻烦把这屋续到五点, 会没开完场地帮忙续上, 二号教室给我加点时间, 洽谈室续订二十分钟, 我想多占一阵大会议室, 这间订的时长不够用]
  ask_room_free:
    examples: [is the meeting room free, which conference rooms are available, is anyone using the boardroom at three, have we got an empty room this afternoon, do you know if classroom two is taken, what's the availability of the big room on friday, is the second floor suite occupied, i'm wondering whether the small room is booked, anywhere vacant to meet right now, check if there's a room going spare tomorrow,
      会议室空着吗, 哪间会议室没人用, 三点大会议室有人订了吗, 下午还有空房间没, 二号教室被占了没有, 周五洽谈室有没有空档, 二楼那间现在有人不, 想问下小会议室约满了吗, 这会儿哪儿闲着能开会, 查一下明天会场的占用情况]
  ask_how_to_book_room:
    examples: [how do i book a meeting room, what's the way to reserve a conference room, where do people go to get the boardroom, talk me through making a room reservation, which system handles room bookings, i'm new and don't know how rooms are reserved, what are the steps for requesting classroom two, who do i approach about getting a space to meet, could you explain the room booking procedure, is there a form to fill in for the big room,
      怎么订会议室, 会议室预约流程是什么, 想用大会议室得走啥手续, 教教我如何申请洽谈室, 订房间是在哪个系统里操作, 我新来的不知道会场咋约, 借用二号教室有哪些步骤, 开会的场地该找谁申请, 麻烦讲一下预定会议室的方法, 用大间需要填什么表]
  meeting_postpone:
    examples: [postpone the meeting, move the meeting later, push our catch up back an hour, put the review off until next week, could we delay the briefing by thirty minutes, i'm stuck in traffic so bump the team session to a later slot, defer my appointment with anna, hold the stand up over till tomorrow, i'd like the client talk to start later than planned, the meeting is too early for me,
      把会议推迟, 开会时间往后挪, 碰头会延后一小时, 评审会延期到下周, 麻烦让例会晚半个钟头开, 我堵路上了会往后推推, 跟小李的面谈顺延一天, 早会缓一缓晚点再开, 我想把客户洽谈押后, 这会定得太早了赶不上]
  meeting_bring_forward:
    examples: [bring the meeting forward, move the meeting earlier, pull our catch up in by an hour, hold the review sooner, could we start the briefing thirty minutes ahead of schedule, i have a train to catch so give the team session an earlier slot, advance my appointment with anna by a day, move up the stand up, i'd like the client talk to happen before it was planned to, the meeting is too late for me,
      把会议提前, 开会时间往前挪, 碰头会提早一小时, 评审会别等下周了改早几天, 麻烦让例会早半个钟头开, 我要赶火车会往前调调, 跟小李的面谈前移一天, 周会赶早开了吧, 我想早些开始客户洽谈, 这会定得太晚了等不了]
  meeting_cancel:
    examples: [cancel the meeting, call off the team session, scrap our catch up, the review isn't going ahead so delete it, could you strike the briefing from the calendar, tell everyone the stand up is off, drop my appointment with anna altogether, let's not meet on friday after all, i'd like to axe the client talk, no need for today's get together any more,
      取消会议, 这个会不开了, 碰头会撤了吧, 评审会作废从日程里删掉, 麻烦通知大家例会取消, 今天早会免了, 跟小李的面谈不用进行了, 周五那场会拉倒吧, 我想把客户洽谈直接砍掉, 事情解决了没必要再开会]
  ask_meeting_time:
    examples: [when is the meeting, what time does the review start, how long until our catch up, remind me when the briefing kicks off, which day is the team session, do you know the hour of my appointment with anna, is the stand up at nine or ten, i've forgotten when we're due to meet, what slot is the client talk in, tell me the start time for friday's conference,
      会议几点开始, 什么时候开会, 离碰头会还有多久, 评审会定在哪天, 例会是啥时候来着, 我跟小李的面谈约的几时, 早会是九点还是十点, 我忘了开会时间了你说一下, 客户洽谈排在哪个时段, 请问周五那场会几点钟]
  document_print:
    examples: [print this document, print out the report, send the contract to the printer, i need this file on paper, could you get me a hard copy of the email, run the spreadsheet off from my laptop, three printouts of the agenda please, put the pdf through the laser printer, i'd like the slides printed double sided, output the timetable on a4,
      打印这份文件, 把报告打出来, 合同发到打印机上, 这个电子档我要纸质版, 麻烦把邮件打一份, 电脑里的表格出个纸样, 议程给我打三张, 这个文档输出到纸上, 我想双面打印课件, 课表帮忙打一下子]
  document_copy:
    examples: [photocopy this document, make copies of this page, xerox the contract, run this sheet through the copier, could you duplicate the paper report for me, i need ten more of this handout from the original, a photocopy of her id please, reproduce both sides on the copy machine, i'd like the signed form copied onto another sheet, do me a few photostats of the timetable,
      复印这份文件, 这页复印几张, 合同拿去影印, 这张纸放复印机上过一遍, 麻烦照着原件再印一份, 这份讲义照样印十张, 要一张她身份证的复印件, 正反面都给复一下, 我想留个签字表的纸质副本, 这张课表帮忙翻印几份]
  document_scan:
    examples: [scan this document, scan the contract to my email, turn these pages into a pdf, digitise the paper report, could you feed this sheet through the scanner, i need an electronic version of this handout, get the signed form onto the computer, capture both sides as an image file, i'd like a soft copy of these papers, make a scan of the timetable,
      扫描这份文件, 把合同扫到我邮箱, 这几页纸转成电子版, 纸质报告做个电子档, 麻烦用扫描仪过一下这张, 我要这份讲义的扫描件, 签字表扫进电脑里, 正反面都扫成图片, 我想把这些纸面材料数字化, 这张课表扫一份存起来]
  document_shred:
    examples: [shred this document, destroy these papers, put the old contract through the shredder, this report is confidential so cut it to bits, could you dispose of these pages securely, feed the spare handouts to the shredding machine, i'd like the signed form ripped up beyond reading, turn this sheet into confetti, these records are for shredding, tear up last year's paperwork so nobody can read it,
      把这份文件碎掉, 销毁这些资料, 旧合同塞碎纸机里, 这报告涉密给绞了, 麻烦把这几页粉碎处理, 多出来的讲义拿去碎了吧, 我想把签字表毁掉别让人看见, 这张纸打成碎末, 过期档案做保密销毁, 去年的单据全撕碎]
  print_cancel:
    examples: [cancel the print job, stop printing, abort what i sent to the printer, wrong file so kill the printout, could you clear my document from the print queue, don't print the rest, halt the printer before it wastes more paper, i didn't mean to print that, pull the report out of the spooler, scrap the pages still waiting to come out,
      取消打印, 别打印了, 刚发给打印机的任务撤掉, 文件发错了快别往外出纸了, 麻烦清空打印队列, 剩下的页不用打了, 让打印机停下省点纸, 我点错了不想印这份, 终止报告的打印作业, 排队没印的那些都删了]
  printer_add_paper:
    examples: [put paper in the printer, refill the paper tray, load a fresh ream, the printer has run out of paper, could you top up the copier with a4, stick some more blank sheets in the machine, tray two is empty so fill it, i'd like the paper drawer replenished, feed the photocopier a new pack of sheets, we're down to the last few sheets in the printer,
      给打印机加纸, 把纸盒装满, 拆一包新纸放进机器, 打印机没纸了, 麻烦给复印机续点纸, 往进纸槽里塞些白纸, 二号纸盘空了补上, 机器提示缺纸你添一下, 我想让你把打印纸上好, 复印机里就剩两三张了再搁一沓]
  printer_change_toner:
    examples: [change the toner, replace the ink cartridge, put a new cartridge in the printer, the printer has run out of ink, could you swap the copier's black toner, fit fresh ink please, the pages are coming out faint so renew the cartridge, i'd like the empty toner switched for a full one, top up the ink tank, the machine says toner low so see to it,
      给打印机换墨盒, 换个硒鼓, 装一支新碳粉, 打印机没墨了, 麻烦给复印机加点粉, 黑色墨水该添了, 印出来太淡了把粉盒换掉, 机器提示缺墨你处理一下, 我想让你把空墨盒替下来, 往墨仓里灌点墨]
  ask_how_to_clear_paper_jam:
    examples: [how do i clear a paper jam, what should i do when the printer jams, a sheet is stuck in the copier so how does it come out, talk me through unjamming this machine, which flap do i open to reach trapped paper, what's the fix for a misfeed, the printer chewed up my page so what now, any tips on freeing a crumpled sheet from the rollers, could you explain how to unblock the paper path, i don't know how to get jammed paper out,
      打印机卡纸怎么办, 卡住的纸怎么取出来, 复印机夹纸了咋弄, 教我排除卡纸故障, 纸堵在里面该开哪个盖, 进纸卡住有什么解决办法, 打印机把纸吃进去了如何处理, 纸绞在滚轮上要怎样拿, 麻烦讲讲清卡纸的步骤, 我不会弄卡在机器里的纸]
  projector_on:
    examples: [start the projector, fire up the beamer, get the projection going, could you power up the overhead, we're about to present so wake the projector, projector on please, i'd like the projection unit running, switch the ceiling projector on for class, boot the data projector,
      打开投影仪, 把投影开了, 投影机启动一下, 要讲课了投影开起来, 麻烦给投影仪开机, 让投影亮起来, 我想用投影帮我开开, 按一下投影机的开机键, 顶上那台投影通上电, 马上演示了唤醒投影设备]
  projector_off:
    examples: [shut the projector down, kill the beamer, end the projection, could you power down the overhead, we've finished presenting so the projector can go off, projector off please, i'd like the projection unit switched off, don't leave the ceiling projector running, cut the power to the data projector,
      关闭投影仪, 把投影关了, 投影机停掉, 下课了投影不用开着, 麻烦给投影仪关机, 让投影灭了吧, 我用完投影了帮我关上, 按一下投影机的关机键, 顶上那台投影断电, 演示结束别让投影设备一直亮着]
  screen_lower:
    examples: [lower the projector screen, pull the screen down, unroll the projection screen, drop the big white screen, could you let the screen out of its case, we need the screen down for the film, bring the roller screen all the way down, i'd like the projection sheet unfurled, screen down please, deploy the drop down screen,
      把幕布放下来, 降下投影幕, 银幕拉下来, 白幕展开, 麻烦落一下幕布, 要放片子了把幕降到底, 我想让投影布垂下来, 电动幕往下走, 卷着的幕布给放开, 幕布还收着呢没法投]
  screen_raise:
    examples: [raise the projector screen, put the screen up, roll up the projection screen, retract the big white screen, could you wind the screen into its case, the film's over so stow the screen, send the roller screen all the way up, i'd like the projection sheet furled, screen up please, the pull down screen is blocking the board,
      把幕布升上去, 收起投影幕, 银幕卷起来, 白幕收了吧, 麻烦起一下幕布, 片子放完了把幕升到顶, 我想让投影布缩回去, 电动幕往上走, 垂着的幕布给卷好, 幕布挡着黑板了]
  slide_next:
    examples: [next slide, advance the presentation, move the deck on by one, could you click forward, we've covered this so show the following page, flip ahead a slide, on to the one after this please, i'd like the slideshow stepped forward, bring up the slide that follows,
      下一张幻灯片, 课件翻到下一页, 演示往后翻一张, 这页讲完了接着放后面的, 麻烦切下一张片子, 幻灯片往下走一页, 我想看紧接着的那页, 换后一张, 讲稿继续翻页, 这张过了来下一屏]
  slide_previous:
    examples: [previous slide, go back one slide, step the presentation backwards, move the deck back by one, could you click back, i missed that so show the page before, flip to the preceding slide, the one before this please, i'd like the slide we just left again, reverse the slideshow a step,
      上一张幻灯片, 课件翻回上一页, 演示倒回去一张, 刚才那页没看清退回去, 麻烦切前一张片子, 幻灯片往回走一页, 我想再看看前面那页, 换回刚刚那张, 讲稿回退一页, 翻过头了回上一屏]
  slide_go_to_number:
    examples: [go to slide five, show slide twelve, jump to page eight of the deck, skip straight to number twenty in the presentation, could you put up the third slide, i'd like slide fifteen on the screen, the chart is on slide nine so take us there, slide thirty please, open the slideshow at page six, find the tenth slide and display it,
      跳到第五张幻灯片, 课件翻到第十二页, 直接放第八张, 演示定位到二十页, 麻烦切第三张片子, 我想看幻灯片的十五页, 图表在第九张转过去, 来第三十屏, 讲稿从第六页放, 把第十张调出来]
  ask_how_to_connect_projector:
    examples: [how do i connect to the projector, how can i get my laptop on the big screen, which cable goes to the beamer, talk me through casting to the display, what's the way to mirror my computer in here, i can't work out how to hook up to the projection system, where do i plug in to present, could you explain wireless screen sharing in this room, what are the steps to project from a tablet, which input do i pick to show my slides,
      怎么连接投影仪, 电脑如何投到大屏上, 接投影机用哪根线, 教我一下投屏, 这屋里咋把笔记本画面放上去, 我搞不懂投影设备该怎样连, 演示的时候线往哪儿插, 麻烦讲讲无线同屏的方法, 平板上投影有哪些步骤, 放课件要选哪个信号源]
  call_place:
    examples: [call anna, phone the front desk, ring mr patel for me, dial accounts, could you get the manager on the line, give tom a buzz, i'd like to speak to ms chen by telephone, place a call to the stockroom, try the supplier's number, give the library a bell,
      给小李打电话, 拨打前台电话, 呼叫王先生, 拨一下财务部的分机, 麻烦帮我接通经理的手机, 给老张去个电话, 我想跟陈女士通个话, 往库房打一个, 拨供应商的号, 挂个电话给图书室]
  call_answer:
    examples: [pick up the call, get that ringing phone, take this incoming call, could you see who's ringing, accept anna's call, my hands are full so grab the phone, don't let it ring out, i'd like you to lift the receiver, someone's calling so pick up,
      接听来电, 电话响了接一下, 有人打进来了快接, 麻烦把小李的来电接起来, 我腾不开手你来听电话, 别让铃一直响着接了吧, 按接听键, 座机在响拿起话筒, 这通来电我要接]
  call_hang_up:
    examples: [hang up, end the call, put the phone down, ring off now, could you disconnect the line, we've finished talking so close the call, get off the phone with tom, i'd like this phone conversation terminated, cut the caller off, replace the receiver,
      挂电话, 结束通话, 把电话撂了, 聊完了挂了吧, 麻烦掐断这通电话, 可以收线了, 跟老张说完了断开吧, 我不想再讲了挂掉, 按挂断键, 话筒扣上]
  call_hold:
    examples: [put the call on hold, hold this call, ask the caller to stay on the line, park the line for a minute, could you keep anna holding, play him the waiting music while i check, suspend the phone conversation without hanging up, i'd like her left on hold briefly, have whoever's on the phone hang on, keep the line open and make them wait,
      保持通话, 把这通电话先保持, 让对方别挂稍等, 线路暂时挂起, 麻烦叫小李在线上等会儿, 我查个东西先给他放等待音乐, 通话暂停一下不要断, 请来电的人不要收线等一等, 电话那头先候着, 按保持键]
  call_transfer:
    examples: [transfer the call to accounts, put the caller through to anna, forward this call to the manager, patch him over to the front desk, could you redirect her to tom's extension, this one's for ms chen so pass the line across, switch the person on the phone to the stockroom, i'd like this call routed to mr patel, hand the caller off to the library, bounce this line to the second floor,
      把电话转到财务部, 来电转接给小李, 这通转经理那边, 给他转前台, 麻烦切到老张的分机上, 是找陈女士的把线转过去, 让库房来接这通你转一下, 我想把通话移交王先生, 对方要找图书室给转过去吧, 这条线改接二楼]
  call_take_message:
    examples: [take a message from the caller, ask the caller to leave a message, jot down what she's phoning about, i'm busy so get his name and number, could you note what anna wants passed on, find out why they rang and write it down, have the person on the line leave word, i'd like a note of whatever tom's calling to say, take down their details for a call back, offer to pass on a message,
      帮来电的人记个留言, 请对方留言, 她打来有什么事你记下来, 我正忙让他留下姓名和号码, 麻烦把小李要转告的话写下, 问清来电事由做个记录, 叫电话那头留个口信, 老张电话里交代啥你替我记着, 留个联系方式我回头打过去, 有话让他先说给你再转告我]
  recording_start:
    examples: [start recording the meeting, record this lesson, hit record, get this session on tape, could you begin capturing the audio, tom's away so tape the talk for him, set the recorder going, i'd like a recording made of this discussion, recording on please, roll the tape from here,
      开始会议录音, 把这节课录下来, 按下录制键, 这场讨论录个音, 麻烦开启录制, 老张没来给他录一份, 录音笔开起来, 我想把接下来的发言录上, 现在开录, 从这儿录起]
  recording_pause:
    examples: [pause the recording, put the recording on pause, hold the tape for a moment, suspend recording during the break, could you freeze the recorder until i say, this bit is off the record so pause it, take a short break from taping, i'd like the audio capture halted temporarily, leave the next minute unrecorded and we'll carry on after, interrupt the recording briefly,
      暂停录音, 录制先停一下, 休息这会儿先不录, 录音笔按个暂停, 麻烦暂时别录等我说了再继续, 这段不方便录先缓缓, 录音歇一会儿待会接着来, 我想临时中断录制, 先别录了两分钟后再续, 课间把录课暂且停住]
  recording_stop:
    examples: [stop recording the meeting, end the recording, finish taping and save it, that's a wrap so shut off the recorder, could you close out the audio capture, the lesson's over so no more recording, wrap up the tape, i'd like the recording finalised now, recording off please, we're done taping for today,
      结束会议录音, 停止录制, 录完了保存吧, 散会了把录音笔关掉, 麻烦终止录音并存档, 下课了不用再录, 录音到此为止, 我想把这次录制收尾, 今天就录到这儿, 录好了收工]
  attendance_take:
    examples: [take attendance, call the register, do the roll call, read out the names and tick off who's here, could you mark the pupils present or absent, class is starting so go down the name list, check the students off one by one, i'd like the register done, call roll for classroom two, time to take the roll,
      点名, 给学生记一下考勤, 照着花名册点一遍, 挨个叫名字答到, 麻烦登记今天的出勤, 上课了先点个到, 把到课的同学勾上, 我想让你给二号教室点个名, 念名单让孩子们喊到, 开始课堂签到]
  ask_who_is_absent:
    examples: [who is absent today, which students are missing, is anyone off from class, who didn't show up for the lesson, could you tell me the absentees, are any pupils away, i'd like the names of those not here, who's skipping this period, which kids haven't come in, do we have any no shows in classroom two,
      今天谁缺勤, 哪些学生没来, 班里有人缺课吗, 这节课少了谁, 麻烦报一下缺席名单, 哪个娃儿没到, 我想知道没来上课的都有谁, 有旷课的没有, 还差哪几个同学, 二号教室谁不在]
  worksheets_hand_out:
    examples: [hand out the worksheets, give each student a test paper, pass the exercise books round, distribute the handouts, could you dish out the quiz sheets, everyone in class needs a copy so take them around, one workbook per desk please, i'd like the exam papers issued now, share these sheets among the pupils, the children haven't got their question papers yet,
      把练习卷发下去, 给每个学生发一张试卷, 作业本分给大家, 分发讲义, 麻烦把小测卷子传下去, 这些资料全班人手一份, 每桌放一本练习册, 现在发卷, 我想让你把习题派给同学们, 孩子们还没拿到卷子呢]
  worksheets_collect:
    examples: [collect the worksheets, take in the test papers, gather up the exercise books, pick up everyone's homework, could you round up the quiz sheets, time's up so get the answers off the students, go desk to desk for the finished workbooks, i'd like the exam scripts brought in now, have the pupils turn their sheets in to you, retrieve the handouts from the class,
      把练习卷收上来, 收学生的试卷, 作业本敛一下, 收作业, 麻烦把小测卷子收齐, 时间到了让大家交卷, 挨桌把练习册拿上来, 现在收卷, 我想让你把同学们做完的习题拢过来, 发下去的讲义都回收]
  homework_mark:
    examples: [mark the homework, grade these test papers, correct the exercise books, score the quiz, could you check the students' answers, go through the worksheets and tick what's right, these essays need assessing, i'd like marks put on the exam scripts, give each assignment a grade, take a red pen to the class's work,
      批改作业, 给这些试卷打分, 作业本改一下, 判卷子, 麻烦看看学生的答案对不对并给分, 练习卷批一批, 这摞作文等着评分呢, 现在阅卷, 我想让你给每份习题评个等级, 孩子们交的功课帮忙批阅]
  homework_set:
    examples: [set the homework, assign exercise five for tonight, give the class some work to do at home, tell the students to finish page twelve by monday, could you post this week's assignment, have the pupils write an essay over the weekend, put chapter three down as their prep, i'd like ten sums set for this evening, issue a take home task, send the kids home with some reading to do,
      布置作业, 今晚留第五题, 给班里安排点回家做的功课, 让学生周一前写完十二页, 麻烦发布本周的课后任务, 周末叫孩子们写篇作文, 第三章留作预习, 我想出十道题给他们带回去做, 留点家庭作业, 放学前把要做的练习交代下去]
  ask_homework_due:
    examples: [when is the homework due, what's the deadline for the assignment, which day do the essays have to be in, how long have the students got to finish the worksheet, could you tell me the hand in date, does the project need turning in by friday, i've forgotten when exercise five must be submitted, what's the last day for coursework, by what time should the class upload their answers, is tonight's prep for tomorrow or next week,
      作业什么时候交, 作业的截止日期是哪天, 作文最晚几号上交, 练习卷还有几天时间写, 请问功课的提交期限, 课题是周五之前要交吗, 我忘了第五题啥时候收, 课后任务几点截止, 学生得在哪天前传答案, 这次的习题是明天交还是下周交]
  class_quiet:
    examples: [tell the class to be quiet, ask the students to stop talking, settle the children down, get the pupils to pipe down, could you call for silence, the kids are far too noisy, hush the back row, i'd like less chatter in this classroom, have everyone keep their voices down, shush them so the lesson can start,
      让全班安静, 叫学生别说话了, 维持一下课堂纪律, 让孩子们别吵吵, 麻烦提醒大家保持肃静, 同学们太闹腾了, 后排交头接耳的管一管, 我想让教室里静下来, 喊娃儿们莫闹了, 要上课了叫他们小点声]
  class_split_groups:
    examples: [split the class into groups, put the students in teams of four, pair the pupils up, divide the children into three, could you sort everyone into small groups, we're doing project work so form teams, break the room up into fives, i'd like the kids arranged in pairs, assign each learner to a team, work out who goes in which group,
      给全班分组, 学生四人一组分开, 让同学们两两结对, 把孩子们分成三队, 麻烦划分一下学习小组, 要做课题了给大家组队, 每五个人编一拨, 我想让他们搭伴分小队, 安排每个人进一个组, 把班里的人拆成几伙]
  board_wipe:
    examples: [clean the blackboard, erase what's on the board, rub all that chalk off, could you clear the marker writing, there's no room left to write on the board, give the chalkboard a going over with the duster, i'd like a blank board for the next lesson, get rid of the notes on the whiteboard, take the eraser to those sums,
      擦黑板, 板书抹掉, 粉笔字都清了吧, 麻烦把板上的笔迹去掉, 黑板写满了没地方写了, 拿板擦蹭一蹭, 下节课我想要块干净的白板, 上面那些算式不要了擦掉, 黑板揩一下]
  board_write:
    examples: [write this on the whiteboard, put the date on the blackboard, chalk up today's topic, jot the formula on the board, could you copy the question up in marker, the back row can't hear so spell it out on the board, list the key words on the chalkboard, i'd like the agenda written up at the front, add anna's idea to the whiteboard, scribble the answer up there for the class,
      把这句写到黑板上, 在白板上写下日期, 今天的课题板书一下, 公式抄到板上, 麻烦用马克笔把题目写上去, 后排听不清你写黑板上吧, 拿粉笔列出关键词, 我想把议程誊在白板上, 小李的点子也添到板上, 答案写到前面给大家看]
  shelf_restock:
    examples: [restock the shelves, put more milk out on the shelf, fill the gaps in the snack aisle, top up the drinks display, could you replenish the notebooks from the stockroom, the bread shelf is looking bare, get the new batteries out on the shop floor, i'd like the shampoo rack filled, stack the fresh delivery on the shelving, load the empty racks with umbrellas,
      给货架补货, 牛奶再摆一些上架, 零食区的空位填满, 饮料柜添点货, 麻烦从库房拿本子把架子补齐, 面包那排都卖空了快摆上, 新到的电池上架, 我想把洗发水那格码满, 刚来的货铺到卖场去, 空架子上放满雨伞]
  shelf_remove_goods:
    examples: [take the milk off the shelves, remove the expired goods from sale, pull the recalled snacks, clear the drinks out of the display, could you withdraw those notebooks from the shop floor, this bread is past its date and mustn't stay out, strip the batteries from the rack, i'd like that shampoo no longer on display, take down the damaged products, empty the umbrella shelf,
      把牛奶下架, 过期商品撤下来, 召回的零食别摆着卖了, 饮料从柜上清走, 麻烦把那批本子撤出卖场, 面包过了保质期不能留在架上, 电池全部撤柜, 我想把这款洗发水从货架拿掉, 破损的货取下来, 雨伞那层腾空]
  stock_count:
    examples: [do a stock count, take inventory, carry out a stocktake in the back, go and tally the milk cartons, could you count everything on the shelves, it's month end so audit the stock, tot up the batteries one by one, i'd like a physical count of the notebooks, go round and check quantities against the books, run a cycle count on the snack aisle,
      盘点库存, 盘一下货, 去库房清点一遍, 牛奶挨箱数一数, 麻烦把架上的商品点个数, 月底了该盘库了, 电池逐个点清, 我想对本子做一次实盘, 照着账把实物数量核一遍, 零食区做个盘存]
  stock_reorder:
    examples: [order more stock, reorder the milk, get another case of batteries from the supplier, raise a purchase order for notebooks, could you buy in some more shampoo, we're nearly sold out so ask the wholesaler for bread, have the vendor send twenty umbrellas, i'd like a fresh batch of snacks ordered, put in for another pallet of drinks, place a repeat order with the distributor,
      再进点货, 向供应商订牛奶, 电池跟厂家再要一箱, 本子下个采购单, 麻烦采购一批洗发水, 面包快断货了找批发商叫货, 让供货方发二十把雨伞, 我想追订一些零食, 饮料再进一托, 跟经销商返个单]
  ask_stock_level:
    examples: [how much stock do we have, is milk in stock, have we got any batteries left, how many notebooks are there in the back, do you know whether the shampoo has sold out, what's the quantity on hand for bread, any umbrellas remaining, i'm wondering if we're low on snacks, are there more of these in a large, tell me what the system shows for drinks inventory,
      库存还有多少, 牛奶有货吗, 电池还剩几盒, 库房里本子还有没有, 洗发水是不是卖光了, 面包现在存量多大, 雨伞还有得卖不, 想问下零食余量够不够, 这款大号的有现货吗, 系统里饮料显示剩几件]
  ask_product_location:
    examples: [where is the milk, which aisle are batteries in, whereabouts do we keep the notebooks, what shelf is the shampoo on, a customer can't find the bread so where is it, could you tell me which section has umbrellas, i'm looking for the snacks, where in the store would drinks be, are the towels upstairs or down here, what part of the shop sells stationery,
      牛奶在哪儿, 电池在哪排货架, 本子摆在什么位置, 洗发水放哪一层了, 顾客找不着面包在啥地方, 请问雨伞在哪个区, 我在找零食该往哪边走, 饮料搁哪儿卖呢, 毛巾是在楼上还是楼下, 文具柜台在哪里]
  ask_price:
    examples: [how much is this, what's the price of the milk, what do these batteries cost, price check on the notebooks, could you tell me what we charge for shampoo, there's no tag so what does the bread go for, what would an umbrella set me back, i'd like to know what the snacks sell at, how dear are these drinks, what does this ring up as,
      这个多少钱, 牛奶什么价, 电池怎么卖, 查一下本子的售价, 请问洗发水卖几块, 没贴标签这面包啥价钱, 雨伞一把要几多钱, 我想知道零食的单价, 这饮料咋卖的, 这件标价是多少]
  price_raise:
    examples: [raise the price, put the milk up by ten percent, mark up the batteries, charge more for notebooks, could you make the shampoo a bit dearer, costs have risen so add fifty cents to bread, hike what we ask for umbrellas, i'd like the snacks priced higher, bump the drinks up a pound, we're selling these too cheaply,
      把价格调高, 牛奶涨价百分之十, 电池加点价, 本子卖贵一些, 麻烦上调洗发水的售价, 进价高了面包多收五毛, 雨伞提提价, 我想把零食的单价往上抬, 饮料每瓶涨一块, 这个咱们卖得太便宜了]
  price_lower:
    examples: [lower the price, take ten percent off the milk, mark down the batteries, charge less for notebooks, could you make the shampoo a bit cheaper, it's nearly closing so knock fifty cents off bread, slash what we ask for umbrellas, i'd like the snacks discounted, drop the drinks by a pound, we've priced these too high to sell,
      把价格调低, 牛奶降价百分之十, 电池减点价, 本子卖便宜一些, 麻烦下调洗发水的售价, 快关门了面包少收五毛, 雨伞打个折, 我想把零食的单价往下压, 饮料每瓶让一块, 这个咱们定得太贵卖不动]
  price_set:
    examples: [set the price to five dollars, price the milk at two pounds, make the batteries four ninety nine, charge three euros for notebooks, could you list the shampoo at six fifty, bread is to sell for one twenty from today, tag the umbrellas at ten each, i'd like the snacks at a flat dollar, fix the drinks at eighty pence, enter twelve as the selling price,
      把价格设为五块, 牛奶定价十二元, 电池就卖九块九, 本子按三元一本卖, 麻烦把洗发水售价改成二十五, 今天起面包标六块, 雨伞统一价三十, 我想把零食单价定在八元, 饮料一口价四块, 这件的价钱录成一百]
  sale_ring_up:
    examples: [check out this customer, ring up these items, put this basket through the till, take payment for the milk, could you scan her shopping and charge her, this gentleman is ready to pay, cash him out for the batteries, i'd like to settle up for these, total it and run the card, process the sale,
      给这位顾客结账, 这些东西收一下款, 这篮货过一下收银机, 牛奶买单, 麻烦扫码算钱让她付, 这位先生等着付钱呢, 电池的账给他结了, 我想把这几样付了, 合计一下刷卡, 来收个银]
  sale_refund:
    examples: [refund this customer, give her the money back, process a return on the batteries, reverse the charge on his card, could you repay what he spent on the umbrella, the milk was off so reimburse the shopper, credit the purchase back to her account, i'd like to return this for cash, take the notebook back and pay him out, issue a full refund,
      给这位顾客退款, 把钱退给她, 电池办个退货, 刷的那笔原路退回, 麻烦把雨伞的钱还给人家, 牛奶坏了给客人退钱, 货款返到她账上, 这个我不要了想退掉, 本子收回来钱给他, 办理全额退费]
  sale_exchange:
    examples: [exchange this item, swap it for a larger size, give the customer a replacement, trade these batteries for another pack, could you change her umbrella for the blue one, this one's faulty so let him have a new one instead, switch the shampoo for a different kind, i'd like another in place of the one i bought, replace the shopper's torn notebook, do a like for like exchange,
      给这位顾客换货, 换个大一码的, 给客人调一件新的, 这盒电池另换一盒, 麻烦把她买的雨伞调成蓝色, 这个有毛病拿个好的换给他, 买的洗发水改换别的款, 我想拿这件换一件, 破了的本子给人家更换, 办理同款调换]
  ask_return_policy:
    examples: [what is the returns policy, what are the rules on refunds, how many days do customers have to bring things back, can opened goods be returned, do we accept returns without a receipt, could you explain the conditions for exchanges, are sale items refundable, i'm not sure what qualifies for money back, which products can't be taken back, what are our terms if a shopper changes their mind,
      退货政策是什么, 退换货有啥规定, 顾客几天之内可以退, 拆了封的还能退吗, 没小票给不给退, 麻烦讲讲换货的条件, 特价商品支持退款不, 我不清楚什么情况才能退钱, 哪些东西不退不换, 咱们店有无理由退货吗]
  receipt_print:
    examples: [print the receipt, give the customer a receipt, run off a till slip, she needs proof of purchase, could you reprint the last sales slip, he's claiming it back so do him a receipt, i'd like a paper record of what i paid, receipt please, issue a docket for this sale, get the register to spit out the ticket,
      打印小票, 给顾客一张收据, 出个购物凭条, 她要消费凭证, 麻烦补打上一单的小票, 他要留底给开张收条, 我想要付款的单据, 小票给我来一张, 这笔的水单打出来, 让收银机出一下票]
  shop_open:
    examples: [open the shop, open up the store for the day, start trading, flip the sign to open, could you let the first customers in, it's nine so get us open for business, raise the shutters and begin serving, i'd like the store up and running now, time to open our doors, unlock the shop front for the morning,
      开店, 开门营业, 今天开张吧, 牌子翻到营业中, 麻烦开铺让顾客进来, 九点了该开门做生意了, 卷帘门拉起来迎客, 我想现在就开始营业, 门店开档, 把店门打开准备接客人]
  shop_close:
    examples: [close the shop, shut the store for the day, stop trading, flip the sign to closed, could you see the last customers out and lock up, it's nine so let's shut up shop, pull down the shutters for the night, i'd like the store closed now, time to close our doors, cease business until tomorrow,
      关店, 结束营业, 今天打烊吧, 牌子翻到已休息, 麻烦送走顾客就收铺, 九点了该关门歇业了, 卷帘门拉下来不卖了, 我想现在就闭店, 门店收档, 生意做到这儿收摊吧]
  ask_opening_hours:
    examples: [what are the opening hours, when does the shop close, what time do we open on sunday, how late is the store trading tonight, could you tell me the business hours, are we open on the bank holiday, from when to when can customers come in, i'd like to know how early the doors open, is the place still open at eight, what hours does this branch keep,
      营业时间是几点到几点, 店里什么时候关门, 周日几点开门, 今晚开到多晚, 请问门店的开放时段, 节假日照常营业吗, 顾客哪个时间段能来, 我想知道最早啥时候开张, 晚上八点还开着不, 这家分店几时打烊]
  queue_call_next:
    examples: [call the next customer, call the next number, who's next send them up, invite the first in line to the counter, could you summon the following ticket, i'm free now so bring on the next person, move the queue along by one, i'd like whoever's been waiting longest called over, next in line please, announce the next turn,
      叫下一位顾客, 叫下一个号, 有请下一位, 让排最前面的到柜台来, 麻烦呼叫后面那个号, 我这儿空了喊下个人, 队伍往下叫一个, 我想接待下一名了, 轮到谁了叫他过来, 接着叫号]
  queue_take_ticket:
    examples: [get me a queue number, issue a queue ticket, add this customer to the line, put her on the waiting list for the counter, could you give him a number, i'd like to join the queue, save mr patel a place in line, one numbered ticket please, she's just come in and needs a turn, pull a number for the service desk,
      帮我取个号, 出一张排队号, 把这位顾客排进队里, 给她登记等位, 麻烦发他一个号码, 我想排个队, 替王先生占个号, 拿张号票, 她刚来还没领号呢, 服务台的号给我抽一张]
  clock_in:
    examples: [clock me in, record the start of my shift, punch in for me, log that i've arrived for work, could you mark me as on duty, i've just got in so start my hours, i'd like to sign on for the day, stamp my timecard as starting now, put me on the clock, morning swipe for me please,
      帮我打上班卡, 记录我的到岗时间, 上班签到, 我来上工了记一下, 麻烦把我标成在岗, 刚到公司开始算工时吧, 我想打个早上的卡, 返工打卡, 我接班了登记一下, 考勤记上我到了]
  clock_out:
    examples: [clock me out, record the end of my shift, punch out for me, log that i've finished work, could you mark me as off duty, i'm heading home so stop my hours, i'd like to sign off for the day, stamp my timecard as leaving now, take me off the clock, i'm knocking off so swipe me out,
      帮我打下班卡, 记录我的离岗时间, 下班签退, 我收工了记一下, 麻烦把我标成已下班, 要回家了工时算到现在, 我想打个晚上走的卡, 放工打卡, 我交班了登记一下, 考勤记上我走了]
  leave_request:
    examples: [request a day off for me, book my annual leave for next week, put in for friday as holiday, submit a vacation request, could you apply for two days' leave on my behalf, i have a wedding so put me down as off on monday, i'd like to take tomorrow off, file for some time off in june, send the manager my holiday application, get me the afternoon off,
      帮我请一天假, 申请下周休年假, 周五给我报个事假, 提交休假申请, 麻烦替我告两天假, 周一要参加婚礼给我递个假条, 我想明天歇一天, 六月份的假帮我报上去, 跟经理请个假, 下午我要调休你给提一下]
  ask_leave_balance:
    examples: [how much leave do i have left, what's my holiday balance, how many vacation days remain, have i used up my time off, could you check my remaining entitlement for annual leave, any days off still owed to me, i'm wondering if i've enough holiday for a week away, what's left of my paid time off, tell me my unused leave, how many more days can i take this year,
      我还剩几天假, 年假余额是多少, 今年还能休多少天, 我的假用完了没, 麻烦查下剩余假期, 调休还攒着几天, 想知道我的假够不够歇一周, 带薪假还有没有, 没休的假有多少, 我手里还有好多天假]
  ask_how_to_request_leave:
    examples: [how do i request leave, what's the procedure for booking holiday, where do vacation requests go, talk me through applying for time off, which form is for annual leave, i'm new and don't know how days off are arranged, who has to approve a day off, could you explain the way to put in for holiday, what are the steps to get leave signed off, what system do staff use to ask for vacation,
      怎么请假, 休假的申请流程是什么, 假条该交到哪儿, 教我一下如何报年假, 请事假要填哪张表, 我新来的不知道咋告假, 想歇一天得找谁批, 麻烦讲讲调休的办法, 休假审批有哪些步骤, 员工请假用哪个系统]
  ask_how_to_claim_expenses:
    examples: [how do i claim expenses, what's the procedure for getting reimbursed, where do my travel receipts go, talk me through filing an expense report, which form is for money i spent on work, i paid for the taxi myself so how do i get it back, who has to approve out of pocket costs, could you explain the way to put in for mileage, what are the steps for a reimbursement, what paperwork does accounts need to repay a business lunch,
      怎么报销, 费用报销的流程是什么, 差旅发票该交到哪儿, 教我一下如何填报销单, 垫的钱要走什么手续拿回来, 打车费我自己出的咋报, 报账得找谁签字, 麻烦讲讲油费怎样申报, 申请报销有哪些步骤, 招待费报账需要啥材料]
  ask_expense_status:
    examples: [has my expense claim been approved, what's the status of my reimbursement, where has my expense report got to, did accounts process the receipts i sent, could you check on my mileage claim, i still haven't had the taxi money back so what's happening, any news on my travel costs being repaid, is my claim for the business lunch still pending, i'm wondering whether my expenses went through, have they paid out what i claimed,
      我的报销批了吗, 报销进度到哪一步了, 交上去的报销单现在啥状态, 财务处理我那些发票了没, 麻烦查下油费报下来没有, 打车垫的钱怎么还没回来, 差旅费有消息了吗, 招待费那笔还在审吗, 想知道我报的账过没过, 报销款打了没]
  ask_payday:
    examples: [when is payday, what day do we get paid, when do wages go in, how long until my next paycheck, could you tell me the salary date, is pay at the start or end of the month, i'd like to know when my earnings hit the bank, which date does payroll run, when can i expect this month's money from work, are we paid this friday,
      什么时候发工资, 每月几号发薪, 薪水哪天到账, 离开支还有几天, 请问发薪日是哪天, 月初还是月底出粮, 我想知道工钱啥时候打卡里, 这个月几时关饷, 工资一般哪天下来, 这周五发薪水吗]
  ask_my_shift:
    examples: [when is my next shift, what hours am i working tomorrow, am i on the rota this weekend, which days am i scheduled, could you look up my roster, have they got me on earlies or lates, i've forgotten when i'm due in on monday, do i work friday, what does my work schedule look like this week, tell me when i'm next on duty,
      我下个班是什么时候, 明天我上几点的班, 周末排我了吗, 我哪几天当班, 麻烦查一下我的排班表, 我是早班还是晚班, 忘了周一该几点到岗了, 周五我用不用上班, 这礼拜我的班次咋安排的, 啥时候轮到我值班]
  ask_wifi_password:
    examples: [what's the wifi password, what is the key for the office wireless, tell me the guest network code, which passphrase gets me online here, could i have the wifi login, my client wants internet so what's the passcode, i need the password for the wireless, what do i type to join the staff network, do you know the hotspot code, remind me of the wlan key,
      无线网密码是多少, 办公室的网络密码是什么, 告诉我访客网的口令, 这儿上网要输啥密码, 请问无线的密钥, 客户想连网密码给一下, 我需要店里的上网密码, 连员工网该填哪串字符, 你知道热点密码不, 无线密码是啥来着]
  ask_how_to_reset_password:
    examples: [how do i reset my password, what should i do if i forget my login, i'm locked out of my work account so how do i get back in, talk me through changing a forgotten passcode, where can i recover my email password, what's the way to get new sign in credentials, my computer password has expired so what now, could you explain account recovery, what are the steps for setting a fresh password, who can help when i can't remember my logon,
      怎么重置密码, 登录密码忘了怎么办, 工作账号锁了如何找回, 教我重新设个登录口令, 邮箱密码在哪儿找回, 想不起开机密码了咋整, 电脑密码过期了该怎样改, 麻烦讲讲恢复账号的方法, 重设密码有哪些步骤, 记不得系统密码该找谁]
