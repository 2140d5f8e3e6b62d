"""The state of an unfinished run, from which it goes on after a kill."""

from __future__ import annotations

import pickle
from pathlib import Path
from typing import Any

import torch

from sse_matcher.errors import MatcherError

_REMEDY = "Delete the file to start again, or choose another --output."


class Checkpoint:
    def __init__(self, path: Path, fingerprint: str) -> None:
        """`fingerprint` stands for the recipe and the data."""
        self._path, self._fingerprint = path, fingerprint

    def save(self, state: dict[str, Any]) -> None:
        partial = self._path.with_suffix(".partial")
        torch.save({"run": self._fingerprint, **state}, partial)
        partial.replace(self._path)

    def load(self) -> dict[str, Any] | None:
        if not self._path.exists():
            return None
        try:
            saved = torch.load(self._path, map_location="cpu", weights_only=True)
        except (RuntimeError, EOFError, OSError, pickle.UnpicklingError) as error:
            raise MatcherError(f"{self._path}: the checkpoint is damaged. {_REMEDY}") from error
        if saved["run"] != self._fingerprint:
            raise MatcherError(f"{self._path}: this unfinished run had another recipe or other data. {_REMEDY}")
        return saved
