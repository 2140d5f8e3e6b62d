"""What holds for every form of both networks."""

import hashlib
import json

import pytest
import torch

from sse_matcher import Matcher, MatcherError
from sse_matcher.files.shipped import shipped
from sse_matcher.models.dssm.on_cpu import CpuDssm
from sse_matcher.models.exported import GRAPHS, Exported
from sse_matcher.models.folder import load_model, save_model
from sse_matcher.models.pair import PairModel
from sse_matcher.models.tensors import save_tensors
from sse_train.export import export_model

CPU = "cpu"
EXAMPLES = ["a", "", "a b c", "c b a ab", "开门", "a b c " * 24 + "b"]
PAIRS = [("b c", example) for example in EXAMPLES]
every_form = pytest.mark.parametrize("recipe", ["3dssm", "3dssm-bq-compact", "sscnn", "sscnn-paper"])


@every_form
def test_cached_scores_in_a_batch_equal_each_pair_run_alone(untrained, recipe):
    network = untrained(recipe)
    model = PairModel(network)
    model.remember(EXAMPLES)
    alone = [network(network.read([first]), network.read([second])).sigmoid().item() for first, second in PAIRS]
    assert max(alone) - min(alone) > 1e-3
    assert model.score(PAIRS) == pytest.approx(alone, abs=1e-5)


@every_form
def test_remembered_examples_are_not_read_again(untrained, recipe, monkeypatch):
    network = untrained(recipe)
    model, read, seen = PairModel(network), network.read, []
    model.remember(EXAMPLES[:-1])
    monkeypatch.setattr(network, "read", lambda texts: seen.extend(texts) or read(texts))
    model.score(PAIRS[:-1])
    assert seen == ["b c"]


@every_form
def test_both_ends_of_a_long_sentence_count(untrained, recipe):
    middle = "a b " * 40
    pairs = [(f"{x} {middle}{y}", f"b {middle}b") for x, y in ("aa", "ca", "ac")]
    assert len(set(PairModel(untrained(recipe)).score(pairs))) == 3


@every_form
def test_a_saved_model_scores_the_same_and_so_does_its_export(untrained, recipe, tmp_path):
    network = untrained(recipe)
    scores = PairModel(network).score(PAIRS)
    save_model(tmp_path, network)
    # The aligned form's own graphs round differently, and have a test of their own.
    saved = PairModel(load_model(tmp_path, CPU)) if recipe == "3dssm" else PairModel.load(str(tmp_path), CPU)
    assert saved.score(PAIRS) == scores
    export_model(tmp_path)
    assert isinstance(PairModel.load(str(tmp_path), CPU).network, CpuDssm if recipe == "3dssm" else Exported)
    exported = PairModel(Exported.find(tmp_path))
    exported.remember(EXAMPLES)
    assert exported.score(PAIRS) == pytest.approx(scores, abs=1e-4)


@pytest.mark.parametrize("fault", ["other weights", "cut", "missing"])
def test_graphs_that_do_not_fit_are_passed_over_with_a_warning(untrained, tmp_path, caplog, fault):
    network = untrained("3dssm-bq-compact")
    save_model(tmp_path, network)
    export_model(tmp_path)
    if fault == "other weights":
        network.move_threshold(1)
        save_model(tmp_path, network)
    elif fault == "cut":
        (tmp_path / GRAPHS[0]).write_bytes((tmp_path / GRAPHS[0]).read_bytes()[:99])
    else:
        (tmp_path / GRAPHS[1]).unlink()
    assert PairModel.load(str(tmp_path), CPU).score(PAIRS) == PairModel(network).score(PAIRS)
    assert "sse-train export" in caplog.text


def test_the_shipped_graphs_belong_to_the_shipped_weights():
    assert Exported.find(shipped("sscnn"))


@pytest.mark.parametrize(
    "changes",
    [
        (),
        ("network.exact=false", "network.topic=0", "network.depth=1"),
        ("network.first.kernel=[3, 1, 8]", "network.second.kernel=[5, 1, 4]", "network.hidden=128"),
        ("network.second.kernel=[1, 1, 4]", "network.depth=3", "network.attention=24", "network.first.filters=5"),
    ],
)
def test_the_aligned_forms_own_graphs_score_like_its_network(untrained, tmp_path, changes):
    network = untrained("3dssm", *changes)
    norm = network.predict[-1][-1]
    norm.running_mean += 0.1
    norm.running_var /= 3
    save_model(tmp_path, network)
    model = PairModel.load(str(tmp_path), CPU)
    model.remember(EXAMPLES[1:])
    for pairs in (PAIRS, PAIRS[3:4], [(first, second) for first in EXAMPLES for second in EXAMPLES]):
        assert model.score(pairs) == pytest.approx(PairModel(network).score(pairs), abs=1e-4)


