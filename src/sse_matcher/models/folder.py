"""A model folder: config.json, weights.safetensors and the vectors with their vocabulary."""

from __future__ import annotations

import json
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file

from sse_matcher.errors import MatcherError
from sse_matcher.models.dssm.aligned import AlignedDssm
from sse_matcher.models.dssm.config import DssmConfig
from sse_matcher.models.dssm.network import Dssm
from sse_matcher.models.vectors import Vectors, save_tensors

FORMAT_VERSION = 1
DAMAGE = (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError)
"""What reading a missing, cut or mismatched file raises."""

_CONFIG, _WEIGHTS = "config.json", "weights.safetensors"


def shipped(name: str) -> Path:
    """A file or folder of models/, which a wheel holds inside the package."""
    package = Path(__file__).resolve().parents[1]
    return package / "shipped" / name if (package / "shipped").is_dir() else package.parents[1] / "models" / name


def find_model(name: str) -> Path:
    folder = shipped(name) if name == "3dssm" else Path(name).expanduser()
    if not (folder / _CONFIG).is_file():
        raise MatcherError(
            f'pair model "{name}" is neither a shipped model nor a folder with a {_CONFIG}. '
            "Use 3dssm, none, or a folder that sse-train wrote."
        )
    return folder


def build_network(config: DssmConfig, vectors: Vectors) -> Dssm:
    return (AlignedDssm if config.align else Dssm)(config, vectors.table).to(vectors.table.device)


def save_model(folder: Path, network: Dssm, vectors: Vectors) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    vectors.save(folder)
    save_tensors(network.state_dict(), folder / _WEIGHTS)
    config = {"format_version": FORMAT_VERSION, "model": "3dssm", "network": network.config.model_dump()}
    (folder / _CONFIG).write_text(json.dumps(config, indent=2) + "\n", "utf-8")


def load_model(folder: Path, device: torch.device) -> tuple[Dssm, Vectors]:
    try:
        config = json.loads((folder / _CONFIG).read_text("utf-8-sig"))
        if config["format_version"] != FORMAT_VERSION or config["model"] != "3dssm":
            raise MatcherError(
                f"{folder}: this is a {config['model']} model of format {config['format_version']}, and this release "
                f"reads 3dssm models of format {FORMAT_VERSION}. Upgrade sse-matcher."
            )
        vectors = Vectors.load(folder, device)
        network = build_network(DssmConfig.model_validate(config["network"]), vectors)
        network.load_state_dict(load_file(folder / _WEIGHTS))
    except DAMAGE as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else " ".join(str(error).split())[:200]
        raise MatcherError(
            f"{folder}: the model cannot be read ({cause}). Copy the whole folder that sse-train wrote, or train again."
        ) from error
    return network.eval(), vectors
