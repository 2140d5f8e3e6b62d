"""Snips NLU's YAML datasets."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sse_matcher.bank.messages import quote
from sse_matcher.bank.tree import Items, Node, Scalar, as_flag, as_items, as_pairs, as_text, as_texts
from sse_matcher.text import lexicon
from sse_matcher.text.amounts import UNITS
from sse_matcher.tools.convert.documents import Source, documents, required
from sse_matcher.tools.convert.draft import Draft, Notes, number_text, scalar, slot_name, values_of
from sse_matcher.tools.convert.entities import CLOSED, amounts_in
from sse_matcher.tools.convert.template import TEXT, Kind, Template, Typed, UnusableError, Use, Values

_SLOT = re.compile(r"\[([^\[\]:]*)(?::([^\[\]]*))?\](?:\(([^)]*)\))?")
_BUILT_IN = "snips/"
_DATES = ("snips/datetime", "snips/date", "snips/time", "snips/datePeriod", "snips/timePeriod")
_WEEK = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_TYPES = {
    "snips/number": "number",
    "snips/duration": "duration",
    "snips/temperature": "temperature",
    "snips/percentage": "percent",
}


@dataclass(frozen=True)
class _Entity:
    node: Node
    pairs: Sequence[tuple[str, str]] = ()
    extensible: bool = True


def read_snips(sources: Sequence[Source], draft: Draft) -> None:
    entities: dict[str, _Entity] = {}
    utterances: list[tuple[str, Scalar, dict[str, str]]] = []
    for document in (document for source in sources for document in documents(source)):
        fields = {key.text: value for key, value in as_pairs(document, "an intent or entity", "type: intent")}
        kind, name = (as_text(required(fields, key, document, "this document"), f'"{key}"') for key in ("type", "name"))
        if kind == "entity":
            entities[name] = _entity(name, document, draft.notes)
        elif kind == "intent":
            utterances += _intent(name, document, draft.notes)
        else:
            raise document.error(f'the type is {quote(kind)}. Write "type: intent" or "type: entity".')

    said: dict[str, list[str]] = defaultdict(list)
    ends: dict[str, set[bool]] = defaultdict(set)
    for _, line, slots in utterances:
        for found in _SLOT.finditer(line.text):
            slot, entity, text = found.groups("")
            said[name := entity or slots.get(slot, slot)].append(text.strip())
            ends[name].add(not any(map(str.isalnum, line.text[found.end() :])))
    # Unless a text slot always ends its sentences, the matcher takes a closing "tomorrow" for no part of it, and asks.
    kinds = {
        name: _dates(name, texts) if name in _DATES and len(ends[name]) > 1 else _kind(name, entities.get(name), texts)
        for name, texts in said.items()
    }
    for name in (name for name in entities if name not in kinds):
        draft.notes.add(entities[name].node, f"entity {name} was left out: no utterance uses it.")
    for intent, line, slots in utterances:
        with draft.notes.or_left_out(line):
            draft.add(intent, line, _template(line, slots, kinds, draft.notes))


def _entity(name: str, node: Node, notes: Notes) -> _Entity:
    what = f"entity {name}"
    fields = notes.fields(node, what, ("type", "name", "values", "automatically_extensible", "use_synonyms"))
    extensible, synonyms = (
        key not in fields or as_flag(fields[key], f'"{key}" of {what}')
        for key in ("automatically_extensible", "use_synonyms")
    )
    groups = [as_texts(item, f"a value of {what}") for item in as_items(fields.get("values"))]
    if not synonyms and any(isinstance(item, Items) for item in as_items(fields.get("values"))):
        notes.add(node, f'{what} has "use_synonyms: false", so each synonym is a value of its own.')
    return _Entity(node, [(ways[0] if synonyms else way, way) for ways in groups for way in ways], extensible)


def _intent(name: str, node: Node, notes: Notes) -> list[tuple[str, Scalar, dict[str, str]]]:
    what = f"intent {name}"
    fields = notes.fields(node, what, ("type", "name", "slots", "utterances"))
    lines = [scalar(item, as_text(item, f"an utterance of {what}")) for item in as_items(fields.get("utterances"))]
    if not lines:
        notes.add(node, f"{what} was left out: it has no utterances.")
    marked = [found for line in lines for found in _SLOT.findall(line.text)]
    slots = {slot: entity for slot, entity, _ in reversed(marked) if entity}
    for item in as_items(fields.get("slots")):
        own = notes.fields(item, f"a slot of {what}", ("name", "entity"))
        slot, entity = (
            as_text(required(own, key, item, f"a slot of {what}"), f'"{key}"') for key in ("name", "entity")
        )
        slots[slot] = entity
        if all(slot != found[0] for found in marked):
            notes.add(item, f"slot {slot} of {what} was left out: no utterance uses it.")
    return [(name, line, slots) for line in lines]


def _kind(name: str, entity: _Entity | None, said: Sequence[str]) -> Kind:
    if name.startswith(_BUILT_IN):
        return Typed(_TYPES.get(name, "text"))
    pairs = list(entity.pairs if entity else ())
    known = {way.casefold() for _, way in pairs}
    pairs += {text.casefold(): (text, text) for text in said if text and text.casefold() not in known}.values()
    return values_of(name, pairs, CLOSED if not entity or entity.extensible else "") if pairs else TEXT


def _dates(name: str, said: Sequence[str]) -> Values:
    days = ["today", "tomorrow", "yesterday", *_WEEK]
    days += [f"{day} {part}" for day in ("this", *days[1:]) for part in ("morning", "afternoon", "evening", "night")]
    days += [f"{which} {span}" for which in ("this", "next", "last") for span in (*_WEEK, "week", "weekend", "month")]
    pairs = [(text, text) for text in ("now", "tonight", *days, *filter(None, map(str.casefold, said)))]
    pairs += [
        (day, f"on {day}") for day in days if day.startswith(_WEEK) and f"on {day}" not in map(str.casefold, said)
    ]
    hours = (f"{hour} {half}" for half in ("am", "pm") for hour in range(1, 13))
    pairs += [(hour, f"at {hour}") for hour in hours if f"at {hour}" not in map(str.casefold, said)]
    remark = f"stands in for {name}. It has common days, hours and the annotated words, and gives no date. Add yours."
    return values_of(name.removeprefix(_BUILT_IN), pairs, remark)


def _template(line: Scalar, slots: dict[str, str], kinds: dict[str, Kind], notes: Notes) -> Template:
    if "[" in _SLOT.sub("", line.text):
        raise UnusableError('it has a "[" that is never closed. Close it')
    parts: list[str | Use] = []
    done = 0
    for found in _SLOT.finditer(line.text):
        slot, entity, said = found.groups("")
        entity = entity or slots.get(slot, slot)
        use = Use(slot_name(slot), kinds[entity], said.strip(), said.strip())
        parts += [line.text[done : found.start()], *_resolved(use, entity, line, notes)]
        done = found.end()
    return tuple(filter(None, [*parts, line.text[done:]]))


def _resolved(use: Use, entity: str, line: Scalar, notes: Notes) -> list[str | Use]:
    """The slot with its value, and any words inside its brackets that the matcher does not count as the value."""
    kind, said = use.kind, use.said
    if isinstance(kind, Values):
        values = (value for value, ways in kind.ways.items() if said.casefold() in map(str.casefold, ways))
        return [Use(use.slot, kind, said, next(values, said) if said else "")]
    if kind == TEXT:
        notes.add(line, f"{entity} has no counterpart, so its slots give the words that were said, whatever they are.")
        return [use]
    if kind.type in ("duration", "temperature"):
        notes.add(line, f"{entity} gives one number in {UNITS[kind.type]}, whichever unit was said.")
    if not said:
        return [use]
    found = [(amount.readings[kind.type], span) for amount, span in amounts_in(said) if kind.type in amount.readings]
    if len(found) != 1:
        notes.add(line, f"{quote(said)} is no {kind.type} that the matcher reads. The sentence works with others.")
        return [Use(use.slot, kind)]
    value, (start, end) = found[0]
    if not lexicon.function_words().issuperset(f"{said[:start]} {said[end:]}".casefold().split()):
        notes.add(line, f"risk: of {quote(said)}, only {quote(said[start:end])} counts for the value.")
    return [said[:start], Use(use.slot, kind, said[start:end], number_text(float(value))), said[end:]]
