"""What was said and done, and where the robot was at the time."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from typing import Literal

from sse_matcher_pkg.demo.world import Point, Robot

Source = Literal["you", "robot", "event"]


@dataclass(frozen=True)
class Line:
    source: Source
    text: str
    position: Point


class Transcript:
    """Prints each line as it happens, and keeps it for the picture."""

    def __init__(self, robot: Robot) -> None:
        self._robot = robot
        self.lines: list[Line] = []
        self.typed = False
        """Whether a terminal shows the user's lines by itself."""
        self.prompted = False
        """Whether the cursor stands behind a prompt."""

    def add(self, source: Source, text: str) -> None:
        # Control characters in an utterance must not drive the terminal.
        line = Line(source, "".join(each if each.isprintable() else " " for each in text), self._robot.position)
        self.lines.append(line)
        if source == "you" and self.typed:
            return
        x, y = line.position
        self._show("\r")
        print(f"       [{line.text} at {x:.1f}, {y:.1f}]" if source == "event" else f"{source + ':':7}{line.text}")
        sys.stdout.flush()
        self._show("> ")

    def _show(self, text: str) -> None:
        if self.prompted:
            print(text, end="", file=sys.stderr, flush=True)
