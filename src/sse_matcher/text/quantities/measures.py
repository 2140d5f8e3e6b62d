"""A number with its sign and unit, in one part or several: "minus five degrees", "an hour and a half", 每秒半米."""

from dataclasses import replace
from typing import NamedTuple

from sse_matcher.text.quantities.amount import Found, tidy
from sse_matcher.text.quantities.chinese import read_digit_run
from sse_matcher.text.quantities.digits import UNCLEAR, Number, is_digits
from sse_matcher.text.quantities.english import read_fraction
from sse_matcher.text.quantities.numbers import is_pronoun, read_number
from sse_matcher.text.quantities.tokens import Tokens
from sse_matcher.text.quantities.vocabulary import Unit, phrases, units

# Beyond this a float no longer holds every whole number.
_LARGEST = 1e15


class _Measure(NamedTuple):
    quantity: float
    unit: Unit
    stop: int
    weak: bool = False
    compound: bool = False


def read_measure(tokens: Tokens, at: int) -> Found | None:
    """The measure or bare number that starts here."""
    start = at
    if whole := phrases("hundred_percent").match(tokens, at):
        return Found(whole[1], {"percent": 100.0}, 100.0)
    if repeats := phrases("repeats").match(tokens, at):
        return Found(repeats[1], {"number": float(repeats[0])}, float(repeats[0]), bare=True)
    period, at = phrases("rates").match(tokens, at) or (None, at)
    scale, at = phrases("scale_names").match(tokens, at) or (None, at)
    frost, at = phrases("frost").match(tokens, at) or (False, at)
    minus, at = _read_minus(tokens, at)
    if percent := phrases("percent_of").match(tokens, at):
        inner_minus, at = _read_minus(tokens, percent[1])
        number = read_number(tokens, at)
        if number is None:
            return None
        value = -number.value if minus or inner_minus else number.value
        return _found(number.stop, {"percent": value}, value)

    measure = _read_part(tokens, at)
    if measure is None:
        number = read_number(tokens, at)
        if number is None or period:
            return None
        if not (scale or frost or phrases("below_zero").match(tokens, number.stop)):
            return _bare(tokens, start, number._replace(value=-number.value) if minus else number)
        measure = _Measure(number.value, Unit({"temperature": 1}), number.stop)
    measure = _with_smaller_parts(tokens, measure)
    if "temperature" in measure.unit.sizes:
        below, stop = phrases("below_zero").match(tokens, measure.stop) or (False, measure.stop)
        if scale:
            measure = measure._replace(unit=_named(scale))
        if frost or below:
            minus, sizes = True, {"temperature": measure.unit.sizes["temperature"]}
            measure = measure._replace(unit=replace(measure.unit, sizes=sizes), stop=stop)
    elif scale or frost:
        return None
    if period and not {"length", "angle"} & measure.unit.sizes.keys():
        return None
    measure = _as_rate(tokens, measure, period)
    count = -measure.quantity if minus else measure.quantity
    weak = measure.weak or phrases("weak_amounts").skip(tokens, start) == measure.stop
    return _found(measure.stop, measure.unit.convert(count), None if measure.compound else count, weak=weak)


def read_unit(tokens: Tokens, at: int) -> tuple[Unit, int] | None:
    found = units().match(tokens, at)
    return None if found and found[0].attached and not tokens.touches(at) else found


def unit_follows(tokens: Tokens, at: int) -> bool:
    """Whether a number that ends here has a unit, and so is no part of a time or a code."""
    found = read_unit(tokens, phrases("before_unit").skip(tokens, at))
    return found is not None and not found[0].verb


def unit_named(name: str) -> Unit | None:
    """The unit that the whole of `name` stands for, rates included ("km/h")."""
    tokens = Tokens(name)
    if not (found := units().match(tokens, 0)):
        return None
    measure = _as_rate(tokens, _Measure(1, *found), None)
    return measure.unit if measure.stop == len(tokens) else None


