# Ways to say things about the devices in a home or building. Model-written and model-labelled.
commands:
  light_on:
    examples: [turn on the light, switch the lights on, could we have the lamp lit, flick the ceiling light on for me, i'd like the room illuminated, pop a lamp on so i can read, kindly activate the lighting, i can't see a thing with the lights off, let's get those bulbs going,
      把灯打开, 屋里黑得伸手不见五指, 麻烦点亮台灯, 我要看书给个亮儿, 请开启照明, 天都黑了灯咋还没开, 电灯帮忙开一下啦, 黑灯瞎火的啥也瞅不见, 我想让吊灯亮起来]
  light_off:
    examples: [turn off the light, switch the lights off, kill the lamp, lights out, i'd like total darkness now, put the ceiling light out as i'm going to sleep, kindly deactivate the lighting, no need to leave those bulbs burning, could you shut that lamp off for me, cut the overheads,
      台灯可以灭了, 请关闭照明, 大白天的别点着灯了, 电灯帮忙关一下啦, 吊灯不用亮着了, 没人在屋把灯闭了, 我想让房间全黑下来]
  light_brighter:
    examples: [make the light brighter, raise the brightness a notch, this lamp is too dim to read by, crank the dimmer up, i'd like stronger lighting, could you boost the illumination, the bulbs are giving such a feeble glow, brighten the room a bit more, bring the overheads up a touch,
      把灯调亮一点, 灯光再亮些, 亮度往上加, 台灯太暗了看不清字, 请增强照明, 这灯昏昏沉沉的费眼睛, 我想要光线更足一些, 吊灯给整亮堂点儿, 电灯不够亮哎, 麻烦提高一档亮度]
  light_dimmer:
    examples: [dim the light, lower the brightness a notch, this lamp is blinding me, i'd like softer lighting, could you reduce the illumination, the bulbs are way too bright, take the overheads down a touch, a fainter glow would be nicer for the film, tone the lighting down,
      把灯调暗一点, 灯光再暗些, 亮度往下减, 台灯太刺眼了, 请减弱照明, 这灯晃得我眼睛疼, 我想要光线柔和一些, 吊灯别整那么亮, 电灯亮过头了哎, 麻烦降低一档亮度]
  light_set_level:
    examples: [set the light to fifty percent, change the brightness to level three, i'd like the lamp at seventy, put the dimmer on two, lighting at exactly a quarter please, could you run the bulbs at eighty percent, make it forty on the overheads, thirty percent brightness suits me, adjust the illumination to step four, have the ceiling light sit at sixty,
      把灯调到百分之五十, 亮度设为三档, 台灯我要七成亮, 调光旋钮拧到二, 请将照明定在百分之二十五, 吊灯给整成八十的亮度, 四档灯光就行, 电灯保持三成亮好了, 麻烦把光线强度改成六十, 我想让灯停在第五级]
  light_colour:
    examples: [change the light to green, make the lights purple, i'd like a pink glow in here, switch the lamp to another colour, can the bulbs go violet, red lighting for the party please, bathe the room in blue, pick a different hue for the led strip, let's have the overheads in magenta, i fancy turquoise on that lamp,
      把灯换成绿色, 灯光调成紫色, 我想要粉色的氛围灯, 台灯变个颜色吧, 开派对呢来点红光, 请将照明改为蓝色, 灯带给整个别的色儿, 能让灯泡发青光吗, 吊灯用玫红的好不好, 这个灯色看腻了换种彩色的]
  light_warmer_tone:
    examples: [make the light warmer, switch the lights to warm white, lower the colour temperature, i'd like a yellower glow, this lamp looks too cold and clinical, give the bulbs a cosy golden tone, could the lighting be more like candlelight, shift the overheads towards amber, less of that bluish tint in the lamp please, warm up the tone of the leds,
      把灯调成暖光, 灯光再暖一点, 色温往低调, 我喜欢偏黄的光线, 台灯惨白惨白的不温馨, 请将照明切到暖白, 吊灯色调太冷了, 来点烛光那种暖色调, 电灯别这么白要黄一些, 麻烦换黄光看着舒服]
  light_cooler_tone:
    examples: [make the light cooler, switch the lights to cool white, raise the colour temperature, i'd like a whiter glow, this lamp looks too yellow, give the bulbs a crisp daylight tone, could the lighting be less orange, shift the overheads towards cold white, get rid of that amber tint in the lamp please, a colder tone on the leds helps me work,
      把灯调成冷光, 灯光再白一点, 色温往高调, 我喜欢偏白的光线, 台灯黄不拉几的看着犯困, 请将照明切到冷白, 吊灯色调太暖了, 来点日光那种冷色调, 电灯别这么黄要白一些, 麻烦换白光我要工作]
  light_state:
    examples: [is the light on, are the lights off, did i leave a lamp burning, check whether the bedroom is still lit, what's the status of the lighting, tell me which bulbs are on right now, i wonder if anyone switched off the kitchen light, any lamps still going upstairs, has the hall light been turned out, do you know if the overheads are on or off,
      灯开着吗, 灯关了没有, 我出门是不是忘关灯了, 查查卧室还亮着没, 照明现在是什么状态, 哪几盏灯还没灭, 厨房电灯有没有关啊, 楼上还点着灯呢吗, 想知道走廊的灯熄了没, 台灯是开是关]
  light_off_later:
    examples: [turn off the light in ten minutes, set a timer to switch the lights off, have the lamp go out at eleven, kill the overheads half an hour from now, schedule lights out for midnight, i'd like the bulbs to shut off by themselves in an hour, give me twenty minutes to read and then cut the light, put the lamp on a sleep timer, lighting should end at nine tonight, when it gets to ten o'clock make the room go dark,
      十分钟后关灯, 给灯设个定时关闭, 台灯到十一点自己灭, 过半个钟头再把灯闭了, 今晚十二点准时熄灯, 我想让电灯一小时后自动关, 再看二十分钟书你就关掉吊灯, 请预约九点停止照明, 灯亮到十点就行到点关, 麻烦弄个关灯倒计时]
  curtains_open:
    examples: [draw back the curtains, pull the drapes apart, i'd like the curtains out of the way so i can see outside, part the drapes and let the sun in, could you slide the curtains aside, it's morning and the drapes are still shut, throw those curtains wide, kindly retract the drapery, curtains back please,
      打开窗帘, 把窗帘拉开, 帘子往两边拨开, 天亮了别拉着帘儿了, 我想晒太阳窗帘敞开吧, 请开启电动窗帘, 布帘挡着我看风景了, 麻烦掀开帘子透透光, 遮光帘全收到边上去, 窗帘帮忙开一下啦]
  curtains_close:
    examples: [draw the curtains shut, i'd like the curtains across so nobody can see in, shut the drapes and keep the sun out, could you pull the curtains to, it's night and the drapes are still open, cover the window with the curtains, kindly close the drapery, curtains drawn for privacy please,
      关上窗帘, 把窗帘拉上, 帘子往中间合拢, 天黑了别敞着帘儿了, 我要换衣服窗帘拉严实, 请闭合电动窗帘, 对面楼都看得见快用布帘挡住, 麻烦合上帘子遮遮光, 遮光帘全给拉死, 窗帘帮忙关一下啦]
  curtains_halt:
    examples: [stop the curtains, stop moving the curtains, hold the drapes right there, that's far enough with the curtains, halt the curtain motor, don't pull the drapes any further, freeze the curtains where they are, pause the drapery as something is caught, i want the curtains to quit sliding, whoa leave the drapes at that spot,
      窗帘停下, 暂停窗帘, 帘子到这儿就行别动了, 别再继续拉帘儿了, 请停止窗帘电机, 布帘夹住东西了快停, 遮光帘就定在现在这个位置, 够了够了窗帘不要再走了, 让帘子原地打住, 麻烦叫停正在动的窗帘]
  curtains_set_position:
    examples: [open the curtains halfway, set the curtains to thirty percent, i'd like the drapes a third open, leave a one foot gap between the curtains, move the drapery to the seventy percent mark, could the curtains cover just half the window, drapes at three quarters please, position the curtains midway, pull the drapes only a quarter of the way, make it forty on the curtain track,
      窗帘开一半, 把窗帘调到百分之三十, 帘子留三分之一就好, 帘儿中间留一尺宽的缝, 请将窗帘开合度设为七十, 布帘只遮半扇窗, 遮光帘拉到四分之三的位置, 我想让帘子走到正中间, 窗帘给整个四成开, 麻烦把帘子定在两成]
  blinds_raise:
    examples: [raise the blinds, pull the blinds up, roll up the shade, i'd like the venetians lifted, hoist that roller blind so i can see out, could you send the shades to the top, wind the shutters up, the blind is blocking my view, blinds up please, get the window shade up and let some sun in,
      升起卷帘, 把百叶帘拉上去, 卷帘往上收, 我想看外面百叶升到顶吧, 请将遮阳卷帘上升, 罗马帘给卷起来, 卷帘垂着挡视线了, 麻烦提起百叶让阳光进来, 竹帘往高处摇, 百叶帘别放着了收起来]
  blinds_lower:
    examples: [pull the blinds down, roll down the shade, i'd like the venetians dropped, unroll that roller blind so nobody sees in, could you send the shades to the bottom, wind the shutters down, the sun is in my eyes with the blind up, blinds down please, let the window shade fall to cut the glare,
      降下卷帘, 把百叶帘放下来, 卷帘往下落, 太晒了百叶降到底吧, 请将遮阳卷帘下降, 罗马帘给撂下来, 卷帘收着屏幕全是反光, 麻烦垂下百叶挡挡阳光, 竹帘往低处摇, 百叶帘别卷着了放到窗台]
  curtains_state:
    examples: [are the curtains closed, did anyone draw the drapes, check whether the bedroom curtains are shut, what position is the drapery in, tell me how far open the curtains are, i wonder if i left the drapes apart, have the curtains upstairs been pulled, curtain status please, do you know if the drapes are across or not,
      窗帘开着吗, 窗帘拉上了没有, 我走的时候帘子合没合, 查查卧室的帘儿是不是敞着, 电动窗帘现在什么状态, 遮光帘目前开了多少, 楼上布帘有没有拉啊, 想知道帘子在哪个位置, 窗帘是开是关, 有人拉过客厅的帘子吗]
  awning_out:
    examples: [extend the awning, open the awning, roll the canopy out, i'd like the sunshade spread over the patio, unfurl the awning as it's scorching, could you wind out the terrace canopy, deploy the patio cover, put the awning out for lunch, get that canopy stretched over the deck, awning out please,
      打开遮阳篷, 把遮阳棚伸出去, 雨篷撑起来吧, 露台太晒了支上棚子, 请展开天幕, 我想在院里乘凉把篷子摇出来, 阳台的篷布往外放, 麻烦张开凉棚, 遮雨棚帮忙推出去啦, 凉篷别收着了铺开]
  awning_in:
    examples: [retract the awning, close the awning, roll the canopy in, i'd like the sunshade over the patio folded away, furl the awning as it's getting windy, could you wind back the terrace canopy, stow the patio cover, put the awning away for the night, get that canopy off the deck and into its case, awning in please,
      收起遮阳篷, 把遮阳棚缩回来, 雨篷卷起来吧, 起风了撤掉露台的棚子, 请收拢天幕, 我想晒太阳把篷子摇回去, 阳台的篷布往里收, 麻烦合上凉棚, 遮雨棚帮忙折起来啦, 凉篷别撑着了]
  window_open:
    examples: [open up the windows, crack a window for me, i'd like some fresh air through the window, push the casement out, could you slide the sash up, it's stuffy with all the windows shut, throw the windows wide to air the place, let a breeze in from outside, window ajar please,
      开窗, 窗子推开透透气, 屋里闷得慌别关着窗了, 请开启外窗, 我想吹吹外面的自然风, 窗户给敞开散散味儿, 麻烦把玻璃窗开条缝, 窗门帮忙开一下啦, 该开窗通通风了]
  window_close:
    examples: [close the window, shut the windows, pull that window to, there's a draught coming from the window, i'd like the casement closed against the noise, could you slide the sash shut, rain is blowing in through the window, don't leave the windows wide like that, push the window back into its frame, windows shut please,
      关窗, 窗子合严实点, 雨都从窗口潲进来了, 请关闭外窗, 外面太吵我想把窗掩上, 窗户别敞着了, 麻烦带上玻璃窗, 窗门帮忙关一下啦, 窗口直往里灌冷风]
  window_lock:
    examples: [lock the window, lock all the windows, fasten the window catch, i'd like the casement bolted, secure the sash before we go, could you latch the windows, turn the key in the window handle, fix the window so the kids can't open it, engage the window locks, the window latch still needs doing up,
      锁上窗户, 把窗锁好, 窗子的插销插上, 出门前窗户要上锁, 请锁定所有外窗, 窗扣给扣死别让孩子推开, 我想把玻璃窗闩住, 麻烦扳上窗上的月牙锁, 窗门帮忙落个锁, 窗户光关不行还得锁住]
  window_state:
    examples: [is the window open, are the windows closed, did i leave a window ajar, check whether the bedroom window is shut, what's the status of the windows, tell me which windows are open, i wonder if anyone closed the casement, any windows still wide upstairs, has the kitchen sash been shut, do you know if the window is open or not,
      窗户开着吗, 窗关了没有, 我出门是不是忘关窗了, 查查卧室窗子关没关严, 外窗现在是什么状态, 哪几扇窗还敞着, 厨房窗门有没有关啊, 楼上还开着窗呢吗, 想知道玻璃窗合上没, 窗户是开是关]
  skylight_open:
    examples: [open the skylight, open the roof window, tilt the rooflight up, i'd like the skylight ajar, crack the window in the ceiling, could you lift the glass roof vent, let the heat escape through the skylight, push the loft rooflight out, it's stuffy with the skylight shut, slide the overhead glass back,
      打开天窗, 把屋顶的窗开开, 阁楼顶窗推起来, 我想看星星天窗敞开吧, 请开启采光顶, 头顶那扇窗支起来透气, 天窗关着太闷了, 麻烦给斜顶窗留条缝, 房顶玻璃窗帮忙掀开, 让热气从天窗散出去]
  skylight_close:
    examples: [bring the rooflight down, i'd like the skylight sealed, pull the window in the ceiling to, could you lower the glass roof vent, rain is dripping in through the open skylight, don't leave the loft rooflight up, there's a draught from the open skylight, slide the overhead glass shut,
      关上天窗, 把屋顶的窗关好, 阁楼顶窗落下来, 要下雨了天窗合上吧, 请关闭采光顶, 头顶那扇窗别支着了, 天窗开着直灌风, 麻烦把斜顶窗掩严实, 房顶玻璃窗帮忙盖上, 别让雨从天窗飘进来]
  door_open:
    examples: [open the door, get the door for me as my hands are full, swing the door wide, i'd like that door opened, could you pull the door open for our guest, push the bedroom door ajar, the door's shut and i need to get through, slide the patio doors apart, door open please,
      开门, 把门打开, 我手上有东西帮忙推下门, 房门给拉开, 请开启入户门, 客人到了去应个门让他进来, 门关着我过不去, 麻烦开一下卧室的门, 屋门开开呗, 我想出去把推拉门滑开]
  door_close:
    examples: [close the door, shut the front door, pull the door to behind you, swing the door shut, i'd like that door closed, could you push the bedroom door to, there's a draught from the open door, don't leave the door gaping, slide the patio doors together, door shut please,
      关门, 把门关上, 出去顺手带上门, 房门给掩一下, 请关闭入户门, 外面吵门别敞着, 门开着直灌风, 麻烦合上卧室的门, 屋门关严实呗, 我想静静把推拉门拉拢]
  door_hold:
    examples: [hold the door, keep the door open, prop the door for a minute, don't let the door swing shut, wedge it so the door stays put while we move the sofa, could you stop the door from closing on me, i'd like the entrance to remain open for a while, put a doorstop under it, hang on to the door until everyone is through, have the automatic doors stay apart,
      扶住门, 让门一直开着, 帮我撑一下门, 别让门自己关上, 搬沙发呢拿东西把门顶住, 请将自动门设为常开, 后面还有人挡着点门, 麻烦用门挡抵住房门, 我想让门保持敞开一会儿, 等大家都过去了再松开门]
  door_lock:
    examples: [lock the door, bolt the door for the night, throw the deadbolt, i'd like the entrance secured, could you lock up behind me, engage the smart lock, turn the key so nobody can get in, put the latch on the back door, the door shouldn't be left unlocked,
      锁门, 把门锁上, 睡觉了房门反锁一下, 门闩给插好, 请为入户门上锁, 我走了帮忙落锁, 拧上保险别让人进屋, 麻烦把智能锁锁死, 后门可不能不锁, 我想把屋门锁牢]
  door_unlock:
    examples: [unbolt the door for our guest, draw back the deadbolt, i'd like the entrance unlocked, could you release the smart lock, i'm locked out and have no key, take the latch off the back door, undo the lock please, disengage the door lock so the cleaner can get in,
      开锁, 房门的反锁解一下, 门闩给拔了, 请为入户门解锁, 我没带钥匙被锁外头了, 门上的保险拧开让客人进, 麻烦解除智能锁的锁定, 后门别锁着了, 我想让你把屋门的锁松开]
  door_locked_query:
    examples: [is the door locked, did i lock the front door, check whether the deadbolt is on, what's the status of the smart lock, has anyone bolted the back door, i can't remember if i locked up, tell me if the entrance is secured, was the door left unlocked, do you know if the key's been turned, are all the doors locked or not,
      门锁了吗, 门锁上没有, 我出门是不是忘上锁了, 查查房门反锁没, 智能锁现在是什么状态, 后门的闩插没插, 记不清有没有落锁了帮我看看, 想知道入户门锁没锁好, 门上保险拧上了吧, 哪道门还没锁]
  door_open_query:
    examples: [is the door open, is the front door closed, did i leave the door ajar, check whether the bedroom door is shut, which doors are standing open, has anyone pulled the back door to, i wonder if the door swung shut, tell me if the patio doors are apart, what does the door sensor say about it being open, do you know if the door is open or not,
      门开着吗, 门关了没有, 我走的时候带上门了没, 查查卧室门是不是敞着, 门磁显示是开还是关, 后门掩没掩上, 哪扇门还没合上, 想知道入户门关严了没, 推拉门有没有关啊, 房门该不会还虚掩着吧]
  lock_change_code:
    examples: [change the door code, set a new password for the lock, reset the keypad pin, i'd like a different entry combination, update the passcode on the front door, too many people know our door code so replace it, could you reprogram the lock with fresh digits, make the door pin four seven two nine from now on, swap the old keypad number for another, time the lock had a new code,
      修改门锁密码, 给门换个新密码, 智能锁的口令重设一下, 开门密码太多人知道了得改, 请更新门禁密码, 以后进门密码用四七二九, 我想换一组开锁数字, 麻烦把密码锁重新设个号, 旧的房门密码不要了另设一个, 门上那串密码该换换了]
  lock_guest_code:
    examples: [create a temporary door code, make a guest code for the lock, the cleaner needs a one time pin to get in, issue a visitor passcode for tomorrow, i'd like my sister to have keypad access for the weekend, generate a single use entry number, could you send the plumber a short term digital key, give the courier a code that expires tonight, set up a day pass on the front door, grant our guest temporary entry,
      生成一个临时门锁密码, 给客人设个访客密码, 保洁要来弄个一次性开门码, 请发放明天有效的门禁口令, 我想让妹妹周末能临时开锁进屋, 给维修师傅发把限时电子钥匙, 快递员要个今晚就过期的密码, 麻烦开通一天的访客开门权限, 来个用一回就作废的进门码, 朋友借住两天给他个短期密码]
  garage_open:
    examples: [open the garage, raise the garage shutter, i'm pulling in so get the garage ready to drive into, roll the garage door up, could you let the car out of the garage, i'd like the garage opened, the garage is shut and i need to park, lift the door on the car bay, garage up please,
      打开车库, 把车库门打开, 车库卷闸升起来, 我快到了开下车房门, 请开启车库卷帘门, 库门关着车出不去, 麻烦抬起停车库的门, 车库门往上摇, 我想把车停进去车库敞开吧, 车房帮忙开一下啦]
  garage_close:
    examples: [close the garage, close the garage door, lower the garage shutter, i've driven off so shut the garage, roll the garage door down, could you close up now the car's in the garage, i'd like the garage shut, don't leave the garage gaping all night, drop the door on the car bay, garage down please,
      关上车库, 把车库门关好, 车库卷闸降下来, 我开走了关下车房门, 请关闭车库卷帘门, 车停好了库门别敞着, 麻烦放下停车库的门, 车库门往下落, 我想让车库合上免得进灰, 车房帮忙关一下啦]
  gate_open:
    examples: [open the gate, open the driveway gate, swing the garden gate wide, let the van in at the gate, i'd like the front gates parted, could you slide the yard gate back, the courier is stuck outside the gate, retract the electric gate, get the side gate for our guest, gates open please,
      打开院门, 把院子大门开开, 栅栏门推开, 货车到了铁门敞开让它进院, 请开启伸缩门, 快递员被挡在院门外了, 麻烦拉开花园的门, 我想出去开下围墙大门, 院子的电动门往边上滑开, 篱笆门帮忙开一下啦]
  gate_close:
    examples: [close the gate, shut the driveway gate, swing the garden gate to, the van has left so shut the gate, i'd like the front gates brought together, could you slide the yard gate across, the dog will escape with the gate open, don't leave the electric gate wide, pull the side gate shut behind our guest, gates closed please,
      关上院门, 把院子大门关好, 栅栏门带上, 货车走了院里铁门合上吧, 请关闭伸缩门, 院门敞着狗要跑出去了, 麻烦掩上花园的门, 我想把围墙大门关严, 院子的电动门别开着了, 篱笆门帮忙关一下啦]
  heating_on:
    examples: [turn on the heating, switch the heater on, fire up the furnace, get the radiators going, i'd like the central heating started, could you put the heat on, it's freezing and the heating isn't even running, activate the underfloor heating, stick the space heater on for a bit, time the radiators came on,
      开暖气, 把取暖器打开, 地暖烧起来吧, 请启动供暖, 冻死了暖气咋还没开, 我想烤烤火开下电暖炉, 暖风机给开开, 麻烦让暖气片开始工作, 入冬了该把采暖开上了, 小太阳帮忙开一下啦]
  heating_off:
    examples: [turn off the heating, switch the heater off, shut down the furnace, we don't need the radiators any more, i'd like the central heating stopped, could you cut the heat completely, it's spring and the heating is still running, deactivate the underfloor heating, kill the space heater, knock the radiators off as we're going out,
      关暖气, 把取暖器关掉, 地暖不用烧了, 请停止供暖, 都开春了暖气还开着干啥, 我不烤火了电暖炉关了吧, 暖风机给闭了, 麻烦让暖气片停止工作, 要出门了采暖停掉, 小太阳帮忙关一下啦]
  temperature_up:
    examples: [turn up the temperature, raise the thermostat, make it warmer in here, i'm a bit chilly, bump the room up two degrees, could we have more heat, this place is like a fridge, i'd like it toastier, nudge the thermostat higher as the baby is cold, increase the indoor temperature,
      把温度调高, 室温升一点, 屋里太冷了, 再暖和些吧, 温控往上加两度, 我冻得直哆嗦, 请提高室内温度, 房间给整热乎点儿, 怕宝宝着凉度数打高一点, 有点冷飕飕的哎]
  temperature_down:
    examples: [turn down the temperature, lower the thermostat, make it cooler in here, i'm a bit too warm, knock two degrees off the room, could we have less heat, this place is like a sauna, i'd like it chillier, nudge the thermostat down as the baby is sweating, decrease the indoor temperature,
      把温度调低, 室温降一点, 屋里太热了, 再凉快些吧, 温控往下减两度, 我热得直冒汗, 请降低室内温度, 房间别整这么热乎, 怕宝宝捂着度数打低一点, 跟蒸笼一样哎]
  temperature_set:
    examples: [set the temperature to twenty two, set the thermostat to seventy degrees, i'd like the room at nineteen, make it twenty four in here, hold the house at sixty eight fahrenheit, twenty one degrees please, could you dial in eighteen celsius, keep the bedroom at a steady twenty, target temperature twenty six, put the climate control on twenty three,
      把温度调到二十二度, 室温设为二十六度, 我想让屋里保持十九度, 二十四度就行, 请将温控器定在二十度, 房间给整成二十五度, 空调打到二十七, 麻烦让卧室恒温二十三, 目标温度十八摄氏度, 度数改成二十一吧]
  temperature_query:
    examples: [what is the temperature in here, how warm is the room, how many degrees is it indoors, read me the thermostat, tell me how cold the bedroom is, i'd like to know the inside temperature, what does the room thermometer say, current house temperature please, is it above twenty in the kitchen, check how hot it is upstairs,
      屋里多少度, 现在室温是多少, 房间里有几度啊, 温控器上显示多少, 请报一下室内温度, 我想知道卧室有多冷, 看看屋内温度计的读数, 厨房到二十度了吗, 楼上这会儿热到啥程度, 家里眼下几摄氏度]
  heating_schedule:
    examples: [turn the heating on at six tomorrow, schedule the heater for seven, have the radiators start in an hour, programme the furnace to fire up every morning, i'd like the heat to come on before i get home at five, put the central heating on a timer, could the underfloor heating kick in at nine, set weekday start times for the heating, wait half an hour and then run the heater, book the radiators for eight tonight,
      明早六点开暖气, 给取暖器定时七点启动, 一小时后再烧地暖, 请设置每天早上自动供暖, 我五点到家到时提前把暖气开上, 预约一下采暖的时间, 暖气片晚上九点开始热, 工作日按点儿开电暖炉, 过半个钟头让暖风机自己开, 麻烦排个暖气的开机时间表]
  thermostat_howto:
    examples: [how do i use the thermostat, how does the thermostat work, explain the heating controls to me, what do the buttons on the temperature panel do, i can't figure out this thermostat, show me how to operate the climate dial, are there instructions for the heating controller, walk me through the wall thermostat, what's the way to change the temperature myself, teach me the thermostat settings,
      温控器怎么用, 温控面板如何操作, 给我讲讲暖气开关的用法, 调温面板上这些键是干啥的, 这个温控我搞不懂, 请演示一下调温旋钮的使用方法, 地暖控制器有说明吗, 我想学学自己怎么调室温, 墙上那个调温的咋使, 麻烦教我设置恒温器]
  aircon_on:
    examples: [turn on the air conditioner, switch the ac on, get the aircon going, start the cooling, i'd like some air conditioning, fire up the ac as it's sweltering, could you run the air con, it's boiling and the ac isn't even on, activate the cooling unit, stick the aircon on for a bit,
      开空调, 把空调打开, 冷气开起来, 请启动制冷, 热死了空调咋还没开, 我想吹会儿空调, 冷气机帮忙开一下啦, 挂机给开开, 麻烦让中央空调开始运行, 三伏天不开冷气可不行]
  aircon_off:
    examples: [turn off the air conditioner, switch the ac off, shut down the aircon, stop the cooling, i've had enough air conditioning, kill the ac as we're heading out, could you power down the air con, no point running the ac in an empty room, deactivate the cooling unit, give the aircon a rest,
      关空调, 把空调关掉, 冷气停了吧, 请停止制冷, 人都走了空调还开着干啥, 我不想吹空调了, 冷气机帮忙关一下啦, 挂机给闭了, 麻烦让中央空调停机, 省点电不用冷气了]
  aircon_off_later:
    examples: [turn off the air conditioner in two hours, set a timer to switch the ac off, have the aircon stop at midnight, run the cooling for thirty minutes and no longer, i'd like the air con to shut itself down at three, put the ac on a sleep timer, could the air conditioning cut out in an hour, schedule the cooling unit to end at eleven, give it twenty more minutes then kill the aircon, ac off at nine tonight,
      两小时后关空调, 给空调设个定时关闭, 冷气到十二点自己停, 制冷半个钟头就够了到点关, 我想让冷气机凌晨三点自动关机, 请预约十一点停止中央空调, 再吹二十分钟就把挂机闭了, 麻烦弄个空调关机倒计时, 空调开到九点为止, 等我睡着一小时再停冷气]
  aircon_dry_mode:
    examples: [set the air conditioner to dry mode, switch the ac to dehumidify, put the aircon on the water drop setting, i'd like the air con drying rather than cooling, use the ac's moisture removal function, could the air conditioning go over to dry, select dehumidifying on the cooling unit, it's muggy so change the ac mode to dry, have the aircon pull the damp out, dry setting on the ac please,
      空调调成除湿模式, 把空调切到抽湿, 冷气机换到水滴那一档, 我想让空调除湿别制冷, 请启用中央空调的去湿功能, 回南天了用空调抽抽潮气, 挂机给整成干燥模式, 麻烦按下空调遥控器的除湿键, 冷气改除湿好不好, 让空调祛祛湿]
  aircon_vent_away:
    examples: [point the air conditioner away from me, don't let the ac blow on me, angle the aircon vents at the ceiling, the air con is hitting me right in the neck, redirect the ac airflow elsewhere, i'd like to be out of the air conditioning's blast, could you tilt the ac louvres towards the wall, aim the cooling unit somewhere else, keep the aircon draught off my face, deflect the ac so it misses the bed,
      空调别对着我吹, 把空调风向调开, 冷气出风口朝天花板, 空调风直吹我脖子难受, 请开启空调防直吹, 挂机的导风板往墙那边拨, 我想让冷气避开人, 麻烦让空调往别处送风, 冷气机不要冲着床啦, 空调风正打在脸上挪开点]
  aircon_state:
    examples: [is the air conditioner on, is the ac off, did i leave the aircon running, check whether the cooling is still going, what's the status of the air conditioning, tell me if anyone switched off the air con, is the bedroom ac running at the moment, i wonder whether the cooling unit has stopped, any aircon still on upstairs, do you know if the ac is on or off,
      空调开着吗, 空调关了没有, 我出门是不是忘关冷气了, 查查卧室挂机还在转没, 中央空调现在是什么状态, 哪个屋的空调还没停, 冷气机有没有关啊, 楼上还在制冷呢吗, 想知道空调是否在运行, 冷气是开是关]
  fan_on:
    examples: [switch the fan on, get the ceiling fan spinning, i'd like a breeze from the fan, start up the desk fan, could you run the electric fan, it's so close in here and the fan is just sitting there, activate the pedestal fan, stick a fan on for a bit, set those fan blades going,
      开风扇, 把电扇打开, 吊扇转起来吧, 我想吹吹电风扇, 请启动落地扇, 这么闷风扇咋还没开, 台扇给开开, 风扇帮忙开一下啦, 麻烦让电扇开始送风, 别让风扇闲着了吹一会儿]
  fan_off:
    examples: [turn off the fan, switch the fan off, stop the ceiling fan, i've had enough of the fan, shut down the desk fan, could you kill the electric fan, nobody's here and the fan is still whirring, deactivate the pedestal fan, give the fan a rest, no more fan thanks,
      关风扇, 把电扇关掉, 吊扇停了吧, 我不想吹电风扇了, 请关闭落地扇, 没人了风扇还开着干啥, 台扇给闭了, 风扇帮忙关一下啦, 麻烦让电扇停止送风, 够凉快了用不着风扇了]
  fan_faster:
    examples: [speed up the fan, put the fan on a higher setting, more air from the fan please, the fan is barely doing anything, crank the ceiling fan up, i'd like a stronger breeze, increase the fan speed, could the blades spin quicker, boost the desk fan a notch, make the fan blow harder,
      风扇开大点, 把电扇调快一些, 风太小了, 吊扇再加一档, 请提高风速, 落地扇吹着跟没吹一样, 我想要风力猛一点, 台扇给整得有劲儿些, 扇叶转得太慢啦, 麻烦加大电风扇的风量]
  fan_slower:
    examples: [slow down the fan, put the fan on a lower setting, less air from the fan please, the fan is blowing my papers everywhere, ease the ceiling fan down, i'd like a gentler breeze, reduce the fan speed, could the blades spin less quickly, drop the desk fan a notch, the fan is too strong,
      风扇开小点, 把电扇调慢一些, 风太大了, 吊扇再减一档, 请降低风速, 落地扇把纸都吹飞了, 我想要风力柔一点, 台扇别整那么大劲儿, 扇叶转得太快啦, 麻烦减小电风扇的风量]
  fan_set_speed:
    examples: [set the fan to speed three, put the fan on level two, i'd like the ceiling fan at medium, fan at fifty percent please, select setting four on the desk fan, could you run the blades at number one, make it five on the pedestal fan, adjust the fan speed to seventy, second speed is right for the fan, press three on the electric fan,
      风扇调到三档, 把电扇设为二档, 吊扇我要中档, 风速定在百分之五十, 请将落地扇设成第四级, 台扇给拧到一, 五档风就行, 麻烦按电风扇的三号键, 我想让风扇保持七成风量, 电扇用二级风好了]
  fan_swing_on:
    examples: [make the fan oscillate, turn on the fan's swing, have the fan sweep from side to side, i'd like the fan to pan around the room, let the fan turn its head so everyone gets some, could the desk fan swivel back and forth, enable oscillation, the fan only ever blows at one spot, start the pedestal fan swinging, get the fan moving left and right,
      让风扇摇头, 打开电扇的摆头, 落地扇左右来回吹, 我想让风扇转着圈送风, 请启用摇头功能, 电风扇老吹一个地方别人吹不着, 台扇给晃起来, 麻烦让电扇扫风, 风扇脑袋摆一摆大家都凉快, 电扇不要定着要两边转]
  fan_swing_off:
    examples: [stop the fan oscillating, turn off the fan's swing, keep the fan facing one way, i'd like the fan head to stay still, no more side to side from the fan, could the desk fan quit swivelling, disable oscillation, the fan keeps wandering left and right and it's annoying, fix the pedestal fan in one direction, lock the fan's head in place,
      风扇别摇头, 关掉电扇的摆头, 落地扇固定一个方向吹, 我想让风扇定住不要来回转, 请停用摇头功能, 电风扇晃来晃去真烦, 台扇脑袋别摆了, 麻烦取消电扇扫风, 风扇改成定向送风, 电扇不要左右扭啦]
  fan_towards_me:
    examples: [point the fan at me, turn the fan towards me, aim the desk fan over here, i'd like the fan's breeze on my face, angle the fan my way, could you swing the fan round to where i'm sitting, the fan is missing me completely, direct the pedestal fan to my side, have the fan face me, let me get the fan straight on,
      风扇对着我吹, 把电扇转向我, 落地扇朝这边来, 我想让风扇冲着我的脸, 请将电风扇对准我的位置, 台扇压根吹不到我, 电扇脑袋掰到我这头儿, 麻烦让风扇往我身上送风, 风扇面向我坐的地方啦, 电扇偏了往我这儿扭扭]
  fan_away_from_me:
    examples: [point the fan away from me, turn the fan towards the wall, aim the desk fan somewhere else, i don't want the fan's breeze on my face, angle the fan the other way, could you swing the fan round so it misses me, the fan is blowing right in my eyes, direct the pedestal fan at the corner, have the fan face the window instead, get that fan off me and onto the far side,
      风扇别对着我吹, 把电扇转向墙, 落地扇朝那边去, 我不想让风扇冲着脸, 请将电风扇避开我的位置, 台扇直吹得我头疼, 电扇脑袋掰到另一头儿, 麻烦让风扇往别处送风, 风扇面向窗户就好啦, 电扇正冲着我往旁边扭扭]
  extractor_on:
    examples: [switch the exhaust fan on, start the bathroom ventilation, get the extractor going to clear the steam, i'd like the vent fan running, could you run the exhaust for the smell, the bathroom is fogged up and the extractor's off, activate the air extraction, put the ventilator on after my shower, have the wall vent suck this damp air out,
      打开排气扇, 把换气扇开开, 卫生间排风开起来, 浴室全是水汽抽一抽, 请启动排风系统, 厕所有味儿开下抽风机, 我想用换气扇排排湿气, 麻烦让排风扇转起来, 洗完澡了浴霸换气开上, 抽气扇帮忙开一下啦]
  extractor_off:
    examples: [turn off the extractor fan, switch the exhaust fan off, stop the bathroom ventilation, the steam has cleared so kill the extractor, i'd like the vent fan stopped, could you shut down the exhaust, that extractor has been droning for hours, deactivate the air extraction, no need for the ventilator any more, give the wall vent a rest,
      关掉排气扇, 把换气扇关了, 卫生间排风停了吧, 浴室水汽散了不用抽了, 请关闭排风系统, 厕所没味儿了抽风机闭了, 我不想再听换气扇嗡嗡响, 麻烦让排风扇停下, 浴霸换气可以结束了, 抽气扇帮忙关一下啦]
  humidifier_on:
    examples: [turn on the humidifier, start the humidifier, add some moisture to the air, the air is so dry my throat hurts, i'd like the room more humid, get the mist machine going, could you run the vaporiser, activate humidification, put the mister on for the night, my skin is cracking in this dry room,
      把加湿器开开, 给空气加点水分, 屋里干得嗓子疼, 请启动加湿, 我想让房间湿润一些, 加湿的喷雾喷起来吧, 空气太干燥都要流鼻血了, 麻烦让增湿机开始工作, 加湿机帮忙开一下啦]
  humidifier_off:
    examples: [turn off the humidifier, stop the humidifier, quit adding moisture to the air, that's enough mist for now, i'd like the humidifier shut down, kill the mist machine, could you switch the vaporiser off, deactivate humidification, no need for the mister tonight, give the humidifier a rest,
      关掉加湿器, 把加湿器关了, 别再给空气加水分了, 够湿润了不用喷雾了, 请停止加湿, 我不想用增湿机了, 加湿的喷雾歇了吧, 加湿器给闭了, 麻烦让加湿器别再出雾, 加湿机帮忙关一下啦]
  dehumidifier_on:
    examples: [turn on the dehumidifier, start the dehumidifier, get the moisture extractor machine going, the basement is damp so run the dehumidifier, i'd like the dehumidifier drying this room, could you power up the damp remover, activate the dehumidifying unit, the walls are sweating and the dehumidifier's off, stick the dehumidifier on overnight, let the portable air dryer do its job,
      打开除湿机, 把抽湿机开开, 地下室太潮了用除湿器抽抽, 请启动除湿设备, 我想让抽湿机把屋子弄干爽, 墙都冒水了除湿机咋还没开, 去湿机转起来吧, 麻烦让除潮机开始工作, 梅雨天该上除湿机了, 抽湿器帮忙开一下啦]
  humidity_query:
    examples: [what is the humidity in here, how humid is the room, how much moisture is in the air indoors, read me the hygrometer, tell me how dry the bedroom air is, i'd like to know the relative humidity inside, what does the damp sensor say, current house humidity please, is the moisture level above sixty percent, check how damp it is in the basement,
      屋里湿度多少, 现在室内湿度是多少, 房间里潮不潮啊, 湿度计上显示几, 请报一下相对湿度, 我想知道卧室空气有多干, 看看屋内水汽含量的读数, 湿度到六十了吗, 地下室这会儿潮到啥程度, 家里眼下干湿情况怎样]
  purifier_on:
    examples: [turn on the air purifier, start the air purifier, get the air cleaner going, filter the air as my allergies are bad, i'd like the purifier running, could you run the hepa unit, it's smoggy and the purifier is off, activate air purification, stick the air filter on for a bit, have the machine scrub the pollen from the air,
      把净化器开开, 给屋里空气过滤一下, 雾霾这么重净化机咋还没开, 请启动空气净化, 我鼻炎犯了想用空净, 除甲醛的机器转起来吧, 麻烦让空气清净机开始工作, 花粉多净化一下房间空气, 清净机帮忙开一下啦]
  purifier_off:
    examples: [turn off the air purifier, stop the air purifier, shut down the air cleaner, no need to filter the air any more, i'd like the purifier powered down, could you kill the hepa unit, the smog's gone and the purifier is still running, deactivate air purification, give the air filter a rest, that's enough purifying for today,
      关掉空气净化器, 把净化器关了, 屋里空气不用再过滤了, 雾霾都散了净化机还开着干啥, 请停止空气净化, 我不想用空净了, 除甲醛的机器歇了吧, 麻烦让空气清净机停机, 今天净化得够了到此为止, 清净机帮忙关一下啦]
  air_quality_query:
    examples: [how is the air quality in here, what is the indoor air quality, is the air in this room clean, read me the particle level, tell me how polluted the bedroom air is, i'd like to know the carbon dioxide reading, what does the air monitor say, is it healthy to breathe in here, check the fine dust count indoors, inside pollution index please,
      屋里空气质量怎么样, 现在室内空气好不好, 房间里甲醛超标吗, 空气检测仪上显示多少, 请报一下室内颗粒物浓度, 我想知道卧室空气干不干净, 看看二氧化碳的读数, 家里的空气吸着健康不, 屋内污染指数是几, 办公室粉尘含量高吗]
  socket_on:
    examples: [turn on the socket, switch the outlet on, power up the smart plug, i'd like the wall socket live, give the power strip some juice, could you energise the outlet by the desk, the plug point is switched off and i need it, activate the extension lead, restore power to that receptacle, flick the socket on so i can charge my phone,
      打开插座, 给插座通电, 智能插头开一下, 我要充电插排给上电, 请接通墙插的电源, 接线板关着呢我要用, 书桌旁的插口给供上电, 麻烦按开排插的开关, 拖线板帮忙开一下啦, 让那个插座来电]
  socket_off:
    examples: [switch the outlet off, power down the smart plug, i'd like the wall socket dead, cut the juice to the power strip, could you isolate the outlet by the desk, no need to leave that plug point live, deactivate the extension lead, kill power to that receptacle, flick the socket off as my phone is charged,
      给插座断电, 智能插头关一下, 充完电了插排的电掐了, 请切断墙插的电源, 接线板不用一直通着电, 书桌旁的插口别供电了, 麻烦按灭排插的开关, 拖线板帮忙关一下啦, 让那个插座停电]
  plug_in:
    examples: [plug in the lamp, plug the charger in, connect the television to the mains, stick the laptop's plug in the wall, i'd like the printer hooked up to an outlet, could you push this plug into the socket, the radio's cord needs to go in the power strip, insert the power lead, get the fan plugged in, the heater's plug is lying on the floor and should be in,
      把台灯插上电, 插上充电器, 电视的插头接到插座上, 笔记本电源线往墙上一插就行, 请将打印机接入电源插口, 我想把这个插头插好, 收音机的线给怼插排上, 麻烦把风扇的插销插进去, 取暖器插头还没插呢, 电线帮忙接上拖线板啦]
  unplug:
    examples: [unplug the lamp, pull the charger out, disconnect the television from the mains, take the laptop's plug out of the wall, i'd like the printer unhooked from the outlet, could you remove this plug from the socket, the radio's cord needs to come out of the power strip, yank the power lead, get the fan unplugged, don't leave the heater's plug in,
      把台灯插头拔了, 拔掉充电器, 电视的插头从插座上取下来, 笔记本电源线从墙上扯下来, 请将打印机的电源线拔除, 我想把这个插头拿掉, 收音机的线从插排上薅下来, 麻烦把风扇的插销拔出来, 取暖器插头别一直插着, 电线帮忙从拖线板上拔掉啦]
  socket_where:
    examples: [where is a socket, where can i find an outlet, is there anywhere to plug in my laptop, i'm looking for a power point, which wall has a receptacle, tell me where the nearest plug socket is, any spare outlets around here, i need somewhere to plug this charger in, whereabouts is the power strip, location of the mains sockets please,
      哪里有插座, 插座在什么地方, 有地儿给笔记本插电吗, 我在找电源插口, 哪面墙上有墙插, 请问最近的插孔在哪, 附近有没有空着的插位, 充电器能往哪儿插, 插排搁哪儿了, 想知道电源接口的位置]
  power_usage:
    examples: [how much electricity have we used, what is our power consumption, read me the electric meter, how many kilowatt hours this month, tell me today's energy use, i'd like to know what the house is drawing, are we burning through a lot of power, check the wattage we're pulling, electricity usage for last week please, what have we clocked up on the smart meter,
      用了多少电, 家里耗电量是多少, 电表现在走到几了, 这个月几度电了, 请报一下今天的能耗, 我想知道全屋功率多大, 咱家最近费电不, 查查上周的用电情况, 电表走了多少字儿, 麻烦统计一下电量消耗]
  breaker_reset:
    examples: [reset the circuit breaker, switch the breaker back on, the fuse has tripped so flip it back, push the trip switch up again, i'd like the mains restored at the fuse box, could you reset the rcd, get the power back on at the panel, a breaker popped and needs resetting, re engage the main switch, throw the tripped switch in the consumer unit,
      合上电闸, 把断路器复位, 跳闸了给推上去, 空开重新合一下, 请到配电箱恢复供电, 漏电保护器跳了帮忙扳回去, 我想把总闸送上电, 麻烦合闸, 电箱里掉下来的开关抬起来, 闸刀帮忙推回去啦]
  mains_power_off:
    examples: [switch off the main breaker, cut the power to the whole house, kill the electricity at the fuse box, throw the main switch off, i'd like the mains isolated before i rewire this, could you shut off the supply at the electrical panel, pull the master breaker, disconnect all the circuits, the electrician needs the whole place dead, power down the entire building,
      拉下电闸, 把总电源关了, 全屋断电, 空开全给扳下来, 请到配电箱切断供电, 电工要接线先拉闸, 我想把整栋楼的电停掉, 麻烦断开总断路器, 出远门了家里的电全掐了, 电的总开关帮忙关一下啦]
  tap_on:
    examples: [turn on the tap, turn the faucet on, run some water in the sink, i'd like the tap flowing, open the kitchen faucet, could you get the water going at the basin, my hands are soapy and the tap is off, start the mixer tap, let the faucet run, give the tap a twist so i can rinse this,
      打开水龙头, 把龙头拧开, 水池放点水, 我要洗手开下水, 请让洗手台出水, 满手泡沫龙头还关着呢, 水喉帮忙开一下啦, 麻烦抬起厨房的水阀把手放水, 自来水给开开我冲一下, 让面盆的水流起来]
  tap_off:
    examples: [turn the faucet off, stop the water in the sink, i'm done with the tap, close the kitchen faucet, could you shut the water off at the basin, someone left the tap running, stop the mixer tap, don't let the faucet run, the sink is about to overflow with that tap going,
      关掉水龙头, 把龙头拧上, 水池别放水了, 我洗完手了关下水, 请让洗手台停止出水, 龙头哗哗流着多浪费, 水喉帮忙关一下啦, 麻烦按下厨房的龙头把手止水, 自来水给闭了我冲好了, 面盆的水还在流快满出来了]
  water_hotter:
    examples: [make the water hotter, turn up the water temperature, this shower is too cold, i'd like a warmer shower, add more hot to the mix, could you raise the water heater a few degrees, the tap is only lukewarm, nudge the mixer tap towards red, the bath water needs more heat, increase how hot the shower runs,
      把水温调高, 水再热一点, 洗澡水太凉了, 我想冲得烫一些, 多兑点热水, 请将热水器升高几度, 花洒出来的水温吞吞的不够热, 混水阀往红的那边拧, 冲凉的水冷冰冰的哎, 麻烦给淋浴加点温]
  water_cooler:
    examples: [make the water cooler, turn down the water temperature, this shower is too hot, i'd like a colder shower, add more cold to the mix, could you lower the water heater a few degrees, the tap is scalding, nudge the mixer tap towards blue, the bath water needs less heat, decrease how hot the shower runs,
      把水温调低, 水再凉一点, 洗澡水太烫了, 我想冲得凉快一些, 多兑点冷水, 请将热水器降低几度, 花洒出来的水能烫掉皮, 混水阀往蓝的那边拧, 冲凉的水热过头了哎, 麻烦给淋浴降点温]
  water_heater_on:
    examples: [turn on the water heater, switch the hot water on, put the immersion on, i'd like the tank heated for a shower, fire up the hot water boiler, could you start the geyser, there's no hot water because the tank is off, activate the hot water system, get the cylinder warming up, start heating water for baths,
      打开热水器, 把热水器开开, 洗澡水烧上, 我待会儿要冲凉先开热水炉, 请启动生活热水, 热水器没开哪来的热水, 电热水器给通上电, 麻烦让储水箱开始加热, 燃气热水器点起来吧, 热水炉帮忙开一下啦]
  water_heater_off:
    examples: [turn off the water heater, switch the hot water off, knock the immersion off, we've all showered so the tank can stop heating, shut down the hot water boiler, could you kill the geyser, no point keeping the tank hot while we're away, deactivate the hot water system, let the cylinder go cold, stop heating water for baths,
      关掉热水器, 把热水器关了, 洗澡水不用烧了, 都冲完凉了热水炉停了吧, 请停用生活热水, 没人洗澡热水器还开着干啥, 电热水器给断了电, 麻烦让储水箱停止加热, 燃气热水器熄了吧, 热水炉帮忙关一下啦]
  bath_fill:
    examples: [run a bath, fill the bathtub, draw me a bath, i'd like a soak so get the tub ready, put water in the tub, could you start the bath filling, the kids need their bath run, top the tub up to halfway, prepare a nice deep bath, put in the stopper and let the tub fill,
      给浴缸放水, 把浴缸放满, 我想泡个澡备好水, 泡澡水给接上, 请为浴缸注水, 孩子要泡澡了澡盆加上水, 麻烦准备一缸洗澡水, 浴池蓄到一半, 堵上塞子往浴缸里灌水, 浴缸还空着呢我等着泡]
  bath_drain:
    examples: [drain the bath, empty the bathtub, let the bath water out, i've finished soaking so pull the plug, get rid of the water in the tub, could you open the bath's drain, the kids are out and the tub is still full, release the bath stopper, send the bathwater down the plughole, i'd like the tub emptied,
      把浴缸的水排掉, 排空浴缸, 我泡完了水不要了, 泡澡水给放干净, 请为浴缸排水, 孩子洗好了澡盆的水倒了吧, 麻烦拔掉浴缸的塞子, 浴池里的脏水漏下去, 打开浴缸下水口, 用过的洗澡水还留着一缸呢]
  water_main_off:
    examples: [shut off the water main, turn off the main water valve, close the stopcock, cut the water to the whole house, i'd like the water supply isolated, could you turn the water off at the meter, the plumber needs the mains water off, stop all water coming into the building, crank the main shutoff valve closed on the water line, kill the water supply before we go away,
      关掉总水阀, 把水的总闸关了, 全屋停水, 进水总阀给拧死, 请切断供水, 师傅要修管子先断水, 我想把水表旁的阀门关上, 麻烦关闭入户水管, 出远门了家里的水全掐了, 总水掣帮忙关一下啦]
  water_main_on:
    examples: [turn the water main back on, open the main water valve, open the stopcock, restore water to the whole house, i'd like the water supply reconnected, could you turn the water on at the meter, the plumber is done so the mains water can go back on, let water into the building again, crank the main shutoff valve open on the water line, we're home so bring the water supply back,
      打开总水阀, 把水的总闸开了, 全屋通水, 进水总阀给拧开, 请恢复供水, 师傅修完管子了可以送水了, 我想把水表旁的阀门开开, 麻烦接通入户水管, 回来了家里的水重新供上, 总水掣帮忙开一下啦]
  leak_report:
    examples: [there is a water leak, a pipe is leaking, water is dripping from the ceiling, i'd like to report a burst pipe, something is seeping under the sink, the plumbing has sprung a leak, the toilet's leaking all over the floor, please log a leak in the basement, we've got water spraying out of a joint, the radiator valve keeps dribbling,
      漏水了, 水管在漏水, 天花板往下滴水, 我要报修管子爆了, 水池底下渗水呢, 管道接头一直滋水, 马桶漏得满地都是, 请登记一下地下室跑水, 暖气阀门滴滴答答的, 墙里的水喉裂了直冒水]
  alarm_arm:
    examples: [arm the alarm, turn on the security system, set the burglar alarm, we're leaving so put the house on guard, i'd like the intruder detection active, could you switch security to away mode, enable the anti theft system, get the motion sensors armed for the night, activate home protection, the burglar alarm should be on while we're out,
      开启安防, 把防盗报警器打开, 布防, 我们出门了家里进入警戒, 请启用入侵探测, 安保切到离家设防模式, 晚上把红外防盗开上, 麻烦让防盗系统开始值守, 我想把防贼的警报设上, 保全帮忙设定一下啦]
  alarm_disarm:
    examples: [disarm the alarm, turn off the security system, unset the burglar alarm, we're home so stand the security down, i'd like the intruder detection inactive, could you take security out of away mode, disable the anti theft system, get the motion sensors disarmed for the morning, deactivate home protection, the burglar alarm needn't be on now we're back,
      关闭安防, 把防盗报警器关掉, 撤防, 我们回来了家里解除警戒, 请停用入侵探测, 安保退出设防模式, 天亮了红外防盗不用开了, 麻烦让防盗系统结束值守, 我想把防贼的警报撤了, 保全帮忙解除一下啦]
  alarm_state:
    examples: [is the alarm armed, is the security system on, did i set the burglar alarm, check whether the house is on guard, what's the status of the intruder detection, tell me if security is in away mode, has anyone disarmed the system, i wonder if the motion sensors are active, home protection status please, do you know if the anti theft system is on or off,
      安防开着吗, 布防了没有, 我出门是不是忘开防盗报警了, 查查家里在不在警戒中, 入侵探测现在是什么状态, 安保处于哪种模式, 有人撤过防吗, 想知道红外防盗启用没, 保全有没有设定啊, 防盗系统是开是关]
  smoke_alarm_silence:
    examples: [silence the smoke alarm, stop the smoke detector beeping, hush the fire alarm as it's only toast, make that smoke alarm shut up, false alarm so mute the smoke sensor, could you quiet the fire siren, there's no fire and that detector is deafening, i'd like the smoke warning cancelled, kill the noise from the smoke detector, cut the fire bell as it was just steam,
      让烟雾报警器别响了, 把烟感消音, 只是炒菜的油烟火警铃停了吧, 误报了按掉烟雾警报, 请解除消防警铃的鸣响, 没着火烟感叫得耳朵疼, 我想让烟雾探测器安静下来, 麻烦给火灾警报静音, 烟感别再嘀嘀叫啦, 是水蒸气而已消防警笛掐了]
  smoke_alarm_test:
    examples: [test the smoke alarm, run a test on the smoke detector, check that the fire alarm works, press the test button on the smoke sensor, i'd like the smoke detectors tried out, could you do the monthly fire alarm check, make sure the smoke alarm can still sound, start a self test on the fire sensors, verify the smoke warning is functioning, give the fire bell a trial run,
      测试烟雾报警器, 给烟感做个自检, 试试火警铃还响不响, 按一下烟雾探测器的测试键, 请执行每月的消防警报检测, 我想确认烟感好不好使, 麻烦验一验火灾报警功能, 烟雾警报器该例行检查了, 看看烟感灵不灵, 消防警铃试响一次]
  fire_alarm_raise:
    examples: [sound the fire alarm, set off the fire alarm, there's a fire so alert the building, pull the fire bell now, trigger the evacuation siren, the kitchen is in flames so warn everyone, hit the fire call point, raise the alarm as the place is burning, activate the fire warning at once, i need the fire siren going right away,
      拉响火警, 启动火灾警报, 着火了快通知全楼, 赶紧按消防报警按钮, 请立即鸣响疏散警笛, 厨房烧起来了快发警报, 失火啦让警铃响起来, 砸开手报触发火警, 起火了马上示警叫大家跑, 我要你现在就打响消防铃]
