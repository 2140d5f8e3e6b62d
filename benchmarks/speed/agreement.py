"""Whether a GPU gives the CPU's results on the dev cases. Its encoder has 16-bit weights, and the CPU's has 8."""

from __future__ import annotations

import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sse_matcher import Matcher, MatchResult
from sse_matcher.text.languages import LANGUAGES
from sse_matcher.text.normalise import language_of
from sse_train.cases import Case, outcome, suites


class Compared(NamedTuple):
    case: Case
    ours: MatchResult
    cpu: MatchResult


def compare(repository: Path, device: str, count: int) -> dict[str, list[Compared]]:
    """The first `count` cases of each language."""
    found: dict[str, list[Compared]] = {language: [] for language in LANGUAGES}
    for _, bank, cases in suites(repository, "dev"):
        if all(len(own) == count for own in found.values()):
            break
        matchers = [Matcher.from_bank(bank, device=each) for each in (device, "cpu")]
        for case in cases:
            if len(own := found[language_of(case["text"])]) < count:
                own.append(Compared(case, *(matcher.match(case["text"]) for matcher in matchers)))
    return found


def figures(compared: list[Compared]) -> Iterator[tuple[str, ...]]:
    """Each measure with the device's figure, and the CPU's where it has one."""
    best = [(ours.candidates[0], cpu.candidates[0]) for _, ours, cpu in compared if ours.candidates and cpu.candidates]
    gaps = [abs(ours.confidence - cpu.confidence) for ours, cpu in best if ours.name == cpu.name]
    same = sum(_meaning(ours) == _meaning(cpu) for _, ours, cpu in compared)
    yield "dev cases with the CPU's result", f"{same} of {len(compared)}"
    yield "with the CPU's best entry", f"{len(gaps)} of {len(best)}"
    if gaps:
        yield "its confidence differs by: median, most", f"{statistics.median(gaps):.4f}, {max(gaps):.3f}"
    outcomes = [[outcome(each.case, getattr(each, side)) for each in compared] for side in ("ours", "cpu")]
    ours, cpu = (f"{own.count('right')}, {own.count('wrong action')}" for own in outcomes)
    yield "right, wrong actions", ours, f"CPU: {cpu}"


def _meaning(result: MatchResult) -> object:
    return result.status, result.reason, [(intent.name, intent.slots) for intent in result.intents]
