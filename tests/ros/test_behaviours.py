"""The py_trees behaviours, ticked against the real node."""

import contextlib
import gc
import os
import signal
import threading

import pytest
import rclpy
from action_msgs.msg import GoalStatus, GoalStatusArray
from py_trees.behaviours import CheckBlackboardVariableExists, Running
from py_trees.blackboard import Blackboard
from py_trees.common import Status
from py_trees.composites import Selector, Sequence
from py_trees.trees import BehaviourTree
from rclpy.executors import SingleThreadedExecutor
from rclpy.qos import qos_profile_action_status_default
from sse_matcher_pkg.behaviours import Ask, IsIntent, Listen, MatchText, farewell

BANK = """
lists:
  room:
    kitchen: {say: [厨房], data: {x: 3.5}}
    bedroom: {data: {x: -1}}
commands:
  go_to:
    groups: [driving]
    examples: ["go to the {room}", "drive to the {room}"]
    answer: "Going to the {room}."
    data: {action: navigate}
  move:
    slots: {distance: {type: length}}
    examples: ["move forward {distance}"]
  beep:
    slots: {count: {type: integer}}
    examples: ["beep {count} times"]
  open_locker:
    slots: {locker: {type: code}}
    examples: ["open locker {locker}"]
  vacuum:
    slots: {rooms: {list: room, many: true}}
    examples: ["vacuum the {rooms}"]
  wave:
    groups: [gestures]
    examples: [wave your hand, give us a wave]
  stop:
    urgent: true
    examples: [stop, halt]
"""
# Longer than any test may take, so that a slow machine fails none.
PATIENT = {"server_timeout": 120}
NOTHING = {"intent": "", "slots": {}, "slot_data": {}, "data": {}, "intents": []}


def board(*keys, namespace="speech"):
    values = {key: Blackboard.get(f"/{namespace}/{key}") for key in keys}
    return values if len(keys) > 1 else values[keys[0]]


class Trees:
    """Spins and ticks in turn, in one thread, as py_trees_ros does."""

    def __init__(self, rig):
        self._wait_for = rig.wait_for
        self._trees = []
        self.node = rclpy.create_node("tree", namespace=rig.namespace)
        self.executor = SingleThreadedExecutor()
        self.executor.add_node(self.node)

    def plant(self, root):
        self._trees.append(BehaviourTree(root))
        self._trees[-1].setup(node=self.node)
        return root

    def spin_until(self, condition, root=None):
        def step():
            for _ in range(5):
                self.executor.spin_once(0)
            if root:
                root.tick_once()
            return condition()

        self._wait_for(step, "the tree")

    def run(self, root):
        self.spin_until(lambda: root.status != Status.RUNNING, root)
        return root.status

    def match(self, text, **options):
        Blackboard.set("text", text)
        return self.run(self.plant(MatchText(**{**PATIENT, **options})))

    def listen(self, **options):
        listen = self.plant(Listen(**{**PATIENT, **options}))
        self.spin_until(lambda: listen.listening, listen)
        return listen

    def watch_goals(self):
        """A function that waits until a goal that began after this call has been cancelled."""
        seen, since = [], self.node.get_clock().now().nanoseconds
        self.node.create_subscription(
            GoalStatusArray,
            "listen/_action/status",
            lambda goals: seen.extend(
                goal.status
                for goal in goals.status_list
                if goal.goal_info.stamp.sec * 10**9 + goal.goal_info.stamp.nanosec > since
            ),
            qos_profile_action_status_default,
        )
        return lambda: self.spin_until(lambda: GoalStatus.STATUS_CANCELED in seen)

    def close(self):
        for tree in self._trees:
            tree.shutdown()
        self.executor.shutdown()
        self.node.destroy_node()


@contextlib.contextmanager
def frozen(process):
    process.popen.send_signal(signal.SIGSTOP)
    os.waitpid(process.popen.pid, os.WUNTRACED)
    try:
        yield
    finally:
        process.popen.send_signal(signal.SIGCONT)


@pytest.fixture(scope="module")
def shared_node(new_rig, tmp_path_factory):
    """The node beside `robot`, with this file's bank."""
    folder = tmp_path_factory.mktemp("behaviours")
    (folder / "bank.yaml").write_text(BANK, encoding="utf-8")
    with contextlib.ExitStack() as cleanup:
        rig = new_rig(folder, cleanup)
        yield rig.node(bank=folder / "bank.yaml"), rig.namespace


