"""The lifecycle node: it builds its parts, and starts and stops them with its states."""

from __future__ import annotations

import gc
import time
import traceback
from collections.abc import Sized
from typing import TYPE_CHECKING, Any

from rclpy.lifecycle import LifecycleState, TransitionCallbackReturn
from std_msgs.msg import Bool

from sse_matcher_pkg import convert
from sse_matcher_pkg.node.actions import Listeners
from sse_matcher_pkg.node.background import steady_timer
from sse_matcher_pkg.node.diagnostics import Health
from sse_matcher_pkg.node.fact_topics import FactTopics
from sse_matcher_pkg.node.lifecycle import GuardedLifecycleNode
from sse_matcher_pkg.node.log import forward_engine_log
from sse_matcher_pkg.node.outputs import Outputs
from sse_matcher_pkg.node.parameters import Parameters
from sse_matcher_pkg.node.senders import Sender, publishers
from sse_matcher_pkg.node.services import Services
from sse_matcher_pkg.node.subscription import TwinSubscription
from sse_matcher_pkg.node.urgent_checks import UrgentChecks
from sse_matcher_pkg.node.utterance_queue import UtteranceQueue
from sse_matcher_pkg.options import NODE_NAME, OptionError
from sse_matcher_pkg.speech.speech_types import SpeechType
from sse_msgs.msg import Answer

if TYPE_CHECKING:
    from sse_matcher_pkg.node.understanding import Understanding

_REPORT_SECONDS = 1.0
_LONG_SPEECH_SECONDS = 60.0


