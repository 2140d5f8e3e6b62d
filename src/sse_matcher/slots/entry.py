"""An entry of the bank with its examples cleaned, and what they show about its words and slots."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from sse_matcher.bank.model import Entry, Example, Form, Slot, SlotRef
from sse_matcher.text import lexicon
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.languages import LANGUAGES
from sse_matcher.text.normalise import HAN_RUN, language_of
from sse_matcher.text.words import split_words

IGNORE = ""
"""The name of the entries that stand for the bank's `ignore` sentences. No user's entry can have it."""


@dataclass
class Wording:
    """One cleaned form of an example."""

    example: Example
    written: Form
    parts: Form
    literal: str = field(init=False)
    """Its words without its slots."""
    language: str = field(init=False)
    has_slots: bool = field(init=False)

    def __post_init__(self) -> None:
        texts = [part for part in self.parts if isinstance(part, str)]
        self.literal, self.has_slots = " ".join(texts), len(texts) < len(self.parts)
        self.language = language_of(self.literal)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(split_words(self.literal))

    @cached_property
    def telling_words(self) -> tuple[str, ...]:
        """Those that mean something."""
        return tuple(self.words - lexicon.idle_words())


def is_required(slot: Slot) -> bool:
    return not slot.optional and slot.default is None


def clean_form(form: Form, cleaner: Cleaner) -> Form:
    return _cleaned(form, cleaner.written)


def _cleaned(form: Form, clean: Callable[[str], str]) -> Form:
    return tuple(filter(None, [clean(part) if isinstance(part, str) else part for part in form]))


def cue_before(words: Iterable[str]) -> str:
    """Of the words before a value, the nearest that is no determiner; in Chinese, its last character."""
    last = [word for word in words if word not in lexicon.words("determiners")][-2:] or [""]
    if " ".join(last) in lexicon.roles():
        return " ".join(last)
    return last[-1][-1] if HAN_RUN.fullmatch(last[-1]) else last[-1]


def cue_after(word: str) -> str:
    return word[0] if HAN_RUN.match(word) else word


class PreparedEntry:
    def __init__(self, entry: Entry, cleaner: Cleaner, clean: Callable[[str], str] | None = None) -> None:
        """`clean` is a quicker way to what `cleaner.written` gives."""
        self.source, self.name, self.slots, self.cleaner = entry, entry.name, entry.slots, cleaner
        forms = [(example, form) for example in entry.examples for form in example.forms]
        wordings = [Wording(example, form, _cleaned(form, clean or cleaner.written)) for example, form in forms]
        self.wordings = [wording for wording in wordings if wording.parts]
        self.words = frozenset(split_words(" ".join([wording.literal for wording in self.wordings])))
        self.manners: dict[str, list[Any]] = {}
        """For each language, the slow part of its `Profile`, where that was made ahead."""
        self.cues_before: dict[str, set[str]] = defaultdict(set)
        """For each slot, what its examples put just before it."""
        self.cues_after: dict[str, set[str]] = defaultdict(set)
        self.units: dict[str, set[str]] = defaultdict(set)
        """For each slot, the whole words that its examples put just after it."""
        self.neighbours: set[tuple[str, str]] = set()
        """The text slots that an example has side by side."""
        things, slotted = set(), [wording for wording in self.wordings if wording.has_slots]
        for wording in slotted:
            for left, right in zip(wording.parts, wording.parts[1:], strict=False):
                if isinstance(left, str) and isinstance(right, SlotRef):
                    self.cues_before[right.name] |= {cue_before(split_words(left))} - {""}
                    things |= {right.name} if split_words(left)[-1] in lexicon.words("before_things") else set()
                if isinstance(left, SlotRef) and isinstance(right, SlotRef):
                    both = self.slots[left.name].type == self.slots[right.name].type == "text"
                    self.neighbours |= {(left.name, right.name)} if both else set()
                if isinstance(left, SlotRef) and isinstance(right, str):
                    word = split_words(right)[0]
                    self.cues_after[left.name].add(cue_after(word))
                    self.units[left.name].add(word)
        self.texts = {name for name, slot in self.slots.items() if slot.type == "text"}
        uses = Counter(part.name for wording in slotted for part in wording.parts if isinstance(part, SlotRef))
        last = Counter(part.name for wording in slotted for part in wording.parts[-1:] if isinstance(part, SlotRef))
        self.finals = set(last)
        """The slots with which some example ends."""
        self.messages = {name for name in self.texts - things if 3 * last[name] >= 2 * uses[name]}
        """The text slots that run to the sentence's end and may hold any words, not just the name of a thing."""
        tells = self.messages and not self.words.isdisjoint(lexicon.words("tellers") | lexicon.words("quoters"))
        self.dictated = self.messages if tells else set()
        """Those of them that hold whole sentences, as a title or a place does not."""

    @property
    def is_command(self) -> bool:
        return self.source.kind == "command"


def languages_of(entries: Sequence[PreparedEntry]) -> list[str]:
    used = {wording.language for entry in entries for wording in entry.wordings if wording.literal}
    return [language for language in LANGUAGES if language in used] or [LANGUAGES[0]]
