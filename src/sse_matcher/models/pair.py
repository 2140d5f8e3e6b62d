"""Scores pairs of sentences with a trained network, remembering the bank's half."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from sse_matcher.arrays import Array
from sse_matcher.errors import needing
from sse_matcher.files.cache import cached, signature
from sse_matcher.models.config import WEIGHTS, find_model, reading
from sse_matcher.models.dssm.config import DssmConfig
from sse_matcher.models.dssm.on_cpu import CpuDssm
from sse_matcher.models.exported import Exported
from sse_matcher.models.runner import Kept, Runner
from sse_matcher.models.runtime.threads import begun

_BATCH = 64
_TOO_MANY = 50_000
"""Of more examples, the few that fit into memory would hardly ever be those that are needed."""
_KEPT_BYTES, _KEPT_BYTES_ON_GPU = 96 * 2**20, 256 * 2**20


class PairModel:
    """All sentences must be normalised. A score is from 0 (differs) to 1 (means the same)."""

    def __init__(self, network: Runner, identity: object = None, kept_bytes: int = _KEPT_BYTES) -> None:
        """With an `identity`, the first halves that are remembered are cached on disk."""
        self.network, self._identity, self._kept_bytes = network, identity, kept_bytes
        self._halves: dict[str, Kept] = {}

    @classmethod
    def load(cls, name: str, device: str) -> PairModel:
        folder = find_model(name)
        with reading(folder) as config:
            if not all(np.isfinite(each).all() for each in load_file(folder / WEIGHTS).values()):
                raise ValueError("some of its weights are not numbers")
            aligned = config if isinstance(config, DssmConfig) and config.align and not config.encoder else None
            own_graphs = CpuDssm(folder, aligned) if aligned and device == "cpu" else None
        if device == "cpu" and (runner := own_graphs or Exported.find(folder)):
            return cls(runner, signature(*sorted(file for file in folder.iterdir() if file.is_file())))
        otherwise = "" if config.encoder else "Or run `sse-train export` on it where it was trained."
        with needing("train", f"{folder}: this model", otherwise):
            from sse_matcher.models.dssm.network import Dssm
            from sse_matcher.models.dssm.on_gpu import GpuDssm
            from sse_matcher.models.folder import load_model

        network = load_model(folder, device)
        if device != "cpu" and isinstance(network, Dssm) and not config.encoder:
            return cls(GpuDssm(network), kept_bytes=_KEPT_BYTES_ON_GPU)
        return cls(network)

    def remember(self, examples: Iterable[str]) -> None:
        """Keep these sentences' halves, and no others. Those beyond the memory budget are encoded when needed."""
        distinct = set(examples)
        ordered = sorted(distinct, key=lambda text: (len(text), text)) if len(distinct) <= _TOO_MANY else []
        if self._identity is None or self._halves or not ordered:
            self._halves = self._halves_of(ordered)
        else:
            key = ["halves", self._identity, ordered]
            self._halves = _unpacked(cached(key, lambda: _packed(self._halves_of(ordered), ordered)), ordered)

    def halves(self, texts: Iterable[str]) -> dict[str, Kept]:
        """For `score`, ahead of time. A sentence that is longer than the network's usual span is left out."""
        span, read = self.network.span(0), self._read(sorted({text for text in texts if text not in self._halves}))
        return self._encode({text: each for text, each in read.items() if self._span(each) == span}, span)

    def begin(
        self, pairs: Sequence[tuple[str, str]], halves: Mapping[str, Kept], threads: int
    ) -> Callable[[], list[float]]:
        """Starts on the scores, and gives what fetches them. torch stays on the caller's thread."""
        return begun(partial(self.score, pairs, halves), threads if isinstance(self.network, CpuDssm) else 1)

    def score(self, pairs: Sequence[tuple[str, str]], halves: Mapping[str, Kept] | None = None) -> list[float]:
        needed, usual = {text for pair in pairs for text in pair}, self.network.span(0)
        kept = {**{text: self._halves[text] for text in needed if text in self._halves}, **(halves or {})}
        read = self._read(sorted(needed - kept.keys()))
        spans = {text: self._span(sentence) for text, sentence in read.items()}
        by_span: dict[int, list[int]] = defaultdict(list)
        for place, (first, second) in enumerate(pairs):
            by_span[max(spans.get(first, usual), spans.get(second, usual))].append(place)
        scores = [0.0] * len(pairs)
        for span, places in by_span.items():
            for start in range(0, len(places), _BATCH):
                batch = places[start : start + _BATCH]
                own = self._score([pairs[place] for place in batch], kept if span == usual else {}, read, span)
                for place, score in zip(batch, own, strict=True):
                    scores[place] = score
        return scores

    def _halves_of(self, texts: Sequence[str]) -> dict[str, Kept]:
        kept = {text: self._halves[text] for text in texts if text in self._halves}
        new, used = [text for text in texts if text not in kept], _size(kept)
        for start in range(0, len(new), _BATCH):
            if used > self._kept_bytes:
                break
            halves = self.halves(new[start : start + _BATCH])
            used += _size(halves)
            kept.update(halves)
        return kept

    def _score(
        self, pairs: Sequence[tuple[str, str]], kept: Mapping[str, Kept], read: Mapping[str, Any], span: int
    ) -> list[float]:
        needed = sorted({text for pair in pairs for text in pair if text not in kept})
        sentences = {text: read[text] for text in needed if text in read}
        fresh = self._encode(sentences | self._read([text for text in needed if text not in read]), span)
        firsts, seconds = ([fresh.get(text) or kept[text] for text in side] for side in zip(*pairs, strict=True))
        return self.network.scores(firsts, seconds)

    def _read(self, texts: Sequence[str]) -> dict[str, Any]:
        return dict(zip(texts, self.network.read(texts), strict=True)) if texts else {}

    def _span(self, sentence: Any) -> int:
        return self.network.span(self.network.length(sentence))

    def _encode(self, sentences: Mapping[str, Any], span: int) -> dict[str, Kept]:
        return dict(zip(sentences, self.network.halves([*sentences.values()], span), strict=True)) if sentences else {}


def _size(halves: Mapping[str, Kept]) -> int:
    return sum(part.nbytes for half in halves.values() for part in half)


def _packed(halves: Mapping[str, Kept], texts: Sequence[str]) -> dict[str, Array]:
    """Each part of all halves as one array, joined in time."""
    places = [place for place, text in enumerate(texts) if text in halves]
    columns = list(zip(*(halves[texts[place]] for place in places), strict=True))
    joined = {str(number): np.concatenate(parts, axis=1) for number, parts in enumerate(columns)}
    lengths = [[part.shape[1] for part in parts] for parts in columns]
    return {**joined, "places": np.array(places), "lengths": np.array(lengths)}


def _unpacked(arrays: Mapping[str, Array], texts: Sequence[str]) -> dict[str, Kept]:
    columns = [
        [arrays[str(number)][:, end - length : end] for length, end in zip(lengths, accumulate(lengths), strict=True)]
        for number, lengths in enumerate(arrays["lengths"].tolist())
    ]
    return dict(zip((texts[place] for place in arrays["places"].tolist()), zip(*columns, strict=True), strict=True))
