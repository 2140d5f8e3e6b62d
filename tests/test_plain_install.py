"""What works without the extras, and what the rest says. `scripts/check-install` tries real installs."""

import json
import shutil
import subprocess
import sys

import pytest

from sse_matcher.files.shipped import shipped

WITHOUT_EXTRAS = "import sys; sys.modules.update(dict.fromkeys(['torch', 'transformers', 'scipy', 'stanza']))\n"
COMMAND = "from sse_matcher.cli import main; main()"


def plain(code, *arguments):
    command = [sys.executable, "-c", WITHOUT_EXTRAS + code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


@pytest.mark.parametrize("pair_model", ["3dssm", "sscnn"])
def test_both_shipped_pair_models_match(examples, pair_model):
    done = plain(COMMAND, "match", "--json", "--bank", examples / "demo.yaml", "--pair-model", pair_model, "去厨房吧")
    assert json.loads(done.stdout)["intents"][0]["name"] == "go_to", done.stderr


def test_a_gpu_that_is_asked_for_names_its_extra():
    done = plain(COMMAND, "similarity", "--device", "cuda", "a", "b")
    assert (done.returncode, 'pip install ".[gpu]"' in done.stderr) == (2, True)


def test_a_gpu_that_auto_cannot_use_is_mentioned_once():
    done = plain(
        "from sse_matcher.models.runtime import device; device._has_nvidia_driver = lambda: True\n"
        "print(device.choose_device('auto'), device.choose_device('auto'))"
    )
    assert (done.stdout, done.stderr.count('pip install ".[gpu]"')) == ("cpu cpu\n", 1)


def test_a_model_that_was_not_exported_names_its_extra_and_the_export(tmp_path):
    folder = shutil.copytree(shipped("sscnn"), tmp_path / "model", ignore=shutil.ignore_patterns("*.onnx"))
    done = plain(COMMAND, "similarity", "--pair-model", folder, "a", "b")
    assert (done.returncode, '".[train]"' in done.stderr, "sse-train export" in done.stderr) == (2, True, True)


def test_an_encoder_that_is_no_bert_names_its_extra(examples, tmp_path):
    for name in ("tokenizer.json", "model.safetensors"):
        (tmp_path / name).touch()
    (tmp_path / "config.json").write_text('{"model_type": "mpnet"}')
    done = plain(COMMAND, "match", "--bank", examples / "demo.yaml", "--encoder", tmp_path, "stop")
    assert (done.returncode, 'pip install ".[gpu]"' in done.stderr) == (2, True)


def test_training_names_its_extra(tmp_path):
    done = plain("from sse_train.cli import main; main()", "export", tmp_path)
    assert (done.returncode, "torch" in done.stderr, '".[train]"' in done.stderr) == (2, True, True)
