import pytest
import torch

from sse_matcher.models.dssm.aligned import _convolve
from sse_matcher.models.dssm.spelling import with_values
from sse_matcher.models.pair import PairModel


@pytest.mark.parametrize(
    ("recipe", "depth", "convolved", "pooled"),
    [("3dssm-bq", 3, (12, 1, 73), (9, 1, 23)), ("3dssm-lcqmc", 4, (25, 1, 295), (12, 1, 97))],
)
def test_the_papers_settings_give_the_papers_shapes(untrained, recipe, depth, convolved, pooled):
    network = untrained(recipe)
    inputs = network.inputs(network.read(["a b"]), 30)
    assert network.feature_cube(*inputs).shape == (1, depth, 30, 2, 300)
    half = network.encode(*inputs)[0]
    assert half.shape == (1, 32, *convolved)
    assert network.pool(half).shape == (1, 32, *pooled)


@pytest.mark.parametrize(
    ("part", "gone", "half"),
    [
        ("cube", "cube.", (32, 12, 1, 98)),
        ("first", "first.", (32, 14, 2, 149)),
        ("second", "second_", (16, 26, 1, 149)),
    ],
)
def test_each_ablation_removes_its_part_alone(untrained, part, gone, half):
    whole, network = untrained("3dssm-bq"), untrained("3dssm-bq", f"network.without={part}")
    assert set(network.state_dict()) == {name for name in whole.state_dict() if not name.startswith(gone)}
    assert network.encode(*network.inputs(network.read(["a b"]), 30))[0].shape[1:] == half
    assert 0 < PairModel(network).score([("a b", "b c")])[0] < 1


def test_the_two_halves_are_one_convolution_over_both_cubes(untrained):
    network = untrained("3dssm-bq")
    first, second = torch.randn(2, 1, 16, 16, 1, 31)
    own, other = network.second_own, network.second_other
    whole = torch.conv3d(torch.cat([first, second], 1), torch.cat([own.weight, other.weight], 1), own.bias, own.stride)
    assert torch.allclose(own(first) + other(second), whole, atol=1e-4)


@pytest.mark.parametrize("time", [1, 2, 7])
def test_the_aligned_forms_matrix_products_are_a_3d_convolution(time):
    torch.manual_seed(0)
    layer, cube = torch.nn.Conv3d(3, 4, (5, 1, 2), (1, 1, 2), (2, 0, 0)), torch.randn(2, 3, time, 2, 6)
    assert torch.allclose(_convolve(layer, cube.permute(0, 3, 2, 4, 1)), layer(cube).permute(0, 3, 2, 4, 1), atol=1e-5)


@pytest.mark.parametrize("recipe", ["3dssm", "3dssm-bq-compact"])
def test_a_moved_threshold_shifts_every_logit(untrained, recipe):
    network = untrained(recipe)
    read = network.read(["a b", "b c"])
    before = network(read, read[::-1])
    network.move_threshold(1.5)
    assert torch.allclose(network(read, read[::-1]), before - 1.5, atol=1e-5)


@pytest.mark.parametrize(
    ("anchor", "same", "different"),
    [
        ("open the window", "could you open up the window", "do not open the window"),
        ("switch the fan on", "turn on the fan", "switch the fan off"),
        ("把窗户打开", "请打开窗户", "把窗户关上"),
    ],
)
def test_the_shipped_model_prefers_a_paraphrase_to_a_near_miss(anchor, same, different):
    good, bad = PairModel.load("3dssm", "cpu").score([(anchor, same), (anchor, different)])
    assert good > 0.5 > bad


@pytest.mark.parametrize(
    ("one", "same", "other"),
    [
        ("wait half an hour", "wait 30 minutes", "wait an hour"),
        ("print twelve copies", "print 12 copies", "print twenty copies"),
        ("走一米五", "走 150 厘米", "走五米"),
        ("make a quarter turn", "make ninety degrees", "make a half turn"),
    ],
)
def test_equal_amounts_are_spelled_alike(one, same, other):
    assert with_values(one) == with_values(same) != with_values(other)
