"""The limits on a whole bank, which no single file shows."""

from __future__ import annotations

from collections.abc import Sequence

from sse_matcher.bank.model import Form
from sse_matcher.bank.tree import Node

MAX_ENTRIES = 100_000
MAX_SENTENCES = 500_000
MAX_CHARACTERS = 50_000_000


def check_entries(keys: Sequence[Node]) -> None:
    if len(keys) > MAX_ENTRIES:
        raise keys[MAX_ENTRIES].error(f"the bank has over {MAX_ENTRIES:,} entries. Split it into several banks.")


class SentenceBudget:
    """Counts sentences as they are expanded, so that a small file cannot fill the memory."""

    def __init__(self) -> None:
        self._sentences = self._characters = 0

    def spend(self, forms: Sequence[Form], node: Node) -> None:
        self._sentences += len(forms)
        for form in forms:
            for part in form:
                self._characters += len(part) if isinstance(part, str) else 0
        if self._sentences > MAX_SENTENCES or self._characters > MAX_CHARACTERS:
            raise node.error(
                f"here the bank passes {MAX_SENTENCES:,} sentences or {MAX_CHARACTERS:,} characters, with alternatives "
                "written out. Move alternatives to lists, or keep fewer sentences."
            )
