import json
import queue

import pytest
from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient

from sse_msgs.action import Ask


@pytest.fixture
def ask(robot, rig):
    client = ActionClient(robot.node, Ask, "ask")
    rig.wait_for(client.server_is_ready, "the action")

    def ask(**goal):
        return robot.await_reply(client.send_goal_async(Ask.Goal(**goal), ask.feedback.put))

    ask.feedback = queue.Queue()
    ask.outcome = lambda handle: robot.await_reply(handle.get_result_async())
    return ask


def test_ask_asks_again_and_gives_the_value_with_its_data(robot, ask, rig):
    goal = ask(prompt="Which room?", expects="room")
    assert robot.next("answer").text == "Which room?"
    assert not robot.say("wave your hand").intents
    again = robot.next("answer")
    assert (again.text.endswith("Which room?"), again.expects_reply) == (True, True)
    rig.wait_for(lambda: not ask.feedback.empty(), "feedback")
    assert json.loads(robot.say("let's say the kitchen").extra_json)["consumed"]
    result = ask.outcome(goal).result
    assert (result.outcome, result.value.value, result.value.data_json) == ("answered", "kitchen", '{"x": 3.5}')
    assert not robot.has("intent")


def test_a_stop_is_published_and_ends_the_question(robot, ask):
    goal = ask(prompt="What is the message?", expects="text")
    robot.say("stop")
    assert (robot.next("stop").name, ask.outcome(goal).result.outcome) == ("stop", "stopped")


def test_a_question_ends_with_its_retries_its_time_or_its_client(robot, ask):
    goal = ask(prompt="Tea or coffee?", choices=["tea", "coffee"], retries=0)
    robot.say("bananas")
    assert ask.outcome(goal).result.outcome == "not_understood"
    assert ask.outcome(ask(prompt="Ready?", expects="yes_no", timeout=0.05)).result.outcome == "timed_out"
    robot.await_reply((goal := ask(prompt="Ready?", expects="yes_no")).cancel_goal_async())
    assert ask.outcome(goal).status == GoalStatus.STATUS_CANCELED
    assert robot.say("wave your hand").intents


def test_a_goal_for_a_list_that_the_bank_lacks_is_refused(robot, ask):
    assert not ask(prompt="Which?", expects="rooms").accepted
    robot.process.wait_for_log('Did you mean "room"')
