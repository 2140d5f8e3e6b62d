"""From a text to an encoder's token numbers."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from tokenizers import Tokenizer

from sse_matcher.arrays import Array
from sse_matcher.files.cache import cached, signature
from sse_matcher.models.encoder.pretrained import TOKENIZER, Pretrained
from sse_matcher.text.normalise import HAN

_SPOKEN = re.compile(f"▁?(?:.|[ -~°{HAN}]*)")
_LARGE_BYTES = 4 * 2**20

Tokenize = Callable[[str], tuple[list[int], list[tuple[int, int]]]]
"""Gives the numbers, and where each lies in the text."""


def whole_tokenizer(files: Pretrained) -> Tokenize:
    return partial(_tokens, files.tokenizer(), files.modules.prompt)


def narrow_tokenizer(files: Pretrained) -> Tokenize:
    """The same numbers for English and Chinese; other scripts are spelled out. That saves 200 MB of lookup tables."""
    file = files.folder / TOKENIZER
    if file.stat().st_size < _LARGE_BYTES or files.modules.prompt:
        return whole_tokenizer(files)
    stored = cached(["tokenizer", signature(file)], lambda: _narrowed(json.loads(file.read_bytes())))
    if not stored:
        return whole_tokenizer(files)
    tokenizer, numbers = files.limited(Tokenizer.from_buffer(stored["tokenizer"].tobytes())), stored["numbers"]
    return lambda text: (numbers.take((found := _tokens(tokenizer, "", text))[0]).tolist(), found[1])


def _tokens(tokenizer: Tokenizer, prompt: str, text: str) -> tuple[list[int], list[tuple[int, int]]]:
    found, shift = tokenizer.encode(prompt + text), len(prompt)
    spans = [(max(0, start - shift), max(0, end - shift)) for start, end in found.offsets] if prompt else found.offsets
    return found.ids, spans


def _narrowed(settings: dict) -> dict[str, Array]:
    """Nothing for a kind of tokenizer whose pieces cannot be left out so simply."""
    model, around = settings["model"], settings.get("post_processor") or {}
    if model.get("type") != "Unigram" or around.get("type") != "TemplateProcessing":
        return {}
    numbers = [number for number, (piece, _) in enumerate(model["vocab"]) if _SPOKEN.fullmatch(piece)]
    if not {token["id"] for token in settings["added_tokens"]} <= set(numbers):
        return {}
    return {"tokenizer": np.frombuffer(with_pieces(settings, numbers).encode(), np.uint8), "numbers": np.array(numbers)}


def with_pieces(settings: dict, numbers: Sequence[int]) -> str:
    """A Unigram tokenizer's file with these pieces alone, numbered anew."""
    model, around = settings["model"], settings["post_processor"]
    places = {number: place for place, number in enumerate(numbers)}
    model.update(vocab=[model["vocab"][number] for number in numbers], unk_id=places.get(model["unk_id"]))
    for token in settings["added_tokens"]:
        token["id"] = places[token["id"]]
    for token in around["special_tokens"].values():
        token["ids"] = [places[number] for number in token["ids"]]
    return json.dumps(settings)
