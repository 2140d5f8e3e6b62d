"""Offers the bank's own words for words that sound the same, or are almost spelt so."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from sse_matcher.bank.model import ListValue
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.lists import ways_to_say
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text import lexicon
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.languages import language_data
from sse_matcher.text.normalise import HAN_RUN
from sse_matcher.text.sounds import chinese_sound, english_sound, syllables
from sse_matcher.text.traced import Traced

_LONGEST = 5
"""The most Chinese characters that are respelled as one."""
_MOST_GUESSES = 3


class _Change(NamedTuple):
    start: int
    end: int
    words: str
    sure: bool
    """Otherwise it counts only if the sentence then is an example, word for word."""


class Respeller:
    def __init__(
        self,
        entries: Iterable[PreparedEntry],
        lists: Mapping[str, Mapping[str, ListValue]],
        cleaner: Cleaner,
        dictionary: Iterable[str],
    ) -> None:
        """`dictionary` holds the common words, which are never taken for slips."""
        self._values = {
            cleaner.written(way) for each in lists.values() for v in each.values() for way in ways_to_say(v)
        }
        phrases = self._values | {word for entry in entries for word in entry.words}
        self._known = phrases | {word for phrase in phrases for word in phrase.split()}
        self._common = frozenset(dictionary)
        self._counts = any(slot.type not in ("list", "text") for entry in entries for slot in entry.slots.values())
        self._spelt = sorted(word for word in self._known if word.isalpha() and word.isascii() and len(word) > 3)
        self._by_sound: dict[str | tuple[str, ...], set[str]] = defaultdict(set)
        for phrase in self._known - lexicon.idle_words():
            if sound := chinese_sound(phrase) if HAN_RUN.fullmatch(phrase) else english_sound(phrase):
                self._by_sound[sound].add(phrase)

    def respellings(self, sentence: Sentence) -> list[tuple[Traced, bool]]:
        """Each with whether all its changes are sure."""
        if Respeller not in sentence.memo:
            sentence.memo[Respeller] = list(self._respellings(sentence))
        return sentence.memo[Respeller]

    def _respellings(self, sentence: Sentence) -> Iterator[tuple[Traced, bool]]:
        changes = [*self._english(sentence), *self._chinese(sentence)]
        kept: list[_Change] = []
        for change in sorted(changes, key=lambda each: (not each.sure, each.start - each.end)):
            if all(change.end <= other.start or other.end <= change.start for other in kept):
                kept.append(change)
        sure = [change for change in kept if change.sure]
        if sure:
            yield _applied(sentence.traced, sure), True
        for guess in [change for change in kept if not change.sure][:_MOST_GUESSES]:
            yield _applied(sentence.traced, [*sure, guess]), False

    def _english(self, sentence: Sentence) -> Iterator[_Change]:
        numbers = language_data("en")["number_sounds"]
        # After an amount, a number would become a part of it: "ten minutes to" is no 602 seconds.
        after_amounts = {token.end + 1 for token in sentence.tokens if token.amount and not token.amount.bare}
        for token, following in zip(sentence.tokens, [*sentence.tokens[1:], None], strict=True):
            word = token.text
            if token.is_value or not word.isascii():
                continue
            if following and not following.is_value and not {word, following.text} <= self._known:
                both = self._sounding_like(f"{word} {following.text}") & self._values
                yield from [_Change(token.start, following.end, min(both), len(both) == 1)] if both else []
            is_preposition = following and following.text in lexicon.words("determiners")
            if self._counts and word in numbers and not is_preposition and token.start not in after_amounts:
                yield _Change(token.start, token.end, numbers[word], following is None and word not in self._known)
            if len(word) > 1 and word not in lexicon.function_words() and not _steers(word):
                known = word in self._known
                alike = self._sounding_like(word) or (set() if known else self._spelt_like(word))
                yield from [_Change(token.start, token.end, min(alike), len(alike) == 1 and not known)] if alike else []

    def _chinese(self, sentence: Sentence) -> Iterator[_Change]:
        """The bank's own words stay as they are, and so does a common word, unless it sounds like a value."""
        text = sentence.text
        fixed = [t for t in sentence.tokens if t.is_value or (len(t.text) > 1 and t.text in self._known)]
        common = [t for t in sentence.tokens if len(t.text) > 1 and t.text in self._common]
        for run in HAN_RUN.finditer(text):
            for start, size in product(range(*run.span()), range(1, _LONGEST + 1)):
                end = start + size
                alike = self._sounding_like(text[start:end]) if end <= run.end() else set()
                if (
                    not alike
                    or text[start:end] in self._known
                    or any(t.start < start < t.end or t.start < end < t.end for t in (*fixed, *common))
                ):
                    continue
                if _steers(text[start:end]):
                    continue
                word = min(alike, key=lambda each: (OSA.distance(each, text[start:end]), each))
                is_value = word in self._values
                if size == 1 or any((t.start, t.end) == (start, end) for t in common):
                    yield from [_Change(start, end, word, False)] if is_value else []
                elif not any(start <= t.start < end and t.text not in word for t in fixed):
                    yield _Change(start, end, word, is_value or OSA.distance(word, text[start:end]) < size)

    def _sounding_like(self, text: str) -> set[str]:
        return {word for sound in _sounds(text) for word in self._by_sound.get(sound, ())} - {text}

    def _spelt_like(self, word: str) -> set[str]:
        if word in self._common or len(word) < 4 or not word.isalpha():
            return set()
        most = 1 if len(word) < 7 else 2
        found = process.extract(word, self._spelt, scorer=OSA.distance, score_cutoff=most, limit=2)
        # "unlatch" is no slip for "latch".
        return {each for each, distance, _ in found if distance == found[0][1] and not _is_derived(word, each)}


def _steers(words: str) -> bool:
    """A "no" must never become "know"."""
    return any(lexicon.pattern(kind).search(words) for kind in ("negators", "qualifiers", "sequencers"))


def _is_derived(word: str, other: str) -> bool:
    prefixes = lexicon.listed("reversing_prefixes")
    return word[:2] != other[:2] and (word.startswith(tuple(prefixes)) or other.startswith(tuple(prefixes)))


def _sounds(text: str) -> list[str | tuple[str, ...]]:
    if HAN_RUN.fullmatch(text):
        return list(product(*map(syllables, text))) if len(text) <= _LONGEST else []
    return list(filter(None, [english_sound(text)]))


def _applied(traced: Traced, changes: Sequence[_Change]) -> Traced:
    for change in sorted(changes, reverse=True):
        traced = traced.reworded(change.start, change.end, change.words)
    return traced
