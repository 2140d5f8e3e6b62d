"""Finds the sentences that stand under two entries."""

from __future__ import annotations

from collections.abc import Iterable

from sse_matcher.bank.messages import logger, quote
from sse_matcher.bank.model import Form
from sse_matcher.bank.tree import Node

MAX_WARNINGS = 10


class Duplicates:
    def __init__(self) -> None:
        self.messages: list[str] = []
        self._first: dict[str, tuple[str, Node]] = {}

    def note(self, forms: Iterable[Form], owner: str, node: Node) -> None:
        """Takes the sentences of one example, which earns one message at most."""
        message = ""
        for form in forms:
            sentence = "".join(part if isinstance(part, str) else f"{{{part.name}}}" for part in form)
            key = " ".join(sentence.casefold().split()).rstrip(" .?!。？！")
            other, first = self._first.setdefault(key, (owner, node))
            if other != owner and not message:
                message = (
                    f"{node.place}: {quote(sentence)} is under both {owner} and {other} ({first.place}), "
                    "so it cannot tell them apart. Keep it under one."
                )
        if message:
            self.messages.append(message)

    def warn(self) -> None:
        for message in self.messages[:MAX_WARNINGS]:
            logger.warning("%s", message)
        if len(self.messages) > MAX_WARNINGS:
            logger.warning("%d more sentences are under two entries.", len(self.messages) - MAX_WARNINGS)
