"""Puts back what "it" or "there" stands for."""

from __future__ import annotations

from collections.abc import Sequence

from sse_matcher.slots.phrases import things
from sse_matcher.slots.sentence import Sentence
from sse_matcher.structure.runs import words_at
from sse_matcher.text import lexicon
from sse_matcher.text.normalise import tidy
from sse_matcher.text.traced import Traced


def with_antecedent(sentence: Sentence, clause: Sequence[int], earlier: Sequence[int]) -> Traced:
    """The clause, with the first thing that the earlier tokens name, or their last listed value."""
    tokens = sentence.tokens
    pronoun = next((place for place in clause[1:] if tokens[place].text in lexicon.words("pronouns")), None)
    values = [range(place, place + 1) for place in earlier if tokens[place].listed]
    if pronoun is None:
        found = []
    elif tokens[pronoun].text in lexicon.words("place_pronouns"):
        found = [] if any(tokens[place].listed for place in clause) else values[-1:]
    else:
        found = [each for each in things(sentence) if each[0] in earlier and each[-1] in earlier][:1] or values[-1:]
    if pronoun is None or not found:
        return tidy(words_at(sentence, clause))
    place = clause.index(pronoun)
    return tidy(words_at(sentence, clause[:place], found[0], clause[place + 1 :]))
