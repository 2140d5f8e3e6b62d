"""Gives each slot of a Snips dataset its list or type."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

from sse_matcher.bank.messages import quote
from sse_matcher.bank.tree import Scalar
from sse_matcher.text import lexicon
from sse_matcher.text.amounts import UNITS
from sse_matcher.tools.convert.documents import Source, documents
from sse_matcher.tools.convert.draft import Draft, Notes, number_text, slot_name, values_of
from sse_matcher.tools.convert.entities import CLOSED, amounts_in, open_entities
from sse_matcher.tools.convert.snips_files import Dataset, Entity, Mention, Utterance
from sse_matcher.tools.convert.template import TEXT, Kind, Template, Typed, Use, Values

_BUILT_IN = "snips/"
_DATES = ("snips/datetime", "snips/date", "snips/time", "snips/datePeriod", "snips/timePeriod")
_WEEK = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_TYPES = {
    "snips/number": "number",
    "snips/duration": "duration",
    "snips/temperature": "temperature",
    "snips/percentage": "percent",
}


def read_snips(sources: Sequence[Source], draft: Draft) -> None:
    dataset = Dataset(draft.notes)
    for document in (document for source in sources for document in documents(source)):
        dataset.read(document)
    kinds = _kinds(dataset)
    for name in (name for name in dataset.entities if name not in kinds):
        draft.notes.add(dataset.entities[name].node, f"entity {name} was left out: no utterance uses it.")
    for utterance in dataset.utterances:
        with draft.notes.or_left_out(utterance.line):
            draft.add(utterance.intent, utterance.line, _template(utterance, kinds, draft.notes))


def _kinds(dataset: Dataset) -> dict[str, Kind]:
    said: dict[str, list[str]] = defaultdict(list)
    ends: dict[str, set[bool]] = defaultdict(set)
    for pieces in (utterance.pieces for utterance in dataset.utterances):
        for at, piece in enumerate(pieces):
            if isinstance(piece, Mention):
                said[piece.entity].append(piece.said)
                is_followed = any(isinstance(p, Mention) or any(map(str.isalnum, p)) for p in pieces[at + 1 :])
                ends[piece.entity].add(not is_followed)
    # Unless a text slot always ends its sentences, the matcher takes a closing "tomorrow" for no part of it, and asks.
    kinds = {
        name: _dates(name, texts)
        if name in _DATES and len(ends[name]) > 1
        else _kind(name, dataset.entities.get(name), texts)
        for name, texts in said.items()
    }
    defined = {name for name, entity in dataset.entities.items() if entity.pairs or not entity.extensible}
    unlisted = {name for name in kinds if name not in defined and not name.startswith(_BUILT_IN)}
    sentences = [(utterance.line, utterance.pieces) for utterance in dataset.utterances]
    texts = {name for name, kind in kinds.items() if kind == TEXT}
    return kinds | dict.fromkeys(open_entities(sentences, unlisted, texts, dataset.notes), TEXT)


def _kind(name: str, entity: Entity | None, said: Sequence[str]) -> Kind:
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


def _template(utterance: Utterance, kinds: Mapping[str, Kind], notes: Notes) -> Template:
    parts: list[str | Use] = []
    for piece in utterance.pieces:
        if isinstance(piece, str):
            parts.append(piece)
        else:
            use = Use(slot_name(piece.slot), kinds[piece.entity], piece.said, piece.said)
            parts += _resolved(use, piece.entity, utterance.line, notes)
    return tuple(filter(None, parts))


def _resolved(use: Use, entity: str, line: Scalar, notes: Notes) -> list[str | Use]:
    """The slot with its value, and any words inside its brackets that the matcher does not count as the value."""
    kind, said = use.kind, use.said
    if isinstance(kind, Values):
        values = (value for value, ways in kind.ways.items() if said.casefold() in map(str.casefold, ways))
        return [Use(use.slot, kind, said, next(values, said) if said else "")]
    if kind == TEXT:
        if entity.startswith(_BUILT_IN) or not said:
            notes.add(line, f"{entity} has no counterpart, so its slots give whatever words were said.")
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
