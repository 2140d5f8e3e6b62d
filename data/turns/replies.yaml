# The words around a value that is given in reply to a question, written as in follow_ups.yaml.
# Model-written and model-labelled.
lists: {new: [new]}
commands:
  value:
    slots: &slots {new: {many: true}}
    examples:
      - "[yes|yeah|then|just|maybe|probably|actually|sorry] {new} [one|then|i think|i guess|i suppose|i believe]"
      - "[yes|then|i think|i guess|in that case] (i'll have|i'll take|i'll go for|i'll go with|i will have|i'd like|i would like|i'd love|i want|i need|i'd prefer|i prefer|i fancy|i choose|i'll try) {new} [one|then]"
      - (can|could|may) (i|we) (have|get) {new} [then]
      - (we'll have|we'd like|we need|we want|we'll take|give me|get me|bring me|make it|make that|make mine|let me have) {new} [one|then]
      - let's (say|do|try|have|take|go with|go for|make it|use|start with) {new} [one|then]
      - (how about|what about|try|use|go with|go for|do|take|pick|say|start with|over|with|about|around) {new} [one|then]
      - "{new} [one] (would be|will be|is|sounds|should be) (nice|great|fine|good|lovely|perfect|best)"
      - "{new} (will do|it is|works|works for me|suits me|of course|should do|is enough|if you have it|if you have one|if there is any)"
      - "[i think|sorry] (it'll be|it was|it should be|i mean|i meant|i said) {new} [one]"
      - (i'm|i am|we're|we are) (here to see|here for|here to meet|here to visit|looking for|visiting|meeting|seeing|after|going to|going|meeting with|staying) {new}
      - (i have|i've got|we have) (a meeting|an appointment) with {new}
      - (i came|i've come|i want|i'd like|i need) to (see|meet|visit|go|speak to|talk to) {new}
      - (there are|there will be|there'll be|we are|we're|we'll be|just|only) {new} [of us|people]
      - "{new} (of us|of them|people|in total|altogether)"
      - (we're|we are|mine is|she's|he's|they're) {new}
      - "[那|那就|就|要不|还是|那还是|要不就|好]{new}[的|好了|的吧|那个|算了]"
      - "[那][我|我们][就|还是](要|想要|选|来|想喝|喝|想吃|吃|点|用|需要|想去|想选|订){new}[好了|的]"
      - "[那][就](给我|给我来|给我拿|来|来点|拿|换|换成|改成|定在|定|约|放|送){new}[好了]"
      - "{new}(就可以|就可以了|可以|挺好|就够了|也行|比较好|就成|好了|左右|怎么样)"
      - (应该是|我说的是|大概|大概是|当然是|我是说|好像是|差不多|一共|总共|我们|我们有|我在|我住|我住在){new}[的|人]
      - (我|我们)(找|来找|是来找|想找|要找|想见|要见|约了|约的是|是来见|来拜访|来见){new}[的]
      - "[那|就]先[来|做|弄|去|从]{new}[开始]"
      - (找|见|我和|我跟){new}[有约|约好了]

  name:
    slots: *slots
    examples:
      - "[yes|sure|it's] (my|the|his|her|our) [full|first|last] (name is|name's) {new}"
      - "[yes|sure|i think] (i'm|i am|it's|it is|this is|that's|that would be|name's|name is) {new}"
      - (i'm|i am|he's|she's|he is|she is|it's) (called|named) {new}
      - "[you can|just|people|they|everyone|friends|you may] (call|calls) me {new}"
      - (i go by|put it under|under|it's under|under the name|under the name of|in the name of|the name would be|put me down as|put down|book it under|my surname is|for|it's for) {new}
      - "[it's|this is] {new} (here|speaking|is my name|is the name)"
      - (i'm|i am|my name is) {new} (nice to meet you|pleased to meet you)
      - (我叫|我是|我的名字是|我的名字叫|我名叫|我名字叫|名字是|名字叫|姓名是|姓名|本人|叫|是|我就是|这里是|他叫|她叫|我的姓名是){new}
      - "[你|您][可以|就]叫我{new}[好了|就可以]"
      - (我姓|免贵姓|姓|免贵|鄙人姓){new}
      - (写|登记|留|用){new}[的名字|好了]

  message:
    slots: *slots
    examples:
      - "[just] (tell|let) (him|her|them|everyone) [know] [that] {new}"
      - "[the|my] (message|note) (is|says|should say|reads) [that] {new}"
      - "[just] (say|write|write down|put) that {new}"
      - just (say|write) {new}
      - "[你][就](告诉|转告)(他|她|他们|大家)[说|一声]{new}"
      - "[你][就](跟|和|对)(他|她|他们|大家)说[一声]{new}"
      - "[你]就(说|写){new}"
      - (内容|留言|消息|留言内容)是{new}

  none:
    slots: *slots
    examples:
      - (not|no|i don't want|i don't like|anything but|i had|i've had|i hate|is it|is there|do you have|do you like|what is|what's|where is|who is|how is|how much is|why) {new}
      - "{new} (is bad|is not good|is gone|was nice|was good|is there|is here|is what|is it|is for you|is mine|is after that|is going|or|and|but|to|with|for|is|i|it|me|you|that|my|will|be)"
      - (you are|you're|are you|you have|you need|you want|you take|your name is|is your name|is my name|they want|he said|i was|we were|i think of|i see|i have|i will|i do|i can) {new}
      - (call|tell|let|put|write|name|my|i|we|it|is|am|be|go|have|like|will|would|can|let's|here|there|this|that|they|people|me|him|her) {new}
      - (tell me|tell us|let me|let me know|let it|say to|call him|call her|call them|i'll call|i'll be|i will be|i'll tell|put it|it will|meeting is|the meeting is) {new}
      - (我不要|不要|别|不是|没有|我不想|我不喝|除了|我喝过|你要|你是|你叫|他是|他要|谁是|有没有|什么是|你喜欢){new}
      - "{new}(是什么|在哪|不好|不行|没了|吗|有吗|呢|是谁|来了|在|是|要|我|你|找我|说|叫|来|有)"
      - (有|是|你有|你是|要){new}吗
      - (我|你|他|她|我的|告诉|告诉我|跟|和|跟我说|说|给|我有|我会|我想|我来|可以|大家|叫他|叫她){new}
