"""What the checks report."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

Kind = Literal["error", "reading", "duplicate", "confused", "stray", "few", "alike", "scattered", "language"]

LANGUAGE_NAMES = {"en": "English", "zh": "Chinese"}

_MOST_NAMED = 5


@dataclass(frozen=True)
class Finding:
    kind: Kind
    place: str
    """ "file:line", or only the file."""
    message: str
    """The cause, then the remedy."""
    entries: tuple[str, ...] = ()

    @property
    def severity(self) -> str:
        return "error" if self.kind == "error" else "warning"

    @property
    def position(self) -> tuple[str, int | None]:
        file, _, line = self.place.rpartition(":")
        return (file, int(line)) if file and line.isdecimal() else (self.place, None)

    def to_dict(self) -> dict[str, Any]:
        file, line = self.position
        head = {"severity": self.severity, "kind": self.kind, "file": file, "line": line}
        return {**head, "entries": list(self.entries), "message": self.message}


def some(texts: Iterable[str], most: int = _MOST_NAMED) -> str:
    """The first few, and how many more."""
    every = list(texts)
    return ", ".join(every[:most]) + f" and {len(every) - most} more" * (len(every) > most)


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"
