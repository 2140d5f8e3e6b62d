"""Numbers, quantities, clock times and codes, in English and Chinese, as values in SI units.

A wrong value makes a robot do a wrong thing, so words that are plainly an amount but no particular one ("two three
metres", 十几米) come back with no readings, never with a guess.
"""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache

from sse_matcher.text.dates import date_of
from sse_matcher.text.quantities.amount import Amount, Found, tidy
from sse_matcher.text.quantities.clock import is_a_bit, read_clock
from sse_matcher.text.quantities.codes import read_code
from sse_matcher.text.quantities.digits import is_digits
from sse_matcher.text.quantities.measures import read_measure, unit_named
from sse_matcher.text.quantities.tokens import Tokens, split
from sse_matcher.text.quantities.vocabulary import Unit, hide_idioms, phrases, units

__all__ = ["UNITS", "Amount", "find_amounts", "find_codes", "in_unit", "minutes_of", "parse_amount", "unit_exists"]

UNITS: dict[str, str] = {
    "number": "",
    "integer": "",
    "length": "m",
    "angle": "rad",
    "duration": "s",
    "speed": "m/s",
    "temperature": "°C",
    "percent": "%",
    "time": "",
    "date": "",
    "code": "",
}

_EXAMPLES = {
    "number": "2.5",
    "integer": "3",
    "length": "50 cm",
    "angle": "90 degrees",
    "duration": "10 minutes",
    "speed": "0.5 m/s",
    "temperature": "20 °C",
    "percent": "30%",
    "time": "17:30",
    "date": "2027-01-05",
    "code": "B12",
}
_PLAIN = re.compile(r"[+-]?(?:[0-9]{1,15}(?:\.[0-9]*)?|\.[0-9]+)(?:e[+-]?[0-9]{1,2})?")
_NUMBER_TABLES = (
    *("small_numbers", "scales", "ordinals", "denominators", "lone_fractions", "repeats", "numerals", "places"),
    *("han_half", "named_hours"),
)
_LEAD_TABLES = (
    *("loose_numbers", "vague", "articles", "wholes", "point", "minus", "frost", "rates", "scale_names"),
    *("percent_of", "day_parts_before", "han_to", "code_repeats"),
)


def find_amounts(text: str) -> list[Amount]:
    """The numbers, measures and times in a cleaned text, in order and not overlapping."""
    return list(_amounts(text))


@lru_cache(maxsize=1024)
def _amounts(text: str) -> list[Amount]:
    """Several steps of one match ask."""
    return _scan(text, _read_amount) if _may_hold_amount(text) else []


def find_extremes(text: str) -> list[Amount]:
    """The words for a limit, with their article."""
    extremes = phrases("extremes")
    if extremes.first_words.isdisjoint(split(text)):
        return []
    tokens = Tokens(text)
    found = ((at, each) for at in range(len(tokens)) if (each := extremes.match(tokens, at)))
    return [
        Amount(tokens.spans[at - (tokens[at - 1] == "the")][0], tokens.spans[stop - 1][1], {}, weak=True, extreme=side)
        for at, (side, stop) in found
    ]


def find_codes(text: str) -> list[Amount]:
    """The codes in a cleaned text, in order and not overlapping: "bee twelve" reads as "B12"."""
    return [amount for amount in _scan(text, read_code) if amount.readings] if _may_hold_amount(text) else []


def unit_exists(unit: str, slot_type: str) -> bool:
    """Whether `unit` ("degrees", "km/h", 厘米) measures slots of this type."""
    return _unit(unit, slot_type) is not None


def in_unit(number: float, unit: str, slot_type: str) -> float:
    """`number` of `unit`, in the slot type's own unit."""
    found = _unit(unit, slot_type)
    if found is None:
        remedy = f'Use one such as "{UNITS[slot_type]}".' if UNITS.get(slot_type) else "That type has no unit."
        raise ValueError(f'"{unit}" is not a unit of {slot_type}. {remedy}')
    return tidy(found.convert(number)[slot_type])


