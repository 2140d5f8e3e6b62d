"""How words sound, as keys that are equal for words that sound the same."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from sse_matcher.shipped import shipped

_BLURRED = re.compile(r"(?<=[zcs])h|(?<=[ie]n)g$")
"""What many speakers of Chinese do not tell apart: zh from z, ing from in."""


@cache
def _english() -> dict[str, str]:
    return dict(line.split("\t") for line in shipped("sounds/en.tsv").read_text("utf-8").splitlines())


def english_sound(text: str) -> str | None:
    """None if the dictionary lacks one of its words."""
    sounds = [_english().get(word) for word in text.split()]
    return " ".join(filter(None, sounds)) if all(sounds) else None


@lru_cache(maxsize=8192)
def syllables(character: str) -> frozenset[str]:
    """A Chinese character's pinyin, without tones."""
    from pypinyin import Style, pinyin  # The import takes half a second, which English never pays.

    readings = pinyin(character, style=Style.NORMAL, heteronym=True, errors="ignore")
    return frozenset(_BLURRED.sub("", each) for each in (readings[0][:2] if readings else ()))


def chinese_sound(word: str) -> tuple[str, ...]:
    """The one way in which a whole word is read."""
    from pypinyin import lazy_pinyin

    return tuple(_BLURRED.sub("", each) for each in lazy_pinyin(word))
