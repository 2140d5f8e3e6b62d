"""hassil's templates: `(a|b)`, `[optional]`, `(any;order)`, `{list:slot}` and `<rule>`."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterator

from sse_matcher.tools.convert.template import Template, UnusableError, choose, join

MAX_PERMUTED = 5

_TOKEN = re.compile(r"\\.|\{[^{}]*\}|<[^<>]*>|[^\\(){}\[\]<|;]+|.", re.DOTALL)
_CLOSERS = {"(": ")", "[": "]"}

Resolver = Callable[[str], Template]


def parse(text: str, rule: Resolver, slot: Resolver) -> Template:
    return _group(iter(_TOKEN.findall(text.strip())), "", rule, slot)


def _group(tokens: Iterator[str], opener: str, rule: Resolver, slot: Resolver) -> Template:
    items: list[list[Template]] = [[]]
    separators = set()
    for token in tokens:
        if token == _CLOSERS.get(opener):
            break
        if token in ("|", ";"):
            separators.add(token)
            items.append([])
        elif token in _CLOSERS:
            items[-1].append(_group(tokens, token, rule, slot))
        elif token in (")", "]", "{", "}", "<"):
            raise UnusableError(f'it has a "{token}" with no partner. Add the other bracket')
        elif token[0] in "{<":
            items[-1].append((slot if token[0] == "{" else rule)(token[1:-1].strip()))
        else:
            items[-1].append((token.removeprefix("\\"),))
    else:
        if opener:
            raise UnusableError(f'it has a "{opener}" that is never closed. Close it')
    if len(separators) > 1:
        raise UnusableError('it has both "|" and ";" within one pair of brackets. Bracket the alternatives')
    options = [join(item) for item in items]
    if ";" in separators:
        if len(options) > MAX_PERMUTED:
            raise UnusableError(f"it has over {MAX_PERMUTED} parts in any order. Write out the usual orders")
        options = [join([(" ",), join(order, " "), (" ",)]) for order in itertools.permutations(options)]
    return choose([(), *options] if opener == "[" else options)
