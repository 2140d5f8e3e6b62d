"""Lets the many matchers of one accuracy run share their encoders' work. Never used where time is measured."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from unittest import mock

import numpy as np

from sse_matcher.arrays import Array
from sse_matcher.models.encoder.encoder import Encoder
from sse_matcher.models.encoder.pretrained import Pending, Pieces


class _Remembering(Encoder):
    def __init__(self, name: str, device: str, changes: Path | None, threads: int) -> None:
        super().__init__(name, device, changes, threads)
        self._known: dict[str, Array] = {}
        self._pieces: dict[str, Pieces] = {}

    def encode(self, texts: Sequence[str]) -> Array:
        if new := [text for text in texts if text not in self._known]:
            self._known.update(zip(new, super().encode(new), strict=True))
        return np.array([self._known[text] for text in texts])

    def _read(self, text: str) -> Pieces:
        if text not in self._pieces:
            each = super()._read(text)
            self._pieces[text] = each._replace(states=each.states.astype(np.float16))
        return (each := self._pieces[text])._replace(states=each.states.astype(np.float32))

    def _begun(self, texts: Sequence[str]) -> dict[str, Pending]:
        return {}


def shared_encoders() -> AbstractContextManager[object]:
    return mock.patch("sse_matcher.models.loaded.Encoder", cache(_Remembering))
