"""Kernel ridge regression: the head that is fitted to a bank in closed form, with no training step."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from sse_matcher.arrays import Array, products
from sse_matcher.files.cache import cached
from sse_matcher.search.cells import Cells, fit_cells
from sse_matcher.search.discriminant import Discriminant, fit_discriminant
from sse_matcher.search.ngrams import Ngrams, fit_folding, folded

# The kernel's shares were tuned on the intent sets' dev splits.
_WORD_SHARE = 0.3
_NGRAM_SHARE = 0.3
_NGRAM_SHARE_ALONE = 0.5
_MEAN_WORD_SHARE, _MEAN_NGRAM_SHARE = 0.3, 0.5
_RIDGE = 0.05
_CHUNK = 512
_MOST_ROWS, _MOST_WEIGHTS = 4000, 2_000_000
_NEIGHBOURS = 63
_MANY_ENTRIES, _FEWEST_EXAMPLES = 500, 3
"""Among many entries, an utterance's neighbours hold only one or two examples of each, so their means get a say."""


@dataclass
class Embedded:
    """Texts with their unit vectors."""

    texts: Sequence[str]
    fetch_meanings: Callable[[], Array]
    words: Array | None
    """By word vectors. None where there is no encoder, and these are the meanings."""

    @cached_property
    def meanings(self) -> Array:
        """The encoder may still be at work on them, so they are best asked for last."""
        return self.fetch_meanings()

    def part(self, rows: slice) -> Embedded:
        words = None if self.words is None else self.words[rows]
        return Embedded(self.texts[rows], lambda: self.meanings[rows], words)


class Scores(NamedTuple):
    """(text, label)"""

    fitted: Array
    alike: Array
    """The weighed cosines to the label's mean, by words and by n-grams. Zeros in a large bank."""


Head = Callable[[Embedded], Scores]


def fit_head(embed: Callable[[], Embedded], labels: Array, count: int, key: object, threads: int) -> Head:
    """The solve is cubic, so beyond a few thousand sentences it is made for each text's neighbours alone.

    The last label is the background's. With a `key`, which stands for what `embed` gives, the fit is cached on disk.
    """
    if len(labels) <= _MOST_ROWS and len(labels) * count <= _MOST_WEIGHTS:
        return WholeHead(embed(), labels, count, key is not None)
    key = None if key is None else ["local head", key, np.bincount(labels, minlength=count).tolist()]
    with threadpool_limits(threads):
        return LocalHead(cached(key, lambda: fit_local_head(embed(), labels, count)), labels, count)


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
        self._labels, self._count = labels, count
        fitted = cached(key, self._fit)
        self._weights, self._lengths = fitted["weights"], fitted["lengths"]

    def __call__(self, said: Embedded) -> Scores:
        words, ngrams = self._lexical(said)
        alike = _MEAN_NGRAM_SHARE * self._sums(ngrams) / self._lengths[1]
        if words is not None:
            alike += _MEAN_WORD_SHARE * self._sums(words) / self._lengths[0]
        kernel = _kernel(products(said.meanings, self._own.meanings), words, ngrams)
        return Scores(products(kernel, self._weights), alike)

    def _fit(self) -> dict[str, Array]:
        """The weights; and for words and n-grams, the length of the sum of each label's vectors."""
        labels = self._labels
        kernel, squares = np.empty((len(labels), len(labels))), np.full((2, self._count), 1e-9)
        for rows in (slice(start, start + _CHUNK) for start in range(0, len(labels), _CHUNK)):
            lexical = self._lexical(part := self._own.part(rows))
            kernel[rows] = _kernel(products(part.meanings, self._own.meanings), *lexical)
            for own, cosines in zip(squares, lexical, strict=True):
                if cosines is not None:
                    own += np.bincount(labels[rows], (cosines * (labels[rows, None] == labels)).sum(1), self._count)
        weights = np.ascontiguousarray(_solve(kernel, np.eye(self._count)[labels]).T, np.float32)
        return {"weights": weights, "lengths": np.sqrt(squares).astype(np.float32)}

    def _lexical(self, said: Embedded) -> tuple[Array | None, Array]:
        words = None if said.words is None or self._own.words is None else products(said.words, self._own.words)
        return words, self._ngrams.cosines(said.texts)

    def _sums(self, cosines: Array) -> Array:
        return np.array([np.bincount(self._labels, row, self._count) for row in cosines], np.float32)


def fit_local_head(own: Embedded, labels: Array, count: int) -> dict[str, Array]:
    fitted = fit_folding(own.texts[:: math.ceil(len(labels) / _MOST_ROWS)])
    cells = math.isqrt(len(labels))
    sample = _joined(own.part(slice(None, None, max(1, len(labels) // (40 * cells)))), fitted)
    fitted |= fit_cells(sample, cells, (_joined(own.part(rows), fitted) for rows in _chunks(len(labels))))
    entries, examples = count - 1, int((labels < count - 1).sum())
    if entries > _MANY_ENTRIES and examples >= _FEWEST_EXAMPLES * entries:
        chunks = ((_dense(own.part(rows)), labels[rows]) for rows in _chunks(examples))
        fitted |= fit_discriminant(chunks, entries, _dense(own.part(slice(1))).shape[1])
    return fitted


class LocalHead:
    """A label scores 0 unless one of the neighbours has it, or the discriminant finds it likely."""

    def __init__(self, fitted: Mapping[str, Array], labels: Array, count: int) -> None:
        self._fitted, self._labels, self._count = fitted, labels, count
        self._cells = Cells(fitted)
        self._discriminant = Discriminant(fitted) if "means" in fitted else None

    def __call__(self, said: Embedded) -> Scores:
        joined, scores = _joined(said, self._fitted), np.empty((len(said.texts), self._count), np.float32)
        ends = np.cumsum([said.meanings.shape[1], 0 if said.words is None else said.words.shape[1]])
        for vector, own in zip(joined, scores, strict=True):
            rows, vectors = self._cells.nearest(vector, _NEIGHBOURS)
            meanings, words, ngrams = (
                products(part, part) for part in np.split(np.concatenate([vector[None], vectors]), ends, axis=1)
            )
            kernel = _kernel(meanings, None if said.words is None else words / _WORD_SHARE, ngrams / _ngram_share(said))
            own[:] = np.bincount(self._labels[rows], _solve(kernel[1:, 1:].copy(), kernel[0, 1:]), self._count)
            if self._discriminant:
                _share_out(own[:-1], *self._discriminant.likeliest(vector[: ends[1]]))
        return Scores(scores, np.zeros_like(scores))


def _share_out(scores: Array, labels: list[int], chances: Array) -> None:
    """The chances count as far as the neighbours are unsure.

    No score rises above the best one, since the chances add up to one even for speech about something else.
    """
    best = min(max(float(scores.max()), 0), 1)
    scores *= best
    scores[labels] += (1 - best) * best * chances


def _chunks(count: int) -> list[slice]:
    return [slice(start, min(start + 8 * _CHUNK, count)) for start in range(0, count, 8 * _CHUNK)]


def _ngram_share(said: Embedded) -> float:
    return _NGRAM_SHARE_ALONE if said.words is None else _NGRAM_SHARE


def _dense(said: Embedded) -> Array:
    return said.meanings if said.words is None else np.hstack([said.meanings, said.words * math.sqrt(_WORD_SHARE)])


def _joined(said: Embedded, folding: Mapping[str, Array]) -> Array:
    """One vector whose products weigh the three kinds as the kernel does."""
    return np.hstack([_dense(said), folded(said.texts, folding) * math.sqrt(_ngram_share(said))])
