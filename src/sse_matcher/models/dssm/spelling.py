"""Spells equal amounts alike, since word vectors hardly tell twelve from twenty."""

from __future__ import annotations

import math

from sse_matcher.text.amounts import Amount, find_amounts
from sse_matcher.text.normalise import normalise

# Degrees may be an angle or a temperature, and then both give the same words.
_UNITS = {
    "length": (1, "metres"),
    "duration": (1, "seconds"),
    "speed": (1, "speed"),
    "percent": (1, "percent"),
    "angle": (math.degrees(1), "degrees"),
    "temperature": (1, "degrees"),
}


def with_values(text: str) -> str:
    """Both "half an hour" and "thirty minutes" become "1800 seconds"."""
    pieces, done = [], 0
    for amount in find_amounts(text):
        if not amount.weak and (value := _spelled(amount)):
            pieces += [text[done : amount.start], value]
            done = amount.end
    return normalise(" ".join([*pieces, text[done:]])) if pieces else text


def _spelled(amount: Amount) -> str:
    if amount.bare and amount.number is not None:
        return f"{amount.number:.12g}"
    for kind, (scale, unit) in _UNITS.items():
        if kind in amount.readings:
            return f"{float(amount.readings[kind]) * scale:.6g} {unit}"
    return str(amount.readings.get("time", ""))
