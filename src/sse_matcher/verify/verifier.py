"""Runs the shipped 3DSSM that aligns a clause with an entry's examples. The examples' halves are worked out once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from sse_matcher.arrays import Array
from sse_matcher.effort import Effort, spend
from sse_matcher.files.cache import signature
from sse_matcher.files.keeping import Keeper
from sse_matcher.files.shipped import shipped
from sse_matcher.models.runtime.sessions import run_shipped
from sse_matcher.slots.cube import Cubes
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text.languages import LANGUAGES
from sse_matcher.text.traced import Traced
from sse_matcher.verify.inputs import Inputs, example_sentence, example_signs

_PREPARED, _RECENT = 2000, 2000
"""Examples in each language whose halves are made as the bank loads, and those that are kept once they were needed."""
_TOO_MANY = 10 * _PREPARED
"""Of more examples, the prepared ones would hardly ever be those that are needed."""
_COST, _COST_OF_A_TOKEN = 1.0, 0.05


class Check(NamedTuple):
    same: float
    """The chance that the clause asks for what the examples do, and for nothing that would be lost."""
    leftover: Array
    """For each token, the chance that nothing accounts for it."""


class Verifier:
    def __init__(
        self, examples: Callable[[str], Sequence[str]], read: Callable[[Traced], Sentence], cubes: Cubes, keeper: Keeper
    ) -> None:
        """`examples` gives those of a language, each once."""
        self._read, self._cubes, self._halves = read, cubes, {}
        for language in LANGUAGES:
            kind = ["halves", cubes.identity(language), signature(shipped(_graph(language, "encode")))]
            texts = examples(language)
            texts = texts[:_PREPARED] if len(texts) <= _TOO_MANY else ()
            self._halves[language] = keeper.arrays(kind, texts, partial(self._half, language))
        self._recent = lru_cache(_RECENT)(self._half)

    def check(self, sentence: Sentence, inputs: Inputs) -> Check:
        spend(_COST + _COST_OF_A_TOKEN * len(sentence.tokens))
        language = sentence.language
        own = run_shipped(_graph(language, "encode"), self._cubes.of(sentence).joined)
        halves = self._halves_of(inputs.examples, language)
        chances = run_shipped(_graph(language, "compare"), own, inputs.signs, halves, inputs.facts)
        return Check(float(chances[0]), chances[1:])

    def _halves_of(self, texts: Sequence[str], language: str) -> Array:
        prepared = self._halves[language]
        halves = [prepared[text] if text in prepared else self._recent(language, text) for text in texts]
        return np.concatenate(halves, dtype=np.float32)

    def _half(self, language: str, text: str) -> Array:
        with Effort(np.inf).counted():  # Or else a result would depend on what was said before.
            sentence = example_sentence(text, language, self._read)
            cube = run_shipped(_graph(language, "encode"), self._cubes.of(sentence).joined)
        return np.concatenate([cube, example_signs(sentence)], axis=1).astype(np.float16)


def _graph(language: str, part: str) -> str:
    return f"verifier/{language}-{part}.onnx"
