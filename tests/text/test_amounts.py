import math
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sse_matcher.text.amounts import UNITS, find_amounts, find_codes, in_unit, parse_amount, unit_exists
from sse_matcher.text.languages import LANGUAGES, language_data

seeded = settings(derandomize=True, max_examples=100, deadline=None, database=None)

VALUES = {
    "number": {
        "42": 42, "2.5": 2.5, ".5": 0.5, "1,000": 1000, "-5": -5, "1/2": 0.5, "1 1/2": 1.5, "minus five": -5,
        "a hundred and five": 105, "fifteen hundred": 1500, "two thousand and one": 2001, "2 thousand": 2000,
        "1.5 million": 1.5e6, "half a million": 5e5, "half a dozen": 6, "point five": 0.5, "one point oh five": 1.05,
        "two point twenty five": 2.25, "three oh two": 302, "twice": 2, "3rd": 3, "twenty first": 21, "一百八": 180,
        "一百零五": 105, "一万五": 15000, "3万": 30000, "3万5": 35000, "1.5万": 15000, "三千万": 3e7, "三点五": 3.5,
        "一点五万": 15000, "负三": -3, "三零二": 302, "一又二分之一": 1.5, "一万零五十": 10050, "两百五": 250,
    },
    "length": {
        "two and a half feet": 0.762, "a metre and a half": 1.5, "half a metre": 0.5, "a half metre": 0.5,
        "five foot six": 1.6764, "5 feet 6 inches": 1.6764, "5ft6in": 1.6764, "one metre fifty": 1.5, "50cm": 0.5,
        "one metre and twenty centimetres": 1.2, "three quarters of an inch": 0.01905, "a foot": 0.3048,
        "two more metres": 2, "another metre": 1, "-2 m": -2, "两米五": 2.5, "一米半": 1.5, "一米七五": 1.75,
        "一米零五": 1.05, "一米五十": 1.5, "1米8": 1.8, "三点五米": 3.5, "一点五米": 1.5, "50厘米": 0.5,
        "50 厘米": 0.5, "半米": 0.5, "二十千米": 20000, "一万两千米": 12000, "两米三十厘米": 2.3, "三十cm": 0.3,
        "零点五米": 0.5, "三点五千米": 3500,
    },
    "angle": {
        "one eighty degrees": math.pi, "a quarter turn": math.pi / 2, "a full circle": math.tau, "90°": math.pi / 2,
        "half a turn": math.pi, "two turns": 2 * math.tau, "a turn and a half": 3 * math.pi, "1.5 rad": 1.5,
        "three quarters of a turn": 1.5 * math.pi, "one full turn": math.tau, "a right angle": math.pi / 2,
        "一百八十度": math.pi, "半圈": math.pi, "一圈半": 3 * math.pi, "四分之一圈": math.pi / 2, "一整圈": math.tau,
    },
    "duration": {
        "an hour and a half": 5400, "1 hour 20 minutes": 4800, "1h30": 5400, "1h30m": 5400, "half an hour": 1800,
        "three quarters of an hour": 2700, "a quarter of an hour": 900, "a couple of minutes": 120,
        "thirty second": 30, "two hours five minutes and ten seconds": 7510, "an hour twenty": 4800,
        "半个小时": 1800, "一个半小时": 5400, "两分半": 150, "两分半钟": 150, "一刻钟": 900, "十分钟": 600,
        "三分二十": 200, "一小时零五分钟": 3900, "一个小时二十分钟": 4800, "三点五分钟": 210,
    },
    "speed": {
        "fifty centimetres per second": 0.5, "half a metre a second": 0.5, "0.5 m/s": 0.5, "36 km/h": 10,
        "ten miles an hour": 4.4704, "每秒半米": 0.5, "两米每秒": 2, "时速三十六公里": 10, "每分钟60米": 1,
    },
    "temperature": {
        "twenty degrees": 20, "seventy fahrenheit": 21.1111111111, "20°c": 20, "minus forty degrees fahrenheit": -40,
        "five below zero": -5, "ten degrees below zero": -10, "零下五度": -5, "二十六度五": 26.5, "二十六度半": 26.5,
        "华氏七十度": 21.1111111111, "二十摄氏度": 20, "零度": 0,
    },
    "percent": {
        "30%": 30, "thirty per cent": 30, "half": 50, "three quarters": 75, "一半": 50, "百分之三十": 30,
        "百分之百": 100, "百分之 2.5": 2.5, "百分之一百": 100, "百分之一": 1, "五分之一": 20, "三成": 30,
    },
    "time": {
        "17:30": "17:30", "5:30 p m": "17:30", "five thirty pm": "17:30", "5pm": "17:00", "530 pm": "17:30",
        "5.30 pm": "17:30", "five a m": "05:00", "twelve am": "00:00", "twelve pm": "12:00", "five": "05:00",
        "half past five": "05:30", "quarter to six": "05:45", "ten to six": "05:50", "noon": "12:00",
        "quarter to midnight": "23:45", "twenty five past seven in the evening": "19:25", "six oh five": "06:05",
        "five o'clock": "05:00", "seventeen thirty": "17:30", "two at night": "02:00", "下午五点半": "17:30",
        "三点": "03:00", "三点十五": "03:15", "三点零五分": "03:05", "五点一刻": "05:15", "差十分五点": "04:50",
        "五点差十分": "04:50", "晚上十二点": "00:00", "中午一点": "13:00", "一点钟": "01:00", "一点半": "01:30",
        "下午5:30": "17:30", "8点30": "08:30", "下午 3 点": "15:00", "零点": "00:00",
    },
}  # fmt: skip


