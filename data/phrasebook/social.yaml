# Ways to say small talk, replies, games, gestures and tricks, the robot's settings and modes, and remarks between people that ask for nothing. Model-written and model-labelled.
commands:
  greet:
    examples: [hey robot, good morning, howdy, greetings, nice to see you, good afternoon to you, yo buddy,
      嗨, 早上好, 哈喽机器人, 您好呀, 早啊, 下午好, 见到你真高兴, 嘿小家伙, 幸会幸会]
  farewell:
    examples: [bye for now, i'm off, cheerio, catch you tomorrow, so long, take care until next time, gotta run, it's time i was leaving,
      再见, 拜拜, 回头见, 我先走了, 明儿见, 告辞了, 下次再聊, 回见了您, 我撤啦, 咱们后会有期]
  thank:
    examples: [thanks a lot, cheers for that, much obliged, i really appreciate it, ta very much, that was kind of you, i'm grateful for the help, many thanks indeed,
      谢谢, 非常感谢, 多谢啦, 辛苦你了, 谢了啊, 有劳了, 多亏有你帮忙, 感激不尽, 真是麻烦你了, 太承你的情了]
  apologise:
    examples: [sorry, i apologise, my bad, please forgive me, i shouldn't have snapped at you, that was my fault, i didn't mean to bump you, i take back those harsh words, i owe you an apology, i feel awful for treating you like that,
      对不起, 我向你道歉, 是我不好, 请原谅我, 刚才不该冲你发火, 怪我怪我, 不好意思撞到你了, 抱歉啊, 我给你赔个不是, 我话说重了别往心里去]
  praise:
    examples: [well done, good job, you're brilliant, nailed it, what a clever robot, that was excellent work, i'm impressed, bravo, couldn't have done it better myself, top marks,
      干得好, 你真棒, 太厉害了, 漂亮, 好聪明的机器人, 表现非常出色, 给你点赞, 真有两下子, 这活儿干得没得说, 牛啊]
  scold:
    examples: [you're useless, that was a bad job, what a stupid robot, you've made a mess of it, i'm not impressed, hopeless machine, your performance is unacceptable, can't you get anything right, rubbish effort, you really let me down,
      你真没用, 干得太差了, 笨死了, 又让你搞砸了, 什么破机器人, 你的表现很不合格, 啥都干不好, 太让我失望了, 真够蠢的, 你这水平不行啊]
  ask_wellbeing:
    examples: [how are you doing today, you all right, feeling ok, how's life treating you, i hope you're keeping well, what sort of mood are you in, having a good day, how have you been,
      你好吗, 你今天怎么样, 最近还好吧, 过得咋样, 你心情如何, 近来可好, 今天开心不, 你这阵子顺不顺, 别来无恙吧, 日子过得还行吗]
  ask_name:
    examples: [tell me your name, who am i speaking to, have you got a nickname, may i ask how to address you, i didn't catch what you're called, and you are, what do people know you as,
      告诉我你的名字, 怎么称呼你, 你叫啥, 请问尊姓大名, 你有小名吗, 大家都喊你什么, 你是哪位, 报上名来, 我该管你叫啥好]
  ask_age:
    examples: [when were you built, how long have you been around, what year did you leave the factory, are you older than me, may i ask your date of manufacture, how many candles on your cake, i wonder when you were born,
      你几岁了, 你多大年纪, 你是哪年造出来的, 你生日是哪天, 你问世多久了, 啥时候出厂的, 咱俩谁岁数大, 请问贵庚, 你是几几年生的, 想知道你的年龄]
  ask_maker:
    examples: [which company built you, what brand are you, whose invention are you, tell me about the people who designed you, i'd like to know your manufacturer, who put you together, what firm is behind you, which team developed you,
      谁制造了你, 你是哪家公司做的, 你的发明者是谁, 你是啥牌子的, 哪个团队研发的你, 想知道你的生产厂家, 是什么人把你设计出来的, 你出自谁手, 哪个厂产的你, 谁把你鼓捣出来的]
  ask_abilities:
    examples: [tell me your features, list your skills, which commands do you understand, i'd like a rundown of your functions, what sort of jobs do you handle, what am i able to ask of you, give me an idea of your capabilities,
      你能做什么, 介绍一下你的功能, 你都会些啥, 你可以帮我什么忙, 有哪些本事说说, 你听得懂哪些指令, 想了解你的用途, 什么活儿能交给你, 你有啥能耐, 请列举你的技能]
  user_sad:
    examples: [i'm sad, i feel down today, i could cry, my heart is heavy, i've got the blues, everything feels miserable, i'm in low spirits, i'm really gutted, i've never been so unhappy, feeling pretty glum,
      我很难过, 今天心情不好, 好想哭, 心里堵得慌, 我有点郁闷, 情绪特别低落, 伤心死了, 怎么都高兴不起来, 我心里不是滋味, 整个人好丧]
  user_happy:
    examples: [i'm happy, i feel great today, i'm over the moon, what a wonderful day i've had, i can't stop smiling, i'm in high spirits, chuffed to bits, life is good, i'm absolutely delighted, feeling on top of the world,
      我很开心, 今天心情真好, 乐死我了, 心里美滋滋的, 我高兴得合不拢嘴, 这一天过得太爽了, 感觉特别幸福, 我快活得不得了, 心花怒放啊, 整个人都喜气洋洋的]
  reply_yes:
    examples: [yeah, sure go ahead, correct, yep do it, i confirm, sounds good to me, by all means,
      是的, 对, 好的, 没错, 行就这么办, 嗯可以, 我确认, 要得, 成啊, 当然同意]
  reply_no:
    examples: [no thanks, that's not right, nope, incorrect, i'd rather you didn't, nah, i decline, negative, not a chance,
      不是, 不对, 不用了谢谢, 不行, 我不同意, 才不要, 错了, 免了吧, 我拒绝, 没门儿]
  reply_unsure:
    examples: [i don't know, i'm not sure, no idea, hard to say, beats me, maybe or maybe not, i can't make up my mind, i couldn't tell you, haven't a clue, i'm in two minds,
      我不知道, 不太确定, 说不好, 不晓得, 我也拿不准, 也许吧, 没想好呢, 这可难说, 我心里没数, 不清楚啊]
  reply_repeat:
    examples: [pardon, i didn't catch what you said, what was that last bit, run that by me once more, would you mind restating it, sorry i missed your answer, let me hear that sentence another time,
      再说一遍, 请重复一下, 你刚说啥, 我没听清, 什么来着, 最后那句再讲一次, 麻烦复述一下刚才的话, 刚走神了你重说, 方才那句没听着, 再讲一回好吗]
  tell_joke:
    examples: [say something funny, make me laugh, know any good gags, i could use a giggle, hit me with a one liner, let's hear your best pun, crack a joke for the kids, would you share something humorous, got a wisecrack for us,
      说点好笑的, 逗我乐一乐, 来个段子, 有没有冷笑话, 想听点搞笑的, 给孩子们抖个包袱, 整个幽默的听听, 让我笑一下呗, 请说一则趣味笑话]
  tell_story:
    examples: [tell me a story, read us a bedtime story, i'd like a fairy tale, spin me a yarn, how about a once upon a time, make up an adventure about a dragon, the kids want to hear a fable, would you narrate a short tale, it's story time, give us the one about the three bears,
      讲个故事, 来个睡前故事, 我想听童话, 给孩子说段寓言, 编一个恐龙历险记吧, 讲讲从前有座山, 请为我们读一篇小故事, 到听故事的时间啦, 说一段神话传说呗, 把三只小熊讲给我听]
  tell_riddle:
    examples: [tell me a riddle, give me a riddle to solve, got a brain teaser, try to stump me with a puzzler, i fancy a conundrum, pose one of those what am i puzzles, riddle me something, the kids want a head scratcher to work out, would you set us an enigma, let me crack a word puzzle,
      出个谜语, 说个谜语让我猜, 来道脑筋急转弯, 咱们猜灯谜吧, 有字谜没有, 你出谜面我来猜, 给孩子破个闷儿, 想玩猜谜, 请出一则谜题, 整个急转弯难难我]
  game_rock_paper_scissors:
    examples: [play rock paper scissors, let's do rock paper scissors, fancy a round of roshambo, scissors paper stone with me, i challenge you to the fist and scissors game, rock paper scissors best of three, i'd like to throw hands for stone or paper, ready for paper scissors rock, bet my rock beats your scissors, shall we settle it by roshambo,
      玩石头剪刀布, 我们来猜拳, 剪子包袱锤来一把, 跟我玩剪刀石头布, 猜丁壳三局两胜, 想和你比比出拳头还是出布, 包剪锤敢不敢, 来局锤子剪刀布, 咱俩猜拳定输赢, 看我的石头赢你的剪刀]
  game_hide_seek:
    examples: [play hide and seek, let's have a game of hide and seek, i'll hide and you come looking, count to twenty and then try to find me, you hide and i'll hunt for you, the kids want to play hiding, shut your eyes while we find hiding places, fancy being the seeker, bet you can't discover where i hide, how about hide and go seek,
      玩捉迷藏, 我们来躲猫猫, 我藏你来找, 数到二十再来寻我, 你躲起来我去抓, 孩子们想玩藏猫猫, 闭上眼等我们藏好, 来一局藏猫儿, 我躲好了你肯定找不着, 陪我捉个迷藏吧]
  game_quiz:
    examples: [let's play a quiz, ask me some trivia questions, test my general knowledge, you be the quizmaster, fire some history questions at me, i fancy a round of trivia, see how much i know about animals, start a question and answer contest, quiz the kids on geography, could we do a pub quiz,
      玩知识问答, 出几道常识题考我, 来场知识竞赛, 你当考官我答题, 问我点历史题, 想玩抢答游戏, 看看我对动物懂多少, 开始答题闯关, 考考孩子们地理, 整一轮百科问答]
  game_end:
    examples: [stop the game, i don't want to play any more, let's quit this game, that's enough playing, game over for today, i'm done with this round and the rest, exit the match, can we pack the game in, please end our play session, i'm tired of playing so let's call it a day,
      结束游戏, 我不想玩了, 退出这个游戏, 玩够了, 今天就玩到这儿, 不跟你耍了, 这局收了不再来了, 请终止游戏, 玩腻了散了吧, 游戏到此为止]
  flip_coin:
    examples: [heads or tails, let a coin decide, spin a penny, we need a coin toss to settle this, throw a quarter in the air, i call heads so flip it, would you do the toss, chuck a coin and say which side is up,
      抛个硬币, 帮我扔一下硬币, 正面还是反面, 让硬币来决定, 丢个钢镚儿, 掷枚硬币定输赢, 我押正面你抛吧, 弹个钢镚看哪面朝上, 请投一次硬币, 猜正反你来扔]
  roll_dice:
    examples: [throw a die, give me a d twenty roll, we lost the dice so do it for us, shake two six siders, cast the dice, i need a dice throw for my turn, see if you can roll a six, would you toss a pair of dice,
      掷个骰子, 帮我摇一下骰子, 扔个色子, 投两颗骰子看几点, 色子丢了你替我们摇, 轮到我了给掷个点数, 看你能不能摇出六点, 请投一次骰子, 甩把色子, 来个二十面骰]
  sing:
    examples: [sing a song, sing something for me, give us a tune in your own voice, i'd love to hear you sing, belt out a number, do happy birthday for grandma out loud with the melody, serenade us, croon a lullaby, show off your singing, would you perform a ballad,
      唱首歌, 给我唱一个, 亮亮嗓子, 想听你唱两句, 来一嗓子, 给奶奶唱生日歌, 哼个小曲儿, 请献唱一首, 展示下你的歌喉, 你来段摇篮曲哄哄我]
  dance_start:
    examples: [dance for me, do a dance, show us your moves, bust a move, let's see you boogie, get your groove on, i'd love a little jig, shake it to the beat, would you perform a waltz, time to hit the dance floor,
      跳个舞, 给我跳支舞, 秀一下舞姿, 扭一个, 来段街舞, 跟着节奏摇摆起来, 想看你跳舞, 请表演一段舞蹈, 蹦个迪呗, 舞起来]
  dance_stop:
    examples: [stop dancing, end the dance, that's enough boogying, quit jigging about, no more dance moves, you can leave the dance floor now, cut the routine and quit grooving, please bring the waltz to a close, i've seen enough of your dancing, knock off the shimmying,
      别跳舞了, 停止跳舞, 不要再扭了, 舞就跳到这儿, 舞蹈可以结束了, 行了别摇摆了, 看够了把舞停了, 请终止舞蹈表演, 别蹦迪了歇歇, 这支舞收了吧]
  wave:
    examples: [wave your hand, give us a wave, wave at the children, waggle your hand hello, let's see you wave goodbye, greet grandma with a wave, could you do a royal wave, flap your hand at the camera, i'd like you to wave to our guests, they're waving so do it back,
      挥挥手, 招个手, 冲孩子们摆摆手, 跟奶奶挥手打招呼, 对着镜头晃晃手, 请向来宾挥手致意, 人家朝你招手呢回一个, 摇摇手说再见, 想看你挥一下手, 把手举起来摆一摆]
  shake_hands:
    examples: [shake my hand, let's shake hands, put it there, give me a handshake, shake on it, offer your hand to our guest, may i clasp your hand in greeting, i'd like a proper firm handshake, grandma wants to shake with you, take my hand and give it a shake,
      握个手, 跟我握握手, 伸手咱俩握一下, 和客人握手, 来把手给我握握, 请与来宾行握手礼, 奶奶想跟你握下手, 握手成交, 能和你握一握吗, 初次见面握一个]
  high_five:
    examples: [high five, give me a high five, up top, slap my palm, gimme five, don't leave my hand hanging up here, let's smack hands to celebrate, hit me with five, the kids want to high five you, put your palm up for a slap,
      击个掌, 跟我击掌, 来拍一下我的手, 咱俩对个掌, 举起手来跟我拍一个, 赢啦击掌庆祝, 孩子想和你拍个巴掌, 伸出手掌碰一下, 请和我击一下掌, 我手举着呢快拍]
  clap:
    examples: [clap your hands, give us a round of applause, applaud, put your hands together, let's hear some clapping, a big hand for grandma, the kids deserve an ovation, could you clap for the winner, i'd like some applause, clap along,
      鼓鼓掌, 拍拍手, 来点掌声, 给奶奶呱唧呱唧, 请为获胜者鼓掌, 掌声响起来, 孩子演得好给拍个巴掌, 两只手拍起来, 想听你鼓个掌, 热烈鼓掌欢迎]
  hug:
    examples: [give me a hug, hug me, i need a cuddle, put your arms around me, bring it in for a squeeze, may i have an embrace, hold me tight, grandma would like a hug, how about a big bear hug, come and snuggle,
      抱抱我, 给我一个拥抱, 来抱一个, 张开胳膊搂搂我, 求抱抱, 可以拥抱一下吗, 把我搂紧点, 奶奶想让你抱一下, 来个熊抱, 想要个大大的怀抱]
  bow:
    examples: [take a bow, bow to the audience, give us a bow, bend at the waist to show respect, do a curtsy, greet our guests by bowing, i'd like a deep formal bow, the show's over so bow, bow down like a gentleman, could you bow to grandma,
      鞠个躬, 向观众鞠躬, 弯腰行个礼, 给奶奶鞠一躬, 请向来宾躬身致意, 演完了鞠躬谢幕, 来个九十度大躬, 哈个腰表示敬意, 想看你行鞠躬礼, 像绅士那样欠欠身]
  nod:
    examples: [nod your head, give me a nod, bob your head up and down, do the yes gesture with your head, let's see you nod, dip your chin a couple of times, could you nod along, show agreement with your head, i'd like a little nod, move your head as if saying yes,
      点点头, 点一下头, 脑袋上下动一动, 用头表示同意, 给我点个头看看, 请颔首示意, 下巴往下点两下, 做个点头的动作, 想看你点脑袋, 像答应那样动动头]
  shake_head:
    examples: [shake your head, give me a head shake, swing your head from side to side, do the no gesture with your head, let's see you shake that head, waggle your head left and right, show disagreement with your head, i'd like a little shake of the head, move your head as if saying no, could you wag your head in refusal,
      摇摇头, 摇一下头, 脑袋左右晃一晃, 用头表示不同意, 给我摇个头看看, 请摇头示意, 像拨浪鼓那样摆摆头, 做个摇头的动作, 想看你晃脑袋说不, 像拒绝那样动动头]
  spin:
    examples: [spin around, do a spin, give us a twirl, turn a full circle on the spot, let's see a pirouette, whirl round and round, do a three sixty, chase your tail, i'd like to watch you twirl, could you rotate all the way round for fun,
      转个圈, 原地转一圈, 打个转儿, 来个三百六十度旋转, 像陀螺那样转, 追着尾巴绕一圈, 想看你转圈圈, 请表演原地旋转, 滴溜溜转一个, 旋两圈给大家瞧瞧]
  jump:
    examples: [jump, do a jump, hop up and down, leap in the air, let's see you bounce, spring off the floor, get all your feet off the ground, give us a little hop, how about a big leap, could you jump for the kids,
      跳一下, 原地跳起来, 蹦一个, 往上蹿一下, 蹦跶两下看看, 来个腾空跃起, 脚离地蹦高点, 请表演一次跳跃, 想看你蹦高, 像兔子那样蹦一蹦]
  backflip:
    examples: [do a backflip, flip over backwards, show us a somersault, go head over heels in the air, let's see a back tuck, throw a flip, i'd love to watch you somersault, pull off a backward flip, could you do an aerial tumble, turn a somersault for the kids,
      来个后空翻, 翻个跟头, 向后翻一个, 表演空翻, 翻个筋斗瞧瞧, 想看你腾空翻一圈, 请展示后空翻动作, 给孩子们翻一个跟斗, 整个空翻呗, 往后折个跟头]
  play_dead:
    examples: [play dead, pretend to be dead, bang you're dead, act like you've been shot, keel over and fake it, do your possum trick, let's see a dramatic death scene, flop down lifeless for a laugh, make believe you've dropped dead, could you feign death,
      装死, 假装死掉, 砰你中枪了, 演一个中弹倒地, 躺下装没气了, 来个装死的把戏, 想看你假死, 请表演倒地身亡, 扮个挺尸的样子, 我开枪啦你快倒]
  voice_louder:
    examples: [turn your voice up, you're too quiet, grandma's hard of hearing so boost your voice, would you talk more loudly, don't whisper like that, crank up your speech,
      说话大声点, 把你的音量调高, 几乎听不见你说话, 奶奶耳背你响一点, 请提高说话音量, 别跟蚊子哼哼似的, 讲响点儿, 你的声儿再往上加加]
  voice_quieter:
    examples: [speak more quietly, turn your voice down, you're too loud, no need to shout, keep it down a bit when you talk, the baby's asleep so use a softer voice, would you talk in a whisper, your voice is hurting my ears, take your speech down a notch in loudness,
      说话小声点, 把你的音量调低, 你声音太大了, 嗓门收着些, 别嚷嚷, 宝宝睡了你轻点讲, 请降低说话音量, 你一开口震得我耳朵疼, 讲轻一点, 你的声儿再往下压压]
  voice_volume_set:
    examples: [set your volume to five, set your voice to fifty percent, speak at level three, put your loudness on seven, i'd like your voice at exactly half volume, make your speaking volume forty, talk at sound level six please, volume eight for your voice, adjust your speech loudness to thirty percent, go with a four on your volume,
      把你的音量设为五, 说话音量调到百分之五十, 用三档音量讲话, 你的声音定在七, 嗓门正好开一半, 请将语音音量设置成四十, 声儿给我放到六级, 你的音量八, 讲话响度改成百分之三十, 想让你的声音保持四格]
  voice_mute:
    examples: [mute yourself, turn off your voice, not another word, i'd like you to work in silence, zip it, please disable spoken responses, shut up for a while,
      你静音, 关掉你的语音, 别说话了, 安静别出声, 一个字也别讲了, 请关闭语音播报, 干活就行不用吭声, 嘘不要作声, 少啰嗦把嘴闭上]
  voice_unmute:
    examples: [unmute yourself, turn your voice back on, you can talk again, no need to stay silent now, i'd like to hear your replies once more, come off mute, please enable spoken responses, you may speak now, bring your sound back, the baby's up so feel free to talk,
      取消你的静音, 打开你的语音, 你可以说话了, 不用再憋着不吭声, 想重新听到你的声音, 解除禁言, 请恢复语音播报, 现在准你开口, 把声儿放出来吧, 宝宝醒了你能出声了]
  speech_faster:
    examples: [talk more quickly, you talk too slowly, stop dragging your words out, pick up the pace when you speak, i'd like a brisker speaking rate, rattle it off quicker, please increase your talking speed, your sentences take forever,
      说快一点, 加快语速, 你讲话太慢了, 别拖长音, 嘴皮子利索点, 请提高说话速度, 听你说话急死人慢吞吞的, 讲得再紧凑些, 语速往上调调, 一句话别磨叽半天]
  speech_slower:
    examples: [you talk too fast, slow down your speech, stop gabbling, take your time over each word, i'd like a gentler speaking rate, i can't keep up with what you're saying, please reduce your talking speed, don't rush your sentences,
      说慢一点, 放慢语速, 你讲话太快了, 别跟机关枪似的, 一个字一个字慢慢讲, 请降低说话速度, 你说得我跟不上, 讲得再从容些, 语速往下调调, 说话别那么赶]
  language_english:
    examples: [speak english, switch to english, answer me in english from now on, i only understand english, change your language to english, can we carry on in english, english please, i'd prefer english replies, drop the chinese and use english, make english your default,
      说英语, 切换到英文, 以后用英语回答我, 我只听得懂英文, 语言改成英语, 咱们用英文聊吧, 请使用英语交流, 别讲中文了讲英文, 来英文模式, 客人是英国人你换他的语言]
  language_chinese:
    examples: [speak chinese, switch to chinese, answer me in mandarin from now on, i only understand chinese, change your language to mandarin, can we carry on in putonghua, mandarin please, i'd prefer chinese replies, drop the english and use chinese, make mandarin your default,
      说中文, 切换到中文, 以后用汉语回答我, 我只听得懂普通话, 语言改成汉语, 咱们用国语聊吧, 请使用普通话交流, 别讲英文了讲中国话, 来中文模式, 奶奶不懂外语你说华语]
  voice_change:
    examples: [change your voice, use a different voice, can you sound like a woman, i'd prefer a male voice, try a child's voice, i'm tired of how you sound, swap to a deeper speaker, pick another voice style, please select an alternative timbre, talk in some other voice from now on,
      换个声音, 换一种音色, 能变成女声吗, 我更喜欢男声, 试试童声, 你这嗓音我听腻了, 改用低沉点的声线, 请更换发音人, 挑个别的嗓子说话, 以后用另一个人的声儿]
  rename_robot:
    examples: [change your name, i want to give you a new name, from now on you're called max, i'll call you pip instead, answer to sunny in future, let's rename you, your new name is biscuit, please go by robbie from today, i hereby christen you dot, that name doesn't suit you so let's pick another,
      给你改个名字, 我要给你起个新名, 以后你就叫小白, 往后喊你豆豆, 从今天起你的名字是阳阳, 请将你的名称改为团子, 你这名儿不好听换一个, 给你重新取个昵称, 赐你个新名叫旺财, 今后叫你点点你得答应]
  mode_sleep:
    examples: [enter sleep mode, take a nap, go on standby, get some rest robot, doze off until i call you, you can hibernate for now, please switch to your idle low power state, time for you to snooze, have a kip,
      进入休眠模式, 你打个盹, 待机吧, 你先歇着睡会儿, 眯一会儿等我叫你, 请转入睡眠状态, 你可以休眠了, 到你睡觉的点了, 你去困一觉]
  mode_wake:
    examples: [wake up, exit sleep mode, rise and shine, come out of standby, nap time's over, up you get sleepyhead, i need you awake now, please resume from hibernation, stop snoozing, rouse yourself,
      醒醒, 退出休眠模式, 起床啦, 别待机了, 别睡了起来干活, 小懒虫快醒过来, 请从睡眠状态恢复, 盹儿打完了吧精神起来, 唤醒机器人, 该睁眼了]
  mode_dnd_on:
    examples: [turn on do not disturb, enable do not disturb mode, don't interrupt me for an hour, hold all notifications, i need to focus so no alerts, leave me undisturbed this afternoon, no reminders or pings until i say, please suspend your alerts during my meeting, i'd like not to be bothered for a while, switch dnd on,
      打开勿扰模式, 开启免打扰, 一小时内别来烦我, 通知先都压着, 我要专心别弹提醒, 下午不要打搅我, 开会期间请暂停一切提示, 想清静会儿有消息也别报, 进入请勿打扰状态, 我没发话就别提醒我]
  mode_dnd_off:
    examples: [turn off do not disturb, disable do not disturb mode, you can interrupt me again, let notifications through, i've finished focusing so alerts are fine, i don't mind being disturbed now, bring back the reminders and pings, please resume your alerts as my meeting is over, i'm available for interruptions, switch dnd off,
      关闭勿扰模式, 取消免打扰, 现在可以来找我了, 通知都放出来吧, 忙完了提醒照常弹, 这会儿不怕打搅了, 会开完了请恢复提示, 有消息可以接着报了, 退出请勿打扰状态, 免扰不用开着了]
  mode_child_on:
    examples: [turn on child mode, enable kids mode, keep everything suitable for children, my five year old is using you so go kid friendly, switch on parental controls, filter out the grown up content, i'd like the junior setting, please activate the family safe profile, lock yourself to age appropriate stuff, go into toddler mode,
      打开儿童模式, 开启少儿模式, 内容都换成适合孩子的, 五岁娃要用你切到宝宝版, 启用家长控制, 把成人内容过滤掉, 请进入青少年模式, 想让你只放小朋友能看的, 给孩子用的限制加上, 调成幼儿档]
  mode_child_off:
    examples: [turn off child mode, disable kids mode, the children have gone so go back to the adult setting, switch off parental controls, stop filtering the grown up content, i'm not a kid so lift the age limits, leave the junior setting, please deactivate the family safe profile, unlock the age restricted stuff, come out of toddler mode,
      关闭儿童模式, 退出少儿模式, 孩子走了换回大人用的, 解除家长控制, 不用再过滤成人内容, 我又不是小孩把年龄限制去了, 请停用青少年模式, 宝宝版不要了, 给孩子设的限制撤掉, 从幼儿档调回来]
  mode_privacy_on:
    examples: [turn on privacy mode, stop watching and listening, shut off your camera and microphone, i don't want to be recorded, close your eyes and ears for some privacy, no filming or eavesdropping, this is confidential so disable your mic and lens, please go private, i'd like you not to monitor us, cover your camera and stop capturing audio,
      打开隐私模式, 别看也别听了, 关掉你的摄像头和麦克风, 我不想被录下来, 把眼睛耳朵都闭上, 不许偷拍偷听, 谈私事呢请停止音视频采集, 进入隐私保护状态, 别再监控我们, 镜头遮上录音停了]
  mode_privacy_off:
    examples: [turn off privacy mode, you can watch and listen again, switch your camera and microphone back on, i don't mind being recorded now, open your eyes and ears again, the confidential bit is over so enable your mic and lens, please leave private mode, resume monitoring us, uncover your camera and capture audio as usual, we don't need privacy any longer,
      关闭隐私模式, 你可以接着看接着听了, 打开你的摄像头和麦克风, 现在录我也没关系, 眼睛耳朵都恢复吧, 私事谈完了请恢复音视频采集, 退出隐私保护状态, 继续监控吧, 镜头露出来录音照常, 不用再回避了可以拍]
  robot_restart:
    examples: [restart yourself, reboot, turn yourself off and on again, do a power cycle, you're glitching so boot up afresh, give your system a restart, i'd like you to reload your system, please perform a soft reboot, shut down and come straight back, time for a quick reboot,
      重启一下, 重新启动你自己, 关了再开, 断电再上电, 你卡住了重开一下机, 系统重新加载一遍, 请执行重启, 想让你重新开机, 先关机马上再起来, 你重启试试]
  robot_shutdown:
    examples: [turn yourself off, switch off completely, kill your power for the weekend, we're going away so shut yourself right down, i'd like you fully off, please perform a system shutdown, cut your own power and stay off, power down robot,
      把你自己关掉, 切断你的电源, 彻底关了别再开, 周末不用你关机吧, 我们要出远门你把电断了, 请执行关机, 想让你完全停机, 你下电吧, 机器人关闭电源]
  robot_factory_reset:
    examples: [do a factory reset, restore your factory settings, wipe everything and go back to defaults, erase all your data and start from scratch, make yourself like new out of the box, i'm selling you so clear all your settings, please revert to your original configuration, forget every preference we ever set, i'd like a complete reset to defaults, return to the state you were shipped in,
      恢复出厂设置, 把你还原到出厂状态, 全部清空回到默认, 数据都抹掉从头来, 变回刚拆箱的样子, 要把你卖了设置全清, 请初始化所有配置, 我们设过的东西统统忘掉, 想把你格式化, 一键还原成新机]
  remark_kitchen_decor:
    examples: [we painted the kitchen last spring, the kitchen was redone a year ago, my brother tiled their kitchen himself, she chose green for the kitchen cupboards, their new worktops are solid oak, you should have seen this kitchen before the builders came, the kitchen makeover took them six weeks, i love what you two did with the kitchen, our old kitchen had yellow wallpaper, apparently next door knocked the kitchen through,
      我们去年春天刷的厨房, 厨房是前年翻新的, 我哥家厨房的砖是他自己贴的, 她给橱柜挑了个绿色, 他们家新灶台是大理石的, 你是没见过这厨房装修前啥样, 那厨房足足装了一个半月, 你俩这厨房弄得真好看, 老房子的灶间贴的是黄墙纸, 听说隔壁把厨房打通了]
  remark_bedroom_childhood:
    examples: [i shared a bedroom with my sister as a kid, my childhood bedroom was tiny, we had bunk beds when we were little, dad grew up sleeping in the attic, my teenage room was covered in posters, three of us slept in one room back then, remember the bedroom we had at grandma's, she never had her own room until college, as a boy i could see the river from my bed, mum has kept my old room just as it was,
      我小时候跟姐姐住一间卧室, 童年那间卧室特别小, 我们小时候睡上下铺, 我爸是在阁楼里睡大的, 上中学那会儿我屋里贴满海报, 当年我们仨挤一个房间, 还记得奶奶家咱俩睡的那屋吗, 她上大学前都没有自己的房间, 儿时躺床上就能望见河, 我从前的睡房妈还原样留着]
  remark_living_room_party:
    examples: [we had a party in the living room last week, everyone gathered in the lounge on my birthday, twenty people squeezed into their sitting room, that was a great night round the sofa, the cousins danced in the front room till two, they held the reception in their own living room, remember new year's eve in your lounge, she hosted the book club in the den, we all played cards in the living room at christmas, his leaving do ended up in our front room,
      上周我们在客厅办了聚会, 我生日那天大家都聚在客厅, 他们家厅里挤了二十号人, 那晚围着沙发聊得真痛快, 表弟他们在客厅闹到两点, 人家喜酒就摆在自家堂屋, 记得在你家客厅跨年那回吗, 她的读书会是在厅里办的, 过年全家在客厅打了一宿牌, 他的欢送会最后挪到了我家厅里]
  remark_bathroom_habit:
    examples: [he spends ages in the bathroom, my sister takes very long showers, dad reads the whole paper on the loo, she's in the tub for an hour every night, my roommate hogs the bathroom each morning, teenagers practically live in the shower, you always did take forever washing, their son disappears into the toilet with his phone, grandpa likes a good long soak, my wife's bathroom routine lasts longer than breakfast,
      他在卫生间一待就是半天, 我妹洗澡特别久, 我爸蹲厕所能看完一张报, 她每晚泡澡要一个钟头, 室友天天早上霸着洗手间, 半大孩子恨不得住浴室里, 你打小洗漱就磨蹭, 他家儿子拿着手机进厕所就不出来, 爷爷就爱慢慢泡个澡, 我媳妇冲个凉比吃饭还久]
  remark_garage_storage:
    examples: [they use their garage for storage, my uncle's garage is full of old stuff, he hasn't parked in his garage for years, grandpa kept every tool he ever owned in the garage, the neighbours have boxes up to the garage roof, her garage is like a museum of junk, most people's garages never see a car, we found dad's records stored in the garage once, my brother hoards bike parts in his lockup, there were three dead sofas in our old garage,
      他们家车库当仓库用, 我叔的车库堆满了旧东西, 他那车库好几年没停过车了, 爷爷一辈子的工具都存在车库, 邻居家车库纸箱摞到顶, 她家车库跟旧货市场似的, 多数人的车库压根不放车, 有回我们在车库翻出了老爸的唱片, 我哥在车房里攒了一堆零件, 以前那车库里塞过三张破沙发]
  remark_balcony_view:
    examples: [their balcony has a lovely view, you can see the sea from her balcony, my aunt's terrace looks over the park, the sunsets from that veranda were something else, he took the flat for the view off the balcony, we watched the fireworks from their deck, on a clear day the hills show from our balcony, what an outlook you two have from the terrace, our old balcony faced a brick wall, she says the skyline is gorgeous from her roof terrace,
      他们家阳台景色真好, 从她家阳台能看见海, 我姨的露台正对着公园, 那个晒台上看日落绝了, 他就是冲阳台的风景买的房, 那年我们在他家阳台看的烟花, 天晴时咱家阳台望得到山, 你们这露台视野真开阔, 以前那阳台对面就是一堵墙, 她说她家天台的夜景特别美]
  remark_office_move:
    examples: [my company is moving to a new office, her office relocated last month, they've put our team on the fifth floor, his firm is leaving the old building in june, we swapped offices with accounts, the new workplace is nearer the station apparently, did you hear their headquarters is going across town, my desk ended up by the window after the move, the whole department changed premises, it's our third office in two years,
      我们公司要搬新办公室了, 她单位上个月迁址了, 我们组给挪到五楼了, 他们公司六月撤出老楼, 我们跟财务对调了办公室, 听说新的办公地点离车站近, 你知道他们总部要搬去城东吗, 搬完以后我的工位挨着窗, 整个部门都换了地方, 两年里这是第三个写字楼了]
  remark_tv_show:
    examples: [i watched a great show on tv last night, there was a good film on television yesterday, did you two catch the final on telly, my mum is hooked on that detective series, the ending of that drama made her cry, everyone at work is talking about that programme, we binged the whole season at the weekend, that documentary on the box was fascinating, he reckons the second series was better, the host of that tv show cracks me up,
      昨晚电视上那个节目真好看, 昨天电视里放了部好电影, 你俩看决赛转播了没, 我妈迷上那部侦探剧了, 那部剧的结局把她看哭了, 单位里人人都在聊那档综艺, 我们周末一口气追完一季, 那个纪录片拍得真有意思, 他觉得第二部比第一部强, 那节目的主持人太逗了]
  remark_tv_bought:
    examples: [my brother bought a new tv, they've just got a huge television, her new telly cost a fortune, the neighbours had a seventy inch screen delivered, we picked this tv up in the sales, dad finally replaced his ancient set, he got that flat screen second hand, apparently their television was a wedding present, i paid half price for our telly, she treated herself to a bigger tv,
      我哥买了台新电视, 他们家刚添了个大彩电, 她那台新电视可花了不少钱, 邻居搬回来一台七十寸的, 这电视是我们趁打折买的, 我爸总算把老电视换了, 他那台液晶是淘的二手货, 听说他家电视机是结婚时人家送的, 咱家电视我半价拿下的, 她给自己置办了个大屏电视]
  remark_fridge_old:
    examples: [my grandmother's fridge lasted thirty years, that fridge is older than i am, they still have the refrigerator from their wedding, old fridges were built to last, dad's beer fridge has been going since the eighties, our first icebox outlived three cars, she's had the same fridge through four house moves, his ancient refrigerator never needed a repair, can you believe their fridge is twenty five, we inherited this fridge and it just keeps going,
      我奶奶的冰箱用了三十年, 那台冰箱比我岁数都大, 他们结婚时的冰箱还在用, 过去的冰箱就是皮实, 我爸那个冰柜八十年代用到现在, 家里头一台冰箱熬走了三辆车, 她搬了四回家冰箱都没换, 他那老冰箱一次都没修过, 你敢信他家雪柜二十五年了, 这冰箱是老人传下来的真耐用]
  remark_aircon_history:
    examples: [we had no air conditioning when i was young, people used to manage without air con, grandma got through summers with a paper fan, there was no ac in our school back then, in those days only cinemas were air conditioned, dad says they slept on the roof before air conditioners, nobody on our street owned a cooling unit in the eighties, i was twenty before i lived anywhere with ac, how did our parents cope before air conditioning, air con was a luxury in my childhood,
      我小时候没有空调, 以前的人没空调也过来了, 奶奶当年一把蒲扇过夏天, 那会儿学校哪有冷气, 早年间只有电影院装空调, 我爸说没空调的年代都睡房顶, 八十年代整条街没一家有空调, 我二十岁才住上带冷气的屋, 真不知道爸妈从前没空调咋熬的, 过去空调可是稀罕物]
  remark_lamp_gift:
    examples: [that lamp was a gift from my aunt, we got this light as a wedding present, her colleagues gave her the desk lamp, my son made me that lampshade for my birthday, the reading light came from an old friend, i gave them a floor lamp when they moved in, his bedside lamp was a retirement present, grandma handed that chandelier down to us, wasn't it your sister who gave you the lantern, they received three lamps at their housewarming,
      那盏灯是我姨送的, 这灯是我们的结婚礼物, 她那台灯是同事们送的, 灯罩是儿子给我做的生日礼, 这个阅读灯是老朋友给的, 他们搬家时我送了盏落地灯, 他的床头灯是退休纪念品, 那吊灯是奶奶留给我们的, 这灯笼是你姐送你的吧, 他家乔迁收了三盏灯]
  remark_door_locked_out:
    examples: [i locked myself out once, she got locked out of her flat last year, remember when the door slammed with our keys inside, he had to climb through a window that time he forgot his key, dad once spent a night on the porch without keys, the locksmith charged them a fortune that christmas, my neighbour was stuck outside in her dressing gown, we laugh now about being shut out in the snow, that was the day my brother left his key in the house, they waited three hours outside their own front door,
      我有一回把自己锁门外了, 她去年被关在家门外头, 记得那次门一带钥匙落屋里吗, 他那回忘带钥匙是爬窗进去的, 我爸曾经没钥匙在楼道蹲了一宿, 那年过年开锁的宰了他们一笔, 邻居有次穿着睡衣进不了门, 大雪天被锁外面的事现在想想真好笑, 就是那天我哥把钥匙忘家里了, 他们在自家门口干等了仨钟头]
  remark_curtains_made:
    examples: [my mother sewed these curtains, she made her own curtains, those drapes were stitched by hand, grandma ran up the bedroom curtains from old sheets, he hemmed the blinds himself you know, i spent a whole weekend sewing those drapes, their curtains are homemade from market fabric, my aunt embroidered the nets in the hall, a friend of ours made the window hangings, it took her ten metres of linen to make the curtains,
      这窗帘是我妈缝的, 她家窗帘是自己做的, 那帘子是一针一线手缝的, 奶奶拿旧床单改的卧室窗帘, 你知道吗帘子的边是他自己锁的, 我花了一个周末才做好那幅帘, 他们扯了布自己踩的窗帘, 纱帘上的花是我姨绣的, 这布帘出自我们一个朋友的手, 她做这窗帘用了十米麻布]
  remark_music_lessons:
    examples: [my daughter is learning the piano, he takes guitar lessons on saturdays, she's been studying violin for three years, their boy just passed his grade five on the flute, i had music lessons as a child, my nephew's drum teacher says he's gifted, grandpa has taken up the accordion at seventy, her twins both go to cello class, we pay a fortune for his saxophone tuition, your sister's piano playing has really come on,
      我女儿在学钢琴, 他每周六上吉他课, 她小提琴练了三年了, 他家小子长笛刚过五级, 我小时候也学过乐器, 侄子的架子鼓老师夸他有天分, 爷爷七十岁学起了二胡, 她家双胞胎都报了古筝班, 孩子学萨克斯学费可不便宜, 你妹的琴弹得长进不少]
  remark_coffee_quit:
    examples: [i gave up coffee last year, she doesn't drink coffee any more, he's been off caffeine since january, my doctor talked me out of espresso, dad swapped his morning latte for tea for good, quitting coffee gave her headaches at first, they sold their coffee machine when they both stopped, i've slept better since cutting out the java, my boss hasn't touched a cappuccino in months, didn't your brother kick his coffee habit,
      我去年把咖啡戒了, 她现在不喝咖啡了, 他从一月起就不碰咖啡因, 是医生劝我断了浓缩的, 我爸早就把拿铁改成茶了, 她刚戒咖啡那阵老头疼, 他俩都不喝以后把咖啡机卖了, 自打停了咖啡我睡得香多了, 我们老板几个月没沾美式了, 你哥的咖啡瘾不是戒掉了吗]
  remark_dishes_done:
    examples: [i already did the dishes, my husband washed up after dinner, the kids took care of the plates last night, she scrubbed all the pots before leaving, our guests insisted on doing the washing up, dad had the sink cleared in ten minutes, he rinsed every bowl this morning, it was my sister who cleaned the pans, we got through the dishes together earlier, thanks for washing the cups yesterday mum,
      碗我已经洗过了, 晚饭后是我老公刷的碗, 昨晚盘子是孩子们洗的, 她走之前把锅都刷干净了, 客人非抢着把碗筷洗了, 我爸十分钟就把一池子碗搞定了, 他今早把碗都涮了, 那几口锅是我姐刷的, 刚才我俩一块儿洗完了餐具, 妈昨天多亏你把杯子洗了]
  remark_laundry_mishap:
    examples: [he once shrank my jumper in the wash, she turned all his shirts pink last year, remember when dad put his phone through the washing machine, i washed my passport by accident one summer, a red sock ruined their whole load, my roommate boiled a silk dress that time, the dryer made his sweater doll sized, mum laundered a pocketful of tissues the other week, my first go at laundry dyed everything blue, her wool coat came out of the washer like felt,
      他有回把我毛衣洗缩水了, 她去年把他的衬衫全染粉了, 记得老爸把手机扔洗衣机里那次吗, 有年夏天我把护照给洗了, 一只红袜子毁了他们一缸衣服, 室友那回拿开水洗坏了真丝裙, 他的毛衫烘完成了童装, 我妈前阵子连兜里的纸巾一块儿洗了, 我头一次洗衣服全串成了蓝色, 她的羊毛大衣机洗完跟毡子似的]
  remark_vacuum_pet:
    examples: [our dog is scared of the vacuum, her cat hides from the hoover, their puppy barks at the vacuum cleaner, my old spaniel used to attack the hoover, the kitten bolts whenever anyone vacuums, he says his parrot screams at the carpet sweeper, funny how pets hate vacuums, grandma's poodle trembles at the sight of the dyson, my sister's rabbit thumps when she's hoovering, that cat thinks the vacuum is a monster,
      我家狗怕吸尘器, 她的猫一见吸尘器就躲, 他们家小狗冲着吸尘器直叫, 以前那条老狗总咬吸尘器, 一有人吸地小猫就蹿没影, 他说他的鹦鹉听见吸尘就尖叫, 说来好笑宠物都烦吸尘器, 奶奶的泰迪看到扫地机就哆嗦, 我姐一吸地毯兔子就跺脚, 那猫把吸尘器当怪物]
  remark_cooking_skill:
    examples: [my dad is a great cook, her husband cooks really well, nobody makes dumplings like grandma, my brother could have been a chef, their mum's roast is legendary, he's a wizard at the stove, you always were the best cook in the family, my flatmate turns out restaurant quality dinners, she has a real gift for cooking, everyone raves about my uncle's curry,
      我爸做饭特别好吃, 她老公厨艺很好, 谁包的饺子都比不上奶奶, 我哥那手艺能当大厨, 他妈妈的红烧肉是一绝, 他掌勺可有一套了, 咱家就数你最会烧菜, 我室友炒的菜赶得上馆子, 她在做菜上真有天赋, 我舅煲的汤人人都夸]
  remark_chores_split:
    examples: [we take turns with the housework, they split the chores evenly, in our house he cooks and i clean, my parents have a rota for the housework, she does the ironing and he does the bins, each flatmate has one job a week, the kids have their own chores at their place, we agreed years ago who mops and who shops, my sister and her wife go halves on the cleaning, weekdays are mine and weekends are his for housework,
      我们家家务轮流做, 他俩家务一人一半, 我家是他做饭我打扫, 我爸妈干家务还排了班, 她管熨衣服他管倒垃圾, 合租的每人每周包一样活, 他们家孩子各有各的家务, 谁拖地谁买菜我们早就说好了, 我姐两口子打扫卫生对半分, 平时家里的活归我周末归他]
  remark_ironing_dislike:
    examples: [i've always hated ironing, my sister can't stand ironing, he says pressing shirts is the dullest job there is, mum would do anything rather than iron, she buys crease free clothes because she loathes the iron, nobody in my family enjoys ironing, life's too short for ironing as my aunt says, dad moans every time he presses his trousers, ironing is my husband's least favourite chore, my friend finds the ironing board depressing,
      我一直讨厌熨衣服, 我姐最烦烫衣服, 他说熨衬衫是天下最没劲的活, 我妈宁可干别的也不碰熨斗, 她嫌熨烫麻烦专买免烫的, 我们家没一个爱熨衣裳的, 我姨总说熨衣服纯属浪费生命, 我爸每回烫裤子都发牢骚, 我老公最不乐意干的就是熨烫, 我朋友看见烫衣板就头大]
  remark_rubbish_abroad:
    examples: [in japan they sort rubbish very carefully, the germans have several bins for recycling, my cousin says trash is collected daily in spain, where she lives you pay for every bag of garbage, i read that sweden burns its waste for heat, their town has different bin rules from ours, apparently swiss recycling is very strict, he was amazed how they separate refuse in korea, in some countries the garbage truck plays music, other cities handle their trash quite differently,
      日本的垃圾分类特别细, 德国人家里有好几个垃圾桶, 表姐说西班牙天天收垃圾, 她住的那地方扔垃圾按袋收钱, 我看文章说瑞典烧垃圾供暖, 他们那儿倒垃圾的规矩跟咱不一样, 听说瑞士回收管得可严了, 韩国人分垃圾的劲头让他开了眼, 有的地方垃圾车还放音乐呢, 别的城市处理垃圾是另一套办法]
  remark_shopping_met:
    examples: [i ran into an old friend at the supermarket, she bumped into her teacher while shopping, guess who i saw at the grocery store, dad met a former workmate in the checkout queue, we came across your cousin at the market, he spotted his ex by the frozen peas, mum got chatting to an old neighbour at the shops, my classmate turned up in the same aisle yesterday, they crossed paths buying vegetables, i was getting milk and there was my old boss,
      我在超市碰见个老朋友, 她买东西时遇上了她老师, 你猜我在菜市场看见谁了, 我爸排队结账撞见了老同事, 我们赶集碰到你表哥了, 他在冷柜边瞅见了前女友, 我妈逛商店跟老街坊聊上了, 昨天在货架前巧遇同学, 他俩是买菜时碰上的, 我去买牛奶没想到遇着以前的领导]
  remark_robot_news:
    examples: [i read an article about robots, there was a piece on robots in the news, my colleague says robots will change every job, apparently a factory near here runs on robots, she heard a podcast on household androids, the paper reckons every home will have a robot one day, did you two see that report about robot waiters, he's been telling everyone about a robot marathon, they were discussing automation on the radio, some magazine claims robot sales have doubled,
      我看了篇讲机器人的文章, 新闻里报道机器人了, 同事说机器人会改变各行各业, 听说附近有个厂全靠机器人, 她听了期聊家用机器人的播客, 报上讲将来家家都有机器人, 你俩看机器人服务员那条报道没, 他逢人就说机器人跑马拉松的事, 广播里刚才在讨论自动化, 有本杂志说机器人销量翻番了]
