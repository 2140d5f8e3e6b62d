"""The reasons not to carry out a command that an utterance resembles."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from sse_matcher.decide.opposites import undecided
from sse_matcher.decide.ranking import Reading
from sse_matcher.languages import LANGUAGES, language_data
from sse_matcher.slots.amounts import find_amounts
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.sentence import Token
from sse_matcher.slots.values import Problem
from sse_matcher.text import lexicon
from sse_matcher.text.words import split_words

_BEYOND_DOUBT = 0.95
_KNOWN_OBJECT = 0.5


@lru_cache(maxsize=4096)
def negations(text: str) -> tuple[frozenset[str], ...]:
    """For each negator in a text, the words that it governs: those up to and with the first that means something."""
    text = lexicon.blank(text, lexicon.pattern("not_negators"))
    scopes = []
    for negator in lexicon.pattern("negators").finditer(text):
        after = [word for word in split_words(text[negator.end() :]) if word not in lexicon.idle_words()]
        scopes.append(frozenset(after[:1]))
    return tuple(scopes)


@cache
def _not_orders() -> re.Pattern[str]:
    return re.compile("|".join(each for language in LANGUAGES for each in language_data(language)["not_orders"]))


@lru_cache(maxsize=4096)
def _question_marks(text: str) -> frozenset[str]:
    return frozenset(found[0].split()[0] for found in _not_orders().finditer(lexicon.core(" ".join(text.split()))))


def is_no_order(text: str) -> bool:
    """Whether a text asks about an action or reports one."""
    return bool(_question_marks(text))


def _asks_unlike(text: str, examples: list[str]) -> bool:
    """A question is fine where an example asks in the same way, or where the examples are often questions."""
    said = _question_marks(text)
    known = [_question_marks(example) for example in examples] if said else []
    return bool(said) and not any(said & marks for marks in known) and 3 * sum(map(bool, known)) < len(known)


def refusal(reading: Reading) -> str:
    """`negated`, `not_a_command`, or nothing."""
    if reading.is_literal:
        return ""
    entry, assignment = reading.entry, reading.assignment
    # In a new phrasing, what was taken for a thing's name may hold the very word that matters.
    text = assignment.free_text(but=() if assignment.repeat else entry.texts - entry.messages)
    literals = [wording.literal for wording in entry.wordings]
    if _differs_in_polarity(text, literals) or negations(_opening_text(reading)):
        return "negated"
    return "not_a_command" if _asks_unlike(text, literals) or _asks_unlike(_opening_text(reading), literals) else ""


def _opening_text(reading: Reading) -> str:
    """A text slot that opens the sentence would swallow its "don't" or "did you"."""
    sentence = reading.assignment.sentence
    start, _ = lexicon.core_span(sentence.text)
    for name, places in reading.assignment.taken:
        if reading.entry.slots[name].type == "text" and sentence.tokens[places[0]].start <= start:
            return sentence.text[start : sentence.tokens[places[-1]].end]
    return ""


def _differs_in_polarity(text: str, examples: list[str]) -> bool:
    """Negating a word needs an example that negates it too; and so does not negating it, the other way round."""
    said, known = negations(text), [negations(example) for example in examples]
    negated = {word for scopes in known for scope in scopes for word in scope}
    if said:
        return not all(any(a.startswith(b) or b.startswith(a) for a in scope for b in negated) for scope in said)
    plain = (set(split_words(example)) for example, scopes in zip(examples, known, strict=True) if not scopes)
    words = set(split_words(text)) - lexicon.function_words()
    return bool(words) and words <= negated and not any(words & example for example in plain)


def is_doubtful(reading: Reading, rivals: Sequence[Reading]) -> bool:
    """Whether to ask although the confidence would do: in these cases the search is known to overrate a command."""
    if reading.assignment.repeat:
        return False
    if reading.near_miss or reading.confidence >= _BEYOND_DOUBT:
        return reading.near_miss
    if any(undecided(reading.assignment.stance, reading.wording.stance, each.wording.stance) for each in rivals[:1]):
        return True
    has_message = any(name in reading.entry.messages for name, _ in reading.assignment.taken)
    return reading.object_fit < _KNOWN_OBJECT or (has_message and (reading.pair_score or 0) < 0.5)


def leftover(reading: Reading) -> Problem | None:
    """A value, time, condition or exception that no slot took."""
    if reading.is_literal:
        return None
    assignment, entry = reading.assignment, reading.entry
    sentence = assignment.sentence
    for place in assignment.spare_values():
        if not _belongs(sentence.tokens[place], entry):
            return Problem("leftover", sentence.heard(range(place, place + 1)))
    # Unless it is a message, a text slot's value ends before a condition: "bring me the cup if it is clean".
    text = assignment.free_text(but=entry.texts - entry.messages)
    for found in lexicon.pattern("qualifiers").finditer(lexicon.blank(text, lexicon.pattern("courtesy"))):
        if not any(found[0] in lexicon.pattern("qualifiers").findall(w.literal) for w in entry.wordings):
            return Problem("leftover", sentence.traced.heard(found.start(), len(sentence.text)))
    return None


def _belongs(token: Token, entry: PreparedEntry) -> bool:
    """A value is no leftover where the examples spell it out, or spell out so many amounts that none matters."""
    literals = [wording.literal for wording in entry.wordings]
    if any(map(lexicon.any_of([token.text]).search, literals)):
        return True
    if token.amount is None or token.listed:
        return False
    amounts = {tuple(a.readings.items()) for literal in literals for a in find_amounts(literal) if not a.weak}
    return tuple(token.amount.readings.items()) in amounts or (len(amounts) > 2 and not entry.slots)
