"""A service with a thread of its own. Each round of the node's executor would cost a call more than ROS itself does."""

from __future__ import annotations

import threading
import traceback
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.guard_condition import GuardCondition
from rclpy.impl.implementation_singleton import rclpy_implementation
from rclpy.node import Node
from rclpy.qos import QoSProfile

Reply = Callable[[Any], None]


class _Unserved(ReentrantCallbackGroup):
    """The executor leaves what is in this group alone."""

    def can_execute(self, entity: object) -> bool:
        return False


def unserved(node: Node, service_type: Any, name: str, depth: int) -> Any:
    """A service whose requests wait for `take_requests`."""
    return node.create_service(
        service_type, name, lambda _, reply: reply, qos_profile=QoSProfile(depth=depth), callback_group=_Unserved()
    )


def take_requests(service: Any) -> Iterator[tuple[Any, Reply]]:
    while True:
        with service.handle:
            request, header = service.handle.service_take_request(service.srv_type.Request)
        if header is None:
            return
        yield request, partial(service.send_response, header=header)


class ServiceThread:
    def __init__(self, node: Node, service_type: Any, name: str, depth: int, work: Callable[[], None]) -> None:
        """`work` runs when requests have come."""
        self._node, self._work, self._closed = node, work, False
        self._service = unserved(node, service_type, name, depth)
        self._bell = GuardCondition(None, None, node.context)
        self._thread = threading.Thread(target=self._serve, name=name, daemon=True)
        # It starts when the node is first spun, so a call that comes while the bank loads waits for that.
        node.create_guard_condition(self._thread.start).trigger()

    def requests(self) -> Iterator[tuple[Any, Reply]]:
        """Those that have come, for `work` to take."""
        return take_requests(self._service)

    def close(self) -> None:
        self._closed = True
        self._bell.trigger()
        if self._thread.is_alive():
            self._thread.join()

    def _serve(self) -> None:
        context: Any = self._node.context
        with context.handle, self._service.handle, self._bell.handle:
            waiting = rclpy_implementation.WaitSet(0, 1, 0, 0, 1, 0, context.handle)
            while not self._closed:
                waiting.clear_entities()
                waiting.add_service(self._service.handle)
                waiting.add_guard_condition(self._bell.handle)
                waiting.wait(-1)
                try:
                    self._work()
                except Exception:
                    # rclpy raises for a request that it cannot decode, or a reply to a client that has left.
                    self._node.get_logger().error(traceback.format_exc(), throttle_duration_sec=1.0)
            del waiting
