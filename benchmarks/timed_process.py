"""Times one system in a process of its own. That process runs this file, so only light modules are imported here."""

from __future__ import annotations

import json
import logging
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

OURS = "sse-matcher"
BANK = "bank.yaml"
THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
_WARM_UP = 256


class Answerer(NamedTuple):
    """From a sentence to the name of the best entry; empty if there is none."""

    one: Callable[[str], str]
    many: Callable[[list[str]], object] | None = None
    """Where the system can take a batch."""


class Job(NamedTuple):
    system: str
    """A peer, or ours with any options, as in `sse-matcher encoder=none`."""
    folder: str
    """Holds the bank, and all that is kept from one start to the next."""
    sentences: Sequence[str]
    """The first gives the first result, and the others are timed."""
    device: str = "cpu"
    batch: Sequence[str] = ()
    """Other sentences, which are given all at once at the end."""


class Timing(NamedTuple):
    start_seconds: float
    """From the start of the process to its first result."""
    ms: list[float]
    answers: list[str]
    peak_mb: float
    final_mb: float
    per_second: float | None
    """Of the batch."""

    @property
    def median(self) -> float:
        return statistics.median(self.ms)

    @property
    def p99(self) -> float:
        return percentile_99(self.ms)

    def percent_right(self, labels: Sequence[str]) -> float:
        return 100 * statistics.mean(answer == label for answer, label in zip(self.answers, labels, strict=True))


def percentile_99(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[-1]


def own_cache(folder: Path) -> dict[str, str]:
    """Variables that move the user's cache into `folder`, but for the encoders that were downloaded."""
    from huggingface_hub.constants import HF_HOME

    return {"XDG_CACHE_HOME": str(folder / "cache"), "HF_HOME": HF_HOME}


def lift_thread_limits() -> None:
    """For this process's children, and for the libraries that it has yet to load."""
    for name in THREAD_LIMITS:
        os.environ.pop(name, None)


def start(job: Job, python: str = sys.executable, variables: Mapping[str, str] | None = None) -> Timing:
    folder = Path(job.folder)
    order, report = folder / "job.json", folder / "timing.json"
    order.write_text(json.dumps(job), "utf-8")
    environment = {**os.environ, **own_cache(folder), **(variables or {})}
    command = [python, __file__, str(order), str(report), str(time.monotonic())]
    process = subprocess.run(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    if process.returncode:
        sys.exit(f"{process.stdout.decode(errors='replace')}\n{job.system} ended with status {process.returncode}.")
    return Timing(*json.loads(report.read_text("utf-8")))


def start_twice(
    job: Job, python: str = sys.executable, variables: Mapping[str, str] | None = None
) -> tuple[Timing, Timing]:
    """The first start fills the caches and ends after one result."""
    return start(job._replace(sentences=job.sentences[:1], batch=()), python, variables), start(job, python, variables)


def _ours(job: Job) -> Answerer:
    from sse_matcher import Matcher

    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    given = dict(word.split("=", 1) for word in job.system.split()[1:])
    options: dict[str, Any] = {name: int(value) if value.isdigit() else value for name, value in given.items()}
    matcher = Matcher.from_bank(Path(job.folder, BANK), device=job.device, **options)

    def answer(text: str) -> str:
        """The values of any slots follow the name."""
        result = matcher.match(text)
        values = [str(value) for intent in result.intents for value in intent.slots.values()]
        return " ".join([*(candidate.name for candidate in result.candidates[:1]), *values])

    return Answerer(answer, matcher.match_many)


def _peer(job: Job) -> Answerer:
    import peers

    return peers.load(job.system, Path(job.folder), job.device)


def _measure(job: Job, started: float) -> Timing:
    answer, many = _ours(job) if job.system.startswith(OURS) else _peer(job)
    answer(job.sentences[0])
    start_seconds, ms, answers = time.monotonic() - started, [], []
    for text in job.sentences[1:]:
        before = time.perf_counter()
        answers.append(answer(text))
        ms.append(1000 * (time.perf_counter() - before))
    # Not getrusage, whose peak includes the parent's memory from before the exec.
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    peak, final = (int(status[name].split()[0]) / 1024 for name in ("VmHWM", "VmRSS"))
    per_second = None
    if many and job.batch:
        many(list(job.sentences[:_WARM_UP]))  # A GPU sets itself up for each new shape.
        before = time.perf_counter()
        many(list(job.batch))
        per_second = len(job.batch) / (time.perf_counter() - before)
    return Timing(start_seconds, ms, answers, peak, final, per_second)


if __name__ == "__main__":
    _order, _report, _started = sys.argv[1:]
    _timing = _measure(Job(*json.loads(Path(_order).read_text("utf-8"))), float(_started))
    Path(_report).write_text(json.dumps(_timing), "utf-8")
