"""A question that a program asks, and that no entry of the bank stands behind."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal

from sse_matcher.bank.messages import quote, suggest
from sse_matcher.bank.model import Entry, Example, ListValue, Slot
from sse_matcher.decide.decision import Decision, Draft
from sse_matcher.decide.speech import prompts
from sse_matcher.decide.verdict import rejection
from sse_matcher.dialogue.context import is_example, is_guessed_stop
from sse_matcher.dialogue.guide import Guide, is_repeat, options_of
from sse_matcher.dialogue.namesakes import chosen
from sse_matcher.dialogue.outline import Outliner
from sse_matcher.dialogue.own_voice import is_piece
from sse_matcher.dialogue.texts import framed, name_in
from sse_matcher.dialogue.values import Values
from sse_matcher.dialogue.yes_no import opening, says_to_cancel, stalls, stance_of, stands_apart, yes_or_no
from sse_matcher.errors import MatcherError
from sse_matcher.pipeline import MAX_CHARACTERS, Engine, is_too_long
from sse_matcher.result import SlotDetail
from sse_matcher.slots.assignment import Assignment
from sse_matcher.slots.clashes import clashes
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.finder import ValueFinder
from sse_matcher.slots.lists import ListFinder, spoken_name
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.values import Problem, SlotFiller
from sse_matcher.text.amounts import UNITS
from sse_matcher.text.normalise import language_of

Outcome = Literal["", "answered", "declined", "not_understood", "stopped"]
_NAME = "value"
_TEXTS = ("yes_no", "name", "text")
_MOST_CHOICES = 1000


class Inquiry:
    """Make one with `Conversation.ask`, and pass it with each turn until it has an `outcome`."""

    def __init__(self, engine: Engine, prompt: str, expects: str, choices: Sequence[str], retries: int) -> None:
        if not prompt.strip() or is_too_long(prompt):
            raise MatcherError(
                f"the prompt is empty or too long. Give a question of up to {MAX_CHARACTERS} characters."
            )
        if bool(expects) == bool(choices):
            raise MatcherError("a question needs either `expects` or `choices`. Give one of them.")
        self.prompt, self._retries, self._engine = prompt, retries, engine
        self.outcome: Outcome = ""
        self.value: SlotDetail | None = None
        """Set if it is answered."""
        self._language, self._expects = language_of(prompt.lower()), expects
        self._choices = _choices(engine, choices)
        slot = Slot(_NAME, "list", _NAME) if choices else _slot(engine, expects)
        self._slot = slot = replace(slot, name=_NAME, default=None, optional=False, many=False, prompt={})
        entry = PreparedEntry(Entry("", "faq", (Example(prompt, (("ask",),)),), {_NAME: slot}), engine.cleaner)
        self._draft = Draft(entry, entry.wordings[0], 1.0, (), (Problem("missing", slot=slot),), False, False, False)
        self._values = Values.of(engine, prompt)
        if choices or slot.type not in ("list", "text"):
            lists = {_NAME: self._choices} if choices else {}
            finder = ValueFinder(ListFinder(lists, (), engine.cleaner), [slot], set())
            self._values = replace(
                self._values,
                read=lambda text: finder.read(engine.cleaner.utterance(text)),
                filler=SlotFiller(lists, engine.cleaner),
            )

    def is_plain_reply(self, text: str) -> bool:
        """A value that the prompt offers is no echo of it."""
        return self._slot.type != "text" and self._filled(self._values.read(text)) is not None

    def hear(self, fresh: Decision, groups: Collection[str]) -> Decision:
        """`fresh` is what the words mean with no question open. It is never carried out, unless it is urgent."""
        if any(intent.urgent for intent in fresh.intents) and not self._is_misread(fresh):
            self.outcome = "stopped"
            return fresh
        if is_too_long(fresh.text):
            return self._again(fresh, fresh.prompt)
        sentence = self._values.read(fresh.text)
        if not sentence.tokens or (fresh.reason in ("noise", "echo") and not self.is_plain_reply(fresh.text)):
            return fresh
        is_last = self._values.prompt.endswith(sentence.text) and is_piece(sentence.text, self._values.prompt)
        if self._expects == "yes_no" and is_last and stance_of(sentence.text) != "refuses":
            return rejection(fresh.text, fresh.language, "echo", rule="It is the end of the question.")
        if speech := self._aside(sentence, fresh, groups):
            return self._asking(fresh, speech)
        draft = self._filled(sentence) if self._slot.type != "text" or self._expects == "yes_no" else None
        if draft is None and self._is_declined(sentence):
            return self._ending(fresh, "declined")
        if (draft := draft or self._worded(sentence, fresh)) is None:
            return self._again(fresh, prompts(self._language)["sorry"])
        result = self._engine.judge.outcome(draft, fresh.text, self._language)
        if result.matched:
            self.value = result.intents[0].slot_details[0]
            return self._ending(fresh, "answered")
        return self._mending(fresh, draft, result.prompt)

    def _is_misread(self, fresh: Decision) -> bool:
        """A stop may have been guessed from the meaning of "no", "never mind" or "pardon?"."""
        sentence = self._engine.read(fresh.text) if is_guessed_stop(self._engine, fresh) else None
        return sentence is not None and bool(stance_of(sentence.text) or is_repeat(sentence))

    def _aside(self, sentence: Sentence, fresh: Decision, groups: Collection[str]) -> str:
        """All that there is to say to an utterance that is no reply, and costs no retry."""
        if self.is_plain_reply(fresh.text):
            return ""
        guide, is_dictated = Guide(self._engine, sentence, groups), self._expects == "text"
        outline = guide.outline(rejection(fresh.text, fresh.language, "off_topic"))
        if (outline and outline.kind == "repeat" and not outline.is_loose) or (
            stalls(sentence.text) and not is_dictated
        ):
            return self.prompt
        if is_dictated:
            return ""
        if outline and outline.kind == "options" and self._slot.type == "list":
            values = self._choices or self._engine.bank.lists[self._slot.list_name]
            names = [spoken_name(each, self._language) for each in values.values()]
            return f"{options_of(names, self._language)} {self.prompt}".strip()
        is_question = fresh.matched and all(each.kind == "faq" and each.answer for each in fresh.intents)
        if is_question and (is_example(fresh, sentence) or not self._worded(sentence, fresh)):
            return " ".join([*(each.answer for each in fresh.intents), self.prompt])
        return ""

    def _filled(self, sentence: Sentence) -> Draft | None:
        draft, problem = self._draft, self._draft.problems[0]
        if self._expects == "yes_no":
            said = yes_or_no(sentence, self._values.prompt)
            detail = SlotDetail(_NAME, "yes_no", said, text=sentence.traced.original)
            return replace(draft, details=(detail,), problems=()) if said else None
        values = self._engine.bank.lists.get(self._slot.list_name, {})
        if problem.options and (value := chosen(sentence, [values[each] for each in problem.options])):
            return self._values.merged(draft, Assignment(self._values.read(""), draft.entry), {_NAME: value.value})
        if stalls(sentence.text):
            return None
        stance, rest = opening(sentence.text)
        found = self._values.with_values(draft, problem, sentence)
        if not found and stance and rest and (stance == "agrees" or stands_apart(sentence.traced, rest)):
            return self._values.with_values(draft, problem, self._values.read(rest))
        return found

    def _is_declined(self, sentence: Sentence) -> bool:
        if stance_of(sentence.text) in ("refuses", "withdraws"):
            return True
        may_decline = self._expects != "text" or says_to_cancel(sentence.text)
        return may_decline and Outliner(sentence).best(["withdrawal"]) is not None

    def _worded(self, sentence: Sentence, fresh: Decision) -> Draft | None:
        """Free text, or a list's value that was misspelt."""
        draft, slot, values = self._draft, self._slot, self._values
        if slot.type == "list" and not self._choices:
            respelt = (each.text for each, sure in self._engine.respeller.respellings(sentence) if sure)
            return next(filter(None, (self._filled(values.read(text)) for text in respelt)), None)
        if slot.type != "text" or self._expects == "yes_no":
            return None
        if self._expects == "name":
            name = None if is_example(fresh, sentence) or stance_of(sentence.text) else name_in(sentence)
            return values.with_run(draft, slot, name, range(1)) if name else None
        return values.with_run(draft, slot, sentence, framed(sentence, "message") or range(len(sentence.tokens)))

    def _mending(self, fresh: Decision, draft: Draft, speech: str) -> Decision:
        """The value is of the right kind, but unclear or beyond the limits."""
        problem = draft.problems[0] if draft.problems else Problem("missing", slot=self._slot)
        self._draft = replace(self._draft, problems=(problem,))
        is_own_question = problem.options or problem.reason == "out_of_range" or self._slot.type == "date"
        if problem.options:
            self._retries += 1
        return self._again(fresh, speech, whole=True) if is_own_question else self._again(fresh, "")

    def _again(self, fresh: Decision, speech: str, whole: bool = False) -> Decision:
        if self._retries <= 0:
            return self._ending(fresh, "not_understood")
        self._retries -= 1
        return self._asking(fresh, speech if whole else f"{speech} {self.prompt}".strip())

    def _asking(self, fresh: Decision, speech: str) -> Decision:
        return Decision(fresh.text, self._language, "incomplete", "missing", prompt=speech, pending_slot=_NAME)

    def _ending(self, fresh: Decision, outcome: Outcome) -> Decision:
        """The program says what comes next."""
        self.outcome = outcome
        return Decision(fresh.text, fresh.language, "rejected", "not_a_command", follow_up="reply")


