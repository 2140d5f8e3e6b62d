"""jieba's dictionary of Chinese, looked up in place. jieba itself would build a table of all of it at each start."""

from __future__ import annotations

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate

import numpy as np

from sse_matcher.arrays import Array
from sse_matcher.files.cache import cached, package_file, signature

_WORD = re.compile("[\u4e00-\u9fd5]+ ")
"""jieba joins no other Chinese characters."""


@cache
def chinese_words(tag: str) -> frozenset[str]:
    """The words that have this part of speech: v for verbs, n for nouns, a for adjectives."""
    return frozenset(line.partition(" ")[0] for line in dictionary_lines() if line.endswith(f" {tag}"))


def part_of_speech(word: str) -> str:
    """Empty for a word that the dictionary lacks."""
    return _starting_with(word[:2]).get(word, (0.0, ""))[1] if word else ""


@lru_cache(maxsize=8192)
def cut(run: str) -> tuple[tuple[int, int], ...]:
    """The likeliest words of a run of Chinese characters, as jieba finds them when it guesses no unknown ones.

    Its guessing glues short commands to their values, as in 去厨房.
    """
    unknown, best = -_table()[3], [(0.0, 0)] * (len(run) + 1)
    for start in reversed(range(len(run))):
        ways = [
            (chance + best[start + len(word)][0], start + len(word))
            for opening in {run[start], run[start : start + 2]}
            for word, (chance, _) in _starting_with(opening).items()
            if run.startswith(word, start)
        ]
        best[start] = max(ways, default=(unknown + best[start + 1][0], start + 1))
    spans, start = [], 0
    while start < len(run):
        spans.append((start, start := best[start][1]))
    return tuple(spans)


@lru_cache(maxsize=8192)
def _starting_with(opening: str) -> dict[str, tuple[float, str]]:
    """The words with these two first characters, or this one alone: the logarithm of their chance, and their tag."""
    keys, starts, text, total = _table()
    first, last = (starts[find(keys, _key(opening))] for find in (bisect_left, bisect_right))
    lines = map(str.split, str(text[first:last], "utf-8").splitlines())
    return {word: (math.log(int(count)) - total, tag) for word, count, tag in lines}


def _key(opening: str) -> int:
    return ord(opening[0]) << 32 | (ord(opening[1]) if len(opening) > 1 else 0)


@cache
def _table() -> tuple[memoryview, memoryview, memoryview, float]:
    """The sorted lines' keys, where each starts, their text, and the logarithm of all counts' sum."""
    arrays = cached(["dictionary", signature(package_file("jieba", "dict.txt"))], _sorted)
    return arrays["keys"].data, arrays["starts"].data, arrays["text"].data, math.log(arrays["total"])


def _sorted() -> dict[str, Array]:
    lines = list(dictionary_lines())
    total = sum(int(line.split()[1]) for line in lines)
    lines = sorted(filter(_WORD.match, lines))
    keys = np.fromiter((_key(line[:2].rstrip()) for line in lines), np.int64)
    starts = np.fromiter(accumulate((len(line.encode()) + 1 for line in lines), initial=0), np.int32)
    text = np.frombuffer("\n".join(lines).encode(), np.uint8)
    return {"keys": keys, "starts": starts, "text": text, "total": np.array(total)}


def dictionary_lines() -> Iterator[str]:
    """Each holds a word, its count and its part of speech."""
    with package_file("jieba", "dict.txt").open(encoding="utf-8") as file:
        for line in file:
            yield line.removesuffix("\n")
