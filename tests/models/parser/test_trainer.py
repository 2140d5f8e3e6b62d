import random

import pytest
import torch

from sse_matcher.errors import MatcherError
from sse_matcher.models.sscnn.parser.network import BiaffineConfig
from sse_matcher.models.sscnn.parser.parsers import load_parser
from sse_matcher.models.sscnn.parser.tree import is_tree
from sse_train.syntax.conllu import read_conllu
from sse_train.syntax.sampling import epoch_sentences
from sse_train.syntax.scores import attachment
from sse_train.syntax.trainer import train_parser

CPU = torch.device("cpu")
SMALL = BiaffineConfig(embedding=16, hidden=24, depth=1, arc=16, relation=16)


@pytest.fixture
def treebank(tmp_path, orders):
    path = tmp_path / "orders.conllu"
    path.write_text(orders * 5, "utf-8")
    return path


def test_a_trained_parser_reads_a_new_sentence_and_anyone_can_read_its_files(treebank, tmp_path, arcs):
    output = tmp_path / "parser"
    assert train_parser([treebank], [treebank], output, CPU, epochs=60, network=SMALL) == (1, 1)
    words = ["open", "the", "fridge"]
    assert arcs(words, load_parser(str(output), CPU).parse([words])[0]) == "open/0/root the/3/det fridge/1/obj"
    assert {path.stat().st_mode for path in output.iterdir()} == {treebank.stat().st_mode}
    with pytest.raises(MatcherError, match="a model here already"):
        train_parser([treebank], [treebank], output, CPU)


def test_the_seed_decides_the_weights(treebank, tmp_path):
    def weights(name, seed):
        train_parser([treebank], [treebank], tmp_path / name, CPU, epochs=2, seed=seed, network=SMALL)
        return (tmp_path / name / "weights.safetensors").read_bytes()

    assert weights("first", 1) == weights("again", 1) != weights("other", 2)


def test_training_needs_a_dev_file(treebank, tmp_path):
    with pytest.raises(MatcherError, match="a dev file"):
        train_parser([treebank], [], tmp_path / "parser", CPU)


def test_a_small_treebank_is_topped_up_with_its_phrases(treebank, tmp_path, conllu):
    small = tmp_path / "small.conllu"
    small.write_text(conllu("我/2/nsubj 要/0/root 红色/4/amod 杯子/2/obj"), "utf-8")
    sentences = epoch_sentences([read_conllu(treebank), read_conllu(small)], random.Random(0))
    phrases = [sentence for sentence in sentences if not sentence.text.isascii()]
    assert len(sentences) - len(phrases) == 90
    assert 16 <= sum(len(phrase.words) for phrase in phrases) < 20
    assert min(len(phrase.words) for phrase in phrases) < 4
    assert all(is_tree(phrase.tree.heads) for phrase in phrases)


def test_a_wrong_relation_costs_las_and_a_wrong_head_costs_both(tmp_path, conllu):
    path = tmp_path / "odd.conllu"
    path.write_text(conllu("bring/0/root me/1/obl the/4/det red/5/amod cup/1/obj"), "utf-8")
    assert attachment(load_parser("shipped", CPU), read_conllu(path)) == (0.8, 0.6)
