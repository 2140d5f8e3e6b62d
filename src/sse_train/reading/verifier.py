"""Trains the verifier."""

from __future__ import annotations

import logging
import random
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as surprise

from sse_matcher.models.loaded import Models
from sse_matcher.slots.cube import LAYERS, STATE_WIDTH
from sse_train.reading import lessons
from sse_train.reading.fitting import batches, export, fit, kept
from sse_train.reading.material import Material, Trade
from sse_train.reading.rewordings import Reworder
from sse_train.reading.trials import UNKNOWN, Trial, trials_of
from sse_train.reading.verifier_network import Comparison, Projection

_WITHOUT_ENCODER = 0.25
_UNFAMILIAR = 0.04
"""The share of steps that stand for a user's own encoder, whose search is good and whose vectors are of no use."""
_SOFTNESS = 0.02
_RIGHT_LOST = 0.05


class Network(nn.Module):
    def __init__(self, trial: Trial) -> None:
        super().__init__()
        self.encode = Projection((trial.vectors.shape[1] - LAYERS * STATE_WIDTH) // 2)
        self.compare = Comparison(trial.signs.shape[1], len(trial.facts))

    def inputs(self, batch: Sequence[Trial]) -> list[Tensor]:
        """Those of the comparison."""
        vectors, signs, facts = (torch.from_numpy(np.stack([t[part] for t in batch])).float() for part in (0, 1, 3))
        examples = torch.from_numpy(np.concatenate([each for trial in batch for each in trial.examples])).float()
        if self.training and random.random() < _UNFAMILIAR:
            vectors[..., -LAYERS * STATE_WIDTH :] = examples[:, -LAYERS * STATE_WIDTH - 2 : -2] = facts[:, -1] = 0
        halves = torch.cat([self.encode(examples[:, :-2]), examples[:, -2:]], -1)
        padded = nn.utils.rnn.pad_sequence(list(halves.split([sum(map(len, t.examples)) for t in batch])), True)
        return [self.encode(vectors), signs, padded, facts]

    def forward(self, batch: Sequence[Trial]) -> Tensor:
        return self.compare.logits(*self.inputs(batch))


def gather_trials(material: Material, output: Path, count: int) -> tuple[list[Trial], list[Trial]]:
    """To learn from, and to measure on. `count` sentences are composed for each bank."""
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    usual, plain = Models("auto", "none", "cpu"), Models("none", "none", "cpu")

    def read(name: str, trades: Iterable[Trade], share: float = _WITHOUT_ENCODER) -> list[Trial]:
        def trials() -> list[Trial]:
            found: list[Trial] = []
            for trade in trades:
                some = trade._replace(said=material.chance.sample(trade.said, round(share * len(trade.said))))
                found += [*trials_of(material, trade, usual), *(trials_of(material, some, plain) if share else ())]
            return found

        return kept(output / f"{material.language}-{name}.pt", trials)

    trials = read("written", material.trades)
    trials += read("composed", (lessons.composed(material, trade, count) for trade in material.trades))
    trials += read("reworded", (Reworder(material).reworded(trade, count // 2) for trade in material.trades))
    trials += read("phrasebook", lessons.from_phrasebook(material, count // 2))
    return trials + read("public", lessons.from_public_sets(material)), read("dev", material.dev_trades, 0)


def train_verifier(material: Material, output: Path, count: int, epochs: int) -> None:
    trials, dev = gather_trials(material, output, count)
    torch.manual_seed(0)
    random.seed(0)
    network = Network(trials[0])
    network.encode.start_from(torch.from_numpy(np.concatenate([trial.vectors for trial in trials[::7]])).float())
    fit(network, trials, lambda batch: _loss(network, batch), epochs, lambda: _report(network, dev))
    with torch.no_grad():
        vectors, inputs = torch.from_numpy(trials[0].vectors[None]).float(), network.inputs(trials[:1])
    export(network.encode, [vectors], output / f"{material.language}-encode.onnx")
    export(network.compare, inputs, output / f"{material.language}-compare.onnx")


def _loss(network: Network, batch: Sequence[Trial]) -> Tensor:
    logits, leftover = network(batch), torch.from_numpy(np.stack([trial.leftover for trial in batch]))
    same = torch.tensor([1 - _SOFTNESS if trial.is_same else _SOFTNESS for trial in batch])
    tokens = surprise(logits[:, 1:], leftover.clamp(min=0), reduction="none") * (leftover != UNKNOWN)
    return surprise(logits[:, 0], same, reduction="sum") + 0.5 * tokens.sum()


def _report(network: Network, dev: Sequence[Trial]) -> str:
    own = list(batches(confident(dev), random.Random(0)))
    return separation(torch.cat([network(batch)[:, 0] for batch in own]), [trial for batch in own for trial in batch])


def confident(trials: Sequence[Trial]) -> list[Trial]:
    """The readings that the matcher might act on."""
    return [trial for trial in trials if trial.confidence > 0.5]


def separation(scores: Tensor, trials: Sequence[Trial]) -> str:
    """How well the scores tell right readings from wrong ones."""
    is_same = torch.tensor([trial.is_same for trial in trials])
    right, wrong = scores[is_same], scores[~is_same]
    area, caught = (right[:, None] > wrong).float().mean(), (wrong < right.quantile(_RIGHT_LOST)).float().mean()
    traded = f"{caught:.1%} of {len(wrong)} wrong readings caught for {_RIGHT_LOST:.0%} of {len(right)} right ones"
    return f"area {area:.3f}; {traded}"
