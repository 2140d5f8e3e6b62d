"""The lifecycle node: utterances and requests in, the engine's results out."""

from __future__ import annotations

import traceback
import uuid
from typing import TYPE_CHECKING

from rclpy.lifecycle import LifecycleState, TransitionCallbackReturn
from rclpy.subscription import Subscription
from std_msgs.msg import Header, String

from sse_matcher_pkg import convert
from sse_matcher_pkg.lifecycle import GuardedLifecycleNode
from sse_matcher_pkg.log import forward_engine_log
from sse_matcher_pkg.options import NODE_NAME
from sse_matcher_pkg.outputs import Outputs
from sse_matcher_pkg.parameters import Parameters
from sse_msgs.msg import MatchResult
from sse_msgs.srv import Match

if TYPE_CHECKING:
    from sse_matcher import Matcher

_QUEUE_DEPTH = 100


class MatcherNode(GuardedLifecycleNode):
    """Loads the bank and the models when it is configured, and matches while it is active."""

    def __init__(self) -> None:
        super().__init__(NODE_NAME)
        forward_engine_log(self.get_logger())
        self._settings = Parameters(self)
        self._outputs = Outputs(self)
        self._matcher: Matcher | None = None
        self._utterances: Subscription | None = None
        self.create_service(Match, "match", self._on_request)

    def start(self) -> bool:
        """Configures and activates the node if `autostart` says so. False if that failed; the log says why."""
        if not self._settings.autostart:
            self.get_logger().info("Waiting to be configured and activated, because autostart is false.")
            return True
        success = TransitionCallbackReturn.SUCCESS
        return self.trigger_configure() == success and self.trigger_activate() == success

    def on_configure(self, state: LifecycleState) -> TransitionCallbackReturn:
        # rclpy swallows an exception in a transition without a word, so each is logged here.
        try:
            self._matcher = self._load()
        except Exception:
            self.get_logger().error(f"Loading failed.\n{traceback.format_exc()}")
        if self._matcher is None:
            return TransitionCallbackReturn.FAILURE
        self._settings.configured = True
        return super().on_configure(state)

    def on_activate(self, state: LifecycleState) -> TransitionCallbackReturn:
        # Subscribing only now keeps what was said during loading from queueing up and being carried out late.
        self._utterances = self.create_subscription(String, "utterance", self._on_utterance, _QUEUE_DEPTH)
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

    def _load(self) -> Matcher | None:
        self.get_logger().info(f"Loading {self._settings.bank}.")
        # The engine is imported late: that is slow, and its absence deserves a remedy in the ROS log.
        try:
            from sse_matcher import Matcher, MatcherError
        except ModuleNotFoundError as error:
            self.get_logger().error(
                f"The engine cannot be imported: {error}. Activate the virtual environment that has it, "
                "or install it by running `pip install .` in the root of the sse-matcher repository."
            )
            return None
        try:
            matcher = Matcher.from_bank(self._settings.bank, **self._settings.matcher_options)
        except MatcherError as error:
            self.get_logger().error(str(error))
            return None
        self.get_logger().info(f"Loaded; the models run on {matcher.device}.")
        return matcher

    def _stop_listening(self) -> None:
        if self._utterances is not None:
            self.destroy_subscription(self._utterances)
            self._utterances = None

    def _unload(self) -> None:
        self._stop_listening()
        self._matcher = None
        self._settings.configured = False

    def _on_utterance(self, utterance: String) -> None:
        self._outputs.publish(self._match(Match.Request(text=utterance.data)))

    def _on_request(self, request: Match.Request, _: Match.Response) -> Match.Response:
        return convert.match_reply(self._match(request))

    def _match(self, request: Match.Request) -> MatchResult:
        origin = convert.Origin(Header(stamp=self.get_clock().now().to_msg()), uuid.uuid4().hex, request.speaker)
        if self._matcher is None or self._utterances is None:
            return convert.error_message(request.text, "The node is not active.", origin)
        try:
            result = self._matcher.match(
                request.text,
                groups=[group for group in request.groups if group] or self._settings.active_groups,
                alternatives=list(request.alternatives),
                max_intents=request.max_intents,
            )
            return convert.result_message(result, origin)
        except Exception as error:
            self.get_logger().error(f"Matching {request.text[:200]!r} failed.\n{traceback.format_exc()}")
            return convert.error_message(request.text, str(error) or type(error).__name__, origin)
