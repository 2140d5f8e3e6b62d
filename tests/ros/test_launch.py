import pytest
from sse_matcher_pkg.options import LAUNCH_ARGUMENTS

for module in ("launch_ros", "ros2launch"):
    pytest.importorskip(module, reason=f"{module} is missing, as it is not on PyPI; source a full ROS 2 to run this")

LAUNCH = ("ros2", "launch", "sse_matcher_pkg", "matcher.launch.py")


def launch(rig, *arguments):
    return rig.run(*LAUNCH, f"namespace:={rig.namespace}", "encoder:=none", "pair_model:=none", *arguments)


def test_the_launch_file_runs_the_home_bank_until_ctrl_c(rig):
    process = launch(rig)
    assert rig.robot(process).say("go to the kitchen").intents[0].name == "go_to"
    process.press_ctrl_c()
    assert process.exit_status() == 0
    assert "finished cleanly" in process.log


def test_only_the_given_arguments_override_the_parameter_file(rig, tmp_path):
    (tmp_path / "my.yaml").write_text("/**:\n  ros__parameters: {device: cpu, min_confidence: 0.25}\n")
    arguments = ["params_file:=my.yaml", "min_confidence:=1", "bank:=007", "active_groups:=[on, 7]", "autostart:=false"]
    robot = rig.robot(launch(rig, *arguments))
    assert robot.state() == "unconfigured"
    assert robot.get("device").string_value == "cpu"
    assert robot.get("min_confidence").double_value == 1
    assert robot.get("bank").string_value == "007"
    assert robot.get("active_groups").string_array_value == ["on", "7"]


def test_a_bad_bank_ends_the_launch_with_a_failure(rig, bad_bank):
    process = launch(rig, f"bank:={bad_bank}")
    assert process.exit_status() != 0
    assert "bad.yaml:6" in process.log


def test_every_argument_is_described(rig):
    process = rig.run(*LAUNCH, "--show-args")
    assert process.exit_status() == 0
    assert [name for name, description in LAUNCH_ARGUMENTS.items() if description not in process.log] == []
