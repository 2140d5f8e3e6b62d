"""A cleaned sentence as tokens, with the values that it mentions."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from sse_matcher.bank.model import Slot
from sse_matcher.slots.amounts import Amount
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
        if not self.amount.readings:  # "two or three metres", which the slot then asks for
            return True
        if slot.type in ("code", "time"):
            return slot.type in self.amount.readings
        return slot.type in self.amount.readings or (self.amount.bare and self.amount.number is not None)


@dataclass(frozen=True)
class Sentence:
    traced: Traced
    language: str
    tokens: tuple[Token, ...]

    @property
    def text(self) -> str:
        return self.traced.text

    def heard(self, places: range) -> str:
        """The original words behind a run of tokens."""
        return self.traced.heard(self.tokens[places[0]].start, self.tokens[places[-1]].end)
