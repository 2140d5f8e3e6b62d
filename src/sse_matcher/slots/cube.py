"""A sentence as a cube of vectors: each token by its characters, as a word, and in three layers of the encoder."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from sse_matcher.arrays import Array, units
from sse_matcher.effort import spend
from sse_matcher.models.encoder.encoder import Encoder
from sse_matcher.models.encoder.hub import ENGLISH, MULTILINGUAL
from sse_matcher.models.vectors import Vectors
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text.pauses import is_pause
from sse_matcher.text.words import MOST_SIZE, beginning, split_words

LAYERS, STATE_WIDTH, SIGNS = 3, 384, 6
_FAMILIAR = {"en": ENGLISH, "zh": MULTILINGUAL}
"""The shipped networks learnt from students of these encoders, whose token vectors are like their tuned teachers'."""
_COST_OF_A_TOKEN = 0.3


class Cube(NamedTuple):
    words: Array
    """(token, 2, width): unit vectors by characters and as words."""
    states: Array | None
    """(token, layer, width): unit vectors. None with no encoder."""
    signs: Array
    """(token, sign)"""
    is_familiar: bool
    """Whether the shipped networks can read the states."""
    joined: Array
    """(token, all vectors side by side), for those networks. They have learnt to do without the states too."""


class Cubes:
    def __init__(self, vectors: Vectors, encoder_of: Callable[[str], Encoder | None]) -> None:
        """`encoder_of` gives each language's."""
        self._vectors, self._encoder_of = vectors, encoder_of

    def of(self, sentence: Sentence) -> Cube:
        """It must have a token."""
        if Cube not in sentence.memo:
            spend(_COST_OF_A_TOKEN * len(sentence.tokens))
            encoder = self._encoder_of(sentence.language)
            is_familiar = encoder is not None and encoder.is_tuned and encoder.family == _FAMILIAR[sentence.language]
            words, signs, count = self._words(sentence), _signs(sentence), len(sentence.tokens)
            states = _states(sentence, encoder) if encoder else None
            known = states if states is not None and is_familiar else np.zeros((count, LAYERS, STATE_WIDTH), np.float32)
            joined = np.concatenate([words.reshape(count, -1), known.reshape(count, -1)], axis=1)
            sentence.memo[Cube] = Cube(words, states, signs, is_familiar, joined)
        return sentence.memo[Cube]

    def identity(self, language: str) -> object:
        """All that a cube depends on besides the sentence, for the keys of what is cached."""
        encoder = self._encoder_of(language)
        return [language, encoder and encoder.identity]

    def _words(self, sentence: Sentence) -> Array:
        vocabulary, split = self._vectors.vocabulary, [split_words(token.text) for token in sentence.tokens]
        kinds = (vocabulary.character_rows, vocabulary.word_rows)
        bags = [[row for word in words for row in rows(word)] for words in split for rows in kinds]
        return units(self._vectors.sum_of_rows(bags)).reshape(len(split), len(kinds), -1)


def _states(sentence: Sentence, encoder: Encoder) -> Array:
    """Each token is the mean of its pieces. One that the encoder did not reach is all zeros."""
    pieces = encoder.read([beginning(sentence.text, MOST_SIZE)])[0]
    own, theirs = np.array([(token.start, token.end) for token in sentence.tokens]), np.array(pieces.spans)
    overlaps = (own[:, :1] < theirs[:, 1]) & (theirs[:, 0] < own[:, 1:])
    return units((overlaps.astype(np.float32) @ pieces.states).reshape(len(own), LAYERS, -1))


def _signs(sentence: Sentence) -> Array:
    tokens = sentence.tokens
    pauses = [False, *(is_pause(sentence.traced, token.start) for token in tokens[1:]), False]
    rows = [
        (
            pauses[place],
            pauses[place + 1],
            bool(t.amount),
            bool(t.amount and t.amount.bare),
            t.text.isascii(),
            len(t.text) < 2,
        )
        for place, t in enumerate(tokens)
    ]
    return np.array(rows, np.float32)
