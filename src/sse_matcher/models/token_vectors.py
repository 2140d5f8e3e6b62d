"""A frozen pretrained encoder's token vectors, as both pair networks take them in."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from sse_matcher.arrays import Array
from sse_matcher.errors import MatcherError
from sse_matcher.models.encoder.encoder import Encoder
from sse_matcher.models.encoder.pretrained import Pieces
from sse_matcher.text.words import word_spans

_CHUNK, _FITTED_TEXTS = 512, 2000


@dataclass(frozen=True, eq=False, repr=False)
class Encoded:
    meaning: Array
    """The encoder's unit vector for the sentence."""
    tokens: Array
    """(token, size), in 16 bits."""

    def __len__(self) -> int:
        return len(self.tokens)

    def __repr__(self) -> str:
        # A run's fingerprint holds this for every training pair.
        return f"Encoded({len(self)} tokens)"


class TokenVectors(nn.Module):
    """The tapped layers' states, reduced to the directions in which the training text's tokens differ most.

    The encoder always runs on the CPU, so a network gets the same numbers on every device.
    """

    mean: Tensor
    axes: Tensor

    def __init__(self, encoder: str, size: int, by_word: bool = False) -> None:
        """A token is one of the encoder's pieces, or with `by_word` the mean of a word's pieces."""
        super().__init__()
        try:
            self._encoder, self._by_word = Encoder(encoder, "cpu"), by_word
        except MatcherError as error:
            raise MatcherError(
                f'the pair model needs the encoder "{encoder}", which its network.encoder names. '
                f"Make that available here, or use another pair model. The cause: {error}"
            ) from error
        self._kept: dict[str, Encoded] = {}
        width = next(self._pieces([""])).states.shape[1]
        if size > width:
            raise ValueError(f'it takes {size} numbers for a token, and encoder "{encoder}" has only {width}')
        self.register_buffer("mean", torch.zeros(width))
        self.register_buffer("axes", torch.eye(width, size))

    def fit(self, texts: Sequence[str]) -> None:
        sample = texts[:: max(1, len(texts) // _FITTED_TEXTS)]
        states = torch.from_numpy(np.concatenate([each.states for each in self._pieces(sample)], dtype=np.float32))
        # A few of a BERT's features are far larger than the others, and would be all that is kept.
        mean, spread = states.mean(0), states.std(0).clamp(min=1e-6)
        standard = (states - mean) / spread
        axes = torch.linalg.eigh(standard.T @ standard).eigenvectors.flip(1)[:, : self.axes.shape[1]]
        self.mean.copy_(mean)
        self.axes.copy_(axes / spread[:, None] / (standard @ axes).std())
        self._kept = {}

    def keep(self, texts: Sequence[str]) -> None:
        """For training, which reads the same texts in every epoch."""
        self._kept |= zip(texts, self.read(texts), strict=True)

    def read(self, texts: Sequence[str]) -> list[Encoded]:
        mean, axes = self.mean.cpu().numpy(), self.axes.cpu().numpy()
        new, fresh = [text for text in dict.fromkeys(texts) if text not in self._kept], {}
        for text, pieces in zip(new, self._pieces(new), strict=True):
            tokens = (pieces.states - mean) @ axes
            if self._by_word:
                tokens = _shares(word_spans(text) or [(0, 0)], pieces.spans) @ tokens
            fresh[text] = Encoded(pieces.meaning, tokens.astype(np.float16))
        return [fresh[text] if text in fresh else self._kept[text] for text in texts]

    def inputs(self, sentences: Sequence[Encoded], time: int, left: bool) -> tuple[Tensor, ...]:
        """The tokens, padded on one side to (sentence, time, size); which places hold one; and the meanings."""
        lengths = np.array([len(sentence) for sentence in sentences])
        present = np.arange(time)[:: -1 if left else 1] < lengths[:, None]
        tokens = np.zeros((*present.shape, self.axes.shape[1]), np.float16)
        tokens[present] = np.concatenate([sentence.tokens for sentence in sentences])
        arrays = tokens, present, np.array([sentence.meaning for sentence in sentences])
        vectors, *others = (torch.from_numpy(each).to(self.axes.device) for each in arrays)
        return vectors.float(), *others

    def _pieces(self, texts: Sequence[str]) -> Iterator[Pieces]:
        for start in range(0, len(texts), _CHUNK):
            read = self._encoder.read(texts[start : start + _CHUNK])
            self._encoder.forget()
            yield from read


def _shares(words: Sequence[tuple[int, int]], pieces: Sequence[tuple[int, int]]) -> Array:
    """(word, piece): equal shares for the pieces that overlap a word."""
    word, piece = np.array(words)[:, None], np.array(pieces)
    overlaps = np.minimum(word[..., 1], piece[:, 1]) > np.maximum(word[..., 0], piece[:, 0])
    return overlaps / overlaps.sum(1, keepdims=True).clip(min=1)
