"""How well the Matcher tells CLINC150's intents from its out-of-scope rows, and how true its confidence is."""

from __future__ import annotations

import argparse
import logging
import tempfile
from itertools import product
from pathlib import Path
from typing import NamedTuple

from sse_matcher import Matcher
from sse_train.intent_sets import read_split, write_bank
from sse_train.shared_encoders import shared_encoders

BINS = 10


class Outcome(NamedTuple):
    in_scope: bool
    matched: bool
    acted_rightly: bool
    confidence: float
    """That of the top candidate."""
    top_is_right: bool


def outcomes(data: Path, split: str, kind: str, encoder: str) -> list[Outcome]:
    with tempfile.TemporaryDirectory() as folder:
        bank = write_bank(read_split(data, "clinc150", "train_10"), Path(folder, "bank.yaml"), kind)
        matcher = Matcher.from_bank(bank, encoder)
    found = []
    for text, intent in [*read_split(data, "clinc150", split), *read_split(data, "clinc150", f"oos_{split}")]:
        result = matcher.match(text)
        name, confidence = next(((each.name, each.confidence) for each in result.candidates), ("", 0.0))
        names = [each.name for each in result.intents]
        found.append(Outcome(intent != "oos", result.matched, names == [intent], confidence, name == intent))
    return found


def reliability(found: list[Outcome]) -> list[tuple[int, float, float]]:
    """For each tenth of the confidence scale that is used: the rows, their mean confidence, and the share right."""
    bins = [[each for each in found if min(int(each.confidence * BINS), BINS - 1) == n] for n in range(BINS)]
    return [
        (
            len(rows),
            sum(each.confidence for each in rows) / len(rows),
            sum(each.top_is_right for each in rows) / len(rows),
        )
        for rows in bins
        if rows
    ]


def plot(curves: dict[str, list[tuple[int, float, float]]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(4.6, 4.2), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="grey", linestyle=":", label="perfect")
    for label, curve in curves.items():
        axes.plot([point[1] for point in curve], [point[2] for point in curve], marker="o", label=label)
    axes.set(
        xlabel="confidence of the top candidate", ylabel="share that is right", title="CLINC150 with out-of-scope rows"
    )
    axes.legend()
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with one folder for each intent set")
    parser.add_argument("--split", default="test", help="use dev while tuning")
    parser.add_argument("--encoders", nargs="+", default=["auto"])
    parser.add_argument("--plot", type=Path, help="a PNG file for the reliability plot")
    options = parser.parse_args()
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    print("| intents as | encoder | in scope, matched rightly % | out of scope, not matched % | calibration error |")
    print("|---" * 5 + "|")
    curves = {}
    with shared_encoders():
        for encoder, kind in product(options.encoders, ("commands", "faq")):
            found = outcomes(options.data, options.split, kind, encoder)
            inside, outside = ([each for each in found if each.in_scope == side] for side in (True, False))
            right = 100 * sum(each.acted_rightly for each in inside) / len(inside)
            refused = 100 * sum(not each.matched for each in outside) / len(outside)
            curve = curves[f"{kind}, encoder={encoder}"] = reliability(found)
            error = sum(rows * abs(said - true) for rows, said, true in curve) / len(found)
            print(f"| {kind} | {encoder} | {right:.1f} | {refused:.1f} | {error:.3f} |", flush=True)
    if options.plot:
        plot(curves, options.plot)


if __name__ == "__main__":
    main()
