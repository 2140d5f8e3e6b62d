"""A pretrained sentence encoder, on the runtime that suits the device."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Protocol

import numpy as np
from safetensors import safe_open

from sse_matcher.arrays import Array
from sse_matcher.errors import needing
from sse_matcher.files.cache import cached, signature
from sse_matcher.models.encoder.pretrained import TOKENIZER, TOPICS, Pieces, Pretrained, changing
from sse_matcher.models.encoder.quantised import QuantisedEncoder

_CHUNK, _BATCH, _MOST_RECENT = 4096, 64, 256


class _Runtime(Protocol):
    def encode(self, texts: Sequence[str]) -> Array: ...

    def read(self, texts: Sequence[str]) -> list[Pieces]: ...


class _Memory(threading.local):
    def __init__(self) -> None:
        self.expected: dict[str, Pieces] = {}
        self.recent: dict[str, Pieces] = {}


class Encoder:
    def __init__(self, name: str, device: str, changes: Path | None = None, threads: int = 1) -> None:
        """`changes` is a tuned encoder's file for this one."""
        files = Pretrained(name)
        self.base = name.partition("@")[0] if changes else ""
        """What a tuned encoder was made from."""
        self.topics = _topics(changes, files.width) if changes else None
        """The mean vectors of the things that people say to robots, where a tuned encoder has them."""
        quantised = device == "cpu" and files.is_plain_bert
        self._runtime = QuantisedEncoder(files, changes, threads) if quantised else _in_torch(name, device, changes)
        read = signature(files.weights, files.folder / TOKENIZER, changes, *files.modules.files)
        self.identity = [read, files.config, device]
        """For the keys of what is cached."""
        self._rows: dict[str, int] = {}
        self._kept: Array = np.empty((0, 0), np.float16)
        self._memory = _Memory()

    def encode(self, texts: Sequence[str]) -> Array:
        """One unit vector for each text."""
        return self._runtime.encode(texts)

    def read(self, texts: Sequence[str]) -> list[Pieces]:
        """The steps of one utterance share a pass over each text, until this thread calls `forget`."""
        memory = self._memory
        known = {t: each for t in texts if (each := memory.recent.get(t) or memory.expected.pop(t, None))}
        known |= self._read([text for text in dict.fromkeys(texts) if text not in known])
        if len(memory.recent) + len(known) <= _MOST_RECENT:
            memory.recent |= known
        return [known[text] for text in texts]

    def forget(self) -> None:
        self._memory.recent = {}

    def expect(self, texts: Sequence[str]) -> None:
        """Reads in one batch the texts that this thread is about to ask for."""
        self._memory.expected = self._read(texts)

    def _read(self, texts: Sequence[str]) -> dict[str, Pieces]:
        batches = (self._runtime.read(texts[start : start + _BATCH]) for start in range(0, len(texts), _BATCH))
        return dict(zip(texts, (each for batch in batches for each in batch), strict=True))

    def encode_bank(self, texts: Sequence[str]) -> Array:
        """In half precision. The first call is cached on disk, and each later one encodes only the texts it adds."""
        key = None if self._rows else ["bank", self.identity, texts]
        self._kept = cached(key, lambda: {"vectors": self._updated(texts)})["vectors"]
        self._rows = {text: row for row, text in enumerate(texts)}
        return self._kept

    def _updated(self, texts: Sequence[str]) -> Array:
        new = [text for text in dict.fromkeys(texts) if text not in self._rows]
        fresh = [self.encode(new[start : start + _CHUNK]).astype(np.float16) for start in range(0, len(new), _CHUNK)]
        rows = {**self._rows, **{text: row for row, text in enumerate(new, start=len(self._kept))}}
        return np.concatenate([self._kept, *fresh] if self._rows else fresh)[[rows[text] for text in texts]]


def _topics(changes: Path, width: int) -> Array | None:
    with changing(changes), safe_open(changes, "np") as stored:
        topics = stored.get_tensor(TOPICS).astype(np.float32) if TOPICS in stored.keys() else None  # noqa: SIM118
        if topics is not None and topics.shape[-1] != width:
            raise ValueError("its base gives vectors of another size")
        return topics


def _in_torch(name: str, device: str, changes: Path | None) -> _Runtime:
    with needing("gpu", f'encoder "{name}" is no plain BERT, so even on a CPU it'):
        from sse_matcher.models.encoder.torch_encoder import TorchEncoder

    encoder = TorchEncoder(name, device, changes)
    if device != "cpu":
        encoder.halve()
        encoder.record()
    return SimpleNamespace(encode=lambda texts: encoder.encode(texts).cpu().numpy(), read=encoder.read)
