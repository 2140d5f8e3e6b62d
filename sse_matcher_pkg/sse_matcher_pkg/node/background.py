"""Slow work runs on threads of its own, so that the node's one thread is always free to hear "stop"."""

from __future__ import annotations

import concurrent.futures
import functools
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.task import Future
from rclpy.timer import Timer

_Result = TypeVar("_Result")


def steady_timer(node: Node, seconds: float, callback: Callable[[], None]) -> Timer:
    """People speak in real time, even while a simulation's clock stands still."""
    return node.create_timer(seconds, callback, clock=Clock(clock_type=ClockType.STEADY_TIME))


class Lane:
    """One thread that does its jobs in order, and hands each outcome back to the node's thread."""

    def __init__(self, node: Node, name: str) -> None:
        self._thread = concurrent.futures.ThreadPoolExecutor(1, name)
        self._finished: deque[Callable[[], None]] = deque()
        self._bell = node.create_guard_condition(self._hand_over)
        self.pending = 0

    def run(self, job: Callable[[], _Result], then: Callable[[concurrent.futures.Future[_Result]], None]) -> None:
        def finish(outcome: concurrent.futures.Future[_Result]) -> None:
            self.pending -= 1
            then(outcome)

        self.pending += 1
        self._thread.submit(job).add_done_callback(lambda outcome: self.post(functools.partial(finish, outcome)))

    def post(self, callback: Callable[[], None]) -> None:
        """From any thread, for the node's to call."""
        self._finished.append(callback)
        self._bell.trigger()

    async def outcome(self, job: Callable[[], _Result]) -> concurrent.futures.Future[_Result]:
        """For a service's callback, which must be in a reentrant group."""
        waiting: Any = Future()
        self.run(job, waiting.set_result)
        await waiting
        return waiting.result()

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _hand_over(self) -> None:
        while self._finished:
            try:
                self._finished.popleft()()
            except Exception:
                self._bell.trigger()  # The rest must not wait for another job to finish.
                raise