def _named(name: str) -> Unit:
    unit = unit_named(name)
    assert unit is not None, f"scale_names refers to {name}, which is not among the units"
    return unit


def _found(stop: int, values: dict[str, float], number: float | None, bare: bool = False, weak: bool = False) -> Found:
    if not values or not all(abs(value) < _LARGEST for value in values.values()):
        return Found(stop, bare=bare, weak=weak)
    readings = {slot_type: tidy(value) for slot_type, value in values.items()}
    return Found(stop, readings, None if number is None else tidy(number), bare, weak)


def _read_minus(tokens: Tokens, at: int) -> tuple[bool, int]:
    if tokens[at] in ("-", "−"):
        hyphen = tokens.touches(at) and tokens[at - 1].isascii() and tokens[at - 1].isalnum()
        return (True, at + 1) if tokens.touches(at + 1) and not hyphen else (False, at)
    return phrases("minus").match(tokens, at) or (False, at)


def _bare(tokens: Tokens, at: int, number: Number) -> Found:
    value = number.value
    in_words = not is_digits(tokens[at])
    if number.form == "ordinal":
        return _found(number.stop, {"number": value}, value, bare=True, weak=in_words)
    if number.form == "fraction":
        weak = tokens[at] in phrases("articles") or phrases("lone_fractions").match(tokens, at) is not None
        return _found(number.stop, {"number": value, "percent": value * 100}, value, bare=True, weak=weak)
    lone_one = value == 1 and in_words and tokens[at - 1] not in phrases("before_number")
    values = dict.fromkeys(("number", "percent", "temperature"), value)
    return _found(number.stop, values, value, bare=True, weak=lone_one or number.form == "loose")


def _read_part(tokens: Tokens, at: int) -> _Measure | None:
    """One number and its unit."""
    number = read_number(tokens, at)
    if number is None:
        return _read_without_number(tokens, at)
    unit_at = phrases("before_unit").skip(tokens, number.stop)
    if number.form == "fraction":
        unit_at = phrases("after_fraction").skip(tokens, unit_at)
    found = read_unit(tokens, unit_at)
    if found is None or number.form == "ordinal":
        return None
    unit, stop = found
    weak = False
    if unit.verb and number.form != "fraction" and unit_at == number.stop:
        # "At five turn left" has no angle, and "aisle one turn left" may have none.
        weak = number.value == 1
        if not (weak or number.value % 1) or is_pronoun(tokens, at, number):
            return None
    if unit.verb and tokens[stop] in phrases("before_verb_object") and number.form != "fraction":
        return None
    # Only degrees are clipped: "two ten minute timers" and "two ninety degree turns" are counts of something.
    of_degrees = {"angle", "temperature"} & unit.sizes.keys() and tokens[stop] not in phrases("plural_turns")
    return _Measure(UNCLEAR if number.form == "clipped" and not of_degrees else number.value, unit, stop, weak)


def _read_without_number(tokens: Tokens, at: int) -> _Measure | None:
    """A unit after "a", "a full" or "a few"."""
    for name, count in (("vague", UNCLEAR), ("wholes", 1), ("articles", 1)):
        if not (lead := phrases(name).match(tokens, at)):
            continue
        found = read_unit(tokens, phrases("before_unit").skip(tokens, lead[1]))
        if found is None or found[0].short:
            return None
        unit, stop = found
        if name == "articles":
            if unit.verb and _half_more(tokens, stop) is None:
                return None
            return _Measure(count, unit, stop, unit.weak)
        # 几度 and 几分钟 are more often questions than vague amounts.
        return _Measure(count, unit, stop, weak=name == "vague" and not tokens[at].isascii())
    return None


