import numpy as np
import pytest

from sse_matcher.arrays import units
from sse_matcher.search.cells import Cells
from sse_matcher.search.head import Embedded, LocalHead, WholeHead
from sse_matcher.search.ngrams import Ngrams


@pytest.mark.parametrize("form", [WholeHead, LocalHead])
def test_the_head_separates_what_no_straight_line_can(form):
    points = units(np.random.default_rng(0).normal(size=(1500, 4)).astype(np.float32))
    labels, rows = (points[:, 0] * points[:, 1] > 0).astype(int), Embedded(["a"] * 1500, points, None)
    head = form(rows.part(slice(1200)), labels[:1200], 2)
    assert (head(rows.part(slice(1200, None))).argmax(1) == labels[1200:]).mean() > 0.9


def test_cells_find_nearly_all_of_the_nearest_vectors():
    points = units(np.random.default_rng(0).normal(size=(5000, 6)).astype(np.float32))
    cells, found = Cells(points[::2], 70, np.array_split(points, 3)), 0
    for point in points[:50]:
        rows, vectors = cells.nearest(point, 20)
        assert vectors == pytest.approx(points[rows], abs=0.01)
        found += len(set(rows) & set((points @ point).argsort()[-20:]))
    assert found > 0.95 * 50 * 20


def test_cells_hold_vectors_that_are_all_the_same():
    points = np.ones((400, 4), np.float32) / 2
    assert len(Cells(points, 20, [points]).nearest(-points[0], 63)[0]) == 63


def test_ngrams_see_through_a_typo():
    cosines = Ngrams(["password", "parking", "开门"]).cosines(["pasword", "password", "", "zzz"])
    assert cosines[0].argmax() == 0
    assert cosines[1, 0] == pytest.approx(1)
    assert not cosines[2:].any()


def test_folded_ngrams_have_about_the_same_cosines():
    texts = ["reset my password", "where is the parking", "开门", "my pasword needs a reset", "把门开开"]
    ngrams = Ngrams(texts)
    folded = ngrams.folded(texts)
    assert folded @ folded.T == pytest.approx(ngrams.cosines(texts), abs=0.15)
