import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sse_matcher.text.clean import Cleaner
from sse_matcher.text.normalise import fold, language_of, normalise, tidy
from sse_matcher.text.words import split_words


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("  Go to the KITCHEN, please!  ", "go to the kitchen please"),
        ("ＧＯ　ｔｏ　１２", "go to 12"),
        ("Don’t go to the café", "don't go to the cafe"),
        ("請 打開 客廳的燈。", "请打开客厅的灯"),
        ("-2.5 m/s at 17:30, 30% of 1,000.", "-2.5 m/s at 17:30 30% of 1,000"),
        ("twenty-five, B-12", "twenty five b 12"),
        ("2½ feet", "2 1/2 feet"),
        ("st\u200bop\x00\ud800", "stop"),
    ],
)
def test_spellings_that_sound_alike_become_one(written, expected):
    assert normalise(written) == expected


def test_tags_fillers_and_wake_words_are_dropped():
    assert Cleaner(["Robbie", "小白"]).utterance("[BLANK_AUDIO] Um, Robbie... go <unk> home").text == "go home"
    assert Cleaner(["小白"]).utterance("小白，嗯，回家").text == "回家"


def test_a_wake_word_inside_another_word_stays():
    assert Cleaner(["rob"]).utterance("rob, fetch the wardrobe robe").text == "fetch the wardrobe robe"


def test_a_span_maps_back_to_what_was_heard():
    traced = Cleaner(synonyms=[["tote", "big crate"]]).utterance("Uh, take the BIG Crate, now")
    start = traced.text.index("tote")
    assert traced.heard(start, start + 4) == "BIG Crate"


@pytest.mark.parametrize(("text", "language"), [("go to the 厨房", "en"), ("打开wifi", "zh"), ("", "en")])
def test_the_language_is_that_of_most_words(text, language):
    assert language_of(text) == language


def test_chinese_is_split_into_words():
    assert split_words("打开wifi然后去厨房") == ["打开", "wifi", "然后", "去", "厨房"]


@pytest.mark.parametrize(
    ("heard", "expected"),
    [
        ("go go to the to the shed", "go to the shed"),
        ("去去门厅门厅", "去门厅"),
        ("dial five five one", "dial five five one"),
        ("switch of the pump", "switch off the pump"),
        ("wait for minutes on end", "wait for minutes on end"),
    ],
)
def test_stammers_and_sure_mishearings_are_mended(heard, expected):
    assert Cleaner().utterance(heard).text == expected


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text() | st.text("aAb 12.,:/-'%°_ms門开\t"))
def test_normalising_gives_the_same_with_and_without_tracing(text):
    assert normalise(text) == tidy(fold(text)).text


@pytest.mark.parametrize(
    ("heard", "expected"),
    [
        ("Open the shed. Thank you for watching!", "open the shed"),
        ("打开棚门。谢谢观看！", "打开棚门"),
        ("Open the shed. You know the code.", "open the shed you know the code"),
        ("write thanks for watching on the card", "write thanks for watching on the card"),
    ],
)
def test_a_recognisers_closing_sentence_is_dropped(heard, expected):
    assert Cleaner().utterance(heard).text == expected
