"""An urgent word in its clause, and the grammar that shows it to be no order. In doubt it is one."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

from sse_matcher.text import lexicon
from sse_matcher.text.dictionary import part_of_speech
from sse_matcher.text.mood import is_remark
from sse_matcher.text.normalise import normalise
from sse_matcher.text.traced import Traced
from sse_matcher.text.words import split_words, word_spans

_PAUSE = re.compile(r"[,.;:!?，。、；：！？…—\n]")
_REACH = 60
"""Characters to either side. Grammar says nothing about words that are further apart."""
_NEAR = 3


@dataclass(frozen=True)
class Mention:
    phrase: str
    word: str
    """The phrase, or the longer Chinese word that it is a part of."""
    before: str
    """With `after`, the rest of its clause, as far as punctuation shows one."""
    after: str
    is_repeated: bool

    @property
    def is_cry(self) -> bool:
        """Whether it is said twice, or is a clause by itself."""
        is_alone = says_nothing(self.before) and says_nothing(self.after)
        return self.is_repeated or (is_alone and not self.is_negated and not self._has("inquiries"))

    @property
    def is_negated(self) -> bool:
        return self._has("negated_orders") and not self._has("reproaches")

    @property
    def is_other_use(self) -> bool:
        """Whether it names a thing, or says what someone or something else does."""
        if self._has("inquiries") or self._has("compounds"):
            return True
        return self._is_other_in_english() if self.phrase.isascii() else self._is_other_in_chinese()

    @property
    def is_in_longer_word(self) -> bool:
        """As in 暂停 and 停车, but not in 停下来, which only presses it home."""
        return self.word != self.phrase and not says_nothing(self.word.replace(self.phrase, ""))

    @property
    def stops_the_robot(self) -> bool:
        return self._has("robot_objects")

    @property
    def breaks_off(self) -> bool:
        """Whether it cuts into a dictated message: "... no stop", or a last word that nothing leads up to."""
        return self._has("alarms") or (self.phrase.isascii() and says_nothing(self.after) and not self._has("governed"))

    @property
    def objects(self) -> list[str]:
        """The words that may name what is to end. Chinese may put them first: 把风扇停了."""
        if not self.phrase.isascii():
            return [*split_words(self.before)[-_NEAR:], *split_words(self.after)[:_NEAR]]
        return [] if is_remark(self.after) else list(takewhile(lambda w: w not in lexicon.roles(), self.after.split()))

    def _is_other_in_english(self) -> bool:
        """What ends its clause is a cry, whatever its subject: "the mop won't stop"."""
        if says_nothing(self.after) or is_remark(self.after) or self.stops_the_robot:
            return False
        if self._has("nouns") or (
            lexicon.words("stops").isdisjoint(self.phrase.split()) and self._has("other_objects")
        ):
            return True
        if self._has("robot_subjects") or not self._has("governed"):
            return False
        # "We need to stop going so fast" may well be said to the robot.
        return self._has("other_times") if self._has("own_subjects") else self._has("other_subjects")

    def _is_other_in_chinese(self) -> bool:
        is_compound, rest = self.is_in_longer_word, self.word.removeprefix(self.phrase)
        if is_compound and len(self.word) > 2 and part_of_speech(self.word)[:1] == "n":
            return True
        if self._has("exhortations") or self._has("reproaches"):
            return False
        has_object = is_compound and rest != self.word and part_of_speech(rest)[:1] in ("n", "j")
        if has_object and not self.stops_the_robot:
            return bool(self.before) or self.after != rest
        if self._has("robot_subjects"):
            return False
        elsewhere = self._has("other_subjects") or self._has("other_times")
        return self._has("reported") or (elsewhere and not says_nothing(self.after))

    def _has(self, kind: str) -> bool:
        gap = " " * self.phrase.isascii()
        return bool(lexicon.expression(kind).search(gap.join([self.before, "§", self.after]).strip()))


def says_nothing(text: str) -> bool:
    """Whether it has only grammar, courtesies and words that press an order home."""
    rest = lexicon.blank(text, *map(lexicon.pattern, ("urgings", "courtesy", "cries")))
    return lexicon.idle_words().issuperset(split_words(rest))


def mention_at(said: Traced, start: int, end: int) -> Mention:
    """Of the urgent phrase `said.text[start:end]`."""
    text, phrase = said.text, said.text[start:end]
    first = _edge(said, range(start, max(0, start - _REACH) - 1, -1))
    last = _edge(said, range(end, min(len(text), end + _REACH) + 1))
    words = ((first + left, first + right) for left, right in word_spans(text[first:last]))
    word = next((text[left:right] for left, right in words if left <= start and end <= right), phrase)
    # Cleaning has dropped the first saying of a stammer.
    is_repeated = phrase in normalise(_dropped(said, start)) or text.startswith(phrase * 2, end)
    return Mention(phrase, word, text[first:start].strip(), text[end:last].strip(), is_repeated)


def first_pause(said: Traced, start: int, end: int) -> int:
    """Within `said.text[start:end]`; its end if it has none."""
    return _edge(said, range(start + 1, end + 1))


def _edge(said: Traced, places: Iterable[int]) -> int:
    """The first of these places that has a pause, or else the last."""
    for place in places:
        if _is_pause(said, place):
            break
    return place


def _is_pause(said: Traced, place: int) -> bool:
    return place in (0, len(said.text)) or bool(_PAUSE.search(_dropped(said, place)))


def _dropped(said: Traced, place: int) -> str:
    """What was heard between the words on either side of a place."""
    before = place - 1 - said.text.endswith(" ", 0, place)
    after = place + said.text.startswith(" ", place)
    return said.original[said.origins[before][1] if place else 0 : said.origins[after][0]]
