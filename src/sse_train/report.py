"""What a run leaves for people to read: the model card and the plot."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from sse_train.metrics import Figures, describe
from sse_train.recipe import Recipe
from sse_train.trainer import History

PLOT = "training.png"
_POINTS_IN_AN_EPOCH = 20


def write_card(path: Path, recipe: Recipe, pairs: int, figures: Sequence[Figures]) -> None:
    names = [f"data set {number}" for number in range(1, len(figures) + 1)] if len(figures) > 1 else ["value"]
    columns = [describe(each) for each in figures]
    rows = [["measure", *names], ["---"] * (1 + len(names))]
    rows += [[cells[0][0], *(value for _, value in cells)] for cells in zip(*columns, strict=True)]
    path.write_text(
        f"# Pair model: {recipe.model.upper()}\n\nTrained by `sse-train` with `recipe.yaml` on {pairs:,} pairs. "
        f"Give this folder as `pair_model`.\n\nTerms: {recipe.terms or 'those of its training data.'}\n\n"
        "On the dev pairs, which also chose the epoch:\n\n"
        + "".join(f"| {' | '.join(row)} |\n" for row in rows)
        + f"\n![Loss and dev {recipe.training.measure} by epoch]({PLOT})\n",
        "utf-8",
    )


def write_plot(path: Path, history: History, measure: str) -> None:
    figure = Figure(figsize=(8, 3), layout="constrained")
    left, right = figure.subplots(1, 2)
    points = []
    for epoch, losses in enumerate(history.losses):
        parts = np.array_split(losses, min(_POINTS_IN_AN_EPOCH, len(losses)))
        points += [(epoch + (place + 1) / len(parts), part.mean()) for place, part in enumerate(parts)]
    left.plot(*zip(*points, strict=True))
    left.set(xlabel="epoch", ylabel="training loss")
    right.plot(range(1, len(history.measures) + 1), history.measures, marker=".")
    right.plot(history.best_epoch, max(history.measures), "o", label="kept")
    right.set(xlabel="epoch", ylabel=f"dev {measure.replace('_', ' ')}")
    right.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    right.legend()
    figure.savefig(path, dpi=100)
