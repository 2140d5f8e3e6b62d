"""From the states of one sentence's tokens to its vector, in NumPy or, where gradients must follow, in torch."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from sse_matcher.arrays import Array

Values = Any
"""An array or a tensor."""


class Library(NamedTuple):
    functions: ModuleType
    """numpy or torch."""
    constant: Callable[[Array], Values]


NUMPY = Library(np, np.asarray)
Layer = Callable[[Values, Library], Values]


def _by_place(states: Values, first: int, library: Library) -> Values:
    places = np.arange(first + 1, first + 1 + len(states), dtype=np.float32)
    return (states * library.constant(places / places.sum())[:, None]).sum(0)


MODES: dict[str, Callable[[Values, int, Library], Values]] = {
    "cls": lambda states, *_: states[0],
    "lasttoken": lambda states, *_: states[-1],
    "max": lambda states, _, library: library.functions.amax(states, 0),
    "mean": lambda states, *_: states.mean(0),
    "mean_sqrt_len_tokens": lambda states, *_: states.sum(0) / len(states) ** 0.5,
    "weightedmean": _by_place,
}
ACTIVATIONS: dict[str, Layer] = {
    "Identity": lambda vector, _: vector,
    "ReLU": lambda vector, _: vector.clip(0),
    "Sigmoid": lambda vector, library: 0.5 + 0.5 * library.functions.tanh(vector / 2),
    "Tanh": lambda vector, library: library.functions.tanh(vector),
}


def normalised(vector: Values, _: Library) -> Values:
    return vector / ((vector * vector).sum() ** 0.5).clip(1e-12)


class Dense(NamedTuple):
    matrix: Array
    bias: Array
    activation: Layer

    def apply(self, vector: Values, library: Library) -> Values:
        product = library.functions.einsum("oi,i->o", library.constant(self.matrix), vector)  # It wakes no threads.
        return self.activation(product + library.constant(self.bias), library)


class Pooling:
    def __init__(self, modes: Sequence[str], layers: Sequence[Layer], width: int | None) -> None:
        """The modes' vectors are joined, pass the layers, and are cut to `width`."""
        self._modes, self._layers, self._width = modes, layers, width
        self.first = 0
        """How many tokens at the start are left out, as a prompt may be."""

    @property
    def is_sum(self) -> bool:
        """Whether the sum of all states has the vector's direction."""
        only_scales = all(layer is normalised for layer in self._layers)
        return list(self._modes) == ["mean"] and only_scales and not self._width and not self.first

    def __call__(self, states: Values, library: Library = NUMPY) -> Values:
        """From (token, width). The caller sets the vector's length."""
        if self.is_sum:
            return states.sum(0)
        first = min(self.first, len(states) - 1)
        vector = library.functions.concatenate([MODES[mode](states[first:], first, library) for mode in self._modes])
        for layer in self._layers:
            vector = layer(vector, library)
        return vector[: self._width]
