"""Keeps the results of slow work in the user's cache folder. Any of its files may be deleted at any time."""

from __future__ import annotations

import contextlib
import hashlib
import importlib.util
import json
import logging
import time
import zlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import BinaryIO

import numpy as np
from platformdirs import user_cache_path

from sse_matcher.arrays import Array
from sse_matcher.files.storage import replacing, sweep_drafts

MAX_BYTES = 512 * 2**20
WORTH_SECONDS = 0.05
_CHUNK_BYTES = 2**20
_SOUND = 0x2144DF1C
"""The CRC-32 of any bytes that end in their own CRC-32."""

logger = logging.getLogger("sse_matcher")


def signature(*files: Path | None) -> list[tuple[str, int, int]]:
    """Stands for the content of files that are too large to read at each start."""
    return [(str(file.resolve()), (found := file.stat()).st_size, found.st_mtime_ns) for file in files if file]


def package_file(package: str, name: str) -> Path:
    """A file of an installed package, which is not imported."""
    found = importlib.util.find_spec(package)
    if found is None or found.origin is None:
        raise ModuleNotFoundError(f"No module named '{package}'", name=package)
    return Path(found.origin).with_name(name)


@cache
def _release() -> str:
    """Another release may compute other results, so it shares no file with this one."""
    sources = sorted(file for file in Path(__file__).parents[1].rglob("*.*") if file.suffix in (".py", ".yaml"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in sources)).hexdigest()


def cached(key: object, make: Callable[[], dict[str, Array]]) -> dict[str, Array]:
    """What `make` gives. `key` is JSON data that holds all that it depends on; with None nothing is kept."""
    if key is None:
        return make()
    name = hashlib.sha256(json.dumps([_release(), key]).encode()).hexdigest()[:32]
    file = user_cache_path("sse-matcher") / f"{name}.npz"
    # At worst this takes the draft of another start, which then keeps nothing this once.
    sweep_drafts(file.parent)
    if (arrays := _load(file)) is None:
        start, arrays = time.monotonic(), make()
        if time.monotonic() - start >= WORTH_SECONDS:
            _store(file, arrays)
    return arrays


def _checksum(file: BinaryIO) -> int:
    """Of all of it. A zip file's own checksums leave out its directory, and NumPy may not read as far as one."""
    total = 0
    for chunk in iter(partial(file.read, _CHUNK_BYTES), b""):
        total = zlib.crc32(chunk, total)
    return total


def _load(file: Path) -> dict[str, Array] | None:
    arrays = None
    with contextlib.suppress(OSError), file.open("rb") as opened:
        if _checksum(opened) == _SOUND and opened.tell() > 4:
            opened.seek(0)
            with np.load(opened, allow_pickle=False) as stored:
                arrays = dict(stored)
            file.touch()
    return arrays


def _store(file: Path, arrays: dict[str, Array]) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with replacing(file) as draft:
            np.savez(draft, **arrays)  # type: ignore[arg-type]
            draft.seek(0)
            draft.write(_checksum(draft).to_bytes(4, "little"))
        used = 0
        for other in sorted(file.parent.glob("*.npz"), key=lambda each: -each.stat().st_mtime_ns):
            used += other.stat().st_size
            if used > MAX_BYTES:
                other.unlink()
    except OSError as error:
        logger.debug("%s cannot be written (%s), so the next start does the work again.", file, error)
