"""The sentences that a pattern stands for: all of them, or a sample where there are very many."""

from __future__ import annotations

import itertools
import random
import re
from collections.abc import Iterable, Iterator

from sse_matcher.bank.model import Form, SlotRef
from sse_matcher.bank.pattern import Choice, Pattern

MAX_FORMS = 64

_SPACES = re.compile(r"\s+")


def expand(pattern: Pattern) -> tuple[Form, ...]:
    """At most `MAX_FORMS` distinct sentences, the same ones on every run."""
    # Most examples of a large bank are one plain text.
    if len(pattern) == 1 and isinstance(pattern[0], str):
        return ((" ".join(pattern[0].split()),),)
    sentences = _Sampler().sample(pattern) if is_sampled(pattern) else _every(pattern)
    distinct: dict[Form, None] = {}
    for sentence in sentences:
        if form := _tidy(sentence):
            distinct[form] = None
            if len(distinct) == MAX_FORMS:
                break
    return tuple(distinct)


def is_sampled(pattern: Pattern) -> bool:
    return _count(pattern) > MAX_FORMS


def join_texts(parts: Iterable[str | SlotRef]) -> Form:
    """The same parts, with neighbouring texts made one."""
    joined: list[str | SlotRef] = []
    for part in parts:
        if isinstance(part, str) and joined and isinstance(joined[-1], str):
            joined[-1] += part
        else:
            joined.append(part)
    return tuple(joined)


def _tidy(sentence: Form) -> Form:
    """Removes the spaces that an omitted part leaves behind."""
    parts = [_SPACES.sub(" ", part) if isinstance(part, str) else part for part in join_texts(sentence)]
    if parts and isinstance(parts[0], str):
        parts[0] = parts[0].lstrip()
    if parts and isinstance(parts[-1], str):
        parts[-1] = parts[-1].rstrip()
    return tuple(part for part in parts if part)


def _count(pattern: Pattern) -> int:
    """The number of sentences, counted no further than it matters."""
    total = 1
    for part in pattern:
        if isinstance(part, Choice):
            total = min(total * sum(map(_count, part.options)), MAX_FORMS + 1)
    return total


def _every(pattern: Pattern) -> Iterator[Form]:
    ways = [
        [form for option in part.options for form in _every(option)] if isinstance(part, Choice) else [(part,)]
        for part in pattern
    ]
    return (tuple(itertools.chain.from_iterable(pieces)) for pieces in itertools.product(*ways))


class _Sampler:
    """Draws sentences, preferring at each choice an option that holds something not drawn yet."""

    def __init__(self) -> None:
        self._random = random.Random(0)
        self._unseen: dict[Choice, list[int]] = {}

    def sample(self, pattern: Pattern) -> Iterator[Form]:
        # Some draws repeat a sentence, so there are more draws than forms.
        return (tuple(self._draw(pattern, barest=count == 0)) for count in range(4 * MAX_FORMS))

    def _draw(self, pattern: Pattern, barest: bool) -> Iterator[str | SlotRef]:
        """`barest` leaves out every optional part: the likeliest thing to be said, and the least likely draw."""
        for part in pattern:
            if not isinstance(part, Choice):
                yield part
                continue
            if part not in self._unseen:
                self._unseen[part] = list(range(len(part.options)))
            unseen = self._unseen[part]
            pool = unseen or range(len(part.options))
            # Of the generator's methods, only random() is promised to repeat across Python versions.
            index = 0 if barest else pool[int(self._random.random() * len(pool))]
            option = part.options[index]
            yield from self._draw(option, barest)
            if index in unseen and not any(self._unseen[inner] for inner in option if isinstance(inner, Choice)):
                unseen.remove(index)
