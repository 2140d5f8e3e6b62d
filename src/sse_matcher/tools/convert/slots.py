"""A bank's slot has one type or list, where other tools let each sentence choose its own."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sse_matcher.tools.convert.draft import Draft, Notes, Sentence, is_number, values_of
from sse_matcher.tools.convert.lists import ListShelf, disagree
from sse_matcher.tools.convert.shapes import split
from sse_matcher.tools.convert.template import TEXT, Fixed, Kind, Part, Template, Typed, Use, Values, choose, show, uses

_NUMERIC = ("percent", "temperature", "number", "integer")
"""Types that give a bare number unchanged, the most telling first."""
_FEW_VALUES = 16
MAX_SAMPLES = 50


def one_kind_each(intent: str, sentences: Sequence[Sentence], draft: Draft) -> Iterator[Sentence]:
    """Spells out the lists that do not suit their slot, and gives a slot of its own to whatever else does not."""
    kinds = _kinds(sentences)
    unsettled = {slot for slot, own in kinds.items() if disagree(kind for kind in own if isinstance(kind, Values))}

    def settled(part: Part, sentence: Sentence) -> Template:
        if not isinstance(part, Use | Fixed):
            return (part,)
        main = next((_family(kind) for kind in kinds.get(part.slot, ()) if isinstance(kind, Typed)), "list")
        if isinstance(part, Fixed):
            if main in ("list", "text") or not part.value or is_number(part.value):
                return (part,)
            family = "list"
        elif isinstance(part.kind, Values) and any(part.kind.ways.values()):
            numeric = main == "number" and all(map(is_number, part.kind.ways))
            few = main == "text" and len(part.kind.ways) <= _FEW_VALUES
            if numeric or few or (main in ("list", "text") and part.slot in unsettled):
                return _spelled_out(part.slot, part.kind)
            family = "list"
        else:
            family = _family(part.kind)
        if family == main:
            return (part,)
        draft.notes.add(
            sentence.source,
            f"slot {part.slot} of intent {intent} is both a {main} and a {family}, "
            f"so the {family} has the slot {part.slot}_{family}. Change the code that reads it.",
        )
        return (replace(part, slot=f"{part.slot}_{family}"),)

    for sentence in sentences:
        with draft.notes.or_left_out(sentence.source):
            template = tuple(new for part in sentence.template for new in settled(part, sentence))
            yield from (
                [sentence] if template == sentence.template else split(replace(sentence, template=template), draft)
            )


def _family(kind: Kind) -> str:
    return "list" if isinstance(kind, Values) else "number" if kind.type in _NUMERIC else kind.type


def _kinds(sentences: Sequence[Sentence]) -> dict[str, list[Kind]]:
    kinds: dict[str, dict[object, Kind]] = defaultdict(dict)
    for use in (use for sentence in sentences for use in uses(sentence.template)):
        key = (use.kind.name, use.kind.content) if isinstance(use.kind, Values) else use.kind
        kinds[use.slot].setdefault(key, use.kind)
    return {slot: list(own.values()) for slot, own in kinds.items()}


def _spelled_out(slot: str, values: Values) -> Template:
    return choose((*choose((way,) for way in ways), Fixed(slot, value)) for value, ways in values.ways.items() if ways)


def fixed_values(template: Template) -> dict[str, str]:
    return {part.slot: part.value for part in template if isinstance(part, Fixed) and part.value}


def _fixes(template: Template) -> set[str]:
    return {part.slot for part in template if isinstance(part, Fixed)}


def declare(intent: str, sentences: Sequence[Sentence], shelf: ListShelf, notes: Notes) -> dict[str, dict[str, object]]:
    """Every slot's declaration; one that needs none is empty."""
    kinds = _kinds(sentences)
    mentions: dict[str, list[Sentence]] = defaultdict(list)
    for sentence in sentences:
        for name in dict.fromkeys(part.slot for part in sentence.template if isinstance(part, Use | Fixed)):
            mentions[name].append(sentence)
    slots = {}
    for name, own in mentions.items():
        said, source = kinds.get(name, []), own[0].source
        fixed = [values[name] for values in (fixed_values(each.template) for each in own) if name in values]
        if not said and not fixed:
            continue
        typed = [kind for kind in said if isinstance(kind, Typed)]
        if typed or (not said and all(map(is_number, fixed))):
            slot = _typed(typed, fixed)
        else:
            lists = [kind for kind in said if isinstance(kind, Values)] or [_fixed_list(name, own)]
            list_name = shelf.put(_union(name, lists), fixed, intent, source)
            slot = {} if list_name == name else {"list": list_name}
        if len(own) < len(sentences):
            slot["optional"] = True
        elif not said and len(fixed) == len(own) and len(set(fixed)) == 1:
            slot["default"] = fixed[0]
        if twice := [each for each in own if sum(use.slot == name for use in uses(each.template)) > 1]:
            slot["many"] = True
            notes.add(twice[0].source, f"slot {name} of intent {intent} occurs twice here, so it always gives a list.")
        if fixed and "default" not in slot and len(fixed) == sum(name in _fixes(each.template) for each in own):
            notes.add(
                next(each.source for each in own if name in _fixes(each.template)),
                f"risk: some examples of intent {intent} fix {name}. A new phrasing gets the value of the nearest "
                "example, which may be the wrong one or none.",
            )
        if _is_widened(name, own, len(said)):
            notes.add(
                source,
                f"risk: slot {name} of intent {intent} had other values or limits from sentence to sentence, "
                "and now takes them all in each. Split the command if some must not go together.",
            )
        if slot.get("type") == "text" and (samples := _samples(name, own)):
            slot["samples"] = samples
        slots[name] = slot
    return slots


