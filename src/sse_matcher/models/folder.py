"""A model folder: config.json, weights.safetensors and the vectors with their vocabulary."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file

from sse_matcher.errors import MatcherError
from sse_matcher.models.dssm.aligned import AlignedDssm
from sse_matcher.models.dssm.config import DssmConfig
from sse_matcher.models.dssm.network import Dssm
from sse_matcher.models.network import PairNetwork
from sse_matcher.models.sscnn.across import AcrossSscnn
from sse_matcher.models.sscnn.config import SscnnConfig
from sse_matcher.models.sscnn.paper import Sscnn
from sse_matcher.models.vectors import Vectors, save_tensors
from sse_matcher.search.tuning import KIND
from sse_matcher.shipped import shipped

FORMAT_VERSION = 1
DAMAGE = (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError)
"""What reading a missing, cut or mismatched file raises."""

CONFIGS: dict[str, type[DssmConfig | SscnnConfig]] = {"3dssm": DssmConfig, "sscnn": SscnnConfig}
_CONFIG, WEIGHTS = "config.json", "weights.safetensors"


def find_model(name: str) -> Path:
    folder = shipped(name) if name in CONFIGS else Path(name).expanduser()
    if not (folder / _CONFIG).is_file():
        raise MatcherError(
            f'pair model "{name}" is neither a shipped model nor a folder with a {_CONFIG}. '
            "Use 3dssm, sscnn, none, or a folder that sse-train wrote."
        )
    return folder


def build_network(config: DssmConfig | SscnnConfig, vectors: Vectors) -> PairNetwork[Any]:
    network: PairNetwork[Any]
    if isinstance(config, DssmConfig):
        network = (AlignedDssm if config.align else Dssm)(config, vectors)
    else:
        network = (AcrossSscnn if config.across else Sscnn)(config, vectors)
    return network.to(vectors.table.device)


def save_model(folder: Path, network: PairNetwork[Any]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    network.vectors.save(folder)
    save_tensors(network.state_dict(), folder / WEIGHTS)
    config = {"format_version": FORMAT_VERSION, "model": network.name, "network": network.config.model_dump()}
    (folder / _CONFIG).write_text(json.dumps(config, indent=2) + "\n", "utf-8")


def load_model(folder: Path, device: torch.device) -> PairNetwork[Any]:
    try:
        config = json.loads((folder / _CONFIG).read_text("utf-8-sig"))
        if config["model"] == KIND:
            raise MatcherError(f"{folder}: this is a tuned encoder, not a pair model. Give it as the encoder option.")
        if config["format_version"] != FORMAT_VERSION or config["model"] not in CONFIGS:
            raise MatcherError(
                f"{folder}: this is a {config['model']} model of format {config['format_version']}, and this release "
                f"reads {' and '.join(CONFIGS)} models of format {FORMAT_VERSION}. Upgrade sse-matcher."
            )
        settings = CONFIGS[config["model"]].model_validate(config["network"])
        network = build_network(settings, Vectors.load(folder, device))
        network.load_state_dict(load_file(folder / WEIGHTS))
    except DAMAGE as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else " ".join(str(error).split())[:200]
        raise MatcherError(
            f"{folder}: the model cannot be read ({cause}). Copy the whole folder that sse-train wrote, or train again."
        ) from error
    return network.eval()
