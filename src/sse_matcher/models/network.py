"""What every pair network offers to training and to the matcher."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

import torch
from pydantic import BaseModel
from torch import Tensor, nn

from sse_matcher.arrays import Array
from sse_matcher.models.runner import Kept
from sse_matcher.models.token_vectors import TokenVectors
from sse_matcher.models.vectors import Vectors

Read = TypeVar("Read")
"""A sentence as one network takes it in."""

Half = tuple[Tensor, ...]
"""All that can be computed from sentences alone. Each tensor is (sentence, channel, time, ...), padded on the left."""


class PairNetwork(nn.Module, ABC, Generic[Read]):
    """`encode` looks at one sentence and `compare` at two, so the bank's half is computed once."""

    name: str
    config: BaseModel

    def __init__(self, vectors: Vectors) -> None:
        super().__init__()
        self.vectors = vectors
        self.token_vectors: TokenVectors | None = None

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    @abstractmethod
    def read(self, texts: Sequence[str]) -> list[Read]:
        """The texts must be normalised."""

    @abstractmethod
    def length(self, sentence: Read) -> int: ...

    def span(self, length: int) -> int:
        """Sentences can be compared when they were encoded with the same span. With 0, padding has no effect."""
        return 0

    @abstractmethod
    def inputs(self, sentences: Sequence[Read], span: int) -> tuple[Tensor, ...]:
        """What `encode` takes. The vector table is used here alone, so an exported graph need not hold it."""

    @abstractmethod
    def encode(self, *inputs: Tensor) -> Half: ...

    @abstractmethod
    def compare(self, first: Half, second: Half) -> Tensor:
        """One logit for each pair."""

    def forward(self, first: Sequence[Read], second: Sequence[Read]) -> Tensor:
        span = self.span(max(map(self.length, [*first, *second])))
        return self.compare(self.encode(*self.inputs(first, span)), self.encode(*self.inputs(second, span)))

    def arrays(self, sentences: Sequence[Read], span: int) -> tuple[Array, ...]:
        """What the exported `encode` takes."""
        return tuple(each.numpy() for each in self.inputs(sentences, span))

    @torch.inference_mode()
    def halves(self, sentences: Sequence[Read], span: int) -> list[Kept]:
        """They stay on the network's device."""
        half = self.encode(*self.inputs(sentences, span))
        # With no span to keep to, the padding on the left says nothing and is dropped.
        starts = [0 if span else -self.length(sentence) for sentence in sentences]
        return [tuple(part[place, :, start:].clone() for part in half) for place, start in enumerate(starts)]

    @torch.inference_mode()
    def scores(self, firsts: Sequence[Kept], seconds: Sequence[Kept]) -> list[float]:
        return self.compare(_stack(firsts), _stack(seconds)).sigmoid().tolist()


def _stack(halves: Sequence[Kept]) -> Half:
    if all(half is halves[0] for half in halves):
        return tuple(part.expand(len(halves), *part.shape) for part in halves[0])
    return tuple(_stack_padded(parts) for parts in zip(*halves, strict=True))


def _stack_padded(parts: Sequence[Tensor]) -> Tensor:
    longest = max(parts, key=lambda part: part.shape[1])
    if all(part.shape == longest.shape for part in parts):
        return torch.stack(list(parts))
    stacked = longest.new_zeros(len(parts), *longest.shape)
    for place, part in enumerate(parts):
        stacked[place, :, -part.shape[1] :] = part
    return stacked
