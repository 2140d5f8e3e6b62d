import re
from collections import Counter

import pytest

from sse_train.generate import generate_pairs
from sse_train.generate.lexicon import LANGUAGES, load
from sse_train.generate.pairs import NEGATIVE, POSITIVE
from sse_train.generate.speech import overlap, past_tense
from sse_train.generate.template import expand


@pytest.fixture(scope="module", params=["train", "dev"])
def pairs(request):
    return list(generate_pairs(8000, 1, request.param))


def best_threshold_accuracy(values, labels):
    positives, counts = sum(labels), Counter(zip(values, labels, strict=True))
    right, best = positives, 0
    for value in sorted(set(values)):
        right += counts[value, 0] - counts[value, 1]
        best = max(best, right, len(labels) - right)
    return best / len(labels)


def test_templates_expand():
    assert set(expand("(go|take (a|the) lift) [now]")) == {
        text + tail for text in ("go", "take a lift", "take the lift") for tail in ("", " now")
    }


@pytest.mark.parametrize(
    ("phrase", "past"), [("stop it", "stopped it"), ("tidy up", "tidied up"), ("go on", "went on"), ("open", "opened")]
)
def test_past_tense(phrase, past):
    assert past_tense(phrase, {"go": "went"}) == past


def test_the_seed_decides_the_output():
    assert list(generate_pairs(300, 5, "train")) == list(generate_pairs(300, 5, "train"))
    assert list(generate_pairs(300, 5, "train")) != list(generate_pairs(300, 6, "train"))


def test_an_unknown_split_is_refused():
    with pytest.raises(ValueError, match="split"):
        list(generate_pairs(1, 0, "test"))


def test_labels_languages_and_kinds_are_balanced(pairs):
    assert sum(pair[2] for pair in pairs) / len(pairs) == pytest.approx(0.5, abs=0.02)
    assert sum(pair[0].isascii() for pair in pairs) == len(pairs) // 2
    assert {pair[3] for pair in pairs} == {*POSITIVE, *NEGATIVE}


def test_sentences_are_plain_and_of_one_language(pairs):
    for first, second, _, _ in pairs:
        assert re.fullmatch(r"[a-z0-9']+( [a-z0-9']+)*|[\u4e00-\u9fff0-9]+", first), first
        assert first.isascii() == second.isascii()


@pytest.mark.parametrize(
    "feature", [overlap, lambda a, b: len(a) + len(b), lambda a, b: abs(len(a) - len(b))], ids=["overlap", "sum", "gap"]
)
@pytest.mark.parametrize("start", [0, 1], ids=LANGUAGES)
def test_surface_features_classify_poorly(pairs, feature, start):
    rows = pairs[start::2]
    assert best_threshold_accuracy([feature(a, b) for a, b, _, _ in rows], [row[2] for row in rows]) < 0.62


@pytest.mark.parametrize("language", LANGUAGES)
def test_splits_share_no_family(language):
    train, dev = (
        {(family.objects, family.meanings) for topic in load(language, split).topics.values() for family in topic}
        for split in ("train", "dev")
    )
    assert not train & dev
    assert 0.06 < len(dev) / len(train | dev) < 0.14


@pytest.mark.parametrize("split", ["train", "dev"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_wording_has_two_meanings_in_a_topic(language, split):
    for name, topic in load(language, split).topics.items():
        meanings = [meaning for family in topic for meaning in family.meanings]
        texts = Counter(text for meaning in meanings for text in {w.text for group in meaning for w in group})
        assert [text for text, count in texts.items() if count > 1] == [], name
