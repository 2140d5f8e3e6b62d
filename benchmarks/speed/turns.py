"""Times several systems in turns, so that a machine whose speed drifts slows them all alike."""

from __future__ import annotations

import contextlib
import json
import math
import os
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import timed_process

THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
TURN, BATCH = 20, 250

_Item = TypeVar("_Item")


class Job(NamedTuple):
    system: str
    """A peer, or ours with any options, as in `sse-matcher encoder=none`."""
    folder: Path
    """Holds the bank, and all that is kept from one start to the next."""
    sentences: Sequence[str]
    """The first gives the first result, and the others are timed."""
    device: str = "cpu"
    python: str = sys.executable
    variables: Mapping[str, str] = {}
    is_prepared: bool = False
    """Whether an earlier run has filled its caches, so that it needs no first start."""


class Timing(NamedTuple):
    first_seconds: float
    """From the start of the process to its first result, with empty caches. NaN for a job that was prepared."""
    start_seconds: float
    """The same with filled caches."""
    ms: list[float]
    answers: list[str]
    peak_mb: float
    final_mb: float
    per_second: float
    """Of the batch; 0 if there was none."""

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


class Process:
    """Between its turns it is stopped, so that no spinning thread pool takes time from the others."""

    def __init__(self, job: Job, cleanup: contextlib.ExitStack) -> None:
        self.job, self._log = job, job.folder / "process.log"
        self.answers: list[str] = []
        self.ms: list[float] = []
        command = [job.python, timed_process.__file__, job.system, str(job.folder), job.device]
        environment = {**os.environ, **own_cache(job.folder), **job.variables}
        environment.setdefault("ORT_DISABLE_TELEMETRY", "1")  # Ours sets it, and a peer would not.
        # pip compiled the peers. An editable install is compiled by its first start, unless this forbids it.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        before = time.monotonic()
        with self._log.open("wb") as log:
            self._popen = subprocess.Popen(
                command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, text=True
            )
        cleanup.enter_context(self._popen)
        cleanup.callback(self._popen.kill)
        self._ask(job.sentences[:1])
        self.start_seconds = time.monotonic() - before

    def take_turn(self, first: int) -> None:
        """An untimed sentence first refills the CPU's caches after the others' turns."""
        sentences = self.job.sentences
        for answer, ms in self._ask([sentences[0], *sentences[first : first + TURN]])[1:]:
            self.answers.append(answer)
            self.ms.append(ms)

    def batch(self, texts: Sequence[str]) -> float:
        return self._ask(texts, as_batch=True)

    def memory(self) -> tuple[float, float]:
        """The peak and the present, in MB. Not getrusage, whose peak includes the parent's from before the exec."""
        lines = Path(f"/proc/{self._popen.pid}/status").read_text().splitlines()
        status = dict(line.split(":", 1) for line in lines)
        return int(status["VmHWM"].split()[0]) / 1024, int(status["VmRSS"].split()[0]) / 1024

    def _ask(self, texts: Sequence[str], as_batch: bool = False) -> Any:
        popen = self._popen
        assert popen.stdin and popen.stdout
        popen.send_signal(signal.SIGCONT)
        if popen.returncode is None:
            print(json.dumps([as_batch, list(texts)]), file=popen.stdin, flush=True)
        if not (reply := popen.stdout.readline()):
            status = popen.wait()
            sys.exit(f"{self._log.read_text(errors='replace')}\n{self.job.system} ended with status {status}.")
        popen.send_signal(signal.SIGSTOP)
        return json.loads(reply)


@contextlib.contextmanager
def started(jobs: Sequence[Job]) -> Iterator[list[Process]]:
    """One after another, each up to its first result."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Or the stopped processes would be left behind.
    with contextlib.ExitStack() as cleanup:
        yield [Process(job, cleanup) for job in jobs]


def _start_seconds(job: Job) -> float:
    with started([job]) as (process,):
        return process.start_seconds


def portions(items: Sequence[_Item], size: int) -> Iterator[Sequence[_Item]]:
    return (items[first : first + size] for first in range(0, len(items), size))


def take_turns(processes: Sequence[Process]) -> None:
    for place in range(1, max(len(process.job.sentences) for process in processes), TURN):
        for process in processes:
            process.take_turn(place)


def per_second(processes: Sequence[Process], texts: Sequence[str], size: int = BATCH) -> list[float]:
    """Sentences a second, in batches of this size; 0 for a system that takes no batch."""
    for process in processes:
        # A GPU sets itself up for each new shape, while a CPU only has threads to start.
        process.batch(process.job.sentences[: TURN if process.job.device == "cpu" else size])
    seconds = dict.fromkeys(processes, 0.0)
    for batch in portions(texts, size):
        for process in processes:
            seconds[process] += process.batch(batch)
    return [len(texts) / own if own else 0.0 for own in seconds.values()]


def in_turns(jobs: Sequence[Job], starts: int, batch: Sequence[str] = ()) -> list[Timing]:
    """A first start fills the caches, and the median of `starts` more counts. `batch` holds other sentences."""
    firsts = [math.nan if job.is_prepared else _start_seconds(job) for job in jobs]
    later = [[_start_seconds(job) for job in jobs] for _ in range(starts - 1)]
    with started(jobs) as processes:
        later.append([process.start_seconds for process in processes])
        take_turns(processes)
        memories = [process.memory() for process in processes]
        rates = per_second(processes, batch) if batch else [0.0] * len(jobs)
    cached = map(statistics.median, zip(*later, strict=True))
    return [
        Timing(first, start, process.ms, process.answers, *memory, rate)
        for first, start, process, memory, rate in zip(firsts, cached, processes, memories, rates, strict=True)
    ]
