"""A pretrained sentence encoder, on the runtime that suits the device."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from safetensors import safe_open

from sse_matcher.arrays import Array
from sse_matcher.files.cache import cached, signature
from sse_matcher.models.encoder.pretrained import TOKENIZER, TOPICS, Pretrained, changing
from sse_matcher.models.encoder.quantised import QuantisedEncoder

_CHUNK = 4096


class Encoder:
    def __init__(self, name: str, device: str, changes: Path | None = None, threads: int = 1) -> None:
        """`changes` is a tuned encoder's file for this one."""
        files = Pretrained(name)
        self.topics = _topics(changes) if changes else None
        """The mean vectors of the things that people say to robots, where a tuned encoder has them."""
        quantised = device == "cpu" and files.is_plain_bert
        self._run = QuantisedEncoder(files, changes, threads).encode if quantised else _in_torch(name, device, changes)
        read = signature(files.weights, files.folder / TOKENIZER, changes)
        self._identity = [read, files.config, files.first_token, device]
        self._rows: dict[str, int] = {}
        self._kept: Array = np.empty((0, 0), np.float16)
        self._ahead = threading.local()

    def encode(self, texts: Sequence[str]) -> Array:
        """One unit vector for each text."""
        ahead = getattr(self._ahead, "vectors", {})
        if not (known := {text: ahead.pop(text) for text in texts if text in ahead}):
            return self._run(texts)
        if new := [text for text in texts if text not in known]:
            known.update(zip(new, self._run(new), strict=True))
        return np.array([known[text] for text in texts])

    def expect(self, texts: Sequence[str]) -> None:
        """Encodes in one batch the texts that this thread is about to ask for. Each is handed out once."""
        self._ahead.vectors = dict(zip(texts, self._run(texts), strict=True))

    def encode_bank(self, texts: Sequence[str]) -> Array:
        """In half precision. The first call is cached on disk, and each later one encodes only the texts it adds."""
        key = None if self._rows else ["bank", self._identity, texts]
        self._kept = cached(key, lambda: {"vectors": self._updated(texts)})["vectors"]
        self._rows = {text: row for row, text in enumerate(texts)}
        return self._kept

    def _updated(self, texts: Sequence[str]) -> Array:
        new = [text for text in dict.fromkeys(texts) if text not in self._rows]
        fresh = [self.encode(new[start : start + _CHUNK]).astype(np.float16) for start in range(0, len(new), _CHUNK)]
        rows = {**self._rows, **{text: row for row, text in enumerate(new, start=len(self._kept))}}
        return np.concatenate([self._kept, *fresh] if self._rows else fresh)[[rows[text] for text in texts]]


def _topics(changes: Path) -> Array | None:
    with changing(changes), safe_open(changes, "np") as stored:
        return stored.get_tensor(TOPICS).astype(np.float32) if TOPICS in stored.keys() else None  # noqa: SIM118


def _in_torch(name: str, device: str, changes: Path | None) -> Callable[[Sequence[str]], Array]:
    from sse_matcher.models.encoder.torch_encoder import TorchEncoder

    encoder = TorchEncoder(name, device, changes)
    if device != "cpu":
        encoder.halve()
        encoder.record()
    return lambda texts: encoder.encode(texts).cpu().numpy()
