"""How well an utterance's words and an entry's words account for each other, by their word vectors."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Set
from functools import lru_cache

import numpy as np

from sse_matcher.arrays import Array, units
from sse_matcher.models.vectors import Vectors
from sse_matcher.slots.entry import PreparedEntry, Wording
from sse_matcher.text import lexicon


class Coverage:
    def __init__(self, vectors: Vectors) -> None:
        self._vectors = vectors
        self._unit = lru_cache(maxsize=8192)(self._unit_of)
        self._matrix = lru_cache(maxsize=256)(self._units)

    def of_utterance(self, said: Set[str], entry: PreparedEntry) -> tuple[float, float]:
        """The mean and the least, over the words that carry meaning."""
        best = self._best(said - lexicon.function_words(), entry.words)
        return (sum(best) / len(best), min(best)) if best else (1.0, 1.0)

    def of_examples(self, said: Set[str], wordings: Iterable[Wording]) -> float:
        """For the example that was said most fully. This is low where only a value is shared."""
        wanted = [wording.words - lexicon.idle_words() for wording in wordings]
        words = sorted(set().union(*wanted))
        best = dict(zip(words, self._best(words, said), strict=True))
        return max(sum(best[word] for word in each) / len(each) if each else 0.5 for each in wanted)

    def of_keys(self, said: Set[str], keys: Set[str]) -> float:
        """For the key word that was said least."""
        return min(self._best(keys, said), default=1.0)

    def _best(self, words: Collection[str], others: Set[str]) -> list[float]:
        if not others or all(word in others for word in words):
            return [float(word in others) for word in words]
        # NumPy's own loops, since its matrix product might wake BLAS's threads.
        return np.einsum("ik,jk->ij", self._units(words), self._matrix(frozenset(others))).max(1).tolist()

    def _units(self, words: Iterable[str]) -> Array:
        return np.array([self._unit(word) for word in words])

    def _unit_of(self, word: str) -> Array:
        return units(self._vectors.sum_of([[word]]))[0]
