import pytest
from rcl_interfaces.srv import DescribeParameters, ListParameters

from sse_matcher_pkg import options


def test_every_parameter_has_a_description(robot):
    names = set(robot.call(ListParameters, "sse_matcher/list_parameters").result.names)
    own = sorted(names - {"use_sim_time", "start_type_description_service"})
    assert own == sorted(options.OPTIONS)
    assert {"bank", "encoder", "pair_model", "device", "min_confidence", "active_groups", "autostart"} < names
    assert {"require_wake_word", "reply_timeout", "utterance_type", "utterance_field"} < names
    descriptors = robot.call(DescribeParameters, "sse_matcher/describe_parameters", names=own).descriptors
    assert [bool(descriptor.description) for descriptor in descriptors] == [True] * len(own)


def test_active_groups_take_effect_at_once_and_can_be_emptied(robot):
    assert robot.set("active_groups", ["driving"]).successful
    try:
        assert robot.say("wave your hand").reason == "not_allowed"
        assert robot.match("wave your hand").result.reason == "not_allowed"
        assert robot.match("wave your hand", groups=["gestures"]).matched
    finally:
        assert robot.set("active_groups", []).successful
    assert robot.say("wave your hand").status == "matched"


def test_min_confidence_takes_effect_at_once(robot):
    assert robot.match("please wave that hand of yours").matched
    assert robot.set("min_confidence", 1).successful
    try:
        assert not robot.match("please wave that hand of yours").matched
    finally:
        assert robot.set("min_confidence", 0.6).successful


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [
        ("bank", "other.yaml", "clean up"),
        ("encoder", "auto", "clean up"),
        ("pair_model", "3dssm", "clean up"),
        ("device", "auto", "clean up"),
        ("utterance_type", "std_msgs/Header", "clean up"),
        ("min_confidence", 1.5, "from 0 to 1"),
        ("reply_timeout", 0.0, "above 0"),
        ("max_delay", "soon", "above 0"),
        ("autostart", False, "read-only"),
        ("active_groups", "driving", "list of group names"),
        ("active_groups", ["drivng"], "driving, gestures"),
        ("active_groups", [1, 2], "list of group names"),
    ],
)
def test_a_change_that_cannot_take_effect_is_refused_with_a_reason(robot, name, value, reason):
    before = robot.get(name)
    outcome = robot.set(name, value)
    assert not outcome.successful
    assert reason in outcome.reason
    assert robot.get(name) == before
