"""What the biaffine parser knows of a word: its spelling, its ends and, in Chinese, its part of speech."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from sse_matcher.text.dictionary import dictionary_lines
from sse_matcher.text.normalise import HAN_RUN

_DIGIT = re.compile(r"\d")
# Rarer words are most of the dictionary, and their tags are the least reliable.
_LEAST_FREQUENCY = 4


@cache
def _chinese_tags() -> dict[str, str]:
    """The parts of speech in jieba's dictionary, which knows far more words than any Chinese treebank."""
    lines = map(str.split, dictionary_lines())
    return {word: tag for word, count, tag in lines if int(count) >= _LEAST_FREQUENCY}


@lru_cache(maxsize=32768)
def features_of(word: str) -> tuple[str, ...]:
    """The word itself, then five clues for when it is unknown. Trained weights depend on these."""
    if HAN_RUN.fullmatch(word):
        tag = _chinese_tags().get(word, "n")
        return f"={word}", f"<{word[0]}", f">{word[-1]}", f"#zh{min(len(word), 4)}", f"@{tag}", f"^{tag[0]}"
    word = _DIGIT.sub("0", word)
    kind = "0" if "0" in word else "'" if "'" in word else "a"
    return f"={word}", f"<{word[:3]}", f">{word[-1:]}", f"2{word[-2:]}", f"3{word[-3:]}", f"#{kind}{min(len(word), 8)}"
