"""Keeps a parser's trees between runs. Any of it may be deleted at any time."""

from __future__ import annotations

import hashlib
import json
import logging
import os
from collections.abc import Collection, Mapping
from contextlib import suppress

from platformdirs import user_cache_path

from sse_matcher.models.sscnn.parser.tree import Tree

logger = logging.getLogger("sse_matcher")


class TreeCache:
    """A folder for each parser, and in it a file for each batch, named by its digest so that damage shows.

    No file is ever changed, so runs can share the cache, and one that is interrupted keeps its work.
    """

    def __init__(self, identity: str) -> None:
        self._folder = user_cache_path("sse-matcher") / "trees-1" / identity
        self._writable = True

    def read(self, keys: Collection[str]) -> dict[str, Tree]:
        trees: dict[str, Tree] = {}
        for path in self._folder.glob("*.json"):
            with suppress(OSError):
                data = path.read_bytes()
                if hashlib.sha256(data).hexdigest() == path.stem:
                    trees |= {key: Tree(*map(tuple, tree)) for key, tree in json.loads(data).items() if key in keys}
                else:
                    path.unlink()
        return trees

    def add(self, trees: Mapping[str, Tree]) -> None:
        if not self._writable:
            return
        data = json.dumps(trees, separators=(",", ":")).encode()
        path = self._folder / f"{hashlib.sha256(data).hexdigest()}.json"
        partial = path.with_suffix(f".{os.getpid()}.partial")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            partial.write_bytes(data)
            partial.replace(path)
        except OSError as error:
            self._writable = False
            logger.warning("The trees cannot be cached (%s), so the next run parses them again.", error)
            with suppress(OSError):
                partial.unlink()
