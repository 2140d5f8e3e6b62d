import json
import os
import shutil
import socket
import subprocess
import sys

import pytest
import torch

from sse_matcher import MatcherError
from sse_matcher.arrays import units
from sse_matcher.models.encoder.encoder import Encoder
from sse_matcher.models.encoder.hub import ENGLISH, encoder_folder
from sse_matcher.models.encoder.pretrained import Pretrained
from sse_matcher.models.encoder.tokens import narrow_tokenizer, whole_tokenizer
from sse_matcher.models.encoder.torch_encoder import TorchEncoder
from sse_matcher.models.encoder.tuning import choose_encoders
from sse_matcher.text.languages import language_data

BANK = """
    faq:
      hours: {questions: [when do you open, what are your opening hours, 几点开门, 营业时间是什么], answer: At nine.}
      toilet: {questions: [where is the toilet, I need the restroom, 厕所在哪里, 洗手间怎么走], answer: Upstairs.}
"""


def offline(*arguments, **variables):
    command = [sys.executable, "-c", "from sse_matcher.cli import main; main()", *map(str, arguments)]
    environment = {**os.environ, "HF_HUB_OFFLINE": "1", **variables}
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=False)


@pytest.fixture
def english_folder():
    try:
        return encoder_folder(ENGLISH)
    except MatcherError as error:
        pytest.skip(str(error))


@pytest.mark.parametrize(
    ("text", "name"),
    [("how do I get to the bathroom", "toilet"), ("请问卫生间在什么地方", "toilet"), ("你们什么时候营业", "hours")],
)
def test_the_default_encoders_understand_other_words(matcher_for, text, name):
    assert [intent.name for intent in matcher_for(BANK, encoder="auto").match(text).intents] == [name]


TEXTS = ["stop", "take the blue crate from the dock to aisle nine", "", "把门打开", "go on " * 400]


def test_our_bert_gives_the_same_vectors_as_transformers(english_folder, monkeypatch):
    ours, files = TorchEncoder(str(english_folder), "cpu").encode(TEXTS), Pretrained(str(english_folder))
    files.is_plain_bert = False
    monkeypatch.setattr("sse_matcher.models.encoder.torch_encoder.Pretrained", lambda _name: files)
    assert torch.allclose(ours, TorchEncoder(str(english_folder), "cpu").encode(TEXTS), atol=1e-5)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_8_and_16_bits_keep_the_students_vectors(language):
    base, changes = choose_encoders("auto", [language])[language]
    encoder = TorchEncoder(base, "cpu", changes)
    exact = encoder.encode(TEXTS).numpy()
    assert (exact * Encoder(base, "cpu", changes).encode(TEXTS)).sum(1).min() > 0.985
    encoder.halve()
    assert (exact[:-1] * encoder.encode(TEXTS[:-1]).numpy()).sum(1).min() > 0.999


def test_the_narrow_tokenizer_gives_the_whole_ones_numbers_in_english_and_chinese(tmp_path, monkeypatch):
    monkeypatch.setattr("sse_matcher.models.encoder.tokens._LARGE_BYTES", 0)
    folder = shutil.copytree(choose_encoders("auto", ["zh"])["zh"].base, tmp_path / "multilingual")
    settings = json.loads((folder / "tokenizer.json").read_bytes())
    settings["model"]["vocab"][100:100] = [["▁здравствуйте", -5.0], *([letter, -9.0] for letter in "здравстуйе")]
    (folder / "tokenizer.json").write_text(json.dumps(settings))
    narrow, whole = (make(Pretrained(str(folder))) for make in (narrow_tokenizer, whole_tokenizer))
    for text in [*TEXTS, "把空调调到26°然后打开wifi", *language_data("zh")["background"]]:
        assert narrow(text) == whole(text)
    assert len(narrow("здравствуйте")[0]) > len(whole("здравствуйте")[0])


@pytest.mark.parametrize("language", ["en", "zh"])
def test_both_runtimes_give_the_same_pieces(language):
    base, changes = choose_encoders("auto", [language])[language]
    texts = ["go to the yard", "把门打开然后 go"]
    for ours, exact in zip(
        Encoder(base, "cpu", changes).read(texts), TorchEncoder(base, "cpu", changes).read(texts), strict=True
    ):
        assert ours.spans == exact.spans
        assert (units(ours.states) * units(exact.states)).sum(1).min() > 0.97
        assert ours.meaning @ exact.meaning > 0.985


def test_a_vector_does_not_depend_on_its_batch_or_the_threads(english_folder):
    encoder = Encoder(str(english_folder), "cpu", threads=2)
    assert (encoder.encode(TEXTS[:-1] * 3)[1] == encoder.encode(TEXTS[1:2])[0]).all()


def test_a_changed_bank_encodes_only_its_new_sentence(english_folder, monkeypatch):
    encoder, seen = Encoder(str(english_folder), "cpu"), []
    before, encode = encoder.encode_bank(TEXTS[:3]), encoder.encode
    monkeypatch.setattr(encoder, "encode", lambda texts: seen.extend(texts) or encode(texts))
    after = encoder.encode_bank(["wave", *TEXTS[1::-1]])
    assert seen == ["wave"]
    assert (after[1:] == before[1::-1]).all()


def test_weights_that_are_cut_short_are_named(english_folder, tmp_path):
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        with (english_folder / name).open("rb") as file:
            (tmp_path / name).write_bytes(file.read(2_000_000))
    with pytest.raises(MatcherError, match=r"cannot be loaded .*cut short"):
        Encoder(str(tmp_path), "cpu")


def test_an_encoder_may_be_a_folder(matcher_for, english_folder):
    assert (
        matcher_for(BANK, encoder=str(english_folder)).match("where are the lavatories").candidates[0].name == "toilet"
    )


@pytest.mark.usefixtures("english_folder")
def test_a_cached_encoder_needs_no_network(bank_file):
    done = offline("match", "--bank", bank_file(BANK), "--encoder", ENGLISH, "when do you open")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_default_needs_no_network_and_no_download(bank_file, tmp_path):
    done = offline("match", "--json", "--bank", bank_file(BANK), "请问厕所在哪", HF_HUB_CACHE=str(tmp_path))
    assert done.stderr == ""
    assert json.loads(done.stdout)["intents"][0]["name"] == "toilet"


def test_a_hub_that_never_replies_is_asked_once(bank_file, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{silent.getsockname()[1]}", "no_proxy": "127.0.0.1"}
        command = "match", "--bank", bank_file(BANK), "--encoder", ENGLISH, "hi"
        done = offline(*command, HF_HUB_CACHE=str(tmp_path), HF_HUB_OFFLINE="0", **hub)
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()
    assert (done.returncode, done.stderr.count("no reply in 2 s")) == (2, 1)


def test_download_fails_clearly_with_no_network(tmp_path):
    done = offline("download", "--encoder", ENGLISH, HF_HUB_CACHE=str(tmp_path))
    assert done.returncode == 2
    assert "cannot be downloaded" in done.stderr


def test_a_folder_that_is_no_encoder_is_refused(matcher_for, tmp_path):
    with pytest.raises(MatcherError, match=r"has no config\.json"):
        matcher_for(BANK, encoder=str(tmp_path))
