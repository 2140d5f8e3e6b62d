"""The first step: from what a recogniser wrote to the words that matter."""

from __future__ import annotations

import re
from collections.abc import Sequence

from sse_matcher.text import lexicon
from sse_matcher.text.normalise import fold, normalise, tidy
from sse_matcher.text.traced import Traced

# Round brackets are a tag only at the start: "(door slams) hello", but "lights off (not the hall)".
_TAG = re.compile(r"\[[^\[\]\d]{1,40}\]|<[^<>\s]{1,40}>|^\s*(?:\([^()]{1,40}\)|\*[^*]{1,40}\*)")


class Cleaner:
    def __init__(self, wake_words: Sequence[str] = (), synonyms: Sequence[Sequence[str]] = ()) -> None:
        self._idle = lexicon.any_of([*lexicon.words("fillers"), *map(normalise, wake_words)])
        groups = [[normalise(word) for word in group] for group in synonyms if group]
        # The first word is among those replaced, so that a synonym inside it is left alone.
        self._synonyms = [(lexicon.any_of(group), group[0]) for group in groups if group[0]]

    def utterance(self, text: str) -> Traced:
        return self._unify(self._drop_idle(fold(text).replace(_TAG, " ")))

    def written(self, text: str) -> str:
        """A text of the bank, cleaned like an utterance. Its brackets are not a recogniser's tags."""
        return self._unify(self._drop_idle(fold(text))).text

    def value(self, heard: str) -> str:
        """A text slot's value: cleaned, but with the speaker's own choice among synonyms."""
        return self._drop_idle(fold(heard).replace(_TAG, " ")).text

    def _drop_idle(self, folded: Traced) -> Traced:
        return tidy(tidy(folded).replace(self._idle, " "))

    def _unify(self, text: Traced) -> Traced:
        for group, first in self._synonyms:
            text = text.replace(group, first)
        return text
