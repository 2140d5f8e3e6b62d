"""Where one clause of an utterance may end and the next begin. Recognisers give no commas, so only words count."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from sse_matcher.text import lexicon
from sse_matcher.text.dictionary import part_of_speech
from sse_matcher.text.traced import Span
from sse_matcher.text.words import split_words

Kind = Literal["pause", "and", "then", "swap"]
_LOOK_BACK = 60
"""Characters, for a word that still waits for its verb."""


class Cut(NamedTuple):
    start: int
    end: int
    """The words from `start` to `end` join the two clauses, and belong to neither."""
    kind: Kind
    """A `pause` has no such words. `then` and `swap` need a command on each side; after `swap` comes the earlier."""
    words: str = ""


def find_cuts(text: str, words: Sequence[Span], values: Collection[Span], openers: Collection[str]) -> list[Cut]:
    """`openers` are words that commands begin with. No cut lies inside a word or a value."""
    edges = {edge for word in words for edge in word}
    negated = {found.end() for found in lexicon.pattern("negators").finditer(text)}  # 不要再…
    kept = ("courtesy", "negators", "not_negators")
    unbroken = [found.span() for kind in kept for found in lexicon.pattern(kind).finditer(text)]
    joins: list[Cut] = []
    kinds: list[tuple[Kind, re.Pattern[str]]] = [
        ("swap", lexicon.expression("later_before")),
        ("then", lexicon.expression("in_order")),
        ("and", lexicon.pattern("sequencers")),
    ]
    for kind, pattern in kinds:
        for found in pattern.finditer(text):
            start, end = found.span()
            free = all(end <= other.start or other.end <= start for other in joins)
            if free and {start, end} <= edges and start not in negated and _may_join(text, start, end):
                joins.append(Cut(start, end, kind, found[0]))
    pauses = [
        Cut(right[0], right[0], "pause")
        for left, right in pairwise(words)
        if _may_pause(text, left, right, values, openers)
        and not any(join.start <= right[0] <= join.end + 1 for join in joins)
    ]
    first, last = lexicon.core_span(text)
    inside = (cut for cut in joins + pauses if first < cut.start and cut.end < last)
    return sorted(cut for cut in inside if not any(start < cut.start < end for start, end in unbroken))


def _may_join(text: str, start: int, end: int) -> bool:
    """Not in "go and look", nor in "so dark"."""
    before, after = text[:start].split()[-1:], text[end:].split()[:1]
    if text[start:end] in lexicon.words("reasons"):
        openings = (lexicon.words(kind) for kind in ("clause_starts", "actions", "verbs", "determiners", "light"))
        return any(not opening.isdisjoint(after) for opening in openings)
    if text[start:end] in lexicon.words("again"):
        return not _awaits_verb(text[max(0, start - _LOOK_BACK) : start])
    return text[start:end] not in lexicon.words("pairers") or lexicon.words("run_ups").isdisjoint(before)


def _may_pause(text: str, left: Span, right: Span, values: Collection[Span], openers: Collection[str]) -> bool:
    before, after = text[slice(*left)], text[slice(*right)]
    spaced = after.isascii()
    lead = text[max(0, right[0] - _LOOK_BACK) : right[0]]
    if _follows_negator(lead) or _awaits_verb(lead):
        return False
    if not spaced and after in lexicon.words("complements") | lexicon.words("clause_ends") and is_verb(before):
        return False  # 送|到, 关|了
    if before in lexicon.words("clause_goes_on") or (spaced and before in lexicon.words("determiners")):
        return False
    if after in openers or after in lexicon.words("actions") or after in lexicon.words("verbs"):
        return not (before in lexicon.roles() and before not in lexicon.words("clause_ends"))
    if lexicon.pattern("clause_starts").match(text, right[0]):
        return True
    if spaced and after in lexicon.words("determiners"):  # "... the baby is asleep"
        return before not in lexicon.roles() and bool(lexicon.expression("remarks").search(text[right[0] :]))
    ends = before in lexicon.words("clause_ends") or (not spaced and left in values)
    return ends and after not in lexicon.function_words()


def _follows_negator(text: str) -> bool:
    """Whether a negator still waits for the word that it governs."""
    negators = list(lexicon.pattern("negators").finditer(lexicon.blank(text, lexicon.pattern("not_negators"))))
    if not negators:
        return False
    since = split_words(text[negators[-1].end() :])
    return all(word in lexicon.function_words() for word in since) and lexicon.words("closers").isdisjoint(since)


def _awaits_verb(text: str) -> bool:
    """Whether a Chinese clause has put its object first, with 把, and not yet said what to do with it."""
    marks = list(lexicon.pattern("object_first").finditer(text))
    since = split_words(text[marks[-1].end() :]) if marks else []
    said = (word for before, word in pairwise(since) if before not in lexicon.words("attributive"))
    return bool(marks) and not any(is_verb(word) or word in lexicon.words("clause_ends") for word in said)


def is_verb(word: str) -> bool:
    listed = word in lexicon.words("actions") or word in lexicon.words("verbs")
    return listed or (not word.isascii() and word not in lexicon.idle_words() and part_of_speech(word) == "v")
