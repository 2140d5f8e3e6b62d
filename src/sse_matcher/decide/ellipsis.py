"""Puts back the words that a clause leaves to an earlier one."""

from __future__ import annotations

from typing import NamedTuple

from sse_matcher.slots.phrases import are_alike, role_of, things
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text import lexicon
from sse_matcher.text.languages import language_data
from sse_matcher.text.mood import is_remark
from sse_matcher.text.normalise import language_of, tidy
from sse_matcher.text.traced import Span, Traced, joined


def with_antecedent(clause: Sentence, earlier: Sentence) -> Traced:
    """With what "it" or "there" stands for: the first thing that the earlier words name, or their last listed value."""
    pronouns = [token for token in clause.tokens[1:] if token.text in lexicon.words("pronouns")]
    values = [(token.start, token.end) for token in earlier.tokens if token.listed]
    named = [(earlier.tokens[each[0]].start, earlier.tokens[each[-1]].end) for each in things(earlier)]
    if not pronouns or not (named or values):
        return clause.traced
    pronoun = pronouns[0]
    if pronoun.text not in lexicon.words("place_pronouns"):
        antecedent = named[0] if named else values[-1]
    elif values and not any(token.listed for token in clause.tokens):
        antecedent = values[-1]
    else:
        return clause.traced
    return clause.traced.splice(pronoun.start, pronoun.end, earlier.traced.part(*antecedent))


class Pairing(NamedTuple):
    """Two things that share the rest of a clause: "turn off | the fan | and | the lamp"."""

    first: Span
    second: Span
    link: int
    """The place of the linking word among the tokens."""


def find_pairing(sentence: Sentence) -> Pairing | None:
    for place, token in enumerate(sentence.tokens[1:-1], start=1):
        if token.text in lexicon.words("pairers"):
            spans = _values(sentence, place) or (_things if token.text.isascii() else _objects)(sentence, place)
            if spans:
                return Pairing(*spans, place)
    return None


def spread(sentence: Sentence, pairing: Pairing) -> Traced:
    """The sentence with a whole clause for each of the two things."""
    traced, link = sentence.traced, sentence.tokens[pairing.link]
    joins = list(lexicon.pattern("sequencers").finditer(sentence.text))
    start = max((found.end() for found in joins if found.end() <= pairing.first[0]), default=0)
    end = min((found.start() for found in joins if found.start() >= pairing.second[1]), default=len(traced.text))
    own, last = traced.part(pairing.first[1], link.start).stripped(), traced.part(pairing.second[1], end).stripped()
    last = last.replace(lexicon.pattern("both"), "")
    shared = last if last.text.startswith(own.text) else own
    clauses = [(traced.part(*pairing.first), shared), (traced.part(*pairing.second), last if last.text else own)]
    opening = traced.part(start, pairing.first[0]).replace(lexicon.pattern("both"), "")
    first, second = (joined(opening, *clause) for clause in clauses)
    then = traced.part(link.start, link.end).reworded(
        0, len(link.text), language_data(language_of(link.text))["prompts"]["then"]
    )
    return tidy(joined(traced.part(0, start), first, then, second, traced.part(end, len(traced.text))))


def _values(sentence: Sentence, link: int) -> tuple[Span, Span] | None:
    """ "The kitchen and the hall", "table five and table six"."""
    tokens = sentence.tokens
    first = next((place for place in range(link - 1, max(-1, link - 4), -1) if tokens[place].is_value), None)
    second = next((place for place in range(link + 1, min(len(tokens), link + 5)) if tokens[place].is_value), None)
    if first is None or second is None or not are_alike(tokens[first], tokens[second]):
        return None
    said = {token.text for token in tokens[max(0, first - 2) : first]} | lexicon.words("determiners")
    same_role = role_of(tokens, second) in ("", role_of(tokens, first))
    between = [token.text for token in tokens[link + 1 : second]]
    if not same_role or not all(word in said and word not in lexicon.words("actions") for word in between):
        return None
    if is_remark(sentence.text[tokens[link + 1].start :]) and tokens[link].text.isascii():
        return None
    return (tokens[first].start, tokens[first].end), (tokens[second].start, tokens[second].end)


def _things(sentence: Sentence, link: int) -> tuple[Span, Span] | None:
    tokens, named = sentence.tokens, things(sentence)
    second = next((each for each in named if each[0] == link + 1), None)
    earlier = [each for each in named if 0 < each[0] < link]
    if second is None or not earlier or is_remark(sentence.text[tokens[link + 1].start :]):
        return None
    first = next(
        (each for each in reversed(earlier) if not role_of(tokens, each[0] + 1) or each.stop == link), earlier[-1]
    )
    return (tokens[first[0]].start, tokens[first[-1]].end), (tokens[second[0]].start, tokens[second[-1]].end)


def _objects(sentence: Sentence, link: int) -> tuple[Span, Span] | None:
    """Chinese has no articles, so the two reach from the verb or 把 before them to the verb or 都 after."""
    tokens = sentence.tokens
    verbs = lexicon.words("actions") | lexicon.words("verbs")
    stops = verbs | lexicon.words("both") | lexicon.words("sequencers") | lexicon.function_words()
    first = next((place + 1 for place in range(link - 1, -1, -1) if tokens[place].text in stops), 0)
    stop = next((place for place in range(link + 1, len(tokens)) if tokens[place].text in stops), len(tokens))
    both = stop < len(tokens) and tokens[stop].text in lexicon.words("both")
    governed = first > 0 and tokens[first - 1].text in verbs | lexicon.words("before_things")
    if first == link or stop == link + 1 or not (both or governed):
        return None
    return (tokens[first].start, tokens[link - 1].end), (tokens[link + 1].start, tokens[stop - 1].end)
