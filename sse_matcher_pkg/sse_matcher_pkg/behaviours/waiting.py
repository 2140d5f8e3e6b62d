"""What the behaviours that wait for an utterance have in common."""

from __future__ import annotations

import abc
import contextlib
import math
from collections import deque
from typing import Any

from action_msgs.msg import GoalStatus
from py_trees.common import Status
from rclpy.action import ActionClient
from rclpy.callback_groups import MutuallyExclusiveCallbackGroup
from rclpy.exceptions import InvalidHandle

from sse_matcher_pkg.behaviours.asking import Asking
from sse_matcher_pkg.behaviours.farewell import see_off
from sse_matcher_pkg.behaviours.goal import Goal


class Waiting(Asking):
    """Sends a goal when it starts, and cancels it when it is interrupted."""

    def __init__(self, name: str, action_type: Any, message: Any, action: str, server_timeout: float) -> None:
        super().__init__(name, server_timeout)
        self._action_type, self._message, self._action = action_type, message, action
        self._goal: Goal | None = None
        self._unsettled: deque[Goal] = deque()
        self._servers: set[bytes] = set()
        self._accepted = False

    @property
    def listening(self) -> bool:
        """Whether the node is waiting for an utterance on this behaviour's behalf."""
        return self._goal is not None and self._goal.accepted and self._goal.outcome is None

    def update(self) -> Status:
        if self._goal is None:
            if not self._client.server_is_ready():
                return self._keep_waiting(f'the action "{self._action}"')
            self._goal = self._send()
        if self._goal.rejected:
            return self._fail("the matcher refused to listen. Is it active? Its log says why.")
        if (outcome := self._goal.outcome) is not None:
            return self._end(outcome)
        if self._server_is_gone():
            return self._fail("the matcher has gone.")
        if self._goal.accepted and not self._accepted:
            self._accepted = True
            self._wait_from_now(self._message.timeout or math.inf)
        return self._keep_waiting("an utterance" if self._accepted else f'"{self._action}" to accept the goal')

    def _send(self) -> Goal:
        goal = Goal(self._node, self._client, self._wake, self._message)
        self._servers, self._accepted = self._find_servers(), False
        self._unsettled.append(goal)
        self._wake()
        self._wait_from_now()
        return goal

    def _end(self, outcome: Any) -> Status:
        self._goal = None
        if outcome.status != GoalStatus.STATUS_SUCCEEDED:
            return self._fail("the matcher stopped listening. Has it been deactivated?")
        return self._read(outcome.result)

    @abc.abstractmethod
    def _read(self, result: Any) -> Status:
        """Of a goal that has succeeded."""

    def _server_is_gone(self) -> bool:
        # A matcher that is restarted at once keeps the action ready, though it knows nothing of the goal.
        return self._servers.isdisjoint(self._find_servers()) if self._servers else not self._client.server_is_ready()

    def _find_servers(self) -> set[bytes]:
        publishers = self._node.get_publishers_info_by_topic(f"{self._action}/_action/status")
        return {bytes(publisher.endpoint_gid) for publisher in publishers}

    def _wake(self) -> None:
        with contextlib.suppress(InvalidHandle):  # The tree or its node has shut down.
            self._guard.trigger()

    def _advance(self) -> None:
        unsettled = self._unsettled
        for goal in unsettled.copy():
            if not goal.advance():
                unsettled.remove(goal)

    def _connect(self) -> None:
        # Not the node's default group, which is taken while one of the node's callbacks shuts the tree down.
        group = MutuallyExclusiveCallbackGroup()
        self._client = ActionClient(self._node, self._action_type, self._action, callback_group=group)
        self._guard = self._node.create_guard_condition(self._advance, group)
        self._goal, self._unsettled = None, deque()

    def _disconnect(self) -> None:
        # The client is let go of, and not destroyed: that raises in a thread that is just building its wait set.
        self._node.remove_waitable(self._client)
        if self._unsettled:
            see_off(list(self._unsettled), self._client, self._node.context)
        self._node.destroy_guard_condition(self._guard)
        self._unsettled = deque()
        del self._client

    def _give_up(self) -> None:
        if self._goal is not None:
            self._goal.cancel()
            self._goal = None
