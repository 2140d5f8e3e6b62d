"""An urgent word in its clause, and what plain grammar says about it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import takewhile

from sse_matcher.text import lexicon
from sse_matcher.text.mood import is_remark
from sse_matcher.text.normalise import normalise
from sse_matcher.text.pauses import dropped, edge
from sse_matcher.text.traced import Traced
from sse_matcher.text.words import split_words, word_spans

_FULL_STOP = re.compile(r"[.!?。！？]")
_SAID_TWICE = re.compile(r"(?<![a-z])(\S{2,6}) ?\1$")
_REACH = 60
"""Characters to either side. Words that are further apart say nothing about each other."""
_NEAR = 3


@dataclass(frozen=True)
class Mention:
    phrase: str
    word: str
    """The phrase, or the longer Chinese word that it is a part of."""
    before: str
    """With `after`, the rest of its clause, as far as punctuation shows one."""
    after: str
    around: str
    """The original text within reach, whatever its clauses."""
    is_repeated: bool
    """Whether it is said twice, or the word before it is: "don't don't stop"."""
    opens_sentence: bool
    """Whether its clause follows a full stop."""

    @property
    def is_cry(self) -> bool:
        """Whether it is said twice, or is a clause by itself."""
        is_whole_clause = f"{self.before}{self.phrase}{self.after}" == self.word and len(self.word) <= 2
        is_alone = is_whole_clause or (says_nothing(self.before) and says_nothing(self.after))
        return self.is_repeated or (is_alone and not self.is_no_order)

    @property
    def is_no_order(self) -> bool:
        """By grammar alone: it is negated, or plainly in another use."""
        return (self._has("negated_orders") or self._has("other_uses")) and not self._has("reproaches")

    @property
    def has_form_of_order(self) -> bool:
        """Whether it opens or ends its clause, or the clause speaks to someone."""
        is_last = says_nothing(self.after) and self.after not in lexicon.words("closers")
        is_at_edge = is_last or says_nothing(self.before)
        return (is_at_edge and not self.is_in_longer_word) or self._has("addressed") or self.stops_the_robot

    @property
    def is_noun(self) -> bool:
        return not lexicon.words("determiners").isdisjoint(self.before.split()[-1:])

    @property
    def is_in_longer_word(self) -> bool:
        """As in 暂停 and 停车, but not in 停下来, which only presses it home."""
        return self.word != self.phrase and not says_nothing(self.word.replace(self.phrase, ""))

    @property
    def stops_the_robot(self) -> bool:
        return len(self.word) - len(self.phrase) < 2 and self._has("robot_objects")  # 停车, but not 停车场

    @property
    def breaks_off(self) -> bool:
        """Whether it cuts into a dictated message: "... no stop", or a last word that nothing leads up to."""
        ends_clause = self.phrase.isascii() and (says_nothing(self.after) or is_remark(self.after))
        return self.opens_sentence or self._has("alarms") or (ends_clause and not self._has("governed"))

    @property
    def objects(self) -> list[str]:
        """The words that may name what is to end. Chinese may put them first: 把风扇停了."""
        if not self.phrase.isascii():
            return [*split_words(self.before)[-_NEAR:], *split_words(self.after)[:_NEAR]]
        return [] if is_remark(self.after) else list(takewhile(lambda w: w not in lexicon.roles(), self.after.split()))

    @property
    def pairs(self) -> list[str]:
        """The phrase with the word or Chinese character to either side, where that says something."""
        gap = " " * self.phrase.isascii()
        before, after = (each.split() if gap else list(each) for each in (self.before, self.after))
        left = [f"{word}{gap}{self.phrase}" for word in before[-1:] if not says_nothing(word)]
        return left + [f"{self.phrase}{gap}{word}" for word in after[:1] if not says_nothing(word)]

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
    least, most = max(0, start - _REACH), min(len(text), end + _REACH)
    first, last = edge(said, range(start, least - 1, -1)), edge(said, range(end, most + 1))
    words = ((first + left, first + right) for left, right in word_spans(text[first:last]))
    word = next((text[left:right] for left, right in words if left <= start and end <= right), phrase)
    # Cleaning has dropped the first saying of a stammer.
    heard_before = normalise(said.original[: said.origins[start][0]][-_REACH:])
    # One character said twice is often a word, as in 走走停停.
    is_twice = heard_before.endswith(phrase) if len(phrase) > 1 else text.startswith(phrase * 2, end)
    is_repeated = is_twice or bool(_SAID_TWICE.search(heard_before))
    around = said.original[said.origins[least][0] : said.origins[most - 1][1] + 1]
    opens_sentence = first > 0 and bool(_FULL_STOP.search(dropped(said, first)))
    return Mention(phrase, word, text[first:start].strip(), text[end:last].strip(), around, is_repeated, opens_sentence)
