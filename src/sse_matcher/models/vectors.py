"""Character and word vectors with their vocabulary."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save
from tokenizers.models import WordPiece

from sse_matcher.arrays import Array, in_8_bits, units
from sse_matcher.files.shipped import shipped
from sse_matcher.text.normalise import HAN_RUN
from sse_matcher.text.words import split_words

PADDING, UNKNOWN = "[PAD]", "[UNK]"
_VOCABULARY, _TABLE = "vocabulary.json", "vectors.safetensors"
# A word that is this share of all text counts half in a sentence's vector (smooth inverse frequency).
_HALF_WEIGHT_FREQUENCY = 2e-3


class Vocabulary:
    """Rows of one table: padding, unknown, the characters, then the words.

    A "character" is a Chinese character or a piece of an English word, so both languages fit the same time axis.
    """

    def __init__(self, characters: Sequence[str], words: Sequence[str]) -> None:
        self.characters, self.words = list(characters), list(words)
        rows = {piece: row for row, piece in enumerate([PADDING, UNKNOWN, *characters])}
        self._pieces = WordPiece(rows, unk_token=UNKNOWN)
        self.character_rows: Callable[[str], list[int]] = lru_cache(maxsize=4096)(self._character_rows)
        self._words = {word: row for row, word in enumerate(words, start=len(rows))}

    def __reduce__(self) -> tuple[type[Vocabulary], tuple[list[str], list[str]]]:
        return Vocabulary, (self.characters, self.words)

    def __len__(self) -> int:
        return 2 + len(self.characters) + len(self.words)

    def _character_rows(self, word: str) -> list[int]:
        parts = list(word) if HAN_RUN.fullmatch(word) else [word]
        return [piece.id for part in parts for piece in self._pieces.tokenize(part)]

    def word_rows(self, word: str) -> list[int]:
        """An unknown word is spelled out, so that two unknown words are not taken for the same."""
        return [self._words[word]] if word in self._words else self.character_rows(word)

    def rows(self, text: str) -> tuple[list[int], list[int]]:
        """A normalised sentence by characters and by words. Neither is empty."""
        words = split_words(text)
        by_character = [row for word in words for row in self.character_rows(word)]
        by_word = [row for word in words for row in self.word_rows(word)]
        return by_character or [1], by_word or [1]


class Vectors:
    """A frozen table, held as 8-bit numbers with one scale for each row."""

    def __init__(self, vocabulary: Vocabulary, arrays: dict[str, Array]) -> None:
        self.vocabulary, self._arrays = vocabulary, arrays
        self._codes, self._scales = arrays["codes"], arrays["scales"].astype(np.float32)
        shares = _HALF_WEIGHT_FREQUENCY / (_HALF_WEIGHT_FREQUENCY + arrays["frequencies"])
        self._weights = (self._scales * shares).astype(np.float32)
        rows, self.width = self._codes.shape
        if not rows == len(self._scales) == len(vocabulary):
            raise ValueError(f"{_VOCABULARY} has {len(vocabulary)} rows but {_TABLE} has {rows}")

    @classmethod
    def quantised(cls, vocabulary: Vocabulary, table: Array, frequencies: Array) -> Vectors:
        codes, scales = in_8_bits(table)
        return cls(vocabulary, {"codes": codes, "scales": scales, "frequencies": frequencies})

    @classmethod
    def load(cls, folder: Path) -> Vectors:
        """In place of a vocabulary, a folder may name the shipped model whose vectors it shares."""
        lists = json.loads((folder / _VOCABULARY).read_text("utf-8"))
        if "shipped" in lists:
            return cls.load(shipped(lists["shipped"]))
        return cls(Vocabulary(lists["characters"], lists["words"]), load_file(folder / _TABLE))

    def save(self, folder: Path) -> None:
        lists = {"characters": self.vocabulary.characters, "words": self.vocabulary.words}
        (folder / _VOCABULARY).write_text(json.dumps(lists, ensure_ascii=False, separators=(",", ":")), "utf-8")
        (folder / _TABLE).write_bytes(save({name: np.ascontiguousarray(each) for name, each in self._arrays.items()}))

    def __getitem__(self, rows: Array) -> Array:
        return self._codes[rows] * self._scales[rows][..., None]

    def directions(self, words: Sequence[str]) -> Array:
        """A unit vector for each word."""
        return units(self.sum_of([[word] for word in words]))

    def sum_of(self, bags: Sequence[Sequence[str]]) -> Array:
        """For each bag of words, the sum of their vectors, in which common words count less."""
        return self.sum_of_rows([[row for word in bag for row in self.vocabulary.word_rows(word)] for bag in bags])

    def sum_of_rows(self, bags: Sequence[Sequence[int]]) -> Array:
        if len(bags) == 1:
            rows = np.array(bags[0], int)
            return (self._weights[rows] @ self._codes[rows])[None]
        # Most bags hold one word, which one step serves for all.
        firsts = np.array([bag[0] if bag else 0 for bag in bags], int)
        sums = self._codes[firsts] * self._weights[firsts, None]
        for place, bag in enumerate(bags):
            if len(bag) != 1:
                sums[place] = self._weights.take(bag) @ self._codes.take(bag, 0)
        return sums
