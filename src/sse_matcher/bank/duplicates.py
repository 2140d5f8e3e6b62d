"""Finds the sentences that stand under two entries."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from sse_matcher.bank.messages import quote
from sse_matcher.bank.model import Form
from sse_matcher.bank.tree import Node


@dataclass(frozen=True)
class Duplicate:
    sentence: str
    owner: str
    """In a message's words: `command go_to`, `FAQ entry hours` or `ignore`."""
    place: str
    first_owner: str
    first_place: str

    @property
    def message(self) -> str:
        return (
            f"{self.place}: {quote(self.sentence)} is under both {self.owner} and {self.first_owner} "
            f"({self.first_place}), so it cannot tell them apart. Keep it under one."
        )


def sentence_key(sentence: str) -> str:
    return " ".join(sentence.casefold().split()).rstrip(" .?!。？！")


class Duplicates:
    def __init__(self) -> None:
        self.found: list[Duplicate] = []
        self._first: dict[str, tuple[str, Node]] = {}

    def note(self, forms: Iterable[Form], owner: str, node: Node) -> None:
        """Takes the sentences of one example, which counts as one duplicate at most."""
        duplicate = None
        for form in forms:
            sentence = "".join([part if isinstance(part, str) else f"{{{part.name}}}" for part in form])
            other, first = self._first.setdefault(sentence_key(sentence), (owner, node))
            if other != owner and not duplicate:
                duplicate = Duplicate(sentence, owner, node.place, other, first.place)
        if duplicate:
            self.found.append(duplicate)
