"""Lets the many matchers of one accuracy run share their encoders' work. Never used where time is measured."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from unittest import mock

import torch
from torch import Tensor

from sse_matcher.search.encoder import Encoder


class _Remembering(Encoder):
    def __init__(self, name: str, device: torch.device, changes: Path | None) -> None:
        super().__init__(name, device, changes)
        self._known: dict[str, Tensor] = {}

    def encode(self, texts: Sequence[str]) -> Tensor:
        if new := [text for text in texts if text not in self._known]:
            self._known.update(zip(new, super().encode(new), strict=True))
        return torch.stack([self._known[text] for text in texts])


def shared_encoders() -> AbstractContextManager[object]:
    return mock.patch("sse_matcher.loaded.Encoder", cache(_Remembering))
