"""The lists of the new bank. Only those in use are written: the matcher looks for every value in every sentence."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain, count

from sse_matcher.bank.messages import quote
from sse_matcher.bank.tree import Node
from sse_matcher.tools.convert.draft import Notes, is_number
from sse_matcher.tools.convert.template import Values


class ListShelf:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._names: dict[object, str] = {}
        self._lists: dict[str, dict[str, tuple[str, ...]]] = {}

    def put(self, values: Values, fixed: Iterable[str], intent: str, source: Node) -> str:
        """The list's name in the bank. It gains the values that examples fix."""
        key = (values.name, values.content)
        if key not in self._names:
            own = f"{intent}_{values.name}"
            names = chain([values.name, own], (f"{own}_{number}" for number in count(2)))
            name = self._names[key] = next(name for name in names if name not in self._lists)
            self._lists[name] = dict(values.ways)
            numbers = "gives its numbers as text." if values.ways and all(map(is_number, values.ways)) else ""
            for remark in filter(None, [values.remark, numbers, *_clashes(values)]):
                self._notes.add(source, f"list {name} {remark}")
        name = self._names[key]
        for value in fixed:
            if value not in self._lists[name]:
                self._lists[name][value] = ()
                self._notes.add(source, f"list {name} has gained {quote(value)}, which an example fixes. Keep it.")
        return name

    def written(self) -> dict[str, object]:
        written: dict[str, object] = {}
        for name, values in self._lists.items():
            others = {value: _other_ways(value, ways) for value, ways in values.items()}
            written[name] = (
                {value: ways or None for value, ways in others.items()} if any(others.values()) else [*values]
            )
        return written


def _key(way: str) -> str:
    return way.replace("_", " ").casefold()


def _other_ways(value: str, ways: tuple[str, ...]) -> tuple[str, ...]:
    distinct = {_key(way): way for way in ways}
    return tuple(way for key, way in distinct.items() if key != _key(value))


def _clashes(values: Values) -> list[str]:
    """A value's own name is always a way to say it, even where the other tool gave those words another meaning."""
    first: dict[str, str] = {}
    return [
        f"has {quote(way)} for both {quote(other)} and {quote(value)}. The robot asks which. Rename or remove one."
        for value, ways in values.ways.items()
        for way in (value, *ways)
        if (other := first.setdefault(_key(way), value)) != value
    ]


def disagree(lists: Iterable[Values]) -> bool:
    """Whether the same words mean different values in two of the lists."""
    meanings: dict[str, tuple[str, Values]] = {}
    for values in lists:
        for value, ways in values.ways.items():
            for way in (value, *ways):
                other, owner = meanings.setdefault(_key(way), (value, values))
                if other != value and owner is not values:
                    return True
    return False
