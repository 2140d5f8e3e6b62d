"""Keeps each conversation's open question and last requests, and reads the next utterance in their light."""

from __future__ import annotations

import math
import threading
import uuid
from collections import OrderedDict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import TypeVar

from sse_matcher.decide.decision import Decision
from sse_matcher.decide.speech import prompts
from sse_matcher.decide.verdict import rejection
from sse_matcher.dialogue.context import Request, carried_over, is_guessed_stop, named_values, request_of
from sse_matcher.dialogue.follow_up import FollowUp
from sse_matcher.dialogue.guide import Guide, is_repeat
from sse_matcher.dialogue.own_voice import is_piece
from sse_matcher.dialogue.question import Question, is_bare_value, is_question
from sse_matcher.dialogue.yes_no import opening, stance_of
from sse_matcher.pipeline import MAX_ALTERNATIVES, Engine, is_too_long
from sse_matcher.result import MatchResult
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text import lexicon

REPLY_TIMEOUT, CONTEXT_TIMEOUT = 10.0, 30.0
MAX_CONVERSATIONS = 1000
_MOST_RETRIES = 2
_LONGEST_GUESS = 100
"""Characters, in an alternative that may be a value."""
_REMEMBERED_SECONDS = 60.0
"""For this long after its time-out, a reply is known for a late one, and is not taken for a command of its own."""

_Kept = TypeVar("_Kept")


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
    context_timeout: float = CONTEXT_TIMEOUT
    """For this long a request can be followed up. With 0, none can."""
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    """By which a later result names this turn, if it corrects or retracts it."""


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

    def __init__(self, is_aloud: bool = False) -> None:
        """With `is_aloud`, all speakers hear what the robot says to any."""
        self._open: OrderedDict[Hashable, _Open] = OrderedDict()
        self._requests: OrderedDict[Hashable, tuple[Request, ...]] = OrderedDict()
        """The last one, and before it the last that made the robot act."""
        self._speech: OrderedDict[Hashable, tuple[list[str], float]] = OrderedDict()
        self._lock, self._is_aloud = threading.Lock(), is_aloud
        self._closed_at = self._stopped_at = -math.inf

    def reset(self, now: float) -> None:
        """Also forgets every request, and any that an earlier turn has yet to make."""
        self.close_questions(now)
        with self._lock:
            self._requests.clear()
            self._stopped_at = max(self._stopped_at, now)

    def close_questions(self, now: float) -> None:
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

    def discard(self, turn: Turn) -> None:
        """The turn's result was never passed on, so nothing can go on from it."""
        with self._lock:
            self._open.pop(turn.conversation, None)
            self._requests.pop(turn.conversation, None)

    def note_speech(self, conversation: Hashable, texts: Sequence[str], now: float) -> None:
        """What "say that again" repeats. A part of the last speech is no new one."""
        with self._lock:
            key = None if self._is_aloud else conversation
            last, _ = self._speech.get(key, ([], now))
            if said := list(filter(None, texts)):
                _keep(self._speech, key, (last if len(said) == 1 and said[0] in last else said, now))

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
        if is_guessed_stop(engine, fresh) and (other := self._despite_stop(engine, turn, own, fresh)):
            decision = other
        elif is_urgent(fresh):
            self.reset(turn.time)
            decision = fresh
        elif is_too_long(turn.text):
            decision = self._noted(engine, turn, fresh)
        elif own and (false_yes := _false_yes(engine, turn, own)):
            return false_yes
        else:
            decision = self._guided(engine, turn, own, fresh) or self._in_context(engine, turn, own, fresh)
        self.note_speech(turn.conversation, [each.answer for each in decision.intents] or [decision.prompt], turn.time)
        return decision

    def _despite_stop(self, engine: Engine, turn: Turn, own: _Open | None, fresh: Decision) -> Decision | None:
        """What it is instead, if every word is accounted for as in "pardon?", "never mind" or "keep coming"."""
        sentence = engine.read(turn.text)
        if is_repeat(sentence):
            return self._guided(engine, turn, own, fresh)
        follow_up = FollowUp(engine, sentence, fresh, turn.groups)
        other = follow_up.despite_stop(self._recent(engine, turn), self.awaits_reply(turn))
        return other and self._noted(engine, turn, other)

    def _guided(self, engine: Engine, turn: Turn, own: _Open | None, fresh: Decision) -> Decision | None:
        """The answer to a question about the conversation. An open question is asked again, and stays open."""
        guide = Guide(engine, sentence := engine.read(turn.text), turn.groups)
        if (outline := guide.outline(fresh)) is None:
            return None
        is_lapsed = own is None or turn.time - own.since > max(turn.reply_timeout, turn.context_timeout)
        question = Question(engine, own.asked, turn.groups) if own and not is_lapsed else None
        if question and question.text_kind == "message" and (outline.kind != "repeat" or outline.is_loose):
            return None
        if question and question.slot and question.plain_reply(sentence):
            return None
        if outline.kind == "repeat":
            said, when = self._speech.get(None if self._is_aloud else turn.conversation, ([], turn.time))
            lately = " ".join(said) if turn.time - when <= max(turn.context_timeout, turn.reply_timeout) else ""
            speech = "" if question else lately or prompts(sentence.language)["nothing_said"]
        else:
            slot = question.slot if question else None
            speech = guide.abilities() if outline.kind == "abilities" else guide.options(outline, slot)
            if not speech:
                return None
        if own is None or question is None:
            spoken = rejection(turn.text, sentence.language, "not_a_command", rule="It asks about the conversation.")
            return replace(spoken, prompt=speech, follow_up=outline.kind)
        with self._lock:
            if turn.conversation in self._open:
                self._open[turn.conversation] = replace(own, since=turn.time, went_out=turn.time, spoken=False)
        prompt = f"{speech} {own.asked.prompt}".strip()
        return replace(own.asked, text=turn.text, prompt=prompt, follow_up=outline.kind, replaces=None)

    def _in_context(self, engine: Engine, turn: Turn, own: _Open | None, fresh: Decision) -> Decision:
        decision, retries = _as_reply(engine, turn, own, fresh)
        if decision is None:
            sentence = engine.read(turn.text)
            follow_up = FollowUp(engine, sentence, fresh, turn.groups)
            decision = follow_up.read(self._recent(engine, turn)) or _unasked(sentence, fresh)
        return self._noted(engine, turn, decision, retries)

    def _noted(self, engine: Engine, turn: Turn, decision: Decision, retries: int = 0) -> Decision:
        """Keeps what the next turn may go on from."""
        if 0 < turn.max_intents < len(decision.drafts):
            decision = rejection(turn.text, decision.language, "too_many", decision.candidates)
        requests = _after(engine, turn, decision, self._recent(engine, turn))
        with self._lock:
            self._open.pop(turn.conversation, None)
            if is_question(decision) and turn.time >= self._closed_at:
                # The rankings are large, and no reply needs them.
                kept, named = replace(decision, clauses=()), named_values(engine, decision.drafts)
                _keep(self._open, turn.conversation, _Open(kept, named, turn.time, turn.time, retries))
            self._requests.pop(turn.conversation, None)
            if requests and turn.time >= self._stopped_at:
                _keep(self._requests, turn.conversation, requests)
        return decision if decision.matched else replace(decision, replaces=None)

    def _current(self, engine: Engine, turn: Turn) -> _Open | None:
        own = self._open.get(turn.conversation)
        if own is None or turn.time - own.since > turn.reply_timeout + _REMEMBERED_SECONDS:
            return None
        drafts = carried_over(engine, own.asked.drafts, own.lists)
        return replace(own, asked=replace(own.asked, drafts=drafts)) if drafts else None

    def _recent(self, engine: Engine, turn: Turn) -> list[Request]:
        own = (
            each for each in self._requests.get(turn.conversation, ()) if turn.time - each.time < turn.context_timeout
        )
        carried = (replace(each, drafts=carried_over(engine, each.drafts, each.lists)) for each in own)
        return list(takewhile(lambda each: each.drafts, carried))


