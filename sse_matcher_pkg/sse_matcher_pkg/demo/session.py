"""One run: it spins and ticks in a single thread, and stands in for the recogniser and the voice."""

from __future__ import annotations

import json
import math
import time
from collections.abc import Callable

from py_trees.blackboard import Blackboard
from py_trees.trees import BehaviourTree
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from std_msgs.msg import String

from sse_matcher_pkg.behaviours import Ask, Listen
from sse_matcher_pkg.demo.transcript import Transcript
from sse_matcher_pkg.demo.tree import build_tree
from sse_matcher_pkg.demo.world import Flat, Robot
from sse_msgs.msg import MatchResult

_TICK_SECONDS = 0.03
_RESULT_SECONDS = 30.0


class DemoFailed(Exception):
    """The node died, or did not answer."""


class Session:
    """Every wait keeps the tree ticking, and calls `watch`, which ends it by raising."""

    def __init__(self, node: Node, robot: Robot, flat: Flat, transcript: Transcript, watch: Callable[[], None]) -> None:
        self._robot, self._transcript, self._watch = robot, transcript, watch
        self._result: MatchResult | None = None
        self._taken: set[str] = set()
        self._executor = SingleThreadedExecutor()
        self._executor.add_node(node)
        node.create_subscription(String, "answer_text", self._on_answer, 100)
        node.create_subscription(MatchResult, "match_result", self._on_result, 100)
        self._recogniser = node.create_publisher(String, "utterance", 100)
        self._tree = BehaviourTree(build_tree(robot, flat, lambda text: transcript.add("event", text), _RESULT_SECONDS))
        self._ears = [each for each in self._tree.root.iterate() if isinstance(each, Ask | Listen)]
        self._tree.setup(node=node)

    def wait_until_listening(self) -> None:
        # The node subscribes once it has loaded. Until then it would refuse every goal.
        while not self._recogniser.get_subscription_count():
            self._spin()
        self._run_until(self._is_listening, _RESULT_SECONDS)

    def say(self, text: str) -> None:
        """Returns when the tree has dealt with the text and listens again. The robot may still be driving."""
        self._transcript.add("you", text)
        self._result, self._taken = None, set()
        self._recogniser.publish(String(data=text))
        self._run_until(self._is_dealt_with, _RESULT_SECONDS)
        self.step()

    def drive(self, metres: float = math.inf) -> None:
        """Lets the robot drive this far, or until it stands still."""
        enough = self._robot.odometer + metres
        self._run_until(lambda: not self._robot.route or self._robot.odometer >= enough, math.inf)

    def step(self) -> None:
        self._spin()
        self._tree.tick()
        self._taken |= {each.utterance_id for each in Blackboard.storage.values() if isinstance(each, MatchResult)}

    def close(self) -> None:
        self._tree.shutdown()
        self._executor.shutdown()

    def _on_answer(self, answer: String) -> None:
        self._transcript.add("robot", answer.data)

    def _on_result(self, result: MatchResult) -> None:
        self._result = result

    def _is_listening(self) -> bool:
        return any(each.listening for each in self._ears)

    def _is_dealt_with(self) -> bool:
        if self._result is None or not self._is_listening():
            return False
        ends_a_goal = self._result.intents or json.loads(self._result.extra_json).get("consumed")
        return not ends_a_goal or self._result.utterance_id in self._taken

    def _spin(self) -> None:
        self._watch()
        end = time.monotonic() + _TICK_SECONDS
        while (left := end - time.monotonic()) > 0:
            self._executor.spin_once(left)

    def _run_until(self, condition: Callable[[], bool], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not condition():
            if time.monotonic() > deadline:
                raise DemoFailed(f"the node has not answered for {seconds:g} s.")
            self.step()
