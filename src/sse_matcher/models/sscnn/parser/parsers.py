"""Finds a parser by its name."""

from __future__ import annotations

import hashlib
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING

from sse_matcher.errors import MatcherError, needing
from sse_matcher.files.shipped import shipped
from sse_matcher.models.sscnn.parser.stanza_folder import language_folders
from sse_matcher.models.sscnn.parser.stored import CONFIG, VOCABULARY, WEIGHTS
from sse_matcher.models.sscnn.parser.tree import Parser

if TYPE_CHECKING:
    import torch


def load_parser(name: str, device: torch.device | str) -> Parser:
    """`shipped`, `stanza`, a folder that `sse-train parser` wrote, or a folder of stanza models.

    Only stanza uses `device`.
    """
    folder = _folder(name)
    if folder and _is_biaffine(folder):
        from sse_matcher.models.sscnn.parser.on_cpu import CpuParser  # Only SSCNN waits for onnx.

        return CpuParser(folder)
    with needing("stanza", f'parser "{name}"', 'Or use the parser "shipped".'):
        import torch

        from sse_matcher.models.sscnn.parser.stanza_parser import StanzaParser

        return StanzaParser(folder, torch.device(device))


def parser_identity(name: str) -> str:
    """A digest that changes when the parser's models do, and not when they move. It loads no parser."""
    folder = _folder(name)
    if folder and _is_biaffine(folder):
        digest, paths = hashlib.sha256(), [folder / file for file in (CONFIG, VOCABULARY, WEIGHTS)]
    else:
        # Each release of stanza has its own pretrained models.
        digest = hashlib.sha256(repr([found.version for found in metadata.distributions(name="stanza")]).encode())
        paths = [path for own in language_folders(folder).values() for path in own.glob("*/*.pt")] if folder else []
    for path in sorted(paths):
        try:
            digest.update(hashlib.sha256(path.read_bytes()).digest())
        except OSError as error:
            raise MatcherError(f"{path}: cannot be read ({error.strerror}). Copy the parser's whole folder.") from error
    return digest.hexdigest()


def _folder(name: str) -> Path | None:
    """None stands for stanza's pretrained models."""
    if name == "stanza":
        return None
    folder = shipped("parser") if name == "shipped" else Path(name).expanduser()
    if not name or not (_is_biaffine(folder) or language_folders(folder)):
        raise MatcherError(
            f'parser "{name}" is not a folder with a {CONFIG}, en/depparse or zh-hans/depparse. '
            "Use shipped, stanza, a folder that `sse-train parser` wrote, or a folder of stanza models."
        )
    return folder


def _is_biaffine(folder: Path) -> bool:
    return (folder / CONFIG).is_file()
