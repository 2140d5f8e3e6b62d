"""Turns the evidence for a short list into chances that add up to one with "none of them"."""

from __future__ import annotations

import json
import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sse_matcher.shipped import shipped


class Evidence(NamedTuple):
    """What speaks for one entry."""

    search: float
    nearest: float
    """The cosine to its nearest example."""
    pair: float
    """The `log_odds` of the pair model's best score against its nearest examples; 0 with no pair model."""
    covered: float
    """How well its examples and slots account for the utterance's words, from 0 to 1."""
    gap: float
    """The same for the word that they account for least."""
    anchored: float
    """How well the utterance accounts for the words of a near example."""
    opposite: float
    """1 if the utterance has the opposite of a word that the examples keep to."""
    spare: float
    """1 if the entry has slots, and the utterance has a value that none of them takes."""


def log_odds(score: float) -> float:
    """Bounded, and scaled like the other evidence, to about -1 to 1."""
    return math.log((score + 0.01) / (1.01 - score)) / 4


def doubt_features(evidence: Sequence[Evidence], background: float, entries: int) -> list[float]:
    """What speaks for none of the entries."""
    return [1.0, background, math.log(entries) / 5, *max(evidence)]


@cache
def _weights() -> dict[str, dict[str, list[float]]]:
    return json.loads(shipped("calibration.json").read_text("utf-8"))


def chances(evidence: Sequence[Evidence], doubt: Sequence[float], profile: str) -> list[float]:
    """A multinomial logit, whose weights benchmarks/calibrate.py fits."""
    weights = _weights()[profile]
    logits = [*(_dot(weights["entry"], each) for each in evidence), _dot(weights["doubt"], doubt)]
    odds = [math.exp(logit - max(logits)) for logit in logits]
    return [each / sum(odds) for each in odds[:-1]]


def _dot(weights: Sequence[float], features: Sequence[float]) -> float:
    return sum(weight * feature for weight, feature in zip(weights, features, strict=True))
