# Quote "on", "off", "yes" and "no": YAML reads them as booleans.
amounts:
  # Regular expressions for words that only look like amounts.
  not_amounts:
    - \b(?:no|some|any|every) one\b(?! (?:hundred|thousand|point))
    - \bone (?:another|by one|at a time)\b
    - \b(?:high five|zero in)\b
  small_numbers:
    {zero: 0, nought: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
     eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
     nineteen: 19, twenty: 20, thirty: 30, forty: 40, fourty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80,
     ninety: 90}
  scales: {dozen: 12, hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000}
  ordinals:
    {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
     eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16, seventeenth: 17,
     eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30}
  ordinal_endings: [st, nd, rd, th]
  before_ordinal: [the]
  denominators:
    {half: 2, halves: 2, third: 3, thirds: 3, quarter: 4, quarters: 4, fourth: 4, fourths: 4, fifth: 5, fifths: 5,
     sixth: 6, sixths: 6, eighth: 8, eighths: 8, tenth: 10, tenths: 10}
  lone_fractions: {half: 0.5, halfway: 0.5, half way: 0.5, quarter: 0.25}
  loose_numbers: {a couple of: 2, a couple: 2, couple of: 2}
  repeats: {twice: 2, thrice: 3}
  vague: [a few, few, several, dozens of, hundreds of, thousands of]
  articles: [a, an, another]
  wholes: [a full, a whole, a complete, full, whole, complete]
  # Between a number and its unit.
  before_unit: [more, full, whole, complete, extra]
  after_fraction: [of a, of an, of one, a, an, of a full, a full]
  oh: [oh, o]
  point: [point, dot]
  plus: [and]
  minus: [minus, negative]
  below_zero: [below zero, below freezing]
  # "One" is a pronoun after the first list and a number after the second; elsewhere it may be either.
  before_pronoun:
    [this, that, which, each, other, same, red, green, blue, yellow, black, white, big, small, little, large, new, old,
     last, next]
  before_number: [at, number, to, by]
  # A smaller unit is understood ("five foot six") only before one of these, or at the end.
  after_rest:
    [forward, forwards, ahead, back, backward, backwards, left, right, up, down, to, towards, from, and, then, please,
     away, tall, high, long, wide, in, "on", at, north, south, east, west, straight, timer]
  range_links: [or, to]
  before_two_values: [from, timer, number, zone, room]
  # "Point" is a place after the first list, and after the second either that or a decimal point.
  before_place: [the, check, way, pickup, drop, charging, meeting]
  before_place_or_value: [to, at, from]
  plural_turns: [turns, rotations, spins, steps]
  per: [per, a, an, every, each, /]
  powers: [squared, cubed, per second]
  # `is` gives each slot type's size of the unit, `zero` where its scale starts, and `rest` the size of a smaller unit
  # that may go unsaid. A `short` name needs a number, not an article. With an article, a `weak` unit is often a figure
  # of speech. A `verb` is a unit only after a fraction or a word for one.
  units:
    - {say: [millimetre, millimetres, millimeter, millimeters], short: [mm], is: {length: 0.001}}
    - {say: [centimetre, centimetres, centimeter, centimeters], short: [cm, cms], is: {length: 0.01}}
    - {say: [decimetre, decimetres, decimeter, decimeters], short: [dm], is: {length: 0.1}}
    - {say: [metre, metres, meter, meters], short: [m], is: {length: 1}, rest: 0.01}
    - {say: [kilometre, kilometres, kilometer, kilometers], short: [km, kms], is: {length: 1000}}
    - {say: [inch, inches], attached: [in], is: {length: 0.0254}}
    - {say: [foot, feet], short: [ft], is: {length: 0.3048}, rest: 0.0254}
    - {say: [yard, yards], short: [yd, yds], is: {length: 0.9144}}
    - {say: [mile, miles], short: [mi], is: {length: 1609.344}}
    - {say: [degree, degrees], short: [deg, °], is: {angle: 0.017453292519943295, temperature: 1}}
    - {say: [radian, radians], short: [rad, rads], is: {angle: 1}}
    - {say: [revolution, revolutions, rotation, rotations, circle, circles, turns], is: {angle: 6.283185307179586},
       weak: true}
    - {say: [turn, spin], is: {angle: 6.283185307179586}, verb: true}
    - {say: [right angle, right angles], is: {angle: 1.5707963267948966}}
    - {say: [millisecond, milliseconds], short: [ms], is: {duration: 0.001}}
    - {say: [second, seconds, sec, secs], short: [s], is: {duration: 1}, weak: true}
    - {say: [minute, minutes, min, mins], is: {duration: 60}, rest: 1, weak: true}
    - {say: [hour, hours], short: [h, hr, hrs], is: {duration: 3600}, rest: 60}
    - {say: [day, days], is: {duration: 86400}, weak: true}
    - {say: [week, weeks], is: {duration: 604800}, weak: true}
    - {short: [mps], is: {speed: 1}}
    - {short: [kph, kmh, kmph, k p h], is: {speed: 0.2777777777777778}}
    - {short: [mph, m p h], is: {speed: 0.44704}}
    - {say: [knots], short: [knot], is: {speed: 0.5144444444444445}}
    - say: [degree celsius, degrees celsius, degree centigrade, degrees centigrade, degree c, degrees c]
      short: [celsius, centigrade, °c, ° celsius, deg c, c]
      is: {temperature: 1}
    - say: [degree fahrenheit, degrees fahrenheit, degree f, degrees f]
      short: [fahrenheit, °f, ° fahrenheit, deg f, f]
      is: {temperature: 0.5555555555555556}
      zero: 32
    - {short: [kelvin, kelvins, degrees kelvin], is: {temperature: 1}, zero: 273.15}
    - {say: [percent, per cent], short: ["%"], is: {percent: 1}}
  short_minutes: [m]  # as in 1h30m
  before_verb_object: ["on", "off", the, it, up, down, my, your]
  # The hours of the day that each covers, the last excluded; past 24 is after midnight.
  day_parts:
    {am: [0, 12], a m: [0, 12], pm: [12, 24], p m: [12, 24], in the morning: [0, 12], this morning: [0, 12],
     in the afternoon: [12, 20], this afternoon: [12, 20], in the evening: [15, 25], this evening: [15, 25],
     at night: [18, 30], tonight: [17, 29], noon: [12, 13], midnight: [24, 25]}
  # These settle the hour from elsewhere in the sentence ("tomorrow evening at six"), and stay outside the amount.
  day_hints:
    {morning: [0, 12], afternoon: [12, 20], evening: [15, 25], tonight: [17, 29], at night: [18, 30],
     every night: [18, 30], tomorrow night: [18, 30]}
  not_day_hints: [good morning, good afternoon, good evening]
  named_hours: {noon: 12, midday: 12, midnight: 0}
  oclock: [o'clock, oclock, o clock]
  clock_fractions: {half: 30, quarter: 15, a quarter: 15}
  minute_words: [minute, minutes]
  past_hour: [past, after]
  to_hour: [to, till, before]
  before_time: [at, by, until, till, around, about, for, is, it's]
  letters:
    {ay: A, bee: B, cee: C, dee: D, ee: E, ef: F, eff: F, gee: G, aitch: H, jay: J, kay: K, el: L, em: M, en: N,
     pee: P, cue: Q, queue: Q, ar: R, ess: S, tee: T, vee: V, double u: W, double you: W, ex: X, zed: Z, zee: Z,
     alpha: A, bravo: B, charlie: C, delta: D, foxtrot: F}
  doubtful_letters: {a: A, be: B, see: C, sea: C, i: I, eye: I, are: R, tea: T, why: Y}
  code_repeats: {double: 2, triple: 3}
  tallies: [times]
  code_joins: [dash, hyphen, "-"]

# Everything below is written as the engine hears it: lower case, with no punctuation but apostrophes.
# A word with an apostrophe also stands for its spelling without one.
words:
  fillers: [um, umm, uh, uhh, uhm, er, erm, hm, hmm, mmm, ah, eh]
  # What recognisers write for silence and noise.
  noise:
    [you, thanks for watching, thank you for watching, please subscribe, like and subscribe, music, applause, laughter,
     silence, inaudible, blank audio, noise]
  # Dropped at either end before an utterance is held against an example word for word.
  courtesy:
    [please, kindly, thanks, thank you, hey, hi, hello, ok, okay, alright, so, well, oh, now, right now, right away,
     just, for me, for us, could you, can you, would you, will you, would you mind, if you can, if you could,
     if you would, if you don't mind, i need you to, i want you to, i would like you to, i'd like you to, go ahead and,
     why don't you, don't forget to, do not forget to, excuse me, sorry]
  determiners: [the, a, an, my, your, our, his, her, their, some, this, that, these, those, another]
  # A value beside one of these words has that role, whatever the word order.
  roles:
    source: [from, out of]
    target: [to, into, onto, towards, toward]
    place: [in, at, "on", inside, by, near]
  articles: [the, a, an, some]
  particles: []
  attributive: []
  links: [of, and]
  # A text slot after one of these is a thing, and not a message.
  before_things: [the, a, an, my, some]
  # A text slot that holds only these has no value yet.
  vague: [it, this, that, them, these, those, something, thing, stuff, one, the, a, an, some]
  # Words that carry no value of their own.
  light:
    [i, me, you, we, us, it, them, i'm, i'd, i'll, it's, that's, you're, let's, is, are, am, be, was, were, do, does, have,
     has, can, could, would, will, should, shall, may, need, needs, want, like, of, for, with, over, up, down, out, "off",
     back, here, there, too, very, really, bit, little, all, again, also, and, then, quickly, slowly, way, mind, robot]
  # Verbs that stand before a text slot's value and are never its start.
  verbs: [go, come, get, grab, bring, fetch, take, carry, put, give, hand, pass, find, move, send, make, try, help, let]
  # Set phrases in which no list value is meant.
  idioms: [right now, right away, right here, right there, all right, go ahead and, back to, back into, back on, back off]
  suffixes: []
  prefixes: []
  negators:
    [don't, do not, not, never, no need, no longer, didn't, won't, enough, shouldn't, mustn't, needn't, avoid, refrain from, forget about,
     never mind, "no"]
  # These hold a negator and negate nothing.
  not_negators: [don't forget, do not forget, why don't, why not, if you don't mind, not too much trouble, if not]
  # Before an urgent word these are a cry: "no, no, stop".
  cries: ["no"]
  # After one of these an urgent word is a noun.
  noun_makers: [the, a, an, my, your, our, every, next, last, first, non, bus, train, tram, pit, rest]
  # These may stand between a negator or a question word and its verb: "I don't want you to stop".
  before_verbs: [i'll, i, you, we, it, he, she, they, to, ever, want, need, have]
  # These lead up to a message and are no part of it.
  openers: [that]
  # An entry with one of these ends something, so "stop the music" may mean it.
  enders: [stop, cancel, end, quit, pause, "off"]
  # "Too loud" asks for the opposite of "loud".
  excess: [too, overly]
  sequencers: [and then, and after that, after that, and afterwards, afterwards, and also, then, and]
  # A time, condition, exception or correction. A command that has no place for it must not drop it.
  qualifiers:
    [if, unless, when, whenever, while, until, till, before, after, except, excluding, apart from, but, without, or,
     instead, i mean, tomorrow, tonight, later, every, daily, morning, afternoon, evening, weekend, next week, monday,
     tuesday, wednesday, thursday, friday, saturday, sunday, yesterday, as soon as, once]

# Regular expressions for asking about an action, or reporting one, and not ordering it.
not_orders:
  - ^(?:did|didn'?t|have|haven'?t|has|hasn'?t|had|is(?! it possible)|isn'?t|are(?! you able)|aren'?t|was|were|does|doesn'?t) (?:you|i|we|it|he|she|they|the|my|your|this|that|there|someone|anyone)\b
  - ^(?:do you(?! mind| think you)|should (?:i|we|the|you)|shall i)\b
  - ^(?:how(?! about)|why(?! don'?t| not)|when|where|who|which|what(?! about))(?:'?s)?\b
  - \b(?:how to|how do i|how can i|whether|tell me (?:if|why|when|how))\b
  - ^(?:i|we|he|she|they) (?:have |had )?(?:already|just) \w+ed\b
  - ^(?:i'?ll|i will|i'?m going to|i am going to|he|she|they)\b

# Each row has two sides. A command whose examples keep to one side is never meant by the other.
opposites:
  - [["on"], ["off"]]
  - [[open, opening, reopen], [close, closing, shut]]
  - [[up, raise, increase, high, higher, more, loud, louder, noisy, lift],
     [down, decrease, reduce, low, lower, less, quiet, quieter, soft, softer, drop]]
  - [[start, begin, resume, continue, restart], [stop, quit, end, pause, cancel, cease, halt]]
  - [[set, create, add, book, schedule], [cancel, delete, remove, clear, erase]]
  - [[enable, activate], [disable, deactivate]]
  - [[left], [right]]
  - [[forward, forwards, advance], [backward, backwards, reverse]]
  - [[fast, faster, quicker, accelerate], [slower, slow, decelerate]]
  - [[warmer, hotter, heat, warm, hot], [cooler, colder, cool, cold]]
  - [[bright, brighter, brighten], [dimmer, dim, dark, darker, darken]]
  - [[bigger, larger, enlarge], [smaller, shrink]]
  - [[enter, inside], [exit, leave, outside]]
  - [[push], [pull]]
  - [[fill], [empty, drain]]
  - [[grab, grip, grasp], [release]]
  - [[extend], [retract]]
  - [[attach], [detach]]
  - [[tighten], [loosen]]
  - [[accept, approve, allow], [reject, decline, deny, refuse]]
  - [[show], [hide]]
  - [[next], [previous]]
  - [[buy], [sell]]
# "unlock" is the opposite of "lock".
reversing_prefixes: [un, dis, de, anti, counter]

# What stands for a slot's value when an example is made into a sentence.
stand_ins:
  text: [cup, red book, medicine]
  list: [one]
  number: ["5"]
  integer: ["5"]
  length: [2 meters]
  angle: [90 degrees]
  duration: [10 minutes]
  speed: [1 meter per second]
  temperature: [20 degrees]
  percent: [50 percent]
  time: ["5:30 pm"]
  code: [b12]

prompts:
  sorry: Sorry, I did not understand.
  negated: All right, I will not.
  not_a_command: I heard no command, so I did nothing.
  not_allowed: Sorry, I may not do that now.
  too_long: Sorry, that was too long. Please say it in fewer words.
  too_many: Sorry, that was too much at once. Please ask for one thing at a time.
  did_you_mean: Did you mean "{example}"?
  confirm: 'Are you sure: "{example}"? Please say yes or no.'
  missing: What is the {slot}?
  unknown_value: I do not know "{words}". What is the {slot}?
  out_of_range: I cannot do {words}. What should the {slot} be?
  leftover: I do not know what to do with "{words}", so I did nothing.
  joiner: " and "
  units: {m: " metres", rad: " degrees", s: " seconds", m/s: " metres per second", °C: " degrees", "%": " percent"}

# Speech that is meant for no robot. It gives every bank something to tell its entries from.
background:
  - she said he would be late again
  - my brother moved to another city last year
  - i can't believe they lost the match
  - that film was better than the book
  - we had soup and bread for lunch
  - the children are staying with their aunt
  - he never answers his phone
  - it has been raining all week
  - i think i left my umbrella on the train
  - they are getting married in the spring
  - the prices keep going up
  - my knee has been hurting since the weekend
  - nobody told me about the meeting
  - you should have seen her face
  - that is what i was trying to say
  - well i suppose so
  - oh really
  - yeah that makes sense
  - no way
  - i don't know
  - it doesn't matter
  - what a mess
  - and so on and so forth
  - anyway as i was saying
  - the thing is
  - one of those
  - because of the
  - blah blah blah
  - la la la
  - asdf ghjk
  - testing testing
  - purple elephant banana
  - who painted the ceiling of that chapel
  - why is the sea salty
  - how far away is the moon
  - how do bees make honey
  - how many players are on a rugby team
  - what is the tallest mountain in africa
  - what does a solicitor do
  - when did the roman empire fall
  - where do penguins live
  - which planet has the most rings
  - is it true that bats are blind
  - are tomatoes a fruit
  - can dogs eat grapes
  - do you think she likes him
  - did you see the game last night
  - have you met my cousin
  - should i dye my hair
  - what are they arguing about
  - how was your holiday
  - what time does the concert end
  - how much did that jacket cost
  - tell me about ancient egypt
  - explain how vaccines work
  - write a poem about autumn
  - help me with my chemistry homework
  - find a cheap dentist
  - show me photos of tigers
  - give me some advice on dating
  - i want to learn the violin
  - i need a new pair of boots
  - please paint the fence
  - could you feed the goldfish
  - can you cut my hair
  - iron these shirts
  - bake a lemon cake
  - fix the leaking roof
  - sign the contract
  - throw the ball
  - sell my old bicycle
  - jump over the wall
  - go to hell
  - get a life
  - take it easy
  - give it a rest
  - turn over a new leaf
  - keep your chin up
  - the government announced new measures today
  - police are looking for two men
  - shares fell sharply this morning
  - coming up after the break
  - add the flour and stir gently
  - once upon a time there was a king
  - the cat is asleep on the sofa
  - the kitchen smells wonderful
  - this room used to be blue
  - the door was painted last summer
  - there were about twenty people there
  - happy birthday to you
