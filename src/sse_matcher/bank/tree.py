"""A bank file as a tree whose nodes know their file and line, so that any check can name the place.

Scalars stay text until a reader asks for something else. `what` names the node in the user's terms.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from sse_matcher.bank.messages import quote, suggest
from sse_matcher.errors import BankError

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(slots=True)
class Node:
    file: str
    line: int

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    def error(self, message: str) -> BankError:
        return BankError(f"{self.place}: {message}")


@dataclass(slots=True)
class Scalar(Node):
    text: str
    quoted: bool = False


@dataclass(slots=True)
class Items(Node):
    items: list[Node]


@dataclass(slots=True)
class Pairs(Node):
    pairs: list[tuple[Scalar, Node]]


def is_null(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.quoted and node.text in _NULLS


def as_text(node: Node, what: str) -> str:
    if isinstance(node, Scalar):
        if text := node.text.strip():
            return text
        raise node.error(f"{what} is empty. Write it, or remove it.")
    found = "a sequence" if isinstance(node, Items) else "a mapping"
    raise node.error(
        f"{what} must be one text, but YAML reads it as {found}. "
        'Put quotes around a text that starts with { or [, or that contains ": ".'
    )


def as_flag(node: Node | None, what: str) -> bool:
    if node is None:
        return False
    if isinstance(node, Scalar) and node.text.lower() in _FLAGS:
        return _FLAGS[node.text.lower()]
    raise node.error(f"{what} is neither true nor false. Write one of the two.")


def as_items(node: Node | None) -> list[Node]:
    """The items of a sequence. A single item may stand without its brackets."""
    if node is None or is_null(node):
        return []
    return node.items if isinstance(node, Items) else [node]


def as_texts(node: Node | None, what: str) -> tuple[str, ...]:
    """The distinct texts of a sequence; `what` names one of them."""
    return tuple(dict.fromkeys(as_text(item, what) for item in as_items(node)))


def as_pairs(node: Node | None, what: str, shape: str = "name: ...") -> list[tuple[Scalar, Node]]:
    if node is None or is_null(node):
        return []
    if isinstance(node, Pairs):
        return node.pairs
    if isinstance(node, Scalar):
        raise node.error(
            f'{what} must be a mapping, not the text {quote(node.text)}. Write "{shape}", '
            "with a plain colon and a space after it."
        )
    raise node.error(f'{what} must be a mapping, not a sequence. Write "{shape}", with no dash or [ before it.')


def as_fields(node: Node, what: str, keys: Sequence[str]) -> dict[str, Node]:
    """A mapping with fixed keys. A key with no value counts as left out."""
    fields = {}
    for key, value in as_pairs(node, what, f"{keys[0]}: ..."):
        if key.text not in keys:
            raise key.error(f"{what} has the unknown key {quote(key.text)}. {suggest(key.text, keys)}")
        if not is_null(value):
            fields[key.text] = value
    return fields


class Names:
    """Hands out each name once, whichever file it comes from."""

    def __init__(self, what: str) -> None:
        self._what = what
        self._first: dict[str, Node] = {}

    def claim(self, node: Node) -> str:
        name = as_text(node, self._what)
        if name in self._first:
            raise node.error(
                f"{quote(name)} is {self._what} here and at {self._first[name].place}. Rename one, or join the two."
            )
        self._first[name] = node
        return name
