import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sse_matcher import BankError, Matcher, MatcherError
from sse_matcher.bank import load_bank
from sse_matcher.bank.model import SlotRef

WORDS = "go to the kitchen and then stop don't bring me cup tell mum two metres back 去 厨房 把 的 别 停 两米 5%"
TEXTS = st.text(st.characters(), max_size=40) | st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join)


@pytest.fixture(scope="module")
def home(examples):
    return Matcher.from_bank(examples / "home.yaml", encoder="none")


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(TEXTS)
def test_any_text_gives_a_result_that_is_safe_to_use(home, text):
    result = home.match(text)
    assert result.text == text
    assert bool(result.intents) == result.matched
    assert all(0 <= candidate.confidence <= 1 for candidate in result.candidates)
    assert json.loads(json.dumps(result.to_dict(), allow_nan=False)) == result.to_dict()


def meaning(result):
    return result.status, result.reason, [(intent.name, intent.slots) for intent in result.intents]


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(
    st.lists(st.tuples(st.sampled_from(WORDS.split()), st.sampled_from(["", ",", "!", "。", "？", " -"])), max_size=8)
)
def test_case_and_width_change_nothing(home, words):
    plain = " ".join(word + mark for word, mark in words)
    marked = plain.upper()
    wide = "".join(chr(ord(each) + 0xFEE0) if "!" <= each <= "~" else each for each in marked)
    assert meaning(home.match(plain)) == meaning(home.match(marked)) == meaning(home.match(wide))


ONES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
ONES += ["thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]


def in_english(number):
    if number >= 100:
        return f"{ONES[number // 100]} hundred" + (f" and {in_english(number % 100)}" if number % 100 else "")
    return ONES[number] if number < 20 else f"{TENS[number // 10]} {ONES[number % 10] if number % 10 else ''}"


def in_chinese(number):
    places = zip(f"{number:03}", ["百", "十", ""], strict=True)
    said = "".join("零一二三四五六七八九"[int(digit)] + (place if digit != "0" else "") for digit, place in places)
    return said.strip("零")


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.integers(1, 300))
def test_a_number_in_words_or_digits_gives_the_same_value(home, number):
    texts = [f"move forward {each} centimetres" for each in (number, in_english(number))]
    texts += [f"往前挪{each}厘米" for each in (number, in_chinese(number))]
    assert [home.match(text).intents[0].slots["distance"] for text in texts] == [pytest.approx(number / 100)] * 4


@pytest.mark.parametrize(
    ("text", "alternatives", "reason"),
    [
        ("dock " * 300, [], "too_long"),
        ("dock", ["dock"] * 11, "too_many"),
        (" and then ".join(["turn left", "lock the door"] * 5), [], "too_many"),
    ],
)
def test_input_past_a_limit_is_refused(home, text, alternatives, reason):
    assert meaning(home.match(text, alternatives=alternatives)) == ("rejected", reason, [])


@pytest.mark.parametrize("name", ["home", "service_desk", "warehouse"])
def test_each_example_bank_understands_its_own_sentences(examples, name):
    path = examples / f"{name}.yaml"
    matcher = Matcher.from_bank(path, encoder="none")
    for entry in load_bank(path).entries:
        for form in (form for example in entry.examples for form in example.forms):
            if not any(isinstance(part, SlotRef) for part in form):
                result = matcher.match("".join(form))
                assert (result.intents[0].name if result.matched else result.pending_intent) == entry.name, form


def test_the_pair_model_scores_each_candidate_unless_there_is_none(examples, home):
    without = Matcher.from_bank(examples / "home.yaml", encoder="none", pair_model="none")
    assert [0 <= each.pair_score <= 1 for each in home.match("drive to the kitchen").candidates] == [True] * 2
    assert [each.pair_score for each in without.match("drive to the kitchen").candidates] == [None] * 2


def test_all_entries_that_come_close_are_candidates(home):
    assert len(home.match("purple elephants").candidates) == 5


def test_a_bank_may_have_one_entry_with_one_word(matcher_for):
    matcher = matcher_for("commands: {wave: {examples: [wave]}}")
    assert [matcher.match(text).matched for text in ("wave", "what is the price of copper")] == [True, False]


def test_an_entry_that_can_never_be_heard_is_an_error(matcher_for):
    with pytest.raises(BankError, match=r'bank\.yaml.*"greet".*wake words'):
        matcher_for("{wake_words: [robbie], commands: {greet: {examples: [robbie]}}}")


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ({"pair_model": "bert"}, "Use 3dssm"),
        ({"min_confidence": 2}, "from 0 to 1"),
        ({"encoder": "a b/c/d"}, "Use auto"),
        ({"encoder": "my_encodr"}, "neither a folder"),
    ],
)
def test_a_bad_option_says_what_to_use(matcher_for, option, message):
    with pytest.raises(MatcherError, match=message):
        matcher_for("commands: {wave: {examples: [wave]}}", **option)
