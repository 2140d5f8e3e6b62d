"""One system in a process of its own, which `turns.py` starts and asks. Only light modules are imported here."""

from __future__ import annotations

import json
import logging
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

OURS = "sse-matcher"
BANK = "bank.yaml"


class Answerer(NamedTuple):
    """From a sentence to the name of the best entry; empty if there is none."""

    one: Callable[[str], str]
    many: Callable[[list[str]], object] | None = None
    """Where the system can take a batch."""


def _ours(system: str, folder: Path, device: str) -> Answerer:
    from sse_matcher import Matcher

    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    given = dict(word.split("=", 1) for word in system.split()[1:])
    options: dict[str, Any] = {name: int(value) if value.isdigit() else value for name, value in given.items()}
    matcher = Matcher.from_bank(folder / BANK, device=device, **options)

    def answer(text: str) -> str:
        """The values of any slots follow the name."""
        result = matcher.match(text)
        values = [str(value) for intent in result.intents for value in intent.slots.values()]
        return " ".join([*(candidate.name for candidate in result.candidates[:1]), *values])

    return Answerer(answer, matcher.match_many)


def _peer(system: str, folder: Path, device: str) -> Answerer:
    import peers

    return peers.load(system, folder, device)


def _each(answerer: Answerer, texts: list[str]) -> list[tuple[str, float]]:
    """Each answer, with its time in ms."""
    timed = []
    for text in texts:
        before = time.perf_counter()
        timed.append((answerer.one(text), 1000 * (time.perf_counter() - before)))
    return timed


def _batch(answerer: Answerer, texts: list[str]) -> float:
    """Seconds; 0 if the system takes no batch."""
    if answerer.many is None:
        return 0.0
    before = time.perf_counter()
    answerer.many(texts)
    return time.perf_counter() - before


def _serve(system: str, folder: str, device: str) -> None:
    # Whatever the libraries print goes to the log, and not among the replies.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    answerer = (_ours if system.startswith(OURS) else _peer)(system, Path(folder), device)
    for line in sys.stdin:
        as_batch, texts = json.loads(line)
        print(json.dumps(_batch(answerer, texts) if as_batch else _each(answerer, texts)), file=replies, flush=True)


if __name__ == "__main__":
    _serve(*sys.argv[1:])
