"""What an entry's examples in one language have in common."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence

from sse_matcher.decide.opposites import leaning
from sse_matcher.slots.entry import PreparedEntry, Wording
from sse_matcher.text import lexicon
from sse_matcher.text.mood import is_remark, is_wish, negations, question_marks
from sse_matcher.text.sides import stance, undoes
from sse_matcher.text.words import units_of

_TALKATIVE = 6
"""Words in an example."""
_MOSTLY = 0.5


class Profile:
    def __init__(self, entry: PreparedEntry, language: str) -> None:
        own = [wording for wording in entry.wordings if wording.language == language]
        self.speaks = bool(own)
        self.wordings = own or entry.wordings
        # "The tank is empty" may mean to fill it, so such examples take no side.
        orders = [wording.literal for wording in self.wordings if not _is_plain_remark(wording.literal)]
        self.leaning = leaning([stance(text) for text in orders])
        self.questions = _share(self.wordings, lambda text: bool(question_marks(text)))
        self.remarks = _share(self.wordings, is_remark)
        self.negated = _share(self.wordings, lambda text: bool(negations(text)))
        self.undoing = _share(self.wordings, undoes)
        units = Counter(unit for wording in self.wordings for unit in units_of(wording.telling_words))
        self.units = {unit: count / len(self.wordings) for unit, count in units.items()}
        """For each word or Chinese character that means something, the share of the examples that has it."""
        self.weight = sum(self.units.values())
        self.variety = len(units) / max(1, units.total())
        """Near 1 where each example has other words."""
        words = Counter(word for wording in self.wordings for word in wording.words - lexicon.function_words())
        self.keys = {word for word, count in words.items() if 2 * count >= len(self.wordings)}
        """The words that most examples have, like the curtain in an entry about it."""
        self.length = sum(len(wording.words) for wording in self.wordings) / len(self.wordings)
        self.acts = entry.is_command and self.questions < _MOSTLY
        """Whether it makes the robot do something. A command whose examples mostly ask is guarded like a question."""
        details = _share(self.wordings, lambda text: bool(lexicon.pattern("qualifiers").search(text)))
        talkative = self.length >= _TALKATIVE and details + self.questions > 0
        self.is_open = not entry.slots and (talkative or not self.acts)
        """Whether the examples are free talk about a topic, in which a time or a condition is nothing unusual."""


def _is_plain_remark(text: str) -> bool:
    return is_remark(text) and not is_wish(text) and not lexicon.pattern("excess").search(text)


def _share(wordings: Sequence[Wording], test: Callable[[str], bool]) -> float:
    return sum(test(wording.literal) for wording in wordings) / len(wordings)
