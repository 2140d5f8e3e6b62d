"""Dates: "tomorrow", "Friday next week", "the third of May", 后天, 下周三, 五月三号.

A date is a run of pieces that each say something else about one day. Words that are plainly about a day but name no
single one, like "next month", are a date too, so that the robot asks and no default takes their place.
"""

import re
from typing import Any, NamedTuple

from sse_matcher.text.quantities.chinese import read_digit_run, read_numerals
from sse_matcher.text.quantities.clock import read_clock
from sse_matcher.text.quantities.day import Day
from sse_matcher.text.quantities.digits import Number, is_whole
from sse_matcher.text.quantities.english import read_ordinal, read_pair, read_small, read_whole
from sse_matcher.text.quantities.measures import read_measure, unit_follows
from sse_matcher.text.quantities.numbers import read_number
from sse_matcher.text.quantities.tokens import Tokens
from sse_matcher.text.quantities.vocabulary import phrases

_YEAR_FIRST = re.compile(r"([0-9]{4})[-/. ]([0-9]{1,2})[-/. ]([0-9]{1,2})(?![0-9:])")
_YEAR_LAST = re.compile(r"([0-9]{1,2})[-/. ]([0-9]{1,2})[-/. ]([0-9]{4})(?![0-9])")
_YEARS, _MONTHS, _DAYS = range(1900, 2200), range(1, 13), range(1, 32)
_SECONDS_A_DAY = 86400
_LONGEST_COUNT = 8
"""Tokens, from a number's start to its unit."""


class Piece(NamedTuple):
    says: dict[str, Any]
    """Fields of a `Day`."""
    stop: int
    doubles: bool = False
    """Its number may be meant for something else: "the third" for a floor, "in two days" for a delay."""


class Dated(NamedTuple):
    day: Day
    stop: int
    """After the date and any part of the day that goes with it."""
    day_stop: int
    """Before that part of the day."""
    doubles: bool


def read_date(tokens: Tokens, at: int) -> Dated | None:
    if not (piece := _piece(tokens, at, {})):
        return None
    says, stop, doubles = piece
    while piece := _piece(tokens, stop, says) or _piece(tokens, phrases("date_links").skip(tokens, stop), says):
        # "Monday, Tuesday" is two dates.
        if (says.keys() & piece.says.keys()) - {"vague"}:
            break
        says, stop, doubles = {**says, **piece.says}, piece.stop, False
    if tokens[stop] in phrases("unclear_after_date"):
        says, stop = {**says, "vague": True}, stop + 1
    end = stop if read_clock(tokens, stop) else phrases("parts_of_day").skip(tokens, stop)
    return Dated(Day(**says), end, stop, doubles)


def part_of_day(text: str) -> list[int] | None:
    """The hours that "tomorrow morning" or 晚上八点 names, as `day_parts` gives them."""
    tokens, tables = Tokens(text), ("day_parts", "parts_of_day", "day_parts_before")
    found = (phrases(name).match(tokens, at) for at in range(len(tokens)) for name in tables)
    return next((each[0] for each in found if each), None)


def _piece(tokens: Tokens, at: int, before: dict[str, Any]) -> Piece | None:
    """The longest. `before` is what the date has said so far."""
    if at >= len(tokens) or tokens.inside_word(at) or _is_tail(tokens, at):
        return None
    pieces = [read(tokens, at) for read in (_named, _written, _counted, _weekday, _han_week, _han_numbered)]
    pieces += [_month_and_day(tokens, at, bool(before)), _day_alone(tokens, at, before)]
    pieces += [_year(tokens, at)] if "month" in before else []
    return max(filter(None, pieces), key=lambda piece: piece.stop, default=None)


def _named(tokens: Tokens, at: int) -> Piece | None:
    tables = {name: phrases(f"named_{name}").match(tokens, at) for name in ("days", "weeks", "months", "years")}
    tables["vague"] = phrases("vague_dates").match(tokens, at)
    pieces = (Piece({name: found[0]}, found[1]) for name, found in tables.items() if found)
    return max(pieces, key=lambda piece: piece.stop, default=None)


