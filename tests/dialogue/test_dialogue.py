import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sse_matcher.bank.model import ListValue
from sse_matcher.dialogue.dialogue import MAX_CONVERSATIONS, Dialogue, Turn
from sse_matcher.teaching.live_bank import LiveBank

SHUT_DOWN = [("shut_down", {})]


@pytest.mark.parametrize(
    ("said", "name", "slots"),
    [
        (["sweep the floor", "the study please"], "sweep", {"room": "study"}),
        (["sweep the floor", "the living room"], "sweep", {"room": "living_room"}),
        (["sweep the floor", "the kitchin"], "sweep", {"room": "kitchen"}),
        (["扫地", "厨房吧"], "sweep", {"room": "kitchen"}),
        (["go to the garage", "the attic", "kitchen"], "go_to", {"room": "kitchen"}),
        (["reverse fifty metres", "make it two metres"], "reverse", {"distance": 2}),
        (["reverse three", "metres"], "reverse", {"distance": 3}),
        (["make a delivery", "the kitchen knife", "study"], "carry", {"item": "kitchen knife", "target": "study"}),
        (
            ["make a delivery", "the red cup", "to the study from the kitchen"],
            "carry",
            {"item": "red cup", "source": "kitchen", "target": "study"},
        ),
        (["make an announcement", "dinner is not ready"], "announce", {"message": "dinner is not ready"}),
    ],
)
def test_a_reply_fills_the_slot_that_was_asked_for(talk, said, name, slots):
    assert talk.does(*said) == [(name, slots)]


@pytest.mark.parametrize("reply", ["not the kitchen", "the kitchen at five", "the kitchen or the study", "kitchen off"])
def test_a_reply_that_says_more_than_a_value_does_nothing(talk, reply):
    assert talk.does("go to the garage", reply) == []


@pytest.mark.parametrize("question", ["扫地", "冲洗厨房"])
@pytest.mark.parametrize("reply", ["不是厨房", "不要厨房", "别去厨房", "不是 厨房", "取消厨房", "cancel the kitchen"])
def test_a_value_that_the_reply_rules_out_is_not_taken(talk, question, reply):
    assert talk(question, reply).reason == "negated"


@pytest.mark.parametrize("reply", ["不是，厨房", "不是是厨房", "不对厨房", "no the kitchen"])
def test_a_refusal_that_stands_apart_leads_to_a_correction(talk, reply):
    assert talk.does("扫地", reply) == [("sweep", {"room": "kitchen"})]


@pytest.mark.parametrize("reply", ["wait a minute", "just a minute", "one second", "hang on two minutes", "等一分钟"])
def test_asking_for_time_gives_no_duration_and_leaves_the_question_open(talk, reply):
    assert talk("run the blender", reply).pending_slot == "time"
    assert talk.does("one minute") == [("blend", {"time": 60})]


@pytest.mark.parametrize(
    "said",
    [
        ("run the blender", "in ten minutes"),
        ("开始搅拌", "十分钟后"),
        ("set the oven", "five degrees warmer"),
        ("set the oven", "by five degrees"),
        ("set the oven", "five more degrees"),
    ],
)
def test_a_delay_or_a_change_is_not_the_value_that_was_asked_for(talk, said):
    assert talk.does(*said) == []


@pytest.mark.parametrize("reply", ["yes", "好的"])
def test_a_yes_to_no_question_is_no_command(talk, reply):
    assert talk(reply).reason == "not_a_command"


@pytest.mark.parametrize("reply", ["i don't know", "it is a nice day", "what did you say", "yes"])
def test_talk_is_not_taken_for_the_name_of_a_thing(talk, reply):
    assert talk("make a delivery", reply).pending_slot != "target"


def test_a_value_given_as_a_reply_must_keep_to_the_limits(talk):
    assert talk("reverse fifty metres", "twenty metres").reason == "out_of_range"


def test_the_robot_gives_up_asking_after_two_repeats(talk):
    assert talk("go to the garage", "attic", "cellar").reason == "unknown_value"
    assert talk("loft").status == "rejected"


@pytest.mark.parametrize("reply", ["yes", "Yes, please.", "yeah sure go ahead", "yes shut down", "好的", "是的，谢谢"])
def test_a_yes_confirms_once(talk, reply):
    assert talk.does("shut down", reply) == SHUT_DOWN
    assert talk.does("yes") == []


@pytest.mark.parametrize(
    "reply",
    [
        "no",
        "never mind",
        "yes no wait",
        "yes but not now",
        "yes tomorrow",
        "yeah right",
        "wait a minute",
        "i am not sure",
        "thanks",
        "不是",
        "算了",
        "好吗",
    ],
)
def test_anything_but_a_yes_closes_the_question(talk, reply):
    assert talk.does("shut down", reply) == []
    assert talk.does("yes") == []


