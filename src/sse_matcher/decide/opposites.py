"""Notices when an utterance says the opposite of some examples, which encoders hardly see."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Set
from functools import cache

from sse_matcher.languages import LANGUAGES, language_data
from sse_matcher.text.stance import EXCESS


@cache
def _sides() -> list[tuple[set[str], set[str]]]:
    rows = [row for language in LANGUAGES for row in language_data(language)["opposites"]]
    sides = [({*a, *(EXCESS + word for word in b)}, {*b, *(EXCESS + word for word in a)}) for a, b in rows]
    return sides + [(b, a) for a, b in sides]


@cache
def _sides_with() -> dict[str, list[tuple[set[str], set[str]]]]:
    """For each word, the oppositions that have it on their first side."""
    sides = defaultdict(list)
    for side in _sides():
        for word in side[0]:
            sides[word].append(side)
    return dict(sides)


@cache
def _prefixes() -> list[str]:
    return [prefix for language in LANGUAGES for prefix in language_data(language)["reversing_prefixes"]]


def opposed(said: Set[str], known: Set[str]) -> bool:
    """Whether the stance `said` keeps to one side of an opposition and the stance `known` to the other."""
    new, unsaid = said - known, known - said
    sides = (side for word in new for side in _sides_with().get(word, ()))
    return any(unsaid & b and not (said & b or known & a) for a, b in sides) or any(
        len(word) > 3 and prefix + word in others
        for words, others in ((new, unsaid), (unsaid, new))
        for word in words
        for prefix in _prefixes()
    )


def undecided(said: Set[str], one: Set[str], other: Set[str]) -> bool:
    """Whether two stances are opposites, and `said` takes the side of neither."""
    between = [a | b for a, b in _sides() if one & a and other & b and not (one & b or other & a)]
    return bool(between) and all(said.isdisjoint(words) for words in between)
