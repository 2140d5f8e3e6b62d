import gzip

import pytest

from sse_matcher import MatcherError
from sse_train.glove import read_glove

TEXT = "the 0.5 -1\n, 1 1\nUs 9 9\nus 2 2e-1\n. . . 3 3\n门 1 0\n"


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode(),
        f"6 2\n{TEXT}".encode(),
        TEXT.replace("\n", " \r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        gzip.compress(TEXT.encode()),
    ],
    ids=["plain", "header", "windows", "utf-16", "gzip"],
)
def test_clean_words_are_read(tmp_path, content):
    (tmp_path / "glove").write_bytes(content)
    assert read_glove(tmp_path / "glove", 9) == {"the": [0.5, -1], "us": [2, 0.2], "门": [1, 0]}
    assert list(read_glove(tmp_path / "glove", 2)) == ["the", "us"]


@pytest.mark.parametrize("row", ["cat 1", "cat 1 x", "cat 1 nan", "1 2"])
def test_a_bad_row_is_named(tmp_path, row):
    (tmp_path / "glove").write_text(f"the 1 2\n\n{row}\n")
    with pytest.raises(MatcherError, match="glove:3: this is not a word and 2 numbers"):
        read_glove(tmp_path / "glove", 9)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_encoding_of_a_long_file_holds_to_its_end(tmp_path, encoding):
    (tmp_path / "glove").write_bytes((f"the{' 0.12345' * 100}\n" * 1500 + f"门{' 1' * 100}\n").encode(encoding))
    assert list(read_glove(tmp_path / "glove", 9)) == ["the", "门"]
