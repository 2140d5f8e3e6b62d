"""How often the Matcher's top candidate is right on public intent sets, with 10 examples for each intent."""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path

from intent_sets import SETS, read_split, write_bank

from sse_matcher import Matcher


def accuracy(data: Path, name: str, split: str, encoder: str, pair_model: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        bank = write_bank(read_split(data, name, "train_10"), Path(folder, "bank.yaml"))
        matcher = Matcher.from_bank(bank, encoder=encoder, pair_model=pair_model)
    rows = read_split(data, name, split)
    tops = [[candidate.name for candidate in matcher.match(row.text).candidates[:1]] for row in rows]
    return 100 * sum(top == [row.intent] for top, row in zip(tops, rows, strict=True)) / len(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with one folder for each set")
    parser.add_argument("--sets", nargs="+", default=SETS)
    parser.add_argument("--split", default="test", help="use dev while tuning")
    parser.add_argument("--encoders", nargs="+", default=["auto", "none"])
    parser.add_argument("--pair-model", default="3dssm")
    options = parser.parse_args()
    print("| set |", " | ".join(f"`encoder={encoder}`" for encoder in options.encoders), "|")
    print("|---" * (1 + len(options.encoders)) + "|")
    for name in options.sets:
        figures = [accuracy(options.data, name, options.split, each, options.pair_model) for each in options.encoders]
        print(f"| {name} |", " | ".join(f"{figure:.1f}" for figure in figures), "|", flush=True)


if __name__ == "__main__":
    main()
