"""Matches a text that the tree already has."""

from __future__ import annotations

from collections.abc import Iterable

from py_trees.common import Access, Status
from rclpy.task import Future

from sse_matcher_pkg.behaviours.asking import Asking
from sse_matcher_pkg.behaviours.board import NAMESPACE, Board
from sse_matcher_pkg.behaviours.fields import shared_fields, text_field
from sse_msgs.srv import Match


class MatchText(Asking):
    """Matches the text under the blackboard key `text_key`, through the node's `match` service.

    Use it when the tree gets its text itself, say from a recogniser's action. The node says nothing for it: after a
    failure, the key `answer` holds what to ask, and with a `conversation` the next text is taken as the reply.
    """

    def __init__(
        self,
        name: str = "MatchText",
        *,
        text_key: str = "text",
        groups: Iterable[str] = (),
        speaker: str = "",
        conversation: str = "",
        max_intents: int = 1,
        namespace: str = NAMESPACE,
        service: str = "match",
        server_timeout: float = 5.0,
    ) -> None:
        super().__init__(name, server_timeout)
        self._board = Board(self, namespace)
        self._request = Match.Request(
            conversation=text_field(conversation, "conversation"), **shared_fields(groups, speaker, max_intents)
        )
        self._service = service
        self._text_key = text_key
        self._input = self.attach_blackboard_client(name)
        # What follows a dot is an attribute, as in `utterance.data`.
        self._input.register_key(text_key.partition(".")[0], Access.READ)
        self._text: object = None
        self._reply: Future | None = None

    def initialise(self) -> None:
        # Before the blackboard is cleared, since the text may be part of the last match.
        self._text = self._input.get(self._text_key) if self._input.exists(self._text_key) else None
        super().initialise()

    def update(self) -> Status:
        if not isinstance(self._text, str):
            return self._fail(f'there is no str under the blackboard key "{self._text_key}". Put the text there first.')
        if self._reply is None:
            if not self._client.service_is_ready():
                return self._keep_waiting(f'the service "{self._service}"')
            self._request.text = text_field(self._text, self._text_key)
            self._reply = self._client.call_async(self._request)
            self._wait_from_now()
        if not self._reply.done():
            return self._keep_waiting(f'a reply from "{self._service}"')
        return self._finish(self._reply.result().result)

    def _connect(self) -> None:
        self._client = self._node.create_client(Match, self._service)
        self._reply = None

    def _disconnect(self) -> None:
        self._node.destroy_client(self._client)

    def _give_up(self) -> None:
        if self._reply is not None and not self._reply.done():
            self._client.remove_pending_request(self._reply)
        self._reply = None
