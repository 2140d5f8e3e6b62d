"""A whole training run, from folders of pairs to a model folder."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
import yaml

from sse_matcher.errors import MatcherError
from sse_matcher.models.config import DAMAGE
from sse_matcher.models.dssm.network import Dssm
from sse_matcher.models.encoder.hub import with_revision
from sse_matcher.models.folder import build_network, save_model
from sse_matcher.models.network import PairNetwork
from sse_matcher.models.pair import PairModel
from sse_matcher.models.sscnn.reader import SscnnReader
from sse_matcher.models.vectors import Vectors
from sse_train.cluster import Cluster
from sse_train.embed import embed, from_glove
from sse_train.metrics import best_threshold, evaluate
from sse_train.pairs import Pair, find_split, read_pairs
from sse_train.recipe import Recipe
from sse_train.report import PLOT, write_card, write_plot
from sse_train.trainer import Trainer

_CHECKPOINT = "checkpoint.pt"


@dataclass(frozen=True)
class Sources:
    data: Sequence[Path]
    """Folders with a train and a dev file."""
    vectors: Path | None = None
    """A folder of vectors, or a GloVe file."""
    parses: Sequence[Path] = ()
    """CoNLL-U files."""


def prepare_output(output: Path) -> None:
    if (output / "config.json").exists():
        raise MatcherError(f"{output}: there is a model here already. Move it, or choose another --output.")
    try:
        output.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MatcherError(f"{output}: the folder cannot be made ({error}). Choose another --output.") from error


def sentences_of(sets: Iterable[list[Pair]]) -> list[str]:
    return list(dict.fromkeys(text for pairs in sets for pair in pairs for text in pair[:2]))


def supply_parses(network: PairNetwork[Any], texts: Sequence[str], files: Sequence[Path]) -> None:
    """Ready-made or cached ones where there are some."""
    if isinstance(network, SscnnReader) and network.config.syntactic != "none":
        from sse_train.syntax.parses import trees_of

        network.trees = trees_of(texts, network.config.parser, files, network.idf.device)
    elif files:
        raise MatcherError("this network uses no dependency trees. Leave out --parses.")


def train_model(recipe: Recipe, sources: Sources, output: Path, cluster: Cluster) -> None:
    train, dev = ([read_pairs(find_split(folder, split)) for folder in sources.data] for split in ("train", "dev"))
    sentences, config = sentences_of(train), recipe.network
    if most := recipe.training.pairs:
        train = [random.Random(recipe.seed).sample(pairs, min(most, len(pairs))) for pairs in train]
    if len({pair.label for pairs in train for pair in pairs}) < 2:
        raise MatcherError(f"{sources.data[0]}: all training pairs have one label. Add pairs of both kinds.")
    if config.encoder:
        config = config.model_copy(update={"encoder": with_revision(config.encoder)})
    vectors = cluster.from_leader(lambda: _vectors(recipe, sources, sentences, output, cluster))
    torch.manual_seed(recipe.seed)
    try:
        network = build_network(config, vectors).to(cluster.device)
    except ValueError as error:
        raise MatcherError(f"the recipe's network does not fit: {error}.") from error
    supply_parses(network, sentences_of([*train, *dev]), sources.parses)
    if isinstance(network, SscnnReader):
        network.count_documents(sentences)
    if network.token_vectors is not None:
        network.token_vectors.fit(sentences_of(train))
        network.token_vectors.keep(sentences_of([*train, *dev]))
    history = Trainer(recipe, network, train, dev, cluster).run(output / _CHECKPOINT)
    if not cluster.leads:
        return
    model = PairModel(network)
    if recipe.training.tune_threshold and isinstance(network, Dssm):
        network.move_threshold(best_threshold(model, dev))
    figures = [evaluate(model, pairs) for pairs in dev]
    (output / "recipe.yaml").write_text(yaml.safe_dump(recipe.model_dump(mode="json"), sort_keys=False), "utf-8")
    write_plot(output / PLOT, history, recipe.training.measure)
    write_card(output / "README.md", recipe, sum(map(len, train)), figures)
    save_model(output, network)
    (output / _CHECKPOINT).unlink()


def _vectors(recipe: Recipe, sources: Sources, sentences: list[str], output: Path, cluster: Cluster) -> Vectors:
    prepare_output(output)
    if sources.vectors and sources.vectors.is_file():
        return from_glove(sources.vectors, recipe)
    if sources.vectors is None and not (output / _CHECKPOINT).exists():
        embed(recipe, sentences, cluster.device).save(output)
    try:
        return Vectors.load(sources.vectors or output)
    except DAMAGE as error:
        raise MatcherError(
            f"{sources.vectors or output}: the vectors cannot be read ({error}). "
            "Give --vectors a GloVe text file, or a folder that `sse-train embed` or `sse-train train` wrote."
        ) from error
