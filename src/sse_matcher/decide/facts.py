"""The present values of a bank's facts."""

from __future__ import annotations

import math
from collections.abc import Mapping
from numbers import Integral, Real
from time import monotonic
from typing import NamedTuple

from sse_matcher.bank.messages import quote, suggest
from sse_matcher.bank.model import Fact
from sse_matcher.errors import MatcherError

FactValue = str | bool | int | float

_LONGEST = 1000


class _Held(NamedTuple):
    fact: Fact
    """A value does not outlive its declaration, whose unit it is in."""
    value: FactValue | None
    since: float
    before: FactValue | None


class Facts:
    """Any thread may call it. It outlasts the engines that a changing bank makes."""

    def __init__(self) -> None:
        self._held: dict[str, _Held] = {}

    def set(self, declared: Mapping[str, Fact], values: Mapping[str, FactValue | None]) -> None:
        """All or none."""
        now, changes = monotonic(), {}
        for name, given in values.items():
            if name not in declared:
                remedy = suggest(str(name), declared, 'Declare it under "facts".')
                raise MatcherError(f"the bank has no fact {quote(str(name))}. {remedy}")
            value = _checked(fact := declared[name], given)
            before = next((each for each in self.lately(fact) if each != value), None)
            changes[name] = _Held(fact, value, now, before)
        self._held.update(changes)

    def value(self, fact: Fact) -> FactValue | None:
        """None if it is missing or stale."""
        held = self._held.get(fact.name)
        if held is None or held.fact != fact or monotonic() - held.since > (fact.max_age or math.inf):
            return None
        return held.value

    def lately(self, fact: Fact) -> list[FactValue]:
        """Its last two values, however old: the robot may still be heard saying either."""
        held = self._held.get(fact.name)
        return [each for each in (held.value, held.before) if each is not None] if held else []


def _checked(fact: Fact, value: object) -> FactValue | None:
    if isinstance(value, str):
        value = value.strip() or None
    if value is None or (isinstance(value, bool) and not fact.unit):
        return value
    if isinstance(value, str) and len(value) > _LONGEST:
        raise MatcherError(f"fact {fact.name} would be over {_LONGEST:,} characters. Shorten it.")
    if isinstance(value, str) and not fact.unit:
        return value
    try:
        if isinstance(value, bool) or not isinstance(value, str | Real):
            raise ValueError
        number = float(value)
    except (ValueError, OverflowError):
        wanted = "a number, without its unit" if fact.unit else "a text, a number, true or false"
        raise MatcherError(f"fact {fact.name} cannot be {quote(str(value))}. Give {wanted}.") from None
    # Sensors report NaN for what they do not measure.
    return (int(value) if isinstance(value, Integral) else number) if math.isfinite(number) else None
