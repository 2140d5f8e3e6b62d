"""A question that the robot has asked, and what a reply makes of it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from sse_matcher.bank.model import Slot
from sse_matcher.decide.decision import Decision, Draft, decided
from sse_matcher.decide.verdict import rejection
from sse_matcher.dialogue.context import concluded, is_example, meaning
from sse_matcher.dialogue.follow_up import FollowUp
from sse_matcher.dialogue.namesakes import chosen
from sse_matcher.dialogue.outline import Outliner
from sse_matcher.dialogue.texts import framed, name_in
from sse_matcher.dialogue.values import Values, is_name
from sse_matcher.dialogue.yes_no import opening, says_to_cancel, stalls, stance_of, stands_apart
from sse_matcher.pipeline import Engine
from sse_matcher.slots.assignment import Assignment
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text import lexicon
from sse_matcher.text.normalise import normalise

_AGREED = 0.95
"""The least confidence in what the speaker has said yes to."""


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
        draft, problem = self._draft, self._draft.problems[0] if self.slot else None
        if rest and stalls(sentence.text):
            return None
        if self.text_kind in ("message", "name") and rest:
            return None
        # Values come first, since a list may have "yes", "right" or "none".
        filled = self._chosen(sentence)
        if not filled and (self.slot or stance in ("", "agrees")):
            filled = self._values.with_values(draft, problem, sentence)
        if filled and (self.slot or not stance or meaning(filled) != meaning(draft)):
            return self._next(sentence, filled)
        if stance == "agrees" and not rest:
            asks_back = sentence.traced.original.rstrip().endswith(("?", "？"))
            return self._next(sentence, draft if self.slot or asks_back else self._agreed())
        if stance and not rest:
            return self._declined(sentence)
        if stance and (filled := self._values.with_values(draft, problem, self.engine.read(rest))):
            if stance != "agrees" and not stands_apart(sentence.traced, rest):
                return self._declined(sentence)
            # "No, the study" leaves the question open, now about the study.
            same = stance == "agrees" and not self.slot and meaning(filled) == meaning(draft)
            return self._next(sentence, self._agreed() if same else filled)
        return None

    def worded_reply(self, sentence: Sentence, fresh: Decision) -> Decision | None:
        """Anything else that goes on from the question. `fresh` is what the words mean with no question open."""
        slot, (stance, rest) = self.slot, opening(sentence.text)
        if stalls(sentence.text) and self.text_kind != "message":
            if self._is_other_order(fresh):
                return None
            return self._next(sentence, self._draft) if slot else self._declined(sentence)
        may_decline = says_to_cancel(sentence.text) or self.text_kind != "message"
        if may_decline and not is_example(fresh, sentence) and Outliner(sentence, self._draft).best(["withdrawal"]):
            return self._declined(sentence)
        if filled := self._filled(sentence, fresh):
            return self._next(sentence, filled)
        if stance and rest:
            other = self.engine.decide(rest, self.groups, most_effort=fresh.effort_left)
            same = list(map(meaning, other.drafts)) == [meaning(self._draft)]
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

    def _filled(self, sentence: Sentence, fresh: Decision) -> Draft | None:
        slot, corrected = self.slot, None
        if self.text_kind != "message":
            corrected = FollowUp(self.engine, sentence, fresh, self.groups).corrected(self._draft)
        if slot is None or (corrected and not self.text_kind):
            return corrected
        restated = self._restated(slot, fresh)
        text = self._with_text(slot, sentence, fresh) if self.text_kind and not restated else None
        return restated or text or corrected

    def misfit(self, sentence: Sentence, fresh: Decision) -> Decision | None:
        """The question again, for a reply that is meant as a value but is none."""
        if self.slot is None or stance_of(sentence.text):
            return None
        if is_bare_value(fresh) or _rests_on_value(fresh, self.slot):
            return self._next(sentence, self._draft)
        unclear = fresh.reason == "off_topic" or fresh.status == "ambiguous"
        draft = self._values.with_unknown(self._draft, self.slot, sentence) if unclear else None
        return self._next(sentence, draft) if draft else None

    @property
    def text_kind(self) -> str:
        """What free text is asked for: `name`, `message` or `thing`. Empty if none is."""
        slot, entry = self.slot, self._draft.entry
        if slot is None or slot.type != "text":
            return ""
        about = normalise(f"{slot.name} {self.asked.prompt}")
        if lexicon.pattern("naming").search(about) and not lexicon.pattern("named_things").search(about):
            return "name"
        return "message" if slot.name in entry.dictated or lexicon.pattern("wordings").search(about) else "thing"

    @property
    def _values(self) -> Values:
        return Values.of(self.engine, self.asked.prompt)

    @cached_property
    def _place(self) -> int:
        """That of the command which is asked about."""
        outcomes = (self.engine.judge.outcome(draft, "", self.asked.language) for draft in self.asked.drafts)
        return next(place for place, outcome in enumerate(outcomes) if not outcome.matched)

    @property
    def _draft(self) -> Draft:
        return self.asked.drafts[self._place]

    @property
    def slot(self) -> Slot | None:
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

    def _with_text(self, slot: Slot, sentence: Sentence, fresh: Decision) -> Draft | None:
        """None if the reply is word for word a command, or cannot be this text."""
        draft, values, kind = self._draft, self._values, self.text_kind
        best = fresh.clauses[0][0] if fresh.drafts and fresh.clauses else None
        # A message may well be a question, or "please call Anna".
        is_bare = bool(best and best.entry.is_command) and lexicon.core(sentence.text) == sentence.text
        if is_example(fresh, sentence) and (is_bare or kind != "message"):
            return None
        if kind == "message":
            return values.with_run(draft, slot, sentence, framed(sentence, kind) or range(len(sentence.tokens)))
        is_order = bool(best and best.assignment.repeat)
        if kind == "name":
            name = name_in(sentence) if not is_order or framed(sentence, kind) else None
            return values.with_run(draft, slot, name, range(1)) if name else None
        # A slot that takes any words must not swallow a command in new words.
        is_sure = fresh.matched and all(each.entry is not draft.entry for each in fresh.drafts)
        is_order = is_order or (is_sure and not is_name(sentence, range(len(sentence.tokens))))
        return None if is_order else values.with_thing(draft, slot, sentence)

    def _restated(self, slot: Slot, fresh: Decision) -> Draft | None:
        """The same command, now with the value. Those that were given before stay."""
        if len(fresh.drafts) != 1 or len(fresh.clauses) != 1 or fresh.status == "ambiguous":
            return None
        other, assignment = fresh.drafts[0], fresh.clauses[0][0].assignment
        is_sound = not other.shaky and all(each.slot for each in other.problems) and not assignment.unknown
        if other.entry is not self._draft.entry or not is_sound or not assignment.places_of(slot):
            return None
        if other.wording.example.fixed or (self.text_kind and not assignment.repeat):
            return None
        return self._values.merged(self._draft, assignment)

    def _chosen(self, sentence: Sentence) -> Draft | None:
        problem = self._draft.problems[0] if self.slot else None
        if not (problem and problem.slot and problem.options):
            return None
        values = self.engine.bank.lists[problem.slot.list_name]
        if (value := chosen(sentence, [values[each] for each in problem.options])) is None:
            return None
        nothing = Assignment(self._values.read(""), self._draft.entry)
        return self._values.merged(self._draft, nothing, {problem.slot.name: value.value})

    def _next(self, sentence: Sentence, draft: Draft) -> Decision:
        """The next question, or every command of the first utterance once none is left."""
        asked, place = self.asked, self._place
        drafts = (*asked.drafts[:place], draft, *asked.drafts[place + 1 :])
        outcome = concluded(self.engine, drafts, sentence.traced.original, asked.language, self.groups)
        earlier = {"follow_up": asked.follow_up, "replaces": asked.replaces} if outcome.drafts else {}
        return decided(outcome, candidates=asked.candidates, rule="It replies to the question.", **earlier)


def _rests_on_value(fresh: Decision, slot: Slot) -> bool:
    """Whether a command was guessed from a value that would do as the reply, with no word of its examples."""
    if len(fresh.drafts) != 1 or not fresh.clauses or not fresh.drafts[0].entry.is_command:
        return False
    found = fresh.clauses[0][0].assignment
    own = (found.free_words() & found.entry.words) - lexicon.words("courtesy") - lexicon.words("determiners")
    return not own and not found.repeat and any(token.is_value and token.suits(slot) for token in found.sentence.tokens)


def _is_restated(decision: Decision) -> bool:
    """Whether the entry accounts for every word. In "yes, unlock the window" the door's entry does not."""
    draft = decision.drafts[0]
    strange = any(readings[0].assignment.strange_runs() for readings in decision.clauses)
    return not (draft.problems or draft.doubtful or strange)
