"""What a sentence-transformers folder says to do around its network: a prompt before it, pooling and layers after."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from sse_matcher.errors import MatcherError
from sse_matcher.models.encoder.pooling import ACTIVATIONS, MODES, Dense, Layer, Pooling, normalised

LIST, SETTINGS, NETWORK_SETTINGS = "modules.json", "config_sentence_transformers.json", "sentence_bert_config.json"
CONFIG, WEIGHTS = "config.json", "model.safetensors"
_USUAL_POOLING = "1_Pooling"
_SENTENCE = "sentence_embedding"
_FLAGS = {
    "cls_token": "cls",
    "max_tokens": "max",
    "mean_tokens": "mean",
    "mean_sqrt_len_tokens": "mean_sqrt_len_tokens",
    "weightedmean_tokens": "weightedmean",
    "lasttoken": "lasttoken",
}
"""Before version 6 each way to pool had a flag, and their vectors are joined in this order."""


def module_files(find: Callable[[str], Path | None], find_optional: Callable[[str], Path | None]) -> list[Path]:
    """Asks for each file that `Modules` may read, and gives those that are there.

    A copy that has the list of modules has the settings too, if the model has any.
    """
    found = [find_optional(SETTINGS), find_optional(NETWORK_SETTINGS), listed := find(LIST)]
    if listed is None:
        found.append(find_optional(f"{_USUAL_POOLING}/{CONFIG}"))
    for kind, path in _listed(listed)[1:] if listed else []:
        found.append((find if kind in ("Pooling", "Dense") else find_optional)(f"{path}/{CONFIG}"))
        found.append(find(f"{path}/{WEIGHTS}") if kind == "Dense" else None)
    return [file for file in found if file]


def _listed(file: Path) -> list[tuple[str, str]]:
    """Each module's kind and folder. The library's own are known by their last name, which every version shares."""
    named = [(each["type"], each["path"]) for each in json.loads(file.read_bytes())]
    return [(kind.rpartition(".")[2] if kind.startswith("sentence_transformers.") else kind, at) for kind, at in named]


class Modules:
    """Follows `SentenceTransformer.encode`, or refuses. `max_seq_length` is not kept to: no word may go unread."""

    def __init__(self, name: str, folder: Path, config: Mapping[str, Any]) -> None:
        self._name, self._folder = name, folder
        self.files = module_files(self._find, self._find)
        settings, network = self._read(SETTINGS), self._read(NETWORK_SETTINGS)
        self._expect(SETTINGS, settings, model_type="SentenceTransformer")
        self._expect(NETWORK_SETTINGS, network, transformer_task="feature-extraction", processing_kwargs=None)
        if "message" in network.get("modality_config", ()):
            raise self._refusal(NETWORK_SETTINGS, "a chat template")
        default = settings.get("default_prompt_name")
        self.prompt: str = settings["prompts"][default] or "" if default else ""
        self.lowers = bool(network.get("do_lower_case"))
        pooling, layers = self._after_network(config)
        self.pools_prompt = bool(pooling.get("include_prompt", True))
        self.pooling = Pooling(self._modes(pooling), layers, settings.get("truncate_dim"))

    def _after_network(self, config: Mapping[str, Any]) -> tuple[dict[str, Any], list[Layer]]:
        if not self._find(LIST):
            causal = (config.get("architectures") or [""])[0].endswith("ForCausalLM") and config.get("is_causal", True)
            return self._read(f"{_USUAL_POOLING}/{CONFIG}") or {"pooling_mode": "lasttoken" if causal else "mean"}, []
        listed = _listed(self._folder / LIST)
        kinds = [kind for kind, _ in listed]
        if kinds[:2] != ["Transformer", "Pooling"] or not {"Dense", "Normalize", "Dropout"}.issuperset(kinds[2:]):
            raise self._refusal(LIST, f"the modules {', '.join(kinds)}")
        layers = [self._layer(kind, path) for kind, path in listed[2:] if kind != "Dropout"]
        return json.loads((self._folder / listed[1][1] / CONFIG).read_bytes()), layers

    def _modes(self, pooling: Mapping[str, Any]) -> list[str]:
        flagged = [mode for flag, mode in _FLAGS.items() if pooling.get(f"pooling_mode_{flag}")]
        chosen = pooling.get("pooling_mode") or flagged or "mean"
        modes = [chosen] if isinstance(chosen, str) else chosen
        if not MODES.keys() >= set(modes):
            raise self._refusal(f"the pooling's {CONFIG}", f"the pooling {chosen}")
        return modes

    def _layer(self, kind: str, path: str) -> Layer:
        file = f"{path}/{CONFIG}"
        self._expect(file, self._read(file), module_input_name=_SENTENCE, module_output_name=_SENTENCE)
        if kind == "Normalize":
            return normalised
        config = json.loads((self._folder / file).read_bytes())
        self._expect(file, config, use_residual=False)
        activation = config.get("activation_function", "torch.nn.Tanh")
        if not activation.startswith("torch.") or activation.rpartition(".")[2] not in ACTIVATIONS:
            raise self._refusal(file, f"the activation {activation}")
        if not self._find(f"{path}/{WEIGHTS}"):
            raise MatcherError(
                f'encoder "{self._name}" has no {path}/{WEIGHTS}. '
                "Load it in sentence-transformers, save it to a folder, and give that."
            )
        weights = {name: each.astype(np.float32) for name, each in load_file(self._folder / path / WEIGHTS).items()}
        matrix = weights["linear.weight"]
        bias = weights["linear.bias"] if config.get("bias", True) else np.zeros(len(matrix), np.float32)
        return Dense(matrix, bias, ACTIVATIONS[activation.rpartition(".")[2]]).apply

    def _read(self, file: str) -> dict[str, Any]:
        return json.loads(found.read_bytes()) if (found := self._find(file)) else {}

    def _find(self, file: str) -> Path | None:
        return self._folder / file if (self._folder / file).is_file() else None

    def _expect(self, file: str, settings: Mapping[str, Any], **usual: object) -> None:
        for key, value in usual.items():
            if settings.get(key) and settings[key] != value:
                raise self._refusal(file, f"{key} {settings[key]}")

    def _refusal(self, file: str, what: str) -> MatcherError:
        return MatcherError(
            f'encoder "{self._name}": {file} asks for {what}, which sse-matcher cannot run. '
            "Use an encoder that is a Transformer and a Pooling, with plain Dense or Normalize layers after them."
        )
