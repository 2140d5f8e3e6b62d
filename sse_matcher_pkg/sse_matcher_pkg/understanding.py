"""All that the node holds of the engine while it is configured."""

from __future__ import annotations

import json
import time
from collections.abc import Hashable, Sequence
from pathlib import Path

from sse_matcher.bank.messages import quote
from sse_matcher.bank.model import ListValue
from sse_matcher.dialogue.dialogue import Dialogue, Turn
from sse_matcher.dialogue.ear import Ear
from sse_matcher.errors import MatcherError
from sse_matcher.live import LiveBank
from sse_matcher.misses.log import MissLog
from sse_matcher.result import MatchResult
from sse_matcher.text.normalise import language_of
from sse_matcher.threads import choose_threads
from sse_matcher_pkg.parameters import Parameters
from sse_matcher_pkg.speech_types import Heard
from sse_msgs import action, msg, srv


class Understanding:
    def __init__(self, settings: Parameters) -> None:
        self._settings = settings
        self._misses = MissLog(Path(settings["miss_log"]).expanduser()) if settings["miss_log"] else None
        self.live = LiveBank(
            settings.bank,
            settings["encoder"],
            settings["pair_model"],
            settings["device"],
            threads=choose_threads(settings["threads"]),
        )
        self.ear, self._calls = Ear(), Dialogue()
        self.apply_settings()
        if settings["require_wake_word"] and not self.has_wake_words:
            raise MatcherError(f"{settings.bank}: require_wake_word is true, but the bank has no wake_words. Add some.")
        if objection := self.objection_to(settings.active_groups):
            raise MatcherError(f"{settings.bank}: active_groups cannot be used, as {objection}")

    @property
    def has_wake_words(self) -> bool:
        return bool(self.live.engine.bank.wake_words)

    def objection_to(self, groups: Sequence[str]) -> str:
        """Empty if the bank has them all."""
        try:
            self.live.engine.check_groups([group for group in groups if group])
        except MatcherError as error:
            return str(error)
        return ""

    def facts(self) -> dict[str, object]:
        engine = self.live.engine
        models = {"encoder": ", ".join(engine.models.encoder_names), "pair_model": engine.models.pair_option}
        return {"bank": self.live.path, "entries": len(engine.named), **models, "device": engine.models.device}

    def apply_settings(self) -> None:
        self.live.set_min_confidence(self._settings["min_confidence"])
        self.live.needs_wake_words = self._settings["require_wake_word"]
        self.live.needed_groups = self._settings.active_groups

    def drop_questions(self, now: float) -> None:
        self.ear.dialogue.reset(now)
        self._calls.reset(now)

    def hear(self, heard: Heard, arrived: float, muted: bool, goal: action.Listen.Goal | None) -> MatchResult:
        groups, most = (goal.groups, goal.max_intents) if goal else ((), 0)
        turn = self._turn(heard, arrived, heard.speaker, groups, most)
        needs_wake_word = self._settings["require_wake_word"] and goal is None
        return self._logged(self.ear.hear(self.live.engine, turn, muted, needs_wake_word))

    def urgent(self, heard: Heard, arrived: float) -> MatchResult | None:
        return self.ear.urgent(self.live.engine, self._turn(heard, arrived, heard.speaker, (), 0))

    def answer(self, request: srv.Match.Request, arrived: float) -> MatchResult:
        heard, engine = Heard(request.text, tuple(request.alternatives)), self.live.engine
        turn = self._turn(heard, arrived, (request.conversation, request.speaker), request.groups, request.max_intents)
        if request.conversation:
            result = self._calls.respond(engine, turn)
            self._calls.went_out(turn.conversation, arrived, time.monotonic())
            return self._logged(result)
        return self._logged(engine.match(turn.text, turn.groups, turn.alternatives, turn.max_intents))

    def robot_says(self, text: str) -> None:
        self.ear.robot_says(self.live.engine, text, time.monotonic())

    def robot_fell_silent(self) -> None:
        self.ear.robot_fell_silent(time.monotonic(), self._settings["reply_timeout"])

    @staticmethod
    def is_users(error: BaseException) -> bool:
        """Whether the error's message says all, so that it needs no traceback."""
        return isinstance(error, MatcherError)

    @staticmethod
    def language_of(text: str) -> str:
        return language_of(text.lower())

    def teach(self, request: srv.Teach.Request) -> str:
        return self.live.forget(request.text) if request.forget else self.live.teach(request.text, request.intent)

    def set_list(self, request: srv.SetList.Request) -> str:
        return self.live.set_list(request.name, [_list_value(each) for each in request.values])

    def _turn(self, heard: Heard, arrived: float, conversation: Hashable, groups: Sequence[str], most: int) -> Turn:
        self.apply_settings()
        allowed = [group for group in groups if group] or self._settings.active_groups
        timeout = self._settings["reply_timeout"]
        return Turn(heard.text, arrived, conversation, allowed, heard.alternatives, most, timeout)

    def _logged(self, result: MatchResult) -> MatchResult:
        if self._misses:
            self._misses.note(result)
        return result


def _list_value(value: msg.ListValue) -> ListValue:
    try:
        data = json.loads(value.data_json or "{}")
        json.dumps(data, allow_nan=False)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise MatcherError(
            f'data_json of {quote(value.value)} is no JSON object. Give one such as {{"x": 1.5}}, or "".'
        )
    return ListValue(value.value, tuple(way for way in value.say if way.strip()), data)
