"""Where an utterance may hold several commands."""

from __future__ import annotations

from collections.abc import Iterable

from sse_matcher.text import lexicon
from sse_matcher.text.traced import Span


def clause_spans(text: str, words: Iterable[Span]) -> list[Span]:
    """The parts between words such as "and then". One inside a longer word or a value divides nothing."""
    edges = {edge for word in words for edge in word}
    negated = {found.end() for found in lexicon.pattern("negators").finditer(text)}  # 不要再…
    spans, start = [], 0
    for found in lexicon.pattern("sequencers").finditer(text):
        if found.start() in edges and found.end() in edges and found.start() not in negated:
            spans.append((start, found.start()))
            start = found.end()
    spans.append((start, len(text)))
    trimmed = [(start + text.startswith(" ", start), end - text.endswith(" ", 0, end)) for start, end in spans]
    return [(start, end) for start, end in trimmed if start < end]
