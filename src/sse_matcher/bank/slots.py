"""A command's slot declarations."""

from __future__ import annotations

import dataclasses

from sse_matcher.bank.lists import Lists
from sse_matcher.bank.messages import quote, suggest
from sse_matcher.bank.model import Slot
from sse_matcher.bank.tree import Node, Scalar, as_fields, as_flag, as_text, as_texts
from sse_matcher.bank.values import is_always_after, read_date, read_limit, read_value
from sse_matcher.text.amounts import UNITS, unit_exists

_KEYS = ("type", "list", "min", "max", "default", "optional", "many", "assume", "prompt", "samples")
_TYPES = ("list", "text", *UNITS)
_UNORDERED = ("list", "text", "code")


def read_slot(key: Scalar, body: Node, owner: str, lists: Lists) -> tuple[Slot, Node | None]:
    """The slot, and its unread prompt, which may use slots that only the examples bring in."""
    name = as_text(key, f"the name of a slot of {owner}")
    what = f"slot {name} of {owner}"
    fields = as_fields(body, what, _KEYS)
    slot_type = _type(fields, what)
    minimum, maximum = (None, None) if slot_type == "date" else _limits(fields, what, slot_type)
    earliest, latest = _date_limits(fields, what) if slot_type == "date" else ("", "")
    slot = Slot(
        name=name,
        type=slot_type,
        list_name=_list_name(key, fields, what, lists) if slot_type == "list" else "",
        minimum=minimum,
        maximum=maximum,
        optional=as_flag(fields.get("optional"), f'"optional" of {what}'),
        many=as_flag(fields.get("many"), f'"many" of {what}'),
        assume=_assumed_unit(fields.get("assume"), what, slot_type),
        samples=_samples(fields.get("samples"), what, slot_type),
        earliest=earliest,
        latest=latest,
    )
    if "default" in fields:
        slot = dataclasses.replace(slot, default=read_value(fields["default"], f"the default of {what}", slot, lists))
    return slot, fields.get("prompt")


def _type(fields: dict[str, Node], what: str) -> str:
    if "type" not in fields:
        return "list"
    name = as_text(fields["type"], f"the type of {what}")
    if name not in _TYPES:
        remedy = suggest(name, _TYPES, f"Use one of: {', '.join(_TYPES)}.")
        raise fields["type"].error(f"{what} has the unknown type {quote(name)}. {remedy}")
    if name != "list" and "list" in fields:
        raise fields["list"].error(f"{what} has both a list and the type {name}. Remove one of the two.")
    return name


def _list_name(key: Scalar, fields: dict[str, Node], what: str, lists: Lists) -> str:
    node = fields.get("list", key)
    name = as_text(node, f"the list of {what}")
    if name in lists:
        return name
    if node is key:
        raise key.error(f'{what} is not named like a list, so it needs more. Add "list: NAME", or a type such as text.')
    remedy = suggest(name, lists, 'Define it under "lists".')
    raise node.error(f"{what} uses the list {quote(name)}, which does not exist. {remedy}")


def _limits(fields: dict[str, Node], what: str, slot_type: str) -> tuple[float | None, float | None]:
    for key in ("min", "max"):
        if key in fields and slot_type in _UNORDERED:
            raise fields[key].error(
                f'{what} is a {slot_type} slot, which has no "{key}". Remove it, or give a type such as number.'
            )
    minimum = read_limit(fields.get("min"), f"the min of {what}", slot_type)
    maximum = read_limit(fields.get("max"), f"the max of {what}", slot_type)
    if minimum is not None and maximum is not None and minimum > maximum:
        raise fields["min"].error(f"the min of {what} is above its max. Swap them, or check their units.")
    return minimum, maximum


def _date_limits(fields: dict[str, Node], what: str) -> tuple[str, str]:
    earliest, latest = (read_date(fields.get(key), f"the {key} of {what}") for key in ("min", "max"))
    if is_always_after(earliest, latest):
        raise fields["min"].error(f"the min of {what} is after its max. Swap them.")
    return earliest, latest


def _samples(node: Node | None, what: str, slot_type: str) -> tuple[str, ...]:
    if node is not None and slot_type != "text":
        raise node.error(f'{what} is a {slot_type} slot, which has no "samples". Remove them, or add "type: text".')
    return as_texts(node, f"a sample of {what}")


def _assumed_unit(node: Node | None, what: str, slot_type: str) -> str:
    if node is None:
        return ""
    unit = as_text(node, f'"assume" of {what}')
    if slot_type in UNITS and unit_exists(unit, slot_type):
        return unit
    remedy = f"Name one, such as {UNITS[slot_type]}." if UNITS.get(slot_type) else 'Remove "assume".'
    raise node.error(f"{what} assumes {quote(unit)}, which is no unit of {slot_type}. {remedy}")
