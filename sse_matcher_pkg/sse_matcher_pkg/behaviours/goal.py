"""One goal of the `listen` action, from sending it to its end."""

from __future__ import annotations

import threading
import uuid
from collections.abc import Callable
from typing import Any

from rclpy.action import ActionClient
from rclpy.action.client import ClientGoalHandle
from rclpy.node import Node
from rclpy.task import Future
from unique_identifier_msgs.msg import UUID

from sse_msgs.action import Listen


class Goal:
    """A goal that can be cancelled at any stage.

    rclpy drops a response that another thread takes before the request has been noted. So requests go out in
    `advance`, which the executor calls, in the action client's callback group, after each call of `wake`.
    """

    def __init__(self, node: Node, client: ActionClient, wake: Callable[[], None], message: Listen.Goal) -> None:
        self._node = node
        self._client = client
        self._wake = wake
        self._message = message
        self._id = UUID(uuid=list(uuid.uuid4().bytes))
        self._lock = threading.Lock()
        self._response: Future | None = None
        self._result: Future | None = None
        self._cancelled = False

    @property
    def accepted(self) -> bool:
        return self._result is not None

    @property
    def rejected(self) -> bool:
        return self._response is not None and self._response.done() and not self._response.result().accepted

    @property
    def outcome(self) -> Any:
        """The goal's `status` and `result`; None until it has ended."""
        return self._result.result() if self._result is not None and self._result.done() else None

    def advance(self) -> bool:
        """Takes the next step if it is due. Whether there are more to take."""
        with self._lock:
            if self._response is None:
                if self._cancelled:
                    return False
                self._response = self._client.send_goal_async(self._message, goal_uuid=self._id)
                self._response.add_done_callback(lambda _: self._wake())
            if not self._response.done():
                return True
            if not self.rejected:
                self._result = self._response.result().get_result_async()
                if self._cancelled:
                    self._withdraw()
            return False

    def cancel(self) -> None:
        with self._lock:
            self._cancelled = True
            if self._response is not None and not self.rejected:
                self._withdraw()

    def _withdraw(self) -> None:
        # By its id, because a tree that shuts down never sees the acceptance. This may overtake the goal, so `advance`
        # does it again.
        if self.outcome is None:
            ClientGoalHandle(self._client, self._id, None).cancel_goal_async()
        if self._result is not None:
            self._result.add_done_callback(self._report_loss)

    def _report_loss(self, done: Future) -> None:
        # Urgent intents are published as well, so they are not lost.
        if lost := [intent.name for intent in done.result().result.result.intents if not intent.urgent]:
            self._node.get_logger().warning(f"Listen was interrupted as {lost} matched, which is not carried out.")
