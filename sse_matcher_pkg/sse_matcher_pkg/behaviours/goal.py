"""One goal of the action `listen` or `ask`, from sending it to its end."""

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


class Goal:
    """A goal that can be cancelled at any stage.

    rclpy drops a response that another thread takes before the request has been noted. So requests go out in
    `advance`, which the executor calls, in the action client's callback group, after each call of `wake`.
    """

    def __init__(self, node: Node, client: ActionClient, wake: Callable[[], None], message: Any) -> None:
        self._node = node
        self._client = client
        self._wake = wake
        self._message = message
        self._id = UUID(uuid=list(uuid.uuid4().bytes))
        self._lock = threading.Lock()
        self._response: Future | None = None
        self._result: Future | None = None
        self._cancelled = self._over = False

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
        """Takes the next step if it is due. Whether the goal is still under way."""
        with self._lock:
            if not self._over:
                self._step()
            return not self._over

    def cancel(self) -> None:
        with self._lock:
            self._cancelled = True
            if self._over:
                self._report_loss()
            elif self._response is None:
                self._over = True
            elif not self._has_ended():
                self._withdraw()

    def _has_ended(self) -> bool:
        return self.rejected or self.outcome is not None

    def _step(self) -> None:
        if self._response is None:
            self._response = self._client.send_goal_async(self._message, goal_uuid=self._id)
            self._response.add_done_callback(lambda _: self._wake())
        elif self._has_ended():
            self._over = True
            if self._cancelled:
                self._report_loss()
        elif self._result is None and self._response.done():
            self._result = result = self._response.result().get_result_async()
            result.add_done_callback(lambda _: self._wake())
            if self._cancelled:
                self._withdraw()

    def _withdraw(self) -> None:
        # By its id, so as not to wait for the acceptance. This may overtake the goal, so `_step` does it again.
        ClientGoalHandle(self._client, self._id, None).cancel_goal_async()

    def _report_loss(self) -> None:
        intents = self.outcome.result.result.intents if self.outcome else []
        # Urgent intents are published as well, so they are not lost.
        if lost := [intent.name for intent in intents if not intent.urgent]:
            self._node.get_logger().warning(f"Listen was interrupted as {lost} matched, which is not carried out.")
