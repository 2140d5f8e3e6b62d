import json
import queue
import sys
from pathlib import Path

import pytest
from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient

from sse_msgs.action import Listen


class Tree:
    def __init__(self, robot, wait_for):
        self._client, self._wait_for = ActionClient(robot.node, Listen, "listen"), wait_for
        self.feedback = queue.Queue()
        wait_for(self._client.server_is_ready, "the action")

    def _result(self, future):
        self._wait_for(future.done, "the action's reply")
        return future.result()

    def listen(self, **goal):
        return self._result(self._client.send_goal_async(Listen.Goal(**goal), lambda said: self.feedback.put(said)))

    def outcome(self, handle):
        return self._result(handle.get_result_async())

    def cancel(self, handle):
        self._result(handle.cancel_goal_async())
        return self.outcome(handle)


@pytest.fixture
def tree(robot, rig):
    return Tree(robot, rig.wait_for)


def test_listen_says_its_prompt_and_consumes_the_next_match(robot, tree, rig):
    goal = tree.listen(prompt="Where to?")
    asked = robot.next("answer")
    assert (asked.text, asked.expects_reply) == ("Where to?", True)
    assert robot.say("where to").reason == "echo"
    rig.wait_for(lambda: not tree.feedback.empty(), "feedback")
    assert tree.feedback.get().feedback.heard.text == "where to"
    assert json.loads(robot.say("go to the kitchen").extra_json) == {"consumed": True}
    result = tree.outcome(goal).result
    assert (result.matched, result.timed_out, result.intent) == (True, False, "go_to")
    robot.say("wave your hand")
    assert robot.next("intent").name == "wave"


def test_listen_waits_through_a_dialogue_and_keeps_to_its_groups(robot, tree):
    goal = tree.listen(groups=["driving"], max_intents=1)
    assert robot.say("wave your hand").reason == "not_allowed"
    assert robot.say("go to the kitchen and then go to the bedroom").reason == "too_many"
    robot.say("go to the garage")
    robot.say("bedroom")
    assert tree.outcome(goal).result.slot_values[0].value == "bedroom"


def test_a_yes_to_the_prompt_does_not_confirm_an_older_question(robot, tree):
    robot.say("shut down")
    goal = tree.listen(prompt="Would you like some tea?")
    assert not robot.say("yes").intents
    tree.cancel(goal)


def test_stop_is_published_and_ends_every_goal(robot, tree):
    goals = [tree.listen(groups=["driving"]), tree.listen(speaker="someone else")]
    robot.say("stop")
    assert robot.next("stop").name == robot.next("intent").name == "stop"
    assert [tree.outcome(goal).result.intent for goal in goals] == ["stop", "stop"]


def test_listen_times_out(tree):
    outcome = tree.outcome(tree.listen(timeout=0.05))
    assert (outcome.status, outcome.result.timed_out, outcome.result.matched) == (
        GoalStatus.STATUS_SUCCEEDED,
        True,
        False,
    )
    assert not tree.listen(timeout=-1.0).accepted


def test_a_goal_that_is_cancelled_or_for_another_speaker_consumes_nothing(robot, tree):
    assert tree.cancel(tree.listen()).status == GoalStatus.STATUS_CANCELED
    other = tree.listen(speaker="someone else")
    robot.say("wave your hand")
    assert robot.next("intent").name == "wave"
    tree.cancel(other)


def test_deactivating_aborts_a_goal_and_refuses_the_next(robot, tree):
    goal = tree.listen()
    assert robot.transition("deactivate")
    try:
        assert tree.outcome(goal).status == GoalStatus.STATUS_ABORTED
        assert not tree.listen().accepted
    finally:
        assert robot.transition("activate")


@pytest.mark.parametrize("timeout", [0.0, 1.0])
def test_a_question_ends_with_the_goal_that_it_was_asked_for(robot, tree, timeout):
    goal = tree.listen(timeout=timeout)
    robot.say("shut down")
    (tree.outcome if timeout else tree.cancel)(goal)
    assert not robot.say("yes").intents


def test_a_goal_with_a_group_that_the_bank_lacks_is_refused(robot, tree):
    assert not tree.listen(groups=["drivng"]).accepted
    robot.process.wait_for_log("driving, gestures")


CLIENT = """
import rclpy, sys
from rclpy.action import ActionClient
from sse_msgs.action import Listen
rclpy.init()
node = rclpy.create_node("doomed", namespace=sys.argv[1])
client = ActionClient(node, Listen, "listen")
client.wait_for_server()
client.send_goal_async(Listen.Goal(groups=["driving"], prompt="Listening."))
rclpy.spin(node)
"""


def test_the_goal_of_a_killed_client_ends_and_no_other(robot, tree, rig):
    alive = tree.listen(speaker="someone else")
    profile = {"FASTRTPS_DEFAULT_PROFILES_FILE": str(Path(__file__).with_name("short_lease.xml"))}
    doomed = rig.run(sys.executable, "-c", CLIENT, rig.namespace, env=profile)
    assert robot.next("answer").text == "Listening."
    assert robot.say("wave your hand").reason == "not_allowed"
    doomed.popen.kill()
    rig.wait_for(lambda: robot.say("wave your hand").intents, "the goal to end")
    assert robot.next("intent").name == "wave"
    assert tree.cancel(alive).status == GoalStatus.STATUS_CANCELED
