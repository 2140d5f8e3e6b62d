import json

from std_msgs.msg import String


def test_the_node_matches_only_while_it_is_active(rig):
    robot = rig.start(autostart="false")
    steps = [
        ("configure", "inactive", "error"),
        ("activate", "active", "matched"),
        ("deactivate", "inactive", "error"),
        ("cleanup", "unconfigured", "error"),
        ("configure", "inactive", "error"),
        ("activate", "active", "matched"),
        ("active_shutdown", "finalized", "error"),
    ]
    assert robot.state() == "unconfigured"
    assert json.loads(robot.match("wave your hand").result.extra_json) == {"error": "The node is not active."}
    for transition, state, status in steps:
        assert robot.transition(transition)
        assert (robot.state(), robot.match("wave your hand").result.status) == (state, status)


def test_what_was_said_while_inactive_is_not_carried_out_later(rig):
    robot = rig.start()
    assert robot.transition("deactivate")
    robot.wait_until_heard(False)
    robot.recogniser.publish(String(data="go to the kitchen"))
    assert robot.transition("activate")
    robot.say("wave your hand")
    assert robot.next("intent").name == "wave"


def test_a_transition_that_the_state_lacks_is_refused_and_harms_nothing(robot):
    assert not robot.transition("configure")
    assert not robot.transition("activate")
    assert robot.state() == "active"
    assert robot.match("wave your hand").matched


def test_a_managed_node_survives_a_bad_bank_and_takes_a_better_one(rig, bad_bank):
    robot = rig.start(autostart="false", bank=bad_bank)
    assert not robot.transition("configure")
    assert robot.state() == "unconfigured"
    assert "bad.yaml:6" in robot.process.log
    assert robot.set("bank", str(rig.bank)).successful
    assert robot.transition("configure")
    assert robot.transition("activate")
    assert robot.match("wave your hand").matched
