"""A stop is never lost, whatever waits before it and on whichever channel it comes."""

import json

import pytest
from sse_matcher_pkg.node.utterance_queue import MAX_WAITING
from std_msgs.msg import String

from sse_msgs.srv import Match

SLOW = "go to the kitchen and then wave your hand and then go to the bedroom and then advance {} cm"
IN_PASSING = "the next stop is number {} and then go to the kitchen"
PARAPHRASE = "come to a standstill"


@pytest.fixture(scope="module")
def bank(new_rig, bank_file):
    """Only the models can tell that PARAPHRASE means its urgent entry."""
    return bank_file(new_rig.bank.read_text().replace("[stop, halt]", "[stop, halt, come to a complete standstill]"))


def publish(robot, texts):
    robot.wait_until_heard()
    for text in texts:
        robot.recogniser.publish(String(data=text))


def test_a_stop_is_found_among_many_that_only_have_the_word(robot):
    flood = [(IN_PASSING if number % 3 else SLOW).format(number) for number in range(2 * MAX_WAITING)]
    publish(robot, [*flood[:300], "stop going to the kitchen", *flood[300:], "halt"])
    assert [robot.next("stop").text for _ in range(2)] == ["stop going to the kitchen", "halt"]
    robot.diagnostics(lambda _, values: values["checks_waiting"] == "0")


@pytest.mark.parametrize("max_delay", [0.001, 120.0])
def test_a_stop_in_other_words_is_never_dropped_as_stale_or_surplus(rig, bank, max_delay):
    robot = rig.start(bank=bank, max_delay=max_delay)
    flood = [SLOW.format(number) for number in range(2 * MAX_WAITING)]
    publish(robot, [*flood[:50], PARAPHRASE, *flood[50:]])
    assert robot.next("stop").text == PARAPHRASE


@pytest.mark.parametrize("words", ["stop", PARAPHRASE])
def test_a_stop_overtakes_the_calls_and_no_earlier_command_of_its_caller_follows_it(rig, bank, words):
    robot = rig.start(bank=bank, pair_model="3dssm")
    robot.match("")
    own = [robot.send(Match, "match", text=SLOW.format(number)) for number in range(200)]
    other = robot.send(Match, "match", text="wave your hand", conversation="other")
    assert robot.match(words).intent == "stop"
    assert not own[-1].done()
    assert "urgent" in json.loads(robot.await_reply(own[-1]).result.extra_json)["error"]
    assert robot.await_reply(other).intent == "wave"


@pytest.mark.parametrize("channel", ["say", "match"])
def test_a_stop_on_either_channel_closes_the_questions_of_both(robot, channel):
    robot.say("shut down")
    robot.match("shut down", conversation="desk")
    getattr(robot, channel)("stop")
    assert not robot.say("yes").intents
    assert not robot.match("yes", conversation="desk").matched
