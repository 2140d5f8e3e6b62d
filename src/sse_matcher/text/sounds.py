"""How words sound, as keys that are equal for words that sound the same."""

from __future__ import annotations

import json
import re
from functools import cache

import numpy as np

from sse_matcher.arrays import Array
from sse_matcher.files.cache import cached, package_file, signature
from sse_matcher.files.shipped import shipped
from sse_matcher.text.normalise import HAN_RUN

_LONGEST = 8
"""Of the phrases whose reading is looked up."""
_BLURRED = re.compile(r"(?<=[zcs])h|(?<=[ie]n)g$")
"""What many speakers of Chinese do not tell apart: zh from z, ing from in."""


@cache
def _english() -> dict[str, str]:
    return dict(line.split("\t") for line in shipped("sounds/en.tsv").read_text("utf-8").splitlines())


def english_sound(text: str) -> str | None:
    """None if the dictionary lacks one of its words."""
    sounds = [_english().get(word) for word in text.split()]
    return " ".join(filter(None, sounds)) if all(sounds) else None


def syllables(character: str) -> list[str]:
    """A Chinese character's two commonest readings in pinyin, without tones."""
    return _pinyin().get(character, "").split()


def chinese_sound(word: str) -> tuple[str, ...]:
    """The one way in which a whole word is read."""
    known, sound = _pinyin(), list[str]()
    while rest := word[len(sound) :]:
        phrase = next(filter(None, (known.get(rest[:size]) for size in range(min(len(rest), _LONGEST), 1, -1))), "")
        sound += phrase.split() or syllables(rest[0])[:1] or [rest[0]]
    return tuple(sound)


@cache
def _pinyin() -> dict[str, str]:
    """Importing pypinyin takes over half a second, so the little that is needed of it is cached."""
    key = ["pinyin", signature(package_file("pypinyin", "__init__.py"))]
    return json.loads(cached(key, _readings)["readings"].tobytes())


def _readings() -> dict[str, Array]:
    """Of all characters, and of the phrases in which one has not its commonest reading."""
    from pypinyin.constants import PHRASES_DICT, PINYIN_DICT
    from pypinyin.contrib.tone_convert import to_normal

    plain, readings = cache(to_normal), {}
    for code, all_readings in PINYIN_DICT.items():
        if HAN_RUN.match(chr(code)):
            toneless = list(dict.fromkeys(map(plain, all_readings.split(","))))
            readings[chr(code)] = " ".join(dict.fromkeys(_BLURRED.sub("", each) for each in toneless[:2]))
    for phrase, own in PHRASES_DICT.items():
        sound = [_BLURRED.sub("", plain(each[0])) for each in own]
        if len(phrase) > 1 and sound != [readings.get(character, "").partition(" ")[0] for character in phrase]:
            readings[phrase] = " ".join(sound)
    return {"readings": np.frombuffer(json.dumps(readings, ensure_ascii=False).encode(), np.uint8)}
