"""The whole Matcher on triples: the anchors are the bank, a paraphrase should match, and a near miss must not."""

from __future__ import annotations

import argparse
import logging
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from intent_sets import NO_ENTRY, Row, write_bank
from shared_encoders import shared_encoders
from triples import read_triples

from sse_matcher import Matcher

_ENTRIES = 10


def triple_banks(triples: list[dict[str, str]], folder: Path) -> Iterator[tuple[Path, list[Row]]]:
    """Small banks in one language, with one example for each command, and what is said to each."""
    for language in dict.fromkeys(row["lang"] for row in triples):
        rows = [row for row in triples if row["lang"] == language]
        count = max(1, len(rows) // _ENTRIES)
        for chosen in (rows[start::count] for start in range(count)):
            named = {f"c{number}": row for number, row in enumerate(chosen)}
            said = [Row(row["same"], name) for name, row in named.items()]
            said += [Row(row["different"], NO_ENTRY) for row in chosen]
            yield write_bank([Row(row["anchor"], name) for name, row in named.items()], folder / "bank.yaml"), said


def score(triples: list[dict[str, str]], encoder: str, pair_model: str) -> tuple[int, int]:
    right = wrong = 0
    with tempfile.TemporaryDirectory() as folder:
        for bank, said in triple_banks(triples, Path(folder)):
            matcher = Matcher.from_bank(bank, encoder, pair_model)
            for text, expected in said:
                names = [intent.name for intent in matcher.match(text).intents]
                right += names == [expected]
                wrong += bool(names) and names != [expected]
    return right, wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a TSV file with kind, lang, anchor, same and different")
    parser.add_argument("--encoders", nargs="+", default=["auto", "none"])
    parser.add_argument("--pair-models", nargs="+", default=["3dssm", "sscnn", "none"])
    options = parser.parse_args()
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    triples = read_triples(options.file)
    print(f"| encoder | pair model | paraphrases matched, of {len(triples)} | wrong actions |\n" + "|---" * 4 + "|")
    with shared_encoders():
        for encoder, pair_model in product(options.encoders, options.pair_models):
            print(f"| {encoder} | {pair_model} |", *(f"{n} |" for n in score(triples, encoder, pair_model)), flush=True)


if __name__ == "__main__":
    main()