def spans(text, find=find_amounts):
    return [text[amount.start : amount.end] for amount in find(text)]


@pytest.mark.parametrize(
    ("slot_type", "text", "value"),
    [(slot_type, text, value) for slot_type, cases in VALUES.items() for text, value in cases.items()],
)
def test_an_amount_is_read_whole_in_the_unit_of_its_type(slot_type, text, value):
    assert spans(text) == [text]
    assert find_amounts(text)[0].readings[slot_type] == pytest.approx(value)


@pytest.mark.parametrize(
    ("text", "types"),
    [
        ("twenty degrees", "angle temperature"),
        ("二十度", "angle temperature"),
        ("零下五度", "temperature"),
        ("a quarter turn", "angle"),
        ("三点五米", "length"),
        ("five", "number percent temperature time"),
        ("fifty", "number percent temperature"),
        ("five thirty", "number percent temperature time"),
        ("five pm", "time"),
    ],
)
def test_an_amount_has_every_type_that_its_words_can_be(text, types):
    assert set(find_amounts(text)[0].readings) == set(types.split())


def test_an_amount_keeps_the_number_as_said():
    feet, bare, compound = find_amounts("2.5 feet then fifty then 1 hour 20 minutes")
    assert (feet.readings, feet.number, feet.bare) == ({"length": 0.762}, 2.5, False)
    assert (bare.number, bare.bare) == (50, True)
    assert compound.number is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("go two metres and turn ninety degrees", ["two metres", "ninety degrees"]),
        ("go two metres twenty times", ["two metres", "twenty"]),
        ("go two metres and three metres", ["two metres", "three metres"]),
        ("go a metre and half a turn", ["a metre", "half a turn"]),
        ("at five turn left", ["five"]),
        ("change it from ten to five", ["ten", "five"]),
        ("from nine to five pm", ["nine", "five pm"]),
        ("move the red one twenty centimetres", ["one", "twenty centimetres"]),
        ("put 5 in the box", ["5"]),
        ("go to the charging point two", ["two"]),
        ("go to point two metres", ["point two metres"]),
        ("set heater 2 to 20 degrees", ["2", "20 degrees"]),
        ("a 90 degree turn", ["90 degree"]),
        ("走五米一直走", ["五米"]),
        ("走两米三次", ["两米", "三"]),
        ("往前一点十厘米", ["十厘米"]),
        ("星期三三点", ["三点"]),
        ("声音大一点三十", ["三十"]),
        ("调高一点五度", ["一点五度"]),
        ("敲十一下", ["十一"]),
        ("系统一分钟后关机", ["一分钟"]),
        ("明天一点叫我", ["一点"]),
        ("五点一起吃饭", ["五点"]),
        ("等十分钟一百米后停", ["十分钟", "一百米"]),
    ],
)
def test_an_amount_takes_only_its_own_words(text, expected):
    assert spans(text) == expected


