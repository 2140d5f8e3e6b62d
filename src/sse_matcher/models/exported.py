"""Runs a pair network from the ONNX graphs that `sse-train export` wrote. On a CPU that is faster than torch."""

from __future__ import annotations

import hashlib
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from safetensors.numpy import load_file

from sse_matcher.arrays import Array, sigmoid
from sse_matcher.errors import cause_of
from sse_matcher.models.config import WEIGHTS, reading
from sse_matcher.models.dssm.config import DssmConfig
from sse_matcher.models.dssm.reader import DssmReader
from sse_matcher.models.runner import Kept, Reader
from sse_matcher.models.runtime.sessions import session
from sse_matcher.models.sscnn.sentences import SscnnSentences
from sse_matcher.models.vectors import Vectors

GRAPHS = ("encode.onnx", "compare.onnx")
WEIGHTS_KEY = "weights_sha256"

logger = logging.getLogger("sse_matcher")


class ArrayReader(Reader, Protocol):
    def arrays(self, sentences: Sequence[Any], span: int) -> tuple[Array, ...]: ...


def weights_digest(folder: Path) -> str:
    return hashlib.sha256((folder / WEIGHTS).read_bytes()).hexdigest()


class Graph:
    def __init__(self, content: bytes) -> None:
        self._session = session(content)
        self.digest = self._session.get_modelmeta().custom_metadata_map.get(WEIGHTS_KEY)
        # Inputs that a graph does not use are left out of it, so each is named by its place.
        self._places = {each.name: int(each.name.removeprefix("input")) for each in self._session.get_inputs()}

    def __call__(self, inputs: Sequence[Array]) -> list[Array]:
        return self._session.run(None, {name: inputs[place] for name, place in self._places.items()})


class Exported:
    def __init__(self, reader: ArrayReader, encode: Graph, compare: Graph) -> None:
        self.name, self.vectors = reader.name, reader.vectors
        self.read, self.length, self.span = reader.read, reader.length, reader.span
        self._arrays, self._encode, self._compare = reader.arrays, encode, compare

    @classmethod
    def find(cls, folder: Path) -> Exported | None:
        """The weights decide what a model is, so graphs that are damaged or were made from others are passed over."""
        if not any((folder / name).exists() for name in GRAPHS):
            return None
        try:
            graphs = [Graph((folder / name).read_bytes()) for name in GRAPHS]
            cause = "" if {graph.digest for graph in graphs} == {weights_digest(folder)} else "they have other weights"
        except Exception as error:  # ONNX Runtime's errors have no base class of their own.
            cause = cause_of(error, 160) or type(error).__name__
        if not cause:
            return cls(_reader(folder), *graphs)
        logger.warning("%s: the ONNX graphs are not used (%s). Run `sse-train export` on the folder.", folder, cause)
        return None

    def halves(self, sentences: Sequence[Any], span: int) -> list[Kept]:
        half = self._encode(self._arrays(sentences, span))
        # With no span to keep to, the padding on the left says nothing and is dropped.
        starts = [0 if span else -self.length(sentence) for sentence in sentences]
        return [tuple(part[place, :, start:].copy() for part in half) for place, start in enumerate(starts)]

    def scores(self, firsts: Sequence[Kept], seconds: Sequence[Kept]) -> list[float]:
        (logits,) = self._compare([_stack(parts) for side in (firsts, seconds) for parts in zip(*side, strict=True)])
        return list(map(sigmoid, logits.tolist()))


def _reader(folder: Path) -> ArrayReader:
    with reading(folder) as config:
        if isinstance(config, DssmConfig):
            return DssmReader(config, Vectors.load(folder))
        return SscnnSentences(config, Vectors.load(folder), load_file(folder / WEIGHTS)["idf"])


def _stack(parts: Sequence[Array]) -> Array:
    lengths = [part.shape[1] for part in parts]
    if min(lengths) == max(lengths):
        return np.array(parts)
    longest = parts[lengths.index(max(lengths))]
    stacked = np.zeros((len(parts), *longest.shape), longest.dtype)
    for place, part in enumerate(parts):
        stacked[place, :, -lengths[place] :] = part
    return stacked
