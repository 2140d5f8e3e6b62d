"""The few operations on NumPy arrays that the whole engine shares."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_FEW = 64
_ALONE_AS_MATRIX, _ALONE_AS_VECTOR = 262_144, 9215
"""OpenBLAS keeps a product of up to this many multiplications on one thread."""


def units(vectors: Array) -> Array:
    """Each row at length 1. A row of zeros stays."""
    return vectors / np.maximum(np.sqrt(np.add.reduce(vectors * vectors, -1, keepdims=True)), 1e-12)


def sigmoid(logit: float) -> float:
    return 0.5 + 0.5 * math.tanh(logit / 2)


def in_8_bits(rows: Array, used: int = 8) -> tuple[Array, Array]:
    """The codes, which take up `used` of their bits, and one scale for each row."""
    scales = np.maximum(np.abs(rows).max(1), 1e-12) / (2 ** (used - 1) - 1)
    return (rows / scales[:, None]).round().astype(np.int8), scales


def products(first: Array, second: Array) -> Array:
    """(row of first, row of second)

    A few long rows go as separate dot products. As one product they would wake BLAS's threads, which then spin.
    """
    alone = first.size * len(second) <= (_ALONE_AS_MATRIX if min(len(first), len(second)) > 1 else _ALONE_AS_VECTOR)
    if alone or len(first) > _FEW:
        return first @ second.T
    return np.matmul(second[:, None, None, :], first[None, :, :, None])[:, :, 0, 0].T


def largest(values: Array, count: int) -> list[int]:
    """The places of the largest values, largest first."""
    if len(values) <= 100 * count:
        return (-values).argsort(kind="stable")[:count].tolist()
    places = np.argpartition(-values, count)[:count]
    return places[np.lexsort((places, -values[places]))].tolist()
