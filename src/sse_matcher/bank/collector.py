"""Pauses Python's cycle collector, which would go through a growing bank's objects again and again."""

from __future__ import annotations

import contextlib
import gc
from collections.abc import Iterator

_MANY_OBJECTS = 200_000


@contextlib.contextmanager
def collector_paused() -> Iterator[None]:
    """After a large bank it runs once, so that no match has to wait for that."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            has_many = gc.get_count()[0] > _MANY_OBJECTS
            gc.enable()
            if has_many:
                gc.collect()
