"""All that one run of `sse-matcher eval` found."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from sse_matcher.bank import Bank
from sse_matcher.tools.evaluate.advice import cautions, suggest_line
from sse_matcher.tools.evaluate.calibration import calibration
from sse_matcher.tools.evaluate.failures import Failure, confusions, failures
from sse_matcher.tools.evaluate.limits import Limits
from sse_matcher.tools.evaluate.scoring import Tally, Trial, tally


class Evaluation:
    def __init__(self, swept: Mapping[float, Sequence[Trial]], in_use: float, bank: Bank, limits: Limits) -> None:
        trials = swept[in_use]
        cases = [trial.case for trial in trials]
        self.in_use = in_use
        self.lines = {line: tally(own) for line, own in swept.items()}
        self.totals = self.lines[in_use]
        self.languages = _split(trials, lambda trial: trial.case.language or trial.result.language)
        self.kinds = _split(trials, lambda trial: trial.case.kind)
        self.suggested = suggest_line(self.lines, in_use, cases, limits)
        self.cautions = cautions(cases, bank)
        self.broken = limits.broken_by(self.totals)
        self.confusions = confusions(trials)
        self.calibration = calibration(trials)
        self.failures = failures(trials, bank.entries)

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {
            **self._at(self.in_use),
            "passed": not self.broken,
            "broken_limits": self.broken,
            "suggested": self._at(self.suggested),
            "cautions": self.cautions,
            "by_min_confidence": [self._at(line) for line in self.lines],
            "by_language": {name: asdict(own) for name, own in self.languages.items()},
            "by_kind": {name: asdict(own) for name, own in self.kinds.items()},
            "failures": [_failure(each) for each in self.failures],
        }

    def _at(self, line: float) -> dict[str, Any]:
        return {"min_confidence": line, **asdict(self.lines[line])}


def _split(trials: Sequence[Trial], key: Callable[[Trial], str]) -> dict[str, Tally]:
    groups = defaultdict(list)
    for trial in trials:
        groups[key(trial)].append(trial)
    return {name: tally(own) for name, own in sorted(groups.items()) if name}


def _failure(failure: Failure) -> dict[str, Any]:
    trial = failure.trial
    return {
        "place": trial.case.place,
        "text": trial.case.text,
        "outcome": trial.outcome,
        "urgent_missed": trial.misses_urgent,
        "expected": [{"name": each.name, "slots": dict(each.slots)} for each in trial.case.intents],
        "result": trial.result.to_dict(),
    }