@pytest.mark.parametrize("change", ["network.hidden=128", "network.depth=3", "network.exact=false"])
def test_weights_of_another_network_are_named(untrained, tmp_path, change):
    save_model(tmp_path, untrained("3dssm", change))
    save_tensors(untrained("3dssm").state_dict(), tmp_path / "weights.safetensors")
    with pytest.raises(MatcherError, match=f"{tmp_path}: the model cannot be read"):
        PairModel.load(str(tmp_path), CPU)


def test_the_shipped_3dssm_still_has_the_vectors_that_sscnn_was_trained_on():
    files = [shipped("3dssm") / name for name in ("vectors.safetensors", "vocabulary.json")]
    assert [hashlib.sha256(file.read_bytes()).hexdigest()[:12] for file in files] == ["fb617b820fd1", "0f9b7d9f70b3"]


@pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")
@every_form
def test_cuda_scores_like_the_cpu(untrained, recipe, tmp_path):
    save_model(tmp_path, untrained(recipe))
    on_cpu, on_gpu = (PairModel.load(str(tmp_path), name) for name in ("cpu", "cuda"))
    assert on_gpu.score(PAIRS) == pytest.approx(on_cpu.score(PAIRS), abs=5e-3)
    on_gpu.remember(EXAMPLES)
    # More pairs than a CUDA graph holds, as many, and then fewer, which must not see what the others left.
    for pairs in (PAIRS * 5, PAIRS[:4] * 4, [("c a", "a b c"), ("开门", "b")], PAIRS[:1]):
        assert on_gpu.score(pairs) == pytest.approx(on_cpu.score(pairs), abs=5e-3)


@every_form
def test_gradients_stay_finite_in_mixed_precision(untrained, recipe, monkeypatch):
    network = untrained(recipe).train()
    read = network.read(EXAMPLES[:-1])
    device = "cuda" if torch.cuda.is_available() else "cpu"
    # Not every CPU has oneDNN's 16-bit LSTM.
    monkeypatch.setattr(torch.backends.mkldnn, "enabled", False)
    with torch.autocast(device):
        network.to(device)(read, read[::-1]).float().sigmoid().square().mean().backward()
    assert all(parameter.grad.isfinite().all() for parameter in network.parameters())


@pytest.mark.parametrize("file", ["config.json", "weights.safetensors", "vectors.safetensors", "vocabulary.json"])
def test_a_damaged_model_is_named(untrained, tmp_path, file):
    save_model(tmp_path, untrained("3dssm"))
    (tmp_path / file).write_bytes((tmp_path / file).read_bytes()[:20])
    with pytest.raises(MatcherError, match=f"{tmp_path}: the model cannot be read"):
        load_model(tmp_path, CPU)
    with pytest.raises(MatcherError, match=f"{tmp_path}: the model cannot be read"):
        PairModel.load(str(tmp_path), CPU)


@every_form
def test_weights_that_are_not_numbers_are_refused(untrained, recipe, tmp_path):
    network = untrained(recipe)
    next(network.parameters()).data.view(-1)[0] = torch.nan
    save_model(tmp_path, network)
    with pytest.raises(MatcherError, match="weights are not numbers"):
        PairModel.load(str(tmp_path), CPU)


def test_a_score_that_is_not_a_number_is_an_error_and_no_match(examples, monkeypatch):
    matcher = Matcher.from_bank(examples / "demo.yaml", "none")
    monkeypatch.setattr(PairModel, "score", lambda _, pairs, halves: [torch.nan] * len(pairs))
    with pytest.raises(MatcherError, match="not a number"):
        matcher.match("I like turtles")


def test_a_newer_format_asks_for_an_upgrade(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps({"format_version": 2, "model": "3dssm"}))
    with pytest.raises(MatcherError, match="Upgrade"):
        load_model(tmp_path, CPU)
