"""From a case's label to the entries and values that it names. A ValueError gives the cause and the remedy."""

from __future__ import annotations

import json
import math
import re
import unicodedata
from collections import defaultdict
from typing import Any

from sse_matcher.bank import Bank
from sse_matcher.bank.answers import without_html
from sse_matcher.bank.messages import quote, suggest
from sse_matcher.bank.model import Entry, Slot
from sse_matcher.text.amounts import parse_amount
from sse_matcher.tools.evaluate.scoring import Expected

_NEXT_SLOT = re.compile(r"[;,，；\n]\s*(?=[^\W\d][\w-]*\s*[=＝:：])")
_SLOT = re.compile(r"\s*([^=＝:：]+?)\s*[=＝:：]\s*(.*?)[\s;；]*", re.DOTALL)
_NEXT_VALUE = re.compile("[,，、|]")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


class Labels:
    def __init__(self, bank: Bank) -> None:
        self._lists = bank.lists
        self.entries = {entry.name: entry for entry in bank.entries}
        self._answers: dict[str, list[Entry]] = defaultdict(list)
        for entry in bank.entries:
            for form in entry.answer.values():
                if all(isinstance(part, str) for part in form):
                    self._answers[_folded("".join(map(str, form)))].append(entry)

    def expected(self, label: str, slots: str, is_answer: bool) -> tuple[Expected, ...]:
        """`label` is empty, an entry's name or answer, or a JSON list of names or of objects with name and slots."""
        is_known = label in self.entries or _folded(label) in self._answers
        listed = _json(label, "the intents") if label.startswith(("[", "{")) and not (is_known or is_answer) else label
        items = listed if isinstance(listed, list) else [listed] if listed else []
        if values := _read_slots(slots):
            if len(items) != 1 or not isinstance(items[0], str):
                raise ValueError("the row has slots, but not one intent that they belong to. Name it, or remove them.")
            items = [{"name": items[0], "slots": values}]
        return tuple(self._intent(item, is_answer) for item in items)

    def _intent(self, item: Any, is_answer: bool) -> Expected:
        fields = item if isinstance(item, dict) else {"name": item}
        name, slots = fields.get("name"), fields.get("slots") or {}
        if not isinstance(name, str | int) or not isinstance(slots, dict):
            raise ValueError('an intent is not in the right shape. Write {"name": "...", "slots": {...}}.')
        if "slots" not in fields and len(fields) > 1:
            other = next(key for key in fields if key != "name")
            raise ValueError(f'an intent has the unknown key {quote(other)}. Use "name" and "slots".')
        entry, *others = self._named(str(name).strip(), is_answer)
        values = {slot: self._value(_slot(entry, slot), value) for slot, value in slots.items()}
        return Expected(entry.name, values, frozenset(each.name for each in others), entry.urgent)

    def _named(self, label: str, is_answer: bool) -> list[Entry]:
        by_name = [self.entries[label]] if label in self.entries else []
        by_answer = self._answers.get(_folded(label), [])
        if found := (by_answer or by_name) if is_answer else (by_name or by_answer):
            return found
        otherwise = "Copy it from the bank, or leave it empty if nothing may match."
        if is_answer:
            raise ValueError(f"no entry of the bank has the answer {quote(label)}. {otherwise}")
        raise ValueError(f"the bank has no entry {quote(label)}. {suggest(label, self.entries, otherwise)}")

    def _value(self, slot: Slot, value: Any) -> object:
        if value is None or value == "" or value == []:
            return None
        if not slot.many:
            return self._single(slot, value)
        parts = _NEXT_VALUE.split(value) if isinstance(value, str) else value if isinstance(value, list) else [value]
        return [self._single(slot, part) for part in parts]

    def _single(self, slot: Slot, value: Any) -> object:
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            raise ValueError(f"slot {slot.name} is {quote(json.dumps(value))}. Give one text or number.")
        text = str(value).strip()
        if slot.type == "text":
            return text
        if slot.type == "list":
            return self._listed(slot, text)
        try:
            amount = parse_amount(text, slot.type) if isinstance(value, str) or slot.type == "time" else value
            if not isinstance(amount, str) and not math.isfinite(amount):
                raise OverflowError
        except OverflowError:
            raise ValueError(f"slot {slot.name} is {quote(text)}. Give a number of a usual size.") from None
        except ValueError as error:
            raise ValueError(f"slot {slot.name}: {error}") from None
        return amount

    def _listed(self, slot: Slot, text: str) -> str:
        values = self._lists[slot.list_name]
        if text in values:
            return text
        for name, value in values.items():
            if _folded(text) in map(_folded, (name, name.replace("_", " "), *value.say)):
                return name
        remedy = suggest(text, values, "Use one of the list's values.")
        raise ValueError(f"slot {slot.name} is {quote(text)}, which is not in list {slot.list_name}. {remedy}")


def _slot(entry: Entry, name: str) -> Slot:
    if name not in entry.slots:
        remedy = suggest(name, entry.slots) if entry.slots else "Remove it."
        raise ValueError(f"entry {entry.name} has no slot {quote(name)}. {remedy}")
    return entry.slots[name]


def _read_slots(cell: str) -> dict[str, Any]:
    if cell in ("", "[]"):
        return {}
    if cell.startswith("{"):
        return dict(_json(cell, "the slots"))
    pairs = [_SLOT.fullmatch(part) for part in _NEXT_SLOT.split(cell)]
    if cell.startswith("[") or None in pairs:
        raise ValueError(f"the slots {quote(cell)} cannot be read. Write name=value; name=value, or a JSON object.")
    return {pair[1]: pair[2] for pair in pairs if pair}


def _json(cell: str, what: str) -> Any:
    try:
        return json.loads(cell)
    except (ValueError, RecursionError):
        raise ValueError(f"{what} {quote(cell)} are not valid JSON. Check the quotes and brackets.") from None


def _folded(text: str) -> str:
    """Spreadsheets and input methods change case, width and quotes by themselves."""
    return " ".join(unicodedata.normalize("NFKC", without_html(text)).casefold().translate(_STRAIGHT).split())
