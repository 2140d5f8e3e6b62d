"""Notices when an utterance says the opposite of some examples, which encoders hardly see."""

from __future__ import annotations

from collections.abc import Set
from functools import cache

from sse_matcher.languages import LANGUAGES, language_data


@cache
def _sides() -> list[tuple[frozenset[str], frozenset[str]]]:
    rows = [(frozenset(a), frozenset(b)) for language in LANGUAGES for a, b in language_data(language)["opposites"]]
    return rows + [(b, a) for a, b in rows]


@cache
def _prefixes() -> list[str]:
    return [prefix for language in LANGUAGES for prefix in language_data(language)["reversing_prefixes"]]


def opposed(said: Set[str], known: Set[str]) -> bool:
    """Whether the words `said` keep to one side of an opposition and the words `known` to the other."""
    new, unsaid = said - known, known - said
    return any(new & a and unsaid & b and not (said & b or known & a) for a, b in _sides()) or any(
        len(word) > 3 and prefix + word in others
        for words, others in ((new, unsaid), (unsaid, new))
        for word in words
        for prefix in _prefixes()
    )
