"""What both forms of SSCNN take in: word vectors, TF-IDF and a dependency tree."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

from sse_matcher.models.network import PairNetwork
from sse_matcher.models.sscnn.config import SscnnConfig
from sse_matcher.models.sscnn.parser.tree import ROOT, Parser, Tree
from sse_matcher.models.vectors import UNKNOWN, Vectors
from sse_matcher.text.words import split_words


class Parsed(NamedTuple):
    rows: list[list[int]]
    """Each word's rows in the vector table."""
    frequencies: list[float]
    """Each word's share of the sentence."""
    tree: Tree


class SscnnReader(PairNetwork[Parsed]):
    name = "sscnn"
    config: SscnnConfig
    idf: Tensor

    def __init__(self, config: SscnnConfig, vectors: Vectors) -> None:
        super().__init__(vectors)
        self.config = config
        self.register_buffer("idf", torch.ones(len(vectors.vocabulary)))
        self.trees: Mapping[str, Tree] = {}
        """Parses that are at hand, by their text. The parser makes the others."""

    @cached_property
    def _parse(self) -> Parser:
        from sse_matcher.models.sscnn.parser.parsers import (
            load_parser,  # It imports the model folder, which imports this.
        )

        return load_parser(self.config.parser, self.idf.device)

    def count_documents(self, texts: Collection[str]) -> None:
        """The paper's equation 5. A word that the corpus lacks counts as seen once."""
        rows_of = self.vectors.vocabulary.word_rows
        seen = [row for text in texts for row in {row for word in split_words(text) for row in rows_of(word)}]
        self.idf.copy_((len(texts) / torch.tensor(seen).bincount(minlength=len(self.idf)).clamp(min=1)).log())

    def read(self, texts: Sequence[str]) -> list[Parsed]:
        words = {text: split_words(text) for text in texts}
        new = [text for text in words if text not in self.trees and self.config.syntactic != "none"]
        parsed = dict(zip(new, self._parse.parse([words[text] for text in new]), strict=True)) if new else {}
        return [self._parsed(words[text] or [UNKNOWN], parsed.get(text) or self.trees.get(text)) for text in texts]

    def _parsed(self, words: list[str], tree: Tree | None) -> Parsed:
        if tree is None or not tree.heads:
            tree = Tree((-1,) * len(words), (ROOT,) * len(words))
        counts = Counter(words)
        rows = [self.vectors.vocabulary.word_rows(word) for word in words]
        return Parsed(rows, [counts[word] / len(words) for word in words], tree)

    def inputs(self, sentences: Sequence[Parsed], span: int) -> tuple[Tensor, ...]:
        """Vectors, term frequency, IDF, heads and relations, as (sentence, word, ...), padded on the right."""
        lengths = torch.tensor([len(sentence.rows) for sentence in sentences], device=self.idf.device)
        present = torch.arange(max(3, int(lengths.max())), device=lengths.device) < lengths[:, None]
        bags = [rows for sentence in sentences for rows in sentence.rows]
        flat = lengths.new_tensor([row for rows in bags for row in rows])
        offsets = lengths.new_tensor([0, *map(len, bags[:-1])]).cumsum(0)
        columns = (
            (torch.from_numpy(self.vectors.sum_of_rows(bags)).to(self.idf.device), 0),
            (self.idf.new_tensor([share for sentence in sentences for share in sentence.frequencies]), 0),
            (embedding_bag(flat, self.idf[:, None], offsets, mode="max")[:, 0], 0),
            (lengths.new_tensor([head for sentence in sentences for head in sentence.tree.heads]), -1),
            (lengths.new_tensor([label for sentence in sentences for label in sentence.tree.relations]), 0),
        )
        return tuple(
            values.new_full((*present.shape, *values.shape[1:]), padding).index_put_((present,), values)
            for values, padding in columns
        )