def _written(tokens: Tokens, at: int) -> Piece | None:
    """2027-01-05 and 25/12/2027. In 5/3/2027 the order is not known."""
    start = tokens.spans[at][0]
    if found := _YEAR_FIRST.match(tokens.text, start):
        year, month, day = map(int, found.groups())
    elif found := _YEAR_LAST.match(tokens.text, start):
        (month, day), year = sorted(map(int, found.groups()[:2])), int(found[3])
    if not found or year not in _YEARS or month not in _MONTHS or day not in _DAYS:
        return None
    is_unsure = found.re is _YEAR_LAST and day != month and day in _MONTHS
    stop = next(place for place in range(at, len(tokens)) if tokens.spans[place][1] >= found.end()) + 1
    return Piece({"year": year, "month": month, "day": day, **({"vague": True} if is_unsure else {})}, stop)


def _counted(tokens: Tokens, at: int) -> Piece | None:
    """ "In three days", "two weeks ago", "a week from Friday", 三天后."""
    start = phrases("before_delay").skip(tokens, at)
    days, stop = _whole_days(tokens, start) or (0, start)
    if stop == start:
        return None
    # "For three days from today" is a length of stay.
    is_length = tokens[at - 1] in phrases("before_length")
    sign, end = phrases("after_delay").match(tokens, stop) or (
        int(start > at),
        phrases("delay_ends").skip(tokens, stop),
    )
    if sign and not (is_length and start == at):
        says = {"days": 0, "shift": sign * days} if days else {"vague": True}
        return Piece(says, end, doubles=sign > 0)
    link = phrases("from_date").skip(tokens, stop)
    if days and days % 7 == 0 and link > stop and (anchor := _named(tokens, link) or _weekday(tokens, link)):
        # "For a week from Friday" may be either.
        return Piece({**anchor.says, **({"vague": True} if is_length else {"shift": days})}, anchor.stop)
    return None


def _whole_days(tokens: Tokens, at: int) -> tuple[int, int] | None:
    """A time in days or longer units, and the index after it. It is 0 where it is no exact number of days."""
    near, units = range(at, at + _LONGEST_COUNT), ("day_units", "long_units")
    if not any(phrases(name).match(tokens, place) for name in units for place in near):
        return None
    found = read_measure(tokens, at)
    if found and any(phrases("day_units").match(tokens, place) for place in range(at, found.stop)):
        days, rest = divmod(float(found.readings.get("duration", 0)), _SECONDS_A_DAY)
        return 0 if rest or days < 0 else int(days), found.stop
    number = read_number(tokens, at)
    unit_at = number.stop if number else phrases("articles").skip(tokens, phrases("vague").skip(tokens, at))
    unit = phrases("long_units").match(tokens, unit_at) if unit_at > at else None
    return (0, unit[1]) if unit else None


def _weekday(tokens: Tokens, at: int) -> Piece | None:
    which, start = phrases("before_weekday").match(tokens, at) or ("", at)
    if not (found := phrases("weekdays").match(tokens, start)):
        return None
    return Piece({"weekday": found[0], **({"vague": True} if which == "every" else {"which": which})}, found[1])


def _han_week(tokens: Tokens, at: int) -> Piece | None:
    """周三, 下周, 下个星期三."""
    weeks, start = phrases("before_han_week").match(tokens, at) or (None, at)
    stop = phrases("han_weeks").skip(tokens, start)
    if stop == start:
        return None
    says: dict[str, Any] = {} if weeks is None else {"vague": True} if weeks == "every" else {"weeks": weeks}
    if weeks == 1 and tokens[at - 1] in phrases("before_brief_action"):
        says = {"vague": True}
    weekday = phrases("han_weekdays").get(tokens[stop])
    if weekday is not None and tokens[stop + 1] not in phrases("not_after_weekday"):
        return Piece({**says, "weekday": weekday}, stop + 1)
    return Piece(says, stop) if says else None


def _han_numbered(tokens: Tokens, at: int) -> Piece | None:
    """2027年 and 五月, with the day that follows."""
    number = read_numerals(tokens, at)
    if number is None:
        return None
    digits, stop = read_digit_run(tokens, at)
    if tokens[stop] in phrases("year_marks") and len(digits) in (2, 4):
        year = int(digits) + (2000 if len(digits) == 2 else 0)
        return Piece({"year": year}, stop + 1) if len(digits) == 4 or _han_numbered(tokens, stop + 1) else None
    stop = phrases("month_marks").skip(tokens, number.stop)
    if stop == number.stop or number.value not in _MONTHS:
        return None
    day = read_numerals(tokens, stop)
    end = phrases("day_marks").skip(tokens, day.stop) if day else stop
    if day and day.value in _DAYS and (end > day.stop or _may_end(tokens, end)):
        return Piece({"month": int(number.value), "day": int(day.value)}, end)
    return Piece({"month": int(number.value)}, stop)


