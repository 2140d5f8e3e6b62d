"""Keeps each conversation's open question, and reads the next utterance in its light."""

from __future__ import annotations

import math
import threading
from collections import OrderedDict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, replace

from sse_matcher.decide.decision import Decision, Draft
from sse_matcher.decide.speech import prompts
from sse_matcher.decide.verdict import rejection
from sse_matcher.dialogue.own_voice import is_piece
from sse_matcher.dialogue.question import Question, is_bare_value, is_question
from sse_matcher.dialogue.yes_no import opening, stance_of
from sse_matcher.pipeline import MAX_ALTERNATIVES, Engine, is_too_long
from sse_matcher.result import MatchResult
from sse_matcher.slots.sentence import Sentence

REPLY_TIMEOUT = 10.0
MAX_CONVERSATIONS = 1000
_MOST_RETRIES = 2
_LONGEST_GUESS = 100
"""Characters, in an alternative that may be a value."""
_REMEMBERED_SECONDS = 60.0
"""For this long after its time-out, a reply is known for a late one, and is not taken for a command of its own."""


@dataclass(frozen=True)
class Turn:
    """One utterance and its circumstances."""

    text: str
    time: float
    """When it came, in seconds by any one clock that never goes back."""
    conversation: Hashable = ""
    groups: Collection[str] = ()
    alternatives: Sequence[str] = ()
    max_intents: int = 0
    reply_timeout: float = REPLY_TIMEOUT


@dataclass(frozen=True)
class _Open:
    asked: Decision
    lists: object
    """The bank's list values that the drafts name, as they were."""
    since: float
    went_out: float
    retries: int = 0
    spoken: bool = False


class Dialogue:
    """Any thread may call it, but the turns of one conversation must come one after another."""

    def __init__(self) -> None:
        self._open: OrderedDict[Hashable, _Open] = OrderedDict()
        self._lock, self._closed_at = threading.Lock(), -math.inf

    def reset(self, now: float) -> None:
        """Closes every question, and any that an earlier turn has yet to raise."""
        with self._lock:
            self._open.clear()
            self._closed_at = max(self._closed_at, now)

    def went_out(self, conversation: Hashable, turn_time: float, now: float) -> None:
        """The result of that turn has only now been sent, so no yes that came before is one to its question."""
        with self._lock:
            if (own := self._open.get(conversation)) and own.went_out == turn_time:
                self._open[conversation] = replace(own, went_out=now)

    def drop(self, conversation: Hashable) -> None:
        with self._lock:
            self._open.pop(conversation, None)

    def restart_clocks(self, now: float, reply_timeout: float) -> None:
        """The robot has finished speaking. A question gets its full time from here, once."""
        with self._lock:
            for key, own in list(self._open.items()):
                if not own.spoken and now - own.since <= reply_timeout:
                    self._open[key] = replace(own, since=now, spoken=True)

    def awaits_reply(self, turn: Turn) -> bool:
        own = self._open.get(turn.conversation)
        return own is not None and turn.time - own.since <= turn.reply_timeout

    def awaits_yes_since(self, turn: Turn) -> float | None:
        """When the question went out, if it is one for a yes or a no."""
        own = self._open.get(turn.conversation)
        return own.went_out if own and not own.asked.pending_slot else None

    def is_plain_reply(self, engine: Engine, turn: Turn) -> bool:
        own = self._current(engine, turn)
        return bool(own and Question(engine, own.asked, turn.groups).plain_reply(engine.read(turn.text)))

    def respond(self, engine: Engine, turn: Turn, fresh: Decision | None = None) -> Decision:
        """`fresh` is the engine's own decision, if the caller has it already."""
        own = self._current(engine, turn)
        fresh = fresh or engine.decide(turn.text, turn.groups, turn.alternatives, turn.max_intents)
        if fresh.reason in ("noise", "echo"):
            return fresh
        decision, retries = fresh, 0
        if not is_urgent(fresh) and not is_too_long(turn.text):
            if own and (false_yes := _false_yes(engine, turn, own)):
                return false_yes
            decision, retries = _in_context(engine, turn, own, fresh)
        if 0 < turn.max_intents < len(decision.drafts):
            decision = rejection(turn.text, decision.language, "too_many", decision.candidates)
        with self._lock:
            self._open.pop(turn.conversation, None)
            if is_question(decision) and turn.time >= self._closed_at:
                # The rankings are large, and no reply needs them.
                kept = replace(decision, clauses=())
                named = _named(engine, decision.drafts)
                self._open[turn.conversation] = _Open(kept, named, turn.time, turn.time, retries)
                if len(self._open) > MAX_CONVERSATIONS:
                    self._open.popitem(last=False)
        return decision

    def _current(self, engine: Engine, turn: Turn) -> _Open | None:
        own = self._open.get(turn.conversation)
        if own is None or turn.time - own.since > turn.reply_timeout + _REMEMBERED_SECONDS:
            return None
        return _carried_over(engine, own)


