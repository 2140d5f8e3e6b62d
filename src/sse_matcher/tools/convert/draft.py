"""What a reader makes of another tool's files, and the notes on what it could not carry over."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from sse_matcher.bank.messages import quote
from sse_matcher.bank.tree import Node, Scalar, as_pairs, is_null
from sse_matcher.tools.convert.template import Template, UnusableError, Values, size

MAX_TOTAL_SIZE = 5_000_000

_NOT_IN_NAMES = re.compile(r"[\s{}\\]+")


@dataclass(frozen=True)
class Sentence:
    source: Scalar
    template: Template


class Notes:
    def __init__(self) -> None:
        self._first: dict[str, Node] = {}
        self._places: dict[str, set[str]] = defaultdict(set)

    def add(self, node: Node, text: str) -> None:
        self._first.setdefault(text, node)
        self._places[text].add(node.place)

    def left_out(self, source: Scalar, why: object) -> None:
        self.add(source, f"{quote(source.text)} was left out: {why}.")

    def other_language(self, node: Node, code: str) -> None:
        self.add(node, f"risk: the language is {code}, and the matcher knows negations only in English and Chinese.")

    @contextmanager
    def or_left_out(self, source: Scalar) -> Iterator[None]:
        """One bad sentence must not keep the others from moving."""
        try:
            yield
        except UnusableError as error:
            self.left_out(source, error)
        except RecursionError:
            self.left_out(source, "its brackets and rules nest too deeply. Flatten them")

    def fields(self, node: Node | None, what: str, known: Collection[str]) -> dict[str, Node]:
        """The keys of a mapping that have a value. Those that the caller does not know are noted."""
        pairs = [(key, value) for key, value in as_pairs(node, what) if not is_null(value)]
        for key in (key for key, _ in pairs if key.text not in known):
            self.add(key, f"{quote(key.text)} of {what} was left out: a bank has nothing like it.")
        return {key.text: value for key, value in pairs}

    def lines(self) -> list[str]:
        """In the order of the files. A note that holds for several places is given once."""
        lines = []
        for text, node in sorted(self._first.items(), key=lambda note: (note[1].file, note[1].line)):
            more = len(self._places[text]) - 1
            lines.append(
                f"{node.place}: {text}" + f" The same holds in {more} more place{'s' * (more > 1)}." * bool(more)
            )
        return lines


@dataclass
class Draft:
    notes: Notes = field(default_factory=Notes)
    sentences: dict[str, list[Sentence]] = field(default_factory=dict)
    answers: dict[str, str] = field(default_factory=dict)
    """By intent; literal texts."""
    data: dict[str, dict[str, Any]] = field(default_factory=dict)
    _size: int = 0

    def add(self, intent: str, source: Scalar, template: Template) -> None:
        self.spend(source, size(template))
        self.sentences.setdefault(intent, []).append(Sentence(source, template))

    def spend(self, source: Node, characters: int) -> None:
        """Bounds the work, since a small file can use one huge rule many times."""
        self._size += characters
        if self._size > MAX_TOTAL_SIZE:
            raise source.error(
                f"up to here the sentences expand to over {MAX_TOTAL_SIZE:,} characters. "
                "Move long runs of alternatives to lists, or convert fewer files at a time."
            )


def slot_name(text: str) -> str:
    """A name that can stand between braces."""
    if name := _NOT_IN_NAMES.sub("_", text.strip()):
        return name
    raise UnusableError("one of its slots has no name. Give it one")


def values_of(name: str, pairs: Iterable[tuple[str, str]], remark: str = "") -> Values:
    """From pairs of a value and one way to say it."""
    ways: dict[str, dict[str, None]] = defaultdict(dict)
    for value, way in pairs:
        if value.strip():
            ways[" ".join(value.split())][" ".join(way.split())] = None
    return Values(name, {value: tuple(filter(None, said)) for value, said in ways.items()}, remark)


def scalar(node: Node, text: str, lines_down: int = 0) -> Scalar:
    return Scalar(node.file, node.line + lines_down, text)


def is_number(text: str) -> bool:
    """007 is a name."""
    return bool(re.fullmatch(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]{1,15})?", text))


def number_text(number: float) -> str:
    return f"{number:.15g}"
