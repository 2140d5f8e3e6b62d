"""3DSSM with a soft alignment before the second convolution, which lets it follow words that have moved."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize, pad

from sse_matcher.models.dssm.config import FAR, SAME_TOKEN, TINY, USUAL_COSINE, DssmConfig
from sse_matcher.models.dssm.network import Dssm
from sse_matcher.models.network import Half
from sse_matcher.models.token_vectors import TokenVectors
from sse_matcher.models.vectors import Vectors

_COSINE_SCALE = 10


class AlignedDssm(Dssm):
    """Reads each sentence against the other, so the score is symmetric. Padding has no effect on it.

    Its tensors are (sentence, granularity, time, feature, channel). Its windows do not overlap in the features, so
    each convolution is a few matrix products, which on a CPU is much faster than a general 3D convolution.
    """

    def __init__(self, config: DssmConfig, vectors: Vectors) -> None:
        super().__init__(config, vectors)
        self.sharpness = nn.Parameter(torch.tensor([8.0, 4.0]))  # of word vectors, of cube features
        if config.encoder:
            self.token_vectors = TokenVectors(config.encoder, 2 * vectors.width)
            # The encoder's layers have seen the context, so for its tokens they take the place of the BiLSTMs.
            project = nn.Linear(2 * vectors.width, config.hidden * config.depth)
            self.project = nn.Sequential(nn.Dropout(config.dropout), project, nn.Tanh())

    def _other_channels(self, channels: int) -> int:
        return 2 * channels + 2 + self.config.exact

    def _predictor(self, width: int) -> nn.Module:
        size = self.config.attention
        joined = 2 * width + bool(self.config.encoder)
        return nn.Sequential(nn.Linear(joined, size), nn.ReLU(), super()._predictor(size))

    def read(self, texts: Sequence[str]) -> list[Any]:
        """With an encoder, its tokens follow the rows by characters and by words."""
        rows = super().read(texts)
        if self.token_vectors is None:
            return rows
        return [(*own, encoded) for own, encoded in zip(rows, self.token_vectors.read(texts), strict=True)]

    def inputs(self, sentences: Sequence[Any], span: int) -> tuple[Tensor, ...]:
        own = super().inputs([sentence[:2] for sentence in sentences], span)
        if self.token_vectors is None:
            return own
        time = max(map(self.length, sentences))
        return *own, *self.token_vectors.inputs([sentence[2] for sentence in sentences], time, left=True)

    def encode(self, *inputs: Tensor) -> Half:
        vectors, present, means, *encoded = inputs
        states, meanings = self.cube(vectors, present).permute(0, 3, 2, 4, 1), []
        if encoded:
            tokens, held, meaning = encoded
            states = _joined(states, self.project(tokens).unflatten(2, states.shape[3:]))
            vectors, present = _joined(vectors, tokens[..., : vectors.shape[3]]), _joined(present, held)
            meanings = [meaning[:, None, None]]
        cube = _convolve(self.first, states).relu() * present[..., None, None]
        own_part = _convolve(self.second_own, cube)
        return present, normalize(vectors, dim=-1), cube, own_part, normalize(means, dim=-1), *meanings

    def compare(self, first: Half, second: Half) -> Tensor:
        cosines = first[1] @ second[1].transpose(2, 3)  # (pair, granularity, first's time, second's time)
        flat = first[2].flatten(3), second[2].flatten(3)
        lengths = [each.norm(dim=-1).clamp(min=TINY) for each in flat]
        features = flat[0] @ flat[1].transpose(2, 3) / (lengths[0][..., None] * lengths[1][:, :, None])
        affinity = self.sharpness[0] * cosines + self.sharpness[1] * features
        one = self._read(first, second, cosines, affinity)
        other = self._read(second, first, cosines.transpose(2, 3), affinity.transpose(2, 3))
        joined = [one + other, torch.maximum(one, other)]
        if self.config.encoder:
            joined.append(_COSINE_SCALE * ((first[5] * second[5]).sum((2, 3)) - USUAL_COSINE))
        logits = self.predict(torch.cat(joined, dim=1))[:, 0]
        # This orders the pairs that the network rejects alike. In training it would learn to cancel the term.
        weight = 0.0 if self.training else self.config.topic
        return logits + weight * ((first[4] * second[4]).sum((1, 2, 3)) - USUAL_COSINE)

    def _read(self, own: Half, other: Half, cosines: Tensor, affinity: Tensor) -> Tensor:
        """Join each token of `own` with what it is aligned to, then convolve, pool and attend."""
        present, cube, own_part = own[0].float(), own[2].flatten(3), own[3]
        hidden, keep = (other[0].float()[:, :, None] - 1) * FAR, present[..., None]
        weights = (affinity + hidden).softmax(-1) * keep
        aligned = weights @ other[2].flatten(3)
        best = (cosines + hidden).amax(-1) * present
        position = (weights * torch.arange(weights.shape[-1], device=weights.device)).sum(-1)
        earlier, follows = (pad(each[..., :-1], (1, 0)) for each in (position, present))
        jump = torch.tanh((position - earlier - 1) / 2) * follows
        clues = torch.stack([best, jump, (best > SAME_TOKEN).float()] if self.config.exact else [best, jump], dim=-1)
        # The convolution's channels are the aligned cube, its distance and the clues, which hold for every feature.
        kernel, channels = _kernel(self.second_other), self.config.first.filters
        windows = [each.view(*own_part.shape[:4], -1) for each in (aligned, (cube - aligned).abs())]
        steps = windows[0] @ kernel[:, :channels].flatten(0, 1)
        steps = steps + windows[1] @ kernel[:, channels : 2 * channels].flatten(0, 1)
        steps = steps + (clues @ kernel[:, 2 * channels :].sum(0))[:, :, :, None]
        matched = own_part + _over_time(steps, self.second_other)
        pooled = _grouped(matched, self.config.pool.kernel[2]).max(4).values.relu() * keep[..., None]
        return self.attention(pooled.permute(0, 2, 4, 1, 3).flatten(2), own[0].any(1))


def _joined(granularities: Tensor, another: Tensor) -> Tensor:
    """`another` has no granularity axis, and may be longer in time."""
    padding = (0, 0) * (granularities.ndim - 3) + (another.shape[1] - granularities.shape[2], 0)
    return torch.cat([pad(granularities, padding), another[:, None]], dim=1)


def _grouped(cube: Tensor, size: int) -> Tensor:
    """(sentence, granularity, time, window, feature in the window, channel)"""
    return cube.reshape(*cube.shape[:3], -1, size, cube.shape[4])


def _kernel(layer: nn.Conv3d) -> Tensor:
    """(feature in the window, channel, step in time and filter)"""
    return layer.weight[:, :, :, 0].permute(3, 1, 2, 0).flatten(2)


def _over_time(steps: Tensor, layer: nn.Conv3d) -> Tensor:
    """Adds up what each of the kernel's steps in time gives, each shifted to its place."""
    reach = layer.kernel_size[0] // 2
    if not reach:
        return steps
    parts = pad(steps, (0, 0, 0, 0, reach, reach)).split(layer.out_channels, dim=-1)
    shifted = [part[:, :, step : step - 2 * reach or None] for step, part in enumerate(parts)]
    return sum(shifted[1:], shifted[0])


def _convolve(layer: nn.Conv3d, cube: Tensor) -> Tensor:
    """What the layer gives, as one matrix product."""
    total = _over_time(_grouped(cube, layer.kernel_size[2]).flatten(4) @ _kernel(layer).flatten(0, 1), layer)
    return total if layer.bias is None else total + layer.bias
