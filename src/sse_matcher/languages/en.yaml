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
