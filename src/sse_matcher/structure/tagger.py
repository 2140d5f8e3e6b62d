"""A shipped network that says what part each token plays in an utterance. It knows nothing of the bank."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from sse_matcher.arrays import Array
from sse_matcher.effort import spend
from sse_matcher.models.runtime.sessions import run_shipped
from sse_matcher.slots.cube import Cubes
from sse_matcher.slots.sentence import Sentence

_COST, _COST_OF_A_TOKEN = 0.3, 0.05


class Role(IntEnum):
    PLAIN = 0
    JOIN = 1
    """Between two requests."""
    ITEM = 2
    """One of several that share the rest of a request."""
    LINK = 3
    """Between two items."""
    OLD = 4
    """Corrected or taken back..."""
    MARK = 5
    """...by these words..."""
    NEW = 6
    """...in favour of these, if any."""
    ASIDE = 7
    """A reason, a greeting, or what not to do instead."""


class Tags(NamedTuple):
    """Chances for each token."""

    roles: Array
    """(token, role)"""
    starts: Array
    """That a request other than the first begins here."""
    item_starts: Array
    texts: Array
    """That it is free text, such as a title or a message."""
    breaks: Array
    """That the speech was cut off after it."""


class Tagger:
    def __init__(self, cubes: Cubes) -> None:
        self._cubes = cubes

    def tags(self, sentence: Sentence) -> Tags:
        """It must have a token."""
        if Tags not in sentence.memo:
            spend(_COST + _COST_OF_A_TOKEN * len(sentence.tokens))
            cube = self._cubes.of(sentence)
            chances = run_shipped(f"tagger/{sentence.language}.onnx", cube.joined, cube.signs)
            sentence.memo[Tags] = Tags(chances[:, : len(Role)], *chances[:, len(Role) :].T)
        return sentence.memo[Tags]
