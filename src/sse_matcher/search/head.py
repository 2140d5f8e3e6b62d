"""Kernel ridge regression: the head that is fitted to a bank in closed form, with no training step."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from sse_matcher.arrays import Array, products
from sse_matcher.files.cache import cached
from sse_matcher.search.cells import Cells
from sse_matcher.search.ngrams import Ngrams

# The kernel's shares were tuned on the intent sets' dev splits.
_WORD_SHARE = 0.3
_NGRAM_SHARE = 0.2
_NGRAM_SHARE_ALONE = 0.5
_RIDGE = 0.05
_CHUNK = 512
_MOST_ROWS, _MOST_WEIGHTS = 4000, 2_000_000
_NEIGHBOURS = 63


class Embedded(NamedTuple):
    """Texts with their unit vectors."""

    texts: Sequence[str]
    meanings: Array
    words: Array | None
    """By word vectors. None where there is no encoder, and these are the meanings."""

    def part(self, rows: slice) -> Embedded:
        return Embedded(self.texts[rows], self.meanings[rows], None if self.words is None else self.words[rows])


Head = Callable[[Embedded], Array]
"""Gives (text, label) scores."""


def fit_head(own: Embedded, labels: Array, count: int, keep: bool, threads: int) -> Head:
    """The solve is cubic, so beyond a few thousand sentences it is made for each text's neighbours alone."""
    fits = len(labels) <= _MOST_ROWS and len(labels) * count <= _MOST_WEIGHTS
    if fits:
        return WholeHead(own, labels, count, keep)
    with threadpool_limits(threads):
        return LocalHead(own, labels, count)


def _kernel(meanings: Array, words: Array | None, ngrams: Array) -> Array:
    """From three kinds of cosines."""
    kernel = np.exp(2 * meanings - 2)
    if words is None:
        return kernel + _NGRAM_SHARE_ALONE * ngrams
    return kernel + _WORD_SHARE * np.exp(2 * words - 2) + _NGRAM_SHARE * ngrams


def _solve(kernel: Array, targets: Array) -> Array:
    kernel.flat[:: len(kernel) + 1] += _RIDGE
    return np.linalg.solve(kernel, targets)


class WholeHead:
    def __init__(self, own: Embedded, labels: Array, count: int, keep: bool = False) -> None:
        """With `keep`, the weights are cached on disk."""
        self._own, self._ngrams = own, Ngrams(own.texts)
        arrays = [each for each in (own.meanings, own.words, labels) if each is not None]
        key = ["head", own.texts, count, [hashlib.sha256(each.data).hexdigest() for each in arrays]] if keep else None
        self._weights = cached(key, lambda: {"weights": self._fit(labels, count)})["weights"]

    def __call__(self, said: Embedded) -> Array:
        return products(self._kernel(said), self._weights)

    def _fit(self, labels: Array, count: int) -> Array:
        kernel = np.empty((len(labels), len(labels)))
        for start in range(0, len(labels), _CHUNK):
            kernel[start : start + _CHUNK] = self._kernel(self._own.part(slice(start, start + _CHUNK)))
        return np.ascontiguousarray(_solve(kernel, np.eye(count)[labels]).T, np.float32)

    def _kernel(self, said: Embedded) -> Array:
        words = None if said.words is None or self._own.words is None else products(said.words, self._own.words)
        return _kernel(products(said.meanings, self._own.meanings), words, self._ngrams.cosines(said.texts))


class LocalHead:
    """A label that none of the neighbours has scores 0."""

    def __init__(self, own: Embedded, labels: Array, count: int) -> None:
        self._labels, self._count = labels, count
        self._ngrams = Ngrams(own.texts[:: math.ceil(len(labels) / _MOST_ROWS)])
        self._widths = own.meanings.shape[1], 0 if own.words is None else own.words.shape[1]
        self._shares = (1.0, 0.0, _NGRAM_SHARE_ALONE) if own.words is None else (1.0, _WORD_SHARE, _NGRAM_SHARE)
        cells = math.isqrt(len(labels))
        sample = self._joined(own.part(slice(None, None, max(1, len(labels) // (40 * cells)))))
        chunks = (own.part(slice(start, start + 8 * _CHUNK)) for start in range(0, len(labels), 8 * _CHUNK))
        self._cells = Cells(sample, cells, map(self._joined, chunks))

    def __call__(self, said: Embedded) -> Array:
        joined, scores = self._joined(said), np.empty((len(said.texts), self._count), np.float32)
        for place, vector in enumerate(joined):
            rows, vectors = self._cells.nearest(vector, _NEIGHBOURS)
            near = np.concatenate([vector[None], vectors])
            meanings, words, ngrams = (
                products(part, part) / share if share else None
                for part, share in zip(np.split(near, np.cumsum(self._widths), axis=1), self._shares, strict=True)
            )
            assert meanings is not None and ngrams is not None
            kernel = _kernel(meanings, words, ngrams)
            weights = _solve(kernel[1:, 1:].copy(), kernel[0, 1:])
            scores[place] = np.bincount(self._labels[rows], weights, self._count)
        return scores

    def _joined(self, said: Embedded) -> Array:
        """One vector whose products weigh the three kinds as the kernel does."""
        parts = zip((said.meanings, said.words, self._ngrams.folded(said.texts)), self._shares, strict=True)
        return np.concatenate([part * math.sqrt(share) for part, share in parts if part is not None], axis=1)
