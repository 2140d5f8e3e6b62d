import json
import shutil
import sys

import pytest
import torch

from sse_matcher.errors import MatcherError
from sse_matcher.models.sscnn.parser.parsers import load_parser, parser_identity
from sse_matcher.models.sscnn.parser.tree import ROOT, Tree, is_tree

CPU = torch.device("cpu")
OPEN, OPENED = ["open", "the", "door"], "open/0/root the/3/det door/1/obj"
OPEN_ZH, OPENED_ZH = ["把", "门", "打开"], "把/2/case 门/3/obl 打开/0/root"
TINY = (
    "--no_char --no_second_optim --hidden_dim 24 --deep_biaff_hidden_dim 16 --num_layers 1 --dropout 0 "
    "--word_dropout 0 --word_cutoff 1 --optim adam --lr 0.02 --max_steps 40 --eval_interval 40 --cpu"
)


@pytest.fixture(scope="module")
def models(tmp_path_factory, orders, conllu):
    """A tagger and a parser for each language, from stanza's own trainers. The English ones use word vectors."""
    pytest.importorskip("stanza")
    from stanza.models import parser, tagger
    from stanza.models.common.pretrain import Pretrain, PretrainedWordVocab

    folder = tmp_path_factory.mktemp("stanza")
    chinese = conllu(*["把/2/case/ADP 门/3/obl/NOUN 打开/0/root/VERB"] * 8)
    vectors = folder / "en/pretrain/own.pt"
    known = PretrainedWordVocab(["open", "door"])
    Pretrain(vocab=known, emb=torch.eye(len(known))).save(str(vectors))
    for code, treebank in (("en", orders), ("zh-hans", chinese)):
        data = folder / f"{code}.conllu"
        data.write_text(treebank, "utf-8")
        for kind, trainer in (("pos", tagger), ("depparse", parser)):
            files = ["--train_file", data, "--eval_file", data, "--save_dir", folder / code / kind]
            files += ["--wordvec_pretrain_file", vectors] if code == "en" else ["--no_pretrain"]
            names = ["--lang", code, "--shorthand", f"{code}_own", "--save_name", "own.pt", "--augment_nopunct", "0"]
            trainer.main([*TINY.split(), *map(str, files), *names])
    return folder


@pytest.fixture
def copy(models, tmp_path):
    return shutil.copytree(models, tmp_path / "copy")


@pytest.fixture
def downloaded(copy):
    """The models as stanza's downloader leaves them: with the list that names each language's default."""
    from stanza.resources.common import get_md5

    resources = {"url": ""}
    for code in ("en", "zh-hans"):
        (copy / code / "tokenize").mkdir()
        (copy / code / "tokenize" / "own.pt").touch()
        kinds = ("tokenize", "pos", "depparse")
        resources[code] = {kind: {"own": {"md5": get_md5(copy / code / kind / "own.pt")}} for kind in kinds}
        resources[code]["packages"] = {"default": {"lemma": "identity", **dict.fromkeys(kinds, "own")}}
    resources["en"]["pretrain"] = {"own": {"md5": get_md5(copy / "en/pretrain/own.pt")}}
    for kind in ("pos", "depparse"):
        resources["en"][kind]["own"]["dependencies"] = [{"model": "pretrain", "package": "own"}]
    (copy / "resources.json").write_text(json.dumps(resources), "utf-8")
    return copy


def use_as_stanzas_own_folder(monkeypatch, folder):
    import stanza

    pipeline = stanza.Pipeline
    monkeypatch.setattr(stanza, "Pipeline", lambda *args, **options: pipeline(*args, dir=str(folder), **options))


def test_each_sentence_goes_to_the_model_of_its_language(models, arcs):
    sentences = [OPEN, OPEN_ZH, [], ["don't", "close", "box"], ["stop"]]
    trees = load_parser(str(models), CPU).parse(sentences)
    expected = [OPENED, OPENED_ZH, "", "don't/2/aux close/0/root box/2/obj", "stop/0/root"]
    assert list(map(arcs, sentences, trees)) == expected


def test_a_lone_contraction_and_a_long_sentence_give_trees(models):
    short, long = load_parser(str(models), CPU).parse([["don't"], ["don't", *OPEN] * 50])
    assert short == Tree((-1,), (ROOT,))
    assert len(long.heads) == 200
    assert is_tree(long.heads)


def test_a_folder_with_one_language_uses_it_for_both_and_says_so(copy, caplog):
    shutil.rmtree(copy / "zh-hans")
    assert len(load_parser(str(copy), CPU).parse([OPEN_ZH])[0].heads) == 3
    assert "has no zh parser" in caplog.text


def test_a_copy_of_stanzas_downloads_works_as_a_folder(downloaded, arcs):
    shutil.copy(downloaded / "zh-hans/pos/own.pt", downloaded / "en/pos/another.pt")
    assert arcs(OPEN, load_parser(str(downloaded), CPU).parse([OPEN])[0]) == OPENED


def test_pretrained_models_are_not_downloaded_twice(downloaded, monkeypatch, arcs):
    use_as_stanzas_own_folder(monkeypatch, downloaded)
    monkeypatch.setattr("stanza.resources.common.download_file", lambda *args: pytest.fail("downloaded"))
    trees = load_parser("stanza", CPU).parse([OPEN_ZH, OPEN])
    assert list(map(arcs, [OPEN_ZH, OPEN], trees)) == [OPENED_ZH, OPENED]


def test_a_failed_download_names_the_remedy(tmp_path, monkeypatch):
    pytest.importorskip("stanza")

    def offline(*args):
        raise ConnectionError("no route")

    use_as_stanzas_own_folder(monkeypatch, tmp_path)
    monkeypatch.setattr("stanza.resources.common.download_file", offline)
    with pytest.raises(MatcherError, match=r"en models cannot be downloaded or read \(no route\).*with a network"):
        load_parser("stanza", CPU).parse([OPEN])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda model: model.unlink(), "pos: there is no .pt file"),
        (lambda model: model.write_bytes(b"cut"), "en: stanza cannot load these models"),
        (lambda model: shutil.copy(model, model.with_name("old.pt")), "pos: there are old.pt and own.pt"),
    ],
)
def test_a_missing_damaged_or_ambiguous_model_is_named(copy, change, message):
    identity = parser_identity(str(copy))
    change(copy / "en/pos/own.pt")
    assert parser_identity(str(copy)) != identity
    with pytest.raises(MatcherError, match=message):
        load_parser(str(copy), CPU)


def test_without_stanza_the_error_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "stanza", None)
    with pytest.raises(MatcherError, match=r"\.\[stanza\]"):
        load_parser("stanza", CPU)
