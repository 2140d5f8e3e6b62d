import json

import pytest
import torch

from sse_matcher import MatcherError
from sse_matcher.models.folder import build_network, load_model, save_model
from sse_matcher.models.pair import PairModel
from sse_matcher.models.vectors import Vectors, Vocabulary
from sse_train.recipe import load_recipe

CPU = torch.device("cpu")
EXAMPLES = ["a", "a b c", "c b a ab", "开门", "a b c " * 12 + "b"]


def untrained(recipe):
    torch.manual_seed(0)
    settings = load_recipe(recipe)
    vocabulary = Vocabulary(["a", "b", "c", "##b", "开", "门"], ["a", "b", "c", "开门"])
    vectors = Vectors.quantised(vocabulary, torch.randn(12, settings.vectors.size), torch.zeros(12))
    network = build_network(settings.network, vectors).eval()
    with torch.no_grad():
        # Untrained scores would otherwise all lie within rounding of each other.
        for parameter in network.parameters():
            parameter *= 2
    return network, vectors


@pytest.mark.parametrize(
    ("recipe", "depth", "convolved", "pooled"),
    [("3dssm-bq", 3, (12, 1, 73), (9, 1, 23)), ("3dssm-lcqmc", 4, (25, 1, 295), (12, 1, 97))],
)
def test_the_papers_settings_give_the_papers_shapes(recipe, depth, convolved, pooled):
    network, vectors = untrained(recipe)
    rows = network.pad([vectors.vocabulary.rows("a b")], 30)
    assert network.cube(network.table[rows], rows > 0).shape == (1, depth, 30, 2, 300)
    half = network.encode(rows)[0]
    assert half.shape == (1, 32, *convolved)
    assert network.pool(half).shape == (1, 32, *pooled)


def test_the_two_halves_are_one_convolution_over_both_cubes():
    network, _ = untrained("3dssm-compact")
    first, second = torch.randn(2, 1, 16, 16, 1, 31)
    own, other = network.second_own, network.second_other
    whole = torch.conv3d(torch.cat([first, second], 1), torch.cat([own.weight, other.weight], 1), own.bias, own.stride)
    assert torch.allclose(own(first) + other(second), whole, atol=1e-4)


@pytest.mark.parametrize("recipe", ["3dssm", "3dssm-compact"])
def test_cached_scores_in_a_batch_equal_each_pair_run_alone(recipe):
    network, vectors = untrained(recipe)
    model = PairModel(network, vectors)
    model.remember(EXAMPLES)
    alone = []
    for example in EXAMPLES:
        pair = [vectors.vocabulary.rows(text) for text in ("b c", example)]
        span = network.span(max(len(rows[0]) for rows in pair))
        alone.append(network(*(network.pad([rows], span) for rows in pair)).sigmoid().item())
    assert max(alone) - min(alone) > 1e-3
    assert model.score([("b c", example) for example in EXAMPLES]) == pytest.approx(alone, abs=1e-5)


def test_remembered_examples_are_not_encoded_again():
    network, vectors = untrained("3dssm")
    model, encoded = PairModel(network, vectors), []
    model.remember(EXAMPLES)
    network.cube.register_forward_hook(lambda _module, inputs, _output: encoded.append(len(inputs[0])))
    model.score([("b c", example) for example in EXAMPLES])
    assert encoded == [1]


@pytest.mark.parametrize("recipe", ["3dssm", "3dssm-compact"])
def test_both_ends_of_a_long_sentence_count(recipe):
    middle = "a b " * 20
    scores = PairModel(*untrained(recipe)).score([(f"{x} {middle}{y}", "a b") for x, y in ("aa", "ca", "ac")])
    assert len(set(scores)) == 3


def test_a_saved_model_scores_the_same(tmp_path):
    network, vectors = untrained("3dssm")
    save_model(tmp_path, network, vectors)
    pairs = [("a b", example) for example in EXAMPLES]
    assert PairModel.load(str(tmp_path), CPU).score(pairs) == PairModel(network, vectors).score(pairs)


@pytest.mark.parametrize("file", ["config.json", "weights.safetensors", "vectors.safetensors", "vocabulary.json"])
def test_a_damaged_model_is_named(tmp_path, file):
    save_model(tmp_path, *untrained("3dssm"))
    (tmp_path / file).write_bytes((tmp_path / file).read_bytes()[:20])
    with pytest.raises(MatcherError, match=f"{tmp_path}: the model cannot be read"):
        load_model(tmp_path, CPU)


def test_a_newer_format_asks_for_an_upgrade(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps({"format_version": 2, "model": "3dssm"}))
    with pytest.raises(MatcherError, match="Upgrade"):
        load_model(tmp_path, CPU)


@pytest.mark.parametrize(
    ("anchor", "same", "different"),
    [
        ("open the window", "could you open up the window", "do not open the window"),
        ("switch the fan on", "turn on the fan", "switch the fan off"),
        ("把窗户打开", "请打开窗户", "把窗户关上"),
    ],
)
def test_the_shipped_model_prefers_a_paraphrase_to_a_near_miss(anchor, same, different):
    good, bad = PairModel.load("3dssm", CPU).score([(anchor, same), (anchor, different)])
    assert good > 0.5 > bad
