"""The parts that both forms of 3DSSM share."""

from __future__ import annotations

import torch
from torch import Tensor, nn


class FeatureCube(nn.Module):
    """Stacked BiLSTMs whose states, at every depth and both granularities, form a cube (the paper's Algorithm 1)."""

    def __init__(self, width: int, hidden: int, depth: int, dropout: float) -> None:
        super().__init__()
        widths = [width] + [hidden] * (depth - 1)
        # Two one-way LSTMs skip padding exactly, and run faster than one two-way LSTM on packed sequences.
        self.forwards = nn.ModuleList(nn.LSTM(size, hidden, batch_first=True) for size in widths)
        self.backwards = nn.ModuleList(nn.LSTM(size, hidden, batch_first=True) for size in widths)
        self.dropout = nn.Dropout(dropout)

    def forward(self, vectors: Tensor, present: Tensor) -> Tensor:
        """From left-padded (sentence, granularity, time, width) to (sentence, depth, time, granularity, hidden)."""
        states, keep = vectors.flatten(0, 1), present.flatten(0, 1)
        length = keep.shape[1]
        steps = torch.arange(length, device=keep.device)
        padding = (~keep).sum(1, keepdim=True)
        to_front, to_back = (steps + padding) % length, (steps + length - padding) % length
        layers = []
        for forwards, backwards in zip(self.forwards, self.backwards, strict=True):
            states = self.dropout(states)
            ahead = _reorder(forwards(_reorder(states, to_front))[0], to_back)
            behind = backwards(states.flip(1))[0].flip(1)
            states = (ahead + behind) * keep[..., None]
            layers.append(states.reshape(-1, 2, *states.shape[1:]).transpose(1, 2))
        return torch.stack(layers, dim=1)


def _reorder(states: Tensor, order: Tensor) -> Tensor:
    return states.gather(1, order[..., None].expand_as(states))


class SelfAttention(nn.Module):
    """A weighted sum over time (the paper's equation 9)."""

    def __init__(self, width: int, size: int) -> None:
        super().__init__()
        self.weigh = nn.Sequential(nn.Linear(width, size, bias=False), nn.Tanh(), nn.Linear(size, 1, bias=False))

    def forward(self, steps: Tensor, present: Tensor | None = None) -> Tensor:
        """From (pair, time, width) to (pair, width)."""
        weights = self.weigh(steps)
        if present is not None:
            weights = weights.masked_fill(~present[..., None], -torch.inf)
        return (weights.softmax(1) * steps).sum(1)