@pytest.mark.parametrize(
    ("text", "value"),
    [("tomorrow evening at six", "18:00"), ("good evening wake me at six", "06:00"), ("今晚叫我八点", "20:00")],
)
def test_a_part_of_the_day_nearby_settles_the_hour(text, value):
    assert find_amounts(text)[0].readings["time"] == value


@pytest.mark.parametrize(
    "text",
    [
        *("two three metres", "3-5 metres", "a few metres", "two ten minute", "one metre five", "1,5 m", "25:70"),
        *("15 am", "1/0", "9" * 400, "ten degrees per second", "2 m/s2", "two or three metres", "2 to 3 metres"),
        *("两三米", "十几米", "二十多米", "一个多小时", "十二三度", "二十五点", "两到三米", "一米多"),
    ],
)
def test_an_unclear_amount_has_no_reading(text):
    assert [(amount.end - amount.start, amount.readings) for amount in find_amounts(text)] == [(len(text), {})]


@pytest.mark.parametrize("text", ["turn that one eighty degrees", "go to point two"])
def test_words_with_two_values_in_their_sentence_have_no_reading(text):
    assert [amount.readings for amount in find_amounts(text)] == [{}]


@pytest.mark.parametrize("text", ["the red one", "拿一个", "十分感谢", "wait a second", "half", "the third floor"])
def test_words_that_may_be_no_number_are_weak(text):
    assert [amount.weak for amount in find_amounts(text)] == [True]


@pytest.mark.parametrize("text", ["one metre", "at one", "1", "十分钟", "两个", "an hour", "one second"])
def test_a_plain_amount_is_not_weak(text):
    assert [amount.weak for amount in find_amounts(text)] == [False]


@pytest.mark.parametrize(
    "text",
    [
        *("", "go to the kitchen", "someone", "no one", "play the mp3", "r2d2", "3d", "take a turn", "i am here"),
        *(
            "first go left",
            "等一下",
            "快一点",
            "晚一点",
            "一点点",
            "一些",
            "一起",
            "一直",
            "一定",
            "一样",
            "万一",
            "千万",
        ),
        *("统一", "星期一", "看一看", "几点开门", "十字路口", "百度", "半导体", "现在一点也不热", "提高速度"),
    ],
)
def test_what_is_no_amount_gives_nothing(text):
    assert find_amounts(text) == []


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *[(text, "B12") for text in ("b 12", "b12", "b-12", "bee twelve", "b one two", "b十二", "b 幺二", "b dash 12")],
        ("a one oh five", "A105"),
        ("c one hundred and five", "C105"),
        ("a区12", "A12"),
        ("三零二", "302"),
        ("4711", "4711"),
        ("forty seven eleven", "4711"),
        ("007", "007"),
        ("double oh seven", "007"),
        ("ab12", "AB12"),
        ("12c", "12C"),
        ("twelve b", "12B"),
        ("b2c3", "B2C3"),
    ],
)
def test_a_code_is_the_same_however_it_is_said(text, code):
    assert spans(f"go to {text} now", find_codes) == [text]
    assert find_codes(text)[0].readings == {"code": code}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("go 5 metres", []),
        ("go 2.5", []),
        ("at five pm", []),
        ("下午三点去b12", ["b12"]),
        ("from a1 to b 2", ["a1", "b 2"]),
        ("can you see b twelve", ["b twelve"]),
        ("b 12 3 times", ["b 12", "3"]),
    ],
)
def test_a_code_takes_only_its_own_words(text, expected):
    assert spans(text, find_codes) == expected


@pytest.mark.parametrize(
    ("text", "slot_type", "value"),
    [
        ("360 Degrees", "angle", 6.28318530718),
        ("12 hours", "duration", 43200.0),
        ("0.5", "length", 0.5),
        ("-1e-3", "length", -0.001),
        ("ten", "length", 10.0),
        ("０.５ M/S", "speed", 0.5),
        ("1½ ft", "length", 0.4572),
        ("20℃", "temperature", 20.0),
        ("twenty-one", "integer", 21),
        ("17:30", "time", "17:30"),
        ("5:30 P.M.", "time", "17:30"),
        ("B 12", "code", "B12"),
        ("A-105", "code", "A105"),
        ("dock7", "code", "DOCK7"),
    ],
)
def test_an_author_may_write_a_value_with_or_without_its_unit(text, slot_type, value):
    parsed = parse_amount(text, slot_type)
    assert (parsed, type(parsed)) == (value, type(value))


