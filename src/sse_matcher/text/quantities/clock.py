"""Times of day: "17:30", "half past five", "five thirty pm", 下午五点半."""

import re
from typing import NamedTuple

from sse_matcher.text.quantities.amount import Found
from sse_matcher.text.quantities.chinese import read_digit_run, read_numerals
from sse_matcher.text.quantities.digits import Number, is_whole
from sse_matcher.text.quantities.english import read_pair, read_small
from sse_matcher.text.quantities.measures import read_unit, unit_follows
from sse_matcher.text.quantities.numbers import read_one
from sse_matcher.text.quantities.tokens import Tokens
from sse_matcher.text.quantities.vocabulary import phrases

_WRITTEN = re.compile(r"([0-9]{1,2}):([0-9]{2})(?::00)?")
_RUN_TOGETHER = re.compile(r"([0-9]{1,2})\.?([0-5][0-9])")
_HINT_REACH = 8

Hours = list[int]


class _Time(NamedTuple):
    hour: float
    minutes: float
    """Negative before the hour, so that "quarter to twelve pm" takes its half of the day from twelve."""
    stop: int
    sure: bool = True
    """False where the words may as well be a number."""
    settled: bool = False
    """The hour is known to be on the 24-hour clock."""


def read_clock(tokens: Tokens, at: int) -> Found | None:
    """The time that starts here; `bare` where its words may as well be a number ("five", 三点五)."""
    hours, start = phrases("day_parts_before").match(tokens, at) or (None, at)
    if phrases("not_oclock").match(tokens, at):
        return None
    time = _chinese(tokens, start, hours is not None) or _around_hour(tokens, start) or _hour_first(tokens, start)
    if time is None or (hours and not time.sure and tokens[time.stop] in phrases("counters")):
        named = phrases("named_hours").match(tokens, at)
        return Found(named[1], {"time": f"{named[0]:02}:00"}) if named else None
    later_hours, stop = phrases("day_parts").match(tokens, time.stop) or (None, time.stop)
    hours = hours or later_hours
    if not (later_hours or time.sure) and unit_follows(tokens, stop):
        return None
    sure = time.sure or hours is not None
    hour = _on_24_hours(time.hour, hours) if hours else time.hour
    either_half = hours is None and not time.settled and 1 <= time.hour <= 12
    if either_half and (hint := _hint(tokens, at, stop)):
        hour, either_half = _on_24_hours(time.hour, hint), False
    if hour not in range(25 if sure else 24) or abs(time.minutes) not in range(60):
        return Found(stop) if sure else None
    hour, minute = divmod(int(hour * 60 + time.minutes) % (24 * 60), 60)
    return Found(stop, {"time": f"{hour:02}:{minute:02}"}, bare=not sure, either_half=either_half)


def _on_24_hours(hour: float, hours: Hours) -> float:
    """The hour within this part of the day, or -1 if it has none such ("15 am")."""
    options = (hour % 12, hour % 12 + 12, hour % 12 + 24) if 1 <= hour <= 12 else (hour, hour + 24)
    return next((option % 24 for option in options if hours[0] <= option < hours[1]), -1)


def _hint(tokens: Tokens, start: int, stop: int) -> Hours | None:
    """The nearest part of the day that is named close by."""
    for step in range(_HINT_REACH):
        for at in (start - 1 - step, stop + step):
            hint = phrases("day_hints").match(tokens, at)
            if hint and not any(phrases("not_day_hints").match(tokens, index) for index in (at - 1, at)):
                return hint[0]
    return None


def _small(tokens: Tokens, at: int) -> Number | None:
    if is_whole(tokens[at]) and len(tokens[at]) <= 2:
        return Number(int(tokens[at]), at + 1)
    return read_small(tokens, at)


