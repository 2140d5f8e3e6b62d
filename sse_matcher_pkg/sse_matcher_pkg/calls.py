"""The `match` service. Calls are answered in order, and those that wait together share one batch of the encoder."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from functools import partial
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

    def refuse(self, cause: str) -> None:
        self.reply(convert.match_reply(convert.error_message(self.request.text, cause, self.origin)))


class Calls:
    def __init__(self, node: Node, health: Health, active: Callable[[], Understanding | None]) -> None:
        self._node, self._health, self._active = node, health, active
        self._waiting: deque[_Call] = deque()
        self._batched = 0
        """How many of the first have been encoded."""
        self._desk = Desk(node, Match, "match", _DEPTH, self._work)
        self.close = self._desk.close

    def __len__(self) -> int:
        return len(self._waiting)

    def _work(self) -> bool:
        for request, reply in islice(self._desk.requests(), _DEPTH):
            call = _Call(request, reply, convert.Origin.now(self._node, request.speaker), time.monotonic())
            self._health.count("calls")
            if not self._active():
                call.refuse(NOT_ACTIVE)
            elif len(self._waiting) >= MAX_CALLS:
                self._health.count("calls_refused")
                call.refuse(BUSY)
            else:
                self._waiting.append(call)
        if self._waiting and (understanding := self._active()):
            call = self._waiting.popleft()
            result = self._health.message_of(partial(self._answer, call, understanding), call.request.text, call.origin)
            self._health.note(result, time.monotonic() - call.arrived)
            call.reply(convert.match_reply(result))
        elif self._waiting:
            self._batched = 0
            self._waiting.popleft().refuse(NOT_ACTIVE)
        return bool(self._waiting)

    def _answer(self, call: _Call, understanding: Understanding) -> MatchResult:
        if self._batched:
            self._batched -= 1
        elif self._waiting:
            self._batched = len(self._waiting)
            understanding.live.engine.expect([each.request.text for each in (call, *self._waiting)])
        return understanding.answer(call.request, call.arrived)
