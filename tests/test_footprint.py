"""What the engine takes of a shared computer, and its batches."""

import os
import subprocess
import sys
import threading

import numpy as np
import pytest

from sse_matcher import Matcher, MatcherError
from sse_matcher.models.runtime.threads import begun, choose_threads
from sse_matcher.search import head

TEXTS = ["head over to the lounge", "帮我把遥控器拿来", "", "who won", "dock and then wave", "a" * 2000, "who won"] * 2


def test_onnx_runtime_keeps_no_telemetry(tmp_path):
    environment = {name: value for name, value in os.environ.items() if name not in ("ORT_DISABLE_TELEMETRY", "CI")}
    code = (
        "import os, sys, sse_matcher; assert 'onnxruntime' not in sys.modules; "
        "assert os.environ['ORT_DISABLE_TELEMETRY'] == '1'; "
        "from sse_matcher.models.pair import PairModel; PairModel.load('sscnn', 'cpu').score([('a', 'b')])"
    )
    subprocess.run([sys.executable, "-c", code], env={**environment, "XDG_CACHE_HOME": str(tmp_path)}, check=True)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("cores", "asked", "used"), [(1, 0, 1), (2, 0, 2), (2, 1, 1), (6, 0, 3), (64, 0, 4), (8, 6, 6), (2, 9, 2)]
)
def test_threads_leave_cores_free_unless_asked(monkeypatch, cores, asked, used):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(cores), raising=False)
    assert choose_threads(asked) == used


@pytest.mark.parametrize("threads", [-1, 1.5, "2"])
def test_a_bad_number_of_threads_is_refused(examples, threads):
    with pytest.raises(MatcherError, match="Give a whole number"):
        Matcher.from_bank(examples / "home.yaml", threads=threads)


def test_work_that_no_other_thread_has_taken_up_is_done_by_the_caller():
    release, name = threading.Event(), lambda: threading.current_thread().name
    started = threading.Event()
    blocked = begun(lambda: started.set() or (release.wait(), name()), 2)
    started.wait()
    assert begun(name, 2)() == name()
    release.set()
    assert blocked()[1] != name()


def test_the_threads_change_no_result(examples):
    one, two = (Matcher.from_bank(examples / "home.yaml", device="cpu", threads=count) for count in (1, 2))
    for text in TEXTS:
        ours, theirs = (matcher.match(text).candidates for matcher in (one, two))
        assert [each.name for each in ours] == [each.name for each in theirs]
        assert [each.confidence for each in ours] == pytest.approx([each.confidence for each in theirs], abs=1e-3)


def test_match_many_gives_what_match_gives(examples):
    matcher = Matcher.from_bank(examples / "home.yaml", device="cpu", threads=2)
    assert matcher.match_many(iter(TEXTS), max_intents=1) == [matcher.match(text, max_intents=1) for text in TEXTS]
    assert matcher.match_many([]) == []
    assert matcher.match_many(np.array(TEXTS[:2])) == matcher.match_many(TEXTS[:2])


@pytest.mark.parametrize("encoder", ["none", "auto"])
def test_the_search_for_large_banks_matches_and_refuses_too(examples, monkeypatch, encoder):
    monkeypatch.setattr(head, "_MOST_ROWS", 100)
    monkeypatch.setattr("sse_matcher.search.index._MOST_MEANS", 1)
    matcher = Matcher.from_bank(examples / "home.yaml", encoder)
    assert [(each.name, each.slots) for each in matcher.match("could you drive over into the lounge").intents] == [
        ("go_to", {"room": "living_room"})
    ]
    assert matcher.match("my aunt has many stamps in her album").reason == "off_topic"
