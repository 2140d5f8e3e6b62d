"""Notices when an utterance says the opposite of an entry's examples, which encoders hardly see."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from sse_matcher.text import lexicon
from sse_matcher.text.sides import Opposition, Stance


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
    firm, loose = [0.0], [0.0]
    for opposition, side in said.items():
        (firm if opposition[0] else loose).append(side * known.get(opposition, 0.0))
    return Agreement(max(firm), -min(firm), max(loose), -min(loose))


def reversals(said: Set[str]) -> dict[str, set[str]]:
    """For each word that was not said, like "unlock", the words that it would reverse, like "lock"."""
    found: dict[str, set[str]] = {}
    for word in said:
        for other in _reversed(word):
            if other not in said:
                found.setdefault(other, set()).add(word)
    return found


def reverses(said: Mapping[str, Set[str]], known: Set[str]) -> bool:
    """Whether the known words have one of the `reversals`, and not the word that was said."""
    return any(not said[other] <= known for other in said.keys() & known)


@lru_cache(maxsize=4096)
def _reversed(word: str) -> list[str]:
    prefixes = lexicon.listed("reversing_prefixes") if len(word) > 3 else []
    others = [word.removeprefix(prefix) if word.startswith(prefix) else prefix + word for prefix in prefixes]
    return [other for other in others if len(other) > 3]


def contradicts(said: Stance, example: Stance) -> bool:
    return any(side * example.get(opposition, 0) < 0 for opposition, side in said.items())
