"""Small encoders that sentence-transformers saved, beside the vectors that it gives for them."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
import torch
import transformers

from sse_matcher import MatcherError
from sse_matcher.models.encoder.encoder import Encoder
from sse_matcher.models.encoder.torch_encoder import TorchEncoder

library = pytest.importorskip("sentence_transformers", reason="it is in the test extra")
from sentence_transformers.sentence_transformer.modules import Dense, Normalize, Pooling, Transformer  # noqa: E402

TEXTS = ["go to the kitchen", "stop", "Open the door and go to the door"]
WORDS = "[PAD] [UNK] [CLS] [SEP] [MASK] query : go to the kitchen stop open door and"
WIDTH = 64
PROMPT = {"prompts": {"query": "query: "}, "default_prompt_name": "query"}


@pytest.fixture(scope="module")
def network(tmp_path_factory):
    folder, rows = tmp_path_factory.mktemp("bert"), {word: row for row, word in enumerate(WORDS.split())}
    torch.manual_seed(0)
    sizes = {"hidden_size": WIDTH, "intermediate_size": WIDTH, "num_hidden_layers": 2, "num_attention_heads": 2}
    transformers.BertModel(transformers.BertConfig(vocab_size=len(rows), **sizes)).save_pretrained(folder)
    transformers.BertTokenizer(rows, do_lower_case=False).save_pretrained(folder)
    return folder


@pytest.fixture
def saved(network, tmp_path):
    def save(*modules, **settings):
        model = library.SentenceTransformer(modules=[Transformer(str(network)), *modules], device="cpu", **settings)
        model.save(str(tmp_path / "encoder"), create_model_card=False)
        return tmp_path / "encoder"

    return save


def edit(file, **changes):
    file.write_text(json.dumps({**json.loads(file.read_text()), **changes}))


def assert_same_vectors(folder):
    theirs = library.SentenceTransformer(str(folder), device="cpu").encode(TEXTS, normalize_embeddings=True)
    in_torch = TorchEncoder(str(folder), "cpu")
    assert in_torch.encode(TEXTS).numpy() == pytest.approx(theirs, abs=1e-5)
    assert np.array([each.meaning for each in in_torch.read(TEXTS)]) == pytest.approx(theirs, abs=1e-5)
    assert Encoder(str(folder), "cpu").encode(TEXTS) == pytest.approx(theirs, abs=2e-3)


@pytest.mark.parametrize("mode", Pooling.POOLING_MODES)
@pytest.mark.parametrize("include_prompt", [True, False])
def test_each_pooling_with_a_prompt_and_a_dense_layer(saved, mode, include_prompt):
    assert_same_vectors(saved(Pooling(WIDTH, mode, include_prompt), Dense(WIDTH, 24), **PROMPT))


@pytest.mark.parametrize("activation", [torch.nn.Identity, torch.nn.ReLU, torch.nn.Sigmoid])
def test_layers_run_in_their_order_and_the_vector_is_cut(saved, activation):
    layers = Normalize(), Dense(WIDTH, 32, activation_function=activation()), Dense(32, 24, bias=False), Normalize()
    assert_same_vectors(saved(Pooling(WIDTH), *layers, truncate_dim=16))


def test_the_older_files_with_a_flag_for_each_pooling(saved):
    folder = saved(Pooling(WIDTH), prompts={"query": "query: "})
    flags = {f"pooling_mode_{mode}": True for mode in ("mean_tokens", "max_tokens", "cls_token")}
    (folder / "1_Pooling/config.json").write_text(json.dumps({"word_embedding_dimension": WIDTH, **flags}))
    (folder / "sentence_bert_config.json").write_text('{"max_seq_length": 128, "do_lower_case": true}')
    modules = json.loads((folder / "modules.json").read_text())
    for module in modules:
        module["type"] = f"sentence_transformers.models.{module['type'].rpartition('.')[2]}"
    (folder / "modules.json").write_text(json.dumps(modules))
    assert_same_vectors(folder)


def test_a_bare_network_gets_the_mean(network):
    assert_same_vectors(network)


def test_a_prompt_lies_nowhere_in_the_text(saved):
    folder = str(saved(Pooling(WIDTH), **PROMPT))
    for encoder in (Encoder(folder, "cpu"), TorchEncoder(folder, "cpu")):
        (pieces,) = encoder.read(["go to"])
        assert ["go to"[start:end] for start, end in pieces.spans] == ["", "", "", "go", "to", ""]
        assert len(pieces.states) == 6


def test_another_pooling_does_not_get_the_cached_vectors(saved):
    folder = saved(Pooling(WIDTH))
    before = Encoder(str(folder), "cpu").identity
    edit(folder / "1_Pooling/config.json", pooling_mode="max")
    assert Encoder(str(folder), "cpu").identity != before


@pytest.mark.parametrize(
    ("file", "changes", "named"),
    [
        ("1_Pooling/config.json", {"pooling_mode": "median"}, "the pooling median"),
        ("2_Dense/config.json", {"activation_function": "torch.nn.Mish"}, "Mish"),
        ("2_Dense/config.json", {"use_residual": True}, "use_residual"),
        ("2_Dense/config.json", {"module_input_name": "token_embeddings"}, "token_embeddings"),
        ("config_sentence_transformers.json", {"model_type": "SparseEncoder"}, "SparseEncoder"),
        ("config_sentence_transformers.json", {"default_prompt_name": "lost"}, "'lost' is missing"),
        ("1_Pooling/config.json", {"pooling_mode": ["mean", "max"]}, "cannot be loaded"),
    ],
)
def test_what_cannot_be_followed_is_refused(saved, file, changes, named):
    folder = saved(Pooling(WIDTH), Dense(WIDTH, 24))
    edit(folder / file, **changes)
    with pytest.raises(MatcherError, match=named):
        Encoder(str(folder), "cpu")


def test_an_unknown_module_and_missing_weights_are_refused(saved):
    folder = saved(Pooling(WIDTH), Dense(WIDTH, 24))
    (folder / "2_Dense/model.safetensors").unlink()
    with pytest.raises(MatcherError, match=r"has no 2_Dense/model\.safetensors"):
        Encoder(str(folder), "cpu")
    modules = json.loads((folder / "modules.json").read_text())
    (folder / "modules.json").write_text(json.dumps([*modules[:2], {"path": "2_Dense", "type": "my_code.Dense"}]))
    with pytest.raises(MatcherError, match=r"modules\.json asks for .* my_code\.Dense"):
        Encoder(str(folder), "cpu")


class Hub(SimpleHTTPRequestHandler):
    """Serves a folder as a mirror of the hub does, with a plain 404 for a file that it lacks."""

    def end_headers(self):
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", hashlib.sha256(self.path.encode()).hexdigest())
        super().end_headers()


def run(code, port, cache):
    variables = {"HF_ENDPOINT": f"http://127.0.0.1:{port}", "HF_HOME": str(cache), "HF_HUB_CACHE": str(cache)}
    environment = {**os.environ, **variables, "HF_HUB_OFFLINE": "0", "no_proxy": "127.0.0.1"}
    return subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("bare", [False, True])
def test_a_download_brings_the_layers_and_then_needs_no_network(saved, network, tmp_path, bare):
    folder = network if bare else saved(Pooling(WIDTH, "max"), Dense(WIDTH, 24), Normalize(), **PROMPT)
    shutil.copytree(folder, tmp_path / "hub/some/model/resolve/main")
    code = (
        "from sse_matcher.models.encoder.encoder import Encoder\n"
        "print(Encoder('some/model', 'cpu').encode(['go'])[0].tolist())"
    )
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Hub, directory=tmp_path / "hub")) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        first = run(code, server.server_port, tmp_path / "cache")
        server.shutdown()
        assert first.returncode == 0, first.stderr
        second = run(code, server.server_port, tmp_path / "cache")
        next((tmp_path / "cache").rglob("modules.json")).unlink()
        in_part = run(code, server.server_port, tmp_path / "cache")
    assert json.loads(first.stdout) == Encoder(str(folder), "cpu").encode(["go"])[0].tolist()
    assert (second.stdout, second.stderr) == (first.stdout, "")
    assert "only in part" in in_part.stderr
