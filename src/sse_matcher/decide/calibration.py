"""Turns the evidence for a short list into chances that add up to one with "none of them"."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from sse_matcher.arrays import Array
from sse_matcher.decide.evidence import Evidence
from sse_matcher.errors import MatcherError
from sse_matcher.files.shipped import shipped
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text.mood import is_remark, question_marks

FILE = "calibration.safetensors"
_COMPARED = 4
_MOST_ENTRIES = 150
"""The largest bank that the weights were fitted on."""
_CROWDING = 0.5
"""In a larger one, any speech is near some entry by chance, so "none" gains. Tuned on CLINC150's dev split."""


def circumstances(sentence: Sentence, background: float, entries: int) -> list[float]:
    """What is the same for all entries."""
    return [
        background,
        math.log(min(entries, _MOST_ENTRIES)) / 5,
        float(sentence.language == "zh"),
        math.log1p(min(len(sentence.tokens), 30)) / 3,
        float(bool(question_marks(sentence.text))),
        float(is_remark(sentence.text)),
    ]


def features(evidence: Sequence[Evidence], shared: Sequence[float]) -> list[list[float]]:
    """For each entry: its evidence, its lead over the best of the others, and the circumstances."""
    leads = []
    for column in list(zip(*evidence, strict=True))[:_COMPARED]:
        best, second, *_ = *sorted(column, reverse=True), 0.0
        leads.append([own - (second if own == best else best) for own in column])
    return [[*own, *lead, *shared] for own, *lead in zip(evidence, *leads, strict=True)]


def logits(rows: Any, weights: Mapping[str, Any], tanh: Callable[[Any], Any]) -> Any:
    """The log odds of each entry against none: a linear part and one hidden layer. It is fitted in torch."""
    hidden = tanh(rows @ weights["inner"] + weights["inner_bias"])
    return rows @ weights["direct"] + hidden @ weights["outer"] + weights["bias"]


@cache
def _weights(profile: str) -> dict[str, Array]:
    stored = load_file(shipped(FILE))
    return {name.rpartition(".")[2]: each for name, each in stored.items() if name.startswith(f"{profile}.")}


def chances(rows: Sequence[Sequence[float]], profile: str, entries: int) -> list[float]:
    """`sse-train calibrate` fits the weights."""
    none = _CROWDING * math.log(max(1.0, entries / _MOST_ENTRIES))
    odds = [*logits(np.array(rows, np.float32), _weights(profile), np.tanh).tolist(), none]
    if math.isnan(sum(odds)):  # It would pass every test of "too low".
        raise MatcherError("a model's score is not a number. Copy or train the encoder and the pair model again.")
    most = max(odds)
    shares = [math.exp(each - most) for each in odds]
    total = sum(shares)
    return [share / total for share in shares[:-1]]
