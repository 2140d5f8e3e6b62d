"""These change the bank, so they share a node of their own."""

import contextlib
import math
import os
import shutil

import pytest
from std_srvs.srv import Trigger

from sse_matcher.dialogue.miss_log import read_misses
from sse_matcher.teaching.live_bank import LiveBank
from sse_msgs.msg import ListValue
from sse_msgs.srv import SetList, Similarity, Teach


@pytest.fixture(scope="module")
def own_node(new_rig, tmp_path_factory):
    folder = tmp_path_factory.mktemp("changes")
    with contextlib.ExitStack() as cleanup:
        rig = new_rig(folder, cleanup)
        bank = shutil.copy(rig.bank, folder)
        yield rig.node(bank=bank, pair_model="3dssm", miss_log=folder / "misses.jsonl"), rig.namespace, folder


@pytest.fixture
def bank(own_node):
    return own_node[2] / "bank.yaml"


@pytest.fixture
def changing(own_node, rig, bank):
    process, rig.namespace, _ = own_node
    robot = rig.robot(process)
    yield robot
    bank.unlink()
    shutil.copy(rig.bank, bank)
    assert robot.trigger("reload").success


def test_teach_takes_effect_at_once_and_is_stored_beside_the_bank(changing, bank, rig):
    assert changing.call(Teach, "sse_matcher/teach", text="do the flamingo", intent="wave").success
    assert changing.say("do the flamingo").intents[0].name == "wave"
    assert "do the flamingo" in bank.with_name("bank.yaml.taught.json").read_text()
    assert bank.read_bytes() == rig.bank.read_bytes()
    assert changing.call(Teach, "sse_matcher/teach", text="do the flamingo", forget=True).success
    assert not changing.match("do the flamingo").matched
    refused = changing.call(Teach, "sse_matcher/teach", text="do the flamingo", intent="dance")
    assert (refused.success, 'no entry "dance"' in refused.message) == (False, True)


def test_what_another_program_teaches_reaches_the_running_node(changing, bank, rig):
    LiveBank(bank, encoder="none", pair_model="none").teach("do the penguin", "wave")
    rig.wait_for(lambda: changing.match("do the penguin").intent == "wave", "the taught sentence")


def test_set_list_replaces_the_values(changing):
    values = [ListValue(value="lab_2", say=["wet lab"], data_json='{"x": 4}'), ListValue(value="kitchen")]
    assert changing.call(SetList, "sse_matcher/set_list", name="room", values=values).success
    [slot] = changing.match("go to the wet lab").slot_values
    assert (slot.value, slot.data_json) == ("lab_2", '{"x": 4}')
    assert changing.match("go to the bedroom").result.reason == "unknown_value"
    refused = changing.call(SetList, "sse_matcher/set_list", name="room", values=[ListValue(value="a", data_json="[")])
    assert (refused.success, "no JSON object" in refused.message) == (False, True)


def test_the_old_bank_answers_while_the_new_one_is_being_read(changing, bank):
    # Reading from a pipe lasts until this test writes to it.
    text = bank.read_text().replace("give us a wave", "salute the crowd")
    bank.unlink()
    os.mkfifo(bank)
    reply = changing.send(Trigger, "sse_matcher/reload")
    with bank.open("w") as pipe:
        assert changing.say("give us a wave").intents[0].example == "give us a wave"
        assert changing.match("give us a wave").matched
        assert not reply.done()
        pipe.write(text)
    assert changing.await_reply(reply).success
    assert changing.match("salute the crowd").intent == "wave"


def test_a_bad_bank_is_refused_and_shows_in_the_diagnostics(changing, bank, bad_bank):
    shutil.copy(bad_bank, bank)
    reply = changing.trigger("reload")
    assert (reply.success, "bank.yaml:6" in reply.message) == (False, True)
    assert changing.match("wave your hand").matched
    assert changing.diagnostics(lambda status, _: status.level == status.WARN and "bank.yaml:6" in status.message)


def test_a_wake_word_cannot_be_required_of_a_bank_that_has_none(changing, bank):
    assert changing.set("require_wake_word", True).successful
    bank.write_text(bank.read_text().replace("wake_words: [robbie]", ""))
    assert "no wake_words" in changing.trigger("reload").message
    assert changing.set("require_wake_word", False).successful
    assert changing.trigger("reload").success
    assert "no wake_words" in changing.set("require_wake_word", True).reason


def test_similarity_is_the_pair_models_score(changing):
    def score(first, second):
        return changing.call(Similarity, "sse_matcher/similarity", first=first, second=second).score

    assert 0 <= score("lock the door", "unlock the door") < score("lock the door", "please lock the door") <= 1
    assert math.isnan(score("lock the door", "la " * 400))


def test_what_was_not_understood_is_logged(changing, bank):
    for text in ("wave your hand", "my aunt has bought a parrot"):
        changing.say(text)
    logged = read_misses(bank.with_name("misses.jsonl"))
    assert logged[-1] == "my aunt has bought a parrot"
    assert "wave your hand" not in logged


@pytest.mark.parametrize("reloads", [False, True])
def test_the_warning_about_a_taught_file_ends_once_it_is_mended(changing, bank, reloads):
    taught = bank.with_name("bank.yaml.taught.json")
    taught.write_text("{")
    assert not (reloads and changing.trigger("reload").success)
    changing.diagnostics(lambda status, _: status.level == status.WARN and taught.name in status.message)
    taught.write_text('{"version": 1, "sentences": []}')
    assert changing.diagnostics(lambda status, _: status.level == status.OK)


def test_a_bank_that_lacks_an_active_group_is_refused(changing, bank):
    assert changing.set("active_groups", ["gestures"]).successful
    bank.write_text(bank.read_text().replace("[gestures]", "[waving]"))
    assert 'no group "gestures"' in changing.trigger("reload").message
    assert changing.set("active_groups", []).successful