@pytest.fixture
def trees(rig, robot):
    robot.wait_until_heard()
    with contextlib.closing(Trees(rig)) as trees:
        yield trees


@pytest.fixture
def lonely_trees(rig):
    """In a namespace that has no matcher yet."""
    with contextlib.closing(Trees(rig)) as trees:
        yield trees


@pytest.fixture(autouse=True)
def empty_blackboard():
    Blackboard.clear()


def test_a_match_puts_the_intent_its_slots_and_their_data_on_the_blackboard(trees):
    assert trees.match("drive to the kitchen") == Status.SUCCESS
    assert board("intent", "slots", "slot_data", "data", "answer") == {
        "intent": "go_to",
        "slots": {"room": "kitchen"},
        "slot_data": {"room": {"x": 3.5}},
        "data": {"action": "navigate"},
        "answer": "Going to the kitchen.",
    }


def test_slots_keep_their_types(trees):
    for text, expected in (("move forward 2 metres", 2.0), ("beep three times", 3), ("open locker 007", "007")):
        assert trees.match(text) == Status.SUCCESS
        (value,) = board("slots").values()
        assert (value, type(value)) == (expected, type(expected))


def test_a_many_slot_is_a_list(trees):
    assert trees.match("vacuum the kitchen and the bedroom") == Status.SUCCESS
    assert board("slots") == {"rooms": ["kitchen", "bedroom"]}
    assert board("slot_data") == {"rooms": [{"x": 3.5}, {"x": -1}]}


def test_a_many_slot_with_one_value_is_a_list_too(trees):
    assert trees.match("vacuum the kitchen") == Status.SUCCESS
    assert board("slots") == {"rooms": ["kitchen"]}


def test_a_reply_that_is_no_match_fails_and_leaves_no_old_intent(trees):
    assert trees.match("go to the kitchen") == Status.SUCCESS
    assert trees.match("don't go to the bedroom") == Status.FAILURE
    assert board(*NOTHING) == NOTHING
    assert board("result").reason == "negated"


def test_two_commands_are_refused_unless_the_tree_asks_for_all(trees):
    assert trees.match("go to the kitchen and then wave your hand") == Status.FAILURE
    assert board("result").reason == "too_many"
    assert trees.match("go to the kitchen and then wave your hand", max_intents=0) == Status.SUCCESS
    assert [(each["intent"], each["slots"]) for each in board("intents")] == [
        ("go_to", {"room": "kitchen"}),
        ("wave", {}),
    ]


def test_groups_limit_a_match(trees):
    assert trees.match("wave your hand", groups="gestures") == Status.SUCCESS
    assert trees.match("wave your hand", groups=["driving"]) == Status.FAILURE


def test_in_a_conversation_the_next_text_answers_the_question(trees):
    assert trees.match("go to the garage", conversation="tree") == Status.FAILURE
    assert board("answer") == board("result").prompt != ""
    assert trees.match("the bedroom", conversation="tree") == Status.SUCCESS
    assert board("slots") == {"room": "bedroom"}


def test_is_intent_picks_the_branch_in_its_own_namespace(trees):
    assert trees.run(IsIntent("wave")) == Status.FAILURE
    trees.match("wave your hand", namespace="left")
    trees.match("go to the kitchen")
    assert trees.run(IsIntent("wave")) == Status.FAILURE
    assert trees.run(IsIntent("stop", "go_to")) == Status.SUCCESS
    assert trees.run(IsIntent("wave", namespace="left")) == Status.SUCCESS


def test_a_text_that_is_missing_or_no_text_fails(lonely_trees):
    match = lonely_trees.plant(MatchText(text_key="heard.data"))
    assert lonely_trees.run(match) == Status.FAILURE
    assert "heard.data" in match.feedback_message
    assert lonely_trees.match(7) == Status.FAILURE


def test_ticks_go_on_while_the_node_hangs_and_its_late_reply_is_not_used(trees, robot):
    match = trees.plant(MatchText(**PATIENT))
    Blackboard.set("text", "wave your hand")
    assert trees.run(match) == Status.SUCCESS
    with frozen(robot.process):
        for _ in range(3):
            match.tick_once()
            assert (match.status, board("intent")) == (Status.RUNNING, "")
        match.stop(Status.INVALID)
        assert trees.match("wave your hand", server_timeout=0.1) == Status.FAILURE
    Blackboard.set("text", "go to the bedroom")
    assert (trees.run(match), board("intent")) == (Status.SUCCESS, "go_to")


