"""Numbers in English words, alone or mixed with digits ("2 thousand", "1 and a half")."""

import math

from sse_matcher.text.quantities.digits import UNCLEAR, Number, is_whole, read_digits
from sse_matcher.text.quantities.tokens import Tokens
from sse_matcher.text.quantities.vocabulary import phrases, units

_MOST_GROUPS = 6


def read_english(tokens: Tokens, at: int) -> Number | None:
    number = _ordinal(tokens, at) or read_fraction(tokens, at) or _in_groups(tokens, at) or _clipped(tokens, at)
    if number and number.form == "fraction":
        scale_at = phrases("after_fraction").skip(tokens, number.stop)
        return scaled(tokens, number._replace(stop=scale_at)) if tokens[scale_at] in phrases("scales") else number
    if number:
        return number
    whole = read_whole(tokens, at)
    if whole is None:
        return _leading_point(tokens, at)
    number = _decimals(tokens, whole) or _with_fraction(tokens, whole)
    return scaled(tokens, number) if number else whole


def read_small(tokens: Tokens, at: int) -> Number | None:
    """Zero to ninety-nine in words."""
    small = phrases("small_numbers")
    if (value := small.get(tokens[at])) is None:
        return None
    if value >= 20 and 0 < (ones := small.get(tokens[at + 1]) or 0) < 10:
        return Number(value + ones, at + 2)
    return Number(value, at + 1)


def read_pair(tokens: Tokens, at: int) -> Number | None:
    """Two digits as they are said after an hour or a hundred: "thirty five", "oh five"."""
    number = read_small(tokens, at)
    if tokens[at] in phrases("oh") or (number and number.value == 0):
        ones = read_small(tokens, at + 1)
        return ones if ones and ones.value < 10 else None
    return number if number and number.value >= 10 else None


def read_whole(tokens: Tokens, at: int) -> Number | None:
    """A cardinal, which may start with digits."""
    scales = phrases("scales")
    first = read_digits(tokens[at], at) or read_small(tokens, at)
    if first is None:
        scale_at = phrases("articles").skip(tokens, at)
        if tokens[scale_at] not in scales:
            return None
        first = Number(1, scale_at)
    total, group, stop, ceiling = 0.0, first.value, first.stop, math.inf
    while scale := scales.get(tokens[stop]):
        stop += 1
        if scale >= 1000:
            total, group, ceiling = total + group * scale if group and scale < ceiling else UNCLEAR, 0, scale
        else:
            group = group * scale if 0 < group < 100 else UNCLEAR
        rest_at = phrases("plus").skip(tokens, stop)
        if scale >= 100 and not read_fraction(tokens, rest_at) and (rest := read_small(tokens, rest_at)):
            group, stop = group + rest.value, rest.stop
    return first if stop == first.stop else Number(total + group, stop)


def read_fraction(tokens: Tokens, at: int) -> Number | None:
    """A share of one: "half", "a third", "three quarters", "1/2"."""
    written = read_digits(tokens[at], at)
    if written and written.form == "fraction":
        return written
    top = Number(1, at + 1) if tokens[at] in phrases("articles") else written or read_small(tokens, at)
    if top and (bottom := phrases("denominators").get(tokens[top.stop])):
        return Number(top.value / bottom if top.value < bottom else UNCLEAR, top.stop + 1, "fraction")
    lone = phrases("lone_fractions").match(tokens, at)
    return Number(*lone, "fraction") if lone else None


def read_ordinal(tokens: Tokens, at: int) -> Number | None:
    """Whatever stands around it."""
    if is_whole(tokens[at]) and tokens.touches(at + 1) and tokens[at + 1] in phrases("ordinal_endings"):
        return Number(float(tokens[at]), at + 2, "ordinal")
    ordinals = phrases("ordinals")
    if tokens[at] in ordinals:
        return Number(ordinals.get(tokens[at]), at + 1, "ordinal")
    tens, ones = phrases("small_numbers").get(tokens[at]) or 0, ordinals.get(tokens[at + 1]) or 0
    return Number(tens + ones, at + 2, "ordinal") if tens >= 20 and 0 < ones < 10 else None


