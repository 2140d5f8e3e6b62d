"""What a match gives back. A near miss is data in the result, never an exception."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass, field
from typing import Any, Literal

Status = Literal["matched", "ambiguous", "incomplete", "unconfirmed", "rejected", "error"]
Value = str | int | float
_OF_A_DIALOGUE = ("follow_up", "replaces", "retracted")


@dataclass(frozen=True)
class SlotDetail:
    """One value of a slot. A slot with `many: true` has one of these for each value."""

    name: str
    type: str
    """The slot's type in the bank, such as `list` or `length`."""
    value: Value
    unit: str = ""
    """The unit of `value`, such as `m`; empty where it has none."""
    text: str = ""
    """The words that were heard; empty if the value is a default or an example fixed it."""
    defaulted: bool = False
    data: dict[str, Any] = field(default_factory=dict)
    """The `data` of the list value."""


@dataclass(frozen=True)
class Intent:
    """One command to carry out, or one question to answer."""

    name: str
    kind: str
    """`command` or `faq`."""
    urgent: bool
    confidence: float
    example: str
    """The entry's nearest example, as the bank writes it."""
    slots: dict[str, Value | list[Value]]
    slot_details: tuple[SlotDetail, ...]
    answer: str
    """What to say, with slots filled, in the utterance's language."""
    data: dict[str, Any]
    """The entry's `data`, untouched."""


@dataclass(frozen=True)
class Candidate:
    """An entry that was considered. Never act on one: act on `MatchResult.intents`."""

    name: str
    confidence: float
    pair_score: float | None
    """The pair model's score against the entry's nearest examples; None where no pair model ran."""
    example: str


@dataclass(frozen=True)
class Given:
    """An intent of an earlier turn."""

    intent: Intent
    turn_id: str
    text: str
    """That turn's words."""
    index: int
    """Its place among that turn's intents, of which there were `count`."""
    count: int


@dataclass(frozen=True)
class MatchResult:
    """The outcome for one utterance."""

    text: str
    language: str
    status: Status
    reason: str = ""
    """Why the status is `incomplete` or `rejected`."""
    intents: tuple[Intent, ...] = ()
    """In the order to carry out; empty unless the status is `matched`."""
    candidates: tuple[Candidate, ...] = ()
    """The best entries, best first."""
    prompt: str = ""
    """What to say when nothing matched."""
    pending_intent: str = ""
    """The entry that the prompt is about."""
    pending_slot: str = ""
    """The slot that the prompt asks for."""
    follow_up: str = ""
    """In a conversation, how the utterance goes on from an earlier one, such as `again` or `correction`."""
    replaces: Given | None = None
    """The intent that these correct."""
    retracted: tuple[Given, ...] = ()
    """The intents that the speaker has called off."""

    @property
    def matched(self) -> bool:
        """Whether the robot should act."""
        return self.status == "matched"

    def to_dict(self) -> dict[str, Any]:
        """The result as plain JSON types: what `sse-matcher match --json` prints."""
        fields = {key: value for key, value in dataclasses.asdict(self).items() if value or key not in _OF_A_DIALOGUE}
        intents = [{**intent, "slot_details": list(intent["slot_details"])} for intent in fields["intents"]]
        head = {"text": self.text, "language": self.language, "status": self.status, "matched": self.matched}
        return {**head, **fields, "intents": intents, "candidates": list(fields["candidates"])}
