"""Runs a trained 3DSSM on a GPU as two CUDA graphs. They need fixed shapes, so short sentences are padded alike."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor

from sse_matcher.models.dssm.network import Dssm
from sse_matcher.models.dssm.reader import Rows
from sse_matcher.models.network import Half
from sse_matcher.models.runner import Kept
from sse_matcher.models.runtime.cuda_graphs import Replayed

_ALIGNED_SPAN = 32
_SENTENCES, _PAIRS = (2, 16), (16,)


class GpuDssm:
    """A sentence's half is one row on the GPU, so that one copy gathers those that are compared."""

    def __init__(self, network: Dssm) -> None:
        self.name, self.vectors = network.name, network.vectors
        self.read, self.length = network.read, network.length
        self._network, self._usual = network, network.span(0) or _ALIGNED_SPAN
        self._parts: dict[int, list[tuple[torch.Size, torch.dtype]]] = {}
        """For each width of a row, what it was joined from."""
        blanks = [self._inputs(self.read([""] * count), self._usual) for count in _SENTENCES]
        self._encode = Replayed(self._encoded, blanks, network.device)
        blank = self._encode(*blanks[0])[0]
        self._compare = Replayed(self._compared, [[blank.repeat(count, 2, 1)] for count in _PAIRS], network.device)

    def span(self, length: int) -> int:
        return max(length, self._usual)

    def halves(self, sentences: Sequence[Rows], span: int) -> list[Kept]:
        # Copies, or one sentence that is kept would keep its whole batch.
        rows = self._encode(*self._inputs(sentences, span))
        return [(row.clone() if len(rows) > 1 else row,) for row in rows]

    @torch.inference_mode()
    def scores(self, firsts: Sequence[Kept], seconds: Sequence[Kept]) -> list[float]:
        rows = torch.stack([row for pair in zip(firsts, seconds, strict=True) for (row,) in pair])
        return self._compare(rows.view(len(firsts), 2, -1)).tolist()

    def _inputs(self, sentences: Sequence[Rows], span: int) -> list[Tensor]:
        return list(map(torch.from_numpy, self._network.reader.rows(sentences, span)))

    def _encoded(self, rows: Tensor, *others: Tensor) -> Tensor:
        half = self._network.encode(self._network.table()[rows], rows > 0, *others)
        joined = torch.cat([part.flatten(1).float() for part in half], 1)
        self._parts[joined.shape[1]] = [(part.shape[1:], part.dtype) for part in half]
        return joined

    def _compared(self, pairs: Tensor) -> Tensor:
        return self._network.compare(*map(self._half, pairs.unbind(1))).sigmoid()

    def _half(self, rows: Tensor) -> Half:
        kinds = self._parts[rows.shape[1]]
        parts = rows.split([shape.numel() for shape, _ in kinds], 1)
        return tuple(part.unflatten(1, shape).to(kind) for part, (shape, kind) in zip(parts, kinds, strict=True))