@pytest.mark.parametrize("kind", [MatchText, Listen])
def test_without_a_node_they_fail(lonely_trees, kind):
    Blackboard.set("text", "wave your hand")
    Blackboard.set("/speech/intent", "wave")
    behaviour = lonely_trees.plant(kind(server_timeout=0.1))
    assert lonely_trees.run(behaviour) == Status.FAILURE
    assert board(*NOTHING) == NOTHING
    assert "Is the matcher running" in behaviour.feedback_message


def test_listen_says_its_prompt_and_waits_through_questions_for_a_match(trees, robot):
    listen = trees.listen(prompt="Where to?")
    assert robot.next("answer_text").data == "Where to?"
    assert robot.say("go to the garage").status == "incomplete"
    listen.tick_once()
    assert listen.status == Status.RUNNING
    robot.say("the kitchen")
    assert trees.run(listen) == Status.SUCCESS
    assert board("intent", "slot_data") == {"intent": "go_to", "slot_data": {"room": {"x": 3.5}}}


def test_listen_refuses_two_commands_and_hears_a_stop_outside_its_groups(trees, robot):
    listen = trees.listen(groups=["driving", "gestures"])
    assert robot.say("go to the kitchen and then wave your hand").reason == "too_many"
    robot.say("stop")
    assert (trees.run(listen), board("intent")) == (Status.SUCCESS, "stop")


def test_listen_fails_when_its_time_is_up(trees):
    trees.match("wave your hand")
    listen = trees.plant(Listen(timeout=0.1, **PATIENT))
    assert (trees.run(listen), listen.feedback_message) == (Status.FAILURE, "timed out")
    assert board(*NOTHING) == NOTHING


def test_a_higher_priority_cancels_listening(trees, robot):
    cancelled, listen = trees.watch_goals(), Listen(**PATIENT)
    alarm = Sequence("Alarm", False, [CheckBlackboardVariableExists("Alarm?", "alarm"), Running("Flee")])
    root = trees.plant(Selector("Root", False, [alarm, listen]))
    trees.spin_until(lambda: listen.listening, root)
    Blackboard.set("alarm", True)
    root.tick_once()
    cancelled()
    robot.say("wave your hand")
    assert (robot.next("intent").name, board("intent")) == ("wave", "")


def test_listening_is_cancelled_also_before_the_goal_was_accepted(trees, robot):
    listen = trees.listen()
    robot.say("stop")
    trees.run(listen)
    robot.next("intent")
    cancelled = trees.watch_goals()
    with frozen(robot.process):
        for _ in range(3):
            trees.spin_until(lambda: True, listen)
        assert "to accept the goal" in listen.feedback_message
        listen.stop(Status.INVALID)
    cancelled()
    robot.say("wave your hand")
    assert robot.next("intent").name == "wave"


def test_a_command_that_an_interruption_cuts_off_is_logged_and_not_used(trees, robot, capfd):
    listen, log = trees.listen(), []
    robot.say("wave your hand")
    listen.stop(Status.INVALID)
    trees.spin_until(lambda: log.append(capfd.readouterr().err) or "not carried out" in "".join(log))
    assert board(*NOTHING) == NOTHING


@pytest.mark.parametrize("accepted", [True, False])
@pytest.mark.parametrize("in_a_callback", [True, False])
def test_a_tree_that_shuts_down_leaves_no_goal_behind(trees, robot, monkeypatch, accepted, in_a_callback):
    monkeypatch.setattr(farewell, "LONGEST_SECONDS", PATIENT["server_timeout"])
    cancelled = trees.watch_goals()
    listen, thawed, waited = trees.listen(), threading.Event(), []
    if not accepted:
        robot.say("stop")
        trees.run(listen)
        robot.next("intent")

    def shut_down():
        threading.Timer(0.2, lambda: (thawed.set(), robot.process.popen.send_signal(signal.SIGCONT))).start()
        listen.shutdown()
        waited.append(thawed.is_set())

    with frozen(robot.process):
        for _ in range(3):
            trees.spin_until(lambda: True, listen)
        assert listen.listening == accepted
        if in_a_callback:
            trees.node.create_guard_condition(shut_down).trigger()
            trees.spin_until(lambda: waited)
        else:
            shut_down()
    assert waited == [True]
    cancelled()
    assert "consumed" not in robot.say("wave your hand").extra_json
    assert robot.next("intent").name == "wave"


