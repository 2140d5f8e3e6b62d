"""Reads an encoder's safetensors file piece by piece. Mapped, a large table of word vectors would creep into memory.

A matrix may be stored as whole numbers, with NAME.scales for its rows: in 8 bits, or in 4 with two in a byte.
"""

from __future__ import annotations

import json
import math
import os
import weakref
from pathlib import Path

import numpy as np

from sse_matcher.arrays import Array

SCALES = ".scales"
MIDDLE_OF_4_BITS = 7.5
_TYPES = {"F32": "<f4", "F16": "<f2", "BF16": "<u2", "F64": "<f8", "I8": "i1", "U8": "u1"}


class Weights:
    def __init__(self, file: Path) -> None:
        self._file = os.open(file, os.O_RDONLY)
        weakref.finalize(self, os.close, self._file)
        size, self._start = file.stat().st_size, 8 + int.from_bytes(os.pread(self._file, 8, 0), "little")
        header = json.loads(os.pread(self._file, min(self._start, size) - 8, 8))
        self._tensors = {_modern(name): each for name, each in header.items() if name != "__metadata__"}
        if self._start + max(each["data_offsets"][1] for each in self._tensors.values()) > size:
            raise ValueError(f"{file.name} is cut short")

    def __contains__(self, name: str) -> bool:
        return name in self._tensors

    def __call__(self, name: str, row: int | None = None) -> Array:
        """As 32-bit floats."""
        tensor = self._tensors[name]
        (count, *shape), kind = tensor["shape"], np.dtype(_TYPES[tensor["dtype"]])
        start, step = self._start + tensor["data_offsets"][0], math.prod(shape) * kind.itemsize
        piece = (count * step, start) if row is None else (step, start + row * step)
        values = np.frombuffer(os.pread(self._file, *piece), kind).reshape(-1, *shape)
        if tensor["dtype"] == "BF16":
            return (values.astype(np.uint32) << 16).view(np.float32)
        if tensor["dtype"] == "U8":
            values = np.hstack([values >> 4, values & 15], dtype=np.float32) - MIDDLE_OF_4_BITS
        floats = values.astype(np.float32)
        return floats if kind.kind == "f" else floats * self(name + SCALES, row)[:, None]


def _modern(name: str) -> str:
    """The first BERT models named their weights differently."""
    return name.removeprefix("bert.").replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias")
