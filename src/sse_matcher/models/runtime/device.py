"""Chooses where the networks run."""

from __future__ import annotations

import ctypes
import logging
import re
import sys
from pathlib import Path

from sse_matcher.errors import MatcherError

logger = logging.getLogger("sse_matcher")


def choose_device(name: str) -> str:
    """`auto` falls back to the CPU; a GPU that was asked for by name must work."""
    if not re.fullmatch(r"auto|cpu|cuda(:(0|[1-9][0-9]?))?", name):
        raise MatcherError(f'device "{name}" is not known. Use auto, cpu, cuda or cuda:N.')
    if name == "cpu" or (name == "auto" and not _has_gpu()):
        return "cpu"
    device = "cuda" if name == "auto" else name
    try:
        _warm_up(device)
    except (RuntimeError, AssertionError) as error:  # A CPU build of torch asserts.
        cause = str(error).partition("\n")[0]
        if name != "auto":
            raise MatcherError(
                f'device "{name}" does not work: {cause}. Check the driver and the build of torch, or use device cpu.'
            ) from error
        logger.warning("The GPU does not work (%s); using the CPU.", cause)
        return "cpu"
    return device


def _has_gpu() -> bool:
    """Importing torch takes seconds and 200 MB, so it is asked only where NVIDIA's or AMD's driver is installed."""
    if "torch" not in sys.modules and not Path("/dev/kfd").exists():
        try:
            ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
        except OSError:
            return False
    import torch

    return torch.cuda.is_available()


def _warm_up(device: str) -> None:
    """Use each library that the networks need, since a listed GPU can still lack kernels or memory."""
    import torch

    with torch.inference_mode():
        square = torch.eye(4, device=device)
        torch.nn.LSTM(4, 4).to(device)(square @ square)
        torch.nn.functional.conv3d(square.view(1, 1, 1, 4, 4), square.view(1, 1, 1, 4, 4)).item()
