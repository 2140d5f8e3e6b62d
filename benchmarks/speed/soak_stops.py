"""The soak benchmark's stops: in floods, and behind the slowest legal input."""

from __future__ import annotations

import functools
import itertools
import math
import random
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from soak_rig import Robot, Row
from sse_matcher_pkg.node.utterance_queue import MAX_WAITING

from sse_matcher.bank import load_bank
from sse_msgs.srv import Match

COMPOUND = "go to the kitchen and then move forward {} millimetres"
FLOOD_PER_SECOND, STOPS = 1000, 20
WAREHOUSE = (
    "take tote T {} to packing",
    "could you drive to slot B {}",
    "go to slot C {} and then go to shipping",
)
IN_PASSING = ("next stop is slot A {}", "don't stop at slot D {}", "he waited {} seconds at the bus stop")
PASSING_RATES = (100, 200, 300)
STOP_MS, SLOWEST_MS, MAX_DELAY = 100, 500, 3.0


def stops_in_passing(robot: Robot) -> Iterator[Row]:
    """On the warehouse's bank, 30% of a flood have an urgent word that is no order."""
    say, chance, times = robot.recogniser(), random.Random(0), []

    def pour(rate: int, count: int) -> None:
        start = time.monotonic()
        for place in range(count):
            time.sleep(max(0.0, start + place / rate - time.monotonic()))
            say(chance.choice(IN_PASSING if chance.random() < 0.3 else WAREHOUSE).format(chance.randrange(1, 10_000)))

    for rate in PASSING_RATES:
        for _ in range(STOPS):
            pour(rate, rate)
            times.append(stop_ms(robot, say, "stop going to packing", functools.partial(pour, rate, 2)))
    rates = ", ".join(map(str, PASSING_RATES))
    yield timed(f'"stop going to packing" among {rates} a second with "stop" in passing', times)
    others = sum(text != "stop going to packing" for _, text, _ in robot.heard["stop"])
    yield "of those in passing, taken for a stop", others, others == 0


def stops_behind_slow_inputs(robot: Robot, bank: Path) -> Iterator[Row]:
    """Each slow input is 1,000 characters of the bank's Chinese commands, shuffled, and has no urgent word."""
    entries = [entry for entry in load_bank(bank).entries if entry.kind == "command"]
    texts = {urgent: "".join(e.text for x in entries if x.urgent == urgent for e in x.examples) for urgent in (0, 1)}
    characters = [each for each in texts[0] if each.isalpha() and not each.isascii() and each not in texts[1]]
    say, chance = robot.recogniser(), random.Random(0)
    call, other = robot.client(Match, "match"), robot.client(Match, "match")

    def slow() -> str:
        return "".join(chance.choices(characters, k=1000))

    def called_ms(client: Callable[..., Any], **request: object) -> tuple[float, Any]:
        start = time.monotonic()
        reply = client(**request)
        return 1000 * (time.monotonic() - start), reply

    worst = max(called_ms(call, text=slow(), alternatives=[slow() for _ in range(10)])[0] for _ in range(STOPS))
    yield f"ms for a slow input with 10 slow alternatives, worst of {STOPS}", f"{worst:.0f}", worst < SLOWEST_MS
    for words in ("stop", "that's far enough"):
        on_topic, in_calls = [], []
        for _ in range(STOPS):
            say(slow())
            on_topic.append(stop_ms(robot, say, words, lambda: time.sleep(0.002)))
            time.sleep(SLOWEST_MS / 1000)
            with ThreadPoolExecutor(1) as pool:
                pool.submit(other, text=slow())
                time.sleep(0.01)
                ms, reply = called_ms(call, text=words)
                in_calls.append(ms if reply.intent == "stop" else math.inf)
        yield timed(f'"{words}" behind a slow input', on_topic)
        yield timed(f'"{words}" behind a slow call to `/match`', in_calls)


def stop_ms(robot: Robot, say: Callable[[str], None], words: str, meanwhile: Callable[[], None]) -> float:
    """Infinite for a stop that is lost."""
    stops, before, start = robot.heard["stop"], len(robot.heard["stop"]), time.monotonic()
    say(words)
    while not (came := [when for when, text, _ in stops[before:] if text == words]) and time.monotonic() - start < 5:
        meanwhile()
    return 1000 * (min(came, default=math.inf) - start)


def timed(what: str, times: list[float]) -> Row:
    figures = f"{statistics.median(times):.0f}, {max(times):.0f}"
    return f"ms to {what}: median, worst of {len(times)}", figures, max(times) < STOP_MS


def flood(robot: Robot) -> Iterator[Row]:
    say, numbers = robot.recogniser(), itertools.count(1)
    said_at: dict[str, float] = {}
    asked_to_stop: list[float] = []

    def pour(count: int, seconds: float) -> None:
        start = time.monotonic()
        for place in range(count):
            time.sleep(max(0.0, start + seconds * place / count - time.monotonic()))
            text = COMPOUND.format(f"{100 + next(numbers) / 100:.2f}")
            said_at[text] = time.monotonic()
            say(text)

    def settle() -> None:
        time.sleep(1.5)  # For the next report.
        robot.wait_for(lambda: robot.diagnostics["waiting"] == robot.diagnostics["checks_waiting"] == "0")
        time.sleep(1.5)

    before = int(robot.diagnostics["dropped"])
    for messages in robot.heard.values():
        messages.clear()
    for words in ("stop", "stop before the stairs", "that's far enough"):
        times = []
        for _ in range(STOPS):
            pour(FLOOD_PER_SECOND // 2, 0.5)
            asked_to_stop.append(time.monotonic())
            times.append(stop_ms(robot, say, words, lambda: pour(5, 5 / FLOOD_PER_SECOND)))
        yield timed(f'"{words}" in the flood', times)
    pour(3 * FLOOD_PER_SECOND, 3)
    settle()
    results = robot.heard["match_result"]
    answered = sum(text in said_at and status != "error" for _, text, status in results)
    dropped = int(robot.diagnostics["dropped"]) - before
    yield "longest queue in the diagnostics", robot.most_waiting, 0 < robot.most_waiting <= MAX_WAITING
    adds_up = answered + dropped == len(said_at)
    yield f"of {len(said_at):,} in the flood: answered, counted as dropped", f"{answered:,}; {dropped:,}", adds_up
    oldest = max(came - said_at[text] for came, text, _ in robot.heard["intent"] if text in said_at)
    yield "longest wait from utterance to intent, in seconds", f"{oldest:.2f}", oldest < MAX_DELAY + 0.5
    stopped, late, stops_said = 0.0, 0, iter(asked_to_stop)
    for _, text, _ in robot.heard["intent"]:
        stopped = next(stops_said) if text not in said_at else stopped
        late += text in said_at and said_at[text] < stopped
    yield 'commands from before a "stop" that came out after it', late, late == 0
