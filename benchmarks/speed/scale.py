"""How load time, memory and latency grow with the bank, and how long a change to a loaded bank takes."""

from __future__ import annotations

import argparse
import logging
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from scale_banks import SET, write_examples, write_list
from timed_process import BANK, OURS
from turns import Job, in_turns, lift_thread_limits, own_cache

from sse_train.intent_sets import Row, distinct_rows, read_split, write_bank

COLUMNS = ("bank", "first load s", "cached load s", "peak MB", "final MB", "median ms", "p99 ms", "ratio", "right %")


def growth(label: str, sizes: list[int], write: Callable[..., list[Row]], options: argparse.Namespace) -> Iterator[str]:
    """The ratio is that of the median to the smallest bank's."""
    sizes, jobs, labels = sorted(sizes), [], []
    if not sizes:
        return
    with tempfile.TemporaryDirectory() as root:
        for number, size in enumerate(sizes):
            (folder := Path(root, str(number))).mkdir()
            rows = write(options.data, folder / BANK, size, sizes[0], 1 + options.sentences)
            jobs.append(Job(f"{OURS} encoder={options.encoder}", folder, [row.text for row in rows]))
            labels.append([row.intent for row in rows[1:]])
        timings = in_turns(jobs, starts=1)
    for size, own, right in zip(sizes, timings, labels, strict=True):
        load = f"{own.first_seconds:.1f} | {own.start_seconds:.1f} | {own.peak_mb:.0f} | {own.final_mb:.0f}"
        match = f"{own.median:.2f} | {own.p99:.2f} | {own.median / timings[0].median:.2f}"
        yield f"| {label.format(size)} | {load} | {match} | {own.percent_right(right):.1f} |"


def changes(folder: Path, options: argparse.Namespace) -> Iterator[str]:
    os.environ.update(own_cache(folder))
    from sse_matcher.teaching.live_bank import (
        LiveBank,  # Only now, so that NumPy loads without the shell's thread limits.
    )

    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    rows = read_split(options.data, SET, "train_10")[: options.live_examples]
    texts, intents = {row.text for row in rows}, {row.intent for row in rows}
    unseen = (row for row in read_split(options.data, SET, "dev") if row.intent in intents and row.text not in texts)
    new = distinct_rows(unseen, 2 * options.changes)
    live = LiveBank(write_bank(rows, folder / BANK), encoder=options.encoder, device="cpu")

    def teach(row: Row) -> float:
        return _seconds(partial(live.teach, *row))

    def reload(row: Row) -> float:
        rows[[each.intent for each in rows].index(row.intent)] = row
        write_bank(rows, live.path)
        return _seconds(live.reload)

    for label, change, own in (("teach one sentence", teach, new[::2]), ("reload with one changed", reload, new[1::2])):
        times = [change(row) for row in own]
        yield f"| {label}, at {len(rows):,} examples | {statistics.median(times):.2f} | {max(times):.2f} |"


def _seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def tables(options: argparse.Namespace) -> Iterator[str]:
    yield f"| {' | '.join(COLUMNS)} |\n" + "|---" * len(COLUMNS) + "|"
    yield from growth("{:,} examples", options.examples, write_examples, options)
    yield from growth("a list of {:,}", options.values, partial(write_list, misspelt=False), options)
    yield from growth("a list of {:,}, a letter missing", options.values, partial(write_list, misspelt=True), options)
    if options.changes:
        yield "\n| change | median s | worst s |\n|---|---|---|"
        with tempfile.TemporaryDirectory() as folder:
            yield from changes(Path(folder), options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with one folder for each intent set")
    parser.add_argument("--examples", type=int, nargs="*", default=[1_000, 10_000, 100_000])
    parser.add_argument("--values", type=int, nargs="*", default=[10, 10_000], help="the sizes of the list")
    parser.add_argument("--sentences", type=int, default=500, help="at most, for each bank")
    parser.add_argument("--live-examples", type=int, default=1500, help="in the bank that is changed")
    parser.add_argument("--changes", type=int, default=5, help="of each kind")
    parser.add_argument("--encoder", default="auto")
    options = parser.parse_args()
    lift_thread_limits()
    for line in tables(options):
        print(line, flush=True)


if __name__ == "__main__":
    main()
