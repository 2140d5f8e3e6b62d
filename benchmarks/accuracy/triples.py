"""How often a pair model scores a paraphrase above a near miss, and above an unrelated sentence."""

from __future__ import annotations

import argparse
import random
import statistics
from pathlib import Path

from sse_matcher.models.pair import PairModel
from sse_matcher.text.normalise import normalise
from sse_train.cases import read_rows

_UNRELATED = 10


def wins(model: PairModel, rows: list[dict[str, str]]) -> list[tuple[float, float]]:
    """Unrelated sentences are the paraphrases of other rows in the same language, drawn with a fixed seed."""
    chance, outcomes = random.Random(0), []
    for row in rows:
        others = [each["same"] for each in rows if each["lang"] == row["lang"] and each is not row]
        texts = (row["same"], row["different"], *chance.sample(others, min(_UNRELATED, len(others))))
        same, different, *unrelated = model.score([(normalise(row["anchor"]), normalise(text)) for text in texts])
        outcomes.append((float(same > different), statistics.fmean(same > each for each in unrelated)))
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a TSV file with kind, lang, anchor, same and different")
    parser.add_argument("--pair-model", default="3dssm")
    options = parser.parse_args()
    rows = read_rows(options.file)
    outcomes = wins(PairModel.load(options.pair_model, "cpu"), rows)
    print("| rows | count | above the near miss | above an unrelated sentence |\n|---|---|---|---|")
    for name in dict.fromkeys(["all", *(row["lang"] for row in rows), *(row["kind"] for row in rows)]):
        chosen = [won for won, row in zip(outcomes, rows, strict=True) if name in ("all", row["lang"], row["kind"])]
        shares = (f"{100 * statistics.fmean(column):.1f}" for column in zip(*chosen, strict=True))
        print(f"| {name} | {len(chosen)} |", " | ".join(shares), "|")


if __name__ == "__main__":
    main()
