"""A whole training run, from a folder of pairs to a model folder."""

from __future__ import annotations

from pathlib import Path

import torch
import yaml

from sse_matcher.errors import MatcherError
from sse_matcher.models.folder import DAMAGE, save_model
from sse_matcher.models.pair import PairModel
from sse_matcher.models.vectors import Vectors
from sse_train.embed import embed
from sse_train.metrics import describe, evaluate
from sse_train.pairs import Pair, find_split, read_pairs
from sse_train.recipe import Recipe
from sse_train.trainer import Trainer


def prepare_output(output: Path) -> None:
    if (output / "config.json").exists():
        raise MatcherError(f"{output}: there is a model here already. Move it, or choose another --output.")
    try:
        output.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MatcherError(f"{output}: the folder cannot be made ({error}). Choose another --output.") from error


def write_vectors(recipe: Recipe, pairs: list[Pair], output: Path, device: torch.device) -> None:
    embed(recipe, (text for pair in pairs for text in (pair.first, pair.second)), device).save(output)


def train_model(recipe: Recipe, data: Path, output: Path, vectors_folder: Path | None, device: torch.device) -> None:
    train, dev = (read_pairs(find_split(data, split)) for split in ("train", "dev"))
    if len({pair.label for pair in train}) < 2:
        raise MatcherError(f"{data}: all training pairs have one label. Add pairs of both kinds.")
    prepare_output(output)
    checkpoint = output / "checkpoint.pt"
    if vectors_folder is None and not checkpoint.exists():
        write_vectors(recipe, train, output, device)
    try:
        vectors = Vectors.load(vectors_folder or output, device)
    except DAMAGE as error:
        raise MatcherError(
            f"{vectors_folder or output}: the vectors cannot be read ({error}). "
            "Give --vectors a folder that `sse-train embed` or `sse-train train` wrote."
        ) from error
    network = Trainer(recipe, vectors, train, dev).run(checkpoint)
    figures = evaluate(PairModel(network, vectors), dev)
    (output / "recipe.yaml").write_text(yaml.safe_dump(recipe.model_dump(mode="json"), sort_keys=False), "utf-8")
    (output / "README.md").write_text(_card(recipe, len(train), figures), "utf-8")
    save_model(output, network, vectors)
    checkpoint.unlink()


def _card(recipe: Recipe, pairs: int, figures: dict[str, float | None]) -> str:
    rows = "".join(f"| {name} | {value} |\n" for name, value in describe(figures))
    return (
        f"# A 3DSSM pair model\n\nTrained by `sse-train` with `recipe.yaml` on {pairs:,} pairs. "
        "Give this folder as `pair_model`.\n\n"
        f"Terms: {recipe.terms or 'those of its training data.'}\n\n"
        f"On the dev pairs, which also chose the epoch:\n\n| measure | value |\n|---|---|\n{rows}"
    )
