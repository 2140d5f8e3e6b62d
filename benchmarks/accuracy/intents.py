"""How often the Matcher's top candidate is right on public intent sets, with 10 examples for each intent."""

from __future__ import annotations

import argparse
import logging
import tempfile
from itertools import product
from pathlib import Path

from sse_matcher import Matcher
from sse_train.intent_sets import SETS, read_split, write_bank
from sse_train.shared_encoders import shared_encoders


def accuracy(data: Path, name: str, split: str, encoder: str, pair_model: str) -> tuple[float, float]:
    """The shares of sentences, in percent, whose top candidate is right, and that are matched to a wrong intent."""
    with tempfile.TemporaryDirectory() as folder:
        bank = write_bank(read_split(data, name, "train_10"), Path(folder, "bank.yaml"))
        matcher = Matcher.from_bank(bank, encoder=encoder, pair_model=pair_model)
    rows, right, wrong = read_split(data, name, split), 0, 0
    for row in rows:
        result = matcher.match(row.text)
        right += [candidate.name for candidate in result.candidates[:1]] == [row.intent]
        wrong += any(intent.name != row.intent for intent in result.intents)
    return 100 * right / len(rows), 100 * wrong / len(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with one folder for each set")
    parser.add_argument("--sets", nargs="+", default=SETS)
    parser.add_argument("--split", default="test", help="use dev while tuning")
    parser.add_argument("--encoders", nargs="+", default=["auto", "none"])
    parser.add_argument("--pair-models", nargs="+", default=["3dssm", "sscnn", "none"])
    options = parser.parse_args()
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    print("| set | encoder |", " | ".join(options.pair_models), "|\n" + "|---" * (2 + len(options.pair_models)) + "|")
    with shared_encoders():
        for name, encoder in product(options.sets, options.encoders):
            figures = [accuracy(options.data, name, options.split, encoder, each) for each in options.pair_models]
            print(f"| {name} | {encoder} |", *(f"{right:.2f} ({wrong:.2f}) |" for right, wrong in figures), flush=True)


if __name__ == "__main__":
    main()
