import json

import pytest
from typer.testing import CliRunner

from sse_matcher.cli import app

CLEAN = "commands:\n  dock: {examples: [dock, recharge, go home]}\n"
WEAK = "commands:\n  dock: {examples: [dock]}\n"
BROKEN = "commands:\n  go: {examples: ['go to the {room}']}\n"


def run(path, *more):
    return CliRunner().invoke(app, ["check", str(path), "--max-trials", "0", *more], catch_exceptions=False)


@pytest.mark.parametrize(("bank", "plain", "strict"), [(CLEAN, 0, 0), (WEAK, 0, 1), (BROKEN, 2, 2)])
def test_the_exit_status_tells_warnings_from_errors(bank_file, bank, plain, strict):
    path = bank_file(bank)
    assert (run(path).exit_code, run(path, "--strict").exit_code) == (plain, strict)


@pytest.mark.parametrize(("bank", "severity"), [(WEAK, "warning"), (BROKEN, "error")])
def test_a_finding_has_its_file_and_line_as_text_and_as_json(bank_file, bank, severity):
    path = bank_file(bank)
    assert run(path).output.startswith(f"{path}:2: {severity}: ")
    (found,) = json.loads(run(path, "--json").stdout.splitlines()[0])["findings"]
    assert (found["severity"], found["file"], found["line"]) == (severity, str(path), 2)


def test_a_missing_file_is_an_error_with_no_line(tmp_path):
    (found,) = json.loads(run(tmp_path / "none.yaml", "--json").stdout.splitlines()[0])["findings"]
    assert (found["file"], found["line"]) == (str(tmp_path / "none.yaml"), None)


def test_hundreds_of_one_kind_are_cut_short_in_text_but_not_in_json(bank_file):
    path = bank_file("faq:\n" + "".join(f"  q{n}: {{questions: [where is {n}], answer: a}}\n" for n in range(100)))
    assert "and 80 more [few]" in run(path).stdout
    assert json.loads(run(path, "--json").stdout)["warnings"] == 100
