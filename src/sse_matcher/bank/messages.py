"""The phrases that the bank's errors and warnings share."""

from __future__ import annotations

import difflib
import logging
import re
import shlex
from collections.abc import Iterable, Sequence
from pathlib import Path

logger = logging.getLogger("sse_matcher")

_MAX_QUOTED = 80
_MAX_LISTED = 12
_MAX_WARNINGS = 10
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


def warn_of(messages: Sequence[str], more: str) -> None:
    """Logs the first few; `more` takes the number of the rest."""
    for message in messages[:_MAX_WARNINGS]:
        logger.warning("%s", message)
    if len(messages) > _MAX_WARNINGS:
        logger.warning(more, len(messages) - _MAX_WARNINGS)


def quote(text: str) -> str:
    """The user's text on one short line."""
    line = _CONTROL.sub("\ufffd", " ".join(text.split()))
    return f'"{line[:_MAX_QUOTED]}..."' if len(line) > _MAX_QUOTED else f'"{line}"'


def printable(line: str) -> str:
    """Control characters in a bank or an utterance must not drive the terminal."""
    return "".join(character if character.isprintable() else " " for character in line)


def convert_with(path: Path, flags: str = "") -> str:
    """The command that a message offers as its remedy."""
    return f"sse-matcher convert {shlex.quote(str(path))} --output BANK {flags}".rstrip()


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """The remedy for an unknown word: the nearest known one, else `otherwise`, else the choices."""
    names = {name.casefold(): name for name in known}
    if near := difflib.get_close_matches(word[:_MAX_QUOTED].casefold(), names, n=1, cutoff=0.65):
        return f"Did you mean {quote(names[near[0]])}?"
    if otherwise:
        return otherwise
    more = ", ..." if len(names) > _MAX_LISTED else ""
    return f"Use one of: {', '.join(list(names.values())[:_MAX_LISTED])}{more}."
