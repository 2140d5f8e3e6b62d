# Ways to say things to a robot in care homes and clinics. Model-written and model-labelled.
commands:
  backrest_raise:
    examples: [raise the head of the bed, put the backrest up, i'd like to sit more upright, prop me up a bit so i can read, crank the top end higher, i'm leaning too far back in this bed, could you elevate my upper body, more of an incline behind my shoulders please, tilt me forward towards sitting, bring my head and chest up some,
      把床头摇高, 靠背升起来一点, 我想靠着坐得直一些, 上半身给我垫高点, 躺得太平了喘气不舒坦往起摇摇, 麻烦将背板调陡些, 后背这块再往上抬抬, 要看书了把我支起来点, 脑袋这头太低了, 头这边升一升好伐]
  backrest_lower:
    examples: [put the backrest down a bit, i'd like to recline a little more, ease me back slightly, crank the top end lower, i'm sitting too upright in this bed, could you drop my upper body a touch, less of an incline behind my shoulders please, tilt me backwards a notch, my head is propped too high,
      把床头摇低, 靠背降下去一点, 我想再往后仰一些, 上半身给我放低点, 坐得太直了腰受不了, 麻烦将背板调缓些, 后背这块再往下落落, 有点困了让我稍微往后倒倒, 脑袋这头太高了, 头这边降一降好伐]
  backrest_set_angle:
    examples: [set the head of the bed to thirty degrees, put the backrest at forty five degrees, i'd like to recline at an angle of twenty, make the incline behind me exactly sixty, top end to fifteen degrees, the doctor wants my upper body at a thirty degree tilt, could you adjust the back section until it reads fifty, prop me at forty degrees please, dial in a twenty five degree slope for my shoulders, back support on position three,
      把床头调到三十度, 靠背设成四十五度, 我想按二十度的角靠着, 上半身定在六十度, 背板十五度, 大夫说头这边要保持三十度, 麻烦将后背的倾角改为五十, 给我摇成四十度半躺着, 脑袋这头二十五度就行, 床背打到第三档]
  bed_flat:
    examples: [make the bed flat, lay the bed all the way down flat, i'd like to lie completely level, take all the tilt out of the mattress, fully horizontal please, straighten out both ends so i can sleep, no incline at all, could you return every section to zero, get rid of the bends in this bed, let me stretch out flat on my back,
      把床放平, 床全部摇平, 我想完全平躺, 头和脚都落到底, 一点角度也不要, 要睡了给我整个铺位弄成平的, 麻烦恢复水平位, 床板各段都归零, 让我直挺挺地平着睡, 两头统统放到一样平]
  legs_raise:
    examples: [raise the foot of the bed, put the leg rest up, i'd like my feet higher, elevate my calves as they're swollen, crank the bottom end up, could you lift the knee section, my legs are lying too low, more height under my ankles please, hoist my heels a little, tilt the lower half upwards,
      把床尾摇高, 腿托升起来一点, 我想把脚翘高些, 小腿肿了给抬一抬, 膝盖那段往上顶顶, 麻烦将下肢抬高, 脚这头太低了, 腿板再起来点儿, 脚跟那边升一升好伐, 下半截床往上摇]
  legs_lower:
    examples: [lower the foot of the bed, put the leg rest down, i'd like my feet less elevated, let my calves down as they've gone numb, crank the bottom end lower, could you drop the knee section, my legs are up too high, less height under my ankles please, ease my heels down a little, tilt the lower half downwards,
      把床尾摇低, 腿托降下去一点, 我不想脚翘这么高, 小腿麻了给放下来, 膝盖那段往下落落, 麻烦将下肢放低, 脚这头太高了, 腿板再下去点儿, 脚跟那边降一降好伐, 下半截床往下摇]
  bed_height_up:
    examples: [raise the whole bed, make the bed higher, lift the entire frame further off the floor, the carer has to stoop because the bed's so low, jack the bed up a bit, i'd like more overall bed height, could you elevate the mattress platform, this bed sits too near the ground, take the whole thing up a few inches so i'm lying higher, bed height up please,
      把整张床升高, 床的高度调高点, 床架离地再远一些, 床太矮了护工老得弯腰, 整个铺位往上起一起, 麻烦将床体整体抬升, 我想让床面高出一截, 这床都快贴着地了升升吧, 连人带床一块儿往上走点, 病床整体加高些]
  bed_height_down:
    examples: [lower the whole bed, make the bed lower, bring the entire frame closer to the floor, my feet can't reach the ground from this bed, drop the bed a bit, i'd like less overall bed height, could you sink the mattress platform, this bed is too tall to climb onto, take the whole thing down a few inches so i'm lying lower, bed height down please,
      把整张床降低, 床的高度调低点, 床架离地再近一些, 床太高了我脚够不着地, 整个铺位往下落一落, 麻烦将床体整体下降, 我想让床面矮一截, 这床高得我爬不上去, 连人带床一块儿往下走点, 病床整体放矮些]
  bed_stop:
    examples: [stop moving the bed, stop adjusting the bed, hold the backrest right there, that's far enough with the tilting, halt the bed motor, leave the mattress at this angle, whoa no more cranking, i'd like the leg rest to stay just where it's got to, freeze the bed in this position, quit raising me now,
      床别动了, 停止调床, 靠背到这儿就行, 好了好了别再摇了, 让床的电机停下, 就保持现在这个角度, 够了不要再升降了, 腿托停在这个位置吧, 床板打住, 这样躺着正好不用接着调]
  bed_how_to_adjust:
    examples: [how do i adjust the bed, how does the bed control work, which button moves the backrest, show me the way to use this bed's handset, i can't figure out the bed remote, what do i press to sit myself up, explain the switches on the side of the bed, is there a trick to tilting the mattress myself, teach me to operate the electric bed, instructions for changing the bed position please,
      这个床怎么调, 床的遥控器怎么用, 按哪个键靠背会动, 教教我咋摇床, 床边这些按钮我搞不懂, 想自己升降床该如何操作, 讲一下电动床的用法, 摇把往哪边转床头才起来, 病床手柄有使用说明吗, 这铺位的角度是咋个调法]
  rails_up:
    examples: [put the bed rails up, pull up the cot sides, i'm afraid of rolling out so set the guards, lock the safety bars in the upright position, i'd like the sides up for the night, could you lift the barrier beside the mattress, bed guards on please, fence me in so i don't tumble off the bed, swing the railing up into place,
      把床栏拉起来, 升起护栏, 两边的挡板竖上, 我怕滚下去给我拦上, 床档支好, 睡觉前麻烦将围栏立起来, 边上那个栏杆提上来, 防坠床的架子扣上吧, 床帮子给我挡严实, 侧栏往上扳]
  rails_down:
    examples: [put the bed rails down, lower the side rails, drop the cot sides, the bed guards are in my way, fold the safety bars away, i'd like the sides down so i can swing my legs out, could you release the barrier beside the mattress, bed guards off please, i don't want to be fenced into this bed, swing the railing out of the way,
      把床栏放下去, 降下护栏, 两边的挡板收了, 栏杆挡着我下不了床, 床档撤掉, 麻烦将围栏放倒, 边上那个栏杆按下去, 防坠床的架子折起来吧, 床帮子碍事给落下, 侧栏往下扳]
  sheets_change:
    examples: [change the sheets, put clean sheets on my bed, i'd like fresh linen, the bedding is soiled, strip the bed and remake it, could someone replace the covers and pillowcases, i spilled tea all over the bedclothes, new bed linens please, swap this damp sheet for a dry one, my duvet cover needs changing,
      换一下床单, 给我换套干净的被褥, 被套脏了, 我想要新的铺盖换上, 茶洒了一褥子得换, 麻烦更换床上用品, 枕套被罩都该换洗了, 把这湿单子撤了重铺, 被单汗透了没法睡, 床品换新]
  blanket_add:
    examples: [bring me another blanket, put a blanket on me, i'd like an extra cover, one quilt isn't enough, tuck me in with something thicker, could you spread a throw over my knees, more bedclothes on top please, cover me up as i'm shivering, fetch a second duvet, this comforter is too thin,
      再给我拿条毯子, 给我盖上被子, 我想多加一床, 一条被子不够暖和, 腿上搭个毛毯吧, 麻烦添床厚棉被, 这被太薄了, 冻得哆嗦快给我捂上, 身上再压一层, 铺盖加一条好不]
  blanket_remove:
    examples: [take the blanket off me, remove this blanket, i'd like one less cover, the quilt is too heavy, pull back the duvet, could you lift the throw off my knees, fewer bedclothes on top please, uncover me as i'm sweating, get rid of the comforter, i'm roasting under all these layers of bedding,
      把毯子拿掉, 给我掀开被子, 我想少盖一床, 被子压得慌, 腿上的毛毯不要了, 麻烦撤走这床厚棉被, 盖得太多了, 捂出一身汗快给我揭开, 身上减一层, 铺盖拿开一条好不]
  pillow_add:
    examples: [i need an extra pillow, could i have a cushion behind my neck, one pillow isn't enough, slip a bolster under my head, fetch something soft to rest my head on, a spare cushion please, this pillow is too thin on its own, i'd like a second one to go with this pillow, wedge a pad behind my back,
      再给我拿个枕头, 我要加一个枕头, 脖子底下想垫个软的, 一个枕头不够高, 腰后头塞个靠垫, 麻烦多送只枕芯来, 有富余的靠枕给我一个, 这枕头太瘪了再摞一个, 找个东西给我枕着, 抱枕来一只]
  room_warmer:
    examples: [make the room warmer, turn the heating up, it's freezing in this ward, i'd like a higher temperature in here, crank up the radiator, could you take the chill off the room, bump the thermostat up a little, more heat please, my bedroom is like an icebox, the air conditioning is too cold,
      把房间调暖和点, 暖气开大些, 病房里冻死人了, 我想让室温高一点, 空调往上调两度, 屋里凉飕飕的, 麻烦给房间升升温, 热风再足一点, 这屋跟冰窖似的, 冷气太猛了]
  room_cooler:
    examples: [make the room cooler, turn the heating down, it's sweltering in this ward, i'd like a lower temperature in here, ease off the radiator, could you chill the room a bit, knock the thermostat down a little, more cold air please, my bedroom is like an oven, the air conditioning isn't cold enough,
      把房间调凉快点, 暖气关小些, 病房里热死人了, 我想让室温低一点, 空调往下调两度, 屋里烤得慌, 麻烦给房间降降温, 冷风再足一点, 这屋跟蒸笼似的, 冷气不够劲]
  curtain_close:
    examples: [close the bed curtain, draw the privacy curtain shut, screen me off while i change, i don't want the other patients looking in, pull the drape around my bed, could you put the divider across, shut off my cubicle please, i'd like the partition closed, slide the hanging round so nobody sees me, curtains shut,
      把床帘拉上, 关上隔帘, 我要换衣服给遮一下, 不想让隔壁床看见我, 围帘围起来, 麻烦用屏风挡一挡, 布帘子拉严实, 给我这床隔出点私密空间, 帘儿合上吧, 把床边的幔子拉拢]
  curtain_open:
    examples: [open the bed curtain, draw back the privacy curtain, i've finished changing so take the screen away, i can't see the ward with this drape round me, push the hanging aside, could you fold back the divider, open up my cubicle please, i'd like the partition pulled back, no need to keep me screened off, curtains apart,
      把床帘拉开, 打开隔帘, 衣服换好了不用遮了, 帘子挡着我看不见外头, 围帘收起来, 麻烦把屏风挪开, 布帘子敞着吧, 围得太憋屈了给我撩开, 帘儿推到一边去, 把床边的幔子扯开]
  night_light_on:
    examples: [turn on the night light, switch the bedside lamp on, i'd like a little light by the bed, it's too dark to find my slippers, pop the reading lamp on, could you light the one over my pillow, small lamp on please, give me a glow to see by tonight, i can't see a thing on my nightstand, get the bed light going,
      打开夜灯, 把床头灯开开, 我想床边有点亮, 黑得找不着拖鞋, 小台灯点上, 麻烦开启阅读灯, 起夜给照个亮, 枕头上边那盏灯按亮, 床跟前黑咕隆咚的, 来点微光]
  night_light_off:
    examples: [turn off the night light, switch the bedside lamp off, i'd like it dark by the bed, that little lamp is keeping me awake, kill the reading light, could you put out the one over my pillow, small lamp off please, no more glow tonight, i'm done with the light on my nightstand, douse the bed light,
      关掉夜灯, 把床头灯关了, 我想床边黑着, 小灯晃得我睡不着, 台灯熄了吧, 麻烦关闭阅读灯, 起完夜了不用照亮了, 枕头上边那盏灯灭掉, 床跟前的灯闭了, 一点光都别留]
  help_turn_over:
    examples: [help me turn over, roll me onto my side, i'd like to face the other way in bed, i've been lying on this hip too long, shift me onto my left, could you reposition me so i don't get sores, flip me over please, i can't roll by myself, ease me round onto the other shoulder, time for my two hourly turn,
      把我翻到侧面, 我想换一边躺, 这半边身子压麻了, 给我转成朝左睡, 麻烦协助变换卧位, 自己翻不过去搭把手, 老一个姿势躺着要长褥疮了, 让我脸冲那头侧着, 到点该翻身了]
  help_out_of_bed:
    examples: [help me get out of bed, help me up from the bed, i'd like a hand getting onto my feet, i can't rise from the mattress on my own, support me while i climb out, could you transfer me from bed to chair, get me up for the day, i've lain here long enough so lend me an arm, assistance leaving the bed please, haul me out of this bunk,
      扶我下床, 帮我从床上起来, 我想下地搭把手, 自己起不来床, 搀我一把我要站起来, 麻烦协助我离床, 把我从铺上挪到椅子上, 躺够了拉我起身, 架着我下来, 要起床了来扶一下]
  help_into_bed:
    examples: [help me get into bed, help me back to bed, i'd like a hand lying down, i can't climb onto the mattress on my own, support me while i get under the covers, could you transfer me from chair to bed, put me to bed for the night, i've sat up long enough so settle me down, assistance turning in please, lift me onto my bunk,
      扶我上床, 帮我回床上去, 我想躺下搭把手, 自己爬不上床, 搀我一把我要卧下, 麻烦协助我就寝, 把我从椅子上挪到铺上, 坐累了弄我去躺着, 架着我进被窝, 要困觉了扶我睡下]
  wheelchair_bring:
    examples: [bring me a wheelchair, fetch the wheelchair, i need a chair with wheels over here, could you roll my wheelchair to the bedside, have a transport chair sent up, one wheelchair this way please, i'd like to borrow a wheelchair, go and find dad something to be wheeled in, my wheelchair is out of reach, get the push chair for patients round here,
      给我拿个轮椅来, 把轮椅推过来, 我这儿需要一辆轮椅, 麻烦将轮椅送到床边, 想借台轮椅用用, 轮椅离得太远够不着, 去找个能推人的椅子来, 给老爷子弄辆轮椅, 调一部轮椅到我跟前, 轮椅取来一下]
  wheelchair_put_away:
    examples: [take the wheelchair away, put the wheelchair back, i'm finished with this transport chair, the empty wheelchair is blocking the way, fold my wheelchair and stow it, could you return the borrowed wheelchair, wheelchair into storage please, clear this wheeled chair out of here, i'd like the wheelchair gone from my bedside, park the wheelchair somewhere else now i'm out of it,
      把轮椅推走, 轮椅放回去, 这辆轮椅我用完了, 空轮椅挡道了, 轮椅折好收起来, 麻烦归还借的轮椅, 轮椅入库吧, 这带轱辘的椅子弄出去, 别把轮椅搁我床边, 不坐了轮椅撤了]
  wheelchair_push_to:
    examples: [push me to the dining room, take me to the garden in my wheelchair, wheel me over to the day room, i'd like to be rolled to the pharmacy, could you steer my chair to room twelve, give me a push as far as the lift, ward three please and you do the wheeling, my arms are tired so push me to reception, trundle me along to radiology, drive this chair with me in it to the garden,
      推我去餐厅, 用轮椅送我到花园, 把我推到活动室, 我想坐着轮椅上药房, 麻烦推着我往十二号房走, 电梯口推我过去, 连人带椅送到三病区, 手没劲了帮忙推到前台, 推我上放射科一趟, 劳驾把老太太推到花园去]
  wheelchair_brake_on:
    examples: [lock the wheelchair, put the wheelchair brakes on, stop my chair from rolling, the chair keeps sliding when i try to stand, secure the wheels, could you engage the parking brake on my chair, clamp both wheels please, i'd like this chair held firmly in place, set the wheel locks, make sure i can't roll off down the ramp,
      把轮椅锁住, 轮椅刹车刹上, 别让椅子溜了, 我一起身轮椅就滑, 轮子固定好, 麻烦拉上轮椅手刹, 两边轱辘都卡死, 我想让轮椅稳住不动, 把闸捏上别溜坡, 轮锁扣起来]
  wheelchair_brake_off:
    examples: [unlock the wheelchair, take the wheelchair brakes off, let my chair roll again, the chair won't budge with the brake on, free the wheels, could you disengage the parking brake on my chair, unclamp both wheels please, i'd like this chair able to move, release the wheel locks, flick the levers off so i can wheel away,
      把轮椅解锁, 轮椅刹车松开, 让椅子能走起来, 刹着车轮椅推不动, 轮子别固定了, 麻烦放下轮椅手刹, 两边轱辘都放开, 我想让轮椅恢复滑动, 把闸撒了我要走, 轮锁扳开]
  walking_aid_bring:
    examples: [bring me my walker, fetch my walking stick, i need the zimmer frame, my cane is out of reach, hand over the crutches, could you get the rollator for me, something to lean on while i walk please, i'd like my walking frame by the bed, pass that stick so i can get about, go and grab grandma's cane,
      把助行器拿来, 给我拿拐杖, 我要用拐棍, 手杖够不着, 双拐递一下, 麻烦取一下助步车, 找个走路能拄的给我, 我想要助行架放到跟前, 那根棍儿给我我好走道, 去把奶奶的拐取过来]
  toilet_help:
    examples: [help me to the toilet, take me to the bathroom, i need the loo and can't get there alone, could you walk me to the restroom, i'm bursting so get me to the lavatory, lend me an arm as far as the wc, i'd like assistance using the toilet, someone get me onto the commode, escort me to the ladies please, i have to go pee so help me over there,
      扶我去厕所, 带我上卫生间, 我想解手自己去不了, 麻烦搀我到洗手间, 憋不住了快弄我去茅房, 需要协助如厕, 陪我去方便一下, 把我架到马桶上, 要去小便搭把手, 上大号得有人扶着]
  bedpan_bring:
    examples: [bring me a bedpan, i need the bedpan, fetch the urine bottle, i have to go but must do it in bed, slide a pan under me, could i have a urinal at the bedside, pass the pee bottle quickly, chamber pot over here please, i'd like something to relieve myself in without getting up, hand me the slipper pan,
      给我拿便盆, 我要用便盆, 尿壶递过来, 下不了地得在床上解手, 把便器垫到身下, 麻烦送个接尿器, 夜壶快给我, 尿盆端来, 想躺着方便拿个家什接着, 扁马桶取一下]
  bedpan_remove:
    examples: [take the bedpan away, empty the bedpan, the urine bottle is full, i've finished on the pan, slide the pan out from under me, could you dispose of what's in the urinal, tip out the pee bottle, chamber pot out of here please, i'd like this used bedpan gone, clear away the slipper pan,
      把便盆拿走, 便盆倒一下, 尿壶满了, 解完了盆可以撤了, 把便器从身下抽出去, 麻烦清空接尿器, 夜壶拿去涮涮, 尿盆端走, 用过的便盆别搁这儿, 扁马桶收掉]
  pad_change:
    examples: [change my incontinence pad, i need a fresh diaper, my pad is soaked, could someone put a dry nappy on me, swap these wet briefs for new ones, i've had an accident in my pull ups, clean continence pants please, dad's adult diaper needs replacing, i'd like this soiled pad off and another on, time to renew my disposable underwear,
      给我换尿不湿, 换一下纸尿裤, 尿垫湿透了, 麻烦更换护理垫, 拉在尿裤里了, 我想换片干爽的尿片, 老爷子的尿布该换了, 拉拉裤兜不住了来条新的, 屁股底下的隔尿垫脏了, 成人尿裤换一条]
  bathing_help:
    examples: [help me take a shower, give me a bath, i'd like a hand washing myself, i can't manage in the tub alone, could someone sponge me down, i feel grubby and need a good scrub, assistance with bathing please, soap my back and rinse me off, it's time for my bed bath, get me showered,
      帮我洗个澡, 给我洗澡, 我想冲凉要人搭把手, 自己没法淋浴, 麻烦擦擦身子, 身上黏糊糊的给洗洗, 需要助浴, 来给我搓搓背冲一冲, 该做床上擦浴了, 帮我汏个浴]
  wound_dressing_change:
    examples: [change my dressing, put a new bandage on my wound, the gauze is soaked through, could someone redress the incision, i'd like a fresh plaster on this cut, my bandage has come loose, rewrap the sore on my leg, clean covering for the stitches please, swap the old wound pad for a sterile one, time to renew the dressing,
      给我的伤口换药, 换一下纱布, 敷料渗透了, 麻烦重新包扎刀口, 我想换块新的创口贴, 绷带松了, 腿上的疮再裹一遍, 缝针的地方换块干净的盖上, 旧敷贴揭了贴新的, 创面该换药了]
  medicine_bring:
    examples: [bring me my medicine, give me my pills, i'm ready for my tablets, hand over this morning's meds, could you fetch the pill organiser, i'd like my regular dose now, pass the capsules from the drawer, evening medication over here please, my pillbox is out of reach, go and get what i'm due to swallow,
      把我的药拿来, 给我药, 我准备吃药了递一下, 早上那份药片送过来, 麻烦取一下药盒, 我想现在服这顿的药拿给我, 抽屉里的胶囊递给我, 晚上的药端来吧, 药瓶子够不着, 平时吃的那几粒去拿一下]
  medicine_log_taken:
    examples: [record that i took my medicine, i've taken my pills, tick off this morning's tablets, mark the dose as done, meds swallowed so note it down, i already had my capsules, could you log my evening medication as given, put on the chart that mum had her tablets, that's the lunchtime lot down the hatch, check off today's pills,
      记一下我吃过药了, 药我已经吃了, 早上那份药片打个勾, 这顿标成已服, 胶囊咽下去了登记上, 刚服完药, 麻烦录入晚间用药已完成, 写上我妈的药喂过了, 中午那几粒下肚了, 今天的药吃好啦]
  medicine_missed:
    examples: [i forgot to take my medicine, i missed a dose, what should i do about the pills i skipped by accident, this morning's tablets slipped my mind, can i make up for the meds i didn't remember, last night's capsules are still in the box, i overlooked my medication yesterday, is it too late to catch up on a forgotten pill, mum never got her lunchtime tablets, oops i slept through my dose,
      我忘了吃药, 漏服了一次, 落下的那顿药咋办, 早上的药片没想起来吃, 忘掉的药还能补吗, 昨晚的胶囊还在盒里没动, 昨天少服了一回要紧不, 过了点才记起没吃药, 我妈中午那顿药给漏了, 哎呀睡过头把药耽误了]
  medicine_refuse:
    examples: [i don't want to take my medicine, i refuse these pills, no tablets for me today, i'm not swallowing that capsule, i'd rather go without the meds, put down that i decline this dose, you can keep your pills, i won't be having my medication tonight, don't make me take that stuff, i'm choosing to skip this one tablet,
      我不想吃药, 这药我不吃, 今天的药片免了, 那胶囊我说啥也不咽, 宁可不服这个药, 记上我拒绝这次用药, 药拿回去我才不吃, 今晚我不打算服药, 别逼我喝那苦药, 这顿药我不要]
  medicine_reminder_set:
    examples: [remind me to take my medicine at eight, set a pill reminder for noon, give me a nudge about my tablets after supper, i'd like an alert for my meds every morning, don't let me forget the capsules at nine, could you prompt me at bedtime for my dose, medication alarm for six please, tell me when it's three so i take my pills, buzz me in two hours for the antibiotic, schedule a daily call for my drops,
      八点提醒我吃药, 设一个中午的服药提醒, 晚饭后喊我吃药片, 我想每天早上有个用药闹钟, 九点别让我忘了胶囊, 麻烦睡前提示我服药, 六点吃药定个铃, 到三点叫我一声好喝药, 过俩钟头催我吃消炎药, 每天按时招呼我点眼药水]
  medicine_reminder_cancel:
    examples: [cancel my medicine reminder, delete the pill reminder for noon, stop nudging me about my tablets, i no longer want the morning meds alert, no need to prompt me for the capsules at nine, could you remove the bedtime dose notification, medication alarm off please, quit nagging me about pills, the course is over so scrap the antibiotic alarm, drop the daily call for my drops,
      取消吃药提醒, 删掉中午的服药提醒, 晚饭后别再喊我吃药片了, 早上的用药闹钟我不要了, 九点的胶囊不必提示, 麻烦撤销睡前服药通知, 六点吃药的铃关了, 甭老念叨让我喝药, 疗程结束了不用催消炎药了, 以后不用招呼我点眼药水]
  medicine_when:
    examples: [when do i take my medicine, what time is my next dose, how long until my pills are due, is it time for my tablets yet, tell me my medication schedule, at what hour should i have the capsules, i'd like to know when the meds come round, next pill is when, am i due anything to swallow soon, how many hours before i take the antibiotic again,
      我什么时候吃药, 下一顿药是几点, 离服药还有多久, 到吃药片的点了没, 说说我的用药时间表, 胶囊该啥时候吃, 想知道几时发药, 下回喝药在几点钟, 这会儿该不该吃药了, 消炎药隔几个钟头再服]
  medicine_dose:
    examples: [how many pills do i take, what is the dose of this medicine, is it one tablet or two, tell me the right amount of syrup, how much of this am i meant to swallow, i'd like to know the prescribed quantity, what's the number of capsules each time, do i have a whole one or half, how many milligrams am i on, dosage please,
      这药吃几片, 这个药的剂量是多少, 一回一粒还是两粒, 糖浆该喝多少毫升, 每顿得咽几颗, 想知道医生开的用量, 胶囊一次服几个, 是吃整片还是半片, 我用的是多少毫克, 药量给说一下]
  medicine_purpose:
    examples: [what is this medicine for, what does this pill do, why am i on these tablets, which condition do the capsules treat, tell me the point of the little white one, i'd like to know the reason it was prescribed, how is this drug supposed to help me, is the pink one for my heart or my stomach, explain the purpose of my medication, what good are these meds,
      这个药是治什么的, 这药有什么作用, 为啥要让我吃这些药片, 胶囊管哪种病, 小白片是干嘛用的, 想知道开这药的原因, 吃了它对我有啥好处, 粉色那粒是护心还是养胃的, 讲讲这药的功效, 它的适应症是啥]
  medicine_side_effects:
    examples: [what are the side effects of this medicine, does this pill have side effects, will these tablets make me drowsy, any nasty reactions to watch for with the capsules, tell me the downsides of this drug, i'd like to know the adverse effects, could my meds upset my stomach, is this stuff hard on the liver, what unwanted symptoms can the medication cause, might i feel funny after taking it,
      这个药有什么副作用, 这药有副作用吗, 吃了药片会不会犯困, 胶囊要留意哪些不良反应, 这药有啥坏处, 想知道服后会有什么不舒服, 它伤不伤胃, 长期吃对肝有害吗, 用药以后可能出啥毛病, 喝了会不会难受]
  medicine_with_food:
    examples: [do i take this medicine before or after meals, should this pill be taken with food, can i have the tablets on an empty stomach, must i eat something first for the capsules, does the dose go with dinner or ahead of it, i'd like to know if my meds need a full stomach, is this drug meant to be taken fasting, tablet first or breakfast first, do these go down alongside a meal, would i need a snack with this medication,
      这药饭前吃还是饭后吃, 这个药要随餐服吗, 药片能空腹吃不, 吃胶囊得先垫点东西吗, 先喝药还是先吃早饭, 想知道是不是得吃饱了再服, 餐前服用还是餐后, 肚里没食儿能吃这药吗, 可以就着饭一起咽吗, 这几粒是不是要空着肚子用]
  medicine_refill:
    examples: [refill my prescription, order more of my medicine, i'm running out of pills, only two tablets are left in the bottle, could you arrange a repeat prescription, i'd like another month's supply of meds, get the pharmacy to top up my capsules, my inhaler needs reordering, renew my script please, restock my medication before the weekend,
      帮我续药, 再给我开点药, 我的药快吃完了, 瓶里就剩两片了, 麻烦续一下处方, 我想再配一个月的量, 让药房给补些胶囊, 吸入剂该再订一支了, 照老方子再抓一份, 周末前把药备足]
  pain_relief:
    examples: [i need a painkiller, give me something for the pain, my hip aches so can i have some relief, could i get an analgesic, the wound is throbbing and i want it dulled, any chance of paracetamol for this headache, pain meds please, i'd like a shot to take the edge off, my back hurts too much to go without something, ask them to ease this ache with a tablet,
      我要止痛药, 给点止疼的, 胯骨疼得厉害想用点药压压, 能不能上镇痛药, 刀口一跳一跳地疼给止一止, 头疼来片去痛片, 麻烦打一针止痛针, 痛得吃不消了给颗药, 腰疼得扛不住要吃布洛芬, 想个法子给我镇镇痛]
  drip_finished:
    examples: [my drip has finished, the iv bag is empty, the infusion has run out, there's no fluid left in the bottle on my stand, this saline is down to the last drop, could someone see to my empty drip, nothing more is coming since the bag's drained, iv all done, i'd like this used up infusion dealt with, the bag on the pole has gone dry,
      我的点滴打完了, 输液袋空了, 液输完了, 吊瓶见底了, 盐水挂好了, 麻烦来处理下滴完的瓶子, 这袋药水一滴不剩了, 吊针打光了, 架子上那瓶没水了, 水吊完了快来]
  drip_slower:
    examples: [slow down my drip, make the iv run slower, the infusion is going in too fast, could someone reduce the flow of the saline, i'd like fewer drops a minute, ease off the drip as my arm aches, turn the iv rate down, this bag is racing through, gentler pace on the infusion please, throttle back the line in my hand,
      把点滴调慢点, 输液速度慢一些, 液走得太快了, 麻烦降低滴速, 我想每分钟少滴几滴, 胳膊胀得慌让吊瓶缓着点, 盐水挂慢些, 这袋药水滴得太急, 吊针别那么快, 输液管的小轮往紧了拧拧]
  drip_faster:
    examples: [speed up my drip, make the iv run faster, the infusion is going in too slowly, could someone increase the flow of the saline, i'd like more drops a minute, hurry the drip along as i have to leave, turn the iv rate up, this bag is crawling, quicker pace on the infusion please, open up the line in my hand a bit more,
      把点滴调快点, 输液速度快一些, 液走得太慢了, 麻烦提高滴速, 我想每分钟多滴几滴, 赶时间让吊瓶紧着点, 盐水挂快些, 这袋药水半天才滴一下, 吊针别那么磨蹭, 输液管的小轮往松了拧拧]
  drip_time_left:
    examples: [how long until my drip finishes, how much time is left on the iv, when will the infusion be over, is this bag going to take much longer, tell me the minutes remaining on the saline, i'd like to know when i come off the drip, what time does this bottle run out, will the iv be through by lunch, how long must i stay hooked up to this line, estimated end of the infusion please,
      点滴还要多久打完, 输液还剩多长时间, 这液几点能输完, 吊瓶还得挂好久, 盐水还有几分钟, 想知道啥时候能拔针, 这袋药水滴到什么时候, 午饭前吊针打得完吗, 我还得连着这管子多久, 估一下输液结束的时间]
  oxygen_up:
    examples: [increase the oxygen flow, i'd like more through the nose tube, the oxygen is set too low, could someone raise the litres on my mask, boost the concentrator, barely anything is coming from the cannula, stronger oxygen please, open the o2 valve further, bump the oxygen a notch higher,
      把氧气开大点, 调高氧流量, 我想鼻管里的气再足些, 氧给得太小了, 麻烦给面罩多加一升, 制氧机往上调一档, 吸氧管几乎没什么气, 供氧加强些, 氧气阀再拧开点, 多给点儿氧]
  oxygen_down:
    examples: [turn down my oxygen, decrease the oxygen flow, i'd like less through the nose tube, the oxygen is set too high, could someone cut the litres on my mask, ease off the concentrator, the cannula is blasting my nostrils, weaker oxygen please, close the o2 valve a little, knock the oxygen a notch lower,
      把氧气关小点, 调低氧流量, 我想鼻管里的气再弱些, 氧给得太大了, 麻烦给面罩减一升, 制氧机往下调一档, 吸氧管冲得鼻子疼, 供氧减弱些, 氧气阀往回拧点, 少给点儿氧]
  blood_pressure_measure:
    examples: [measure my blood pressure, put the cuff on and get a reading, i'd like my bp checked, could you do a pressure test on my arm, run the sphygmomanometer, fresh systolic and diastolic please, let's see how high my pressure is right now, time for mum's bp to be done, strap on the arm band and pump it up,
      给我量血压, 测一下血压, 袖带绑上量一量, 我想查查现在血压多高, 麻烦做个血压检测, 血压计给我用一回, 高压低压重新测测, 该给我妈量压了, 胳膊伸好了来打气测压吧, 血压帮忙搞一下测量]
  blood_pressure_last:
    examples: [what was my last blood pressure, tell me my previous blood pressure reading, read back this morning's bp, how high was my pressure yesterday, i'd like to hear the numbers the cuff gave earlier, look up my recorded systolic and diastolic, what did the chart say for mum's bp, remind me how my pressure came out before, most recent bp on file please, pull up my blood pressure history,
      我上次血压是多少, 告诉我之前量的血压, 念念今早的血压数, 昨天高压到多少来着, 想听听刚才血压计测出的数, 查下记录里的高压低压, 我妈先前那回血压咋样, 头回量的血压我忘了是几, 最近一次血压值报一下, 调出血压历史]
  blood_pressure_normal:
    examples: [what is a normal blood pressure, what should blood pressure be, is one forty over ninety too high, tell me the healthy bp range, at what point does it count as hypertension, i'd like to know the ideal systolic for someone of eighty, which cuff numbers are considered fine, how low can pressure go and still be safe, target bp for older people please, what are the standard limits for diastolic,
      血压多少算正常, 正常血压是多少, 高压一百四算高吗, 说说健康的血压范围, 到几就算高血压了, 想知道八十岁的人理想血压, 血压计上啥数才没毛病, 低压最低不能低过多少, 老年人血压该控制在哪儿, 舒张压的标准值是啥]
  temperature_measure:
    examples: [take my temperature, measure my temperature, see if i have a fever, i'd like the thermometer used on me, could you scan my forehead for heat, check whether i'm running hot, fresh body temp reading please, i feel feverish so test me, time for dad's temp to be done, pop the probe in my ear,
      给我量体温, 测一下体温, 看看我发没发烧, 我想用温度计试试, 麻烦拿额温枪扫一下, 试个表吧身上发烫, 现在烧到几度给量量, 该给我爸测温了, 耳温枪打一下, 查查有没有热度]
  temperature_last:
    examples: [what was my last temperature, tell me my previous temperature reading, read back this morning's temp, how high was my fever yesterday, i'd like to hear what the thermometer showed earlier, look up my recorded body heat, what did the chart say for dad's temp, remind me whether i was feverish at the last check, most recent temperature of mine on file please, pull up my fever history,
      我上次体温是多少, 告诉我之前量的体温, 念念今早的体温数, 昨天烧到多少度来着, 想听听刚才温度计上的数, 查下记录里我的热度, 我爸先前那回测温咋样, 头回试表是几度我忘了, 最近一次体温值报一下, 调出发烧的历史记录]
  blood_sugar_measure:
    examples: [check my blood sugar, measure my blood glucose, do the finger prick, i'd like my sugars tested, could you run the glucometer, see where my glucose is right now, fresh sugar reading please, get a test strip and a drop of blood from me, time for mum's diabetes check with the meter, find out if my sugar has dipped,
      给我测血糖, 量一下血糖, 扎个手指头验验糖, 我想查查现在糖高不高, 麻烦用血糖仪测一回, 拿试纸给我验一下, 餐后糖重新测测, 该给我妈验血糖了, 采个指尖血看看糖, 空腹血糖现在做一个]
  blood_sugar_last:
    examples: [what was my last blood sugar, tell me my previous glucose reading, read back this morning's sugars, how high was my glucose yesterday, i'd like to hear what the finger prick showed earlier, look up my recorded sugar level, what did the chart say for mum's glucose, remind me what the glucometer gave before, most recent sugar figure on file please, pull up my blood sugar history,
      我上次血糖是多少, 告诉我之前测的血糖, 念念今早的空腹糖, 昨天糖到多少来着, 想听听刚才扎手指的结果, 查下记录里的餐后糖, 我妈先前那回血糖咋样, 头回血糖仪显示几我忘了, 最近一次血糖值报一下, 调出验糖的历史记录]
  pulse_measure:
    examples: [take my pulse, measure my heart rate, count my heartbeats, i'd like to know how fast my heart is going, could you feel my wrist for the beat, beats per minute please, see how quick my ticker is, get a fresh pulse reading, time for dad's heart rate to be done, clock my heartbeat,
      给我测脉搏, 量一下心率, 数数我的心跳, 我想知道这会儿心跳多快, 麻烦搭下手腕数个脉, 一分钟跳几下给看看, 脉率重新测测, 该给我爸查心率了, 心脏跳得快慢测一个, 掐表计一下脉]
  blood_oxygen_measure:
    examples: [check my blood oxygen, measure my oxygen saturation, do my sats, clip the oximeter on my finger, i'd like my spo2 tested, could you see how well oxygenated i am, fresh saturation reading please, find out if there's enough oxygen in my blood, time for mum's o2 level to be taken, what percentage are my sats right now,
      给我测血氧, 量一下血氧饱和度, 指夹仪夹上看看, 我想查查缺不缺氧, 麻烦用血氧仪测一回, 氧饱和现在是百分之几, 指脉氧重新测测, 该给我妈验血氧了, 看看血里的氧够不够, 含氧量做个检测]
  weight_measure:
    examples: [weigh me, measure my weight, put me on the scales, i'd like to see how heavy i am, could you do my weigh in, how many kilos am i today, check whether i've lost any pounds, fresh body weight reading please, time for dad to be weighed, let's find out what i tip the scale at,
      给我称体重, 量一下体重, 让我上秤, 我想看看自己多沉, 麻烦过个磅, 今天有多少斤称称, 查查我掉没掉秤, 几公斤了重新测一个, 该给我爸称分量了, 磅一磅我胖了没]
  measurement_stop:
    examples: [stop the measurement, cancel this reading, get the cuff off as it's pinching, i don't want to be measured any more, abort the vitals check, could you quit testing me for now, unclip that sensor and leave it, enough with the thermometer, never mind taking my pulse, break off the blood pressure test,
      停止测量, 取消这次检测, 袖带勒得疼快解开, 我不想再量了, 体征别查了, 麻烦先中止给我测, 夹子摘了不测了, 体温表拿走不试了, 脉搏算了不用数, 血压量一半不量了]
  nurse_call:
    examples: [call the nurse, get a nurse for me, i'd like someone from the nursing staff to come, ring the nurses' station, could you send the sister in, press the call bell, nurse please, fetch whoever is nursing me today, buzz for the rn on duty, have a nurse pop by room twelve,
      叫护士, 帮我喊一下护士, 我想请护理人员过来, 呼叫护士站, 麻烦让护士长来一趟, 按一下呼叫铃, 护士快来, 找今天管我的护士, 值班的护士小姐请过来, 让护士上十二号房看看]
  nurse_call_cancel:
    examples: [cancel the nurse call, i don't need the nurse any more, tell the nursing staff not to come, i pressed the call bell by mistake, could you withdraw my request for the sister, clear my call light, never mind the nurse, i've sorted it myself so stand the nurse down, undo that buzz to the nurses' station, no need for a nurse in room twelve after all,
      取消呼叫护士, 不用护士来了, 跟护理人员说别过来了, 呼叫铃是我按错的, 麻烦撤回刚才叫护士的请求, 把我的呼叫灯消掉, 护士算了吧, 自己弄好了让护士甭跑了, 告诉护士站没事了, 十二号房不需要护士了]
  nurse_eta:
    examples: [when will the nurse come, how long until the nurse gets here, is the nurse on her way, i rang ages ago so where is she, any idea how soon my call bell will be answered, i'd like to know the wait for the nursing staff, has anyone at the nurses' station picked up my call, what's keeping the sister, will the nurse be much longer, nurse's arrival time please,
      护士什么时候来, 护士还要多久到, 护士在路上了吗, 铃按了半天咋还没人来, 我的呼叫几时有人应, 想知道还得等护理人员多久, 护士站接到我的呼叫没, 护士长怎么还不见人影, 护士快到了不, 估计护士几分钟能过来]
  doctor_call:
    examples: [call the doctor, get a doctor for me, i'd like a physician to come and see me, page the consultant, could you send the doc in, fetch the medic on duty, doctor please, i want a word with my attending so ask him over, have the gp pop by room twelve, bleep the registrar,
      叫医生, 帮我喊一下大夫, 我想请医师过来看看, 呼叫主治, 麻烦让主任来一趟, 找值班大夫来, 医生快来, 有话跟管床医生说请他过来, 让大夫上十二号房瞧瞧, 联系住院医到床边]
  doctor_rounds_when:
    examples: [when does the doctor do rounds, what time is the ward round, how soon do the physicians make their daily visit, is the consultant doing rounds this morning, i'd like to know the hour of rounds, have the doctors been round the beds yet, tell me the schedule for the medical team's walk round, when's the doc's usual tour of the ward, do rounds come before lunch, rounding time please,
      医生什么时候查房, 查房是几点, 大夫每天啥时候来转一圈, 主任今早巡房吗, 想知道巡诊的钟点, 医生挨床看过了没有, 说说查房的时间安排, 主治一般几时来病房巡视, 午饭前查得到我这床吗, 下回大查房在哪天]
  fall_self:
    examples: [i've fallen, i fell and can't get up, help i'm on the floor, i took a tumble in the bathroom, my legs gave way and i hit the ground, i slipped and went down hard, i've rolled out of bed onto the tiles, i tripped and i'm lying here, come quick i've had a fall, i lost my footing and landed on my hip,
      我摔倒了, 我跌倒起不来了, 救命我躺地上了, 我在卫生间摔了一跤, 腿一软我就栽地上了, 脚下打滑我摔得不轻, 我从床上掉下来了, 我绊了个跟头, 快来人我跌跤了, 我掼了一跤爬不起来]
  fall_other:
    examples: [someone has fallen, a resident fell over, there's an old man on the floor, the lady in the next bed took a tumble, mr wang went down in the corridor, come quick my mother has had a fall, a patient slipped and can't get up, my roommate rolled out of bed, somebody tripped in the dining room and is lying there, grandpa lost his footing and hit the ground,
      有人摔倒了, 有位老人跌倒了, 地上躺着个摔了的大爷, 隔壁床阿姨摔了一跤, 王先生在走廊栽倒了, 快来我妈跌跤了, 一个病人滑倒起不来, 同屋的从床上掉下来了, 餐厅里有人绊了个跟头, 爷爷没站稳倒地上了]
  cannot_breathe:
    examples: [i can't breathe, i'm short of breath, i'm gasping for air, help i'm suffocating, my lungs won't fill, i can't catch my breath, breathing has got really hard, i'm wheezing badly and getting no air, it feels like i'm being smothered, i'm fighting for every breath,
      我喘不上气, 我呼吸困难, 气不够用了, 救命快憋死了, 吸不进气去, 上气不接下气, 透不过气来, 我喘得厉害倒不过气, 感觉要窒息了, 气急得不行]
  chest_pain:
    examples: [i have chest pain, my chest hurts, i think i'm having a heart attack, there's a crushing weight behind my breastbone, help my heart is aching badly, my angina has flared up, a stabbing feeling is spreading from my chest to my arm, it's like a vice round my heart, sharp pains in my ticker, something is squeezing my chest painfully,
      我胸口疼, 我胸痛, 怕是心梗了, 心口像压了块大石头一样疼, 救命心脏疼得厉害, 心绞痛犯了, 前胸扎着疼一直窜到胳膊, 心窝子绞着痛, 左胸一阵阵刺痛, 胸骨后头疼得直冒汗]
  feel_dizzy:
    examples: [i feel dizzy, i'm lightheaded, the room is spinning, i've come over all giddy, i think i might faint, my head is swimming, i'm having a spell of vertigo, everything goes black when i stand, i'm woozy and unsteady, i'm about to pass out,
      我头晕, 我觉得晕乎乎的, 天旋地转的, 脑袋发昏, 感觉要晕过去了, 头重脚轻站不稳, 眩晕又犯了, 一起身眼前就发黑, 直冒金星迷糊得很, 脑壳昏得很]
  family_call:
    examples: [call my daughter, phone my son, i'd like to speak to my wife, get my grandson on the line, could you ring my sister, start a video chat with the family, dial my husband please, put me through to my niece, i miss the kids so let me talk to them, give my brother a bell,
      给我女儿打电话, 打给我儿子, 我想跟老伴通个话, 接通我孙子, 麻烦拨一下我妹妹的号, 和家里人开个视频, 给闺女去个电话, 帮我连线侄女, 想孩子们了让我跟他们聊两句, 挂个电话给我哥]
  family_message:
    examples: [send my daughter a message that i'm fine, text my son to bring my glasses, let my wife know by text i slept well, drop my grandson a line saying thanks, could you write to my sister that i'm in ward three, leave word for the family to come on sunday, message my husband please, i'd like a note sent to my niece, email the kids that it went well, ping my brother a quick text,
      给我女儿发消息说我挺好, 发短信让儿子带眼镜来, 微信告诉老伴我睡得不错, 给孙子留言说声谢谢, 麻烦写条信息跟妹妹说我在三病区, 给家里人捎个信周日来, 给闺女发条语音留言, 我想传个简讯给侄女, 发邮件告诉孩子们很顺利, 带个话给我哥说别惦记]
  water_bring:
    examples: [bring me some water, i'd like a glass of water, i'm thirsty, could you fill my drinking cup, my mouth is parched, pour me something to sip, top up the water jug please, pass the beaker with the straw, fetch a drink of warm water, i'm gasping for a drink,
      给我倒杯水, 我想喝水, 渴了, 麻烦把杯子续满, 嘴里干得慌, 来口温开水, 水壶给打满, 带吸管的水杯递过来, 弄点白开水润润嗓子, 口干死了端杯水来]
  meal_bring:
    examples: [bring me my meal, i'd like my lunch now, i'm hungry, could you serve dinner at my bedside, fetch the breakfast tray, get me something to eat, supper over here please, my stomach is rumbling, have my food sent up, i'm ready for a bite so dish it up,
      把饭给我送来, 我想现在吃午饭, 饿了, 麻烦将晚餐端到床边, 早点取过来, 弄点吃的给我, 给我打份饭, 肚子咕咕叫了, 我的病号餐拿上来吧, 可以给我上饭菜了]
  meal_clear:
    examples: [take my meal tray away, clear my dishes, i've finished eating, could you collect the lunch things, get these dirty plates off my table, i'm full so remove the rest, supper tray out please, the empty bowls are in my way, i'd like the leftovers gone, tidy up after my breakfast,
      把餐盘收走, 碗筷收一下, 我吃完了, 麻烦回收午餐的餐具, 桌上的脏盘子端出去, 饱了剩下的撤了吧, 饭盒拿走, 空碗搁这儿碍事, 剩菜我不要了倒掉, 早饭的家什拾掇拾掇]
  meal_when:
    examples: [what time is lunch, when are meals served, how long until dinner, tell me the breakfast hours, when does the food trolley come round, i'd like to know the mealtimes, is supper at five or six, how soon do we eat, at what hour does the dining room start serving, is it nearly teatime,
      午饭是几点, 什么时候开饭, 离晚餐还有多久, 说说早点的供应时段, 送餐车啥时候来, 想知道一日三餐的钟点, 夜饭是五点还是六点, 还有多会儿吃饭, 食堂几时开始打饭, 快到饭点了吗]
  visiting_hours:
    examples: [what are the visiting hours, when can i visit, how late may guests stay in the evening, is the ward open to relatives in the morning, tell me the times family are let in, i'd like to know when i'm allowed to see dad, at what hour does visitation start, can friends drop by on sunday afternoons, when do visitors have to leave, visiting times please,
      探视时间是几点, 什么时候可以来探望, 访客晚上最迟能待到几点, 上午让家属进病房看人吗, 说说亲友能来的时段, 想知道啥时候准我看我爸, 探病几时开始, 周日下午朋友能来瞧我不, 来看病人的几点必须走, 会客钟点是怎么定的]
  visitor_overnight:
    examples: [can i stay overnight with the patient, may a relative sleep here, is family allowed to spend the night on the ward, i'd like to remain at mum's bedside until morning, do you let someone room in, could my daughter stop over tonight, what's the policy on overnight companions, am i permitted to keep vigil all night, is it ok to bed down next to dad, can a carer from home sleep in the room,
      晚上可以陪床吗, 家属能在这儿过夜吗, 病房让不让留人陪夜, 我想守着我妈到天亮行不行, 允许夜间陪护不, 闺女今晚能住这儿吗, 留宿陪同有啥规定, 准不准通宵守在床边, 我能在我爸旁边搭个铺睡吗, 家里请的阿姨可不可以睡在屋里]
  find_patient:
    examples: [which room is mr wang in, where can i find mrs patel, i'm looking for my father's bed, what ward has my mother been put on, could you look up a patient's room number, i've come to see grandma but don't know where she's staying, tell me the floor my husband is on, whereabouts is the resident called li ming, locate an inpatient for me please, where did they move my aunt after surgery,
      王先生住哪个房间, 张阿姨在哪间病房, 我找我爸的床位, 我妈被安排到几病区了, 麻烦查个病人的房号, 来看奶奶不晓得她住哪儿, 我老公在几楼住院, 叫李明的老人在啥地方, 帮忙找一位住院患者, 我姑手术后转到哪床了]
  discharge_when:
    examples: [when can i be discharged, when do i get to go home, how many more days must i stay in, is there a date for my release, will they let me out tomorrow, i'd like to know how soon i'm leaving hospital, what day does dad come out, am i in here much longer, expected discharge date please, any chance i'll be home by the weekend,
      我什么时候能出院, 我哪天可以回家, 还得住几天, 出院日期定了没, 明天放我走吗, 想知道多久才能离开医院, 我爸几号出来, 还要在病房待很久吗, 预计啥时候出院, 周末前回得了家不]
  discharge_how:
    examples: [how do i get discharged, what is the discharge procedure, which forms do we fill in before leaving hospital, walk me through checking out of the ward, what paperwork is needed to take dad home, i'd like to know the steps for release, who signs me out and in what order, explain the formalities for ending my stay, what must be done to be signed off the ward, discharge process please,
      出院手续怎么办, 出院流程是什么, 离院前要填哪些表, 教我咋办出院, 接我爸回家需要啥材料, 想知道办离院分几步, 出院先找谁签字再找谁, 讲讲结束住院要走的程序, 退床得办些什么, 出院要带哪些单据去办]
  appointment_book:
    examples: [book an appointment, make an appointment with the doctor for monday, i'd like to see the cardiologist next week, could you get me a slot with the physio, put me down for a checkup on friday, schedule a follow up please, fit me in at the eye clinic tomorrow, register me for a consultation, reserve a time with the dentist for mum, set up a visit to outpatients,
      帮我预约看病, 约个周一的医生, 我想下周看心内科给挂个号, 麻烦排一个理疗的号, 周五体检给我报上名, 安排一次复诊, 明天眼科加个号, 挂个专家门诊, 给我妈订个看牙的时间, 抢一个门诊号]
  appointment_cancel:
    examples: [cancel my appointment, call off monday's doctor's appointment, i won't be seeing the cardiologist after all, could you give up my physio slot, take my name off friday's checkup, scrap the follow up please, tell the eye clinic i'm not coming at all, withdraw my registration for the consultation, mum no longer needs her dentist booking, drop my outpatient visit,
      取消我的预约, 周一约的医生不看了, 心内科的号给退了, 麻烦撤掉理疗的号, 周五体检把我名字划掉, 复诊作废吧, 跟眼科说我不去了, 专家门诊退号, 我妈订的看牙用不着了, 门诊那个号让给别人吧]
  appointment_move:
    examples: [reschedule my appointment, move my doctor's appointment to monday, i'd like to see the cardiologist on a different day, could you switch my physio slot to the afternoon, push the checkup back to friday, bring the follow up forward please, ask the eye clinic for another time instead, postpone my consultation by a week, shift mum's dentist booking to tomorrow, rearrange my outpatient visit,
      给我的预约改期, 把看医生改到周一, 心内科的号我想换一天, 麻烦将理疗调到下午, 体检推到周五, 复诊提前些吧, 跟眼科商量另换个钟点, 专家门诊往后延一周, 我妈看牙挪到明天, 门诊时间变更一下]
  test_results_ready:
    examples: [are my test results ready, have my results come back, any news on the scan, when will the x ray report be out, i'd like to know if the bloodwork is in, has the biopsy been reported yet, how long before i hear about my mri, is there word on yesterday's tests, check whether mum's ultrasound findings are available, still waiting on my ct so is it done,
      我的检查结果出来了吗, 报告出了没有, 片子有消息了不, 胸片报告啥时候能拿, 想知道验血单好了没, 活检有结论了吗, 核磁还要等多久出结果, 昨天查的那些有信儿没, 看看我妈的彩超单能取了吗, 化验单下来没得]
  bill_how_to_pay:
    examples: [how do i pay my bill, where do i pay the hospital fees, can i settle up by card, what ways are there to cover the charges, i'd like to know how to make a payment for my stay, do you take cash for the care fees, which desk handles payments, is there an online option for the invoice, explain how to clear mum's account, payment methods please,
      怎么缴费, 住院费在哪儿交, 能刷卡结账吗, 有哪些付款方式, 想知道看病的钱咋给, 护理费收不收现金, 哪个窗口收钱, 账单可以手机上付不, 我妈欠的费用如何结清, 押金要怎样续交]
  insurance_cover:
    examples: [is this covered by my insurance, will my insurance pay for the treatment, do you accept medicare, how much can i claim back, i'd like to know if my policy includes this stay, does my health plan apply here, can the scan be reimbursed, what share does the insurer pick up, are the care fees claimable, is this clinic in network,
      这个医保能报吗, 治疗费保险给出吗, 你们这儿认不认社保, 能报销多少, 想知道我的保单包不包住院, 新农合在这儿管用不, 拍片子走得了医保吗, 保险公司承担几成, 护理费在不在报销范围, 这里是医保定点吗]
