"""What the node counts, and its report on /diagnostics."""

from __future__ import annotations

import time
import traceback
from collections import Counter, deque
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.node import Node
from std_msgs.msg import Header

from sse_matcher_pkg import convert
from sse_msgs import msg

if TYPE_CHECKING:
    from sse_matcher import MatchResult

_WINDOW = 1000
_LATELY_SECONDS = 10.0
_DROPS = ("overflow", "stale", "overtaken", "cancelled")


class Health:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._publisher = node.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self._counts = Counter(dict.fromkeys(["utterances", "calls", "calls_refused", "errors", "dropped"], 0))
        self._counts.update(dict.fromkeys((f"dropped_{cause}" for cause in _DROPS), 0))
        self._last: dict[str, float] = {}
        self._recent: deque[tuple[float, bool]] = deque(maxlen=_WINDOW)

    def count(self, what: str) -> None:
        self._counts[what] += 1
        self._last[what] = time.monotonic()

    def count_drop(self, cause: str) -> None:
        if not self._lately(f"dropped_{cause}"):
            self._node.get_logger().warning(f"Utterances are being dropped ({cause}); /diagnostics counts them.")
        self.count("dropped")
        self.count(f"dropped_{cause}")

    def note(self, result: msg.MatchResult, seconds: float) -> None:
        self._recent.append((seconds, result.status == result.STATUS_REJECTED))

    def message_of(self, match: Callable[[], MatchResult], text: str, origin: convert.Origin) -> msg.MatchResult:
        """A match's result, or else its error, which is logged."""
        try:
            return convert.result_message(match(), origin)
        except Exception as error:
            self.count("errors")
            self._node.get_logger().error(f"Matching {text[:200]!r} failed.\n{traceback.format_exc()}")
            return convert.error_message(text, str(error) or type(error).__name__, origin)

    def report(self, facts: Mapping[str, object], warning: str) -> None:
        level, message = DiagnosticStatus.OK, "Listening."
        if self._lately("errors"):
            level, message = DiagnosticStatus.ERROR, "Matching has failed; the log says why."
        elif warning or self._lately("dropped_overflow") or self._lately("dropped_stale"):
            level, message = DiagnosticStatus.WARN, warning or "Utterances come faster than they can be matched."
        elif self._lately("calls_refused"):
            level, message = DiagnosticStatus.WARN, "Calls come faster than they can be answered."
        values = {**facts, **self._counts, **self._figures()}
        status = DiagnosticStatus(
            level=level,
            name=f"{self._node.get_fully_qualified_name().lstrip('/')}: matcher",
            message=convert.as_text(message),
            hardware_id="none",
            values=[KeyValue(key=key, value=convert.as_text(value)) for key, value in values.items()],
        )
        header = Header(stamp=self._node.get_clock().now().to_msg())
        self._publisher.publish(DiagnosticArray(header=header, status=[status]))

    def _figures(self) -> dict[str, str]:
        recent = self._recent.copy()  # The calls' thread adds to it.
        times = sorted(1000 * seconds for seconds, _ in recent) or [0.0]
        rejected = sum(rejected for _, rejected in recent) / len(times)
        return {
            "latency_median_ms": f"{times[len(times) // 2]:.1f}",
            "latency_p99_ms": f"{times[len(times) * 99 // 100]:.1f}",
            "rejection_rate": f"{rejected:.3f}",
        }

    def _lately(self, what: str) -> bool:
        return what in self._last and time.monotonic() - self._last[what] < _LATELY_SECONDS
