"""The `listen` action."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node
from rclpy.task import Future

from sse_matcher_pkg import convert
from sse_matcher_pkg.node.background import steady_timer
from sse_matcher_pkg.node.senders import ActionClients, Sender
from sse_msgs.action import Listen
from sse_msgs.msg import MatchResult

if TYPE_CHECKING:
    from sse_matcher_pkg.node.understanding import Understanding

MAX_GOALS = 64
_SHORTEST, _LONGEST = 1e-3, 1e8
"""Seconds that a timer can be set to."""
_RESULT_SECONDS = 30
"""Every status message lists the goals whose results are kept, and a tree may send several goals a second."""


class Listener:
    """One goal."""

    def __init__(self, handle: ServerGoalHandle, client: Sender, drop_question: Callable[[str], None]) -> None:
        self.goal: Listen.Goal = handle.request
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

    def end(self, result: Listen.Result | None) -> None:
        if not self.has_ended:
            self.ending.set_result(result)
            # A later yes would publish a command that was meant for this goal alone.
            for speaker in self._asked:
                self._drop_question(speaker)


class Listeners:
    def __init__(self, node: Node, say: Callable[[str, str], None]) -> None:
        """`say` says a goal's prompt to its speaker."""
        self._node, self._say = node, say
        self._open: list[Listener] = []
        self._understanding: Understanding | None = None
        self._server = ActionServer(
            node,
            Listen,
            "listen",
            execute_callback=self._wait,
            callback_group=ReentrantCallbackGroup(),
            goal_callback=self._judge,
            handle_accepted_callback=self._accept,
            cancel_callback=self._cancel,
            result_timeout=_RESULT_SECONDS,
        )
        self._clients = ActionClients(node, Listen, "listen")

    def start(self, understanding: Understanding) -> None:
        self._understanding = understanding

    def stop(self) -> None:
        for listener in self._open:
            listener.end(None)
        self._understanding = None

    def end_orphans(self) -> None:
        """The goal of a client that has died would swallow the next command, or bar all others."""
        present = self._clients.present() if self._open else set()
        for listener in self._open:
            if not listener.has_ended and listener.client.is_gone(
                present, self._clients.sender_of(listener.handle.goal_id)
            ):
                self._node.get_logger().warning("Aborted a listen goal, because its client has gone.")
                listener.end(None)

    def choose(self, speaker: str, arrived: float) -> Listener | None:
        """The newest goal that was waiting for this speaker when the utterance came."""
        waiting = (each for each in reversed(self._open) if not each.has_ended and each.since <= arrived)
        return next((each for each in waiting if each.goal.speaker in ("", speaker)), None)

    def end_all(self, urgent: MatchResult) -> None:
        for listener in self._open:
            listener.end(convert.listen_result(urgent))

    def _judge(self, goal: Listen.Goal) -> GoalResponse:
        unknown = self._understanding.objection_to(goal.groups) if self._understanding else ""
        objections = {
            "the node is not active": not self._understanding,
            unknown.rstrip("."): unknown,
            f"its timeout is {goal.timeout}. Give a number of seconds, or 0 for none": not goal.timeout >= 0,
            f"{MAX_GOALS} are open already. Cancel some": len(self._open) >= MAX_GOALS,
        }
        objection = next((cause for cause, holds in objections.items() if holds), "")
        if objection:
            self._node.get_logger().warning(f"Refused a listen goal: {objection}.", throttle_duration_sec=1.0)
        return GoalResponse.REJECT if objection else GoalResponse.ACCEPT

    def _accept(self, handle: ServerGoalHandle) -> None:
        assert self._understanding
        conversation, goal = self._understanding.conversation, handle.request
        self._open.append(Listener(handle, Sender(self._clients.present()), conversation.close_question))
        if goal.prompt.strip():
            # A yes to this prompt must not confirm an older question.
            if goal.speaker:
                conversation.close_question(goal.speaker)
            else:
                conversation.close_questions(time.monotonic(), sent_too=False)
            self._say(goal.prompt, goal.speaker)
        handle.execute()

    def _cancel(self, handle: ServerGoalHandle) -> CancelResponse:
        listener = self._find(handle)
        if listener is None or listener.has_ended:
            return CancelResponse.REJECT
        listener.end(None)
        return CancelResponse.ACCEPT

    async def _wait(self, handle: ServerGoalHandle) -> Listen.Result:
        listener = next(each for each in self._open if each.handle is handle)
        timeout, timer = listener.goal.timeout, None
        if timeout and math.isfinite(timeout):
            seconds = min(max(timeout, _SHORTEST), _LONGEST)
            timer = steady_timer(self._node, seconds, lambda: listener.end(Listen.Result(timed_out=True)))
        await listener.ending
        if timer:
            self._node.destroy_timer(timer)
        self._open.remove(listener)
        result = listener.ending.result()
        (handle.succeed if result else handle.canceled if handle.is_cancel_requested else handle.abort)()
        return result or Listen.Result()

    def _find(self, handle: ServerGoalHandle) -> Listener | None:
        return next((each for each in self._open if each.handle is handle), None)
