"""Character n-gram TF-IDF, which sees the rare words and misspellings that encoders miss."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

import torch
from torch import Tensor

from sse_matcher.text.normalise import HAN_RUN


def _grams(text: str) -> Counter[str]:
    runs = [(run, (1, 2)) for run in HAN_RUN.findall(text)]
    words = [(f" {word} ", (2, 3, 4)) for word in HAN_RUN.sub(" ", text).split()]
    return Counter(run[at : at + n] for run, sizes in [*runs, *words] for n in sizes for at in range(len(run) - n + 1))


class Ngrams:
    """Cosines between any text and the texts that it was made from."""

    def __init__(self, texts: Sequence[str], device: torch.device) -> None:
        counted = [_grams(text) for text in texts]
        seen_in = Counter(gram for grams in counted for gram in grams)
        self._columns = {gram: column for column, gram in enumerate(seen_in)}
        self._unseen_weight = 1 + math.log(1 + len(texts))
        self._weights = {gram: self._unseen_weight - math.log(1 + count) for gram, count in seen_in.items()}
        rows = [self._vector(grams) for grams in counted]
        self._flat = torch.tensor([column for row in rows for column in row], dtype=torch.long, device=device)
        self._values = torch.tensor([value for row in rows for value in row.values()], device=device)
        self._offsets = torch.tensor([0, *map(len, rows[:-1])], device=device).cumsum(0)

    def _vector(self, grams: Counter[str]) -> dict[int, float]:
        values = {gram: (1 + math.log(n)) * self._weights.get(gram, self._unseen_weight) for gram, n in grams.items()}
        length = math.hypot(*values.values())
        return {self._columns[gram]: value / length for gram, value in values.items() if gram in self._columns}

    def cosines(self, texts: Sequence[str]) -> Tensor:
        """(text, own text)"""
        dense = torch.zeros(len(self._columns), len(texts))
        for place, text in enumerate(texts):
            vector = self._vector(_grams(text))
            dense[list(vector), place] = torch.tensor(list(vector.values()))
        return torch.nn.functional.embedding_bag(
            self._flat, dense.to(self._flat.device), self._offsets, mode="sum", per_sample_weights=self._values
        ).T
