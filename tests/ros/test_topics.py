import json
import struct

import pytest


def test_a_command_comes_out_as_an_intent_with_its_slot_and_data(robot):
    result = robot.say("go to the kitchen")
    intent = robot.next("intent")
    assert (result.status, result.language) == (result.STATUS_MATCHED, "en")
    assert (intent.name, intent.kind, intent.text) == ("go_to", intent.KIND_COMMAND, "go to the kitchen")
    assert (intent.index, intent.count, intent.urgent) == (0, 1, False)
    assert 0.5 <= intent.confidence <= 1
    assert json.loads(intent.data_json) == {"action": "navigate"}
    [slot] = intent.slot_values
    assert (slot.name, slot.type, slot.value, json.loads(slot.data_json)) == ("room", "list", "kitchen", {"x": 3.5})


def test_a_question_comes_out_as_an_answer_and_as_plain_text(robot):
    robot.say("when do you open")
    answer = robot.next("answer")
    assert answer.text == robot.next("answer_text").data == "We are open from nine to five."
    assert (answer.intent, answer.expects_reply) == ("opening_hours", False)


def test_chinese_is_answered_in_chinese(robot):
    robot.say("去厨房")
    answer = robot.next("answer")
    assert (answer.language, answer.text) == ("zh", "好的，去厨房。")


def test_the_messages_of_one_utterance_share_an_id_that_no_other_has(robot):
    first, second = robot.say("go to the kitchen"), robot.say("go to the kitchen")
    assert first.utterance_id == robot.next("intent").utterance_id == robot.next("answer").utterance_id
    assert first.utterance_id != second.utterance_id
    assert first.header.stamp.sec > 0


def test_only_urgent_intents_also_come_out_on_stop(robot):
    robot.say("wave your hand")
    robot.say("stop")
    assert [robot.next("intent").name, robot.next("intent").name] == ["wave", "stop"]
    assert robot.next("stop").name == "stop"


def test_what_did_not_match_gives_a_prompt_and_no_intent(robot):
    result = robot.say("shut down")
    robot.say("wave your hand")
    answer = robot.next("answer")
    assert result.status == result.STATUS_UNCONFIRMED
    assert (answer.text, answer.intent, answer.expects_reply) == (result.prompt, "shut_down", True)
    assert robot.next("intent").name == "wave"


def test_a_late_subscriber_gets_no_old_command(robot, rig):
    robot.say("go to the kitchen")
    late = rig.robot(robot.process)
    robot.say("wave your hand")
    assert late.next("intent").name == "wave"


def test_everything_follows_the_namespace(robot, rig):
    where = ("sse_matcher", f"/{rig.namespace}")
    rig.wait_for(lambda: where in robot.node.get_node_names_and_namespaces(), "the node in the graph")
    names = {
        name
        for listing in (
            robot.node.get_publisher_names_and_types_by_node,
            robot.node.get_service_names_and_types_by_node,
        )
        for name, _ in listing(*where)
    }
    assert {name for name in names if not name.startswith(f"/{rig.namespace}/")} <= {
        "/rosout",
        "/parameter_events",
        "/diagnostics",
    }
    assert f"/{rig.namespace}/intent" in names


@pytest.mark.parametrize(
    "text",
    ["", " \t\n", "?!…", "{room} %s {0} \\", "🤖\u200d\u202e\ufeff", "\x01\x1b[2J", "9" * 5000, "啊 la " * 50_000],
    ids=["empty", "blank", "punctuation", "templates", "symbols", "controls", "digits", "huge"],
)
def test_an_odd_utterance_gets_a_result_and_the_next_still_matches(robot, text):
    result = robot.say(text)
    assert (result.status, result.text) == (result.STATUS_REJECTED, text)
    assert robot.say("wave your hand").intents[0].name == "wave"


def test_bytes_that_are_not_utf_8_do_not_take_the_node_down(robot):
    text = b"\xff\xfe\xc3(\0"
    serialised = b"\0\1\0\0" + struct.pack("<I", len(text)) + text
    robot.wait_until_heard()
    robot.recogniser.publish(serialised)
    result = robot.say("wave your hand")
    # Whether rclpy mends such a message or drops it depends on the distribution.
    if result.text != "wave your hand":
        assert not result.intents
        result = robot.next("match_result")
    assert result.intents[0].name == "wave"
