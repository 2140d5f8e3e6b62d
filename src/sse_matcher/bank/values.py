"""The values that a bank itself gives a slot: limits, defaults and those that an example fixes."""

from __future__ import annotations

import math
from collections.abc import Mapping

from sse_matcher.bank.lists import Lists
from sse_matcher.bank.messages import logger, quote, suggest
from sse_matcher.bank.model import ListValue, Slot
from sse_matcher.bank.tree import Node, as_text
from sse_matcher.result import Value
from sse_matcher.text.amounts import UNITS, parse_amount

# A value and a limit in different units may differ in their last digits.
_TOLERANCE = 1e-9
# Over three turns: a bare angle this large was almost surely meant in degrees.
_SUSPICIOUS_RADIANS = 20


def read_limit(node: Node | None, what: str, slot_type: str) -> float | None:
    return None if node is None else _magnitude(_amount(node, what, slot_type))


def read_value(node: Node, what: str, slot: Slot, lists: Lists) -> Value:
    """A value in the slot's own unit, checked against its list, type and limits."""
    text = as_text(node, what)
    if slot.type == "text":
        return text
    if slot.type == "list":
        values = lists[slot.list_name]
        if found := _named(text, values):
            return found
        remedy = suggest(text, values, "Add it to the list, or use one of the list's values.")
        raise node.error(f"{what} is {quote(text)}, which is not in list {slot.list_name}. {remedy}")
    value = _amount(node, what, slot.type)
    if slot.minimum is not None and _magnitude(value) < slot.minimum - _TOLERANCE:
        raise node.error(f"{what} is {quote(text)}, below the slot's min of {_show(slot.minimum, slot)}. Change one.")
    if slot.maximum is not None and _magnitude(value) > slot.maximum + _TOLERANCE:
        raise node.error(f"{what} is {quote(text)}, above the slot's max of {_show(slot.maximum, slot)}. Change one.")
    return value


def _named(text: str, values: Mapping[str, ListValue]) -> str | None:
    if text in values:
        return text
    found = [name for name, value in values.items() if text == name.replace("_", " ") or text in value.say]
    return found[0] if len(found) == 1 else None


def _amount(node: Node, what: str, slot_type: str) -> Value:
    text = as_text(node, what)
    try:
        value = parse_amount(text, slot_type)
        if not isinstance(value, str) and not math.isfinite(value):
            raise OverflowError
    except OverflowError:
        raise node.error(f"{what} is {quote(text)}, which is too large. Write a smaller number.") from None
    except ValueError as error:
        raise node.error(f"{what}: {error}") from None
    if slot_type == "angle" and text[-1].isdigit() and abs(float(value)) > _SUSPICIOUS_RADIANS:
        logger.warning('%s: %s is %s radians. If you mean degrees, write "%s degrees".', node.place, what, text, text)
    return value


def _magnitude(value: Value) -> float:
    """The number to compare; for a time, the minutes after midnight."""
    if isinstance(value, str):
        hours, minutes = value.split(":")
        return int(hours) * 60 + int(minutes)
    return value


def _show(limit: float, slot: Slot) -> str:
    if slot.type == "time":
        return f"{int(limit) // 60:02}:{int(limit) % 60:02}"
    return f"{limit:g} {UNITS[slot.type]}".strip()
