"""Scores the Matcher on labelled utterances, by default those for the example banks: right, missed, or wrong."""

from __future__ import annotations

import argparse
import json
import math
import re
import sys
from collections import Counter
from itertools import product
from pathlib import Path
from typing import Any

from shared_encoders import shared_encoders

from sse_matcher import Intent, Matcher, MatchResult

HERE = Path(__file__).resolve().parent
_ARTICLE_OR_SPACE = re.compile("^(?:(?:the|an?|my|some|this|that|these|those) )+| ")

Case = dict[str, Any]


def _read(path: Path) -> list[Case]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def suites() -> dict[Path, list[Case]]:
    """Each example bank with its cases."""
    return {HERE.parent / "examples" / f"{path.stem}.yaml": _read(path) for path in sorted(HERE.glob("cases/*.jsonl"))}


def _same(got: object, expected: object) -> bool:
    if isinstance(got, int | float) and isinstance(expected, int | float):
        return math.isclose(got, expected, rel_tol=1e-3, abs_tol=1e-6)
    return len({_ARTICLE_OR_SPACE.sub("", str(value).casefold()) for value in (got, expected)}) == 1


def _is(intent: Intent, expected: Case) -> bool:
    slots = expected.get("slots", {})
    return intent.name == expected["name"] and all(_same(intent.slots.get(k), value) for k, value in slots.items())


def outcome(case: Case, result: MatchResult) -> str:
    if len(result.intents) == len(case["intents"]) and all(map(_is, result.intents, case["intents"])):
        return "right" if case.get("status", result.status) == result.status else "missed"
    if not result.intents:
        return "missed"
    if any(intent.kind == "command" for intent in result.intents):
        return "wrong action"
    # A question about an action must not be carried out, but it may be answered.
    return "right" if case["kind"] == "question" and not case["intents"] else "wrong answer"


def score(matcher: Matcher, cases: list[Case], verbose: bool) -> Counter[str]:
    counts: Counter[str] = Counter()
    for case in cases:
        result = matcher.match(case["text"])
        counts[verdict := outcome(case, result)] += 1
        if verbose and verdict != "right":
            got = [(each.name, each.slots) for each in result.intents] or result.reason or result.status
            top = [(each.name, round(each.confidence, 2), each.pair_score) for each in result.candidates[:1]]
            print(f"{verdict} ({case['kind']}): {case['text']} -> {got} {top}", file=sys.stderr)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", type=Path, help="JSON Lines files, each with a bank.yaml beside it")
    parser.add_argument("--encoders", nargs="+", default=["auto", "none"])
    parser.add_argument("--pair-models", nargs="+", default=["3dssm", "sscnn", "none"])
    parser.add_argument("--verbose", action="store_true", help="print each case that is not right")
    options = parser.parse_args()
    named = [(path.stem, path.with_name("bank.yaml"), _read(path)) for path in options.cases]
    named = named or [(bank.stem, bank, cases) for bank, cases in suites().items()]
    print("Right / wrong answers / wrong actions\n\n| cases | encoder |", " | ".join(options.pair_models), "|")
    print("|---" * (2 + len(options.pair_models)) + "|")
    with shared_encoders():
        for (name, bank, cases), encoder in product(named, options.encoders):
            matchers = (Matcher.from_bank(bank, encoder, each) for each in options.pair_models)
            counts = [score(matcher, cases, options.verbose) for matcher in matchers]
            cells = (f"{each['right']} / {each['wrong answer']} / {each['wrong action']} |" for each in counts)
            print(f"| {name} ({len(cases)}) | {encoder} |", *cells, flush=True)


if __name__ == "__main__":
    main()
