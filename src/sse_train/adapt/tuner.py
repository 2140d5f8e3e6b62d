"""Draws each sentence towards a few others of its entry, and away from the other entries of its bank."""

from __future__ import annotations

import random
from collections.abc import Iterator
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize

from sse_matcher.models.encoder.torch_encoder import TorchEncoder
from sse_train.adapt.low_rank import LowRank

NO_ENTRY = -1
BATCH = 32
_BATCHES_SORTED_TOGETHER = 8


class Line(NamedTuple):
    text: str
    entry: int
    """Numbered across all banks. NO_ENTRY for speech that must stay where it is."""
    bank: int


class Settings(NamedTuple):
    learning_rate: float
    sharpness: float = 15.0
    shots: int = 4
    """How many sentences, on average, stand for an entry in one step."""
    anchor: float = 0.5
    """The pull towards each sentence's untuned vector, which keeps what the encoder knows of other speech."""
    forget: float = 0.1
    """The chance that a word is left out."""


class Tuner:
    """Each sentence's latest vector is remembered, so every step sets it against all entries at no further cost."""

    def __init__(self, encoder: TorchEncoder, model: LowRank, lines: list[Line], settings: Settings, seed: int) -> None:
        self._encoder, self._lines, self._settings, self._random = encoder, lines, settings, random.Random(seed)
        self._untuned = encoder.encode([line.text for line in lines]).clone()
        self._latest, device = self._untuned.clone(), self._untuned.device
        self._entries = torch.tensor([line.entry for line in lines], device=device)
        self._banks = torch.tensor([line.bank for line in lines], device=device)
        self._named = self._entries != NO_ENTRY
        self._sizes = self._entries[self._named].bincount()
        self._bank_of = torch.zeros_like(self._sizes).index_put_(
            (self._entries[self._named],), self._banks[self._named]
        )
        encoder.model = model
        self._optimiser = torch.optim.AdamW(list(model.factors.values()), weight_decay=0.0)
        self._batches = self._endless_batches()

    def step(self, done: float) -> float:
        """`done` is the share of the run that is over. Gives the loss."""
        for group in self._optimiser.param_groups:
            group["lr"] = self._settings.learning_rate * min(0.05 + done / 0.05, 1.0, 1.5 * (1 - done))
        rows = next(self._batches)
        vectors = self._encoder.encode_batch([self._thinned(self._lines[row].text) for row in rows])
        loss = self._loss(vectors, torch.tensor(rows, device=vectors.device))
        self._optimiser.zero_grad()
        loss.backward()
        self._optimiser.step()
        self._latest[rows] = vectors.detach()
        return float(loss.detach())

    def _loss(self, vectors: Tensor, rows: Tensor) -> Tensor:
        drift = 1 - (vectors * self._untuned[rows]).sum(1)
        drawn = self._named & (
            torch.rand(len(self._lines), device=rows.device) * self._sizes[self._entries] < self._settings.shots
        )
        drawn[rows] = False
        sums = vectors.new_zeros(len(self._sizes), vectors.shape[1])
        sums.index_add_(0, self._entries[drawn], self._latest[drawn])
        rivals = sums.any(1) & (self._bank_of == self._banks[rows, None])
        entries = self._entries[rows]
        usable = self._named[rows] & sums.any(1)[entries]
        logits = (self._settings.sharpness * vectors @ normalize(sums, dim=1).T).masked_fill(~rivals, -1e4)
        mistakes = cross_entropy(logits[usable], entries[usable], reduction="sum")
        return mistakes / len(rows) + self._settings.anchor * (drift * (1 + 3 * ~self._named[rows])).mean()

    def _thinned(self, text: str) -> str:
        words = text.split()
        kept = [word for word in words if len(words) < 5 or self._random.random() >= self._settings.forget]
        return " ".join(kept)

    def _endless_batches(self) -> Iterator[list[int]]:
        """Sentences of like length go together, so little is padded."""
        while True:
            order = self._random.sample(range(len(self._lines)), len(self._lines))
            batches = []
            for start in range(0, len(order), BATCH * _BATCHES_SORTED_TOGETHER):
                rows = order[start : start + BATCH * _BATCHES_SORTED_TOGETHER]
                rows.sort(key=lambda row: len(self._lines[row].text.encode()))
                batches += [rows[first : first + BATCH] for first in range(0, len(rows), BATCH)]
            yield from self._random.sample(batches, len(batches))
