import os
import signal

import pytest


def test_by_default_the_node_runs_the_home_bank_with_the_shipped_pair_model(rig):
    reply = rig.start(bank=None, pair_model=None).match("go to the kitchen")
    assert reply.intent == "go_to"
    assert 0 <= reply.result.candidates[0].pair_score <= 1


def test_a_bad_bank_ends_the_start_with_its_place_and_status_2(rig, bad_bank):
    node = rig.node(bank=bad_bank)
    assert node.exit_status() == 2
    assert "bad.yaml:6" in node.log
    assert "rooom" in node.log
    assert "Traceback" not in node.log


@pytest.mark.parametrize(("name", "value"), [("min_confidence", 7), ("active_groups", "driving"), ("autostart", 3)])
def test_a_bad_parameter_ends_the_start_with_its_name_and_status_2(rig, name, value):
    node = rig.node(**{name: value})
    assert node.exit_status() == 2
    assert name in node.log
    assert "Traceback" not in node.log


def test_the_engines_warnings_reach_the_ros_log(rig, tmp_path):
    bank = tmp_path / "twice.yaml"
    bank.write_text("version: 1\ncommands:\n  wave: {examples: [say hello]}\n  greet: {examples: [say hello]}\n")
    log = rig.start(bank=bank).process.log
    assert [line for line in log.splitlines() if "[WARN]" in line and "sse_matcher]" in line and "say hello" in line]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_node_cleanly(rig, number):
    node = rig.node()
    node.wait_for_log("Listening")
    node.popen.send_signal(number)
    assert node.exit_status() == 0
    assert "Traceback" not in node.log


def test_ctrl_c_ends_the_node_cleanly_while_it_loads(rig):
    node = rig.node()
    node.wait_for_log("Loading")
    node.press_ctrl_c()
    node.press_ctrl_c()
    assert node.exit_status() == 0
    assert "Traceback" not in node.log


def test_the_node_runs_in_the_python_that_is_first_on_the_path(rig, tmp_path):
    python = tmp_path / "python3"
    python.write_text("#!/bin/sh\necho the active environment\n")
    python.chmod(0o755)
    node = rig.node(env={"PATH": f"{tmp_path}:{os.environ['PATH']}"})
    assert (node.exit_status(), node.log) == (0, "the active environment\n")
