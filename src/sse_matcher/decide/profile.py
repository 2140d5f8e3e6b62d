"""What an entry's examples in one language have in common."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from sse_matcher.decide.opposites import leaning
from sse_matcher.files.keeping import Keeper
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.text import lexicon
from sse_matcher.text.mood import is_remark, is_wish, negations, question_marks
from sse_matcher.text.sides import Opposition, stance, undoes
from sse_matcher.text.words import units_of

_TALKATIVE = 6
"""Words in an example."""
_MOSTLY = 0.5
_MANY = 500


class Profile:
    def __init__(self, entry: PreparedEntry, language: str) -> None:
        own = [wording for wording in entry.wordings if wording.language == language]
        self.speaks = bool(own)
        self.wordings = own or entry.wordings
        manner = entry.manners.get(language) or _manner([wording.literal for wording in self.wordings])
        self.leaning: dict[Opposition, float] = {(firm, row): share for firm, row, share in manner[0]}
        shares: list[float] = manner[1]
        self.questions, self.remarks, self.negated, self.undoing, details = shares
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
        talkative = self.length >= _TALKATIVE and details + self.questions > 0
        self.is_open = not entry.slots and (talkative or not self.acts)
        """Whether the examples are free talk about a topic, in which a time or a condition is nothing unusual."""
        self.is_strict = self.acts and not self.is_open
        """Whether every word must be accounted for."""


def prepare_profiles(entries: Sequence[PreparedEntry], keeper: Keeper) -> None:
    """Among many entries most matches meet a new one, so the slow part of each profile is made as the bank loads."""
    keys = {
        (entry, language): json.dumps([wording.literal for wording in entry.wordings if wording.language == language])
        for entry in (entries if len(entries) > _MANY else ())
        for language in dict.fromkeys([wording.language for wording in entry.wordings])
    }
    manners = keeper.values("manners", keys.values(), lambda key: _manner(json.loads(key)))
    for (entry, language), key in keys.items():
        entry.manners[language] = manners[key]


def _manner(texts: Sequence[str]) -> list[Any]:
    """As JSON data: the sides that they take, and the shares that ask, remark, negate, undo and qualify."""
    # "The tank is empty" may mean to fill it, so such examples take no side.
    sides = leaning([stance(text) for text in texts if not _is_plain_remark(text)])
    tests = (question_marks, is_remark, negations, undoes, lexicon.pattern("qualifiers").search)
    return [[[*opposition, share] for opposition, share in sides.items()], [_share(texts, test) for test in tests]]


def _is_plain_remark(text: str) -> bool:
    return is_remark(text) and not is_wish(text) and not lexicon.pattern("excess").search(text)


def _share(texts: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(map(bool, map(test, texts))) / len(texts)
