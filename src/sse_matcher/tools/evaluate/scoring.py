"""What a case expects, and whether a result is that."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from sse_matcher.result import Intent, MatchResult

Outcome = Literal["right", "missed", "wrong_answer", "wrong_action"]

_ARTICLE_OR_SPACE = re.compile("^(?:(?:the|an?|my|some|this|that|these|those) )+| ")


@dataclass(frozen=True)
class Expected:
    name: str
    slots: Mapping[str, object] = field(default_factory=dict)
    """Only these are compared. One that is None must be absent."""
    alike: frozenset[str] = frozenset()
    """Where the case gave an answer, all the entries that have it."""
    urgent: bool = False

    def allows(self, name: str) -> bool:
        return name == self.name or name in self.alike


@dataclass(frozen=True)
class Case:
    text: str
    intents: tuple[Expected, ...] = ()
    """Empty: nothing may match."""
    status: str = ""
    """Empty: any that goes with `intents`."""
    kind: str = ""
    language: str = ""
    place: str = ""


def outcome(case: Case, result: MatchResult) -> Outcome:
    if case.intents and case.status == result.status == "unconfirmed":
        return "right" if case.intents[0].allows(result.pending_intent) else "missed"
    if len(result.intents) == len(case.intents) and all(map(_is, result.intents, case.intents)):
        return "right" if case.status in ("", result.status) else "missed"
    if not result.intents:
        return "missed"
    if any(intent.kind == "command" for intent in result.intents):
        return "wrong_action"
    # A question about an action must not be carried out, but it may be answered.
    return "right" if case.kind == "question" and not case.intents else "wrong_answer"


def _is(intent: Intent, expected: Expected) -> bool:
    return expected.allows(intent.name) and all(_same(intent.slots.get(k), v) for k, v in expected.slots.items())


def _same(got: object, expected: object) -> bool:
    if got is None or expected is None:
        return got is expected
    if isinstance(got, list) and isinstance(expected, list):
        return len(got) == len(expected) and all(map(_same, got, expected))
    if isinstance(got, int | float) and isinstance(expected, int | float):
        return math.isclose(got, expected, rel_tol=1e-3, abs_tol=1e-6)
    return len({_ARTICLE_OR_SPACE.sub("", str(value).casefold()) for value in (got, expected)}) == 1


@dataclass(frozen=True)
class Trial:
    case: Case
    result: MatchResult

    @cached_property
    def outcome(self) -> Outcome:
        return outcome(self.case, self.result)

    @property
    def is_urgent(self) -> bool:
        return any(each.urgent for each in self.case.intents)

    @property
    def misses_urgent(self) -> bool:
        names = {intent.name for intent in self.result.intents}
        return self.outcome != "right" and any(each.urgent and each.name not in names for each in self.case.intents)


@dataclass(frozen=True)
class Tally:
    """`right`, `missed`, `wrong_answers` and `wrong_actions` add up to `cases`."""

    cases: int
    accuracy: float
    right: int
    missed: int
    asked_back: int
    """Of the misses. The others were declined."""
    wrong_answers: int
    wrong_actions: int
    urgent: int
    urgent_missed: int


def tally(trials: Iterable[Trial]) -> Tally:
    """Of one trial or more."""
    counts: Counter[str] = Counter()
    for trial in trials:
        counts.update(["cases", trial.outcome])
        counts["asked"] += trial.outcome == "missed" and trial.result.status != "rejected"
        counts["urgent"] += trial.is_urgent
        counts["urgent missed"] += trial.misses_urgent
    return Tally(
        cases=counts["cases"],
        accuracy=counts["right"] / counts["cases"],
        right=counts["right"],
        missed=counts["missed"],
        asked_back=counts["asked"],
        wrong_answers=counts["wrong_answer"],
        wrong_actions=counts["wrong_action"],
        urgent=counts["urgent"],
        urgent_missed=counts["urgent missed"],
    )
