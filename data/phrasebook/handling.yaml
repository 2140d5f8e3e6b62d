# Ways to say things to a robot with an arm: fetching, delivering, finding, gripping, pouring, containers, trays and lockers. Model-written and model-labelled.
commands:
  fetch_item:
    examples: [bring me the cup, fetch the book for me, go and get my keys, could you grab me a towel from the bathroom, i'd like my glasses brought over, nip to the kitchen and come back with a bottle, i need the remote over here, would you mind retrieving my phone as i can't get up, run and get us the parcel, i could do with a towel if you're passing,
      把杯子拿给我, 帮我取一下书, 去把我的钥匙拿来, 给我捎条毛巾过来, 我要用眼镜你跑一趟吧, 上厨房给咱弄瓶水来, 遥控器帮忙带过来好不好, 我走不开麻烦取下手机, 劳驾把包裹搬到我这儿, 替我到卧室拎个袋子来]
  deliver_to_place:
    examples: [take the cup to the kitchen, deliver this parcel to the office, run these towels over to the bathroom, drop the book off in the bedroom, i'd like this bag carried upstairs, the bottle needs to go to the living room, kindly transport the box to the front desk, ferry these plates through to the kitchen would you, this one's bound for the office, get the keys down to reception please,
      把杯子送到厨房, 把这个包裹送去办公室, 毛巾拿到卫生间去, 这本书捎到卧室吧, 我想让你把袋子拎上楼, 这瓶水得运到客厅, 麻烦将箱子搬往前台, 盘子给端厨房去, 跑趟办公室把这个带过去, 钥匙是前台那边要的你送一下]
  deliver_to_person:
    examples: [take this cup to anna, deliver the parcel to mr li, run these keys over to tom, make sure grandma gets her glasses, i'd like my colleague to receive this book, drop this off with mum, tom is waiting for this phone so carry it to him, would you get the towel to anna, this bag is for dad so off you go, kindly convey the letter to the manager,
      把杯子送给小王, 把包裹给李老师送去, 钥匙捎给老张, 眼镜给奶奶拿过去, 这本书麻烦转交我同事, 这个带给妈妈吧, 老张等着用手机你给他送一趟, 务必把毛巾交到小王手上, 袋子是爸爸的你拎去给他, 替我把信带去给经理]
  take_away:
    examples: [take this cup away, clear these plates away, i'm done with the bottle so you can remove it, get this box out of my sight, would you cart these off, i don't want this bag here any more, away with the towel please, shift this lot out of my way, you may clear now as i've finished, kindly remove the parcel from here,
      把这个杯子拿走, 把盘子撤了, 瓶子我用完了收走吧, 这箱子别搁我跟前, 麻烦把这些端走, 我不想让袋子留在这儿, 毛巾可以撤下去了, 这堆东西碍事给弄走, 吃好了帮忙收一收, 请将包裹从这里移开]
  put_back:
    examples: [put the book back, return the cup to its place, pop the remote back where it lives, the keys should go where you found them, i'd like the towel in its usual spot again, replace the bottle where it came from, put my glasses away where they belong, stick that back where it was, restore the box to its original position, i've finished so tidy the phone away to its normal home,
      把书放回去, 把杯子放回原处, 遥控器哪儿拿的搁哪儿, 钥匙用完了归位吧, 毛巾还挂到老地方, 瓶子请物归原位, 眼镜收到平时放的位置, 原来在哪就摆回哪, 麻烦将箱子还原到之前的地方, 手机给我撂回原先那儿]
  throw_away:
    examples: [throw this bottle away, put the box in the bin, chuck this out, toss the cup in the trash, this bag is rubbish so get rid of it, please dispose of the old towel, bin it, i'd like these wrappers to go in the garbage, ditch the broken glasses, that book is junk and can be discarded,
      把瓶子扔掉, 把盒子丢进垃圾桶, 这个撇了吧, 杯子不要了帮我丢掉, 袋子当垃圾处理, 旧毛巾麻烦扔一下, 这破玩意儿给我扔了, 包装纸该进废纸篓了, 坏眼镜请丢弃, 那本书没用了拿去当废品]
  fetch_another:
    examples: [bring me another cup, get one more towel, same again please, i'd like a second bottle, one isn't enough so fetch an extra, could you grab a further bag like this, go back for one more of these, we're a plate short so get another, i need an additional box, another of those would be lovely,
      再拿一个杯子来, 再取一条毛巾, 同样的再来一份, 我还要一瓶, 一个不够多带一个来, 这种袋子麻烦添一只, 照这个再给我弄一个, 盘子还差一个补一下, 另外加一个盒子给我, 一模一样的还得要一件]
  swap_item:
    examples: [swap this cup for a different one, you brought the wrong book so change it, not this towel but the other one, could you exchange this bottle, i meant the blue bag rather than this, these aren't the right keys so try the others, i'd like a different plate instead, trade this for the bigger box, wrong glasses i wanted the other pair, kindly replace it with the correct one,
      给我换一个杯子, 书拿错了换一本, 不是这条毛巾是另外那条, 这瓶能调换一下吗, 我说的是蓝袋子不是这个, 钥匙不对去换那一串, 这盘子不行我要别的, 拿这个去调个大点的盒子, 眼镜搞错啦要另一副, 请更换成正确的那件]
  fetch_cancel:
    examples: [don't bring the cup after all, cancel fetching the book, never mind getting my keys, forget about that towel i asked for, i no longer need you to grab the bottle, scrap the trip for my glasses, no need to go for the remote as i have it, skip picking up my phone, i've changed my mind about you getting the bag, call off the errand to fetch the box,
      杯子不用拿来了, 取消取书, 钥匙甭去取了, 刚才要的毛巾算了, 那瓶水我不要了你别跑了, 眼镜不必给我带了, 遥控器就在我这儿不用去拿, 手机先不劳你取了, 我改主意了袋子别拎来, 叫你去搬盒子的事作罢]
  collect_from_person:
    examples: [collect the parcel from anna, get the keys from tom, go ask mum for my glasses, mr li has a book for you to pick up, call on my colleague and obtain the letter, i'd like the phone retrieved from dad, swing by grandma and she'll give you the bag, see the manager to collect the box, tom has the remote so go get it off him, have anna hand you the cup,
      去小王那里取包裹, 找老张拿钥匙, 管妈妈要一下我的眼镜, 李老师有本书要你去领, 到我同事那儿把信收来, 手机在爸爸手上你去讨回来, 去找奶奶她会给你个袋子, 请向经理领取盒子, 跟老张把遥控器要过来, 问小王拿一下杯子]
  delivery_pause:
    examples: [pause the delivery, put the delivery on hold, hold off on dropping that off for a minute, wait a bit before you carry on with the parcel run, suspend the drop off for now, i'd like the delivery to wait until i say, don't deliver it just yet, take a short break from your delivery round, hang fire on taking that over, freeze the courier run temporarily,
      暂停配送, 送货先停一下, 东西等会儿再送, 包裹先缓一缓别急着送, 这趟派送暂时挂起, 等我发话你再接着送, 先别忙着送过去, 送件的活儿歇一会儿, 手头这单稍后再派, 配送先搁一搁]
  delivery_resume:
    examples: [resume the delivery, continue delivering, carry on with the drop off, you can get going with that parcel again, pick up your delivery round where you left off, take the delivery off hold, i'd like the courier run restarted, back to dropping things off please, the wait is over so finish taking it there, press on with the parcel run,
      继续配送, 恢复送货, 接着送吧, 包裹可以接茬儿送了, 刚才停下的那趟派送继续, 不用等了把东西送完, 这单重新开始派吧, 回去接着干送件的活儿, 没送完的往下送, 暂停的配送请恢复执行]
  delivery_cancel:
    examples: [cancel the delivery, don't deliver the parcel, call off the drop off, scrap that courier run, the book doesn't need sending any more, abort the delivery job, forget about taking the cup to anna, i'd like to withdraw my delivery request, that bag is no longer going to the office, drop the whole idea of delivering it,
      取消配送, 包裹不送了, 这趟派送撤了吧, 送货那单作废, 书不用给人送去了, 终止这次送件任务, 杯子甭给小王捎了, 我想撤回配送请求, 袋子不必送办公室了, 送东西的事儿就算了]
  delivery_redirect:
    examples: [change the delivery destination, send it to the office instead, reroute the parcel to the kitchen, not the bedroom after all but the living room, i'd like the drop off point altered, divert that delivery upstairs, anna has moved so make it the front desk instead, switch where the box is going, amend the address on this run, new destination for the bag is the bathroom,
      修改配送地点, 改送到办公室, 包裹改道去厨房, 别送卧室了换成客厅, 我想换个收货位置, 这单转送楼上吧, 小王挪地方了改去前台, 箱子的目的地变一下, 这趟的地址填错了要更正, 袋子送的地方变成卫生间了]
  delivery_eta:
    examples: [when will my delivery arrive, how long until the parcel gets here, what's the eta on my order, how much longer must i wait for the book, any idea what time you'll drop it off, i'd like to know how soon the bag is due, is my package going to be long, give me an arrival estimate for the box, how many minutes before anna gets it, when should i expect my things,
      我的东西什么时候送到, 包裹还要多久到, 这单预计几点送达, 书还得等多长时间, 啥时候能给送来啊, 我想知道袋子多会儿能到, 快件还要等很久吗, 估一下箱子的到达时间, 小王再过几分钟能收到, 东西几时送得到]
  delivery_confirm:
    examples: [has the parcel been delivered, did you deliver the book, did anna get the keys, was the drop off successful, i'd like to know whether the bag reached the office, has tom signed for it, confirm that the box arrived, did it get there all right, is that delivery done, have the towels been received,
      包裹送到了吗, 书你送了没有, 小王收到钥匙没, 那趟派送成功了吧, 我想确认袋子到没到办公室, 老张签收了吗, 查查箱子是否已送达, 东西交到人手上了没, 那单送完了没啊, 毛巾人家拿到了吧]
  return_to_sender:
    examples: [return the parcel to the sender, send this back to whoever sent it, i refuse this delivery, i won't accept the box so take it back to them, this isn't mine and should go back to the shipper, bounce the package back, i'd like to reject this consignment, mark it refused and return it, whoever posted this can have it back, the letter goes back to its sender,
      把包裹退给寄件人, 谁寄的退给谁, 这件我拒收, 箱子我不签收退回去, 不是我的请退还发件方, 快件原路退回, 我要办退件, 按拒签处理打回去, 这东西让寄的人收回吧, 信给寄信的退了]
  leave_at_door:
    examples: [leave the parcel at the door, just drop it outside my door, the doorstep is fine for the box, set my delivery on the mat, i'm out so leave it by the entrance, no need to hand it over as the porch will do, i'd like a contactless drop at the doorway, stick the bag outside and go, please deposit the package on the front step, it can sit by the door till i'm back,
      包裹放门口, 东西搁门外就行, 箱子撂门边吧, 快件留在门垫上, 我不在家你摆门前好了, 不用当面给放在门口就走, 我要门口无接触交货, 袋子靠门放着我待会儿拿, 请将物品留置于房门外, 丢在门跟前等我回来取]
  delivery_how:
    examples: [how do i send something with you, how does delivery work, what are the steps to book a drop off, explain how to get a parcel delivered, i'd like to learn how to use you as a courier, what do i have to do to have things carried somewhere, walk me through arranging a delivery, is there a procedure for sending items, what's the way to place a delivery order, i've never sent anything by robot so tell me how,
      怎么让你送东西, 配送功能怎么用, 预约派送有哪些步骤, 讲讲寄包裹的流程, 我想学学如何叫你跑腿, 要捎东西得咋操作, 教我下个配送单, 寄件需要办什么手续, 送货服务的使用方法是啥, 头一回用机器人寄东西该怎么弄]
  find_item:
    examples: [find my keys, look for the remote, hunt down my glasses, i've lost my phone so have a search, see if you can track down the book, my bag has gone missing, could you locate the parcel, have a scout round for the cup, i'd like the bedroom checked for my wallet, i can't find the towel anywhere,
      找一下我的钥匙, 帮我找遥控器, 眼镜不见了给寻寻, 手机丢了你四处搜搜, 看能不能把那本书翻出来, 我的袋子找不着了, 请搜寻一下包裹, 到处踅摸踅摸杯子, 去卧室瞅瞅有没有我的钱包, 毛巾怎么都寻不到帮帮忙]
  search_stop:
    examples: [stop looking for my keys, cancel the search, you can quit hunting for the remote, my glasses have turned up so don't keep searching, give up on finding the book, call off the hunt, i've found my phone so that's enough looking, no need to track down the bag any more, abandon the effort to locate the parcel, let the wallet stay lost and stop searching,
      别找钥匙了, 停止搜索, 遥控器甭寻了, 眼镜已经找着了你歇着吧, 书找不到就算了, 寻物任务取消, 手机在我兜里不用翻了, 袋子不必再搜, 放弃查找包裹, 钱包丢就丢了别费劲找啦]
  item_last_seen:
    examples: [where did you last see my keys, when did you last see the remote, do you remember where my glasses were, where was the phone when you last spotted it, have you come across my bag today, any recollection of where i left the book, what's the last known location of the parcel, did you notice the cup anywhere earlier, remind me where i put my wallet, i'd like to know where you saw the towel before,
      你上次在哪看到我的钥匙, 最后一次见遥控器是什么时候, 还记得我眼镜搁哪儿了吗, 手机之前出现在什么位置, 今天瞅见过我的袋子没, 书被我落在哪你有印象不, 包裹最后的位置记录是哪里, 早先你留意到杯子在哪了吗, 我钱包放哪来着, 你先前在啥地方见过毛巾]
  remember_location:
    examples: [remember that my keys are in the drawer, note where the remote is, memorise this spot for my glasses, make a record that the book is in the bedroom, don't forget i left my phone on the table, log the parcel's location, i'd like you to keep in mind where this bag is, save this as the place for the cups, for future reference the towels live in the bathroom, bear in mind my wallet is on the shelf,
      记住钥匙在抽屉里, 记一下遥控器的位置, 眼镜搁这儿了你记着, 登记下书放在卧室, 别忘了我手机在桌上, 把包裹所在地存下来, 袋子在哪你帮我留个记录, 以后杯子的位置就认这里, 告诉你一声毛巾在卫生间记好了, 钱包在架子上你心里有个数]
  identify_item:
    examples: [what is this object, identify this item, can you tell what i'm showing you, name the thing in front of you, any idea what this might be, do you recognise this, i'd like to know what that thing on the table is, have a look and say what it is, what do you call one of these, what on earth have i got here,
      这是什么东西, 识别一下这个物品, 看得出我给你看的是啥吗, 说说你面前这件叫什么, 这是个啥玩意儿, 你认得这个不, 我想知道桌上那个是何物, 瞧瞧这到底是什么, 这种东西叫啥名字, 帮忙辨认下我拿的这个]
  point_at_item:
    examples: [point at the cup, point to the book, indicate which one is the remote with your arm, aim a finger at my keys, gesture towards the parcel, i'd like you to point out the right bottle, use your hand to show which bag you mean, which box is it just point, direct your finger toward my glasses, single out the towel by pointing,
      指一下杯子, 指向那本书, 用胳膊示意哪个是遥控器, 拿手指对着我的钥匙, 朝包裹比划一下, 哪瓶是对的指给我看, 你说的哪个袋子用手点一点, 是哪个盒子指指就行, 眼镜的方位请用手势标明, 把毛巾给我指出来]
  hand_to_me:
    examples: [hand it to me, pass me what you're holding, give it here, put it in my hand, i'm ready to take it from you, let me have that cup you've got, hand over the keys please, may i have the book from your gripper, my palm is out so place it there, i'll take that off you now,
      递给我, 把你手里的东西给我, 给我吧我接着, 放到我手上, 我准备好接了交过来吧, 你拿着的杯子让我来拿, 钥匙请交到我手里, 夹着的那本书递过来好吗, 我手伸着呢搁我掌心, 你手上那个我来接]
  take_from_me:
    examples: [take this from me, take the cup out of my hand, here you go grab it, relieve me of this bag, i'm handing you the book, could you take these keys off me, i'd like to pass you this bottle, my hands are full so have this, accept the parcel i'm holding out, get hold of this so i can let go,
      接一下这个, 把我手里的杯子接过去, 给你拿着, 帮我接把手这袋子太沉, 我把书递你了接好, 钥匙你从我手上拿去, 这瓶水交给你来拿, 我腾不开手你接过去, 请接收我递出的包裹, 你接住我好撒手]
  keep_holding:
    examples: [keep holding it, hold it for a while longer, don't let go, hang on to the cup for now, i'd like you to keep hold of that until i'm back, maintain your grip, whatever you do don't drop it, stay holding the book as you are, don't put the bag down yet, retain the parcel in your hand for the moment,
      继续拿着, 再拿一会儿, 别松手, 杯子你先端着别动, 我回来之前一直拿好, 保持抓握, 千万别撒开, 书就这么举着, 袋子先不要放下, 包裹暂时留在你手里]
  holding_query:
    examples: [what are you holding, what's in your gripper, have you got anything in your hand, tell me what you've picked up, is your claw empty, what's that you're clutching, i'd like to know what you have hold of, are your hands free at the moment, report the item currently grasped, whatcha got there in your fingers,
      你拿着什么, 夹爪里是什么, 你手上有东西吗, 说说你刚抓起来的是啥, 爪子现在空着没, 你攥的啥呀, 我想知道你正握着哪样东西, 这会儿手里得空不, 报告当前夹持的物品, 你手里头是个什么]
  pick_up:
    examples: [pick up the cup, pick the book up, grab the keys off the floor, lift the bottle off the table, scoop up that towel, i dropped my phone so get it off the ground, would you take hold of the box and lift it, gather up the remote, i'd like that bag picked off the chair, snatch up the parcel,
      把杯子拿起来, 捡起那本书, 地上的钥匙拾一下, 抓起桌上的瓶子, 毛巾给捞起来, 我手机掉地上了帮忙捡捡, 请抓取这个盒子, 遥控器拣起来, 椅子上的袋子提起来, 包裹抱起来吧]
  put_down:
    examples: [put the cup down, set it on the table, lay the book on the shelf, plonk the bag on the floor, you can rest the box here, i'd like that placed on the counter, pop it down anywhere, deposit the bottle on the desk, stop carrying it and set it down, down on the chair with the towel please,
      把杯子放下, 放到桌子上, 书搁架子上, 袋子撂地上吧, 盒子摆这儿就行, 手里那个请置于台面, 随便找个地方放下来, 瓶子落在书桌上放稳, 别端着了搁下吧, 毛巾往椅子上一放就好]
  gripper_open:
    examples: [open the gripper, release your grip, let go, unclench your hand, spread your fingers, i'd like the jaws apart, unhand it please, you can turn it loose now, disengage the clamp,
      打开夹爪, 松开手, 撒手, 把手掌张开, 手指头伸开, 我要爪子分开, 夹子放开吧, 请解除夹持, 可以放手了, 别抓着了松掉]
  gripper_close:
    examples: [close the gripper, close your hand, clamp the jaws shut, make a fist, bring your fingers together, i'd like the claw closed, pinch shut please, engage the clamp, curl your hand up, snap those pincers together,
      合上夹爪, 把手合起来, 爪子闭合, 握个拳头, 手指头并拢, 我要夹子合拢, 两个指头捏到一块儿, 请执行闭爪, 手掌攥起来, 钳口关上吧]
  grip_tighter:
    examples: [grip it tighter, increase the grip force, squeeze harder, hold on more firmly, it's slipping out of your hand, your grasp is too weak, put more pressure on it, i'd like a stronger hold, clamp down a bit more, tighten up or the cup will fall,
      抓紧一点, 加大夹持力, 再使点劲儿捏, 握牢些, 东西快从你手里滑出去了, 夹得太松了, 多用点力气, 我想让你攥得更结实, 手劲再大些, 夹紧点不然杯子要掉]
  grip_looser:
    examples: [loosen your grip a little, reduce the grip force, don't squeeze so hard, hold it more gently, you're crushing the cup, your grasp is too tight, ease off the pressure, i'd like a lighter touch, slacken the clamp slightly, go easy with your fingers as it's fragile,
      抓松一点, 减小夹持力, 别捏那么使劲, 握得轻些, 杯子都快让你捏扁了, 夹得太紧了, 少用点力气, 我想让你下手柔和点, 手劲收一收, 这个易碎轻点儿夹]
  grip_set_force:
    examples: [set the grip force to ten newtons, set grip strength to fifty percent, squeeze at level three, use twenty newtons to hold it, i'd like the clamping pressure at thirty percent, make the grasp exactly five newtons, gripper force fifteen, dial the jaws in at level two, apply eight newtons with your fingers, configure a holding force of forty percent,
      夹持力设为十牛, 把抓力调到百分之五十, 用三档力度捏, 拿二十牛的劲儿握着, 我要夹紧力在百分之三十, 手劲定在五牛整, 夹爪力度十五, 爪子的力道选二档, 手指按八牛来施力, 握力请配置成四成]
  grip_force_query:
    examples: [how hard are you gripping, what's the current grip force, how tightly are you holding it, tell me the clamping pressure, how many newtons are you squeezing with, i'd like to know your grasp setting, what level are the jaws on, read out the gripper strength, how firm is your hold right now, how much pressure are your fingers applying,
      你抓得有多紧, 现在夹持力是多少, 你使了多大劲儿捏, 报一下夹紧力, 这会儿用的是几牛, 我想知道握力的设定值, 爪子力度在几档, 读一下夹爪的力值, 眼下手劲有多大, 手指施加了多少压力]
  regrip:
    examples: [grab it again, adjust how you're holding it, take a fresh hold of the cup, try grasping it from another angle, you've got it by the wrong end, reposition your fingers, i'd like you to redo the grasp, shift your grip to the handle, have another go at gripping the box, hold it by a different part,
      重新抓一次, 调整一下抓的姿势, 杯子重拿一遍, 换个角度夹, 你抓错地方了, 手指换个位置握, 我想让你重来一次抓取, 改捏把手那儿, 盒子没夹正再夹一回, 倒个手换一头拿]
  payload_query:
    examples: [how much can you lift, what is the heaviest thing your arm can manage, could you cope with five kilos, tell me your weight limit, how strong is that arm in pounds, i'd like to know your carrying capacity, would a ten kilo box be too heavy for you, what load is the arm rated for, how many kilograms can you handle,
      你能拿多重, 最大负载是多少, 胳膊最沉能提多少东西, 五公斤你拎得动吗, 说下你的承重上限, 你能举起几斤, 我想了解你的负重能力, 十公斤的箱子对你来说超重不, 机械臂额定载荷多大, 多少千克以内你吃得消]
  arm_raise:
    examples: [raise your arm, lift the arm higher, arm up, bring your hand up a bit, your hand is too low, i'd like the gripper further up, elevate the manipulator, reach upward some more, hoist that arm please, hold it higher so i needn't bend,
      抬起手臂, 机械臂升高一点, 胳膊往上, 手举高些, 你的手太低了, 我想让夹爪再上去点, 请上调机械手的位置, 朝上边再够一够, 膀子抬一抬, 举高点省得我弯腰]
  arm_lower:
    examples: [lower your arm, move the arm down, arm down a touch, bring your hand nearer the floor, your hand is too high, i'd like the gripper further down, let the manipulator descend, dip that arm some more, drop your hand a few inches, hold it lower as i'm sitting,
      放低手臂, 机械臂降低一点, 胳膊往下, 手压低些, 你的手太高了, 我想让夹爪再下来点, 请下调机械手的位置, 手朝地面沉一沉, 膀子落一落, 我坐着呢手矮一点]
  arm_set_height:
    examples: [set the arm height to eighty centimetres, move your arm to one metre high, hold your hand at table height, gripper at thirty inches from the floor, i'd like the arm level with my waist, position the manipulator at a height of ninety centimetres, make your hand exactly three feet off the ground, arm height sixty, line the claw up with the height of the counter, keep your wrist half a metre above the floor,
      手臂高度设为八十厘米, 机械臂调到一米高, 手停在跟桌面一样高的地方, 夹爪离地七十公分, 我要胳膊和我的腰齐平, 请将机械手定位在九十厘米高处, 手的高度正好一米二, 臂高六十, 爪子对齐台面的高度, 手腕定在距地半米]
  arm_extend:
    examples: [extend your arm, reach out, stretch your arm forward, stick your hand out further, straighten that elbow, i'd like the manipulator fully extended, unfold the arm, push the gripper out ahead of you, your hand isn't out far enough, deploy your arm please,
      伸出手臂, 把机械臂伸长, 胳膊往前探, 手再伸远点, 胳膊肘抻直, 我要机械手完全展开, 把折着的手臂打开, 夹爪向前送一送, 你的手伸得不够远, 膀子朝前够够]
  arm_retract:
    examples: [retract your arm, pull your arm back in, tuck that arm away, fold up the manipulator, draw your hand in to your body, i'd like the arm stowed, your arm is sticking out too far, withdraw the gripper, park the arm in its rest position, elbows in so people can pass,
      收回手臂, 把机械臂缩回去, 胳膊收好, 机械手折叠起来, 手往身边撤, 我要手臂回到收纳位, 你胳膊伸得太长了, 夹爪退回来, 手臂请复位, 膀子别支棱着挡人道]
  arm_left:
    examples: [move your arm left, shift the gripper to the left, hand a bit to the left, swing that arm leftwards, your hand is too far right, i'd like the manipulator further left, nudge the claw left a touch, slide your hand over to the left side, left a little with the arm, edge your fingers toward the left,
      手臂往左移, 夹爪向左一点, 手靠左些, 胳膊朝左边摆, 你的手太靠右了, 我想让机械手再偏左, 爪子往左挪挪, 手平移到左侧, 机械臂左移少许, 膀子往左手边去点儿]
  arm_right:
    examples: [move your arm right, shift the gripper to the right, hand a bit to the right, swing that arm rightwards, your hand is too far left, i'd like the manipulator further right, nudge the claw right a touch, slide your hand over to the right side, right a little with the arm, edge your fingers toward the right,
      手臂往右移, 夹爪向右一点, 手靠右些, 胳膊朝右边摆, 你的手太靠左了, 我想让机械手再偏右, 爪子往右挪挪, 手平移到右侧, 机械臂右移少许, 膀子往右手边去点儿]
  arm_faster:
    examples: [move your arm faster, speed up the arm, quicker with your hands, your arm is too slow, i'd like brisker gripper movements, increase the manipulator's velocity, get a move on with that hand, quicken your reaching, that arm takes forever, snappier arm motions please,
      手臂动快点, 机械臂加速, 手上动作麻利些, 你胳膊太慢了, 我想让夹爪动作更迅速, 请提高机械手的运行速度, 手的动作提提速, 伸手别磨磨蹭蹭的, 这手臂动一下要半天, 出手利索点儿]
  arm_slower:
    examples: [move your arm more slowly, slow the arm down, take your time with your hands, your arm is too fast, i'd like more leisurely gripper movements, reduce the manipulator's velocity, not so quick with that hand, ease the pace of your reaching, that arm whips about alarmingly, less hurried arm motions please,
      手臂动慢点, 机械臂减速, 手上悠着点儿, 你胳膊太快了, 我想让夹爪动作缓一些, 请降低机械手的运行速度, 手别那么急, 伸手慢慢来, 这手臂甩得快得吓人, 出手放缓些]
  arm_stop:
    examples: [stop the arm, stop moving your arm, freeze that hand, halt the manipulator, arm still right now, i want the gripper motionless, quit waving your arm about, cease all arm motion, not another inch with that claw, whoa keep your hand where it is,
      手臂停下, 机械臂别动了, 手定住, 机械手立即停止, 胳膊打住, 我要夹爪马上静止, 别再挥胳膊了, 请中止手臂的一切动作, 爪子一点都不许挪, 手快刹住]
  reach_query:
    examples: [how far can you reach, what's the reach of your arm, are you able to reach the top shelf, how long is your arm, tell me your working radius, what's the highest you can get your hand, i'd like to know the manipulator's range, is the ceiling beyond your reach, how many centimetres does the arm stretch, what distance can your gripper cover,
      你能够多远, 手臂的臂展是多少, 最上层架子你够得着吗, 你胳膊有多长, 说下你的作业半径, 手最高能到哪儿, 我想知道机械手的活动范围, 天花板你摸得到不, 手臂最多伸几厘米, 夹爪能覆盖多大距离]
  wrist_clockwise:
    examples: [rotate your wrist clockwise, turn the gripper clockwise, twist your hand to the right, give the wrist a clockwise quarter turn, i'd like the claw spun the way a clock goes, roll your hand rightwards, swivel what you're holding clockwise, wrist ninety degrees clockwise, revolve the end of the arm clockwise, a little clockwise twist please,
      手腕顺时针转, 顺时针旋转夹爪, 手往右拧, 腕子顺时针来四分之一圈, 我要爪子顺着钟表方向转, 手腕向右旋, 拿着的东西顺时针扭一下, 腕部顺转九十度, 请将末端按顺时针回转, 手顺着表针转一点儿]
  wrist_anticlockwise:
    examples: [rotate your wrist counterclockwise, turn the gripper anticlockwise, twist your hand to the left, give the wrist an anticlockwise quarter turn, i'd like the claw spun against the clock, roll your hand leftwards, swivel what you're holding counterclockwise, wrist ninety degrees anticlockwise, revolve the end of the arm counterclockwise, a little anticlockwise twist please,
      手腕逆时针转, 逆时针旋转夹爪, 手往左拧, 腕子逆时针来四分之一圈, 我要爪子逆着钟表方向转, 手腕向左旋, 拿着的东西逆时针扭一下, 腕部逆转九十度, 请将末端按逆时针回转, 手反着表针转一点儿]
  flip_item:
    examples: [turn the box over, flip the book, put the cup upside down, invert the bottle, i'd like to see the underside of the parcel, other side up with the plate, roll the bag onto its back, could you turn my phone face down, bottom facing upward please, reverse it so the top is underneath,
      把盒子翻过来, 书翻个面, 杯子倒扣着, 将瓶子倒置, 我想看看包裹的底面, 盘子另一面朝上, 袋子给翻个个儿, 手机扣过去好吗, 让它底朝天, 上下颠倒一下]
  stand_upright:
    examples: [stand the bottle upright, set the cup up straight, the box has fallen over so right it, put the book on its end, i'd like the bag standing rather than lying, prop the parcel up vertically, don't leave the jar on its side, get that toppled vase back on its base, make it stand erect, the bottle tipped over so stand it up,
      把瓶子立起来, 把杯子扶正, 盒子倒了扶一下, 书竖着摆, 我想让袋子站着别躺着, 包裹请直立放置, 罐子别横着, 歪倒的花瓶给扶起来, 让它竖直站稳, 瓶子躺下了给它支棱起来]
  stack_items:
    examples: [stack the boxes, pile up the books, put the plates one on top of another, make a tower of these cups, i'd like the towels in a single pile, heap the parcels on each other, could you build a stack out of these, layer the bowls up to save space, each box goes atop the last, arrange them in one vertical stack,
      把盒子摞起来, 把书叠成一堆, 盘子一个压一个放, 杯子往高了垒, 我想让毛巾码成一摞, 包裹堆叠在一起, 这些能叠上去吗, 碗摞一块儿省地方, 箱子一层层往上码, 请将它们上下叠放]
  unstack_items:
    examples: [unstack the boxes, take the pile of books apart, separate the stacked plates, dismantle that tower of cups, i'd like the piled towels laid out singly, get the parcels off each other, break down the stack, spread the heap out side by side, these bowls shouldn't be on top of one another, lift them off the pile one by one and lay them flat,
      把摞着的盒子分开, 把那堆书拆开摆, 叠着的盘子一个个拿下来, 垒起来的杯子拆了, 那摞毛巾我想摊开放, 包裹别互相压着, 这一摞给散开, 堆着的东西平铺出来, 碗不要摞在一起, 请解除堆叠逐个摆放]
  sort_items:
    examples: [sort these by colour, sort the books into groups, separate the cups from the plates, put like with like, i'd like the parcels organised by size, group the bottles according to type, divide this lot into categories, these are all jumbled so classify them, split the towels into big and small, could you arrange the boxes by kind,
      按颜色分一下类, 把书分类, 杯子归杯子盘子归盘子, 一样的搁一块儿, 我想把包裹按大小归类, 瓶子照种类分组, 这堆东西分门别类理一理, 全混在一起了给分拣下, 毛巾大的小的分开, 盒子请依类型区分]
  pour_drink:
    examples: [pour me some water, pour a glass of juice, serve the tea, i'd like some milk poured, could you do the honours with the wine, fill an empty cup with coffee for anna, tip some juice into a glass, start pouring, decant the water into my mug, my glass is ready so go ahead and pour,
      给我倒点水, 倒一杯果汁, 斟茶吧, 我想请你倒些牛奶, 酒给大家斟上, 拿空杯给小王倒咖啡, 往玻璃杯里来点果汁, 开始倒吧, 把水注入我的杯中, 杯子摆好了可以倒了]
  pour_stop:
    examples: [stop pouring, that's enough water, don't pour any more, whoa it's about to overflow, quit filling my cup, no more juice in there thanks, cease the pour, that'll do for the tea, tip the jug back as the glass is full, i have plenty in my mug now,
      别倒了, 水够了, 停止倒水, 要溢出来啦, 不要再往杯里加了, 果汁这些就行谢谢, 斟到这儿打住, 茶好了好了, 杯子满了快收壶, 再倒就漫出来了]
  top_up:
    examples: [top up my cup, refill my glass, a drop more tea please, freshen up my coffee, i'd like a little extra water in this, my mug is running low, splash in some more juice, could i get a refill, replenish anna's drink, you haven't poured enough so add a bit,
      给我续杯, 再添点水, 茶再来一点儿, 咖啡帮我续上, 我这杯想多加些, 杯里快见底了, 果汁再兑进去点, 能给蓄点水吗, 小王的饮料补一补, 倒得太少了再加点]
  pour_amount:
    examples: [pour two hundred millilitres, pour exactly half a cup, measure out fifty ml of milk, i'd like eight ounces of water in the glass, dispense a quarter litre of juice, fill it to the three hundred mark, give me precisely two tablespoons of oil, one hundred mil of tea please, make it a third of a glass, the recipe needs half a pint poured,
      倒两百毫升, 正好倒半杯, 量五十毫升牛奶出来, 我要杯里装二两酒, 果汁请定量注入四分之一升, 加到三百的刻度线, 油不多不少来两勺, 茶一百毫升, 斟个七分满, 菜谱要半斤水照这个量倒]
  pour_slower:
    examples: [pour more slowly, slow down the pouring, just a trickle please, it's gushing out too fast, ease off the flow, i'd like a thinner stream, tilt the jug less so it doesn't splash, let it dribble in gently, take your time filling the glass, reduce the rate you're pouring at,
      倒慢一点, 倒水速度放慢, 细细地流就行, 水冲得太急了, 水流收小些, 我想让它缓缓淌进去, 壶别斜那么多都溅出来了, 一点一点往里滴, 斟的时候悠着点儿, 请降低倾倒速率]
  pour_faster:
    examples: [pour faster, speed up the pouring, this trickle is taking forever, it's coming out too slowly, increase the flow, i'd like a bigger stream, tilt the jug more so it fills sooner, let it gush, hurry up filling the glass, raise the rate you're pouring at,
      倒快一点, 倒水速度加快, 这么滴答得等到啥时候, 水出得太慢了, 水流放大些, 我想让它哗哗地流, 壶再斜点好快些满, 大股往里灌, 斟的时候麻利点儿, 请提高倾倒速率]
  pour_away:
    examples: [empty the cup, pour the water away, tip the tea down the sink, dump out what's in the bottle, this coffee is cold so drain it off, i'd like the jug emptied, get rid of the liquid in my glass, down the drain with that juice, discard the dregs from the mug, chuck the old milk out of the bowl,
      把杯子倒空, 把水倒掉, 茶泼水池里, 瓶里剩的全控出去, 咖啡凉了倒了吧, 我想把壶清空, 杯中液体请弃掉, 果汁倒进下水道, 杯底那点儿泼了, 碗里的隔夜奶不要了倒干净]
  stir_drink:
    examples: [stir my coffee, give the tea a stir, mix it with the spoon, swirl a spoon round the cup, the sugar hasn't dissolved so keep the spoon going, i'd like the soup stirred, whisk the milk in, blend it together with a stick, could you work a spoon through the bowl, a quick stirring please,
      搅一下咖啡, 把茶搅一搅, 用勺子拌匀, 拿勺在杯里转几圈, 糖没化开再和弄和弄, 我想让你搅拌下汤, 牛奶给搅和进去, 用筷子调匀, 碗里的帮忙拌拌, 请用搅拌棒混合]
  shake_item:
    examples: [shake the bottle, give the juice a shake, jiggle the jar about, rattle the box, it says shake well before use, i'd like the carton shaken, agitate the flask up and down, could you joggle the can a few times, it has settled so shake it up, waggle the bottle back and forth,
      摇一摇瓶子, 把果汁摇匀, 罐子晃一晃, 盒子晃荡两下, 上面写着用前要摇你来吧, 我想让你把牛奶盒摇几下, 请上下振荡瓶身, 易拉罐来回甩甩, 都沉底了给晃匀, 拿着瓶子使劲摇晃]
  jar_open:
    examples: [open the jar, take the lid off the jar, unscrew the jam for me, i can't get into these pickles, twist the top off the honey pot, i'd like this jar undone, this jar lid is too stiff for me, crack open the peanut butter, remove the cover from the mason jar, could you get the jam pot open,
      打开罐子, 把罐子盖拧开, 果酱帮我旋开, 这罐咸菜我弄不开, 蜂蜜罐的盖儿起一下, 我想开这个玻璃罐, 罐盖太紧了我拧不动, 花生酱给开开, 请取下密封罐的盖子, 罐头帮忙启开]
  jar_close:
    examples: [put the lid back on the jar, screw the jam shut, seal up the pickles, twist the top onto the honey pot, i'd like this jar done up, the jar shouldn't be left open, cover the peanut butter again, fasten the mason jar tightly, could you get the jam pot closed,
      盖上罐子, 把罐子盖拧紧, 果酱帮我旋上, 咸菜罐封好, 蜂蜜罐的盖儿扣回去, 我想把玻璃罐合上, 罐子别敞着口, 花生酱给盖严实, 请将密封罐重新密封, 罐头吃不完盖起来]
  bottle_open:
    examples: [open the bottle, take the cap off the bottle, uncork the wine, crack open this beer, unscrew the water for me, i'd like the soda uncapped, this bottle top won't budge for me, pop the cork please, remove the stopper from the flask, could you get the cola open,
      打开瓶子, 把瓶盖拧开, 红酒塞子拔了, 啤酒给起开, 矿泉水帮我旋开, 我想开这瓶汽水, 瓶盖太紧我弄不动, 开瓶吧, 请取下瓶塞, 可乐帮忙开一下]
  bottle_close:
    examples: [close the bottle, put the cap back on the bottle, recork the wine, screw the water shut, i'd like the soda capped, the bottle shouldn't be left open, push the cork in again, replace the stopper in the flask, do the cola up before it goes flat, seal that bottle please,
      盖上瓶子, 把瓶盖拧紧, 红酒塞子塞回去, 矿泉水帮我旋上, 我想把汽水盖好, 瓶口别敞着, 木塞重新堵上, 请将瓶口封严, 可乐盖起来免得跑气, 瓶盖儿扣回去]
  box_open:
    examples: [open the box, open up the carton, unseal this parcel, lift the flaps on the package, cut the tape so i can see inside, i'd like the box undone, take the lid off the shoebox, could you get into this package for me, unwrap the parcel, prise the crate open,
      打开盒子, 把纸箱打开, 包裹拆一下, 箱盖掀起来, 划开胶带让我看看里面, 我想拆这个快递, 鞋盒盖儿揭了, 这箱子帮忙启封, 请拆除外包装, 木箱给撬开]
  box_close:
    examples: [close the box, shut the carton, seal this parcel, fold the flaps down on the package, tape the box up, i'd like the crate closed, put the lid on the shoebox, the carton shouldn't be left gaping, do the parcel up again, could you fasten the package shut,
      合上盒子, 把纸箱关好, 包裹封一下, 箱盖压下去, 拿胶带把箱子粘上, 我想把快递重新封口, 鞋盒盖儿扣上, 纸箱别敞着, 请进行封箱, 木箱给盖严]
  drawer_open:
    examples: [open the drawer, pull the drawer out, slide the top drawer open, i'd like to see inside that drawer, give the bottom drawer a tug, draw out the desk drawer, i can't get the drawer open myself, yank the cutlery drawer toward you, could you ease the dresser drawer out, drawer open please,
      打开抽屉, 把抽屉拉开, 最上面的抽屉抽出来, 我想看看抽屉里头, 底下那个抽斗拽一下, 书桌的屉子拉出来, 抽屉我自己拉不动, 放餐具那屉给开开, 麻烦将柜子抽屉滑出, 抽屉往外拖]
  drawer_close:
    examples: [close the drawer, push the drawer in, slide the top drawer shut, i'd like that drawer closed, give the bottom drawer a shove, the desk drawer has been left hanging out, shut the drawer before someone bumps it, nudge the cutlery drawer home, could you ease the dresser drawer back in, drawer shut please,
      关上抽屉, 把抽屉推进去, 最上面的抽屉合上, 我想让抽屉关严, 底下那个抽斗推一把, 书桌的屉子还敞着呢, 抽屉关好别磕着人, 放餐具那屉给怼回去, 麻烦将柜子抽屉滑入, 抽屉往里送到底]
  put_into_container:
    examples: [put the keys in the box, place the book inside the bag, pop my glasses into the drawer, stick the towel in the basket, i'd like the cup packed into the carton, slip the phone into its case, the remote goes inside the drawer, tuck the bottle into my bag, insert the letter in the envelope, stash these within the box,
      把钥匙放进盒子, 把书装到袋子里, 眼镜收进抽屉, 毛巾塞篮子里头, 我想把杯子装箱, 手机揣进套里, 遥控器搁抽屉里面, 瓶子掖到我包里, 请将信件装入信封, 这些都往盒里装]
  take_out_of_container:
    examples: [take the keys out of the box, remove the book from the bag, fish my glasses out of the drawer, pull the towel from the basket, i'd like the cup unpacked from the carton, slip the phone out of its case, dig the remote out of the drawer, extract the bottle from my bag, draw the letter out of the envelope, lift out what's inside the box,
      把钥匙从盒子里拿出来, 取出袋子里的书, 抽屉里的眼镜掏出来, 毛巾从篮子里拽出来, 我想把箱里的杯子腾出来, 手机从套里抽出来, 遥控器打抽屉里头拿出, 包里的瓶子摸出来, 请将信件从信封中取出, 盒里装的都往外拿]
  tray_extend:
    examples: [extend the tray, slide your tray out, push the tray toward me, stick out the serving shelf, i'd like the tray brought forward, the tray is too far in to reach, present your tray, deploy the carrying platform, out with the tray please, could you eject the tray,
      伸出托盘, 把托盘滑出来, 托盘往我这边推, 置物板探出来, 我想让托盘靠前些, 托盘太靠里够不着, 托盘亮出来吧, 请展开载物台, 托盘往外送, 能把托盘弹出吗]
  tray_retract:
    examples: [retract the tray, slide your tray in, pull the tray back, tuck away the serving shelf, i'd like the tray stowed, the tray is sticking out in the way, withdraw your tray, fold the carrying platform away, in with the tray please, could you draw the tray inside,
      收回托盘, 把托盘滑进去, 托盘往回缩, 置物板收起来, 我想让托盘退回去, 托盘支在外头碍事, 托盘撤回吧, 请收拢载物台, 托盘往里退, 能把托盘藏进机身吗]
  tray_raise:
    examples: [raise the tray, lift your tray higher, tray up, the tray is too low, i'd like the serving shelf further up, elevate the carrying platform, bring the tray up so i needn't stoop, hoist the tray a few inches, more height on the tray please, could you jack the tray up a bit,
      升高托盘, 托盘抬高一点, 托盘往上, 托盘太低了, 我想让置物板再上去些, 请上调载物台, 托盘高点省得我猫腰, 托盘提个几公分, 给托盘加点高度, 能把托盘顶上来吗]
  tray_lower:
    examples: [move your tray down, tray down, the tray is too high, i'd like the serving shelf nearer the floor, let the carrying platform descend, bring the tray down so the child can reach, drop the tray a few inches, less height on the tray please, could you sink the tray a bit,
      降低托盘, 托盘放低一点, 托盘往下, 托盘太高了, 我想让置物板再下来些, 请下调载物台, 托盘矮点孩子才够得着, 托盘落个几公分, 给托盘减点高度, 能把托盘沉下去吗]
  tray_load:
    examples: [put the cups on your tray, load the tray, place the book onto the tray, pile these plates on your serving shelf, i'd like the bottles loaded on your platform, pop the towel on the tray, fill your tray with these, the parcel can ride on your tray so set it there, get this lot aboard the tray, transfer the bowls from table to tray,
      把杯子放到托盘上, 往托盘上装东西, 书搁你托盘里, 这些盘子摆上置物板, 我想把瓶子装上载物台, 毛巾撂托盘上吧, 用这些把托盘装满, 包裹放你托盘上驮着, 这堆都上托盘, 碗从桌上挪到托盘]
  tray_unload:
    examples: [take the cups off your tray, unload the tray, remove the book from the tray, clear the plates off your serving shelf, i'd like the bottles offloaded from your platform, lift the towel off the tray, empty your tray, the parcel can come off the tray now, get this lot off the tray, transfer the bowls from tray to table,
      把杯子从托盘上拿下来, 卸下托盘上的东西, 托盘里的书取走, 置物板上的盘子撤下, 我想把载物台的瓶子卸了, 毛巾别留在托盘上, 把托盘腾空, 包裹可以下托盘了, 托盘上这堆都搬下去, 碗从托盘挪到桌上]
  tray_level:
    examples: [keep the tray level, level the tray, your tray is tilting, hold the serving shelf flat, i'd like the platform horizontal, straighten the tray or the drinks will slide, don't let the tray slope, even out the tray, the tray's all wonky, balance your tray please,
      托盘保持水平, 把托盘调平, 你的托盘歪了, 置物板端平, 我想让载物台平着, 托盘摆正不然饮料要滑, 别让托盘斜着, 给托盘找找平, 托盘一边高一边低, 请校正托盘的倾斜]
  locker_open:
    examples: [open the locker, unlock compartment two, pop the hatch so i can get my parcel, let me into locker three, i'd like the storage door opened, release the lock on your compartment, open up your cargo bay, i'm here to collect so undo the locker, could you spring the top locker, unlatch the cubby please,
      打开储物柜, 二号柜解锁, 舱门弹开我拿包裹, 三号格口开一下, 我想开储物舱, 请解除柜门的锁定, 把货仓敞开, 我来取件开柜吧, 上层柜子给开开, 格子门帮忙开启]
  locker_close:
    examples: [close the locker, shut compartment two, swing the hatch to, i've got my parcel so the locker door can close, i'd like the storage door shut, your compartment is hanging open, close up your cargo bay, push the door of locker three to, could you shut the top locker, don't leave the cubby ajar,
      关上储物柜, 二号柜门关一下, 舱门合上, 包裹拿好了可以关柜了, 我想把储物舱关起来, 你的柜门还敞着呢, 货仓门请关闭, 三号格口带上门, 上层柜子给掩上, 格子门别开着]
  locker_lock:
    examples: [lock the locker, lock compartment two, secure the hatch so nobody gets in, bolt the storage door, i'd like my parcel under lock and key, engage the lock on your compartment, keep the cargo bay locked, there are valuables in locker three so lock it up, could you secure the top locker, put the lock on the cubby,
      锁上储物柜, 二号柜上锁, 舱门锁死别让人开, 储物舱落锁, 我想把包裹锁在柜里, 请启用柜门锁, 货仓给锁牢, 三号格口有贵重物品要锁好, 上层柜子加把锁, 格子门帮忙锁起来]
  locker_locked_query:
    examples: [is the locker locked, is compartment two locked or not, did you secure the hatch, what's the state of the storage lock, i'd like to know whether the cargo bay is bolted, has locker three been left unlocked, check if the cubby is secure, is the lock on your compartment engaged, tell me if the top locker's locked up, did i remember to lock the locker,
      储物柜锁了吗, 二号柜锁没锁, 舱门你上锁了没, 储物舱的锁是什么状态, 我想知道货仓是不是锁着, 三号格口该不会没锁吧, 查查格子门锁好没有, 柜门锁现在生效了吗, 上层柜子是锁着的不, 我刚才锁柜子了吧]
  locker_how:
    examples: [how do i open the locker, how does the compartment unlock, what are the steps to get my parcel out of the locker, explain how the hatch opens, i'd like instructions for the storage door, where do i type the code to get in, what's the trick to opening your cargo bay, walk me through using the locker, which button opens the cubby, i don't know how to work this locker,
      储物柜怎么打开, 柜门如何解锁, 从柜里取件有哪些步骤, 讲讲舱门的开法, 我想看储物舱的使用说明, 取件码往哪儿输, 货仓咋开啊, 教我用一下这个柜子, 开格口要按哪个键, 这柜子我不会操作]
  locker_code_forgot:
    examples: [i forgot my locker code, i've lost the pickup code, i can't remember the pin for the compartment, resend my collection number, the locker password has slipped my mind, remind me of the digits for the hatch, i deleted the text with my access code, what was my locker pin again, i'd like to recover my pickup password, my mind's gone blank on the combination,
      我忘了柜子密码, 取件码弄丢了, 想不起来格口的密码了, 取货码再发我一遍, 开柜口令记不得了, 舱门那串数字是多少来着, 带验证码的取件短信被我删了, 柜子密码是啥我给忘了, 我想找回取件密码, 开箱码死活记不起来]
  locker_code_change:
    examples: [change the locker code, set a new pin for the compartment, i'd like a different locker password, update the hatch combination, make my locker code four five six seven, someone saw my pin so give the locker a new one, alter the digits that open the storage door, switch the access code to something else, let me choose a fresh combination, replace the old compartment passcode,
      修改柜子密码, 给格口设个新密码, 我想换个开柜口令, 更新舱门的密码, 柜子密码改成四五六七, 密码被人看见了得换一个, 开储物舱的数字变更一下, 开箱码另设一组, 让我重新选个柜门密码, 旧的取件密码替换掉]
  locker_free_query:
    examples: [is there a free locker, are any compartments empty, how many lockers are available, have you got a spare cubby for my bag, i'd like to know if there's room in your storage, which compartment is vacant, are all the lockers taken, any space left in the cargo bay, check for an unoccupied locker, do you have an unused compartment,
      有空柜子吗, 还有没有空的格口, 可用的储物柜剩几个, 有富余的格子放我的袋子不, 我想知道储物舱还有没有地方, 哪个柜是空着的, 柜子都占满了吗, 货仓还装得下吗, 查一下闲置的柜格, 有没人用的柜子没]
