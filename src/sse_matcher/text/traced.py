"""Text that remembers where each of its characters came from."""

from __future__ import annotations

import re
from dataclasses import dataclass

Span = tuple[int, int]


@dataclass(frozen=True)
class Traced:
    original: str
    text: str
    origins: tuple[Span, ...]
    """For each character of `text`, the part of `original` that it stands for."""

    def replace(self, pattern: re.Pattern[str], replacement: str) -> Traced:
        """Put `replacement`, taken literally, in the place of every match."""
        pieces: list[str] = []
        origins: list[Span] = []
        done = 0
        for found in pattern.finditer(self.text):
            pieces += [self.text[done : found.start()], replacement]
            origins += self.origins[done : found.start()]
            origins += [(self.origins[found.start()][0], self.origins[found.end() - 1][1])] * len(replacement)
            done = found.end()
        if not pieces:
            return self
        return Traced(self.original, "".join(pieces) + self.text[done:], (*origins, *self.origins[done:]))

    def part(self, start: int, end: int) -> Traced:
        return Traced(self.original, self.text[start:end], self.origins[start:end])

    def splice(self, start: int, end: int, other: Traced) -> Traced:
        """With another part of the same original in the place of `text[start:end]`."""
        text = self.text[:start] + other.text + self.text[end:]
        return Traced(self.original, text, self.origins[:start] + other.origins + self.origins[end:])

    def heard(self, start: int, end: int) -> str:
        """The original words behind `text[start:end]`."""
        return self.original[self.origins[start][0] : self.origins[end - 1][1]] if start < end else ""
