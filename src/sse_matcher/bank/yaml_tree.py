"""Builds the tree from YAML's event stream.

PyYAML's own composer recurses without limit, in C, and its constructor turns `no` and `007` into other
values. From events the limits can be enforced while reading, and every scalar is still text.
"""

from __future__ import annotations

from typing import Any

import yaml

from sse_matcher.bank.messages import quote
from sse_matcher.bank.tree import Items, Node, Pairs, Scalar, as_items, as_pairs, as_text, is_null
from sse_matcher.bank.yaml_errors import explain

MAX_DEPTH = 40
MAX_VALUES = 2_000_000
MAX_ALIASED = 1_000_000
"""How much aliases may repeat in one file, counted in nodes."""

TOO_DEEP = f"this is nested more than {MAX_DEPTH} levels deep. Flatten it."
TOO_MANY = f"the file holds over {MAX_VALUES:,} keys and values. Split it into a folder of smaller files."

_CHARACTERS_PER_NODE = 16
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_STANDARD_TAG = "tag:yaml.org,2002:"
_TEXT_TAG = _STANDARD_TAG + "str"
_TYPED_TAGS = frozenset(_STANDARD_TAG + name for name in ("int", "float", "bool", "null"))
_TAGS = {None, _TEXT_TAG, _STANDARD_TAG + "seq", _STANDARD_TAG + "map", *_TYPED_TAGS}


def parse_yaml(text: str, file: str) -> Node:
    parser = _Loader(text)
    try:
        return _Builder(parser, file).document()
    except yaml.MarkedYAMLError as error:
        raise explain(error, text, file) from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise Node(file, 1).error(f"this is not valid YAML ({quote(str(error))}). Check the file.") from None
    finally:
        parser.dispose()


class _Builder:
    def __init__(self, parser: Any, file: str) -> None:
        self._next = parser.get_event
        self._file = file
        # Each finished anchor has its node, its size and its height; one that is still open has None.
        self._anchors: dict[str, tuple[Node, int, int] | None] = {}
        self._values = 0
        self._size = 0
        self._aliased = 0
        self._deepest = 0

    def document(self) -> Node:
        documents = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent) and not is_null(node := self._node(self._next(), 0)):
                documents.append(node)
                if len(documents) > 1:
                    raise node.error('a second YAML document starts here. Remove the "---", or use a folder of files.')
        if not documents:
            raise Node(self._file, 1).error('the file is empty. Write "commands:" or "faq:" with an entry under it.')
        return documents[0]

    def _node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        if event.anchor is None:
            return self._content(event, depth)
        self._anchors[event.anchor] = None
        size, deepest, self._deepest = self._size, self._deepest, depth
        node = self._content(event, depth)
        self._anchors[event.anchor] = (node, self._size - size, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        return node

    def _content(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        self._values += 1
        if self._values > MAX_VALUES:
            raise self._at(event).error(TOO_MANY)
        if event.tag not in _TAGS:
            raise self._at(event).error(
                f"YAML reads {quote(event.tag)} as a tag, and banks have none. Quote a text that starts with !."
            )
        if isinstance(event, yaml.ScalarEvent):
            self._size += 1 + len(event.value) // _CHARACTERS_PER_NODE
            quoted = event.tag == _TEXT_TAG or (bool(event.style) and event.tag not in _TYPED_TAGS)
            return Scalar(self._file, line, event.value, quoted)
        self._size += 1
        self._reach(event, depth + 1)
        children = []
        while not isinstance(child := self._next(), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return Items(self._file, line, children)
        return Pairs(self._file, line, pair_up(children))

    def _alias(self, event: Any, depth: int) -> Node:
        name = quote("*" + event.anchor)
        if event.anchor not in self._anchors:
            raise self._at(event).error(f"the alias {name} has no anchor above it. Quote a text that starts with *.")
        anchor = self._anchors[event.anchor]
        if anchor is None:
            raise self._at(event).error(f"the alias {name} is inside its own anchor, so it never ends. Remove it.")
        node, size, height = anchor
        self._size += size
        self._aliased += size
        if self._aliased > MAX_ALIASED:
            raise self._at(event).error(f"aliases expand to over {MAX_ALIASED:,} values. Use fewer or smaller ones.")
        self._reach(event, depth + height)
        return node

    def _reach(self, event: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self._at(event).error(TOO_DEEP)
        self._deepest = max(self._deepest, depth)

    def _at(self, event: Any) -> Node:
        return Node(self._file, event.start_mark.line + 1)


def pair_up(children: list[Node]) -> list[tuple[Scalar, Node]]:
    pairs: dict[str, tuple[Scalar, Node]] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Scalar):
            as_text(key, "a key")
        elif key.text in pairs:
            raise key.error(
                f"the key {quote(key.text)} is repeated; it is also at {pairs[key.text][0].place}. "
                "Rename one, or join the two."
            )
        else:
            pairs[key.text] = (key, value)
    if "<<" in pairs and not pairs["<<"][0].quoted:
        for source in as_items(pairs.pop("<<")[1]):
            for key, value in as_pairs(source, 'what "<<" merges'):
                pairs.setdefault(key.text, (key, value))
    return list(pairs.values())
