import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sse_matcher import Conversation, ListValue, Turn

BANK = """
lists:
  room: {kitchen: [厨房], lab: [实验室], hall: [大厅]}
  drink: {cola: [可乐], tea: [茶]}
  direction: {forward: [前], backward: [后]}
commands:
  stop: {urgent: true, examples: [stop, 停]}
  go_to:
    groups: [driving]
    examples: ["go to the {room}", "take me to the {room}", "去{room}", "带我去{room}"]
    answer: "Going to the {room}."
  mop:
    groups: [cleaning]
    slots: {room: {many: true, prompt: "Which room?"}}
    examples: ["mop the {room}", mop the floor, "拖{room}"]
  serve:
    slots: {count: {type: integer, max: 6, default: 1}}
    examples: ["bring me a {drink}", "bring me {count} {drink}", "给我拿[{count}杯]{drink}"]
  move:
    slots: {distance: {type: length, default: 0.2}}
    examples: ["move {direction} [{distance}]", "往{direction}走[{distance}]"]
  lift:
    slots: {height: {type: length}}
    examples: ["lift the fork by {height}"]
  heat:
    slots: {level: {type: temperature}}
    examples: ["set the heating to {level}"]
  alarm:
    slots: {at: {type: time}}
    examples: ["wake me at {at}"]
  carry:
    slots: {source: {list: room}, target: {list: room}}
    examples: ["carry the box from the {source} to the {target}"]
  find: {slots: {thing: {type: text}}, examples: ["find the {thing}", "找一下{thing}"]}
  fetch: {slots: {thing: {type: text}}, examples: ["bring the {thing} to me", "把{thing}拿给我"]}
  flood: {confirm: true, examples: ["flood the {room}"]}
  locate: {examples: ["where is the {room}", "{room}在哪里"]}
  wave: {examples: [wave your hand]}
faq:
  saturday: {questions: [when do you open on saturday], answer: At ten.}
  sunday: {questions: [when do you open on sunday], answer: Never.}
"""
KITCHEN, COLA = {"room": ["kitchen"]}, {"count": 1, "drink": "cola"}


@pytest.fixture(scope="module")
def conversation(bank_file):
    return Conversation(bank_file(BANK), encoder="none")


@pytest.fixture
def say(conversation, clock):
    conversation.reset(clock.now)

    def say(*texts, wait=5, speaker="", **more):
        for text in texts:
            clock.now += wait
            result = conversation.answer(Turn(text, clock.now, speaker, id=text, **more))
        return result

    return say


def done(result):
    return [(intent.name, intent.slots) for intent in result.intents]


@pytest.mark.parametrize(
    ("first", "then", "name", "slots"),
    [
        ("mop the kitchen", "could you do that once more", "mop", KITCHEN),
        ("拖厨房", "再来一次", "mop", KITCHEN),
        ("mop the kitchen", "and the lab too", "mop", {"room": ["lab"]}),
        ("mop the kitchen", "the lab and the hall as well", "mop", {"room": ["lab", "hall"]}),
        ("拖厨房", "实验室也要", "mop", {"room": ["lab"]}),
        ("bring me three colas", "one more", "serve", COLA),
        ("bring me three teas", "and a cola", "serve", COLA),
        ("给我拿三杯茶", "再来一杯可乐", "serve", COLA),
        ("move forward two metres", "a bit more", "move", {"distance": 0.2, "direction": "forward"}),
        ("move forward ten centimetres", "a bit more", "move", {"distance": 0.1, "direction": "forward"}),
        ("move forward two metres", "another metre", "move", {"distance": 1, "direction": "forward"}),
        ("where is the lab", "what about the hall?", "locate", {"room": "hall"}),
        ("实验室在哪里", "那大厅呢", "locate", {"room": "hall"}),
        ("when do you open on saturday", "what about Sunday?", "sunday", {}),
        ("find the red cup", "now bring it to me", "fetch", {"thing": "red cup"}),
        ("找一下杯子", "把它拿给我", "fetch", {"thing": "杯子"}),
        ("where is the lab", "take me there", "go_to", {"room": "lab"}),
        ("实验室在哪里", "带我去吧", "go_to", {"room": "lab"}),
    ],
)
def test_a_follow_up_goes_on_from_the_last_request(say, first, then, name, slots):
    result = say(first, then)
    assert (done(result), result.replaces, result.text) == ([(name, slots)], None, then)


