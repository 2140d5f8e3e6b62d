"""What both forms of 3DSSM take in. It needs no torch, so an exported model runs without."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from sse_matcher.arrays import Array
from sse_matcher.models.dssm.config import DssmConfig
from sse_matcher.models.dssm.spelling import with_values
from sse_matcher.models.vectors import Vectors

Rows = tuple[Sequence[int], Sequence[int]]
"""A sentence as rows of the vector table, by characters and by words."""


class DssmReader:
    name = "3dssm"

    def __init__(self, config: DssmConfig, vectors: Vectors) -> None:
        self._config, self.vectors = config, vectors

    def read(self, texts: Sequence[str]) -> list[Rows]:
        return [self.vectors.vocabulary.rows(with_values(text) if self._config.exact else text) for text in texts]

    def length(self, sentence: Rows) -> int:
        return max(map(len, sentence))

    def span(self, length: int) -> int:
        return 0 if self._config.align else max(length, self._config.tokens)

    def arrays(self, sentences: Sequence[Rows], span: int) -> tuple[Array, ...]:
        """The vectors as (sentence, granularity, time, width), which places hold one, and for `align` their sum."""
        rows, *sums = self.rows(sentences, span)
        return self.vectors[rows[..., -max(map(self.length, sentences)) :]], rows > 0, *sums

    def rows(self, sentences: Sequence[Rows], span: int) -> tuple[Array, ...]:
        """The vectors' rows, padded on the left, and for `align` the vectors' sum."""
        span = max(span, *map(self.length, sentences))
        rows = np.array([[[0] * (span - len(own)) + list(own) for own in sentence] for sentence in sentences])
        if not self._config.align:
            return (rows,)
        return rows, self.vectors.sum_of_rows([by_word for _, by_word in sentences])[:, None, None]
