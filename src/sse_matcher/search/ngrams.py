"""Character n-gram TF-IDF, which sees the rare words and misspellings that encoders miss."""

from __future__ import annotations

import math
import zlib
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

import numpy as np

from sse_matcher.arrays import Array, units
from sse_matcher.text.normalise import HAN_RUN

FOLDED_WIDTH = 256


@lru_cache(maxsize=4096)
def _grams_of(run: str, sizes: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(run[at : at + n] for n in sizes for at in range(len(run) - n + 1))


def _grams(text: str) -> Counter[str]:
    runs = [_grams_of(run, (1, 2)) for run in HAN_RUN.findall(text)]
    words = [_grams_of(f" {word} ", (2, 3, 4)) for word in HAN_RUN.sub(" ", text).split()]
    return Counter(chain(*runs, *words))


class Ngrams:
    """Cosines between any text and the texts that it was made from."""

    def __init__(self, texts: Sequence[str]) -> None:
        counted, self._count = [_grams(text) for text in texts], len(texts)
        grams = list(chain.from_iterable(counted))
        self._columns = {gram: column for column, gram in enumerate(dict.fromkeys(grams))}
        columns = np.array(list(map(self._columns.__getitem__, grams)), int)
        rows = np.repeat(np.arange(len(texts)), list(map(len, counted)))
        # One more column, which no text has, stands for every other n-gram.
        self._seen_in = np.bincount(columns, minlength=len(self._columns) + 1)
        self._weights = 1 + math.log(1 + len(texts)) - np.log1p(self._seen_in)
        values = (1 + np.log(list(chain.from_iterable(each.values() for each in counted)))) * self._weights[columns]
        values /= np.sqrt(np.bincount(rows, values**2, len(texts)))[rows]
        order = columns.argsort(kind="stable")
        self._rows, self._values, self._ends = rows[order], values[order], self._seen_in.cumsum()

    def cosines(self, texts: Sequence[str]) -> Array:
        """(text, own text)"""
        cosines = np.empty((len(texts), self._count), np.float32)
        for place, text in enumerate(texts):
            columns, values = self._vector(_grams(text))
            ends, counts = self._ends[columns], self._seen_in[columns]
            spans = [slice(0), *map(slice, (ends - counts).tolist(), ends.tolist())]
            rows, own = (np.concatenate([each[span] for span in spans]) for each in (self._rows, self._values))
            cosines[place] = np.bincount(rows, own * values.repeat(counts), self._count)
        return cosines

    def folded(self, texts: Sequence[str]) -> Array:
        """Short unit vectors with about the same cosines, also between texts that it was not made from."""
        vectors = np.empty((len(texts), FOLDED_WIDTH), np.float32)
        for place, grams in enumerate(map(_grams, texts)):
            hashes = np.array([zlib.crc32(gram.encode(errors="replace")) for gram in grams], np.int64)
            values = self._vector(grams)[1] * ((hashes >> 31) * 2 - 1)
            vectors[place] = np.bincount(hashes % FOLDED_WIDTH, values, FOLDED_WIDTH)
        return units(vectors)

    def _vector(self, grams: Counter[str]) -> tuple[Array, Array]:
        known, other = self._columns.get, len(self._columns)
        columns = np.array([known(gram, other) for gram in grams], int)
        return columns, units((1 + np.log(list(grams.values()))) * self._weights[columns])
