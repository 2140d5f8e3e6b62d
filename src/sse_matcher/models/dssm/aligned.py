"""3DSSM with a soft alignment before the second convolution, which lets it follow words that have moved."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from sse_matcher.models.dssm.config import DssmConfig, Window
from sse_matcher.models.dssm.network import Dssm, Half


class AlignedDssm(Dssm):
    """Reads each sentence against the other, so the score is symmetric. Padding has no effect on it."""

    def __init__(self, config: DssmConfig, table: Tensor) -> None:
        super().__init__(config, table)
        self.sharpness = nn.Parameter(torch.tensor([8.0, 4.0]))  # of word vectors, of cube features

    def _padding(self, window: Window) -> tuple[int, int, int]:
        return (window.kernel[0] // 2, 0, 0)

    def _other_channels(self) -> int:
        return 2 * self.config.first.filters + 2

    def _predictor(self, width: int) -> nn.Module:
        size = self.config.attention
        return nn.Sequential(nn.Linear(2 * width, size), nn.ReLU(), super()._predictor(size))

    def span(self, length: int) -> int:
        return 0

    def encode(self, rows: Tensor) -> Half:
        by_time = rows.transpose(1, 2)[:, None]
        cube = self._convolved_cube(rows) * (by_time > 0)[..., None]
        return by_time, cube, self.second_own(cube)

    def compare(self, first: Half, second: Half) -> Tensor:
        (words_a, features_a), (words_b, features_b) = self._tokens(first), self._tokens(second)
        cosines = words_a @ words_b.mT  # (pair, granularity, first's time, second's time)
        affinity = self.sharpness[0] * cosines
        affinity = affinity + self.sharpness[1] * normalize(features_a, dim=-1) @ normalize(features_b, dim=-1).mT
        one = self._read(first, second, features_b, cosines, affinity)
        other = self._read(second, first, features_a, cosines.mT, affinity.mT)
        return self.predict(torch.cat([one + other, torch.maximum(one, other)], dim=1))[:, 0]

    def _tokens(self, half: Half) -> tuple[Tensor, Tensor]:
        """Each token's unit vector and its slice of the cube, as (sentence, granularity, time, width)."""
        rows, cube, _ = half
        return normalize(self.table[rows[:, 0].mT], dim=-1), cube.permute(0, 3, 2, 1, 4).flatten(3)

    def _read(self, own: Half, other: Half, others: Tensor, cosines: Tensor, affinity: Tensor) -> Tensor:
        """Join each token of `own` with what it is aligned to, then convolve, pool and attend."""
        rows, cube, own_part = own
        present, absent = rows[:, 0].mT > 0, (other[0][:, 0].mT == 0)[:, :, None]
        weights = affinity.masked_fill(absent, -torch.inf).softmax(-1)
        aligned = (weights @ others).unflatten(3, (cube.shape[1], -1)).permute(0, 3, 2, 1, 4)
        best = cosines.masked_fill(absent, -1).amax(-1)
        position = (weights * torch.arange(weights.shape[-1], device=weights.device)).sum(-1)
        follows = nn.functional.pad(present[..., :-1], (1, 0))
        jump = torch.tanh((position - position.roll(1, -1) - 1) / 2) * follows
        clues = torch.stack([best, jump], dim=1).mT[..., None].expand(-1, -1, -1, -1, cube.shape[-1])
        keep = (rows > 0)[..., None]
        joined = torch.cat([aligned, (cube - aligned).abs(), clues], dim=1) * keep
        matched = (own_part + self.second_other(joined)).relu() * keep
        return self.attention(self.pool(matched), present.any(1))
