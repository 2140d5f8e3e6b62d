"""Looks out of turn at whatever has to wait, since any words may mean "stop"."""

from __future__ import annotations

import bisect
import threading
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from rclpy.node import Node

if TYPE_CHECKING:
    from sse_matcher import MatchResult

MAX_CHECKS = 10_000


class Check(NamedTuple):
    text: str
    is_needed: Callable[[], bool]
    """False once the text has had its turn."""
    run: Callable[[], MatchResult | None]
    then: Callable[[MatchResult | None], None]
    """Gets the urgent result or None, on any thread."""


class UrgentChecks:
    """One thread takes the shortest text first, as a cry is short. Beyond MAX_CHECKS, the longest is given up."""

    def __init__(self, node: Node) -> None:
        self._node, self._closed = node, False
        self._waiting: list[Check] = []
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._serve, name="urgent", daemon=True)
        self._thread.start()

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, check: Check) -> None:
        with self._changed:
            bisect.insort(self._waiting, check, key=lambda each: len(each.text.encode(errors="replace")))
            surplus = self._waiting.pop() if len(self._waiting) > MAX_CHECKS else None
            self._changed.notify()
        if surplus:
            surplus.then(None)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join()

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._closed)
                if self._closed:
                    return
                check = self._waiting.pop(0)
            try:
                self._run(check)
            except Exception:
                self._node.get_logger().error(traceback.format_exc(), throttle_duration_sec=1.0)

    @staticmethod
    def _run(check: Check) -> None:
        if check.is_needed():
            result = None
            try:
                result = check.run()
            finally:
                check.then(result)
