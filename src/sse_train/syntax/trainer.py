"""Trains the biaffine parser on treebanks."""

from __future__ import annotations

import copy
import random
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from sse_matcher.errors import MatcherError
from sse_matcher.models.sscnn.parser.biaffine import BiaffineParser, batches_by_length
from sse_matcher.models.sscnn.parser.features import features_of
from sse_matcher.models.sscnn.parser.network import UNKNOWN_ROW, BiaffineConfig, own_heads
from sse_train.progress import progress_bar
from sse_train.run import prepare_output
from sse_train.syntax.conllu import Parsed, read_conllu
from sse_train.syntax.sampling import epoch_sentences
from sse_train.syntax.scores import Attachment, attachment

EPOCHS = 20
_BATCH_WORDS = 600
_LEARNING_RATE = 4e-3
_MOST_FEATURES = 13_000


def train_parser(
    train: Sequence[Path],
    dev: Sequence[Path],
    output: Path,
    device: torch.device,
    *,
    epochs: int = EPOCHS,
    seed: int = 0,
    network: BiaffineConfig | None = None,
) -> Attachment:
    """Write the epoch with the best LAS, averaged over the dev files, to `output`, and return its dev scores."""
    if not train or not dev or epochs < 1:
        raise MatcherError("a parser needs a train file, a dev file and an epoch. Give at least one of each.")
    treebanks, held_out = [read_conllu(path) for path in train], [read_conllu(path) for path in dev]
    prepare_output(output)
    torch.manual_seed(seed)
    chance = random.Random(seed)
    trainer = _Trainer(treebanks, network or BiaffineConfig(), device)
    best, weights = Attachment(-1, -1), {}
    for epoch in range(epochs):
        loss = trainer.run_epoch(epoch_sentences(treebanks, chance), epoch, epochs, chance)
        each = [attachment(trainer.parser, sentences) for sentences in held_out]
        scores = Attachment(fmean(one.uas for one in each), fmean(one.las for one in each))
        print(f"epoch {epoch + 1}: loss {loss:.4f}, dev UAS {scores.uas:.4f}, LAS {scores.las:.4f}", file=sys.stderr)
        if scores.las >= best.las:
            best, weights = scores, copy.deepcopy(trainer.parser.network.state_dict())
    trainer.parser.network.load_state_dict(weights)
    trainer.parser.save(output)
    return best


class _Trainer:
    def __init__(self, treebanks: Sequence[Sequence[Parsed]], config: BiaffineConfig, device: torch.device) -> None:
        words = (word for treebank in treebanks for sentence in treebank for word in sentence.words)
        counts = Counter(feature for word in words for feature in features_of(word))
        known = {feature: count for feature, count in counts.most_common(_MOST_FEATURES) if count > 1}
        self.parser = BiaffineParser(config, list(known), device)
        # The rarer a feature, the more often it is hidden, so that the network learns to do without it.
        self._hiding = 0.05 + 1 / (1 + torch.tensor([1, *known.values()], device=device))
        self._network = self.parser.network
        self._optimiser = torch.optim.AdamW(
            self._network.parameters(), betas=(0.9, 0.95), weight_decay=0.03, fused=torch.__version__ >= "2.4"
        )

    def run_epoch(self, sentences: Sequence[Parsed], epoch: int, epochs: int, chance: random.Random) -> float:
        """The mean loss of a word."""
        batches = list(batches_by_length([sentence.words for sentence in sentences], _BATCH_WORDS))
        chance.shuffle(batches)
        total = 0.0
        self._network.train()
        with progress_bar() as progress:
            for step, batch in enumerate(progress.track(batches, description=f"epoch {epoch + 1}")):
                done = (epoch + (step + 0.5) / len(batches)) / epochs
                self._optimiser.param_groups[0]["lr"] = _LEARNING_RATE * min(done / 0.02, 1, (1 - done) / 0.7)
                loss = self._loss([sentences[index] for index in batch])
                self._optimiser.zero_grad()
                # Not the batch's own mean: a rare length makes a small batch, whose words must not count for more.
                (loss / _BATCH_WORDS).backward()
                torch.nn.utils.clip_grad_norm_(self._network.parameters(), 2)
                self._optimiser.step()
                total += loss.item()
        self._network.eval()
        return total / sum(len(sentence.words) for sentence in sentences)

    def _loss(self, batch: Sequence[Parsed]) -> Tensor:
        rows = self.parser.rows([sentence.words for sentence in batch])
        heads, relations = rows.new_tensor([sentence.tree for sentence in batch]).unbind(1)
        hiding = self._hiding[rows]
        arcs, states = self._network(rows.masked_fill(torch.rand_like(hiding) < hiding, UNKNOWN_ROW))
        labels = self._network.relations(states, heads)
        arc_loss = cross_entropy(arcs.flatten(0, 1), own_heads(heads).flatten(), reduction="sum")
        return arc_loss + cross_entropy(labels.flatten(0, 1), relations.flatten(), reduction="sum")
