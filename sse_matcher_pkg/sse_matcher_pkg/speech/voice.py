"""Says the answers through a text-to-speech action."""

from __future__ import annotations

import functools
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from rclpy.clock import Clock, ClockType
from rclpy.exceptions import InvalidTopicNameException
from rclpy.node import Node
from rclpy.task import Future
from rclpy.validate_topic_name import validate_topic_name

from sse_matcher_pkg.options import OptionError
from sse_matcher_pkg.speech.foreign_types import load_type, short_name, text_fields

__all__ = ["Voice"]

_MAX_WAITING = 8
_POLL_SECONDS = 0.05
_SERVER_SECONDS = 5.0
# The longest that an answer may take. A Chinese character is three bytes, and takes about three letters' time to say.
_BASE_SECONDS = 10.0
_SECONDS_PER_BYTE = 0.15
_USUAL_FIELDS = ("text", "input")


class _Goals:
    """The type of the action, and where the words go in its goal."""

    def __init__(self, name: str) -> None:
        type_name, _, field = name.partition(".")
        self.action_type = load_type(type_name, "action", f"voice_type:={name}")
        self._name = short_name(self.action_type)
        fields = text_fields(self.action_type.Goal, arrays=False)
        if not fields:
            raise OptionError(f"voice_type:={name}: its goal has no string field. Give a text-to-speech action.")
        evident = fields if len(fields) == 1 else [usual for usual in _USUAL_FIELDS if usual in fields]
        if not field and len(evident) == 1:
            field = evident[0]
        if field not in fields:
            cause = "its goal has no such string field" if field else "its goal has several string fields"
            choices = ", ".join(f"{type_name}.{choice}" for choice in fields)
            raise OptionError(f"voice_type:={name}: {cause}. Give one of: {choices}.")
        self._path = field.split(".")
        self._fields = fields

    def make(self, text: str, language: str) -> Any:
        goal = self.action_type.Goal()
        if self._name == "audio_common_msgs/TTS":
            # Its server puts the text between single quotes in a shell command, where a leading "-" is an option.
            text = text.replace("'", "’")
            text = f" {text}" if text.startswith("-") else text
            if language and "language" in self._fields:
                goal.language = str(language)
        # A locale needs a region, and which English a robot speaks is best left to its own default.
        if self._name.endswith("tts_msgs/TTS") and language == "zh" and "locale" in self._fields:
            goal.locale = "zh_CN"
        setattr(functools.reduce(getattr, self._path[:-1], goal), self._path[-1], str(text))
        return goal


@dataclass
class _Line:
    """The answer that is being said."""

    acceptance: Future
    deadline: float
    result: Future | None = None
    hushed: bool = False
    cancellation: Future | None = None


class Voice:
    """Sends answers one at a time, in order, and never blocks. Use it only on the thread that spins the node."""

    def __init__(self, node: Node, action_name: str, action_type: str, on_speaking: Callable[[bool], None]) -> None:
        self._goals = _Goals(action_type)
        try:
            validate_topic_name(action_name)
        except InvalidTopicNameException:
            raise OptionError(f"voice_action:={action_name}: this is not a ROS name. Give one such as /say.") from None
        self._client = ActionClient(node, self._goals.action_type, action_name)
        self._node = node
        self._action_name = action_name
        self._on_speaking = on_speaking
        self._speaking = False
        self._waiting: deque[tuple[Any, float]] = deque(maxlen=_MAX_WAITING)
        self._line: _Line | None = None
        self._server_deadline = 0.0
        # A steady clock, because the time limits must hold while a simulation is paused.
        self._timer = node.create_timer(_POLL_SECONDS, self._advance, clock=Clock(clock_type=ClockType.STEADY_TIME))
        self._timer.cancel()

    def say(self, text: str, language: str) -> None:
        """Says the text after those that wait. If too many do, the oldest is dropped."""
        if not text.strip():
            return
        if len(self._waiting) == _MAX_WAITING:
            self._warn("cannot keep up, so the oldest answer that waits is dropped")
        if not self._waiting:
            self._server_deadline = time.monotonic() + _SERVER_SECONDS
        self._waiting.append((self._goals.make(text, language), _BASE_SECONDS + _SECONDS_PER_BYTE * len(text.encode())))
        self._timer.reset()
        self._advance()

    def hush(self) -> None:
        """Drops what waits, and cancels what is being said."""
        self._waiting.clear()
        if self._line is not None:
            self._line.hushed = True
        self._advance()

    def destroy(self) -> None:
        self.hush()
        self._line = None
        self._report(False)
        self._node.destroy_timer(self._timer)
        self._client.destroy()

    def _advance(self) -> None:
        if self._line is not None and (self._has_ended(self._line) or self._give_up(self._line)):
            self._line = None
        if self._line is None and self._waiting:
            self._start_next()
        if self._line is None and not self._waiting:
            self._timer.cancel()
        self._report(self._line is not None)

    def _start_next(self) -> None:
        if self._client.server_is_ready():
            goal, seconds = self._waiting.popleft()
            self._line = _Line(self._client.send_goal_async(goal), time.monotonic() + seconds)
        elif time.monotonic() > self._server_deadline:
            self._warn("has no server, so the answers are dropped. Start one, or check voice_action and voice_type")
            self._waiting.clear()

    def _has_ended(self, line: _Line) -> bool:
        if not line.acceptance.done():
            return False
        handle = line.acceptance.result()
        if not handle.accepted:
            self._warn("refused an answer")
            return True
        if line.result is None:
            line.result = handle.get_result_async()
        if line.hushed and line.cancellation is None:
            line.cancellation = handle.cancel_goal_async()
        if line.result.done() and line.result.result().status == GoalStatus.STATUS_ABORTED and not line.hushed:
            self._warn("failed to say an answer")
        return bool(line.result.done())

    def _give_up(self, line: _Line) -> bool:
        """The matcher takes only urgent commands while the voice speaks, so a voice that hangs must not count."""
        if self._client.server_is_ready() and time.monotonic() < line.deadline:
            return False
        self._warn("has gone, or did not finish an answer in time, so the answers are dropped")
        self._waiting.clear()
        line.hushed = True
        self._has_ended(line)
        # rclpy holds on to a request until its future is done, and these may never be.
        for future in (line.acceptance, line.result, line.cancellation):
            if future is not None and not future.done():
                future.cancel()
        return True

    def _report(self, speaking: bool) -> None:
        if speaking != self._speaking:
            self._speaking = speaking
            self._on_speaking(speaking)

    def _warn(self, what: str) -> None:
        self._node.get_logger().warning(f"The voice {self._action_name} {what}.")
