"""Decides what one clause means, and whether to act on it."""

from __future__ import annotations

import copy
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sse_matcher.bank.model import ListValue
from sse_matcher.decide import guards
from sse_matcher.decide.ranking import Reading
from sse_matcher.decide.speech import Speaker, prompts
from sse_matcher.result import Candidate, Intent, MatchResult, SlotDetail, Status, Value
from sse_matcher.slots.entry import IGNORE, PreparedEntry, Wording, is_required
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.values import Problem, SlotFiller
from sse_matcher.text.mood import is_remark

_WORTH_ASKING = 0.25
_ABOUT = 0.4
"""With this share of an entry's wording, a negation or a question is about it, however low the confidence."""
_CLOSE = 0.15
_STRICTER = 0.5
"""A wrong action is worse than a wrong answer, so a command must close this share of the gap to certainty too."""
_FIXES_FROM = 0.5
"""An example's fixed values apply only to an utterance that is at least this near, as a whole and word by word."""


class Context(NamedTuple):
    """For each list, a value that another clause names."""

    earlier: Mapping[str, str] = {}
    """Taken only where the slot is required."""
    offered: Mapping[str, str] = {}


@dataclass(frozen=True)
class Verdict:
    result: MatchResult
    best: Reading

    @property
    def is_understood(self) -> bool:
        """Whether it is clear which entry is meant, even if the robot may not act yet."""
        return self.result.status not in ("rejected", "ambiguous") or self.result.reason == "not_allowed"


def rejection(text: str, language: str, reason: str, candidates: tuple[Candidate, ...] = ()) -> MatchResult:
    phrases = prompts(language)
    prompt = "" if reason in ("noise", "echo") else phrases.get(reason, phrases["sorry"])
    return MatchResult(text, language, "rejected", reason, candidates=candidates, prompt=prompt)


def _unsaid_values(best: Reading, context: Context) -> dict[str, Value]:
    """Those that another clause supplies, or else the nearest example fixes."""
    evidence, text = best.evidence, best.assignment.sentence.text
    alike = (
        evidence.nearest if is_remark(text) and is_remark(best.wording.literal) else min(evidence.nearest, evidence.gap)
    )
    near = best.assignment.repeat or alike >= _FIXES_FROM
    values = dict(best.wording.example.fixed if near else {})
    said = {value for token in best.assignment.sentence.tokens for value in token.listed.items()}
    for name, slot in best.entry.slots.items():
        known = {**context.earlier, **context.offered} if is_required(slot) and name not in values else context.offered
        if slot.list_name in known and (slot.list_name, known[slot.list_name]) not in said:
            values[name] = known[slot.list_name]
            said.add((slot.list_name, known[slot.list_name]))
    return values


class Judge:
    def __init__(self, lists: Mapping[str, Mapping[str, ListValue]], filler: SlotFiller, min_confidence: float) -> None:
        self._lists, self._filler, self.min_confidence = lists, filler, min_confidence

    def judge(
        self, sentence: Sentence, readings: Sequence[Reading], groups: Collection[str], context: Context
    ) -> Verdict:
        candidates = tuple(
            Candidate(r.entry.name, r.confidence, r.pair_score, r.wording.example.text)
            for r in readings
            if r.entry.name != IGNORE
        )[:5]
        reason = self._reason_to_reject(readings[0], groups)
        if reason:
            return Verdict(rejection(sentence.traced.original, sentence.language, reason, candidates), readings[0])
        return Verdict(replace(self._accept_or_ask(readings, context), candidates=candidates), readings[0])

    def _reason_to_reject(self, best: Reading, groups: Collection[str]) -> str:
        entry = best.entry
        unlikely = best.confidence < min(_WORTH_ASKING, self.min_confidence)
        if entry.name == IGNORE or (unlikely and best.evidence.shared < _ABOUT):
            return "off_topic"
        if reason := (guards.refusal(best) if best.profile.acts else "") or ("off_topic" if unlikely else ""):
            return reason
        if not best.profile.acts and guards.is_unlike_ban(best):
            return "negated"
        barred = groups and entry.source.groups and set(groups).isdisjoint(entry.source.groups)
        return "not_allowed" if barred and not entry.source.urgent else ""

    def _accept_or_ask(self, readings: Sequence[Reading], context: Context) -> MatchResult:
        best = readings[0]
        entry, sentence = best.entry, best.assignment.sentence
        details, problems = self._filler.fill(best.assignment, _unsaid_values(best, context))
        rival = readings[1].confidence if len(readings) > 1 else 0.0
        risky = best.profile.acts and not entry.source.urgent
        line = self.min_confidence + (1 - self.min_confidence) * _STRICTER * (
            risky and not best.profile.is_open and not entry.source.confirm
        )
        unsure = best.confidence < line or rival > best.confidence * (1 - _CLOSE)
        # A value that is unknown is the better question.
        # "Did you mean ...?" would lose a leftover, and a yes would then act without it.
        extra = guards.leftover(best) if risky else None
        asks_anyway = bool(extra) or (bool(problems) and best.confidence >= self.min_confidence)
        if (unsure and not best.assignment.unknown and not asks_anyway) or (
            risky and not problems and not extra and guards.is_doubtful(best)
        ):
            return self._ask_about(best, "ambiguous", "did_you_mean", details)
        if extra:
            # A wrong value explains more than a leftover, and a leftover more than a gap.
            problems = sorted([*problems, extra], key=lambda problem: not problem.words)
        if problems:
            return self.incomplete(best, problems[0], details)
        if entry.source.confirm:
            return self._ask_about(best, "unconfirmed", "confirm", details)
        intent = self.intent(entry, best.wording, best.confidence, sentence.language, details)
        return MatchResult(sentence.traced.original, sentence.language, "matched", intents=(intent,))

    def intent(
        self, entry: PreparedEntry, wording: Wording, confidence: float, language: str, details: Sequence[SlotDetail]
    ) -> Intent:
        slots: dict[str, Value | list[Value]] = {}
        for name, slot in entry.slots.items():
            if values := [detail.value for detail in details if detail.name == name]:
                slots[name] = values if slot.many else values[0]
        source = entry.source
        return Intent(
            name=entry.name,
            kind=source.kind,
            urgent=source.urgent,
            confidence=confidence,
            example=wording.example.text,
            slots=slots,
            slot_details=tuple(details),
            answer=Speaker(self._lists, language).say(source.answer, entry.slots, details),
            data=copy.deepcopy(dict(source.data)),
        )

    def incomplete(self, best: Reading, problem: Problem, details: Sequence[SlotDetail] = ()) -> MatchResult:
        sentence, slot = best.assignment.sentence, problem.slot
        name = slot.name if slot else ""
        prompt = prompts(sentence.language)[problem.reason].format(slot=name.replace("_", " "), words=problem.words)
        if slot and slot.prompt and problem.reason != "out_of_range":
            prompt = Speaker(self._lists, sentence.language).say(slot.prompt, best.entry.slots, details)
        return MatchResult(
            sentence.traced.original,
            sentence.language,
            "incomplete",
            problem.reason,
            prompt=prompt,
            pending_intent=best.entry.name,
            pending_slot=name,
        )

    def _ask_about(self, best: Reading, status: Status, phrase: str, details: Sequence[SlotDetail]) -> MatchResult:
        sentence = best.assignment.sentence
        speaker = Speaker(self._lists, sentence.language)
        example = speaker.render(best.wording.written, best.entry.slots, details, blank="…")
        prompt = prompts(sentence.language)[phrase].format(example=example)
        return MatchResult(
            sentence.traced.original, sentence.language, status, prompt=prompt, pending_intent=best.entry.name
        )
