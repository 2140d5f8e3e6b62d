"""How well scores agree with labels."""

from __future__ import annotations

import numpy as np
from scipy import stats

from sse_matcher.models.pair import PairModel
from sse_train.pairs import Pair, label_scale


def evaluate(model: PairModel, pairs: list[Pair]) -> dict[str, float | None]:
    ordered = sorted(pairs, key=lambda pair: len(pair.first) + len(pair.second))
    scores = model.score([(pair.first, pair.second) for pair in ordered])
    return measure(scores, [pair.label for pair in ordered], label_scale(pairs))


def measure(scores: list[float], labels: list[float], scale: int) -> dict[str, float | None]:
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


def describe(figures: dict[str, float | None]) -> list[tuple[str, str]]:
    return [(name, "undefined" if value is None else str(round(value, 4))) for name, value in figures.items()]
