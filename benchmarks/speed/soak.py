"""The real node under long load, in a flood, and killed while it is being taught. Exits with 1 if a check fails."""

from __future__ import annotations

import argparse
import contextlib
import functools
import itertools
import random
import shutil
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from soak_rig import Robot, Row, robot_with
from soak_stops import COMPOUND, flood, stops_behind_slow_inputs, stops_in_passing
from std_srvs.srv import Trigger

from sse_matcher.bank.taught import read_taught, taught_file
from sse_msgs.srv import Match, Teach

BANK = Path(__file__).resolve().parents[2] / "examples" / "home.yaml"
PUBLISHERS, CLIENTS, IN_FLIGHT, RELOADS = 3, 2, 4, 20
SENTENCES = (
    "move forward {} millimetres",
    "could you back up by {} millimetres",
    "向前走{}毫米",
    "my aunt has {} stamps in her album",
    COMPOUND,
)
FLAT_MB = 30


def sentence(number: int) -> str:
    return SENTENCES[number // (PUBLISHERS + CLIENTS) % len(SENTENCES)].format(f"{100 + number / 100:.2f}")


def soak(robot: Robot, count: int) -> Iterator[Row]:
    sources = PUBLISHERS + CLIENTS
    sent = [[sentence(number) for number in range(first + 1, count + 1, sources)] for first in range(sources)]
    voices, clients = (
        [robot.recogniser() for _ in range(PUBLISHERS)],
        [robot.client(Match, "match") for _ in range(CLIENTS)],
    )
    reload, results = robot.client(Trigger, "sse_matcher/reload"), robot.heard["match_result"]
    replies: list[list[str]] = [[] for _ in clients]

    def has_come(text: str, since: int) -> bool:
        return any(each[1] == text for each in results[since:])

    def publish(say: Callable[[str], None], texts: list[str]) -> None:
        since = 0
        for place, text in enumerate(texts):
            say(text)
            if place % IN_FLIGHT == IN_FLIGHT - 1 or place == len(texts) - 1:
                robot.wait_for(functools.partial(has_come, text, since))
                since = len(results)

    def call(place: int) -> None:
        for text in sent[PUBLISHERS + place]:
            result = clients[place](text=text).result
            replies[place].append(result.text if result.status != "error" else "")

    memory, reloaded = [], 0
    with ThreadPoolExecutor(sources) as pool:
        jobs = [pool.submit(publish, *pair) for pair in zip(voices, sent, strict=False)]
        jobs += [pool.submit(call, place) for place in range(CLIENTS)]
        for step in range(1, RELOADS + 1):
            while len(results) + sum(map(len, replies)) < step * count // RELOADS and not all(
                job.done() for job in jobs
            ):
                time.sleep(0.05)
            reloaded += reload().success
            memory.append(robot.memory())
        for job in jobs:
            job.result()
    texts = [text for _, text, status in results if status != "error"]
    got = [*([text for text in texts if text in own] for own in map(set, sent[:PUBLISHERS])), *replies]
    times = Counter(itertools.chain(*got))
    lost, twice = sum(text not in times for text in itertools.chain(*sent)), sum(times.values()) - len(times)
    acted = [text for text, _ in itertools.groupby(text for _, text, _ in robot.heard["intent"])]
    yield f"lost, of {count:,} from {PUBLISHERS} publishers and {CLIENTS} clients", lost, lost == 0
    yield "duplicated", twice, twice == 0
    yield "sources whose order changed", sum(map(list.__ne__, got, sent)), got == sent
    yield "matched utterances on `intent`, in order", len(acted), acted == [t for _, t, s in results if s == "matched"]
    yield "reloads meanwhile", reloaded, reloaded == RELOADS
    quarters = [statistics.median(memory[start : start + RELOADS // 4]) for start in range(0, RELOADS, RELOADS // 4)]
    yield "resident MB in each quarter", ", ".join(f"{mb:.0f}" for mb in quarters), quarters[3] - quarters[1] < FLAT_MB


def kills(bank: Path, rounds: int) -> Iterator[Row]:
    chance = random.Random(0)
    taught: list[str] = []
    for _ in range(rounds):
        with robot_with(bank, encoder="none", pair_model="none") as robot:
            teach = robot.client(Teach, "sse_matcher/teach")
            threading.Timer(chance.uniform(1, 3), robot.process.kill).start()
            with contextlib.suppress(TimeoutError):
                while teach(text=(text := f"do trick number {len(taught)}"), intent="dock").success:
                    taught.append(text)
    lost = len(set(taught) - {each.text for each in read_taught(taught_file(bank))})
    yield f"lost, of {len(taught)} sentences taught across {rounds} kills", lost, bool(taught) and lost == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--utterances", type=int, default=10_000, help="for the long run")
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--encoder", default="auto")
    options, passed = parser.parse_args(), True

    def rows(bank: Path) -> Iterator[Row]:
        with robot_with(bank, encoder=options.encoder) as robot:
            yield from soak(robot, options.utterances)
            yield from stops_behind_slow_inputs(robot, bank)
            yield from flood(robot)
        with robot_with(BANK.with_name("warehouse.yaml"), encoder=options.encoder) as robot:
            yield from stops_in_passing(robot)
        yield from kills(bank, options.kills)

    print("| measure | figure | |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for what, figure, holds in rows(Path(shutil.copy(BANK, folder))):
            print(f"| {what} | {figure} | {'' if holds else 'FAILED'} |", flush=True)
            passed &= holds
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
