"""Lists: the values that a slot can take, and the ways to say each."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from sse_matcher.bank.data import read_data
from sse_matcher.bank.model import ListValue
from sse_matcher.bank.tree import Items, Names, Node, Pairs, as_fields, as_pairs, as_texts

Lists = Mapping[str, Mapping[str, ListValue]]


def read_list(name: str, node: Node) -> dict[str, ListValue]:
    names = Names(f"a value of list {name}")
    values = (_value(names.claim(key), body, name) for key, body in _members(node, name))
    return {value.value: value for value in values}


def _members(node: Node, name: str) -> Iterator[tuple[Node, Node | None]]:
    if not isinstance(node, Items):
        yield from as_pairs(node, f"list {name}", f"{name}: [one, another]")
        return
    for item in node.items:
        if not isinstance(item, Pairs):
            yield item, None
        elif len(item.pairs) == 1:
            yield item.pairs[0]
        else:
            raise item.error(f'an item of list {name} must be one value. Write "- value: [other, ways, to say it]".')


def _value(value: str, body: Node | None, list_name: str) -> ListValue:
    what = f"value {value} of list {list_name}"
    fields = as_fields(body, what, ("say", "data")) if isinstance(body, Pairs) else {"say": body}
    return ListValue(value, as_texts(fields.get("say"), f"a way to say {what}"), read_data(fields.get("data"), what))
