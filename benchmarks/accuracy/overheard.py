"""How often the robot of examples/home.yaml breaks into people's talk among themselves."""

from __future__ import annotations

import argparse
import logging
import random
from collections import Counter
from pathlib import Path

from sse_matcher import Matcher, MatchResult
from sse_train.reading.harvest import talk

ROOT = Path(__file__).resolve().parents[2]
LINES = 1000
KINDS = ("stops", "other actions", "answers", "questions")


def reaction(result: MatchResult) -> str:
    if not result.matched:
        return "" if result.status == "rejected" else "questions"
    if any(intent.urgent for intent in result.intents):
        return "stops"
    return "other actions" if any(intent.kind == "command" for intent in result.intents) else "answers"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with talk/")
    parser.add_argument("--pair-models", nargs="+", default=["3dssm", "none"])
    options = parser.parse_args()
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    print(f"| of {LINES:,} lines | pair model | {' | '.join(KINDS)} |\n" + "|---" * 6 + "|")
    for pair_model in options.pair_models:
        matcher = Matcher.from_bank(ROOT / "examples/home.yaml", pair_model=pair_model)
        for language in ("en", "zh"):
            lines = sorted(set(talk(options.data, language, "dev")) - set(talk(options.data, language)))
            lines = random.Random(0).sample(lines, min(LINES, len(lines)))
            counts = Counter(reaction(matcher.match(line)) for line in lines)
            print(
                f"| {language} | {pair_model} |",
                *(f"{LINES * counts[kind] / len(lines):.0f} |" for kind in KINDS),
                flush=True,
            )


if __name__ == "__main__":
    main()
