"""The demo as a user runs it: its own process, which starts the node."""

import subprocess
import sys
from pathlib import Path

import pytest
from matplotlib.image import imread

ROOT = Path(__file__).parents[2]
QUICK = [f"bank:={ROOT / 'examples/demo.yaml'}", "encoder:=none", "pair_model:=none", "device:=cpu", "max_delay:=120"]


@pytest.fixture
def demo(rig):
    return lambda *words, **popen: rig.run(sys.executable, ROOT / "sse_matcher_pkg/bin/demo", *QUICK, *words, **popen)


def in_order(text, *parts):
    for part in parts:
        assert part in text
        text = text.partition(part)[2]


def test_the_script_drives_to_rooms_answers_and_asks_back(demo, tmp_path):
    process = demo("--play", "--speed", "30", "--picture", "run.png")
    assert process.exit_status() == 0, process.log
    in_order(
        process.log,
        "[arrived in the kitchen at 2.0, 2.5]",
        "robot: No, my wheels need a flat floor.",
        "Which room?",
        "robot: Going to the bedroom.",
        "robot: Stopping.",
        "robot: I am in the",
        "[arrived in the study at 10.0, 2.5]",
    )
    assert "in the bathroom" not in process.log
    assert imread(tmp_path / "run.png").std() > 0


def test_stop_ends_a_drive_and_ctrl_c_still_saves_what_was_typed(demo, tmp_path):
    process = demo("--speed", "0.01", "--picture", "run.svg", stdin=subprocess.PIPE)
    with process.popen.stdin as keys:
        keys.write(b"go to the study\n$\\frac{$ \x1b[2J\nstop\ndock yourself\nyes\n")
        keys.flush()
        process.wait_for_log("robot: Going to my charger.")
        process.press_ctrl_c()
        assert process.exit_status() == 130, process.log
    in_order(process.log, "robot: Going to the study.", "[stopped in the hall", "you:   yes", "Going to my charger.")
    assert "in the study" not in process.log
    assert "\x1b[2J" not in process.log
    assert "you: $\\frac{$" in (tmp_path / "run.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--picture", "nowhere/run.png"], "a folder that exists"),
        ([f"bank:={ROOT / 'examples/warehouse.yaml'}"], "cannot draw its map"),
    ],
)
def test_a_bad_call_is_refused_before_the_run(demo, words, complaint):
    process = demo(*words)
    assert process.exit_status() == 2
    assert complaint in process.log


def test_the_reception_tree_receives_a_guest_and_obeys_corrections(demo):
    process = demo("--reception", "--play", "--speed", "4", f"bank:={ROOT / 'examples/reception.yaml'}")
    assert process.exit_status() == 0, process.log
    in_order(
        process.log,
        "robot: Welcome! What is your name?",
        "robot: Hello, Peter Jones. What would you like to drink?",
        "robot: I know tea, coffee, cola and water.",
        'robot: Which "Anna" do you mean, Anna Berg or Anna Costa?',
        'that Peter Jones is here. Your message is "I am ten minutes early". Your tea is on its way.',
        "[arrived in the lab at 10.0, 2.5]",
        "robot: My battery is at 8",
        "robot: This way to the library.",
        "robot: That is called off.",
    )
    assert process.log.count("[called off in the") == 2
    assert process.log.count("[arrived") == 1