def _is_tail(tokens: Tokens, at: int) -> bool:
    """Whether a longer number has begun, as in 一百零五号 but not in 周三五号."""
    is_run = all(tokens[place] in phrases("numerals") or tokens[place] in phrases("places") for place in (at - 1, at))
    return is_run and tokens.touches(at) and not phrases("han_weeks").ends_before(tokens, at - 1)


def _month_and_day(tokens: Tokens, at: int, goes_on: bool) -> Piece | None:
    """ "May third", "the third of May", "3 May", "in June"."""
    first = _day_number(tokens, at)
    month_at = phrases("before_month_name").skip(tokens, first.stop) if first else at
    if (month := phrases("months").get(tokens[month_at])) is None:
        return None
    second = _day_number(tokens, month_at + 1)
    if first and second and first.form == second.form:
        return Piece({"vague": True, "day": 0}, second.stop)
    if first and second and second.form == "ordinal":  # "For four, May fifth"
        return None
    if not (day := first or second):
        # June and April are people too.
        is_month = tokens[at - 1] in phrases("before_month") or _year(tokens, at + 1)
        return Piece({"month": month}, at + 1) if is_month else None
    stop = max(day.stop, month_at + 1)
    is_led = goes_on or tokens[at - 1] in phrases("before_date") or (first and month_at > first.stop)
    is_verb = tokens[month_at] in phrases("verb_months") and not (
        is_led or _may_end(tokens, stop) or _year(tokens, stop)
    )
    return None if is_verb else Piece({"month": month, "day": int(day.value)}, stop)


def _day_number(tokens: Tokens, at: int) -> Number | None:
    start = phrases("before_ordinal").skip(tokens, at)
    number = read_ordinal(tokens, start)
    if number is None and start == at:
        number = Number(int(tokens[at]), at + 1) if is_whole(tokens[at]) and len(tokens[at]) < 3 else None
        number = number or read_small(tokens, at)
        # Not the hour of "May, 3 pm", the length of "march 5 metres" or the year of "May twenty twenty".
        if number and (unit_follows(tokens, number.stop) or phrases("after_hour").match(tokens, number.stop)):
            return None
        if number and (year := _year(tokens, at)) and not _year(tokens, number.stop) and year.stop > number.stop:
            return None
    return number if number and number.value in _DAYS else None


def _day_alone(tokens: Tokens, at: int, before: dict[str, Any]) -> Piece | None:
    """ "The 15th" and 十五号, where no noun follows as in "the 15th floor" and 十五号桌."""
    number = _day_number(tokens, at)
    if number and number.form == "ordinal" and (before or tokens[at] in phrases("before_ordinal")):
        if tokens[number.stop] in phrases("weekdays"):  # "The first Monday"
            return Piece({"vague": True}, number.stop)
        day, stop = number.value, number.stop
        goes_on = bool(_named(tokens, phrases("date_links").skip(tokens, stop)))
    elif (number := read_numerals(tokens, at)) and tokens[number.stop] in phrases("day_marks"):
        day, stop = number.value, number.stop + 1
        goes_on = bool(before.keys() & {"months", "month"} or _han_week(tokens, stop))
    else:
        return None
    if day not in _DAYS or not (goes_on or _may_end(tokens, stop)):
        return None
    return Piece({"day": int(day)}, stop, doubles=True)


def _may_end(tokens: Tokens, at: int) -> bool:
    follows = phrases("after_date").match(tokens, at) or phrases("parts_of_day").match(tokens, at)
    return at >= len(tokens) or bool(follows or read_clock(tokens, at))


def _year(tokens: Tokens, at: int) -> Piece | None:
    """ "2027", "twenty twenty seven", "two thousand and twenty seven"."""
    year = read_whole(tokens, at)
    if year and year.value in (19, 20) and not is_whole(tokens[at]) and (rest := read_pair(tokens, year.stop)):
        year = Number(100 * year.value + rest.value, rest.stop)
    if year and year.value in _YEARS and not unit_follows(tokens, year.stop):
        return Piece({"year": int(year.value)}, year.stop)
    return None
