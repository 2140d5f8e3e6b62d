"""What runs a pair network: torch, or ONNX Runtime on the graphs that were exported from it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol

from sse_matcher.models.vectors import Vectors

Kept = tuple[Any, ...]
"""One sentence's half: arrays or tensors of (channel, time, ...)."""


class Reader(Protocol):
    """From texts to sentences as one network takes them in."""

    name: str
    vectors: Vectors

    def read(self, texts: Sequence[str]) -> list[Any]: ...

    def length(self, sentence: Any) -> int: ...

    def span(self, length: int) -> int: ...


class Runner(Reader, Protocol):
    def halves(self, sentences: Sequence[Any], span: int) -> list[Kept]: ...

    def scores(self, firsts: Sequence[Kept], seconds: Sequence[Kept]) -> list[float]: ...
