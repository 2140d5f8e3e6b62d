import gc
import os

import numpy as np
import pytest

from sse_matcher import BankError, Matcher
from sse_matcher.bank import load_bank
from sse_matcher.decide import profile
from sse_matcher.files import cache
from sse_matcher.files.keeping import Keeper
from sse_matcher.pipeline import prepare_entries
from sse_matcher.text.clean import Cleaner


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda name: tmp_path / name)
    monkeypatch.setattr(cache, "WORTH_SECONDS", 0)
    return tmp_path / "sse-matcher"


def remembered(key, value):
    return cache.cached(key, lambda: {"value": np.full(1000, value)})["value"][0]


def test_work_is_done_once_for_each_key(folder):
    assert [remembered("a", 1), remembered("a", 2), remembered("b", 3)] == [1, 1, 3]
    assert [remembered(None, 4), remembered(None, 5)] == [4, 5]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-99], lambda data: data[:999] + b"x" + data[1000:]]
)
def test_a_damaged_file_is_made_again(folder, damage):
    remembered("a", 1)
    (file,) = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [remembered("a", 2), remembered("a", 3)] == [2, 2]


def test_it_works_where_nothing_can_be_written(folder):
    folder.write_text("in the way")
    assert [remembered("a", 1), remembered("a", 2)] == [1, 2]


def test_the_least_recently_used_files_make_room(folder, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 20_000)
    remembered("a", 1), remembered("b", 1)
    for file in folder.iterdir():
        os.utime(file, (0, 0))
    remembered("a", 2), remembered("c", 1)
    assert [remembered("a", 2), remembered("b", 2)] == [1, 2]


@pytest.mark.parametrize("encoder", ["none", "auto"])
def test_a_cached_start_gives_the_same_results_and_an_edit_counts(folder, bank_file, encoder):
    bank = "commands: {wave: {examples: [wave at me, say hello]}, dock: {examples: [go and charge, %s]}}"
    first, second = (Matcher.from_bank(bank_file(bank % "dock now"), encoder) for _ in range(2))
    assert len(list(folder.iterdir())) >= 2
    assert first.match("take a nap now") == second.match("take a nap now")
    assert not first.match("take a nap now").matched
    assert Matcher.from_bank(bank_file(bank % "take a nap"), encoder).match("take a nap now").matched


def test_kept_values_are_made_once_until_their_settings_change(folder):
    assert Keeper().values("kind", ["a", "门", "a"], str.upper) == {"a": "A", "门": "门"}
    keeper = Keeper()
    assert keeper.values("kind", ["a", "门"], pytest.fail) == {"a": "A", "门": "门"}
    assert keeper.values("kind", ["b", "a"], len) == {"b": 1, "a": "A"}
    assert keeper.values("kind", ["a"], len, "other") == Keeper().values("kind", ["a"], len, "other") == {"a": 1}


def test_new_synonyms_count_in_a_cached_start(folder, bank_file):
    bank = "{synonyms: [%s], commands: {lift: {examples: [lift the crate]}}}"
    for synonyms, cleaned in (("", "lift the crate"), ("[tote, crate]", "lift the tote")):
        read = load_bank(bank_file(bank % synonyms))
        (entry,) = prepare_entries(read, Cleaner((), read.synonyms), Keeper())
        assert entry.wordings[0].literal == cleaned


def test_a_cached_profile_is_the_one_that_a_match_would_make(folder, bank_file, monkeypatch):
    monkeypatch.setattr(profile, "_MANY", 0)
    bank = load_bank(bank_file("commands: {shut: {examples: [close it now, do not open it, is it shut, 关门]}}"))
    for _ in range(2):
        (entry,) = prepare_entries(bank, Cleaner())
        made = [vars(profile.Profile(entry, language)) for language in ("en", "zh")]
        profile.prepare_profiles([entry], Keeper())
        assert entry.manners.keys() == {"en", "zh"} and made[0]["leaning"]
        assert [vars(profile.Profile(entry, language)) for language in ("en", "zh")] == made


def test_a_load_that_fails_leaves_the_cycle_collector_on(bank_file):
    with pytest.raises(BankError):
        Matcher.from_bank(bank_file("commands: {}"))
    assert gc.isenabled()


def test_no_flipped_bit_gets_through(folder):
    def stored(value):
        return cache.cached("a", lambda: {"one": np.full((2, 3), value), "two": np.full(2, value)})

    stored(1)
    (file,) = folder.iterdir()
    sound = file.read_bytes()
    for place in range(len(sound)):
        file.write_bytes(sound[:place] + bytes([sound[place] ^ 1 << place % 8]) + sound[place + 1 :])
        assert {name: each.tolist() for name, each in stored(2).items()} == {"one": [[2] * 3] * 2, "two": [2, 2]}


def test_the_draft_of_a_killed_start_is_swept_up(folder):
    remembered("a", 1)
    (file,) = folder.iterdir()
    file.with_name(f".{file.name}.4242.1.part").write_bytes(b"half")
    assert remembered("a", 2) == 1
    assert list(folder.iterdir()) == [file]
