import json
import os
import signal
import subprocess
import sys
from unittest import mock

import pytest

from sse_matcher import BankError, Matcher
from sse_matcher.bank.model import ListValue
from sse_matcher.models.pair import PairModel
from sse_matcher.teaching.live_bank import LiveBank

BANK = """
# The owner's comment.
lists:
  room: [kitchen, study]
commands:
  go_to:
    examples: ["go to the {room}", {say: I am hungry, slots: {room: kitchen}}]
  fetch:
    slots: {item: {type: text}}
    examples: ["fetch the {item}"]
  wave:
    examples: [wave your hand]
  stop:
    urgent: true
    examples: [stop, 停]
"""


@pytest.fixture
def live(bank_file):
    return LiveBank(bank_file(BANK), encoder="none", pair_model="none")


def meaning(matcher, text):
    return [(intent.name, intent.slots) for intent in matcher.match(text).intents]


def reopened(live):
    return Matcher.from_bank(live.path, encoder="none", pair_model="none")


def test_a_taught_sentence_counts_at_once_and_later_and_the_bank_stays_as_it_is(live):
    before = live.path.read_bytes()
    live.teach("Do the flamingo (twice)!", "wave")
    assert (
        meaning(live.engine, "do the flamingo twice")
        == meaning(reopened(live), "do the flamingo twice")
        == [("wave", {})]
    )
    assert live.path.read_bytes() == before


def test_a_value_in_a_taught_sentence_stands_for_all_of_its_list(live):
    assert "{room}" in live.teach("make tracks for the kitchen", "go_to")
    assert meaning(live.engine, "make tracks for the study") == [("go_to", {"room": "study"})]


def test_a_taught_sentence_may_name_a_slot(live):
    live.teach("rustle up some {item}", "fetch")
    assert meaning(live.engine, "rustle up some tea") == [("fetch", {"item": "tea"})]


def test_a_sentence_can_be_forbidden_and_that_can_be_taken_back(live):
    live.teach("go to the study", "")
    assert meaning(live.engine, "go to the study") == meaning(reopened(live), "go to the study") == []
    assert meaning(live.engine, "go to the kitchen") == [("go_to", {"room": "kitchen"})]
    live.forget("Go to the study!")
    assert meaning(live.engine, "go to the study") == [("go_to", {"room": "study"})]


def test_teaching_a_sentence_again_replaces_its_meaning(live):
    live.teach("do the flamingo", "")
    live.teach("do the flamingo", "wave")
    assert meaning(reopened(live), "do the flamingo") == [("wave", {})]


@pytest.mark.parametrize(
    ("text", "intent", "cause"),
    [
        ("do the flamingo", "wav", 'Did you mean "wave"'),
        ("um ?", "wave", "no words"),
        ("la " * 400, "wave", "Shorten"),
        ("Wave your hand!", "", "stands under wave"),
        ("wave at the {room}", "wave", 'no slot "room"'),
        ("go to the study", "wave", 'example "go to the {room}" of go_to'),
        ("please wave your hand", "", 'example "wave your hand" of wave'),
        ("stop it", "wave", "urgent"),
        ("stop now", "", "urgent"),
        ("停车", "", "urgent"),
        ("no no freeze right there", "wave", "urgent"),
        ("快停下来", "", "urgent"),
    ],
)
def test_what_cannot_be_taught_is_refused_and_nothing_is_stored(live, text, intent, cause):
    with pytest.raises(BankError, match=cause):
        live.teach(text, intent)
    assert not live.taught_file.exists()


def test_an_example_of_another_entry_is_refused_with_its_slot_in_braces_too(bank_file):
    bank = BANK + """  sweep:\n    examples: ["sweep the {room}"]\n"""
    with pytest.raises(BankError, match="of go_to"):
        LiveBank(bank_file(bank), encoder="none", pair_model="none").teach("go to the {room}", "sweep")


@pytest.mark.parametrize(
    ("text", "intent"),
    [("stop following me", "wave"), ("where is the bus stop", ""), ("fetch the flag", "wave"), ("stop it", "stop")],
)
def test_an_urgent_word_among_others_and_words_that_only_fit_a_text_slot_can_be_taught(live, text, intent):
    live.teach(text, intent)
    assert meaning(live.engine, text) == ([(intent, {})] if intent else [])
    assert meaning(live.engine, "stop now") == [("stop", {})]


def test_two_teachers_lose_none_of_each_others_sentences(live):
    other = LiveBank(live.path, encoder="none", pair_model="none")
    live.teach("do the flamingo", "wave")
    assert other.is_behind
    other.teach("do the penguin", "wave")
    live.catch_up()
    assert not live.is_behind
    assert meaning(live.engine, "do the flamingo") == meaning(live.engine, "do the penguin") == [("wave", {})]


def test_a_file_of_format_version_1_opens(live):
    live.taught_file.write_text(
        '{"version": 1, "sentences": [{"text": "hop to the study", "intent": "go_to", "example": "hop to the {room}"},'
        '{"text": "go to the study", "intent": "", "example": ""}]}'
    )
    matcher = reopened(live)
    assert meaning(matcher, "hop to the kitchen") == [("go_to", {"room": "kitchen"})]
    assert meaning(matcher, "go to the study") == []


@pytest.mark.parametrize("content", ['{"version": 1, "sentences": [', '{"version": 2}', '{"version": 1}', "[]"])
def test_a_file_that_cannot_be_read_is_named_and_never_written_over(live, content):
    live.taught_file.write_text(content)
    with pytest.raises(BankError, match=r"bank\.yaml\.taught\.json"):
        live.teach("do the flamingo", "wave")
    assert live.taught_file.read_text() == content


