"""What the real node adds to the engine's time, how many calls it serves, and what it costs while idle."""

from __future__ import annotations

import argparse
import contextlib
import operator
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.qos import QoSProfile
from soak_rig import robot_with
from std_srvs.srv import Empty
from timed_process import BANK
from turns import TURN, lift_thread_limits, own_cache, percentile_99, portions

from sse_matcher import Matcher
from sse_msgs.srv import Match
from sse_train.intent_sets import distinct_rows, read_split, write_bank

SET = "clinc150"
_PATIENCE = 60
_DEPTH = 1000


class Callers:
    """Clients of one service."""

    def __init__(self, kind: Any, service: str, count: int = 1) -> None:
        self._kind, self._service = kind, service
        self._node, self._executor = rclpy.create_node(f"{service.rpartition('/')[2]}_caller"), SingleThreadedExecutor()
        self._executor.add_node(self._node)
        # With Fast DDS a client's queue also takes the replies to all others, which can push its own reply out.
        qos = QoSProfile(depth=_DEPTH)
        self._clients = [self._node.create_client(kind, service, qos_profile=qos) for _ in range(count)]
        self.close = self._node.destroy_node
        if not all(client.wait_for_service(_PATIENCE) for client in self._clients):
            sys.exit(f"{service} was not found.")
        self.trips([kind.Request()] * count)  # A client's first reply waits for discovery.

    def trips(self, requests: Sequence[Any], each: int = 1) -> list[float]:
        """Each round trip in ms. A client keeps `each` calls under way at all times."""
        waiting, ms = iter(requests), list[float]()

        def call(client: Any) -> None:
            def on_reply(reply: Any) -> None:
                ms.append(1000 * (time.perf_counter() - sent))
                if self._kind is Match and reply.result().result.status == "error":
                    sys.exit(f"{self._service} answered with an error: {reply.result().result.extra_json}")
                call(client)

            if (request := next(waiting, None)) is not None:
                sent = time.perf_counter()
                client.call_async(request).add_done_callback(on_reply)

        for client in self._clients * each:
            call(client)
        while (done := len(ms)) < len(requests):
            deadline = time.monotonic() + _PATIENCE
            while len(ms) == done:
                if time.monotonic() > deadline:
                    sys.exit(f"{self._service} has lost a call, or its node has died.")
                self._executor.spin_once(1)
        return ms


def call_all(kind: Any, service: str, requests: Sequence[Any], count: int, each: int = 1) -> tuple[list[float], float]:
    """Each round trip in ms, and the calls per second."""
    with contextlib.closing(Callers(kind, service, count)) as callers:
        start, ms = time.perf_counter(), callers.trips(requests, each)
        return ms, len(ms) / (time.perf_counter() - start)


def in_turns(matcher: Matcher, space: str, requests: Sequence[Match.Request]) -> list[list[float]]:
    """The ms of the engine, an empty call, a ready reply and `/match`. Taking turns evens out the machine's drift."""
    callers = [
        Callers(kind, f"{space}/{name}") for kind, name in ((Empty, "empty"), (Match, "ready"), (Match, "match"))
    ]
    times: list[list[float]] = [[], [], [], []]
    for turn in portions(requests, TURN):
        times[0] += [1000 * timeit.timeit(partial(matcher.match, each.text), "gc.enable()", number=1) for each in turn]
        for ms, own, sent in zip(times[1:], callers, ([Empty.Request()] * len(turn), turn, turn), strict=True):
            ms += own.trips(sent)
    for own in callers:
        own.close()
    return times


def usage(pid: int) -> tuple[float, int]:
    """The process's CPU seconds, and how often its threads have gone to sleep."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    threads = "".join(file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/status"))
    sleeps = re.findall(r"^voluntary_ctxt_switches:\s+(\d+)", threads, re.MULTILINE)
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), sum(map(int, sleeps))


def idle(pids: dict[str, int], seconds: float) -> Iterator[tuple[str, str]]:
    time.sleep(2)  # For the last clients' leaving to be worked off.
    before = {name: usage(pid) for name, pid in pids.items()}
    time.sleep(seconds)
    for name, pid in pids.items():
        busy, wakes = ((now - then) / seconds for now, then in zip(usage(pid), before[name], strict=True))
        yield f"{name} while idle: % of a core, wake-ups a second", f"{100 * busy:.2f}, {wakes:.1f}"


@contextlib.contextmanager
def bare_node(namespace: str) -> Iterator[int]:
    with subprocess.Popen([sys.executable, str(Path(__file__).with_name("bare_node.py")), namespace]) as process:
        try:
            yield process.pid
        finally:
            process.terminate()


def rows(folder: Path, options: argparse.Namespace) -> Iterator[tuple[str, str]]:
    def spread(ms: list[float]) -> str:
        return f"{statistics.median(ms):.2f}, {percentile_99(ms):.2f}"

    bank = write_bank(read_split(options.data, SET, "train_10")[: options.examples], folder / BANK)
    texts = [row.text for row in distinct_rows(read_split(options.data, SET, "test"), 3 * options.sentences)]
    # Each run gets sentences of its own, which the node has not seen.
    alone, together, queued = ([Match.Request(text=text) for text in texts[first::3]] for first in range(3))
    matcher = Matcher.from_bank(bank, options.encoder)
    with robot_with(bank, encoder=options.encoder) as robot, bare_node(space := robot.node.get_namespace()) as bare:
        engine, empty, ready, trips = in_turns(matcher, space, alone)
        yield "the engine alone, ms: median, p99", spread(engine)
        yield "an empty service call to a bare node, ms: median, p99", spread(empty)
        yield "a `Match` call that a bare node answers from a ready message, ms: median, p99", spread(ready)
        yield "`/match`, ms: median, p99", spread(trips)
        added = statistics.median(map(operator.sub, trips, engine))
        yield (
            "what `/match` adds to the engine's time: median ms, in empty calls",
            f"{added:.2f}, {added / statistics.median(empty):.1f}",
        )
        yield "calls a second from 1 client", f"{1000 / statistics.mean(trips):.0f}"
        trips, per_second = call_all(Match, f"{space}/match", together, options.clients)
        yield f"calls a second from {options.clients} clients", f"{per_second:.0f}"
        yield f"`/match` with {options.clients} clients, ms: median, p99", spread(trips)
        _, per_second = call_all(Empty, f"{space}/empty", [Empty.Request()] * len(together), options.clients)
        yield f"empty calls a second from {options.clients} clients", f"{per_second:.0f}"
        # Many clients in one process can be slower than the node, as each must take every reply.
        _, per_second = call_all(Match, f"{space}/match", queued, 1, options.clients)
        yield f"calls a second from 1 client with {options.clients} under way", f"{per_second:.0f}"
        yield from idle({"the node": robot.process.pid, "a bare node": bare}, options.idle_seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with one folder for each intent set")
    parser.add_argument("--examples", type=int, default=1500)
    parser.add_argument("--sentences", type=int, default=1400, help="for each run of calls")
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--idle-seconds", type=float, default=30)
    parser.add_argument("--encoder", default="auto")
    parser.add_argument("--domain", type=int, default=58, help="the ROS_DOMAIN_ID")
    options = parser.parse_args()
    lift_thread_limits()
    print("| measure | figure |\n|---|---|", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(own_cache(Path(folder)), ROS_DOMAIN_ID=str(options.domain))
        for what, figure in rows(Path(folder), options):
            print(f"| {what} | {figure} |", flush=True)


if __name__ == "__main__":
    main()
