# Ways to say things about the robot's voice, music, television, screens, cameras, recording, calls and messages. Model-written and model-labelled.
commands:
  voice_louder:
    examples: [turn your voice up, could you project a bit more, you're too quiet, speak up for grandma please, no need to whisper, i'd like you to talk at a higher volume, say things with more force so it carries to the back, raise your voice,
      说话大声点, 把你的音量调高, 大点儿声讲, 我耳背你嗓门放开些, 你讲得跟蚊子叫似的, 麻烦你讲响一点, 离得远听不见你说啥, 回答的时候再洪亮些, 提高一下嗓门]
  voice_quieter:
    examples: [speak more quietly, turn your voice down, you're too loud, no need to shout, talk softly because the baby is asleep, could you drop to a whisper, i'd like you to answer at a lower volume, stop yelling at me, use your indoor voice, keep it down when you talk,
      说话小声点, 把你的音量调低, 你声音太大了, 别冲我嚷嚷, 孩子睡了你轻点儿讲, 压低嗓门, 麻烦你讲轻一些, 你一开口震得我耳朵疼, 回答的时候悄声些, 用不着扯着嗓子喊]
  voice_volume_set:
    examples: [set your voice volume to five, put your speaking volume at thirty percent, talk at level three, i'd like your speech at half volume, make yourself a six out of ten for loudness, use loudness four when you answer, your voice on twenty please, could you speak at sixty decibels, dial your own sound to seven, fix how loud you talk at forty,
      把你的说话音量设为五, 你的声音调到百分之三十, 用三档音量跟我讲话, 嗓门定在一半, 回答时响度保持在六, 语音音量四十, 麻烦按六十分贝来讲, 我想让你讲话声固定在七格, 你那嗓门给我整到二十, 播报声改成四级]
  voice_mute:
    examples: [mute your voice, not another word from you, i'd like you to stay silent while i work, zip it, no more spoken replies please, you talk too much so hush, kindly refrain from speaking,
      把你的语音关掉, 别说话了, 你给我安静待着, 我在工作请你不要出声, 甭吱声, 不要再讲了好不好, 你太唠叨了歇会儿吧, 接下来保持沉默, 回答不用念出来]
  voice_unmute:
    examples: [unmute your voice, you can talk again, no need to stay silent any more, bring back spoken replies, i'd like you to answer aloud again, feel free to speak now, switch your speech back on, the baby is awake so you may chat, break your silence, quit giving me the silent treatment,
      把你的语音打开, 你可以说话了, 不用再保持沉默, 恢复语音播报, 现在允许你出声, 孩子醒了你能开口啦, 别装哑巴了, 解除你的禁言, 回答还是念出来吧, 我想重新听到你讲话]
  voice_volume_query:
    examples: [what is your voice volume, how loud are you set to speak, tell me your current speech level, which loudness setting do you talk at, are you at full volume, i'd like to know where your own sound is set, check what percent your voice is on, out of ten how loud are you now, report your speaking volume, what number is your talking turned up to,
      你的说话音量是多少, 你现在声音开到几档, 查一下语音响度, 你这嗓门是最大的了吗, 告诉我播报声有几格, 想知道你讲话声设在百分之几, 你眼下用多大声在讲, 报一下你自己的音量值, 你回答的声儿定的几级啊, 看看你讲话是多少分贝]
  speak_faster:
    examples: [increase your speech rate, you talk too slowly, pick up the pace when you answer, stop dragging out your words, could you say things more quickly, i'd like a brisker delivery from you, rattle it off as i'm in a hurry, less of a drawl please, speed up your voice,
      说快一点, 加快语速, 你讲得太慢了, 别一个字一个字往外蹦, 我赶时间你麻利点儿念, 讲话不要拖拖拉拉, 播报节奏紧凑些, 听你慢悠悠地说真着急, 嘴皮子利索点, 麻烦回答时提提速]
  speak_slower:
    examples: [speak slower, decrease your speech rate, you talk too fast, take your time over each word, i can't keep up with what you're saying, stop gabbling, could you say things less quickly, i'd like a more leisurely delivery from you, ease off the pace when you answer, slow your voice down for grandma,
      说慢一点, 放慢语速, 你讲得太快了, 一个字一个字地念, 别跟连珠炮似的, 你的话我跟不上, 播报节奏缓一缓, 老人在听请慢慢讲, 不用说得那么急, 麻烦回答时降降速]
  voice_pitch_higher:
    examples: [raise the pitch of your voice, speak in a higher tone, you sound too deep, less bass when you talk, go up an octave when speaking, i'd like you to sound squeakier, could you pitch yourself higher, your voice is too gruff, lose the low rumble in your speech, talk with more treble,
      把你的音调调高, 说话声音尖一点, 你的嗓音太低沉了, 讲话升个调, 想让你听起来清脆些, 别那么瓮声瓮气的, 声线细一些, 你这嗓子太粗, 用高八度跟我讲, 麻烦把语音的音高往上提]
  voice_pitch_lower:
    examples: [lower the pitch of your voice, speak in a deeper tone, you sound too shrill, more bass when you talk, go down an octave when speaking, i'd like you to sound huskier, could you pitch yourself lower, your voice is too squeaky, lose the high whine in your speech, talk with less treble,
      把你的音调调低, 说话声音低沉一点, 你的嗓音太尖了, 讲话降个调, 想让你听起来浑厚些, 别捏着嗓子, 声线粗一些, 你这嗓子太细, 用低八度跟我讲, 麻烦把语音的音高往下压]
  voice_male:
    examples: [switch to a man's voice, talk like a guy, i'd prefer you to sound masculine, can i have a bloke speaking, let a gentleman do the talking, male narrator please, be a he when you speak, swap the woman's voice for a man's, sound like a boy,
      换成男声, 用男人的声音说话, 来个大叔音, 我想听男生讲, 音色改为男性, 变个小伙子的嗓音, 让男播音员来念, 整个爷们儿的声儿, 不要女声要男声, 麻烦切到小哥哥声线]
  voice_female:
    examples: [use a female voice, switch to a woman's voice, talk like a girl, i'd prefer you to sound feminine, can i have a lass speaking, let a lady do the talking, female narrator please, be a she when you speak, swap the man's voice for a woman's, sound like a gal,
      换成女声, 用女人的声音说话, 来个御姐音, 我想听女生讲, 音色改为女性, 变个姑娘的嗓音, 让女播音员来念, 整个妹子的声儿, 不要男声要女声, 麻烦切到小姐姐声线]
  speak_language:
    examples: [switch your language to chinese, answer me in spanish, can we carry on in english, i'd like to chat in japanese, german from now on please, use cantonese as grandma knows nothing else, go over to mandarin, let's converse in italian, give your replies in korean,
      说法语, 把语言切换成中文, 用西班牙语回答我, 咱们改讲英文吧, 我想拿日语跟你聊, 从现在起只讲德语, 奶奶只懂粤语你换一下, 请讲普通话, 接下来意大利语交流, 跟我唠嗑使韩语]
  repeat_last_words:
    examples: [pardon, i didn't catch what you said, could you run that by me once more, what did you just tell me, sorry i missed your last sentence, would you restate your answer, go over those words a second time,
      再说一遍, 重复一下刚才的话, 你说啥, 不好意思我没听清, 上一句是什么来着, 麻烦重讲一次, 刚走神了你重新回答下, 把那句复述给我, 你方才讲的什么, 劳驾再念叨一回]
  music_play:
    examples: [play some music, put a song on, let's have some tunes, i fancy listening to something melodic, be my dj, any track will do so get one going, fire up the stereo, a little background music please, spin a record, this party needs some beats,
      放点音乐, 来首歌, 我想听听曲子, 随便整点好听的, 太冷清了配点背景乐, 音乐走起, 给我搞支曲儿听, 有什么歌放来解解闷, 麻烦开一下音乐播放器]
  music_play_artist:
    examples: [play songs by adele, put on the beatles, i'd like to hear taylor swift, let's have some mozart, anything from coldplay please, spin a bob dylan record, i'm in the mood for jay chou, stream queen's greatest hits, got any elvis for me to listen to, dig out a beyonce track,
      播放周杰伦的歌, 放一首邓丽君, 我想听王菲, 来点莫扎特, 整几首五月天的, 陈奕迅唱的随便挑一支, 有没有披头士给我听听, 找张学友的专辑播一下, 麻烦点播刘德华的金曲, 今天就听林俊杰吧]
  music_pause:
    examples: [pause the music, pause this song, hold the track for a second, freeze the tune right there, i'd like a short break in the album, suspend the playlist while i get the door, keep my place in the song and wait, put the record on hold, halt the music just for a moment, hang on with the tunes until i'm back,
      暂停音乐, 这首歌暂停一下, 曲子先停一会儿, 歌等我回来再放, 我去开个门音乐稍等, 歌先搁这儿待会接着听, 让曲子歇几秒, 临时中断一下歌曲, 歌单停在这里别动, 麻烦把音乐暂时按住]
  music_resume:
    examples: [resume the music, continue the song, unpause the track, carry on with the album, pick the tune up where it left off, i'm back so let the playlist roll again, go on with the record we paused, i'd like the rest of that song now, take the music off hold, let the singer finish from where we stopped,
      继续播放音乐, 接着放歌, 刚才那首往下听, 曲子从停的地方开始, 我回来了歌单续上吧, 取消歌曲暂停, 恢复音乐, 没听完的歌给我放完, 那半支曲儿接茬来, 麻烦让歌继续唱]
  music_stop:
    examples: [stop the music, turn the songs off, that's enough tunes for today, kill the stereo, i'm done listening to this album, shut down the music player, no more tracks please, end the playlist, i'd like the record off for good, cut the beats as the party's over,
      关掉音乐, 停止播放歌曲, 别放歌了, 曲子今天就听到这儿, 退出音乐播放器, 我不想听歌啦, 把背景乐掐了, 歌单可以结束了, 要睡觉了歌收了吧, 甭再播那些曲儿]
  song_next:
    examples: [move on to the following tune, i'm sick of this song so give me another, jump ahead one in the playlist, play whatever comes after this one on the album, different song please, could we go forward a track, pass on this tune, advance to the upcoming number on the record,
      下一首, 切歌, 跳过这支曲子, 这歌听腻了换一个, 放歌单里后面那首, 往后跳一曲, 来首别的, 麻烦播下一支歌, 这曲儿不好听过, 我想直接听排在后头的歌]
  song_previous:
    examples: [previous song, go back a track, return to the tune before this, i preferred the last song so bring it back, jump back one in the playlist, play whatever came before this one on the album, the earlier track please, could we hear the preceding song, skip backwards a tune, revert to the prior number on the record,
      上一首, 回到前一首歌, 退回之前那支曲子, 还是前头那歌好听换回去, 放歌单里前面那首, 往回跳一曲, 倒回上一曲, 麻烦播上一支歌, 切回先前的曲儿, 我想听排在这首之前的]
  song_restart:
    examples: [restart this song, play this track from the beginning, take the tune from the top, i missed the intro so start the song over, back to the first bar, begin this piece of music afresh, wind the current track to zero, could i hear this one from its opening note, go to the start of the song, kick this tune off anew,
      这首歌从头放, 重新播放当前歌曲, 曲子回到开头, 前奏没听着重来, 从第一句歌词开始, 这曲儿打头儿来, 把这支歌的进度归零, 麻烦从第一个音符播起, 本曲重头听, 歌拉到最开始]
  song_loop:
    examples: [loop this song, put this track on repeat, play this tune over and over, i want only this song all night, keep the same track going endlessly, repeat one mode for the music please, stay on this tune forever, every time the song ends run it again, cycle this piece of music nonstop, let this single go round and round,
      单曲循环, 循环播放这首歌, 这支曲子反复放, 今晚就一直听这一首, 这歌唱完一遍又一遍别换, 我要无限重播本曲, 就这曲儿来回播, 锁定这首不停地听, 麻烦让当前歌曲周而复始, 翻来覆去放这支歌就行]
  shuffle_on:
    examples: [shuffle the songs, turn shuffle on, play the tracks in random order, mix up the playlist, jumble the album, i'd like the tunes in no particular sequence, randomise my music, scramble the running order of the record, let chance decide which song follows, hop around the track list unpredictably,
      随机播放, 打开随机模式听歌, 把歌单打乱, 歌别按顺序放, 曲目乱序来, 专辑跳着听, 抽到哪首算哪首, 麻烦给歌曲洗个牌, 我想让曲子不分先后混着播, 歌老是一个次序太没劲]
  shuffle_off:
    examples: [stop shuffling the songs, turn shuffle off, play the tracks in order, follow the playlist from first to last, run through the album as listed, i'd like the tunes in their proper sequence, no more random music order, restore the running order of the record, unshuffle, quit hopping around the track list,
      顺序播放, 关闭随机模式听歌, 歌单别打乱, 歌按列表次序放, 曲目依次来, 专辑挨着听, 从第一首排到最后一首, 麻烦恢复歌曲原有排序, 曲子不要跳着播, 照着歌的编号一个个走]
  music_louder:
    examples: [make the song louder, crank the tunes, i can hardly hear this track, pump up the stereo, more volume on the album please, the music is too faint, boost the playlist's sound, i'd like this record blasting, whack the beats up a notch,
      音乐大声点, 把歌的音量调高, 曲子太轻了, 歌放响一些, 背景乐都快听不见了, 给这首加点音量, 让音乐再震撼些开大, 这曲儿声儿不够, 麻烦把歌声往上提两格, 我想把歌开得更响]
  music_quieter:
    examples: [turn the music down, make the song quieter, soften the tunes, this track is deafening, ease off the stereo a bit, less volume on the album please, the music is too loud, reduce the playlist's sound, i'd like this record lower so we can chat, knock the beats down a notch,
      音乐小声点, 把歌的音量调低, 曲子太响了, 歌放轻一些, 背景乐盖过说话了压一压, 给这首减点音量, 别吵着邻居音乐开小, 这曲儿震耳朵, 麻烦把歌声往下降两格, 我想让歌没那么大声]
  music_volume_set:
    examples: [set the music volume to five, put the song at thirty percent, play the tunes at level three, i'd like the stereo at half volume, make this track a six out of ten for loudness, use loudness four for the album, music on twenty please, could the record run at sixty decibels, dial the playlist's sound to seven, fix how loud the songs are at forty,
      把音乐音量设为五, 歌的声音调到百分之三十, 用三档音量放曲子, 背景乐定在一半, 听歌响度保持在六, 歌曲音量四十, 麻烦按六十分贝播这首, 我想让歌声固定在七格, 这曲儿的声儿整到二十, 音乐声改成四级]
  song_title_query:
    examples: [what is this track called, name that tune, tell me the title of this piece of music, identify the song that's on, which number are we listening to, i'd love to know this melody's name, does this tune have a title, look up which track is playing, remind me what this single is named,
      这是什么歌, 这首歌叫什么名字, 报一下曲名, 现在放的是哪支曲子, 帮我识别这段旋律, 啥歌啊这么好听, 想知道当前曲目的名称, 歌名告诉我, 正听的这个是哪一首, 查查这曲儿叫啥]
  song_singer_query:
    examples: [who sings this song, who is the artist of this track, name the band playing, whose vocals are these, identify the performer on this tune, which singer are we listening to, i'd love to know who recorded this, who's this one by, look up the musician behind this record, tell me which group does this number,
      这是谁唱的, 这首歌的歌手是谁, 报一下演唱者, 现在放的是哪个乐队, 帮我认认唱歌的人, 谁的歌啊这么好听, 想知道当前曲目由哪位演绎, 原唱告诉我, 正听的这个是哪位歌星, 查查这曲儿出自哪个组合]
  song_favourite_add:
    examples: [add this song to my favourites, save this track, give this tune a heart, mark the song as liked, i'd like to keep this one in my music library, bookmark what's playing on the stereo, star this piece of music, this record belongs among my favorites, stick this number on my best songs list, thumbs up for this track,
      收藏这首歌, 把这支曲子加入我喜欢, 给这歌点个红心, 当前曲目存进歌单, 好听这首帮我留着, 标记为最爱的歌, 这曲儿收了以后还听, 麻烦将本曲放入收藏夹, 我想把它保存到音乐库, 给这首加个星]
  song_favourite_remove:
    examples: [remove this song from my favourites, unsave this track, take the heart off this tune, unlike the song, i'd like this one out of my music library, drop the bookmark on this record, unstar this piece of music, this track no longer belongs among my favorites, strike this number off my best songs list, undo my thumbs up for this tune,
      取消收藏这首歌, 把这支曲子移出我喜欢, 去掉这歌的红心, 当前曲目从歌单删了, 听腻了这首不用留着, 撤销这歌的最爱标记, 这曲儿踢出收藏, 麻烦将本曲从收藏夹拿走, 我想把它清出音乐库, 这首的星标不要了]
  radio_on:
    examples: [let's have the wireless, tune in to a station, i'd like to listen to fm, get a live radio broadcast going, stick the tuner on, see what's on the airwaves and let me listen, fire up the transistor for grandma,
      来段调频节目, 把半导体拧开, 奶奶要收听广播, 随便找个电台放着, 话匣子开开, 麻烦启动收音功能, 整点儿广播听听]
  radio_off:
    examples: [turn off the radio, stop the radio, that's enough of the wireless, i'm done listening to this station, no more fm, end the radio broadcast, shut the tuner down, kill the radio since nobody's listening, i'd like the transistor off, cut that talk radio,
      关闭收音机, 停止播放广播, 我不想听电台了, 调频节目到此为止, 把半导体拧上, 奶奶睡了广播别放了, 退出电台, 话匣子关喽, 麻烦结束收音, 广播没人听掐了吧]
  tv_on:
    examples: [switch the television on, i'd like to watch some tv, power up the television set, fire up the tube, get the telly going for grandma, wake the tv from standby, time for some television, could we have the tv running,
      把电视机开开, 我想看电视, 电视开机, 给奶奶把彩电开起来, 启动一下电视机, 该追剧了电视点亮吧, 闲着没事瞅会儿电视, 麻烦唤醒电视, 电视帮我开下咯]
  tv_off:
    examples: [switch the television off, that's enough telly, i'm done watching tv, power down the television set, kill the tube, nobody is watching the telly any more, put the tv on standby, no more television tonight, could you shut the tv down,
      关闭电视, 把电视机关上, 我不看电视了, 电视关机, 彩电没人看别开着, 让电视机待机, 该睡了电视熄了吧, 电视给我闭了, 今天电视就看到这儿, 麻烦关下电视咯]
  tv_louder:
    examples: [turn the tv up, make the television louder, i can hardly hear the telly, crank up the show's sound, more volume on the programme please, the tv is too quiet, boost the audio on this channel, i'd like the film louder, raise the television's sound for grandma, bump the tube up a notch,
      电视大声点, 把电视机音量调高, 节目声音太小了, 电视剧台词听不见, 彩电开响一些, 给这个频道加点音量, 奶奶耳背电视声往上提, 电视的声儿不够, 麻烦让电影再响两格, 我想把电视伴音放大]
  tv_quieter:
    examples: [turn the tv down, make the television quieter, the telly is blaring, soften the show's sound, less volume on the programme please, the tv is too loud, reduce the audio on this channel, i'd like the film less noisy, lower the television's sound for the baby, knock the tube down a notch,
      电视小声点, 把电视机音量调低, 节目声音太大了, 电视剧震得耳朵疼, 彩电开轻一些, 给这个频道减点音量, 孩子睡了电视声往下压, 电视的声儿忒响, 麻烦让电影再轻两格, 我想把电视伴音收小]
  tv_mute:
    examples: [mute the tv, turn off the television's sound, silence the telly, picture only on this channel, kill the audio on the show, i'd like to watch the programme with no sound, cut the tv's speakers while i'm on the phone, make the film completely silent, hit mute on the tube, not a peep from the television please,
      电视静音, 把电视机的声音关掉, 节目只留画面, 别让彩电出声, 我接个电话电视消下音, 这个频道改无声, 电视剧光看不听, 掐了电视的声儿, 麻烦屏蔽电视伴音, 电视一点声音都不要]
  tv_unmute:
    examples: [unmute the tv, turn the television's sound back on, take the telly off silent, restore the audio on this channel, let me hear the show again, i'd like the programme with sound now, my call is over so bring back the tv's speakers, the film is still muted and shouldn't be, cancel mute on the tube, give the television its sound back,
      取消电视静音, 把电视机的声音打开, 节目别光有画面没声, 让彩电重新出声, 电话打完了电视不用消音了, 这个频道改回有声, 电视剧的声音还回来, 电视的声儿放出来吧, 麻烦恢复电视伴音, 解除电视的无声状态]
  channel_next:
    examples: [next channel, go up a channel, flip to the following tv station, see what's one channel higher, channel plus, move the telly on by one, i'd like the channel after this, zap forward on the tv, step ahead one in the channel lineup, this show is dull so try the next channel along,
      下一个频道, 换下一个台, 频道加一, 电视往后翻一个, 看看后面那个台, 这节目没劲往后调台, 麻烦转到后一频道, 顺着再拨一个台, 我想看紧接着的那个频道, 台号进一位]
  channel_previous:
    examples: [previous channel, go down a channel, flip to the preceding tv station, see what's one channel lower, channel minus, move the telly back by one, i'd like the channel before this, zap backward on the tv, step back one in the channel lineup, you overshot so return a channel,
      上一个频道, 换上一个台, 频道减一, 电视往前翻一个, 看看前面那个台, 调过头了退一个台, 麻烦转到前一频道, 倒着拨回一个台, 我想看排在这之前的频道, 台号退一位]
  channel_set:
    examples: [go to channel five, switch the tv to bbc one, put cnn on the telly, i'd like to watch channel twenty, tune the television to espn, flip over to the sports network, channel three please, can we have the discovery channel, find itv for grandma, punch in forty on the tv's channel list,
      换到五频道, 把电视调到中央一台, 我想看湖南卫视, 转体育台, 二十频道谢谢, 给奶奶拨到戏曲频道, 切去央视六套, 来个少儿台, 麻烦找一下东方卫视, 直接跳四十号台]
  subtitles_on:
    examples: [turn on subtitles, show captions, i'd like the dialogue written on screen, put the subs up, enable closed captioning, let me read what the actors say, this film needs subtitles, add text under the picture as the accents are thick, can we watch with captions, display the spoken lines at the bottom,
      打开字幕, 显示字幕, 把台词打在画面上, 听不懂对白配上文字吧, 我想看带字幕的, 给片子挂个字幕, 底下那行字调出来, 没字幕看不明白, 麻烦启用对白文字, 演员说的话用字标出来]
  subtitles_off:
    examples: [turn off subtitles, hide captions, i don't want the dialogue written on screen, take the subs away, disable closed captioning, no need to read what the actors say, the subtitles are distracting, get rid of the text under the picture, can we watch without captions, remove the spoken lines from the bottom,
      关闭字幕, 隐藏字幕, 别把台词打在画面上, 对白听得懂不用配文字, 我想看不带字幕的, 把片子的字幕撤了, 底下那行字去掉, 字幕挡画面碍事, 麻烦停用对白文字, 演员说的话不必标出来]
  video_fast_forward:
    examples: [fast forward the video, skip ahead thirty seconds in the film, jump the show forward five minutes, wind the movie on, this scene drags so get past it, advance the episode a bit, i'd like a later point in the programme, zip through the opening credits, scrub forward in the clip, move playback ten minutes ahead,
      视频快进, 电影往后跳三十秒, 快进五分钟, 这段剧情太拖跳过去, 片头略过, 进度条往结尾那边拖一点, 我想直接看这集靠后的部分, 节目快进一截, 麻烦把片子进十分钟, 这场戏不看了往下拉]
  video_rewind:
    examples: [rewind the video, skip back thirty seconds in the film, jump the show backward five minutes, wind the movie back, i missed that scene so return to it, reverse the episode a bit, i'd like an earlier point in the programme, back up to where the chase began, scrub backwards in the clip, move playback ten minutes earlier,
      视频快退, 电影往回跳三十秒, 倒退五分钟, 这段剧情没看清倒回去, 退到刚才那个镜头, 进度条往开头那边拖一点, 我想回看这集早些的部分, 节目倒一截, 麻烦把片子退十分钟, 那场戏错过了往回拉]
  tv_listings_query:
    examples: [what's on tv tonight, show the tv guide, anything good on the telly, tell me the television schedule, which programmes air at eight, i'd like to know what the channels are showing, read out the listings for bbc one, what shows are being broadcast later, check this evening's viewing lineup, is there a film on the box tomorrow,
      今晚电视有什么节目, 看一下节目单, 电视上有啥好看的, 八点各台播什么, 查查中央一台的播出安排, 想知道待会儿电视演啥, 念念电视预告, 明天哪个频道有电影, 麻烦报下收视指南, 黄金档都排了哪些剧]
  screen_on:
    examples: [turn on the screen, switch your display on, wake the monitor, light up your touchscreen, i'd like the display active again, power up the panel, bring the screen out of sleep, your display is off and i need it, get the monitor going, activate the lcd please,
      打开屏幕, 把显示屏开开, 亮屏, 唤醒显示器, 点亮你的触摸屏, 别黑着屏了我要用, 让液晶面板通电, 屏幕退出休眠, 麻烦启动显示屏, 我想让你的屏重新显示]
  screen_off:
    examples: [turn off the screen, switch your display off, put the monitor to sleep, black out your touchscreen, i'd like the display blank, power down the panel, kill the screen to save battery, i don't need your display any more, shut the monitor down, deactivate the lcd please,
      关闭屏幕, 把显示屏关上, 息屏, 让显示器休眠, 熄灭你的触摸屏, 不用了黑屏吧, 给液晶面板断电, 省点电屏幕别开着, 麻烦停用显示屏, 我想让你的屏灭掉]
  screen_brighter:
    examples: [make the screen brighter, turn up the display brightness, the monitor is too dim, more backlight please, brighten your touchscreen, i can't see the display in this sunshine, boost the panel's glow, i'd like a lighter screen, raise the luminance of the lcd, your display looks murky,
      屏幕亮一点, 调高显示屏亮度, 显示器太暗了, 背光加强些, 太阳底下看不清屏, 触摸屏再提提亮, 这屏黑乎乎的不够亮, 麻烦给面板增加点光, 我想让画面更明亮, 屏的亮度往上拉]
  screen_dimmer:
    examples: [make the screen dimmer, turn down the display brightness, the monitor is too bright, less backlight please, darken your touchscreen a little, the display is dazzling me, soften the panel's glow, i'd like a less glaring screen, lower the luminance of the lcd, your display's glare hurts my eyes,
      屏幕暗一点, 调低显示屏亮度, 显示器太亮了, 背光减弱些, 大晚上的屏好刺眼, 触摸屏再压压光, 这屏晃得慌, 麻烦让面板的光柔和点, 我想让画面别那么亮, 屏的亮度往下拉]
  screen_brightness_set:
    examples: [set the screen brightness to five, put the display at thirty percent brightness, backlight on level three, i'd like the monitor at half brightness, make the touchscreen's glow a six out of ten, use luminance four for the panel, screen brightness twenty please, could the lcd be lit at sixty percent, dial the backlight to seven, fix how bright your display is at forty,
      把屏幕亮度设为五, 显示屏亮度调到百分之三十, 背光用三档, 显示器的光定在一半, 触摸屏明暗保持在六, 屏幕亮度四十, 麻烦按六成亮度显示, 我想让背光固定在七格, 屏的亮度给我整到二十, 面板明暗改成四级]
  text_bigger:
    examples: [make the text bigger, increase the font size, the letters are too small, larger print please, blow up the writing on the screen, i can't read such tiny words, enlarge the type for grandma, i'd like chunkier lettering, go up a font size, scale the characters up,
      字体调大, 把文字放大, 字太小了, 字号加两号, 老花眼看不了这么小的字, 换成大字版, 屏上的字跟蚂蚁似的, 麻烦让字再大些, 我想要大一号的字, 字儿给我整大个儿点]
  text_smaller:
    examples: [make the text smaller, decrease the font size, the letters are too big, finer print please, shrink the writing on the screen, the words are so huge that few fit, reduce the type a little, i'd like more compact lettering, go down a font size, scale the characters down,
      字体调小, 把文字缩小, 字太大了, 字号减两号, 字大得一屏放不下几个, 换成小字版, 屏上的字用不着这么大, 麻烦让字再小些, 我想要小一号的字, 字儿给我整小个儿点]
  scroll_up:
    examples: [scroll up, move up the page, show what's above this on the screen, page up, go toward the top of the document, i'd like to see the earlier lines, back up a few paragraphs, nudge the view higher on the page, head toward the start of the article, reveal the text further up,
      向上滚动, 页面往上翻, 看看上面的内容, 上翻一屏, 朝页首方向走, 我想看前几行, 回到上边那段文字, 网页往顶部挪挪, 麻烦显示上文, 文章上头写的啥翻过去]
  scroll_down:
    examples: [scroll down, move down the page, show what's below this on the screen, page down, go toward the bottom of the document, i'd like to see the later lines, on a few paragraphs, nudge the view lower on the page, head toward the end of the article, reveal the text further down,
      向下滚动, 页面往下翻, 看看下面的内容, 下翻一屏, 朝页尾方向走, 我想看后几行, 去到下边那段文字, 网页往底部挪挪, 麻烦显示下文, 文章底下写的啥翻过去]
  cast_start:
    examples: [cast your screen to the tv, start screen mirroring, throw this up on the big screen, share your display with the projector, i'd like to see your screen on the telly, beam this page to the television, duplicate your display on the wall monitor, stream what you're showing over to the tv, mirror it so everyone can see, begin casting,
      投屏到电视, 开始屏幕镜像, 把画面投到大屏上, 共享你的屏幕给投影仪, 我想在电视上看你显示的内容, 这页同步到墙上的显示器, 投上去让大家都看见, 麻烦连一下无线投屏, 跟彩电同屏, 你屏上的东西打到幕布上]
  cast_stop:
    examples: [stop casting to the tv, end screen mirroring, take this off the big screen, quit sharing your display with the projector, i no longer want your screen on the telly, disconnect the cast, don't duplicate your display any more, cut the stream from you to the tv, unmirror it since this is private, we're finished with the screen share,
      停止投屏, 结束屏幕镜像, 把画面从大屏撤下来, 别再共享屏幕给投影仪, 不用在电视上显示你的内容了, 取消跟显示器的画面同步, 这是隐私别投了, 麻烦断开无线投屏, 退出同屏, 幕布上投的东西收回来]
  screenshot:
    examples: [take a screenshot, capture the screen, grab what's on the display, save this page as an image, print screen, i'd like a still of what the monitor shows, screencap this, snip the current window, keep a picture of your display, do a screen grab please,
      截屏, 截个图, 把当前页面存成图片, 抓一下屏幕画面, 这个界面截下来, 我想留一张屏幕快照, 显示的内容给我截一份, 麻烦抓个屏, 屏上这些存张图, 捕捉现在的窗口]
  camera_on:
    examples: [turn on the camera, switch your camera on, activate the webcam, uncover your lens, i'd like the cam running, power up your video feed, you may use the camera again, enable your cam please, open the privacy shutter, get the webcam going,
      打开摄像头, 开启相机, 把镜头露出来, 启用你的摄像头, 现在可以用镜头看了, 相机给我开开, 麻烦让摄像头工作, 隐私挡板拉开, 我想调出取景画面, 摄像头通上电]
  camera_off:
    examples: [turn off the camera, switch your camera off, deactivate the webcam, cover your lens, i'd like the cam off while i change, power down your video feed, you may not use the camera now, disable your cam please, close the privacy shutter, kill the webcam,
      关闭摄像头, 关掉相机, 把镜头遮起来, 禁用你的摄像头, 我换衣服别用镜头看, 相机给我闭了, 麻烦让摄像头停止工作, 隐私挡板合上, 我想退出取景画面, 摄像头断电]
  camera_state_query:
    examples: [is the camera on, is your camera switched on or off, tell me whether the webcam is active, are you watching me through that lens, i'd like to know if the cam is running, check the camera's status, is your video feed live, did i leave the webcam going, what state is your cam in, is the privacy shutter open or closed,
      摄像头开着吗, 相机现在是开还是关, 你的镜头在工作没有, 查一下摄像头状态, 你是不是正用镜头看我, 想知道相机启用了没, 摄像头关了没呀, 隐私挡板合没合上, 告诉我摄像头是否在运行, 镜头这会儿亮着呢么]
  photo_take:
    examples: [take a photo, take a picture of us, snap me, get a shot of this view, i'd like a portrait with grandma, photograph the cake, click the shutter, could you grab a quick pic of tom, we're posing so shoot a still, one snapshot please,
      拍张照片, 给我们照个相, 来张合影, 按快门, 我想跟奶奶留个影, 帮忙咔嚓一张, 姿势摆好了照吧, 给蛋糕捏一张, 麻烦替小王拍个照, 这风景抓拍一张]
  camera_zoom_in:
    examples: [zoom in, zoom the camera in, get a close up, tighten the shot, magnify the view through the lens, the subject looks too far away in the frame, go telephoto, i'd like her face to fill the picture, more zoom please, punch in on the cake,
      镜头拉近, 放大摄像头画面, 来个特写, 切到长焦, 取景里人太小了, 变焦倍数加大, 我想让脸占满镜头, 麻烦把焦距调长, 对着蛋糕推近景, 远处的东西拉过来拍]
  camera_zoom_out:
    examples: [zoom out, zoom the camera out, get a wide shot, loosen the framing, shrink the view through the lens, the subject looks too close in the frame, go wide angle, i'd like the whole room to fit in the picture, less zoom please, pull the lens back from the close up,
      镜头拉远, 缩小摄像头画面, 来个全景, 切到广角, 取景里人都装不下, 变焦倍数减小, 我想让整个房间入镜, 麻烦把焦距调短, 别特写了退成远景, 拍摄范围放宽些]
  flash_on:
    examples: [turn on the flash, enable the camera flash, use flash for the photos, i'd like the flash to fire, shoot with the flashgun, these pictures need flash, arm the speedlight, force flash please, let the camera light up the shot, put the flash back on,
      打开闪光灯, 启用相机闪光, 拍照时要打闪, 太黑了照相带上闪光, 强制闪光, 我想开着闪光灯照, 给镜头补个闪, 麻烦让快门带闪, 闪光灯给我开开, 这照片得用闪光]
  flash_off:
    examples: [turn off the flash, disable the camera flash, no flash for the photos, i'd rather the flash didn't fire, shoot without the flashgun, the flash keeps blinding people, disarm the speedlight, suppress flash please, use only natural light for the shot, lose the flash,
      关闭闪光灯, 禁用相机闪光, 拍照时别打闪, 照相那一闪太晃眼, 禁止闪光, 我想只用自然光照, 镜头不用补闪, 麻烦让快门别带闪, 闪光灯给我闭了, 这照片用不着闪光]
  photos_show:
    examples: [show me the photos, open the photo album, let me see the pictures you took, bring up the gallery, i'd like to browse yesterday's snaps, display my shots, how did the pic turn out, pull up the camera roll, can we flick through the holiday photographs, put the latest snapshot on screen,
      给我看看照片, 打开相册, 刚拍的那张瞅一眼, 调出图库, 我想翻翻昨天的相片, 照得怎么样让我瞧瞧, 浏览一下旅游时的留影, 麻烦把合影显示出来, 之前拍的图在屏上过一遍, 最新的相片拿来欣赏下]
  photo_delete:
    examples: [delete this photo, remove that picture, bin the last snap, i look awful so trash the shot, erase the pic you just took, get rid of this image, i'd like that photograph wiped, don't keep the blurry snapshot, discard it from the camera roll, scrap yesterday's portrait,
      删除这张照片, 把那张图删了, 刚拍的那张不要了, 照得太丑扔回收站, 糊了的相片别留, 从相册里清掉它, 我想抹掉这张合影, 麻烦移除昨天的留影, 这张照废了丢掉, 图库里这张给我去掉]
  photo_send:
    examples: [send this photo to mum, share that picture with tom, let anna have the last snap, email the shot to my boss, pass the pic along to grandma, i'd like david to get this image, text the photograph to my sister, could you ping that snapshot over to lisa, dad wants a copy of the photo, get this portrait to my wife's phone,
      把这张照片发给妈妈, 那张图分享给小王, 刚拍的那张传给老李, 合影给奶奶来一份, 我想让姐姐收到这张相片, 用微信把图发老板, 麻烦将留影传到爸爸手机上, 小张要这张照给他发去, 这相片转给我老婆, 相册里这张发送至李老师]
  video_record_start:
    examples: [start recording video, record a video, film this, roll the camera, i'd like some footage of the kids, shoot a clip of us, begin filming, get this dance on video, could you videotape the speech, make a movie of what happens next,
      开始录像, 录一段视频, 把这个过程摄下来, 给孩子拍个短片, 我想留段影像, 开机摄像, 跳舞这段拍成视频, 麻烦启动视频录制, 来段小视频拍我们, 接下来的场面全程录影]
  video_record_stop:
    examples: [stop recording video, end the video recording, quit filming, cut the take and stop the camera rolling, that's enough footage, finish shooting the clip, i'd like you not to film any more, wrap up the video you're making, no more videotaping please, we've got it on film so you can stop,
      停止录像, 结束视频录制, 别摄了, 短片就拍到这儿, 影像够了收工, 不用再录影了, 视频拍完了停吧, 麻烦终止摄像, 这段小视频可以收尾了, 录像给我掐了]
  audio_record_start:
    examples: [start recording audio, make a voice recording, tape what i say, begin a voice memo, i'd like the sound of this meeting captured, run the dictaphone, record my singing with audio only, get this conversation on the sound recorder, could you take an audio clip, set the voice recorder going,
      开始录音, 录一段音频, 把我说的话录下来, 打开录音机, 我想留段声音, 这次会议录个音, 只录声儿不要画面, 麻烦启动语音录制, 录音笔开起来, 接下来的谈话存成音频]
  audio_record_stop:
    examples: [stop recording audio, end the voice recording, quit taping what i say, finish the voice memo, that's enough sound captured, shut off the dictaphone, i'm done singing so wrap up the audio take, halt the sound recorder, could you close out the audio clip, no more voice recording please,
      停止录音, 结束音频录制, 我说的话别再录了, 关掉录音机, 声音就录到这儿, 会开完了录音收了吧, 不用再录声儿了, 麻烦终止语音录制, 录音笔可以停了, 这段音频到此为止]
  recording_play:
    examples: [play the recording, play back the voice memo, let me hear what you taped, i'd like to listen to the meeting audio, replay the sound clip we made, how did my recorded voice come out, put on yesterday's dictation, run the tape for me, can we review the captured conversation, bring up the last audio take so i can listen,
      播放录音, 回放刚才的音频, 录的那段让我听听, 我想听会议录音, 把录下来的话放出来, 录得咋样放一遍, 昨天存的那段声音播一下, 麻烦重放录好的谈话, 录音机里那条拿来听, 试听一下录制的语音]
  microphone_off:
    examples: [turn off the microphone, mute the mic, stop listening to us, disable your audio input, i'd like the mike dead for privacy, cut my mic, don't pick up any sound, close your ears, make sure the other end can't hear me, kill the microphone please,
      关闭麦克风, 把话筒静音, 闭麦, 别再听我们说话, 停止拾音, 我想把麦禁掉, 不要让对方听见我, 麻烦停用声音输入, 聊点私事你把耳朵捂上, 话筒给我掐了]
  microphone_on:
    examples: [turn on the microphone, unmute the mic, start listening to us again, enable your audio input, i'd like the mike live, restore my mic, go back to picking up sound, open your ears, let the other end hear me again, activate the microphone please,
      打开麦克风, 取消话筒静音, 开麦, 可以继续听我们说话了, 恢复拾音, 我想把麦解禁, 让对方能听见我, 麻烦启用声音输入, 私事聊完了耳朵竖起来吧, 话筒给我开开]
  call_place:
    examples: [call mum, phone tom, give anna a ring, get my boss on the line, dial grandma's number, i'd like to speak to david by telephone, put me through to my sister, could you buzz lisa's mobile, give dad a bell, place a voice call to my wife,
      给妈妈打电话, 呼叫小王, 拨老李的号码, 帮我接通老板的手机, 我想跟奶奶通个话, 给姐姐去个电话, 致电李老师, 麻烦打一下小张手机, 挂个电话给我爸, 电话联系我老婆]
  call_video:
    examples: [video call mum, start a video chat with tom, facetime anna, get my boss on a video link, i'd like to see grandma while we talk, ring david with the camera on, set up a face to face call with my sister, could you reach lisa by video, dial dad on webcam, connect me to my wife with picture and sound,
      给妈妈打视频, 和小王视频通话, 跟老李开个视频, 向老板发起视频聊天, 我想看着奶奶的脸聊会儿, 给姐姐弹个视频, 视频连线李老师, 麻烦拨小张的可视电话, 开着摄像头呼叫我爸, 找我老婆视频一下]
  call_answer:
    examples: [answer the call, accept the incoming call, i'll take it so put the caller through, get that ringing phone, yes i'll talk to whoever is calling, connect the caller, tom is ringing so pick up, hit the green button on that call, i'd like to take this call,
      接听来电, 电话响了接一下, 把打来的接进来, 这通我接, 是小王打来的快接, 按绿色接听键, 麻烦接起来我跟他讲, 同意通话请求, 谁来的电话都给我接通]
  call_decline:
    examples: [decline the call, reject the incoming call, don't pick up, send the caller to voicemail, i'm busy so refuse it when it rings, no i won't talk to whoever is calling, turn this caller away, tom is ringing but i'm not answering, dismiss the ringing phone, i'd rather not take this call,
      拒接电话, 拒绝来电, 电话响了别接, 把打来的转语音信箱, 这通我不接, 是小王打来的不理他, 正忙着来电按掉, 麻烦回绝这个呼入, 不同意通话请求, 现在不方便接听拒了吧]
  call_hang_up:
    examples: [hang up, end the call, we've finished talking so disconnect, put the phone down, ring off, i'd like to leave this call now, terminate the phone conversation, drop the line as we've said goodbye, get me off this call, close the line please,
      挂断电话, 结束通话, 聊完了挂吧, 收线, 把电话撂了, 我想退出这次通话, 说完再见了断开吧, 麻烦挂机, 这通电话就打到这儿, 讲好了可以挂了]
  call_hold:
    examples: [put the call on hold, hold the call, keep the caller waiting a moment, park this call, have them stay on the line while i get the door, i'd like to pause the phone conversation, suspend the call without hanging up, place tom on hold, let the other end hold for a minute, freeze the line until i'm back,
      保持通话, 把电话置于等待, 让对方在线上稍等, 通话暂停一下, 我去开门电话先别挂, 这通先搁着一会儿再聊, 请小王别挂线等我片刻, 麻烦呼叫保持, 线路先留着我马上回, 电话那头先候一会儿]
  call_redial:
    examples: [redial, call the last number again, try that number once more, the line was busy so ring again, repeat my previous call, phone whoever i just dialled, have another go at that call, i'd like to retry the same number, dial it a second time, nobody picked up so give it another ring,
      重拨, 再打一遍刚才的号码, 占线了再拨一次, 没打通重新呼叫, 上一个拨出的电话再试试, 还打那个号, 我想重打刚拨过的, 麻烦照原号再呼一回, 没人接接着打, 方才那通再去一个]
  missed_calls_query:
    examples: [any missed calls, who called while i was out, did anyone ring, list the calls i didn't answer, has somebody been trying to phone me, i'd like to know whose calls i missed, check for unanswered calls, did the phone go when i was asleep, tell me who tried to get me on the line, how many people rang without reaching me,
      有未接来电吗, 我不在时谁打过电话, 查一下没接到的电话, 有人来过电话没, 刚才漏接了谁, 想知道错过了几通, 睡觉那会儿电话响过吗, 麻烦报下未接记录, 哪些人打来我没接着, 有谁电话找过我呀]
  caller_block:
    examples: [block this number, block calls from tom, blacklist that caller, never let this person ring me again, bar david from phoning, i'd like that salesman's number banned, stop all future calls from them, put lisa on the blocked list, these spam callers must be shut out for good, make sure that number can't get through any more,
      拉黑这个号码, 屏蔽小王的来电, 把他加入电话黑名单, 以后别让这人打进来, 推销的号给我封了, 我想永久拦截这个号, 禁止老李再呼入, 麻烦将此号设为拒绝往来, 这骚扰电话今后一律挡掉, 让小张再也打不通我]
  message_send:
    examples: [send a message to mum, text tom that i'm running late, drop anna a line, write an sms to my boss, let grandma know by text that i got home, i'd like to message david, ping my sister a quick hello, could you whatsapp lisa, shoot dad a text saying dinner's ready, compose a new message for my wife,
      给妈妈发消息, 发短信告诉小王我晚点到, 给老李去条信息, 微信跟老板说一声我请假, 我想给奶奶写条短信, 发个讯息问候姐姐, 编一条新消息给李老师, 麻烦短信通知小张开饭了, 传个简讯给我爸, 用文字告诉我老婆我到家了]
  messages_read:
    examples: [read my messages, read out the new texts, what did tom write to me, let me hear what's in my inbox, go through the unread sms, i'd like to know what anna's message says, tell me what mum texted, open the latest whatsapp and say it aloud, recite my incoming messages, catch me up on my texts,
      读一下我的消息, 念念新短信, 小王发来的写了啥, 收件箱里的内容播报一下, 未读信息给我过一遍, 想听听老李的微信说什么, 妈妈那条讲的什么事, 麻烦朗读最新的讯息, 刚来的简讯念给我听, 看看别人都给我发了些啥]
  message_reply:
    examples: [reply to that message, answer tom's text with yes, write back that i'm running late, respond to anna's sms, text back thanks, i'd like to send a response to my boss's message, get back to mum's text saying i got home, could you whatsapp lisa back, shoot a reply to dad, tell the sender that's fine,
      回复这条消息, 给小王的短信回个好, 回他说我晚点到, 答复一下老李的信息, 回条谢谢过去, 我想回老板那条微信, 妈妈发来的给她回一句到家了, 麻烦回信给李老师, 跟发信人回话说没问题, 这条简讯帮我应一声]
  message_delete:
    examples: [delete that message, remove tom's text, bin the last sms, erase what anna wrote to me, get rid of this whatsapp, i'd like my boss's message wiped, don't keep that text, trash the spam in my inbox, clear away mum's old messages, discard the text i just read,
      删除这条消息, 把小王的短信删了, 刚那条信息不要了, 清掉老李发来的内容, 这条微信别留, 我想抹掉老板的讯息, 垃圾短信扔回收站, 麻烦移除妈妈的旧消息, 看完的简讯丢掉, 收件箱里这条给我去掉]
  message_forward:
    examples: [forward that message to mum, pass tom's text on to anna, relay this sms to my boss, let grandma have a copy of that message, share what david wrote with my sister, i'd like lisa to get this same text, send the whatsapp i received along to dad, could you copy that message over to my wife, bounce this text on to tom, redirect anna's message to david,
      把这条消息转发给妈妈, 小王的短信转给老李, 这条信息原样发老板, 收到的那条给奶奶也来一份, 将小张写的内容分享给姐姐, 我想让李老师也看到这条微信, 麻烦把简讯转到爸爸那儿, 复制这条讯息给我老婆, 刚来的短信倒手传给小王, 老李那条抄送小张]
