"""Text that remembers where each of its characters came from."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise

Span = tuple[int, int]


@dataclass(frozen=True)
class Traced:
    original: str
    text: str
    origins: tuple[Span, ...]
    """For each character of `text`, the part of `original` that it stands for."""

    @classmethod
    def whole(cls, text: str) -> Traced:
        return cls(text, text, in_place(text))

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

    def stripped(self) -> Traced:
        return self.part(len(self.text) - len(self.text.lstrip()), len(self.text.rstrip()))

    def without(self, start: int, end: int) -> Traced:
        return self.splice(start, end, self.part(0, 0))

    def reworded(self, start: int, end: int, words: str) -> Traced:
        """With other words that stand for `text[start:end]`."""
        origin = (self.origins[start][0], self.origins[end - 1][1])
        return self.splice(start, end, Traced(self.original, words, (origin,) * len(words)))

    def heard(self, start: int, end: int) -> str:
        """The original words behind `text[start:end]`."""
        origins = self.origins[start:end]
        if any(later[0] < earlier[0] for earlier, later in pairwise(origins)):  # Put together from several places.
            return self.text[start:end]
        return self.original[origins[0][0] : origins[-1][1]] if origins else ""


def in_place(text: str) -> tuple[Span, ...]:
    """The origins of a text in which each character stands for itself."""
    return tuple(pairwise(range(len(text) + 1)))


def joined(*parts: Traced) -> Traced:
    """Parts of one original, with a space between each two."""
    text = ""
    origins: tuple[Span, ...] = ()
    for part in (part.stripped() for part in parts if part.text.strip()):
        gap = " " if text else ""
        text, origins = text + gap + part.text, (*origins, *origins[-1:], *part.origins)
    return Traced(parts[0].original, text, origins)
