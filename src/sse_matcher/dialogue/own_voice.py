"""Knows what the robot has just said, when a microphone brings it back whole, in part or a little garbled."""

from __future__ import annotations

import re
from collections import deque
from dataclasses import dataclass

from rapidfuzz import fuzz

from sse_matcher.slots.sentence import Sentence
from sse_matcher.text.amounts import find_amounts
from sse_matcher.text.mood import negations
from sse_matcher.text.normalise import HAN
from sse_matcher.text.sides import stance

_KEPT = 16
_LAG_SECONDS = 8.0
"""How long after the last word a recogniser may still deliver it."""
_SECONDS_PER_BYTE = 0.09
"""A slow voice: a Chinese character has three bytes, and takes about as long as three letters."""
_ALIKE = 80
_SHORTEST_PART = {"en": 3, "zh": 5}
_UNIT = re.compile(rf"[{HAN}]|[^\s{HAN}]+")


@dataclass
class _Saying:
    units: list[str]
    ends: float


def is_piece(heard: str, said: str) -> bool:
    """Whether one cleaned text is a run of the other's words."""
    return f" {' '.join(_UNIT.findall(heard))} " in f" {' '.join(_UNIT.findall(said))} "


def seconds_to_say(text: str) -> float:
    return _SECONDS_PER_BYTE * len(text.encode())


class OwnVoice:
    """It takes cleaned text."""

    def __init__(self) -> None:
        self._sayings: deque[_Saying] = deque(maxlen=_KEPT)

    def note(self, text: str, now: float) -> None:
        self._sayings.append(_Saying(_UNIT.findall(text), now + seconds_to_say(text)))

    def fell_silent(self, now: float) -> None:
        for saying in self._recent(now):
            saying.ends = max(saying.ends, now)

    def said_just(self, sentence: Sentence, now: float) -> bool:
        """Whether it is one whole saying, word for word."""
        heard = _UNIT.findall(sentence.text)
        return any(saying.units == heard for saying in self._recent(now))

    def said_since(self, sentence: Sentence, since: float, now: float) -> bool:
        """Whether it is a piece, however short, of a saying that was not yet over at that time."""
        return any(is_piece(sentence.text, " ".join(each.units)) for each in self._recent(now) if each.ends > since)

    def said_all_of(self, sentence: Sentence, now: float) -> bool:
        """Whether it is a run of the robot's words, and has none besides."""
        return self._likeness(sentence, now) == 100

    def said_much_of(self, sentence: Sentence, now: float) -> bool:
        """Whether it is nearly such a run. A new value, a negation or an opposite makes it someone else's."""
        if self._likeness(sentence, now) < _ALIKE:
            return False
        said = {unit for saying in self._recent(now) for unit in saying.units}
        new = [token for token in sentence.tokens if not said.issuperset(_UNIT.findall(token.text))]
        # A recogniser may hear "four" in "for", which changes nothing unless the robot has said a number.
        counts = any(find_amounts(unit) for unit in said)
        return not any(
            token.listed or (token.is_value and counts) or negations(token.text) or stance(token.text) for token in new
        )

    def _likeness(self, sentence: Sentence, now: float) -> float:
        # Answers that follow one another may come back as one utterance.
        heard, said = _UNIT.findall(sentence.text), [unit for each in self._recent(now) for unit in each.units]
        if len(heard) < _SHORTEST_PART[sentence.language]:
            return 0
        return fuzz.partial_ratio(heard, said) if len(heard) <= len(said) else fuzz.ratio(heard, said)

    def _recent(self, now: float) -> list[_Saying]:
        return [saying for saying in tuple(self._sayings) if now <= saying.ends + _LAG_SECONDS]
