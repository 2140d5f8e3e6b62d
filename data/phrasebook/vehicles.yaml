# Ways to say what people ask of drones, legged robots, wheelchairs and shuttles, and what passengers ask of a car.
# Model-written and model-labelled.
commands:
  drone_take_off:
    examples: [take off, launch the drone, get airborne, lift off now, up into the air you go, i'd like the quadcopter flying, leave the ground please, send the aircraft up off the pad, all clear so start the flight, take to the skies,
      起飞, 让无人机起飞, 升空吧, 飞起来, 可以离地了, 我想把飞机放上天, 请开始飞行, 周围没人放飞吧, 从停机坪腾空, 飞行器上天]
  drone_land:
    examples: [land, land the drone, touch down here, set it on the ground, bring the aircraft in to land right where it is, i'd like the quadcopter back on the deck, put down on the spot please, end the flight and settle on the grass, it's starting to rain so ground it, come down all the way,
      降落, 让无人机降落, 就地着陆, 落到地上来, 可以落地了, 我想让飞机在这儿落下, 请执行着陆, 下雨了赶紧落吧, 别飞了停到草地上, 飞行器原地下来触地]
  drone_abort_landing:
    examples: [abort the landing, cancel the landing, don't touch down, wave off and go around, someone's on the pad so stay airborne, i'd like the touchdown called off, break off the final approach, not safe to set down keep flying, scrub the landing please, hold off putting it on the ground,
      中止降落, 取消着陆, 先别落地, 复飞, 停机坪有人不能落, 我想撤回降落指令, 请终止进近, 下面不安全继续飞着, 不要往地上落了, 着陆作罢留在空中]
  drone_return_home:
    examples: [return to home, fly back to the launch point, head back to where you took off, trigger rth, bring the drone home, i'd like the aircraft back at its starting pad, recall the quadcopter please, battery's low so fly to base, wing it back to the home point, return to launch,
      返航, 飞回起飞点, 从哪儿起飞的回哪儿, 一键返航, 把无人机召回来, 我想让飞机回出发的停机坪, 请返回返航点, 电不多了往回飞, 飞行器回家, 麻烦飞回基地]
  drone_set_home:
    examples: [set the home point here, update the home point, make this spot your return location, record my position as home, use this pad as the place to come back to, i'd like the rth point moved here, refresh the home coordinates please, mark where we are as base, from now on home is this field, redefine the return point,
      把这里设为返航点, 刷新返航点, 以后返航就认这个位置, 将我的位置记作返航位置, 拿这块停机坪当归航的地方, 我想把返航坐标改到这儿, 请更新起降基准点, 此处标为基地, 重新记录回家的点, 返航点挪到当前位置]
  drone_hover:
    examples: [hover, hover in place, hold your position in the air, hang there without drifting, stay aloft right where you are, i'd like the drone stationary overhead, loiter on that spot please, freeze in mid air, keep the aircraft steady up there, just float for a moment,
      悬停, 原地悬停, 在空中定住, 就停在半空别飘, 我想让无人机在天上不动, 请保持定点悬浮, 飞机稳在那儿, 不上不下待在空中, 先悬着, 麻烦在上面停稳一会儿]
  drone_climb:
    examples: [fly higher, climb, gain some altitude, take the drone up a bit, you're flying too low, ascend please, i'd like more height, rise further to clear the trees, get more air beneath you, increase your elevation,
      飞高一点, 上升, 往上爬升, 把无人机拉高些, 飞得太低了, 请增加飞行高度, 我想让飞机再高点儿, 快碰到树了往上走, 再拔高一截, 麻烦升一升]
  drone_descend:
    examples: [fly lower, descend, lose some altitude, bring the drone down a bit, you're flying too high, sink a little please, i'd like less height, drop lower but stay in the air, dip beneath the cloud, decrease your elevation,
      飞低一点, 下降, 往下沉一些, 把无人机压低些, 飞得太高了, 请减小飞行高度, 我想让飞机再矮点儿, 降一截但别落地, 快进云里了往下走, 麻烦掉点高度]
  drone_set_altitude:
    examples: [fly at fifty metres, set the altitude to thirty metres, level off at a hundred feet, hold twenty meters above the ground, make your height eighty metres, i'd like the drone at two hundred feet, cruise ten metres up, go to an elevation of sixty, maintain forty metres please, put the aircraft at 120 m,
      在五十米高度飞, 高度设为三十米, 到一百米改平, 保持离地二十米, 飞行高度定在八十, 我想让无人机待在六十米高, 请按十米高度巡航, 飞机调到四十米空中, 定高120米, 麻烦维持十五米的高度]
  drone_ask_altitude:
    examples: [how high are you, what is your altitude, how far above the ground is the drone, report your height, how many feet up is it, i'd like to know the aircraft's elevation, read me the altimeter, what level are you flying at, altitude check please, are you above fifty metres now,
      现在飞多高, 当前高度是多少, 无人机离地几米, 报一下飞行高度, 这会儿在多高的天上, 想知道飞机的海拔, 高度表读数多少, 请问升到什么高度了, 有没有五十米高, 麻烦查下相对高度]
  drone_fly_to:
    examples: [fly to the bridge, send the drone to the park, head over to the station by air, wing your way to the school, i'd like the aircraft above the stadium, set a flight course for the hospital, buzz across to the market, take the quadcopter out to the library, proceed through the air to the north gate, get yourself over the mall please,
      飞到大桥去, 让无人机去公园, 从空中过去车站, 朝学校飞, 我想让飞机到体育场上空, 请将航向对准医院飞过去, 飞一趟菜市场, 把飞行器派往图书馆, 直飞北门, 麻烦开到商场上方]
  drone_orbit:
    examples: [orbit the bridge, circle around the stadium, fly rings round the school, do laps about that tower in the air, i'd like the drone looping around me, start point of interest mode on the station, wheel round the library keeping it centred, go round and round above the park, describe a circle about the target please, encircle the building from the air,
      环绕大桥飞行, 绕着体育场盘旋, 围着学校兜圈飞, 给那座塔刷个锅, 我想让无人机绕我转圈, 请对车站做兴趣点环绕, 以图书馆为中心画圆, 在公园上空打转, 围绕目标飞一周, 麻烦绕楼飞几圈]
  drone_track_subject:
    examples: [track that cyclist from the air, have the drone follow me, lock on to the runner and fly after him, chase the boat from above, i'd like the aircraft to shadow anna, start active tracking, tail the red van overhead, keep flying along with tom, pursue the subject and keep her in shot, stay above me wherever i walk,
      从空中跟踪那个骑车的, 让无人机跟着我, 锁定跑步的人跟飞, 在天上追那条船, 我想让飞机跟拍小王, 请开启智能跟随飞行, 飞在上头盯住那辆红车, 李老师走哪儿你飞哪儿, 咬住目标一路追拍, 麻烦在我头顶伴飞]
  drone_arm:
    examples: [arm the drone, start the propellers, spin up the rotors, get the blades turning, i'd like the flight motors live, arm motors please, fire up the props but stay on the ground, set the rotors idling, unlock the aircraft's motors, bring the quadcopter to armed state,
      无人机解锁, 启动螺旋桨, 让旋翼转起来, 起桨, 我想给飞行电机解锁, 请开桨怠速, 先转桨别离地, 把桨叶带起来, 飞机电机启动, 麻烦让飞控进入解锁状态]
  drone_disarm:
    examples: [disarm the drone, stop the propellers, spin down the rotors, get the blades to quit turning, i'd like the flight motors made safe, disarm motors please, cut the props now it's on the ground, the rotors are still going and i need to pick it up, lock the aircraft's motors, bring the quadcopter to disarmed state,
      无人机上锁, 关闭螺旋桨, 让旋翼停下来, 停桨, 我想给飞行电机加锁, 落地了请把桨关掉, 桨叶还在转我没法拿, 别让桨再转了, 飞机电机熄掉, 麻烦让飞控进入锁定状态]
  drone_camera_down:
    examples: [point the camera down, tilt the gimbal down, look at the ground below, give me a bird's eye view, aim the lens lower, i'd like a top down shot, dip the camera please, there's too much sky in the picture, pitch the gimbal towards the earth, angle the view downwards,
      镜头朝下, 云台往下转, 看看正下方的地面, 来个俯视角度, 把相机压低, 我想要俯拍, 请调低云台俯仰角, 画面里天空太多了, 摄像头低低头, 麻烦让镜头冲着地]
  drone_camera_up:
    examples: [point the camera up, tilt the gimbal up, look at the sky above, lift the view towards the horizon, aim the lens higher, i'd like an upward shot, raise the camera angle please, there's too much ground in the picture, pitch the gimbal skywards, angle the view upwards,
      镜头朝上, 云台往上转, 看看上方的天空, 来个仰视角度, 把相机抬起来, 我想要仰拍, 请调高云台俯仰角, 画面里地面太多了, 摄像头抬抬头, 麻烦让镜头冲着天]
  drone_take_photo:
    examples: [take an aerial photo, take a picture from the drone, snap the view from up there, grab a still of the bridge from above, i'd like one shot of us from the sky, fire the drone's shutter, capture an overhead image please, photograph the park from the air, get a quick snapshot while you're aloft, shoot a single frame,
      航拍一张照片, 用无人机拍个照, 从上面照一张, 给大桥来张空中相片, 我想要一张天上拍的合影, 按下飞机的快门, 请抓拍一幅图像, 在空中给公园留个影, 趁飞着咔嚓一下, 麻烦拍张静态图]
  drone_record_start:
    examples: [start recording video, begin filming from the drone, roll the camera, get some aerial footage, i'd like a clip of this flight, shoot a movie of the bridge from above, hit record, capture video from up there please, tape what the aircraft sees, camera rolling and action,
      开始录像, 用无人机录视频, 开录, 航拍一段影片, 我想把这次飞行录下来, 从空中给大桥摄像, 请启动录制, 来点动态素材, 飞机看到的都录上, 麻烦拍个小视频]
  drone_record_stop:
    examples: [stop recording video, end filming from the drone, cut the camera, that's enough aerial footage, i'd like the clip to finish here, quit shooting the movie, halt the recording, no more video capture please, stop taping, that's a wrap on the filming,
      停止录像, 无人机别录视频了, 停录, 航拍影片到此为止, 我想让这段就录到这儿, 不用再摄像了, 请结束录制, 素材够了收吧, 把录影掐了, 麻烦关掉视频拍摄]
  drone_release_payload:
    examples: [release the payload, drop the package, let go of the parcel you're carrying, open the cargo hook, i'd like the supplies airdropped now, jettison the load, unhook the box please, you're over the target so let it fall, detach what's slung underneath, deliver the life ring from the air,
      释放载荷, 投放包裹, 把吊着的东西松开, 打开货物挂钩, 我想现在空投物资, 请抛投货物, 箱子脱钩, 到目标上方了扔吧, 卸掉机腹挂载, 麻烦把救生圈丢下去]
  drone_ask_wind:
    examples: [how strong is the wind up there, what is the wind speed, is it too gusty to fly, report the wind at your altitude, how hard is it blowing, i'd like to know if the drone is fighting a breeze, any strong gusts aloft, give me a wind reading please, how many knots of wind have we got, is the air calm enough for the aircraft,
      上面风大吗, 风速是多少, 这风还能不能飞, 报一下高空风力, 现在刮几级风, 想知道无人机是不是顶着风, 天上有没有阵风, 请提供测风数据, 风刮得厉害不, 气流够不够平稳]
  drone_ask_airspace:
    examples: [are we allowed to fly here, is this a no fly zone, is the airspace restricted, can i legally launch at the park, do i need permission to fly near the station, check for flight restrictions please, i'd like to know if drones are banned around here, are we inside a geofence, is it lawful to operate over the stadium, any rules against flying in this area,
      这里允许飞吗, 这是禁飞区吗, 空域有没有管制, 在公园放无人机合法不, 车站附近飞要不要报批, 请查询限飞信息, 想知道这一带禁不禁无人机, 咱们在电子围栏里面吗, 体育场上空让不让飞, 这片儿算适飞区不]
  legged_stand:
    examples: [stand up, get up on your legs, on your feet, rise robot dog, up you get boy, i'd like you standing on all fours, pick yourself up off your belly, assume the standing pose please, no more lying about, straighten up onto four legs,
      站起来, 起立, 四条腿立起来, 机器狗起身, 别趴着了, 我想让你站着, 请切换到站立姿态, 起来吧狗子, 从地上撑起来, 麻烦四脚站好]
  legged_sit:
    examples: [sit, sit down, down on your haunches, take a seat robot dog, park your rear, i'd like you sitting, assume the seated pose please, bottom on the floor, be a good boy and sit, rest on your hindquarters,
      坐下, 坐, 屁股着地, 机器狗坐好, 乖乖坐着, 我想让你坐那儿, 请切换到坐姿, 后腿收起来坐稳, 狗子坐一个, 麻烦坐到地上]
  legged_lie_down:
    examples: [lie down, get down on your belly, lay flat, go prone robot dog, fold your legs and settle on the floor, i'd like you lying on the ground, assume the resting pose please, tummy to the floor, flop down boy, stretch out flat on the mat,
      趴下, 卧倒, 肚皮贴地, 机器狗趴好, 四条腿收起来伏在地上, 我想让你卧着, 请切换到俯卧姿态, 狗子趴一个, 整个身子伏下去, 麻烦卧到垫子上]
  legged_body_lower:
    examples: [lower your body, crouch, walk with a lower stance, bend your knees more, hunker down to fit under the table, i'd like your torso nearer the ground, squat a bit, reduce your standing height please, you're standing too tall to get under, duck,
      降低机身, 蹲低一点, 压低身子走, 腿再弯一些, 猫着腰好钻桌子, 我想让你躯干离地近点, 请调低站立高度, 半蹲, 你站太高了钻不过去, 麻烦把重心放矮]
  legged_body_raise:
    examples: [raise your body, stand taller, walk with a higher stance, straighten your knees more, lift your belly to clear the rubble, i'd like your torso further off the ground, extend your legs a bit, increase your standing height please, you're crouching too low, give yourself more ground clearance,
      抬高机身, 站高一点, 挺高身子走, 腿再伸直一些, 肚子抬起来别蹭着石头, 我想让你躯干离地远点, 请调高站立高度, 个头再撑高些, 你蹲得太矮了, 麻烦加大离地间隙]
  legged_walk:
    examples: [switch to a walking gait, walk instead of running, go at a stroll, one foot at a time, amble along robot dog, i'd like a plain walk, drop out of the trot and just pace, use your walk mode please, no galloping just step, plod along on your four legs,
      切换到行走步态, 用走的别跑, 溜达着就行, 一步一步迈, 机器狗散步走, 我想让你正常踱步, 请使用步行模式, 别颠儿了改成走, 四条腿慢步, 麻烦换成常步]
  legged_run:
    examples: [switch to a running gait, run instead of walking, break into a trot, gallop, sprint robot dog, i'd like to see you jog, get those legs racing, use your run mode please, bound along, make a dash for it boy,
      切换到奔跑步态, 用跑的别走, 小跑起来, 撒腿跑, 机器狗冲刺, 我想看你飞奔, 请使用跑步模式, 颠儿起来吧, 四条腿狂奔, 狗子跑一个]
  legged_stairs_up:
    examples: [go up the stairs, climb the stairs, take the steps to the floor above, ascend the staircase, walk upstairs robot dog, i'd like you at the top of this flight, mount the steps please, make your way up the stairwell, hoof it up those treads, scale the stairs to the upper landing,
      上楼梯, 爬楼梯上去, 走台阶到楼上, 顺着阶梯往上, 机器狗上台阶, 我想让你到这段楼梯顶上, 请拾级而上, 从楼道爬上楼, 一级一级登上去, 麻烦走步梯上一层]
  legged_stairs_down:
    examples: [go down the stairs, climb down the stairs, take the steps to the floor below, descend the staircase, walk downstairs robot dog, i'd like you at the bottom of this flight, come down the steps please, make your way down the stairwell, hoof it down those treads, follow the stairs to the lower landing,
      下楼梯, 走楼梯下去, 走台阶到楼下, 顺着阶梯往下, 机器狗下台阶, 我想让你到这段楼梯底下, 请逐级而下, 从楼道下楼, 一级一级迈下去, 麻烦走步梯下一层]
  legged_jump:
    examples: [jump, jump in the air, do a hop, leap, spring off the ground robot dog, i'd like to see you bounce, all four feet off the floor, perform a vertical jump please, give us a little skip, up and boing,
      跳一下, 跳起来, 蹦一个, 原地起跳, 机器狗跃起, 我想看你蹦跶, 四脚离地弹一下, 请做个跳跃动作, 狗子蹦个高, 往上蹿一下]
  legged_backflip:
    examples: [do a backflip, flip backwards, turn a somersault, go head over heels in the air, show us your back somersault, i'd like to see a flip, throw a back tuck robot dog, perform the aerial flip trick please, somersault for the kids, pull off a backward flip,
      后空翻, 做个空翻, 翻个跟头, 来个筋斗, 机器狗腾空翻一圈, 我想看你翻跟斗, 请表演后翻特技, 给孩子们空翻一个, 往后折个跟头, 狗子凌空翻一下]
  legged_roll_over:
    examples: [roll over, do a roll on the floor, tumble sideways along the ground, roll onto your back and round again, i'd like to see you roll about, do the barrel roll trick boy, have a wallow on the mat, perform a side roll please, over you roll robot dog, roll like a puppy,
      打个滚, 在地上滚一圈, 侧着翻滚一下, 机器狗滚一个, 我想看你满地打滚, 请表演侧滚动作, 在垫子上骨碌一圈, 像小狗那样滚滚, 狗子来个驴打滚, 麻烦贴地翻滚一周]
  legged_self_right:
    examples: [right yourself, recover from the fall, you've toppled so get back upright, flip yourself the right way up, run the self righting routine, i'd like you off your back after that tumble, you're upside down sort yourself out, pick yourself up from that spill, do a fall recovery please, you've keeled over with your legs in the air,
      摔倒了自己翻正, 跌倒恢复, 翻车了正过来, 你四脚朝天了, 请执行倒地自恢复, 我想让你摔完自己爬起来, 栽跟头了快复位, 仰面倒了翻回去, 把摔歪的身子扶正, 绊倒了自个儿恢复姿态]
  legged_shake_paw:
    examples: [shake hands, give me your paw, offer a front foot, let's have a handshake robot dog, paw please, i'd like to shake your leg hello, put your paw in my hand, hold out a foreleg for anna to shake, do the handshake trick, put it there boy,
      握手, 把爪子给我, 伸一只前脚, 机器狗握个手, 手手拿来, 我想跟你握握爪, 爪子搭我手上, 请抬前腿跟小王握一下, 表演个握爪, 狗子伸手]
  legged_dance:
    examples: [dance, do a dance, bust a move, show us some footwork to the music, boogie robot dog, i'd like to see your dance routine, shake your hips to the beat, give the kids a jig, get your groove on, perform some choreography please,
      跳个舞, 来段舞蹈, 扭一扭, 跟着音乐摇摆, 机器狗蹦个迪, 我想看你的舞姿, 请表演一支舞, 给孩子们舞一段, 踩着节拍秀一下舞步, 狗子尬舞一个]
  chair_recline:
    examples: [recline the backrest, lean the seat back, tip me back a bit, i'd like to lie further back, the back of the chair is too upright, lower the backrest please, let me stretch out for a nap, ease the seat back towards flat, open up the back angle, lay my chair down some,
      靠背往后放, 把椅背放倒, 让我往后仰一点, 我想半躺着, 靠背太直了, 请调大椅背后倾角度, 放平些我眯一会儿, 后背那块儿往下倒倒, 座椅躺下去点, 麻烦把靠背调斜]
  chair_upright:
    examples: [put the backrest upright, bring the seat back up, sit me up straight, i'd like to stop lying back, the back of the chair is too flat, raise the backrest please, return the seat back to vertical, close up the back angle, straighten my chair,
      靠背调直, 把椅背立起来, 让我坐正, 我不想躺着了, 靠背太斜了, 请将椅背恢复竖直, 扶我坐起来好吃饭, 后背那块儿往上收收, 座椅别这么仰着, 麻烦把靠背摇起来]
  chair_seat_raise:
    examples: [raise the seat, lift the seat higher, elevate my chair, i'm sitting too low, boost me up so i can reach the shelf, i'd like to be at eye level with people standing, jack the cushion up a bit, more seat height please, take me up a few inches in this chair, hoist the seat,
      升高座椅, 把座位调高, 椅面往上抬, 我坐得太矮了, 托我高点好够着架子, 我想坐得跟站着的人一般高, 请增加座面高度, 坐垫升一升, 轮椅座儿再起来些, 麻烦把我整个人抬高点]
  chair_seat_lower:
    examples: [lower the seat, bring the seat down, drop my chair a little, i'm sitting too high, let me down so my knees fit under the table, i'd like to sit nearer the floor, sink the cushion a bit, less seat height please, take me down a few inches in this chair, wind the seat downwards,
      降低座椅, 把座位调低, 椅面往下落, 我坐得太高了, 放我矮点腿好伸进桌子, 我想坐得离地近些, 请减小座面高度, 坐垫降一降, 轮椅座儿再下去些, 麻烦把我整个人放低点]
  chair_legrest_up:
    examples: [raise the leg rest, lift the footrest, put my feet up, elevate my legs please, i'd like my calves higher, bring the foot plates up a bit, my feet are hanging too low, prop up my ankles they're swollen, swing the leg support upwards, hoist the foot support,
      抬起腿托, 把脚踏板升高, 帮我把脚翘起来, 请抬高我的双腿, 我想让小腿高一点, 搁脚的往上调调, 脚垂得太低了, 脚肿了给我垫高些, 腿架升上来, 麻烦把脚托往上摇]
  chair_legrest_down:
    examples: [lower the leg rest, drop the footrest, put my feet down, let my legs down please, i'd like my calves lower, bring the foot plates down a bit, my feet are propped too high, ease my ankles towards the floor, swing the leg support downwards, sink the foot support,
      放下腿托, 把脚踏板降低, 帮我把脚放下来, 请放低我的双腿, 我想让小腿垂下去, 搁脚的往下调调, 脚翘得太高了, 让脚挨着地面些, 腿架落下去, 麻烦把脚托往下摇]
  chair_fold:
    examples: [fold the wheelchair, fold the chair up, collapse the frame, pack yourself down for the boot, i'd like the wheelchair compact for storage, close the chair up so it fits in the trunk, go into your folded shape, stow the wheelchair flat please, make the chair small enough to carry, double the frame over,
      折叠轮椅, 把轮椅收起来, 车架合拢, 叠好了放后备箱, 我想把轮椅收小了存放, 请切换到折叠状态, 椅子折一下好拎, 轮椅拢起来别占地方, 麻烦收车, 把架子对折]
  chair_unfold:
    examples: [unfold the wheelchair, open the chair out, expand the frame, set yourself up now you're out of the boot, i'd like the wheelchair opened ready to sit in, spread the chair so grandma can get in, come out of your folded shape, deploy the wheelchair please, unpack the chair to full size, pop the frame open,
      展开轮椅, 把轮椅打开, 车架撑开, 从后备箱拿出来了支起来吧, 我想把轮椅摊开坐上去, 请解除折叠状态, 椅子张开让奶奶坐, 轮椅恢复成能坐的样子, 麻烦把叠着的车抻开, 把架子支棱开]
  chair_to_table:
    examples: [pull me up to the table, drive the wheelchair to the desk, tuck me in at the dining table, get me close enough to eat, i'd like to sit right at the worktop, wheel me under the desk, line the chair up with the table edge, i'm too far from my plate, dock at the table please, scoot me in to the counter,
      把我推到桌边, 轮椅靠到书桌前, 让我贴着餐桌坐, 凑近点我好吃饭, 我想坐到台子跟前, 开进桌子底下去, 请将轮椅对齐桌沿, 我离饭桌太远了, 麻烦停靠在桌旁, 往写字台那儿挨一挨]
  chair_from_table:
    examples: [back me away from the table, reverse the wheelchair from the desk, pull me out from the dining table, i've finished eating so get me clear, i'd like to leave the worktop, wheel me out from under the desk, put some space between the chair and the table edge, i'm jammed too close to the table, undock from the table please, scoot me back from the counter,
      把我推离桌边, 轮椅从书桌前退开, 让我离开餐桌, 吃完了把我撤出来, 我不想挨着台子了, 从桌子底下倒出来, 请将轮椅驶离桌沿, 我被饭桌顶得太紧了, 麻烦从桌旁挪走, 跟写字台拉开点距离]
  chair_bed_transfer:
    examples: [line the wheelchair up with the bed, park beside the bed for a transfer, get me alongside the mattress, i'd like to move across into bed, position the chair so i can slide onto the bed, pull in parallel to the bedside, set up for a bed transfer please, bring me next to my bunk so i can shift over, it's bedtime so dock against the bed, snug the seat up to the bed frame,
      轮椅对齐床边, 停到床旁方便转移, 让我贴着床垫, 我想挪到床上去, 摆好位置我好蹭上床, 跟床沿并排停, 请进入床椅转移位置, 靠近床铺我要过去躺, 该睡了把我送到床跟前, 麻烦让座位紧挨床架]
  ramp_deploy:
    examples: [put the ramp out, lower the ramp, extend the wheelchair ramp, i can't get my wheelchair over the step, deploy the boarding ramp please, i'd like the slope down for my pushchair, slide out the access plate, fold out the ramp for grandma, we need step free boarding here, bridge the gap to the kerb,
      放下坡道, 把斜坡板伸出来, 展开轮椅坡板, 有台阶我的轮椅上不去, 请放出无障碍踏板, 我想用斜板推婴儿车, 给奶奶搭个坡, 导板铺出来, 麻烦把渡板架到路沿上, 登车板放一下]
  ramp_stow:
    examples: [put the ramp away, raise the ramp, retract the wheelchair ramp, the wheelchair's aboard so pull the ramp in, stow the boarding ramp please, i'd like the slope folded back up, slide in the access plate, we're done with the ramp, the ramp is still sticking out, take the plate back off the kerb,
      收起坡道, 把斜坡板缩回去, 折回轮椅坡板, 轮椅上来了板子可以撤了, 请收回无障碍踏板, 我想把斜板归位, 坡用完了, 导板还伸在外头呢, 麻烦把渡板从路沿上撤掉, 登车板收一下]
  shuttle_book:
    examples: [book a shuttle, send a shuttle to pick me up, i need a ride from the station, call me a car please, reserve a seat on the bus for six o'clock, have a vehicle collect anna at the library, i'd like a pickup at the north gate, hail a pod for us, order a cab to fetch me from the mall, can something come and get me at the hospital,
      预约接驳车, 派辆车来接我, 我在车站需要用车, 帮我叫个车, 订一个六点的班车座位, 让车去图书馆接小王, 我想在北门约个摆渡车, 给我们打辆车, 请安排车辆到商场接人, 能来个车到医院拉我吗]
  shuttle_cancel:
    examples: [cancel my shuttle, cancel the ride i booked, i don't need the pickup any more, call off the car, scrap my six o'clock seat reservation, tell the vehicle not to come for anna, i'd like to withdraw my booking, forget the pod we'll walk, drop my cab order please, no need to collect me after all,
      取消接驳车预约, 约的车不要了, 不用来接我了, 把叫的车退掉, 六点的班车座位作废, 让车别去接小王了, 我想撤销用车订单, 我们走着去车甭来了, 请退订摆渡车, 打的那辆车帮我销单]
  shuttle_ask_next:
    examples: [when is the next shuttle, what time does the next bus come, how long do i have to wait at this stop, is there another one due soon, when's the following departure, i'd like to know how many minutes until a shuttle turns up, next service to the station is at what time, will a bus be along shortly, tell me when the next pod leaves, how soon can i catch one,
      下一班车什么时候来, 下趟接驳车几点, 在这站还得等多久, 马上还有车来吗, 下一个班次何时发车, 想知道摆渡车几分钟后进站, 去车站的下一班是啥时候, 班车快来了没, 请问最近一趟几时开, 多会儿能坐上车]
  shuttle_ask_last:
    examples: [when is the last shuttle, what time is the final bus, how late do you run, when does the service end for the night, what's the latest departure i can catch, i'd like to know when the shuttles finish, are there still buses after ten at night, last trip from the station is at what time, tell me when the pods stop for the day, until what hour can i get a ride back,
      末班车是几点, 最后一趟接驳车什么时候, 你们开到多晚, 晚上几点收车, 最迟能赶哪一班, 想知道摆渡车何时停运, 夜里十点以后还有车吗, 车站发的尾班是啥时候, 请问运营到几时结束, 最晚几点还能坐车回来]
  shuttle_ask_next_stop:
    examples: [what is the next stop, where do we stop next, which station is coming up, tell me the upcoming stop, what comes after this one on the line, i'd like to know where the bus calls next, is the library the next one, name the stop we're approaching, where's the shuttle pulling in after this, announce the following stop please,
      下一站是哪里, 接下来停哪站, 前方到站是什么, 报一下下个站名, 过了这站是哪儿, 想知道车马上要靠哪个站, 下站是图书馆吗, 快到的那站叫啥, 请问紧接着停靠何处, 前头那一站是什么地方]
  shuttle_ask_serves:
    examples: [does this shuttle go to the station, do you stop at the hospital, is the library on this route, am i on the right bus for the mall, will this one get me to the stadium, i'd like to know if the line serves the school, does the service call at the park, can i reach the market on this pod, is this the one for the airport, do you pass the north gate at all,
      这车去车站吗, 医院停不停, 图书馆在这条线上吗, 去商场坐这辆对不对, 这趟能到体育场不, 想知道线路经不经过学校, 公园有没有设站, 坐这个摆渡车到得了菜市场吗, 请问是开往机场的吗, 你们走北门不]
  shuttle_request_stop:
    examples: [i want to get off at the next stop, stop at the next station please, let me off at the coming stop, ring the bell for me, the next one is mine, i'd like to alight at the upcoming stop, request stop, don't skip the next stop i'm leaving there, someone's getting out at the following station, signal the shuttle to call at the next stop,
      下一站我要下车, 请在下站停车, 前面那站有下, 帮我按下车铃, 下个站我就到了停一下, 我想在前方站点下, 下站有落, 下一站别甩站有人下, 到站踩一脚我下去, 麻烦下一个站台靠一下]
  ask_fare:
    examples: [how much is the fare, what does the ride cost, is this trip free, what do i owe for the journey, tell me the ticket price, i'd like to know the charge to the airport, how much will it set me back to the station, what's on the meter, is there a fee for riding, price of a single please,
      车费多少钱, 坐一趟什么价, 这车免费吗, 这一程我该付多少, 票价是多少, 想知道到机场的费用, 去车站得花几块, 表上跳到多少了, 请问乘车收不收费, 单程几多钱]
  ask_how_to_pay:
    examples: [how do i pay for the ride, how can i pay the fare, do you take cards, where do i tap my pass, which payment methods work on board, i'd like to know if cash is accepted, can i settle up with my phone, explain how to buy a ticket, is contactless ok, what's the way to pay here,
      车费怎么付, 如何支付, 能刷卡吗, 乘车码在哪儿扫, 车上支持哪些付款方式, 想知道收不收现金, 用手机结账行不, 请问怎样买票, 微信支付宝可以吗, 钱咋给你]
  car_drive_to:
    examples: [drive me to the station, take us to the airport, i need to get to the hospital by car, run me over to the mall, set the satnav for the library, i'd like a lift to the stadium, the school please driver, let's motor down to the park, ferry me to the market, our destination is the north gate,
      开车送我去车站, 载我们到机场, 我要坐车上医院, 拉我去趟商场, 车子导航到图书馆, 我想搭你的车到体育场, 师傅去学校, 咱们开到公园吧, 请把我送往菜市场, 目的地是北门]
  car_drive_home:
    examples: [drive me home, take me home, back to my place, let's head to the house, i'd like to get back to where i live, home please driver, run us back to our flat, set the satnav for my home address, i'm done for the day so drop me at mine, time to motor homewards,
      送我回家, 开车回家, 回我住的地方, 咱们往家开, 我想回屋里去了, 师傅拉我回住处, 导航到家庭地址, 下班了载我回去家里, 请把我送回自己小区, 打道回府]
  car_pull_over:
    examples: [pull over, stop at the side of the road, pull in by the kerb, let me out right here, draw up on the shoulder, i feel sick so get us to the roadside, i'd like you to stop at the curb, find a safe spot to pull up now, anywhere along here is fine to stop, come to a halt by the pavement please,
      靠边停车, 在路边停一下, 贴着马路牙子停, 就在这儿放我下去, 请驶向路肩停下, 我晕车快靠边, 我想让你路旁站一脚, 找个安全的地方马上靠一靠, 这附近随便哪儿停都行, 麻烦挨着人行道刹一脚]
  car_set_off:
    examples: [start the ride, let's set off, we're all in so drive away, you can pull out now, i'm buckled up and ready to roll, hit the road, begin the journey please, i'd like to get under way, move off driver, everyone's aboard so depart,
      开始行程, 出发吧, 人齐了开车, 可以起步了, 安全带系好了走吧, 上路, 请发车, 我想现在就动身, 师傅走起, 都坐稳了启程]
  car_park:
    examples: [find a parking space and park, back into that bay, put it in the garage, slot into the empty spot, i'd like you to self park, do a parallel park here, leave the car in the lot please, tuck in between those two vans, go and get yourself a space in the car park,
      泊车, 找个车位停进去, 倒车入库, 把车放进车库, 停到那个空位里, 我想让你自动泊入, 这里侧方停车, 请将车辆停入停车场, 塞到那两辆车中间, 自己去地库找位子]
  car_unpark:
    examples: [pull out of the parking space, leave the parking spot, back out of the bay, bring the car out of the garage, ease out from between those vans, i'd like you to unpark, exit the space so i can get in, get yourself out of that slot please, vacate the bay, drive clear of the parking stall,
      驶出车位, 从停车位开出来, 出库, 把车挪出车库, 从那两辆车中间出来, 我想让你自动泊出, 先出车位我好上车, 请离开当前泊位, 把位子腾出来, 麻烦从停车格里退出来]
  car_faster:
    examples: [drive faster, speed the car up, put your foot down, step on the gas, we're crawling along this road, i'd like to make better time, accelerate please, hurry i have a train to catch, give it more throttle, you drive like a snail,
      开快点, 车速提上去, 踩脚油门, 给点油, 这车开得太慢了, 我想快些赶到, 请加速行驶, 我赶火车师傅抓紧, 别在路上磨蹭, 跑起来别跟牛车似的]
  car_slower:
    examples: [drive slower, slow the car down, ease off the accelerator, lay off the gas, this speed is scaring me, i'd like a more leisurely drive, decelerate please, no rush so take the road gently, less throttle, you're driving far too fast,
      开慢点, 车速降下来, 松松油门, 收点油, 这车开得太快了, 我想慢悠悠地坐, 请减速行驶, 不赶时间师傅悠着点, 别飙了我害怕, 不要开那么猛]
  car_set_speed:
    examples: [set the cruise speed to sixty, drive at fifty miles an hour, hold a steady eighty, keep the car at thirty, i'd like to do a hundred kilometres per hour, cruise control on seventy please, sit at forty mph, make our road speed ninety, stick to fifty five, peg the speedometer at 110,
      巡航速度设为六十, 按时速五十开, 稳在八十迈, 车速保持三十, 我想跑一百公里每小时, 请定速七十, 就开四十码, 行车速度定到九十, 照五十五匀速走, 把迈速表定在110]
  car_lane_left:
    examples: [change to the left lane, move one lane to the left, merge left, get over into the left hand lane, i'd like us in the lane on our left, shift across leftwards when it's clear, take the leftmost lane please, indicate left and switch lanes, slide the car a lane left, use the next lane over on the left,
      向左变道, 换到左边车道, 往左并线, 走左手那条道, 我想走左侧车道, 没车就往左并过去, 请驶入最左车道, 打左灯换道, 车往左挪一条线, 切到左道]
  car_lane_right:
    examples: [change to the right lane, move one lane to the right, merge right, get over into the right hand lane, i'd like us in the lane on our right, shift across rightwards when it's clear, take the rightmost lane please, indicate right and switch lanes, slide the car a lane right, use the next lane over on the right,
      向右变道, 换到右边车道, 往右并线, 走右手那条道, 我想走右侧车道, 没车就往右并过去, 请驶入最右车道, 打右灯换道, 车往右挪一条线, 切到右道]
  car_overtake:
    examples: [overtake the car in front, pass that truck, get round this lorry, go by the slowpoke ahead, i'd like to be in front of that bus, leave this van behind when it's safe, nip past him, perform an overtake please, don't sit behind the tractor get by it, get ahead of that vehicle,
      超车, 超过前面那辆卡车, 把这大货车超了, 前车太肉了越过去, 我想跑到那辆公交前头, 安全的话甩开这面包车, 从旁边抄过他, 请执行超越前车, 别跟在拖拉机后面了超它, 赶到那台车前边去]
  car_keep_distance:
    examples: [keep more distance from the car ahead, increase the following gap, don't tailgate, you're too close to that truck, hang back from the van in front, i'd like more stopping room, leave extra car lengths please, drop back off his bumper, widen the headway, give that lorry some space,
      跟前车保持远一点, 加大跟车距离, 别贴着前车, 离那辆卡车太近了, 跟面包车拉开些, 我想多留点刹车余地, 请多空出几个车身, 快怼上人家保险杠了, 车距放大, 不要咬着大货车屁股]
  car_avoid_motorway:
    examples: [avoid the motorway, don't take the highway, stay off the freeway, use the back roads, i'd like to keep to ordinary streets, plan a route with no expressways, skip the interstate please, local roads only, go the country way rather than the motorway, fast roads make me nervous so keep away from them,
      不走高速, 避开高速公路, 别上快速路, 走下道, 我想走普通公路, 请规划没有高速的路线, 只走地面道路, 咱走国道吧不上高速, 高速我害怕绕开它, 麻烦挑小路开]
  car_prefer_motorway:
    examples: [take the motorway, use the highway, get on the freeway, stay off the back roads, i'd like to go by expressway, plan a route that favours the interstate, join the motorway as soon as you can, highways first please, never mind the tolls use the turnpike, skip the local streets and take the fast road,
      走高速, 高速优先, 上快速路, 别走下道了, 我想从高速公路过去, 请规划以高速为主的路线, 就近上高速口, 不怕过路费走高速吧, 不走国道改上高速, 麻烦挑高速路开]
  car_ask_arrival:
    examples: [when will we arrive, how long until we get there, are we nearly there yet, what's our eta, how many more minutes in the car, i'd like to know what time we reach the airport, will we make the station by six, is the drive going to take much longer, remaining journey time please, how soon do we pull up at the hospital,
      我们什么时候到, 还要开多久, 快到了没, 预计几点抵达, 还得坐几分钟车, 想知道几时能到机场, 六点前赶得到车站吗, 这一路还得多长时间, 请报剩余行程时间, 多会儿能开到医院]
  car_ask_traffic:
    examples: [how is the traffic, is there a traffic jam ahead, are the roads busy, any hold ups on our route, what's the congestion like near the station, i'd like a traffic update, is it bumper to bumper further on, are there tailbacks on the bridge, tell me if the way is flowing, will we hit gridlock,
      路况怎么样, 前面堵车吗, 路上车多不多, 这条线有没有拥堵, 车站附近塞不塞车, 我想听下交通情况, 前头是不是排长龙了, 大桥上好走不, 请问道路通畅吗, 会不会堵死在半道]
  car_ask_range:
    examples: [how far can the car go on this charge, what is the remaining range, how many miles have we got left in the battery, is there enough in the tank to reach the airport, will we make it without recharging, i'd like to know the distance to empty, how many kilometres before we run dry, can we get there and back on what's left, range estimate please, how much further until the car needs filling up,
      车还能跑多远, 剩余续航是多少, 这些电还够开几公里, 油够不够到机场, 不充电开得到吗, 想知道可行驶里程, 再跑多少路就没油了, 剩下的电能打个来回不, 请报一下续航里程, 还能撑多少公里才要加油]
  car_window_open:
    examples: [roll down the window, wind my window down, i'd like some air from outside through the window, lower the side glass, crack the rear window please, drop the passenger window, let the breeze in by my window, put all the windows down, the window's shut and i want to lean out for a photo,
      打开车窗, 把窗户摇下来, 降下我这边的玻璃, 我想开窗透透气, 后窗留条缝, 请放下副驾车窗, 窗子开开吹吹风, 四个窗全落下, 玻璃往下按点儿, 车窗关着太闷了]
  car_window_close:
    examples: [close the window, roll up the window, wind my window up, rain is coming in through the window, raise the side glass, shut the rear window please, put the passenger window up, it's too draughty with the window down, i'd like all the windows sealed, do the windows up it's noisy out there,
      关上车窗, 把窗户摇上去, 升起我这边的玻璃, 雨从窗口飘进来了, 后窗关严, 请合上副驾车窗, 窗子开着风太大, 我想把四个窗全升上, 玻璃往上提到头, 外头吵把窗闭了]
  car_sunroof_open:
    examples: [open the sunroof, slide the sunroof back, retract the moonroof, i'd like open sky above me, let some air in through the roof, pop the roof hatch, roll back the glass top please, tilt the sunroof open, it's a lovely day for having the roof open, uncover the opening overhead,
      打开天窗, 把天窗滑开, 车顶的窗开一下, 我想从头顶透透气, 天窗翘起来, 请开启全景天窗, 顶上那块玻璃往后拉开, 天气好敞着天窗吧, 顶窗留条缝, 麻烦开个顶窗看星星]
  car_sunroof_close:
    examples: [close the sunroof, slide the sunroof shut, seal the moonroof, rain is coming in from the roof, i'd like the glass top closed, shut the roof hatch, too much wind from overhead, put the sunroof back in place please, don't leave the roof open, cover the opening above us,
      关闭天窗, 把天窗滑上, 车顶的窗关一下, 雨从头顶漏进来了, 天窗合严, 请收起翘着的天窗, 顶上那块玻璃拉回来, 我不想敞着顶窗了, 上头灌风太厉害, 麻烦把顶窗闭上]
  car_doors_lock:
    examples: [lock the car doors, put the central locking on, secure all the doors, make sure nobody can open up from outside, i'd like us locked in, engage the door locks please, bolt the doors this street feels unsafe, the car's still unlocked, click the locks down,
      锁上车门, 锁车, 中控落锁, 四个门都锁好, 别让外面的人拉开门, 我想把门反锁, 请给车辆上锁, 这地方不安全门锁死, 车还没锁呢, 麻烦按下门锁]
  car_doors_unlock:
    examples: [unlock the car doors, unlock the car, take the central locking off, release all the door locks, i can't get out it's locked, i'd like the locks undone, disengage the locks please, unbolt the doors so anna can get in, the handle does nothing because it's still locked, pop the locks,
      解锁车门, 给车开锁, 中控解锁, 四个门的锁都打开, 锁着呢我下不去, 我想把门锁解开, 请解除车辆锁定, 开下锁让小王上来, 门还锁着拉不动, 麻烦把锁弹开]
  car_boot_open:
    examples: [open the boot, open the trunk, pop the trunk, lift the tailgate, i need to get my suitcase out of the back, raise the rear hatch please, i'd like to load my bags in the luggage compartment, release the boot lid, let me at the cargo area, swing the liftgate up,
      打开后备箱, 开一下尾箱, 把尾门升起来, 我要从车后头拿行李, 请开启行李厢, 后盖掀开, 我想把箱子放进后备厢, 弹开后箱盖, 车屁股那个门开开, 麻烦抬起后背门]
  car_boot_close:
    examples: [close the boot, shut the trunk, put the trunk lid down, lower the tailgate, my suitcase is in so close up the back, bring the rear hatch down please, i'd like the luggage compartment shut, latch the boot lid, the cargo area is still wide open, swing the liftgate down,
      关上后备箱, 关一下尾箱, 把尾门降下来, 行李拿完了后头可以合上, 请关闭行李厢, 后盖扣上, 我想把后备厢盖好, 后箱盖还敞着呢, 车屁股那个门带上, 麻烦落下后背门]
  car_warmer:
    examples: [make the car warmer, turn up the heating, i'm freezing back here, raise the cabin temperature, crank the heater, it's chilly in this car, i'd like it toastier, a few degrees more please, the air con is too cold, get some heat into the cabin,
      车里调暖和点, 暖风开大, 我在后排快冻死了, 升高车内温度, 空调往热了调, 车上有点冷, 我想再暖一些, 请加个两度, 冷气太冻人了, 给车厢添点热乎气]
  car_cooler:
    examples: [make the car cooler, turn down the heating, i'm roasting back here, lower the cabin temperature, crank the air con, it's boiling in this car, i'd like it chillier, a few degrees less please, the heater is too hot, get some cold air into the cabin,
      车里调凉快点, 冷气开足, 我在后排快热死了, 降低车内温度, 空调往冷了调, 车上有点热, 我想再凉一些, 请减个两度, 暖风烤得慌, 给车厢降降温]
  car_set_temperature:
    examples: [set the car temperature to twenty two, put the air con on twenty four degrees, make the cabin seventy fahrenheit, i'd like it at twenty in here, climate control to nineteen please, keep the interior at twenty three, dial in sixty eight degrees, twenty five on the thermostat, hold the back seats at twenty one celsius, adjust the heater to exactly 26,
      车内温度设为二十二度, 空调开二十四度, 车厢保持二十度, 我想要二十三度, 请将温控调至十九度, 后排定在二十一度, 就打到二十五度吧, 恒温26度, 暖风给我弄成二十八度, 麻烦把冷气定成十八度]
  car_seat_heat_on:
    examples: [turn on the seat heating, switch on my heated seat, warm up the seat, this cushion is icy, i'd like some heat under me, put the bum warmer on, activate the seat warmer please, toast my back through the chair, get the passenger seat heating going, the leather is cold to sit on,
      打开座椅加热, 开启我的座位加热, 把座儿焐热, 坐垫冰凉, 我想让屁股底下暖和点, 请启用座椅电热, 给椅子加加温, 副驾的加热垫开开, 皮座坐着冻屁股, 麻烦让靠背和坐垫发热]
  car_seat_heat_off:
    examples: [turn off the seat heating, switch off my heated seat, stop warming the seat, this cushion is scorching, i'd like no more heat under me, put the bum warmer off, deactivate the seat warmer please, my back is toasted enough from this chair, cut the passenger seat heating, the leather is getting too hot to sit on,
      关闭座椅加热, 停掉我的座位加热, 座儿不用焐了, 坐垫烫得慌, 我不想屁股底下再发热, 请停用座椅电热, 别给椅子加温了, 副驾的加热垫关了, 皮座烤得屁股出汗, 麻烦断开靠背和坐垫的加热]
  car_demist:
    examples: [demist the windscreen, defog the windshield, clear the steamed up glass, the windows have fogged over, put the defroster on, i'd like the condensation gone, blow the mist off the screen please, i can't see out for the fog on the glass, run the demister, get rid of the haze inside the front window,
      挡风玻璃除雾, 打开除雾, 把玻璃上的哈气吹掉, 车窗起雾了, 开一下除霜, 我想把水汽去掉, 请清除前挡雾气, 玻璃雾蒙蒙的看不见外面, 风挡吹一吹都糊了, 麻烦给前窗去去雾]
  car_horn:
    examples: [sound the horn, honk, give a toot, beep at them, lean on the hooter, i'd like a blast of the horn, hoot so they know we're here, blow the horn please, let that cyclist hear a honk, give it a quick beep beep,
      按喇叭, 鸣笛, 嘀一声, 朝他们摁两下喇叭, 我想让车响一声笛, 请鸣号示意, 嘀嘀两下让人知道咱到了, 喇叭来一下, 给骑车的鸣个笛提个醒, 麻烦揿下喇叭]
  car_autopilot_on:
    examples: [turn on autopilot, enable self driving, you take the wheel, let the car drive itself, engage autonomous mode please, i'd like to hand over the driving, take over the controls i'm tired, go hands free from here, switch to automated driving, you do the steering now,
      开启自动驾驶, 打开智驾, 你来开吧, 让车自己开, 请进入无人驾驶模式, 我想把方向盘交给你, 我累了你接手, 后面的路车子自己跑, 切到领航辅助, 换你掌舵]
  car_autopilot_off:
    examples: [turn off autopilot, disable self driving, i'll take the wheel, let me drive it myself, disengage autonomous mode please, i'd like the controls back, hand the driving over to me, i'm going hands on from here, switch to manual driving, i'll do the steering now,
      关闭自动驾驶, 退出智驾, 我来开吧, 让我自己开, 请切换为人工驾驶, 我想要回方向盘, 我接管车辆, 后面的路不用你开了, 取消领航辅助, 换我掌舵]
  ride_lost_item:
    examples: [i left my bag in the car, i lost something on the shuttle, my phone is still on the back seat, i'd like to report lost property, i forgot my umbrella when i got off, has anyone handed in a wallet from the bus, help me get back the coat i left on board, i think my keys fell out during the ride, my suitcase drove off with you, who do i ask about belongings left behind,
      我的包落车上了, 我在接驳车上丢了东西, 手机还在后座上, 我想登记失物, 下车忘拿雨伞了, 班车上有人捡到钱包吗, 帮我找回忘在车里的外套, 钥匙好像坐车时掉了, 行李箱被车拉走了, 请问遗失物品找谁领]
  ride_call_operator:
    examples: [call the operator, connect me to rider support, i want to speak to a real person, get the control centre on the line, put me through to dispatch, i'd like a human to help with this ride, ring customer service please, is there a staff member i can talk to, open the intercom to the remote driver, contact someone at the depot for me,
      呼叫客服, 帮我接通乘客服务, 我要跟真人说话, 联系调度中心, 转人工, 我想找工作人员帮忙, 请连线远程安全员, 有没有活人能搭个话, 打开对讲找后台, 麻烦给车队值班的打个电话]
