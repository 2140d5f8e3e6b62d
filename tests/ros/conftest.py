"""Starts the node as its own process, and talks to it through real rclpy."""

import contextlib
import itertools
import os
import queue
import signal
import subprocess
import threading
import time
from pathlib import Path

import pytest

# Before any message is imported, since that is when the check of fields is read. Every child process inherits these.
os.environ.update(
    ROS_PYTHON_CHECK_FIELDS="1",
    ROS_AUTOMATIC_DISCOVERY_RANGE="LOCALHOST",
    ROS_LOCALHOST_ONLY="1",
    ROS_DOMAIN_ID=str(40 + os.getpid() % 60),
    FASTRTPS_DEFAULT_PROFILES_FILE=str(Path(__file__).with_name("fastdds.xml")),
)
for variable in ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER"):
    os.environ.pop(variable, None)

pytest.importorskip("rclpy.node", reason="ROS 2 is missing; scripts/test sets it up")
pytest.importorskip("sse_matcher_pkg.options", reason="the workspace is not built; scripts/test builds it")

import rclpy  # noqa: E402
from diagnostic_msgs.msg import DiagnosticArray  # noqa: E402
from lifecycle_msgs.msg import Transition  # noqa: E402
from lifecycle_msgs.srv import ChangeState, GetState  # noqa: E402
from rcl_interfaces.srv import GetParameters, SetParameters  # noqa: E402
from rclpy.executors import SingleThreadedExecutor  # noqa: E402
from rclpy.parameter import Parameter  # noqa: E402
from rclpy.qos import QoSProfile  # noqa: E402
from rclpy.signals import SignalHandlerOptions  # noqa: E402
from std_msgs.msg import String  # noqa: E402
from std_srvs.srv import Trigger  # noqa: E402

from sse_matcher_pkg import options  # noqa: E402
from sse_msgs.msg import Answer, Intent, MatchResult  # noqa: E402
from sse_msgs.srv import Match  # noqa: E402

# Only a bound on a test that hangs: nothing is expected to take this long.
PATIENCE = 120
EXECUTABLE = Path(options.installed(f"../../lib/{options.PACKAGE}/{options.EXECUTABLE}")).resolve()
TOPICS = {"intent": Intent, "stop": Intent, "answer": Answer, "answer_text": String, "match_result": MatchResult}
TOPICS["retracted"] = Intent
_numbers = itertools.count()


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)


class Process:
    """A child process in a session of its own, with its log in a file."""

    def __init__(self, command, folder, **popen):
        self._log = folder / f"process_{next(_numbers)}.log"
        env = {**os.environ, "ROS_LOG_DIR": str(folder), **popen.pop("env", {})}
        with self._log.open("wb") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log, **popen}
            self.popen = subprocess.Popen(command, cwd=folder, env=env, start_new_session=True, **streams)

    @property
    def log(self):
        return self._log.read_text(errors="replace")

    def check_alive(self):
        assert self.popen.poll() is None, f"the process has ended:\n{self.log}"

    def wait_for_log(self, text):
        wait_for(lambda: text in self.log or self.check_alive(), f"{text!r} in the log")

    def exit_status(self):
        return self.popen.wait(PATIENCE)

    def press_ctrl_c(self):
        os.killpg(self.popen.pid, signal.SIGINT)

    def close(self):
        with contextlib.suppress(ProcessLookupError):
            self.press_ctrl_c()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.popen.wait(15)
            os.killpg(self.popen.pid, signal.SIGKILL)
        self.popen.wait()


