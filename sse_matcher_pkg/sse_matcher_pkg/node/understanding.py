"""The engine's `Conversation`, with the node's parameters and messages."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace

from sse_matcher import Conversation, Inquiry, ListValue, MatcherError, MatchResult, Turn
from sse_matcher_pkg.node.goals import Listener
from sse_matcher_pkg.node.parameters import Parameters
from sse_matcher_pkg.speech.speech_types import Heard
from sse_msgs import action, msg, srv


class Understanding:
    def __init__(self, settings: Parameters) -> None:
        self._settings = settings
        options = {name: settings[name] for name in ("encoder", "pair_model", "device", "threads", "miss_log")}
        self.conversation = Conversation(settings.bank, **options)
        self._inquiry: Inquiry | None = None
        """That of the goal which was judged last."""
        self.apply_settings()
        if settings["require_wake_word"] and not self.conversation.has_wake_words:
            raise MatcherError(f"{settings.bank}: require_wake_word is true, but the bank has no wake_words. Add some.")
        if objection := self.objection_to(settings.active_groups):
            raise MatcherError(f"{settings.bank}: active_groups cannot be used, as {objection}")

    def objection_to(self, groups: Sequence[str]) -> str:
        """Empty if the bank has them all."""
        try:
            self.conversation.check_groups([group for group in groups if group])
        except MatcherError as error:
            return str(error)
        return ""

    def objection_to_goal(self, goal: action.Listen.Goal | action.Ask.Goal) -> str:
        """Empty if it can be accepted."""
        if isinstance(goal, action.Listen.Goal):
            return self.objection_to(goal.groups)
        try:
            self._inquiry = self.conversation.ask(goal.prompt, goal.expects, list(goal.choices), goal.retries)
        except MatcherError as error:
            return str(error)
        return ""

    def accepted(self, goal: action.Listen.Goal | action.Ask.Goal) -> Inquiry | None:
        """rclpy accepts a goal straight after judging it, and the bank may have changed meanwhile."""
        return self._inquiry if isinstance(goal, action.Ask.Goal) else None

    def apply_settings(self) -> None:
        self.conversation.set_min_confidence(self._settings["min_confidence"])
        self.conversation.needs_wake_words = self._settings["require_wake_word"]
        self.conversation.needed_groups = self._settings.active_groups

    @staticmethod
    def heard(heard: Heard, arrived: float, utterance_id: str) -> Turn:
        """It has all that a search for a stop needs."""
        return Turn(heard.text, arrived, heard.speaker, alternatives=heard.alternatives, id=utterance_id)

    @staticmethod
    def sent(request: srv.Match.Request, arrived: float, utterance_id: str = "") -> Turn:
        conversation = (request.conversation, request.speaker) if request.conversation else None
        return Turn(request.text, arrived, conversation, alternatives=tuple(request.alternatives), id=utterance_id)

    def hear(self, turn: Turn, muted: bool, listener: Listener | None) -> MatchResult:
        needs_wake_word = self._settings["require_wake_word"] and listener is None
        asked = listener.inquiry if listener else None
        goal = listener.goal if listener and not asked else None
        return self.conversation.hear(self._limited(turn, goal), muted, needs_wake_word, asked)

    def answer(self, turn: Turn, request: srv.Match.Request) -> MatchResult:
        return self.conversation.answer(self._limited(turn, request))

    @staticmethod
    def is_users(error: BaseException) -> bool:
        """Whether the error's message says all, so that it needs no traceback."""
        return isinstance(error, MatcherError)

    def teach(self, request: srv.Teach.Request) -> str:
        if request.forget:
            return self.conversation.forget(request.text)
        return self.conversation.teach(request.text, request.intent)

    def set_list(self, request: srv.SetList.Request) -> str:
        return self.conversation.set_list(request.name, [_list_value(each) for each in request.values])

    def set_facts(self, request: srv.SetFacts.Request) -> str:
        """Why they were refused; empty if they are set."""
        try:
            self.conversation.set_facts({fact.name: fact.value for fact in request.facts})
        except MatcherError as error:
            return str(error)
        return ""

    def _limited(self, turn: Turn, by: action.Listen.Goal | srv.Match.Request | None) -> Turn:
        self.apply_settings()
        groups, most = (by.groups, by.max_intents) if by else ((), 0)
        allowed = [group for group in groups if group] or self._settings.active_groups
        timeouts = {name: self._settings[name] for name in ("reply_timeout", "context_timeout")}
        return replace(turn, groups=allowed, max_intents=most, **timeouts)


def _list_value(value: msg.ListValue) -> ListValue:
    try:
        data = json.loads(value.data_json or "{}")
        json.dumps(data, allow_nan=False)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise MatcherError(f'data_json of {value.value[:80]!r} is no JSON object. Give one like {{"x": 1.5}}, or "".')
    return ListValue(value.value, tuple(way for way in value.say if way.strip()), data)
