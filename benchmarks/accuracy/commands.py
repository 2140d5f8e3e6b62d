"""Scores the Matcher on labelled utterances, in banks of several trades: right, missed, or wrong."""

from __future__ import annotations

import argparse
import logging
import sys
from collections import Counter
from itertools import product
from pathlib import Path

from sse_matcher import Matcher
from sse_matcher.bank import load_bank
from sse_train.cases import Case, Suite, outcome, read_cases, suites
from sse_train.shared_encoders import shared_encoders

ROOT = Path(__file__).resolve().parents[2]


def score(matcher: Matcher, bank: Path, cases: list[Case], verbose: bool) -> Counter[str]:
    urgent = {entry.name for entry in load_bank(bank).entries if entry.urgent}
    counts: Counter[str] = Counter()
    for case in cases:
        result = matcher.match(case["text"])
        verdict = outcome(case, result)
        language = case.get("lang", result.language)
        counts.update([verdict, language, f"{verdict} {language}"])
        is_stop = any(each["name"] in urgent for each in case["intents"])
        has_stopped = any(each.urgent for each in result.intents)
        counts.update(
            ["urgent missed"] * (is_stop and not has_stopped) + ["needless stop"] * (has_stopped and not is_stop)
        )
        if verbose and verdict != "right":
            got = [(each.name, each.slots) for each in result.intents] or result.reason or result.status
            top = [(each.name, round(each.confidence, 2)) for each in result.candidates[:1]]
            wanted = [each["name"] for each in case["intents"]] or case.get("status", "nothing")
            print(f"{verdict} ({case['kind']}): {case['text']} -> {got} {top}, not {wanted}", file=sys.stderr)
    return counts


def _cells(counts: Counter[str]) -> list[object]:
    shares = [f"{100 * counts[f'right {each}'] / counts[each]:.1f}" if counts[each] else "" for each in ("en", "zh")]
    return [*shares, counts["wrong answer"], counts["wrong action"], counts["needless stop"], counts["urgent missed"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", type=Path, help="JSON Lines files, each with a bank.yaml beside it")
    parser.add_argument("--split", default="test", choices=["dev", "test"], help="the project's own cases")
    parser.add_argument("--encoders", nargs="+", default=["auto", "none"])
    parser.add_argument("--pair-models", nargs="+", default=["3dssm", "sscnn", "none"])
    parser.add_argument("--verbose", action="store_true", help="print each case that is not right")
    options = parser.parse_args()
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    chosen = [Suite(path.stem, path.with_name("bank.yaml"), read_cases(path)) for path in options.cases] or suites(
        ROOT, options.split
    )
    print(
        "| cases | encoder | pair model | right, en % | right, zh % | wrong answers | wrong actions "
        "| of those, needless stops | urgent missed |"
    )
    print("|---" * 9 + "|")
    with shared_encoders():
        for encoder, pair_model in product(options.encoders, options.pair_models):
            scored = {
                f"{name} ({len(cases)})": score(
                    Matcher.from_bank(bank, encoder, pair_model), bank, cases, options.verbose
                )
                for name, bank, cases in chosen
            }
            scored["all"] = sum(scored.values(), Counter())
            for name, counts in scored.items():
                print("|", *(f"{cell} |" for cell in [name, encoder, pair_model, *_cells(counts)]), flush=True)


if __name__ == "__main__":
    main()