class MatcherNode(GuardedLifecycleNode):
    """Loads the bank and the models when it is configured, and matches while it is active."""

    def __init__(self) -> None:
        super().__init__(NODE_NAME)
        forward_engine_log(self.get_logger())
        self._settings, self._health = Parameters(self), Health(self)
        self._outputs, self._listeners = Outputs(self, self._on_say), Listeners(self, self._ask)
        self._checks = UrgentChecks(self)
        self._utterances = UtteranceQueue(
            self, self._settings, self._outputs, self._listeners, self._health, self._checks
        )
        self._fact_topics = FactTopics(self)
        self._serving = Services(self, self._health, self._checks, self._fact_topics, self._reset)
        self._understanding: Understanding | None = None
        self._speech_type: SpeechType | None = None
        self._inputs: list[TwinSubscription] = []
        self._speaking_since: dict[str, float] = {}
        """For the topic and for the node's own voice, while each speaks."""
        self._speaker = Sender(set())
        """Who last said that `speaking` is true."""
        steady_timer(self, _REPORT_SECONDS, self._look_around)

    def start(self) -> bool:
        """Configures and activates the node if `autostart` says so. False if that failed; the log says why."""
        if not self._settings["autostart"]:
            self.get_logger().info("Waiting to be configured and activated, because autostart is false.")
            return True
        success = TransitionCallbackReturn.SUCCESS
        return self.trigger_configure() == success and self.trigger_activate() == success

    def destroy_node(self) -> None:
        self._unload()
        self._serving.close()
        self._checks.close()
        self._utterances.close()
        super().destroy_node()

    def on_configure(self, state: LifecycleState) -> TransitionCallbackReturn:
        # rclpy swallows an exception in a transition without a word, so each is logged here.
        try:
            self._load()
        except OptionError as error:
            self.get_logger().error(convert.as_text(error))
        except Exception:
            self.get_logger().error(f"Loading failed.\n{traceback.format_exc()}")
        if self._understanding is None:
            self._unload()
            return TransitionCallbackReturn.FAILURE
        return super().on_configure(state)

    def on_activate(self, state: LifecycleState) -> TransitionCallbackReturn:
        assert self._understanding and self._speech_type
        # Subscribing only now keeps what was said during loading from queueing up and being carried out late.
        # The executor serves subscriptions in this order, so `speaking` counts for an utterance that comes with it.
        self._inputs = [
            TwinSubscription(self, Bool, "speaking", self._on_speaking_message),
            TwinSubscription(self, self._speech_type.message_type, "utterance", self._on_utterance),
        ]
        self._utterances.start(self._understanding)
        self._listeners.start(self._understanding)
        self._serving.active = True
        self.get_logger().info(f"Listening on {self.resolve_topic_name('utterance')}.")
        return super().on_activate(state)

    def on_deactivate(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._stop_listening()
        return super().on_deactivate(state)

    def on_cleanup(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._unload()
        return super().on_cleanup(state)

    def on_shutdown(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._unload()
        return super().on_shutdown(state)

    def on_error(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._unload()
        return super().on_error(state)

    def _load(self) -> None:
        settings = self._settings
        topic = self.resolve_topic_name("utterance")
        self._speech_type = SpeechType(settings["utterance_type"], settings["utterance_field"], topic)
        self._outputs.connect_neighbours(settings, lambda speaking: self._on_speaking("voice", speaking))
        self.get_logger().info(f"Loading {settings.bank}.")
        # The engine is imported late: that is slow, and its absence deserves a remedy in the ROS log.
        try:
            from sse_matcher import MatcherError
            from sse_matcher_pkg.node.understanding import Understanding
        except ModuleNotFoundError as error:
            raise OptionError(
                f"The engine cannot be imported: {error}. Activate the virtual environment that has it, "
                "or install it by running `pip install .` in the root of the sse-matcher repository."
            ) from None
        try:
            understanding = Understanding(settings)
        except MatcherError as error:
            raise OptionError(str(error)) from None
        self._fact_topics.follow(understanding.conversation)
        if self._fact_topics.fault:
            raise OptionError(self._fact_topics.fault)
        self._understanding = self._serving.understanding = settings.understanding = understanding
        # A full collection walks all of the bank's objects, and no thread runs meanwhile.
        gc.collect()
        gc.freeze()
        self.get_logger().info(f"Loaded; the models run on {understanding.conversation.loaded()['device']}.")

    def _stop_listening(self) -> None:
        while self._inputs:
            self._inputs.pop().destroy()
        self._serving.active = False
        self._utterances.stop()
        self._listeners.stop()
        self._outputs.hush()
        self._reset()

    def _reset(self) -> None:
        self._on_speaking("topic", False)
        if self._understanding:
            self._understanding.conversation.reset(time.monotonic())

    def _unload(self) -> None:
        self._stop_listening()
        self._outputs.disconnect_neighbours()
        self._fact_topics.follow(None)
        self._understanding = self._serving.understanding = self._settings.understanding = None
        self._serving.reload_fault = self._serving.taught_fault = ""
        gc.unfreeze()

    def _on_utterance(self, message: Any) -> None:
        if self._speech_type and (heard := self._speech_type.read(message)):
            self._utterances.take(heard, muted=bool(self._speaking_since))

    def _on_speaking_message(self, message: Bool) -> None:
        if message.data:
            self._speaker = Sender(self._speakers())
        self._on_speaking("topic", message.data)

    def _speakers(self) -> set[bytes]:
        return publishers(self, self.resolve_topic_name("speaking"))

    def _on_speaking(self, source: str, speaking: bool) -> None:
        if speaking:
            self._speaking_since.setdefault(source, time.monotonic())
        elif self._speaking_since.pop(source, None) and not self._speaking_since and self._understanding:
            self._understanding.conversation.robot_fell_silent(time.monotonic(), self._settings["reply_timeout"])

    def _on_say(self, text: str) -> None:
        if self._understanding:
            self._understanding.conversation.robot_says(text, time.monotonic())

    def _ask(self, prompt: str, speaker: str) -> None:
        assert self._understanding
        fields, language = (
            convert.Origin.now(self, speaker).fields(),
            self._understanding.conversation.language_of(prompt),
        )
        self._outputs.say(Answer(**fields, text=prompt, language=language, expects_reply=True))

    def _look_around(self) -> None:
        self._serving.catch_up()
        self._listeners.end_orphans()
        if "topic" in self._speaking_since and self._speaker.is_gone(self._speakers()):
            self.get_logger().warning("The publisher of `speaking` has gone, so it counts as false.")
            self._on_speaking("topic", False)
        self._report()

    def _report(self) -> None:
        fault = self._serving.reload_fault or self._serving.taught_fault
        since = min(self._speaking_since.values(), default=time.monotonic())
        warnings = {
            "The node is not active.": not self._serving.active,
            f"The bank in use is an older one: {fault}": fault,
            "`speaking` has long been true, so only urgent entries match.": time.monotonic() - since
            > _LONG_SPEECH_SECONDS,
            self._fact_topics.fault: self._fact_topics.fault,
        }
        loaded = self._understanding.conversation.loaded() if self._understanding else {"bank": self._settings.bank}
        warning = next((text for text, holds in warnings.items() if holds), "")
        queues: dict[str, Sized] = {
            "waiting": self._utterances,
            "calls_waiting": self._serving.calls,
            "checks_waiting": self._checks,
        }
        self._health.report({**loaded, **{name: len(queue) for name, queue in queues.items()}}, warning)
