"""Waits for someone to say something that matches."""

from __future__ import annotations

from collections.abc import Iterable

from py_trees.common import Status

from sse_matcher_pkg.behaviours.board import NAMESPACE, Board
from sse_matcher_pkg.behaviours.fields import seconds, shared_fields, text_field
from sse_matcher_pkg.behaviours.waiting import Waiting
from sse_msgs import action as actions


class Listen(Waiting):
    """Runs until the node's `listen` action hears a match, and fails after `timeout` seconds (0: never).

    Meanwhile the node asks back and answers by itself. An urgent entry matches whatever `groups` says, so follow this
    with `IsIntent`: success alone may mean "stop".
    """

    def __init__(
        self,
        name: str = "Listen",
        *,
        prompt: str = "",
        timeout: float = 0.0,
        groups: Iterable[str] = (),
        speaker: str = "",
        max_intents: int = 1,
        namespace: str = NAMESPACE,
        action: str = "listen",
        server_timeout: float = 5.0,
    ) -> None:
        message = actions.Listen.Goal(
            prompt=text_field(prompt, "prompt"),
            timeout=seconds(timeout, "timeout"),
            **shared_fields(groups, speaker, max_intents),
        )
        super().__init__(name, actions.Listen, message, action, server_timeout)
        self._board = Board(self, namespace)

    def _read(self, result: actions.Listen.Result) -> Status:
        if result.timed_out:
            self._board.write(None)
            self.feedback_message = "timed out"
            return Status.FAILURE
        return self._finish(result.result)
