"""The cached tables give what the libraries that they come from do."""

import random

import pytest
from pypinyin import lazy_pinyin

from sse_matcher.text.dictionary import chinese_words, cut, part_of_speech
from sse_matcher.text.languages import language_data
from sse_matcher.text.normalise import HAN_RUN
from sse_matcher.text.sounds import chinese_sound, syllables

RUNS = HAN_RUN.findall(" ".join(language_data("zh")["background"]))


@pytest.mark.filterwarnings("ignore")
def test_words_are_cut_as_jieba_cuts_them(tmp_path):
    import jieba

    theirs, chance = jieba.Tokenizer(), random.Random(0)
    theirs.tmp_dir = str(tmp_path)
    jumbled = ["".join(chance.sample(run, len(run))) for run in RUNS]
    for run in [*RUNS, *jumbled, "中华人民共和国", "二〇二六年", "㐀中国㐀", "一", "龟龠"]:
        assert list(cut(run)) == [(start, end) for _, start, end in theirs.tokenize(run, HMM=False)]


def test_a_part_of_speech_is_the_dictionarys():
    verbs = sorted(word for word in chinese_words("v") if HAN_RUN.fullmatch(word))
    assert {part_of_speech(word) for word in verbs[::50]} == {"v"}
    assert [part_of_speech(word) for word in ("厨房", "厨房房", "é", "")] == ["n", "", "", ""]


@pytest.mark.parametrize(
    ("word", "sound"),
    [("银行", "yin hang"), ("行走", "xin zou"), ("去银行门口", "qu yin hang men kou"), ("音乐", "yin yue")],
)
def test_a_character_is_read_as_its_word_needs(word, sound):
    assert chinese_sound(word) == tuple(sound.split())


def test_a_words_sound_has_a_syllable_for_each_character():
    for run in RUNS:
        assert len(chinese_sound(run)) == len(lazy_pinyin(run))
    assert syllables("行") == ["xin", "hang"]
    assert syllables("a") == []