@pytest.mark.parametrize(
    ("first", "then", "name", "slots"),
    [
        ("bring me a cola", "make that two", "serve", {"count": 2, "drink": "cola"}),
        ("给我拿可乐", "改成两杯", "serve", {"count": 2, "drink": "cola"}),
        ("bring me three colas", "actually, just one", "serve", COLA),
        ("go to the kitchen", "not the kitchen, the lab", "go_to", {"room": "lab"}),
        ("去厨房", "不是，实验室", "go_to", {"room": "lab"}),
        ("find the red cup", "no, the blue one", "find", {"thing": "blue cup"}),
        ("move forward two feet", "make that three", "move", {"distance": 0.9144, "direction": "forward"}),
        ("set the heating to 20", "make it 22", "heat", {"level": 22}),
        ("wake me at seven pm", "no, eight", "alarm", {"at": "20:00"}),
        ("go to the kitchen", "no, wave your hand", "wave", {}),
    ],
)
def test_a_correction_names_the_turn_that_it_replaces(say, first, then, name, slots):
    result = say(first, then)
    assert (done(result), result.replaces.turn_id) == ([(name, slots)], first)


def test_a_correction_replaces_only_once_its_questions_are_answered(say):
    asked = say("bring me a cola", "make that fifty")
    assert (asked.reason, asked.replaces) == ("out_of_range", None)
    assert say("five").replaces.turn_id == "bring me a cola"


def test_a_correction_replaces_one_of_several_commands(say):
    result = say("go to the lab and then bring me a cola", "no, a tea")
    assert (result.intents[0].slots["drink"], result.replaces.index, result.replaces.count) == ("tea", 1, 2)


@pytest.mark.parametrize("words", ["cancel that", "never mind", "don't go to the kitchen", "算了", "取消刚才的指令"])
def test_a_withdrawal_retracts_the_last_command_once(say, words):
    result = say("go to the kitchen", "when do you open on sunday", words)
    assert (result.intents, [each.turn_id for each in result.retracted]) == ((), ["go to the kitchen"])
    assert (say("cancel that").retracted, say("do it again").intents) == ((), ())


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("mop the kitchen", "do it again tomorrow"),
        ("mop the kitchen", "and the lab if it is dirty"),
        ("mop the kitchen", "did you do the lab too?"),
        ("mop the kitchen", "but not the lab"),
        ("mop the kitchen", "cancel the lab"),
        ("mop the kitchen", "no need to mop the lab"),
        ("wave your hand", "there's no need to mop the lab"),
        ("wave your hand", "I already mopped the lab"),
        ("mop the kitchen", "don't cancel that"),
        ("拖厨房", "不是实验室"),
        ("拖厨房", "实验室不用了"),
        ("bring me a cola", "no tea"),
        ("move forward one metre", "do it twice"),
        ("move forward one metre", "again in five minutes"),
        ("set the heating to 20", "two more degrees"),
        ("go to the kitchen", "a bit more"),
        ("find the red cup", "and another thing"),
    ],
)
def test_words_that_nothing_accounts_for_change_nothing(say, first, then):
    result = say(first, then)
    assert ([each for each in result.intents if not each.urgent], result.retracted) == ([], ())


@pytest.mark.parametrize(
    "said",
    [
        ("carry the box from the hall to the lab", "no, the kitchen"),
        ("mop the kitchen", "what about the lab?"),
        ("wave your hand", "purple elephants sing", "again"),
    ],
)
def test_a_follow_up_with_two_meanings_is_asked_about(say, said):
    assert say(*said).status == "ambiguous"
    assert say("yes").matched


def test_a_bit_more_with_no_default_asks_how_much(say):
    assert say("lift the fork by one metre", "a bit more").pending_slot == "height"


