# What people say after a request, by kind. Model-written and model-labelled.
# {new} is a value, and {old} one that the request had, each with its article and preposition.
# The request's own words and courtesies are left out, as they are of an utterance.
# A word that stands here under a kind counts as accounted for, so give no kind a word that could change a command.
lists: {new: [new], old: [old]}
commands:
  again:
    slots: &slots {new: {many: true}, old: {many: true}}
    examples:
      - "[and|now|then|good|great|nice|cool|perfect|lovely] [do it|do that|do this|it|that] (again|once more|once again|one more time|another time|a second time|over again)"
      - (again|once more|once again|one more time|encore)
      - "[and|now] (do it|do that|do this) (again|once more|one more time|over|all over again|all again)"
      - let's (do|try|have|see) (it|that|this) (again|once more|one more time)
      - (try|go) (again|once more|one more time)
      - try (it|that|this) (again|once more|one more time)
      - "[and|now] [do|i'll have|i'd like|give me] [exactly] the same [thing|one|order] (again|once more|one more time|as before|as last time)"
      - "[and] same [thing|order|one] (again|once more|as before|as last time)"
      - (do|i'll have|i'd like) the same [thing]
      - (repeat|redo|rerun) (the|that|your|my) [last|previous|same] (action|move|movement|command|step|task|order|job|request|manoeuvre|motion)
      - redo (it|that|this)
      - (do|repeat) what you [just] did [again|before]
      - do (the|that) last (one|thing|bit|move|step) (again|once more)
      - (give it|have|let's have|give that) (another|one more) (go|try|shot|run|pass)
      - (one more|another) (go|try|round|pass)
      - "[can i|could i|let me|i want to|i'd like to] (see|have) (it|that) (again|once more|one more time)"
      - (i want|i'd like|i need) (it|that) [done] (again|once more|one more time)
      - (run|go over) (it|that) (again|once more)
      - (show me|me|us|them|him|her|there) (again|once more|one more time)
      - "[and|now|do] {old} (again|once more|one more time)"
      - "[and] again {old}"
      - (doing|trying) (it|that) (again|once more)
      - again and again
      - "[好|很好|不错|那|好的|你]再[来|做|试|弄|搞|执行|走]一(次|遍|回)"
      - 再来[吧|一下|啊]
      - 再(做|试|弄)一下
      - "[你]重新[来|做|弄|试|执行][一次|一遍]"
      - 重(来|做)[一次|一遍]
      - 再(来|做)(次|遍|一趟|一轮)
      - 再[跑]一趟
      - 再重复一(次|遍)(刚才|刚刚)的(动作|操作|指令|任务)
      - 重复[一下|一遍|一次](刚才|刚刚|上一个|上个)[的|那个](动作|操作|指令|命令|任务)
      - "[把](刚才|刚刚|上一个)(那个|的|那个动作|的动作|的操作|那样|那一下)再(来|做)一(次|遍)"
      - (照|按|像|跟|和)(刚才|刚刚|之前)(那样|一样|的样子|的)再(来|做)[一次|一遍]
      - (同样的|一样的|照样|照旧|原样)[动作]再(来|做)[一次|一遍]
      - (跟|和)(刚才|上次)一样[的]
      - 我(还想|还要|想)[再](看|来)一(次|遍)
      - 再{old}一(次|遍|下|趟)
      - "{old}再[来]一(次|遍|下)"
      - 重新{old}[一次|一遍]
      - 再(给我|把它)[来|做]一(次|遍)

  another:
    slots: *slots
    examples:
      - "[and|now|then] (another|another one|one more|1 more)"
      - (i'll have|i'll take|i'd like|i'd love|i want|i need|give me|get me|bring me|can i have|could i have|can i get|let's have|me|us) (another|another one|one more)
      - "[and] (another|one more) of (those|these|them|the same|that)"
      - "[and|now|then] (another|one more|a second|a further|an extra) ({old}|{new})"
      - (i'll have|i'd like|i need|give me|get me|bring me|can i have|could i get|me) (another|one more) ({old}|{new})
      - "[and|now|then|do|go|add] {new} (more|further|farther|extra|longer) [{old}|{new}]"
      - "[and|now|then] {old} more [{old}]"
      - (i'll have|i'd like|i need|give me|get me|bring me|can i have|me) ({new}|{old}) more [{old}|of those|of them]
      - "[and] {new} more of (those|these|them|the same)"
      - (do|go|add|keep going) [for] another {new}
      - "[and] a second one [too|as well]"
      - another one [too|as well|like that|for my friend]
      - "[那|好|我]再(来|要|拿|加|给我|给我来|给我拿)一(个|杯|份|瓶|条|张|件|碗|盒|本|包|块|箱)[一样的|同样的]"
      - "[我]还(要|想要)一(个|杯|份|瓶|条|张|件)"
      - (一样的|同样的|这个|那个)再(来|要)一(个|杯|份|瓶)
      - 再(来|要)(个|杯|份|瓶)
      - 再一(个|杯|份|瓶|张|条)
      - "[那|好|我]再[来|要|拿|加|给我|给我来|多|多来|走|多走]({new}|{old})"
      - (继续|继续再|接着再){new}
      - (多来|多加|追加|多要){new}
      - "{old}再[来|要|加]({new}|{old}|一杯|一个|一份)"

  more:
    slots: *slots
    examples:
      - "[and|now|just|maybe|good|go] (a bit|a little|a little bit|a tad|a touch|a tiny bit|slightly|a smidge|bit|little) (more|further|farther) [{old}]"
      - "[and|even|still|some] more [still|{old}]"
      - "[even|go|still] (further|farther) [still|on|{old}]"
      - (just|only) a (bit|little|touch|tad|hair|fraction|notch|wee bit) (more|further)
      - keep (going|on going|coming|at it|it going) [a bit|a little|a bit more|a bit further]
      - (carry on|continue|go on) (a bit|a little) [more|further]
      - "[not enough|that's not enough|not quite|almost|nearly|almost there|nearly there|not far enough] (a bit|a little) (more|further)"
      - (i need|i want|give me|give it|do it|do|it) (a bit|a little|some) more
      - "{old} (a bit|a little|some) (more|further)"
      - (a bit|a little) longer
      - "[one|another] (notch|bit) [more]"
      - more of (that|the same)
      - "[好|那|你]再多(一点儿|点儿|一点|点)"
      - "[好|那|你]再[来|多|多来|走|过去|过来|加|挪|动](一点|点|一点点|一些|些|一点儿|点儿|一丢丢)"
      - (稍微|稍稍)再[来|多|走|过去](一点|点|一点点|一些)
      - 再(稍微|稍稍)[来|多|走](一点|点|一些)
      - "[还]不够[再来一点|再多一点|再来点|再一点|继续]"
      - 还(差|要)(一点|一点点|点)[再来点|再来一点]
      - (继续|接着)[来|走](一点|一点点|一些)
      - (继续|接着来|再继续)
      - (再|继续|再稍微|再多){old}[走|挪|来|靠|动](一点|点|一些|一点点|点儿)
      - "{old}再[来|多](一点|点|一些)"
      - 多(来|走)(一点|点|一些)

  also:
    slots: *slots
    examples:
      - "[and|oh and|and then|now|then] {new} (too|as well|also|next|after that|afterwards)"
      - (and|and then|then|now|next|also|and also|and now|plus|after that|and after that|and next) {new}
      - (and|then|now|next|also|and then|after that) (do|add|check|try) {new} [too|as well|next]
      - (do|add|include|check) {new} (too|as well|also|next|now|after that)
      - (add|include|throw in) {new}
      - "[and] don't forget {new} [too]"
      - "and {new} for (my friend|my colleague|my wife|my husband|him|her|them) [too|as well]"
      - "[and] {new} (could use|could do with|needs) (it|one|the same) (too|as well)"
      - "{new} now"
      - "[and|now|then] [do] [the] same [thing|again|goes] [for|with] {new} [too|as well]"
      - "[and|now] do (it|that|this) [again] [for|with] {new} [too|as well]"
      - "[and] (likewise|ditto) [for] {new}"
      - "[and] {new} (again|the same)"
      - again [for|with] {new}
      - (and|also|now) (for|with) {new} [too|as well]
      - "[and] (one|another|another one) [for] {new} (too|as well)"
      - and one [for] {new}
      - "[and] {new} (while you're at it|while you are at it|while you're there|for good measure|on top of that)"
      - (while you're at it|while you are at it) [do] {new} [too|as well]
      - "[and] (i'll|i'd|i|we'll|we) also (have|like|need|want|take) {new}"
      - "[and] (i'll have|i'd like|i need|i want|can i have|can i get|give me|get me|me|us|it|them) {new} (too|as well)"
      - (can|could) i also (have|get) {new}
      - "[and] {new} needs (it|one|doing) (too|as well)"
      - "[and] (one|it|that) {new} (too|as well)"
      - "{new} one (too|as well)"
      - (and|now|then) {new} one
      - "[and] {new} and {new} (too|as well)"
      - and {new} and {new}
      - "[那|还有|对了]{new}也(要|是|一样|来一个|来一下|弄一下|做一下|一起|来一份|要一份|要一个|来一杯|要一杯|加上|算上|这样|照做|得|需要|来一遍)"
      - "[那|还有|把|顺便把|再把|给]{new}[的|那个]也[给][了|上|掉|一下|一遍|一趟|一个]"
      - "[对了|哦]还有{new}[也是|也要|也一样|的]"
      - (然后|接着|接下来|然后是|接下来是|现在|下一个|下一个是|另外|顺便|以及|还|再把|然后再|之后|完了再|顺便也|也|现在是|接着是){new}
      - "[我](还要|也要|还想要|还需要|另外要|也来|也给我|加上|再加上|外加|加|另外再来|顺便来|也给我来){new}"
      - (同样|同样的|一样的)[给|也给]{new}[也][来一份|来一个|来一遍]
      - "{new}(同样|同理|照旧|照样)[来一遍|处理]"
      - "{new}那(边|里|个)也(要|是|一样)"
      - (还有){new}(和|跟){new}
      - "{new}(和|跟){new}也(要|是|一样)"

  correction:
    slots: *slots
    examples:
      - (no|nope|no no|no wait|wait|wait no|sorry|no sorry|sorry no|oops|whoops|actually|actually no|no actually|hang on|hold on|correction|my mistake|my bad|wrong) {new} [instead]
      - (no|sorry|actually|oops|wait|no wait) {new} one [instead]
      - "[no|sorry|actually|oops|wait|no sorry|no wait] i (mean|meant|said|meant to say|wanted|asked for) {new} [one]"
      - "[no|sorry|actually|wait|no wait|better|let's|on second thought|on second thoughts|hang on|in fact] make (it|that) [for] {new} [instead]"
      - make (it|that|them|mine) {new} [one|then|actually|after all|of them]
      - "[no|sorry|actually|wait] (change|switch|swap|move|set|correct|update|push|shift) (it|that|this) (to|for) {new} [instead]"
      - "[no|actually] (change|switch|swap) [to] {new} [instead]"
      - (change|switch) [it|that] over to {new}
      - "[no|actually] (change|switch|swap|replace) {old} (to|for|with) {new}"
      - "[no|sorry|actually|wait] not {old} [one] [but|i mean|i meant|i said|make it] {new} [one]"
      - "[no|sorry|actually|i mean|i meant|i said|make it|make that] {new} [one] (not|instead of|rather than|and not) {old} [one]"
      - "[no] not (that|that one|there|this one) {new} [one]"
      - "[and|do|let's do|let's say|try|use|take|give me|get me|me|it|i'll have|i'll take|i'd like|i want|can i have|can i get|how about|what about] {new} [one] instead"
      - (no|actually|sorry|wait|no wait) (i'll have|i'll take|i'd like|i want|i need|give me|get me|me|us|it|can i have|let's do|do|let's say|let's go with|go with|use|try) {new} [one] [instead]
      - "[no|actually] (i'd rather|i'd rather have|i'd prefer|i would prefer|i prefer|or rather|rather|better|better yet) {new} [one]"
      - (scratch that|forget that|cancel that|never mind that|forget it|strike that|on second thought|on second thoughts|change of plan|change of plans|i changed my mind|i've changed my mind) [make it|make that|do|i'll have] {new} [instead]
      - (forget|never mind|cancel|skip) {old} [make it|do|i'll have] {new} [instead]
      - "[no|sorry|actually|oops] (it should be|that should be|it's|it is|it was|that was meant to be|it has to be|it needs to be|that should have been) {new} [actually|instead]"
      - "[no|sorry|oops] (wrong one|that's wrong|that's the wrong one|i got it wrong|i misspoke|wrong way|wrong) [i meant|i mean|it's] {new}"
      - "[no|sorry|oops] wrong (person|room|place|day|date|time|number|colour|side|name|table|floor|item|thing) [i meant] {new}"
      - (can we|could we|shall we|let's|can i|could i) (do|make it|say|try|have|change it to|move it to|switch to) {new} [one] instead
      - (can we|could we|can i|could i|i'd like to|i want to|i need to) (make it|make that|change it to|change that to|move it to|switch to) {new}
      - "[no|actually] {new} (would be better|is better|works better|suits me better|actually|i mean|i meant|after all|rather)"
      - (no|actually|sorry|wait) (just|only) {new} [will do|is enough|is fine]
      - (only|just) {new} (will do|is enough|actually)
      - (no|actually|sorry) (there are|there will be|we are|we're|we'll be) {new} [of us]
      - "[no|sorry|actually] (make it|make that|just|only|make it just|i only need|i only want|change it to|change that to) one [instead]"
      - (no|sorry|actually) one [is enough|will do]
      - (不对|不|不是|错了|不不|不不不|哦不|啊不对|不对不对|等等|等一下|说错了|我说错了|搞错了|弄错了|不好意思|抱歉|对不起|口误)[是|应该是|应该|我要|要]{new}
      - "[不对|不是|不|错了|说错了|抱歉|不好意思](我是说|我说的是|我要的是|我的意思是|应该是|我想说的是|我指的是|其实是){new}[的|那个|的那个]"
      - "[不对|不|算了|等等|还是|那|要不|不好意思|那就](改成|改为|换成|改|换|改到|换到|改去|改在|改要|变成|调成){new}[好了|的]"
      - (给我|把它|把那个|把刚才的|时间|数量)(改成|换成|改到|改为){new}
      - "[算了|不|不对|等等|想了想|那|我]还是[要|来|换|换成|改成|给我|先|选]{new}[好了|的|算了]"
      - "[不对|不|错了]不是{old}[的][是|而是|我说的是|应该是|我要]{new}[的]"
      - "[不对|不|我说的]是{new}[的]不是{old}[的]"
      - (不要|别|不){old}[了][要|换|换成|改成|来|我要|还是]{new}
      - "{old}(不要了|算了|不用了|取消)[换|换成|改成|要|来]{new}"
      - "[把]{old}(改成|换成|改为|换){new}"
      - "[我]要{new}不要{old}"
      - (不对|不是|不|错了)[是|要|我要]{new}(的|那个|的那个)
      - 不(是|要)(这个|那里|那边)(是|要){new}[的|那个]
      - (算了|不用了|不了|我改主意了|改主意了|改一下|更正一下|换一下)[来|要|先|换|改成]{new}
      - (只要|只需要|其实只要){new}[就够了|就可以]
      - "[不|算了]{new}(就够了|更好|才对|比较好)"
      - "[不对|不|算了](改成|换成|只要|还是)一(个|杯|份|瓶|张|条)"
      - "[不|算了]一(个|杯|份|瓶)就够了"

  about:
    slots: *slots
    examples:
      - "{new} [one|then]"
      - "[and|but|then|now] (what|how) about [for|with] {new} [one|then]"
      - (what|how) about {new} (too|as well)
      - (what of|and what of|or|maybe|perhaps|what if it's|and if it's|or maybe) {new}
      - (same question|the same question) (for|about) {new}
      - (what|how) (is it|about it|is it like) [for] {new}
      - "[那|那么|还有|那如果是|要是|那要是]{new}[的]呢"
      - "[那]{new}[的](怎么样|如何|咋样|怎样|又如何)[呢]"
      - "[那|那么]{new}[的]"
      - "[那](如果是|要是|换成|换){new}呢"
      - "[那]{new}(那边|那里|的话)[呢]"
      - 要不{new}

  withdrawal:
    slots: *slots
    examples:
      - "[no|actually|wait|sorry|no wait|oops|just|on second thought|on second thoughts] (cancel|scratch|forget|scrap|ignore|disregard|undo|strike|drop|skip|abort|belay) (that|it|this)"
      - (cancel|scratch|forget|scrap|ignore|disregard|undo|withdraw|drop) (that|the|my|that last|the last|my last|my previous) (one|order|request|command|bit|thing|instruction|task)
      - "[no|actually|sorry|wait] (never mind|nevermind|forget about it|forget about that|cancel|undo|leave it|don't bother|no need|don't worry about it) [then|after all]"
      - never mind (that|about that|{old})
      - "[no|actually|wait|sorry|no wait] (don't|do not) [do it|do that|do this|bother with that|bother with it] [after all]"
      - "[no|actually|wait|sorry] (don't|do not) [me|it] {old} [after all|any more|anymore]"
      - "[no|actually|sorry] (cancel|forget|scrap|skip|scratch|forget about|don't bother with|no need for) {old} [then|after all|order]"
      - "[no|actually|sorry] (i changed my mind|i've changed my mind|i have changed my mind|changed my mind|i take that back|i take it back|take that back) [cancel it|cancel that|forget it|don't]"
      - (forget|ignore|disregard|cancel) (what i said|what i just said|what i asked|i said that|i asked|i said anything|all that|all of that)
      - "[no|actually|sorry] (i|we) (don't|do not|no longer) (need|want) (it|that|them|{old}) [any more|anymore|after all|now]"
      - "[actually] (you don't need to|you don't have to|there's no need|that won't be necessary|that's not needed|it's no longer needed) [do that|any more|anymore|after all]"
      - (call it off|let's not|let's not do that|better not|i didn't mean that|i didn't mean it|that was a mistake)
      - (no wait|wait no|actually no|on second thought no|on second thoughts no)
      - (never mind|forget it|no need) (cancel it|cancel that|forget it|don't bother|leave it)
      - (i want to|i'd like to|can i|let's) cancel [that|it]
      - "[那|还是|等等|不|哦|那就]算了[吧|算了|不用了|不要了|别了|不了|取消|不必了]"
      - "[那|还是|等等|不对|先|给我](取消|撤销|撤回|作废)[吧|掉|了|它|这个]"
      - (取消|撤销|撤回|忽略)(刚才|刚刚|上一个|上一条|上个|我刚才)[的|那个|那条|说的][指令|命令|操作|任务|请求]
      - "[把](刚才|刚刚|上一条)[的|那个|那条|说的|的指令|那单](取消|撤销|不算|不要了|作废|不用了|算了|撤了)[掉|了]"
      - "[那|还是|先|我|这个|那个](不用了|不要了|不必了|不需要了|别了|用不着了)"
      - "[算了|还是|等等|先](别|不用|不要)(做|弄|去|拿|管|忙|麻烦|送|执行)了"
      - "[算了|我]不(去|做|弄|想要)了"
      - "[就|算了]当我没(说|说过|讲)"
      - 我(改主意了|反悔了|改变主意了|收回|收回刚才的话)[不要了|不用了|取消]
      - "[算了|还是](别|不用|不要|不){old}了"
      - "[算了|那个]{old}[我|就|先](不要了|不用了|取消|算了|别了)"
      - (取消|撤销){old}
      - 把{old}(取消|退了|撤了)[掉|了]

  repeat:
    slots: *slots
    examples:
      - "[sorry|what|pardon] (say|repeat) (that|it|this) [again|once more|one more time|louder|slowly|more slowly]"
      - "[sorry] (say again|come again|repeat|repeat yourself|pardon|pardon me|i beg your pardon|beg your pardon|huh|what|sorry|say what|you what)"
      - "[sorry|wait] what (did you say|did you just say|was that|was that again|were you saying|did you ask|was the question|was your question|was it you said|was the answer|was that last bit)"
      - "[sorry] i (didn't|did not|couldn't|could not) [quite] (catch|hear|get|understand) (that|you|it|what you said|the question)"
      - "[sorry] i (didn't catch that|didn't hear|didn't hear you|missed that|missed it) (say it again|say that again|repeat it|repeat that|come again|once more|one more time)"
      - "[sorry] i missed (that|what you said|the question)"
      - (repeat|say) (the question|your question|the answer|your answer|what you said|what you just said|the last bit|the last part|your last sentence|the last thing you said) [again]
      - (tell|ask) me (again|that again|once more|one more time)
      - (run that by me|run it past me) (again|one more time)
      - (saying that again|repeating that|repeating it)
      - (can i|let me) hear (that|it) again
      - "[你|不好意思|抱歉|什么|能|可以]再(说|讲|重复|念|问)[一](遍|次|下)[吗]"
      - "[你]再(说|讲)说"
      - "[你|能]重(复|说|新说)[一遍|一次|一下][吗]"
      - 重复[一下|一遍](刚才的话|你的话|问题|刚才的问题|你刚才说的)
      - "[不好意思|什么]你[刚才|刚刚|刚](说|问|讲)[的|了|的是](什么|啥)[来着]"
      - (刚才|刚刚)(说|问)[的|了](什么|啥)[来着]
      - "[不好意思|抱歉|对不起][我][刚才]没(听清|听清楚|听见|听到|听懂|听明白)[再说一遍|你再说一次|重复一下|能再说一遍吗]"
      - (什么|啥|说啥|说什么|什么来着)
      - "[把](刚才的话|刚才那句|问题|刚才说的)再(说|重复)一(遍|次)"

  abilities:
    slots: *slots
    examples:
      - what [else|exactly|things|kind of things|sort of things|kinds of things|tasks|jobs|all] can you (do|help with|help me with|handle) [here|for me|exactly]
      - what (are you able to do|are you capable of|do you do|are you for|are you good for|are you good at|do you know how to do|is it that you do|do you understand)
      - what [else|things|kind of things|sort of things] (can|could|may|should) i (ask|say|ask you|ask for|ask you to do|say to you|tell you to do|do here|use you for)
      - (what are|list|tell me|show me|tell me about|describe) your (abilities|capabilities|skills|functions|features|commands|services)
      - (what|which) (commands|requests|skills|functions|features|services|tasks) (do you know|do you understand|do you have|do you offer|do you support|are there|are available|can i use|can i give you)
      - (tell me|show me|explain|i wonder|i'd like to know|remind me) what (you can do|you do|i can ask|i can say|you're able to do|you can help with)
      - how (can you help|can you help me|do i use you|do you work)
      - (in what ways|with what) can you help [me]
      - "[你|您][都|还|到底](能|会|可以)[帮我|为我|给我](做|干)[些|点](什么|啥|哪些事|哪些事情|什么事)[呢]"
      - "[你|您][都|还]会[些](什么|啥)[呢|技能|本领]"
      - "[你|您][都|还]有(什么|哪些|啥|些什么)(功能|本事|技能|能力|用|本领|服务|用处)[呢]"
      - "[你](能|可以)(帮|帮我|提供)[些|上](什么|哪些)[忙|帮助|服务]"
      - (介绍|说说|讲讲|说|告诉我)[一下]你(的功能|能做什么|会什么|的本领|会做什么|能干啥)
      - 我(可以|能)(让你做|问你|叫你干|说|对你说|问)[些](什么|啥|哪些事)
      - 你(支持|听得懂|能听懂)(哪些|什么)(指令|命令|功能|操作)
      - 你是(干什么|做什么|干啥|干嘛)[用]的

  options:
    slots: *slots
    examples:
      - (which|what) [other|kind of|kinds of|sort of|types of] {new} (are there|do you have|do you know|are available|have you got|is there) [here]
      - (which|what) {new} (do you offer|do you serve|do you know about|do you know of|do you support|do we have|exist|are on offer|are on the list|do you stock)
      - (which|what) {new} (can i|could i|can we|may i) (choose|choose from|pick|pick from|have|get|order|ask for|book|visit|see|go to|use|select|call)
      - (which|what) {new} can you (go to|do|bring|get|reach|take me to|fetch|make|play|find|show me|clean|deliver|bring me|visit|handle|control)
      - (list|name|read out) [all|all of] [available|your] {new} [you know|you have|there are|available]
      - (tell me|give me|show me|read me) (all|all of|available) {new} [you know|you have|there are]
      - (give me|show me|tell me|can i have) a list of [all|your] {new}
      - tell me (which|what) {new} (there are|you have|you know|are available|i can choose)
      - what are [all|your|my|available|possible] {new} [here|you know|available|options|called]
      - what are (the|my|our) (options|choices|possibilities|alternatives)
      - (which|what) (ones|options|choices) (are there|do you have|do i have|are available|can i choose from)
      - what (is there|do you have|have you got|is available|can i choose from|can i choose|can i have|is on offer|is there to choose from)
      - (list|tell me|give me) (the options|the choices|them|my options)
      - (like what|such as|which ones|for example)
      - "[你|你们|这里|这儿|你这|你们这里|现在][都|一共|还]有(哪些|什么|啥|哪几个|哪几种|些什么){new}[呢]"
      - 有(哪些|什么){new}(可以选|可选|能选|可以去|能去|可以点|可以用|可以订|可以选择)
      - "{new}[都]有(哪些|什么|啥|哪几个|哪几种)[呢|可以选]"
      - "[你|我][都](能|可以)(去|选|点|拿|送|订|找|到|提供)(哪些|哪几个|哪几种){new}"
      - 你[都](知道|认识|支持)(哪些|什么){new}
      - "[给我](列出|列|说说|报|介绍|告诉我|列举)[一下][所有|所有的|全部|有哪些]{new}"
      - "[你们|这里][都]有(哪些|什么|啥|哪几个|哪几种)[呢|可以选|可选的|选择|选项|能选的]"
      - "[我](可以|能)选(什么|哪些|啥)"
      - (比如|比如说|比如呢)

  none:
    slots: *slots
    examples:
      - ({old}|{old} one|{old} then|and {old}|{old} too|yes {old}|is it {old}|{old} is good|{old} is fine|{old} is better)
      - (yes|no|good|great|nice|cool|perfect|lovely|fine|and|then|now|also|too|as well|next|wait|actually|oops|hang on|hold on|maybe|one|instead)
      - (do it|do that|go|go on|try|try it|let's go|keep it|have it|take it|see you|see you again|see it|that's it|that's all|that's enough|that is good|it's fine)
      - (not|never|don't|no|don't do it|don't do that|never do that|do not do that|let's not do that) (again|once more|a second time)
      - (no|not any|nothing|not much|don't go any|no need for|don't do any|not one) (more|further)
      - (you did it|it did that|that's it|there you go|here we go|it's you|you|is it|why|you're doing it|it's doing that|is that you) again
      - (i'll|i will|let me|i can|we'll) (do|try) (it|that) (again|once more|next time)
      - (some other|maybe another|next|last|one|any|the same) time
      - (do you|did you|do i|should i|can it) (do|have|need|want) (it|that|one|{new}) (again|too|as well)
      - (is there|do you have|are there|is it|what is|tell me|that's|it's) (more|another|another one|any more|one more|{new} more)
      - (one more|another|and another|and one more|and a) (thing|question|day|moment|favour|favor|problem)
      - (a bit|a little|a bit much|a little too far|not that far|the other one|the other way|the last one|the same to you|me too|you too|same here|that too|this one|that one)
      - ({old} {new}|{new} {old}|{old} {new} {old}|{new} {old} {new})
      - ({old}|{new}) (and|to|for|with|over|of|needs|is|then) ({old}|{new}) [{old}]
      - no (that|this|the other|not that|not this) one
      - (not|don't|no not|but not|and not|never|don't do|don't make it|i don't want|i didn't say|i don't need|no more|i don't mean|anything but) {new} [too|one|instead|again]
      - (cancel|forget|skip|scrap|never mind|ignore|drop|no need for|forget about) {new} [too|as well]
      - "[no] {old} (not|instead of|rather than) {new}"
      - "[no|sorry] not {old}"
      - "{new} (no|is wrong|is not|was wrong|is good|is nice|was better|is there|is mine|is next|was good too|is good too|is fine too|is here|is on|is the same)"
      - (i|we|you|they) (like|have|had|was|were|am|are|did|see|know) {new} (too|as well|again)
      - (is|was|are|is it|is that|is there|do you have|do you like|have you got|what is|what's|how is|where is|why|who is) {new} [too|as well|then|one]
      - "[and|now|then|no|actually] (go|make me|make|take|take me|move|set|push|call|show me|bring|find|clean|play|keep|leave|run|see|visit|read|tell|ask) {new}"
      - (go|take me|make me|move|show me|bring|call|leave|tell) {new} (too|as well|now|next)
      - (i'll have|i'd like|i want|i need|give me|get me|bring me|can i have|me|i'll take) {new}
      - (what|how) about (you|it|that|me|this|now|then|no)
      - (don't|do not) (cancel|forget|skip|drop|ignore|scrap|undo|change|leave) [it|that|{old}]
      - (did you|should i|how do i|can you not|why did you|i didn't|i don't want to|no need to|you can't) (cancel|forget|undo) [it|that]
      - (sorry about that|sorry for that|about that|don't worry|i don't mind|i don't know|i forget|i forgot|no worries|no problem|no thanks|not bad|mind that|take that|take it back there|leave it there|drop it there|my mistake|my bad)
      - (i need it|i want it|i need that now|i do need it|do that now|i meant it|i said that|that's what i said|i asked)
      - (say|tell me|repeat|ask) (something|hello|nothing|more|a joke|after me|your name|the time|why)
      - (don't|never|do not) (say|repeat) (that|it) [again]
      - (i heard you|i got that|i understand|i get it|i caught that|you said that|you can say that again|what a day|so what|what now|what for|what is that|what is it|what is this)
      - (what are you doing|what did you do|what do you want|what do you think|what do you like|what do you mean|what should i do|how do you do|how are you|what are you|who are you|can you do that|can you do it|what is your name|what time is it|help me)
      - (which|what) {new} (is it|is this|is that|are you in|am i in|do you like|did i order|do you want|is best|is next|are you|did you say)
      - (tell me about|what is|how many|what do you know about|do you know) {new}
      - ({old}|{old}的|{old}呢|就{old}|对{old}|是{old}|还是{old}|{old}很好|{old}不错|{old}也行)
      - (好|好的|不|不是|不对|对|行|不错|很好|再|还|还有|然后|然后呢|那|等等|等一下|一点|一下|一次|一个|来|做|走|是|要|不要|别|可以|没有|没了|够了|好了|就这样)
      - (别|不要|不用|不许|不能|不必)再[来|做|试|走|说|加|拿][了|一次|一遍|一点|一个]
      - (再见|再说|再说吧|下次再来|下次再说|以后再来|再想想|我再想想|再看看|再等等|我再试一次|我再来一次|我自己来|你又来了|又来|又来一次|怎么又来)
      - (还有吗|还有多少|还要多久|还有一个问题|还有时间|还有人|还有事|还有一件事|还有个事情|还有一点|差不多|多了|太多了|多了一点|过了一点|少一点|有一点|一点也不|一样|不一样|都一样|我也是|我也一样|你也是|那个|这个|另一个|换一个)
      - (别|不用|不想要|我不要|不能是|没有|我没说|别换成|不要改成|不用改成){new}[了|的]
      - "{new}[也|就|先](不要|不用|不要了|不用了|算了|不行|不对|别|取消|不是|没有)"
      - (取消|撤销|撤回){new}
      - (是|要){old}不(是|要){new}
      - 不是{old}[的|吗]
      - "{new}也(不错|很好|有|在|有吗|是吗|行吗|来了|没有|好了|可以吗|要吗|挺好)"
      - "[我|他]也(在|有|是|喜欢|去过|来过){new}"
      - (是|有|还有|这是|那是|是不是|要|也要){new}吗
      - "{new}(在哪|是什么|多少钱|有吗|好吗|怎么走|很好|来了|到了|好了|是我的|还有吗|还有多少|怎么了)"
      - "[然后|现在|再|不对|还是](去|到|带我去|打开|关掉|找|叫|送|放|做|看|订|点|说|问){new}"
      - (我要|来|给我|给我来|拿|我想要){new}
      - (你呢|我呢|那呢|这个呢|那你呢|怎么样|现在呢)
      - (别|不要|不用|不能|先别|我没说|怎么|为什么|谁让你)(取消|撤销|撤回|改)[了|{old}]
      - (取消了吗|能取消吗|算了吗|算一下|不用谢|不用客气|不要紧|没事|没关系|不用急|别急|别客气|我要了|要了|我去了|我做了|不好|不了解)
      - (说|讲)(话|个笑话|吧|得好|点什么|完了)
      - (我听清了|听到了|听懂了|明白了|我说什么了|别说了|不用重复|这是什么|那是什么|为什么|干什么|没什么)
      - 你(在做什么|在干什么|做了什么|想做什么|要干什么|是谁|叫什么|喜欢什么|会吗|能做吗|好吗|有什么事|怎么了|能来吗)
      - (这是|那是|你在|我在|你喜欢|我点了)(什么|哪个){new}
