"""A subscription that hears reliable and best-effort publishers alike, each message once."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Mapping
from typing import Any

from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.subscription import Subscription

try:
    from rclpy.event_handler import SubscriptionEventCallbacks
except ImportError:  # Humble
    from rclpy.qos_event import SubscriptionEventCallbacks

_DEPTH = 1000
_TAKEN_AT_ONCE = 200
_TELLS_MESSAGES_APART = hasattr(Subscription, "CallbackType")
"""Humble's rclpy gives a callback the message alone."""


class TwinSubscription:
    """A reliable subscription is deaf to a best-effort publisher, and a best-effort one may lose messages.

    So it is reliable, and gains a best-effort twin when a publisher turns up that it cannot hear.
    """

    def __init__(self, node: Node, message_type: Any, topic: str, callback: Callable[[Any], None]) -> None:
        self._node, self._type, self._topic, self._callback = node, message_type, topic, callback
        self._subscriptions: dict[ReliabilityPolicy, Subscription] = {}
        self._seen: OrderedDict[tuple[int, int], ReliabilityPolicy] = OrderedDict()
        self._subscribe(ReliabilityPolicy.RELIABLE, SubscriptionEventCallbacks(incompatible_qos=self._add_twin))

    def destroy(self) -> None:
        while self._subscriptions:
            self._node.destroy_subscription(self._subscriptions.popitem()[1])

    def _subscribe(self, policy: ReliabilityPolicy, events: SubscriptionEventCallbacks | None = None) -> None:
        def with_info(message: Any, info: Mapping[str, Any]) -> None:
            self._receive(policy, message, info)

        def without_info(message: Any) -> None:
            self._receive(policy, message, None)

        qos = QoSProfile(depth=_DEPTH, reliability=policy)
        callback: Callable[..., None] = with_info if _TELLS_MESSAGES_APART else without_info
        self._subscriptions[policy] = self._node.create_subscription(
            self._type, self._topic, callback, qos, event_callbacks=events
        )

    def _add_twin(self, _: object) -> None:
        if list(self._subscriptions) == [ReliabilityPolicy.RELIABLE]:
            if not _TELLS_MESSAGES_APART:
                self.destroy()
            self._subscribe(ReliabilityPolicy.BEST_EFFORT)

    def _receive(self, policy: ReliabilityPolicy, message: Any, info: Mapping[str, Any] | None) -> None:
        """The executor takes one message a round, which is too slow to find a "stop" at the end of a flood."""
        self._pass_on(policy, message, info)
        if (subscription := self._subscriptions.get(policy)) is None:
            return
        for _ in range(_TAKEN_AT_ONCE):
            with subscription.handle:
                taken = subscription.handle.take_message(self._type, False)
            if taken is None:
                return
            self._pass_on(policy, taken[0], taken[1] if _TELLS_MESSAGES_APART else None)

    def _pass_on(self, policy: ReliabilityPolicy, message: Any, info: Mapping[str, Any] | None) -> None:
        if info is not None:
            key = (info["source_timestamp"], info.get("publication_sequence_number") or 0)
            if self._seen.setdefault(key, policy) != policy:
                del self._seen[key]
                return
            if len(self._seen) > 4 * _DEPTH:
                self._seen.popitem(last=False)
        self._callback(message)
