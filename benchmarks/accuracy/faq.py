"""FAQ banks of very uneven entries, asked in fragments, with typos, and about near things that they lack."""

from __future__ import annotations

import argparse
import logging
from collections import defaultdict
from pathlib import Path
from statistics import mean

from sse_matcher import Matcher
from sse_train.reading.marks import unmarked
from sse_train.reading.material import DEV_FAQS, marked_bank

FOLDER = Path(__file__).resolve().parents[2] / "data/faq"
COLUMNS = ("answered rightly", "of entries with one question", "answered wrongly", "near questions answered")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pair-models", nargs="+", default=["3dssm", "none"])
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    print("| language | pair model |", *(f"{column} % |" for column in COLUMNS), "\n" + "|---" * 6 + "|")
    for pair_model in parser.parse_args().pair_models:
        found: dict[str, dict[str, list[bool]]] = defaultdict(lambda: {column: [] for column in COLUMNS})
        for name, bank, said in (marked_bank(FOLDER / name) for name in DEV_FAQS):
            matcher = Matcher.from_bank(FOLDER / name / "bank.yaml", pair_model=pair_model)
            lone = {entry.name for entry in bank.entries if len(entry.examples) == 1}
            right, right_if_lone, wrong, near = found["en" if said[0].line.isascii() else "zh"].values()
            for line, entry, is_meant in said:
                names = [intent.name for intent in matcher.match(unmarked(line)).intents]
                (right if is_meant else near).append(names == [entry] if is_meant else bool(names))
                right_if_lone += [names == [entry]] * (is_meant and entry in lone)
                wrong += [names not in ([], [entry])] * is_meant
        for language, own in found.items():
            print(f"| {language} | {pair_model} |", *(f"{100 * mean(each):.1f} |" for each in own.values()), flush=True)


if __name__ == "__main__":
    main()
