"""Two values of one list that are said alike. The first is always the one understood."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sse_matcher.bank.messages import quote
from sse_matcher.bank.model import ListValue
from sse_matcher.slots.amounts import find_amounts
from sse_matcher.slots.lists import ways_to_say
from sse_matcher.text.clean import Cleaner


class Clash(NamedTuple):
    way: str
    first: str
    second: str

    def message(self, list_name: str) -> str:
        return (
            f"{quote(self.way)} is a way to say both {self.first} and {self.second} in list {list_name}, "
            f"and is always taken for {self.first}. Keep it under one of them."
        )


def clashes(values: Mapping[str, ListValue], cleaner: Cleaner) -> Iterator[Clash]:
    owners: dict[str, str] = {}
    for value in values.values():
        for heard, way in {_as_heard(cleaner.written(way)): way for way in ways_to_say(value)}.items():
            if heard and owners.setdefault(heard, value.value) != value.value:
                yield Clash(way, owners[heard], value.value)


def _as_heard(text: str) -> str:
    """The same for "bay two" and "bay 2", and for "store room" and "storeroom"."""
    for amount in reversed(find_amounts(text)):
        if amount.bare and amount.number is not None:
            text = f"{text[: amount.start]}#{amount.number:.12g}#{text[amount.end :]}"
    return text.replace(" ", "")
