"""Cuts a multilingual encoder's word pieces down to those of Chinese and of common English."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence

from tokenizers import Tokenizer

from sse_matcher.models.encoder.tokens import with_pieces
from sse_matcher.text.normalise import HAN, normalise

_CHINESE = re.compile(f"▁?[{HAN}]+")
_LETTER_OR_NUMBER = re.compile("▁?(?:[ -~°]?|[0-9]{2})")


def used_pieces(tokenizer: Tokenizer, english: Sequence[str]) -> tuple[Tokenizer, list[int]]:
    """The smaller tokenizer, and its pieces' numbers in the larger. A monolingual one stays whole."""
    settings = json.loads(tokenizer.to_str())
    if settings["model"]["type"] != "Unigram":
        return tokenizer, list(range(tokenizer.get_vocab_size()))
    used = {number for word in english for number in tokenizer.encode(word).ids}
    used |= {token["id"] for token in settings["added_tokens"]}
    for number, (piece, _) in enumerate(settings["model"]["vocab"]):
        # Cleaning leaves no traditional character.
        is_chinese = _CHINESE.fullmatch(piece) and normalise(piece.lstrip("▁")) == piece.lstrip("▁")
        used |= {number} if is_chinese or _LETTER_OR_NUMBER.fullmatch(piece) else set()
    return Tokenizer.from_str(with_pieces(settings, sorted(used))), sorted(used)