def test_a_tree_shuts_down_and_leaves_the_graph_though_the_matcher_hangs(trees, robot):
    def is_gone():
        gc.collect()
        hosts = [name for name in trees.node.get_node_names() if name.startswith("_listen")]
        return not hosts and not trees.node.count_subscribers("listen/_action/feedback")

    listen = trees.listen()
    assert not is_gone()
    with frozen(robot.process):
        listen.shutdown()
    robot.say("stop")  # It ends the goal, should the cancellation not have arrived.
    trees.spin_until(is_gone)


def test_a_tree_may_shut_down_after_its_node_and_be_set_up_again(trees, rig, robot, monkeypatch):
    monkeypatch.setattr(farewell, "LONGEST_SECONDS", PATIENT["server_timeout"])
    with contextlib.closing(Trees(rig)) as first:
        listen = first.listen()
        first.node.destroy_node()
        listen.shutdown()
    robot.say("wave your hand")
    assert robot.next("intent").name == "wave"
    with pytest.raises(RuntimeError, match="before it was set up"):
        listen.tick_once()
    trees.plant(listen)
    trees.spin_until(lambda: listen.listening, listen)
    robot.say("go to the kitchen")
    assert (trees.run(listen), board("intent")) == (Status.SUCCESS, "go_to")


def test_the_node_may_be_spun_by_another_thread(trees, robot, rig):
    listen = trees.plant(Listen(**PATIENT))
    done = threading.Event()

    def spin():
        while not done.is_set():
            trees.executor.spin_once(0.02)

    thread = threading.Thread(target=spin)
    thread.start()
    try:
        for text, intent in (("wave your hand", "wave"), ("go to the bedroom", "go_to")):
            rig.wait_for(lambda: listen.tick_once() or listen.listening, "the goal")
            robot.say(text)
            rig.wait_for(lambda: listen.tick_once() or listen.status != Status.RUNNING, "the result")
            assert board("intent") == intent
    finally:
        done.set()
        thread.join()


def test_they_fail_when_the_node_is_deactivated_or_ends(rig, lonely_trees):
    trees, robot = lonely_trees, rig.start()
    robot.wait_until_heard()
    listen = trees.listen()
    assert robot.transition("deactivate")
    assert (trees.run(listen), "deactivated" in listen.feedback_message) == (Status.FAILURE, True)
    assert (trees.run(listen), "refused" in listen.feedback_message) == (Status.FAILURE, True)
    assert (trees.match("wave your hand"), board("result").status) == (Status.FAILURE, "error")
    assert robot.transition("activate")
    trees.spin_until(lambda: listen.listening, listen)
    robot.process.press_ctrl_c()
    assert trees.run(listen) == Status.FAILURE
    assert board(*NOTHING) == NOTHING


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: Listen(timeout=-1), "timeout"),
        (lambda: Listen(prompt=None), "prompt"),
        (lambda: Listen(server_timeout=0), "server_timeout"),
        (lambda: MatchText(max_intents=-1), "max_intents"),
        (lambda: IsIntent(""), "Name entries"),
        (lambda: Listen().setup(), "needs a ROS node"),
        (lambda: MatchText().tick_once(), "before it was set up"),
    ],
)
def test_a_mistake_in_the_tree_is_named(make, complaint):
    with pytest.raises((TypeError, ValueError, KeyError, RuntimeError), match=complaint):
        make()


@pytest.mark.parametrize(
    ("question", "reply", "status", "keys"),
    [
        ({"expects": "room"}, "the kitchen", Status.SUCCESS, {"value": "kitchen", "data": {"x": 3.5}}),
        ({"expects": "integer"}, "three", Status.SUCCESS, {"value": 3, "text": "three"}),
        ({"expects": "yes_no"}, "no thanks", Status.SUCCESS, {"value": False, "outcome": "answered"}),
        ({"choices": ["tea", "coffee"]}, "stop", Status.FAILURE, {"value": None, "outcome": "stopped"}),
    ],
)
def test_ask_puts_the_reply_on_the_blackboard(trees, robot, question, reply, status, keys):
    ask = trees.plant(Ask(prompt=lambda: "Well?", timeout=0, **question, **PATIENT))
    trees.spin_until(lambda: ask.listening, ask)
    assert robot.next("answer").text == "Well?"
    robot.say(reply)
    assert (trees.run(ask), board(*keys, namespace="reply")) == (status, keys)
