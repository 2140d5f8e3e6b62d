"""Sentence templates in no tool's syntax: words, choices, slots, and values that are fixed without being said."""

from __future__ import annotations

import itertools
import math
import random
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from sse_matcher.bank.pattern import escape_example

MAX_SIZE = 1_000_000
MAX_DEPTH = 60

_COUNTED_UP_TO = 10**9


class UnusableError(Exception):
    """Why one sentence cannot be carried over, worded to follow "it was left out: "."""


@dataclass(frozen=True, eq=False)
class Values:
    """A list, with the ways to say each value."""

    name: str
    ways: Mapping[str, tuple[str, ...]]
    remark: str = ""
    """What its user must know, worded to follow "list NAME"."""

    @cached_property
    def content(self) -> frozenset[tuple[str, str]]:
        return frozenset((value, way) for value, ways in self.ways.items() for way in ways)


@dataclass(frozen=True)
class Typed:
    """Any of the bank's slot types but a list."""

    type: str
    low: float | None = None
    high: float | None = None


TEXT = Typed("text")
Kind = Values | Typed


@dataclass(frozen=True)
class Use:
    """A slot. In an annotated sentence it has the words that stood there, and their value."""

    slot: str
    kind: Kind
    said: str = ""
    value: str = ""


@dataclass(frozen=True)
class Fixed:
    slot: str
    value: str
    ways: tuple[str, ...] = ()
    """Words that give the value in a new phrasing, whichever example is nearest."""


@dataclass(frozen=True, eq=False)
class Choice:
    """Rules share their choices, so the measures are kept, and nothing has to walk a huge expansion."""

    options: tuple[Template, ...]

    @cached_property
    def size(self) -> int:
        return 1 + sum(size(option) + 1 for option in self.options)

    @cached_property
    def depth(self) -> int:
        return 1 + max(map(depth, self.options))

    @cached_property
    def has_slots(self) -> bool:
        return any(map(has_slots, self.options))

    @cached_property
    def sentences(self) -> int:
        return sum(count(option, words_too=True) for option in self.options)

    @cached_property
    def shapes(self) -> int:
        return sum(count(option, words_too=False) for option in self.options) if self.has_slots else 1


Part = str | Use | Fixed | Choice
Template = tuple[Part, ...]


def choose(options: Iterable[Template]) -> Template:
    """One of the options, with no more brackets than that needs."""
    distinct: dict[Template, None] = {}
    for option in options:
        distinct |= dict.fromkeys(option[0].options if len(option) == 1 and isinstance(option[0], Choice) else [option])
    return checked(next(iter(distinct)) if len(distinct) == 1 else (Choice(tuple(distinct)),))


def join(templates: Iterable[Template], gap: str = "") -> Template:
    parts: list[Part] = []
    total = 0
    for template in filter(None, templates):
        parts += [gap, *template] if parts and gap else template
        total += size(template)
        if total > MAX_SIZE:
            break
    return checked(tuple(parts))


def checked(template: Template) -> Template:
    if size(template) > MAX_SIZE:
        raise UnusableError(f"its rules expand to over {MAX_SIZE:,} characters. Move alternatives to a list")
    if depth(template) > MAX_DEPTH:
        raise UnusableError(f"its brackets and rules nest more than {MAX_DEPTH} deep. Flatten them")
    return template


def size(template: Template) -> int:
    return sum(len(part) or 1 if isinstance(part, str) else getattr(part, "size", 1) for part in template)


def depth(template: Template) -> int:
    return max((part.depth for part in template if isinstance(part, Choice)), default=0)


def has_slots(template: Template) -> bool:
    return any(part.has_slots if isinstance(part, Choice) else not isinstance(part, str) for part in template)


def count(template: Template, words_too: bool) -> int:
    """How many templates `expand` would give with no limit."""
    counts = (part.sentences if words_too else part.shapes for part in template if isinstance(part, Choice))
    return min(math.prod(counts), _COUNTED_UP_TO)


def expand(template: Template, limit: int, words_too: bool) -> list[Template]:
    """With the choices made that hold a slot, or with all made. Above the limit, the same sample on every run."""
    if count(template, words_too) <= limit:
        return list(_every(template, words_too))
    chance = random.Random(0)
    return list(dict.fromkeys(tuple(_draw(template, words_too, chance)) for _ in range(limit)))


def _every(template: Template, words_too: bool) -> Iterator[Template]:
    ways = [
        [way for option in part.options for way in _every(option, words_too)]
        if isinstance(part, Choice) and (words_too or part.has_slots)
        else [(part,)]
        for part in template
    ]
    return (tuple(itertools.chain.from_iterable(pieces)) for pieces in itertools.product(*ways))


def _draw(template: Template, words_too: bool, chance: random.Random) -> Iterator[Part]:
    for part in template:
        if isinstance(part, Choice) and (words_too or part.has_slots):
            yield from _draw(part.options[int(chance.random() * len(part.options))], words_too, chance)
        else:
            yield part


def words(template: Template) -> str:
    """The text of a template that has no choices left."""
    return " ".join("".join(part for part in template if isinstance(part, str)).split())


def uses(template: Template) -> list[Use]:
    return [part for part in template if isinstance(part, Use)]


def show(template: Template) -> str:
    """In the bank's syntax."""
    return " ".join(_show(template).split())


def _show(template: Template) -> str:
    return "".join(map(_show_part, template))


def _show_part(part: Part) -> str:
    if isinstance(part, str):
        return escape_example(part)
    if not isinstance(part, Choice):
        return f"{{{part.slot}}}" if isinstance(part, Use) else ""
    options = [_show(option) for option in part.options]
    inner = "|".join(filter(None, options))
    return f"({inner})" if all(options) else f"[{inner}]" if inner else ""
