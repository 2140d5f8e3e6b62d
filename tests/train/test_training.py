import json
import random

import pytest
import torch
import yaml
from typer.testing import CliRunner

from sse_matcher import MatcherError
from sse_matcher.models.vectors import Vectors
from sse_train.cli import app
from sse_train.trainer import Trainer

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
    words = Vectors.load(data / "vectors", torch.device("cpu")).vocabulary.words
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
