import os

import numpy as np
import pytest

from sse_matcher import Matcher
from sse_matcher.files import cache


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
