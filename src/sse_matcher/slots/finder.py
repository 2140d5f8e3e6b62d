"""The step that finds values: from cleaned text to a Sentence."""

from __future__ import annotations

from collections.abc import Sequence, Set
from dataclasses import replace

from sse_matcher.bank.model import Slot
from sse_matcher.effort import spend
from sse_matcher.slots.lists import ListFinder
from sse_matcher.slots.sentence import Sentence, Token
from sse_matcher.text.amounts import Amount, find_amounts, find_codes, find_extremes
from sse_matcher.text.dates import with_dates
from sse_matcher.text.languages import language_data
from sse_matcher.text.normalise import language_of
from sse_matcher.text.traced import Span, Traced
from sse_matcher.text.words import size_of, word_spans

_COST, _COST_OF_A_UNIT = 0.1, 0.05


class ValueFinder:
    def __init__(self, lists: ListFinder, slots: Sequence[Slot], words: Set[str]) -> None:
        """`words` are those of the examples. Where "cue" is one, "cue five" is not Q5."""
        self._lists, self._slots = lists, list({(s.type, s.minimum, s.maximum): s for s in slots}.values())
        self._wants_codes = any(slot.type == "code" for slot in slots)
        self._wants_dates = any(slot.type == "date" for slot in slots)
        self._no_letters = {word for word in words if word.isalpha() and len(word) > 2}

    def read(self, traced: Traced) -> Sentence:
        text = traced.text
        spend(_COST + _COST_OF_A_UNIT * size_of(text))
        words = word_spans(text)
        amounts = with_dates(text, self._amounts) if self._wants_dates else self._amounts(text)
        listed = [_widened(token, amounts, text) for token in self._lists.find(text, words, find_amounts(text))]
        amounts += [each for each in find_extremes(text) if any(s.limit(each.extreme) is not None for s in self._slots)]
        values = _without_overlaps(listed + [Token(text[a.start : a.end], a.start, a.end, amount=a) for a in amounts])
        tokens = sorted([*values, *_words_between(text, words, values)], key=lambda token: token.start)
        return Sentence(traced, language_of(text), tuple(tokens))

    def _amounts(self, text: str) -> list[Amount]:
        codes = find_codes(text) if self._wants_codes else []
        return find_amounts(text) + [code for code in codes if not self._is_word(text[code.start : code.end])]

    def _is_word(self, code: str) -> bool:
        first = code.split()[0]
        return first in self._no_letters and first in language_data("en")["amounts"]["letters"]


def _widened(token: Token, amounts: Sequence[Amount], text: str) -> Token:
    """A list's "third" must not lose to the date "the third"."""
    for each in amounts:
        if each.day and each.number is not None and each.start <= token.start and token.end <= each.end:
            return replace(token, text=text[each.start : each.end], start=each.start, end=each.end)
    return token


def _without_overlaps(found: list[Token]) -> list[Token]:
    """The longer reading wins, and readings of the same words are merged."""
    kept: list[Token] = []
    owners: dict[int, int] = {}
    for token in sorted(found, key=lambda token: (token.start - token.end, not token.is_value)):
        clash = min((owners[place] for place in range(token.start, token.end) if place in owners), default=None)
        if clash is None:
            owners.update(dict.fromkeys(range(token.start, token.end), len(kept)))
            kept.append(token)
        elif (kept[clash].start, kept[clash].end) == (token.start, token.end):
            kept[clash] = _merged(kept[clash], token)
    return kept


def _merged(first: Token, second: Token) -> Token:
    amount = first.amount or second.amount
    if first.amount and second.amount:
        readings = {**second.amount.readings, **first.amount.readings}
        amount = replace(
            first.amount, readings=readings, either_half=first.amount.either_half or second.amount.either_half
        )
    return replace(first, listed=first.listed or second.listed, amount=amount)


def _words_between(text: str, words: Sequence[Span], values: Sequence[Token]) -> list[Token]:
    if not values:
        return [Token(text[start:end], start, end) for start, end in words]
    taken = {place for value in values for place in range(value.start, value.end)}
    tokens = []
    for start, end in words:
        for place in range(start, end + 1):
            if place == end or place in taken:
                if start < place:
                    tokens.append(Token(text[start:place], start, place))
                start = place + 1
    return tokens
