"""The syntax of examples, `(go|drive) [over] to the {room}`, and of spoken texts, which have only slots.

A mistake raises ValueError with the cause and the remedy; the caller knows the place.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sse_matcher.bank.model import SlotRef

MAX_NESTING = 16

_EXAMPLE_TOKEN = re.compile(r"(\\[\\(){}\[\]|]|\{[^{}]*\}|[(){}\[\]|])")
_SYNTAX = re.compile(r"[\\(){}\[\]|]")
_SPOKEN_TOKEN = re.compile(r"(\\[\\{}]|\{[^{}]*\}|[{}])")
_CLOSER = {"(": ")", "[": "]"}
_LITERAL = "or put a backslash before it if it is part of the text."


@dataclass(frozen=True, eq=False)
class Choice:
    """Alternatives. An optional part is a choice whose first option is empty."""

    options: tuple[Pattern, ...]


Pattern = tuple[str | SlotRef | Choice, ...]


def is_plain(text: str) -> bool:
    """Whether it is a text with none of the syntax, as most examples of a large bank are."""
    return bool(text) and not _SYNTAX.search(text)


def parse_example(text: str) -> Pattern:
    if not _EXAMPLE_TOKEN.search(text):
        return (text,)
    options = _options(_tokens(text, _EXAMPLE_TOKEN), opener="", depth=0)
    return options[0] if len(options) == 1 else (Choice(tuple(options)),)


def escape_example(text: str) -> str:
    """The example that stands for exactly this text."""
    return re.sub(r"[\\(){}\[\]|]", r"\\\g<0>", text)


def escape_spoken(text: str) -> str:
    return re.sub(r"[\\{}]", r"\\\g<0>", text)


def parse_spoken(text: str) -> list[str | SlotRef]:
    return [_atom(token) if special else token for token, special in _tokens(text, _SPOKEN_TOKEN)]


def slot_names(pattern: Pattern) -> Iterator[str]:
    """Every slot, in whichever alternative it stands."""
    for part in pattern:
        if isinstance(part, SlotRef):
            yield part.name
        elif isinstance(part, Choice):
            for option in part.options:
                yield from slot_names(option)


def _tokens(text: str, special: re.Pattern[str]) -> Iterator[tuple[str, bool]]:
    return ((token, index % 2 == 1) for index, token in enumerate(special.split(text)) if token)


def _options(tokens: Iterator[tuple[str, bool]], opener: str, depth: int) -> list[Pattern]:
    if depth > MAX_NESTING:
        raise ValueError(f"nests brackets more than {MAX_NESTING} deep. Write it as several examples.")
    options: list[list[str | SlotRef | Choice]] = [[]]
    for token, special in tokens:
        if not special:
            options[-1].append(token)
        elif token == "|":
            options.append([])
        elif token in _CLOSER:
            nothing: list[Pattern] = [()] if token == "[" else []
            options[-1].append(Choice((*nothing, *_options(tokens, token, depth + 1))))
        elif token == _CLOSER.get(opener):
            break
        else:
            options[-1].append(_atom(token))
    else:
        if opener:
            raise ValueError(f'has a "{opener}" that is never closed. Close it, {_LITERAL}')
    return [tuple(option) for option in options]


def _atom(token: str) -> str | SlotRef:
    if len(token) == 1:
        raise ValueError(f'has a "{token}" with no partner. Add the other bracket, {_LITERAL}')
    if token[0] == "\\":
        return token[1]
    if name := token[1:-1].strip():
        return SlotRef(name)
    raise ValueError("has braces with no name in them. Name the slot, as in {room}.")
