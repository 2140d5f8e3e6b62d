"""The part of the demo's tree that receives a guest, with questions of its own."""

from __future__ import annotations

import time
from typing import Any

from py_trees.behaviour import Behaviour
from py_trees.blackboard import Blackboard
from py_trees.common import Status
from py_trees.composites import Selector, Sequence
from std_msgs.msg import Float32, String

from sse_matcher_pkg.behaviours import Ask, IsIntent
from sse_matcher_pkg.demo.world import Flat, Robot

_CHARGE_PER_METRE = 0.2
_REPORT_SECONDS = 1.0


def receive_guest(robot: Robot, flat: Flat, patience: float) -> Behaviour:
    """A guest need not have a drink or leave a message. A stop ends the visit."""

    def ask(key: str, prompt: Any, expects: str) -> Ask:
        return Ask(key, prompt=prompt, expects=expects, namespace=key, timeout=0, server_timeout=patience)

    def optional(question: Ask) -> Behaviour:
        return Selector("Optional", memory=True, children=[question, WasNotStopped(question.name)])

    steps = [
        IsIntent("arrive"),
        ask("guest", "Welcome! What is your name?", "name"),
        optional(ask("drink", lambda: f"Hello, {_reply('guest', 'text')}. What would you like to drink?", "drink")),
        ask("host", "Who are you here to see?", "host"),
        optional(ask("message", "What message shall I take along?", "text")),
        FindHost(robot, flat),
    ]
    return Sequence("Receive a guest", memory=True, children=steps)


def _reply(question: str, key: str) -> Any:
    return Blackboard.get(f"/{question}/{key}")


class WasNotStopped(Behaviour):
    def update(self) -> Status:
        return Status.FAILURE if _reply(self.name, "outcome") == "stopped" else Status.SUCCESS


class FindHost(Behaviour):
    """Sets out for the room in the host's `data`."""

    def __init__(self, robot: Robot, flat: Flat) -> None:
        super().__init__("Find the host")
        self._robot, self._flat = robot, flat

    def setup(self, **kwargs: Any) -> None:
        self._voice = kwargs["node"].create_publisher(String, "answer_text", 10)

    def update(self) -> Status:
        room = str(_reply("host", "data").get("room", "")).replace("_", " ")
        if room not in self._flat.rooms:
            self._voice.publish(String(data="I do not know where to find your host."))
            return Status.FAILURE
        drink, message = _reply("drink", "value"), _reply("message", "text")
        parts = [
            f"I will say in the {room} that {_reply('guest', 'text')} is here.",
            message and f'Your message is "{message}".',
            drink and f"Your {drink} is on its way.",
        ]
        self._voice.publish(String(data=" ".join(filter(None, parts))))
        self._robot.head_for(self._flat.rooms[room])
        return Status.SUCCESS


class Battery(Behaviour):
    """Publishes the charge, which the bank declares as a fact. It never ends."""

    def __init__(self, robot: Robot) -> None:
        super().__init__("Battery")
        self._robot, self._due = robot, 0.0

    def setup(self, **kwargs: Any) -> None:
        self._publisher = kwargs["node"].create_publisher(Float32, "battery", 10)

    def update(self) -> Status:
        if time.monotonic() > self._due and self._publisher.get_subscription_count():
            self._publisher.publish(Float32(data=max(0.0, 90.0 - _CHARGE_PER_METRE * self._robot.odometer)))
            self._due = time.monotonic() + _REPORT_SECONDS
        return Status.RUNNING
