"""Runs a pair network from the ONNX graphs that `sse-train export` wrote. On a CPU that is faster than torch."""

from __future__ import annotations

import hashlib
import logging
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor

from sse_matcher.models.folder import WEIGHTS
from sse_matcher.models.network import Half

GRAPHS = ("encode.onnx", "compare.onnx")
WEIGHTS_KEY = "weights_sha256"

logger = logging.getLogger("sse_matcher")


def weights_digest(folder: Path) -> str:
    return hashlib.sha256((folder / WEIGHTS).read_bytes()).hexdigest()


class Graph:
    def __init__(self, content: bytes) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        # The graphs are small, and a second thread pool would fight with torch's.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(content, options, ["CPUExecutionProvider"])
        self.digest = self._session.get_modelmeta().custom_metadata_map.get(WEIGHTS_KEY)
        # Inputs that a graph does not use are left out of it, so each is named by its place.
        self._places = {each.name: int(each.name.removeprefix("input")) for each in self._session.get_inputs()}

    def __call__(self, inputs: Sequence[Tensor]) -> tuple[Tensor, ...]:
        feed = {name: inputs[place].numpy() for name, place in self._places.items()}
        return tuple(map(torch.from_numpy, self._session.run(None, feed)))


class Exported:
    def __init__(self, encode: bytes, compare: bytes) -> None:
        self._encode, self._compare = Graph(encode), Graph(compare)

    @classmethod
    def find(cls, folder: Path) -> Exported | None:
        """The weights decide what a model is, so graphs that are damaged or were made from others are passed over."""
        if not any((folder / name).exists() for name in GRAPHS):
            return None
        try:
            found = cls(*((folder / name).read_bytes() for name in GRAPHS))
            if found._encode.digest == found._compare.digest == weights_digest(folder):
                return found
            cause = "they were made from other weights"
        except Exception as error:  # ONNX Runtime's errors have no base class of their own.
            cause = " ".join(str(error).split())[:160]
        logger.warning("%s: the ONNX graphs are not used (%s). Run `sse-train export` on the folder.", folder, cause)
        return None

    def encode(self, *inputs: Tensor) -> Half:
        return self._encode(inputs)

    def compare(self, first: Half, second: Half) -> Tensor:
        return self._compare([*first, *second])[0]
