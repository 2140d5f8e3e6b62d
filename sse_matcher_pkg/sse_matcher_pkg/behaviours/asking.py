"""What the behaviours that ask the node have in common."""

from __future__ import annotations

import abc
import time
from typing import Any

from py_trees.behaviour import Behaviour
from py_trees.common import Status
from rclpy.node import Node

from sse_matcher_pkg.behaviours.board import Board
from sse_matcher_pkg.behaviours.fields import seconds
from sse_msgs.msg import MatchResult

_WARNING_SECONDS = 5.0


class Asking(Behaviour):
    """Clears the blackboard when it starts, and succeeds only on a match."""

    _board: Board

    def __init__(self, name: str, server_timeout: float) -> None:
        super().__init__(name)
        self._server_timeout = seconds(server_timeout, "server_timeout")
        if not self._server_timeout:
            raise ValueError("server_timeout is 0, which leaves the node no time to reply. Give a number of seconds.")
        self._node: Any = None
        self._deadline = 0.0

    def setup(self, **kwargs: Any) -> None:
        """Connects through `node`, which the caller spins. It does not wait for the matcher."""
        if not isinstance(kwargs.get("node"), Node):
            raise KeyError(f"{self.name} needs a ROS node. Call setup(node=...) on the tree.")
        if self._node is not kwargs["node"]:
            self.shutdown()
            self._node = kwargs["node"]
            self._connect()

    def initialise(self) -> None:
        if self._node is None:
            raise RuntimeError(f"{self.name} was ticked before it was set up. Call setup(node=...) on the tree.")
        self._board.write(None)
        self._wait_from_now()

    def terminate(self, new_status: Status) -> None:
        # The blackboard stays as it is: whatever interrupts this behaviour may just have written its own match there.
        self._give_up()

    def shutdown(self) -> None:
        if self._node is not None and self._node.context.ok():
            self._give_up()
            self._disconnect()
        self._node = None
        if self.status == Status.RUNNING:
            self.status = Status.INVALID

    @abc.abstractmethod
    def _connect(self) -> None: ...

    @abc.abstractmethod
    def _disconnect(self) -> None: ...

    @abc.abstractmethod
    def _give_up(self) -> None:
        """Withdraws the open request, if there is one."""

    def _wait_from_now(self, longer: float = 0.0) -> None:
        self._deadline = time.monotonic() + self._server_timeout + longer

    def _keep_waiting(self, awaited: str) -> Status:
        if time.monotonic() > self._deadline:
            return self._fail(f"gave up waiting for {awaited}. Is the matcher running, and is this node being spun?")
        self.feedback_message = f"waiting for {awaited}"
        return Status.RUNNING

    def _finish(self, result: MatchResult) -> Status:
        if result.status == MatchResult.STATUS_ERROR:
            return self._fail(f"the matcher reports {result.extra_json}", result)
        self._board.write(result)
        outcome = [intent.name for intent in result.intents] or [result.status, result.reason]
        self.feedback_message = ", ".join(filter(None, outcome))
        return Status.SUCCESS if result.intents else Status.FAILURE

    def _fail(self, cause: str, result: MatchResult | None = None) -> Status:
        """For a fault. That nothing matched is none, and is not logged."""
        self._board.write(result)
        self.feedback_message = cause
        self._node.get_logger().warning(f"{self.name}: {cause}", throttle_duration_sec=_WARNING_SECONDS)
        return Status.FAILURE
