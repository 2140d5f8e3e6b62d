"""The whole Matcher on triples: the anchors are the bank, a paraphrase should match, and a near miss must not."""

from __future__ import annotations

import argparse
import logging
import tempfile
from itertools import product
from pathlib import Path

from sse_matcher import Matcher
from sse_train.cases import read_rows, triple_banks
from sse_train.shared_encoders import shared_encoders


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
    triples = read_rows(options.file)
    print(f"| encoder | pair model | paraphrases matched, of {len(triples)} | wrong actions |\n" + "|---" * 4 + "|")
    with shared_encoders():
        for encoder, pair_model in product(options.encoders, options.pair_models):
            print(f"| {encoder} | {pair_model} |", *(f"{n} |" for n in score(triples, encoder, pair_model)), flush=True)


if __name__ == "__main__":
    main()
