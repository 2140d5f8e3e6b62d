"""Writes the aligned 3DSSM as two ONNX graphs, with far fewer nodes than traced ones have.

`aligned.py` is the definition, and exporting it would take torch, which a plain install lacks.
Here time runs backwards, so that the padding comes last, as ONNX's LSTM wants it.
Every sentence ends in enough padding for a convolution to run over the whole batch as over one long sentence.
"""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
from onnx import TensorProto

from sse_matcher.arrays import Array
from sse_matcher.models.dssm.config import FAR, SAME_TOKEN, TINY, USUAL_COSINE, DssmConfig
from sse_matcher.models.runtime.graph_writer import RUNTIME, GraphWriter, lstm_weights

_BATCH_NORM_EPSILON = 1e-5


class AlignedGraphs:
    def __init__(self, config: DssmConfig, weights: Mapping[str, Array], width: int) -> None:
        self._config, self._weights, self._width = config, weights, width
        self._features = config.hidden // config.first.kernel[2]
        self._windows = self._features // config.second.kernel[2]
        self._sizes = [width, self._features * config.first.filters, self._windows * config.second.filters, 1, 1, 1, 1]
        """A token's unit vector, its cube, its own part of the second convolution, 1 over the cube's length, and
        three marks: whether it is there, whether the next is, and its place."""

    def encode(self) -> Array:
        """From (sequence, time, width) vectors and their marks to the tokens. A sentence is two sequences."""
        g, config = GraphWriter(), self._config
        present = g("Slice", "marks", [0], [1], [2])
        lengths = g("Cast", g("ReduceSum", present, [1, 2], keepdims=0), to=TensorProto.INT32)
        states, layers = g("Transpose", "vectors", perm=[1, 0, 2]), []
        for layer in range(config.depth):
            both = g("LSTM", states, *self._lstm(layer), lengths, hidden_size=config.hidden, direction="bidirectional")
            states = g("ReduceSum", both, [1], keepdims=0)
            layers.append(g("Reshape", states, [0, 0, self._features, -1]))
        stacked = g("Transpose", g("Concat", *layers, axis=3), perm=[1, 0, 2, 3])
        first = _convolved(g, stacked, self._kernel("first").swapaxes(1, 2), self._features)
        cube = g("Mul", g("Relu", g("Add", _tokens(g, first, present), self._bias("first", self._features))), present)
        own = _convolved(g, cube, self._kernel("second_own"), self._windows)
        own = g("Add", _tokens(g, own, present), self._bias("second_own", self._windows))
        inverse = g("Reciprocal", g("Max", g("Sqrt", g("ReduceSum", g("Mul", cube, cube), [2])), TINY))
        tokens = g("Concat", g("LpNormalization", "vectors"), cube, own, inverse, "marks", axis=2)
        return g.finished({"vectors": [None, None, self._width], "marks": [None, None, 3]}, tokens)

    def compare(self) -> Array:
        """From two sides' (pair, granularity, time, token) and their means' cosines to the scores.

        The first side may be one sentence for all pairs.
        """
        g, weights = GraphWriter(), self._weights
        first, second = (g.nodes_of("Split", [side, self._sizes], 7, axis=3) for side in ("first", "second"))

        def across(part: int, scale: float = 1.0) -> str:
            return g("FusedMatMul", first[part], second[part], domain=RUNTIME, transB=1, alpha=scale)

        by_vector, by_cube = weights["sharpness"].tolist()
        cosines, both = across(0), across(4)
        hidden = g("Mul", g("Sub", both, 1.0), FAR)
        affinity = g("Sum", g("Mul", cosines, by_vector), g("Mul", across(1, by_cube), across(3)), hidden)
        tables = [g("Add", cosines, hidden), affinity, both]
        one = self._read(g, first, second, *tables)
        other = self._read(g, second, first, *(g("Transpose", table, perm=[0, 1, 3, 2]) for table in tables))
        joined = g("Concat", g("Add", one, other), g("Max", one, other), axis=1)
        inner = weights["predict.0.weight"].reshape(self._config.attention, 2, -1)[..., self._order()]
        dense = g("Relu", g("Gemm", joined, inner.reshape(len(inner), -1).T, weights["predict.0.bias"]))
        scale = weights["predict.2.2.weight"] / np.sqrt(weights["predict.2.2.running_var"] + _BATCH_NORM_EPSILON)
        bias = (weights["predict.2.1.bias"] - weights["predict.2.2.running_mean"]) * scale + weights["predict.2.2.bias"]
        logits = g("Gemm", dense, weights["predict.2.1.weight"].T * scale, bias - self._config.topic * USUAL_COSINE)
        logits = g("Add", logits, g("Mul", "means", float(self._config.topic)))
        side = [None, 2, None, sum(self._sizes)]
        return g.finished({"first": side, "second": side, "means": [None, 1]}, logits)

    def _read(self, g: GraphWriter, own: list[str], other: list[str], cosines: str, affinity: str, both: str) -> str:
        config, (_, cube, own_part, _, present, follows, _) = self._config, own
        shares = g("Mul", g("Softmax", affinity), both)
        aligned, position = g("MatMul", shares, other[1]), g("MatMul", shares, other[6])
        best = g("Mul", g("ReduceMax", cosines, axes=[3]), present)
        step = g("Sub", g("Pad", position, [0, 0, -1, 0, 0, 0, 1, 0]), position)
        clues = [best, g("Mul", g("Tanh", g("Mul", g("Sub", step, 1.0), 0.5)), follows)]
        clues += [g("Cast", g("Greater", best, SAME_TOKEN), to=TensorProto.FLOAT)] if config.exact else []
        parts = [aligned, g("Abs", g("Sub", aligned, cube)), g("Concat", *clues * self._windows, axis=3)]
        joined = g("Concat", *(g("Reshape", part, [0, 0, 0, self._windows, -1]) for part in parts), axis=4)
        # The clues hold for every feature of a window.
        kernel, channels = self._kernel("second_other"), config.first.filters
        pieces = [
            each.reshape(len(kernel), -1, kernel.shape[3]) for each in np.split(kernel[:, :, : 2 * channels], 2, 2)
        ]
        kernel = np.concatenate([*pieces, kernel[:, :, 2 * channels :].sum(1)], 1)
        matched = _convolved(g, joined, kernel, self._windows)
        matched = g("Add", _tokens(g, matched, best, rank=4), own_part)
        grouped = g("Reshape", matched, [0, 0, 0, -1, config.pool.kernel[2], config.second.filters])
        pooled = g("Reshape", g("ReduceMax", grouped, axes=[4], keepdims=0), [0, 0, 0, -1])
        pooled = g("Transpose", g("Mul", g("Relu", pooled), present), perm=[0, 2, 1, 3])
        return self._attended(g, g("Reshape", pooled, [0, 0, -1]), g("ReduceMax", present, axes=[1], keepdims=0))

    def _attended(self, g: GraphWriter, steps: str, present: str) -> str:
        inner, outer = (self._weights[f"attention.weigh.{layer}.weight"].T for layer in (0, 2))
        scores = g("MatMul", g("Tanh", g("MatMul", steps, inner[self._order()])), outer)
        scores = g("Reshape", g("Add", scores, g("Mul", g("Sub", present, 1.0), FAR)), [0, 1, -1])
        return g("Flatten", g("MatMul", g("Softmax", scores), steps))

    def _order(self) -> Array:
        """The pooled features are (granularity, window, filter) here, and (filter, granularity, window) in torch."""
        shape = self._config.second.filters, 2, self._windows // self._config.pool.kernel[2]
        return np.arange(np.prod(shape)).reshape(shape).transpose(1, 2, 0).ravel()

    def _kernel(self, name: str) -> Array:
        """(step in time, feature in the window, channel, filter)"""
        return self._weights[f"{name}.weight"][:, :, ::-1, 0].transpose(2, 3, 1, 0)

    def _bias(self, name: str, windows: int) -> Array:
        return np.tile(self._weights[f"{name}.bias"], windows)

    def _lstm(self, layer: int) -> list[Array]:
        return lstm_weights(self._weights, [f"cube.{way}.{layer}.{{}}_l0" for way in ("backwards", "forwards")])


def _convolved(g: GraphWriter, cube: str, kernel: Array, windows: int) -> str:
    """(window of any token, filter), from a kernel of (step in time, ..., filter)."""
    taps = kernel.reshape(len(kernel), -1, kernel.shape[-1])
    rows, steps = g("Reshape", cube, [-1, taps.shape[1]]), []
    for step, tap in enumerate(taps):
        shift, product = (len(taps) // 2 - step) * windows, g("MatMul", rows, tap)
        steps.append(g("Pad", product, [shift, 0, -shift, 0]) if shift else product)
    return g("Sum", *steps) if len(steps) > 1 else steps[0]


def _tokens(g: GraphWriter, rows: str, like: str, rank: int = 3) -> str:
    """The rows with the axes of `like`, but for its last."""
    return g("Reshape", rows, g("Concat", g("Shape", like, end=rank - 1), [-1], axis=0))
