import shutil

import pytest
import torch
from safetensors.torch import load_file

from sse_matcher.errors import MatcherError
from sse_matcher.files.shipped import shipped
from sse_matcher.models.sscnn.parser.biaffine import BiaffineParser
from sse_matcher.models.sscnn.parser.parsers import load_parser
from sse_matcher.models.sscnn.parser.stored import WEIGHTS, reading
from sse_matcher.models.sscnn.parser.tree import ROOT, Tree, is_tree
from sse_matcher.text.languages import language_data
from sse_matcher.text.normalise import normalise
from sse_matcher.text.words import split_words

CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def parser():
    return load_parser("shipped", CPU)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bring me the red cup.", "bring/0/root me/1/iobj the/5/det red/5/amod cup/1/obj"),
        ("Don't go to the kitchen!", "don't/2/aux go/0/root to/5/case the/5/det kitchen/2/obl"),
        ("我喜欢音乐。", "我/2/nsubj 喜欢/0/root 音乐/2/obj"),
    ],
)
def test_the_shipped_parser_reads_plain_sentences_in_both_languages(parser, arcs, text, expected):
    words = split_words(normalise(text))
    assert arcs(words, parser.parse([words])[0]) == expected


def test_the_graph_parses_like_the_network_that_was_trained(parser):
    with reading(shipped("parser")) as (config, features):
        trained = BiaffineParser(config, features, CPU)
    trained.network.load_state_dict(load_file(shipped("parser") / WEIGHTS))
    texts = [text for language in ("en", "zh") for text in language_data(language)["background"]]
    sentences = [split_words(normalise(text)) for text in (*texts, " ".join(texts[:6]))]
    assert parser.parse(sentences) == trained.parse(sentences)


def test_no_words_give_an_empty_tree_and_one_word_a_root(parser):
    assert parser.parse([[], ["stop"]]) == [Tree((), ()), Tree((-1,), (ROOT,))]
    assert parser.parse([]) == []


def test_a_long_jumble_of_scripts_gives_a_tree(parser):
    (tree,) = parser.parse([split_words("go 去厨房 zzyzx 2.5 привет the the") * 50])
    assert len(tree.heads) == 400
    assert is_tree(tree.heads)
    assert [relation == ROOT for relation in tree.relations] == [head == -1 for head in tree.heads]


def test_a_sentences_tree_does_not_depend_on_its_neighbours(parser):
    sentences = [text.split() for text in ("open the door", "stop", "", "where is my cup", "he is here")]
    assert parser.parse(sentences) == [parser.parse([words])[0] for words in sentences]


@pytest.mark.parametrize(
    ("file", "change", "message"),
    [
        ("weights.safetensors", lambda data: data[:1000], "cannot be read"),
        ("vocabulary.json", lambda data: b'["=go"]', "cannot be read"),
        ("config.json", lambda data: data.replace(b'"hidden": 96', b'"hidden": 64'), "not those of the network"),
        ("config.json", lambda data: data.replace(b'version": 1', b'version": 2'), "Upgrade sse-matcher"),
        ("config.json", lambda data: data.replace(b'"parser"', b'"3dssm"'), "3dssm model, not a parser"),
    ],
)
def test_a_damaged_or_foreign_folder_is_named(tmp_path, file, change, message):
    folder = shutil.copytree(shipped("parser"), tmp_path / "copy")
    (folder / file).write_bytes(change((folder / file).read_bytes()))
    with pytest.raises(MatcherError, match=f"copy: .*{message}"):
        load_parser(str(folder), CPU)


def test_an_unknown_name_lists_the_choices():
    with pytest.raises(MatcherError, match="Use shipped, stanza"):
        load_parser("spacy", CPU)
