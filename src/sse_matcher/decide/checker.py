"""The last look at the one reading that is about to be acted on: is every word accounted for, and is it complete?"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from sse_matcher.decide.briefing import Briefing
from sse_matcher.decide.ranking import Reading
from sse_matcher.slots.values import Problem
from sse_matcher.structure.runs import best_run
from sse_matcher.structure.tagger import Tagger
from sse_matcher.text import lexicon
from sse_matcher.text.mood import is_remark, is_wish
from sse_matcher.verify.verifier import Verifier

# The verifier's chances, tuned on the dev cases. Below the first the robot declines, and below the second it asks.
_ACTION, _ANSWER, _TOPIC = (0.3, 0.65), (0.15, 0.35), (0.1, 0.2)
_SURE, _PAIR_AGREES = 0.8, 0.3
_VOTE_FROM, _VOTE = 1.0, 0.4
"""This share of the verifier's log odds beyond the first is added to the confidence's."""
_CUT_OFF, _CUT_OFF_AFTER_A_CUE = 0.6, 0.1
_ABOUT, _PLAINLY_ABOUT = 0.6, 0.9
"""With this confidence the leftover words are worth naming; with the second, even if they are most of the clause."""
_DIFFERS = "The verifier finds that it asks for something else than the entry's examples do."
_DOUBTS = "The verifier doubts that it asks for what the entry's examples do."
_UNCHECKED = "The entry has no example in this language to hold it against."


class Finding(NamedTuple):
    same: float = 1.0
    reason: str = ""
    """To reject it."""
    problem: Problem | None = None
    rule: str = ""
    """Why it is rejected, or else why the robot should ask."""
    is_sure: bool = False


class Checker:
    def __init__(self, tagger: Tagger, briefing: Briefing, verifier: Verifier | None) -> None:
        self._tagger, self._briefing, self._verifier = tagger, briefing, verifier

    def check(self, readings: Sequence[Reading]) -> Finding:
        """Of the first. An example said word for word needs no check, and a stop needs no reason."""
        best = readings[0]
        if best.is_literal or best.entry.source.urgent:
            return Finding()
        is_strict = best.profile.is_strict
        if is_strict and (problem := self._cut_off(best)):
            return Finding(problem=problem)
        if self._verifier is None:
            return Finding()
        if not best.profile.speaks:
            return Finding(rule=_UNCHECKED if is_strict else "")
        sentence = best.assignment.sentence
        if best.check is None:
            best.check = self._verifier.check(sentence, self._briefing.inputs(best))
            if not is_strict:
                _vote(readings, best.check.same * _agrees(best))
        same, leftover = best.check
        refused, doubted = _ACTION if is_strict else _TOPIC if best.entry.is_command else _ANSWER
        if is_strict and not self._briefing.has_encoder(sentence):
            same **= 2  # It knows less, so the robot asks more.
        if same >= refused:
            return Finding(same, rule=_DOUBTS if same < doubted else "", is_sure=same >= _SURE and _agrees(best))
        words = best_run(leftover, range(len(leftover)), min(0.4, 0.8 * leftover.max()))
        if not is_strict or best.confidence < (_PLAINLY_ABOUT if 2 * len(words) > len(leftover) else _ABOUT):
            return Finding(same, "off_topic", rule=_DIFFERS)
        is_report = is_remark(sentence.text) and not is_wish(sentence.text)
        if is_report and words.start < max((run.start for _, run in best.assignment.taken), default=1):
            return Finding(same, "not_a_command", rule=_DIFFERS)
        return Finding(same, problem=Problem("leftover", sentence.heard(words)))

    def _cut_off(self, best: Reading) -> Problem | None:
        """Asks for the slot that the last words lead up to, rather than take its default or leave it empty."""
        assignment, last = best.assignment, len(best.assignment.sentence.tokens)
        empty = [slot for slot in best.entry.slots.values() if not assignment.places_of(slot)]
        word, free = assignment.sentence.tokens[-1].text, last - 1 in assignment.free_places()
        leads_up = free and word in lexicon.roles() and any(word in best.entry.cues_before[slot.name] for slot in empty)
        if self._tagger.tags(assignment.sentence).breaks[-1] < (_CUT_OFF_AFTER_A_CUE if leads_up else _CUT_OFF):
            return None
        if slot := max(empty, key=lambda slot: assignment.cue_score(range(last, last + 1), slot), default=None):
            return Problem("missing", slot=slot)
        return Problem("leftover", assignment.sentence.heard(range(last - 1, last)))


def _agrees(best: Reading) -> bool:
    """Where no value speaks for the entry, it takes both networks to lower the line."""
    return bool(best.assignment.taken) or (best.pair_score or 0.0) >= _PAIR_AGREES


def _vote(readings: Sequence[Reading], same: float) -> None:
    """A paraphrase that the verifier knows gains on "none of them", but not on a rival entry. No action does."""
    gain = math.exp(_VOTE * max(0.0, math.log(same / (1.001 - same) + 1e-9) - _VOTE_FROM))
    total = sum(reading.confidence for reading in readings)
    for reading in readings:
        reading.confidence *= gain / (1 + (gain - 1) * total)
