"""From a result message to plain values on the blackboard."""

from __future__ import annotations

import json
import math
from collections.abc import Callable
from typing import Any

from py_trees.behaviour import Behaviour
from py_trees.common import Access

from sse_msgs.action import Ask
from sse_msgs.msg import Intent, MatchResult, Slot

NAMESPACE = "speech"
Keys = Callable[[Any], dict[str, Any]]


class Board:
    """The keys of one namespace. All are written at once, so that none is left over from an earlier match."""

    def __init__(self, behaviour: Behaviour, namespace: str, keys: Keys | None = None) -> None:
        """`keys` gives the keys' values for a result, or for None."""
        self._keys = keys or _keys
        self._client = behaviour.attach_blackboard_client(behaviour.name, namespace)
        for key in self._keys(None):
            self._client.register_key(key, Access.WRITE)

    def write(self, result: Any) -> None:
        for key, value in self._keys(result).items():
            self._client.set(key, value)


def _keys(result: MatchResult | None) -> dict[str, Any]:
    intents = [_plain(intent) for intent in result.intents] if result else []
    first = intents[0] if intents else _plain(Intent(answer=result.prompt if result else ""))
    return {**first, "intents": intents, "result": result}


def reply_keys(reply: Ask.Result | None) -> dict[str, Any]:
    outcome, slot, result = (reply.outcome, reply.value, reply.result) if reply else ("", Slot(), None)
    value = slot.value == "yes" if slot.type == "yes_no" else _value(slot) if slot.type else None
    return {"outcome": outcome, "value": value, "text": slot.text, "data": _object(slot.data_json), "result": result}


def _plain(intent: Intent) -> dict[str, Any]:
    # A `many` slot with one value looks like any other slot, so the node names those that are lists.
    many = _object(intent.extra_json).get("many", ())
    slots: dict[str, Any] = {}
    slot_data: dict[str, Any] = {}
    for name in dict.fromkeys(slot.name for slot in intent.slot_values):
        said = [slot for slot in intent.slot_values if slot.name == name]
        values, data = [_value(slot) for slot in said], [_object(slot.data_json) for slot in said]
        slots[name], slot_data[name] = (values, data) if name in many or len(said) > 1 else (values[0], data[0])
    return {
        "intent": intent.name,
        "slots": slots,
        "slot_data": slot_data,
        "data": _object(intent.data_json),
        "answer": intent.answer,
    }


def _value(slot: Slot) -> str | int | float:
    if math.isnan(slot.number):
        return str(slot.value)
    return round(slot.number) if slot.type == "integer" else float(slot.number)


def _object(text: str) -> dict[str, Any]:
    return dict(json.loads(text or "{}"))
