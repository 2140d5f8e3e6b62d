import gzip

import pytest

from sse_matcher import MatcherError
from sse_train.metrics import measure
from sse_train.pairs import Pair, read_pairs

TSV = 'sentence1\tsentence2\tlabel\n"Go, now\t开门\t1\n'


@pytest.mark.parametrize(
    "content",
    [
        TSV.encode(),
        gzip.compress(TSV.encode()),
        TSV.replace("\n", "\r\n\r\n").encode("utf-16"),
        'Label,Sentence1,Sentence2\n1,"Go, now",开门\n'.encode("utf-8-sig"),
        '{"sentence1": "Go, now", "sentence2": "开门", "label": 1}\n'.encode(),
    ],
)
def test_every_form_of_file_gives_the_same_pairs(tmp_path, content):
    (tmp_path / "pairs").write_bytes(content)
    assert read_pairs(tmp_path / "pairs") == [Pair("go now", "开门", 1)]


@pytest.mark.parametrize("row", [b"a\tb", b"a\tb\tyes", b"a\tb\tnan", b"a\t\t1", b"a\tb\t1\tc", b"\xff\tb\t1"])
def test_a_malformed_row_is_named_by_file_and_line(tmp_path, row):
    (tmp_path / "pairs.tsv").write_bytes(TSV.encode() + row)
    with pytest.raises(MatcherError, match=r"pairs\.tsv:3: "):
        read_pairs(tmp_path / "pairs.tsv")


def test_the_measures_of_a_small_case():
    figures = measure([0.9, 0.8, 0.7, 0.1], [1, 0, 0, 0], scale=1)
    assert [figures[name] for name in ("accuracy", "precision", "recall", "f1")] == pytest.approx([0.5, 1 / 3, 1, 0.5])
    assert measure([0.1, 0.5, 0.95], [0.8, 3.2, 4.0], scale=5)["rounded_accuracy"] == pytest.approx(2 / 3)
    assert measure([0.2, 0.3], [1, 1], scale=1)["pearson"] is None


def test_one_stray_grade_among_zeros_and_ones_is_named(tmp_path):
    (tmp_path / "pairs.csv").write_text("sentence1,sentence2,label\n" + "a,b,0\na,a,1\n" * 10 + "a,c,2\n")
    with pytest.raises(MatcherError, match=r"pairs\.csv:22: the label is 2, but nearly all"):
        read_pairs(tmp_path / "pairs.csv")
