"""The `match` service. Calls are answered in order, and those that wait together share one batch of the encoder."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from rclpy.node import Node

from sse_matcher_pkg import convert
from sse_matcher_pkg.desk import Desk, Reply
from sse_matcher_pkg.diagnostics import Health
from sse_msgs.srv import Match

if TYPE_CHECKING:
    from sse_matcher import MatchResult
    from sse_matcher_pkg.understanding import Understanding

MAX_CALLS = 256
BUSY = f"The node is busy: {MAX_CALLS} calls are waiting."
NOT_ACTIVE = "The node is not active."
_DEPTH = 4096
"""Requests are taken between two matches. Until then they wait in the middleware, which drops what does not fit."""


class _Call(NamedTuple):
    request: Match.Request
    reply: Reply
    origin: convert.Origin
    arrived: float
    understanding: Understanding


class Calls:
    def __init__(self, node: Node, health: Health, active: Callable[[], Understanding | None]) -> None:
        self._node, self._health, self._active = node, health, active
        self._waiting: deque[_Call] = deque()
        self._batched = 0
        """How many of the first have been encoded."""
        self._desk = Desk(node, Match, "match", _DEPTH, self._work)
        self.close = self._desk.close

    def _work(self) -> bool:
        for request, reply in islice(self._desk.requests(), _DEPTH):
            origin, understanding = convert.Origin.now(self._node, request.speaker), self._active()
            self._health.count("calls")
            if understanding and len(self._waiting) < MAX_CALLS:
                self._waiting.append(_Call(request, reply, origin, time.monotonic(), understanding))
            else:
                reply(
                    convert.match_reply(
                        convert.error_message(request.text, BUSY if understanding else NOT_ACTIVE, origin)
                    )
                )
        if self._waiting:
            call = self._waiting.popleft()
            result = self._health.message_of(lambda: self._answer(call), call.request.text, call.origin)
            self._health.note(result, time.monotonic() - call.arrived)
            call.reply(convert.match_reply(result))
        return bool(self._waiting)

    def _answer(self, call: _Call) -> MatchResult:
        if self._batched:
            self._batched -= 1
        elif self._waiting:
            self._batched = len(self._waiting)
            call.understanding.live.engine.expect([each.request.text for each in (call, *self._waiting)])
        return call.understanding.answer(call.request, call.arrived)
