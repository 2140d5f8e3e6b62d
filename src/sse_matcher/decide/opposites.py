"""Notices when an utterance says the opposite of an entry's examples, which encoders hardly see."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence, Set
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from sse_matcher.text import lexicon
from sse_matcher.text.stance import Opposition, Stance


class Agreement(NamedTuple):
    """Each is from 0 to 1: the largest share of the examples that takes the utterance's side, or the other."""

    along: float
    against: float
    leans_along: float
    leans_against: float


def leaning(stances: Sequence[Stance]) -> dict[Opposition, float]:
    """From -1 to 1: how the examples keep to a side. One that has both sides among them keeps to neither."""
    counts: dict[Opposition, Counter[int]] = defaultdict(Counter)
    for each in stances:
        for opposition, side in each.items():
            counts[opposition][side] += 1
    return {
        opposition: (n[1] - n[-1]) / len(stances) * abs(n[1] - n[-1]) / n.total() for opposition, n in counts.items()
    }


def agreement(said: Stance, known: dict[Opposition, float]) -> Agreement:
    firm, loose = (
        [0.0, *(side * known.get(opposition, 0.0) for opposition, side in said.items() if opposition[0] == kind)]
        for kind in (True, False)
    )
    return Agreement(max(firm), -min(firm), max(loose), -min(loose))


def reverses(said: Set[str], known: Set[str]) -> bool:
    """Whether one has "lock" and the other "unlock"."""
    return any(word not in known and other in known for word, other in _reversed(frozenset(said)))


@lru_cache(maxsize=8)
def _reversed(said: frozenset[str]) -> list[tuple[str, str]]:
    pairs = [
        (word, word.removeprefix(prefix) if word.startswith(prefix) else prefix + word)
        for word, prefix in product(said, lexicon.listed("reversing_prefixes"))
    ]
    return [(word, other) for word, other in pairs if len(word) > 3 and len(other) > 3 and other not in said]


def contradicts(said: Stance, example: Stance) -> bool:
    return any(side * example.get(opposition, 0) < 0 for opposition, side in said.items())