def _hour_first(tokens: Tokens, at: int) -> _Time | None:
    word = tokens[at]
    if match := _WRITTEN.fullmatch(word):
        stop = phrases("oclock").skip(tokens, at + 1)
        return _Time(int(match[1]), int(match[2]), stop, settled=word[0] == "0")
    if match := _RUN_TOGETHER.fullmatch(word):
        cued = tokens[at - 1] in phrases("before_time") or phrases("day_parts").match(tokens, at + 1)
        return _Time(int(match[1]), int(match[2]), at + 1, sure=False, settled=word[0] == "0") if cued else None
    if not (hour := _small(tokens, at)):
        return None
    if oclock := phrases("oclock").match(tokens, hour.stop):
        return _Time(hour.value, 0, oclock[1])
    written = _small(tokens, hour.stop) if len(tokens[hour.stop]) == 2 else None
    minutes = written or read_pair(tokens, hour.stop) or Number(0, hour.stop)
    return _Time(hour.value, minutes.value, minutes.stop, sure=False)


def _around_hour(tokens: Tokens, at: int) -> _Time | None:
    """Minutes past or to an hour."""
    fraction = phrases("clock_fractions").match(tokens, at)
    minutes = Number(*fraction) if fraction else _small(tokens, at)
    if minutes is None:
        return None
    link = phrases("minute_words").skip(tokens, minutes.stop)
    before = tokens[link] in phrases("to_hour")
    if not before and tokens[link] not in phrases("past_hour"):
        return None
    named = phrases("named_hours").match(tokens, link + 1)
    hour = Number(*named) if named else _small(tokens, link + 1)
    if hour is None or hour.value > 12 or not 0 < minutes.value <= (29 if before else 30):
        return None
    stop = phrases("oclock").skip(tokens, hour.stop)
    if read_one(tokens, stop) or unit_follows(tokens, stop):
        return None
    if before and not fraction:
        # "From ten to five" and "two to three" are no times.
        cued = at == 0 or tokens[at - 1] in phrases("before_time")
        if not cued or (minutes.value % 5 and link == minutes.stop):
            return None
    return _Time(hour.value, -minutes.value if before else minutes.value, stop, settled=named is not None)


def _chinese(tokens: Tokens, at: int, in_day_part: bool) -> _Time | None:
    early = _chinese_minutes(tokens, at + 1) if tokens[at] in phrases("han_to") else None
    hour = read_numerals(tokens, early.stop if early else at)
    if hour is None or tokens[hour.stop] not in phrases("hour_marks"):
        return None
    after = hour.stop + 1
    if early:
        return _Time(hour.value, -early.value, phrases("on_the_hour").skip(tokens, after))
    if mark := phrases("on_the_hour").match(tokens, after):
        return _Time(hour.value, 0, mark[1])
    sign = -1 if tokens[after] in phrases("han_to") else 1
    minutes_at = after + 1 if sign < 0 or tokens[after] in phrases("han_past") else after
    if minutes := _chinese_minutes(tokens, minutes_at):
        decimal = minutes_at == after and read_digit_run(tokens, after)[1] == minutes.stop
        if not decimal or in_day_part:
            return _Time(hour.value, sign * minutes.value, minutes.stop)
        # 三点五 is a number, while 三点零五 and 3点30 are either.
        two_digits = len(read_digit_run(tokens, after)[0]) == 2
        return _Time(hour.value, minutes.value, minutes.stop, sure=False) if two_digits else None
    cued = in_day_part or phrases("before_one_oclock").ends_before(tokens, at)
    # 时 also means "when": 到达三时.
    doubtful = is_a_bit(tokens, at) or tokens[hour.stop] not in phrases("han_point")
    return _Time(hour.value, 0, after) if cued or not doubtful else None


def is_a_bit(tokens: Tokens, at: int) -> bool:
    """Whether 一点 stands here."""
    return phrases("numerals").get(tokens[at]) == 1 and tokens[at + 1] in phrases("han_point")


def _chinese_minutes(tokens: Tokens, at: int) -> Number | None:
    if fraction := phrases("han_clock_fractions").match(tokens, at):
        return None if unit_follows(tokens, fraction[1]) else Number(*fraction)
    number = read_numerals(tokens, at + 1 if phrases("numerals").get(tokens[at]) == 0 else at)
    if number is None or number.value >= 100 or tokens[number.stop] in phrases("counters"):
        return None
    if unit := read_unit(tokens, number.stop):
        marked = tokens[number.stop] in phrases("minute_marks") and unit[1] == number.stop + 1
        return Number(number.value, unit[1]) if marked else None
    return number