def test_a_whole_command_inherits_nothing(say):
    result = say("bring me three teas", "bring me a cola")
    assert (done(result), result.replaces) == ([("serve", COLA)], None)


def test_an_entry_with_confirm_is_asked_about_again(say):
    assert say("flood the lab", "yes", "do it again").status == "unconfirmed"
    assert done(say("yes")) == [("flood", {"room": "lab"})]


def test_context_is_one_speakers_and_lapses(say):
    say("wave your hand", speaker="ann")
    assert not say("do it again", speaker="bob").matched
    assert say("do it again", speaker="ann").matched
    assert not say("do it again", speaker="ann", wait=31).matched
    assert not say("wave your hand", "do it again", wait=0, context_timeout=0).matched


def test_anyones_stop_on_either_channel_clears_the_context(say, conversation, clock):
    say("wave your hand")
    conversation.hear(Turn("stop", clock.now + 1, "someone else"))
    assert not say("do it again").matched


def test_a_follow_up_keeps_to_the_groups_and_to_the_bank_as_it_is(say, conversation):
    say("go to the lab")
    assert say("do it again", groups=["cleaning"]).reason == "not_allowed"
    say("bring me a cola")
    conversation.set_list("drink", [ListValue("tea", ("茶",))])
    try:
        assert not say("do it again").matched
    finally:
        conversation.set_list("drink", [ListValue("cola", ("可乐",)), ListValue("tea", ("茶",))])


def test_say_that_again_repeats_the_speech_and_not_the_command(say):
    again = say("go to the lab", "sorry, what did you say?")
    assert (again.intents, again.prompt) == ((), "Going to the lab.")
    assert say("no, the hall").replaces


def test_a_question_stays_open_while_it_is_repeated_or_explained(say):
    assert say("mop the floor", "say that again", "pardon?", "再说一遍").prompt == "Which room?"
    assert say("what are the options?").prompt == "I know kitchen, lab and hall. Take your pick. Which room?"
    assert done(say("the kitchen")) == [("mop", KITCHEN)]


def test_the_bank_tells_what_can_be_asked_for(say):
    assert "cola and tea" in say("which drinks are there?").prompt
    offered = say("what can you do?", groups=["cleaning"]).prompt
    assert ('"mop the …"' in offered, "go to" in offered) == (True, False)
    assert "“去…”" in say("你能做什么").prompt


def test_the_banks_own_entry_for_such_a_question_answers_it(talk):
    assert talk.does("what can you do") == [("help", {})]


def test_an_example_that_the_robot_is_still_quoting_is_its_echo(bank_file):
    own = Conversation(bank_file("commands: {wave: {examples: [wave your hand]}}"), "none", "none")
    own.robot_says(own.hear(Turn("what can you do", 0)).prompt, 0)
    assert [own.hear(Turn("wave your hand", time)).matched for time in (2, 9)] == [False, True]


def test_a_plain_result_has_no_keys_of_a_dialogue(say):
    assert "replaces" not in say("bring me a cola").to_dict()
    assert say("make that two").to_dict()["replaces"]["turn_id"] == "bring me a cola"


FIRST = [
    "mop the kitchen",
    "bring me three teas",
    "find the red cup",
    "wake me at seven",
    "找一下杯子",
    "mop the floor",
]
PIECES = "no , and it one more the not lab two to again blue ? there please 再 不是 的 它 一 杯 厨房 呢 吧 @ \0"


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.sampled_from(FIRST), st.lists(st.sampled_from(PIECES.split(" ")), max_size=6).map(" ".join))
def test_any_follow_up_gives_a_result(conversation, clock, first, then):
    for text in (first, then):
        clock.now += 1
        result = conversation.answer(Turn(text, clock.now))
    assert (result.text, bool(result.intents)) == (then, result.matched)
    for expects in ("name", "text", "room", "yes_no", "integer"):
        assert not conversation.hear(Turn(then, clock.now), asked=conversation.ask("Well?", expects)).retracted
