"""Chooses where the networks run."""

from __future__ import annotations

import logging
import re

import torch

from sse_matcher.errors import MatcherError

logger = logging.getLogger("sse_matcher")


def choose_device(name: str) -> torch.device:
    """`auto` falls back to the CPU; a GPU that was asked for by name must work."""
    if not re.fullmatch(r"auto|cpu|cuda(:(0|[1-9][0-9]?))?", name):
        raise MatcherError(f'device "{name}" is not known. Use auto, cpu, cuda or cuda:N.')
    if name == "cpu" or (name == "auto" and not torch.cuda.is_available()):
        return torch.device("cpu")
    device = torch.device("cuda" if name == "auto" else name)
    try:
        _warm_up(device)
    except (RuntimeError, AssertionError) as error:  # A CPU build of torch asserts.
        cause = str(error).partition("\n")[0]
        if name != "auto":
            raise MatcherError(
                f'device "{name}" does not work: {cause}. Check the driver and the build of torch, or use device cpu.'
            ) from error
        logger.warning("The GPU does not work (%s); using the CPU.", cause)
        return torch.device("cpu")
    return device


@torch.inference_mode()
def _warm_up(device: torch.device) -> None:
    """Use each library that the engine needs, since a listed GPU can still lack kernels or memory."""
    square = torch.eye(4, device=device)
    torch.linalg.cholesky(square @ square)
    torch.nn.LSTM(4, 4).to(device)(square)
    torch.nn.functional.conv3d(square.view(1, 1, 1, 4, 4), square.view(1, 1, 1, 4, 4)).item()
