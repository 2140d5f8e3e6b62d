"""Explains the trials that went wrong: what was expected, what happened, and which examples were near."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from sse_matcher.bank.model import Entry
from sse_matcher.result import MatchResult
from sse_matcher.tools.evaluate.scoring import Case, Outcome, Trial

_GRAVITY = ("wrong_action", "wrong_answer", "missed")
_NEAREST = 3
_WORTH_SHOWING = 0.005


@dataclass(frozen=True)
class Near:
    """An entry's nearest example."""

    name: str
    example: str
    place: str
    confidence: float | None
    """None for an expected entry that was no candidate. Its example is the nearest in spelling."""
    expected: bool


@dataclass(frozen=True)
class Failure:
    trial: Trial
    nearest: list[Near]

    @property
    def label(self) -> str:
        kind = self.trial.outcome.replace("_", " ")
        if not self.trial.misses_urgent:
            return kind
        return "urgent missed" if kind == "missed" else f"{kind}, urgent missed"

    @property
    def expected(self) -> str:
        return _expectation(self.trial.case)

    @property
    def got(self) -> str:
        return _happening(self.trial.result)


@dataclass(frozen=True)
class Confusion:
    expected: str
    got: str
    """The entry that was matched or asked about. Either name is empty for none."""
    outcome: Outcome
    status: str
    """The one that the cases expect, where they name one."""
    count: int


def failures(trials: Iterable[Trial], entries: Sequence[Entry]) -> list[Failure]:
    """The gravest first."""
    by_name = {entry.name: entry for entry in entries}
    failed = [trial for trial in trials if trial.outcome != "right"]
    failed.sort(key=lambda trial: (not trial.misses_urgent, _GRAVITY.index(trial.outcome)))
    return [Failure(trial, _nearest(trial, by_name)) for trial in failed]


def confusions(trials: Iterable[Trial]) -> list[Confusion]:
    """The gravest first, and of those the most frequent."""
    counts: Counter[tuple[str, str, Outcome, str]] = Counter()
    for trial in (each for each in trials if each.outcome != "right"):
        expected = " + ".join(each.name for each in trial.case.intents)
        got = " + ".join(each.name for each in trial.result.intents) or trial.result.pending_intent
        counts[expected, got, trial.outcome, trial.case.status] += 1
    found = [Confusion(*key, count) for key, count in counts.most_common()]
    return sorted(found, key=lambda each: _GRAVITY.index(each.outcome))


def _nearest(trial: Trial, entries: Mapping[str, Entry]) -> list[Near]:
    wanted, found = trial.case.intents, {}
    for rank, candidate in enumerate(trial.result.candidates):
        expected = any(each.allows(candidate.name) for each in wanted)
        if expected or rank == 0 or (rank < _NEAREST and candidate.confidence >= _WORTH_SHOWING):
            own = entries[candidate.name].examples
            place = next((each.place for each in own if each.text == candidate.example), "")
            found[candidate.name] = Near(candidate.name, candidate.example, place, candidate.confidence, expected)
    for name in (each.name for each in wanted if not any(map(each.allows, found))):
        example = max(entries[name].examples, key=lambda each: fuzz.ratio(each.text, trial.case.text))
        found[name] = Near(name, example.text, example.place, None, True)
    return list(found.values())


def _expectation(case: Case) -> str:
    calls = ", then ".join(_call(each.name, each.slots) for each in case.intents) or "nothing"
    return f"{calls} ({case.status})" if case.status else calls


def _happening(result: MatchResult) -> str:
    if result.intents:
        return ", then ".join(_call(each.name, each.slots) for each in result.intents)
    why = f"{result.status}: {result.reason}" if result.reason else result.status
    if result.status == "rejected":
        return f"declined ({why})"
    return f"asked about {result.pending_intent} ({why})" if result.pending_intent else f"asked back ({why})"


def _call(name: str, slots: Mapping[str, object]) -> str:
    return f"{name}({', '.join(f'{slot}={_value(value)}' for slot, value in slots.items())})" if slots else name


def _value(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return f"{value:.6g}" if isinstance(value, float) else "(absent)" if value is None else str(value)