def _ordinal(tokens: Tokens, at: int) -> Number | None:
    number = read_ordinal(tokens, at)
    if number is None or is_whole(tokens[at]):
        return number
    if number.stop == at + 1:
        return number if tokens[at - 1] in phrases("before_ordinal") else None
    # "A thirty second timer" is a duration, and "the thirty second timer" may be.
    return number if tokens[at + 1] not in units() or tokens[at + 2] in phrases("storeys") else None


def _in_groups(tokens: Tokens, at: int) -> Number | None:
    """As a room's number is said: "eleven oh four", "two double one", "twelve fifteen"."""
    groups, stop, is_marked = list[str](), at, False
    while len(groups) < _MOST_GROUPS:
        times, start = phrases("code_repeats").match(tokens, stop) or (1, stop)
        is_oh = tokens[start] in phrases("oh") and (bool(groups) or times > 1)
        group = Number(0, start + 1) if is_oh else read_small(tokens, start)
        if group is None or (times > 1 and group.value > 9):
            break
        groups.append(str(int(group.value)) * times)
        stop, is_marked = group.stop, is_marked or is_oh or times > 1
    # "Ten fifteen" is as likely a guess between the two.
    is_two_pairs = list(map(len, groups)) == [2, 2] and not (_is_round(groups[0]) and _is_round(groups[1]))
    is_whole_number = (
        len("".join(groups)) > 2 and not units().match(tokens, stop) and tokens[stop] not in phrases("scales")
    )
    return Number(int("".join(groups)), stop, "clipped") if (is_marked or is_two_pairs) and is_whole_number else None


def _is_round(digits: str) -> bool:
    return int(digits) % 5 == 0


def _clipped(tokens: Tokens, at: int) -> Number | None:
    """A number with "hundred" left out: "one eighty", "three oh two"."""
    hundreds = phrases("small_numbers").get(tokens[at]) or 0
    if not 0 < hundreds < 10 or not (pair := read_pair(tokens, at + 1)):
        return None
    if hundreds == 1 and tokens[at - 1] in phrases("before_pronoun"):
        # "Turn that one eighty degrees" is 80 or 180, but other units are never clipped.
        unit = units().match(tokens, pair.stop)
        return None if unit and "angle" not in unit[0].sizes else Number(UNCLEAR, pair.stop)
    return Number(hundreds * 100 + pair.value, pair.stop, "clipped")


def _decimals(tokens: Tokens, whole: Number) -> Number | None:
    if tokens[whole.stop] not in phrases("point"):
        return None
    places, stop = "", whole.stop + 1
    if is_whole(tokens[stop]):
        places, stop = tokens[stop], stop + 1
    elif (pair := read_small(tokens, stop)) and pair.value >= 10:
        places, stop = str(pair.value), pair.stop
    else:
        while (digit := 0 if tokens[stop] in phrases("oh") else phrases("small_numbers").get(tokens[stop])) in range(
            10
        ):
            places, stop = places + str(digit), stop + 1
    return Number(whole.value + float(f".{places}"), stop) if places else None


def _leading_point(tokens: Tokens, at: int) -> Number | None:
    """A decimal with no zero before it. "The point two" is a place, and "to point two" is either."""
    number = _decimals(tokens, Number(0, at))
    if number is None or units().match(tokens, number.stop):
        return number
    if tokens[at - 1] in phrases("before_place"):
        return None
    return Number(UNCLEAR, number.stop) if tokens[at - 1] in phrases("before_place_or_value") else number


def _with_fraction(tokens: Tokens, whole: Number) -> Number | None:
    at = phrases("plus").skip(tokens, whole.stop)
    part = read_fraction(tokens, at) if at > whole.stop else read_digits(tokens[at], at)
    if not part or part.form != "fraction":
        return None
    # "Table two and half a metre" is two amounts.
    if tokens[at] in phrases("lone_fractions") and tokens[part.stop] in phrases("articles"):
        return None
    return Number(whole.value + part.value, part.stop)


def scaled(tokens: Tokens, number: Number) -> Number:
    scale = phrases("scales").get(tokens[number.stop])
    return Number(number.value * scale, number.stop + 1) if scale else number
