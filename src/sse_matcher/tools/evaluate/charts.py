"""The geometry of the report's charts. The template draws it, and so escapes all text in one place."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from sse_matcher.tools.evaluate.calibration import Band
from sse_matcher.tools.evaluate.evaluation import Evaluation
from sse_matcher.tools.evaluate.scoring import Tally

WIDTH, HEIGHT = 380, 240
LEFT, RIGHT, TOP, BOTTOM = 44, 366, 30, 196

_X_TICKS = (0, 0.2, 0.4, 0.6, 0.8, 1)
_Y_STEPS = 4
_SMALLEST_DOT, _LARGEST_DOT = 3, 10


@dataclass(frozen=True)
class Dot:
    x: float
    y: float
    hint: str
    radius: float = _SMALLEST_DOT


@dataclass(frozen=True)
class Chart:
    x_title: str
    y_ticks: Mapping[str, float]
    series: Mapping[str, Sequence[Dot]]
    marks: Mapping[str, float] = field(default_factory=dict)
    """Upright lines, by their labels."""

    @property
    def x_ticks(self) -> dict[str, float]:
        return {f"{tick:g}": _x(tick) for tick in _X_TICKS}


def trade_off(found: Evaluation, counts: Mapping[str, Callable[[Tally], int]]) -> Chart:
    step = _round_step(max(count(own) for count in counts.values() for own in found.lines.values()))
    top, lines = step * _Y_STEPS, found.lines.items()
    series = {
        name: [Dot(_x(line), _y(count(own) / top), f"{name} at {line:g}: {count(own)}") for line, own in lines]
        for name, count in counts.items()
    }
    marks = {"in use": _x(found.in_use)} | (
        {"suggested": _x(found.suggested)} if found.suggested != found.in_use else {}
    )
    return Chart("min_confidence", {str(n * step): _y(n / _Y_STEPS) for n in range(_Y_STEPS + 1)}, series, marks)


def reliability(bands: Sequence[Band]) -> Chart:
    most = max((band.cases for band in bands), default=1)
    dots = [
        Dot(
            _x(band.confidence),
            _y(band.right),
            f"confidence {band.confidence:.2f}: right in {band.right:.0%} of {band.cases}",
            round(max(_SMALLEST_DOT, _LARGEST_DOT * math.sqrt(band.cases / most)), 1),
        )
        for band in bands
    ]
    ticks = {f"{n / _Y_STEPS:.0%}": _y(n / _Y_STEPS) for n in range(_Y_STEPS + 1)}
    return Chart("confidence of the best entry", ticks, {"right": dots})


def _round_step(most: int) -> int:
    """1, 2, 5, 10, 20 ...: the least with which the axis reaches `most`."""
    steps = (digit * 10**power for power in range(len(str(most)) + 1) for digit in (1, 2, 5))
    return next(step for step in steps if step * _Y_STEPS >= most)


def _x(share: float) -> float:
    return round(LEFT + share * (RIGHT - LEFT), 1)


def _y(share: float) -> float:
    return round(BOTTOM - share * (BOTTOM - TOP), 1)
