"""The demo's tree. It listens and drives side by side, so that the robot hears a command while it moves."""

from __future__ import annotations

import json
import time
from collections.abc import Callable
from typing import Any

from py_trees.behaviour import Behaviour
from py_trees.behaviours import Success
from py_trees.common import Access, ParallelPolicy, Status
from py_trees.composites import Parallel, Selector, Sequence
from py_trees.decorators import FailureIsRunning
from rclpy.time import Time
from std_msgs.msg import String

from sse_matcher_pkg.behaviours import IsIntent, Listen
from sse_matcher_pkg.demo.reception import Battery, receive_guest
from sse_matcher_pkg.demo.world import Flat, Robot, point_in
from sse_msgs.msg import Intent

_LONGEST_STEP_SECONDS = 0.25
Report = Callable[[str], None]


def build_tree(robot: Robot, flat: Flat, report: Report, patience: float) -> Behaviour:
    """`patience` is the seconds for which the node may be silent."""
    listen, brake = Listen(server_timeout=patience), Brake(robot, flat, report)
    obey = Selector(
        "Obey",
        memory=True,
        children=[
            Sequence("Go", memory=False, children=[IsIntent("go_to", "dock"), SetRoute(robot, brake)]),
            Sequence("Report", memory=False, children=[IsIntent("report_place"), SayPlace(robot, flat)]),
            receive_guest(robot, flat, patience),
            Success("Answered by the node"),
        ],
    )
    # A failed Listen would end the Parallel, and with it the drive.
    ears = Sequence("Ears", memory=True, children=[FailureIsRunning("Keep trying", listen), Correct(brake), obey])
    wheels = Selector("Wheels", memory=False, children=[brake, Drive(robot, flat, report)])
    return Parallel("Robot", ParallelPolicy.SuccessOnAll(synchronise=False), [Battery(robot), ears, wheels])


class Brake(Behaviour):
    """Succeeds, and drops the route, when an urgent intent has come. The topic also works between two listen goals."""

    def __init__(self, robot: Robot, flat: Flat, report: Report) -> None:
        super().__init__("Brake")
        self._robot, self._flat, self._report = robot, flat, report
        self._pulled = False
        self.last_stop = 0
        self.errand = ""
        """The id of the utterance that set the route."""
        self.withdrawn = ""

    def setup(self, **kwargs: Any) -> None:
        kwargs["node"].create_subscription(Intent, "stop", self._on_stop, 10)
        kwargs["node"].create_subscription(Intent, "retracted", lambda each: self.withdraw(each.utterance_id), 10)

    def withdraw(self, utterance_id: str) -> None:
        """Drops the route, if that utterance set it."""
        self.withdrawn = utterance_id
        if utterance_id == self.errand and self._robot.route:
            self._robot.route = []
            self._report(f"called off in the {self._flat.place(self._robot.position)}")

    def _on_stop(self, intent: Intent) -> None:
        self._pulled = True
        self.last_stop = Time.from_msg(intent.header.stamp).nanoseconds

    def update(self) -> Status:
        if not self._pulled:
            return Status.FAILURE
        self._pulled = False
        if self._robot.route:
            self._robot.route = []
            self._report(f"stopped in the {self._flat.place(self._robot.position)}")
        return Status.SUCCESS


class Correct(Behaviour):
    """Gives up what the new command replaces."""

    def __init__(self, brake: Brake) -> None:
        super().__init__("Correct")
        self._brake = brake
        self._speech = self.attach_blackboard_client(namespace="speech")
        self._speech.register_key("result", Access.READ)

    def update(self) -> Status:
        if replaced := json.loads(self._speech.result.extra_json).get("replaces"):
            self._brake.withdraw(replaced)
        return Status.SUCCESS


class SetRoute(Behaviour):
    """Takes the goal from the `data` of the room that was named, or else from that of the entry."""

    def __init__(self, robot: Robot, brake: Brake) -> None:
        super().__init__("Set the route")
        self._robot, self._brake = robot, brake
        self._speech = self.attach_blackboard_client(namespace="speech")
        for key in ("slot_data", "data", "result"):
            self._speech.register_key(key, Access.READ)

    def update(self) -> Status:
        goal = point_in(self._speech.slot_data.get("room", self._speech.data))
        result, brake = self._speech.result, self._brake
        # A stop or a retraction travels on a topic of its own, and so can overtake the command that it is meant to end.
        is_stopped = Time.from_msg(result.header.stamp).nanoseconds < brake.last_stop
        if goal is None or is_stopped or result.utterance_id == brake.withdrawn:
            return Status.FAILURE
        brake.errand = result.utterance_id
        self._robot.head_for(goal)
        return Status.SUCCESS


class Drive(Behaviour):
    """Moves along the route, if there is one. It never ends."""

    def __init__(self, robot: Robot, flat: Flat, report: Report) -> None:
        super().__init__("Drive")
        self._robot, self._flat, self._report = robot, flat, report

    def initialise(self) -> None:
        self._ticked = time.monotonic()

    def update(self) -> Status:
        before, self._ticked = self._ticked, time.monotonic()
        if self._robot.route:
            left = self._flat.place(self._robot.position)
            self._robot.drive(min(self._ticked - before, _LONGEST_STEP_SECONDS))
            place = self._flat.place(self._robot.position)
            if not self._robot.route:
                self._report(f"arrived in the {place}")
            elif place != left:
                self._report(f"entering the {place}")
        return Status.RUNNING


class SayPlace(Behaviour):
    """Speaks on the topic that the node uses, so one voice serves both."""

    def __init__(self, robot: Robot, flat: Flat) -> None:
        super().__init__("Say the place")
        self._robot, self._flat = robot, flat

    def setup(self, **kwargs: Any) -> None:
        self._voice = kwargs["node"].create_publisher(String, "answer_text", 10)

    def update(self) -> Status:
        self._voice.publish(String(data=f"I am in the {self._flat.place(self._robot.position)}."))
        return Status.SUCCESS
