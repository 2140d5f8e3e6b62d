"""Splits normalised text into words: at spaces, and by a dictionary for Chinese."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import islice

from sse_matcher.text.dictionary import cut
from sse_matcher.text.normalise import HAN

MOST_SIZE = 128
"""The encoder gets this much of a text, since its cost grows faster than the length."""
_RUN = re.compile(f"([{HAN}]+)|[^ {HAN}]+")
_PIECE = re.compile("[a-z']{1,6}|[^ ]")


def word_spans(text: str) -> list[tuple[int, int]]:
    spans = []
    for run in _RUN.finditer(text):
        spans += [(run.start() + start, run.start() + end) for start, end in cut(run[1])] if run[1] else [run.span()]
    return spans


def split_words(text: str) -> list[str]:
    if text.isascii():
        return list(filter(None, text.split(" ")))
    return [text[start:end] for start, end in word_spans(text)]


def size_of(text: str) -> int:
    """About as many as an encoder has tokens: one for each Chinese character, short word or piece of a long one."""
    return len(_PIECE.findall(text))


def beginning(text: str, size: int) -> str:
    rest = next(islice(_PIECE.finditer(text), size, None), None) if len(text) > size else None
    return text[: rest.start()].rstrip() if rest else text


def units_of(words: Iterable[str]) -> set[str]:
    """The words; in Chinese, whose words are cut less surely, their characters."""
    return {unit for word in words for unit in ([word] if word.isascii() else word)}
