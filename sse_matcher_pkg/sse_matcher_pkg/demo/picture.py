"""A picture of a run: the map and the path on the left, and on the right what was said at each numbered spot."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.font_manager import get_font_names
from matplotlib.patches import Rectangle

from sse_matcher_pkg.demo.transcript import Line
from sse_matcher_pkg.demo.world import HALL_EDGE, ROOM_WIDTH, Flat, Point

_WALL, _FLOOR, _HALL, _PATH, _STOP = "#55606b", "#f3efe6", "#ffffff", "#1f6fb2", "#c62f2f"
_INK = {"you": "#111111", "robot": _PATH, "event": "#6b6b6b"}
_CHINESE_FONTS = ("Noto Sans CJK SC", "Noto Sans CJK JP", "WenQuanYi Micro Hei", "Droid Sans Fallback")
_DOOR_WIDTH = 1.1
_MARK_WIDTH = 0.5
_COLUMNS = 50
_LEAST_ROWS = 22
_MOST_LINES = 80


def save_picture(path: Path, flat: Flat, trail: Sequence[Point], lines: Sequence[Line]) -> None:
    shown = [line for line in lines if not (line.source == "event" and line.text.startswith("entering"))]
    spots = _spots(shown[-_MOST_LINES:])
    rows = max(_LEAST_ROWS, sum(len(_wrap(line)) for spot in spots for line in spot) + len(spots) / 2)
    fonts = ["DejaVu Sans", *(font for font in _CHINESE_FONTS if font in get_font_names())]
    # A dollar sign in what was said is no formula.
    with matplotlib.rc_context({"text.parse_math": False, "text.usetex": False, "font.family": fonts}):
        figure = Figure(figsize=(11.5, rows * 0.21), dpi=100)
        plan, words = figure.add_axes((0.01, 0.02, 0.57, 0.96)), figure.add_axes((0.6, 0.02, 0.39, 0.96))
        _draw_flat(plan, flat)
        plan.plot(*zip(*trail, strict=True), color=_PATH, linewidth=2.5)
        _draw_spots(plan, words, spots)
        words.set(xlim=(0, 1), ylim=(rows - 0.5, -1))
        words.axis("off")
        figure.savefig(path)


def _spots(lines: Sequence[Line]) -> list[list[Line]]:
    """The lines in runs that are too close together for a mark each."""
    spots: list[list[Line]] = []
    for line in lines:
        if not spots or math.dist(spots[-1][0].position, line.position) > 2 * _MARK_WIDTH:
            spots.append([])
        spots[-1].append(line)
    return spots


def _free_place(point: Point, marks: list[Point]) -> Point:
    """A second visit's mark goes beside the first."""
    while any(math.dist(point, mark) < _MARK_WIDTH for mark in marks):
        point = (point[0] + _MARK_WIDTH / 4, point[1])
    return point


def _draw_flat(plan: Any, flat: Flat) -> None:
    across = [x for x, _ in flat.rooms.values()]
    left, right = min(0, min(across) - ROOM_WIDTH / 2), max(across) + ROOM_WIDTH / 2
    plan.add_patch(Rectangle((left, -HALL_EDGE), right - left, 2 * HALL_EDGE, fc=_HALL, ec=_WALL, lw=2))
    for name, (x, y) in flat.rooms.items():
        door = HALL_EDGE if y > 0 else -HALL_EDGE
        plan.add_patch(Rectangle((x - ROOM_WIDTH / 2, door), ROOM_WIDTH, 2 * (y - door), fc=_FLOOR, ec=_WALL, lw=2))
        plan.plot([x - _DOOR_WIDTH / 2, x + _DOOR_WIDTH / 2], [door, door], color=_HALL, linewidth=3.5)
        plan.text(x, y + (y - door) * 0.65, name, color=_WALL, size=12, ha="center", va="center")
    plan.set_aspect("equal")
    plan.margins(0.01)
    plan.axis("off")


def _draw_spots(plan: Any, words: Any, spots: list[list[Line]]) -> None:
    row = 0.0
    marks: list[Point] = []
    for number, spot in enumerate(spots, 1):
        stopped = any(line.source == "event" and line.text.startswith("stopped") for line in spot)
        marks.append(_free_place(spot[-1].position, marks))
        for axes, point in ((plan, marks[-1]), (words, (0.03, row))):
            disc = {"boxstyle": "circle", "fc": _STOP if stopped else _PATH, "ec": "white"}
            axes.text(*point, str(number), color="white", weight="bold", ha="center", va="center", bbox=disc)
        for line in spot:
            for text in _wrap(line):
                words.text(0.08, row, text, color=_INK[line.source], size=10.5, va="center")
                row += 1
        row += 0.5


def _wrap(line: Line) -> list[str]:
    text = f"[{line.text}]" if line.source == "event" else f"{line.source}: {line.text}"
    return textwrap.wrap(text, _COLUMNS, subsequent_indent="    ", max_lines=3)
