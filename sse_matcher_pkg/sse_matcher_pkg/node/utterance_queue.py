"""The queue of utterances. They are matched one at a time and in order, but nothing holds up an urgent one."""

from __future__ import annotations

import time
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from rclpy.node import Node

from sse_matcher_pkg import convert
from sse_matcher_pkg.node.actions import Listeners
from sse_matcher_pkg.node.background import Lane, steady_timer
from sse_matcher_pkg.node.diagnostics import Health
from sse_matcher_pkg.node.goals import Listener
from sse_matcher_pkg.node.outputs import Outputs
from sse_matcher_pkg.node.parameters import Parameters
from sse_matcher_pkg.node.urgent_checks import Check, UrgentChecks
from sse_matcher_pkg.speech.speech_types import Heard
from sse_msgs import msg

if TYPE_CHECKING:
    from sse_matcher import MatchResult, Turn
    from sse_matcher_pkg.node.understanding import Understanding

MAX_WAITING = 256
_SHORT_QUEUE = 2
_GRACE_SECONDS = 0.04
"""Behind a short queue an urgent utterance waits this long for its turn, so that nothing need be dropped."""
_LEAST_SECONDS = 0.001
_CAUSES = {
    "stale": "Dropped, because it waited for longer than max_delay.",
    "overtaken": "Dropped, because an urgent utterance came after it.",
    "cancelled": "Dropped, because the goal that it was meant for has ended.",
}


@dataclass(eq=False)
class _Utterance:
    turn: Turn
    origin: convert.Origin
    muted: bool
    urgent: MatchResult | None = None
    """Its result, once it is known to be urgent."""
    needs_check: bool = True
    """Whether it is yet to be matched, or looked at out of turn for an urgent meaning."""
    dropped: str = ""
    """The cause."""
    published: bool = False


