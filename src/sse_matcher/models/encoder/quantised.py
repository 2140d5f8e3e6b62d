"""A plain BERT encoder on the CPU, with 8-bit weights in ONNX Runtime. It needs no torch."""

from __future__ import annotations

import json
import math
import os
import weakref
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from sse_matcher.arrays import Array, units
from sse_matcher.files.cache import cached, signature
from sse_matcher.models.encoder.pretrained import KINDS, PLACES, WORDS, Pieces, Pretrained, modern
from sse_matcher.models.encoder.tokens import narrow_tokenizer, whole_tokenizer
from sse_matcher.models.runtime.sessions import session

_TYPES = {"F32": "<f4", "F16": "<f2", "BF16": "<u2", "F64": "<f8"}
_WORTH_THREADS = 8
_WORDS_KEPT = 2048
_PROBE_WIDTH = 64
_Result = TypeVar("_Result")


class _Weights:
    """Reads a safetensors file piece by piece. Mapped, its 400 MB of word vectors would creep into memory."""

    def __init__(self, file: Path) -> None:
        self._file = os.open(file, os.O_RDONLY)
        weakref.finalize(self, os.close, self._file)
        size, self._start = file.stat().st_size, 8 + int.from_bytes(os.pread(self._file, 8, 0), "little")
        header = json.loads(os.pread(self._file, min(self._start, size) - 8, 8))
        self._tensors = {modern(name): each for name, each in header.items() if name != "__metadata__"}
        if self._start + max(each["data_offsets"][1] for each in self._tensors.values()) > size:
            raise ValueError(f"{file.name} is cut short")

    def __call__(self, name: str, row: int | None = None) -> Array:
        tensor = self._tensors[name]
        (count, *shape), kind = tensor["shape"], np.dtype(_TYPES[tensor["dtype"]])
        start, step = self._start + tensor["data_offsets"][0], math.prod(shape) * kind.itemsize
        piece = (count * step, start) if row is None else (step, start + row * step)
        values = np.frombuffer(os.pread(self._file, *piece), kind).reshape(-1, *shape)
        is_bfloat = tensor["dtype"] == "BF16"
        return (values.astype(np.uint32) << 16).view(np.float32) if is_bfloat else values.astype(np.float32, copy=False)


class QuantisedEncoder:
    """Each sentence runs alone, which on a CPU is as fast as a batch, so its vector never depends on the others."""

    def __init__(self, files: Pretrained, changes: Path | None, threads: int) -> None:
        self._pooling, self._threads = files.pooling, threads
        with files.loading():
            self._weights = _Weights(files.weights)
            self._word = lru_cache(_WORDS_KEPT)(partial(self._weights, WORDS))
            # A tuned encoder serves English and Chinese alone.
            self._ids = narrow_tokenizer(files) if changes else whole_tokenizer(files)
            self._places = self._weights(PLACES) + self._weights(KINDS)[0]
            key = ["graph", signature(files.weights, changes), files.config]
            graphs = cached(key, lambda: self._graphs(files, changes))
            self._session = session(graphs["bert"].tobytes(), _overflows(graphs["probe"].tobytes()))
            self._input = self._session.get_inputs()[0].name

    def encode(self, texts: Sequence[str]) -> Array:
        """One unit vector for each text."""
        return np.array(self._each(lambda text: self._read(text).meaning, texts))

    def read(self, texts: Sequence[str]) -> list[Pieces]:
        return self._each(self._read, texts)

    def _each(self, run: Callable[[str], _Result], texts: Sequence[str]) -> list[_Result]:
        if self._threads == 1 or len(texts) < _WORTH_THREADS:
            return list(map(run, texts))
        with ThreadPoolExecutor(self._threads) as pool:
            return list(pool.map(run, texts))

    def _read(self, text: str) -> Pieces:
        ids, spans = self._ids(text)
        embedded = np.concatenate(list(map(self._word, ids))) + self._places[: len(ids)]
        (last,), (tapped,) = self._session.run(None, {self._input: embedded[None]})
        return Pieces(units(self._pooling(last)), tapped, spans)

    def _graphs(self, files: Pretrained, changes: Path | None) -> dict[str, Array]:
        from sse_matcher.models.encoder.bert_graph import bert_graph, probe_graph  # Only the first start needs onnx.

        return {"bert": bert_graph(files.config, self._weights, changes), "probe": probe_graph(_PROBE_WIDTH)}


def _overflows(probe: bytes) -> bool:
    """An x86 CPU without VNNI adds pairs of 8-bit products in 16 bits."""
    running, ones = session(probe), np.ones((1, 8, _PROBE_WIDTH), np.float32)
    return not np.allclose(running.run(None, {running.get_inputs()[0].name: ones})[0], ones, atol=0.01)
