"""The folder of the project's own parser: config.json, vocabulary.json and weights.safetensors."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, PositiveInt

from sse_matcher.errors import MatcherError, cause_of
from sse_matcher.models.config import DAMAGE

FORMAT_VERSION = 1
CONFIG, VOCABULARY, WEIGHTS = "config.json", "vocabulary.json", "weights.safetensors"
UNKNOWN_ROW = 0
FARTHEST, LEAK = 12, 0.1
"""Fixed parts of the network: the longest distance between words that it tells apart, and its ReLU's slope."""


class BiaffineConfig(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    embedding: PositiveInt = 56
    hidden: PositiveInt = 96
    depth: PositiveInt = 2
    arc: PositiveInt = 80
    relation: PositiveInt = 32
    dropout: float = Field(default=0.15, ge=0, lt=1)


@contextlib.contextmanager
def reading(folder: Path) -> Iterator[tuple[BiaffineConfig, list[str]]]:
    """Gives the settings and the features, and names the folder if any of its files turns out to be damaged."""
    try:
        config = json.loads((folder / CONFIG).read_text("utf-8-sig"))
        if config["model"] != "parser":
            raise MatcherError(
                f"{folder}: this is a {config['model']} model, not a parser. "
                "Use shipped, stanza, or a folder that `sse-train parser` wrote."
            )
        if config["format_version"] != FORMAT_VERSION:
            raise MatcherError(
                f"{folder}: this parser has format {config['format_version']}, and this release reads format "
                f"{FORMAT_VERSION}. Upgrade sse-matcher."
            )
        yield BiaffineConfig.model_validate(config["network"]), json.loads((folder / VOCABULARY).read_text("utf-8-sig"))
    except DAMAGE as error:
        raise MatcherError(
            f"{folder}: the parser cannot be read ({cause_of(error, 200)}). "
            "Copy the whole folder that `sse-train parser` wrote, or train again."
        ) from error


def write_settings(folder: Path, config: BiaffineConfig, features: Sequence[str]) -> None:
    (folder / VOCABULARY).write_text(json.dumps(features, ensure_ascii=False, separators=(",", ":")), "utf-8")
    settings = {"format_version": FORMAT_VERSION, "model": "parser", "network": config.model_dump()}
    (folder / CONFIG).write_text(json.dumps(settings, indent=2) + "\n", "utf-8")
