"""SSCNN as its paper describes it: each sentence's matrices hold only similarities between its own words."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from sse_matcher.models.network import Half
from sse_matcher.models.sscnn.config import Matrix, SscnnConfig
from sse_matcher.models.sscnn.reader import SscnnReader
from sse_matcher.models.sscnn.sentences import SHORTEST
from sse_matcher.models.vectors import Vectors

_Masked = tuple[Tensor, Tensor]
"""Values as (sentence, place), and which of them exist for a sentence of that length."""


class Sscnn(SscnnReader):
    def __init__(self, config: SscnnConfig, vectors: Vectors) -> None:
        super().__init__(config, vectors)
        size = config.tokens
        if config.semantic != "none":
            # Filter f is f + 2 rows high and two columns wide.
            self.sub_sentences = nn.Parameter(torch.randn(2, size, size) / 3)
            self.words = nn.Parameter(torch.randn(2, size))
            self.semantic_biases = nn.Parameter(torch.zeros(2, size))
        if config.syntactic != "none":
            self.arcs = nn.Parameter(torch.randn(1, 1, 2, 2))
            self.syntactic_bias = nn.Parameter(torch.zeros(1))

    def matrices(self, *inputs: Tensor) -> tuple[Tensor, Tensor]:
        """The semantic and the syntactic one (equations 2 and 7), as (sentence, word, word)."""
        vectors, frequency, idf, heads, _ = inputs
        units, places = normalize(vectors, dim=-1), torch.arange(heads.shape[1], device=heads.device)
        cosines, arcs = units @ units.transpose(1, 2), heads[..., None] == places

        def with_diagonal(matrix: Tensor, kind: Matrix) -> Tensor:
            diagonal = frequency * idf if kind == "tfidf" else (frequency > 0).float()
            return torch.where(places[:, None] == places, diagonal[..., None], matrix)

        linked = cosines * (arcs | arcs.transpose(1, 2))
        return with_diagonal(cosines, self.config.semantic), with_diagonal(linked, self.config.syntactic)

    def encode(self, *inputs: Tensor) -> Half:
        semantic, syntactic = self.matrices(*inputs)
        places = torch.arange(semantic.shape[1], device=semantic.device)
        words = (inputs[1] > 0) | (places < SHORTEST)
        windows, parts = words[:, 1:], []
        if self.config.semantic != "none":
            own = places.clamp(max=self.config.tokens - 1)
            left, right, biases = semantic[..., :-1], semantic[..., 1:], self.semantic_biases[:, own, None]
            weights = self.sub_sentences[:, own[:-1]][..., own] * (places < places[1:, None] + 1)
            parts += _pool_rows((weights[0] @ left + weights[1] @ right).sigmoid() + biases[0, :-1], windows)
            weights = self.words[:, own, None]
            parts += _pool_squares((weights[0] * left + weights[1] * right).sigmoid() + biases[1], words, windows)
        if self.config.syntactic != "none":
            convolved = torch.conv2d(syntactic[:, None], self.arcs)[:, 0].sigmoid() + self.syntactic_bias
            parts += _pool_squares(convolved, windows, windows)
        values, exists = (torch.cat(each, dim=1) for each in zip(*parts, strict=True))
        # The paper joins the parts with no gaps and pads the end. Reversed, that is padding on the left.
        packed = torch.zeros_like(values).scatter_add(1, exists.long().cumsum(1) - 1, values * exists)
        return (packed.flip(1)[:, None],)

    def compare(self, first: Half, second: Half) -> Tensor:
        one, other = normalize(first[0][:, 0], dim=1).flip(1), normalize(second[0][:, 0], dim=1).flip(1)
        cosine = (one[:, : other.shape[1]] * other[:, : one.shape[1]]).sum(1).clamp(1e-6, 1 - 1e-6)
        return (cosine / (1 - cosine)).log()


def _pool_rows(matrix: Tensor, windows: Tensor) -> list[_Masked]:
    absent = ~windows[:, None]
    mean = matrix.masked_fill(absent, 0).sum(2) / windows.sum(1, keepdim=True)
    pooled = matrix.masked_fill(absent, -torch.inf).amax(2), mean, matrix.masked_fill(absent, torch.inf).amin(2)
    return [(each, windows) for each in pooled]


def _pool_squares(matrix: Tensor, rows: Tensor, columns: Tensor) -> list[_Masked]:
    planes, exists = matrix.transpose(1, 2)[:, None], (columns[:, 1:, None] & rows[:, None, 1:]).flatten(1)
    pooled = torch.max_pool2d(planes, 2, 1), nn.functional.avg_pool2d(planes, 2, 1), -torch.max_pool2d(-planes, 2, 1)
    return [(each.flatten(1), exists) for each in pooled]
