"""The lines of the parts of a bank that do not remember theirs, such as list values and answers."""

from __future__ import annotations

import os
from functools import cached_property
from pathlib import Path

from sse_matcher.bank.folder import build_from
from sse_matcher.bank.tree import Items, Node, Pairs, Scalar
from sse_matcher.errors import BankError


class Places:
    """It reads the bank again, and only if it is asked."""

    def __init__(self, path: Path) -> None:
        self._path = Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser raises on an unknown user
        self._children: dict[int, dict[str, tuple[Node, Node]]] = {}

    def of(self, *keys: str) -> str:
        """The place of the last of these nested keys that the bank has."""
        place, nodes = str(self._path), self._trees
        for key in keys:
            found = [own[key] for own in map(self._children_of, nodes) if key in own]
            place, nodes = found[0][0].place if found else place, [body for _, body in found]
        return place

    @cached_property
    def _trees(self) -> list[Node]:
        try:
            return build_from(self._path, lambda trees, _: trees)
        except BankError:  # A pipe can be read only once.
            return []

    def _children_of(self, node: Node) -> dict[str, tuple[Node, Node]]:
        if id(node) not in self._children:
            self._children[id(node)] = {key.text.strip(): (key, body) for key, body in _pairs(node)}
        return self._children[id(node)]


def _pairs(node: Node) -> list[tuple[Scalar, Node]]:
    if isinstance(node, Items):
        return [pair for item in node.items for pair in ([(item, item)] if isinstance(item, Scalar) else _pairs(item))]
    return node.pairs if isinstance(node, Pairs) else []
