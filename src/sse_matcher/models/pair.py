"""Scores pairs of sentences with a trained network, remembering the bank's half."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor

from sse_matcher.models.dssm.network import Dssm, Half, Rows
from sse_matcher.models.folder import find_model, load_model
from sse_matcher.models.vectors import Vectors

_BATCH = 64
_CACHE_BYTES = 192 * 2**20


class PairModel:
    """All sentences must be normalised. A score is from 0 (differs) to 1 (means the same)."""

    def __init__(self, network: Dssm, vectors: Vectors) -> None:
        self.vectors = vectors
        self._network = network
        self._halves: dict[str, Half] = {}

    @classmethod
    def load(cls, name: str, device: torch.device) -> PairModel:
        return cls(*load_model(find_model(name), device))

    @torch.inference_mode()
    def remember(self, examples: Iterable[str]) -> None:
        """Compute these sentences' halves once. Those beyond the memory budget are encoded when they are needed."""
        ordered = sorted(set(examples), key=lambda text: (len(text), text))
        span, used = self._network.span(0), 0
        for start in range(0, len(ordered), _BATCH):
            fitting = [text for text in ordered[start : start + _BATCH] if self._span(self._rows(text)) == span]
            halves = self._encode(fitting, span)
            used += sum(part.nbytes for half in halves.values() for part in half)
            if used > _CACHE_BYTES:
                return
            self._halves.update(halves)

    @torch.inference_mode()
    def score(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        rows = {text: self._rows(text) for text in {text for pair in pairs for text in pair}}
        by_span: dict[int, list[int]] = defaultdict(list)
        for place, (first, second) in enumerate(pairs):
            by_span[max(self._span(rows[first]), self._span(rows[second]))].append(place)
        scores = [0.0] * len(pairs)
        for span, places in by_span.items():
            for start in range(0, len(places), _BATCH):
                batch = places[start : start + _BATCH]
                for place, score in zip(batch, self._score([pairs[place] for place in batch], span), strict=True):
                    scores[place] = score
        return scores

    def _score(self, pairs: Sequence[tuple[str, str]], span: int) -> list[float]:
        cached = self._halves if span == self._network.span(0) else {}
        fresh = self._encode(sorted({text for pair in pairs for text in pair if text not in cached}), span)
        first, second = (
            _stack([fresh.get(text) or cached[text] for text in side]) for side in zip(*pairs, strict=True)
        )
        return self._network.compare(first, second).sigmoid().tolist()

    def _rows(self, text: str) -> Rows:
        return self.vectors.vocabulary.rows(text)

    def _span(self, rows: Rows) -> int:
        return self._network.span(max(map(len, rows)))

    def _encode(self, texts: Sequence[str], span: int) -> dict[str, Half]:
        if not texts:
            return {}
        rows = [self._rows(text) for text in texts]
        half = self._network.encode(self._network.pad(rows, span))
        # With no span to keep to, the padding on the left says nothing and is dropped.
        starts = [0 if span else -max(map(len, sentence)) for sentence in rows]
        return {
            text: tuple(part[place, :, start:].clone() for part in half)
            for place, (text, start) in enumerate(zip(texts, starts, strict=True))
        }


def _stack(halves: Sequence[Half]) -> Half:
    return tuple(_stack_padded(parts) for parts in zip(*halves, strict=True))


def _stack_padded(parts: Sequence[Tensor]) -> Tensor:
    longest = max(parts, key=lambda part: part.shape[1])
    stacked = longest.new_zeros(len(parts), *longest.shape)
    for place, part in enumerate(parts):
        stacked[place, :, -part.shape[1] :] = part
    return stacked
