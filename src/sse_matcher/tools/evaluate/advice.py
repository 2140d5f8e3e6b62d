"""Suggests a `min_confidence`, and says how far the cases can be trusted."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from sse_matcher.bank import Bank
from sse_matcher.text.normalise import normalise
from sse_matcher.tools.evaluate.limits import Limits
from sse_matcher.tools.evaluate.scoring import Case, Tally

WRONG_ACTION_COST = 10
"""In misses. A missed urgent command costs the same."""
WRONG_ANSWER_COST = 3
_WORTH_A_CHANGE = 3
"""In misses: a smaller gain is chance."""
_ENOUGH_CASES = 100
_ENOUGH_NEGATIVES = 20
_MANY_COPIES = 0.2


def suggest_line(tallies: Mapping[float, Tally], in_use: float, cases: Sequence[Case], limits: Limits) -> float:
    """The cheapest of the lines that keep the limits; of equals, the nearest to the one in use."""
    lines = [line for line in tallies if line >= in_use or _negatives(cases) >= _ENOUGH_NEGATIVES]
    lines = [line for line in lines if not limits.broken_by(tallies[line])] or lines
    best = min(lines, key=lambda line: (_cost(tallies[line]), round(abs(line - in_use), 6), -line))
    return in_use if in_use in lines and _cost(tallies[in_use]) - _cost(tallies[best]) < _WORTH_A_CHANGE else best


def cautions(cases: Sequence[Case], bank: Bank) -> list[str]:
    found = []
    if len(cases) < _ENOUGH_CASES:
        found.append(
            f"Too few cases ({len(cases)}) to rely on these figures or on the suggested min_confidence. "
            f"Collect {_ENOUGH_CASES} or more."
        )
    if (negatives := _negatives(cases)) < _ENOUGH_NEGATIVES:
        found.append(
            f"Too few cases ({negatives}) in which nothing may match. These show what a low min_confidence costs, so "
            f"no lower one is suggested. Add {_ENOUGH_NEGATIVES} or more, such as small talk and near misses."
        )
    if negatives == len(cases):
        found.append("No case expects an entry, so a robot that does nothing would get them all right. Add some.")
    written = {normalise(example.text) for entry in bank.entries for example in entry.examples}
    if (copies := sum(normalise(case.text) in written for case in cases)) > _MANY_COPIES * len(cases):
        found.append(
            f"The bank has {copies} of the {len(cases)} cases word for word. These always match, "
            "so new sentences will do worse. Use sentences that are not in the bank."
        )
    return found


def _cost(tally: Tally) -> int:
    grave = tally.wrong_actions + tally.urgent_missed
    return WRONG_ACTION_COST * grave + WRONG_ANSWER_COST * tally.wrong_answers + tally.missed


def _negatives(cases: Sequence[Case]) -> int:
    return sum(not case.intents for case in cases)
