"""Takes sentences through a biaffine network in batches of one length, whichever runtime scores them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence, Sized

import numpy as np

from sse_matcher.arrays import Array
from sse_matcher.models.sscnn.parser.features import features_of
from sse_matcher.models.sscnn.parser.stored import UNKNOWN_ROW
from sse_matcher.models.sscnn.parser.tree import Tree, tree_from

_BATCH_WORDS = 1500


def batches_by_length(sentences: Sequence[Sized], words: int) -> Iterator[list[int]]:
    """The indexes of the sentences that are not empty, in batches of one length and at most about `words` words."""
    by_length = defaultdict(list)
    for index, sentence in enumerate(sentences):
        if len(sentence):
            by_length[len(sentence)].append(index)
    for length, indexes in by_length.items():
        size = max(1, words // length)
        yield from (indexes[start : start + size] for start in range(0, len(indexes), size))


class BatchParser(ABC):
    def __init__(self, features: Sequence[str]) -> None:
        self._rows = {feature: row for row, feature in enumerate(features, start=UNKNOWN_ROW + 1)}

    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Tree]:
        trees = [Tree((), ())] * len(sentences)
        for batch in batches_by_length(sentences, _BATCH_WORDS):
            heads, relations = self._arcs([sentences[index] for index in batch])
            for index, its_heads, its_relations in zip(batch, heads, relations, strict=True):
                trees[index] = tree_from(its_heads, its_relations)
        return trees

    @abstractmethod
    def _arcs(self, sentences: Sequence[Sequence[str]]) -> tuple[list[list[int]], list[list[int]]]:
        """Each word's head and relation, in sentences of one length."""

    def _feature_rows(self, sentences: Sequence[Sequence[str]]) -> Array:
        """Sentences of one length as (sentence, word, feature)."""
        features = (feature for words in sentences for word in words for feature in features_of(word))
        rows = np.array([self._rows.get(feature, UNKNOWN_ROW) for feature in features], np.int64)
        return rows.reshape(len(sentences), len(sentences[0]), -1)
