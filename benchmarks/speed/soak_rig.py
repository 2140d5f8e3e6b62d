"""The real node as a child process, and the rest of a robot around it. ROS discovery stays on this machine."""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

os.environ.update(ROS_AUTOMATIC_DISCOVERY_RANGE="LOCALHOST", ROS_LOCALHOST_ONLY="1")
os.environ["ROS_DOMAIN_ID"] = str(1 + os.getpid() % 39)
for _variable in ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER"):
    os.environ.pop(_variable, None)

import rclpy  # noqa: E402
from diagnostic_msgs.msg import DiagnosticArray  # noqa: E402
from rclpy.executors import SingleThreadedExecutor  # noqa: E402
from rclpy.qos import QoSProfile  # noqa: E402
from rclpy.signals import SignalHandlerOptions  # noqa: E402
from std_msgs.msg import String  # noqa: E402

from sse_matcher_pkg import options  # noqa: E402
from sse_msgs.msg import Intent, MatchResult  # noqa: E402
from sse_msgs.srv import Match  # noqa: E402

Row = tuple[str, object, bool]
"""What was measured, the figure, and whether it is as it must be."""

_PATIENCE = 120
_DEPTH = 5000


class Robot:
    def __init__(self, process: subprocess.Popen[bytes], namespace: str) -> None:
        self.process, self.node = process, rclpy.create_node("robot", namespace=namespace)
        self.changed = threading.Condition()
        self.heard: dict[str, list[tuple[float, str, str]]] = {"intent": [], "stop": [], "match_result": []}
        """For each topic: when each message came, its text, and its status."""
        self.diagnostics: dict[str, str] = {}
        self.most_waiting = 0
        for topic, kind in (("stop", Intent), ("intent", Intent), ("match_result", MatchResult)):
            self.node.create_subscription(kind, topic, self._keeper(topic), _DEPTH)
        self.node.create_subscription(DiagnosticArray, "/diagnostics", self._on_report, 10)

    def _keeper(self, topic: str) -> Callable[[Any], None]:
        def keep(message: Any) -> None:
            with self.changed:
                self.heard[topic].append((time.monotonic(), message.text, getattr(message, "status", "matched")))
                self.changed.notify_all()

        return keep

    def _on_report(self, report: DiagnosticArray) -> None:
        self.diagnostics = {pair.key: pair.value for pair in report.status[0].values}
        self.most_waiting = max(self.most_waiting, int(self.diagnostics["waiting"]))

    def wait_for(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE
        with self.changed:
            while not condition():
                if time.monotonic() > deadline or self.process.poll() is not None:
                    raise TimeoutError("The node has died, or a message is lost.")
                self.changed.wait(0.05)

    def recogniser(self) -> Callable[[str], None]:
        publisher = self.node.create_publisher(String, "utterance", _DEPTH)
        self.wait_for(publisher.get_subscription_count)
        self.client(Match, "match")(text="")  # Endpoints are discovered in order, so the node knows the publisher.
        return lambda text: publisher.publish(String(data=text))

    def client(self, kind: Any, name: str) -> Callable[..., Any]:
        client = self.node.create_client(kind, name, qos_profile=QoSProfile(depth=10))
        self.wait_for(client.service_is_ready)

        def call(**fields: object) -> Any:
            reply = client.call_async(kind.Request(**fields))
            reply.add_done_callback(lambda _: self._wake())
            self.wait_for(reply.done)
            return reply.result()

        return call

    def _wake(self) -> None:
        with self.changed:
            self.changed.notify_all()

    def memory(self) -> float:
        """The node's resident megabytes."""
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


@contextlib.contextmanager
def robot_with(bank: Path, **parameters: str) -> Iterator[Robot]:
    namespace = f"soak_{time.monotonic_ns()}"
    flags = [word for name, value in {"bank": bank, **parameters}.items() for word in ("-p", f"{name}:={value}")]
    node = Path(options.installed(f"../../lib/{options.PACKAGE}/{options.EXECUTABLE}")).resolve()
    command = [sys.executable, str(node), "--ros-args", "--log-level", "warn", "-r", f"__ns:=/{namespace}", *flags]
    if not rclpy.ok():
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    with subprocess.Popen(command) as process:
        robot, executor, done = Robot(process, namespace), SingleThreadedExecutor(), threading.Event()
        executor.add_node(robot.node)

        def spin() -> None:
            while not done.is_set():
                executor.spin_once(0.1)

        thread = threading.Thread(target=spin, daemon=True)
        thread.start()
        try:
            robot.wait_for(lambda: "entries" in robot.diagnostics)
            yield robot
        finally:
            done.set()
            thread.join()
            robot.node.destroy_node()
            process.terminate()
