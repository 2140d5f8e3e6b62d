"""Tells a word for stopping that is an order from one in another use, by a linear model over the words around it."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterator
from functools import cache

import numpy as np
from safetensors.numpy import load_file

from sse_matcher.arrays import Array, units
from sse_matcher.decide.mention import Mention, says_nothing
from sse_matcher.files.shipped import shipped
from sse_matcher.models.vectors import Vectors
from sse_matcher.text.dictionary import part_of_speech
from sse_matcher.text.mood import is_remark
from sse_matcher.text.normalise import language_of, normalise
from sse_matcher.text.words import split_words

FILE = "weights.safetensors"
HASHED = 2**16
"""How many weights the named features share. Those of the word vectors follow."""
_VECTOR_SCALE, _BAG_SCALE, _NEAR_SCALE = 1.5, 1.2, 0.7


def chance_of_order(mention: Mention, vectors: Vectors) -> float:
    columns, values = features(mention, vectors)
    return 1 / (1 + math.exp(-float(_weights()[language_of(mention.phrase)][columns] @ values)))


def features(mention: Mention, vectors: Vectors) -> tuple[Array, Array]:
    """The columns and values of a sparse row."""
    around, before, after = map(split_words, (normalise(mention.around), mention.before, mention.after))
    names, values = zip(*_named(mention, around), strict=True)
    meanings = _VECTOR_SCALE * units(vectors.sum_of([around, before[-2:], after[:2]])).ravel()
    columns = [zlib.crc32(name.encode(errors="replace")) % HASHED for name in names]
    return np.array([*columns, *range(HASHED, HASHED + len(meanings))]), np.concatenate([values, meanings])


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
        "first": before[:1],
        "last": after[-1:],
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
    for name, words in {"before": before, "after": after, "around": around}.items():
        yield from ((f"{name}={word}", _BAG_SCALE / math.sqrt(max(4, len(words)))) for word in sorted(set(words)))


@cache
def _weights() -> dict[str, Array]:
    """`sse-train orders` fits them."""
    return load_file(shipped("orders") / FILE)
