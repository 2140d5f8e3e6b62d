"""A model folder's config.json."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path

from safetensors import SafetensorError

from sse_matcher.errors import MatcherError, cause_of
from sse_matcher.files.shipped import shipped
from sse_matcher.models.dssm.config import DssmConfig
from sse_matcher.models.encoder.tuning import KIND
from sse_matcher.models.sscnn.config import SscnnConfig

FORMAT_VERSION = 1
DAMAGE = (OSError, ValueError, LookupError, TypeError, RuntimeError, SafetensorError)
"""What reading a missing, cut or mismatched file raises."""

CONFIGS: dict[str, type[DssmConfig | SscnnConfig]] = {"3dssm": DssmConfig, "sscnn": SscnnConfig}
CONFIG, WEIGHTS = "config.json", "weights.safetensors"


def find_model(name: str) -> Path:
    folder = shipped(name) if name in CONFIGS else Path(name).expanduser()
    if not (folder / CONFIG).is_file():
        raise MatcherError(
            f'pair model "{name}" is neither a shipped model nor a folder with a {CONFIG}. '
            "Use 3dssm, sscnn, none, or a folder that sse-train wrote."
        )
    return folder


@contextlib.contextmanager
def reading(folder: Path) -> Iterator[DssmConfig | SscnnConfig]:
    """Gives the network's settings, and names the folder if any of its files turns out to be damaged."""
    try:
        config = json.loads((folder / CONFIG).read_text("utf-8-sig"))
        if config["model"] == KIND:
            raise MatcherError(f"{folder}: this is a tuned encoder, not a pair model. Give it as the encoder option.")
        if config["format_version"] != FORMAT_VERSION or config["model"] not in CONFIGS:
            raise MatcherError(
                f"{folder}: this is a {config['model']} model of format {config['format_version']}, and this release "
                f"reads {' and '.join(CONFIGS)} models of format {FORMAT_VERSION}. Upgrade sse-matcher."
            )
        yield CONFIGS[config["model"]].model_validate(config["network"])
    except DAMAGE as error:
        cause = cause_of(error, 200)
        raise MatcherError(
            f"{folder}: the model cannot be read ({cause}). Copy the whole folder that sse-train wrote, or train again."
        ) from error
