"""Matches each case at several values of `min_confidence`.

The line also decides how a sentence is split and repaired, so its effect cannot be read off the confidences.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from sse_matcher.tools.evaluate.scoring import Case, Trial

if TYPE_CHECKING:
    from sse_matcher.decide.ranking import Ranker, Reading
    from sse_matcher.slots.sentence import Sentence
    from sse_matcher.teaching.live_bank import LiveBank
    from sse_matcher.text.traced import Traced

LINES = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)


def sweep(bank: LiveBank, cases: Iterable[Case], groups: Collection[str] = ()) -> dict[float, list[Trial]]:
    """The trials at each of `LINES` and at the line in use, lowest first. Nobody else may use `bank` meanwhile."""
    engine = bank.engine
    in_use = engine.judge.min_confidence
    trials: dict[float, list[Trial]] = {line: [] for line in sorted({*LINES, in_use})}
    try:
        for case in cases:
            with _ranking_once(engine.ranker):
                trial = None
                for line, own in trials.items():
                    bank.set_min_confidence(line)
                    result = engine.match(case.text, groups)
                    # Most cases come out the same at every line, and need to be kept and scored only once.
                    trial = trial if trial and trial.result == result else Trial(case, result)
                    own.append(trial)
    finally:
        bank.set_min_confidence(in_use)
    return trials


@contextmanager
def _ranking_once(ranker: Ranker) -> Iterator[None]:
    """The networks take nearly all of a match's time, and know nothing of the line."""
    rank = ranker.rank
    known: dict[Traced, list[Reading]] = {}

    def remembered(sentence: Sentence, meanwhile: Callable[[Sentence], object] | None = None) -> list[Reading]:
        if sentence.traced not in known:
            known[sentence.traced] = rank(sentence, meanwhile)
        return list(known[sentence.traced])

    ranker.rank = remembered  # type: ignore[method-assign]
    try:
        yield
    finally:
        del ranker.rank
