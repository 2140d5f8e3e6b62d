"""The tagger's network, and its training."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from sse_matcher.arrays import Array
from sse_matcher.models.encoder.tuning import choose_encoders
from sse_matcher.models.loaded import Models
from sse_matcher.slots.cube import LAYERS, SIGNS, STATE_WIDTH, Cubes
from sse_matcher.slots.finder import ValueFinder
from sse_matcher.slots.lists import ListFinder
from sse_matcher.structure.tagger import Role
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.normalise import normalise
from sse_train.reading.compose import Composer, unsure
from sse_train.reading.fitting import batches, export, fit, kept
from sse_train.reading.marks import parse
from sse_train.reading.material import Material

_ROLES = {"^": Role.MARK, "~": Role.OLD, "*": Role.NEW, "{": Role.ASIDE, "(": Role.JOIN, "[": Role.ITEM}
_FLAGS = ("starts", "item starts", "texts", "breaks")
_UNKNOWN = -1
_WIDTH, _HIDDEN, _NOISE = 128, 96, 0.25
_WITHOUT_ENCODER = 0.15
_SCALE = 8.0
"""Brings the parts of unit vectors near the size that the first weights expect."""


class Tagged(NamedTuple):
    vectors: Array
    signs: Array
    roles: Array
    """(token, role): those that would be right."""
    flags: Array
    """(token, flag): 0, 1 or unknown."""


class Network(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.project, self.noise = nn.Linear(width, _WIDTH), nn.Dropout(_NOISE)
        self.read = nn.LSTM(_WIDTH + SIGNS, _HIDDEN, 2, batch_first=True, bidirectional=True, dropout=_NOISE)
        self.tag = nn.Linear(2 * _HIDDEN, len(Role) + len(_FLAGS))

    def logits(self, vectors: Tensor, signs: Tensor) -> Sequence[Tensor]:
        """Of the roles, and of the flags."""
        tokens = self.noise(nn.functional.layer_norm(self.project(_SCALE * vectors), (_WIDTH,)))
        return self.tag(self.noise(self.read(torch.cat([tokens, signs], -1))[0])).split([len(Role), len(_FLAGS)], -1)

    def forward(self, vectors: Tensor, signs: Tensor) -> Tensor:
        roles, flags = self.logits(vectors, signs)
        return torch.cat([roles.softmax(-1), flags.sigmoid()], -1)


def train_tagger(material: Material, output: Path, count: int, epochs: int) -> None:
    """`count` sentences are composed."""
    models, language = Models("auto", "none", "cpu"), material.language
    encoder = models.encoder(choose_encoders("auto", [language])[language])
    cubes = Cubes(models.vectors, lambda _: encoder)

    def read(name: str, lines: Iterable[str]) -> list[Tagged]:
        return kept(output / f"{language}-{name}.pt", lambda: list(_tagged(cubes, material, lines)))

    said = [each.line for trade in material.trades for each in trade.said if each.is_right or "<" in each.line]
    written = read("written", [*map(unsure, material.clauses), *material.texts])
    examples = 2 * written + read("said", map(unsure, material.chance.sample(said, min(len(said), count // 3))))
    examples += read("composed", Composer(material).lines(count))
    dev = read("dev", [*map(unsure, material.dev_clauses), *material.dev_texts])
    torch.manual_seed(0)
    network = Network(examples[0].vectors.shape[1])
    fit(network, examples, lambda batch: loss_of(network, batch), epochs, lambda: _report(network, dev))
    export(network, _tensors(examples[:1])[:2], output / f"{language}.onnx")


def _tagged(cubes: Cubes, material: Material, lines: Iterable[str]) -> Iterator[Tagged]:
    cleaner = Cleaner()
    finder = ValueFinder(ListFinder({}, [], cleaner), [], set())
    for marked in map(parse, lines):
        sentence = finder.read(cleaner.utterance(marked.text))
        if (
            sentence.tokens
            and sentence.language == material.language
            and normalise(marked.text) not in material.held_out
        ):
            cube = cubes.of(sentence)
            yield Tagged(
                cube.joined.astype(np.float16),
                cube.signs,
                *labels_of(marked.of_tokens(sentence), marked.is_cut_off),
            )


def labels_of(marks: Sequence[set[str]], is_cut_off: bool) -> tuple[Array, Array]:
    roles, flags = np.zeros((len(marks), len(Role)), bool), np.zeros((len(marks), len(_FLAGS)), np.float32)
    follows_join = False
    for place, own in enumerate(marks):
        role = next((role for mark, role in _ROLES.items() if mark in own), Role.PLAIN)
        before = next((each for each in reversed(marks[:place]) if "(" not in each), set())
        after = next((each for each in marks[place:] if "(" not in each), set())
        role = Role.LINK if role is Role.JOIN and "[" in before and "[" in after else role
        roles[place, role] = True
        starts = place > 0 and ("|" in own or (follows_join and role is not Role.JOIN))
        flags[place, :3] = starts, "1" in own, 1 if "«" in own else _UNKNOWN if "‹" in own else 0
        follows_join = role is Role.JOIN
    if any("<" in own and "‹" in own for own in marks):
        # Blocking words that a writer marked may be a take-back or a further order. They are never an aside.
        blocking = np.array(["<" in own for own in marks])
        roles[blocking], roles[~blocking, Role.OLD], flags[blocking, :2] = True, True, _UNKNOWN
        roles[~blocking, Role.ITEM], roles[blocking, Role.ASIDE] = True, False
    flags[:-1, -1], flags[-1, -1] = _UNKNOWN, is_cut_off
    return roles, flags


def _tensors(batch: Sequence[Tagged]) -> list[Tensor]:
    return [torch.from_numpy(np.stack(part)).float() for part in zip(*batch, strict=True)]


def loss_of(network: Network, batch: Sequence[Tagged]) -> Tensor:
    vectors, signs, roles, flags = _tensors(batch)
    vectors[torch.rand(len(batch)) < _WITHOUT_ENCODER, :, -LAYERS * STATE_WIDTH :] = 0
    signs[torch.rand(len(batch)) < 0.2, :, :2] = 0  # The same sentence from a recogniser that gives no punctuation.
    role_logits, flag_logits = network.logits(vectors, signs)
    surprise = -role_logits.log_softmax(-1).masked_fill(roles == 0, -1e4).logsumexp(-1)
    wrong = nn.functional.binary_cross_entropy_with_logits(flag_logits, flags.clamp(min=0), reduction="none")
    return surprise.sum() + (wrong * (flags != _UNKNOWN) * torch.tensor([2.0, 1.0, 0.7, 2.0])).sum()


def _report(network: Network, dev: Sequence[Tagged]) -> str:
    """For each kind of label, the share of the dev sentences in which all are right."""
    right = []
    for vectors, signs, roles, flags in map(_tensors, batches(dev, random.Random(0))):
        role_logits, flag_logits = network.logits(vectors, signs)
        chosen = roles.gather(-1, role_logits.argmax(-1, keepdim=True)) > 0
        right.append(torch.cat([chosen, ((flag_logits > 0) == (flags > 0)) | (flags == _UNKNOWN)], -1).all(1))
    shares = torch.cat(right).float().mean(0).tolist()
    return ", ".join(f"{name} {share:.3f}" for name, share in zip(("roles", *_FLAGS), shares, strict=True))
