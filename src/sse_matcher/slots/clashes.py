"""Two values of one list that are said alike. The robot asks which is meant."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sse_matcher.bank.messages import quote
from sse_matcher.bank.model import ListValue
from sse_matcher.slots.lists import as_heard, ways_to_say
from sse_matcher.text.amounts import find_amounts
from sse_matcher.text.clean import Cleaner


class Clash(NamedTuple):
    way: str
    first: str
    second: str

    def message(self, list_name: str) -> str:
        return (
            f"{quote(self.way)} is a way to say both {self.first} and {self.second} in list {list_name}, "
            "so the robot will ask which is meant. If you do not want that, keep it under one of them."
        )


def clashes(values: Mapping[str, ListValue], cleaner: Cleaner) -> Iterator[Clash]:
    owners: dict[str, str] = {}
    for value in values.values():
        ways = {cleaner.written(way): way for way in ways_to_say(value)}
        for heard, way in {as_heard(text, 0, len(text), find_amounts(text)): way for text, way in ways.items()}.items():
            if heard and owners.setdefault(heard, value.value) != value.value:
                yield Clash(way, owners[heard], value.value)
