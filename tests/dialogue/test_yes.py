import pytest

from sse_matcher.decide.speech import prompts
from sse_matcher.dialogue.dialogue import Dialogue, Turn
from sse_matcher.teaching.live_bank import LiveBank
from sse_matcher.text import lexicon
from sse_matcher.text.normalise import normalise

SHUT_DOWN = [("shut_down", {})]


@pytest.fixture(scope="module")
def home(examples):
    return LiveBank(examples / "home.yaml").engine


def acts(engine, *texts):
    dialogue = Dialogue()
    results = [dialogue.respond(engine, Turn(text, time)) for time, text in enumerate(texts)]
    assert results[0].status == "unconfirmed"
    return [intent.name for result in results for intent in result.intents]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_piece_of_a_built_in_prompt_is_a_yes(language):
    spoken = [text for text in prompts(language).values() if isinstance(text, str)]
    assert len(spoken) > 10
    assert [text for text in spoken if lexicon.pattern("agreements").search(normalise(text))] == []


@pytest.mark.parametrize(
    ("order", "reply", "confirms"),
    [
        ("unlock the door", "yes unlock the door", True),
        ("unlock the door", "yes unlock the window", False),
        ("unlock the door", "sure unlock the safe", False),
        ("开锁", "好的，开锁", True),
        ("开锁", "是的，把窗户的锁打开", False),
    ],
)
def test_a_yes_that_names_something_else_confirms_nothing(home, order, reply, confirms):
    assert acts(home, order, reply) == ["unlock_door"] * confirms


def test_a_yes_word_from_the_example_in_the_question_is_its_echo(bank_file):
    bank = bank_file("commands: {swing: {confirm: true, examples: [swing the boom right, 执行清场]}}")
    engine = LiveBank(bank, encoder="none").engine
    assert acts(engine, "swing the boom right", "right") == acts(engine, "执行清场", "执行") == []
    assert acts(engine, "swing the boom right", "right", "yes") == ["swing"]


def test_a_yes_word_from_an_answer_that_is_still_being_spoken_is_its_echo(talk):
    assert talk("去书房", "关机", "好的").reason == "echo"
    assert talk.does("是的") == SHUT_DOWN


def test_a_yes_word_from_an_answer_that_was_over_before_the_question_counts(talk):
    talk("去书房")
    talk.now += 4
    assert talk.does("关机", "好的") == SHUT_DOWN


@pytest.mark.parametrize("reply", ["okay", "yes shut down", "好的"])
def test_a_yes_that_came_before_the_question_went_out_leaves_it_open(talk, reply):
    talk("shut down")
    talk.microphone.dialogue.went_out("", talk.now, talk.now + 1.5)
    assert talk.does(reply) == []
    assert talk.does("yes") == SHUT_DOWN


@pytest.mark.parametrize("reply", ["yes?", "好？"])
def test_a_yes_that_asks_is_asked_again(home, reply):
    assert acts(home, "unlock the door", reply) == []
    assert acts(home, "unlock the door", reply, "yes") == ["unlock_door"]


def test_a_yes_word_that_is_another_value_corrects_and_does_not_confirm(bank_file):
    bank = bank_file("{lists: {side: [left, right]}, commands: {turn: {confirm: true, examples: ['turn {side}']}}}")
    engine, dialogue = LiveBank(bank, encoder="none").engine, Dialogue()
    *_, again, done = (dialogue.respond(engine, Turn(text, 0)) for text in ("turn left", "sorry, right", "yes"))
    assert (again.status, done.intents[0].slots) == ("unconfirmed", {"side": "right"})
