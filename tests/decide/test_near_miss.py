import pytest

from sse_matcher.decide.near_miss import is_near_miss


@pytest.mark.parametrize(
    ("text", "score", "expected"),
    [
        ("aim the big telescope at venus", 0.05, True),
        ("aim the big telescope at venus", 0.9, False),
        ("aim the big telescope at venus", None, False),
        ("show me the red planet", 0.05, False),
    ],
)
def test_a_low_score_counts_only_where_little_was_changed(text, score, expected):
    assert is_near_miss(text, ["aim the big telescope at mars"], score, has_new_word=True) == expected
