"""A result as people read it."""

from __future__ import annotations

import json

from sse_matcher.bank.messages import printable
from sse_matcher.result import Intent, MatchResult


def describe(result: MatchResult) -> str:
    if result.matched:
        lines = [line for intent in result.intents for line in _intent_lines(intent)]
    else:
        lines = [f"{result.status} ({result.reason})" if result.reason else result.status]
        lines += [f"  says: {result.prompt}"] if result.prompt else []
        nearest = [f"{each.name} {each.confidence:.2f}" for each in result.candidates[:3] if each.confidence >= 0.01]
        lines += [f"  nearest: {', '.join(nearest)}"] if nearest else []
    return "\n".join(map(printable, lines))


def _intent_lines(intent: Intent) -> list[str]:
    lines = [f"{intent.name} ({'urgent ' * intent.urgent}{intent.kind}, confidence {intent.confidence:.2f})"]
    for slot in intent.slot_details:
        value = f"{slot.value:.6g}" if isinstance(slot.value, float) else slot.value
        lines.append(f"  {slot.name} = {value} {slot.unit}".rstrip() + " (default)" * slot.defaulted)
    lines += [f"  data: {json.dumps(intent.data, ensure_ascii=False)}"] if intent.data else []
    return lines + ([f"  says: {intent.answer}"] if intent.answer else [])