def minutes_of(time: str) -> int:
    """Those from midnight to a time such as "17:30"."""
    hours, minutes = time.split(":")
    return 60 * int(hours) + int(minutes)


def parse_amount(text: str, slot_type: str) -> float | int | str:
    """A limit, default or fixed value as a bank's author writes it. A bare number is in the type's own unit."""
    if slot_type not in UNITS:
        raise ValueError(f'"{slot_type}" is not a type of amount. Use one of: {", ".join(UNITS)}.')
    value = _whole_value(_normalise(text), slot_type)
    if slot_type == "integer":
        value = int(value) if isinstance(value, float) and value.is_integer() else None
    if value is None:
        raise ValueError(f'"{text}" is not a valid {slot_type}. Write it like "{_EXAMPLES[slot_type]}".')
    return value


def _whole_value(text: str, slot_type: str) -> float | str | None:
    if slot_type == "date":
        return found.isoformat() if (found := date_of(text)) else None
    textual = slot_type in ("time", "code")
    if not textual and _PLAIN.fullmatch(text):
        return float(text)
    amounts = find_codes(text) if slot_type == "code" else find_amounts(text)
    if len(amounts) != 1 or (amounts[0].start, amounts[0].end) != (0, len(text)):
        return None
    amount = amounts[0]
    return amount.readings.get(slot_type, amount.number if amount.bare and not textual else None)


def _normalise(text: str) -> str:
    # NFKC would run the 1 of "1½" into the numerator, and turn the ordinal sign that passes for ° into a letter.
    text = re.sub(r"(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text).replace("º", "°")
    text = unicodedata.normalize("NFKC", text).casefold()
    text = re.sub(r"(?<=[a-z])\.(?![0-9])|(?<=[a-z0-9])-(?=[a-z])|_", " ", text)
    return " ".join(text.split())


def _unit(name: str, slot_type: str) -> Unit | None:
    unit = unit_named(_normalise(name))
    return unit if unit and slot_type in unit.sizes else None


@cache
def _first_words(tables: tuple[str, ...]) -> frozenset[str]:
    return frozenset().union(*(phrases(name).first_words for name in tables))


@cache
def _telltale_words() -> frozenset[str]:
    """Every amount has digits or one of these."""
    return _first_words(_NUMBER_TABLES) | units().first_words | {"couple", "pair"}


def _may_hold_amount(text: str) -> bool:
    words = split(text)
    return not _telltale_words().isdisjoint(words) or any(map(is_digits, words))


def _scan(text: str, read: Callable[[Tokens, int], Found | None]) -> list[Amount]:
    tokens = Tokens(hide_idioms(text))
    amounts = []
    at = 0
    while at < len(tokens):
        found = None if tokens.inside_word(at) else read(tokens, at)
        if found is None:
            at += 1
            continue
        start, end = tokens.spans[at][0], tokens.spans[found.stop - 1][1]
        if not tokens.inside_word(found.stop):
            amounts.append(
                Amount(start, end, found.readings, found.number, found.bare, found.weak, either_half=found.either_half)
            )
        elif found.stop > at + 1:
            # Part of it parsed ("5m20x"), so it must not vanish the way "3d" does.
            amounts.append(Amount(start, end, {}))
        at = found.stop
    return amounts


def _read_amount(tokens: Tokens, at: int) -> Found | None:
    word = tokens[at]
    if not (is_digits(word) or word in _first_words(_NUMBER_TABLES + _LEAD_TABLES) or word in "-−"):
        return None
    time, measure = read_clock(tokens, at), read_measure(tokens, at)
    if time is None:
        return None if measure and measure.stop == at + 1 and is_a_bit(tokens, at) else measure
    if measure is None or time.stop > measure.stop or (time.stop == measure.stop and not time.bare):
        return replace(time, bare=False)
    if time.stop == measure.stop and measure.bare:
        return replace(measure, readings={**measure.readings, **time.readings}, either_half=time.either_half)
    return measure
