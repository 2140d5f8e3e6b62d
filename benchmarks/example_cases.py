"""Scores the Matcher on the development cases for the example banks: right, missed, or wrong."""

from __future__ import annotations

import argparse
import json
import math
from collections import Counter
from pathlib import Path
from typing import Any

from sse_matcher import Intent, Matcher, MatchResult

HERE = Path(__file__).resolve().parent


def suites() -> dict[Path, list[dict[str, Any]]]:
    """Each example bank with its cases."""
    return {
        HERE.parent / "examples" / f"{path.stem}.yaml": [
            json.loads(line) for line in path.read_text("utf-8").splitlines()
        ]
        for path in sorted((HERE / "cases").glob("*.jsonl"))
    }


def _same(got: object, expected: object) -> bool:
    if isinstance(got, int | float) and isinstance(expected, int | float):
        return math.isclose(got, expected, rel_tol=1e-3)
    return str(got).casefold() == str(expected).casefold()


def _is(intent: Intent, expected: dict[str, Any]) -> bool:
    slots = expected.get("slots", {})
    return intent.name == expected["name"] and all(_same(intent.slots.get(k), value) for k, value in slots.items())


def outcome(case: dict[str, Any], result: MatchResult) -> str:
    if len(result.intents) == len(case["intents"]) and all(map(_is, result.intents, case["intents"])):
        return "right" if case.get("status", result.status) == result.status else "missed"
    if not result.intents:
        return "missed"
    return "wrong action" if any(intent.kind == "command" for intent in result.intents) else "wrong answer"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", default="auto")
    parser.add_argument("--pair-model", default="3dssm")
    parser.add_argument("--verbose", action="store_true", help="print each case that is not right")
    options = parser.parse_args()
    for bank, cases in suites().items():
        matcher = Matcher.from_bank(bank, encoder=options.encoder, pair_model=options.pair_model)
        counts: Counter[str] = Counter()
        for case in cases:
            result = matcher.match(case["text"])
            counts[verdict := outcome(case, result)] += 1
            if options.verbose and verdict != "right":
                got = [(each.name, each.slots) for each in result.intents] or result.reason or result.status
                top = [(each.name, round(each.confidence, 2)) for each in result.candidates[:1]]
                print(f"  {verdict} ({case['kind']}): {case['text']} -> {got} {top}")
        print(f"{bank.stem}: {len(cases)} cases,", ", ".join(f"{name} {n}" for name, n in counts.most_common()))


if __name__ == "__main__":
    main()
