"""Finds the examples that a sentence repeats word for word, with any values in their slots."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from sse_matcher.bank.model import Form, Slot
from sse_matcher.slots.entry import PreparedEntry, Wording
from sse_matcher.slots.sentence import Sentence, Token
from sse_matcher.slots.unsampled import Unsampled
from sse_matcher.text import lexicon
from sse_matcher.text.normalise import HAN_RUN
from sse_matcher.text.words import split_words

_LONGEST_VALUE = 3

Taken = tuple[tuple[str, range], ...]
"""Each value in a sentence: its slot's name and the places of its tokens."""


@dataclass(frozen=True)
class Repeat:
    wording: Wording
    taken: Taken


class Templates:
    def __init__(self, entries: Iterable[PreparedEntry]) -> None:
        self._literal: dict[str, dict[PreparedEntry, Wording]] = defaultdict(dict)
        self._slotted: list[tuple[PreparedEntry, Wording, list[str]]] = []
        self._unsampled: list[Unsampled] = []
        for entry in entries:
            if (unsampled := Unsampled(entry)).patterns:
                self._unsampled.append(unsampled)
            for wording in entry.wordings:
                if wording.has_slots:
                    self._slotted.append((entry, wording, [part for part in wording.parts if isinstance(part, str)]))
                else:
                    self._literal[wording.literal].setdefault(entry, wording)

    def find(self, sentence: Sentence) -> dict[PreparedEntry, Repeat]:
        """For each entry that has such an example, the one that leaves the fewest words to slots."""
        text = sentence.text
        start, end = lexicon.core_span(text)
        spans = list(dict.fromkeys([(start, end), (0, end), (start, len(text)), (0, len(text))]))
        same = next((self._literal[text[a:b]] for a, b in reversed(spans) if text[a:b] in self._literal), {})
        found = {entry: Repeat(wording, ()) for entry, wording in same.items()}
        likely = [
            (entry, wording) for entry, wording, literals in self._slotted if all(each in text for each in literals)
        ]
        likely += [(own.entry, wording) for own in self._unsampled for wording in own.wordings(sentence)]
        for entry, wording in likely:
            fits = (fit(wording.parts, entry.slots, sentence, *span) for span in spans)
            taken = next((taken for taken in fits if taken is not None), None)
            if taken is not None and (entry not in found or _size(taken) < _size(found[entry].taken)):
                found[entry] = Repeat(wording, taken)
        return found

    def shapes(self, sentence: Sentence) -> dict[PreparedEntry, tuple[str, range]]:
        """Entries with an example that fits but for a value that its list lacks: the slot, and those words."""
        start, end = lexicon.core_span(sentence.text)
        found: dict[PreparedEntry, tuple[str, range]] = {}
        for entry, wording, literals in self._slotted:
            if literals and entry not in found and all(literal in sentence.text for literal in literals):
                for name, slot in entry.slots.items():
                    if slot.type == "list" and not slot.optional and slot.default is None:
                        taken = fit(wording.parts, {**entry.slots, name: Slot(name, "text")}, sentence, start, end)
                        places = dict(taken or ()).get(name)
                        if places and _could_be_a_value(sentence.tokens[places[0] : places.stop]):
                            found[entry] = (name, places)
        return found


def _could_be_a_value(tokens: Sequence[Token]) -> bool:
    plain = lexicon.idle_words() | lexicon.words("sequencers")
    return len(tokens) <= _LONGEST_VALUE and not any(token.listed or token.text in plain for token in tokens)


def _size(taken: Taken) -> int:
    return sum(len(places) - 1 for _, places in taken)


def _unit_spelt_out(token: Token, slot: Slot, following: Form) -> str:
    """In "{level} degrees" the example has the unit, which is a part of the amount that was said."""
    counts = slot.type in ("number", "integer") and token.amount and token.amount.number is not None
    unit = split_words(following[0])[0] if counts and following and isinstance(following[0], str) else ""
    return unit if token.text.endswith(unit) and token.text != unit else ""


def fit(parts: Form, slots: Mapping[str, Slot], sentence: Sentence, start: int, end: int) -> Taken | None:
    """The slots' values, if `sentence.text[start:end]` is the form."""
    text, tokens = sentence.text, sentence.tokens
    starts = {token.start: place for place, token in enumerate(tokens)}
    for place, token in enumerate(tokens):
        # An example may spell out the small word with which a value begins: "in" of "in three days".
        lead, space, _ = token.text.partition(" ")
        if space and token.is_value and lead in lexicon.function_words():
            starts[token.start + len(lead) + 1] = place
    dead_ends: set[tuple[int, int]] = set()

    def rest(part_number: int, at: int) -> Taken | None:
        while at < end and text[at] in " '":
            at += 1
        if part_number == len(parts) or at >= end or (part_number, at) in dead_ends:
            return () if part_number == len(parts) and at == end else None
        part = parts[part_number]
        if isinstance(part, str):
            stop = at + len(part)
            whole_word = stop in starts or text[stop : stop + 1] in " '" or HAN_RUN.match(part[-1])
            return rest(part_number + 1, stop) if text.startswith(part, at) and whole_word else None
        if at in starts:
            first, slot = starts[at], slots[part.name]
            lasts = range(first, len(tokens)) if slot.type == "text" else [first] * tokens[first].suits(slot)
            for last in lasts:
                if (later := rest(part_number + 1, tokens[last].end)) is not None:
                    return ((part.name, range(first, last + 1)), *later)
            unit = _unit_spelt_out(tokens[first], slot, parts[part_number + 1 : part_number + 2])
            if unit and (later := rest(part_number + 1, tokens[first].end - len(unit))) is not None:
                return ((part.name, range(first, first + 1)), *later)
        dead_ends.add((part_number, at))
        return None

    return rest(0, start)
