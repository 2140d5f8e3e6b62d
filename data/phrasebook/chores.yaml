# Ways to say things about household chores, the kitchen, pets and the lawn. Model-written and model-labelled.
commands:
  vacuum_start:
    examples: [vacuum the floor, start vacuuming, give the bedroom a hoover, run the robot vac round the kitchen, i'd like the carpet vacuumed, could you suck up the fluff in the hall, the rug badly needs hoovering, send the vacuum out before the guests come, get the vac going in the living room, commence suction cleaning,
      吸一下地, 卧室用吸尘器过一遍, 让扫地机器人去厨房干活, 我想把地毯上的灰吸干净, 麻烦吸掉走廊的毛絮, 地垫该吸吸了, 客人要来扫地机跑一圈, 客厅帮忙吸个尘啦]
  vacuum_stop:
    examples: [stop vacuuming, turn off the vacuum, that's enough hoovering for today, cancel the robot vac's run, i'd like the vacuuming called off, could you quit hoovering altogether, end the suction cleaning, forget about vacuuming the rest, kill the vac, abandon the hoover job,
      停止吸尘, 关掉吸尘器, 今天就吸到这儿不吸了, 取消扫地机器人的任务, 我不想让你再吸地了, 剩下的地毯不用吸了, 请结束本次吸尘, 扫地机给闭了, 吸尘这活儿算了吧, 吸尘机可以收工啦]
  vacuum_pause:
    examples: [pause the vacuum, pause vacuuming for a moment, hold off hoovering while i take this call, have the robot vac wait a second, i'd like a short break in the vacuuming, could the hoover hang on a minute, suspend the suction cleaning briefly, put the vac on hold, freeze the vacuum until i've moved the chairs, stop hoovering just for now and carry on later,
      暂停吸尘, 吸尘器先停一下, 我接个电话等会儿再吸地, 让扫地机器人稍等片刻, 吸尘先缓一缓, 请暂时中断吸尘任务, 扫地机原地歇两分钟, 等我挪完椅子你再接着吸, 吸尘机等一下下啦, 地毯先别忙着吸待会儿继续]
  vacuum_resume:
    examples: [resume vacuuming, continue vacuuming, carry on with the hoovering, have the robot vac pick up where it left off, i'm off the phone so the vacuum can go on, could you finish the rest of the hoovering, unpause the vac, back to the suction cleaning, take the hoover off hold, i'd like the interrupted vacuuming completed,
      继续吸尘, 恢复吸尘, 接着刚才的地方吸, 让扫地机器人断点续扫, 电话打完了吸尘器可以接着来, 请把没吸完的地吸完, 扫地机别歇了往下干, 椅子挪好了接茬吸地, 吸尘机取消暂停啦, 我想让中断的吸尘接上]
  vacuum_dock:
    examples: [send the vacuum back to its dock, return the robot vacuum to base, have the hoover go and charge, the robot vac should head home, park the vacuum on its charger, i'd like the vac back at its station, could you recall the robot hoover, the vacuum's battery is low so dock it, get the floor robot onto its charging pad, vacuum to base please,
      让扫地机回充, 扫地机器人返回基站, 吸尘器回去充电, 叫扫地机回窝, 请将扫地机器人召回充电座, 扫地机快没电了送它回桩, 我想让吸尘机归位补电, 麻烦把扫地的小家伙停回底座, 扫地机回自己的座上待着去, 吸尘器该回充电桩啦]
  vacuum_suction_up:
    examples: [increase the suction, turn up the vacuum power, put the hoover on a stronger setting, the vac isn't picking anything up, i'd like it to suck harder, could you boost the robot vacuum, more suction for the carpet please, crank the vacuum up a level, this suction is too feeble, give the hoover extra oomph,
      加大吸力, 把吸尘器调强一点, 扫地机换强力档, 吸力太小啥都吸不起来, 我想让它吸得更猛, 请提高吸尘功率, 地毯上吸劲儿得再大些, 吸尘机往上加一档, 扫地机器人不够力啦, 麻烦增强吸尘力度]
  vacuum_suction_down:
    examples: [reduce the suction, turn down the vacuum power, put the hoover on a gentler setting, the vac is sucking up the whole rug, i'd like it to suck less hard, could you ease off the robot vacuum's power, less suction for the mat please, drop the vacuum a level, this suction is too fierce, the hoover doesn't need that much oomph,
      减小吸力, 把吸尘器调弱一点, 扫地机换轻柔档, 吸力太大地垫都吸起来了, 我想让它吸得轻些, 请降低吸尘功率, 地板上用不着这么大吸劲儿, 吸尘机往下减一档, 扫地机器人吸得太用力啦, 麻烦减弱吸尘力度]
  vacuum_skip_area:
    examples: [don't vacuum the bedroom, skip the kitchen when vacuuming, keep the robot vac out of the hall, leave the study out of the hoovering, i'd like the vacuum to avoid the rug, mark the living room as a no go zone for the vac, could the hoover steer clear of the balcony, vacuum everywhere but the bathroom, exclude the nursery from the vacuum's route, the bedroom is off limits to the hoover,
      卧室不要吸尘, 吸地的时候跳过厨房, 别让扫地机进走廊, 书房就不用吸了别处照常, 我想让吸尘器绕开地毯, 请把客厅设为扫地机禁区, 扫地机器人躲着点阳台, 除了卫生间其他地方都吸, 吸尘路线里去掉儿童房, 宝宝在卧室睡觉吸尘避开那间]
  vacuum_empty:
    examples: [empty the vacuum, empty the vacuum's dust bin, tip out the hoover's canister, the robot vac's dust box is full, i'd like the fluff cleared from inside the vacuum, could you dump what the hoover has collected, clear out the dirt cup, run the vac's auto empty, shake out the vacuum bag, get the muck out of the dust compartment,
      清空吸尘器, 把尘盒倒了, 扫地机肚子里的灰清一清, 集尘盒已经满了, 我想把吸尘器里的毛絮掏出来, 请执行自动集尘, 尘杯给磕干净, 麻烦倒掉吸尘机吸进去的脏东西, 尘袋该抖一抖啦, 扫地机器人的灰仓腾空]
  floor_mop:
    examples: [mop the kitchen, give the hall tiles a wet clean, go over the bedroom with a damp mop, i'd like the floors washed, could you swab the bathroom floor, the lino is sticky and needs mopping, get the bucket and mop out for the living room, start wet mopping, wash down the floorboards before the guests come,
      拖地, 把厨房地拖一下, 走廊瓷砖用湿布擦一遍, 卧室拿墩布墩墩, 我想把地板洗一洗, 卫生间地面麻烦用拖把过一下, 地上黏糊糊的该拖了, 请开始湿拖, 客人要来客厅地板抹一抹, 阳台帮忙拖个地啦]
  floor_sweep:
    examples: [sweep the floor, sweep the kitchen, take a broom to the hall, brush up the crumbs under the table, i'd like the balcony swept, could you get the dustpan and brush for this grit, the porch could do with a sweep, run a broom round the bedroom, sweep up before the guests come, give the living room floor a quick brush,
      扫地, 把厨房地扫一下, 走廊拿扫帚划拉划拉, 桌子底下的渣子扫起来, 我想把阳台扫干净, 麻烦用笤帚簸箕收一下地上的土, 门口一地瓜子壳该扫了, 请用扫把清扫卧室, 客人要来客厅扫一扫, 书房帮忙扫个地啦]
  table_wipe:
    examples: [wipe the table, wipe down the table, run a cloth over the dining table, the tabletop is all sticky, i'd like the desk sponged clean, could you clean the grease off the table, give the coffee table a rub with a damp rag, get those rings off the tabletop, the table needs a once over with a cloth, swab the table surface before we eat,
      擦桌子, 把桌面擦一下, 餐桌拿抹布抹抹, 桌上油乎乎的, 我想把书桌擦洗干净, 请清洁台面, 茶几用湿布过一遍, 麻烦蹭掉桌子上的杯印, 台子帮忙揩一揩, 吃饭前饭桌得抹干净]
  spill_clean:
    examples: [clean up this spill, wipe up the spilled milk, i've knocked my coffee over, soak up that puddle of juice, could you blot the wine i just spilt, there's soup slopped everywhere, deal with the spillage in the kitchen, someone tipped a drink over so get a towel on it, i'd like this splashed tea dried up, sponge up what just got spilled,
      把洒的东西擦掉, 清理一下洒出来的牛奶, 我把咖啡打翻了, 那摊果汁给吸干, 麻烦处理刚泼的红酒, 汤洒得到处都是, 请清除厨房泼溅的液体, 饮料碰倒了快拿毛巾来蘸, 我想把这滩茶水弄干, 可乐整洒了帮忙收拾下]
  windows_clean:
    examples: [clean the windows, wash the windows, squeegee the glass in the living room, the panes are so grimy i can't see out, i'd like the windows polished, could you get the smears off the bedroom window, wipe the fingerprints from the glass, give the panes a good shine, the windows are due a wash, spray and buff the kitchen window,
      擦窗户, 把玻璃擦一下, 客厅的窗用刮子刮干净, 窗子脏得看不见外面了, 我想把窗玻璃擦得锃亮, 请清洗卧室外窗, 落地窗上的手印抹掉, 麻烦喷点玻璃水蹭蹭窗, 过年了窗户该洗洗了, 玻璃窗帮忙揩一揩]
  furniture_dust:
    examples: [dust the furniture, dust the shelves, run a duster over the bookcase, there's a thick layer of dust on the cabinet, i'd like the ornaments dusted, could you do the dusting in the bedroom, flick the feather duster round the picture frames, get the dust off the television, the sideboard is so dusty you could write on it, remove the dust from the living room surfaces,
      给家具除尘, 把架子上的灰擦掉, 书柜拿掸子掸掸, 柜子上落了厚厚一层灰, 我想把摆件上的浮土弄掉, 请为卧室家具去灰, 相框用鸡毛掸子扫扫, 麻烦抹去电视上的灰尘, 五斗橱灰多得能写字了, 客厅的陈设帮忙掸个灰啦]
  toilet_scrub:
    examples: [clean the toilet, scrub the toilet bowl, give the loo a going over with the brush, the lavatory is filthy, i'd like the toilet bleached and scrubbed, could you get the stains out of the toilet, sanitise the wc, take a brush to the john, the toilet pan needs descaling, wash the toilet seat and rim,
      刷马桶, 把马桶洗干净, 坐便器拿刷子蹭蹭, 便池脏得没法看了, 我想用洁厕灵把马桶刷一遍, 请清洁坐厕, 蹲坑的黄渍去一去, 麻烦擦洗马桶圈和内壁, 抽水马桶该除垢了, 厕盆帮忙刷一刷啦]
  room_tidy:
    examples: [tidy the room, tidy up the living room, put everything back where it belongs, this place is a tip, i'd like the bedroom straightened up, could you pick up the clutter, sort out the mess in the study, get the toys and odds and ends off the floor, make the hall look neat before the guests come, the kitchen needs decluttering,
      收拾房间, 把客厅整理一下, 东西都归回原位, 屋里乱得跟猪窝似的, 我想把卧室归置整齐, 请整理散落的杂物, 书房给拾掇拾掇, 麻烦把满地玩具收好, 客人要来屋子理一理, 家里乱糟糟的没处下脚]
  bed_make:
    examples: [make my bed, straighten the duvet and pillows, the bed is still all rumpled, i'd like the covers pulled up neatly, could you tuck in the sheets, smooth out the bedspread, i'm up so you can do the bed, arrange the bedding tidily, plump the pillows and square up the comforter,
      铺床, 把床整理好, 被子叠一叠, 床上还乱成一团呢, 我想把被褥铺平整, 请整理床铺, 床单抻平枕头摆正, 我起来了床给拾掇一下, 麻烦把铺盖理整齐, 棉被帮忙折好啦]
  bed_change_sheets:
    examples: [change the sheets, change the bedding, put fresh linen on the bed, these sheets have been on for weeks, i'd like a clean duvet cover, could you swap the pillowcases, strip the bed and put new sheets on, replace the bedclothes for our guest, the bed needs a clean set, switch out the dirty bed linen,
      换床单, 把被套换了, 床上铺一套干净的, 这床单都睡好几个星期了, 我想要新的四件套, 请更换床品, 枕套给撤下来套个新的, 客人要住被罩换一换, 麻烦把脏床笠替换掉, 被单帮忙换一条啦]
  washer_start:
    examples: [wash the clothes, put a wash on, do a load of laundry, i'd like my shirts laundered, could you run the washer, i've nothing clean left to wear, get the washing going, kick off a laundry cycle, these dirty towels need to go through the wash,
      把衣服洗了, 脏衣服洗一缸, 洗衣机转起来吧, 我想把这几件衬衫洗一洗, 请开始洗涤衣物, 都没干净衣裳穿了, 麻烦开机洗毛巾, 攒了一堆衣服该洗了, 帮忙洗个衫啦]
  washer_stop:
    examples: [stop the washing machine, turn off the washer, cancel the wash cycle, abort the laundry as my phone is in there, i'd like the washing halted, could you shut the washer down, don't go on washing those clothes, kill the washing machine, end the laundry programme early, cut the wash short,
      停止洗衣机, 把洗衣机关掉, 这缸衣服不洗了, 手机还在兜里快让洗衣机停下, 我想取消洗衣程序, 请终止洗涤衣物, 洗衣机给闭了, 麻烦提前结束洗衣, 衣裳别再往下洗了, 洗衣机不要转啦]
  washer_time_left:
    examples: [how long is left on the washing machine, when will the laundry be done, is the wash finished yet, how many more minutes on the washer, tell me when the washing ends, i'd like to know how far along the laundry is, time remaining on the wash cycle please, are my clothes nearly washed, check whether the washer has much longer to go, what time does this load of washing finish,
      洗衣机还要多久, 衣服什么时候洗好, 这缸衣裳洗完了吗, 洗衣还剩几分钟, 请报一下洗衣剩余时间, 我想知道衣服洗到哪一步了, 洗衣机快完事儿了没, 查查洗衣程序几点结束, 衫有没有洗好啊, 还得等多长时间才能洗完衣服]
  washer_load:
    examples: [load the washing machine, put the clothes in the washer, chuck these towels in the wash drum, empty the hamper into the machine, i'd like my shirts placed in the washer, could you fill the washer with the dirty laundry, stuff the sheets in the washing machine, move the darks from the basket to the washer, toss my socks into the washer, the dirty clothes go in the washing machine drum,
      把衣服放进洗衣机, 往洗衣机里装衣服, 毛巾扔洗衣筒里, 脏衣篓的东西倒进滚筒, 我想把衬衫搁到洗衣机里头, 请将待洗衣物装入机内, 床单给塞洗衣机去, 麻烦把深色衣裳投进洗衣桶, 袜子帮忙丢进洗衣机啦, 换下来的衣服先装机]
  washer_unload:
    examples: [unload the washing machine, take the clothes out of the washer, pull the wet towels from the drum, empty the washer into the basket, i'd like my shirts removed from the washing machine, could you get the clean laundry out, the wet washing is still sitting in the machine, fish my socks out of the washer, clear the washer's drum now it's done, don't leave the sheets in the washing machine,
      把衣服从洗衣机拿出来, 取出洗好的衣服, 湿毛巾从洗衣筒里掏出来, 滚筒里的东西腾到盆里, 我想把衬衫从洗衣机里捞出来, 请将洗净衣物移出机内, 床单别在洗衣机里捂着了, 麻烦清空洗衣桶, 袜子帮忙从洗衣机拎出来啦, 洗完的衣裳还闷在机器里呢]
  washer_spin:
    examples: [spin the clothes, run a spin cycle, give the laundry an extra spin, the washing is still dripping so spin it again, i'd like spin only on the washer, could the machine wring these towels out, put the washer on drain and spin, whirl the water out of my shirts, just a fast spin with no wash, spin dry the sheets in the washing machine,
      给衣服脱水, 把衣服甩干, 洗衣机再甩一遍, 衣裳还滴水呢再脱一次水, 我想只脱水不洗, 请运行单脱程序, 毛巾放机器里甩甩, 麻烦用高转速把衬衫的水甩掉, 床单帮忙脱个水啦, 洗衣机拧到甩干那档]
  washer_delicate:
    examples: [wash this on the delicate cycle, set the washer to gentle, use the wool programme, it's silk so launder it carefully, i'd like a mild wash for my jumper, could you pick the delicates setting, go easy on these clothes in the machine, select the hand wash cycle on the washer, the normal wash is too rough for this blouse, a soft cycle for the cashmere please,
      用轻柔模式洗, 洗衣机调成柔洗, 选羊毛程序, 这是真丝的机洗要轻一点, 我想让毛衣洗得温和些, 请切换到精细织物档, 这几件衣裳娇贵别使劲儿搅, 麻烦用洗衣机的仿手洗, 标准洗太伤这件衬衫了, 羊绒衫走呵护洗啦]
  washer_howto:
    examples: [how do i use the washing machine, how does the washer work, explain the laundry programmes to me, what do the buttons on the washer do, i can't figure out this washing machine, show me how to run a wash myself, are there instructions for the washer, walk me through doing laundry in this machine, what are the steps for starting a wash, teach me the washer's controls,
      洗衣机怎么用, 洗衣机如何操作, 给我讲讲各个洗衣程序, 洗衣机上这些键是干啥的, 这台滚筒我搞不懂, 请演示一下机洗衣服的方法, 洗衣机有说明书吗, 我想学学自己用机器洗衣裳, 这洗衣机咋使, 麻烦教我开洗衣机的步骤]
  dryer_start:
    examples: [start the dryer, tumble dry the clothes, put the tumble dryer on, run the towels through the dryer, i'd like my shirts machine dried, could you get the dryer going, it's raining so use the dryer for the washing, kick off a drying cycle, give the sheets a tumble, fire up the clothes dryer,
      启动烘干机, 把衣服烘干, 干衣机开起来, 毛巾用机器烘一烘, 我想把衬衫烘一下马上穿, 请开始烘衣程序, 下雨晾不干用烘干机吧, 麻烦让干衣机转起来, 床单给烘上, 烘衣机帮忙开一下啦]
  dryer_stop:
    examples: [stop the dryer, turn off the tumble dryer, cancel the drying cycle, the towels have tumbled long enough, i'd like the dryer halted, could you shut the clothes dryer down, quit tumbling my shirts before they shrink, kill the dryer, end the tumble programme early, no more machine drying for the sheets,
      停止烘干机, 把烘干机关掉, 衣服不用再烘了, 毛巾烘够了停吧, 我想取消烘衣程序, 请终止干衣, 再烘衬衫要缩水了快停, 麻烦提前结束烘干, 干衣机给闭了, 烘衣机帮忙关一下啦]
  laundry_hang:
    examples: [hang out the laundry, hang the clothes up to dry, peg the washing on the line, put the wet towels on the airer, i'd like my shirts line dried, could you drape the sheets over the drying rack, it's sunny so get the washing outside, string the damp clothes up on the balcony, spread my socks on the clothes horse, the wet laundry needs pegging out,
      晾衣服, 把衣服晒出去, 湿毛巾搭到晾衣架上, 洗好的衣裳挂绳上, 我想让衬衫在阳台风干, 请晾晒衣物, 太阳好床单拿出去晒晒, 麻烦用夹子把湿袜子夹起来晾着, 帮忙晾个衫啦, 刚洗的还湿着得撑起来晾]
  laundry_bring_in:
    examples: [bring in the laundry, take the clothes off the line, unpeg the washing, get the dry towels down from the airer, i'd like my shirts fetched in from the balcony, could you clear the drying rack, it's about to rain and the washing is out, gather the sheets from the clothesline, collect the dry clothes from outside, the laundry has hung out long enough,
      收衣服, 把晾的衣服收进来, 干毛巾从晾衣架上取下来, 绳上的衣裳摘了吧, 我想把阳台晒的衬衫拿回屋, 请收回晾晒的衣物, 要下雨了床单还在外头, 麻烦把晒干的袜子撤下来, 帮忙收个衫啦, 外面晾的都干透了别挂着了]
  laundry_fold:
    examples: [fold the clothes, fold up these towels, i'd like my shirts folded neatly, could you turn this heap of clean washing into folded stacks, double the sheets over into squares, the clean clothes need folding, do the folding please, get my trousers folded, make neat folded piles of the tee shirts,
      叠衣服, 把衣服叠好, 毛巾折成方块, 我想把衬衫叠得整整齐齐, 这堆干净衣裳叠成一摞, 请折叠衣物, 收下来的裤子还没叠呢, 麻烦把短袖对折码好, 帮忙折个衫啦, 晒干的秋衣给叠巴叠巴]
  laundry_iron:
    examples: [iron the clothes, iron my shirt, press these trousers, get the creases out of this dress, i'd like my suit steamed, could you do the ironing, this blouse is all wrinkled, run the iron over the tablecloth, smooth my jacket with the steamer for tomorrow, my skirt needs a press,
      熨衣服, 把衬衫熨一下, 裤子烫烫平, 裙子上的褶给去掉, 我想用挂烫机打理西装, 请熨烫衣物, 这件上衣皱巴巴的, 麻烦拿熨斗过一遍桌布, 帮忙烫个衫啦, 明天要穿外套得熨平整]
  laundry_put_away:
    examples: [put the clothes away, put the clean laundry in the wardrobe, hang my shirts in the closet, return the socks to their drawer, i'd like the towels stored in the linen cupboard, could you stow these trousers in the dresser, the folded washing belongs in the drawers, get my jacket back in the wardrobe, stash the clean sheets in the cupboard, find room in the closet for these clothes,
      把衣服放进衣柜, 干净衣服收到柜子里, 衬衫挂回衣橱, 袜子搁回抽屉, 我想把毛巾存到储物柜, 请将衣物收纳入柜, 叠好的衣裳该归柜了, 麻烦把外套放回衣帽间, 裤子帮忙摆进五斗橱啦, 洗净的床单塞大立柜里]
  dishwasher_start:
    examples: [turn on the dishwasher, run the dishes through the machine, put the dishwasher on, i'd like a dishwasher cycle now, could you get the dish machine going, the dishwasher's full and ready to go, kick off the dishwashing programme, let the machine do the plates, fire up the dishwasher before bed,
      启动洗碗机, 把洗碗机打开, 碗让机器洗, 洗碗机转起来吧, 我想现在机洗餐具, 请开始洗碗程序, 洗碗机装满了可以开了, 麻烦用机器把盘子刷了, 睡前让洗碗机跑一轮, 洗碗碟机帮忙开一下啦]
  dishwasher_stop:
    examples: [stop the dishwasher, cancel the dishwashing cycle, abort the dish machine's run, i'd like the dishwasher halted, could you shut the dishwasher down, don't let the machine go on with the plates, kill the dishwasher as it's rattling, end the dish programme early, cut the dishwasher short,
      停止洗碗机, 把洗碗机关掉, 别让机器洗碗了, 洗碗机响得不对快停下, 我想取消机洗餐具, 请终止洗碗程序, 洗碗机给闭了, 麻烦提前结束这轮机器刷碗, 洗碗机不要再运行, 洗碗碟机帮忙关一下啦]
  dishwasher_load:
    examples: [put the dishes in the dishwasher, stack the dirty plates in the machine, rack up these used glasses in the dishwasher, i'd like the pans placed in the dish machine, could you fill the dishwasher, pop my mug in the dishwasher, move the crockery from the sink to the machine, the dirty cutlery goes in the dishwasher basket, slot the bowls into the dishwasher,
      把碗放进洗碗机, 往洗碗机里装餐具, 脏盘子码到机器里, 用过的杯子搁洗碗机去, 我想把锅摆进洗碗机, 请将待洗餐具装入机内, 水池里的碗筷挪进洗碗机, 麻烦把刀叉插到洗碗机篮子里, 碟子帮忙丢进洗碗机啦, 吃完的饭碗先装机]
  dishwasher_unload:
    examples: [unload the dishwasher, take the dishes out of the dishwasher, empty the clean plates from the machine, get the glasses out of the dishwasher racks, i'd like the pans removed from the dish machine, could you clear out the dishwasher, the clean crockery is still sitting in the machine, move the bowls from the dishwasher to the cupboard, unstack the dishwasher now it's done, lift the cutlery out of the dishwasher basket,
      把碗从洗碗机拿出来, 取出洗碗机里的餐具, 干净盘子从机器里端出来, 洗碗机腾空, 我想把锅从洗碗机里拎出来, 请将洗净餐具移出机内, 碗筷洗好了还闷在机器里呢, 麻烦把洗碗机里的杯子收回橱柜, 碟子帮忙从洗碗机捡出来啦, 刀叉别留在洗碗机篮子里]
  dishes_hand_wash:
    examples: [wash the dishes by hand, do the washing up, scrub the pots in the sink, i'd like these glasses hand washed, could you soap and rinse the plates, the sink is piled with dirty dishes, take a sponge to the pans, wash up after dinner please, scour this frying pan, give the mugs a wash under the tap,
      手洗碗筷, 把碗刷了, 水池里的锅涮一涮, 我想让你用手洗这几个杯子, 盘子打上洗洁精冲干净, 水槽里脏碗都堆成山了, 请手工清洗餐具, 麻烦拿海绵擦洗碟子, 吃完饭了刷锅洗碗吧, 炒锅用钢丝球蹭蹭]
  table_set:
    examples: [set the table, lay the table, put out plates and cutlery for four, i'd like the table ready for dinner, could you arrange the place settings, get the knives and forks on the table, we're about to eat and there's nothing to eat with, lay an extra place for our guest, do the napkins and silverware for lunch, set six places please,
      摆桌子准备吃饭, 把碗筷摆好, 上四副餐具, 我想把餐桌布置好等开饭, 请摆台, 快开饭了桌上还没筷子, 给客人添一副碗碟, 麻烦把刀叉餐巾放上桌, 六个人的杯盘码上, 吃饭的家伙帮忙摆上桌啦]
  table_clear:
    examples: [clear the table, clear away the dishes, take the dirty plates off the table, we've finished eating so you can take these, i'd like the dinner things removed, could you bus the table, carry the used cutlery back to the kitchen, get the empty bowls out of the way, collect our plates please, lunch is over so the crockery can go,
      收桌子, 把碗筷撤了, 脏盘子从桌上端走, 我们吃完了可以收了, 我想把餐桌上的残羹撤下去, 请撤台, 用过的餐具捡回厨房, 麻烦收走空碗空碟, 饭吃好了杯盘别摆着了, 帮忙收个碗啦]
  oven_preheat:
    examples: [turn on the oven, get the oven up to two hundred, i'd like the oven hot for a cake, warm the oven to three fifty, could you fire up the oven, the pizza's ready to bake and the oven is cold, put the oven on at gas mark six, start heating the oven for the roast, bring the oven to baking temperature,
      预热烤箱, 把烤箱打开, 烤箱先烧到两百度, 我想烤蛋糕先把炉子热上, 请启动烤箱预热, 披萨都备好了烤箱还是凉的, 烤炉上下火一百八开起来, 麻烦让电烤箱先升温, 焗炉帮忙开一下啦, 一会儿烤鸡烤箱提前热着]
  oven_off:
    examples: [turn off the oven, switch the oven off, the cake's done so stop the oven, shut the oven down, i'd like the oven left to go cold, could you kill the heat in the oven, we've finished baking and the oven is still on, cancel the bake, power down the oven before the roast burns, no need for the oven any more,
      关掉烤箱, 把烤箱关了, 蛋糕好了不用烤了, 请停止烘烤, 我想让烤炉歇火凉下来, 披萨都出炉了烤箱还开着呢, 电烤箱给闭了, 麻烦结束烤箱加热, 焗炉帮忙关一下啦, 再烤鸡就焦了烤箱快停]
  microwave_heat:
    examples: [heat this in the microwave, microwave the leftovers, zap the soup for two minutes, nuke my lunch, i'd like the rice reheated in the microwave, could you warm the milk in the microwave, give the pasta a thirty second blast, my dinner's gone cold so pop it in the microwave, reheat the curry on full power, ping this pie for me,
      用微波炉热一下, 把剩菜微波加热, 汤放微波炉转两分钟, 午饭给叮一下, 我想把米饭打热了吃, 请用微波炉温一温牛奶, 面条高火打三十秒, 晚饭凉了搁微波炉里热热, 麻烦把咖喱微波一分钟, 包子帮忙叮热啦]
  food_defrost:
    examples: [defrost the chicken, thaw the meat, unfreeze the fish for dinner, i'd like the mince thawed out, could you run the defrost setting for these prawns, the steak is still frozen solid and i need to cook it, let the frozen bread come back to soft, this pork has to thaw, thaw the berries please, the sausages need defrosting,
      解冻鸡肉, 把肉化开, 晚饭要用的鱼化化冻, 我想让肉馅退冰, 请对这些虾进行解冻, 牛排还冻得邦邦硬没法做, 冻排骨给缓一缓, 麻烦把冻面包化软, 猪肉帮忙解个冻啦, 香肠上的冰得先化掉]
  hob_on:
    examples: [turn on the stove, switch the hob on, light the burner, i'd like the front ring going, ignite the gas under the pan, could you fire up the cooktop, start the induction plate, get a flame under the soup, the pot's on but the stove isn't lit, put the back burner on,
      开火, 把炉灶打开, 煤气灶点着, 我想炒菜先打着火, 请启动电磁炉, 锅都坐上了灶还没点, 汤锅底下生上火, 麻烦点燃左边的灶眼, 瓦斯炉帮忙开一下啦, 燃气灶给拧着]
  hob_off:
    examples: [turn off the stove, switch the hob off, put out the burner, i'm done with the front ring, cut the gas under the pan, could you shut down the cooktop, stop the induction plate, kill the flame under the soup, the food's cooked and the stove is still lit, extinguish the back burner,
      关火, 把炉灶关掉, 煤气灶熄了, 我炒完菜了火灭了吧, 请关闭电磁炉, 锅都端走了灶还烧着, 汤锅底下可以停火了, 麻烦熄灭左边的灶眼, 瓦斯炉帮忙关一下啦, 燃气灶给闭了]
  hob_up:
    examples: [turn up the stove, increase the heat on the hob, make the flame bigger, the pan isn't hot enough to sear, i'd like more gas under the wok, could you crank the burner higher, boost the induction plate a level, the ring is too low to boil anything, more heat under the pot please, whack the cooktop up,
      火开大点, 把灶火调旺, 火苗再高一些, 锅不够热炒不香, 我想转大火爆炒, 请提高电磁炉火力, 这点小火啥时候能烧开, 麻烦给炉子加一档, 瓦斯炉催大一点啦, 燃气灶往大了拧]
  hob_down:
    examples: [turn down the stove, reduce the heat on the hob, make the flame smaller, the pan is too hot and it's catching, i'd like less gas under the wok, could you ease the burner lower, drop the induction plate a level, the ring is so high the soup's boiling over, less heat under the pot please, bring the cooktop back to a simmer,
      火关小点, 把灶火调弱, 火苗再低一些, 火太旺锅要糊了, 我想转小火慢炖, 请降低电磁炉火力, 这么大火汤都要扑出来了, 麻烦给炉子减一档, 瓦斯炉收成文火啦, 燃气灶往小了拧]
  kettle_on:
    examples: [boil the kettle, boil some water, put the kettle on, i'd like a pot of boiling water, switch on the electric kettle, could you get the kettle going, heat water for my noodles, bring a jug of water to the boil, there's no boiled water left, flick the kettle on for me,
      烧水, 把水壶烧上, 坐壶开水, 我想要一壶滚水, 请启动电热水壶, 泡面没开水了, 热水壶给按开, 麻烦煮点沸水, 帮忙煲个水啦, 暖瓶空了再烧一壶]
  kettle_off:
    examples: [turn off the kettle, stop boiling the water, switch the electric kettle off, i don't need boiling water after all, take the kettle off the boil, could you stop the kettle, the kettle has been bubbling for ages, cancel the boil, kill the kettle before it boils dry, flick the kettle off for me,
      别烧水了, 把水壶关掉, 开水不用烧了, 我又不想要滚水了停了吧, 请关闭电热水壶, 壶里咕嘟半天了还没停, 热水壶给按灭, 麻烦取消煮水, 水煲帮忙关一下啦, 再烧壶就干了快断电]
  rice_cook:
    examples: [cook some rice, start the rice cooker, steam two cups of rice, i'd like rice ready for dinner, put the rice on, could you make a pot of basmati, we need boiled rice with the curry, get the rice cooker going, prepare enough white rice for four, do a batch of brown rice,
      煮米饭, 启动电饭煲, 焖两杯米, 我想晚上吃白饭先蒸上, 把饭焖上, 请用电饭锅煮四人份的米, 菜都好了米还没下锅, 麻烦淘米蒸一锅饭, 帮忙煲个白饭啦, 糙米饭给做上一锅]
  toast_make:
    examples: [make some toast, toast two slices of bread, pop some bread in the toaster, i'd like a piece of toast, could you brown a bagel for me, do me a round of toast, get the toaster going, i fancy hot buttered toast, crisp up a slice of sourdough, toast for breakfast please,
      烤片吐司, 把面包片烤一下, 多士炉里放两片面包, 我想吃烤吐司, 请用烤面包机烘一片, 切片面包给烤脆点儿, 早餐来份烤面包片, 麻烦把贝果烘到焦黄, 帮忙烘个多士啦, 馋黄油吐司了烤两片]
  coffee_make:
    examples: [i'd like a latte, pull me an espresso, get the coffee machine going, could you fix me a cappuccino, i need a caffeine hit from the espresso maker, put a pot of joe on, do us two flat whites, i could murder an americano,
      做杯咖啡, 煮点咖啡, 我想喝拿铁, 萃一份意式浓缩, 咖啡机开起来打一杯, 麻烦来杯卡布奇诺, 困死了得整杯美式, 请为客人冲两杯咖啡, 帮忙泡个咖啡啦, 现磨一壶提提神]
  tea_make:
    examples: [make a cup of tea, brew some tea, i'd like an earl grey, steep a pot of oolong, could you fix me a cuppa, i'm gasping for a brew, do us two green teas, prepare some chamomile, tea with milk please, i could murder a mug of english breakfast,
      泡杯茶, 沏壶茶, 我想喝龙井, 冲一泡乌龙, 麻烦来杯红茶, 给客人上两杯绿茶, 请准备一壶菊花茶, 抓把茶叶给闷上, 帮忙冲个普洱啦, 茶瘾犯了整杯铁观音]
  water_bring:
    examples: [bring me a glass of water, get me some water, i'm thirsty, could i have a bottle of mineral water, pour me a cup of water, i'd like some water to take my pills with, fetch a drink of water over here, my throat is parched, hand me some still water, water for me please,
      给我倒杯水, 拿点水给我, 我渴了, 能来瓶矿泉水吗, 我要吃药端杯温水过来, 请送一杯饮用水到我这儿, 嗓子干得冒烟了, 麻烦递我杯白开水, 帮我斟杯水啦, 我想喝口凉白开]
  water_take_to_someone:
    examples: [take a glass of water to grandma, bring dad some water, our guest is thirsty so give her water, deliver a bottle of mineral water to the study, pour a cup of water for the kids, i'd like mum to get some water for her pills, carry a drink of water up to my sister, could you offer the plumber some water, run some still water over to grandpa, water for the people in the living room please,
      给奶奶倒杯水, 拿点水给爸爸, 客人渴了给她端杯水, 送瓶矿泉水去书房, 妈妈要吃药端杯温水过去, 请送一杯饮用水到妹妹那儿, 孩子们该喝水了给他们拿去, 麻烦递师傅一杯白开水, 帮爷爷斟杯水啦, 我想让客厅那几位喝上水]
  snack_bring:
    examples: [bring me a snack, get me something to nibble, i'm a bit peckish, could i have some crisps, fetch a few biscuits over here, i'd like a handful of nuts, grab me some cookies, i've got the munchies, pass me a chocolate bar, a little something to munch on please,
      给我拿点零食, 拿些小吃过来, 嘴有点馋了, 能来包薯片吗, 递我几块饼干, 我想嗑点瓜子, 请送些点心到我这儿, 整点零嘴儿垫垫, 麻烦抓把坚果给我, 帮我取块巧克力解解馋啦]
  meal_cook:
    examples: [cook dinner, make lunch, rustle up a meal, i'd like a hot supper prepared, could you fix us some pasta, whip up a stir fry for four, we're starving and nothing's been cooked, get the evening meal going, prepare a curry for tonight, knock together a proper breakfast,
      做晚饭, 做顿午饭, 炒几个菜吧, 我想吃顿热乎的你来下厨, 请准备四个人的晚餐, 都饿坏了还没人做菜, 整俩硬菜, 麻烦下碗面当午餐, 帮忙烧个小菜啦, 该张罗早饭了]
  recipe_ask:
    examples: [how do i cook this dish, give me a recipe for curry, what's the method for making pancakes, walk me through a stir fry, i'd like to learn to make lasagne, what are the steps for tomato soup, teach me to roast a chicken, how is an omelette made, look up cooking instructions for salmon, tell me the way to bake a cake,
      这道菜怎么做, 给我一份咖喱的菜谱, 煎饼的做法是什么, 教我炒宫保鸡丁, 我想学包饺子, 番茄汤分哪几步, 红烧肉咋炖, 请查一下清蒸鱼的烹饪方法, 蛋糕要怎样烤啊, 麻烦讲讲蛋炒饭的窍门]
  fridge_put:
    examples: [put this in the refrigerator, refrigerate the leftovers, stick the beer in the fridge to chill, i'd like the cheese kept cold, could you return the butter to the fridge, the yoghurt will go off if it's left out, store the eggs in the chiller, pop the juice back in the refrigerator, find a fridge shelf for the salad,
      把牛奶放进冰箱, 这个搁冰箱里, 剩菜冷藏起来, 啤酒拿去冰镇上, 我想把奶酪存到保鲜层, 请将黄油放回冷藏室, 酸奶摆外头要坏了, 麻烦把鸡蛋收进冰箱, 果汁帮忙放入雪柜啦, 水果塞冰箱保鲜]
  fridge_take:
    examples: [take the milk out of the fridge, get the cheese from the refrigerator, fetch the leftovers out of the fridge, grab a beer from the fridge, i'd like the butter out of the cold to soften, could you remove the eggs from the chiller, pull the yoghurt off the fridge shelf, retrieve the juice from the refrigerator, the salad can come out of the fridge now, dig the ham out of the fridge,
      把牛奶从冰箱拿出来, 从冰箱里取奶酪, 冷藏的剩菜端出来, 冰镇的啤酒掏一瓶出来, 我想把保鲜层的黄油拿到外面回温, 请从冷藏室取出鸡蛋, 酸奶别冰着了拿出来, 麻烦去冰箱翻出那盒水果, 果汁帮忙从雪柜拿来啦, 冰箱里的火腿给我够出来]
  freezer_put:
    examples: [put the meat in the freezer, freeze the leftovers, stick the ice cream in the deep freeze, i'd like this bread frozen, could you store the fish in the freezer drawer, the peas will thaw if they're left out, pop the dumplings in the chest freezer, freeze the soup for next week, the chicken goes in the frozen compartment, get these prawns into the freezer,
      把肉放进冷冻室, 剩菜冻起来, 冰淇淋搁冰柜里, 我想把面包冷冻保存, 请将鱼存入冷冻层, 雪糕摆外头要化了, 饺子给冻上, 麻烦把汤速冻留着下周喝, 鸡肉帮忙放入冰格啦, 虾塞到急冻抽屉里]
  fridge_contents:
    examples: [what is in the fridge, what food do we have in the refrigerator, is there any milk left in the fridge, list what's on the fridge shelves, have we got eggs in the chiller, i'd like to know what's being kept cold, check the fridge for cheese and let me know, how much beer is in the refrigerator, tell me what the fridge is stocked with, anything to eat in the fridge,
      冰箱里有什么, 冰箱还剩哪些吃的, 冷藏室还有牛奶吗, 报一下冰箱的存货, 保鲜层鸡蛋还有几个, 我想知道都冰着些啥, 请查看冰箱内有无奶酪, 雪柜里有没有啤酒啊, 麻烦列个冰箱食材清单, 瞅瞅冰箱空了没]
  food_expiry:
    examples: [has the milk expired, is this food still good, when does the yoghurt go off, check the use by date on the ham, are the leftovers safe to eat, i'd like to know if the eggs are past their date, how much longer will the cheese keep, has the bread gone bad, tell me what's about to spoil, what's the best before on this juice,
      牛奶过期了吗, 这个还能吃吗, 酸奶保质期到哪天, 看看火腿的有效日期, 剩菜馊没馊, 我想知道鸡蛋坏了没有, 奶酪还能放多久, 面包有没有变质啊, 请查一下哪些食物快到期了, 这果汁还新鲜不]
  food_chop:
    examples: [chop the vegetables, cut up the onions, dice the carrots, slice the apple for me, i'd like the potatoes in cubes, could you mince some garlic, take a knife to the cucumber and do thin rounds, the peppers need cutting into strips, shred the cabbage for dinner, quarter the tomatoes,
      切菜, 把洋葱切了, 胡萝卜改刀成丁, 苹果给我切成片, 我想要土豆切块, 麻烦剁点蒜末, 黄瓜拿刀片薄点儿, 请将青椒切丝, 白菜帮忙剁碎啦, 西红柿一分为四]
  food_peel:
    examples: [peel the potatoes, peel an apple for me, take the skin off the carrots, i'd like this orange without its peel, could you pare the pears, skin the onions for dinner, run the peeler over the cucumber, the garlic needs its skins removed, strip the rind from the mango, get the spuds peeled,
      削土豆皮, 给我削个苹果, 胡萝卜去一下皮, 我想吃剥好的橙子, 麻烦把梨的皮打了, 洋葱外面那层扒掉, 黄瓜用刨子刮刮皮, 请将大蒜去皮, 芒果帮忙剥个皮啦, 西红柿的皮撕了]
  produce_rinse:
    examples: [wash the vegetables, rinse the fruit, run the apples under the tap, i'd like the lettuce washed, could you scrub the soil off the potatoes, the spinach is still gritty, give the grapes a swill, clean the carrots in cold water, soak and drain the strawberries, the tomatoes need a rinse before we eat them,
      洗菜, 把水果洗一下, 苹果在水龙头下冲冲, 我想把生菜淘干净, 麻烦搓掉土豆上的泥, 菠菜里还有沙子呢, 葡萄过过水, 请用清水清洗胡萝卜, 草莓帮忙泡洗一下啦, 西红柿涮涮再吃]
  rubbish_take_out:
    examples: [take the trash out, carry the garbage down to the dumpster, the kitchen bin is overflowing, i'd like the bins emptied, could you get these bin bags out of the house, haul the refuse to the curb, the trash stinks and has to go, put the bins out tonight, dispose of the household waste outside,
      倒垃圾, 把垃圾拿出去, 垃圾袋拎到楼下扔了, 厨房垃圾桶都冒尖了, 我想把纸篓清空, 请将生活垃圾送到垃圾站, 垃圾都臭了赶紧弄走, 麻烦出门捎上那几袋垃圾, 帮忙丢个垃圾啦, 今晚把垃圾桶推到路边]
  rubbish_new_bag:
    examples: [put a new bag in the bin, change the trash bag, line the garbage can, the bin has no liner in it, i'd like a fresh bin bag fitted, could you replace the liner in the wastebasket, stick a clean sack in the kitchen bin, reline the trash can, the bin bag is torn so fit another, open out a new refuse sack for the bin,
      换垃圾袋, 给垃圾桶套个新袋子, 纸篓里铺个袋儿, 垃圾桶还光着没套袋呢, 我想换上干净的垃圾袋, 请更换桶内衬袋, 垃圾袋破了另套一个, 麻烦撕个新塑料袋撑到垃圾桶上, 垃圾筒帮忙装个胶袋啦, 厨房的桶该上新袋了]
  rubbish_throw_item:
    examples: [throw this away, put this wrapper in the bin, chuck the banana skin, toss this tissue in the trash, i'd like this empty cup binned, could you get rid of this old receipt, discard the broken pen, i don't want this box so ditch it, drop the apple core in the wastebasket, this bottle is junk so bin it,
      把这个扔了, 这张包装纸丢垃圾桶, 香蕉皮给撇了, 纸巾扔纸篓里, 我想把这个空杯子丢掉, 请丢弃这张旧小票, 这支坏笔不要了, 麻烦处理掉我手上的盒子, 苹果核帮忙掼掉, 这瓶子没用了拿去扔]
  rubbish_sort:
    examples: [sort the rubbish, separate the recycling, split the trash into paper and plastic, i'd like the waste sorted by type, could you pick the cans out from the general garbage, divide the refuse among the right bins, the recyclables are all mixed in with the trash, keep the food scraps apart from the rest, go through the bin and group glass and card, do the waste sorting please,
      给垃圾分类, 把可回收的分出来, 废纸和塑料分开装, 我想把垃圾按种类归好, 易拉罐从垃圾里挑出来, 请进行垃圾分拣, 干湿垃圾全混一块儿了, 麻烦把厨余单独分一袋, 垃圾帮忙分一分啦, 各种废品分门别类放]
  rubbish_which_bin:
    examples: [which bin does this go in, is this recyclable, where do old batteries get thrown, what kind of waste is a pizza box, do eggshells count as compost, i'd like to know the right bin for glass, can this bottle go in the recycling, tell me how a tissue is classed as rubbish, does this wrapper belong with trash or plastics, what colour bin takes cans,
      这个扔哪个垃圾桶, 这是什么垃圾, 旧电池该往哪个桶丢, 披萨盒能回收吗, 蛋壳算不算厨余, 我想知道玻璃属于哪一类垃圾, 请问纸巾是干垃圾还是湿垃圾, 这瓶子归啥类, 包装纸要丢哪种桶啊, 易拉罐投什么颜色的箱子]
  rubbish_collection_day:
    examples: [when is the rubbish collected, what day is trash pickup, is it bin day tomorrow, what time does the garbage truck come, tell me the next recycling collection, i'd like to know the refuse schedule, when are the binmen due, do they pick up the trash on mondays, how often are the bins collected, which morning does the dustcart call,
      什么时候收垃圾, 星期几清运垃圾, 明天有人来收垃圾吗, 垃圾车几点到, 下一次回收是哪天, 我想知道垃圾清运的时间表, 环卫啥时候来拉垃圾, 请问周一收不收垃圾, 垃圾多久来运一趟, 收垃圾的哪天早上过来啊]
  dog_feed:
    examples: [feed the dog, give the dog his food, fill the puppy's bowl with kibble, the dog is hungry, i'd like the pup to get her dinner, could you dish out some dog food, it's the dog's breakfast time, put down a scoop of biscuits for the hound, serve the pooch his meal, the dog's nosing his empty food dish,
      喂狗, 给狗喂食, 狗盆里添点狗粮, 狗狗饿了, 我想让小狗吃上晚饭, 请给爱犬投放口粮, 到狗子的饭点儿了, 麻烦舀一勺粮给汪星人, 狗仔帮忙喂一下啦, 狗一直扒拉空饭碗呢]
  cat_feed:
    examples: [feed the cat, give the cat her food, fill the kitten's bowl with kibble, the cat is hungry, i'd like kitty to get his dinner, could you open a tin of cat food, it's the cat's breakfast time, put down a pouch for the moggy, serve the tabby her meal, the cat's meowing at her empty food dish,
      喂猫, 给猫喂食, 猫碗里添点猫粮, 猫咪饿了, 我想让小猫吃上晚饭, 请给爱猫投放口粮, 到猫主子的饭点儿了, 麻烦开个罐头给喵星人, 猫仔帮忙喂一下啦, 猫守着空饭碗喵喵叫呢]
  fish_feed:
    examples: [feed the fish, give the fish their food, sprinkle some flakes in the tank, the goldfish are hungry, i'd like the guppies to get a pinch of food, could you drop pellets in the aquarium, it's feeding time for the koi, scatter some feed on the pond, run the aquarium feeder, the fish haven't eaten so give them some,
      喂鱼, 给鱼喂食, 鱼缸里撒点鱼粮, 金鱼饿了, 我想让孔雀鱼吃点东西, 请向水族箱投放饲料, 到锦鲤的饭点儿了, 麻烦捏一撮鱼食丢池子里, 鱼仔帮忙喂一下啦, 小鱼都浮上来等吃的呢]
  pet_water:
    examples: [fill the pet's water bowl, give the dog some water, top up the cat's fountain, the puppy is thirsty, i'd like fresh water put down for the pets, could you refill the rabbit's bottle, the dog's water dish is bone dry, change the kitten's drinking water, pour the pup something to drink, let the cat have clean water,
      给宠物加水, 给狗倒点水, 猫的饮水机续上, 小狗渴了, 我想给毛孩子换碗清水, 请补充兔子的饮用水, 狗的水盆都见底了, 麻烦给猫咪添些喝的, 狗仔帮忙喂点水啦, 猫喝的水放了两天该换了]
  pet_fed_query:
    examples: [has the dog been fed, did anyone feed the cat, when did the puppy last eat, check whether the pets have had dinner, i'd like to know if kitty got breakfast, have the fish had their food today, tell me how many meals the dog has had, was the cat given her supper, did the pet feeder go off this morning, do you know if the pup has eaten,
      狗喂过了吗, 有人喂猫了没, 小狗上一顿是几点吃的, 查查宠物吃没吃晚饭, 我想知道猫咪早上吃了没有, 今天鱼喂了没, 狗子今儿吃了几顿, 请问毛孩子是否已经进食, 喂食器早上出粮了吗, 猫仔有没有喂过啊]
  dog_walk:
    examples: [walk the dog, take the dog for a walk, give the puppy a turn round the block, time for walkies, i'd like the dog exercised in the park, could you put the lead on and take the pup out, the dog hasn't had his stroll today, leash up the pooch for a lap of the street, stretch the hound's legs for half an hour, go for a wander with the dog,
      遛狗, 带狗出去散步, 牵小狗绕小区走一圈, 该领狗子遛弯儿了, 我想让狗去公园活动活动, 请给爱犬拴绳外出走走, 狗今天还没遛呢, 麻烦陪汪星人溜达半小时, 帮忙带狗仔逛一逛啦, 狗叼着牵引绳等半天了]
  pet_let_out:
    examples: [let the dog out, let the cat outside, open up so the puppy can go in the garden, the dog is scratching to get out, i'd like the cat put out in the yard, could you release the pup into the garden, the dog wants to go outside for a wee, turn the hound loose out back, allow kitty outdoors, send the dog into the yard,
      把狗放出去, 让猫出去, 开门放小狗去院子, 狗挠门想出去呢, 我想让猫咪到外头待会儿, 请放宠物到户外, 狗子要去院里撒尿给它放行, 麻烦把汪星人撒到后院, 猫仔帮忙放出屋啦, 别把狗关屋里了让它上花园]
  pet_let_in:
    examples: [let the dog in, let the cat back inside, open up so the puppy can come in from the garden, the dog is scratching to get in, i'd like the cat brought indoors, could you call the pup in from the yard, it's raining and the dog is still outside, get the hound back in the house, allow kitty indoors, the cat's waiting on the doorstep,
      把狗放进来, 让猫进屋, 开门叫小狗从院子回来, 狗在外头挠门想进来呢, 我想让猫咪回屋里待着, 请把宠物带回室内, 下雨了狗子还在院里, 麻烦把汪星人从后院唤回家, 猫仔帮忙放进屋啦, 别把狗关在门外了]
  pet_bathe:
    examples: [give the dog a bath, wash the dog, shampoo the puppy, the dog stinks and is caked in mud, i'd like the cat bathed, could you hose the pup down, get the pooch in the tub, lather up the hound and rinse him off, the kitten needs a wash, scrub the dog clean,
      给狗洗澡, 把狗洗一洗, 小狗打上香波搓搓, 狗子一身泥都臭了, 我想给猫洗个澡, 请为宠物沐浴, 汪星人抱澡盆里涮涮, 麻烦把毛孩子冲洗干净, 帮狗仔冲个凉啦, 猫咪该洗白白了]
  pet_brush:
    examples: [brush the dog, brush the cat's fur, comb the tangles out of the puppy, the cat's coat is all matted, i'd like the dog's loose hair combed out, could you run the slicker brush over kitty, give the pooch a good brushing, use the deshedding comb on the hound, the kitten's fur needs detangling, go through the dog's coat with a comb,
      给狗梳毛, 把猫的毛梳一梳, 小狗身上的结通开, 猫咪的毛都打绺了, 我想把狗的浮毛刷下来, 请为宠物梳理被毛, 汪星人拿针梳刮刮, 麻烦给毛孩子顺顺毛, 帮猫仔梳个毛啦, 换毛季了狗子得用梳子拢拢]
  litter_clean:
    examples: [clean the litter box, scoop the cat litter, empty the cat's tray, the litter box reeks, i'd like the kitty litter changed, could you sift the clumps out of the litter, put fresh litter in the tray, muck out the cat's toilet, the cat has pooped in her box again, deal with the dirty litter pan,
      清理猫砂盆, 铲猫砂, 猫厕所倒一倒, 猫砂盆臭死了, 我想把猫砂全换掉, 请清除砂盆里的结团, 该给猫主子铲屎了, 麻烦给猫便盆换上新砂, 猫沙帮忙清一下啦, 猫又在盆里拉了收拾一下]
  lawn_mow:
    examples: [mow the lawn, cut the grass, send the mower out, the grass is up to my knees, i'd like the back lawn trimmed, could you run the lawnmower over the front yard, start the robot mower, give the turf a haircut before the guests come, the lawn is getting shaggy, get mowing please,
      修剪草坪, 割草, 让割草机出去干活, 院里的草都长到膝盖了, 我想把后院草地推一推, 请启动割草机器人, 前院草皮给剃剃, 客人要来麻烦剪一下草, 帮忙打个草啦, 草坪长得太高该修了]
  lawn_mow_stop:
    examples: [stop mowing, turn off the mower, that's enough grass cutting for today, cancel the robot mower's run, i'd like the mowing called off, could you shut the lawnmower down, leave the rest of the lawn uncut, kill the mower as the kids are on the grass, quit trimming the turf, end the mow now,
      停止割草, 关掉割草机, 今天草就剪到这儿, 取消割草机器人的任务, 我不想再修草坪了停吧, 请结束草坪修剪, 剩下的草地不用推了, 孩子在草地上快让剪草机停下, 打草机给闭了, 草皮不要再剃啦]
  mower_height_up:
    examples: [raise the mower's cutting height, set the mower blades higher, leave the grass longer, the mower is scalping the lawn, i'd like a taller cut on the turf, could you lift the mowing deck a notch, don't cut the grass so short, increase the mow height, put the lawnmower up a centimetre, take less off the lawn,
      调高割草高度, 把割草机刀盘升高, 草留长一点, 草坪都快剃秃了, 我想让草茬高一些, 请增加留草高度, 草别剪那么短, 麻烦把剪草机刀片往上抬一档, 草皮少推掉点儿, 割草机贴地太近啦]
  mower_height_down:
    examples: [lower the mower's cutting height, set the mower blades lower, cut the grass shorter, the mower is leaving the lawn too long, i'd like a closer cut on the turf, could you drop the mowing deck a notch, don't leave the grass so tall after a pass, decrease the mow height, put the lawnmower down a centimetre, take more off the lawn,
      调低割草高度, 把割草机刀盘降低, 草留短一点, 草坪剪完跟没剪一样高, 我想让草茬矮一些, 请减少留草高度, 草别留那么长, 麻烦把剪草机刀片往下放一档, 草皮多推掉点儿, 割草机离地太远啦]
  lawn_water:
    examples: [water the lawn, turn on the sprinklers, give the grass a good soak, the lawn is parched and going brown, i'd like the front yard irrigated, could you hose the turf, start the lawn irrigation, get the sprinkler going out back, the grass could do with a drink, spray some water over the lawn,
      给草坪浇水, 打开草坪喷头, 草地浇个透, 院里的草都旱黄了, 我想给前院草皮洒点水, 请启动草坪灌溉, 拿水管往草上滋滋, 麻烦让后院洒水器喷起来, 帮忙淋一下草地啦, 好久没下雨草该喝水了]
  lawn_water_stop:
    examples: [stop watering the lawn, turn off the sprinklers, the grass has had enough water, the lawn is turning into a swamp with that sprinkler, i'd like the irrigation shut off, could you quit hosing the turf, end the lawn watering, kill the sprinkler out back, it's raining and the sprinklers are still going, no more spraying the grass,
      停止给草坪浇水, 关掉草坪喷头, 草地浇够了, 院里的草都快被喷头淹了, 我不想再给草皮洒水了, 请关闭草坪灌溉, 水管别往草上滋了, 麻烦让后院洒水器停下, 草地不用淋啦, 都下雨了喷灌还开着呢]
  lawn_rake:
    examples: [rake the leaves, clear the leaves off the lawn, gather the fallen leaves into a pile, the grass is buried in dead leaves, i'd like the yard raked, could you take the leaf blower to the garden, bag up the autumn leaves, drag a rake across the turf, get that leaf litter off the grass, the front lawn needs raking,
      耙落叶, 把草坪上的叶子清掉, 树叶搂成一堆, 草地都让枯叶盖住了, 我想把院子的落叶收干净, 请清理庭院落叶, 拿吹叶机把花园吹一吹, 麻烦把掉的树叶装袋, 草皮用耙子挠一遍, 秋天了前院满地黄叶该扫了]
  lawn_weed:
    examples: [weed the lawn, pull up the weeds, dig the dandelions out of the grass, the yard is overrun with weeds, i'd like the thistles uprooted, could you do some weeding out front, get rid of the clover in the turf, yank out the crabgrass, root out the nettles by the path, the lawn needs its weeds removed,
      给草坪除杂草, 把杂草拔了, 草地里的蒲公英挖掉, 院子里野草都成灾了, 我想把杂草连根铲除, 请清除前院的野草, 草皮里的狗尾巴草薅一薅, 麻烦锄掉小路边的荒草, 帮忙拔个野草啦, 草坪里混的野菜剔出去]
