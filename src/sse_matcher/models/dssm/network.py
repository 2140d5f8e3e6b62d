"""3DSSM as its paper describes it: the two sentences' cubes are joined position by position."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from sse_matcher.models.dssm.config import DssmConfig, Window
from sse_matcher.models.dssm.layers import FeatureCube, SelfAttention

Rows = tuple[Sequence[int], Sequence[int]]
"""A sentence as rows of the vector table, by characters and by words."""

Half = tuple[Tensor, ...]
"""All that can be computed from sentences alone. Each tensor is (sentence, channel, time, ...)."""


class Dssm(nn.Module):
    """`encode` looks at one sentence and `compare` at two, so the bank's half is computed once."""

    table: Tensor

    def __init__(self, config: DssmConfig, table: Tensor) -> None:
        super().__init__()
        self.config = config
        self.register_buffer("table", table, persistent=False)
        first, second = config.first, config.second
        self.cube = FeatureCube(table.shape[1], config.hidden, config.depth, config.dropout)
        self.first = nn.Conv3d(config.depth, first.filters, first.kernel, first.stride, self._padding(first))
        # The second convolution is linear in its input channels, so it is held as one part for each sentence.
        shape = (second.filters, second.kernel, second.stride, self._padding(second))
        self.second_own = nn.Conv3d(first.filters, *shape)
        self.second_other = nn.Conv3d(self._other_channels(), *shape, bias=False)
        self.pool = nn.MaxPool3d(config.pool.kernel, config.pool.stride, self._padding(config.pool))
        _, granularities, features = config.pooled_shape()
        width = second.filters * granularities * features
        self.attention = SelfAttention(width, config.attention)
        self.predict = self._predictor(width)

    def _padding(self, window: Window) -> tuple[int, int, int]:
        return (0, 0, 0)

    def _other_channels(self) -> int:
        return self.config.first.filters

    def _predictor(self, width: int) -> nn.Module:
        return nn.Sequential(nn.Dropout(self.config.dropout), nn.Linear(width, 1), nn.BatchNorm1d(1))

    def span(self, length: int) -> int:
        """Sentences can be compared when they were encoded with the same span."""
        return max(length, self.config.tokens)

    def pad(self, sentences: Sequence[Rows], span: int) -> Tensor:
        """(sentence, granularity, time), padded on the left to `span` at least."""
        length = max(span, *(len(rows) for sentence in sentences for rows in sentence))
        padded = [[[0] * (length - len(rows)) + list(rows) for rows in sentence] for sentence in sentences]
        return torch.tensor(padded, device=self.table.device)

    def _convolved_cube(self, rows: Tensor) -> Tensor:
        return self.first(self.cube(self.table[rows], rows > 0)).relu()

    def encode(self, rows: Tensor) -> Half:
        cube = self._convolved_cube(rows)
        return self.second_own(cube), self.second_other(cube)

    def compare(self, first: Half, second: Half) -> Tensor:
        """One logit for each pair. Either side may be a single sentence."""
        return self.predict(self.attention(self.pool((first[0] + second[1]).relu())))[:, 0]

    def forward(self, first: Tensor, second: Tensor) -> Tensor:
        return self.compare(self.encode(first), self.encode(second))
