"""Commands and FAQ entries."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from typing import Any

from sse_matcher.bank.data import read_data
from sse_matcher.bank.duplicates import Duplicates
from sse_matcher.bank.examples import ExampleReader
from sse_matcher.bank.limits import SentenceBudget
from sse_matcher.bank.lists import Lists
from sse_matcher.bank.model import Entry, Example, Fact
from sse_matcher.bank.slots import read_slot
from sse_matcher.bank.spoken import SpokenReader
from sse_matcher.bank.tree import Node, as_fields, as_flag, as_items, as_pairs, as_text, as_texts

_SHARED_KEYS = ("answer", "data", "groups", "confirm", "urgent")


class EntryReader:
    """Reads entries against the lists and facts of the whole bank, and tells `duplicates` of each sentence."""

    def __init__(self, lists: Lists, facts: Mapping[str, Fact], duplicates: Duplicates) -> None:
        self._lists = lists
        self._spoken = SpokenReader(lists, facts)
        self._duplicates = duplicates
        self._budget = SentenceBudget()

    def command(self, name: str, key: Node, body: Node) -> Entry:
        what = f"command {name}"
        fields = as_fields(body, what, ("examples", "slots", *_SHARED_KEYS))
        declarations = as_pairs(fields.get("slots"), f"the slots of {what}", "name: {type: text}")
        declared = [read_slot(slot_key, slot_body, what, self._lists) for slot_key, slot_body in declarations]
        reader = ExampleReader(what, {slot.name: slot for slot, _ in declared}, self._lists)
        examples = []
        for node in _sentences(fields, "examples", key, what):
            examples.append(reader.read(node))
            self._note(examples[-1], what, node)
        slots = reader.slots
        has_date = any(slot.type == "date" for slot in slots.values())
        for slot, prompt_node in declared:
            prompt = self._spoken.prompt(prompt_node, f"the prompt for slot {slot.name} of {what}", slots)
            slots[slot.name] = dataclasses.replace(slot, prompt=prompt, beside_date=has_date and slot.type != "date")
        answer = self._spoken.answer(fields.get("answer"), f"the answer of {what}", slots)
        return Entry(name, "command", tuple(examples), slots, answer, place=key.place, **_options(fields, what))

    def faq(self, name: str, key: Node, body: Node) -> Entry:
        what = f"FAQ entry {name}"
        fields = as_fields(body, what, ("questions", *_SHARED_KEYS))
        examples = []
        for node in _sentences(fields, "questions", key, what):
            text = as_text(node, f"a question of {what}")
            examples.append(Example(text, ((text,),), place=node.place))
            self._note(examples[-1], what, node)
        answer = self._spoken.literal(fields.get("answer"), f"the answer of {what}")
        if not answer and "data" not in fields:
            raise key.error(f'{what} has no answer. Add "answer: ...", or "data" if your own code gives the answer.')
        return Entry(name, "faq", tuple(examples), answer=answer, place=key.place, **_options(fields, what))

    def _note(self, example: Example, owner: str, node: Node) -> None:
        self._budget.spend(example.forms, node)
        self._duplicates.note(example.forms, owner, node)


def _sentences(fields: dict[str, Node], field: str, key: Node, what: str) -> list[Node]:
    if items := as_items(fields.get(field)):
        return items
    raise key.error(f'{what} has no {field}. Write a few ways to say it under "{field}".')


def _options(fields: dict[str, Node], what: str) -> dict[str, Any]:
    return {
        "data": read_data(fields.get("data"), what),
        "groups": as_texts(fields.get("groups"), f"a group of {what}"),
        "confirm": as_flag(fields.get("confirm"), f'"confirm" of {what}'),
        "urgent": as_flag(fields.get("urgent"), f'"urgent" of {what}'),
    }
