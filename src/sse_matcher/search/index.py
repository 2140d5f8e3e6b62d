"""The search step: scores every entry of the bank for a text."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from sse_matcher.arrays import Array, largest, products, units
from sse_matcher.models.encoder.encoder import Encoder
from sse_matcher.models.vectors import Vectors
from sse_matcher.search.head import Embedded, fit_head
from sse_matcher.text.words import split_words

# Tuned on the intent sets' dev splits.
_MEAN_SHARE = 0.6
_SAME_TOPIC = 0.55
_EVENING, _UNEVEN = 0.35, (0.25, 8)
"""The head favours an entry with many examples, so its score is divided by this power of its relative size."""
# Tuned on the dev cases.
_ON_TOPIC, _NEARER, _APART = 0.8, 0.15, 0.3
_MOST_MEANS = 1000
_CHUNK = 4096


@dataclass(frozen=True)
class Hits:
    """Each array has one row for each text that was searched."""

    scores: Array
    """For each group; about 1.5 for one of its own sentences and 0 for nothing alike."""
    central: Array
    """The cosine to each group's mean."""
    background: Array
    """The score for speech that belongs to no group."""
    vectors: Array


class Index:
    def __init__(
        self,
        groups: Sequence[Sequence[str]],
        background: Sequence[str],
        vectors: Vectors,
        encoder: Encoder | None,
        keep: bool = False,
        threads: int = 1,
    ) -> None:
        """`groups` holds the sentences of each entry. With `keep`, the head is cached on disk."""
        self._vectors, self.encoder = vectors, encoder
        own = [text for group in groups for text in group]
        texts, count = [*own, *background], len(own)
        meanings = encoder.encode_bank(texts).astype(np.float32) if encoder else self._by_words(texts)
        # Some encoders put all text in one narrow cone. Measuring from its middle makes their cosines comparable.
        self._centre, nearest = meanings[count:].mean(0), np.zeros(len(background))
        meanings[count:] = units(meanings[count:] - self._centre)
        for rows in (meanings[start : min(start + _CHUNK, count)] for start in range(0, count, _CHUNK)):
            rows[:] = units(rows - self._centre)
            nearest = np.maximum(nearest, (meanings[count:] @ rows.T).max(1))
        # A bank may well be about one of the background's topics.
        apart = count + np.flatnonzero(nearest < _SAME_TOPIC)
        end = count + len(apart)
        meanings[count:end] = meanings[apart]
        sizes, texts = list(map(len, groups)), own + [texts[row] for row in apart]
        labels = np.repeat(np.arange(len(groups) + 1), [*sizes, len(apart)])

        def embed() -> Embedded:
            return Embedded(texts, lambda: meanings[:end], self._by_words(texts) if encoder else None)

        # The background's word vectors stand for the table, which spares a cached start those of the bank.
        digests = (hashlib.sha256(each.data).hexdigest() for each in (meanings[:end], self._by_words(background)))
        self._head = fit_head(embed, labels, len(groups) + 1, [texts, *digests] if keep else None, threads)

        self._evenings = np.clip(sizes / np.exp(np.log(sizes).mean()), *_UNEVEN).astype(np.float32) ** -_EVENING
        self._members = np.split(meanings[:count], list(accumulate(sizes[:-1])))
        means = np.array([members.mean(0) for members in self._members])
        self._means = units(means)
        self.cohesions: list[float] = np.linalg.norm(means, axis=1).tolist()
        """For each group, its sentences' mean cosine to their mean."""
        known = encoder.topics if encoder else None
        self._topics = None if known is None else units(known - self._centre)

    @property
    def kind(self) -> str:
        """For the calibration."""
        return "encoder" if self.encoder else "vectors"

    def is_other_topic(self, found: Hits, view: int, group: int) -> bool:
        """Whether a text is plainly about a known topic that is not the group's, as windows are not curtains."""
        if self._topics is None:
            return False
        cosines = products(found.vectors[view, None], self._topics)[0]
        topic, cosine = cosines.argmax(), cosines.max()
        if cosine <= _ON_TOPIC or cosine - found.central[view, group] <= _NEARER:
            return False
        own = products(self._means[group, None], self._topics)[0]
        return bool(own.max() - own[topic] > _APART)

    def meanings(self, texts: Sequence[str]) -> Array:
        return self._embed(texts).meanings

    def search(self, texts: Sequence[str], wanted: Sequence[int] = ()) -> Hits:
        """In a large bank, only the `wanted` groups and those that the head puts first get their whole score."""
        said = self._embed(texts)
        scores, alike = self._head(said)
        if len(self._means) <= _MOST_MEANS:
            central = products(said.meanings, self._means)
        else:
            near = list({*wanted, *np.flatnonzero(scores[:, :-1].any(0)).tolist()})
            central = np.zeros_like(scores[:, :-1])
            central[:, near] = products(said.meanings, self._means[near])
        whole = self._evenings * scores[:, :-1] + _MEAN_SHARE * central
        # Shared words order the entries, but leave the best score as it is: talk about other things has them too.
        ordered = whole + alike[:, :-1]
        ordered += (whole.max(1) - ordered.max(1))[:, None]
        return Hits(ordered, central, scores[:, -1], said.meanings)

    def nearest(self, vector: Array, group: int, among: int, count: int) -> list[tuple[int, float]]:
        """Places among the group's first sentences, with their cosines, nearest first."""
        cosines = products(vector[None], self._members[group][:among])[0]
        return [(row, cosines.item(row)) for row in largest(cosines, count)]

    def _by_words(self, texts: Sequence[str]) -> Array:
        if len(texts) > _CHUNK:
            return np.concatenate([self._by_words(texts[at : at + _CHUNK]) for at in range(0, len(texts), _CHUNK)])
        return units(self._vectors.sum_of([split_words(text) for text in texts]))

    def _embed(self, texts: Sequence[str]) -> Embedded:
        words = self._by_words(texts)

        def meanings() -> Array:
            read = np.array([each.meaning for each in self.encoder.read(texts)]) if self.encoder else words
            return units(read - self._centre)

        return Embedded(texts, meanings, words if self.encoder else None)
