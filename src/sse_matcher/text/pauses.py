"""Where the punctuation that cleaning dropped shows a pause."""

from __future__ import annotations

import re
from collections.abc import Iterable

from sse_matcher.text.traced import Traced

_PAUSE = re.compile(r"[,.;:!?，。、；：！？…—–\n]| [-－]")


def first_pause(said: Traced, start: int, end: int) -> int:
    """Within `said.text[start:end]`; its end if it has none."""
    return edge(said, range(start + 1, end + 1))


def edge(said: Traced, places: Iterable[int]) -> int:
    """The first of these places that has a pause, or else the last."""
    for place in places:
        if place in (0, len(said.text)) or is_pause(said, place):
            break
    return place


def is_pause(said: Traced, place: int) -> bool:
    """A space in Chinese is one too, unless the recogniser puts one after every word."""
    gap = dropped(said, place)
    is_space = " " in gap and " " not in said.text[place - 1 : place + 1]
    return bool(_PAUSE.search(gap)) or (is_space and 4 * said.original.count(" ") <= len(said.original))


def dropped(said: Traced, place: int) -> str:
    """What was heard between the words on either side of a place."""
    before = place - 1 - said.text.endswith(" ", 0, place)
    after = place + said.text.startswith(" ", place)
    return said.original[said.origins[before][1] : said.origins[after][0]]
