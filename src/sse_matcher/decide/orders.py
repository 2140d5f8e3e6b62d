"""Tells a word for stopping that is an order from one in another use, by a small model of the words around it."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from safetensors.numpy import load_file

from sse_matcher.arrays import Array, sigmoid, units
from sse_matcher.decide.mention import Mention, says_nothing
from sse_matcher.files.shipped import shipped
from sse_matcher.models.vectors import Vectors
from sse_matcher.text.dictionary import part_of_speech
from sse_matcher.text.mood import is_remark
from sse_matcher.text.normalise import language_of, normalise
from sse_matcher.text.words import split_words

FILE = "weights.safetensors"
_VECTOR_SCALE, _BAG_SCALE, _NEAR_SCALE = 1.5, 1.2, 0.7


class Features(NamedTuple):
    keys: Array
    """The checksums of the named features."""
    values: Array
    meanings: Array


class Weights(NamedTuple):
    """Of one hidden layer."""

    keys: Array
    """Sorted, one for each row of `named`."""
    named: Array
    meanings: Array
    output: Array

    def chance(self, row: Features) -> float:
        places = np.searchsorted(self.keys, row.keys) % len(self.keys)
        hidden = (row.values * (self.keys[places] == row.keys)) @ self.named[places] + row.meanings @ self.meanings
        return sigmoid(np.maximum(hidden, 0) @ self.output)


def chance_of_order(mention: Mention, vectors: Vectors) -> float:
    return _weights(language_of(mention.phrase)).chance(features(mention, vectors))


def features(mention: Mention, vectors: Vectors) -> Features:
    around, before, after = map(split_words, (normalise(mention.around), mention.before, mention.after))
    names, values = zip(*_named(mention, around), strict=True)
    keys = np.array([zlib.crc32(name.encode(errors="replace")) for name in names], np.uint32)
    bags = [around, before, after, before[-2:], after[:2], [mention.word]]
    return Features(keys, np.array(values, np.float32), _VECTOR_SCALE * units(vectors.sum_of(bags)).ravel())


def _named(mention: Mention, around: list[str]) -> Iterator[tuple[str, float]]:
    is_english = mention.phrase.isascii()
    before, after = (each.split() if is_english else list(each) for each in (mention.before, mention.after))
    left, right = ["^", "^", "^", *before], [*after, "$", "$", "$"]
    facts = {
        "phrase": mention.phrase,
        "word": mention.word,
        **{f"left {size}": left[-size:] for size in (1, 2, 3)},
        **{f"right {size}": right[:size] for size in (1, 2, 3)},
        "between": [left[-1], right[0]],
        "phrase and left": [mention.phrase, left[-1]],
        "phrase and right": [mention.phrase, right[0]],
        **{f"first {size}": before[:size] for size in (1, 2)},
        **{f"last {size}": after[-size:] for size in (1, 2)},
        "ends": [before[:1], after[-1:]],
        "sizes": [min(len(before), 4), min(len(after), 4)],
        "form": mention.has_form_of_order,
        "alone": [says_nothing(mention.before), says_nothing(mention.after)],
        "remark follows": is_remark(mention.after),
        "exclaimed": any(mark in mention.around for mark in "!！"),
        "in longer word": mention.is_in_longer_word,
    }
    if is_english:
        facts |= {"gerund follows": right[0].endswith("ing"), "past": any(word.endswith("ed") for word in before)}
    else:
        beside = {
            "left": split_words(mention.before)[-1:],
            "own": [mention.word],
            "right": split_words(mention.after)[:1],
        }
        facts |= {f"{side} tag": list(map(part_of_speech, words)) for side, words in beside.items()}
    yield from ((f"{name}={value}", 1.0) for name, value in facts.items())
    for name, words in {"near left": left[-4:], "near right": right[:4]}.items():
        yield from ((f"{name}={word}", _NEAR_SCALE) for word in sorted(set(words)))
    bags = {"before": before, "after": after, "around": around}
    bags |= {f"pairs {side}": list(map(" ".join, pairwise(bags[side]))) for side in ("before", "after")}
    for name, words in bags.items():
        yield from ((f"{name}={word}", _BAG_SCALE / math.sqrt(max(4, len(words)))) for word in sorted(set(words)))


@cache
def _weights(language: str) -> Weights:
    """`sse-train orders` fits them."""
    arrays = load_file(shipped("orders") / FILE)
    keys, *rest = (arrays[f"{language}.{name}"] for name in Weights._fields)
    return Weights(keys, *(each.astype(np.float32) for each in rest))
