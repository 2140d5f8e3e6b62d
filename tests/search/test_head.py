import numpy as np
import pytest

from sse_matcher.arrays import units
from sse_matcher.files import cache
from sse_matcher.search.cells import Cells, fit_cells
from sse_matcher.search.head import Embedded, LocalHead, WholeHead, fit_head, fit_local_head
from sse_matcher.search.ngrams import Ngrams, fit_folding, folded


def embedded(points):
    return Embedded(["a"] * len(points), lambda: points, None)


def local_head(own, labels, count):
    return LocalHead(fit_local_head(own, labels, count), labels, count)


def crowd(examples, seed):
    """600 entries, whose examples differ widely in directions that mean nothing."""
    means = np.random.default_rng(0).normal(size=(600, 16)) * np.repeat([1, 0], 8)
    labels = np.arange(600).repeat(examples)
    noise = np.random.default_rng(seed).normal(size=(len(labels), 16)) * np.repeat([0.1, 1], 8)
    return embedded(units(means[labels] + noise).astype(np.float32)), labels


@pytest.mark.parametrize("form", [WholeHead, local_head])
def test_the_head_separates_what_no_straight_line_can(form):
    points = units(np.random.default_rng(0).normal(size=(1500, 4)).astype(np.float32))
    labels, rows = (points[:, 0] * points[:, 1] > 0).astype(int), embedded(points)
    head = form(rows.part(slice(1200)), labels[:1200], 2)
    assert (head(rows.part(slice(1200, None))).fitted.argmax(1) == labels[1200:]).mean() > 0.9


def test_a_label_is_as_alike_as_the_mean_of_its_texts():
    texts = ["reset my password", "my password is gone", "where is the parking"]
    own = Embedded(texts, lambda: np.ones((3, 1), np.float32), None)
    alike, cosine = WholeHead(own, np.array([0, 0, 1]), 2)(own).alike, Ngrams(texts).cosines(texts)[0, 1]
    assert alike[0, 0] / alike[2, 1] == pytest.approx(((1 + cosine) / 2) ** 0.5, abs=1e-4)


def test_among_many_entries_the_means_put_the_right_one_first_and_raise_no_score():
    (own, labels), (said, meant) = crowd(4, seed=1), crowd(1, seed=2)
    fitted, said, meant = fit_local_head(own, labels, 601), said.part(slice(150)), meant[:150]
    scores = LocalHead(fitted, labels, 601)(said).fitted
    alone = LocalHead({name: each for name, each in fitted.items() if name != "means"}, labels, 601)(said).fitted
    assert (scores.argmax(1) == meant).mean() > (alone.argmax(1) == meant).mean() + 0.2
    assert (scores.max(1) <= alone.max(1) + 1e-6).all()


def test_many_entries_whose_examples_are_all_the_same_get_scores():
    labels = np.arange(600).repeat(3)
    own = embedded(np.full((1800, 4), 0.5, np.float32))
    assert np.isfinite(local_head(own, labels, 601)(own.part(slice(1)))).all()


def test_a_cached_large_head_embeds_nothing_and_gives_the_same_scores(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda name: tmp_path)
    monkeypatch.setattr(cache, "WORTH_SECONDS", 0)
    own, labels = crowd(7, seed=1)
    first, second = (fit_head(embed, labels, 601, "key", 1) for embed in (lambda: own, pytest.fail))
    assert np.array_equal(first(own.part(slice(5))), second(own.part(slice(5))))


def test_cells_find_nearly_all_of_the_nearest_vectors():
    points = units(np.random.default_rng(0).normal(size=(5000, 6)).astype(np.float32))
    cells, found = Cells(fit_cells(points[::2], 70, np.array_split(points, 3))), 0
    for point in points[:50]:
        rows, vectors = cells.nearest(point, 20)
        assert vectors == pytest.approx(points[rows], abs=0.01)
        found += len(set(rows) & set((points @ point).argsort()[-20:]))
    assert found > 0.95 * 50 * 20


def test_cells_hold_vectors_that_are_all_the_same():
    points = np.ones((400, 4), np.float32) / 2
    assert len(Cells(fit_cells(points, 20, [points])).nearest(-points[0], 63)[0]) == 63


def test_ngrams_see_through_a_typo():
    cosines = Ngrams(["password", "parking", "开门"]).cosines(["pasword", "password", "", "zzz"])
    assert cosines[0].argmax() == 0
    assert cosines[1, 0] == pytest.approx(1)
    assert not cosines[2:].any()


def test_folded_ngrams_have_about_the_same_cosines():
    texts = ["reset my password", "where is the parking", "开门", "my pasword needs a reset", "把门开开"]
    vectors = folded(texts, fit_folding(texts))
    assert vectors @ vectors.T == pytest.approx(Ngrams(texts).cosines(texts), abs=0.15)
    assert not folded([""], fit_folding(texts)).any()
