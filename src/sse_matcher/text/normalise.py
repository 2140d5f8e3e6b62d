"""One spelling for what sounds the same: no case, width, accents, traditional script or punctuation."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache

from opencc import OpenCC

from sse_matcher.text.traced import Traced, in_place

HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff"
HAN_RUN = re.compile(f"[{HAN}]+")
LETTER = rf"[^\W{HAN}]"
"""A character of a script that puts spaces between its words."""

_LOOK_ALIKES = {"’": "'", "‘": "'", "ʼ": "'", "−": "-", "⁄": "/"}
_MEANINGFUL_MARKS = (
    r"(?<=\d)[.:/](?=\d)",  # 2.5, 17:30, 1/2
    r"(?<=\d),(?=\d{3}(?!\d))",  # 1,000
    rf"(?<!{LETTER})(?<![.-])[.-](?=\d)",  # .5, -5
    r"(?<=[a-z])'(?=[a-z])",
    r"(?<=m)/(?=[sh]\b)",
    r"(?:(?<=\d)|(?<=\d ))[%°]",
)
_PUNCTUATION = re.compile(rf"(?=[^\w ])(?!{'|'.join(_MEANINGFUL_MARKS)})[^\w ]|_")
_SPACES = re.compile(" {2,}")
_IDLE_SPACE = re.compile(f"^ | $|(?<=[{HAN}]) (?=[{HAN}])")


@lru_cache(maxsize=16384)
def _fold_character(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character).casefold()
    # Without the space, 2½ would read 21/2.
    lead = " " if len(parts) > 1 and "⁄" in parts else ""
    return lead + "".join(
        _LOOK_ALIKES.get(part, part) for part in parts if unicodedata.category(part) not in ("Mn", "Cf")
    )


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


def _simplify(run: re.Match[str]) -> str:
    simple: str = _simplifier().convert(run[0])
    return simple if len(simple) == len(run[0]) else run[0]


def fold(text: str) -> Traced:
    """Remove the differences of case, width, accent and script."""
    if text.isascii():
        return Traced(text, text.lower(), in_place(text))
    folded = [_fold_character(character) for character in text]
    origins = tuple((place, place + 1) for place, part in enumerate(folded) for _ in part)
    return Traced(text, HAN_RUN.sub(_simplify, "".join(folded)), origins)


def tidy(text: Traced) -> Traced:
    """Remove idle spaces and all punctuation that is not part of a word or a number."""
    return text.replace(_PUNCTUATION, " ").replace(_SPACES, " ").replace(_IDLE_SPACE, "")


def normalise(text: str) -> str:
    """The text of `tidy(fold(text))`, without the cost of tracing it."""
    folded = text.lower() if text.isascii() else HAN_RUN.sub(_simplify, "".join(map(_fold_character, text)))
    return _IDLE_SPACE.sub("", _SPACES.sub(" ", _PUNCTUATION.sub(" ", folded)))


def language_of(text: str) -> str:
    """`zh` or `en`, by which has more words in a normalised text."""
    if text.isascii():
        return "en"
    han = sum(map(len, HAN_RUN.findall(text)))
    return "zh" if han and han >= len(re.findall("[a-z']+", text)) else "en"