def test_a_sentence_whose_entry_has_gone_is_kept_for_its_return(live, caplog):
    live.teach("do the flamingo", "wave")
    live.path.write_text(BANK.replace("wave:", "greet:"))
    live.reload()
    live.teach("do the penguin", "greet")
    assert 'no entry "wave"' in caplog.text
    assert [each["intent"] for each in json.loads(live.taught_file.read_text())["sentences"]] == ["wave", "greet"]


def test_a_kill_in_the_middle_of_writing_loses_no_earlier_sentence(live):
    live.teach("do the flamingo", "wave")
    # The system kills the process as its file passes 2 kB.
    program = (
        "import pathlib, resource, signal, sys; from sse_matcher.bank.taught import Taught, write_taught;"
        "signal.signal(signal.SIGXFSZ, signal.SIG_DFL); resource.setrlimit(resource.RLIMIT_CORE, (0, 0));"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (2048, 2048));"
        "write_taught(pathlib.Path(sys.argv[1]), [Taught('do the penguin', 'wave')] * 100)"
    )
    assert subprocess.run([sys.executable, "-c", program, live.taught_file]).returncode == -signal.SIGXFSZ
    assert meaning(reopened(live), "do the flamingo") == [("wave", {})]


def test_a_sentence_that_could_not_be_stored_does_not_count(live):
    with (
        mock.patch.object(os, "fsync", side_effect=OSError(28, "No space left")),
        pytest.raises(BankError, match="space"),
    ):
        live.teach("go to the study", "")
    assert meaning(live.engine, "go to the study") == [("go_to", {"room": "study"})]


def test_a_bad_bank_leaves_the_old_one_in_use(live):
    live.path.write_text("commands:\n  wave: {exmples: [wave]}\n")
    with pytest.raises(BankError, match=r"bank\.yaml:2"):
        live.reload()
    assert meaning(live.engine, "wave your hand") == [("wave", {})]


def test_a_list_that_was_set_outlives_a_reload(live):
    live.set_list("room", [ListValue("kitchen"), ListValue("lab_2", ("wet lab",), {"x": 4})])
    assert "List room keeps the values from set_list" in live.reload()
    assert live.engine.match("go to the wet lab").intents[0].slot_details[0].data == {"x": 4}
    assert live.engine.match("go to the study").reason == "unknown_value"


@pytest.mark.parametrize(
    ("name", "values", "cause"),
    [
        ("rooms", ["kitchen"], 'Did you mean "room"'),
        ("room", ["kitchen", "kitchen"], "twice"),
        ("room", ["kitchen", " "], "value 2"),
        ("room", ["study"], 'go_to names "kitchen"'),
    ],
)
def test_a_list_that_cannot_be_used_is_refused(live, name, values, cause):
    with pytest.raises(BankError, match=cause):
        live.set_list(name, [ListValue(value) for value in values])
    assert meaning(live.engine, "go to the study") == [("go_to", {"room": "study"})]


def test_setting_a_list_tells_of_two_values_that_are_said_alike(live):
    reply = live.set_list("room", [ListValue("kitchen", ("galley",)), ListValue("pantry", ("Galley",))])
    assert "both kitchen and pantry" in reply


def test_teaching_encodes_the_new_sentence_and_none_of_the_others(bank_file):
    live = LiveBank(bank_file(BANK), encoder="none")
    with mock.patch.object(PairModel, "_encode", autospec=True, side_effect=PairModel._encode) as encode:
        live.teach("do the flamingo", "wave")
    encoded = {text for call in encode.call_args_list for text in call.args[1]}
    assert "do the flamingo" in encoded
    assert "wave your hand" not in encoded


TABLE = "question,answer\nwhen do you open,{}\nwhere is the lift,{}\n"
NINE, TEN, LEFT = "At nine.", "At ten.", "On the left."


def table_bank(folder, *answers):
    (folder / "faq.csv").write_text(TABLE.format(*answers))
    return LiveBank(folder / "faq.csv", encoder="none", pair_model="none")


def answers(live, text):
    return [intent.answer for intent in live.engine.match(text).intents]


def test_taught_sentences_follow_a_tables_entry_through_edits_of_its_answer(tmp_path):
    live = table_bank(tmp_path, NINE, LEFT)
    live.teach("are the doors unlocked yet", live.engine.bank.entries[0].name)
    live.path.write_text(TABLE.format(TEN, LEFT))
    live.reload()
    assert answers(live, "are the doors unlocked yet") == [TEN]
    assert answers(table_bank(tmp_path, LEFT, TEN), "are the doors unlocked yet") == [LEFT]


def test_a_taught_file_that_names_no_questions_works_and_follows_from_its_first_load_on(tmp_path):
    name = table_bank(tmp_path, NINE, LEFT).engine.bank.entries[0].name
    lesson = {"text": "are the doors unlocked yet", "intent": name, "example": ""}
    (tmp_path / "faq.csv.taught.json").write_text(json.dumps({"version": 1, "sentences": [lesson]}))
    assert answers(table_bank(tmp_path, NINE, LEFT), lesson["text"]) == [NINE]
    assert answers(table_bank(tmp_path, TEN, LEFT), lesson["text"]) == [TEN]


def test_a_taught_sentence_stays_with_its_question_when_two_answers_were_the_same_for_a_while(tmp_path):
    live = table_bank(tmp_path, NINE, LEFT)
    live.teach("are the doors unlocked yet", live.engine.bank.entries[0].name)
    table_bank(tmp_path, LEFT, LEFT)
    assert answers(table_bank(tmp_path, TEN, LEFT), "are the doors unlocked yet") == [TEN]
