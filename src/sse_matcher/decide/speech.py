"""What the robot says: answers and prompts, and knowing them when it hears them again."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sse_matcher.bank.model import Form, ListValue, Slot, SlotRef, Spoken
from sse_matcher.result import SlotDetail
from sse_matcher.slots.entry import PreparedEntry, clean_form
from sse_matcher.slots.lists import name_in
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.templates import fit
from sse_matcher.text.amounts import UNITS
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.languages import language_data


def prompts(language: str) -> dict[str, Any]:
    return language_data(language)["prompts"]


class Speaker:
    def __init__(self, lists: Mapping[str, Mapping[str, ListValue]], language: str) -> None:
        self._lists, self._language = lists, language

    def say(self, spoken: Spoken, slots: Mapping[str, Slot], details: Sequence[SlotDetail]) -> str:
        """In the utterance's language if the bank has it."""
        form = spoken.get(self._language) or next(iter(spoken.values()), ())
        return self.render(form, slots, details)

    def render(self, form: Form, slots: Mapping[str, Slot], details: Sequence[SlotDetail], blank: str = "") -> str:
        def words(name: str) -> str:
            values = [self._words(detail, slots[name]) for detail in details if detail.name == name]
            return prompts(self._language)["joiner"].join(values) or blank

        return "".join(words(part.name) if isinstance(part, SlotRef) else part for part in form).strip()

    def limits(self, slot: Slot) -> str:
        """Says which values the slot allows."""
        ends = {"least": slot.least, "most": slot.maximum}
        said = {end: self._limit(size, slot) for end, size in ends.items() if size is not None}
        phrases: dict[str, str] = prompts(self._language)["limits"]
        return phrases["both" if len(said) > 1 else next(iter(said))].format(**said) if said else ""

    def _limit(self, limit: float, slot: Slot) -> str:
        if slot.type == "time":
            return f"{int(limit) // 60}:{int(limit) % 60:02}"
        unit = UNITS.get(slot.type, "") if limit or slot.type == "temperature" else ""
        for size, one, many in prompts(self._language)["limit_units"].get(unit, ()):
            if limit and (count := round(limit / size, 6)).is_integer():
                return f"{count:.12g}{one if count == 1 else many}"
        return self._words(SlotDetail(slot.name, slot.type, limit, unit), slot)

    def _words(self, detail: SlotDetail, slot: Slot) -> str:
        if slot.type == "list":
            return name_in(self._lists[slot.list_name][str(detail.value)], self._language)
        if slot.type == "text" or (detail.text and detail.unit and not detail.text[-1].isdigit()):
            return detail.text or str(detail.value)
        if isinstance(detail.value, str):
            return detail.value
        number = math.degrees(detail.value) if slot.type == "angle" else detail.value
        return f"{round(number, 4):.12g}{prompts(self._language)['units'].get(detail.unit, '')}"


class Echoes:
    """The bank's own answers, with any values in their slots."""

    def __init__(self, entries: Iterable[PreparedEntry], cleaner: Cleaner) -> None:
        self._literal: set[str] = set()
        self._slotted: list[tuple[Form, Mapping[str, Slot]]] = []
        for entry in entries:
            spoken = [entry.source.answer, *(slot.prompt for slot in entry.slots.values())]
            for parts in (clean_form(form, cleaner) for texts in spoken for form in texts.values()):
                literals = [part for part in parts if isinstance(part, str)]
                if len(literals) == len(parts):
                    self._literal.update(literals)
                elif literals:
                    self._slotted.append((parts, entry.slots))

    def own_words(self, sentence: Sentence) -> str | None:
        """Those of the answer that the sentence is, without its values; None if it is no answer."""
        if (text := sentence.text) in self._literal:
            return text
        forms = (parts for parts, slots in self._slotted if fit(parts, slots, sentence, 0, len(text)) is not None)
        return next((" ".join(part for part in parts if isinstance(part, str)) for parts in forms), None)
