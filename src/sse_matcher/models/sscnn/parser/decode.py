"""From the scores of all arcs to one tree."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from sse_matcher.models.sscnn.parser.tree import is_tree

Scores = NDArray[np.float32]


def best_heads(scores: Scores) -> list[int]:
    """`scores` is (word, head), with each word's score as the root on the diagonal.

    Each word takes its best head if that makes a tree. Otherwise this gives the best tree without crossing arcs.
    """
    heads = [-1 if head == word else head for word, head in enumerate(scores.argmax(1).tolist())]
    return heads if is_tree(heads) else _Chart(scores).heads()


class _Chart:
    """Eisner's algorithm. Each table is (side, word, width), for spans that reach left or right from a word."""

    def __init__(self, scores: Scores) -> None:
        self._scores = scores
        size = len(scores)
        # `_whole` is a head with all it governs on one side, and `_by_tip` is the same, filed under its far end.
        # `_arc` is a head, a dependent and all between them.
        self._whole, self._by_tip, self._arc = np.zeros((3, 2, size, size), np.float32)
        for width in range(1, size):
            starts, ends = slice(size - width), slice(width, size)
            between = self._meetings(starts, ends, width).max(-1)
            self._arc[0, ends, width] = between + scores.diagonal(width)
            self._arc[1, starts, width] = between + scores.diagonal(-width)
            for side, heads, tips in ((0, ends, starts), (1, starts, ends)):
                best = self._outermost(side, heads, tips, width).max(-1)
                self._whole[side, heads, width] = self._by_tip[side, tips, width] = best

    def _meetings(self, start: int | slice, end: int | slice, width: int) -> Scores:
        """For each place where the spans of an arc's two ends can meet, their score."""
        return self._whole[1, start, :width] + self._whole[0, end, width - 1 :: -1]

    def _outermost(self, side: int, head: int | slice, tip: int | slice, width: int) -> Scores:
        """For each choice of the head's farthest dependent, the span's score."""
        return self._arc[side, head, 1 : width + 1] + self._by_tip[side, tip, width - 1 :: -1]

    def heads(self) -> list[int]:
        words = np.arange(len(self._scores))
        as_root = self._whole[0, words, words] + self._whole[1, words, words[::-1]] + self._scores.diagonal()
        root = int(as_root.argmax())
        heads = [-1] * len(words)
        spans = [(root, 0), (root, len(words) - 1)]
        while spans:
            head, tip = spans.pop()
            if head == tip:
                continue
            side = int(tip > head)
            width = 1 + int(self._outermost(side, head, tip, abs(tip - head)).argmax())
            dependent = head + width if side else head - width
            heads[dependent] = head
            start, end = sorted((head, dependent))
            meeting = start + int(self._meetings(start, end, width).argmax())
            spans += [(dependent, tip), (start, meeting), (end, meeting + 1)]
        return heads
