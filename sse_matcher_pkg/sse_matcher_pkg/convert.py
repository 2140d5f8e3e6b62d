"""From the engine's results to messages.

Every value is cast, because rclpy does not check what is assigned to a field: a value of the wrong type can abort the
process or arrive as a different number.
"""

from __future__ import annotations

import json
import math
import uuid
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from std_msgs.msg import Header

from sse_msgs import action, msg, srv

if TYPE_CHECKING:
    from rclpy.node import Node

    from sse_matcher import Candidate, Intent, MatchResult, SlotDetail


@dataclass(frozen=True)
class Origin:
    """What all messages that stem from one utterance share."""

    header: Header
    utterance_id: str
    speaker: str

    @classmethod
    def now(cls, node: Node, speaker: str) -> Origin:
        return cls(Header(stamp=node.get_clock().now().to_msg()), uuid.uuid4().hex, speaker)

    def fields(self) -> dict[str, Any]:
        return {"header": self.header, "utterance_id": self.utterance_id, "speaker": as_text(self.speaker)}


def result_message(result: MatchResult, origin: Origin) -> msg.MatchResult:
    more = {"follow_up": result.follow_up, "retracts": result.retracted and result.retracted[0].turn_id}
    return msg.MatchResult(
        **origin.fields(),
        text=as_text(result.text),
        language=as_text(result.language),
        status=as_text(result.status),
        reason=as_text(result.reason),
        intents=[
            _intent(intent, origin, result.text, (index, len(result.intents)), _replaced(result))
            for index, intent in enumerate(result.intents)
        ],
        candidates=[_candidate(candidate) for candidate in result.candidates],
        prompt=as_text(result.prompt),
        pending_intent=as_text(result.pending_intent),
        pending_slot=as_text(result.pending_slot),
        extra_json=_json({key: value for key, value in more.items() if value} | _replaced(result)),
    )


def retracted_messages(result: MatchResult, origin: Origin) -> list[msg.Intent]:
    """Each as it was published, but for the stamp."""
    more = {"retracted_by": origin.utterance_id}
    return [
        _intent(each.intent, replace(origin, utterance_id=each.turn_id), each.text, (each.index, each.count), more)
        for each in result.retracted
    ]


def _replaced(result: MatchResult) -> dict[str, Any]:
    return {"replaces": result.replaces.turn_id, "replaces_index": result.replaces.index} if result.replaces else {}


def error_message(text: str, cause: str, origin: Origin) -> msg.MatchResult:
    return msg.MatchResult(
        **origin.fields(), text=as_text(text), status=msg.MatchResult.STATUS_ERROR, extra_json=_json({"error": cause})
    )


def answer_messages(result: msg.MatchResult) -> list[msg.Answer]:
    """What there is to say, in order: each intent's answer, or the prompt."""
    asks = result.status in (result.STATUS_AMBIGUOUS, result.STATUS_UNCONFIRMED) or bool(result.pending_slot)
    spoken = [(intent.answer, intent.name) for intent in result.intents] or [(result.prompt, result.pending_intent)]
    shared = Origin(result.header, result.utterance_id, result.speaker).fields()
    return [
        msg.Answer(**shared, text=text, language=result.language, intent=name, expects_reply=asks)
        for text, name in spoken
        if text
    ]


def consumed(result: msg.MatchResult) -> msg.MatchResult:
    result.extra_json = _json({**json.loads(result.extra_json), "consumed": True})
    return result


def match_reply(result: msg.MatchResult) -> srv.Match.Response:
    return srv.Match.Response(**_reply_fields(result))


def listen_result(result: msg.MatchResult) -> action.Listen.Result:
    return action.Listen.Result(**_reply_fields(result))


def ask_result(outcome: str, value: SlotDetail | None, result: msg.MatchResult) -> action.Ask.Result:
    slot = _slot(value) if value else msg.Slot(number=math.nan)
    return action.Ask.Result(outcome=as_text(outcome), value=slot, result=result)


def _reply_fields(result: msg.MatchResult) -> dict[str, Any]:
    if not result.intents:
        return {"matched": False, "answer": result.prompt, "result": result}
    first = result.intents[0]
    fields = {"intent": first.name, "confidence": first.confidence, "slot_values": first.slot_values}
    return {**fields, "matched": True, "answer": first.answer, "result": result}


def _intent(intent: Intent, origin: Origin, text: str, place: tuple[int, int], more: dict[str, Any]) -> msg.Intent:
    many = [name for name, value in intent.slots.items() if isinstance(value, list)]
    return msg.Intent(
        **origin.fields(),
        index=place[0],
        count=place[1],
        text=as_text(text),
        name=as_text(intent.name),
        kind=as_text(intent.kind),
        urgent=bool(intent.urgent),
        confidence=float(intent.confidence),
        example=as_text(intent.example),
        slot_values=[_slot(detail) for detail in intent.slot_details],
        answer=as_text(intent.answer),
        data_json=_json(intent.data),
        extra_json=_json({"many": many, **more} if many else more),
    )


def _slot(detail: SlotDetail) -> msg.Slot:
    return msg.Slot(
        name=as_text(detail.name),
        type=as_text(detail.type),
        value=as_text(detail.value),
        number=math.nan if isinstance(detail.value, str) else float(detail.value),
        unit=as_text(detail.unit),
        text=as_text(detail.text),
        defaulted=bool(detail.defaulted),
        data_json=_json(detail.data),
    )


def _candidate(candidate: Candidate) -> msg.Candidate:
    return msg.Candidate(
        name=as_text(candidate.name),
        confidence=float(candidate.confidence),
        pair_score=math.nan if candidate.pair_score is None else float(candidate.pair_score),
        example=as_text(candidate.example),
    )


def _json(data: dict[str, Any]) -> str:
    return as_text(json.dumps(data, ensure_ascii=False))


def as_text(value: object) -> str:
    # A ROS string is UTF-8, which has no lone surrogates, and it ends at the first NUL.
    return str(value).encode(errors="replace").decode().replace("\0", " ")
