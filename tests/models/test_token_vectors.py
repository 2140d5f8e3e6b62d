"""Both networks with a pretrained encoder's token vectors."""

import json

import numpy as np
import pytest
import torch
import transformers
from typer.testing import CliRunner

from sse_matcher import MatcherError
from sse_matcher.models.encoder.encoder import Encoder
from sse_matcher.models.folder import save_model
from sse_matcher.models.pair import PairModel
from sse_matcher.models.token_vectors import TokenVectors
from sse_train.cli import app
from sse_train.export import export_model
from sse_train.recipe import load_recipe

EXAMPLES = ["a", "", "a b c", "c b a ab", "开门", "a b c " * 24 + "b"]
PAIRS = [("b c", example) for example in EXAMPLES]
both = pytest.mark.parametrize("recipe", ["3dssm-bq-encoder", "sscnn-encoder"])


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    folder, words = tmp_path_factory.mktemp("bert"), "[PAD] [UNK] [CLS] [SEP] [MASK] a b c ##b x y z"
    rows = {word: row for row, word in enumerate(words.split())}
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
    transformers.BertModel(transformers.BertConfig(vocab_size=len(rows), **sizes)).save_pretrained(folder)
    transformers.BertTokenizer(rows).save_pretrained(folder)
    return folder


@pytest.fixture
def network(untrained, recipe, encoder):
    network = untrained(recipe, f"network.encoder={encoder}", "vectors.size=4")
    network.token_vectors.fit([*EXAMPLES, "x y z"])
    return network


@both
def test_a_saved_model_scores_a_batch_as_it_did_each_pair_alone(network, tmp_path):
    alone = [network(network.read([first]), network.read([second])).sigmoid().item() for first, second in PAIRS]
    save_model(tmp_path, network)
    model = PairModel.load(str(tmp_path), "cpu")
    model.remember(EXAMPLES)
    assert max(alone) - min(alone) > 1e-3
    assert model.score(PAIRS) == pytest.approx(alone, abs=1e-5)
    with pytest.raises(MatcherError, match="cannot be exported"):
        export_model(tmp_path)


@both
def test_words_that_only_the_encoder_knows_are_told_apart(network):
    same, other = PairModel(network).score([("a x", "a x"), ("a x", "a y")])
    assert abs(same - other) > 1e-5


def test_a_word_is_the_mean_of_its_pieces(encoder):
    (pieces,), (words,) = (TokenVectors(str(encoder), 8, by_word).read(["c ab"]) for by_word in (False, True))
    _, c, a, b, _ = pieces.tokens
    assert words.tokens == pytest.approx(np.array([c, (a + b) / 2]), abs=5e-3)


def test_training_on_some_pairs_encodes_no_sentence_again_in_later_epochs(encoder, tmp_path, monkeypatch, matcher_for):
    rows = ["sentence1,sentence2,label", *(f"a {'b ' * n},c {'b ' * n},{n % 2}" for n in range(20))]
    (tmp_path / "train.csv").write_text("\n".join(rows))
    (tmp_path / "dev.csv").write_text("sentence1,sentence2,label\nx,x,1\nx,y,0")
    read, seen = Encoder.read, []
    monkeypatch.setattr(Encoder, "read", lambda self, texts: seen.extend(texts) or read(self, texts))
    monkeypatch.chdir(encoder.parent)
    changes = [f"network.encoder={encoder.name}", "vectors.size=4", "training.pairs=12", "training.epochs=3"]
    places = [f"--data={tmp_path}", f"--output={tmp_path / 'model'}", *(f"--set={change}" for change in changes)]
    CliRunner().invoke(app, ["train", "3dssm-bq-encoder", *places], catch_exceptions=False)
    assert (seen.count("x"), len(set(seen) - {"", "x", "y"})) == (1, 24)
    assert json.loads((tmp_path / "model/config.json").read_text())["network"]["encoder"] == str(encoder)
    matcher = matcher_for("commands: {go: {examples: [a b]}}", pair_model=str(tmp_path / "model"))
    assert 0 < matcher.match("a b c").candidates[0].pair_score < 1


def test_an_encoder_that_is_gone_is_blamed_on_the_pair_model(tmp_path):
    with pytest.raises(MatcherError, match="pair model needs the encoder"):
        TokenVectors(str(tmp_path / "gone"), 8)


def test_an_encoder_that_is_too_narrow_is_named(encoder):
    with pytest.raises(ValueError, match="has only 48"):
        TokenVectors(str(encoder), 64)


@pytest.mark.parametrize("recipe", ["3dssm-bq", "sscnn-paper"])
def test_the_papers_forms_take_no_encoder(recipe):
    with pytest.raises(MatcherError, match="encoder belong"):
        load_recipe(recipe, ["network.encoder=any"])