def _with_smaller_parts(tokens: Tokens, measure: _Measure) -> _Measure:
    """Add "20 minutes" to "1 hour", and whatever else is said after the unit."""
    first = last = measure.unit
    slot_type, size = next(iter(first.sizes.items()))

    def add(value: float, stop: int) -> _Measure:
        return _Measure(measure.quantity + value / size, first, stop, compound=True)

    while slot_type in ("length", "duration"):
        part = _read_part(tokens, phrases("plus").skip(tokens, _skip_zero(tokens, measure.stop)))
        if (
            part
            and slot_type == "duration"
            and tokens.inside_word(measure.stop)
            and tokens[part.stop - 1] in phrases("short_minutes")
        ):
            part = part._replace(unit=Unit({"duration": 60}, rest=1))
        if part is None or slot_type not in part.unit.sizes or _as_rate(tokens, part, None).stop > part.stop:
            break
        part_size = part.unit.sizes[slot_type]
        if part_size >= last.sizes[slot_type] or part.quantity * part_size >= last.sizes[slot_type]:
            break
        measure, last = add(part.quantity * part_size, part.stop), part.unit
    if more := _half_more(tokens, measure.stop) or _unsaid_unit(tokens, measure.stop, last):
        added = add(more.value * last.sizes[slot_type], more.stop)
        # 两米五 and "a metre and a half" still count one unit, unlike "five foot six".
        return added._replace(compound=measure.compound or more.form == "rest")
    if tokens[measure.stop] in phrases("and_more") and tokens[measure.stop + 1] in ("", "_"):
        return add(UNCLEAR, measure.stop + 1)
    return measure


def _skip_zero(tokens: Tokens, at: int) -> int:
    """Step over the 零 of 一小时零五分钟, but not that of 零点五."""
    filler = phrases("numerals").get(tokens[at]) == 0 and tokens[at + 1] not in phrases("han_point")
    return at + 1 if filler else at


def _half_more(tokens: Tokens, at: int) -> Number | None:
    """The fraction after a unit, in "a metre and a half" and 一米半, unless it has a unit of its own."""
    if tokens[at] in phrases("han_half"):
        return None if unit_follows(tokens, at + 1) else Number(0.5, phrases("after_half").skip(tokens, at + 1))
    if tokens[at] in phrases("plus") and (part := read_fraction(tokens, at + 1)):
        return None if _read_part(tokens, at + 1) else part
    return None


def _unsaid_unit(tokens: Tokens, at: int, unit: Unit) -> Number | None:
    """The share of `unit` that a last bare number adds: "five foot six", 两米五."""
    number = read_number(tokens, at) if unit.rest or unit.decimals else None
    if number is None or number.form != "plain" or unit_follows(tokens, number.stop):
        return None
    after = tokens[number.stop]
    if tokens[at - 1].isascii():
        if after and after not in phrases("after_rest"):
            return None
    elif after in phrases("counters") or not (tokens.touches(at) or is_digits(tokens[at])):
        return None
    digits, stop = read_digit_run(tokens, at)
    if unit.decimals and stop == number.stop and len(digits) <= 2:
        return Number(float(f".{digits}"), stop)
    if not unit.rest:
        return None
    per_unit = round(next(iter(unit.sizes.values())) / unit.rest)
    # "One metre five" is 1.05 to some speakers and 1.5 to others.
    clear = number.value < per_unit and number.value % 1 == 0 and (per_unit != 100 or number.value >= 10)
    return Number(number.value / per_unit if clear else UNCLEAR, number.stop, "rest")


def _as_rate(tokens: Tokens, measure: _Measure, period: float | None) -> _Measure:
    """Make a speed of a length per time. No slot type holds other rates, so they keep no reading."""
    sizes, stop = measure.unit.sizes, measure.stop
    if period is None and {"length", "angle"} & sizes.keys() and (per := phrases("per").match(tokens, stop)):
        found = read_unit(tokens, per[1])
        if found and "duration" in found[0].sizes:
            period, stop = found[0].sizes["duration"], found[1]
    if period is None:
        return measure
    power = stop + 1 if tokens.inside_word(stop) and is_digits(tokens[stop]) else phrases("powers").skip(tokens, stop)
    speed = {"speed": sizes["length"] / period} if "length" in sizes and power == stop else {}
    return measure._replace(unit=Unit(speed), stop=power, weak=False)
