"""Numbers in Chinese numerals, alone or mixed with digits (3万)."""

import math

from sse_matcher.text.quantities.digits import UNCLEAR, Number, is_digits, is_whole, read_digits
from sse_matcher.text.quantities.tokens import Tokens
from sse_matcher.text.quantities.vocabulary import phrases, units

_MYRIAD = 10_000


def read_chinese(tokens: Tokens, at: int) -> Number | None:
    """A number here, unless it is plain digits with nothing Chinese about them."""
    if tokens[at] in phrases("han_half"):
        unit_at = phrases("classifiers").skip(tokens, at + 1)
        return Number(0.5, at + 1, "fraction") if units().match(tokens, unit_at) else None
    whole = read_numerals(tokens, at)
    if whole is None or phrases("lone_fractions").match(tokens, at):
        return None
    number = _fraction(tokens, whole) or _decimals(tokens, whole) or _with_fraction(tokens, whole) or whole
    return None if is_digits(tokens[at]) and number.stop == at + 1 else number


def read_numerals(tokens: Tokens, at: int) -> Number | None:
    """A whole run of numerals. One that is no single number (两三, 二十二十) is unclear."""
    numerals, places = phrases("numerals"), phrases("places")
    if not (tokens[at] in numerals or is_digits(tokens[at]) or places.get(tokens[at]) == 10):
        return None
    stop, large = at + 1, False
    while True:
        word, last = tokens[stop], tokens[stop - 1]
        large = large or (places.get(last) or 0) >= _MYRIAD
        # A space between two numerals is a pause; beside digits it is only typography.
        joined = tokens.touches(stop) or is_digits(word) or is_digits(last)
        if word in places:
            fits = large or not phrases("kilo_units").match(tokens, stop)
        elif is_digits(word):
            fits = last in places or numerals.get(last) == 0
        else:
            fits = word in numerals and (not is_digits(last) or (stop > at + 1 and numerals.get(word) == 0))
        if not (joined and fits):
            return Number(_value(tokens.words[at:stop]), stop)
        stop += 1


def read_digit_run(tokens: Tokens, at: int) -> tuple[str, int]:
    """Digits said one by one (七五 is "75"), and the index after them."""
    if is_whole(tokens[at]):
        return tokens[at], at + 1
    stop = at
    while tokens[stop] in phrases("numerals") and (stop == at or tokens.touches(stop)):
        stop += 1
    return "".join(str(phrases("numerals").get(word)) for word in tokens.words[at:stop]), stop


def _value(words: list[str]) -> float:
    numerals, places = phrases("numerals"), phrases("places")
    if len(words) > 2 and all(word in numerals for word in words):
        # 三零二 and 幺二三 are said digit by digit, while 三四五 may be a count or a guess.
        digits = "".join(str(numerals.get(word)) for word in words)
        return float(digits) if digits not in "123456789" else UNCLEAR
    total = section = 0.0
    pending: float | None = None
    last_place, ceiling, large_ceiling = 0, math.inf, math.inf
    for word in words:
        if place := places.get(word):
            if place >= _MYRIAD:
                count = section + (pending or 0) * (last_place / 10 if 10 < last_place < _MYRIAD else 1)
                if not count or place >= large_ceiling:
                    return UNCLEAR
                total, section, ceiling, large_ceiling = total + count * place, 0, math.inf, place
            elif place >= ceiling or (pending is None and place > 10):
                return UNCLEAR
            else:
                section, ceiling = section + (1 if pending is None else pending) * place, place
            pending, last_place = None, place
        elif pending is not None:
            return UNCLEAR
        elif numerals.get(word) == 0 and last_place > 10:
            last_place = 0
        else:
            written = read_digits(word, 0)
            pending = written.value if written else numerals.get(word)
    if pending is not None and last_place:
        if pending >= last_place:
            return UNCLEAR
        # A last digit counts in the next place down: 一百八 is 180.
        pending *= last_place / 10 if len(words[-1]) == 1 else 1
    return total + section + (pending or 0)


def _fraction(tokens: Tokens, bottom: Number) -> Number | None:
    top_at = phrases("parts_of").skip(tokens, bottom.stop)
    if top_at == bottom.stop or not (top := read_numerals(tokens, top_at)):
        return None
    return Number(top.value / bottom.value if top.value < bottom.value else UNCLEAR, top.stop, "fraction")


def _decimals(tokens: Tokens, whole: Number) -> Number | None:
    if tokens[whole.stop] not in phrases("han_point"):
        return None
    digits, stop = read_digit_run(tokens, whole.stop + 1)
    place = None if phrases("kilo_units").match(tokens, stop) else phrases("places").get(tokens[stop])
    if not digits or (place and place < _MYRIAD):
        return None
    value = whole.value + float(f".{digits}")
    return Number(value * place, stop + 1) if place else Number(value, stop)


def _with_fraction(tokens: Tokens, whole: Number) -> Number | None:
    """一个半 and 一又二分之一."""
    if tokens[whole.stop] in phrases("classifiers") and tokens[whole.stop + 1] in phrases("han_half"):
        # 一个半圈 is as often one half-turn as one and a half.
        unit = units().match(tokens, whole.stop + 2)
        if unit:
            return Number(whole.value + 0.5 if "duration" in unit[0].sizes else UNCLEAR, whole.stop + 2)
    if tokens[whole.stop] in phrases("plus"):
        bottom = read_numerals(tokens, whole.stop + 1)
        if bottom and (part := _fraction(tokens, bottom)):
            return Number(whole.value + part.value, part.stop)
    return None
