"""Branches on what matched."""

from __future__ import annotations

from py_trees.behaviour import Behaviour
from py_trees.common import Access, Status

from sse_matcher_pkg.behaviours.board import NAMESPACE


class IsIntent(Behaviour):
    """Succeeds if the intent on the blackboard is one of `intents`. It only reads, and needs no set-up."""

    def __init__(self, *intents: str, name: str = "", namespace: str = NAMESPACE) -> None:
        if not intents or not all(isinstance(intent, str) and intent for intent in intents):
            raise ValueError(f'IsIntent was given {intents!r}. Name entries of the bank, as in IsIntent("go_to").')
        super().__init__(name or f"{' or '.join(intents)}?")
        self._intents = intents
        self._board = self.attach_blackboard_client(self.name, namespace)
        self._board.register_key("intent", Access.READ)

    def update(self) -> Status:
        intent = self._board.intent if self._board.exists("intent") else ""
        self.feedback_message = intent or "no intent"
        return Status.SUCCESS if intent in self._intents else Status.FAILURE