def is_urgent(result: MatchResult) -> bool:
    return any(intent.urgent for intent in result.intents)


def _false_yes(engine: Engine, turn: Turn, own: _Open) -> Decision | None:
    """The rejection of a yes that cannot be the reply. It is silent, and leaves the question open."""
    sentence = engine.read(turn.text)
    if own.asked.pending_slot or opening(sentence.text)[0] != "agrees":
        return None
    if turn.time < own.went_out:
        return rejection(turn.text, sentence.language, "noise", rule="It came before the question went out.")
    if is_piece(sentence.text, engine.cleaner.written(own.asked.prompt)):
        return rejection(turn.text, sentence.language, "echo", rule="It is a piece of the question.")
    return None


def _in_context(engine: Engine, turn: Turn, own: _Open | None, fresh: Decision) -> tuple[Decision, int]:
    """The decision, and how often in a row the same question has been repeated."""
    sentence = engine.read(turn.text)
    if own is None:
        return _unasked(sentence, fresh), 0
    question = Question(engine, own.asked, turn.groups)
    reply = question.plain_reply(sentence)
    if turn.time - own.since > turn.reply_timeout:
        if reply and reply.reason == "negated":
            return reply, 0
        if reply is None and not is_bare_value(fresh):
            return fresh, 0
        late = rejection(turn.text, fresh.language, "not_a_command", rule="It replies to a question that has lapsed.")
        return replace(late, prompt=prompts(late.language)["too_late"]), 0
    reply = reply or question.worded_reply(sentence, fresh) or _guessed(question, turn, fresh)
    reply = reply or question.misfit(sentence, fresh)
    if reply is None:
        return fresh, 0
    repeated = is_question(reply) and (reply.status, reply.pending_slot) == (own.asked.status, own.asked.pending_slot)
    repeated = repeated and _values(reply) == _values(own.asked)
    if repeated and own.retries >= _MOST_RETRIES:
        return rejection(turn.text, reply.language, "off_topic", rule="The question got no usable reply."), 0
    return reply, own.retries + 1 if repeated else 0


def _guessed(question: Question, turn: Turn, fresh: Decision) -> Decision | None:
    """A recogniser's other guess may give a value, if no second guess gives another. It never gives a yes."""
    if not question.asked.pending_slot or fresh.status not in ("rejected", "ambiguous") or fresh.reason == "negated":
        return None
    guesses = (
        question.engine.read(text) for text in turn.alternatives[:MAX_ALTERNATIVES] if len(text) <= _LONGEST_GUESS
    )
    replies = [reply for reply in map(question.plain_reply, guesses) if reply]
    return replies[0] if replies and all(_values(each) == _values(replies[0]) for each in replies) else None


def _unasked(sentence: Sentence, fresh: Decision) -> Decision:
    """A yes or a no to nothing is no command, unless the bank has it as an example."""
    settled = not fresh.drafts and fresh.reason != "off_topic"
    if settled or not stance_of(sentence.text) or any(own[0].is_literal for own in fresh.clauses):
        return fresh
    rule = "It is a reply, and no question is open."
    return rejection(fresh.text, fresh.language, "not_a_command", fresh.candidates, rule)


def _values(decision: Decision) -> list[tuple[str, object]]:
    return [(detail.name, detail.value) for draft in decision.drafts for detail in draft.details]


def _named(engine: Engine, drafts: Sequence[Draft]) -> list[object]:
    slots = ((draft.entry.slots[detail.name], detail) for draft in drafts for detail in draft.details)
    return [engine.bank.lists.get(slot.list_name, {}).get(str(detail.value)) for slot, detail in slots]


def _carried_over(engine: Engine, own: _Open) -> _Open | None:
    """The question in terms of this engine. None if its entries or values have changed, other than in examples."""
    drafts = []
    for draft in own.asked.drafts:
        entry = engine.named.get(draft.entry.name)
        if entry is None or replace(entry.source, examples=()) != replace(draft.entry.source, examples=()):
            return None
        drafts.append(replace(draft, entry=entry))
    return replace(own, asked=replace(own.asked, drafts=(*drafts,))) if _named(engine, drafts) == own.lists else None
