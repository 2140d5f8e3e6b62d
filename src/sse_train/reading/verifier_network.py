"""The verifier: a 3DSSM whose cube has the encoder's token vectors too, and which labels the tokens of one side."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn.functional import layer_norm, normalize

from sse_matcher.slots.cube import LAYERS, STATE_WIDTH

GRANULARITIES, FEATURES = 2 + LAYERS, 64
_EXAMPLE_SIGNS = 2
_FILTERS, _HIDDEN, _NOISE = 3, 80, 0.2


class Projection(nn.Module):
    """One sentence's half: from its vectors to its cube, (sentence, token, granularity and feature)."""

    def __init__(self, word_width: int) -> None:
        super().__init__()
        self._widths = [word_width] * 2 + [STATE_WIDTH] * LAYERS
        self.parts = nn.ModuleList(nn.Linear(width, FEATURES) for width in self._widths)

    @torch.no_grad()
    def start_from(self, vectors: Tensor) -> None:
        """The principal axes of these tokens, so that cosines mean from the start what they mean to the encoder."""
        for part, own in zip(self.parts, vectors.split(self._widths, -1), strict=True):
            assert isinstance(part, nn.Linear)
            own = own[own.any(-1)]
            axes = torch.linalg.eigh(own.T.cov()).eigenvectors[:, -FEATURES:].T
            part.weight.copy_(4 * axes)
            part.bias.copy_(-4 * axes @ own.mean(0))

    def forward(self, vectors: Tensor) -> Tensor:
        parts = zip(self.parts, vectors.split(self._widths, -1), strict=True)
        return torch.cat([normalize(part(own), dim=-1) * own.abs().amax(-1, True).sign() for part, own in parts], -1)


class Comparison(nn.Module):
    def __init__(self, signs: int, facts: int) -> None:
        super().__init__()
        self.sharpness = nn.Parameter(torch.full((GRANULARITIES,), 2.0))
        self.weigh = nn.Linear(GRANULARITIES * FEATURES + _EXAMPLE_SIGNS, 2)
        self.convolve = nn.Conv3d(3, _FILTERS, (1, GRANULARITIES, 1))
        self.facts, self.noise = nn.Sequential(nn.Linear(facts + 2 * GRANULARITIES, 48), nn.Tanh()), nn.Dropout(_NOISE)
        self.narrow = nn.Linear(_FILTERS * FEATURES + GRANULARITIES * FEATURES, 96)
        self.read = nn.LSTM(96 + 2 * GRANULARITIES + 2 + signs + 48, _HIDDEN, batch_first=True, bidirectional=True)
        self.leftover = nn.Sequential(nn.Linear(2 * _HIDDEN, 48), nn.ReLU(), nn.Linear(48, 1))
        self.same = nn.Sequential(nn.Linear(2 * _HIDDEN + 48 + 1, 64), nn.ReLU(), nn.Linear(64, 1))
        self.direct = nn.Linear(facts, 1, bias=False)

    def logits(self, cube: Tensor, signs: Tensor, halves: Tensor, facts: Tensor) -> Tensor:
        """(sentence, whether it is the same request and then whether each token is left over)

        `halves` has the examples' tokens one after another, and may be padded with zeros.
        """
        theirs, their_signs = halves.split([GRANULARITIES * FEATURES, _EXAMPLE_SIGNS], -1)
        own, other = (
            each.reshape(each.shape[0], -1, GRANULARITIES, FEATURES).transpose(1, 2) for each in (cube, theirs)
        )
        padding = (theirs.abs().amax(-1).sign() - 1) * 1e4
        cosines = own @ other.transpose(2, 3)  # (sentence, granularity, own token, their token)
        nearest = (cosines + padding[:, None, None]).amax(3).transpose(1, 2)
        agreed = torch.einsum("bgts,g->bts", cosines, self.sharpness)
        attention = (agreed + padding[:, None]).softmax(-1)
        aligned = attention[:, None] @ other
        # How much of the examples' telling words was said.
        weights = (self.weigh(4 * halves) + padding[..., None]).softmax(1)
        covered = (cosines.amax(2) @ weights).flatten(1)
        about = self.facts(torch.cat([facts, covered], -1))
        matched = torch.stack([own, aligned, 4 * (own - aligned).square()], 1).transpose(2, 3)
        convolved = self.convolve(6 * matched).relu()[:, :, :, 0].transpose(1, 2).flatten(2)
        tokens = layer_norm(self.narrow(self.noise(torch.cat([convolved, 6 * cube], -1))), (96,))
        likeness = [3 * nearest, 3 * (own * aligned).sum(-1).transpose(1, 2), attention @ their_signs]
        spread = about[:, None].expand(-1, cube.shape[1], -1)
        states = self.noise(self.read(torch.cat([self.noise(tokens), *likeness, 2 * signs, spread], -1))[0])
        leftover = self.leftover(states)[..., 0]
        worst = leftover.logsumexp(1, True)
        same = self.same(torch.cat([states.amax(1), about, worst / 4], -1)) + self.direct(facts) - worst / 2
        return torch.cat([same, leftover], -1)

    def forward(self, cube: Tensor, signs: Tensor, halves: Tensor, facts: Tensor) -> Tensor:
        return self.logits(cube, signs, halves, facts).sigmoid()
