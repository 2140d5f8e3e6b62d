"""Shipped linear models that say what kind of turn an outline is, and which words each kind accounts for."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from sse_matcher.files.shipped import shipped
from sse_matcher.text import lexicon
from sse_matcher.text.normalise import HAN_RUN
from sse_matcher.text.traced import Span

NEW, OLD = "@", "="
"""In an outline these stand for a value, and for one that the last request had."""
NONE = "none"
FOLLOW_UPS, REPLIES = "follow_ups", "replies"
_LONGEST_RUN = 3
_ALIKE = {"value": "name", "name": "value"}
"""These share some wordings, such as "it's Anna"."""


class Kinds:
    """`sse-train turns` fits them."""

    def __init__(self, folder: Path, name: str) -> None:
        described = json.loads((folder / f"{name}.json").read_text("utf-8"))
        self._known = {kind: frozenset(pieces) for kind, pieces in described["known"].items()}
        self._rows = {feature: row for row, feature in enumerate(described["features"].split("|"))}
        arrays = load_file(folder / f"{name}.safetensors")
        self._weights = arrays["codes"] * arrays["scale"]

    def knows(self, kind: str, word: str) -> bool:
        return self._known[kind].issuperset(pieces_of(word))

    def chance(self, kind: str, outline: Sequence[str]) -> float:
        scores = self._weights[[self._rows[each] for each in features(outline) if each in self._rows]].sum(0)
        odds = np.exp(scores - scores.max())
        return float(odds[[each in (kind, _ALIKE.get(kind)) for each in self._known]].sum() / odds.sum())


@cache
def kinds(name: str) -> Kinds:
    return Kinds(shipped("turns"), name)


def features(outline: Sequence[str]) -> list[str]:
    """Runs of words, or of Chinese characters."""
    units = ["^", *(unit for word in outline for unit in (word if HAN_RUN.fullmatch(word) else word.split())), "$"]
    sizes = range(1, _LONGEST_RUN + 1)
    return list(dict.fromkeys(" ".join(units[at : at + n]) for n in sizes for at in range(len(units) - n + 1)))


def pieces_of(word: str) -> list[str]:
    """Chinese is not always cut alike, so a word of it is known by its pairs of characters."""
    return [*word, *map("".join, pairwise(word))] if HAN_RUN.fullmatch(word) else word.split()


def padding(text: str, words: Sequence[Span]) -> set[int]:
    """The places of the words that no outline has: "the", and the courtesies that show nothing."""
    found = lexicon.pattern("courtesy").finditer(text)
    spans = [each.span() for each in found if each[0] not in lexicon.words("turn_marks")]
    return {
        place
        for place, (start, end) in enumerate(words)
        if text[start:end] == "the" or any(left <= start and end <= right for left, right in spans)
    }
