"""Finds the words that name a thing, and the values that could stand in each other's place."""

from __future__ import annotations

from collections.abc import Sequence

from sse_matcher.slots.entry import cue_before
from sse_matcher.slots.sentence import Sentence, Token
from sse_matcher.text import lexicon


def things(sentence: Sentence) -> list[range]:
    """English phrases that a determiner opens, with it: "the red cup"."""
    tokens, found = sentence.tokens, []
    for first, token in enumerate(tokens):
        if token.text.isascii() and token.text in lexicon.words("determiners"):
            stop = first + 1
            while stop < len(tokens) and _goes_on(tokens[stop], stop == first + 1):
                stop += 1
            found += [range(first, stop)] if stop > first + 1 else []
    return found


def _goes_on(token: Token, first: bool) -> bool:
    enders = ("sequencers", "negators", "qualifiers", "clause_starts", *(() if first else ("actions", "clause_ends")))
    return (
        (first or not token.amount)
        and token.text not in lexicon.function_words()
        and not any(token.text in lexicon.words(each) for each in enders)
    )


def are_alike(one: Token, other: Token) -> bool:
    """Two values of one list, or two amounts that could measure the same."""
    if one.listed.keys() & other.listed.keys():
        return True
    a, b = one.amount, other.amount
    return bool(a and b and (a.bare or b.bare or a.readings.keys() & b.readings.keys()))


def role_of(tokens: Sequence[Token], place: int) -> str:
    """`source`, `target`, `place` or nothing, by the word before."""
    return lexicon.roles().get(cue_before(token.text for token in tokens[max(0, place - 3) : place]), "")
