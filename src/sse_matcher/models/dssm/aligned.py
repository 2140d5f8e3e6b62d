"""3DSSM with a soft alignment before the second convolution, which lets it follow words that have moved."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from sse_matcher.models.dssm.config import DssmConfig
from sse_matcher.models.dssm.network import Dssm
from sse_matcher.models.network import Half
from sse_matcher.models.vectors import Vectors

_SAME_TOKEN = 0.999
_USUAL_COSINE = 0.75


class AlignedDssm(Dssm):
    """Reads each sentence against the other, so the score is symmetric. Padding has no effect on it.

    Its tensors are (sentence, granularity, time, feature, channel). Its windows do not overlap in the features, so
    each convolution is a few matrix products, which on a CPU is much faster than a general 3D convolution.
    """

    def __init__(self, config: DssmConfig, vectors: Vectors) -> None:
        super().__init__(config, vectors)
        self.sharpness = nn.Parameter(torch.tensor([8.0, 4.0]))  # of word vectors, of cube features

    def _other_channels(self, channels: int) -> int:
        return 2 * channels + 2 + self.config.exact

    def _predictor(self, width: int) -> nn.Module:
        size = self.config.attention
        return nn.Sequential(nn.Linear(2 * width, size), nn.ReLU(), super()._predictor(size))

    def encode(self, *inputs: Tensor) -> Half:
        vectors, present, means = inputs
        states = self.cube(vectors, present).permute(0, 3, 2, 4, 1)
        cube = _convolve(self.first, states).relu() * present[..., None, None]
        return present, normalize(vectors, dim=-1), cube, _convolve(self.second_own, cube), normalize(means, dim=-1)

    def compare(self, first: Half, second: Half) -> Tensor:
        cosines = first[1] @ second[1].transpose(2, 3)  # (pair, granularity, first's time, second's time)
        features = normalize(first[2].flatten(3), dim=-1) @ normalize(second[2].flatten(3), dim=-1).transpose(2, 3)
        affinity = self.sharpness[0] * cosines + self.sharpness[1] * features
        one = self._read(first, second, cosines, affinity)
        other = self._read(second, first, cosines.transpose(2, 3), affinity.transpose(2, 3))
        logits = self.predict(torch.cat([one + other, torch.maximum(one, other)], dim=1))[:, 0]
        # This orders the pairs that the network rejects alike. In training it would learn to cancel the term.
        weight = 0.0 if self.training else self.config.topic
        return logits + weight * ((first[4] * second[4]).sum((1, 2, 3)) - _USUAL_COSINE)

    def _read(self, own: Half, other: Half, cosines: Tensor, affinity: Tensor) -> Tensor:
        """Join each token of `own` with what it is aligned to, then convolve, pool and attend."""
        present, _, cube, own_part, _ = own
        absent, keep = ~other[0][:, :, None], present[..., None]
        weights = affinity.masked_fill(absent, -torch.inf).softmax(-1) * keep
        aligned = (weights @ other[2].flatten(3)).view(cube.shape)
        best = cosines.masked_fill(absent, -1).amax(-1) * present
        position = (weights * torch.arange(weights.shape[-1], device=weights.device)).sum(-1)
        follows = nn.functional.pad(present[..., :-1], (1, 0))
        jump = torch.tanh((position - position.roll(1, -1) - 1) / 2) * follows
        marks = [best, jump, (best > _SAME_TOKEN).float()] if self.config.exact else [best, jump]
        clues = torch.stack(marks, dim=-1)[:, :, :, None].expand(-1, -1, -1, cube.shape[3], -1)
        joined = torch.cat([aligned, (cube - aligned).abs(), clues], dim=-1)
        matched = (own_part + _convolve(self.second_other, joined)).relu() * keep[..., None]
        pooled = _grouped(matched, self.config.pool.kernel[2]).max(4).values
        return self.attention(pooled.permute(0, 2, 4, 1, 3).flatten(2), present.any(1))


def _grouped(cube: Tensor, size: int) -> Tensor:
    """(sentence, granularity, time, window, feature in the window, channel)"""
    return cube.reshape(*cube.shape[:3], -1, size, cube.shape[4])


def _convolve(layer: nn.Conv3d, cube: Tensor) -> Tensor:
    """What the layer gives, as one matrix product for each of the kernel's steps in time."""
    steps, _, size = layer.kernel_size
    windows, weights = _grouped(cube, size).flatten(4), layer.weight[:, :, :, 0].permute(2, 3, 1, 0).flatten(1, 2)
    total = windows @ weights[steps // 2]
    for shift in range(1, steps // 2 + 1):
        earlier, later = windows @ weights[steps // 2 - shift], windows @ weights[steps // 2 + shift]
        total = total + nn.functional.pad(earlier, (0, 0, 0, 0, shift, 0))[:, :, :-shift]
        total = total + nn.functional.pad(later, (0, 0, 0, 0, 0, shift))[:, :, shift:]
    return total if layer.bias is None else total + layer.bias
