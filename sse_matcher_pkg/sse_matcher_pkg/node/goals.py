"""The goals of the actions `listen` and `ask`, each of which waits for an utterance."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rclpy.action.server import ServerGoalHandle
from rclpy.task import Future

from sse_matcher_pkg import convert
from sse_matcher_pkg.node.senders import Sender
from sse_msgs.action import Ask, Listen
from sse_msgs.msg import MatchResult

if TYPE_CHECKING:
    from sse_matcher import Inquiry


class Listener:
    """A goal of `listen`."""

    action: Any = Listen
    inquiry: Inquiry | None = None

    def __init__(self, handle: ServerGoalHandle, client: Sender, drop_question: Callable[[str], None]) -> None:
        self.goal: Any = handle.request
        self.handle, self.since, self.client = handle, time.monotonic(), client
        self._drop_question, self._asked = drop_question, set[str]()
        self.ending: Any = Future()
        """Gives the result, or None if there is none."""

    @property
    def has_ended(self) -> bool:
        return bool(self.ending.done())

    def hear(self, result: MatchResult) -> None:
        if result.pending_intent:
            self._asked.add(result.speaker)
        if result.intents:
            self.end(convert.listen_result(result))
        else:
            self.handle.publish_feedback(Listen.Feedback(heard=result))

    def stop(self, urgent: MatchResult) -> None:
        self.end(convert.listen_result(urgent))

    def time_out(self) -> None:
        self.end(Listen.Result(timed_out=True))

    def end(self, result: Any) -> None:
        if not self.has_ended:
            self.ending.set_result(result)
            # A later yes would publish a command that was meant for this goal alone.
            for speaker in self._asked:
                self._drop_question(speaker)


class Asker(Listener):
    """A goal of `ask`."""

    action = Ask

    def hear(self, result: MatchResult) -> None:
        assert self.inquiry
        if self.inquiry.outcome:
            self.end(convert.ask_result(self.inquiry.outcome, self.inquiry.value, result))
        else:
            self.handle.publish_feedback(Ask.Feedback(heard=result))

    def stop(self, urgent: MatchResult) -> None:
        self.end(convert.ask_result(Ask.Result.OUTCOME_STOPPED, None, urgent))

    def time_out(self) -> None:
        self.end(Ask.Result(outcome=Ask.Result.OUTCOME_TIMED_OUT))
