"""The `match` service. Calls are answered in order, but nothing holds up an urgent one."""

from __future__ import annotations

import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from rclpy.node import Node

from sse_matcher_pkg import convert
from sse_matcher_pkg.node.diagnostics import Health
from sse_matcher_pkg.node.service_thread import Reply, ServiceThread
from sse_matcher_pkg.node.urgent_checks import Check, UrgentChecks
from sse_msgs import msg
from sse_msgs.srv import Match

if TYPE_CHECKING:
    from sse_matcher import MatchResult
    from sse_matcher_pkg.node.understanding import Understanding

MAX_CALLS = 256
BUSY = f"The node is busy: {MAX_CALLS} calls are waiting."
NOT_ACTIVE = "The node is not active."
_OVERTAKEN = "Dropped, because an urgent call came after it."
_DEPTH = 4096
"""Of requests that the middleware holds until they are taken."""


@dataclass(eq=False)
class _Call:
    request: Match.Request
    reply: Reply
    origin: convert.Origin
    arrived: float
    is_encoded: bool = False
    is_overtaken: bool = False

    @property
    def caller(self) -> tuple[str, str]:
        return self.request.conversation, self.request.speaker

    def refuse(self, cause: str) -> None:
        self.reply(convert.match_reply(convert.error_message(self.request.text, cause, self.origin)))


class Calls:
    """One thread takes the calls, and another matches them. Those that wait together share a batch of the encoder."""

    def __init__(
        self, node: Node, health: Health, checks: UrgentChecks, active: Callable[[], Understanding | None]
    ) -> None:
        self._node, self._health, self._checks, self._active = node, health, checks, active
        self._waiting: deque[_Call] = deque()
        self._current: _Call | None = None
        self._changed, self._closed = threading.Condition(), False
        self._service = ServiceThread(node, Match, "match", _DEPTH, self._take)
        self._thread = threading.Thread(target=self._serve, name="calls", daemon=True)
        self._thread.start()

    def __len__(self) -> int:
        return len(self._waiting)

    def close(self) -> None:
        self._service.close()
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join()

    def _take(self) -> None:
        for request, reply in islice(self._service.requests(), _DEPTH):
            call = _Call(request, reply, convert.Origin.now(self._node, request.speaker), time.monotonic())
            self._health.count("calls")
            if not (understanding := self._active()):
                call.refuse(NOT_ACTIVE)
            elif result := understanding.conversation.surely_urgent(
                understanding.sent(request, call.arrived), heard=False
            ):
                self._overtake(call, understanding, result)
            else:
                self._queue(call, understanding)

    def _queue(self, call: _Call, understanding: Understanding) -> None:
        """Even a call that must be refused may be urgent."""

        def checked(result: MatchResult | None) -> None:
            if result and (refusal or self._withdraw(call)):
                self._overtake(call, understanding, result)
            elif refusal:
                if refusal == BUSY:
                    self._health.count("calls_refused")
                call.refuse(refusal)

        request = call.request
        refusal = understanding.objection_to(request.groups) or BUSY * (len(self._waiting) >= MAX_CALLS)
        with self._changed:
            is_next = not (refusal or self._waiting or self._current)
            if not refusal:
                self._waiting.append(call)
                self._changed.notify()
        if not is_next:
            run = partial(understanding.conversation.urgent, understanding.sent(request, call.arrived), heard=False)
            self._checks.add(Check(request.text, lambda: bool(refusal) or self._is_waiting(call), run, checked))

    def _is_waiting(self, call: _Call) -> bool:
        with self._changed:
            return call in self._waiting

    def _withdraw(self, call: _Call) -> bool:
        with self._changed:
            if found := call in self._waiting:
                self._waiting.remove(call)
        return found

    def _overtake(self, urgent: _Call, understanding: Understanding, result: MatchResult) -> None:
        """A command that the same caller sent before a "stop" must not come back after it."""
        with self._changed:
            for call in filter(None, (self._current, *self._waiting)):
                call.is_overtaken |= call.caller == urgent.caller and call.arrived < urgent.arrived
            self._conclude(urgent, understanding, convert.result_message(result, urgent.origin))

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._closed)
                if self._closed:
                    return
                call = self._current = self._waiting.popleft()
            try:
                self._answer(call)
            except Exception:
                # rclpy raises for a reply to a client that has left.
                self._node.get_logger().error(traceback.format_exc(), throttle_duration_sec=1.0)
            self._current = None

    def _answer(self, call: _Call) -> None:
        if not (understanding := self._active()):
            return call.refuse(NOT_ACTIVE)
        result = self._health.message_of(partial(self._match, call, understanding), call.request.text, call.origin)
        with self._changed:
            self._current = None
            if call.is_overtaken and any(each.kind == "command" and not each.urgent for each in result.intents):
                return call.refuse(_OVERTAKEN)
            self._conclude(call, understanding, result)

    def _match(self, call: _Call, understanding: Understanding) -> MatchResult:
        with self._changed:
            batch = [] if call.is_encoded or not self._waiting else [call, *self._waiting]
        if batch:
            for each in batch:
                each.is_encoded = True
            understanding.conversation.expect([each.request.text for each in batch])
        turn = understanding.sent(call.request, call.arrived, call.origin.utterance_id)
        result = understanding.answer(turn, call.request)
        understanding.conversation.went_out(turn, time.monotonic(), heard=False)
        return result

    def _conclude(self, call: _Call, understanding: Understanding, result: msg.MatchResult) -> None:
        if any(intent.urgent for intent in result.intents):
            understanding.conversation.reset(call.arrived)
        self._health.note(result, time.monotonic() - call.arrived)
        call.reply(convert.match_reply(result))
