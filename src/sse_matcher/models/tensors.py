"""Writes torch's tensors as a safetensors file."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from safetensors.torch import save
from torch import Tensor


def save_tensors(tensors: Mapping[str, Tensor], path: Path) -> None:
    # safetensors' own writer makes a file that only its owner can read, and a robot often runs as another user.
    path.write_bytes(save({name: tensor.contiguous() for name, tensor in tensors.items()}))
