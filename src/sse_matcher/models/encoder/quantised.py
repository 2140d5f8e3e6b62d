"""A plain BERT encoder on the CPU, with 8-bit weights in ONNX Runtime. It needs no torch."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from sse_matcher.arrays import Array, units
from sse_matcher.files.cache import cached, signature
from sse_matcher.models.encoder.pretrained import KINDS, PLACES, WORDS, Pending, Pieces, Pretrained
from sse_matcher.models.encoder.tokens import narrow_tokenizer, whole_tokenizer
from sse_matcher.models.encoder.weights import Weights
from sse_matcher.models.runtime.sessions import session
from sse_matcher.models.runtime.threads import begun

_WORTH_THREADS = 8
_WORDS_KEPT = 2048
_PROBE_WIDTH = 64


class QuantisedEncoder:
    """Each sentence runs alone, which on a CPU is as fast as a batch, so its vector never depends on the others."""

    def __init__(self, files: Pretrained, changes: Path | None, threads: int) -> None:
        self._pooling, self._threads = files.pooling, threads
        with files.loading():
            self._weights = Weights(files.weights)
            self._word = lru_cache(_WORDS_KEPT)(partial(self._weights, WORDS))
            # A tuned encoder serves English and Chinese alone.
            self._ids = narrow_tokenizer(files) if changes else whole_tokenizer(files)
            self._places = self._weights(PLACES) + self._weights(KINDS)[0]
            bits = 7 if _overflows(cached("probe", _probe)["graph"].tobytes()) else 8
            key = ["graph", signature(files.weights, changes), files.config, bits]
            self._session = session(cached(key, partial(self._graph, files, changes, bits))["graph"].tobytes())
            self._input = self._session.get_inputs()[0].name

    def encode(self, texts: Sequence[str]) -> Array:
        """One unit vector for each text."""

        def meaning(text: str) -> Array:
            return self._begin(text, 1)().meaning

        if self._threads == 1 or len(texts) < _WORTH_THREADS:
            return np.array(list(map(meaning, texts)))
        with ThreadPoolExecutor(self._threads) as pool:
            return np.array(list(pool.map(meaning, texts)))

    def read(self, texts: Sequence[str]) -> list[Pieces]:
        return [self._begin(text, 1)() for text in texts]

    def begin(self, texts: Sequence[str]) -> list[Pending]:
        return [self._begin(text, self._threads) for text in texts]

    def _begin(self, text: str, threads: int) -> Pending:
        """Only the graph goes to another thread, since only it runs without Python's lock."""
        ids, spans = self._ids(text)
        embedded = np.concatenate(list(map(self._word, ids))) + self._places[: len(ids)]
        states = begun(partial(self._session.run, None, {self._input: embedded[None]}), threads)

        def pieces() -> Pieces:
            (last,), (tapped,) = states()
            return Pieces(units(self._pooling(last)), tapped, spans)

        return pieces

    def _graph(self, files: Pretrained, changes: Path | None, bits: int) -> dict[str, Array]:
        from sse_matcher.models.encoder.bert_graph import bert_graph  # Only the first start needs onnx.

        return {"graph": bert_graph(files.config, self._weights, changes, bits)}


def _probe() -> dict[str, Array]:
    from sse_matcher.models.encoder.bert_graph import probe_graph

    return {"graph": probe_graph(_PROBE_WIDTH)}


def _overflows(probe: bytes) -> bool:
    """An x86 CPU without VNNI adds pairs of 8-bit products in 16 bits, which is safe only with weights of 7."""
    running, ones = session(probe), np.ones((1, 8, _PROBE_WIDTH), np.float32)
    return not np.allclose(running.run(None, {running.get_inputs()[0].name: ones})[0], ones, atol=0.01)
