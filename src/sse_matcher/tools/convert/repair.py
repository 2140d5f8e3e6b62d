"""Reads each annotated sentence as the matcher will, and adds an example where its slots would come out differently.

The matcher takes the longest value that it finds, so in "three minus two" it sees the number -2 and no operation.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

from sse_matcher.bank.messages import quote
from sse_matcher.bank.model import Bank, Slot
from sse_matcher.slots.assignment import Assignment
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.finder import ValueFinder
from sse_matcher.slots.lists import ListFinder
from sse_matcher.slots.sentence import Sentence as Heard
from sse_matcher.slots.sentence import Token
from sse_matcher.slots.templates import Templates
from sse_matcher.text.clean import Cleaner
from sse_matcher.tools.convert.draft import Notes, Sentence, number_text
from sse_matcher.tools.convert.template import TEXT, Choice, Fixed, Part, Template, Use, uses

_MOST_COMPARED = 5000
"""Comparing each sentence with the examples of every other entry takes quadratic time."""


def repair(intents: Mapping[str, list[Sentence]], load: Callable[[], Bank], notes: Notes, cleaner: Cleaner) -> None:
    """Changes the sentences in place. `load` gives the bank that they make so far."""
    annotated = [(name, each) for name, own in intents.items() for each in own if _is_annotated(each.template)]
    if not annotated:
        return
    bank = load()
    entries = {entry.name: PreparedEntry(entry, cleaner) for entry in bank.entries}
    finder = ValueFinder(ListFinder(bank.lists, [*entries.values()], cleaner), (), set())
    whole = Templates(entries.values()) if len(annotated) <= _MOST_COMPARED else None
    templates = {name: whole or Templates([entry]) for name, entry in entries.items()}
    for name, sentence in annotated:
        heard, entry = finder.read(cleaner.utterance(_said(sentence.template))), entries[name]
        found = [Assignment(heard, other, repeat) for other, repeat in templates[name].find(heard).items()]
        own = next((each for each in found if each.entry is entry and each.repeat), None)
        tied = own and any(_rivals(each, own) for each in found)
        if own and not tied and _has_its_values(own, sentence.template):
            continue
        template = _reworded(sentence.template, heard, entry.slots, keep_slots=not tied)
        if tied:  # Its values tell the intents apart, so with slots for them it would only make the matcher ask.
            intents[name].remove(sentence)
        intents[name].append(replace(sentence, template=template))
        if slots := ", ".join(dict.fromkeys(part.slot for part in template if isinstance(part, Fixed))):
            why = "fits another intent too" if tied else "is not read as it was annotated"
            notes.add(
                sentence.source,
                f"risk: {quote(heard.traced.original)} {why}, so an example of its own fixes {slots}. "
                "Check sentences like it.",
            )


def _is_annotated(template: Template) -> bool:
    said = [use.said for use in uses(template)]
    return bool(said) and all(said) and not any(isinstance(part, Choice) for part in template)


def _said(template: Template) -> str:
    return "".join(part if isinstance(part, str) else part.said if isinstance(part, Use) else "" for part in template)


def _rivals(other: Assignment, own: Assignment) -> bool:
    as_literal = own.has_text or not other.has_text
    return other is not own and bool(other.repeat) and as_literal and len(other.free_places()) >= len(own.free_places())


def _value(token: Token, slot: Slot) -> str:
    if not token.suits(slot):
        return ""
    if slot.type == "list":
        return token.listed[slot.list_name]
    value = token.amount.readings.get(slot.type, token.amount.number) if token.amount else None
    return value or "" if isinstance(value, str) or value is None else number_text(value)


def _has_its_values(assignment: Assignment, template: Template) -> bool:
    tokens, slots = assignment.sentence.tokens, assignment.entry.slots
    taken = {(name, _value(tokens[at[0]], slots[name])) for name, at in assignment.taken if slots[name].type != "text"}
    fixed = assignment.repeat.wording.example.fixed if assignment.repeat else {}
    taken |= {(name, value if isinstance(value, str) else number_text(value)) for name, value in fixed.items()}
    # A number that its example gives a unit is no value of the slot's type, and is taken all the same.
    spelled = {name for name, value in taken if not value}
    return all(use.kind == TEXT or use.slot in spelled or (use.slot, use.value) in taken for use in uses(template))


def _reworded(template: Template, heard: Heard, slots: Mapping[str, Slot], keep_slots: bool) -> Template:
    """Each slot goes where the matcher finds its value, or else is fixed."""
    text, origins = heard.traced.original, heard.traced.origins
    spans = {(origins[token.start][0], origins[token.end - 1][1]): token for token in heard.tokens}
    parts: list[Part] = []
    fixed = [part for part in template if isinstance(part, Fixed)]
    done = 0
    for place, use in enumerate(template):
        if not isinstance(use, Use):
            continue
        start = len(_said(template[:place]))
        end = start + len(use.said)
        here = [
            (a, b)
            for a, b in spans
            if done <= a < end and b > start and _value(spans[a, b], slots[use.slot]) == use.value
        ]
        if use.kind == TEXT:
            here = [(start, end)] * (start >= done)
        if here and keep_slots:
            parts += [text[done : here[0][0]], use]
            done = here[0][1]
        else:
            fixed.append(Fixed(use.slot, use.value))
    said = {use.slot for use in uses(tuple(parts))}
    return (*parts, text[done:], *(part for part in reversed(fixed) if part.slot not in said))
