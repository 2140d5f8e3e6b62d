"""Fits the calibration on dev sentences. Run it after any change to the search, the evidence or the models."""

from __future__ import annotations

import logging
import tempfile
from collections import defaultdict
from itertools import chain
from pathlib import Path

import torch
from torch import Tensor

from sse_matcher.decide.calibration import FILE, features, logits
from sse_matcher.models.loaded import Models
from sse_matcher.models.pair import PairModel
from sse_matcher.models.tensors import save_tensors
from sse_train.calibrate.trials import (
    PLACES,
    Trial,
    command_banks,
    near_miss_banks,
    overheard,
    public_banks,
    trials_of,
    uneven_banks,
    without_test_sentences,
)
from sse_train.cases import held_out
from sse_train.shared_encoders import shared_encoders

NETWORKS, HIDDEN, STEPS = 3, 24, 150
# Both were chosen by leaving out whole banks.
PULL, DIRECT_PULL = 1e-3, 2e-5


def batch(trials: list[Trial]) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """The features, which places are empty, the right places and the weights."""
    rows = [features(trial.evidence, trial.circumstances) for trial in trials]
    padded = torch.nn.utils.rnn.pad_sequence([torch.tensor(each) for each in rows], batch_first=True)
    empty = torch.arange(padded.shape[1]) >= torch.tensor([len(each) for each in rows])[:, None]
    right = torch.tensor([padded.shape[1] if trial.right == PLACES else trial.right for trial in trials])
    return padded, empty, right, torch.tensor([trial.weight for trial in trials])


def odds(rows: Tensor, empty: Tensor, weights: dict[str, Tensor]) -> Tensor:
    """The last place is for none of the entries."""
    return torch.nn.functional.pad(logits(rows, weights, torch.tanh).masked_fill(empty, -1e9), (0, 1))


def fit(trials: list[Trial]) -> dict[str, Tensor]:
    """The mean of several networks, as one wider network."""
    nets = [_fit_one(trials, seed) for seed in range(NETWORKS)]
    joined = {name: torch.cat([net[name] for net in nets], dim=-1) for name in ("inner", "inner_bias", "outer")}
    means = {name: torch.stack([net[name] for net in nets]).mean(0) for name in ("direct", "bias")}
    return {**joined, **means, "outer": joined["outer"] / NETWORKS}


def _fit_one(trials: list[Trial], seed: int) -> dict[str, Tensor]:
    """The weights under which the right outcomes are most likely, with a pull towards zero."""
    rows, empty, right, shares = batch(trials)
    torch.manual_seed(seed)
    mean, scale = rows[~empty].mean(0), rows[~empty].std(0).clamp(min=0.1)
    rows, width = (rows - mean) / scale, rows.shape[-1]
    weights = {"inner": 0.1 * torch.randn(width, HIDDEN), "outer": 0.1 * torch.randn(HIDDEN)}
    weights |= {"direct": torch.zeros(width), "inner_bias": torch.zeros(HIDDEN), "bias": torch.zeros(1)}
    optimiser = torch.optim.LBFGS(
        [w.requires_grad_() for w in weights.values()], max_iter=STEPS, history_size=20, line_search_fn="strong_wolfe"
    )

    def loss() -> Tensor:
        optimiser.zero_grad()
        surprise = torch.nn.functional.cross_entropy(odds(rows, empty, weights), right, reduction="none")
        pull = PULL * (weights["inner"].square().sum() + weights["outer"].square().sum())
        total = surprise @ shares / shares.sum() + pull + DIRECT_PULL * weights["direct"].square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    fitted = {name: each.detach() for name, each in weights.items()}
    inner, direct = fitted["inner"] / scale[:, None], fitted["direct"] / scale
    biases = {"inner_bias": fitted["inner_bias"] - mean @ inner, "bias": fitted["bias"] - mean @ direct}
    return {**fitted, "inner": inner, "direct": direct, **biases}


def calibrate(repository: Path, data: Path, output: Path) -> None:
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    trials, held = defaultdict(list), held_out(repository)
    with tempfile.TemporaryDirectory() as name, shared_encoders():
        folder, other = Path(name), PairModel.load("sscnn", "cpu")
        each_encoder = [Models(encoder, "3dssm", "cpu", 1) for encoder in ("auto", "none")]
        for lesson in chain(
            command_banks(repository),
            overheard(repository, data),
            near_miss_banks(repository, folder),
            uneven_banks(repository),
            public_banks(data / "intents", folder),
        ):
            for models in each_encoder:
                models.verifies = False
                for profile, trial in trials_of(without_test_sentences(lesson, held), models, other):
                    trials[profile].append(trial)
    fitted = {f"{models}.{name}": each for models, own in trials.items() for name, each in fit(own).items()}
    save_tensors(fitted, output / FILE)
