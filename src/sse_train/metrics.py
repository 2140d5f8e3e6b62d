"""How well scores agree with labels."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy import special, stats

from sse_matcher.models.pair import PairModel
from sse_train.pairs import Pair, label_scale

Figures = dict[str, float | None]


def _scores(model: PairModel, pairs: list[Pair]) -> tuple[list[float], list[float]]:
    """With their labels. Pairs of like length are scored together."""
    ordered = sorted(pairs, key=lambda pair: len(pair.first) + len(pair.second))
    return model.score([(pair.first, pair.second) for pair in ordered]), [pair.label for pair in ordered]


def evaluate(model: PairModel, pairs: list[Pair]) -> Figures:
    return measure(*_scores(model, pairs), label_scale(pairs))


def best_threshold(model: PairModel, sets: Sequence[list[Pair]]) -> float:
    """The logit from which "the same" is right most often."""
    cuts, right = np.linspace(-5, 5, 101), np.zeros(101)
    for pairs in sets:
        scores, labels = map(np.array, _scores(model, pairs))
        right += ((scores >= special.expit(cuts)[:, None]) == (labels >= label_scale(pairs) / 2)).sum(1)
    return float(min(cuts[right == right.max()], key=abs))


def measure(scores: list[float], labels: list[float], scale: int) -> Figures:
    """A pair counts as "the same" from half the scale up. A figure that is undefined for the data is None."""
    predicted, expected = np.array(scores) * scale, np.array(labels)
    said, true = predicted >= scale / 2, expected >= scale / 2
    hits = int((said & true).sum())
    varies = np.ptp(predicted) > 0 and np.ptp(expected) > 0
    return {
        "pairs": len(labels),
        "accuracy": float((said == true).mean()),
        "precision": _share(hits, said.sum()),
        "recall": _share(hits, true.sum()),
        "f1": _share(2 * hits, said.sum() + true.sum()),
        "pearson": float(stats.pearsonr(predicted, expected)[0]) if varies else None,
        "spearman": float(stats.spearmanr(predicted, expected)[0]) if varies else None,
        "rounded_accuracy": float((np.floor(predicted + 0.5) == np.floor(expected + 0.5)).mean()),
    }


def _share(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None


def describe(figures: Figures) -> list[tuple[str, str]]:
    return [(name, "undefined" if value is None else str(round(value, 4))) for name, value in figures.items()]
