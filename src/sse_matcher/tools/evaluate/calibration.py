"""Whether the best entry is right as often as its confidence says."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from sse_matcher.tools.evaluate.scoring import Trial

_BANDS = 5


@dataclass(frozen=True)
class Band:
    low: float
    high: float
    cases: int
    confidence: float
    """The mean."""
    right: float
    """The share of its cases in which the best entry was the expected one."""


def calibration(trials: Iterable[Trial]) -> list[Band]:
    """The bands that have cases, lowest first."""
    members: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for trial in filter(_tests_confidence, trials):
        best = trial.result.candidates[0]
        right = any(each.allows(best.name) for each in trial.case.intents)
        members[min(int(best.confidence * _BANDS), _BANDS - 1)].append((best.confidence, right))
    return [
        Band(band / _BANDS, (band + 1) / _BANDS, len(own), fmean(c for c, _ in own), fmean(r for _, r in own))
        for band, own in sorted(members.items())
    ]


def _tests_confidence(trial: Trial) -> bool:
    """Not so for "don't open the door": the best entry is the right one, and a rule keeps the robot from acting."""
    case, result = trial.case, trial.result
    if not result.candidates or len(case.intents) > 1 or len(result.intents) > 1:
        return False
    by_confidence = result.status in ("matched", "ambiguous") or result.reason == "off_topic"
    return bool(case.intents) or (by_confidence and case.status in ("", "rejected"))
