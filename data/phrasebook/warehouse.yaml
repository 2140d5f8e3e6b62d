# Ways to say things to a warehouse robot: totes, pallets, forks, conveyors, scanning, counting, labels, jobs, hazards and workers' questions. Model-written and model-labelled.
commands:
  tote_bring:
    examples: [bring me tote twelve, fetch the blue tote, get bin forty over here, i need the tote from aisle three at my station, could you run that crate of cables to me, retrieve tote seven for me, i'd like the bin of screws brought across, grab us the tub off rack five, tote nine to me please, go get the returns tote and come back,
      把十二号料箱拿给我, 去取蓝色周转箱, 四十号箱弄到我这儿来, 我工位要三号通道那个料箱, 装电缆的胶箱帮忙送过来, 给我调七号料箱, 我想要那筐螺丝你搬来吧, 五号货架的周转筐给咱捎来, 九号箱到我这边, 退货那个料箱取来给我]
  tote_send:
    examples: [take this tote to packing, send tote twelve to dock two, run the blue bin over to shipping, this crate needs to go to aisle three, i'd like the tub dropped at station four, cart tote seven off to receiving, deliver the bin of screws to quality control, off to the staging area with this tote, could you transfer tote nine to zone b, packing is waiting on this crate so get it there,
      把这个料箱送到打包区, 十二号周转箱送去二号月台, 蓝色胶箱拉到发货区, 这筐得运往三号通道, 我想让你把料箱捎到四号工位, 七号箱给收货区送去, 那筐螺丝转运至质检区, 这个周转筐弄暂存区去, 九号料箱麻烦移送二区, 打包那边等着这箱赶紧送过去]
  tote_store:
    examples: [put this tote back on the rack, return tote twelve to storage, shelve the blue bin, i'm done with this crate so put it away, slot the tub into its usual location, tote seven can go back where it came from, i'd like this bin restowed, rerack the tote please, stow tote nine in its home position, back to its shelf with this crate,
      把料箱放回货架, 十二号周转箱回库, 蓝色胶箱上架, 这筐用完了收回去, 料箱归到原库位, 七号箱哪来的回哪去, 我想把这个周转筐存回去, 料箱请归位, 九号箱搁回老位置, 这箱子可以还回架上了]
  tote_empty_bring:
    examples: [bring me an empty tote, i need an empty bin, get a fresh crate over here, i've run out of totes to fill, could i have a spare tub with nothing in it, more empties please, fetch an unused tote for my station, i'd like a few vacant bins, supply me with empty containers, there's no empty tote left here,
      给我拿个空料箱, 我需要空周转箱, 弄个没装货的筐过来, 我这儿没箱子可装了, 来一个空胶箱好吗, 再补点空箱, 给工位送个没用过的料箱, 我想要几个空筐, 请配送空容器, 空箱子用光了]
  tote_empty_remove:
    examples: [take the empty totes away, collect the empty bins, clear these empties out, i've got too many empty crates here, haul off the tubs i've emptied, i'd like the unused totes removed, empty bins are piling up at my station, round up the empties and get rid of them, could you pick up the spent totes, these vacant containers can go,
      把空料箱收走, 回收空周转箱, 这些空筐清一清, 我这儿空箱太多了, 腾空的胶箱拉走, 我想把不用的空料箱撤掉, 工位上空箱都堆成山了, 空筐归拢归拢弄走, 麻烦来收一下空箱子, 空容器可以运走了]
  tote_swap_full:
    examples: [swap this full tote for an empty one, replace the full bin, this crate is full so change it, my tote's overflowing and needs switching, exchange the filled tub for a fresh one, i'd like a tote changeover, full one out and empty one in, trade me a new bin for this packed one, nothing more fits so switch totes, could you change out the loaded container,
      把满箱换成空箱, 更换装满的料箱, 这筐满了换一个, 周转箱都冒尖了该换了, 拿个空的把满的替下来, 我要换箱, 满箱出空箱进, 装满的胶箱给调个新的, 塞不下了换个筐吧, 请执行空满箱交换]
  tote_contents:
    examples: [what's in this tote, list the contents of tote twelve, what does the blue bin hold, tell me what's inside that crate, which items are in tub seven, i'd like to know what this tote contains, what have we got in bin forty, read out everything packed in the tote, what goods is this container carrying, give me a rundown of tote nine's contents,
      这个料箱里有什么, 列出十二号箱的物品, 蓝色周转箱装的啥, 说说那筐里都是什么, 七号胶箱里是哪些货, 我想知道这箱的内容, 四十号箱里头放了些啥, 念一下箱内明细, 这个容器装载的是何种商品, 九号料箱的货品清单报一下]
  tote_where:
    examples: [where is tote twelve, locate the blue tote, where has bin forty got to, what's the current position of crate seven, i'd like to know the whereabouts of my tote, which aisle is tub nine in, any idea where the returns bin ended up, track that tote for me, tell me where the crate i sent is now, whereabouts is tote five,
      十二号料箱在哪, 定位一下蓝色周转箱, 四十号箱跑哪儿去了, 七号筐当前位置是哪里, 我想知道我那个料箱的下落, 九号胶箱在几号通道, 退货筐最后去了啥地方, 追踪下那个料箱, 我发走的箱子现在到哪了, 五号周转箱在什么位置]
  pallet_lift:
    examples: [pick up the pallet, lift this pallet, get your forks under that skid and take it up, hoist the pallet of drinks, i'd like that skid off the ground, scoop up pallet six, grab the pallet in front of you, fork this load up, take the weight of the pallet, could you collect the skid onto your forks,
      把托盘叉起来, 抬起这个托盘, 插进栈板把它托起, 那板饮料挑起来, 我想让这个卡板离地, 叉取六号托盘, 面前那托货铲起来, 这板货叉离地面, 请将栈板顶起, 麻烦把卡板叉上]
  pallet_set_down:
    examples: [put the pallet down, set this pallet on the floor, drop the skid here, ground the load, i'd like the pallet left right there, land that skid gently, get the pallet off your forks, deposit pallet six on the spot, you can rest the load on the ground now, plonk the pallet of drinks down,
      把托盘放下, 托盘放到地上, 栈板就卸这儿, 这板货落地, 我想让卡板就地放着, 那托货轻轻搁下, 把叉上的托盘撂下, 六号托盘请原地放置, 这托可以着地了, 那板饮料墩这儿吧]
  pallet_move:
    examples: [move the pallet to dock two, take this pallet to shipping, haul the skid over to aisle three, pallet six belongs in the staging area so shift it, i'd like that load transferred to zone b, run the pallet of drinks down to packing, relocate this skid to receiving, off to quality control with the pallet, could you truck the pallet across to station four, this skid needs to end up at the dock,
      把托盘运到二号月台, 这托货送去发货区, 栈板拉到三号通道, 六号托盘挪去暂存区, 我想把那板货转到二区, 那板饮料给打包区拖过去, 请将卡板移至收货区, 这一托弄质检区去, 麻烦把托盘搬往四号工位, 这板货得到月台那边]
  pallet_bring:
    examples: [bring me pallet six, fetch the pallet of drinks, get that skid over here, i need the pallet from aisle three at my station, haul the load of cables to me, i'd like the next pallet brought across, retrieve the skid from dock two for me, pallet to my position please, could you come here with the pallet of screws, go grab us the skid in receiving,
      把六号托盘拉给我, 去取那板饮料, 那个栈板弄我这儿来, 我工位要三号通道那托货, 那板电缆拖过来, 我想让你把下一托送来, 二号月台的卡板给我调来, 托盘到我这边, 麻烦带着那托螺丝过来, 收货区那板货给咱叉来]
  pallet_wrap:
    examples: [wrap the pallet, shrink wrap this load, put stretch film round the skid, i'd like pallet six wrapped, give it a few turns of film, this load needs cling wrap before it ships, bind the pallet in plastic, run the skid through the wrapper, film it up so nothing falls off, could you cover the load in stretch wrap,
      给托盘缠膜, 这板货打上缠绕膜, 栈板裹一圈拉伸膜, 我想把六号托盘包起来, 拿膜绕几道, 这托发货前得裹膜, 用塑料膜把卡板缠紧, 这板过一下缠膜机, 上个膜免得掉货, 请对整托进行覆膜]
  pallet_unwrap:
    examples: [unwrap the pallet, take the shrink wrap off this load, cut the film off the skid, i'd like pallet six unwrapped, strip the plastic away, peel off the stretch wrap, this load needs its wrapping removed, slit the cling film so we can get at the boxes, lose the wrap on that pallet, could you free the skid from its film,
      拆掉托盘的膜, 这板货的缠绕膜撕了, 栈板上的拉伸膜割开, 我想给六号托盘去膜, 外面那层塑料扒掉, 裹的膜揭下来, 这托得先拆膜, 划开膜好拿箱子, 卡板上的膜不要了扯掉, 请去除整托的包装膜]
  palletise:
    examples: [stack these cartons on the pallet, build a pallet, palletise this order, load the boxes onto the skid, i'd like these cases piled on pallet six, make up a pallet from this lot, layer the drinks onto a skid, get the cartons arranged on a pallet, start palletizing, these cases all go on one skid,
      把纸箱码到托盘上, 开始码垛, 这单货打托, 箱子往栈板上摞, 我想把这些件码上六号托盘, 这堆货组一个托, 饮料一层层垒到卡板上, 纸箱装板吧, 请执行组盘作业, 这些箱都堆到一块板上]
  depalletise:
    examples: [take the cartons off the pallet, break down the pallet, depalletise this load, unstack the boxes from the skid, i'd like pallet six stripped of its cases, tear down this skid layer by layer, offload the drinks from the pallet, clear the pallet of boxes, start depalletizing, these cases all come off the skid,
      把纸箱从托盘上搬下来, 开始拆垛, 这板货拆托, 栈板上的箱子卸下, 我想把六号托盘的货清下来, 这垛一层层拆了, 卡板上的饮料往下搬, 把板上的货腾空, 请执行拆盘作业, 这些箱都从板上撤下]
  load_weight:
    examples: [how heavy is this pallet, weigh this load, what does the skid weigh, give me the weight of tote twelve, how many kilos are on your forks, i'd like the gross weight of that carton, put it on the scale and tell me, what's this lot come to in pounds, take a weight reading for pallet six, check the mass of the parcel,
      这托货有多重, 称一下这批货, 栈板多少公斤, 报下十二号料箱的重量, 叉上的货有几吨, 我想知道那个纸箱的毛重, 过个磅看看, 这堆有多沉, 六号托盘请称重, 约一约这包裹几斤]
  load_limit:
    examples: [what's your maximum load, how much can you lift, what are the forks rated for, could you manage two tonnes, tell me your safe working load, i'd like to know your weight limit, how heavy a pallet can you take, would a thousand kilos overload you, what is your lifting capacity, what's the most you're allowed to carry,
      你最大载重多少, 你能叉多重, 货叉额定载荷多大, 两吨你吃得消吗, 说下安全负荷, 我想知道你的承重上限, 多沉的托盘你能扛, 一千公斤会不会超载, 起重能力是多少, 最多允许拉几吨]
  forks_raise:
    examples: [raise the forks, lift the forks higher, forks up, the tines are too low, i'd like the blades further up, elevate the carriage, bring the prongs up a touch, hoist your forks some more, more height on the forks, take the tines up so they clear the beam,
      升起货叉, 货叉抬高一点, 叉子往上, 叉齿太低了, 我想让叉子再上去些, 请提升叉架, 叉臂往上来点儿, 叉子再举一举, 给货叉加点高度, 叉齿高些才过得了横梁]
  forks_lower:
    examples: [lower the forks, bring the forks down, forks down, the tines are too high, i'd like the blades nearer the floor, let the carriage descend, drop the prongs a touch, sink your forks some more, less height on the forks, take the tines down so they fit under,
      降下货叉, 货叉放低一点, 落叉, 叉齿太高了, 我想让叉子再下来些, 请下降叉架, 叉臂往下去点儿, 叉子再沉一沉, 给货叉减点高度, 叉齿矮些才插得进去]
  forks_set_height:
    examples: [set the forks to one metre, set fork height to thirty centimetres, tines at six inches, position the blades level with the second beam, i'd like the carriage at two metres exactly, make the fork height four feet, put the prongs at eighty centimetres, forks to rack level three, adjust the tines to fifteen hundred millimetres, hold the forks half a metre off the floor,
      货叉调到一米, 货叉高度设为三十厘米, 叉齿离地十五公分, 叉子对齐第二层横梁, 我要叉架正好两米高, 叉高一米二, 叉臂定在八十公分, 叉子到货架第三层的高度, 请将货叉定位至一千五百毫米, 叉齿停在距地半米]
  forks_height_query:
    examples: [how high are the forks, what's the current fork height, how far off the floor are the tines, tell me the carriage height, i'd like to know what level the blades are at, read out the lift height, where are your forks sitting vertically, how many centimetres up are the prongs, report fork elevation, what height have you got the forks at,
      货叉现在多高, 当前叉高是多少, 叉齿离地几公分, 报一下叉架高度, 我想知道叉子在哪个高度, 读下起升高度, 叉子这会儿升到几米了, 叉臂有多高啊, 请汇报货叉的高度值, 叉子停在第几层的位置]
  forks_tilt_back:
    examples: [tilt the forks back, tilt the mast backward, tip the tines up, lean the load toward the truck, i'd like some back tilt, angle the fork tips upward, rock the mast rearward, the load is leaning too far forward, cant the blades back so it won't slide off, recline the mast a little,
      货叉后倾, 门架往后仰, 叉尖翘起来, 让货往车身这边靠, 我要加点后倾角, 叉头朝上扬一些, 门架向后扳, 货太往前栽了, 叉子后仰免得货滑掉, 请将门架稍向后倾斜]
  forks_tilt_forward:
    examples: [tilt the forks forward, tilt the mast forward, tip the tines down, lean the load away from the truck, i'd like some forward tilt, angle the fork tips downward, rock the mast frontward, the load is leaning too far back, cant the blades ahead so it slides off, dip the nose of the forks a little,
      货叉前倾, 门架往前倾, 叉尖压下去, 让货往车外侧斜, 我要加点前倾角, 叉头朝下点一些, 门架向前推, 货太往后仰了, 叉子前俯好让货滑下, 请将门架稍向前倾斜]
  forks_widen:
    examples: [widen the forks, spread the forks apart, open up the tines, the blades are too close together, i'd like a bigger gap between the prongs, increase the fork spacing, move the forks outward, set the tines further apart for this wide skid, broaden the fork spread, more room between the forks,
      货叉调宽, 把两根货叉分开些, 叉齿往两边张, 叉子挨得太近了, 我想让叉距大一点, 请增加货叉间距, 两个叉往外扩, 这板宽叉子得撑开, 叉距放宽, 两叉中间多留点空]
  forks_narrow:
    examples: [narrow the forks, bring the forks closer together, close up the tines, the blades are too far apart, i'd like a smaller gap between the prongs, reduce the fork spacing, move the forks inward, squeeze the tines in for this slim skid, shrink the fork spread, less room between the forks,
      货叉调窄, 把两根货叉并拢些, 叉齿往中间收, 叉子分得太开了, 我想让叉距小一点, 请减少货叉间距, 两个叉往里靠, 这板窄叉子得合一合, 叉距缩小, 两叉中间少留点空]
  conveyor_start:
    examples: [start the conveyor, turn on the belt, get the line moving, fire up the rollers, i'd like the conveyor running, switch the belt on as we're ready, set the line going, power up the conveyor system, let the belt roll, kick the rollers into action,
      启动传送带, 打开输送线, 让皮带转起来, 滚筒线开起来, 我想让输送机运行, 准备好了开线吧, 流水线走起, 请给传送带通电运转, 皮带机开开, 线体可以动了]
  conveyor_stop:
    examples: [stop the conveyor, turn off the belt, halt the line, shut down the rollers, i'd like the conveyor switched off, kill the belt, we're finished so power the line down, cut the conveyor motor, bring the rollers to a standstill, that belt needn't run any more,
      停止传送带, 关掉输送线, 皮带别转了, 滚筒线停机, 我想把输送机关了, 干完了停线吧, 流水线给停了, 请切断传送带的运转, 皮带机关上, 线体不用再跑了]
  conveyor_faster:
    examples: [speed up the conveyor, make the belt go faster, the line is too slow, crank up the rollers, i'd like boxes coming down the belt quicker, increase the conveyor rate, this belt is crawling, pick up the pace on the line, put some more speed on the rollers, accelerate the belt as we're behind,
      传送带加速, 皮带开快点, 流水线太慢了, 滚筒线提提速, 我想让线上来货快一些, 请提高输送机速度, 这皮带跟蜗牛爬似的, 线速往上调, 输送线再跑快些, 赶不上进度了把线催快点]
  conveyor_slower:
    examples: [slow down the conveyor, make the belt go slower, the line is too fast, ease off the rollers, i'd like boxes coming down the belt less quickly, decrease the conveyor rate, i can't keep up with this belt, drop the pace on the line, take some speed off the rollers, throttle the belt back a bit,
      传送带减速, 皮带开慢点, 流水线太快了, 滚筒线降降速, 我想让线上来货缓一些, 请降低输送机速度, 这皮带快得我跟不上, 线速往下调, 输送线悠着点跑, 忙不过来了把线放慢]
  conveyor_set_speed:
    examples: [set the conveyor speed to one metre per second, set the belt to fifty percent, run the line at level three, rollers at thirty metres a minute, i'd like the conveyor on speed two, make the belt rate exactly sixty feet per minute, dial the line to eighty percent, belt speed five, configure the conveyor for half a metre a second, fix the rollers at setting four,
      传送带速度设为每秒一米, 皮带调到百分之五十, 流水线按三档跑, 滚筒线每分钟三十米, 我要输送机用二档速度, 线速定在每分钟二十米, 输送线开八成速, 带速五, 请将传送带配置为每秒半米, 线体固定在四档]
  conveyor_reverse:
    examples: [reverse the conveyor, run the belt backwards, send the line the other way, flip the direction of the rollers, i'd like the conveyor going in reverse, back the belt up, the line is running the wrong way, switch the belt's direction of travel, wind the rollers back, invert the conveyor flow,
      传送带反转, 皮带倒着走, 流水线换个方向, 滚筒线掉个头转, 我想让输送机逆向运行, 皮带往回倒, 线跑反了调过来, 请切换输送方向, 输送线倒一下车, 让线体朝另一头送]
  conveyor_status:
    examples: [is the conveyor running, what's the status of the belt, is the line on or off, are the rollers moving at the moment, i'd like to know if the conveyor is up, has the belt stopped, check whether the line is operating, tell me what the conveyor's doing, is that belt going right now, did someone switch the rollers on,
      传送带在运行吗, 皮带现在什么状态, 流水线开着还是关着, 滚筒线这会儿转没转, 我想知道输送机是否在工作, 皮带停了吗, 查查线体有没有在跑, 说下输送线的运行情况, 那条线眼下动着不, 有人把皮带机开了没]
  conveyor_jam:
    examples: [the conveyor is jammed, there's a jam on the belt, a carton is stuck on the line, boxes are wedged in the rollers, i'd like to report a conveyor blockage, the belt's all snarled up, something has caught in the conveyor, parcels are piling up and blocking the line, log a jam at the belt merge, the rollers are clogged,
      传送带卡住了, 皮带上堵货了, 有个纸箱卡在线上, 箱子别在滚筒里了, 我要报告输送机堵塞, 流水线挤成一团了, 有东西绞进传送带, 包裹堆在线上过不去, 合流口卡包记一下, 滚筒线塞死了]
  conveyor_put_on:
    examples: [put this carton on the conveyor, load the tote onto the belt, feed these boxes into the line, pop the parcel on the rollers, i'd like this lot placed on the conveyor, induct the cartons, stick that case on the belt, these go onto the line, transfer the bins from cart to conveyor, drop the package onto the moving belt,
      把纸箱放上传送带, 料箱搬到皮带上, 这些箱子上线, 包裹搁滚筒线上, 我想把这批货投到输送机, 开始往线上供包, 那件货撂皮带上, 这些都送上流水线, 周转箱从小车挪到输送线, 请将包裹投放至传送带]
  conveyor_take_off:
    examples: [take that carton off the conveyor, unload the tote from the belt, pull these boxes off the line, grab the parcel from the rollers, i'd like this lot removed from the conveyor, pluck that case off the belt, these come off the line, transfer the bins from conveyor to cart, lift the package clear of the moving belt, offload whatever comes down the rollers,
      把纸箱从传送带上拿下来, 皮带上的料箱卸下, 这些箱子下线, 滚筒线上的包裹取走, 我想把这批货撤出输送机, 那件货从皮带上拽下来, 这些都搬离流水线, 周转箱从输送线挪到小车, 请将包裹移出传送带, 线上过来的货都接下来]
  scan_barcode:
    examples: [scan this barcode, scan the item, read the code on this carton, zap this label, beep this one through, i'd like the qr code captured, run your scanner over the box, could you take the barcode off tote twelve, point the reader at this tag, give this parcel a scan,
      扫一下这个条码, 扫描商品, 读取纸箱上的码, 这张标签嘀一下, 这件过下扫码枪, 我想让你识别这个二维码, 拿扫描器对着箱子照照, 十二号料箱的条形码麻烦录一下, 请采集这个标签的编码, 给包裹刷个码]
  scan_again:
    examples: [scan it again, rescan the barcode, have another go at reading the code, that didn't beep so retry, i'd like a second scan of this carton, redo the last scan, zap it once more, repeat the barcode read, try the scanner on this label one more time, give that tag another pass,
      再扫一次, 重新扫描条码, 这个码再读一遍, 没嘀响再试试, 我想让你把这箱复扫一下, 刚才那次重扫, 再刷一回码, 请重试条码识别, 这张标签再过一遍枪, 没扫上再来]
  scan_undo:
    examples: [undo the last scan, delete that scan, i scanned the wrong box so remove it, take that barcode back off the list, void the previous read, i'd like that last beep cancelled, scratch the item just scanned, that got scanned twice so drop one, erase the code you just captured, the last scan shouldn't count,
      撤销上一次扫描, 删掉刚才扫的, 扫错箱了去掉那条, 那个条码从单子里撤回, 上一条读码作废, 我想取消刚嘀的那件, 刚扫的那个划掉, 扫重了减掉一条, 请清除刚采集的编码, 最后扫的那下不算]
  scan_manual_entry:
    examples: [enter the barcode manually, let me type the code in, i'll read the digits out instead of scanning, switch to keying in the number, i'd like to input the sku by hand, skip the scanner and take it from the keypad, manual code entry please, can i punch in the barcode myself, take down this item number as i say it, bring up the keyboard for the code,
      手动输入条码, 让我自己敲编码, 不扫了我念数字给你, 改成手工录入, 我想手填货号, 别用扫码枪了用键盘输, 请切到人工输码, 条形码我自个儿按进去行吗, 我报号码你来记, 调出键盘我打条码]
  scanner_fault:
    examples: [the scanner isn't working, my scanner is broken, the barcode reader has died, this gun won't read anything, i'd like to report a faulty scanner, no light comes out of the handheld, the scan gun is on the blink, every code fails on this reader, my rf gun keeps freezing, the scanning device has packed up,
      扫码枪不能用了, 我的扫描器坏了, 读码器没反应, 这把枪啥都扫不出来, 我要报修扫描设备, 手持机不出红光了, 巴枪罢工了, 什么码到这台机器上都失败, 我的扫码终端老死机, 扫描枪出毛病了]
  scan_how:
    examples: [how do i scan an item, how does the scanner work, what's the right way to read a barcode, show me how to use the scan gun, i'd like a lesson on the handheld, which button do i press to scan, explain the scanning procedure, how should i aim the reader, i've never used an rf gun so walk me through it, what are the steps for scanning,
      怎么扫描商品, 扫码枪怎么用, 读条码的正确方法是啥, 教我使一下巴枪, 我想学学手持机的操作, 扫码要按哪个键, 讲讲扫描的流程, 读码器该咋对准, 没用过扫码终端带我走一遍, 扫条码分哪几步]
  count_start:
    examples: [count the stock in aisle three, start a cycle count, do a stocktake of rack five, tally up the cartons in zone b, i'd like an inventory taken of this shelf, go and tot up the drinks, begin the stock audit, run a physical count on the screws, could you number off the boxes in receiving, time to take inventory,
      盘点三号通道的库存, 开始循环盘点, 五号货架盘一下, 二区的纸箱点点数, 我想给这层货做个清点, 去数数饮料, 启动库存盘查, 螺丝做一次实盘, 收货区的箱子麻烦过个数, 该盘库了]
  count_again:
    examples: [count it again, recount this shelf, that total looks off so do it over, i'd like a second count of the cartons, redo the stocktake in aisle three, tally them once more, double check the number by recounting, run the cycle count afresh, go back over rack five and count from scratch, repeat the inventory please,
      再数一遍, 这层货重新盘点, 总数不太对重点一次, 我想给纸箱做个复盘, 三号通道重盘, 再过一回数, 重新清点核实一下, 循环盘点从头再来, 五号货架回头再点一遍, 请进行二次盘点]
  count_stop:
    examples: [stop counting, end the stocktake, quit the cycle count, that's enough tallying for today, i'd like the inventory check called off, abandon the count in aisle three, no need to count any further, halt the stock audit, knock off totting up the cartons, terminate the physical count,
      停止盘点, 结束盘库, 循环盘点退出, 今天点数就到这儿, 我想把清点叫停, 三号通道不盘了, 不用往下数了, 请中止库存盘查, 纸箱甭点了, 实盘到此为止]
  count_correct:
    examples: [change the count to twelve, correct the quantity to forty, the system should say eight not ten, adjust the stock figure to fifty, i'd like the recorded number amended to six, overwrite the tally with thirty, put it down as nineteen instead, update the on hand amount to two hundred, fix the inventory record so it shows five, make the book quantity twenty,
      把数量改成十二, 库存数更正为四十, 系统里该是八不是十, 账面调整到五十, 我想把记录的数目修改为六, 盘点数用三十覆盖, 改记十九件, 在库量更新成两百, 请将库存记录修正为五, 账上的数写成二十]
  stock_level:
    examples: [how many screws are in stock, what's the stock level for cables, how much of this item do we have, are there any drinks left in the warehouse, tell me the quantity on hand, i'd like to know our inventory of gloves, what does the system show for this sku, have we got plenty of batteries, how many units remain, look up the available amount of cables,
      螺丝库存有多少, 电缆的库存量是多少, 这个货咱们还有几件, 仓库里饮料还有剩吗, 报一下在库数量, 我想知道手套的存量, 系统里这个货号有多少, 电池存货够不够, 还剩几个单位, 查下电缆的可用数]
  item_location:
    examples: [where are the screws stored, which aisle has the cables, what's the bin location for this sku, where do we keep the drinks, i'd like to know which rack holds the gloves, tell me the slot for batteries, whereabouts would i find this product, look up the storage address of the cables, what shelf do the screws live on, which zone stocks the drinks,
      螺丝存放在哪, 电缆在几号通道, 这个货号的库位是多少, 饮料咱们搁哪儿了, 我想知道手套在哪个货架, 报下电池的储位, 这种商品上哪儿找, 查一下电缆的货位, 螺丝摆在第几层, 饮料归哪个区放]
  replenish:
    examples: [restock this shelf, replenish the pick face, top up the screws in aisle three, this slot is running low, i'd like more cables brought down from reserve, refill rack five, bring up backstock for the drinks, the gloves bin needs filling, trigger a replen for this location, feed the picking shelf with more batteries,
      给这层货架补货, 补充拣货位, 三号通道的螺丝添一些, 这个货位快见底了, 我想从存储区调些电缆补上, 五号货架填满, 拿备货把饮料续上, 手套那格该加货了, 请对该库位发起补货, 拣选架上再上点电池]
  report_short:
    examples: [report a short pick, this location is short, there are fewer here than the order needs, i was told to pick ten but there are only six, mark this line as shorted, i'd like to log missing units, we're three under on the cables, the slot doesn't have enough for my pick, record a shortage of screws, the delivery came in two cartons light,
      上报拣货短缺, 这个库位少货, 实物比单子上要的少, 让我拣十个可只有六个, 这一行标记缺量, 我要登记少件, 电缆差了三根, 货位上的数不够我拣, 螺丝短少记一下, 到货少了两箱]
  report_surplus:
    examples: [report an overage, this location has too many, there are more here than the paperwork says, i expected ten but there are fourteen, mark this line as over, i'd like to log extra units, we're three up on the cables, the slot holds more than the system shows, record a surplus of screws, the delivery came in two cartons over,
      上报货物溢余, 这个库位多货, 实物比单子上写的多, 应该十个结果有十四个, 这一行标记超量, 我要登记多件, 电缆多出三根, 货位上的数超过系统了, 螺丝盘盈记一下, 到货多了两箱]
  report_damaged_goods:
    examples: [report damaged goods, this carton is damaged, the box has been crushed, these items are broken, i'd like to log a breakage, mark this stock as unsellable through damage, the packaging is torn to bits, someone has dented these cans, flag the parcel as smashed, this case arrived all bashed in,
      上报货物破损, 这个纸箱坏了, 箱子被压扁了, 这些商品碎了, 我要登记货损, 这批标成残次品, 外包装撕得稀烂, 罐头让人磕瘪了, 包裹摔烂了标记一下, 这件到的时候就撞变形了]
  report_misplaced:
    examples: [this item is in the wrong slot, report misplaced stock, these cables don't belong on this shelf, someone put the screws in the wrong bin, i'd like to log a mislocated product, the drinks have been shelved in the wrong aisle, flag a putaway error, there's stray stock in this location, the goods here don't match the slot, these gloves ended up on the wrong rack,
      这个货放错库位了, 上报错放的货物, 电缆不该在这层, 有人把螺丝搁错格了, 我要登记串位商品, 饮料上错通道了, 标记一个上架差错, 这个货位混进了别的货, 这儿的货跟储位对不上, 手套跑到别的货架上了]
  expiry_query:
    examples: [when does this batch expire, what's the expiry date on the drinks, is this lot still in date, how much shelf life is left, tell me the best before for this carton, i'd like to know the use by date, have these batteries gone out of date, how long will this stock keep, look up the expiration of pallet six, when do these go off,
      这批货什么时候过期, 饮料的有效期到哪天, 这一批还在保质期内吗, 保质期还剩多久, 报下这箱的到期日, 我想知道最晚哪天得用掉, 电池过期了没, 这些存货还能放多长时间, 查下六号托盘的效期, 这些东西啥时候到期]
  label_print:
    examples: [print a label, print the shipping label, run off a sticker for this carton, i need a barcode tag made, generate a label for pallet six, i'd like an address label for this parcel, knock out a ticket for the tote, could you produce the waybill sticker, send this order's label to the printer, this box has no label yet so make one,
      打印标签, 打一张面单, 给这箱出个贴纸, 我需要做个条码签, 生成六号托盘的标签, 我想给包裹打个地址签, 料箱的标牌打出来, 麻烦出一下运单贴, 这单的标签发到打印机, 这箱还没标签给打一个]
  label_reprint:
    examples: [reprint the label, print that label again, i need a duplicate of the last sticker, this tag smudged so run off another, i'd like a second copy of the shipping label, redo the printout for this carton's label, the sticker tore so print a replacement, same label once more, reissue the waybill sticker, repeat the last label print,
      重新打印标签, 那张面单再打一遍, 刚才的贴纸要个副本, 条码签花了重出一张, 我想补打运单, 这箱的标签重打, 贴纸撕坏了补一张, 同样的签再来一份, 请补印面单, 上一张标签再出一次]
  label_apply:
    examples: [stick the label on the carton, apply the label, put this sticker on the box, affix the tag to pallet six, i'd like the shipping label attached, slap the barcode on the side, paste the waybill onto the parcel, this sticker goes on the tote, could you fix the label to the top, press the tag onto each case,
      把标签贴到纸箱上, 贴标, 这张贴纸粘箱子上, 标牌固定到六号托盘, 我想让你把面单贴好, 条码往侧面一拍就行, 运单糊在包裹上, 这个签是要贴料箱的, 麻烦在顶面粘上标签, 请为每件货粘贴标识]
  label_remove:
    examples: [remove the label, peel the label off the carton, take this sticker off the box, strip the tag from pallet six, i'd like the old shipping label gone, scrape the barcode off the side, rip the waybill off the parcel, this sticker shouldn't stay on the tote, could you pull the label from the top, get rid of the tags on each case,
      撕掉标签, 把纸箱上的标签揭下来, 这张贴纸从箱子上弄掉, 六号托盘的标牌摘了, 我想把旧面单去掉, 侧面的条码刮干净, 包裹上的运单扯下来, 料箱上这个签别留着, 麻烦把顶面的标抠掉, 请清除每件货上的标识]
  label_unreadable:
    examples: [this label is unreadable, the barcode is damaged, the sticker is too faded to make out, this tag is all smudged, i'd like to report an illegible label, half the code has been torn off, the print on this waybill is a blur, nobody could read this ticket, flag a defaced barcode, the label got wet and the ink has run,
      这张标签看不清, 条码损坏了, 贴纸褪色认不出来, 这个签全花了, 我要上报标签模糊, 码被撕掉了一半, 面单上的字糊成一片, 这标牌谁也没法认, 标记条形码污损, 标签沾水墨都洇了]
  printer_out_of_labels:
    examples: [the printer is out of labels, the label roll has run out, we need a new roll in the printer, no stickers left in the machine, i'd like the label stock refilled, the printer's showing paper empty, load more blank labels, we've used the last of the thermal paper, could someone change the label reel, the label maker has nothing left to print on,
      打印机没标签纸了, 标签卷用完了, 打印机得换卷新纸, 机器里贴纸一张不剩, 我想给打标机加纸, 打印机提示缺纸, 装点空白标签进去, 热敏纸打光了, 谁来换下面单纸, 标签机没纸可打了]
  job_start:
    examples: [start the job, begin the pick list, kick off order fifty, get cracking on this task, i'd like the putaway job under way, launch the first wave, commence the assignment, get going on the work order, let's make a start on this batch, set about the picking run,
      开始任务, 开始拣货单, 五十号订单开工, 这活儿干起来, 我想启动上架作业, 第一个波次跑起来, 请着手执行任务, 工单可以开做了, 这一批咱们动手吧, 拣货这趟开干]
  job_pause:
    examples: [pause the job, put this task on hold, hold off on order fifty for a bit, suspend the pick list, i'd like the work order parked for now, take a breather from this assignment, freeze the wave until i'm back, stop the picking temporarily, set this batch aside for a few minutes, hang fire on the putaway,
      暂停任务, 这个作业先挂起, 五十号订单缓一缓, 拣货单先停一下, 我想把工单暂时搁着, 手头的活儿歇会儿再干, 波次先冻结等我回来, 拣货临时停一阵, 这一批过几分钟再做, 上架的事先等等]
  job_resume:
    examples: [resume the job, continue the task, carry on with order fifty, pick up the list where we left off, i'd like the work order taken off hold, get back to the assignment, unfreeze the wave, i'm back so let's keep picking, press on with the paused batch, go on with the putaway again,
      继续任务, 恢复作业, 五十号订单接着做, 拣货单从刚才停的地方往下走, 我想解除工单的挂起, 回去接茬儿干活, 波次解冻吧, 我回来了咱接着拣, 暂停的那批续上, 上架的事可以继续了]
  job_cancel:
    examples: [cancel the job, abort this task, scrap order fifty, drop the pick list altogether, i'd like the work order withdrawn, call off the assignment, kill the wave, this batch is no longer needed, delete the putaway job from the queue, forget that picking run for good,
      取消任务, 终止这个作业, 五十号订单作废, 拣货单整个不要了, 我想撤回工单, 这活儿不干了撤了吧, 波次给删掉, 这一批用不着做了, 上架任务从队列里移除, 那趟拣货彻底算了]
  job_complete:
    examples: [mark the job as done, this task is complete, i've finished order fifty, close out the pick list, i'd like the work order signed off, that's the assignment wrapped up, tick this batch off, all picked so log it as finished, confirm completion of the putaway, we're through with this wave,
      标记任务完成, 这个作业做完了, 五十号订单我干好了, 拣货单结单, 我想给工单报完工, 这活儿齐了, 这一批打个勾, 全拣完了记成已完成, 请确认上架结束, 这个波次搞定]
  job_skip:
    examples: [skip this pick, skip to the next task, pass over this line for now, leave this one and move on, i'd like to bypass this location, jump past this item, miss out this step and come back later, go on without this pick, hop over order fifty, put this line at the end and give me the following one,
      跳过这个拣货项, 跳到下一个任务, 这一行先略过, 这个不管了往下走, 我想绕过这个库位, 这件货先越过去, 这步空着回头再说, 这条先不拣直接下一条, 五十号订单先隔过去, 这项排最后先做后面的]
  job_next_query:
    examples: [what's my next job, what is the next task, what do i pick after this, tell me what's coming up on my list, i'd like to know my following assignment, which order is up next, what have you got for me now, what's next in the queue, read me the upcoming pick, anything lined up for me after this one,
      我下一个任务是什么, 接下来做哪项作业, 这个完了拣啥, 说说我单子上后面是什么, 我想知道下一项安排, 轮到哪个订单了, 现在有啥活儿派给我, 队列里下一条是哪个, 念一下待会儿要拣的, 干完这个还给我排了什么]
  job_progress:
    examples: [how far along is the job, what's the progress on order fifty, how many picks are left, are we nearly through this list, i'd like a status update on the task, what percentage of the wave is done, how much of this batch remains, how's the putaway coming along, tell me how many lines we've got through, where are we up to on the work order,
      任务进行到哪了, 五十号订单进度如何, 还剩几项没拣, 这张单快做完了吗, 我想了解作业的进展, 波次完成百分之多少, 这一批还差多少, 上架干得咋样了, 已经做了几行了, 工单做到哪一步啦]
  job_priority_up:
    examples: [make this job top priority, raise the priority of order fifty, bump this task up the queue, rush this pick list, i'd like the work order expedited, do this batch before anything else, this one's urgent so move it to the front, fast track the shipment job, let this wave jump the line, order nine can't wait,
      把这个任务设为最优先, 提高五十号订单的优先级, 这项作业往前排, 这张拣货单加急, 我想催办这个工单, 这一批赶在别的前头做, 这单很急插个队, 发货任务走快速通道, 这个波次提到最前面, 九号订单等不了了先做它]
  job_priority_down:
    examples: [make this job low priority, lower the priority of order fifty, push this task down the queue, there's no rush on this pick list, i'd like the work order deprioritised, do this batch after everything else, this one isn't urgent so move it to the back, take the rush flag off the shipment job, let other waves go ahead of this, order nine is the least important,
      把这个任务设为低优先, 降低五十号订单的优先级, 这项作业往后排, 这张拣货单不着急, 我想给这个工单降级, 这一批等别的都完了再做, 这单不急排队尾, 发货任务去掉加急, 让其他波次排它前面, 九号订单最不要紧]
  job_reassign:
    examples: [reassign this job to tom, give the task to another robot, hand order fifty over to anna, let someone else do this pick list, i'd like the work order transferred to the night shift, pass this batch to a colleague, put maria on this assignment instead, move the wave onto another picker, delegate the putaway to robot two, tom should take over this one,
      把任务转给老张, 这个作业交给别的机器人, 五十号订单改派小王, 这张拣货单让别人做, 我想把工单移交夜班, 这一批转手给同事, 这活儿换小李来干, 波次分给另一个拣货员, 上架改由二号机器人负责, 这单让老张接手]
  truck_load:
    examples: [load the truck, load the trailer at dock two, get these pallets onto the lorry, fill the van with the outbound orders, i'd like the shipping container stuffed, put the freight aboard, the driver is waiting so start loading, these cartons go in the trailer, stow the shipment on the wagon, move everything from staging into the truck,
      装车, 给二号月台的货车装货, 这些托盘弄上卡车, 出库的单子往面包车里装, 我想开始装柜, 货都上车吧, 司机等着呢赶紧装, 这些纸箱进车厢, 请将这票货装载到车上, 暂存区的全搬上货车]
  truck_unload:
    examples: [unload the truck, unload the trailer at dock two, get these pallets off the lorry, empty the van of inbound goods, i'd like the shipping container devanned, take the freight off, the driver is waiting so start offloading, these cartons come out of the trailer, discharge the shipment from the wagon, move everything from the truck into receiving,
      卸车, 给二号月台的货车卸货, 这些托盘从卡车上弄下来, 面包车里的来货清出来, 我想开始掏柜, 货都下车吧, 司机等着呢赶紧卸, 这些纸箱搬出车厢, 请将这票货从车上卸载, 货车上的全搬进收货区]
  truck_eta:
    examples: [when is the truck due, what time does the next lorry arrive, how long until the trailer gets here, give me the eta for the inbound delivery, i'd like to know when the carrier is coming, is the van going to be long, when should we expect the driver, what's the arrival slot for dock two's truck, how soon will the freight show up, any word on when the wagon pulls in,
      货车什么时候到, 下一辆卡车几点来, 挂车还有多久到这儿, 报下来货的预计到达时间, 我想知道承运商啥时候来, 面包车还得等很久吗, 司机多会儿能到, 二号月台的车约的几点, 这票货最快几时到仓, 车啥时候进场有信儿没]
  dock_door_open:
    examples: [open the dock door, raise the shutter at bay two, roll up the loading door, i'd like the bay opened, the truck's here so get the shutter up, lift the roller door, dock three open please, could you put the overhead door up, open up the loading bay, the shutter is down and we need to get through,
      打开月台门, 二号口的卷帘门升起来, 装卸门卷上去, 我想把装货口敞开, 车到了把闸门拉起, 卷闸给开开, 三号月台请开门, 麻烦把提升门升上去, 装卸口开一下, 卷帘门关着我们过不去]
  dock_door_close:
    examples: [close the dock door, lower the shutter at bay two, roll down the loading door, i'd like the bay shut, the truck's gone so get the shutter down, drop the roller door, dock three closed please, could you pull the overhead door down, shut up the loading bay, rain is blowing in through the open shutter,
      关上月台门, 二号口的卷帘门降下来, 装卸门放下去, 我想把装货口关严, 车走了把闸门拉下, 卷闸给落了, 三号月台请关门, 麻烦把提升门降到底, 装卸口关一下, 卷帘门敞着雨都飘进来了]
  hazard_spill:
    examples: [report a spill, there's a spill in aisle three, oil has leaked all over the floor, someone's knocked liquid over by dock two, i'd like to flag a wet patch, there is a puddle people could slip in, a drum is dripping onto the walkway, log a slip hazard in packing, the ground near rack five is soaked, we've got fluid pooling in zone b,
      上报液体泄漏, 三号通道洒了东西, 机油漏了一地, 二号月台有人把液体打翻了, 我要报告地面湿滑, 这儿有摊水容易滑倒, 有个桶往过道上滴, 打包区有积液记一下, 五号货架旁边地上全湿了, 二区淌得到处是水]
  hazard_blocked_aisle:
    examples: [the aisle is blocked, report an obstruction in aisle three, someone left a pallet across the walkway, i can't get through for all the boxes, i'd like to flag a blocked route, there's a cart in the way by dock two, the gangway is cluttered with cartons, log an obstacle in zone b, nobody can get past rack five, the passage to packing is choked with stuff,
      通道堵了, 上报三号通道有障碍物, 有人把托盘横在过道上, 满地箱子我过不去, 我要报告路被占了, 二号月台有辆小车挡道, 走道让纸箱塞满了, 二区有东西拦路记一下, 五号货架那儿谁都走不通, 去打包区的路堵得死死的]
  hazard_rack_damage:
    examples: [the rack is damaged, report a bent upright, a beam on rack five has buckled, someone drove into the racking, i'd like to flag broken shelving, the shelf frame is cracked, bolts have sheared off the rack leg, log structural damage to the racks in aisle three, that shelving unit is twisted out of shape, the crossbar is sagging badly,
      货架损坏了, 上报立柱弯曲, 五号货架横梁变形了, 有人把货架撞了, 我要报告架子坏了, 货架框裂了道缝, 架子腿的螺栓断了, 三号通道货架结构受损记一下, 那组架子都拧巴了, 横档塌得厉害]
  hazard_unstable_load:
    examples: [that load is unstable, report a leaning pallet, the stack in aisle three is about to topple, those cartons look ready to fall, i'd like to flag a wobbly pile, boxes are hanging off the top of the skid, that heap is teetering, log a falling goods risk at rack five, the drinks are stacked so badly they could come down, this load has shifted and isn't safe,
      那堆货不稳, 上报托盘货物倾斜, 三号通道的货垛要倒了, 那些纸箱眼看要掉, 我要报告有一摞在晃, 栈板顶上的箱子悬在外头, 那垛摇摇欲坠, 五号货架有落物风险记一下, 饮料码得歪歪扭扭怕是要塌, 这板货跑偏了不安全]
  hazard_fire:
    examples: [there's a fire, report a fire in aisle three, i can see flames by dock two, smoke is pouring out of zone b, something's burning in packing, raise the fire alarm, a pallet has caught alight, the charging area is ablaze, get the fire brigade here, cartons are going up in flames,
      着火了, 上报三号通道火情, 二号月台看见火苗了, 二区直冒浓烟, 打包区有东西烧起来了, 快拉火警, 有个托盘起火, 充电区失火啦, 赶紧叫消防队, 纸箱燃起来了]
  report_injury:
    examples: [someone is hurt, report an injury, a worker has been hit by a forklift, i've cut my hand badly, we need a first aider in aisle three, tom fell and can't get up, get medical help to dock two, i'd like to log an accident with a casualty, a box landed on anna's foot and she's in pain, my mate is bleeding,
      有人受伤了, 上报工伤, 有个工人被叉车撞了, 我手划了个大口子, 三号通道需要急救员, 老张摔了爬不起来, 快叫医生到二号月台, 我要登记一起伤人事故, 箱子砸了小王的脚疼得不行, 我工友在流血]
  aisle_close:
    examples: [close off aisle three, block access to zone b, cordon off the area by dock two, keep everyone out of this aisle, i'd like this section made a no go area, tape off the walkway, bar all traffic from rack five, put the packing lane off limits, seal this zone until it's safe, no vehicles or people through here from now on,
      封闭三号通道, 禁止进入二区, 二号月台附近拉警戒线, 别让任何人进这条道, 我想把这片设成禁行区, 过道围起来, 五号货架那边不许通行, 打包区的路封了, 这块先封锁等安全再说, 从现在起人车都不准过]
  aisle_reopen:
    examples: [reopen aisle three, restore access to zone b, take down the cordon by dock two, let everyone back into this aisle, i'd like the no go area lifted, remove the barrier tape from the walkway, allow traffic past rack five again, the packing lane is back in bounds, it's safe now so unseal this zone, vehicles and people may come through again,
      重新开放三号通道, 恢复二区的通行, 二号月台的警戒线撤了, 让大家回这条道吧, 我想取消这片的禁行, 过道的围挡拆掉, 五号货架那边可以放行了, 打包区的路解封, 已经安全了解除封锁, 人车又能从这儿过了]
  ask_break:
    examples: [when is my break, what time is lunch, how long until i can take five, tell me when the next rest period is, i'd like to know when we stop for tea, is it break time yet, when do i get a breather, what's the meal break schedule, how soon can i go and eat, when's the next coffee break,
      我什么时候休息, 午饭几点, 还有多久能歇会儿, 下次工间休息是啥时候, 我想知道几点能喝口茶歇歇, 到休息时间了吗, 多会儿能喘口气, 用餐时间怎么安排的, 最早几时能去吃饭, 下一回中途休息在几点]
  ask_shift_end:
    examples: [what time do i finish today, how long until i clock off, tell me when i can go home, i'd like to know my finishing time, is it knocking off time yet, when am i done for the day, how many hours are left on this shift, what time do we punch out, when does the next crew relieve us,
      我几点下班, 今天这班什么时候结束, 还有多久能打卡走人, 啥时候可以回家, 我想知道收工时间, 到下班点了吗, 今儿干到几点算完, 这个班还剩几小时, 几时放工, 下一班几点来接我们]
  ask_pick_rate:
    examples: [what's my pick rate, how many picks have i done per hour, am i hitting my target, tell me my productivity today, i'd like to see my performance numbers, how fast am i working, am i keeping up with quota, give me my units per hour, how do my stats look this shift, what's my output so far,
      我的拣货效率是多少, 我每小时拣了几件, 我达标了没有, 说说我今天的产量, 我想看自己的绩效数据, 我干得有多快, 定额我跟得上吗, 报下我的人效, 这个班我的成绩咋样, 到现在我的计件数是多少]
  ask_ppe:
    examples: [what protective gear do i need, which ppe is required here, do i have to wear a hard hat, are safety boots compulsory in this zone, i'd like to know the rules on hi vis, what should i put on before going onto the dock, must i have gloves for this, tell me the safety clothing requirements, is eye protection mandatory, can i go in without a reflective vest,
      我需要什么防护用品, 这里要求穿戴哪些劳保, 必须戴安全帽吗, 这个区一定得穿劳保鞋不, 我想了解反光衣的规定, 上月台之前该穿戴啥, 干这个要不要戴手套, 说下安全着装要求, 护目镜是强制的吗, 不穿反光背心能进去吗]
  call_supervisor:
    examples: [call the supervisor, get my team leader, i need the shift manager here, page whoever's in charge, i'd like a word with the foreman, fetch the boss to aisle three, ask the floor lead to come over, could you radio my line manager, send for the gaffer, put me through to the warehouse manager,
      呼叫主管, 找一下我们组长, 我需要值班经理过来, 喊管事的来一趟, 我想跟工头说句话, 叫领导到三号通道, 请现场负责人过来下, 麻烦用对讲机联系班长, 把头儿给我叫来, 帮我接通仓库经理]
