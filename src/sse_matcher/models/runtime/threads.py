"""How many of the computer's cores the engine may keep busy, and the threads that work ahead of the caller's."""

from __future__ import annotations

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from numbers import Integral
from typing import TypeVar

from sse_matcher.errors import MatcherError

_LEAST_BY_DEFAULT, _MOST_BY_DEFAULT = 2, 4
_Result = TypeVar("_Result")


def choose_threads(threads: int) -> int:
    """0 stands for half of the cores, since navigation and vision need the rest, but for two at least."""
    if isinstance(threads, bool) or not isinstance(threads, Integral) or threads < 0:
        raise MatcherError(f"threads is {threads!r}. Give a whole number from 1, or 0 for half of the cores.")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(int(threads) or max(_LEAST_BY_DEFAULT, min(cores // 2, _MOST_BY_DEFAULT)), cores)


def begun(work: Callable[[], _Result], threads: int) -> Callable[[], _Result]:
    """Hands work to one of the other threads, and gives what fetches its result.

    If none has taken it up by then, the caller does it, so it never waits behind another caller's batch.
    """
    if threads == 1:
        return work
    future = _pool(threads - 1, os.getpid()).submit(work)
    return lambda: work() if future.cancel() else future.result()


@cache
def _pool(size: int, _process: int) -> ThreadPoolExecutor:
    """A forked process has none of its parent's threads."""
    return ThreadPoolExecutor(size, "sse-matcher")
