"""A text's words as they bear on opposites: "too loud" asks for quiet."""

from __future__ import annotations

from sse_matcher.text import lexicon
from sse_matcher.text.words import split_words

EXCESS = "too "


def stance(text: str) -> frozenset[str]:
    """The words, with EXCESS before each one that the speaker has too much of."""
    first, *rest = lexicon.pattern("excess").split(text)
    words = set(split_words(first))
    for later in map(split_words, rest):
        words.update([EXCESS + word for word in later[:1]], later[1:])
    return frozenset(words)
