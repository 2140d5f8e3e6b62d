"""Rhasspy's templates: `(a | b)`, `[optional]`, `<rule>`, `$slot`, `1..9`, `said:meant`, `{tag}`, `!converter`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from sse_matcher.tools.convert.template import Template, UnusableError, choose, join

_SUFFIX = r"(?::\([^()]*\)|[:!][^\s(){}\[\]<|]*)"
_TOKEN = re.compile(rf"\{{[^{{}}]*\}}|<[^<>]*>|[)\]]{_SUFFIX}*|[^\s(){{}}\[\]<|:!]+{_SUFFIX}*|{_SUFFIX}+|\S")
_CLOSERS = {"(": ")", "[": "]"}


@dataclass(frozen=True)
class Change:
    """What follows a word, a group or a tag's name."""

    output: str | None = None
    converters: tuple[str, ...] = ()


@dataclass(frozen=True)
class Meanings:
    """What the parser leaves to its caller."""

    word: Callable[[str], Template]
    rule: Callable[[str], Template]
    change: Callable[[Template, Change], Template]
    tag: Callable[[Template, str, Change], Template]


def parse(text: str, meanings: Meanings) -> Template:
    return _group(iter(_TOKEN.findall(text)), "", meanings)


def _split(token: str) -> tuple[str, Change]:
    text, *converters = token.split("!")
    text, colon, output = text.partition(":")
    return text, Change(output.strip("() ") if colon else None, tuple(filter(None, converters)))


def _group(tokens: Iterator[str], opener: str, meanings: Meanings) -> Template:
    options: list[list[Template]] = [[]]
    change = Change()
    for token in tokens:
        if token[0] == _CLOSERS.get(opener):
            change = _split(token)[1]
            break
        if token == "|":
            options.append([])
        elif token in _CLOSERS:
            options[-1].append(_group(tokens, token, meanings))
        elif token[0] in ")]}" or token in ("{", "<"):
            raise UnusableError(f'it has a "{token[0]}" with no partner. Add the other bracket')
        elif token[0] == "<":
            options[-1].append(meanings.rule(token[1:-1].strip()))
        elif token[0] == "{":
            if not options[-1]:
                raise UnusableError(f"the tag {token} follows nothing. Put it after the words that it names")
            options[-1][-1] = meanings.tag(options[-1][-1], *_split(token[1:-1]))
        else:
            word, own = _split(token)
            options[-1].append(meanings.change(meanings.word(word), own))
    else:
        if opener:
            raise UnusableError(f'it has a "{opener}" that is never closed. Close it')
    joined = [join(option, " ") for option in options]
    return meanings.change(choose([(), *joined] if opener == "[" else joined), change)
