"""Character and word vectors with their vocabulary."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from itertools import accumulate
from pathlib import Path

import torch
from safetensors.torch import load_file, save
from tokenizers.models import WordPiece
from torch import Tensor

from sse_matcher.text.normalise import HAN_RUN
from sse_matcher.text.words import split_words

PADDING, UNKNOWN = "[PAD]", "[UNK]"
_VOCABULARY, _TABLE = "vocabulary.json", "vectors.safetensors"
# A word that is this share of all text counts half in a sentence's vector (smooth inverse frequency).
_HALF_WEIGHT_FREQUENCY = 2e-3


def save_tensors(tensors: Mapping[str, Tensor], path: Path) -> None:
    # safetensors' own writer makes a file that only its owner can read, and a robot often runs as another user.
    path.write_bytes(save({name: tensor.contiguous() for name, tensor in tensors.items()}))


class Vocabulary:
    """Rows of one table: padding, unknown, the characters, then the words.

    A "character" is a Chinese character or a piece of an English word, so both languages fit the same time axis.
    """

    def __init__(self, characters: Sequence[str], words: Sequence[str]) -> None:
        self.characters, self.words = list(characters), list(words)
        rows = {piece: row for row, piece in enumerate([PADDING, UNKNOWN, *characters])}
        self._pieces = WordPiece(rows, unk_token=UNKNOWN)
        self._words = {word: row for row, word in enumerate(words, start=len(rows))}

    def __len__(self) -> int:
        return 2 + len(self.characters) + len(self.words)

    def character_rows(self, word: str) -> list[int]:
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

    def __init__(self, vocabulary: Vocabulary, tensors: dict[str, Tensor]) -> None:
        self.vocabulary = vocabulary
        self._tensors = tensors
        self.table = tensors["codes"].float() * tensors["scales"][:, None]
        self._weights = _HALF_WEIGHT_FREQUENCY / (_HALF_WEIGHT_FREQUENCY + tensors["frequencies"])
        if len(self.table) != len(vocabulary):
            raise ValueError(f"{_VOCABULARY} has {len(vocabulary)} rows but {_TABLE} has {len(self.table)}")

    @classmethod
    def quantised(cls, vocabulary: Vocabulary, table: Tensor, frequencies: Tensor) -> Vectors:
        scales = table.abs().amax(1).clamp(min=1e-12) / 127
        codes = (table / scales[:, None]).round().to(torch.int8)
        return cls(vocabulary, {"codes": codes, "scales": scales, "frequencies": frequencies})

    @classmethod
    def load(cls, folder: Path, device: torch.device) -> Vectors:
        lists = json.loads((folder / _VOCABULARY).read_text("utf-8"))
        return cls(Vocabulary(lists["characters"], lists["words"]), load_file(folder / _TABLE, device=str(device)))

    def to(self, device: torch.device) -> Vectors:
        return Vectors(self.vocabulary, {name: tensor.to(device) for name, tensor in self._tensors.items()})

    def save(self, folder: Path) -> None:
        lists = {"characters": self.vocabulary.characters, "words": self.vocabulary.words}
        (folder / _VOCABULARY).write_text(json.dumps(lists, ensure_ascii=False, separators=(",", ":")), "utf-8")
        save_tensors(self._tensors, folder / _TABLE)

    def sum_of(self, bags: Sequence[Sequence[str]]) -> Tensor:
        """For each bag of words, the sum of their vectors, in which common words count less."""
        return self.sum_of_rows([[row for word in bag for row in self.vocabulary.word_rows(word)] for bag in bags])

    def sum_of_rows(self, bags: Sequence[Sequence[int]]) -> Tensor:
        offsets = list(accumulate(map(len, bags), initial=0))[:-1]
        flat = torch.tensor([row for bag in bags for row in bag], dtype=torch.long, device=self.table.device)
        starts = torch.tensor(offsets, dtype=torch.long, device=self.table.device)
        return torch.nn.functional.embedding_bag(
            flat, self.table, starts, mode="sum", per_sample_weights=self._weights[flat]
        )
