"""Character n-gram TF-IDF, which sees the rare words and misspellings that encoders miss."""

from __future__ import annotations

import math
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, repeat, starmap

import numpy as np

from sse_matcher.arrays import Array, units
from sse_matcher.text.normalise import HAN_RUN

_FOLDED_WIDTH = 256
_COMMON = 1 / 24
"""An n-gram that this share of the texts has is quicker to use as a dense row."""


@lru_cache(maxsize=4096)
def _grams_of(run: str, sizes: tuple[int, ...]) -> tuple[str, ...]:
    return tuple([run[at : at + n] for n in sizes for at in range(len(run) - n + 1)])


def _runs(text: str) -> list[tuple[str, tuple[int, ...]]]:
    """Each with the sizes of its n-grams."""
    runs: list[tuple[str, tuple[int, ...]]] = [(run, (1, 2)) for run in HAN_RUN.findall(text)]
    return runs + [(f" {word} ", (2, 3, 4)) for word in HAN_RUN.sub(" ", text).split()]


def _grams(text: str) -> Counter[str]:
    return Counter(chain.from_iterable(starmap(_grams_of, _runs(text))))


@lru_cache(maxsize=16384)
def _hashes_of(run: str, sizes: tuple[int, ...]) -> bytes:
    return np.array([zlib.crc32(gram.encode(errors="replace")) for gram in _grams_of(run, sizes)], np.uint32).tobytes()


def _hashed(texts: Sequence[str]) -> tuple[Array, Array, Array]:
    """For each distinct n-gram of each text: the text's row, the n-gram's hash, and how often it has it."""
    packed = [b"".join(starmap(_hashes_of, _runs(text))) for text in texts]
    rows = np.arange(len(texts), dtype=np.int64).repeat([len(each) // 4 for each in packed])
    keys, counts = np.unique(rows << 32 | np.frombuffer(b"".join(packed), np.uint32), return_counts=True)
    return keys >> 32, keys & 0xFFFFFFFF, counts


def _rarities(counts: Array, texts: int) -> Array:
    return (1 + math.log(1 + texts) - np.log1p(counts)).astype(np.float32)


def fit_folding(texts: Sequence[str]) -> dict[str, Array]:
    hashes, counts = np.unique(_hashed(texts)[1], return_counts=True)
    # One more, which is no hash, stands for every other n-gram.
    return {"hashes": np.append(hashes, 1 << 32), "rarities": _rarities(np.append(counts, 0), len(texts))}


def folded(texts: Sequence[str], fitted: Mapping[str, Array]) -> Array:
    """Short unit vectors with about the cosines of `Ngrams`, also between texts that were not fitted."""
    rows, hashes, counts = _hashed(texts)
    columns = fitted["hashes"].searchsorted(hashes)
    columns[fitted["hashes"][columns] != hashes] = -1
    values = (1 + np.log(counts)) * fitted["rarities"][columns] * ((hashes >> 31) * 2 - 1)
    sums = np.bincount(rows * _FOLDED_WIDTH + hashes % _FOLDED_WIDTH, values, len(texts) * _FOLDED_WIDTH)
    return units(sums.reshape(len(texts), -1).astype(np.float32))


class Ngrams:
    """Cosines between any text and the texts that it was made from."""

    def __init__(self, texts: Sequence[str]) -> None:
        counted, self._count = [_grams(text) for text in texts], len(texts)
        seen_in = Counter(chain.from_iterable(counted)).most_common()
        self._columns = {gram: column for column, (gram, _) in enumerate(seen_in)}
        # One more column, which no text has, stands for every other n-gram.
        counts = np.array([*(count for _, count in seen_in), 0])
        self._weights = _rarities(counts, len(texts))
        rows, columns, values = self._vectors(counted)
        common = int((counts > _COMMON * len(texts)).sum())
        self._dense, is_common = np.zeros((common, len(texts)), np.float32), columns < common
        self._dense[columns[is_common], rows[is_common]] = values[is_common]
        order = columns.argsort(kind="stable")[is_common.sum() :]
        counts[:common] = 0
        self._rows, self._values, self._counts, self._ends = rows[order], values[order], counts, counts.cumsum()

    def cosines(self, texts: Sequence[str]) -> Array:
        """(text, own text)"""
        cosines = np.empty((len(texts), self._count), np.float32)
        for place, text in enumerate(texts):
            grams = _grams(text)
            columns, values = self._weighed(grams, grams.values(), len(grams))
            values /= math.sqrt(values @ values) or 1
            counts, common = self._counts[columns], columns < len(self._dense)
            found = np.arange(counts.sum()) + (self._ends[columns] - counts.cumsum()).repeat(counts)
            cosines[place] = np.bincount(self._rows[found], self._values[found] * values.repeat(counts), self._count)
            cosines[place] += np.einsum("i,ij", values[common], self._dense[columns[common]])
        return cosines

    def _vectors(self, counted: Sequence[Counter[str]]) -> tuple[Array, Array, Array]:
        """The rows, columns and values of their unit vectors."""
        rows = np.arange(len(counted)).repeat(list(map(len, counted)))
        counts = chain.from_iterable(each.values() for each in counted)
        columns, values = self._weighed(chain.from_iterable(counted), counts, len(rows))
        return rows, columns, (values / np.sqrt(np.bincount(rows, values**2))[rows]).astype(np.float32)

    def _weighed(self, grams: Iterable[str], counts: Iterable[int], size: int) -> tuple[Array, Array]:
        columns = np.fromiter(map(self._columns.get, grams, repeat(len(self._columns))), int, size)
        return columns, (1 + np.log(np.fromiter(counts, np.float32, size))) * self._weights[columns]
