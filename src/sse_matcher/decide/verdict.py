"""Decides what one clause means, and whether to act on it."""

from __future__ import annotations

import copy
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sse_matcher.bank.model import ListValue, SlotRef
from sse_matcher.decide import guards
from sse_matcher.decide.checker import Checker, Finding
from sse_matcher.decide.decision import Decision, Draft, decided
from sse_matcher.decide.facts import Facts
from sse_matcher.decide.near_miss import has_other_number
from sse_matcher.decide.ranking import Reading
from sse_matcher.decide.speech import Speaker, prompts
from sse_matcher.result import Candidate, Intent, MatchResult, SlotDetail, Status, Value
from sse_matcher.slots.calendar import reconciled
from sse_matcher.slots.entry import IGNORE, PreparedEntry, Wording, is_required
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.values import Problem, SlotFiller
from sse_matcher.text.mood import is_remark

_WORTH_ASKING = 0.25
_WORTH_ASKING_BOTH = 0.3
"""The confidence times the verifier's chance. Below it a question would mostly break into people's own talk."""
_WORTH_STOPPING = 0.4
"""To ask whether a stop was meant is to miss it."""
_ABOUT = 0.4
"""With this share of an entry's wording, or a value, a negation or a question is about it, whatever the confidence."""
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
    result: Decision
    best: Reading
    same: float = 1.0
    """The verifier's chance that it is this request, with nothing lost."""

    @property
    def is_understood(self) -> bool:
        """Whether it is clear which entry is meant, even if the robot may not act yet."""
        return self.result.status not in ("rejected", "ambiguous") or self.result.reason == "not_allowed"


def rejection(
    text: str, language: str, reason: str, candidates: tuple[Candidate, ...] = (), rule: str = ""
) -> Decision:
    phrases = prompts(language)
    prompt = "" if reason in ("noise", "echo") else phrases.get(reason, phrases["sorry"])
    return Decision(text, language, "rejected", reason, candidates=candidates, prompt=prompt, rule=rule)


