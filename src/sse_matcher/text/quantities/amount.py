"""What a stretch of words says as a value."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sse_matcher.text.quantities.day import Day


@dataclass(frozen=True)
class Amount:
    """A number, measure, time, date or code at `text[start:end]`."""

    start: int
    end: int
    readings: Mapping[str, float | str]
    """Each slot type that the words can be, with the value in its unit. Empty where they are unclear."""
    number: float | None = None
    """The number as said, without its unit; None for compounds and clock times."""
    bare: bool = False
    """No unit was said."""
    weak: bool = False
    """The words are as likely to be no number at all, like "one" in "the red one"."""
    extreme: int = 0
    """1 for "maximum" and -1 for "minimum", which have no reading but a slot's own limit."""
    either_half: bool = False
    """Nothing says that its time is not twelve hours later."""
    day: Day | None = None
    """What a date's words say. Its reading is only what that came to when it was found."""


@dataclass(frozen=True)
class Found:
    """An amount whose start the caller knows, and which ends before the token `stop`."""

    stop: int
    readings: Mapping[str, float | str] = field(default_factory=dict)
    number: float | None = None
    bare: bool = False
    weak: bool = False
    either_half: bool = False


def tidy(value: float) -> float:
    """Drop the noise of binary arithmetic, and the sign of zero."""
    value = float(value)
    return (value if value.is_integer() else float(f"{value:.12g}")) + 0.0
