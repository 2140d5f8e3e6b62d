"""How well an utterance's words and an entry's words account for each other, by their word vectors."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sse_matcher.arrays import Array, products
from sse_matcher.models.vectors import Vectors
from sse_matcher.slots.entry import Wording


class Cover(NamedTuple):
    """For each word of one side, the cosine to the nearest of the other."""

    said: Mapping[str, float]
    known: Mapping[str, float]

    def of_utterance(self, words: Set[str]) -> tuple[float, float]:
        """The mean and the least."""
        best = list(map(self.said.__getitem__, words))
        return (sum(best) / len(best), min(best)) if best else (1.0, 1.0)

    def of_examples(self, wordings: Iterable[Wording]) -> float:
        """For the example that was said most fully. This is low where only a value is shared."""
        wanted = [wording.telling_words for wording in wordings]
        return max([sum(map(self.known.__getitem__, each)) / len(each) if each else 0.5 for each in wanted])

    def of_keys(self, keys: Set[str]) -> float:
        """For the key word that was said least."""
        return min(map(self.known.__getitem__, keys), default=1.0)


class Coverage:
    def __init__(self, vectors: Vectors) -> None:
        self._vectors = vectors
        self._said, self._known = lru_cache(maxsize=8)(self._units), lru_cache(maxsize=256)(self._units)
        self.between = lru_cache(maxsize=16)(self._between)
        """The verifier is told again what the evidence has just found."""

    def _between(self, said: frozenset[str], known: frozenset[str]) -> Cover:
        if not said or not known:
            return Cover(dict.fromkeys(said, 0.0), dict.fromkeys(known, 0.0))
        (said_words, first), (known_words, second) = self._said(said), self._known(known)
        cosines = products(first, second)
        of_said = dict(zip(said_words, np.maximum.reduce(cosines, 1).tolist(), strict=True))
        of_known = dict(zip(known_words, np.maximum.reduce(cosines, 0).tolist(), strict=True))
        for word in said & known:
            of_said[word] = of_known[word] = 1.0
        return Cover(of_said, of_known)

    def _units(self, words: frozenset[str]) -> tuple[list[str], Array]:
        ordered = list(words)
        return ordered, self._vectors.directions(ordered)
