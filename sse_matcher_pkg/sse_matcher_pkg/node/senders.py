"""Notices that the sender of a goal or a message has died. ROS does not say so, nor even who it was."""

from __future__ import annotations

import time
from collections import OrderedDict
from collections.abc import Iterable
from typing import Any

from rclpy.node import Node
from rclpy.qos import QoSProfile
from rclpy.utilities import get_rmw_implementation_identifier

from sse_matcher_pkg.node.service_thread import take_requests, unserved

_DISCOVERY_SECONDS = 5.0
_PROCESS_BYTES = 12
"""The start of a DDS endpoint's id, which all endpoints of one process share."""
_DEPTH = 1000


class Sender:
    """One of those that were present when it sent something. It counts as gone as soon as any of them is."""

    def __init__(self, present: set[bytes]) -> None:
        self._since, self._suspects = time.monotonic(), set(present)

    def is_gone(self, present: set[bytes], known: bytes | None = None) -> bool:
        """`known` is its id, where that has been found out."""
        is_new = time.monotonic() - self._since < _DISCOVERY_SECONDS
        if is_new:
            self._suspects |= present
        if known:
            self._suspects &= {known}
        return not self._suspects <= present or not (self._suspects or is_new)


def publishers(node: Node, topic: str) -> set[bytes]:
    return _ids(node.get_publishers_info_by_topic(topic))


class ActionClients:
    """The processes that hold a client of an action."""

    def __init__(self, node: Node, action_type: Any, action: str) -> None:
        self._node, self._feedback = node, f"{node.resolve_topic_name(action)}/_action/feedback"
        self._senders: OrderedDict[bytes, bytes] = OrderedDict()
        self._twin: Any = None
        # Only a service's events name its caller, and before Kilted an action has none. So a second server of the
        # goals' service takes each request too, and never replies. Other middlewares' ids match no endpoint's.
        service_type, name = action_type.Impl.SendGoalService, f"{action}/_action/send_goal"
        if hasattr(service_type, "Event") and get_rmw_implementation_identifier().startswith("rmw_fastrtps"):
            from rclpy.service_introspection import ServiceIntrospectionState

            qos = QoSProfile(depth=_DEPTH)
            self._twin = unserved(node, service_type, name, _DEPTH)
            # rcl keeps a bare pointer to the clock, so it must be one that lives as long as the node.
            self._twin.configure_introspection(node.get_clock(), qos, ServiceIntrospectionState.CONTENTS)
            node.create_subscription(service_type.Event, f"{self._twin.service_name}/_service_event", self._note, qos)

    def present(self) -> set[bytes]:
        if self._twin:
            list(take_requests(self._twin))  # Taking one publishes its event.
        return {each[:_PROCESS_BYTES] for each in _ids(self._node.get_subscriptions_info_by_topic(self._feedback))}

    def sender_of(self, goal_id: Any) -> bytes | None:
        return self._senders.get(bytes(goal_id.uuid))

    def _note(self, event: Any) -> None:
        for request in event.request:
            self._senders[bytes(request.goal_id.uuid)] = bytes(event.info.client_gid)[:_PROCESS_BYTES]
        if len(self._senders) > _DEPTH:
            self._senders.popitem(last=False)


def _ids(endpoints: Iterable[Any]) -> set[bytes]:
    return {bytes(each.endpoint_gid) for each in endpoints}