class Robot:
    """The rest of a robot, as one matcher sees it: a recogniser, the listeners, and a client of every service."""

    def __init__(self, process, namespace):
        self.process = process
        self.node = rclpy.create_node(f"robot_{next(_numbers)}", namespace=namespace)
        self._inbox = {topic: queue.Queue() for topic in TOPICS}
        self._clients = {}
        # These come before any service client, so a reply to one proves that the matcher has discovered them.
        for topic, message_type in TOPICS.items():
            self.node.create_subscription(message_type, topic, self._keeper(topic), 2000)
        self.recogniser = self.node.create_publisher(String, "utterance", 2000)
        self._executor = SingleThreadedExecutor()
        self._executor.add_node(self.node)
        self._closing = False
        self._thread = threading.Thread(target=self._spin, daemon=True)
        self._thread.start()

    def _keeper(self, topic):
        return lambda message: self._inbox[topic].put(message)

    def _spin(self):
        while not self._closing:
            self._executor.spin_once(0.05)

    def _wait_for(self, condition, what):
        wait_for(lambda: condition() or self.process.check_alive(), what)

    def send(self, service_type, name, /, **fields):
        if name not in self._clients:
            self._clients[name] = self.node.create_client(service_type, name, qos_profile=QoSProfile(depth=1000))
        self._wait_for(self._clients[name].service_is_ready, f"the service {name}")
        return self._clients[name].call_async(service_type.Request(**fields))

    def await_reply(self, reply):
        self._wait_for(reply.done, "a service's reply")
        return reply.result()

    def call(self, service_type, name, /, **fields):
        return self.await_reply(self.send(service_type, name, **fields))

    def diagnostics(self, condition=lambda status, values: True):
        """The values of the matcher's next report that meets the condition."""
        name, found = f"{self.node.get_namespace()[1:]}/sse_matcher: matcher", []

        def check(report):
            for status in report.status:
                values = {pair.key: pair.value for pair in status.values}
                if status.name == name and condition(status, values):
                    found.append(values)

        subscription = self.node.create_subscription(DiagnosticArray, "/diagnostics", check, 10)
        self._wait_for(lambda: found, "the diagnostics")
        self.node.destroy_subscription(subscription)
        return found[0]

    def match(self, text, **fields):
        return self.call(Match, "match", text=text, **fields)

    def trigger(self, name):
        return self.call(Trigger, f"sse_matcher/{name}")

    def state(self):
        return self.call(GetState, "sse_matcher/get_state").current_state.label

    def transition(self, name):
        transition = Transition(id=getattr(Transition, f"TRANSITION_{name.upper()}"))
        return self.call(ChangeState, "sse_matcher/change_state", transition=transition).success

    def get(self, name):
        return self.call(GetParameters, "sse_matcher/get_parameters", names=[name]).values[0]

    def set(self, name, value):
        parameters = [Parameter(name, value=value).to_parameter_msg()]
        return self.call(SetParameters, "sse_matcher/set_parameters", parameters=parameters).results[0]

    def wait_until_heard(self, heard=True):
        self._wait_for(lambda: bool(self.recogniser.get_subscription_count()) == heard, "the subscription")

    def say(self, text):
        """Publishes an utterance, and returns the next result."""
        self.wait_until_heard()
        self.recogniser.publish(String(data=text) if isinstance(text, str) else text)
        return self.next("match_result")

    def has(self, topic):
        return not self._inbox[topic].empty()

    def next(self, topic):
        self._wait_for(lambda: not self._inbox[topic].empty(), f"a message on {topic}")
        return self._inbox[topic].get()

    def close(self):
        self._closing = True
        self._thread.join()
        self._executor.shutdown()
        self.node.destroy_node()


class Rig:
    """Starts processes and robots, and ends them all afterwards."""

    wait_for = staticmethod(wait_for)
    bank = Path(__file__).with_name("bank.yaml")

    def __init__(self, folder, cleanup):
        self._folder = folder
        self._cleanup = cleanup
        self.namespace = f"test_{os.getpid()}_{next(_numbers)}"

    def run(self, *command, **popen):
        process = Process([str(word) for word in command], self._folder, **popen)
        self._cleanup.callback(process.close)
        return process

    def node(self, env=(), **parameters):
        parameters = {"bank": self.bank, "encoder": "none", "pair_model": "none", "device": "cpu", **parameters}
        parameters.setdefault("max_delay", float(PATIENCE))  # A busy machine must not make an utterance stale.
        flags = [f"{name}:={value}" for name, value in parameters.items() if value is not None]
        flags = [word for flag in flags for word in ("-p", flag)]
        return self.run(EXECUTABLE, "--ros-args", "-r", f"__ns:=/{self.namespace}", *flags, env=dict(env))

    def robot(self, process, ready=True):
        robot = Robot(process, self.namespace)
        self._cleanup.callback(robot.close)
        if ready:
            robot.state()
        return robot

    def start(self, **parameters):
        return self.robot(self.node(**parameters))


@pytest.fixture(scope="session")
def ros(tmp_path_factory):
    os.environ["ROS_LOG_DIR"] = str(tmp_path_factory.mktemp("ros_log"))
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    # A time limit ends pytest with SIGTERM, which would skip the fixtures' clean-up and leave their nodes running.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    yield
    signal.signal(signal.SIGTERM, previous)
    rclpy.shutdown()


@pytest.fixture(scope="session")
def new_rig(ros):
    return Rig


@pytest.fixture
def rig(ros, tmp_path):
    with contextlib.ExitStack() as cleanup:
        yield Rig(tmp_path, cleanup)


@pytest.fixture(scope="session")
def shared_node(ros, tmp_path_factory):
    with contextlib.ExitStack() as cleanup:
        rig = Rig(tmp_path_factory.mktemp("shared_node"), cleanup)
        yield rig.node(), rig.namespace


@pytest.fixture
def robot(rig, shared_node):
    """A fresh robot beside an active node that the tests share, and must leave as they found it."""
    process, rig.namespace = shared_node
    robot = rig.robot(process)
    robot.trigger("reset")
    return robot


@pytest.fixture
def bad_bank(tmp_path):
    path = tmp_path / "bad.yaml"
    path.write_text("version: 1\nlists:\n  room: {kitchen: []}\ncommands:\n  go_to:\n    examples: ['go to {rooom}']\n")
    return path
