"""Which side a text takes of each pair of opposites. "Too loud" asks for quiet."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache

from sse_matcher.text import lexicon

Opposition = tuple[bool, int]
"""Whether its words leave no doubt, and its row."""
Stance = Mapping[Opposition, int]
"""1 for the first side, -1 for the second, and 0 where a text has both."""


@cache
def _sides(firm: bool) -> tuple[re.Pattern[str], dict[str, list[tuple[int, int]]]]:
    sides = defaultdict(list)
    for row, (first, second) in enumerate(lexicon.listed("opposites" if firm else "leanings")):
        for side, words in ((1, first), (-1, second)):
            for word in words:
                sides[word].append((row, side))
    return lexicon.any_of([*sides, *lexicon.listed("neutrals")]), dict(sides)


@lru_cache(maxsize=4096)
def stance(text: str) -> Stance:
    excess = {found.end() for found in lexicon.pattern("excess").finditer(text)}
    taken: dict[Opposition, set[int]] = defaultdict(set)
    for firm in (True, False):
        pattern, sides = _sides(firm)
        for found in pattern.finditer(text):
            is_order = found[0].isascii() and lexicon.is_verb(found[0].split()[0])  # "So open it"
            turned = not is_order and not excess.isdisjoint((found.start(), found.start() - 1))
            for row, side in sides.get(found[0], ()):
                taken[firm, row].add(-side if turned else side)
    return {opposition: sum(sides) for opposition, sides in taken.items()}


@cache
def _undoers() -> re.Pattern[str]:
    return lexicon.any_of(lexicon.listed("undoers"))


def undoes(text: str) -> bool:
    return bool(_undoers().search(text))
