"""A pretrained sentence encoder, on the runtime that suits the device."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Protocol

import numpy as np

from sse_matcher.arrays import Array
from sse_matcher.errors import MatcherError, cause_of, needing
from sse_matcher.files.cache import cached, signature
from sse_matcher.models.encoder.pretrained import TOKENIZER, Pending, Pieces, Pretrained
from sse_matcher.models.encoder.quantised import QuantisedEncoder

_CHUNK, _MOST_RECENT = 4096, 256


class _Runtime(Protocol):
    def encode(self, texts: Sequence[str]) -> Array: ...

    def read(self, texts: Sequence[str]) -> list[Pieces]: ...

    def begin(self, texts: Sequence[str]) -> list[Pending]: ...


class _Memory(threading.local):
    def __init__(self) -> None:
        self.expected: dict[str, Pending] = {}
        self.begun: dict[str, Pending] = {}
        self.recent: dict[str, Pieces] = {}


class Encoder:
    def __init__(self, name: str, device: str, changes: Path | None = None, threads: int = 1) -> None:
        """`changes` is a tuned encoder's file for this one."""
        files = Pretrained(name)
        self.family = files.teacher or name.partition("@")[0]
        """The pretrained encoder that it is, or that it descends from."""
        self.is_tuned = bool(changes or files.teacher)
        self.topics = files.topics(changes)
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
        if len(memory.recent) > _MOST_RECENT:
            self.forget()
        if len(texts) > 1:
            self.begin(texts)
        for text in texts:
            if text not in memory.recent:
                pending = memory.begun.pop(text, None) or memory.expected.pop(text, None)
                memory.recent[text] = pending() if pending else self._read(text)
        return [memory.recent[text] for text in texts]

    def begin(self, texts: Sequence[str]) -> None:
        """Starts on texts that this utterance will need, while the caller does other work."""
        memory = self._memory
        known = memory.recent, memory.begun, memory.expected
        memory.begun |= self._begun([text for text in texts if not any(text in each for each in known)])

    def expect(self, texts: Sequence[str]) -> None:
        """The same for the utterances that this thread is about to match."""
        self._memory.expected = self._begun(texts)

    def forget(self) -> None:
        self._memory.recent, self._memory.begun = {}, {}

    def _read(self, text: str) -> Pieces:
        return self._runtime.read([text])[0]

    def _begun(self, texts: Sequence[str]) -> dict[str, Pending]:
        own = list(dict.fromkeys(texts))
        return dict(zip(own, self._runtime.begin(own), strict=True)) if own else {}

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


def _in_torch(name: str, device: str, changes: Path | None) -> _Runtime:
    with needing("gpu", f'encoder "{name}" is no plain BERT, so even on a CPU it'):
        from sse_matcher.models.encoder.torch_encoder import TorchEncoder

    encoder = TorchEncoder(name, device, changes)
    if device != "cpu":
        try:
            encoder.halve()
            encoder.record()
        except RuntimeError as error:
            raise MatcherError(
                f'encoder "{name}" does not run on {device} ({cause_of(error, 160)}). '
                "Free its memory, or use device cpu."
            ) from error
    return SimpleNamespace(
        encode=lambda texts: encoder.encode(texts).cpu().numpy(), read=encoder.read, begin=encoder.begin
    )
