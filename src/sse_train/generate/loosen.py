"""People reword more freely than templates do. This swaps in and adds words that are only near in meaning."""

from __future__ import annotations

import random
from functools import cache

import torch

from sse_matcher.files.shipped import shipped
from sse_matcher.models.vectors import Vectors
from sse_matcher.text import lexicon
from sse_matcher.text.amounts import find_amounts
from sse_matcher.text.words import split_words

_NEIGHBOURS = 12
_REPLACED = 0.6


@cache
def shipped_vectors() -> Vectors:
    return Vectors.load(shipped("3dssm"))


@cache
def _may_change(word: str) -> bool:
    """Grammar, negators and numbers decide labels, so they stay."""
    fixed = word in lexicon.function_words() or lexicon.pattern("negators").search(word) or find_amounts(word)
    return len(word) > (3 if word.isascii() else 1) and not fixed


def _units(words: list[str]) -> torch.Tensor:
    return torch.from_numpy(shipped_vectors().directions(words))


@cache
def _candidates(english: bool) -> tuple[list[str], torch.Tensor]:
    words = [word for word in shipped_vectors().vocabulary.words if word.isascii() == english][:12_000]
    return words, _units(words)


@cache
def _neighbours(word: str) -> list[str]:
    words, units = _candidates(word.isascii())
    nearest = (units @ _units([word])[0]).topk(_NEIGHBOURS).indices.tolist()
    return [words[place] for place in nearest if words[place] != word and _may_change(words[place])] or [word]


def loosened(text: str, rng: random.Random) -> str:
    words = split_words(text)
    places = [place for place, word in enumerate(words) if _may_change(word)]
    for place in sorted(rng.sample(places, min(len(places), rng.randint(1, 3))), reverse=True):
        words[place : place + (rng.random() < _REPLACED)] = [rng.choice(_neighbours(words[place]))]
    return (" " if text.isascii() else "").join(words)
