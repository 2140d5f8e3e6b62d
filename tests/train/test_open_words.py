import pytest

from sse_matcher import MatcherError
from sse_train.generate import generate_pairs
from sse_train.generate.dictionary import chinese_open_words
from sse_train.generate.wordnet import english_words

# A database in WordNet's format. Here "bank" is first of all a kind of land, so it is no synonym of "piggy".
WORDNET = {
    "data.noun": "  1 a licence line;01 06 n 02 kayak 0 canoe 0 001 @ 09 n 0000 | x;"
    "02 06 n 01 yacht 0 001 @ 09 n 0000 | x;03 06 n 02 bank 0 piggy 0 001 @ 09 n 0000 | x;04 17 n 01 bank 0 000 | x",
    "index.noun": "kayak n 1 0 1 0 01;canoe n 1 0 1 0 01;yacht n 1 0 1 0 02;bank n 2 0 2 0 04 03;piggy n 1 0 1 0 03",
    "data.verb": "01 30 v 02 widen 0 broaden 0 001 ! 02 v 0101 01 + 08 00 | x;02 30 v 01 narrow 0 000 01 + 08 00 | x;"
    "03 29 v 02 sleep 0 slumber 0 000 01 + 02 00 | x",
    "index.verb": "widen v 1 0 1 0 01;broaden v 1 0 1 0 01;narrow v 1 0 1 0 02;sleep v 1 0 1 0 03;slumber v 1 0 1 0 03",
    "data.adj": "01 00 a 01 awake(p) 0 001 ! 02 a 0101 | x;02 00 a 01 asleep(p) 0 000 | x",
    "index.adj": "awake a 1 0 1 0 01;asleep a 1 0 1 0 02",
}


@pytest.fixture
def wordnet(tmp_path):
    for name, text in WORDNET.items():
        (tmp_path / name).write_text(text.replace(";", "\n"))
    return tmp_path


def test_wordnet_gives_each_word_in_its_commonest_meaning(wordnet):
    words = english_words(wordnet)
    assert words.things == [(("kayak", "canoe"), ("yacht",), ("piggy",))]
    assert words.verbs == [(("widen", "broaden"), ("narrow",))]
    assert words.adjectives == [(("awake",), ("asleep",))]


def test_its_words_reach_the_training_pairs_alone(wordnet):
    train, dev = (str(list(generate_pairs(300, 0, split, wordnet))) for split in ("train", "dev"))
    assert ("kayak" in train, "kayak" in dev) == (True, False)


def test_a_folder_that_is_not_wordnet_is_named(tmp_path):
    with pytest.raises(MatcherError, match="wordnet-base"):
        english_words(tmp_path)


def test_chinese_opposites_differ_in_one_character():
    assert (("上载",), ("下载",)) in chinese_open_words().verbs
