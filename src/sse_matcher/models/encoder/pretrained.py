"""What an encoder's folder says, whichever runtime then runs it."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors import SafetensorError
from tokenizers import Tokenizer, normalizers

from sse_matcher.arrays import Array
from sse_matcher.errors import MatcherError, cause_of
from sse_matcher.models.encoder.hub import encoder_folder
from sse_matcher.models.encoder.modules import Modules
from sse_matcher.models.encoder.weights import Weights

TOKENIZER, TOPICS, TEACHER = "tokenizer.json", "topics", "distilled_from"
WORDS = "embeddings.word_embeddings.weight"
PLACES = "embeddings.position_embeddings.weight"
KINDS = "embeddings.token_type_embeddings.weight"
MATRICES = {
    "project": ("attention.self.query", "attention.self.key", "attention.self.value"),
    "merge": ("attention.output.dense",),
    "widen": ("intermediate.dense",),
    "narrow": ("output.dense",),
}
"""The matrices of a BERT layer. Query, key and value are one."""
NORMS = {"attended": ("attention.output.LayerNorm",), "fed": ("output.LayerNorm",)}


class Pieces(NamedTuple):
    """What one pass of an encoder gives for a text."""

    meaning: Array
    """A unit vector for all of it."""
    states: Array
    """(piece, the `tapped_layers`' states side by side)"""
    spans: list[tuple[int, int]]
    """Where each piece lies in the text. The encoder's own marks and its prompt are empty."""


Pending = Callable[[], Pieces]
"""Fetches them, and may have to wait or do the work."""


def tapped_layers(count: int) -> list[int]:
    """An early, a middle and a late one, counted from 0. The last has lost most of what tells its tokens apart."""
    return [max(0, count * sixths // 6 - 1) for sixths in (1, 3, 5)]


class Pretrained:
    def __init__(self, name: str) -> None:
        self.name, self.folder = name, encoder_folder(name)
        self.weights = self.folder / "model.safetensors"
        with self.loading():
            self.config = config = json.loads((self.folder / "config.json").read_text("utf-8"))
            form = config.get("model_type"), config.get("hidden_act"), config.get("position_embedding_type", "absolute")
            self.is_plain_bert = form == ("bert", "gelu", "absolute") and not config.get("is_decoder")
            self.teacher: str = config.get(TEACHER, "")
            """The pretrained encoder from whose tuned form a student was distilled."""
            self.modules = Modules(name, self.folder, config)
            self.pooling = self.modules.pooling
            if self.modules.prompt and not self.modules.pools_prompt:
                marks = self.tokenizer().encode(self.modules.prompt).special_tokens_mask
                self.pooling.first = len(marks) - marks[-1]
            self.width = len(self.pooling(np.ones((1, config["hidden_size"]), np.float32))) if self.is_plain_bert else 0
            """Of a sentence's vector, for the encoders that can be tuned."""

    def topics(self, changes: Path | None) -> Array | None:
        """Those of a tuned encoder's file, or else a student's own."""
        if not (changes or self.teacher):
            return None
        with changing(changes) if changes else self.loading():
            stored = Weights(changes or self.weights)
            topics = stored(TOPICS) if TOPICS in stored else None
            if topics is not None and topics.shape[-1] != self.width:
                raise ValueError("its base gives vectors of another size")
            return topics

    def tokenizer(self) -> Tokenizer:
        return self.limited(Tokenizer.from_file(str(self.folder / TOKENIZER)))

    def limited(self, tokenizer: Tokenizer) -> Tokenizer:
        tokenizer.no_padding()
        # RoBERTa's family keeps two positions for itself.
        tokenizer.enable_truncation(self.config.get("max_position_embeddings", 512) - 2)
        if self.modules.lowers:
            own = [] if tokenizer.normalizer is None else [tokenizer.normalizer]
            tokenizer.normalizer = normalizers.Sequence([normalizers.Lowercase(), *own])
        return tokenizer

    @contextlib.contextmanager
    def loading(self) -> Iterator[None]:
        try:
            yield
        except MatcherError:
            raise
        except Exception as error:  # tokenizers raises the base class.
            raise MatcherError(
                f'encoder "{self.name}" cannot be loaded from {self.folder} ({cause_of(error, 160)}). '
                "Fetch or copy the whole folder again, or use another."
            ) from error


@contextlib.contextmanager
def changing(file: Path | None) -> Iterator[None]:
    """Names a tuned encoder's file if it does not fit."""
    try:
        yield
    except (OSError, ValueError, KeyError, RuntimeError, SafetensorError) as error:
        raise MatcherError(
            f"{file}: the tuned encoder cannot be read ({cause_of(error, 160)}). "
            "Copy the whole folder that `sse-train adapt` wrote, or run that again."
        ) from error
