"""The topics that a result goes out on."""

from __future__ import annotations

from rclpy.lifecycle import LifecycleNode
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from std_msgs.msg import String

from sse_matcher_pkg.convert import answer_messages
from sse_msgs.msg import Answer, Intent, MatchResult

# Volatile, so that a late subscriber never gets an old command.
_QOS = QoSProfile(depth=100, reliability=ReliabilityPolicy.RELIABLE, durability=DurabilityPolicy.VOLATILE)


class Outputs:
    """The node's publishers. They are silent unless it is active."""

    def __init__(self, node: LifecycleNode) -> None:
        self._stop = node.create_lifecycle_publisher(Intent, "stop", _QOS)
        self._intent = node.create_lifecycle_publisher(Intent, "intent", _QOS)
        self._answer = node.create_lifecycle_publisher(Answer, "answer", _QOS)
        self._answer_text = node.create_lifecycle_publisher(String, "answer_text", _QOS)
        self._result = node.create_lifecycle_publisher(MatchResult, "match_result", _QOS)

    def publish(self, result: MatchResult) -> None:
        """Publishes the most pressing first."""
        for intent in result.intents:
            if intent.urgent:
                self._stop.publish(intent)
        for intent in result.intents:
            self._intent.publish(intent)
        for answer in answer_messages(result):
            self._answer.publish(answer)
            self._answer_text.publish(String(data=answer.text))
        self._result.publish(result)