def _keep(table: OrderedDict[Hashable, _Kept], key: Hashable, value: _Kept) -> None:
    """The oldest conversation gives way."""
    table[key] = value
    table.move_to_end(key)
    if len(table) > MAX_CONVERSATIONS:
        table.popitem(last=False)


def _after(engine: Engine, turn: Turn, decision: Decision, before: Sequence[Request]) -> tuple[Request, ...]:
    """The requests that can be followed up after this turn."""
    if decision.matched and decision.drafts:
        new = request_of(engine, decision, turn.id, turn.time)
        return (new,) if new.acts else (new, *[each for each in before if each.acts][:1])
    if decision.retracted or (decision.drafts and not decision.follow_up and decision.status != "ambiguous"):
        return ()
    text = "" if is_too_long(turn.text) else engine.read(turn.text).text
    is_courtesy = text and (stance_of(text) == "agrees" or not lexicon.blank(text, lexicon.pattern("courtesy")).strip())
    return tuple(each if is_courtesy else replace(each, is_blurred=True) for each in before)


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


def _as_reply(engine: Engine, turn: Turn, own: _Open | None, fresh: Decision) -> tuple[Decision | None, int]:
    """The decision if it replies to the question, and how often in a row the same question has been repeated."""
    sentence = engine.read(turn.text)
    if own is None:
        return None, 0
    question = Question(engine, own.asked, turn.groups)
    reply = question.plain_reply(sentence)
    if turn.time - own.since > turn.reply_timeout:
        if reply and reply.reason == "negated":
            return reply, 0
        if reply is None and not is_bare_value(fresh):
            return None, 0
        late = rejection(turn.text, fresh.language, "not_a_command", rule="It replies to a question that has lapsed.")
        return replace(late, prompt=prompts(late.language)["too_late"]), 0
    reply = reply or question.worded_reply(sentence, fresh) or _guessed(question, turn, fresh)
    reply = reply or question.misfit(sentence, fresh)
    if reply is None:
        return None, 0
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
