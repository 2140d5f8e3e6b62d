"""What the verifier is told besides the vectors: what the slots took, and which words the entry's examples have."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from sse_matcher.arrays import Array
from sse_matcher.slots.assignment import Assignment
from sse_matcher.slots.cube import Cube
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text import lexicon
from sse_matcher.text.traced import Traced
from sse_matcher.text.words import MOST_SIZE, beginning, units_of

_KINDS = ("list", "thing", "message", "count", "level", "duration", "time", "measure")
_KIND_OF = {
    "integer": "count",
    "number": "count",
    "code": "count",
    "date": "time",
    "temperature": "level",
    "percent": "level",
    "speed": "level",
}


class Inputs(NamedTuple):
    examples: Sequence[str]
    signs: Array
    """(token, sign)"""
    facts: Array
    """About the clause and the entry as wholes."""


def token_signs(
    assignment: Assignment, cube: Cube, shares: Mapping[str, float], likeness: Mapping[str, float]
) -> Array:
    """`shares` says how many of the examples have a word, and `likeness` how near their nearest word is."""
    entry, sentence = assignment.entry, assignment.sentence
    kinds = {place: _kind(assignment, name) for name, places in assignment.taken for place in places}
    empty = [slot for slot in entry.slots.values() if slot.type == "list" and not assignment.places_of(slot)]
    (start, end), rows = lexicon.core_span(sentence.text), []
    for place, token in enumerate(sentence.tokens):
        own = [shares.get(unit, 0.0) for unit in units_of([token.text])]
        rows.append(
            [
                *(kinds.get(place) == kind for kind in _KINDS),
                token.is_value and place not in kinds,
                bool(token.listed),
                token.text in entry.words,
                sum(own) / len(own),
                sum(map(bool, own)) / len(own),
                likeness.get(token.text, 0.0),
                token.text in lexicon.function_words(),
                not start <= token.start < end,
                any(assignment.cue_score(range(place, place + 1), slot) > 0 for slot in empty),
                any(
                    assignment.cue_score(places, entry.slots[name]) > 1
                    for name, places in assignment.taken
                    if place == places[0]
                ),
            ]
        )
    return np.concatenate([np.array(rows, np.float32), cube.signs], axis=1)


def _kind(assignment: Assignment, name: str) -> str:
    kind = assignment.entry.slots[name].type
    if kind == "text":
        return "message" if name in assignment.entry.messages else "thing"
    return _KIND_OF.get(kind, kind if kind in _KINDS else "measure")


def example_sentence(text: str, language: str, read: Callable[[Traced], Sentence]) -> Sentence:
    """A name in its slot must not change its language."""
    sentence = read(Traced.whole(beginning(text, MOST_SIZE // 4)))
    return Sentence(sentence.traced, language, sentence.tokens)


def example_signs(sentence: Sentence) -> Array:
    return np.array([(token.is_value, token.text in lexicon.idle_words()) for token in sentence.tokens], np.float32)
