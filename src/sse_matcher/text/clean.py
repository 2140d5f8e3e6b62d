"""The first step: from what a recogniser wrote to the words that matter."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache

from sse_matcher.text import lexicon
from sse_matcher.text.languages import LANGUAGES, language_data
from sse_matcher.text.normalise import HAN, fold, normalise, tidy
from sse_matcher.text.traced import Traced

# Round brackets are a tag only at the start: "(door slams) hello", but "lights off (not the hall)".
_TAG = re.compile(r"\[[^\[\]\d]{1,40}\]|<[^<>\s]{1,40}>|^\s*(?:\([^()]{1,40}\)|\*[^*]{1,40}\*)")

_STAMMER = re.compile(
    rf"(?<![\w'])([a-z']+(?: [a-z']+){{0,3}}) (?=\1(?![\w']))|([{HAN}]{{2,6}}|[去把我你给请帮到往向])(?=\2)"
)
_FULL_STOP = re.compile(r"(?<=\w)[.!?。](?=\s|[^ -~])|(?<=[^ -~]) (?=[^ -~])")
_SHORTEST_OUTRO, _LONGEST_OUTRO = 11, 60
"""In bytes and characters. Shorter noise words, such as "you", begin real sentences too."""


@cache
def _mishearings() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), word) for pattern, word in lexicon.listed("mishearings")]


@cache
def _counted() -> re.Pattern[str]:
    """Words whose repeats mean something: "five five", "b b two", 两米两米."""
    tables = [language_data(language)["amounts"] for language in LANGUAGES]
    kinds = ("small_numbers", "scales", "oh", "letters", "numerals", "places")
    return lexicon.any_of(
        [*(word for table in tables for kind in kinds for word in table.get(kind, ())), *"abcdefghjk"]
    )


def _without_stammers(text: Traced) -> Traced:
    """Of words that are said twice in a row, the second saying stays."""
    for found in reversed(list(_STAMMER.finditer(text.text))):
        if lexicon.pattern("sequencers").search(found[0]):  # "Turn left and turn left and ..." is meant.
            continue
        if len(_counted().sub("", found[0]).strip()) > 1 or not _counted().search(found[0]):
            text = text.without(*found.span())
    return text


def _without_outro(text: Traced) -> Traced:
    """Recognisers that learnt from videos add sentences such as "Thanks for watching!" to what was said."""
    for stop in _FULL_STOP.finditer(text.text):
        rest = normalise(text.text[stop.end() : stop.end() + _LONGEST_OUTRO])
        noise = lexicon.pattern("noise").match(rest)
        if (noise and len(noise[0].encode()) > _SHORTEST_OUTRO) or lexicon.expression("noise").match(rest):
            return text.part(0, stop.end())
    return text


class Cleaner:
    def __init__(self, wake_words: Sequence[str] = (), synonyms: Sequence[Sequence[str]] = ()) -> None:
        self._idle = lexicon.any_of([*lexicon.words("fillers"), *map(normalise, wake_words)])
        groups = [[normalise(word) for word in group] for group in synonyms if group]
        # The first word is among those replaced, so that a synonym inside it is left alone.
        self._synonyms = [(lexicon.any_of(group), group[0]) for group in groups if group[0]]

    def utterance(self, text: str, is_speech: Callable[[str], bool] = lambda _: False) -> Traced:
        """Tags are dropped, unless one of them `is_speech`."""
        folded = _without_outro(fold(text))
        has_speech = any(map(is_speech, _TAG.findall(folded.text)))
        heard = self._drop_idle(folded if has_speech else folded.replace(_TAG, " "))
        for pattern, word in _mishearings():
            heard = heard.replace(pattern, word)
        return self._unify(_without_stammers(heard))

    def written(self, text: str) -> str:
        """A text of the bank, cleaned like an utterance. Its brackets are not a recogniser's tags."""
        if not (self._synonyms or self._idle.search(plain := normalise(text)) or _STAMMER.search(plain)):
            return plain  # Tracing is most of the cost, and a bank has many sentences.
        return self._unify(_without_stammers(self._drop_idle(fold(text)))).text

    def value(self, heard: str) -> str:
        """A text slot's value: cleaned, but with the speaker's own choice among synonyms."""
        return self._drop_idle(fold(heard).replace(_TAG, " ")).text

    def _drop_idle(self, folded: Traced) -> Traced:
        return tidy(tidy(folded).replace(self._idle, " "))

    def _unify(self, text: Traced) -> Traced:
        for group, first in self._synonyms:
            text = text.replace(group, first)
        return text
