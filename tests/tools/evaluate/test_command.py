import json

import pytest
from typer.testing import CliRunner

from sse_matcher import MatcherError
from sse_matcher.cli import app

CASES = """text,intent,slots
go to the lounge,go_to,room=living_room
go to the kitchen,mop,
when do you open,pets,
purple monkeys,stop,
shut down,shut_down,
lovely weather today,,
"""


@pytest.fixture
def cases(tmp_path):
    (tmp_path / "cases.csv").write_text(CASES)
    return tmp_path / "cases.csv"


@pytest.fixture
def run(bank_path, cases):
    def run(*more):
        arguments = ["eval", "--bank", bank_path, cases, "--encoder", "none", "--pair-model", "none", *more]
        return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)

    return run


def test_json_has_the_counts_and_each_failure_with_its_line(run, cases):
    done = run("--json", "--min-confidence", "0.65")
    found = json.loads(done.stdout)
    names = ("min_confidence", "cases", "accuracy", "missed", "wrong_answers", "wrong_actions", "urgent_missed")
    assert (done.exit_code, [found[name] for name in names]) == (0, [0.65, 6, 0.5, 1, 1, 1, 1])
    assert [(each["place"], each["outcome"]) for each in found["failures"]] == [
        (f"{cases}:5", "missed"),
        (f"{cases}:3", "wrong_action"),
        (f"{cases}:4", "wrong_answer"),
    ]
    assert found["suggested"] in found["by_min_confidence"]


def test_a_broken_limit_exits_1_and_the_report_is_still_written(run, tmp_path):
    done = run("--max-wrong-actions", "0", "--max-missed", "1", "--report", tmp_path / "report.html")
    assert done.exit_code == 1
    assert [line for line in done.stdout.splitlines() if "FAILED" in line] == [
        "FAILED: wrong actions: 1, over --max-wrong-actions 0"
    ]
    assert "got      go_to(room=kitchen)" in done.stdout
    assert "Failures (3)" in (tmp_path / "report.html").read_text("utf-8")


def test_the_report_never_replaces_the_cases(run, cases):
    with pytest.raises(MatcherError, match="would replace"):
        run("--report", cases)
    assert cases.read_text() == CASES


@pytest.mark.parametrize(
    ("flag", "value", "message"),
    [
        ("--min-accuracy", "90", "such as 0.9"),
        ("--report", "no/such/report.html", "missing"),
        ("--report", ".", "folder"),
    ],
)
def test_a_bad_flag_is_refused_with_its_remedy(run, flag, value, message):
    with pytest.raises(MatcherError, match=message):
        run(flag, value)
