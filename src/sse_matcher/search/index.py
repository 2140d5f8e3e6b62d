"""The search step: scores every entry of the bank for a text."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import normalize

from sse_matcher.models.vectors import Vectors
from sse_matcher.search.encoder import Encoder
from sse_matcher.search.head import choose_landmarks, fit_head
from sse_matcher.search.ngrams import Ngrams
from sse_matcher.text.words import split_words

# The kernel's shares, and the share of the cosine to an entry's mean, were tuned on the intent sets' dev splits.
_WORD_SHARE = 0.3
_NGRAM_SHARE = 0.2
_NGRAM_SHARE_ALONE = 0.5
_MEAN_SHARE = 0.6
_SAME_TOPIC = 0.55
# Tuned on the dev cases.
_ON_TOPIC, _NEARER, _APART = 0.8, 0.15, 0.3


@dataclass(frozen=True)
class Hits:
    """Each tensor has one row for each text that was searched."""

    scores: Tensor
    """For each group; about 1.5 for one of its own sentences and 0 for nothing alike."""
    central: Tensor
    """The cosine to each group's mean."""
    background: Tensor
    """The score for speech that belongs to no group."""
    vectors: Tensor


class Index:
    def __init__(
        self, groups: Sequence[Sequence[str]], background: Sequence[str], vectors: Vectors, encoder: Encoder | None
    ) -> None:
        """`groups` holds the sentences of each entry."""
        self._vectors, self._encoder = vectors, encoder
        device = vectors.table.device
        own = [text for group in groups for text in group]
        self._centre = torch.zeros(1, device=device)
        encoded = (
            encoder.encode_bank([*background, *own]).split([len(background), len(own)]) if encoder else (None, None)
        )
        noise = self._embed(background, encoded[0])
        # Some encoders put all text in one narrow cone. Measuring from its middle makes their cosines comparable.
        self._centre = noise[0].mean(0)
        noise = normalize(noise[0] - self._centre, dim=1), noise[1]
        meanings, words = self._embed(own, encoded[1])
        # A bank may well be about one of the background's topics.
        apart = (noise[0] @ meanings.T).amax(1) < _SAME_TOPIC
        texts = own + [text for text, keep in zip(background, apart.tolist(), strict=True) if keep]
        meanings, words = torch.cat([meanings, noise[0][apart]]), torch.cat([words, noise[1][apart]])
        labels = [label for label, group in enumerate(groups) for _ in group] + [len(groups)] * int(apart.sum())

        landmarks = choose_landmarks(labels)
        self._landmarks = meanings[landmarks], words[landmarks]
        self._ngrams = Ngrams([texts[row] for row in landmarks], device)
        label_of = torch.tensor(labels, device=device)
        head = fit_head(lambda rows: self._kernel(texts[rows], meanings[rows], words[rows]), label_of, landmarks)
        self._head = torch.nn.functional.pad(head, (0, len(groups) + 1 - head.shape[1]))
        sums = meanings.new_zeros(len(groups) + 1, meanings.shape[1]).index_add_(0, label_of, meanings)
        self._means = normalize(sums[:-1], dim=1)
        self._members = meanings[: len(own)].split([len(group) for group in groups])
        self.cohesions = (sums[:-1].norm(dim=1) / label_of.bincount()[: len(groups)]).tolist()
        """For each group, its sentences' mean cosine to their mean."""
        known = encoder.topics if encoder else None
        self._topics = None if known is None else normalize(known - self._centre, dim=1)
        self._own_topics = None if self._topics is None else (self._means @ self._topics.T).amax(1)

    @property
    def kind(self) -> str:
        """For the calibration."""
        return "encoder" if self._encoder else "vectors"

    def is_other_topic(self, vector: Tensor, group: int) -> bool:
        """Whether a text is plainly about a known topic that is not the group's, as windows are not curtains."""
        if self._topics is None or self._own_topics is None:
            return False
        cosine, topic = (self._topics @ vector).max(0)
        nearer = cosine - vector @ self._means[group]
        apart = self._own_topics[group] - self._topics[topic] @ self._means[group]
        return bool(cosine > _ON_TOPIC and nearer > _NEARER and apart > _APART)

    def meanings(self, texts: Sequence[str]) -> Tensor:
        return self._embed(texts, self._encoder.encode(texts) if self._encoder else None)[0]

    def search(self, texts: Sequence[str]) -> Hits:
        meanings, words = self._embed(texts, self._encoder.encode(texts) if self._encoder else None)
        scores = self._kernel(texts, meanings, words) @ self._head
        central = meanings @ self._means.T
        return Hits(scores[:, :-1] + _MEAN_SHARE * central, central, scores[:, -1], meanings)

    def cosines(self, vectors: Tensor, group: int) -> Tensor:
        """(vector, sentence of the group)"""
        return vectors @ self._members[group].T

    def _embed(self, texts: Sequence[str], encoded: Tensor | None) -> tuple[Tensor, Tensor]:
        """Unit vectors by the encoder, and by word vectors. With no encoder the word vectors do both jobs."""
        words = normalize(self._vectors.sum_of([split_words(text) for text in texts]), dim=1)
        meanings = words if encoded is None else encoded
        return normalize(meanings - self._centre, dim=1), words

    def _kernel(self, texts: Sequence[str], meanings: Tensor, words: Tensor) -> Tensor:
        kernel = torch.exp(2 * (meanings @ self._landmarks[0].T - 1))
        if self._encoder is None:
            return kernel + _NGRAM_SHARE_ALONE * self._ngrams.cosines(texts)
        kernel += _WORD_SHARE * torch.exp(2 * (words @ self._landmarks[1].T - 1))
        return kernel + _NGRAM_SHARE * self._ngrams.cosines(texts)
