import json
import os
import random
import socket
import subprocess
import sys

import pytest
import torch
import yaml
from safetensors.torch import load_file
from typer.testing import CliRunner

from sse_matcher import MatcherError
from sse_matcher.models.vectors import Vectors
from sse_train.cli import app
from sse_train.metrics import best_threshold
from sse_train.pairs import Pair
from sse_train.trainer import Trainer

LEARNED = {"sscnn": 0.9, "sscnn-paper": 0.6}
WINDOW = {"kernel": [1, 1, 2], "stride": [1, 1, 2]}


def sse_train(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def write_recipe(folder, align=False, epochs=6):
    network = {"hidden": 16, "depth": 1, "dropout": 0, "tokens": 4, "align": align, "pool": WINDOW}
    recipe = {
        "model": "3dssm",
        "vectors": {"size": 16, "epochs": 20},
        "network": {**network, "first": {"filters": 8, **WINDOW}, "second": {"filters": 8, **WINDOW}},
        "training": {"epochs": epochs, "batch": 32, "optimiser": "adamw", "learning_rate": 0.02},
    }
    (folder / "recipe.yaml").write_text(yaml.safe_dump(recipe))
    return folder / "recipe.yaml"


@pytest.fixture
def data(tmp_path):
    """Two sentences mean the same if they have the same verb."""
    chance = random.Random(0)
    things = {"open": ["gate", "box", "lid"], "wash": ["cup", "car", "dog"]}
    for split, count, extra in (("train", 600, ""), ("dev", 100, " zebra")):
        rows = ["sentence1\tsentence2\tlabel"]
        for _ in range(count):
            one, other = chance.choices(list(things), k=2)
            first, second = (f"{verb} the {chance.choice(things[verb])}" for verb in (one, other))
            rows.append(f"{first}{extra * (len(rows) == 1)}\t{second}\t{int(one == other)}")
        (tmp_path / f"{split}.tsv").write_text("\n".join(rows))
    return tmp_path


@pytest.mark.parametrize("align", [False, True])
def test_a_tiny_model_learns_and_loads_in_the_matcher(data, matcher_for, align):
    sse_train("train", write_recipe(data, align), "--data", data, "--output", data / "model")
    assert json.loads(sse_train("eval", data / "model", data / "dev.tsv", "--json"))["accuracy"] > 0.9
    matcher = matcher_for(
        "commands: {open: {examples: [open the gate]}, wash: {examples: [wash the cup]}}",
        pair_model=str(data / "model"),
    )
    scores = {candidate.name: candidate.pair_score for candidate in matcher.match("wash the car").candidates}
    assert scores["wash"] > 0.5 > scores["open"]


def test_word2vec_sees_the_training_text_alone(data):
    sse_train("embed", write_recipe(data), "--data", data, "--output", data / "vectors")
    words = Vectors.load(data / "vectors").vocabulary.words
    assert ("gate" in words, "zebra" in words) == (True, False)


def test_a_run_that_was_killed_ends_as_an_unbroken_one(data, monkeypatch):
    recipe = write_recipe(data, epochs=3)
    sse_train("embed", recipe, "--data", data, "--output", data / "vectors")
    train = ["train", recipe, "--data", data, "--vectors", data / "vectors", "--output"]
    sse_train(*train, data / "unbroken")
    whole_epoch, epochs_run = Trainer._epoch, []

    def dies_once(self, epoch):
        epochs_run.append(epoch)
        if epochs_run == [0, 1]:
            raise MemoryError
        return whole_epoch(self, epoch)

    monkeypatch.setattr(Trainer, "_epoch", dies_once)
    with pytest.raises(MemoryError):
        sse_train(*train, data / "resumed")
    sse_train(*train, data / "resumed")
    assert epochs_run == [0, 1, 1, 2]
    assert (data / "resumed/weights.safetensors").read_bytes() == (data / "unbroken/weights.safetensors").read_bytes()


def test_a_finished_model_is_never_overwritten(data):
    (data / "config.json").write_text("{}")
    with pytest.raises(MatcherError, match="already"):
        sse_train("train", write_recipe(data), "--data", data, "--output", data)


def test_a_bad_recipe_names_the_key(data):
    recipe = write_recipe(data, epochs=0)
    with pytest.raises(MatcherError, match=r"training\.epochs"):
        sse_train("train", recipe, "--data", data, "--output", data / "model")


@pytest.mark.parametrize("change", ["training.speed=2", "epochs", "nothing.here=1", "seed=["])
def test_a_bad_change_is_named(data, change):
    with pytest.raises(MatcherError, match="--set"):
        sse_train("train", write_recipe(data), "--data", data, "--output", data / "model", "--set", change)


def test_kernels_that_do_not_fit_are_refused(data):
    with pytest.raises(MatcherError, match="larger than the cube"):
        sse_train("train", write_recipe(data), "--data", data, "--output", data / "model", "--set", "network.hidden=2")


def test_the_seed_decides_the_weights(data):
    recipe, weights = write_recipe(data, epochs=1), []
    sse_train("embed", recipe, "--data", data, "--output", data / "vectors")
    for number, seed in enumerate((1, 1, 2)):
        output = data / str(number)
        sse_train(
            "train", recipe, "--data", data, "--vectors", data / "vectors", "--output", output, f"--set=seed={seed}"
        )
        weights.append((output / "weights.safetensors").read_bytes())
    assert weights[0] == weights[1] != weights[2]


def test_training_stops_early_and_keeps_the_best_epoch(data, monkeypatch):
    measures, seen = iter([0.6, 0.9, 0.7, 0.8, 1.0]), []

    def measure(self):
        seen.append(self._network.first.weight.detach().clone())
        return next(measures)

    monkeypatch.setattr(Trainer, "_measure", measure)
    sse_train("train", write_recipe(data), "--data", data, "--output", data / "model", "--set", "training.patience=2")
    assert len(seen) == 4
    assert torch.equal(load_file(data / "model/weights.safetensors")["first.weight"], seen[1])
    assert (data / "model/training.png").read_bytes().startswith(b"\x89PNG")


def test_the_threshold_is_the_best_cut_on_the_dev_pairs():
    class Overrating:
        def score(self, pairs):
            return [float(first) for first, _ in pairs]

    pairs = [Pair(str(score), "", float(score > 0.85)) for score in (0.6, 0.7, 0.8, 0.9, 0.95)]
    assert 0.8 < torch.tensor(best_threshold(Overrating(), [pairs])).sigmoid() <= 0.9


def test_two_processes_train_one_model(data):
    run = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1"]
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        run.append(f"--master-port={free.getsockname()[1]}")
    train = ["train", write_recipe(data, align=True), "--data", data, "--output", data / "model", "--device", "cpu"]
    environment = {**os.environ, "GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"}
    done = subprocess.run(
        [*run, "-m", "sse_train", *train], env=environment, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr
    assert (done.stderr.count("Training in 2 processes"), done.stderr.count("epoch 1:")) == (1, 1)
    assert json.loads(sse_train("eval", data / "model", data / "dev.tsv", "--json"))["accuracy"] > 0.9


@pytest.mark.parametrize("recipe", ["sscnn", "sscnn-paper"])
def test_sscnn_learns_from_glove_and_ready_made_parses(data, recipe, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(data / "cache"))
    chance = random.Random(0)
    words = ["the", "open", "wash", "gate", "box", "lid", "cup", "car", "dog"]
    lines = [f"{word} {' '.join(str(chance.gauss(0, 1)) for _ in range(8))}\n" for word in words]
    (data / "glove.txt").write_text("".join(lines))
    rows = [(1, "open", 0, "root"), (2, "the", 3, "det"), (3, "gate", 1, "obj")]
    (data / "trees.conllu").write_text("".join(f"{n}\t{w}\t_\t_\t_\t_\t{h}\t{r}\t_\t_\n" for n, w, h, r in rows))
    given = ["--vectors", data / "glove.txt", "--parses", data / "trees.conllu", "--set", "training.epochs=12"]
    sse_train("train", recipe, "--data", data, "--output", data / "model", *given)
    assert json.loads(sse_train("eval", data / "model", data / "dev.tsv", "--json"))["pearson"] > LEARNED[recipe]
    assert Vectors.load(data / "model").vocabulary.words == words
