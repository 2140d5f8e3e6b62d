"""A recipe: everything that decides what a training run gives, but for its data."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from sse_matcher.errors import MatcherError
from sse_matcher.files.shipped import shipped
from sse_matcher.models.config import CONFIGS
from sse_matcher.models.dssm.config import DssmConfig
from sse_matcher.models.sscnn.config import SscnnConfig


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class VectorSettings(_Section):
    size: PositiveInt
    encoder: str = ""
    """Distil the table from this encoder. If empty, Word2Vec learns it from the training sentences."""
    epochs: PositiveInt = 25
    """Of Word2Vec."""
    words: PositiveInt = 30000
    """How many of each language's commonest words a distilled table holds, or of a GloVe file's."""
    pieces: PositiveInt = 4000
    """How many word pieces stand on the character axis for English."""


class TrainingSettings(_Section):
    epochs: PositiveInt
    pairs: PositiveInt | None = None
    """Train on at most this many pairs of each data set, chosen by the seed. Word2Vec still sees them all."""
    batch: PositiveInt
    sorted_batches: PositiveInt = 8
    """So many batches are sorted by length together. With more, less is padding and the order is less random."""
    optimiser: Literal["rmsprop", "adamw"]
    learning_rate: PositiveFloat
    decay: bool = False
    """Let the learning rate fall evenly to zero at the last epoch's end."""
    patience: PositiveInt = 10
    """Stop after this many epochs with no better measure on the dev pairs."""
    measure: Literal["accuracy", "f1", "pearson", "spearman", "rounded_accuracy"] = "accuracy"
    loss: Literal["cross_entropy", "squared_error"] = "cross_entropy"
    tune_threshold: bool = False
    """For 3DSSM: shift the scores at the end, so that 0.5 is the best cut on the dev pairs."""
    mixed_precision: bool = True
    """On CUDA only."""


class Recipe(_Section):
    model: Literal["3dssm", "sscnn"]
    seed: int = Field(default=1234, ge=0, lt=2**31)
    terms: str = ""
    """What the training data allows. It is written on the model card."""
    vectors: VectorSettings
    network: DssmConfig | SscnnConfig
    training: TrainingSettings

    @field_validator("network", mode="wrap")
    @classmethod
    def _of_the_model(cls, value: object, _union: object, info: ValidationInfo) -> object:
        config = CONFIGS[info.data["model"]].model_validate(value) if "model" in info.data else value
        if isinstance(config, SscnnConfig) and config.parser not in ("shipped", "stanza"):
            # The node loads the model from another working directory.
            return config.model_copy(update={"parser": str(Path(config.parser).expanduser().absolute())})
        return config


def load_recipe(name: str, changes: Sequence[str] = ()) -> Recipe:
    """`name` is a file, or a shipped recipe. Each change is like `training.epochs=3`."""
    known = {path.parent.name: path for path in sorted(shipped("").glob("*/recipe.yaml"))}
    path = known.get(name, Path(name))
    if not path.is_file():
        raise MatcherError(f'recipe "{name}" is not a file. Give a YAML file or one of: {", ".join(known)}.')
    remedy = f"Compare it with the recipes in {shipped('')}."
    try:
        recipe = yaml.safe_load(path.read_bytes())
        for change in changes:
            _apply(change, recipe)
        return Recipe.model_validate(recipe)
    except (yaml.YAMLError, OSError) as error:
        raise MatcherError(f"{path}: not readable YAML ({' '.join(str(error).split())}). {remedy}") from error
    except ValidationError as error:
        faults = "; ".join(f"{'.'.join(map(str, e['loc'])) or 'the recipe'}: {e['msg']}" for e in error.errors())
        raise MatcherError(f"{path}{' with --set' * bool(changes)}: {faults}. {remedy}") from error


def _apply(change: str, section: Any) -> None:
    keys, equals, value = change.partition("=")
    *outer, last = keys.split(".")
    try:
        for key in outer:
            section = section[key]
        if not equals:
            raise KeyError(last)
        section[last] = yaml.safe_load(value)
    except (KeyError, TypeError, yaml.YAMLError) as error:
        raise MatcherError(f'--set "{change}" does not fit the recipe. Write it like training.epochs=3.') from error
