"""The CUDA tests, the speed on a GPU and its agreement with the CPU. It needs no network and no public data."""

from __future__ import annotations

import argparse
import contextlib
import importlib.util
import logging
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Iterator
from pathlib import Path

import agreement
import stand_in
from peers import BASELINE, Task
from peers_setup import peers_variables
from timed_process import BANK, OURS
from turns import Job, lift_thread_limits, per_second, percentile_99, started, take_turns

from sse_matcher import MatcherError, choose_device
from sse_matcher.bank import load_bank
from sse_matcher.models.runtime.threads import choose_threads
from sse_matcher.text.languages import LANGUAGES
from sse_matcher.text.normalise import language_of
from sse_train.intent_sets import Row, distinct_rows, write_bank

ROOT = Path(__file__).resolve().parents[2]
COLUMNS = ("language", "measure", "on the device", "beside it", "times as fast", "target")
TESTS = ("tests/test_device.py", "tests/models/test_pair.py", "-k", "gpu or cuda or mixed_precision")
TIMES_THE_PEER, TIMES_THE_CPU = 3, 2
CLIENTS = 32
_EXAMPLES_EACH, _TEST_SECONDS = 5, 180


class Table:
    def __init__(self) -> None:
        self.has_failure = False
        self.row(*COLUMNS)
        print("|---" * len(COLUMNS) + "|", flush=True)

    def row(self, *cells: str) -> None:
        print("|", " | ".join(cells + ("",) * (len(COLUMNS) - len(cells))), "|", flush=True)

    def times(self, language: str, measure: str, ms: float, peers: float | None, target: int = 0) -> None:
        if peers is None:
            self.row(language, measure, f"{ms:.2f}", f"missing: {BASELINE} is not installed")
        else:
            self.row(language, measure, f"{ms:.2f}", f"the peer: {peers:.2f}", *_judged(peers / ms, target))

    def rates(self, language: str, measure: str, rate: float, name: str, other: float, target: int = 0) -> None:
        self.row(language, measure, f"{rate:.0f}", f"{name}: {other:.0f}", *_judged(rate / other, target))

    @contextlib.contextmanager
    def step(self, language: str, measure: str) -> Iterator[None]:
        """A step that fails costs only its own rows."""
        try:
            yield
        except (Exception, SystemExit):
            traceback.print_exc()
            self.has_failure = True
            self.row(language, measure, "FAILED")


def _judged(ratio: float, target: int) -> tuple[str, str]:
    return f"{ratio:.2f}", f"{target}: {'met' if ratio >= target else 'missed'}" if target else ""


def run_tests() -> str:
    """pytest's summary."""
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "--color=no", *TESTS]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=_TEST_SECONDS, check=False)
    if done.returncode:
        raise RuntimeError(done.stdout + done.stderr)
    return done.stdout.splitlines()[-1]


def phrasebook(language: str, examples: int) -> tuple[list[Row], list[Row]]:
    """A bank of the first entries, and their other wordings."""
    bank: list[Row] = []
    others: list[Row] = []
    chance = random.Random(0)
    for path in sorted(ROOT.glob("data/phrasebook/*.yaml")):
        for entry in load_bank(path).entries:
            rows = [
                Row(each.text, f"{path.stem}_{entry.name}")
                for each in entry.examples
                if language_of(each.text) == language
            ]
            chance.shuffle(rows)
            bank += rows[:_EXAMPLES_EACH]
            others += rows[_EXAMPLES_EACH:]
            if len(bank) >= examples:
                return bank, others
    return bank, others


