"""Text that remembers where each of its characters came from."""

from __future__ import annotations

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Traced:
    original: str
    text: str
    origins: tuple[int, ...]
    """For each character of `text`, its place in `original`."""

    def replace(self, pattern: re.Pattern[str], replacement: str) -> Traced:
        """Put `replacement`, taken literally, in the place of every match."""
        pieces: list[str] = []
        origins: list[int] = []
        done = 0
        for found in pattern.finditer(self.text):
            pieces += [self.text[done : found.start()], replacement]
            origins += self.origins[done : found.start()]
            origins += [self.origins[found.start()]] * len(replacement)
            done = found.end()
        if not pieces:
            return self
        return Traced(self.original, "".join(pieces) + self.text[done:], (*origins, *self.origins[done:]))

    def heard(self, start: int, end: int) -> str:
        """The original words behind `text[start:end]`."""
        return self.original[self.origins[start] : self.origins[end - 1] + 1] if start < end else ""
