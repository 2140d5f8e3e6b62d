"""The values that a bank itself gives a slot: limits, defaults and those that an example fixes."""

from __future__ import annotations

import math
from collections.abc import Mapping

from sse_matcher.bank.lists import Lists
from sse_matcher.bank.messages import logger, quote, suggest
from sse_matcher.bank.model import ListValue, Slot
from sse_matcher.bank.tree import Node, as_text
from sse_matcher.result import Value
from sse_matcher.text.amounts import UNITS, minutes_of, parse_amount
from sse_matcher.text.dates import day_of, is_steady, today

# A value and a limit in different units may differ in their last digits.
_TOLERANCE = 1e-9
# Over three turns: a bare angle this large was almost surely meant in degrees.
_SUSPICIOUS_RADIANS = 20


def read_limit(node: Node | None, what: str, slot_type: str) -> float | None:
    return None if node is None else _magnitude(_amount(node, what, slot_type))


def read_date(node: Node | None, what: str) -> str:
    """As it is written, since "today" moves."""
    if node is None:
        return ""
    text = as_text(node, what)
    day = day_of(text)
    if not (day and is_steady(day) and day.on(today())):
        raise node.error(
            f'{what} is {quote(text)}, which is not one date. Write it like 2027-01-05, "today" or "in 30 days".'
        )
    return text


def is_always_after(first: str, second: str) -> bool:
    """Of two dates from `read_date`. A fixed date and one that moves may be either way round."""
    one, other, now = day_of(first), day_of(second), today()
    if one is None or other is None or (one.year is None) != (other.year is None):
        return False
    return (one.on(now) or now) > (other.on(now) or now)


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
    if slot.type == "date":
        if is_always_after(slot.earliest, read_date(node, what)) or is_always_after(text, slot.latest):
            raise node.error(f"{what} is {quote(text)}, outside the slot's min and max. Change one.")
        return text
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
    return minutes_of(value) if isinstance(value, str) else value


def _show(limit: float, slot: Slot) -> str:
    if slot.type == "time":
        return f"{int(limit) // 60:02}:{int(limit) % 60:02}"
    return f"{limit:g} {UNITS[slot.type]}".strip()
