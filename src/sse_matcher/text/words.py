"""Splits normalised text into words: at spaces, and with jieba for Chinese."""

from __future__ import annotations

import logging
import re
import warnings
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from platformdirs import user_cache_path

from sse_matcher.text.normalise import HAN

if TYPE_CHECKING:
    from jieba import Tokenizer

_RUN = re.compile(f"([{HAN}]+)|[^ {HAN}]+")


@cache
def _jieba() -> Tokenizer:
    # jieba takes a second to load, so English never pays for it. Its import warns about its own source.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import jieba

    jieba.setLogLevel(logging.CRITICAL)
    tokenizer = jieba.Tokenizer()
    try:
        # Its default is a file in the temporary folder that every user of the machine shares.
        tokenizer.tmp_dir = str(user_cache_path("sse-matcher", ensure_exists=True))
    except OSError:
        logging.getLogger("sse_matcher").debug("No cache folder can be written; jieba uses the temporary folder.")
    return tokenizer


@cache
def chinese_words(tag: str) -> frozenset[str]:
    """The words that have this part of speech in jieba's dictionary: v for verbs, n for nouns, a for adjectives."""
    ending = f" {tag}\n".encode()
    with _jieba().get_dict_file() as file:
        return frozenset(line.partition(b" ")[0].decode() for line in file if line.endswith(ending))


@lru_cache(maxsize=8192)
def _cut(run: str) -> tuple[tuple[int, int], ...]:
    # Guessing at unknown words (HMM) glues short commands to their values, as in 去厨房.
    return tuple((start, end) for _, start, end in _jieba().tokenize(run, HMM=False))


def word_spans(text: str) -> list[tuple[int, int]]:
    spans = []
    for run in _RUN.finditer(text):
        spans += [(run.start() + start, run.start() + end) for start, end in _cut(run[1])] if run[1] else [run.span()]
    return spans


def split_words(text: str) -> list[str]:
    if text.isascii():
        return list(filter(None, text.split(" ")))
    return [text[start:end] for start, end in word_spans(text)]


def units_of(words: Iterable[str]) -> set[str]:
    """The words; in Chinese, whose words are cut less surely, their characters."""
    return {unit for word in words for unit in ([word] if word.isascii() else word)}
