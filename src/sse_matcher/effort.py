"""Bounds the work on one utterance. It is counted and not timed, so that a slow robot decides as a fast one does."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass

MOST = 360.0
"""A unit is about a millisecond of one core with the default models."""


class OutOfEffortError(Exception):
    """The next step would cost more than is left."""


@dataclass
class Effort:
    left: float = MOST

    @contextlib.contextmanager
    def counted(self) -> Iterator[None]:
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)


_current: ContextVar[Effort | None] = ContextVar("effort", default=None)


def spend(cost: float) -> None:
    """Before a step that may be repeated. Outside `Effort.counted`, all work is free."""
    if effort := _current.get():
        effort.left -= cost
        if effort.left < 0:
            raise OutOfEffortError
