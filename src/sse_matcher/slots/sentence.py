"""A cleaned sentence as tokens, with the values that it mentions."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from sse_matcher.bank.model import Slot
from sse_matcher.text import lexicon
from sse_matcher.text.amounts import Amount
from sse_matcher.text.traced import Traced


@dataclass(frozen=True)
class Token:
    """A word, or all the words of one value."""

    text: str
    start: int
    end: int
    listed: Mapping[str, str] = field(default_factory=dict)
    """For each list that has these words, the value that they name."""
    amount: Amount | None = None

    @property
    def is_value(self) -> bool:
        """Whether it surely is a value, which a command must not drop."""
        return bool(self.listed) or (self.amount is not None and not self.amount.weak)

    def suits(self, slot: Slot) -> bool:
        """Whether it is the kind of value that the slot takes. A bare number suits any measure."""
        if slot.type == "list":
            return slot.list_name in self.listed
        if self.amount is None or slot.type == "text":
            return False
        if self.amount.extreme:
            return slot.limit(self.amount.extreme) is not None
        if self.amount.day and slot.beside_date:
            return False
        if not self.amount.readings:  # "two or three metres", which the slot then asks for
            return True
        if slot.type in ("code", "time", "date"):
            return slot.type in self.amount.readings
        return slot.type in self.amount.readings or (self.amount.bare and self.amount.number is not None)


@dataclass(frozen=True)
class Sentence:
    traced: Traced
    language: str
    tokens: tuple[Token, ...]
    memo: dict[object, Any] = field(default_factory=dict, compare=False, repr=False)
    """What each network made of it, since several steps ask."""

    @property
    def text(self) -> str:
        return self.traced.text

    @cached_property
    def telling_places(self) -> list[int]:
        """The tokens that are neither plain grammar nor a courtesy at one end."""
        (start, end), plain = lexicon.core_span(self.text), lexicon.function_words()
        return [n for n, token in enumerate(self.tokens) if start <= token.start < end and token.text not in plain]

    @cached_property
    def noun_places(self) -> set[int]:
        """The tokens that begin a thing's name, to judge by the article or 把 before them."""
        places, things, owners = set(), lexicon.words("before_things"), lexicon.words("attributive")
        for place in self.telling_places:
            before = [token.text for token in self.tokens[max(0, place - 2) : place] if not token.listed]
            if before and (before[-1] in things or before[-1] in owners):
                places.add(place)
        return places

    def heard(self, places: range) -> str:
        """The original words behind a run of tokens."""
        return self.traced.heard(self.tokens[places[0]].start, self.tokens[places[-1]].end)
