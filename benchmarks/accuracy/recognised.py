"""How the Matcher does on a speech recogniser's text of SNIPS, beside the text that was spoken."""

from __future__ import annotations

import argparse
import csv
import logging
import random
import tempfile
from pathlib import Path

from sse_matcher import Matcher
from sse_train.intent_sets import Row, read_split, write_bank


def _references(data: Path, split: str) -> list[Row]:
    with (data / "snips_asr" / f"{split}.tsv").open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Row(row["reference"], row["intent"]) for row in rows]


def score(matcher: Matcher, rows: list[Row]) -> list[float]:
    """The shares, in percent, whose top candidate is right, that match only their intent, and that match another."""
    top = right = wrong = 0
    for row in rows:
        result = matcher.match(row.text)
        names = {intent.name for intent in result.intents}
        top += [candidate.name for candidate in result.candidates[:1]] == [row.intent]
        right += names == {row.intent}
        wrong += bool(names - {row.intent})
    return [100 * count / len(rows) for count in (top, right, wrong)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder that holds snips and snips_asr")
    parser.add_argument("--split", default="test", help="use dev while tuning")
    parser.add_argument("--count", type=int, help="score a seeded sample of this many rows, not all")
    parser.add_argument("--encoder", default="auto")
    parser.add_argument("--pair-model", default="3dssm")
    options = parser.parse_args()
    if options.count is not None and options.count < 1:
        parser.error("--count must be at least 1")
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    recognised = read_split(options.data, "snips_asr", options.split)
    texts = {"reference": _references(options.data, options.split), "recognised": recognised}
    chosen = random.Random(0).sample(range(len(recognised)), len(recognised))[: options.count]
    with tempfile.TemporaryDirectory() as folder:
        bank = write_bank(read_split(options.data, "snips", "train_10"), Path(folder, "bank.yaml"))
        matcher = Matcher.from_bank(bank, options.encoder, options.pair_model)
    print("| text | top candidate right % | matched rightly % | matched wrongly % |\n" + "|---" * 4 + "|")
    for name, rows in texts.items():
        figures = score(matcher, [rows[index] for index in chosen])
        print(f"| {name} ({len(chosen)}) |", *(f"{figure:.1f} |" for figure in figures), flush=True)


if __name__ == "__main__":
    main()
