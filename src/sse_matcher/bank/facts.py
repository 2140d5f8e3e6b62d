"""The declarations of facts: what changes while the robot runs, and where it comes from."""

from __future__ import annotations

from sse_matcher.bank.lists import Lists
from sse_matcher.bank.messages import quote, suggest
from sse_matcher.bank.model import Fact
from sse_matcher.bank.spoken import by_language
from sse_matcher.bank.tree import Node, as_fields, as_flag, as_text
from sse_matcher.bank.values import read_limit

_OF_A_TOPIC = ("type", "field", "scale", "latched")
_KEYS = ("unit", "decimals", "list", "max_age", "unknown", "topic", *_OF_A_TOPIC)
_DECIMALS = range(10)


def read_fact(name: str, key: Node, body: Node, lists: Lists) -> Fact:
    what = f"fact {name}"
    fields = as_fields(body, what, _KEYS)
    _check_source(fields, what)

    def text(field: str, default: str = "") -> str:
        return as_text(fields[field], f'"{field}" of {what}') if field in fields else default

    def texts(field: str) -> dict[str, str]:
        own = f'"{field}" of {what}'
        return {language: as_text(node, own) for language, node in by_language(fields.get(field), own).items()}

    if (list_name := text("list")) and list_name not in lists:
        remedy = suggest(list_name, lists, 'Define it under "lists".')
        raise fields["list"].error(f"{what} uses the list {quote(list_name)}, which does not exist. {remedy}")
    if list_name and "unit" in fields:
        raise fields["unit"].error(f"{what} has both a list and a unit. Remove one of the two.")
    decimals = read_limit(fields.get("decimals"), f'"decimals" of {what}', "integer")
    if decimals is not None and decimals not in _DECIMALS:
        raise fields["decimals"].error(f"{what} has {decimals} decimals. Give a number from 0 to {_DECIMALS[-1]}.")
    max_age = read_limit(fields.get("max_age"), f'"max_age" of {what}', "duration")
    if max_age is not None and max_age <= 0:
        raise fields["max_age"].error(f'{what} would always be stale. Give a "max_age" such as 30 s, or remove it.')
    scale = read_limit(fields.get("scale"), f'"scale" of {what}', "number")
    return Fact(
        name=name,
        unit=texts("unit"),
        decimals=Fact.decimals if decimals is None else int(decimals),
        list_name=list_name,
        max_age=max_age,
        unknown=texts("unknown"),
        topic=text("topic"),
        message_type=text("type"),
        message_field=text("field", "data" if "topic" in fields else ""),
        scale=Fact.scale if scale is None else scale,
        latched=as_flag(fields.get("latched"), f'"latched" of {what}'),
        place=key.place,
    )


def _check_source(fields: dict[str, Node], what: str) -> None:
    if "topic" in fields and "type" not in fields:
        raise fields["topic"].error(f'{what} has a topic but no type. Add its message type: "type: std_msgs/Float32".')
    for key in _OF_A_TOPIC:
        if key in fields and "topic" not in fields:
            raise fields[key].error(f'{what} has "{key}", which is about a topic. Add "topic", or remove it.')
