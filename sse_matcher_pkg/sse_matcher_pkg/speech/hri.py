"""From a result to the intents of ROS4HRI."""

from __future__ import annotations

import json
import math
import re
from typing import Any

from sse_matcher_pkg.speech.foreign_types import load_type
from sse_msgs.msg import Intent, MatchResult, Slot

__all__ = ["HriIntents"]

# The thematic roles, and the priorities, that the comments of hri_actions_msgs/Intent define.
_ROLES = ("agent", "object", "goal", "recipient")
_USUAL_PRIORITY = 128
_HIGHEST_PRIORITY = 255


class HriIntents:
    """Makes hri_actions_msgs/Intent messages. An entry's `data` may give their name and roles under the key `hri`."""

    def __init__(self) -> None:
        self.message_type = load_type("hri_actions_msgs/Intent", "msg", "hri_intents:=true")

    def messages(self, result: MatchResult) -> list[Any]:
        """One for each intent, in the order to carry out; none unless the result is matched."""
        return [self._message(intent) for intent in result.intents if result.status == MatchResult.STATUS_MATCHED]

    def _message(self, intent: Intent) -> Any:
        data = json.loads(intent.data_json or "{}")
        chosen = data.pop("hri", {})
        chosen = chosen if isinstance(chosen, dict) else {"intent": chosen}
        slots = _slots(intent.slot_values)
        other = {"name": intent.name, "text": intent.text, "speaker": intent.speaker, "slots": slots, "data": data}
        return self.message_type(
            intent=self._name(str(chosen.get("intent") or intent.name)),
            data=json.dumps({**_roles(chosen, slots), "other_data": other}, ensure_ascii=False),
            # This field takes the id of a person, and all that is known here is the id of a voice.
            source=self.message_type.UNKNOWN_AGENT,
            modality=self.message_type.MODALITY_SPEECH,
            priority=_HIGHEST_PRIORITY if intent.urgent else _USUAL_PRIORITY,
            confidence=float(intent.confidence),
        )

    def _name(self, name: str) -> str:
        constant = getattr(self.message_type, name, None)
        return constant if isinstance(constant, str) and constant.startswith("__intent_") else name


def _slots(slots: list[Slot]) -> dict[str, Any]:
    values: dict[str, list[Any]] = {}
    for slot in slots:
        values.setdefault(slot.name, []).append(_typed(slot))
    return {name: said[0] if len(said) == 1 else said for name, said in values.items()}


def _typed(slot: Slot) -> str | int | float:
    if not math.isfinite(slot.number):
        return str(slot.value)
    return int(slot.number) if slot.type == "integer" else float(slot.number)


def _roles(chosen: dict[str, Any], slots: dict[str, Any]) -> dict[str, Any]:
    """A role is a fixed value or a `{slot}`; by default it is the slot that has the role's name."""
    roles = {}
    for role in _ROLES:
        value = chosen.get(role, f"{{{role}}}")
        slot = re.fullmatch(r"\{(.+)\}", value) if isinstance(value, str) else None
        roles[role] = slots.get(slot[1]) if slot else value
    return {role: value for role, value in roles.items() if value is not None}
