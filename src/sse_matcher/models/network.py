"""What every pair network offers to training and to the matcher."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from pydantic import BaseModel
from torch import Tensor, nn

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
