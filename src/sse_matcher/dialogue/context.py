"""The requests that a follow-up may go on from."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from sse_matcher.decide.decision import Decision, Draft, decided
from sse_matcher.decide.profile import Profile
from sse_matcher.decide.verdict import is_barred, rejection
from sse_matcher.pipeline import Engine, is_too_long
from sse_matcher.result import Given, Intent
from sse_matcher.slots.sentence import Sentence


@dataclass(frozen=True)
class Request:
    """One turn's commands or questions, which were carried out or answered."""

    drafts: tuple[Draft, ...]
    given: tuple[Given, ...]
    """One for each draft."""
    said: tuple[str, ...]
    """For each draft, a whole sentence that asks for it."""
    language: str
    lists: object
    """The bank's list values that the drafts name, as they were."""
    time: float
    is_blurred: bool = False
    """Something that was not understood has come since, and "it" may mean that."""

    @property
    def acts(self) -> bool:
        return any(acts(draft, self.language) for draft in self.drafts)


def acts(draft: Draft, language: str) -> bool:
    return Profile(draft.entry, language).acts


def request_of(engine: Engine, decision: Decision, turn_id: str, time: float) -> Request:
    """The decision must have matched."""
    drafts, count = decision.drafts, len(decision.intents)
    given = tuple(Given(intent, turn_id, decision.text, index, count) for index, intent in enumerate(decision.intents))
    clauses = [readings[0].assignment.sentence.text for readings in decision.clauses]
    said = clauses if len(clauses) == count else [engine.judge.restated(each, decision.language)[0] for each in drafts]
    anew = (replace(each, doubtful=False, shaky=False, unconfirmed=each.entry.source.confirm) for each in drafts)
    return Request(tuple(anew), given, tuple(said), decision.language, named_values(engine, drafts), time)


def concluded(engine: Engine, drafts: Sequence[Draft], text: str, language: str, groups: Collection[str]) -> Decision:
    """The next question about the drafts, or all their intents if there is none."""
    if any(is_barred(each.entry, groups) for each in drafts):
        return rejection(text, language, "not_allowed")
    intents: list[Intent] = []
    for each in drafts:
        outcome = engine.judge.outcome(each, text, language)
        if not outcome.matched:
            break
        intents += outcome.intents
        outcome = replace(outcome, intents=tuple(intents))
    return decided(outcome, drafts=tuple(drafts))


def is_example(decision: Decision, sentence: Sentence) -> bool:
    """Whether the bank has all of it word for word."""
    best = decision.clauses[0][0] if decision.drafts and decision.clauses else None
    return best is not None and best.is_literal and best.assignment.sentence.text == sentence.text


def is_guessed_stop(engine: Engine, decision: Decision) -> bool:
    """Whether it is urgent by its meaning alone, with no urgent word or example."""
    is_urgent = any(intent.urgent for intent in decision.intents)
    if not is_urgent or is_too_long(decision.text) or engine.has_urgent_word(decision.text):
        return False
    return bool(decision.clauses) and not any(readings[0].is_literal for readings in decision.clauses)


def meaning(draft: Draft) -> tuple[str, list[tuple[str, object]]]:
    return draft.entry.name, [(detail.name, detail.value) for detail in draft.details]


def named_values(engine: Engine, drafts: Sequence[Draft]) -> list[object]:
    said = [(draft.entry.slots[each.name], str(each.value)) for draft in drafts for each in draft.details]
    said += [(each.slot, value) for draft in drafts for each in draft.problems if each.slot for value in each.options]
    return [engine.bank.lists.get(slot.list_name, {}).get(value) for slot, value in said]


def carried_over(engine: Engine, drafts: Sequence[Draft], lists: object) -> tuple[Draft, ...]:
    """The drafts in terms of this engine. None if their entries or values have changed, other than in examples."""
    own = []
    for draft in drafts:
        entry = engine.named.get(draft.entry.name)
        if entry is None or replace(entry.source, examples=()) != replace(draft.entry.source, examples=()):
            return ()
        own.append(replace(draft, entry=entry))
    return tuple(own) if named_values(engine, own) == lists else ()
