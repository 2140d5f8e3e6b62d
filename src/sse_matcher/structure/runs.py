"""From chances for single tokens to runs of them."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby

from sse_matcher.arrays import Array
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text.traced import Traced, joined


def runs_of(places: Iterable[int]) -> list[range]:
    """Of rising places."""
    groups = ([place for _, place in group] for _, group in groupby(enumerate(places), lambda pair: pair[1] - pair[0]))
    return [range(group[0], group[-1] + 1) for group in groups]


def runs_above(chances: Array, least: float) -> list[range]:
    return runs_of((chances > least).nonzero()[0].tolist())


def best_run(chances: Array, within: range, least: float) -> range:
    """The one whose chances are furthest above `least` in sum; empty if none is."""
    best, most, start, total = range(0), 0.0, within.start, 0.0
    for place in within:
        if total <= 0:
            start, total = place, 0.0
        total += chances[place] - least
        if total > most:
            best, most = range(start, place + 1), total
    return best


def words_at(sentence: Sentence, *parts: Iterable[int]) -> Traced:
    """These tokens, part after part."""
    tokens = sentence.tokens
    runs = (run for part in parts for run in runs_of(part))
    return joined(
        sentence.traced.part(0, 0), *(sentence.traced.part(tokens[r[0]].start, tokens[r[-1]].end) for r in runs)
    )
