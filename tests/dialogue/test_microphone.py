import pytest

TO_THE_STUDY = [("go_to", {"room": "study"})]
STOP = [("stop", {})]


def test_while_the_robot_speaks_only_urgent_entries_match(talk):
    muted = talk("go to the study", muted=True)
    assert (muted.reason, muted.prompt) == ("echo", "")
    assert talk.does("stop", muted=True) == STOP


def test_a_yes_does_not_count_while_the_robot_speaks_but_does_afterwards(talk):
    talk("shut down")
    assert talk.does("yes", muted=True) == []
    assert talk.does("yes") == [("shut_down", {})]


@pytest.mark.parametrize(
    "heard",
    [
        "i can sweep the kitchen",
        "can sweep the kitchen for you say",
        "i can sweep the kitchen four you",
        "say stop at any time",
    ],
)
def test_a_recent_answer_is_an_echo_even_in_part_or_garbled(talk, heard):
    assert talk("what can you do", heard).reason == "echo"


def test_what_the_robot_was_told_to_say_is_not_obeyed_though_it_is_an_example(talk):
    assert talk("announce go to the study", "go to the study").reason == "echo"
    talk.now += 30
    assert talk.does("go to the study") == TO_THE_STUDY


def test_the_echo_of_a_question_is_no_reply_to_it(talk):
    assert talk(talk("shut down").prompt).reason == "echo"
    assert talk(talk("关机").prompt).reason == "echo"
    assert talk.does("yes") == [("shut_down", {})]


def test_people_may_repeat_a_command_or_cut_in_on_the_answer(talk):
    assert talk.does("go to the study", "go to the study") == TO_THE_STUDY
    assert talk.does("going to the study stop") == STOP
    assert talk.does("what can you do", "stop") == STOP
    assert talk.does("what can you do", "can you sweep the study for me") == [("sweep", {"room": "study"})]


def test_a_required_wake_word_may_stand_anywhere_and_stop_needs_none(talk):
    ignored = talk("go to the study", needs_wake_word=True)
    assert (ignored.intents, ignored.prompt) == ((), "")
    for text in ("Robbie, go to the study", "go to the study robbie", "小白去书房"):
        assert talk.does(text, needs_wake_word=True) == TO_THE_STUDY
    assert talk.does("stop", needs_wake_word=True) == STOP


def test_the_wake_word_alone_opens_the_ears_for_one_utterance_and_a_while(talk):
    assert talk.does("hey robbie", "go to the study", needs_wake_word=True) == TO_THE_STUDY
    assert talk.does("go to the kitchen", needs_wake_word=True) == []
    talk("robbie", needs_wake_word=True)
    talk.now += 10
    assert talk.does("go to the kitchen", needs_wake_word=True) == []


def test_a_reply_needs_no_wake_word(talk):
    assert talk.does("robbie shut down", "yes", needs_wake_word=True) == [("shut_down", {})]
