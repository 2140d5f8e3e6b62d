"""Asks a question of the tree's own."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable

from py_trees.common import Status

from sse_matcher_pkg.behaviours.board import Board, reply_keys
from sse_matcher_pkg.behaviours.fields import seconds, text_field
from sse_matcher_pkg.behaviours.waiting import Waiting
from sse_msgs import action as actions

_MOST_RETRIES = 255


class Ask(Waiting):
    """Says `prompt`, and succeeds once the reply is on the blackboard. "No" is a reply too, with the value False.

    It fails if the speaker declines, is not understood or says "stop", or the time runs out. A prompt that is a
    function is called each time that the behaviour starts, so it may use an earlier reply.
    """

    def __init__(
        self,
        name: str = "Ask",
        *,
        prompt: str | Callable[[], str],
        expects: str = "",
        choices: Iterable[str] = (),
        retries: int = 2,
        timeout: float = 30.0,
        speaker: str = "",
        namespace: str = "reply",
        action: str = "ask",
        server_timeout: float = 5.0,
    ) -> None:
        if not 0 <= retries <= _MOST_RETRIES:
            raise ValueError(f"retries is {retries!r}. Give a whole number from 0 to {_MOST_RETRIES}.")
        message = actions.Ask.Goal(
            prompt="" if callable(prompt) else text_field(prompt, "prompt"),
            expects=text_field(expects, "expects"),
            choices=[text_field(each, "a choice") for each in ([choices] if isinstance(choices, str) else choices)],
            retries=operator.index(retries),
            timeout=seconds(timeout, "timeout"),
            speaker=text_field(speaker, "speaker"),
        )
        if bool(message.expects) == bool(message.choices):
            raise ValueError(f'{name} needs either `expects` or `choices`. Give one, such as expects="yes_no".')
        super().__init__(name, actions.Ask, message, action, server_timeout)
        self._prompt, self._board = prompt, Board(self, namespace, reply_keys)

    def initialise(self) -> None:
        # Before the blackboard is cleared, since the prompt may use the last reply.
        if callable(self._prompt):
            self._message.prompt = text_field(self._prompt(), "the prompt")
        super().initialise()

    def _read(self, result: actions.Ask.Result) -> Status:
        self._board.write(result)
        self.feedback_message = result.outcome
        return Status.SUCCESS if result.outcome == result.OUTCOME_ANSWERED else Status.FAILURE
