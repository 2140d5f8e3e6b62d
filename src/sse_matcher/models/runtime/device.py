"""Chooses where the networks run."""

from __future__ import annotations

import ctypes
import importlib.util
import logging
import re
import sys
from functools import cache
from pathlib import Path

from sse_matcher.errors import MatcherError, install_command, needing

logger = logging.getLogger("sse_matcher")


def choose_device(name: str) -> str:
    """`auto` falls back to the CPU; a GPU that was asked for by name must work."""
    if not re.fullmatch(r"auto|cpu|cuda(:(0|[1-9][0-9]?))?", name):
        raise MatcherError(f'device "{name}" is not known. Use auto, cpu, cuda or cuda:N.')
    if name == "cpu" or (name == "auto" and not _has_gpu()):
        return "cpu"
    device = "cuda" if name == "auto" else name
    try:
        with needing("gpu", f'device "{name}"', "Or use device cpu."):
            _warm_up(device)
    except (RuntimeError, AssertionError) as error:  # A CPU build of torch asserts.
        cause = str(error).partition("\n")[0]
        if name != "auto":
            raise MatcherError(
                f'device "{name}" does not work: {cause}. Check the driver and the build of torch, or use device cpu.'
            ) from error
        _mention(f"The GPU does not work ({cause}); using the CPU.")
        return "cpu"
    return device


def _has_gpu() -> bool:
    """Importing torch takes seconds and 200 MB, so it is asked only where NVIDIA's or AMD's driver is installed."""
    nvidia = _has_nvidia_driver()
    if not (nvidia or "torch" in sys.modules or Path("/dev/kfd").exists()):
        return False
    if importlib.util.find_spec("torch") is None:
        cause, remedy = "torch is not installed", install_command("gpu")
    else:
        import torch

        if torch.cuda.is_available():
            return True
        cause, remedy = f"torch {torch.__version__} finds no GPU", "Check the driver and the build of torch"
    if nvidia:  # Most of AMD's are built into a processor, and of no use here.
        _mention(f"NVIDIA's driver is here, but {cause}; using the CPU. {remedy}. Or use device cpu.")
    return False


def _has_nvidia_driver() -> bool:
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    return True


@cache
def _mention(text: str) -> None:
    """Once, however many matchers the process loads."""
    logger.warning("%s", text)


def _warm_up(device: str) -> None:
    """Use each library that the networks need, since a listed GPU can still lack kernels or memory."""
    import torch

    with torch.inference_mode():
        square = torch.eye(4, device=device)
        torch.nn.LSTM(4, 4).to(device)(square @ square)
        torch.nn.functional.conv3d(square.view(1, 1, 1, 4, 4), square.view(1, 1, 1, 4, 4)).item()
