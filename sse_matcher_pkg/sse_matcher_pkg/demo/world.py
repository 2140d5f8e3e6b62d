"""The simulation: a flat with rooms on both sides of a hall, and a robot that follows a route."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sse_matcher import load_lists
from sse_matcher_pkg.options import OptionError

Point = tuple[float, float]
ROOM_WIDTH = 4.0
HALL_EDGE = 1.0
START = (0.5, 0.0)


def point_in(data: Mapping[str, Any]) -> Point | None:
    """The position that a list value or an entry carries, if any."""
    x, y = data.get("x"), data.get("y")
    return (float(x), float(y)) if isinstance(x, int | float) and isinstance(y, int | float) else None


@dataclass(frozen=True)
class Flat:
    rooms: Mapping[str, Point]
    """The middle of each room. Its door is straight towards the hall."""

    @classmethod
    def from_bank(cls, path: str) -> Flat:
        values = load_lists(path).get("room", {})
        points = {name.replace("_", " "): point_in(value.data) for name, value in values.items()}
        rooms = {name: point for name, point in points.items() if point and abs(point[1]) > HALL_EDGE}
        if not rooms or len(rooms) < len(points):
            raise OptionError(
                f'{path}: the demo cannot draw its map. Give the bank a list "room" in which every value has '
                f"`data: {{x: ..., y: ...}}`, with y above {HALL_EDGE:g} or below -{HALL_EDGE:g}, as in demo.yaml."
            )
        return cls(rooms)

    def place(self, point: Point) -> str:
        if abs(point[1]) <= HALL_EDGE:
            return "hall"
        return min(self.rooms, key=lambda name: math.dist(self.rooms[name], point))


class Robot:
    def __init__(self, speed: float) -> None:
        self.position = START
        self.route: list[Point] = []
        self.trail = [START]
        self.odometer = 0.0
        self._speed = speed

    def head_for(self, goal: Point) -> None:
        """Plans a route by way of the hall, in place of the present one."""
        here = self.position[0]
        self.route = [goal] if here == goal[0] else [(here, 0.0), (goal[0], 0.0), goal]

    def drive(self, seconds: float) -> None:
        reach = self._speed * seconds
        while self.route and reach > 0:
            (x, y), target = self.position, self.route[0]
            gap = math.dist(self.position, target)
            if gap <= reach:
                self.position = self.route.pop(0)
            else:
                self.position = (x + (target[0] - x) * reach / gap, y + (target[1] - y) * reach / gap)
            self.odometer += min(gap, reach)
            reach -= gap
            self.trail.append(self.position)
