import json
import os
import pty
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

COMMAND = [sys.executable, "-c", "from sse_matcher.cli import main; main()"]
BANK = """
    lists: {room: {kitchen: [厨房]}}
    commands:
      go_to: {examples: ["go to the {room}", "去{room}"], answer: "Off to the {room}.\\e[2J", data: {speed: 1}}
"""


def run(*arguments, given=b""):
    environment = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run([*COMMAND, *arguments], input=given, capture_output=True, env=environment, check=False)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.fixture
def match(bank_file):
    return ["match", "--encoder", "none", "--bank", str(bank_file(BANK))]


def test_each_line_of_input_gets_one_line_of_json(match):
    status, out, _ = run(*match, "--json", given="go to the kitchen\r\n\n去厨房\na\u2028b\n".encode() + b"\xff\xfe")
    results = [json.loads(line) for line in out.splitlines()]
    assert (status, [result["matched"] for result in results]) == (0, [True, False, True, False, False])
    assert list(results[0]) == [
        *("text", "language", "status", "matched", "reason", "intents", "candidates", "prompt"),
        *("pending_intent", "pending_slot"),
    ]
    assert (results[2]["intents"][0]["slots"], results[2]["intents"][0]["data"]) == ({"room": "kitchen"}, {"speed": 1})


def test_a_line_is_answered_before_the_input_ends(match):
    with subprocess.Popen([*COMMAND, *match, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"go to the kitchen\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["matched"]


def test_people_get_a_prompt_and_readable_plain_text(match):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"go to the kitchen\n\x04")
    done = subprocess.run([*COMMAND, *match], stdin=terminal, capture_output=True, text=True, check=True)
    os.close(keyboard)
    os.close(terminal)
    assert "> " in done.stderr
    assert done.stdout.startswith("go_to (command")
    assert "room = kitchen" in done.stdout
    assert "\x1b" not in done.stdout


def test_the_version_is_shown():
    assert run("--version") == (0, f"sse-matcher {version('sse-matcher')}\n", "")


def test_init_writes_the_readmes_bank_which_passes_check(tmp_path):
    bank = tmp_path / "banks/robot.yaml"
    assert run("init", bank)[0] == 0
    assert f"```yaml\n{bank.read_text('utf-8')}```" in (Path(__file__).parents[1] / "README.md").read_text("utf-8")
    status, out, _ = run("check", "--strict", bank)
    assert status == 0, out


@pytest.mark.parametrize(
    ("name", "cause"), [("mine.yaml", "there already"), ("new.csv", "ends in .yaml"), ("mine.yaml/a.yaml", "written")]
)
def test_init_refuses_a_bad_place_and_overwrites_nothing(tmp_path, name, cause):
    (tmp_path / "mine.yaml").write_text("my work")
    status, _, error = run("init", tmp_path / name)
    assert (status, cause in error) == (2, True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["my work"]


def test_a_bad_bank_gives_its_line_and_exit_2(bank_file):
    path = bank_file(BANK.replace('the {room}",', 'the {rooom}",'))
    status, out, error = run("match", "--bank", str(path), "hello")
    assert (status, out) == (2, "")
    assert error.startswith(f"{path}:4:")


def test_similarity_prints_a_bare_number_for_each_pair_until_a_bad_line():
    status, out, error = run(
        "similarity", given=b"open the door\topen the door\nopen the door\tit is raining\nno tab\n"
    )
    same, different = map(float, out.split())
    assert 0 <= different < same <= 1
    assert (status, error.split()[:2]) == (2, ["line", "3"])


def test_the_prompt_keeps_a_dialogue_and_a_pipe_does_not(bank_file):
    bank = bank_file("commands: {shut_down: {confirm: true, examples: [shut down]}}")
    command = [*COMMAND, "match", "--bank", bank, "--encoder", "none", "--pair-model", "none", "--explain"]
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"shut down\nyes\n\x04")
    typed = subprocess.run(command, stdin=terminal, capture_output=True, text=True, check=True).stdout
    piped = subprocess.run(command, input="shut down\nyes\n", capture_output=True, text=True, check=True).stdout
    os.close(keyboard)
    os.close(terminal)
    assert "rule: It replies to the question.\nshut_down (command" in typed
    assert "shut_down (command" not in piped
