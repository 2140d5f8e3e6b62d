"""How many of the computer's cores the engine may keep busy."""

from __future__ import annotations

import os
from numbers import Integral

from sse_matcher.errors import MatcherError

_MOST_BY_DEFAULT = 4


def choose_threads(threads: int) -> int:
    """0 stands for half of the cores, since navigation and vision need the rest."""
    if isinstance(threads, bool) or not isinstance(threads, Integral) or threads < 0:
        raise MatcherError(f"threads is {threads!r}. Give a whole number from 1, or 0 for half of the cores.")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(int(threads), cores) or max(1, min(cores // 2, _MOST_BY_DEFAULT))