class UtteranceQueue:
    """All its methods run on the node's thread."""

    def __init__(
        self,
        node: Node,
        settings: Parameters,
        outputs: Outputs,
        listeners: Listeners,
        health: Health,
        checks: UrgentChecks,
    ) -> None:
        self._node, self._settings, self._health = node, settings, health
        self._outputs, self._listeners = outputs, listeners
        self._matching, self._checks = Lane(node, "utterances"), checks
        self._understanding: Understanding | None = None
        self._queue: deque[_Utterance] = deque()
        """Oldest first. The first may be being matched."""
        self._current: _Utterance | None = None
        self._unchecked: set[_Utterance] = set()
        """Those that have left the queue, and are not given up until they have been checked."""
        self._grace = steady_timer(node, _GRACE_SECONDS, self._overtake)
        self._grace.cancel()

    def __len__(self) -> int:
        return len(self._queue)

    def start(self, understanding: Understanding) -> None:
        self._understanding = understanding

    def stop(self) -> None:
        """Nothing that was heard so far will come out."""
        for utterance in (*self._queue, *self._unchecked):
            utterance.dropped, utterance.needs_check = "inactive", False
        self._queue.clear()
        self._unchecked.clear()
        self._understanding = None

    def close(self) -> None:
        self._matching.close()

    def take(self, heard: Heard, muted: bool) -> None:
        if (understanding := self._understanding) is None:
            return
        origin = convert.Origin.now(self._node, heard.speaker)
        turn = understanding.heard(heard, time.monotonic(), origin.utterance_id)
        utterance = _Utterance(turn, origin, muted)
        self._health.count("utterances")
        if len(self._queue) >= MAX_WAITING:
            spare = (each for each in self._queue if not (each is self._current or each.urgent))
            self._drop(next(spare, self._queue[1]), "overflow")
        self._queue.append(utterance)
        if result := understanding.conversation.surely_urgent(turn, heard=True):
            utterance.needs_check = False
            self._hurry(utterance, result)
        self._advance()
        if utterance.needs_check:
            run = partial(understanding.conversation.urgent, turn, heard=True)
            then = partial(self._checked, utterance)
            self._checks.add(
                Check(
                    heard.text,
                    lambda: utterance.needs_check,
                    run,
                    lambda found: self._matching.post(partial(then, found)),
                )
            )

    def _advance(self) -> None:
        while self._queue and (understanding := self._understanding):
            first = self._queue[0]
            if first.urgent:
                self._queue.popleft()
                self._publish(first, self._message(first, first.urgent), None)
            elif self._current:
                return
            elif time.monotonic() - first.turn.time > self._settings["max_delay"]:
                self._drop(first, "stale")
            else:
                self._match(first, understanding)

    def _match(self, utterance: _Utterance, understanding: Understanding) -> None:
        listener = self._listeners.choose(utterance.origin.speaker, utterance.turn.time)
        self._current, utterance.needs_check = utterance, False
        self._matching.run(
            lambda: understanding.hear(utterance.turn, utterance.muted, listener),
            lambda outcome: self._matched(utterance, understanding, listener, outcome),
        )

    def _matched(
        self, utterance: _Utterance, by: Understanding, listener: Listener | None, outcome: Future[MatchResult]
    ) -> None:
        self._current = None
        result = self._health.message_of(outcome.result, utterance.turn.text, utterance.origin)
        is_urgent = any(intent.urgent for intent in result.intents)
        if listener and listener.has_ended and not utterance.dropped and not is_urgent:
            self._drop(utterance, "cancelled")
        if utterance.dropped:
            by.conversation.discard(utterance.turn)
            if is_urgent:
                self._hurry(utterance, outcome.result())
        elif not utterance.published:
            self._queue.remove(utterance)
            if not outcome.exception():
                self._outputs.publish_retracted(convert.retracted_messages(outcome.result(), utterance.origin))
            self._publish(utterance, result, listener)
            by.conversation.went_out(utterance.turn, time.monotonic(), heard=True)
        self._advance()

    def _checked(self, utterance: _Utterance, result: MatchResult | None) -> None:
        utterance.needs_check = False
        if result:
            self._hurry(utterance, result)
        elif utterance in self._unchecked:
            self._report_drop(utterance)
        self._unchecked.discard(utterance)

    def _hurry(self, utterance: _Utterance, result: MatchResult) -> None:
        if utterance.published or utterance.urgent or utterance.dropped == "inactive" or not self._understanding:
            return
        utterance.urgent = result
        grace = _GRACE_SECONDS - (time.monotonic() - utterance.turn.time)
        if utterance.dropped:  # Late is better than never.
            self._publish(utterance, self._message(utterance, result), None)
        elif self._queue.index(utterance) > _SHORT_QUEUE or grace < _LEAST_SECONDS:
            self._overtake()
        elif self._queue[0] is not utterance and self._grace.is_canceled():
            self._grace.timer_period_ns = round(grace * 1e9)
            self._grace.reset()
        self._advance()

    def _overtake(self) -> None:
        """What was said before a "stop" must not come out after it."""
        self._grace.cancel()
        for urgent, found in [(each, each.urgent) for each in self._queue if each.urgent]:
            earlier = [self._queue[place] for place in range(self._queue.index(urgent))]
            self._queue.remove(urgent)
            result = self._message(urgent, found)
            self._outputs.publish_intents(result)
            for utterance in earlier:
                self._drop(utterance, "overtaken")
            self._conclude(urgent, result, None)
        self._advance()

    def _drop(self, utterance: _Utterance, cause: str) -> None:
        self._queue.remove(utterance)
        utterance.dropped = cause
        # What a stop overtakes is reported before that stop's result, and checked all the same.
        if utterance.needs_check and cause != "overtaken":
            self._unchecked.add(utterance)
        else:
            self._report_drop(utterance)

    def _report_drop(self, utterance: _Utterance) -> None:
        cause = utterance.dropped
        self._health.count_drop(cause)
        # Reporting each one of a flood would only add to it.
        if cause in _CAUSES:
            self._outputs.publish_result(convert.error_message(utterance.turn.text, _CAUSES[cause], utterance.origin))

    def _message(self, utterance: _Utterance, result: MatchResult) -> msg.MatchResult:
        return convert.result_message(result, utterance.origin)

    def _publish(self, utterance: _Utterance, result: msg.MatchResult, listener: Listener | None) -> None:
        if listener is None or any(intent.urgent for intent in result.intents):
            self._outputs.publish_intents(result)
        self._conclude(utterance, result, listener)

    def _conclude(self, utterance: _Utterance, result: msg.MatchResult, listener: Listener | None) -> None:
        utterance.published = True
        if any(intent.urgent for intent in result.intents):
            self._listeners.end_all(result)
            if self._understanding:
                self._understanding.conversation.reset(utterance.turn.time)
            if not any(each.urgent for each in self._queue):
                self._grace.cancel()
        elif listener:
            result = (
                convert.consumed(result)
                if result.intents or (listener.inquiry and listener.inquiry.outcome)
                else result
            )
            listener.hear(result)
        self._outputs.publish_answers(result)
        self._outputs.publish_result(result)
        self._health.note(result, time.monotonic() - utterance.turn.time)
