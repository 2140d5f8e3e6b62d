"""Runs the matcher on a lesson's sentences, so that the verifier learns from the very readings that it will meet."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from sse_matcher.arrays import Array
from sse_matcher.models.loaded import Models
from sse_matcher.pipeline import Engine
from sse_matcher.text.normalise import normalise
from sse_matcher.verify.inputs import example_sentence, example_signs
from sse_train.reading.marks import parse
from sse_train.reading.material import Material, Trade

UNKNOWN = -1
_TEMPTING = 0.15
"""A wrong entry with less confidence would never come before the verifier."""


class Trial(NamedTuple):
    vectors: Array
    signs: Array
    examples: list[Array]
    """Each one's vectors and signs, side by side. Many trials share them."""
    facts: Array
    leftover: Array
    """For each token: 1, 0 or unknown."""
    is_same: bool
    confidence: float
    texts: tuple[str, str]
    """The sentence and the nearest example."""


def trials_of(material: Material, trade: Trade, models: Models) -> Iterator[Trial]:
    """Each sentence as the entry that it is labelled with, and as the one that the matcher wrongly prefers."""
    engine, language = Engine(material.in_own_language(trade.bank), models), material.language

    @cache
    def example(text: str) -> Array:
        sentence = example_sentence(text, language, engine.finder.read)
        return np.concatenate([engine.cubes.of(sentence).joined, example_signs(sentence)], axis=1).astype(np.float16)

    for line, name, is_right in trade.said:
        marked = parse(line)
        sentence = engine.read(marked.text)
        if not sentence.tokens or sentence.language != language or normalise(marked.text) in material.held_out:
            continue
        models.forget()
        readings, marks = (
            engine.ranker.rank(sentence),
            np.array(["<" in each for each in marked.of_tokens(sentence)], np.float32),
        )
        vectors = engine.cubes.of(sentence).joined.astype(np.float16)
        for reading in readings:
            is_named = reading.entry.name == name
            is_tempting = reading is readings[0] and reading.confidence > _TEMPTING
            if (
                (is_named or is_tempting)
                and reading.entry.name
                and reading.profile.speaks
                and not (reading.is_literal or reading.entry.source.urgent)
            ):
                inputs, is_same = engine.briefing.inputs(reading), is_named and is_right
                leftover = marks if is_same or (is_named and marks.any()) else np.full_like(marks, UNKNOWN)
                examples, texts = list(map(example, inputs.examples)), (sentence.text, inputs.examples[0])
                yield Trial(vectors, inputs.signs, examples, inputs.facts, leftover, is_same, reading.confidence, texts)