def _slot(engine: Engine, expects: str) -> Slot:
    slots = {f"{entry.name}.{name}": slot for entry in engine.bank.entries for name, slot in entry.slots.items()}
    slots |= {name: Slot(name, "list", name) for name in engine.bank.lists}
    slots |= {name: Slot(name, name) for name in UNITS} | {name: Slot(name, "text") for name in _TEXTS}
    if expects not in slots:
        otherwise = f"Give {', '.join(_TEXTS)}, a slot type such as date, one of the bank's lists, or command.slot."
        raise MatcherError(f"a question cannot expect {quote(expects)}. {suggest(expects, slots, otherwise)}")
    return slots[expects]


def _choices(engine: Engine, choices: Sequence[str]) -> dict[str, ListValue]:
    if len(choices) > _MOST_CHOICES or any(map(is_too_long, choices)):
        raise MatcherError(f"there are over {_MOST_CHOICES} choices, or one is too long. Use one of the bank's lists.")
    ways = [[way.strip() for way in choice.split("|")] for choice in choices]
    if empty := [
        choice for choice, own in zip(choices, ways, strict=True) if not all(map(engine.cleaner.written, own))
    ]:
        raise MatcherError(f'the choice {quote(empty[0])} has a part with no words. Write one like "tea|cuppa".')
    values = {own[0]: ListValue(own[0], tuple(own[1:])) for own in ways}
    if clash := next(clashes(values, engine.cleaner), None):
        raise MatcherError(f"{quote(clash.way)} is a way to say two choices. Keep it under one of them.")
    return values
