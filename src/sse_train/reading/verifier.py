"""Trains the verifier."""

from __future__ import annotations

import logging
import random
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as surprise

from sse_matcher.decide.briefing import PAIR_FACTS
from sse_matcher.models.loaded import Models
from sse_matcher.slots.cube import LAYERS, STATE_WIDTH
from sse_train.cases import FOLDERS, read_rows, training_triples
from sse_train.reading import lessons
from sse_train.reading.fitting import batches, export, fit, kept
from sse_train.reading.material import Material, Trade
from sse_train.reading.rewordings import Reworder
from sse_train.reading.trials import UNKNOWN, Trial, trials_of
from sse_train.reading.verifier_network import Comparison, Projection

_WITHOUT_ENCODER, _WITHOUT_PAIR_MODEL = 0.2, 0.12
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
        if self.training and random.random() < _WITHOUT_PAIR_MODEL:
            facts[:, PAIR_FACTS] = 0
        halves = torch.cat([self.encode(examples[:, :-2]), examples[:, -2:]], -1)
        padded = nn.utils.rnn.pad_sequence(list(halves.split([sum(map(len, t.examples)) for t in batch])), True)
        return [self.encode(vectors), signs, padded, facts]

    def forward(self, batch: Sequence[Trial]) -> Tensor:
        return self.compare.logits(*self.inputs(batch))


def gather_trials(material: Material, output: Path, count: int) -> tuple[list[Trial], dict[str, list[Trial]]]:
    """To learn from, and of each kind to measure on. `count` sentences are composed for each bank."""
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    usual, plain = Models("auto", "3dssm", "cpu", 1), Models("none", "3dssm", "cpu", 1)
    usual.verifies = plain.verifies = False

    def read(name: str, trades: Iterable[Trade], share: float = _WITHOUT_ENCODER) -> list[Trial]:
        def trials() -> list[Trial]:
            found: list[Trial] = []
            for trade in trades:
                some = trade._replace(said=material.chance.sample(trade.said, round(share * len(trade.said))))
                found += [*trials_of(material, trade, usual), *(trials_of(material, some, plain) if share else ())]
            return found

        return kept(output / f"{material.language}-{name}.pt", trials)

    def enlarged(trade: Trade) -> Trade:
        more = lessons.composed(material, trade, count).said + Reworder(material).reworded(trade, count // 2).said
        return trade._replace(said=trade.said + more)

    dev_triples = read_rows(material.repository / FOLDERS["dev"] / "contrasts.tsv")
    dev = {
        "commands": read("dev", material.dev_trades, 0),
        "faq": read("dev-faq", material.dev_faqs, 0),
        "triples": read("dev-triples", lessons.from_triples(material, dev_triples), 0),
    }
    trials = read("triples", lessons.from_triples(material, training_triples(material.repository)))
    trials += read("faq", material.faqs)
    trials += read("phrasebook", lessons.from_phrasebook(material, count))
    trials += read("public", lessons.from_public_sets(material))
    return trials + read("trades", map(enlarged, material.trades)), dev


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


def _report(network: Network, dev: Mapping[str, Sequence[Trial]]) -> str:
    lines = []
    for kind, trials in dev.items():
        own = list(batches(confident(trials), random.Random(0)))
        scores = torch.cat([network(batch)[:, 0] for batch in own])
        lines.append(f"\n  {kind}: {separation(scores, [trial for batch in own for trial in batch])}")
    return "".join(lines)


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
