"""A model folder as a torch network: config.json, weights.safetensors and the vectors with their vocabulary."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file

from sse_matcher.models.config import CONFIG, FORMAT_VERSION, WEIGHTS, reading
from sse_matcher.models.dssm.aligned import AlignedDssm
from sse_matcher.models.dssm.config import DssmConfig
from sse_matcher.models.dssm.network import Dssm
from sse_matcher.models.network import PairNetwork
from sse_matcher.models.sscnn.across import AcrossSscnn
from sse_matcher.models.sscnn.config import SscnnConfig
from sse_matcher.models.sscnn.paper import Sscnn
from sse_matcher.models.tensors import save_tensors
from sse_matcher.models.vectors import Vectors


def build_network(config: DssmConfig | SscnnConfig, vectors: Vectors) -> PairNetwork[Any]:
    if isinstance(config, DssmConfig):
        return (AlignedDssm if config.align else Dssm)(config, vectors)
    return (AcrossSscnn if config.across else Sscnn)(config, vectors)


def save_model(folder: Path, network: PairNetwork[Any]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    network.vectors.save(folder)
    save_tensors(network.state_dict(), folder / WEIGHTS)
    config = {"format_version": FORMAT_VERSION, "model": network.name, "network": network.config.model_dump()}
    (folder / CONFIG).write_text(json.dumps(config, indent=2) + "\n", "utf-8")


def load_model(folder: Path, device: torch.device | str) -> PairNetwork[Any]:
    with reading(folder) as config:
        network = build_network(config, Vectors.load(folder))
        network.load_state_dict(load_file(folder / WEIGHTS))
    return network.to(device).eval()
