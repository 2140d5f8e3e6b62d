"""A question that the robot has asked, and what a reply makes of it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace

from sse_matcher.bank.model import Slot
from sse_matcher.decide.decision import Decision, Draft, decided
from sse_matcher.decide.verdict import is_barred, rejection
from sse_matcher.dialogue.values import with_text, with_unknown, with_values
from sse_matcher.dialogue.yes_no import opening, stalls, stance_of, stands_apart
from sse_matcher.pipeline import Engine
from sse_matcher.result import Intent
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text import lexicon

_AGREED = 0.95
"""The least confidence in what the speaker has said yes to."""
_SURELY_A_COMMAND = 0.9
"""A message may hold any words, so it takes this confidence to read it as a new command."""


def is_question(decision: Decision) -> bool:
    asks = decision.status in ("ambiguous", "unconfirmed") or bool(decision.pending_slot)
    return asks and bool(decision.drafts)


def is_bare_value(decision: Decision) -> bool:
    """Whether an entry was guessed from a value alone. After a question, that is a reply and no new command."""
    if len(decision.drafts) != 1 or not decision.clauses:
        return False
    best = decision.clauses[0][0]
    return not best.is_literal and bool(best.assignment.taken) and best.assignment.free_words() <= lexicon.idle_words()


@dataclass(frozen=True)
class Question:
    """Each way to read a reply gives what follows from it, or None if the reply is not of that kind."""

    engine: Engine
    asked: Decision
    groups: Collection[str]

    def plain_reply(self, sentence: Sentence) -> Decision | None:
        """A yes, a no or a value, and nothing else."""
        stance, rest = opening(sentence.text)
        draft, problem = self._draft, self._draft.problems[0] if self._slot else None
        if rest and stalls(sentence.text):
            return None
        # Values come first, since a list may have "yes", "right" or "none".
        filled = with_values(self.engine, draft, problem, sentence) if self._slot or stance in ("", "agrees") else None
        if filled and (self._slot or not stance or _meaning(filled) != _meaning(draft)):
            return self._next(sentence, filled)
        if stance == "agrees" and not rest:
            asks_back = sentence.traced.original.rstrip().endswith(("?", "？"))
            return self._next(sentence, draft if self._slot or asks_back else self._agreed())
        if stance and not rest:
            return self._declined(sentence)
        if stance and (filled := with_values(self.engine, draft, problem, self.engine.read(rest))):
            if stance != "agrees" and not stands_apart(sentence.traced, rest):
                return self._declined(sentence)
            # "No, the study" leaves the question open, now about the study.
            same = stance == "agrees" and not self._slot and _meaning(filled) == _meaning(draft)
            return self._next(sentence, self._agreed() if same else filled)
        return None

    def worded_reply(self, sentence: Sentence, fresh: Decision) -> Decision | None:
        """Anything else that goes on from the question. `fresh` is what the words mean with no question open."""
        slot, (stance, rest) = self._slot, opening(sentence.text)
        if stalls(sentence.text) and not (slot and slot.name in self._draft.entry.messages):
            if self._is_other_order(fresh):
                return None
            return self._next(sentence, self._draft) if slot else self._declined(sentence)
        if slot and slot.type == "text" and not self._is_new_command(slot, fresh):
            if filled := with_text(self.engine, self._draft, slot, sentence):
                return self._next(sentence, filled)
        elif stance and rest:
            other = self.engine.decide(rest, self.groups, most_effort=fresh.effort_left)
            same = list(map(_meaning, other.drafts)) == [_meaning(self._draft)]
            if stance == "agrees" and same and not slot and _is_restated(other):  # "Yes, shut down"
                return self._next(sentence, self._agreed())
            # "No, go to the study", but never "don't go to the study".
            if not same and other.drafts and stands_apart(sentence.traced, rest):
                return replace(other, text=sentence.traced.original)
        if slot and (not fresh.matched or is_bare_value(fresh)):
            for traced, sure in self.engine.respeller.respellings(sentence):
                if sure and (found := self.plain_reply(self.engine.read(traced.text))) and found.drafts:
                    return replace(found, text=sentence.traced.original)
        return None

    def misfit(self, sentence: Sentence, fresh: Decision) -> Decision | None:
        """The question again, for a reply that is meant as a value but is none."""
        if self._slot is None or stance_of(sentence.text):
            return None
        if is_bare_value(fresh):
            return self._next(sentence, self._draft)
        unclear = fresh.reason == "off_topic" or fresh.status == "ambiguous"
        draft = with_unknown(self._draft, self._slot, sentence) if unclear else None
        return self._next(sentence, draft) if draft else None

    @property
    def _place(self) -> int:
        """That of the command which is asked about."""
        outcomes = (self.engine.judge.outcome(draft, "", self.asked.language) for draft in self.asked.drafts)
        return next(place for place, outcome in enumerate(outcomes) if not outcome.matched)

    @property
    def _draft(self) -> Draft:
        return self.asked.drafts[self._place]

    @property
    def _slot(self) -> Slot | None:
        return self._draft.entry.slots.get(self.asked.pending_slot)

    def _agreed(self) -> Draft:
        draft = self._draft
        unconfirmed = draft.unconfirmed and self.asked.status != "unconfirmed"
        return replace(
            draft, doubtful=False, shaky=False, unconfirmed=unconfirmed, confidence=max(draft.confidence, _AGREED)
        )

    def _declined(self, sentence: Sentence) -> Decision:
        return rejection(sentence.traced.original, self.asked.language, "negated", rule="The speaker declined.")

    def _is_other_order(self, fresh: Decision) -> bool:
        """Whether words that ask for time are a command of the bank's, as "wait a minute" may be."""
        if not fresh.matched or is_bare_value(fresh):
            return False
        return any(own[0].is_literal or own[0].entry.name != self._draft.entry.name for own in fresh.clauses)

    def _is_new_command(self, slot: Slot, fresh: Decision) -> bool:
        if slot.name in self._draft.entry.messages:
            return bool(fresh.drafts) and all(draft.confidence >= _SURELY_A_COMMAND for draft in fresh.drafts)
        # The bare name of a thing resembles the very command that asks for it.
        own = [draft for draft in fresh.drafts if draft.entry.name == self._draft.entry.name]
        return fresh.status not in ("rejected", "ambiguous") and (fresh.matched or not own)

    def _next(self, sentence: Sentence, draft: Draft) -> Decision:
        """The next question, or every command of the first utterance once none is left."""
        text, language, place = sentence.traced.original, self.asked.language, self._place
        drafts = (*self.asked.drafts[:place], draft, *self.asked.drafts[place + 1 :])
        if any(is_barred(each.entry, self.groups) for each in drafts):
            return rejection(text, language, "not_allowed", self.asked.candidates)
        intents: list[Intent] = []
        for each in drafts:
            outcome = self.engine.judge.outcome(each, text, language)
            if not outcome.matched:
                break
            intents += outcome.intents
            outcome = replace(outcome, intents=tuple(intents))
        return decided(outcome, candidates=self.asked.candidates, drafts=drafts, rule="It replies to the question.")


def _is_restated(decision: Decision) -> bool:
    """Whether the entry accounts for every word. In "yes, unlock the window" the door's entry does not."""
    draft = decision.drafts[0]
    strange = any(readings[0].assignment.strange_runs() for readings in decision.clauses)
    return not (draft.problems or draft.doubtful or strange)


def _meaning(draft: Draft) -> tuple[str, list[tuple[str, object]]]:
    return draft.entry.name, [(detail.name, detail.value) for detail in draft.details]
