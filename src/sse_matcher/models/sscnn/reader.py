"""What both forms of SSCNN share as torch networks."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

import torch
from torch import Tensor

from sse_matcher.models.network import PairNetwork
from sse_matcher.models.sscnn.config import SscnnConfig
from sse_matcher.models.sscnn.parser.tree import Tree
from sse_matcher.models.sscnn.sentences import Parsed, SscnnSentences
from sse_matcher.models.vectors import Vectors
from sse_matcher.text.words import split_words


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
        self._sentences = SscnnSentences(config, vectors, self.idf.numpy())

    def count_documents(self, texts: Collection[str]) -> None:
        """The paper's equation 5. A word that the corpus lacks counts as seen once."""
        rows_of = self.vectors.vocabulary.word_rows
        seen = [row for text in texts for row in {row for word in split_words(text) for row in rows_of(word)}]
        self.idf.copy_((len(texts) / torch.tensor(seen).bincount(minlength=len(self.idf)).clamp(min=1)).log())

    def read(self, texts: Sequence[str]) -> list[Parsed]:
        self._sentences.device = str(self.idf.device)
        return self._sentences.read(texts, self.trees)

    def length(self, sentence: Parsed) -> int:
        return self._sentences.length(sentence)

    def inputs(self, sentences: Sequence[Parsed], span: int) -> tuple[Tensor, ...]:
        self._sentences.idf = self.idf.cpu().numpy()
        return tuple(torch.from_numpy(each).to(self.idf.device) for each in self._sentences.arrays(sentences, span))
