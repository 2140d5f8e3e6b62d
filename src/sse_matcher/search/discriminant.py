"""Linear discriminant analysis: finds the nearest mean, by the directions in which entries differ but wordings do not.

All entries show together how the wordings of one meaning vary, which the few examples of each cannot.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import numpy as np

from sse_matcher.arrays import Array, largest, products

# Tuned on CLINC150's dev split.
_RIDGE, _NOISE, _TEMPERATURE = 0.02, 0.3, 5.0
_WIDTH, _LIKELIEST = 192, 16


def fit_discriminant(chunks: Iterable[tuple[Array, Array]], count: int, width: int) -> dict[str, Array]:
    """From vectors with their labels. Each of the `count` labels has one at least, and some have more."""
    sums, sizes, moments = np.zeros((count, width), np.float32), np.zeros(count), np.zeros((width, width))
    for vectors, labels in chunks:
        starts = np.flatnonzero(np.diff(labels, prepend=-1))
        np.add.at(sums, labels[starts], np.add.reduceat(vectors, starts))
        sizes += np.bincount(labels, minlength=count)
        moments += vectors.T @ vectors
    means = sums / sizes[:, None].astype(np.float32)
    spreads, axes = np.linalg.eigh((moments - sums.T @ means) / (sizes.sum() - count))
    whitening = (axes / np.sqrt(np.maximum(spreads, 0) + _RIDGE / width)).astype(np.float32)
    centre = means.mean(0)
    white = (means - centre) @ whitening
    spreads, axes = np.linalg.eigh(white.T @ white / count)
    # Where the means differ little, they differ by the chance of their few examples.
    spreads = np.maximum(spreads[-_WIDTH:], 0)
    axes = axes[:, -_WIDTH:] * np.sqrt(spreads / (spreads + _NOISE) / _TEMPERATURE)
    return {"centre": centre, "directions": np.ascontiguousarray((whitening @ axes).T), "means": white @ axes}


class Discriminant:
    def __init__(self, fitted: Mapping[str, Array]) -> None:
        self._centre, self._directions, self._means = fitted["centre"], fitted["directions"], fitted["means"]
        self._offsets = np.einsum("lw,lw->l", self._means, self._means) / 2

    def likeliest(self, vector: Array) -> tuple[list[int], Array]:
        """A few labels, with chances that add up to one."""
        place = products((vector - self._centre)[None], self._directions)[0]
        odds = np.einsum("lw,w->l", self._means, place) - self._offsets
        labels = largest(odds, _LIKELIEST)
        shares = np.exp(odds[labels] - odds[labels[0]])
        return labels, shares / shares.sum()
