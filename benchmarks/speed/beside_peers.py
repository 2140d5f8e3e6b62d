"""Accuracy, latency, start-up and memory beside the peers, on the same banks, sentences and cores."""

from __future__ import annotations

import argparse
import os
import random
import tempfile
from pathlib import Path

from peers import BASELINE, PEERS, SETFIT, Task
from peers_setup import peers_encoder, peers_python, peers_variables
from speed_plot import plot
from timed_process import BANK, OURS
from turns import Job, Timing, in_turns, lift_thread_limits

from sse_train.intent_sets import TIMED, Row, distinct_rows, read_split, write_bank

TITLES = {"en": "English: CLINC150", "zh": "Chinese: MASSIVE"}
COLUMNS = ("language", "system", "right %", "median ms", "p99 ms", "start s", "peak MB", "a second, in a batch")
RATIOS = ("times as fast", "start, times as fast", "share of peak MB")
STARTS = 3


def prepare(job: Job, language: str, bank: list[Row], options: argparse.Namespace) -> Job:
    job.folder.mkdir()
    if job.system not in PEERS:
        write_bank(bank, job.folder / BANK)
        return job
    texts, intents = [row.text for row in bank], [row.intent for row in bank]
    Task(language, peers_encoder(language), texts, intents, options.setfit_seconds).save(job.folder)
    return job._replace(python=options.peers_python or peers_python(), variables=peers_variables(options.threads))


def cells(own: Timing, baseline: Timing | None) -> list[str]:
    figures = [f"{own.median:.2f}", f"{own.p99:.2f}", f"{own.start_seconds:.2f}"]
    figures += [f"{own.peak_mb:.0f}", f"{own.per_second:.0f}" if own.per_second else ""]
    if baseline is None:
        return figures + [""] * len(RATIOS)
    speeds = f"{baseline.median / own.median:.1f}", f"{baseline.start_seconds / own.start_seconds:.1f}"
    return [*figures, *speeds, f"{own.peak_mb / baseline.peak_mb:.2f}"]


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with one folder for each intent set")
    parser.add_argument("--plot", type=Path, help="a PNG file for accuracy against latency")
    parser.add_argument("--languages", nargs="+", choices=list(TIMED), default=list(TIMED))
    parser.add_argument("--peers", nargs="*", choices=list(PEERS), default=list(PEERS))
    parser.add_argument("--peers-python", help="a Python that has the peers; by default one is set up")
    parser.add_argument("--ours", nargs="*", default=["", "encoder=none"], help="the options for each row of ours")
    parser.add_argument("--examples", type=int, default=1500)
    parser.add_argument("--sentences", type=int, default=1000)
    parser.add_argument("--split", default="test", help="use dev while tuning")
    parser.add_argument("--threads", type=int, default=2, help="every system is confined to this many cores")
    parser.add_argument("--device", default="cpu", help="cpu, cuda or cuda:N")
    parser.add_argument("--setfit-seconds", type=float, default=120, help="for training, in each language")
    parser.add_argument("--skip-setfit", action="store_true")
    return parser.parse_args()


def main() -> None:
    options = parse()
    peers = [name for name in PEERS if name in options.peers and not (name == SETFIT and options.skip_setfit)]
    systems = [*peers, *(f"{OURS} {own}".strip() for own in options.ours)]
    if peers and not options.peers_python:
        peers_python()
    lift_thread_limits()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: options.threads])
    print("|", " | ".join(COLUMNS + RATIOS), "|\n" + "|---" * len(COLUMNS + RATIOS) + "|", flush=True)
    points: dict[str, dict[str, tuple[float, float]]] = {}
    for language in options.languages:
        name, split = TIMED[language]
        rows = read_split(options.data, name, split)
        bank = random.Random(0).sample(rows, min(options.examples, len(rows)))
        asked = read_split(options.data, name, options.split)
        sentences = distinct_rows(asked, 1 + options.sentences)
        texts = [row.text for row in sentences]
        batch = [row.text for row in distinct_rows((row for row in asked if row.text not in texts), options.sentences)]
        with tempfile.TemporaryDirectory() as folder:
            jobs = [Job(system, Path(folder, str(n)), texts, options.device) for n, system in enumerate(systems)]
            jobs = [prepare(job, language, bank, options) for job in jobs]
            timings = dict(zip(systems, in_turns(jobs, STARTS, batch), strict=True))
        for system, timing in timings.items():
            right = timing.percent_right([row.intent for row in sentences[1:]])
            points.setdefault(TITLES[language], {})[system] = timing.median, right
            figures = " | ".join(cells(timing, timings.get(BASELINE)))
            print(f"| {language} | {system} | {right:.1f} | {figures} |", flush=True)
    if options.plot:
        plot(points, options.plot)


if __name__ == "__main__":
    main()
