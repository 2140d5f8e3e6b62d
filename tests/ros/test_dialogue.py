import json
import time

import pytest
from rclpy.qos import qos_profile_sensor_data
from std_msgs.msg import Bool, String


def test_the_robot_asks_for_a_missing_value_and_acts_on_the_reply(robot):
    robot.say("go to the garage")
    assert robot.next("answer").expects_reply
    robot.say("the bedroom")
    intent = robot.next("intent")
    assert (intent.name, intent.slot_values[0].value) == ("go_to", "bedroom")
    assert robot.next("answer").text == "Going to the bedroom."


def test_a_confirmation_takes_a_yes_and_nothing_else(robot):
    for reply in ("no", "never mind", "when do you open"):
        robot.say("shut down")
        assert "shut_down" not in [intent.name for intent in robot.say(reply).intents]
        assert not robot.say("yes").intents
    robot.say("shut down")
    assert robot.say("yes").intents[0].name == "shut_down"


def test_a_yes_to_did_you_mean_is_carried_out(robot):
    assert robot.set("min_confidence", 1).successful
    try:
        assert robot.say("head for the bedroom").status == "ambiguous"
        assert robot.say("yes").intents[0].name == "go_to"
    finally:
        assert robot.set("min_confidence", 0.6).successful


def test_a_late_yes_does_nothing(robot):
    assert robot.set("reply_timeout", 0.05).successful
    try:
        robot.say("shut down")
        time.sleep(0.1)
        assert robot.say("yes").reason == "not_a_command"
    finally:
        assert robot.set("reply_timeout", 10.0).successful


def test_reset_drops_every_open_question(robot):
    robot.say("shut down")
    robot.match("shut down", conversation="desk")
    assert robot.trigger("reset").success
    assert not robot.say("yes").intents
    assert not robot.match("yes", conversation="desk").matched


def test_a_call_has_a_dialogue_only_within_its_conversation_and_speaker(robot):
    robot.match("shut down")
    assert not robot.match("yes").matched
    robot.match("shut down", conversation="desk", speaker="first")
    assert not robot.match("yes", conversation="door", speaker="first").matched
    assert not robot.match("yes", conversation="desk", speaker="second").matched
    assert not robot.say("yes").intents
    assert robot.match("yes", conversation="desk", speaker="first").intent == "shut_down"


def test_while_the_robot_speaks_only_stop_is_obeyed(robot, rig):
    voice = robot.node.create_publisher(Bool, "speaking", qos_profile_sensor_data)

    def becomes(speaking, reason):
        # Two topics have no common order.
        rig.wait_for(lambda: voice.publish(Bool(data=speaking)) or robot.say("wave your hand").reason == reason, reason)

    try:
        becomes(True, "echo")
        assert robot.say("stop").intents[0].name == "stop"
    finally:
        becomes(False, "")


def test_the_robot_does_not_take_its_own_question_for_a_reply(robot):
    robot.say("shut down")
    assert robot.say(robot.next("answer_text").data).reason == "echo"
    assert robot.say("yes").intents[0].name == "shut_down"


def test_a_wake_word_can_be_required_at_run_time(robot):
    assert robot.set("require_wake_word", True).successful
    try:
        ignored = robot.say("wave your hand")
        assert (ignored.status, ignored.prompt) == ("rejected", "")
        assert robot.say("robbie wave your hand").intents
        assert robot.say("stop").intents
    finally:
        assert robot.set("require_wake_word", False).successful


def test_best_effort_and_reliable_publishers_are_both_heard_and_each_once(robot, rig):
    sensor = robot.node.create_publisher(String, "utterance", qos_profile_sensor_data)

    def is_heard():
        sensor.publish(String(data="give us a wave"))
        return robot.say("wave your hand").text == "give us a wave" or robot.has("match_result")

    rig.wait_for(is_heard, "the best-effort publisher")
    texts = [f"advance {number} cm" for number in range(1, 6)]
    for text in texts:
        robot.recogniser.publish(String(data=text))
    robot.recogniser.publish(String(data="when do you open"))
    heard = list(iter(lambda: robot.next("match_result").text, "when do you open"))
    assert "give us a wave" in {robot.next("intent").text for _ in iter(lambda: robot.has("intent"), False)}
    assert [text for text in heard if text.startswith("advance")] == texts


@pytest.mark.parametrize("remedy", ["leaves", "reset"])
def test_the_robot_hears_again_when_the_publisher_of_speaking_leaves_or_upon_a_reset(robot, rig, remedy):
    idle, voice = (robot.node.create_publisher(Bool, "speaking", 10) for _ in range(2))
    rig.wait_for(lambda: idle.get_subscription_count() and voice.get_subscription_count(), "the subscription")
    robot.state()  # Endpoints are discovered in order, so the node now knows both.
    voice.publish(Bool(data=True))
    rig.wait_for(lambda: robot.say("wave your hand").reason == "echo", "the node to be muted")
    if remedy == "leaves":
        robot.node.destroy_publisher(voice)
    else:
        robot.trigger("reset")
    rig.wait_for(lambda: robot.say("wave your hand").intents, "the node to hear")


def test_an_okay_that_was_already_waiting_confirms_nothing(robot):
    robot.wait_until_heard()
    slow = "go to the kitchen and then wave your hand and then go to the bedroom and then advance {} cm"
    for text in (*map(slow.format, range(30)), "shut down", "okay"):
        robot.recogniser.publish(String(data=text))
    *_, asked, early = (robot.next("match_result") for _ in range(32))
    assert (asked.status, early.status) == ("unconfirmed", "rejected")
    assert robot.say("yes").intents[0].name == "shut_down"


def test_a_correction_replaces_an_intent_and_a_withdrawal_retracts_it(robot):
    first = robot.say("go to the kitchen")
    second = robot.say("no, the bedroom")
    _, corrected = robot.next("intent"), robot.next("intent")
    assert json.loads(corrected.extra_json) == {"replaces": first.utterance_id, "replaces_index": 0}
    third = robot.say("cancel that")
    retracted = robot.next("retracted")
    assert (retracted.utterance_id, retracted.slot_values[0].value) == (second.utterance_id, "bedroom")
    assert json.loads(third.extra_json)["retracts"] == second.utterance_id
    assert not robot.has("retracted")


def test_a_call_is_followed_up_within_its_conversation(robot):
    first = robot.match("go to the kitchen", conversation="desk").result
    assert not robot.match("do it again").matched
    second = robot.match("no, the bedroom", conversation="desk").result
    assert json.loads(second.extra_json)["replaces"] == first.utterance_id


def test_a_stop_a_reset_and_the_timeout_each_end_the_context(robot):
    robot.say("wave your hand")
    assert robot.say("do it again").intents
    for end in (lambda: robot.match("stop"), lambda: robot.trigger("reset"), lambda: robot.set("context_timeout", 0.0)):
        robot.say("wave your hand")
        end()
        assert not robot.say("do it again").intents
    assert robot.set("context_timeout", 30.0).successful
    assert not robot.set("context_timeout", -1.0).successful
