"""How values are spoken in one language."""

from __future__ import annotations

import math
from collections.abc import Mapping
from datetime import date
from typing import Any, TypeVar

from sse_matcher.bank.lists import Lists
from sse_matcher.bank.model import DataRef, Fact, Mention, Slot
from sse_matcher.decide.facts import FactValue
from sse_matcher.result import SlotDetail
from sse_matcher.slots.lists import spoken_name
from sse_matcher.text.amounts import UNITS
from sse_matcher.text.dates import date_of, today
from sse_matcher.text.languages import LANGUAGES, language_data
from sse_matcher.text.normalise import language_of

_Text = TypeVar("_Text")


class ValueWords:
    def __init__(self, lists: Lists, language: str) -> None:
        self._lists, self._language = lists, language
        self._phrases: dict[str, Any] = language_data(language)["prompts"]

    def chosen(self, texts: Mapping[str, _Text]) -> _Text | None:
        """In this language if the bank has it."""
        return texts.get(self._language) or next(iter(texts.values()), None)

    def joined(self, words: list[str]) -> str | None:
        return self._phrases["joiner"].join(words) or None

    def detail(self, detail: SlotDetail, slot: Slot) -> str:
        if slot.type == "list":
            return spoken_name(self._lists[slot.list_name][str(detail.value)], self._language)
        if slot.type == "date":
            return self._date(date.fromisoformat(str(detail.value)))
        if slot.type == "text" or (detail.text and detail.unit and not detail.text[-1].isdigit()):
            return detail.text or str(detail.value)
        if isinstance(detail.value, str):
            return detail.value
        number = math.degrees(detail.value) if slot.type == "angle" else detail.value
        return f"{_number(number, 4)}{self._phrases['units'].get(detail.unit, '')}"

    def datum(self, datum: Any, decimals: int = 4) -> str | None:
        """None for what cannot be spoken."""
        if isinstance(datum, Mapping):
            return self.datum(self.chosen({key: datum[key] for key in LANGUAGES if key in datum}))
        if isinstance(datum, list | tuple):
            return self.joined([words for words in map(self.datum, datum) if words])
        if isinstance(datum, bool):
            return self._phrases["flags"][datum]
        if isinstance(datum, float):
            return _number(datum, decimals)
        return None if datum is None else str(datum).strip() or None

    def fact(self, fact: Fact, value: FactValue | None) -> str | None:
        if listed := self._lists.get(fact.list_name, {}).get(str(value)):
            return spoken_name(listed, self._language)
        if isinstance(value, int | float) and self.chosen(fact.unit) == "rad":
            value = math.degrees(value)
        words = self.datum(value, fact.decimals)
        return words and words + self.unit(fact)

    def unit(self, fact: Fact) -> str:
        """With the space before it, if it needs one."""
        unit = self.chosen(fact.unit) or ""
        return self._phrases["units"].get(unit) or (f" {unit}" if unit and unit[0].isascii() else unit)

    def unknown(self, mention: Mention) -> str:
        """The sentence for a fact or datum that has no value."""
        if isinstance(mention, Fact) and (own := self.chosen(mention.unknown)):
            return own
        name = (mention.keys[-1] if isinstance(mention, DataRef) else mention.name).replace("_", " ")
        is_sayable = language_of(name.lower()) == self._language
        return self._phrases["unknown"].format(name=name if is_sayable else self._phrases["unnamed"])

    def limits(self, slot: Slot) -> str:
        """Says which values the slot allows."""
        phrases: dict[str, str] = self._phrases["limits"]
        if slot.type == "date":
            days = {"least": date_of(slot.earliest), "most": date_of(slot.latest)}
            said = {end: self._date(day) for end, day in days.items() if day}
            phrases = {**phrases, **self._phrases["date_limits"]}
        else:
            ends = {"least": slot.least, "most": slot.maximum}
            said = {end: self._limit(size, slot) for end, size in ends.items() if size is not None}
        return phrases["both" if len(said) > 1 else next(iter(said))].format(**said) if said else ""

    def _limit(self, limit: float, slot: Slot) -> str:
        if slot.type == "time":
            return f"{int(limit) // 60}:{int(limit) % 60:02}"
        unit = UNITS.get(slot.type, "") if limit or slot.type == "temperature" else ""
        for size, one, many in self._phrases["limit_units"].get(unit, ()):
            if limit and (count := round(limit / size, 6)).is_integer():
                return f"{count:.12g}{one if count == 1 else many}"
        return self.detail(SlotDetail(slot.name, slot.type, limit, unit), slot)

    def _date(self, day: date) -> str:
        phrase: str = self._phrases["date" if day.year == today().year else "date_with_year"]
        weekday, month = self._phrases["weekdays"][day.weekday()], self._phrases["months"][day.month - 1]
        return phrase.format(weekday=weekday, month=month, day=day.day, year=day.year)


def _number(number: float, decimals: int) -> str:
    return f"{round(number, decimals) + 0.0:.12g}"
