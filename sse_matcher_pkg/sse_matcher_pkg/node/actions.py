"""The actions `listen` and `ask`."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node

from sse_matcher_pkg.node.background import steady_timer
from sse_matcher_pkg.node.goals import Asker, Listener
from sse_matcher_pkg.node.senders import ActionClients, Sender
from sse_msgs.action import Ask, Listen
from sse_msgs.msg import MatchResult

if TYPE_CHECKING:
    from sse_matcher_pkg.node.understanding import Understanding

MAX_GOALS = 64
_ACTIONS = {Listener: "listen", Asker: "ask"}
_SHORTEST, _LONGEST = 1e-3, 1e8
"""Seconds that a timer can be set to."""
_RESULT_SECONDS = 30
"""Every status message lists the goals whose results are kept, and a tree may send several goals a second."""


class Listeners:
    def __init__(self, node: Node, say: Callable[[str, str], None]) -> None:
        """`say` says a goal's prompt to its speaker."""
        self._node, self._say = node, say
        self._open: list[Listener] = []
        self._understanding: Understanding | None = None
        self._servers = [self._serve(kind, name) for kind, name in _ACTIONS.items()]
        self._clients = {kind.action: ActionClients(node, kind.action, name) for kind, name in _ACTIONS.items()}

    def _serve(self, kind: type[Listener], name: str) -> ActionServer:
        return ActionServer(
            self._node,
            kind.action,
            name,
            execute_callback=self._wait,
            callback_group=ReentrantCallbackGroup(),
            goal_callback=self._judge,
            handle_accepted_callback=partial(self._accept, kind),
            cancel_callback=self._cancel,
            result_timeout=_RESULT_SECONDS,
        )

    def start(self, understanding: Understanding) -> None:
        self._understanding = understanding

    def stop(self) -> None:
        for listener in self._open:
            listener.end(None)
        self._understanding = None

    def end_orphans(self) -> None:
        """The goal of a client that has died would swallow the next command, or bar all others."""
        present = {action: self._clients[action].present() for action in {each.action for each in self._open}}
        for listener in self._open:
            sender = self._clients[listener.action].sender_of(listener.handle.goal_id)
            if not listener.has_ended and listener.client.is_gone(present[listener.action], sender):
                name = _ACTIONS[type(listener)]
                self._node.get_logger().warning(f"Aborted a goal of {name}, because its client has gone.")
                listener.end(None)

    def choose(self, speaker: str, arrived: float) -> Listener | None:
        """The newest goal that was waiting for this speaker when the utterance came."""
        waiting = (each for each in reversed(self._open) if not each.has_ended and each.since <= arrived)
        return next((each for each in waiting if each.goal.speaker in ("", speaker)), None)

    def end_all(self, urgent: MatchResult) -> None:
        for listener in self._open:
            listener.stop(urgent)

    def _judge(self, goal: Listen.Goal | Ask.Goal) -> GoalResponse:
        unknown = self._understanding.objection_to_goal(goal) if self._understanding else ""
        objections = {
            "the node is not active": not self._understanding,
            unknown.rstrip("."): unknown,
            f"its timeout is {goal.timeout}. Give a number of seconds, or 0 for none": not goal.timeout >= 0,
            f"{MAX_GOALS} are open already. Cancel some": len(self._open) >= MAX_GOALS,
        }
        objection = next((cause for cause, holds in objections.items() if holds), "")
        if objection:
            self._node.get_logger().warning(f"Refused a goal: {objection}.", throttle_duration_sec=1.0)
        return GoalResponse.REJECT if objection else GoalResponse.ACCEPT

    def _accept(self, kind: type[Listener], handle: ServerGoalHandle) -> None:
        assert self._understanding
        conversation, goal = self._understanding.conversation, handle.request
        listener = kind(handle, Sender(self._clients[kind.action].present()), conversation.close_question)
        listener.inquiry = self._understanding.accepted(goal)
        self._open.append(listener)
        if goal.prompt.strip():
            # A yes to this prompt must not confirm an older question.
            if goal.speaker:
                conversation.close_question(goal.speaker)
            else:
                conversation.close_questions(time.monotonic())
            self._say(goal.prompt, goal.speaker)
        handle.execute()

    def _cancel(self, handle: ServerGoalHandle) -> CancelResponse:
        listener = self._find(handle)
        if listener is None or listener.has_ended:
            return CancelResponse.REJECT
        listener.end(None)
        return CancelResponse.ACCEPT

    async def _wait(self, handle: ServerGoalHandle) -> Any:
        listener = next(each for each in self._open if each.handle is handle)
        timeout, timer = listener.goal.timeout, None
        if timeout and math.isfinite(timeout):
            seconds = min(max(timeout, _SHORTEST), _LONGEST)
            timer = steady_timer(self._node, seconds, listener.time_out)
        await listener.ending
        if timer:
            self._node.destroy_timer(timer)
        self._open.remove(listener)
        result = listener.ending.result()
        (handle.succeed if result else handle.canceled if handle.is_cancel_requested else handle.abort)()
        return result or listener.action.Result()

    def _find(self, handle: ServerGoalHandle) -> Listener | None:
        return next((each for each in self._open if each.handle is handle), None)
