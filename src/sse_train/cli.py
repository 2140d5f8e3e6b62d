"""The `sse-train` command."""

from __future__ import annotations

import importlib.util
import json
from pathlib import Path
from typing import Annotated

import typer

from sse_matcher import console
from sse_matcher.errors import MatcherError

app = console.application("Train and evaluate sse-matcher's pair models.")

RecipeName = Annotated[str, typer.Argument(metavar="RECIPE", help="A shipped recipe's name, or a YAML file.")]
Device = Annotated[str, typer.Option(help="auto, cpu, cuda or cuda:N.")]


@app.callback()
def _need_extra() -> None:
    missing = [name for name in ("gensim", "scipy", "wordfreq") if importlib.util.find_spec(name) is None]
    if missing:
        raise MatcherError(f'sse-train needs {", ".join(missing)}. In the repository, run: pip install ".[train]"')


@app.command()
def generate(
    output: Annotated[Path, typer.Option(help="The folder for train.tsv and dev.tsv.")],
    count: Annotated[int, typer.Option(min=2, help="How many training pairs.")] = 200_000,
    seed: int = 0,
) -> None:
    """Write paraphrases and near misses from the project's templates: the shipped model's data."""
    from sse_train.generate import generate_pairs
    from sse_train.pairs import COLUMNS
    from sse_train.run import prepare_output

    splits = {"train": generate_pairs(count, seed, "train"), "dev": generate_pairs(min(count, 6000), seed, "dev")}
    if any((output / f"{split}.tsv").exists() for split in splits):
        raise MatcherError(f"{output}: there are pair files here already. Move them, or choose another --output.")
    prepare_output(output)
    for split, rows in splits.items():
        with (output / f"{split}.tsv").open("w", encoding="utf-8") as file:
            print(*COLUMNS, "kind", sep="\t", file=file)
            for row in rows:
                print(*row, sep="\t", file=file)


@app.command()
def embed(
    recipe: RecipeName,
    output: Annotated[Path, typer.Option(help="The folder for the vectors.")],
    data: Annotated[Path | None, typer.Option(help="A folder with a train file, for Word2Vec.")] = None,
    device: Device = "auto",
) -> None:
    """Make a recipe's character and word vectors, to use in several runs of `train`."""
    from sse_matcher.device import choose_device
    from sse_train.pairs import find_split, read_pairs
    from sse_train.recipe import load_recipe
    from sse_train.run import prepare_output, write_vectors

    settings = load_recipe(recipe)
    if data is None and not settings.vectors.encoder:
        raise MatcherError(f'recipe "{recipe}" learns its vectors from the training sentences. Give --data.')
    pairs = read_pairs(find_split(data, "train")) if data else []
    prepare_output(output)
    write_vectors(settings, pairs, output, choose_device(device))


@app.command()
def train(
    recipe: RecipeName,
    data: Annotated[Path, typer.Option(help="A folder with a train and a dev file of pairs.")],
    output: Annotated[Path, typer.Option(help="The model folder. An unfinished run there goes on.")],
    vectors: Annotated[Path | None, typer.Option(help="Use the vectors in this folder, and make none.")] = None,
    device: Device = "auto",
) -> None:
    """Train a pair model."""
    from sse_matcher.device import choose_device
    from sse_train.recipe import load_recipe
    from sse_train.run import train_model

    train_model(load_recipe(recipe), data, output, vectors, choose_device(device))


@app.command("eval")
def evaluate_model(
    model: Annotated[str, typer.Argument(help="3dssm, or a model folder.")],
    pairs: Annotated[Path, typer.Argument(help="A file of labelled pairs.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    device: Device = "auto",
) -> None:
    """Measure a pair model on labelled pairs."""
    from sse_matcher.device import choose_device
    from sse_matcher.models.pair import PairModel
    from sse_train.metrics import describe, evaluate
    from sse_train.pairs import read_pairs

    figures = evaluate(PairModel.load(model, choose_device(device)), read_pairs(pairs))
    print(json.dumps(figures) if as_json else "\n".join(f"{name:17}{value}" for name, value in describe(figures)))


def main() -> None:
    console.run(app)
