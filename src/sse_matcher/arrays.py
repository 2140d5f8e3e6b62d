"""The few operations on NumPy arrays that the whole engine shares."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_FEW = 64


def units(vectors: Array) -> Array:
    """Each row at length 1. A row of zeros stays."""
    return vectors / np.maximum(np.sqrt(np.einsum("...i,...i", vectors, vectors)), 1e-12)[..., None]


def in_8_bits(rows: Array) -> tuple[Array, Array]:
    """The codes, and one scale for each row."""
    scales = np.maximum(np.abs(rows).max(1), 1e-12) / 127
    return (rows / scales[:, None]).round().astype(np.int8), scales


def products(first: Array, second: Array) -> Array:
    """(row of first, row of second)

    A few rows go as separate dot products. As one matrix product they would wake BLAS's threads, which then spin.
    """
    if len(first) > _FEW:
        return first @ second.T
    return np.matmul(second[:, None, None, :], first[None, :, :, None])[:, :, 0, 0].T


def largest(values: Array, count: int) -> list[int]:
    """The places of the largest values, largest first."""
    if len(values) <= 20 * count:
        return (-values).argsort(kind="stable")[:count].tolist()
    places = np.argpartition(-values, count)[:count]
    return places[np.lexsort((places, -values[places]))].tolist()
