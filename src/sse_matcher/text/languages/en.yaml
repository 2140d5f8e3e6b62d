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
  storeys: [floor, level, storey, story]
  denominators:
    {half: 2, halves: 2, third: 3, thirds: 3, quarter: 4, quarters: 4, fourth: 4, fourths: 4, fifth: 5, fifths: 5,
     sixth: 6, sixths: 6, eighth: 8, eighths: 8, tenth: 10, tenths: 10}
  lone_fractions: {half: 0.5, halfway: 0.5, half way: 0.5, quarter: 0.25}
  loose_numbers: {a couple of: 2, a couple: 2, couple of: 2, a pair of: 2}
  # These stand for a slot's own limit.
  extremes: {maximum: 1, max: 1, highest: 1, minimum: -1, min: -1, lowest: -1}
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
  # Dates, which are looked for only in a bank with a date slot. Named days, weeks and so on count from the present one.
  named_days:
    {today: 0, tonight: 0, this morning: 0, this afternoon: 0, this evening: 0, tomorrow: 1, day after tomorrow: 2,
     the day after tomorrow: 2, yesterday: -1, last night: -1, day before yesterday: -2, the day before yesterday: -2}
  named_weeks: {this week: 0, next week: 1, the week after next: 2, last week: -1, the week before last: -2}
  named_months: {this month: 0, next month: 1, last month: -1}
  named_years: {this year: 0, next year: 1, last year: -1}
  vague_dates:
    [weekend, the weekend, this weekend, next weekend, last weekend, weekends, weekdays, mondays, tuesdays, wednesdays,
     thursdays, fridays, saturdays, sundays, every day, after next, before last, the day after, the day before,
     the next day, the following day, the following week, the week after, the week before, another day, some day,
     the end of the week, the end of the month, the end of the year, in a fortnight]
  weekdays: {monday: 0, tuesday: 1, wednesday: 2, thursday: 3, friday: 4, saturday: 5, sunday: 6}
  # With `every`, the words name no single day.
  before_weekday:
    {this: this, coming: coming, this coming: coming, the coming: coming, next: next, the next: next, last: last,
     this past: last, the last: every, the following: every, the previous: every, every: every, each: every,
     every other: every}
  months:
    {january: 1, jan: 1, february: 2, feb: 2, march: 3, mar: 3, april: 4, apr: 4, may: 5, june: 6, jun: 6, july: 7,
     jul: 7, august: 8, aug: 8, september: 9, sep: 9, sept: 9, october: 10, oct: 10, november: 11, nov: 11,
     december: 12, dec: 12}
  verb_months: [may, march]
  before_month: [in, of, this, next, last, early, mid, late, during]
  before_month_name: [of]
  before_date: ["on", for, from, until, till, by]
  # A day's number that no noun follows.
  after_date:
    [at, in, "on", for, from, to, until, till, by, with, and, or, but, then, around, about, please, thanks, thank you,
     instead, is, if, would, "no", sorry]
  after_hour: [am, a m, pm, p m, o'clock, oclock, o clock]
  date_links: [of, "on", in]
  parts_of_day: {morning: [0, 12], afternoon: [12, 20], evening: [15, 25], night: [18, 30]}
  before_delay: [in]
  after_delay: {from now: 1, from today: 1, ago: -1}
  delay_ends: [time]
  before_length: [for]
  from_date: [from, "on"]
  unclear_after_date: [week, fortnight]
  day_units: [day, days, week, weeks]
  long_units: [month, months, year, years]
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
  # Replies to a question of the robot's. Each counts only where the reply has nothing else but courtesies.
  agreements:
    ["yes", yeah, yep, yup, aye, sure, ok, okay, alright, all right, right, correct, exactly, indeed, absolutely,
     certainly, definitely, of course, affirmative, confirm, confirmed, i confirm, that's right, that is right,
     that's correct, that is correct, that's it, i am sure, i'm sure, i am, i do, i did, do it, do that, do so, please do,
     go ahead, go on, go for it, proceed, fine, that's fine, sounds good, that's what i meant, that's what i said,
     yeah right away, yeah right now]
  refusals:
    ["no", nope, nah, negative, wrong, incorrect, that's wrong, that's not it, not that, not now, not yet, not really,
     don't, do not, don't do it, don't do that, i didn't, i don't, i'm not, i'm not sure, not sure, absolutely not,
     of course not, certainly not, better not, no way, wait, that's not what i meant, that's not what i said,
     yeah right, as if, you wish]
  withdrawals:
    [never mind, nevermind, forget it, forget that, forget about it, cancel, cancel that, cancel it, leave it, skip it,
     scratch that, nothing, nowhere, none, neither, don't bother, it doesn't matter, doesn't matter, i changed my mind,
     i don't know, no idea]
  # Of these, the ones that never govern what follows them, as "don't" or "cancel" may.
  interjections: ["no", nope, nah, wrong, wait, forget it, forget that, cancel that, scratch that, i changed my mind]
  # After any other refusal, one of these or a pause shows that the value which follows is wanted.
  amendments: [i mean, i meant, i said, make it]
  # What may stand around a value that is given as a reply.
  reply_padding: [it's, it is, that's, i said, i mean, i meant, i want, i'd like, make it, let's say, say, try, about,
    around, roughly, maybe, for, then, one, and, room]
  # These also say yes to a program's own question, such as "Would you like some tea?"
  assents: [please, i would, i will, i have, i can, i'd love to, i'd love one, why not, gladly, that would be nice,
    that would be great, that would be lovely, i think so]
  dissents: [i wouldn't, i won't, i haven't, i can't, i'd rather not, i'm fine, i'm good, i don't think so, not today]
  unsure: [not sure, wait]
  # A question with one of these asks for a name...
  naming: [name, surname, called, who]
  # ...unless it has one of these, and one of the next asks for a whole text.
  named_things: [name of, song, title, book, film, file]
  wordings: [message, note, say, tell, write, announce, announcement, comment, feedback, reason, problem, question,
    complaint, remind, reminder]
  # Courtesies that show what kind of follow-up it is.
  turn_marks: [instead, sorry, actually, now, just]
  # These stand for a value of the last request. A place is put in as one of `places_put`.
  anaphors: [it, them, him, her, that, this, those, these, that one, this one]
  place_anaphors: [there, over there, in there]
  after_objects: [for, over, here, back, again, now, too, away]
  places_put: [to the, in the]
  # Before a value these count one of it, and the others say nothing.
  singulars: [a, an, one]
  value_leads: [the, some, my, our]
  # With one of these, a follow-up keeps the count.
  sameness: [same, likewise, ditto]
  # These call a request off, and are no cry.
  needless: [no need, don't need, don't have to, no longer]
  # After a number, these count repeats, and the next show that it counts nothing.
  times: [times, twice, thrice]
  labels: [floor, degrees, percent, o'clock]
  # After one of these, an amount is a level to reach and no step.
  setters: [to]
  # Before another command, the first of these do not replace the last one, and the second do. The third add to it.
  hesitant: [sorry, wait, hang on, hold on, oh, oops, now, just]
  firm: [instead, actually]
  additions: [too, also, as well, first, before that]
  subjects: [it, it's, that, that's, this]
  # For choosing among namesakes.
  lasts: [last, latter]
  belonging: [who, who's, works, working, sits, department, team, office, called]
  name_leads: []
  question_words: [what, what's, which, who, who's, where, where's, when, why, how]
  grammar_names: [will, may, love, little, do]
  # "The blue one"
  stand_in_heads: [one, ones]
  # What recognisers write for silence and noise.
  noise:
    [you, thanks for watching, thank you for watching, please subscribe, like and subscribe, music, applause, laughter,
     silence, inaudible, blank audio, noise, thank you so much for watching, see you in the next video,
     thanks for listening, don't forget to subscribe]
  # Dropped at either end before an utterance is held against an example word for word.
  courtesy:
    [please, kindly, thanks, thank you, hey, hi, hello, ok, okay, alright, so, well, oh, now, right now, right away,
     just, for me, for us, could you, can you, would you, will you, would you mind, if you can, if you could,
     if you would, if you don't mind, i need you to, i want you to, i would like you to, i'd like you to, go ahead and,
     why don't you, don't forget to, do not forget to, excuse me, sorry, do me a favour and, do me a favor and,
     be a dear and, do you mind, do you think you could, yeah, you know, actually, mate, love, cheers, if possible,
     when you can, when you get a chance, when you have a moment, instead, thanks a lot, thank you very much, good morning,
     good afternoon, good evening]
  determiners: [the, a, an, my, your, our, his, her, their, some, this, that, these, those, another]
  # A value beside one of these words has that role, whatever the word order.
  roles:
    source: [from, out of]
    target: [to, into, onto, towards, toward]
    place: [in, at, "on", inside, by, near]
  # These count two, unless the thing is named in the plural: "a pair of scissors".
  pairs: [a pair of]
  articles: [the, a, an, some, this, these, those, that]
  particles: []
  attributive: []
  links: [of, and]
  # A text slot after one of these is a thing, and not a message.
  before_things: [the, a, an, my, some, this, these, those]
  # A text slot that holds only these has no value yet.
  vague: [it, this, that, them, these, those, something, thing, stuff, one, the, a, an, some]
  # Words that carry no value of their own.
  light:
    [i, me, you, we, us, it, them, i'm, i'd, i'll, it's, that's, you're, let's, is, are, am, be, was, were, do, does, have,
     has, can, could, would, will, should, shall, may, need, needs, want, like, of, for, with, over, up, down, out, "off",
     back, here, there, too, very, really, bit, little, all, again, also, and, then, quickly, slowly, way, mind, robot,
     yourself, let's, i've, we're, we'd, more, ever, even, dare, bother, touch, notch, tad, quick, any, real]
  # Verbs that stand before a text slot's value and are never its start.
  verbs: [go, come, get, grab, bring, fetch, take, carry, put, give, hand, pass, find, move, send, make, try, help, let]
  # Common verbs of orders. Like the first word of any example, each may begin a new clause.
  actions:
    [activate, add, adjust, advance, alert, announce, ask, attach, begin, book, boost, bump, buy, call, cancel, change,
     charge, check, clean, clear, close, collect, connect, cook, count, crank, cut, decrease, delete, deliver, dial, dim,
     disable, disconnect, draw, drive, drop, dump, empty, enable, end, escort, feed, fill, finish, fire, fix, flip, fold,
     follow, guide, hang, haul, head, hear, hoist, hold, increase, inform, inspect, keep, kill, lead, leave, lift, listen, load, lock,
     log, look, lower, mark, measure, mop, mute, navigate, note, notify, open, order, page, park, pause, phone, pick,
     place, play, plug, pop, pour, press, print, proceed, pull, push, quit, raise, read, recharge, record, reduce,
     release, remind, remove, report, reset, restart, resume, return, reverse, ring, roll, rotate, run, say, scan,
     scoot, serve, set, shift, show, shut, sing, slide, speak, spin, stack, stand, start, stay, step, stick, stop, store,
     stow, sweep, switch, swivel, tell, text, throw, transfer, transport, turn, unload, unlock, vacuum, wait, wake, walk,
     warn, wash, watch, water, wipe, write]
  # Set phrases in which no list value is meant.
  idioms:
    [right now, right away, right here, right there, all right, that's right, go ahead and, back to, back into, back on,
     back off, back in, back over, back down, back here, back from, right behind, right beside, right next, right over,
     right down, right back, right in, right round, right up]
  # One of these always has a number.
  counted_units: [metres, meters, centimetres, centimeters, feet, inches, degrees, seconds, minutes, hours, percent]
  pointers: []
  suffixes: []
  prefixes: []
  negators:
    [don't, do not, not, never, no need, no longer, didn't, won't, that's enough, had enough, enough of,
     enough with, shouldn't, mustn't, needn't, avoid,
     refrain from, forget, never mind, "no", hold off, skip the, can't, cannot, couldn't, wouldn't, no more, rather than, instead of, stay out of,
     keep out of, stay away from, keep away from, don't bother, no point]
  # These hold a negator and negate nothing.
  not_negators:
    [don't forget, do not forget, why don't, why not, if you don't mind, not too much trouble, if not, i can't, i cannot,
     we can't, we cannot, i forget, i don't suppose]
  # A negation with one of these asks to end something that is going on.
  no_more: [any more, anymore, no longer, no more, enough, never mind, forget, don't need, no need for, don't want]
  # Before an urgent word these are a cry: "no, no, stop".
  cries: ["no"]
  # These mean an urgent entry that has an example with "stop".
  halts:
    [stop, halt, freeze, whoa, hold it, hold still, stand still, stay still, don't move, do not move, stay where you are,
     stay right where you are, stay right there, hit the brakes, emergency stop, quit moving]
  # Grammar of other European languages that English lacks: their plain negators, and their articles.
  other_negators: [nicht, nichts, nie, niemals, kein, keine, keinen, niet, geen, nooit, nunca, jamas, jamais, pas, nao, inte,
    ikke, nej]
  other_articles: [der, die, das, den, dem, ein, eine, einen, de, het, een, el, la, las, los, un, una, une, le, les, du, des,
    il, lo, gli, uma]
  # Beside an urgent word these only press it home.
  urgings: [right there, right here, immediately, at once, this instant, everything, that, this, moving, quick, i said,
    wait, already, dead]
  # These lead up to a message and are no part of it.
  openers: [that]
  # An entry with one of these, or of the next, takes dictation.
  quoters: [that, saying]
  tellers: [tell, say, message, note, announce, remind, log, report]
  # These also take an object, so "stop the music" may mean an entry that ends it.
  stops: [stop, halt]
  # "Too loud" asks for the opposite of "loud".
  excess: [too, overly, so]
  sequencers: [and then, and after that, after that, and afterwards, afterwards, and also, then, and, but, so]
  # A thing's name ends before one of these, or of the next.
  clause_starts:
    [i, i'm, i've, i'd, i'll, it's, that's, there's, there is, there are, you're, you are, you can, we, we're, we've,
     they, they're, he's, she's, let's, please, could you, can you, would you, will you, can i, could i, can we, because,
     since, as, just, don't, do not, no need, time to, my, everyone]
  clause_ends: ["on", "off", up, down, out, open, closed, shut, please, first]
  # These stand for something that an earlier clause named.
  pronouns: [it, them, there]
  place_pronouns: [there]
  # An order with one of these never means an entry that undoes nothing.
  cancellers: [cancel, delete, undo, erase]
  # A negation after one of these is meant for the robot.
  addressees: [you, you're]
  # These end a negated clause though it has no word of its own: 不用了.
  closers: []
  # These tie one value of a slot to the next.
  pairers: [and]
  # A clause with one of these limits a command, and is never dropped as a mere reason.
  conditions: [if, unless, when, whenever, until, till, after, except, once, as soon as, as long as, tomorrow, later]
  # These put an object before its verb.
  object_first: []
  # Inside an amount, these make it a change: "five more degrees".
  increments: [more, another, extra]
  # A time, condition, exception or correction. A command that has no place for it must not drop it.
  qualifiers:
    [if, unless, when, whenever, while, until, till, before, after, except, excluding, but, without, or,
     instead, i mean, tomorrow, tonight, later, every, daily, morning, afternoon, evening, weekend, next week, monday,
     tuesday, wednesday, thursday, friday, saturday, sunday, yesterday, as soon as, once, halfway,
     in case, provided, as long as, other than, apart from, sometime, someday, some day, another time, eventually]

# Regular expressions.
patterns:
  # Asking about an action, or reporting one, and not ordering it.
  not_orders:
    - ^(?:did|didn'?t|has|hasn'?t|had|is(?! it possible| there any chance)|isn'?t|are(?! you able)|aren'?t|was|were(?= (?:you|the|they))|does|doesn'?t) \w+
    - ^(?:have|haven'?t) (?:you|i|we|they|.* been)\b
    - ^(?:do you(?! mind| think you)|do (?:i|we)|should (?:i|we|the|you)|shall i|will (?:the|it))\b
    - ^(?:how(?! about)|why(?! don'?t| not)|when|where|who|which|what(?! about))(?:'?s)?\b
    - \b(?:how to|how do i|how can i|whether|tell me (?:if|why|when|how)|i wonder(?! if you c))\b
    - '^(?:i|we|he|she|they|you|someone|somebody)(?: have| had|''ve)? (?:already|just) (?:\w+ed|took|put|set|shut|brought|went|did|gave|sent)\b'
    - ^(?:i'?ll(?! have| take a)|i will|i'?m going to|i am going to|he|she|they(?! (?:want|need) you))\b
    - \b(?:used to|yesterday|last (?:night|week|year)|earlier|ago|(?<!by )myself)\b
    - '^(?!(?:i|we) (?:\w+ )?(?:need|want))(?:(?:my|the|our) (?:\w+ )?)?\w+ (?:already |just )?(?:\w+[^e]ed|rang|took|brought|gave|sent|went) (?:the|my|a|down|up|on|off) '
  # An order not to do something, beyond doubt.
  bans: ['^(?:don''?t|do not) (?!know|have|understand|see|remember|like|recogni|get|want|need|think)']
  # Says what state something is in.
  states: ['(?:\b(?:is|are|was|were)|''s)(?: still| already| now| all| wide)? (?:on|off|open|shut|up|down|\w+ed)(?: now| again| already)?$']
  # Conditions that no single word gives away.
  conditions: []
  # What recognisers write for silence, besides the `noise` words.
  noise: ['\b(?:subtitles?|captions?|transcript|transcribed|transcription) (?:provided )?by\b']
  # A clause that gives a reason or describes something.
  remarks:
    - ^(?:i|i'?m|i'?ve|i'?d|i'll|it|it'?s|that'?s|there|there'?s|you|you'?re|we|we're|we'?ve|they|they'?re|he|he'?s|she|she'?s|everyone|everybody|nobody|someone|somebody|because|since|as|let (?:me|us|some|the|in))\b
    - ^(?:the|my|our|your|his|her|their|this|that|these|those) .*(?:\b(?:is|are|was|were|has|have|just|keeps?|needs?|looks?|seems?|isn'?t|aren'?t|can'?t|won'?t)\b|'s\b)
    - ^(?:\w+ ){1,3}(?:is|are|was|were|has)\b
  # A remark that may also be a request.
  wishes:
    - ^(?:i|we)(?:'?d| would| also)? (?:need|want|like|love|fancy) (?!to\b)
    - ^you (?:can|could|should|may|need to|have to|must)\b
  # Marks the request that is to be done second.
  before: ['(?:^but )?\bbefore you\b']
  # A reply that asks for time to think.
  stalls:
    - '^(?:(?:oh|ok|okay|no|sorry|please) )*(?:(?:wait|hang on|hold on|give me|gimme|just) )+(?:for )?(?:a|one|1|half a) (?:moment|minute|min|second|sec)\b(?! and)'
    - '^(?:(?:oh|ok|okay|no|sorry|please) )*(?:wait|hang on|hold on) (?:\w+ ){1,3}(?:minutes?|seconds?|secs?)\b'
    - '^(?:(?:oh|ok|okay|sorry) )*(?:(?:one|a) (?:moment|second|sec)|hang on|hold on|let me (?:think|see|check))(?: please)?$'
  # Other forms of the `halts` words that are orders too.
  halts:
    - '\bs+t+o+p{2,}\b|\bs+t+o{3,}p\b'
    - '\b(?:(?:rather|wish|time|if|better) (?:you|it) stopped|(?:mind|about|try|not|\w+n''?t (?:you|it)|it isn''?t) stopping)\b'
    - '\b(?:(?:don''?t|do not) (?:you |dare |even )+|nobody |no one )move\b'

  # The next read the clause of an urgent word, which has § in its place.
  negated_orders:
    - '\b(?:don''?t|do not|never|(?:must|should|need|better) ?n[o'']?t|not to|no need to)(?: ever| even)* §|\bdon''?t you (?:dare |ever )?§'
    - '\b(?:don''?t|do not|didn''?t|did not|never|nobody|no one) (?:(?!forget|fail|hesitate)\w+ (?:you |it )?to|say|said) §'
  # A negation that asks for the stop all the same: "why don't you stop".
  reproaches: ['\b(?:why|if|unless|how come)\b.*(?:n''?t|not|never)\b.*§']
  # Beyond doubt a noun, a visit or a question about the past.
  other_uses: ['\b(?:every|next|last|non|bus|train|tram) §', '\b(?:i|we|he|she|they)\b.*§ by\b', '\bdid (?:you|it) §']
  addressed: ['\b(?:you|robot|please)\b.*§']
  robot_objects: ['§ (?:it|him|her|you|yourself|moving|(?:the|this|that) (?:\w+ )?(?:robot|machine|thing))\b']
  # It hangs on the words before it, and does not just follow them as a new cry.
  governed: ['(?:\b(?:to|an?|the|can|could|will|would|should|may|might|must|\w+n''t)|''ll|''d)(?: not)? §']
  # It breaks into a message.
  alarms: ['\b(?:no|wait|oh|hey|whoa|careful|actually) (?:please |just )?§']

# What recognisers write for a word that sounds the same, where the place leaves no doubt.
mishearings:
  - ['(?:(?<=turn )|(?<=switch )|(?<=shut )|(?<=power )|(?<=turn it )|(?<=switch it ))of\b(?! \d| \w+ degrees)|(?<=[a-z] )of(?= please$|$)', "off"]
  - ['(?<!half )(?<!quarter )\b(?:to|too)(?= (?:metres|meters|centimetres|centimeters|feet|inches|seconds|minutes|hours|steps)\b)', two]
  - ['\bfor(?= (?:metres|meters|centimetres|centimeters|feet|inches|steps|copies|crates|boxes|pieces)\b)|(?<=for )for(?= (?:seconds|minutes|hours)\b)', four]
# These may be numbers, where an example has a number.
number_sounds: {to: two, too: two, for: four, fore: four, ate: eight, won: one, tree: three, free: three, sex: six}

# Each row has two sides. A command whose examples keep to one side is never meant by the other.
opposites:
  - [[open, opening, reopen], [close, closing, shut, seal]]
  - [[raise, increase, high, higher, loud, louder, noisy, lift, hoist, elevate, boost],
     [decrease, reduce, low, lower, quiet, quieter, soft, softer, softly, recline]]
  - [[start, begin, resume, continue, restart, enable, activate, turn on, switch on, power on, power up, fire up],
     [stop, quit, pause, cancel, cease, halt, disable, deactivate, kill, turn off, switch off, power off, power down,
      shut off, shut down]]
  - [[set, create, add, book, schedule, reserve], [cancel, delete, remove, erase]]
  - [[left], [right]]
  - [[clockwise], [anticlockwise, counterclockwise]]
  - [[forward, forwards, advance], [backward, backwards, reverse, back up]]
  - [[fast, faster, quicker, accelerate, speed up], [slower, slow, decelerate]]
  - [[warmer, hotter, warm, hot], [cooler, colder, cool, cold]]
  - [[bright, brighter, brighten], [dimmer, dim, dark, darker, darken]]
  - [[bigger, larger, enlarge], [smaller, shrink]]
  - [[go to, return to, go back to, enter], [leave the, leave your, exit, come off, get off, get out of]]
  - [[fill, refill], [empty, drain]]
  - [[grab, grip, grasp, clamp, lock, engage, apply, secure, latch], [release, let go, open, unlock, disengage, unclamp]]
  - [[inflate, pump up, blow up], [deflate, air out]]
  - [[extend, deploy], [retract]]
  - [[attach, hitch, hook up, connect, couple], [detach, unhitch, unhook, disconnect, uncouple]]
  - [[tighten], [loosen, undo, unscrew, slacken]]
  - [[accept, approve, allow], [reject, decline, deny, refuse]]
  - [[show], [hide]]
  - [[next], [previous]]
  - [[buy], [sell]]
  - [[check in, sign in, log in], [check out, sign out, log out]]
  - [[bring, fetch], [take away, remove, get rid of]]
# These have other uses, so they only count for or against.
leanings:
  - [["on"], ["off", out]]
  - [[up, more, higher, raise, louder], [down, less, drop, lower, quieter]]
  - [[forward, ahead, closer], [back, away]]
  - [[push], [pull]]
  - [[inside], [outside]]
# These hold a word of the lists above and take no side.
neutrals: [hold on, come on, right now, right away, right here, right there, pick up, drop off, out of]
# An order with one of these undoes something. "unlock" is the opposite of "lock".
undoers: [undo, release, cancel, remove, stop, quit, end, "off", leave, away, disable, clear, kill]
reversing_prefixes: [un, dis, de, anti, counter]

# The ways to say a list value that has a number, beside "the second meeting room".
numbered_names: ["{name} {number}", "{name} number {number}"]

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
  date: [tomorrow]
  code: [b12]

# A microphone may bring back any piece of these, so none has one of the `agreements`.
prompts:
  sorry: Sorry, I could not understand.
  negated: Then I will not.
  not_a_command: I heard no command, so nothing was done.
  not_allowed: Sorry, that is not allowed now.
  too_long: Sorry, that was too long. Please say it in fewer words.
  too_many: Sorry, that was too much at once. Please ask for one thing at a time.
  did_you_mean: Did you mean "{example}"?
  confirm: 'I understood "{example}". Do you really want that?'
  missing: What is the {slot}?
  unknown_value: I don't know "{words}". What is the {slot}?
  out_of_range: I cannot do {words}. {limits} What should the {slot} be?
  limits: {both: "It must be between {least} and {most}.", least: "It must be at least {least}.", most: "It must be at most {most}."}
  which_date: Which date is "{words}"? Please say the month and the day.
  leftover: I don't know what to do with "{words}", so nothing was done.
  too_late: Sorry, that came too late. Please say the whole command again.
  which_one: Which "{words}" do you mean, {options}?
  described: "{name} ({detail})"
  alternative: " or "
  comma: ", "
  retracted: That is called off.
  no_context: Sorry, I don't know what that refers to. Please say the whole command.
  nothing_said: I have said nothing lately.
  abilities: You can say, for example, {examples}. Just ask.
  quoted: '"{example}"'
  options: I know {options}. Take your pick.
  more_options: "{count} more"
  then: and then
  joiner: " and "
  unknown: The {name} is unknown at the moment.
  unnamed: value
  flags: ["no", "yes"]
  date: "{weekday}, {month} {day}"
  date_with_year: "{weekday}, {month} {day}, {year}"
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  date_limits: {least: "It must be {least} or later.", most: "It must be {most} or earlier."}
  units: {m: " metres", rad: " degrees", s: " seconds", m/s: " metres per second", °C: " degrees", "%": " percent"}
  # A limit is said in the first of these that it is a whole number of. Each has its size, and its name for one and more.
  limit_units:
    s: [[3600, " hour", " hours"], [60, " minute", " minutes"], [1, " second", " seconds"]]
    m: [[1, " metre", " metres"], [0.01, " centimetre", " centimetres"]]
    rad: [[0.017453292519943295, " degree", " degrees"]]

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
