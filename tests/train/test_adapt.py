import json
import shutil

import numpy as np
import pytest
import torch

from sse_matcher import Matcher, MatcherError
from sse_matcher.models.encoder.encoder import Encoder
from sse_matcher.models.encoder.tuning import choose_encoders
from sse_train.adapt.run import Plan, adapt

CPU = torch.device("cpu")
# No encoder knows beforehand that these belong together.
ALIKE = ["hoist the gaff", "the kettle is singing", "purple tuesday", "mind the herring"]
OTHER = ["lower the gaff", "the kettle is silent", "green tuesday", "feed the herring"]
BANK = f"commands: {{a1: {{examples: {ALIKE}}}, b2: {{examples: {OTHER}}}}}"


@pytest.fixture(scope="module")
def adapted(bank_file, tmp_path_factory):
    folder = tmp_path_factory.mktemp("adapted") / "model"
    adapt([bank_file(BANK)], folder, "auto", (), Plan(epochs=10, minutes=5, learning_rate=2e-3), CPU)
    return folder


def separation(option):
    choice = choose_encoders(option, ["en"])["en"]
    encoder = Encoder(choice.base, "cpu", choice.changes)
    alike, other = encoder.encode(ALIKE), encoder.encode(OTHER)
    return float(np.triu(alike @ alike.T, 1).sum() / 6 - (alike @ other.T).mean())


def test_adapting_draws_an_entry_together_and_away_from_others(adapted):
    assert separation(str(adapted)) > separation("auto") + 0.05


def test_the_output_is_an_ordinary_encoder_option(adapted, bank_file):
    result = Matcher.from_bank(bank_file(BANK), encoder=str(adapted)).match("hoist that gaff")
    assert result.candidates[0].name == "a1"


def test_the_output_holds_its_base_so_that_it_outlives_the_release(adapted, tmp_path):
    moved = shutil.copytree(adapted, tmp_path / "moved")
    assert choose_encoders(str(moved), ["en"])["en"].base == str(moved / "en")
    assert separation(str(moved)) == separation(str(adapted))


def test_a_language_that_was_not_tuned_keeps_the_default(adapted):
    assert choose_encoders(str(adapted), ["zh"]) == choose_encoders("auto", ["zh"])


def test_the_output_given_as_a_pair_model_says_where_it_belongs(adapted, bank_file):
    with pytest.raises(MatcherError, match="Give it as the encoder option"):
        Matcher.from_bank(bank_file(BANK), encoder="none", pair_model=str(adapted))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / "en.safetensors").write_bytes(b"cut"), "Copy the whole folder"),
        (lambda folder: (folder / "en.safetensors").unlink(), "Copy the whole folder"),
        (lambda folder: shutil.rmtree(folder / "en"), "Copy the whole folder"),
        (lambda folder: (folder / "config.json").write_text("{"), "Copy the whole folder"),
        (lambda folder: (folder / "config.json").write_text(json.dumps({"format_version": 3})), "Upgrade"),
    ],
)
def test_a_damaged_or_newer_folder_is_refused(adapted, bank_file, tmp_path, damage, message):
    damage(folder := shutil.copytree(adapted, tmp_path / "copy"))
    with pytest.raises(MatcherError, match=message):
        Matcher.from_bank(bank_file(BANK), encoder=str(folder))


def test_an_earlier_output_is_never_overwritten(adapted, bank_file):
    with pytest.raises(MatcherError, match="a model here already"):
        adapt([bank_file(BANK)], adapted, "auto", (), Plan(1, 1), CPU)


def test_a_bank_with_nothing_to_learn_is_refused(bank_file, tmp_path):
    with pytest.raises(MatcherError, match="too little to learn from"):
        adapt([bank_file("commands: {wave: {examples: [wave]}}")], tmp_path, "auto", (), Plan(1, 1), CPU)
