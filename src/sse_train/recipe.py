"""A recipe: everything that decides what a training run gives, but for its data."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict, PositiveFloat, PositiveInt, ValidationError

from sse_matcher.errors import MatcherError
from sse_matcher.models.dssm.config import DssmConfig
from sse_matcher.models.folder import shipped


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class VectorSettings(_Section):
    size: PositiveInt
    encoder: str = ""
    """Distil the table from this encoder. If empty, Word2Vec learns it from the training sentences."""
    epochs: PositiveInt = 25
    """Of Word2Vec."""
    words: PositiveInt = 30000
    """How many of each language's commonest words a distilled table holds."""
    pieces: PositiveInt = 4000
    """How many word pieces stand on the character axis for English."""


class TrainingSettings(_Section):
    epochs: PositiveInt
    batch: PositiveInt
    optimiser: Literal["rmsprop", "adamw"]
    learning_rate: PositiveFloat
    decay: bool = False
    """Let the learning rate fall evenly to zero at the last epoch's end."""
    patience: PositiveInt = 10
    """Stop after this many epochs with no better accuracy on the dev pairs."""


class Recipe(_Section):
    model: Literal["3dssm"]
    seed: int = 1234
    terms: str = ""
    """What the training data allows. It is written on the model card."""
    vectors: VectorSettings
    network: DssmConfig
    training: TrainingSettings


def load_recipe(name: str) -> Recipe:
    """`name` is a file, or a shipped recipe."""
    known = {path.parent.name: path for path in sorted(shipped("").glob("*/recipe.yaml"))}
    path = known.get(name, Path(name))
    if not path.is_file():
        raise MatcherError(f'recipe "{name}" is not a file. Give a YAML file or one of: {", ".join(known)}.')
    remedy = f"Compare it with {known['3dssm']}."
    try:
        return Recipe.model_validate(yaml.safe_load(path.read_bytes()))
    except yaml.YAMLError as error:
        raise MatcherError(f"{path}: not valid YAML ({' '.join(str(error).split())}). {remedy}") from error
    except ValidationError as error:
        faults = "; ".join(f"{'.'.join(map(str, e['loc'])) or 'the recipe'}: {e['msg']}" for e in error.errors())
        raise MatcherError(f"{path}: {faults}. {remedy}") from error