@pytest.mark.parametrize(
    ("text", "slot_type"),
    [
        ("5 seconds", "length"),
        ("2.5", "integer"),
        ("", "number"),
        ("nan", "number"),
        ("5 m or so", "length"),
        ("25:00", "time"),
    ],
)
def test_a_bad_value_is_refused_with_an_example(text, slot_type):
    with pytest.raises(ValueError, match=f"not a valid {slot_type}. Write it like"):
        parse_amount(text, slot_type)


def test_a_bare_number_can_be_given_a_unit():
    assert in_unit(180, "Degrees", "angle") == pytest.approx(math.pi)
    assert (in_unit(36, "km/h", "speed"), in_unit(212, "fahrenheit", "temperature")) == (10, 100)
    assert all(unit_exists(unit, slot_type) for slot_type, unit in UNITS.items() if unit)
    assert not unit_exists("degrees", "length")
    with pytest.raises(ValueError, match="not a unit of length"):
        in_unit(1, "parsecs", "length")


ONES = "zero one two three four five six seven eight nine ten eleven twelve"
ONES += " thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"


def in_english(number):
    for size, name in ((10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= size:
            count, rest = divmod(number, size)
            link = " and " if rest < 100 else " "
            return f"{in_english(count)} {name}" + (link + in_english(rest) if rest else "")
    if number < 20:
        return ONES.split()[number]
    return TENS.split()[number // 10 - 2] + (f" {in_english(number % 10)}" if number % 10 else "")


def in_chinese(number):
    for size, name in ((10**8, "亿"), (10**4, "万"), (1000, "千"), (100, "百"), (10, "十")):
        if number >= size:
            count, rest = divmod(number, size)
            gap = "零" if rest < size // 10 else ""
            return in_chinese(count) + name + (gap + in_chinese(rest) if rest else "")
    return "零一二三四五六七八九"[number]


@seeded
@given(st.integers(0, 2000) | st.integers(0, 10**9 - 1), st.text("0123456789", max_size=2))
def test_words_and_digits_give_the_same_value(whole, places):
    digits, english, chinese = str(whole), in_english(whole), in_chinese(whole)
    if places:
        digits += "." + places
        english += " point " + " ".join(in_english(int(digit)) for digit in places)
        chinese += "点" + "".join(in_chinese(int(digit)) for digit in places)
    for text in (f"{digits} m", f"{english} metres", f"{chinese}米"):
        assert [amount.readings for amount in find_amounts(text)] == [{"length": float(digits)}], text


def vocabulary():
    words = {"0", "1", "12", "30", "2.5", "1/2", "17:30", "-", "b", "9" * 400}
    for code in LANGUAGES:
        for name, section in language_data(code)["amounts"].items():
            words.update([word for unit in section for word in unit.get("say", ())] if name == "units" else section)
    return sorted(words)


PIECES = st.sampled_from(vocabulary()) | st.sampled_from([*"零一两五十百万点半分米 ", "one ", "twenty ", "and ", "a "])


@seeded
@given(st.text() | st.lists(PIECES).map("".join) | st.lists(PIECES).map(" ".join))
def test_any_text_gives_ordered_spans_and_finite_values(text):
    for find in (find_amounts, find_codes):
        end = 0
        for amount in find(text):
            assert end <= amount.start < amount.end <= len(text)
            assert all(isinstance(value, str) or math.isfinite(value) for value in amount.readings.values())
            end = amount.end


@pytest.mark.parametrize(
    "piece", ["one ", "1", "1 ", "一", "十", "一点", "a ", "hundred ", "a1", "1 m ", "oh one ", "1/2 "]
)
def test_a_long_repetitive_text_is_read_quickly(piece):
    started = time.process_time()
    find_amounts(piece * 2000)
    find_codes(piece * 2000)
    assert time.process_time() - started < 2
