"""Lines in, results out."""

from __future__ import annotations

import os
import select
import sys
from collections.abc import Callable, Iterator

from sse_matcher_pkg.convert import answer_messages
from sse_msgs.msg import Intent, MatchResult

_POLL_SECONDS = 0.1


def input_lines(idle: Callable[[], None]) -> Iterator[str]:
    """The lines of standard input. Unlike `input`, it calls `idle` while it waits, to notice a node that has died."""
    pending = b""
    while True:
        if sys.stdin.isatty():
            print("> ", end="", file=sys.stderr, flush=True)
        while not select.select([sys.stdin], [], [], _POLL_SECONDS)[0]:
            idle()
        chunk = os.read(sys.stdin.fileno(), 65536)
        if not chunk:
            break
        *lines, pending = (pending + chunk).split(b"\n")
        yield from map(_decode, lines)
    if pending:
        yield _decode(pending)


def describe(result: MatchResult) -> str:
    """One line for each intent, or one for why there is none; then what the robot would say."""
    lines = [_describe_intent(intent) for intent in result.intents]
    if not lines:
        lines.append(f"{result.status}: {result.reason}" if result.reason else result.status)
    return "\n".join(lines + [f"say: {answer.text}" for answer in answer_messages(result)])


def _describe_intent(intent: Intent) -> str:
    slots = [f"{slot.name}={slot.value} {slot.unit}".rstrip() for slot in intent.slot_values]
    return f"intent: {intent.name}({', '.join(slots)})  confidence {intent.confidence:.2f}"


def _decode(line: bytes) -> str:
    # A ROS string would end at a NUL.
    return line.decode("utf-8-sig", errors="replace").replace("\0", " ").rstrip("\r")
