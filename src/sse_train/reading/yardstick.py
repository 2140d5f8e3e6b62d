"""A cross-encoder that learns from the verifier's trials, to show what the verifier's small size costs."""

from __future__ import annotations

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from sse_matcher.models.encoder.bert import Bert
from sse_matcher.models.encoder.torch_encoder import TorchEncoder
from sse_matcher.models.encoder.tuning import choose_encoders
from sse_train.adapt.low_rank import LowRank
from sse_train.reading.material import Material
from sse_train.reading.trials import Trial
from sse_train.reading.verifier import confident, gather_trials, separation

_BATCH, _RANK, _RATE = 32, 16, 1.5e-3


def measure_yardstick(material: Material, output: Path, count: int, epochs: int) -> str:
    """It reads the clause and the nearest example as one text. Nothing is kept of it."""
    trials, dev = gather_trials(material, output, count)
    base, changes = choose_encoders("auto", [material.language])[material.language]
    encoder, chance = TorchEncoder(base, "cpu", changes), random.Random(0)
    assert isinstance(encoder.model, Bert)
    torch.manual_seed(0)
    encoder.model = model = LowRank(encoder.model, _RANK, 0.0)
    head = torch.nn.Linear(encoder.encode(["a"]).shape[1], 1)

    def scores(batch: Sequence[Trial]) -> Tensor:
        return head(10 * encoder.encode_batch([" = ".join(trial.texts) for trial in batch]))[:, 0]

    optimiser = torch.optim.AdamW([*model.factors.values(), *head.parameters()], weight_decay=0.0)
    distinct = list({trial.texts: trial for trial in trials}.values())
    steps = [batch for _ in range(epochs) for batch in _batches(distinct, chance)]
    for step, batch in enumerate(steps):
        optimiser.param_groups[0]["lr"] = _RATE * min(0.05 + 20 * step / len(steps), 1 - step / len(steps))
        optimiser.zero_grad()
        binary_cross_entropy_with_logits(scores(batch), torch.tensor([float(t.is_same) for t in batch])).backward()
        optimiser.step()
    with torch.no_grad():
        own = _batches(confident(dev["commands"]), chance)
        return separation(torch.cat(list(map(scores, own))), [trial for batch in own for trial in batch])


def _batches(trials: Sequence[Trial], chance: random.Random) -> list[list[Trial]]:
    ordered = sorted(trials, key=lambda trial: len("".join(trial.texts)) + 8 * chance.random())
    cut = [ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH)]
    return chance.sample(cut, len(cut))
