"""Work on a bank's sentences that outlives a restart, and a change to the rest of the bank."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import numpy as np

from sse_matcher.arrays import Array
from sse_matcher.files.cache import cached

_Value = TypeVar("_Value")


class Keeper:
    def __init__(self) -> None:
        self._kept: dict[str, dict[str, Array]] = {}
        self._values: dict[str, tuple[object, dict[str, Any]]] = {}

    def values(
        self, kind: str, keys: Iterable[str], make: Callable[[str], _Value], settings: object = None
    ) -> dict[str, _Value]:
        """Like `arrays`, for values that come back from JSON as they were. Other `settings` make all anew."""
        distinct = list(dict.fromkeys(keys))

        def packed() -> dict[str, Array]:
            return {"json": np.frombuffer(json.dumps(list(map(make, distinct))).encode(), np.uint8)}

        if kind in self._values:
            earlier = self._values[kind][1] if self._values[kind][0] == settings else {}
            found = [earlier[key] if key in earlier else make(key) for key in distinct]
        else:
            found = json.loads(cached([kind, settings, distinct], packed)["json"].tobytes())
        kept = dict(zip(distinct, found, strict=True))
        self._values[kind] = settings, kept
        return kept

    def arrays(self, kind: object, keys: Sequence[str], make: Callable[[str], Array]) -> dict[str, Array]:
        """For each key, rows of one width. `kind` is JSON data with all else that they depend on.

        The first call for a kind is cached on disk, and each later one makes only what it adds.
        """

        def packed() -> dict[str, Array]:
            made = list(map(make, keys))
            return {"rows": np.concatenate(made), "ends": np.cumsum(list(map(len, made)))}

        if (earlier := self._kept.get(str(kind))) is not None or not keys:
            found = [earlier[key] if earlier and key in earlier else make(key) for key in keys]
        else:
            stored = cached([kind, keys], packed)
            found = np.split(stored["rows"], stored["ends"][:-1])
        kept = self._kept[str(kind)] = dict(zip(keys, found, strict=True))
        return kept
