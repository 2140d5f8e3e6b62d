"""Finds near vectors among very many, by looking only into the nearest clusters.

It is Faiss's "IVF,SQ8" index in NumPy, since that library would add 70 MB to every install.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import numpy as np

from sse_matcher.arrays import Array, in_8_bits, largest, products, units

_ROUNDS = 10
_SEARCHED = 12


def fit_cells(sample: Array, count: int, chunks: Iterable[Array]) -> dict[str, Array]:
    """`count` clusters are found in `sample`. The vectors come in chunks, and are kept in 8 bits, cell by cell."""
    centres = _centres(sample, count)
    coded = (((chunk @ centres.T).argmax(1), *in_8_bits(chunk)) for chunk in chunks)
    cells, codes, scales = map(np.concatenate, zip(*coded, strict=True))
    rows, (filled, sizes) = cells.argsort(kind="stable"), np.unique(cells, return_counts=True)
    return {"centres": centres[filled], "sizes": sizes, "rows": rows, "codes": codes[rows], "scales": scales[rows]}


class Cells:
    def __init__(self, fitted: Mapping[str, Array]) -> None:
        self._centres, ends = fitted["centres"], fitted["sizes"].cumsum()[:-1]
        self._cells = list(zip(*(np.split(fitted[name], ends) for name in ("rows", "codes", "scales")), strict=True))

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
