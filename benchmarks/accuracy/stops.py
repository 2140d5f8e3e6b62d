"""How many cries stop the robot of examples/home.yaml, and how many innocent uses of the same words do."""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from pathlib import Path

from sse_matcher import Matcher
from sse_train.cases import FOLDERS, read_rows

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", default="test", choices=["dev", "test"])
    parser.add_argument("--encoders", nargs="+", default=["auto", "none"])
    parser.add_argument("--verbose", action="store_true", help="print each case that is not right")
    options = parser.parse_args()
    cases = read_rows(ROOT / FOLDERS[options.split] / "stops.tsv")
    print("| encoder | language | cries missed | innocent uses that stop |\n|---|---|---|---|")
    for encoder in options.encoders:
        matcher = Matcher.from_bank(ROOT / "examples" / "home.yaml", encoder)
        counts, wrong = Counter((case["language"], case["kind"]) for case in cases), Counter[tuple[str, str]]()
        for case in cases:
            stops = any(intent.urgent for intent in matcher.match(case["text"]).intents)
            if stops != (case["kind"] == "cry"):
                wrong[case["language"], case["kind"]] += 1
                if options.verbose:
                    print(f"{case['kind']}: {case['text']}", file=sys.stderr)
        for language in ("en", "zh"):
            cells = [f"{wrong[language, kind]} of {counts[language, kind]}" for kind in ("cry", "innocent")]
            print("|", *(f"{cell} |" for cell in [encoder, language, *cells]), flush=True)


if __name__ == "__main__":
    main()
