import itertools

import numpy as np
import pytest

from sse_matcher.models.sscnn.parser.decode import best_heads
from sse_matcher.models.sscnn.parser.tree import RELATIONS, is_tree, relation_index


def crosses(heads):
    spans = [sorted(arc) for arc in enumerate(heads)]
    return any(a < c < b < d for a, b in spans for c, d in spans)


def score(scores, heads):
    return sum(scores[word, word if head < 0 else head] for word, head in enumerate(heads))


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_no_tree_without_crossing_arcs_beats_the_decoded_one(size):
    trees = [heads for heads in itertools.product(range(-1, size), repeat=size) if is_tree(heads)]
    assert len(trees) == size ** (size - 1)
    plain = [heads for heads in trees if not crosses(heads)]
    for scores in np.random.default_rng(size).normal(size=(40, size, size)).astype(np.float32):
        heads = best_heads(scores)
        assert tuple(heads) in trees
        assert score(scores, heads) >= max(score(scores, other) for other in plain) - 1e-5


def test_crossing_arcs_stay_if_every_word_prefers_them():
    assert best_heads(np.eye(4, dtype=np.float32)[[2, 3, 2, 2]]) == [2, 3, -1, 2]


@pytest.mark.parametrize("value", [0, np.nan])
def test_scores_that_say_nothing_still_give_a_tree(value):
    assert is_tree(best_heads(np.full((6, 6), value, np.float32)))


def test_labels_become_the_37_universal_relations():
    assert len(set(RELATIONS)) == 37
    labels = ["nsubj:pass", "dobj", "neg", "ROOT", "prep"]
    assert [RELATIONS[relation_index(label)] for label in labels] == ["nsubj", "obj", "advmod", "root", "dep"]
