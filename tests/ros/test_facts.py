"""Facts and dates, in a node of their own."""

import contextlib
import math

import pytest
from geometry_msgs.msg import PointStamped
from rclpy.qos import DurabilityPolicy, QoSProfile, qos_profile_sensor_data
from std_msgs.msg import Float32, String

from sse_msgs.msg import Fact
from sse_msgs.srv import SetFacts

BANK = """
facts:
  battery: {topic: charge, type: std_msgs/Float32, scale: 100, unit: "%", max_age: 2 s}
  height: {topic: lift, type: geometry_msgs/PointStamped, field: point.z, unit: m}
  mode: {topic: mode, type: std_msgs/String, latched: true}
  guests:
commands:
  book:
    slots: {day: {type: date}, at: {type: time, min: "8:00", max: "19:00"}}
    examples: ["book a room {day} at {at}"]
faq:
  battery: {questions: [how is your battery], answer: "It is at {battery}."}
  height: {questions: [升降台多高], answer: "{height}"}
  mode: {questions: [which mode is on], answer: "{mode}"}
  guests: {questions: [count the guests], answer: "We have {guests}."}
"""


@pytest.fixture(scope="module")
def own_node(new_rig, tmp_path_factory):
    folder = tmp_path_factory.mktemp("facts")
    (bank := folder / "bank.yaml").write_text(BANK, "utf-8")
    with contextlib.ExitStack() as cleanup:
        rig = new_rig(folder, cleanup)
        yield rig.node(bank=bank, env={"SSE_MATCHER_TODAY": "2027-01-05"}), rig.namespace, bank


@pytest.fixture
def robot(own_node, rig):
    process, rig.namespace, _ = own_node
    return rig.robot(process)


def set_facts(robot, **values):
    return robot.call(SetFacts, "sse_matcher/set_facts", facts=[Fact(name=n, value=v) for n, v in values.items()])


def wait_for_answer(rig, robot, question, answer, meanwhile=lambda: None):
    rig.wait_for(lambda: meanwhile() or robot.match(question).answer == answer, repr(answer))


def test_a_topic_feeds_a_fact_until_it_is_stale(robot, rig):
    unknown = "The battery is unknown at the moment."
    assert robot.match("how is your battery").answer == unknown
    charge = robot.node.create_publisher(Float32, "charge", 1)
    wait_for_answer(
        rig, robot, "how is your battery", "It is at 87 percent.", lambda: charge.publish(Float32(data=0.87))
    )
    wait_for_answer(rig, robot, "how is your battery", unknown)


def test_a_best_effort_topic_feeds_a_fact_from_a_nested_field(robot, rig):
    lift, message = robot.node.create_publisher(PointStamped, "lift", qos_profile_sensor_data), PointStamped()
    for height, answer in ((1.52, "1.5米"), (math.nan, "这项信息目前未知。")):
        message.point.z = height
        wait_for_answer(rig, robot, "升降台多高", answer, lambda: lift.publish(message))


def test_a_latched_value_is_heard_by_a_node_that_comes_later(robot, rig):
    assert robot.transition("deactivate") and robot.transition("cleanup")
    assert "not configured" in set_facts(robot, guests="3").message
    mode = robot.node.create_publisher(String, "mode", QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL))
    mode.publish(String(data="patrol"))
    assert robot.transition("configure") and robot.transition("activate")
    wait_for_answer(rig, robot, "which mode is on", "patrol")


def test_the_service_sets_all_facts_or_none(robot):
    assert set_facts(robot, guests="12").success
    refused = set_facts(robot, guests="13", battery="low")
    assert (refused.success, refused.message) == (
        False,
        'fact battery cannot be "low". Give a number, without its unit.',
    )
    robot.say("count the guests")
    assert robot.next("answer_text").data == "We have 12."
    assert set_facts(robot, guests="").success
    assert "unknown" in robot.match("count the guests").answer


def test_a_reload_moves_the_subscriptions_and_names_one_that_fails(robot, rig, own_node):
    bank, charge = own_node[2], robot.node.create_publisher(Float32, "charge", 1)
    moved = robot.node.create_publisher(Float32, "moved", 1)
    for wrong in ("topic: 'no good'", "topic: utterance"):
        bank.write_text(BANK.replace("topic: charge", "topic: moved").replace("topic: lift", wrong), "utf-8")
        assert "bank.yaml:4: fact height cannot come from" in robot.trigger("reload").message
    robot.diagnostics(lambda status, _: "fact height" in status.message)
    wait_for_answer(rig, robot, "how is your battery", "It is at 50 percent.", lambda: moved.publish(Float32(data=0.5)))
    rig.wait_for(lambda: not charge.get_subscription_count(), "the old subscription's end")
    bank.write_text(BANK, "utf-8")
    assert "fact" not in robot.trigger("reload").message.replace(str(bank), "")
    robot.diagnostics(lambda status, _: status.message == "Listening.")


@pytest.mark.parametrize(
    ("right", "wrong", "remedy"),
    [("point.z", "point", "one of: header.stamp.sec"), ("geometry_msgs", "missing_msgs", "Install or build")],
)
def test_a_wrong_source_stops_the_node_with_its_place(rig, tmp_path, right, wrong, remedy):
    (bank := tmp_path / "bank.yaml").write_text(BANK.replace(right, wrong), "utf-8")
    process = rig.node(bank=bank)
    assert process.exit_status() == 2
    assert "bank.yaml:4: fact height" in process.log
    assert remedy in process.log


def test_a_date_and_a_time_arrive_as_text(robot):
    slots = robot.say("book a room tomorrow at three").intents[0].slot_values
    assert [(slot.type, slot.value) for slot in slots] == [("date", "2027-01-06"), ("time", "15:00")]
