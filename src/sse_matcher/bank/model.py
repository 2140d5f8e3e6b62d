"""A bank once it is read and checked. Texts are as the user wrote them; the engine cleans them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from sse_matcher.result import Value

_NEVER_NEGATIVE = ("length", "duration", "speed", "percent")
_SIGNED = ("angle", "number", "integer")


@dataclass(frozen=True)
class SlotRef:
    """`{name}` in an example or in a spoken text."""

    name: str


Form = tuple[str | SlotRef, ...]
"""One sentence: literal text and slots, with alternatives chosen and escapes removed."""


@dataclass(frozen=True)
class Fact:
    """Something that changes while the robot runs, and that answers may tell."""

    name: str
    unit: Mapping[str, str] = field(default_factory=dict, hash=False)
    """By language, like `unknown`. The key is empty for one text for all."""
    decimals: int = 1
    list_name: str = ""
    """The list whose values it takes, so that they are spoken by name."""
    max_age: float | None = None
    """In seconds."""
    unknown: Mapping[str, str] = field(default_factory=dict, hash=False)
    """What to say when it is missing or stale."""
    topic: str = ""
    message_type: str = ""
    message_field: str = ""
    scale: float = 1.0
    """What the field's number is multiplied by."""
    latched: bool = False
    place: str = field(default="", compare=False)


@dataclass(frozen=True)
class DataRef:
    """`{room.floor}` in a spoken text."""

    name: str
    keys: tuple[str, ...]


@dataclass(frozen=True)
class OptionalPart:
    """`[ from the {place}]`, which is spoken only if all its values are there."""

    parts: Speech


Mention = SlotRef | DataRef | Fact
Speech = tuple[str | Mention | OptionalPart, ...]

Spoken = Mapping[str, Speech]
"""An answer or a prompt by language (`en`, `zh`). The key is empty where the bank gives one text for all."""


@dataclass(frozen=True)
class ListValue:
    value: str
    say: tuple[str, ...] = ()
    """Other ways to say it. The value itself, with spaces for underscores, is always one."""
    data: Mapping[str, Any] = field(default_factory=dict)

    def datum(self, keys: tuple[str, ...]) -> Any:
        """None if its data has no such thing."""
        found: Any = self.data
        for key in keys:
            found = found.get(key) if isinstance(found, Mapping) else None
        return found


@dataclass(frozen=True)
class Slot:
    name: str
    type: str
    list_name: str = ""
    minimum: float | None = None
    """In the type's own unit, like `maximum` and `default`. For `time`, minutes after midnight."""
    maximum: float | None = None
    default: Value | None = None
    optional: bool = False
    many: bool = False
    assume: str = ""
    """The unit of a bare number."""
    prompt: Spoken = field(default_factory=dict)
    samples: tuple[str, ...] = ()
    """Things that people may say in a text slot. It takes others too."""
    earliest: str = ""
    """A date's limits are as the bank writes them, like its `default`, since "today" moves."""
    latest: str = ""
    beside_date: bool = False
    """Another slot of its entry takes dates, so "the 15th" is no number for this one."""

    def limit(self, side: int) -> float | None:
        """What "maximum" (1) or "minimum" (-1) means. Only a percentage has a maximum that goes without saying."""
        if self.type == "time":
            return None
        if side < 0:
            return self.minimum
        return 100 if self.maximum is None and self.type == "percent" else self.maximum

    @property
    def least(self) -> float | None:
        """The least that may be said: `minimum`, or else what keeps a minus sign from escaping `maximum`."""
        if self.minimum is not None or (self.maximum is not None and self.maximum < 0):
            return self.minimum
        if self.type in _NEVER_NEGATIVE:
            return 0
        return 0 - self.maximum if self.type in _SIGNED and self.maximum is not None else None


@dataclass(frozen=True)
class Example:
    text: str
    forms: tuple[Form, ...]
    """Every sentence that the example stands for, or a sample where there are very many."""
    fixed: Mapping[str, Value] = field(default_factory=dict)
    """Slot values that the example fixes, in the slots' own units."""
    place: str = field(default="", compare=False)
    """`file:line`, or empty where it was not read from a file."""


@dataclass(frozen=True)
class Entry:
    name: str
    kind: Literal["command", "faq"]
    examples: tuple[Example, ...]
    slots: Mapping[str, Slot] = field(default_factory=dict)
    """Declared slots, then those that are named like a list."""
    answer: Spoken = field(default_factory=dict)
    data: Mapping[str, Any] = field(default_factory=dict)
    groups: tuple[str, ...] = ()
    confirm: bool = False
    urgent: bool = False
    place: str = field(default="", compare=False)


@dataclass(frozen=True)
class Bank:
    entries: tuple[Entry, ...]
    lists: Mapping[str, Mapping[str, ListValue]] = field(default_factory=dict)
    wake_words: tuple[str, ...] = ()
    synonyms: tuple[tuple[str, ...], ...] = ()
    ignore: tuple[str, ...] = ()
    facts: Mapping[str, Fact] = field(default_factory=dict)
