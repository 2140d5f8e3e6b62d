"""Scores pairs of sentences with a trained network, remembering the bank's half."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor

from sse_matcher.models.exported import Exported
from sse_matcher.models.folder import find_model, load_model
from sse_matcher.models.network import Half, PairNetwork

_BATCH = 64
_CACHE_BYTES = 192 * 2**20


class PairModel:
    """All sentences must be normalised. A score is from 0 (differs) to 1 (means the same)."""

    def __init__(self, network: PairNetwork[Any], exported: Exported | None = None) -> None:
        self.network = network
        self._runner = exported or network
        self._halves: dict[str, Half] = {}

    @classmethod
    def load(cls, name: str, device: torch.device) -> PairModel:
        folder = find_model(name)
        return cls(load_model(folder, device), Exported.find(folder) if device.type == "cpu" else None)

    @torch.inference_mode()
    def remember(self, examples: Iterable[str]) -> None:
        """Keep these sentences' halves, and no others. Those beyond the memory budget are encoded when needed."""
        wanted, span = set(examples), self.network.span(0)
        kept = {text: half for text, half in self._halves.items() if text in wanted}
        ordered = sorted(wanted - kept.keys(), key=lambda text: (len(text), text))
        used = _size(kept)
        for start in range(0, len(ordered), _BATCH):
            read = self._read(ordered[start : start + _BATCH])
            halves = self._encode({text: each for text, each in read.items() if self._span(each) == span}, span)
            used += _size(halves)
            if used > _CACHE_BYTES:
                break
            kept.update(halves)
        self._halves = kept

    @torch.inference_mode()
    def score(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        read = self._read(sorted({text for pair in pairs for text in pair if text not in self._halves}))
        usual = self.network.span(0)
        by_span: dict[int, list[int]] = defaultdict(list)
        for place, pair in enumerate(pairs):
            by_span[max(self._span(read[text]) if text in read else usual for text in pair)].append(place)
        scores = [0.0] * len(pairs)
        for span, places in by_span.items():
            for start in range(0, len(places), _BATCH):
                batch = places[start : start + _BATCH]
                for place, score in zip(batch, self._score([pairs[p] for p in batch], read, span), strict=True):
                    scores[place] = score
        return scores

    def _score(self, pairs: Sequence[tuple[str, str]], read: Mapping[str, Any], span: int) -> list[float]:
        cached = self._halves if span == self.network.span(0) else {}
        needed = sorted({text for pair in pairs for text in pair if text not in cached})
        sentences = {text: read[text] for text in needed if text in read}
        fresh = self._encode(sentences | self._read([text for text in needed if text not in read]), span)
        first, second = (
            _stack([fresh.get(text) or cached[text] for text in side]) for side in zip(*pairs, strict=True)
        )
        return self._runner.compare(first, second).sigmoid().tolist()

    def _read(self, texts: Sequence[str]) -> dict[str, Any]:
        return dict(zip(texts, self.network.read(texts), strict=True)) if texts else {}

    def _span(self, sentence: Any) -> int:
        return self.network.span(self.network.length(sentence))

    def _encode(self, sentences: Mapping[str, Any], span: int) -> dict[str, Half]:
        if not sentences:
            return {}
        half = self._runner.encode(*self.network.inputs(list(sentences.values()), span))
        # With no span to keep to, the padding on the left says nothing and is dropped.
        starts = [0 if span else -self.network.length(sentence) for sentence in sentences.values()]
        return {
            text: tuple(part[place, :, start:].clone() for part in half)
            for place, (text, start) in enumerate(zip(sentences, starts, strict=True))
        }


def _size(halves: Mapping[str, Half]) -> int:
    return sum(part.nbytes for half in halves.values() for part in half)


def _stack(halves: Sequence[Half]) -> Half:
    if all(half is halves[0] for half in halves):
        return tuple(part.expand(len(halves), *part.shape) for part in halves[0])
    return tuple(_stack_padded(parts) for parts in zip(*halves, strict=True))


def _stack_padded(parts: Sequence[Tensor]) -> Tensor:
    longest = max(parts, key=lambda part: part.shape[1])
    stacked = longest.new_zeros(len(parts), *longest.shape)
    for place, part in enumerate(parts):
        stacked[place, :, -part.shape[1] :] = part
    return stacked
