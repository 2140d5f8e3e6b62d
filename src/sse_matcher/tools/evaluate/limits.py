"""The thresholds that fail a CI run."""

from __future__ import annotations

from dataclasses import dataclass

from sse_matcher.tools.evaluate.scoring import Tally


@dataclass(frozen=True)
class Limits:
    """None is no limit."""

    min_accuracy: float | None = None
    max_wrong_actions: int | None = None
    max_wrong_answers: int | None = None
    max_missed: int | None = None
    max_urgent_missed: int | None = None

    def broken_by(self, tally: Tally) -> list[str]:
        broken = []
        if self.min_accuracy is not None and tally.accuracy < self.min_accuracy:
            broken.append(f"right: {tally.right} of {tally.cases}, under --min-accuracy {self.min_accuracy:g}")
        for name, count, most in (
            ("wrong actions", tally.wrong_actions, self.max_wrong_actions),
            ("wrong answers", tally.wrong_answers, self.max_wrong_answers),
            ("missed", tally.missed, self.max_missed),
            ("urgent missed", tally.urgent_missed, self.max_urgent_missed),
        ):
            if most is not None and count > most:
                broken.append(f"{name}: {count}, over --max-{name.replace(' ', '-')} {most}")
        return broken
