"""Answers and prompts: one text, or one for each language."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby

from sse_matcher.bank.lists import Lists
from sse_matcher.bank.messages import logger, quote, suggest
from sse_matcher.bank.model import DataRef, Fact, Mention, OptionalPart, Slot, SlotRef, Speech, Spoken
from sse_matcher.bank.pattern import MAX_NESTING, parse_spoken
from sse_matcher.bank.tree import Node, Pairs, Scalar, as_fields, as_text, is_null

LANGUAGES = ("en", "zh")

_BRACES = re.compile(r"(\{[^{}]*\})")
_BRACKET = re.compile(r"([\[\]])")


def by_language(node: Node | None, what: str) -> dict[str, Node]:
    """The key is empty for one text for all."""
    if node is None or (isinstance(node, Scalar) and not node.text.strip()):
        return {}
    # An unquoted "{room}" reaches us as a mapping with no values; as_text says to quote it.
    if isinstance(node, Pairs) and not all(is_null(text) for _, text in node.pairs):
        return as_fields(node, what, LANGUAGES)
    return {"": node}


class SpokenReader:
    def __init__(self, lists: Lists, facts: Mapping[str, Fact]) -> None:
        self._lists, self._facts = lists, facts

    def answer(self, node: Node | None, what: str, slots: Mapping[str, Slot]) -> Spoken:
        empty = {SlotRef(name) for name, slot in slots.items() if slot.optional and slot.default is None}
        return _read(node, what, lambda text: self._parts(text, what, slots), empty)

    def prompt(self, node: Node | None, what: str, slots: Mapping[str, Slot]) -> Spoken:
        empty = {SlotRef(name) for name, slot in slots.items() if slot.default is None}
        return _read(node, what, lambda text: self._parts(text, what, slots), empty)

    def literal(self, node: Node | None, what: str) -> Spoken:
        """An FAQ entry's answer, in which braces mean something only around the name of a fact."""
        return _read(node, what, lambda text: self._literal_parts(text, what), set())

    def _literal_parts(self, node: Node, what: str) -> Iterator[str | Mention]:
        for place, piece in enumerate(_BRACES.split(as_text(node, what))):
            name = piece[1:-1].strip() if place % 2 else ""
            if name and name not in self._facts and (near := difflib.get_close_matches(name, self._facts, 1, 0.75)):
                message = "%s: %s has %s, which is no fact and is spoken as it stands. Did you mean {%s}?"
                logger.warning(message, node.place, what, quote(piece), near[0])
            yield self._facts.get(name, piece)

    def _parts(self, node: Node, what: str, slots: Mapping[str, Slot]) -> list[str | Mention]:
        text = as_text(node, what)
        try:
            return [part if isinstance(part, str) else self._mention(part.name, slots) for part in parse_spoken(text)]
        except ValueError as error:
            raise node.error(f"{what} {error}") from None

    def _mention(self, name: str, slots: Mapping[str, Slot]) -> Mention:
        if name in slots or name in self._facts:
            return SlotRef(name) if name in slots else self._facts[name]
        owner, *keys = name.split(".")
        if owner not in slots:
            otherwise = 'Use it in an example, declare it under "facts", or put a backslash before each brace.'
            remedy = suggest(owner, [*slots, *self._facts], otherwise)
            raise ValueError(f"uses the slot {quote(name)}, which the command does not have. {remedy}")
        if not (list_name := slots[owner].list_name):
            raise ValueError(f"uses {quote(name)}, but only a list's values have data. Write {{{owner}}}.")
        values = self._lists[list_name].values()
        # An empty list gets its values while the robot runs.
        if values and all(value.datum(tuple(keys)) is None for value in values):
            known = {f"{owner}.{key}" for value in values for key in value.data}
            remedy = suggest(name, sorted(known), "Add it to the values' data.")
            raise ValueError(f"uses {quote(name)}, which no value of list {list_name} has in its data. {remedy}")
        return DataRef(owner, tuple(keys))


def _read(
    node: Node | None, what: str, parts_of: Callable[[Node], Iterable[str | Mention]], empty: set[SlotRef]
) -> Spoken:
    """`empty` has the slots that may be without a value when this is said."""
    spoken = {language: _bracketed(parts_of(text), empty) for language, text in by_language(node, what).items()}
    if node and any(map(_is_too_deep, spoken.values())):
        raise node.error(f"{what} nests optional parts more than {MAX_NESTING} deep. Put them side by side.")
    return spoken


def _bracketed(parts: Iterable[str | Mention], empty: set[SlotRef]) -> Speech:
    """Brackets make an optional part only around a value that may be missing. All others are text."""
    speech: list[str | Mention | OptionalPart] = []
    opened: list[int] = []
    holders: set[int] = set()
    for piece in (piece for part in parts for piece in (_BRACKET.split(part) if isinstance(part, str) else [part])):
        if piece == "]" and opened and (start := opened.pop()) in holders:
            holders.remove(start)
            speech[start:] = [OptionalPart(_joined(speech[start + 1 :]))]
            continue
        if piece == "[":
            opened.append(len(speech))
        elif opened and (isinstance(piece, DataRef | Fact) or piece in empty):
            holders.add(opened[-1])
        speech.append(piece)
    return _joined(speech)


def _joined(parts: Iterable[str | Mention | OptionalPart]) -> Speech:
    runs = groupby(filter(None, parts), key=lambda part: isinstance(part, str))
    return tuple(part for is_text, run in runs for part in (["".join(map(str, run))] if is_text else run))


def _is_too_deep(speech: Speech, depth: int = 0) -> bool:
    inner = (part.parts for part in speech if isinstance(part, OptionalPart))
    return depth > MAX_NESTING or any(_is_too_deep(parts, depth + 1) for parts in inner)