def _samples(name: str, sentences: Sequence[Sentence]) -> tuple[str, ...]:
    """The words that were annotated, the commonest first."""
    said = [" ".join(use.said.split()) for each in sentences for use in uses(each.template) if use.slot == name]
    spellings = {text.casefold(): text for text in reversed(said)}
    counts = Counter(text.casefold() for text in said if text)
    return tuple(spellings[key] for key, _ in counts.most_common(MAX_SAMPLES))


def _fixed_list(name: str, sentences: Sequence[Sentence]) -> Values:
    parts = (part for each in sentences for part in each.template if isinstance(part, Fixed) and part.slot == name)
    return values_of(name, ((part.value, way) for part in parts for way in (part.value, *part.ways)))


def _union(name: str, lists: Sequence[Values]) -> Values:
    if len(lists) == 1:
        return lists[0]
    pairs = ((value, way) for each in lists for value, ways in each.ways.items() for way in ways)
    return values_of(name, pairs, next((each.remark for each in lists if each.remark), ""))


def _typed(kinds: Sequence[Typed], fixed: Sequence[str]) -> dict[str, object]:
    if TEXT in kinds:
        return {"type": "text"}
    kinds = [*kinds, *(Typed("number" if "." in v else "integer", float(v), float(v)) for v in fixed if is_number(v))]
    types = [kind.type for kind in kinds]
    slot: dict[str, object] = {"type": types[0] if types[0] not in _NUMERIC else min(types, key=_NUMERIC.index)}
    for key, pick, limits in (("min", min, [k.low for k in kinds]), ("max", max, [k.high for k in kinds])):
        if None not in limits:
            limit = pick(limit for limit in limits if limit is not None)
            slot[key] = int(limit) if limit == int(limit) else limit
    return slot


def _is_widened(name: str, sentences: Sequence[Sentence], kinds: int) -> bool:
    """Whether some wording had only a part of what the slot now takes."""
    by_wording: dict[str, list[Sentence]] = defaultdict(list)
    for sentence in sentences if kinds > 1 else ():
        by_wording[show(sentence.template)].append(sentence)
    return any(0 < len(_kinds(alike).get(name, ())) < kinds for alike in by_wording.values())
