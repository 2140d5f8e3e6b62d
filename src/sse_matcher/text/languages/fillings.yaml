# What people put into text slots. A slot's edges are learnt from examples filled with these. Model-written.
en:
  things: [
    milk, blue coffee mug, reading glasses, box of paper clips, spare key to the shed, umbrella, phone charger,
    salt and pepper, dad's old leather jacket, two bottles of water, scissors, first aid kit, green apples,
    bag of frozen peas, tv remote, small flat head screwdriver, laptop, yesterday's newspaper, roll of tape,
    clean towels, wallet, half empty jar of honey, dog lead, aa batteries, pair of wool socks, toothpaste,
    big cardboard box, book with the torn cover, olive oil, cough syrup, stapler, red folder, bread and butter,
    child's bike helmet, slice of lemon cake, torch, extension cord, stack of dinner plates, washing up liquid,
    parcel from the bank, slippers, ten millimetre socket wrench, orange juice, packet of sunflower seeds, teddy bear,
    yoga mat, black ink cartridge, cup of green tea, safety goggles, watering can,
  ]
  names: [
    maria, gone with the wind, baker street, doctor okafor, marks and spencer, let it be, bay seven, rio de janeiro,
    uncle pete, the lord of the rings, toyota, anna van der berg, north gate, singin' in the rain, weekly shopping,
    li wei, bank of america, pride and prejudice, stratford upon avon, bohemian rhapsody, mrs thompson,
    back to the future, zone b, ikea, raj patel, isle of wight, here comes the sun, quiet corner, of mice and men,
    jean luc, new york, johnson and sons, casablanca, grandma rose, stairway to heaven, morning route, fatima al hassan,
    the old man and the sea, central station, blue river logistics, sam, beauty and the beast, meeting room four,
    professor james o'neill, lake como, dancing in the dark, project falcon, to kill a mockingbird, nairobi,
    olga's place,
  ]
  orders: [
    call mum, take the bins out tonight, buy eggs and flour, send the report to priya by friday, water the plants,
    pick up leo from school at three, pay the gas bill, stretch my legs, book a table for six on saturday,
    lock the shed and bring in the washing, take my pills, renew the car insurance before june, feed the cat,
    ask daniel about the spare key, check the oven in twenty minutes, return the library books,
    wash and iron the blue shirt, wish aunt carol a happy birthday, cancel the trial,
    leave for the airport at half past five, charge the camera, defrost the chicken for dinner,
    email the landlord about the leak, walk the dog after lunch, print the tickets and pack the passports,
    drink some water, meet sofia outside the cinema at seven, order more printer paper, back up my laptop,
    ring the dentist tomorrow morning, sign the forms, move the car before eight, thank mr evans for the flowers,
    turn off the sprinkler, go to the bank and the post office, practise piano for half an hour, submit my timesheet,
    put the leftovers in the fridge, get a card for nina, change the filter next month, mow the lawn,
    join the budget call at ten, give omar his drill back, soak the beans overnight,
    read the meter and send in the numbers, buy stamps, look up train times to york,
    collect the dry cleaning on tuesday, tidy my desk, bring a cake to work on monday,
  ]
  statements: [
    dinner is ready, i'll be about twenty minutes late, can you call me when you land,
    the meeting has moved to thursday at two, i'm not coming home tonight, if it rains we'll meet at the cafe instead,
    sarah has the keys and the tickets, where did you park, the parcel arrived this morning,
    we're out of milk and bread, happy birthday from all of us, do not wait up for me, is tom still coming on saturday,
    the plumber will be here between nine and eleven, i love you, let me know if the price changes,
    the kids are fed and in bed, i can't find the blue folder, what time does the show start,
    mr chen is waiting at reception, the train is delayed, thanks for the lovely evening,
    your mother rang and wants you to ring back, are you free for lunch tomorrow, the order is not ready yet,
    i left the money under the fruit bowl, if you're hungry there's soup in the fridge, we won the match,
    did anyone feed the rabbit, julia and i are leaving at six, the lift is broken again, i'm sorry about yesterday,
    practice is cancelled because the pitch is flooded, how was the exam, the shop closes in ten minutes,
    i won't sign it if the date is wrong, grandpa got home safely, could we push our call to half past four,
    the back door was not locked, ahmed says the samples look fine, everything went well,
    i've gone to the market and will be back by noon, who has the van today, the rent is due on the first,
    it's not your fault, we need two more chairs for tonight, have you heard from elena,
    i'll bring dessert if you do the salad, the road is closed near the bridge, my flight gets in at eight on sunday,
  ]
