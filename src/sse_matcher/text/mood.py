"""What a clause does besides naming an action: whether it negates, asks, reports or only remarks."""

from __future__ import annotations

from functools import lru_cache

from sse_matcher.text import lexicon
from sse_matcher.text.normalise import normalise
from sse_matcher.text.words import split_words


@lru_cache(maxsize=1024)
def _core(text: str) -> str:
    return lexicon.core(normalise(text))


@lru_cache(maxsize=4096)
def negations(text: str) -> tuple[frozenset[str], ...]:
    """For each negator in a text, the word that it governs: the first after it that means something."""
    text = lexicon.blank(text, lexicon.pattern("not_negators"))
    scopes = []
    for negator in lexicon.pattern("negators").finditer(text):
        after = [word for word in split_words(text[negator.end() :]) if word not in lexicon.idle_words()]
        scopes.append(frozenset(after[:1]))
    return tuple(scopes)


@lru_cache(maxsize=4096)
def question_marks(text: str) -> frozenset[str]:
    """The words by which a text asks about an action or reports one."""
    found = lexicon.expression("not_orders").finditer(_core(text))
    return frozenset(each[0].split()[0] if each[0].isascii() else each[0][-2:] for each in found)


@lru_cache(maxsize=4096)
def is_remark(text: str) -> bool:
    """Whether it has the form of a statement, like "it is dark"."""
    return bool(lexicon.expression("remarks").search(_core(text)))


def is_wish(text: str) -> bool:
    """A statement such as "I need a towel"."""
    return bool(lexicon.expression("wishes").search(_core(text)))


@lru_cache(maxsize=4096)
def is_prohibition(text: str) -> bool:
    """Whether it tells the robot not to do something, like "don't go in" or "you must not go in"."""
    core = lexicon.blank(_core(text), lexicon.pattern("not_negators"))
    negator = lexicon.pattern("negators").search(core)
    if negator is None:
        return False
    lead = split_words(core[: negator.start()])
    addressed = not lexicon.words("addressees").isdisjoint(lead)
    return addressed or (not is_remark(text) and all(word in lexicon.idle_words() for word in lead))


def has_condition(text: str) -> bool:
    plain = lexicon.blank(text, lexicon.pattern("courtesy"))
    return bool(lexicon.pattern("conditions").search(plain) or lexicon.expression("conditions").search(plain))
