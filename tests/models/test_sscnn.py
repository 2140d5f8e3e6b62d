import itertools
import math

import pytest
import torch

from sse_matcher import MatcherError
from sse_matcher.models.pair import PairModel
from sse_matcher.models.sscnn.parser.tree import RELATIONS, Tree

TEXT = "a b c a"
TREE = Tree((1, -1, 1, 2), tuple(map(RELATIONS.index, ("nsubj", "root", "obj", "amod"))))
SETTINGS = [pair for pair in itertools.product(("tfidf", "plain", "none"), repeat=2) if pair != ("none", "none")]


def inputs_of(network, text=TEXT):
    network.trees = {TEXT: TREE}
    network.count_documents(["a b", "a c", "a", "b"])
    return network.inputs(network.read([text]), 0)


def test_the_matrices_follow_equations_2_and_5_to_7(untrained):
    network = untrained("sscnn-paper", "network.semantic=plain", "network.syntactic=tfidf")
    (semantic,), (syntactic,) = network.matrices(*inputs_of(network))
    words = torch.from_numpy(network.vectors[[8, 9, 10, 8]])
    cosines = torch.cosine_similarity(words[:, None], words, dim=-1)
    arcs = torch.tensor([[0, 1, 0, 0], [1, 0, 1, 0], [0, 1, 0, 1], [0, 0, 1, 0]])
    tf_idf = torch.tensor([math.log(4 / 3) / 2, math.log(2) / 4, math.log(4) / 4, math.log(4 / 3) / 2])
    assert torch.allclose(semantic, cosines, atol=1e-5)
    assert torch.allclose(syntactic, cosines * arcs + tf_idf.diag(), atol=1e-5)


def test_the_representation_is_the_papers_filters_and_poolings_written_out(untrained):
    network, n = untrained("sscnn-paper"), 4
    inputs = inputs_of(network)
    (semantic,), (syntactic,) = network.matrices(*inputs)

    def slide(weights, rows):
        return torch.stack([(weights * rows[:, j : j + 2]).sum().sigmoid() for j in range(n - 1)])

    sub_sentences = [slide(network.sub_sentences[:, t - 2, :t].T, semantic[:t]) for t in range(2, n + 1)]
    words = torch.stack([slide(network.words[:, j], semantic[j : j + 1]) for j in range(n)])
    arcs = torch.stack([slide(network.arcs[0, 0], syntactic[j : j + 2]) for j in range(n - 1)])
    pools = (torch.max, torch.mean, torch.min)
    expected = [pool(row) for pool in pools for row in sub_sentences] + [
        pool(matrix[row : row + 2, column : column + 2])
        for matrix in (words, arcs)
        for pool in pools
        for column in range(matrix.shape[1] - 1)
        for row in range(matrix.shape[0] - 1)
    ]
    assert len(expected) == 3 * (n - 1) + 3 * (n - 1) * (n - 2) + 3 * (n - 2) ** 2
    assert torch.allclose(network.encode(*inputs)[0][0, 0].flip(0), torch.stack(expected), atol=1e-5)


def test_the_eight_settings_all_differ(untrained):
    scores = set()
    for semantic, syntactic in SETTINGS:
        network = untrained("sscnn-paper", f"network.semantic={semantic}", f"network.syntactic={syntactic}")
        inputs_of(network)
        scores.add(round(PairModel(network).score([(TEXT, "c b b a c")])[0], 6))
    assert len(scores) == 8


def test_one_matrix_must_stay(untrained):
    with pytest.raises(MatcherError, match="at least one matrix"):
        untrained("sscnn-paper", "network.semantic=none", "network.syntactic=none")


@pytest.mark.parametrize(
    "tree",
    [TREE._replace(relations=TREE.relations[::-1]), TREE._replace(heads=(1, -1, 3, 1))],
    ids=["type", "direction"],
)
def test_the_form_across_sentences_sees_each_arc(untrained, tree):
    network, scores = untrained("sscnn"), []
    for each in (TREE, tree):
        network.trees = {TEXT: each}
        scores += PairModel(network).score([(TEXT, "a b c")])
    assert abs(scores[0] - scores[1]) > 1e-5


@pytest.mark.parametrize(
    ("anchor", "near", "far"),
    [
        ("stop", "halt", "banana"),
        ("停", "停下", "香蕉"),
        ("where is the lift", "how do i find the elevator", "play a song"),
    ],
)
def test_the_shipped_model_ranks_by_meaning(anchor, near, far):
    good, bad = PairModel.load("sscnn", "cpu").score([(anchor, near), (anchor, far)])
    assert good > bad + 0.1


def test_the_matcher_runs_it_on_one_word(matcher_for):
    result = matcher_for("commands: {stop: {examples: [stop]}, dance: {examples: [dance]}}", pair_model="sscnn").match(
        "stop"
    )
    assert [intent.name for intent in result.intents] == ["stop"]
    assert result.candidates[0].pair_score > 0.8 > result.candidates[1].pair_score
