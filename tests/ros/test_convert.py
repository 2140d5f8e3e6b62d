import json
import math

import numpy as np
from rclpy.serialization import deserialize_message, serialize_message
from std_msgs.msg import Header

from sse_matcher.result import Candidate, Intent, MatchResult, SlotDetail
from sse_matcher_pkg import convert


def intent(name="move", details=(), answer="", data=None):
    return Intent(name, "command", np.False_, np.float32(0.75), "example", {}, tuple(details), answer, data or {})


def sent(*intents, status="matched", **fields):
    """The result as a subscriber gets it."""
    result = MatchResult("text", "en", status, intents=intents, **fields)
    message = convert.result_message(result, convert.Origin(Header(), "id", "ada"))
    return deserialize_message(serialize_message(message), type(message))


def test_integers_and_numpy_numbers_arrive_as_the_same_numbers():
    details = [SlotDetail("count", "integer", 3), SlotDetail("distance", "length", np.float64(0.762), "m")]
    result = sent(intent(details=details), candidates=(Candidate("move", 1, np.float32(0.5), "example"),))
    slots = [(slot.value, slot.number, slot.unit) for slot in result.intents[0].slot_values]
    assert slots == [("3", 3.0, ""), ("0.762", 0.762, "m")]
    assert (result.intents[0].confidence, result.candidates[0].confidence) == (0.75, 1.0)


def test_a_text_that_looks_like_a_number_stays_text():
    [slot] = sent(intent(details=[SlotDetail("agent", "list", "007")])).intents[0].slot_values
    assert slot.value == "007"
    assert math.isnan(slot.number)


def test_a_slot_with_many_values_is_repeated():
    details = [SlotDetail("room", "list", "kitchen"), SlotDetail("room", "list", "hall")]
    slots = sent(intent(details=details)).intents[0].slot_values
    assert [(slot.name, slot.value) for slot in slots] == [("room", "kitchen"), ("room", "hall")]


def test_several_commands_are_numbered_and_answered_in_order():
    result = sent(intent("lock", answer="Locking."), intent("wait"), intent("wave", answer="Hello."))
    assert [(each.name, each.index, each.count) for each in result.intents] == [
        ("lock", 0, 3),
        ("wait", 1, 3),
        ("wave", 2, 3),
    ]
    assert [answer.text for answer in convert.answer_messages(result)] == ["Locking.", "Hello."]
    assert convert.match_reply(result).intent == "lock"


def test_what_a_ros_string_cannot_hold_is_replaced():
    [message] = sent(intent(answer="a\0b\ud800", data={"place": "厨房\ud800"})).intents
    assert message.answer == "a b?"
    assert json.loads(message.data_json) == {"place": "厨房?"}


def test_a_question_expects_a_reply_and_an_apology_does_not():
    [question] = convert.answer_messages(sent(status="incomplete", prompt="Where?", pending_slot="room"))
    [apology] = convert.answer_messages(sent(status="rejected", prompt="Sorry."))
    assert (question.expects_reply, apology.expects_reply) == (True, False)
