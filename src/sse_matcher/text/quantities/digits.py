"""Numbers written in digits."""

import math
import re
from typing import NamedTuple

UNCLEAR = math.nan
"""The value of words that are a number but no particular one. It survives any arithmetic."""

_DECIMAL = re.compile(r"(?:[0-9]+|[1-9][0-9]{0,2}(?:,[0-9]{3})+)?(?:\.[0-9]+)?")
_FRACTION = re.compile(r"([0-9]{1,4})[/⁄]([0-9]{1,4})")


class Number(NamedTuple):
    value: float
    stop: int
    """The index of the token after it."""
    form: str = "plain"
    """Or "fraction" (below one), "loose" ("a couple"), "clipped" ("one eighty"), "rest" (of a unit) or "ordinal"."""


def is_digits(word: str) -> bool:
    return word != "" and "0" <= word[-1] <= "9"


def is_whole(word: str) -> bool:
    return word.isascii() and word.isdigit()


def read_digits(word: str, at: int) -> Number | None:
    if not is_digits(word):
        return None
    if _DECIMAL.fullmatch(word):
        return Number(float(word.replace(",", "")), at + 1)
    # An improper fraction is more often a date, "24/7", or 1½ after NFKC.
    if (match := _FRACTION.fullmatch(word)) and int(match[1]) < int(match[2]):
        return Number(int(match[1]) / int(match[2]), at + 1, "fraction")
    return Number(UNCLEAR, at + 1)
