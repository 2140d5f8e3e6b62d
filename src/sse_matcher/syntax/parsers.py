"""Finds a parser by its name."""

from __future__ import annotations

import torch

from sse_matcher.errors import MatcherError
from sse_matcher.syntax.tree import Parser


def load_parser(name: str, device: torch.device) -> Parser:
    """`shipped`, `stanza`, a folder that `sse-train parser` wrote, or a folder of stanza models."""
    raise MatcherError(f'parser "{name}" is not available in this release.')