def is_barred(entry: PreparedEntry, groups: Collection[str]) -> bool:
    own = entry.source.groups
    return bool(groups and own) and set(groups).isdisjoint(own) and not entry.source.urgent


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
    def __init__(
        self,
        lists: Mapping[str, Mapping[str, ListValue]],
        filler: SlotFiller,
        checker: Checker,
        facts: Facts,
        min_confidence: float,
    ) -> None:
        self._lists, self._filler, self._checker = lists, filler, checker
        self.facts, self.min_confidence = facts, min_confidence

    def judge(
        self, sentence: Sentence, readings: Sequence[Reading], groups: Collection[str], context: Context
    ) -> Verdict:
        text, language = sentence.traced.original, sentence.language
        reason, rule = self._reason_to_reject(readings[0], groups)
        finding = Finding() if reason else self._checker.check(readings)
        reason, rule = (reason, rule) if reason else (finding.reason, finding.rule)
        if reason:
            result = rejection(text, language, reason, rule=rule)
        else:
            draft, rule = self._draft(readings, context, finding)
            result = decided(self.outcome(draft, text, language), rule=rule, drafts=(draft,))
            if draft.doubtful and readings[0].confidence * finding.same < _WORTH_ASKING_BOTH and readings[0].check:
                result = rejection(text, language, "off_topic", rule="The confidence and the verifier both doubt it.")
        candidates = tuple(
            Candidate(r.entry.name, r.confidence, r.pair_score, r.wording.example.text)
            for r in readings
            if r.entry.name != IGNORE
        )[:5]
        return Verdict(decided(result, candidates=candidates, clauses=(readings,)), readings[0], finding.same)

    def _reason_to_reject(self, best: Reading, groups: Collection[str]) -> tuple[str, str]:
        """The reason and the rule; both are empty if there is none."""
        floor = min(_WORTH_ASKING, self.min_confidence)
        too_low = f"The best confidence is under {floor:.2f}, the least that is worth a question."
        if best.entry.name == IGNORE and best.confidence < floor:
            return "off_topic", too_low
        if best.entry.name == IGNORE:
            return "off_topic", f'It is nearest to "{best.wording.example.text}", which must match nothing.'
        if best.confidence < floor and best.evidence.shared < _ABOUT and not best.evidence.filled:
            return "off_topic", too_low
        if best.profile.acts and (reason := guards.refusal(best)):
            return reason, f"It asks for the opposite of {best.entry.name}." if reason == "off_topic" else ""
        if best.confidence < floor:
            return "off_topic", too_low
        if not best.profile.acts and guards.is_unlike_ban(best):
            return "negated", ""
        return "not_allowed" if is_barred(best.entry, groups) else "", ""

    def _draft(self, readings: Sequence[Reading], context: Context, finding: Finding) -> tuple[Draft, str]:
        best = readings[0]
        entry, unknown = best.entry, best.assignment.unknown
        details, problems = self._filler.fill(best.assignment, _unsaid_values(best, context))
        risky = best.profile.acts and not entry.source.urgent
        line = self.min_confidence + (1 - self.min_confidence) * _STRICTER * (
            best.profile.is_strict and not (entry.source.urgent or entry.source.confirm or finding.is_sure)
        )
        close = len(readings) > 1 and readings[1].confidence > best.confidence * (1 - _CLOSE)
        if entry.source.urgent:
            line, close = min(line, _WORTH_STOPPING), False
        # A value that is unknown is the better question.
        # "Did you mean ...?" would lose a leftover, and a yes would then act without it.
        extra = None if _is_explained(finding, problems) else finding.problem
        extra = extra or (guards.leftover(best, finding.is_sure) if risky else None)
        asks_anyway = bool(extra or unknown) or (bool(problems) and best.confidence >= self.min_confidence)
        doubt = "" if extra else finding.rule or (guards.doubt(best) if risky else "")
        said, questions = best.assignment.sentence.text, (wording.literal for wording in best.profile.wordings)
        if not entry.is_command and has_other_number(said, questions):
            doubt = "Its number is not the one that the entry's questions have."
        rule = ""
        if not asks_anyway and close:
            rule = f"{entry.name} and {readings[1].entry.name} are too close."
        elif not asks_anyway and best.confidence < line:
            rule = f"The confidence is under {line:.2f}, the line for this entry."
        elif not problems:
            rule = doubt
        if extra:
            # A wrong value explains more than a leftover, and a leftover more than a gap.
            problems = sorted([*problems, extra], key=lambda problem: not problem.words)
        weak = not unknown and (close or best.confidence < self.min_confidence)
        shaky = bool(problems) and (weak or bool(doubt and best.assignment.taken))
        draft = Draft(
            entry, best.wording, best.confidence, (*details,), (*problems,), bool(rule), shaky, entry.source.confirm
        )
        if not rule and not problems and not draft.unconfirmed:
            reached = f"The confidence reaches {line:.2f}, the line for this entry, and no rule objects."
            rule = "It is an example, word for word." if best.assignment.repeat else reached
        return draft, rule

    def outcome(self, draft: Draft, text: str, language: str) -> MatchResult:
        """The next question about a draft, or its intent if there is none."""
        details, clash = reconciled(draft.details, draft.entry.slots)
        if clash and not (draft.doubtful or draft.problems):
            return self._ask_for(draft.entry, Problem("leftover", clash), details, text, language)
        draft = replace(draft, details=details)
        if draft.doubtful or (draft.shaky and not draft.problems and not draft.unconfirmed):
            return self._ask_about(draft, "ambiguous", "did_you_mean", text, language)
        if draft.problems:
            return self._ask_for(draft.entry, draft.problems[0], draft.details, text, language)
        if draft.unconfirmed:
            return self._ask_about(draft, "unconfirmed", "confirm", text, language)
        intent = self.intent(draft.entry, draft.wording, draft.confidence, language, draft.details)
        return MatchResult(text, language, "matched", intents=(intent,))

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
            answer=Speaker(self._lists, language, self.facts).say(source.answer, entry.slots, details),
            data=copy.deepcopy(dict(source.data)),
        )

    def incomplete(self, best: Reading, problem: Problem) -> MatchResult:
        sentence = best.assignment.sentence
        return self._ask_for(best.entry, problem, (), sentence.traced.original, sentence.language)

    def _ask_for(
        self, entry: PreparedEntry, problem: Problem, details: Sequence[SlotDetail], text: str, language: str
    ) -> MatchResult:
        slot = problem.slot
        name = slot.name if slot else ""
        speaker = Speaker(self._lists, language, self.facts)
        limits = speaker.limits(slot) if slot and problem.reason == "out_of_range" else ""
        prompt = prompts(language)[problem.reason].format(
            slot=name.replace("_", " "), words=problem.words, limits=limits
        )
        if slot and slot.prompt and problem.reason != "out_of_range":
            prompt = speaker.say(slot.prompt, entry.slots, details)
        if slot and slot.type == "date" and problem.reason == "missing" and problem.words:
            prompt = prompts(language)["which_date"].format(words=problem.words)
        if slot and problem.options:
            prompt = speaker.which_one(slot, problem.options)
        return MatchResult(
            text, language, "incomplete", problem.reason, prompt=prompt, pending_intent=entry.name, pending_slot=name
        )

    def _ask_about(self, draft: Draft, status: Status, phrase: str, text: str, language: str) -> MatchResult:
        example, spoken = self.restated(draft, language)
        prompt = prompts(spoken)[phrase].format(example=example)
        return MatchResult(text, language, status, prompt=prompt, pending_intent=draft.entry.name)

    def restated(self, draft: Draft, language: str) -> tuple[str, str]:
        """An example with the draft's values, and its language: another only if the entry has none in this one."""
        wording = _showing_values(draft, language)
        spoken = wording.language if wording.literal else language
        speaker = Speaker(self._lists, spoken, self.facts)
        return speaker.render(wording.written, draft.entry.slots, draft.details, blank="…"), spoken


def _is_explained(finding: Finding, problems: Sequence[Problem]) -> bool:
    """Whether the robot asks about those very words anyway."""
    found = finding.problem
    return found is not None and any(not found.words or found.words in each.words for each in problems)


def _showing_values(draft: Draft, language: str) -> Wording:
    """The nearest example, unless another shows more of the values that a yes would agree to."""
    said = {detail.name for detail in draft.details if not detail.defaulted}
    values = {(detail.name, detail.value) for detail in draft.details}

    def fit(wording: Wording) -> tuple[int, ...]:
        shown = {part.name for part in wording.written if isinstance(part, SlotRef)} | wording.example.fixed.keys()
        is_true = values.issuperset(wording.example.fixed.items())
        shows = len(shown & said), wording is draft.wording, not wording.example.fixed, -len(shown - said)
        return is_true, wording.language == language, *shows

    return max([draft.wording, *draft.entry.wordings], key=fit)
