import json

import pytest
from typer.testing import CliRunner

from sse_matcher import Matcher, MatcherError, MatchResult
from sse_matcher.cli import app
from sse_matcher.dialogue import miss_log as log
from sse_matcher.dialogue.miss_log import MissLog, read_misses

BANK = """
commands:
  wave:
    examples: [wave your hand, give us a wave]
  dock:
    examples: [go to your charger, return to the dock]
"""
LIGHT = ["--encoder", "none", "--pair-model", "none"]


def miss(text, reason="off_topic"):
    return MatchResult(text, "en", "rejected", reason)


def logged(path, *texts):
    for text in texts:
        MissLog(path).note(miss(text))
    return path


def test_only_what_was_not_understood_is_kept_and_only_for_its_owner(tmp_path):
    path = tmp_path / "misses.jsonl"
    for result in (
        miss("你好\n世界"),
        miss("don't", "negated"),
        miss("", "noise"),
        MatchResult("wave", "en", "matched"),
    ):
        MissLog(path).note(result)
    assert read_misses(path) == ["你好\n世界"]
    assert path.stat().st_mode & 0o077 == 0


def test_the_log_does_not_grow_without_end(tmp_path, monkeypatch):
    monkeypatch.setattr(log, "MAX_BYTES", 300)
    texts = [f"sentence {number}" for number in range(20)]
    kept = read_misses(logged(tmp_path / "misses.jsonl", *texts))
    assert 4 <= len(kept) < 10
    assert kept == texts[-len(kept) :]


def test_half_a_line_spoils_no_other(tmp_path, caplog):
    path = logged(tmp_path / "misses.jsonl", "first")
    path.write_text(path.read_text() + '{"time": "20')
    assert read_misses(logged(path, "second")) == ["first", "second"]
    assert "misses.jsonl:2" in caplog.text


def test_a_log_that_cannot_be_used_is_named(tmp_path, bank_file):
    with pytest.raises(MatcherError, match="cannot be written"):
        MissLog(tmp_path / "nowhere" / "misses.jsonl")
    with pytest.raises(MatcherError, match=r"bank\.yaml:2: this is no log"):
        read_misses(bank_file(BANK))


def test_alike_sentences_are_grouped_and_what_is_now_understood_is_left_out(tmp_path, bank_file):
    texts = ["tell me a joke", "where is the toilet", "Tell me a joke!", "tell a funny joke", "wave your hand"]
    arguments = ["misses", str(logged(tmp_path / "log", *texts)), "--bank", str(bank_file(BANK)), "--json", *LIGHT]
    lines = CliRunner().invoke(app, arguments).stdout.splitlines()
    assert [[(each["text"], each["count"]) for each in json.loads(line)["sentences"]] for line in lines] == [
        [("tell me a joke", 2), ("tell a funny joke", 1)],
        [("where is the toilet", 1)],
    ]


def test_a_group_is_taught_or_forbidden_and_then_not_offered_again(tmp_path, bank_file):
    bank, path = bank_file(BANK), logged(tmp_path / "log", "do the flamingo", "do the flamingo", "where is the toilet")
    arguments = ["misses", str(path), "--bank", str(bank), *LIGHT]
    assert CliRunner().invoke(app, [*arguments, "--teach"], input="wav\nwave: 9\nwave: 1\n-\n").exit_code == 0
    assert Matcher.from_bank(bank, "none", "none").match("do the flamingo").intents[0].name == "wave"
    assert CliRunner().invoke(app, arguments).stdout == ""
