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


CODES = """
    faq:
      jam: {questions: [what does error code 4711 mean, 错误代码4711是什么意思], answer: Paper.}
      ink: {questions: [what does error code 1009 mean], answer: Ink.}
      seats: {questions: [is there a table for 4 people, is there a table for 6 people], answer: Always.}
"""


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("what does error code 4712 mean", "ambiguous"),
        ("错误代码4712是什么意思", "ambiguous"),
        ("what does the error code 4711 mean", "matched"),
        ("is there a table for 5 people", "matched"),
    ],
)
def test_a_question_with_another_number_than_all_examples_is_asked_about(matcher_for, text, status):
    assert matcher_for(CODES).match(text).status == status
