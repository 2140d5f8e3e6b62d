"""Runs an aligned 3DSSM in ONNX Runtime, from its weights alone. It needs neither torch nor an export."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from sse_matcher.arrays import Array, sigmoid, units
from sse_matcher.files.cache import cached, signature
from sse_matcher.models.config import WEIGHTS
from sse_matcher.models.dssm.config import DssmConfig
from sse_matcher.models.dssm.reader import DssmReader, Rows
from sse_matcher.models.runner import Kept
from sse_matcher.models.runtime.sessions import session
from sse_matcher.models.vectors import Vectors


class CpuDssm(DssmReader):
    """A half is the tokens that `aligned_graphs.py` describes, and the direction of the mean word vector."""

    def __init__(self, folder: Path, config: DssmConfig) -> None:
        super().__init__(config, Vectors.load(folder))
        self._gap = max(config.first.kernel[0], config.second.kernel[0]) // 2
        key = ["aligned", signature(folder / WEIGHTS), config.model_dump(), self.vectors.width]
        graphs = cached(key, lambda: _graphs(folder, config, self.vectors.width))
        try:
            self._encode, self._compare = (session(graphs[name].tobytes()).run for name in ("encode", "compare"))
            self.scores(*[self.halves(self.read([""]), 0)] * 2)
        except Exception as error:  # ONNX Runtime's errors have no base class of their own.
            raise ValueError("its weights are not those of the network that its settings describe") from error

    def halves(self, sentences: Sequence[Rows], span: int) -> list[Kept]:
        lengths = list(map(self.length, sentences))
        steps, sequences = max(lengths) + self._gap, [own for sentence in sentences for own in sentence]
        rows = np.array([[*own[::-1], *[0] * (steps - len(own))] for own in sequences])
        marks = np.array([_marks(len(own), steps) for own in sequences])
        (tokens,) = self._encode(None, {"vectors": self.vectors[rows], "marks": marks})
        means = units(self.vectors.sum_of_rows([by_word for _, by_word in sentences]))[:, None]
        return [
            (tokens[2 * place : 2 * place + 2, : length + self._gap].copy(), means[place])
            for place, length in enumerate(lengths)
        ]

    def scores(self, firsts: Sequence[Kept], seconds: Sequence[Kept]) -> list[float]:
        if all(half is firsts[0] for half in firsts):
            firsts = firsts[:1]
        means = (np.array([half[1] for half in firsts]) * np.array([half[1] for half in seconds])).sum(2)
        (logits,) = self._compare(None, {"first": _stacked(firsts), "second": _stacked(seconds), "means": means})
        return [sigmoid(logit) for (logit,) in logits.tolist()]


def _graphs(folder: Path, config: DssmConfig, width: int) -> dict[str, Array]:
    from sse_matcher.models.dssm.aligned_graphs import AlignedGraphs

    graphs = AlignedGraphs(config, load_file(folder / WEIGHTS), width)
    return {"encode": graphs.encode(), "compare": graphs.compare()}


@lru_cache(maxsize=512)
def _marks(length: int, steps: int) -> Array:
    places = np.arange(steps)
    return np.stack([places < length, places + 1 < length, places], 1).astype(np.float32)


def _stacked(halves: Sequence[Kept]) -> Array:
    if len(halves) == 1:
        return halves[0][0][None]
    lengths = [half[0].shape[1] for half in halves]
    stacked = np.zeros((len(halves), 2, max(lengths), halves[0][0].shape[2]), np.float32)
    for place, (half, length) in enumerate(zip(halves, lengths, strict=True)):
        stacked[place, :, :length] = half[0]
    return stacked
