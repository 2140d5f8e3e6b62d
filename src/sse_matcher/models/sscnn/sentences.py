"""What both forms of SSCNN take in: word vectors, TF-IDF and a dependency tree. It needs no torch."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sse_matcher.arrays import Array
from sse_matcher.models.sscnn.config import SscnnConfig
from sse_matcher.models.sscnn.parser.parsers import load_parser
from sse_matcher.models.sscnn.parser.tree import ROOT, Parser, Tree
from sse_matcher.models.vectors import UNKNOWN, Vectors
from sse_matcher.text.words import split_words

if TYPE_CHECKING:
    from sse_matcher.models.token_vectors import Encoded

SHORTEST = 3
"""A shorter sentence has no pooling window, so its matrices are padded with zeros."""


class Parsed(NamedTuple):
    rows: list[list[int]]
    """Each word's rows in the vector table."""
    frequencies: list[float]
    """Each word's share of the sentence."""
    tree: Tree
    encoded: Encoded | None = None


class SscnnSentences:
    name = "sscnn"

    def __init__(self, config: SscnnConfig, vectors: Vectors, idf: Array, device: str = "cpu") -> None:
        """`idf` has a number for each row of the vectors. `device` is for a parser that runs in torch."""
        if idf.shape != (len(vectors.vocabulary),):
            raise ValueError("its weights belong to another vocabulary")
        self._config, self.vectors, self.idf, self.device = config, vectors, idf, device

    @cached_property
    def _parser(self) -> Parser:
        return load_parser(self._config.parser, self.device)

    def read(self, texts: Sequence[str], trees: Mapping[str, Tree] | None = None) -> list[Parsed]:
        """`trees` has parses that are at hand, by their text. The parser makes the others."""
        words, trees = {text: split_words(text) for text in texts}, trees or {}
        new = [text for text in words if text not in trees and self._config.syntactic != "none"]
        parsed = dict(zip(new, self._parser.parse([words[text] for text in new]), strict=True)) if new else {}
        return [self._parsed(words[text] or [UNKNOWN], parsed.get(text) or trees.get(text)) for text in texts]

    def _parsed(self, words: list[str], tree: Tree | None) -> Parsed:
        if tree is None or not tree.heads:
            tree = Tree((-1,) * len(words), (ROOT,) * len(words))
        counts = Counter(words)
        rows = [self.vectors.vocabulary.word_rows(word) for word in words]
        return Parsed(rows, [counts[word] / len(words) for word in words], tree)

    def length(self, sentence: Parsed) -> int:
        """In words; in the paper's form, that of the representation vector."""
        config, n = self._config, max(SHORTEST, len(sentence.rows))
        if config.across:
            return len(sentence.rows)
        return 3 * ((n - 1) ** 2 * (config.semantic != "none") + (n - 2) ** 2 * (config.syntactic != "none"))

    def span(self, length: int) -> int:
        return 0

    def arrays(self, sentences: Sequence[Parsed], span: int) -> tuple[Array, ...]:
        """Vectors, term frequency, IDF, heads and relations, as (sentence, word, ...), padded on the right."""
        lengths = np.array([len(sentence.rows) for sentence in sentences])
        present = np.arange(max(SHORTEST, lengths.max())) < lengths[:, None]
        bags = [rows for sentence in sentences for rows in sentence.rows]
        starts = np.cumsum([0, *map(len, bags[:-1])])

        def padded(values: object, kind: type, padding: int = 0) -> Array:
            array: Array = np.asarray(values, kind)
            whole = np.full((*present.shape, *array.shape[1:]), padding, array.dtype)
            whole[present] = array
            return whole

        return (
            padded(self.vectors.sum_of_rows(bags), np.float32),
            padded([share for sentence in sentences for share in sentence.frequencies], np.float32),
            padded(np.maximum.reduceat(self.idf[[row for rows in bags for row in rows]], starts), np.float32),
            padded([head for sentence in sentences for head in sentence.tree.heads], np.int64, -1),
            padded([label for sentence in sentences for label in sentence.tree.relations], np.int64),
        )
