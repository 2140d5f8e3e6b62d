"""Finds near vectors among very many, by looking only into the nearest clusters.

It is Faiss's "IVF,SQ8" index in NumPy, since that library would add 70 MB to every install.
"""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from sse_matcher.arrays import Array, in_8_bits, largest, products, units

_ROUNDS = 10
_SEARCHED = 12


class Cells:
    def __init__(self, sample: Array, count: int, chunks: Iterable[Array]) -> None:
        """`count` clusters are found in `sample`. The vectors come in chunks, and are kept in 8 bits."""
        self._centres = _centres(sample, count)
        self._cells: list[tuple[Array, Array, Array]] = []
        """Each one's rows, codes and scales."""
        pieces: list[list[tuple[Array, Array, Array]]] = [[] for _ in self._centres]
        start = 0
        for chunk in chunks:
            nearest, (codes, scales) = (chunk @ self._centres.T).argmax(1), in_8_bits(chunk)
            for cell, own in enumerate(pieces):
                rows = np.flatnonzero(nearest == cell)
                own.append((start + rows, codes[rows], scales[rows]))
            start += len(chunk)
        for own in pieces:
            rows, codes, scales = map(np.concatenate, zip(*own, strict=True))
            self._cells.append((rows, codes, scales))
            own.clear()
        filled = [cell for cell, (rows, _, _) in enumerate(self._cells) if len(rows)]
        self._centres, self._cells = self._centres[filled], [self._cells[cell] for cell in filled]

    def nearest(self, vector: Array, count: int) -> tuple[Array, Array]:
        """The rows of up to `count` vectors that have the largest products with this one, and those vectors."""
        cells = [self._cells[cell] for cell in largest(products(vector[None], self._centres)[0], _SEARCHED)]
        rows, codes, scales = map(np.concatenate, zip(*cells, strict=True))
        best = largest(np.einsum("rw,w->r", codes, vector) * scales, count)
        return rows[best], codes[best] * scales[best, None]


def _centres(sample: Array, count: int) -> Array:
    """By k-means on the sphere. A centre that no vector chose stays where it is."""
    centres = units(np.random.default_rng(0).choice(sample, min(count, len(sample)), replace=False))
    for _ in range(_ROUNDS):
        nearest = (sample @ centres.T).argmax(1)
        for cell in np.unique(nearest):
            centres[cell] = units(sample[nearest == cell].sum(0))
    return centres
