"""The topics that a result goes out on, and the voice."""

from __future__ import annotations

from collections.abc import Callable

from rclpy.lifecycle import LifecycleNode
from rclpy.publisher import Publisher
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from std_msgs.msg import String

from sse_matcher_pkg.convert import answer_messages
from sse_matcher_pkg.node.parameters import Parameters
from sse_matcher_pkg.speech.hri import HriIntents
from sse_matcher_pkg.speech.voice import Voice
from sse_msgs.msg import Answer, Intent, MatchResult

# Volatile, so that a late subscriber never gets an old command.
_QOS = QoSProfile(depth=1000, reliability=ReliabilityPolicy.RELIABLE, durability=DurabilityPolicy.VOLATILE)


class Outputs:
    """The node's publishers. They are silent unless it is active."""

    def __init__(self, node: LifecycleNode, on_say: Callable[[str], None]) -> None:
        self._node, self._on_say = node, on_say
        self._stop = node.create_lifecycle_publisher(Intent, "stop", _QOS)
        self._intent = node.create_lifecycle_publisher(Intent, "intent", _QOS)
        self._retracted = node.create_lifecycle_publisher(Intent, "retracted", _QOS)
        self._answer = node.create_lifecycle_publisher(Answer, "answer", _QOS)
        self._answer_text = node.create_lifecycle_publisher(String, "answer_text", _QOS)
        self._result = node.create_lifecycle_publisher(MatchResult, "match_result", _QOS)
        self._hri: tuple[HriIntents, Publisher] | None = None
        self._voice: Voice | None = None

    def connect_neighbours(self, settings: Parameters, on_speaking: Callable[[bool], None]) -> None:
        """Raises OptionError."""
        if settings["hri_intents"]:
            intents = HriIntents()
            self._hri = intents, self._node.create_publisher(intents.message_type, "/intents", _QOS)
        if settings["voice_action"]:
            self._voice = Voice(self._node, settings["voice_action"], settings["voice_type"], on_speaking)

    def disconnect_neighbours(self) -> None:
        if self._hri:
            self._node.destroy_publisher(self._hri[1])
        if self._voice:
            self._voice.destroy()
        self._hri = self._voice = None

    def hush(self) -> None:
        if self._voice:
            self._voice.hush()

    def publish_intents(self, result: MatchResult) -> None:
        """The most pressing first."""
        urgent = [intent for intent in result.intents if intent.urgent]
        for intent in urgent:
            self._stop.publish(intent)
        for intent in result.intents:
            self._intent.publish(intent)
        if self._hri:
            for message in self._hri[0].messages(result):
                self._hri[1].publish(message)
        if urgent:
            self.hush()

    def publish_retracted(self, intents: list[Intent]) -> None:
        for intent in intents:
            self._retracted.publish(intent)

    def publish_answers(self, result: MatchResult) -> None:
        for answer in answer_messages(result):
            self.say(answer)

    def say(self, answer: Answer) -> None:
        self._on_say(answer.text)
        self._answer.publish(answer)
        self._answer_text.publish(String(data=answer.text))
        if self._voice:
            self._voice.say(answer.text, answer.language)

    def publish_result(self, result: MatchResult) -> None:
        self._result.publish(result)
