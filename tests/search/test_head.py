import pytest
import torch

from sse_matcher.search.head import choose_landmarks, fit_head
from sse_matcher.search.ngrams import Ngrams


def test_landmarks_are_shared_evenly_among_labels():
    assert choose_landmarks([0, 0, 0, 0, 1, 2, 2], most=5) == [0, 1, 4, 5, 6]


@pytest.mark.parametrize("most", [1200, 60])
def test_the_head_separates_what_no_straight_line_can(most):
    torch.manual_seed(0)
    points = torch.randn(1500, 2)
    labels = (points.prod(1) > 0).long()
    landmarks = choose_landmarks(labels[:1200].tolist(), most)
    kernel = torch.exp(-(torch.cdist(points.double(), points[landmarks].double()) ** 2)).float()
    head = fit_head(lambda rows: kernel[:1200][rows], labels[:1200], landmarks)
    assert ((kernel[1200:] @ head).argmax(1) == labels[1200:]).float().mean() > 0.9


def test_ngrams_see_through_a_typo():
    cosines = Ngrams(["password", "parking", "开门"], torch.device("cpu")).cosines(["pasword", "password", "", "zzz"])
    assert cosines[0].argmax() == 0
    assert cosines[1, 0] == pytest.approx(1)
    assert cosines[2:].abs().sum() == 0
