"""3DSSM as its paper describes it: the two sentences' cubes are joined position by position."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from sse_matcher.models.dssm.config import DssmConfig
from sse_matcher.models.dssm.layers import FeatureCube, SelfAttention
from sse_matcher.models.dssm.reader import DssmReader, Rows
from sse_matcher.models.network import Half, PairNetwork
from sse_matcher.models.vectors import Vectors


class Dssm(PairNetwork[Any]):
    name = DssmReader.name
    config: DssmConfig

    def __init__(self, config: DssmConfig, vectors: Vectors) -> None:
        super().__init__(vectors)
        self.config, self.reader = config, DssmReader(config, vectors)
        self._table: Tensor | None = None
        first, second, size = config.first, config.second, vectors.width
        channels = 1
        if config.without != "cube":
            self.cube = FeatureCube(size, config.hidden, config.depth, config.dropout)
            channels = config.depth
        if config.without != "first":
            self.first = nn.Conv3d(channels, first.filters, first.kernel, first.stride)
            channels = first.filters
        if config.without != "second":
            # The second convolution is linear in its input channels, so it is held as one part for each sentence.
            shape = (second.filters, second.kernel, second.stride)
            self.second_own = nn.Conv3d(channels, *shape)
            self.second_other = nn.Conv3d(self._other_channels(channels), *shape, bias=False)
        self.pool = nn.MaxPool3d(config.pool.kernel, config.pool.stride)
        _, granularities, features = config.pooled_shape(size)
        width = (2 * channels if config.without == "second" else second.filters) * granularities * features
        self.attention = SelfAttention(width, config.attention)
        self.predict = self._predictor(width)
        if config.without != "second" and not config.align:
            # Each filter starts as a detector of differences between the sentences, which is slow to learn by chance.
            self.second_other.weight.data.copy_(-self.second_own.weight.data)

    def _other_channels(self, channels: int) -> int:
        return channels

    def _predictor(self, width: int) -> nn.Module:
        return nn.Sequential(nn.Dropout(self.config.dropout), nn.Linear(width, 1), nn.BatchNorm1d(1))

    def read(self, texts: Sequence[str]) -> list[Rows]:
        return self.reader.read(texts)

    def length(self, sentence: Rows) -> int:
        return self.reader.length(sentence)

    def span(self, length: int) -> int:
        return self.reader.span(length)

    def inputs(self, sentences: Sequence[Rows], span: int) -> tuple[Tensor, ...]:
        if self.device.type == "cpu":
            return tuple(map(torch.from_numpy, self.reader.arrays(sentences, span)))
        rows, *sums = (torch.from_numpy(each).to(self.device) for each in self.reader.rows(sentences, span))
        return self.table()[rows[..., -max(map(self.length, sentences)) :]], rows > 0, *sums

    def table(self) -> Tensor:
        """All vectors, on the GPU. A batch's vectors would take longer to copy there than to use."""
        if self._table is None or self._table.device != self.device:
            self._table = torch.from_numpy(self.vectors[np.arange(len(self.vectors.vocabulary))]).to(self.device)
        return self._table

    def feature_cube(self, vectors: Tensor, present: Tensor) -> Tensor:
        """(sentence, depth, time, granularity, feature)"""
        span, present = present.shape[2], present[..., -vectors.shape[2] :]
        if self.config.without == "cube":
            cube = (vectors * present[..., None]).transpose(1, 2)[:, None]
        else:
            cube = self.cube(vectors, present)
        return torch.cat([cube.new_zeros(*cube.shape[:2], span - cube.shape[2], *cube.shape[3:]), cube], dim=2)

    def encode(self, *inputs: Tensor) -> Half:
        cube = self._convolved(*inputs)
        return (cube,) if self.config.without == "second" else (self.second_own(cube), self.second_other(cube))

    def forward(self, first: Sequence[Rows], second: Sequence[Rows]) -> Tensor:
        if self.config.align or self.config.without == "second":
            return super().forward(first, second)
        # One pass for both sides, and of the second convolution only the part that each side needs.
        both = [*first, *second]
        own, other = self._convolved(*self.inputs(both, self.span(max(map(self.length, both))))).chunk(2)
        return self.compare((self.second_own(own),), (self.second_other(other),))

    def _convolved(self, *inputs: Tensor) -> Tensor:
        cube = self.feature_cube(*inputs)
        return cube if self.config.without == "first" else self.first(cube).relu()

    def compare(self, first: Half, second: Half) -> Tensor:
        if self.config.without == "second":
            matched = torch.cat([first[0], second[0]], dim=1)
        else:
            matched = (first[0] + second[-1]).relu()
        if matched.is_cpu and not torch.jit.is_tracing():
            matched = matched.contiguous(memory_format=torch.channels_last_3d)  # It is pooled eight times as fast.
        return self.predict(self.attention(self.pool(matched).transpose(1, 2).flatten(2)))[:, 0]

    def move_threshold(self, logit: float) -> None:
        """Make what scored `logit` score zero."""
        last = list(self.predict.modules())[-1]
        assert isinstance(last, nn.BatchNorm1d)
        last.bias.data -= logit
