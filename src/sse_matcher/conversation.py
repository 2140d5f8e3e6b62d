"""All that a robot keeps between utterances: open questions, the last requests, and a bank that can be taught."""

from __future__ import annotations

import os
from collections.abc import Collection, Hashable, Mapping, Sequence
from pathlib import Path

from sse_matcher.bank.model import Fact
from sse_matcher.decide.facts import FactValue
from sse_matcher.dialogue.dialogue import Dialogue, Turn, is_urgent
from sse_matcher.dialogue.inquiry import Inquiry
from sse_matcher.dialogue.microphone import Microphone
from sse_matcher.dialogue.miss_log import MissLog
from sse_matcher.models.runtime.threads import choose_threads
from sse_matcher.result import MatchResult
from sse_matcher.teaching.live_bank import LiveBank
from sse_matcher.text.normalise import language_of


class Conversation(LiveBank):
    """What the ROS node is built on. Words come on two channels, each with its own questions: heard, and sent.

    Any thread may call it, but the turns of one conversation must come one after another.
    """

    def __init__(
        self,
        bank: str | os.PathLike[str],
        encoder: str = "auto",
        pair_model: str = "3dssm",
        device: str = "auto",
        min_confidence: float = 0.6,
        threads: int = 0,
        miss_log: str | os.PathLike[str] = "",
    ) -> None:
        self._misses = MissLog(Path(miss_log).expanduser()) if miss_log else None
        super().__init__(bank, encoder, pair_model, device, min_confidence, choose_threads(threads))
        self._microphone, self._sent = Microphone(), Dialogue()

    def hear(
        self, turn: Turn, muted: bool = False, needs_wake_word: bool = False, asked: Inquiry | None = None
    ) -> MatchResult:
        """Words from a microphone, which may be the robot's own. While `muted`, only urgent entries match.

        With `asked`, they are the reply to that question.
        """
        return self._noted(turn, self._microphone.hear(self.engine, turn, muted, needs_wake_word, asked))

    def ask(self, prompt: str, expects: str = "", choices: Sequence[str] = (), retries: int = 2) -> Inquiry:
        """A question of your own, which you then say. Raises MatcherError if it cannot be asked.

        It expects `yes_no`, `name`, `text`, a slot type, a list or `command.slot`, or else one of the choices.
        """
        return Inquiry(self.engine, prompt, expects, [choices] if isinstance(choices, str) else choices, retries)

    def answer(self, turn: Turn) -> MatchResult:
        """Words that a program has sent. With None for its `conversation`, the turn stands alone."""
        if turn.conversation is None:
            return self._noted(turn, self.engine.match(turn.text, turn.groups, turn.alternatives, turn.max_intents))
        return self._noted(turn, self._sent.respond(self.engine, turn))

    def surely_urgent(self, turn: Turn, heard: bool) -> MatchResult | None:
        """The result for a plain "stop", at once. Like `urgent`, it changes nothing, so it may run out of turn."""
        if heard:
            return self._microphone.surely_urgent(self.engine, turn.text, turn.time)
        return self.engine.surely_urgent(turn.text)

    def urgent(self, turn: Turn, heard: bool) -> MatchResult | None:
        """The result if the turn is urgent, in whatever words."""
        return self._microphone.urgent(self.engine, turn) if heard else self.engine.urgent(turn.text, turn.alternatives)

    def went_out(self, turn: Turn, now: float, heard: bool) -> None:
        """The turn's result has only now been passed on, so no yes that came before is one to its question."""
        (self._microphone.dialogue if heard else self._sent).went_out(turn.conversation, turn.time, now)

    def close_question(self, conversation: Hashable) -> None:
        """Of one conversation that is heard."""
        self._microphone.dialogue.drop(conversation)

    def close_questions(self, now: float) -> None:
        """Of all that are heard."""
        self._microphone.dialogue.close_questions(now)

    def discard(self, turn: Turn) -> None:
        """The result of a turn that was heard will not be passed on, so nothing may go on from it."""
        self._microphone.dialogue.discard(turn)

    def reset(self, now: float) -> None:
        """Closes every question and forgets every request, as a stop does."""
        self._microphone.dialogue.reset(now)
        self._sent.reset(now)

    def robot_says(self, text: str, now: float) -> None:
        self._microphone.robot_says(self.engine, text, now)

    def robot_fell_silent(self, now: float, reply_timeout: float) -> None:
        self._microphone.robot_fell_silent(now, reply_timeout)

    def expect(self, texts: Sequence[str]) -> None:
        """The texts that this thread answers next then share one batch of the encoder."""
        self.engine.expect(texts)

    def similarity(self, first: str, second: str) -> float:
        return self.engine.similarity(first, second)

    def check_groups(self, groups: Collection[str]) -> None:
        """Raises MatcherError for one that the bank lacks."""
        self.engine.check_groups(groups)

    @staticmethod
    def language_of(text: str) -> str:
        return language_of(text.lower())

    @property
    def has_wake_words(self) -> bool:
        return bool(self.engine.bank.wake_words)

    @property
    def facts(self) -> Mapping[str, Fact]:
        """Those that the bank declares."""
        return self.engine.bank.facts

    def set_facts(self, values: Mapping[str, FactValue | None]) -> None:
        """None makes a fact unknown. Raises MatcherError, and sets none, if the bank lacks one or a value is wrong."""
        self._facts.set(self.facts, values)

    def loaded(self) -> dict[str, object]:
        """The bank and the models in use."""
        models = self.engine.models
        names = {"encoder": models.encoder_option, "pair_model": models.pair_option, "device": models.device}
        return {"bank": self.path, "entries": len(self.engine.named), **names}

    def _noted(self, turn: Turn, result: MatchResult) -> MatchResult:
        if is_urgent(result):
            self.reset(turn.time)
        if self._misses:
            self._misses.note(result)
        return result
