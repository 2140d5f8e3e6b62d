"""What comes through a microphone may be the robot's own voice, or meant for someone else."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Hashable

from sse_matcher.decide.decision import Decision
from sse_matcher.decide.verdict import rejection
from sse_matcher.dialogue.dialogue import MAX_CONVERSATIONS, Dialogue, Turn, is_urgent
from sse_matcher.dialogue.guide import GUIDED
from sse_matcher.dialogue.inquiry import Inquiry
from sse_matcher.dialogue.own_voice import OwnVoice, is_piece, seconds_to_say
from sse_matcher.dialogue.yes_no import stance_of
from sse_matcher.pipeline import MAX_CHARACTERS, Engine, is_too_long
from sse_matcher.result import MatchResult
from sse_matcher.text import lexicon
from sse_matcher.text.normalise import normalise


class Microphone:
    def __init__(self) -> None:
        self.dialogue, self._voice = Dialogue(is_aloud=True), OwnVoice()
        self._woken: OrderedDict[Hashable, float] = OrderedDict()
        self._quoting = ("", 0.0)
        """The cleaned speech that last quoted the bank's examples, and when it ends."""

    def robot_says(self, engine: Engine, text: str, now: float) -> None:
        self._voice.note(engine.cleaner.utterance(text[:MAX_CHARACTERS]).text, now)
        self.dialogue.note_speech(None, [text], now)

    def robot_fell_silent(self, now: float, reply_timeout: float) -> None:
        self._quoting = (self._quoting[0], now)
        self._voice.fell_silent(now)
        self.dialogue.restart_clocks(now, reply_timeout)

    def surely_urgent(self, engine: Engine, text: str, now: float) -> MatchResult | None:
        """Like `urgent`, but at once, and only in plain cases."""
        result = engine.surely_urgent(text)
        is_echo = result and not is_too_long(text) and self._voice.said_all_of(engine.read(text), now)
        return None if is_echo else result

    def urgent(self, engine: Engine, turn: Turn) -> Decision | None:
        """The decision if the utterance is urgent. It changes no state, so it may run beside `hear`."""
        fresh = engine.urgent(turn.text, turn.alternatives)
        return fresh if fresh and not self._is_echo(engine, turn, fresh) else None

    def hear(
        self,
        engine: Engine,
        turn: Turn,
        muted: bool = False,
        needs_wake_word: bool = False,
        asked: Inquiry | None = None,
    ) -> Decision:
        fresh = engine.decide(turn.text, turn.groups, turn.alternatives, turn.max_intents)
        if self._is_echo(engine, turn, fresh, asked):
            return rejection(turn.text, fresh.language, "echo", fresh.candidates)
        if not is_urgent(fresh):
            if muted:
                return rejection(turn.text, fresh.language, "echo", fresh.candidates)
            if needs_wake_word and not asked and not self._is_addressed(engine, turn, fresh):
                return rejection(turn.text, fresh.language, "noise", fresh.candidates)
        elif (muted or needs_wake_word) and not asked:
            self.dialogue.reset(turn.time)
            return fresh
        if asked:
            return asked.hear(fresh, turn.groups)
        decision = self.dialogue.respond(engine, turn, fresh)
        speech = engine.cleaner.written(decision.prompt) if decision.follow_up in GUIDED else ""
        if speech and (decision.follow_up != "repeat" or speech == self._quoting[0]):
            self._quoting = (speech, turn.time + seconds_to_say(speech))
        return decision

    def _is_echo(self, engine: Engine, turn: Turn, fresh: Decision, inquiry: Inquiry | None = None) -> bool:
        if is_too_long(turn.text):
            return False
        sentence, voice = engine.read(turn.text), self._voice
        is_example = bool(fresh.clauses) and all(readings[0].is_literal for readings in fresh.clauses)
        if is_urgent(fresh):
            # A needless stop is cheap, so only a long run of the robot's own words is none.
            return not is_example and voice.said_all_of(sentence, turn.time)
        if voice.said_just(sentence, turn.time):
            return True
        if is_example and turn.time < self._quoting[1] and is_piece(sentence.text, self._quoting[0]):
            return True
        asked = self.dialogue.awaits_yes_since(turn)
        if asked is not None and stance_of(sentence.text) == "agrees" and voice.said_since(sentence, asked, turn.time):
            return True
        # People repeat what the robot offers: 'Did you mean "go to the hall"?', "The hall or the living room?"
        offered = is_example or (
            inquiry.is_plain_reply(turn.text) if inquiry else self.dialogue.is_plain_reply(engine, turn)
        )
        return not offered and voice.said_much_of(sentence, turn.time)

    def _is_addressed(self, engine: Engine, turn: Turn, fresh: Decision) -> bool:
        """The wake word is in it, or came alone just before, or the robot has asked something."""
        names = lexicon.any_of(map(normalise, engine.bank.wake_words))
        named = bool(names.search(normalise(turn.text[:MAX_CHARACTERS])))
        woken = self._woken.pop(turn.conversation, None)
        rest = lexicon.blank(engine.cleaner.utterance(turn.text[:MAX_CHARACTERS]).text, lexicon.pattern("courtesy"))
        if named and not rest.strip():
            self._woken[turn.conversation] = turn.time
            if len(self._woken) > MAX_CONVERSATIONS:
                self._woken.popitem(last=False)
            return fresh.matched  # "Hello, Robbie" may be an entry. Otherwise the robot waits in silence.
        if woken is not None and fresh.reason == "noise":
            self._woken[turn.conversation] = woken
        lately = woken is not None and turn.time - woken <= turn.reply_timeout
        return named or lately or self.dialogue.awaits_reply(turn)
