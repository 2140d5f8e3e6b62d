"""The training loop, with early stopping and a checkpoint after each epoch."""

from __future__ import annotations

import copy
import hashlib
import random
import statistics
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, mse_loss

from sse_matcher.errors import MatcherError
from sse_matcher.models.network import PairNetwork
from sse_matcher.models.pair import PairModel
from sse_train.checkpoint import Checkpoint
from sse_train.cluster import Cluster
from sse_train.metrics import evaluate
from sse_train.pairs import Pair, label_scale
from sse_train.progress import progress_bar
from sse_train.recipe import Recipe

_Sample = tuple[Any, Any, float]


@dataclass
class History:
    losses: list[list[float]] = field(default_factory=list)
    """For each epoch, the loss of each step."""
    measures: list[float] = field(default_factory=list)
    """For each epoch, the recipe's measure on the dev pairs."""

    @property
    def best_epoch(self) -> int:
        """From 1; the first of equals."""
        return self.measures.index(max(self.measures)) + 1 if self.measures else 0


class Trainer:
    def __init__(
        self,
        recipe: Recipe,
        network: PairNetwork[Any],
        train: Sequence[list[Pair]],
        dev: Sequence[list[Pair]],
        cluster: Cluster,
    ) -> None:
        """`train` and `dev` hold one list for each data set, since each has its own scale of labels."""
        self._recipe, self._network, self._dev, self._cluster = recipe, network, dev, cluster
        texts = list({text for pairs in train for pair in pairs for text in pair[:2]})
        read = dict(zip(texts, network.read(texts), strict=True))
        scales = map(label_scale, train)
        self._samples = [
            (read[a], read[b], label / scale)
            for pairs, scale in zip(train, scales, strict=True)
            for a, b, label in pairs
        ]
        if len(self._samples) < 2 * cluster.size:
            raise MatcherError(f"{len(self._samples)} training pairs are too few. Give two or more for each process.")
        self._fingerprint = hashlib.sha256(repr((recipe, self._samples, dev)).encode()).hexdigest()
        self._shared = cluster.share_gradients(network)
        settings = recipe.training
        self._optimiser = (
            torch.optim.RMSprop(network.parameters(), settings.learning_rate, alpha=0.9, eps=1e-7)  # Keras's defaults
            if settings.optimiser == "rmsprop"
            else torch.optim.AdamW(network.parameters(), settings.learning_rate)
        )
        self._mixed = settings.mixed_precision and cluster.device.type == "cuda"
        self._scaler = torch.amp.GradScaler(cluster.device.type, enabled=self._mixed)

    def run(self, path: Path) -> History:
        """Train, going on from the checkpoint at `path` if there is one. The network ends as in its best epoch."""
        settings, checkpoint = self._recipe.training, Checkpoint(path, self._fingerprint)
        parts: dict[str, Any] = {"weights": self._network, "optimiser": self._optimiser, "scaler": self._scaler}
        history, best = History(), {}
        if self._cluster.size > 1:
            self._report(f"Training in {self._cluster.size} processes.")
        if saved := self._cluster.from_leader(checkpoint.load):
            for name, part in parts.items():
                part.load_state_dict(saved[name])
            history, best = History(**saved["history"]), saved["best"]
            self._report(f"Going on after epoch {len(history.losses)}.")
        while (epoch := len(history.losses)) < min(settings.epochs, history.best_epoch + settings.patience):
            history.losses.append(self._epoch(epoch))
            history.measures.append(self._cluster.from_leader(self._measure))
            if history.best_epoch == epoch + 1:
                best = copy.deepcopy(self._network.state_dict())
            if self._cluster.leads:
                states = {name: part.state_dict() for name, part in parts.items()}
                checkpoint.save({**states, "history": asdict(history), "best": best})
            loss = statistics.fmean(history.losses[-1])
            self._report(f"epoch {epoch + 1}: loss {loss:.4f}, dev {settings.measure} {history.measures[-1]:.4f}")
        self._network.load_state_dict(best)
        self._network.eval()
        return history

    def _report(self, line: str) -> None:
        if self._cluster.leads:
            print(line, file=sys.stderr, flush=True)

    def _measure(self) -> float:
        model = PairModel(self._network.eval())
        return statistics.fmean(evaluate(model, pairs)[self._recipe.training.measure] or 0.0 for pairs in self._dev)

    def _epoch(self, epoch: int) -> list[float]:
        # Seeding each epoch makes a resumed run equal an unbroken one.
        settings, cluster, seed = self._recipe.training, self._cluster, self._recipe.seed + epoch
        torch.manual_seed(seed + cluster.rank * settings.epochs)
        batches = self._batches(random.Random(seed))
        losses = []
        self._shared.train()
        with progress_bar(cluster.leads) as progress:
            for step, batch in enumerate(progress.track(batches, description=f"Epoch {epoch + 1}")):
                if settings.decay:
                    done = (epoch + step / len(batches)) / settings.epochs
                    self._optimiser.param_groups[0]["lr"] = settings.learning_rate * (1 - done)
                losses.append(self._step(batch[cluster.rank :: cluster.size]))
        return torch.stack(losses).tolist()

    def _batches(self, chance: random.Random) -> list[list[_Sample]]:
        """Shuffled, in either order of the two sentences, and of like length so that little is padding."""
        samples = [(a, b, label) if chance.random() < 0.5 else (b, a, label) for a, b, label in self._samples]
        chance.shuffle(samples)
        least = 2 * self._cluster.size  # Batch normalisation needs two pairs in each process.
        size, length = max(least, self._recipe.training.batch), self._network.length
        batches, together = [], size * self._recipe.training.sorted_batches
        for start in range(0, len(samples), together):
            group = samples[start : start + together]
            group.sort(key=lambda sample: max(length(sample[0]), length(sample[1])))
            batches += [group[first : first + size] for first in range(0, len(group), size)]
        chance.shuffle(batches)
        return [batch for batch in batches if len(batch) >= least]

    def _step(self, batch: list[_Sample]) -> Tensor:
        first, second, labels = zip(*batch, strict=True)
        with torch.autocast(self._cluster.device.type, enabled=self._mixed):
            logits = self._shared(first, second).float()
        wanted = logits.new_tensor(labels)
        if self._recipe.training.loss == "squared_error":
            loss = mse_loss(logits.sigmoid(), wanted)
        else:
            loss = binary_cross_entropy_with_logits(logits, wanted)
        self._optimiser.zero_grad()
        self._scaler.scale(loss).backward()
        self._scaler.unscale_(self._optimiser)
        torch.nn.utils.clip_grad_norm_(self._network.parameters(), 5.0)
        self._scaler.step(self._optimiser)
        self._scaler.update()
        return loss.detach()
