"""Accuracy, latency, start-up and memory beside the peers, on the same banks, sentences and cores.

In brackets is how many times as fast as sentence-transformers a system is, and for memory its share of that one's.
"""

from __future__ import annotations

import argparse
import os
import random
import shutil
import tempfile
from pathlib import Path

from peers import BASELINE, ONNX, PEERS, SETFIT, Task
from peers_setup import kept_folder, onnx_encoder, peers_encoder, peers_python, peers_variables
from speed_plot import plot
from timed_process import BANK, OURS
from turns import Job, Timing, in_turns, lift_thread_limits

from sse_train.intent_sets import TIMED, Row, distinct_rows, read_split, write_bank

TITLES = {"en": "English: CLINC150", "zh": "Chinese: MASSIVE"}
COLUMNS = ("language", "system", "right %", "median ms", "p99 ms", "a second, in a batch", "start s", "peak MB")
RATIOS = ("median, times as fast as int8",)
_PREPARED = "prepared"


def prepare(job: Job, language: str, bank: list[Row], options: argparse.Namespace) -> Job:
    if job.system not in PEERS:
        job.folder.mkdir()
        write_bank(bank, job.folder / BANK)
        return job
    encoder = onnx_encoder(language) if job.system == ONNX else peers_encoder(language)
    texts, intents = [row.text for row in bank], [row.intent for row in bank]
    task = Task(language, encoder, texts, intents, options.threads, options.setfit_seconds)
    folder = kept_folder(job.system, task, job.device)
    if not (is_prepared := (folder / _PREPARED).exists()):
        shutil.rmtree(folder, ignore_errors=True)  # An interrupted run may have left half a file.
        folder.mkdir(parents=True)
        task.save(folder)
    variables = peers_variables(options.threads) | {"PYTHONPATH": ""}
    python = python_of(job.system, options)
    return job._replace(folder=folder, python=python, variables=variables, is_prepared=is_prepared)


def python_of(peer: str, options: argparse.Namespace) -> str:
    return options.peers_python if options.peers_python and peer != ONNX else peers_python(peer)


def ratio(above: float, below: float) -> str:
    return f"{above / below:.{2 if above < 10 * below else 0}f}"


def cells(own: Timing, baseline: Timing | None, int8: Timing | None) -> list[str]:
    def cell(name: str, digits: int, inverse: bool = False) -> str:
        if not (figure := getattr(own, name)):
            return ""
        if baseline is None or baseline is own:
            return f"{figure:.{digits}f}"
        other = getattr(baseline, name)
        return f"{figure:.{digits}f} ({ratio(other, figure) if inverse else ratio(figure, other)})"

    return [
        cell("median", 2, inverse=True),
        cell("p99", 2, inverse=True),
        cell("per_second", 0),
        cell("start_seconds", 2, inverse=True),
        cell("peak_mb", 0),
        ratio(int8.median, own.median) if int8 else "",
    ]


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with one folder for each intent set")
    parser.add_argument("--plot", type=Path, help="a PNG file for accuracy against latency")
    parser.add_argument("--languages", nargs="+", choices=list(TIMED), default=list(TIMED))
    parser.add_argument("--peers", nargs="*", choices=list(PEERS), default=list(PEERS))
    parser.add_argument("--peers-python", help="a Python that has the peers, but for int8; by default one is set up")
    parser.add_argument("--ours", nargs="*", default=["", "encoder=none"], help="the options for each row of ours")
    parser.add_argument("--examples", type=int, default=1500)
    parser.add_argument("--sentences", type=int, default=1000)
    parser.add_argument("--starts", type=int, choices=(1, 3, 5), default=3, help="1 is quicker, and rougher for starts")
    parser.add_argument("--split", default="test", help="use dev while tuning")
    parser.add_argument("--threads", type=int, default=2, help="every system is confined to this many cores")
    parser.add_argument("--device", default="cpu", help="cpu, cuda or cuda:N; the int8 peer stays on the CPU")
    parser.add_argument("--setfit-seconds", type=float, default=120, help="for training, in each language")
    parser.add_argument("--skip-setfit", action="store_true")
    return parser.parse_args()


def main() -> None:
    options = parse()
    peers = [name for name in PEERS if name in options.peers and not (name == SETFIT and options.skip_setfit)]
    systems = [*peers, *(f"{OURS} {own}".strip() for own in options.ours)]
    for peer in peers:  # What is done once comes before the table.
        python_of(peer, options)
    for language in options.languages if ONNX in peers else ():
        onnx_encoder(language)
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
            timings = dict(zip(systems, in_turns(jobs, options.starts, batch), strict=True))
            for job in jobs:
                (job.folder / _PREPARED).touch()
        for system, timing in timings.items():
            right = timing.percent_right([row.intent for row in sentences[1:]])
            points.setdefault(TITLES[language], {})[system] = timing.median, right
            figures = " | ".join(cells(timing, timings.get(BASELINE), timings.get(ONNX)))
            print(f"| {language} | {system} | {right:.1f} | {figures} |", flush=True)
    if options.plot:
        plot(points, options.plot)


if __name__ == "__main__":
    main()