def measure_speed(table: Table, language: str, folder: Path, options: argparse.Namespace) -> None:
    bank, others = phrasebook(language, options.examples)
    known = {row.text for row in bank}
    others = [row for row in others if row.text not in known]
    # Each measure has its own third of the sentences, so that no cache of results could help.
    first, *texts = (row.text for row in distinct_rows(others, 1 + 3 * options.sentences))
    alone, batch, calls = (texts[start::3] for start in range(3))
    jobs = [Job(OURS, folder / str(n), [first, *alone], device) for n, device in enumerate((options.device, "cpu"))]
    for job in jobs:
        job.folder.mkdir()
        write_bank(bank, job.folder / BANK)
    if importlib.util.find_spec("sentence_transformers"):
        encoder, threads = stand_in.write_stand_in(language, folder / "encoder"), choose_threads(0)
        Task(language, encoder, [row.text for row in bank], [row.intent for row in bank], threads).save(folder)
        jobs.append(Job(BASELINE, folder, [first, *alone], options.device, variables=peers_variables(threads)))
    with started(jobs) as processes:
        ours, cpu, *peer = processes
        take_turns(processes)
        median, measure = statistics.median(ours.ms), f"one match, median ms of {len(alone)}"
        table.times(language, measure, median, statistics.median(peer[0].ms) if peer else None, TIMES_THE_PEER)
        on_cpu = statistics.median(cpu.ms)
        table.row(language, measure, f"{median:.2f}", f"CPU: {on_cpu:.2f}", f"{on_cpu / median:.2f}")
        table.times(language, "one match, p99 ms", percentile_99(ours.ms), percentile_99(peer[0].ms) if peer else None)

        rate, on_cpu = per_second([ours, cpu], batch)
        table.rates(language, "`match_many`, a second", rate, "CPU", on_cpu, TIMES_THE_CPU)

        # The node encodes all calls that wait, and then matches each. So does match_many.
        (rate, on_cpu), measure = per_second([ours, cpu], calls, CLIENTS), f"{CLIENTS} clients' batches, a second"
        table.rates(language, measure, rate, "CPU", on_cpu, TIMES_THE_CPU)
        table.rates(language, measure, rate, "one at a time", 1000 / statistics.mean(ours.ms))


def describe(device: str) -> str:
    import torch

    rehearsal = "A rehearsal, with the CPU as the device: the CUDA tests need a GPU, and the targets mean nothing"
    return (
        f"{rehearsal if device == 'cpu' else f'The device is {torch.cuda.get_device_name(device)}'}. "
        f"torch is {torch.__version__}. CPU is ours with its default of {choose_threads(0)} thread(s).\n"
        f"{stand_in.DESCRIPTION}\nThe clients' batches are formed as the node forms them, but no ROS runs here.\n"
    )


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda", help="cuda or cuda:N; cpu rehearses")
    parser.add_argument("--sentences", type=int, default=480, help="the most for each measure and language")
    parser.add_argument("--examples", type=int, help="in each timed bank; by default 1,500, or 4 for each sentence")
    options = parser.parse_args()
    if options.examples is None:
        options.examples = min(1500, 4 * options.sentences)
    if options.sentences < 4 or options.examples < 16:
        parser.error("that is too few to time. Give at least 4 --sentences and 16 --examples.")
    try:
        options.device = choose_device(options.device)
    except MatcherError as error:
        parser.error(str(error))
    return options


def main() -> None:
    before, options = time.monotonic(), parse()
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    os.environ["HF_HUB_OFFLINE"] = "1"
    lift_thread_limits()
    print(describe(options.device))
    table = Table()
    with table.step("", "CUDA tests"):
        table.row("", "CUDA tests", run_tests())
    for language in LANGUAGES:
        with table.step(language, "speed"), tempfile.TemporaryDirectory() as folder:
            measure_speed(table, language, Path(folder), options)
    with table.step("", "agreement with the CPU"):
        for language, compared in agreement.compare(ROOT, options.device, options.sentences).items():
            for cells in agreement.figures(compared):
                table.row(language, *cells)
    table.row("", "seconds for all this", f"{time.monotonic() - before:.0f}")
    sys.exit(table.has_failure)


if __name__ == "__main__":
    main()
