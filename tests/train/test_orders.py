from pathlib import Path

import pytest

from sse_matcher import MatcherError
from sse_matcher.decide.mention import mention_at
from sse_matcher.decide.orders import features
from sse_matcher.files.shipped import shipped
from sse_matcher.models.vectors import Vectors
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.normalise import normalise
from sse_train.cases import FOLDERS
from sse_train.orders import fit, read_labelled, rows_of, run_on

ROOT = Path(__file__).parents[2]


def test_the_model_learns_from_the_words_around_the_urgent_one():
    vectors = Vectors.load(shipped("3dssm"))
    weights = fit(rows_of([("quick stop the belt", True), ("a coach stop is near", False)] * 5, vectors))

    def score(text):
        said = Cleaner().utterance(text)
        return weights.chance(features(mention_at(said, start := text.index("stop"), start + 4), vectors))

    assert score("quick stop the arm") > 0.5 > score("a coach stop is far")


def test_only_a_cry_is_run_together_with_other_talk():
    made = run_on([("Stop, it's hot!", True), ("Which stop?", False)], ["open the gate"])
    assert list(made) == [
        ("stop it's hot", True),
        ("stop it's hot open the gate", True),
        ("open the gate stop it's hot", True),
        ("which stop", False),
    ]


def test_no_dev_or_test_sentence_is_trained_on():
    def texts(path):
        return {normalise(text) for text, _ in read_labelled(path)}

    trained = texts(ROOT / "data/stops.tsv")
    for folder in FOLDERS.values():
        assert len(held_out := texts(ROOT / folder / "stops.tsv")) > 300
        assert not trained & held_out


def test_a_bad_file_is_named_with_the_remedy(tmp_path):
    (tmp_path / "bad.tsv").write_text("kind\ttext\nshout\tstop\n")
    with pytest.raises(MatcherError, match=r"bad\.tsv.*shout.*cry or innocent"):
        read_labelled(tmp_path / "bad.tsv")