def test_a_yes_to_did_you_mean_carries_it_out_and_a_no_does_not(talk, live):
    live.set_min_confidence(1)
    try:
        assert talk("head for the study").status == "ambiguous"
        assert talk.does("yes") == [("go_to", {"room": "study"})]
        assert talk.does("head for the kitchen", "no") == []
    finally:
        live.set_min_confidence(0.6)


def test_a_corrected_value_must_be_confirmed_anew(talk):
    again = talk("flood the kitchen", "no the study")
    assert (again.status, "study" in again.prompt) == ("unconfirmed", True)
    assert talk.does("yes") == [("flood", {"room": "study"})]


@pytest.mark.parametrize("question", ["shut down", "sweep the floor", "make a delivery", "make an announcement"])
def test_a_new_command_takes_the_place_of_a_reply(talk, question):
    assert talk.does(question, "go to the study") == [("go_to", {"room": "study"})]
    assert talk.does("yes") == []


def test_a_no_may_lead_to_a_new_command_but_a_ban_is_none(talk):
    assert talk.does("shut down", "no go to the study") == [("go_to", {"room": "study"})]
    assert talk.does("shut down", "don't go to the kitchen") == []
    assert talk.does("关机", "不要去厨房") == []


def test_several_commands_wait_for_every_reply_and_then_come_in_order(talk):
    assert talk("sweep the floor and then shut down", "study").status == "unconfirmed"
    assert talk.does("yes") == [("sweep", {"room": "study"}), *SHUT_DOWN]
    assert talk("go to the study and then shut down", max_intents=1).reason == "too_many"


def test_a_reply_does_not_make_the_robot_forget_a_leftover(talk):
    assert talk.does("reverse fifty metres tomorrow", "two metres") == []


@pytest.mark.parametrize(("question", "reply"), [("shut down", "yes"), ("go to the garage", "the kitchen")])
def test_a_late_reply_does_nothing(talk, question, reply):
    talk(question)
    talk.now += 10
    late = talk(reply)
    assert (late.intents, "too late" in late.prompt) == ((), True)


def test_the_time_to_reply_runs_from_when_the_robot_has_finished_speaking(talk):
    talk("shut down")
    talk.now += 8
    talk.microphone.robot_fell_silent(talk.now, 10)
    talk.now += 8
    assert talk.does("yes") == SHUT_DOWN


def test_noise_leaves_the_question_open_and_stop_closes_it(talk):
    assert talk.does("shut down", "[BLANK_AUDIO]", "yes") == SHUT_DOWN
    assert talk.does("make an announcement", "stop") == [("stop", {})]
    assert talk.does("shut down", "stop", "yes") == []


def test_only_the_one_who_was_asked_can_confirm(talk):
    talk("shut down", conversation="first")
    assert talk.does("yes", conversation="second") == []
    assert talk.does("yes", conversation="first") == SHUT_DOWN


def test_a_command_that_was_barred_meanwhile_cannot_be_confirmed(talk):
    talk("flood the kitchen")
    assert talk("yes", groups=["driving"]).reason == "not_allowed"


def test_a_recognisers_other_guess_may_give_a_value_but_never_a_yes(talk):
    talk("sweep the floor")
    assert talk.does("the sturdy", alternatives=["the study"]) == [("sweep", {"room": "study"})]
    talk("shut down")
    assert talk.does("chess", alternatives=["yes"]) == []


def test_the_oldest_question_gives_way_when_there_are_too_many(live):
    dialogue, asked = Dialogue(), live.engine.decide("shut down")
    for speaker in range(MAX_CONVERSATIONS + 1):
        dialogue.respond(live.engine, Turn("shut down", 0, speaker), asked)
    assert [dialogue.respond(live.engine, Turn("yes", 1, speaker)).matched for speaker in (0, 1)] == [False, True]


def test_a_question_outlives_a_change_of_the_bank_unless_its_value_has_gone(talk, live):
    own = LiveBank(live.path, encoder="none", pair_model="none")
    talk("flood the kitchen", conversation="first")
    talk("flood the study", conversation="second")
    own.set_list("room", [ListValue("study", ("书房",))])
    talk.engine = own.engine
    assert talk.does("yes", conversation="first") == []
    assert talk.does("yes", conversation="second") == [("flood", {"room": "study"})]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.sampled_from(["shut down", "sweep the floor", "make a delivery", "reverse three"]), st.text(max_size=20))
def test_any_reply_gives_a_result(live, question, reply):
    dialogue = Dialogue()
    dialogue.respond(live.engine, Turn(question, 0))
    result = dialogue.respond(live.engine, Turn(reply, 1))
    assert (result.text, bool(result.intents)) == (reply, result.matched)