zh:
  things: [
    牛奶, 蓝色的马克杯, 老花镜, 一盒回形针, 储藏室的备用钥匙, 雨伞, 手机充电器, 油盐酱醋, 爸爸的旧皮夹克, 两瓶矿泉水,
    剪刀, 急救箱, 青苹果, 一袋速冻饺子, 电视遥控器, 小号十字螺丝刀, 笔记本电脑, 昨天的报纸, 透明胶带, 干净毛巾, 钱包,
    半罐蜂蜜, 狗绳, 五号电池, 一双羊毛袜, 牙膏, 大纸箱, 封面破了的书, 花生油, 止咳糖浆, 订书机, 红色文件夹, 豆浆和油条,
    儿童头盔, 一块绿豆糕, 手电筒, 插线板, 一摞盘子, 洗洁精, 刚到的快递, 拖鞋, 十毫米套筒扳手, 橙汁, 五香瓜子, 毛绒小熊,
    瑜伽垫, 黑色墨盒, 一杯热茶, 护目镜, 保温饭盒,
  ]
  names: [
    小芳, 月亮代表我的心, 南京路, 欧阳医生, 华为, 红楼梦, 七号货位, 乌鲁木齐, 二舅, 我和我的祖国, 招商银行, 王建国,
    北门, 霸王别姬, 每周采购, 李娜, 老张家的面馆, 平凡的世界, 西双版纳, 夜空中最亮的星, 陈阿姨, 流浪地球, 乙区,
    顺丰速运, 司马小雨, 鼓浪屿, 在那遥远的地方, 安静角, 傲慢与偏见, 阿强, 上海, 兄弟五金商行, 活着, 桂花奶奶, 茉莉花,
    晨间路线, 买买提, 老人与海, 虹桥火车站, 蓝河物流, 豆豆, 千与千寻, 第四会议室, 诸葛明教授, 千岛湖, 风吹麦浪,
    猎鹰计划, 从你的全世界路过, 哈尔滨, 外婆的澎湖湾,
  ]
  orders: [
    给妈妈打电话, 今晚把垃圾倒了, 买鸡蛋和面粉, 周五前把报告发给刘敏, 浇花, 三点去学校接乐乐, 交燃气费, 起来活动一下,
    订周六晚上六个人的位子, 锁好车库再把衣服收进来, 吃降压药, 六月之前续车险, 喂猫, 问问大伟备用钥匙在哪,
    二十分钟后看一下烤箱, 还图书馆的书, 把蓝衬衫洗了熨好, 祝三姨生日快乐, 取消自动续费, 五点半出发去机场, 给相机充电,
    把晚上吃的排骨解冻, 跟房东说漏水的事, 午饭后遛狗, 打印车票并带上身份证, 多喝水, 七点在电影院门口等小雪, 订购打印纸,
    备份电脑, 明天上午预约牙医, 在表格上签字, 八点前挪车, 谢谢赵老师送的花, 关掉洒水器, 去银行和邮局, 练半小时钢琴,
    提交考勤表, 把剩菜放进冰箱, 给妮妮挑个礼物, 下个月换滤芯, 晒被子, 十点参加预算会, 把电钻还给老马, 睡前泡上黄豆,
    抄电表然后报给物业, 取快递, 查去西安的高铁, 周二去拿干洗的衣服, 收拾书桌, 周一带月饼去单位,
  ]
  statements: [
    饭做好了, 我大概晚到二十分钟, 你落地了能给我回个电话吗, 会议改到周四下午两点了, 我今晚不回家,
    如果下雨我们就改在茶馆见, 钥匙和票都在小慧那儿, 你把车停哪儿了, 快递今天早上到了, 家里米和油都没了,
    我们全家祝你生日快乐, 晚上不用等我, 阿东周六还来吗, 修水管的九点到十一点之间上门, 我想你了, 价格要是有变就告诉我,
    孩子们吃完饭已经睡了, 我找不到那个蓝色文件夹, 演出几点开始, 陈先生在前台等您, 火车晚点了, 谢谢你们今晚的招待,
    你妈来过电话让你回一个, 明天中午有空一起吃饭吗, 货还没备齐, 我把钱压在果盘底下了, 你要是饿了冰箱里有馄饨,
    我们赢了比赛, 有人喂过兔子吗, 我和丽丽六点出发, 电梯又坏了, 昨天的事是我不对, 操场积水所以训练取消了,
    考试考得怎么样, 本店还有十分钟打烊, 日期不对的话我不会签字, 爷爷已经平安到家, 咱们的电话会能推到四点半吗,
    后门没有锁, 老韩说样品没问题, 一切都很顺利, 我去菜市场了中午之前回来, 今天谁在用货车, 房租一号到期, 这不是你的错,
    今晚还差两把椅子, 你有晓燕的消息吗, 你做凉菜的话我就带甜点, 桥那边的路封了, 我的航班周日八点到,
  ]
