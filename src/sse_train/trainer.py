"""The training loop, with early stopping and a checkpoint after each epoch."""

from __future__ import annotations

import copy
import hashlib
import pickle
import random
import sys
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch
from torch import Tensor

from sse_matcher.errors import MatcherError
from sse_matcher.models.dssm.network import Dssm, Rows
from sse_matcher.models.folder import build_network
from sse_matcher.models.pair import PairModel
from sse_matcher.models.vectors import Vectors
from sse_train.metrics import evaluate
from sse_train.pairs import Pair, label_scale
from sse_train.progress import progress_bar
from sse_train.recipe import Recipe

_Sample = tuple[Rows, Rows, float]
_BATCHES_SORTED_TOGETHER = 8


@dataclass
class _Progress:
    epoch: int = 0
    best_epoch: int = 0
    best_accuracy: float = -1.0
    best_weights: dict[str, Tensor] = field(default_factory=dict)


class Trainer:
    def __init__(self, recipe: Recipe, vectors: Vectors, train: list[Pair], dev: list[Pair]) -> None:
        torch.manual_seed(recipe.seed)
        self._recipe, self._vectors, self._dev = recipe, vectors, dev
        self._network = build_network(recipe.network, vectors)
        rows = {text: vectors.vocabulary.rows(text) for text in {text for pair in train for text in pair[:2]}}
        scale = label_scale(train)
        self._samples = [(rows[pair.first], rows[pair.second], pair.label / scale) for pair in train]
        self._fingerprint = hashlib.sha256(repr((recipe, self._samples, dev)).encode()).hexdigest()
        parameters, rate = self._network.parameters(), recipe.training.learning_rate
        self._optimiser = (
            torch.optim.RMSprop(parameters, rate, alpha=0.9, eps=1e-7)  # Keras's defaults
            if recipe.training.optimiser == "rmsprop"
            else torch.optim.AdamW(parameters, rate)
        )

    def run(self, checkpoint: Path) -> Dssm:
        """Train, going on from `checkpoint` if it exists, and give the network of the best epoch."""
        settings = self._recipe.training
        state = self._resume(checkpoint) if checkpoint.exists() else _Progress()
        while state.epoch < min(settings.epochs, state.best_epoch + settings.patience):
            loss = self._epoch(state.epoch)
            state.epoch += 1
            accuracy = evaluate(PairModel(self._network.eval(), self._vectors), self._dev)["accuracy"] or 0.0
            if accuracy > state.best_accuracy:
                state = _Progress(state.epoch, state.epoch, accuracy, copy.deepcopy(self._network.state_dict()))
            self._save(checkpoint, state)
            print(f"epoch {state.epoch}: loss {loss:.4f}, dev accuracy {accuracy:.4f}", file=sys.stderr, flush=True)
        self._network.load_state_dict(state.best_weights)
        return self._network.eval()

    def _epoch(self, epoch: int) -> float:
        # Seeding each epoch makes a resumed run equal an unbroken one.
        torch.manual_seed(self._recipe.seed + epoch)
        batches = self._batches(random.Random(self._recipe.seed + epoch))
        settings, total = self._recipe.training, 0.0
        self._network.train()
        with progress_bar() as progress:
            for step, batch in enumerate(progress.track(batches, description=f"Epoch {epoch + 1}")):
                if settings.decay:
                    done = (epoch + step / len(batches)) / settings.epochs
                    self._optimiser.param_groups[0]["lr"] = settings.learning_rate * (1 - done)
                total += self._step(batch)
        return total / len(batches)

    def _batches(self, chance: random.Random) -> list[list[_Sample]]:
        """Shuffled, in either order of the two sentences, and of like length so that little is padding."""
        samples: list[_Sample] = [
            (a, b, label) if chance.random() < 0.5 else (b, a, label) for a, b, label in self._samples
        ]
        chance.shuffle(samples)
        size = max(2, self._recipe.training.batch)
        batches = []
        for start in range(0, len(samples), size * _BATCHES_SORTED_TOGETHER):
            group = sorted(samples[start : start + size * _BATCHES_SORTED_TOGETHER], key=_length)
            batches += [group[first : first + size] for first in range(0, len(group), size)]
        chance.shuffle(batches)
        return [batch for batch in batches if len(batch) > 1]  # Batch normalisation needs two.

    def _step(self, batch: list[_Sample]) -> float:
        first, second, labels = zip(*batch, strict=True)
        span = self._network.span(max(map(_length, batch)))
        logits = self._network(self._network.pad(first, span), self._network.pad(second, span))
        loss = torch.nn.functional.binary_cross_entropy_with_logits(logits, logits.new_tensor(labels))
        self._optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self._network.parameters(), 5.0)
        self._optimiser.step()
        return loss.item()

    def _save(self, checkpoint: Path, state: _Progress) -> None:
        partial = checkpoint.with_suffix(".partial")
        weights, optimiser = self._network.state_dict(), self._optimiser.state_dict()
        torch.save(
            {"run": self._fingerprint, "weights": weights, "optimiser": optimiser, "state": asdict(state)}, partial
        )
        partial.replace(checkpoint)

    def _resume(self, checkpoint: Path) -> _Progress:
        remedy = "Delete the file to start again, or choose another --output."
        try:
            saved = torch.load(checkpoint, map_location="cpu", weights_only=True)
        except (RuntimeError, EOFError, pickle.UnpicklingError) as error:
            raise MatcherError(f"{checkpoint}: the checkpoint is damaged. {remedy}") from error
        if saved["run"] != self._fingerprint:
            raise MatcherError(f"{checkpoint}: this unfinished run had another recipe or other data. {remedy}")
        self._network.load_state_dict(saved["weights"])
        self._optimiser.load_state_dict(saved["optimiser"])
        print(f"Going on after epoch {saved['state']['epoch']}.", file=sys.stderr)
        return _Progress(**saved["state"])


def _length(sample: _Sample) -> int:
    return max(len(sample[0][0]), len(sample[1][0]))
