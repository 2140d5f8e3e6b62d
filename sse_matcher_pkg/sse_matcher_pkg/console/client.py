"""The console's side of the conversation over ROS."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Callable, Iterator

import rclpy
from lifecycle_msgs.msg import State
from lifecycle_msgs.srv import GetState
from rclpy.exceptions import InvalidNamespaceException
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions
from std_msgs.msg import String

from sse_matcher_pkg.options import NODE_NAME, OptionError
from sse_msgs.msg import MatchResult

_POLL_SECONDS = 0.05
_STATE_SECONDS = 1.0
_RESULT_SECONDS = 30.0


class Client:
    """Publishes utterances and awaits their results. Every wait calls `watch`, which ends it by raising."""

    def __init__(self, node: Node, watch: Callable[[], None]) -> None:
        self._node = node
        self._watch = watch
        self._results: list[MatchResult] = []
        # Endpoints are discovered in the order of their creation. So a reply to the service client, which comes
        # last, proves that the matcher knows the other two, and that the first line cannot get lost.
        node.create_subscription(MatchResult, "match_result", self._results.append, 100)
        self._utterances = node.create_publisher(String, "utterance", 100)
        self._state = node.create_client(GetState, f"{NODE_NAME}/get_state")

    def wait_until_active(self) -> None:
        while not (self._is_active() and self._is_connected()):
            self._wait_for(lambda: False, _POLL_SECONDS)

    def count_matchers(self) -> int:
        return int(self._node.count_publishers("match_result"))

    def say(self, text: str) -> MatchResult | None:
        """The result for this utterance; None if none came."""

        def own_result() -> MatchResult | None:
            # A recogniser may be publishing utterances too.
            return next((result for result in self._results if result.text == text), None)

        self.idle()
        self._utterances.publish(String(data=text))
        self._wait_for(lambda: own_result() is not None, _RESULT_SECONDS)
        return own_result()

    def idle(self) -> None:
        """Drops the results of other people's utterances, so that none is taken for the next line's."""
        self._watch()
        while True:
            self._results.clear()
            rclpy.spin_once(self._node, timeout_sec=0)
            if not self._results:
                return

    def _is_active(self) -> bool:
        if not self._state.service_is_ready():
            return False
        reply = self._state.call_async(GetState.Request())
        self._wait_for(reply.done, _STATE_SECONDS)
        if not reply.done():
            self._state.remove_pending_request(reply)
            return False
        return bool(reply.result().current_state.id == State.PRIMARY_STATE_ACTIVE)

    def _is_connected(self) -> bool:
        listeners = self._node.get_subscriptions_info_by_topic(self._utterances.topic_name)
        return (
            any(listener.node_name == NODE_NAME for listener in listeners)
            and self._utterances.get_subscription_count() > 0
            and self.count_matchers() > 0
        )

    def _wait_for(self, condition: Callable[[], bool], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not condition() and time.monotonic() < deadline:
            self._watch()
            rclpy.spin_once(self._node, timeout_sec=_POLL_SECONDS)


@contextlib.contextmanager
def connected(namespace: str, watch: Callable[[], None]) -> Iterator[Client]:
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    try:
        node = Node(f"{NODE_NAME}_console", namespace=namespace.strip("/"), start_parameter_services=False)
    except InvalidNamespaceException as error:
        raise OptionError(str(error)) from error
    try:
        yield Client(node, watch)
    finally:
        node.destroy_node()
        rclpy.shutdown()
