"""The `sse-train` command."""

from __future__ import annotations

import importlib.util
import json
from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from sse_matcher.cli.application import application, run
from sse_matcher.errors import MatcherError

app = application("Train and evaluate sse-matcher's models.")

RecipeName = Annotated[str, typer.Argument(metavar="RECIPE", help="A shipped recipe's name, or a YAML file.")]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", help="Change the recipe, like seed=7 or training.epochs=3. May be repeated."),
]
Parses = Annotated[list[Path] | None, typer.Option(help="A CoNLL-U file of ready-made trees. May be repeated.")]
ModelName = Annotated[str, typer.Argument(metavar="MODEL", help="3dssm, sscnn, or a model folder.")]
Output = Annotated[Path, typer.Option(help="The folder to write into.")]
Repository = Annotated[Path, typer.Option(help="A clone of sse-matcher, for its data/ folder.")]
PublicData = Annotated[Path, typer.Argument(help="A folder with intents/, spans/, talk/ and treebanks/.")]
Device = Annotated[str, typer.Option(help="auto, cpu, cuda or cuda:N.")]


class Language(Enum):
    EN = "en"
    ZH = "zh"


@app.callback()
def _need_extra() -> None:
    needed = ("gensim", "matplotlib", "scipy", "torch", "transformers", "wordfreq")
    if missing := [name for name in needed if importlib.util.find_spec(name) is None]:
        raise MatcherError(f'sse-train needs {", ".join(missing)}. In the repository, run: pip install ".[train]"')


@app.command()
def generate(
    output: Annotated[Path, typer.Option(help="The folder for train.tsv and dev.tsv.")],
    count: Annotated[int, typer.Option(min=2, help="How many training pairs.")] = 300_000,
    wordnet: Annotated[Path | None, typer.Option(help="WordNet 3's folder, for many more English words.")] = None,
    seed: int = 0,
) -> None:
    """Write paraphrases and near misses from the project's templates: the shipped model's data."""
    from sse_train.generate import generate_pairs
    from sse_train.pairs import COLUMNS
    from sse_train.run import prepare_output

    if any((output / f"{split}.tsv").exists() for split in ("train", "dev")):
        raise MatcherError(f"{output}: there are pair files here already. Move them, or choose another --output.")
    splits = {"train": list(generate_pairs(count, seed, "train", wordnet))}
    splits["dev"] = list(generate_pairs(min(count, 6000), seed, "dev"))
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
    changes: Changes = None,
    device: Device = "auto",
) -> None:
    """Make a recipe's character and word vectors, to use in several runs of `train`."""
    from sse_train.cluster import torch_device
    from sse_train.embed import embed
    from sse_train.pairs import find_split, read_pairs
    from sse_train.recipe import load_recipe
    from sse_train.run import prepare_output, sentences_of

    settings = load_recipe(recipe, changes or ())
    if data is None and not settings.vectors.encoder:
        raise MatcherError(f'recipe "{recipe}" learns its vectors from the training sentences. Give --data.')
    pairs = read_pairs(find_split(data, "train")) if data else []
    prepare_output(output)
    embed(settings, sentences_of([pairs]), torch_device(device)).save(output)


@app.command()
def train(
    recipe: RecipeName,
    data: Annotated[list[Path], typer.Option(help="A folder with a train and a dev file of pairs. May be repeated.")],
    output: Annotated[Path, typer.Option(help="The model folder. An unfinished run there goes on.")],
    vectors: Annotated[Path | None, typer.Option(help="A folder of vectors or a GloVe file; none are made.")] = None,
    parses: Parses = None,
    changes: Changes = None,
    device: Device = "auto",
) -> None:
    """Train a pair model. For several GPUs or machines: torchrun ... -m sse_train train ..."""
    from sse_train.cluster import join_cluster
    from sse_train.recipe import load_recipe
    from sse_train.run import Sources, train_model

    settings = load_recipe(recipe, changes or ())
    with join_cluster(device) as cluster:
        train_model(settings, Sources(data, vectors, parses or ()), output, cluster)


@app.command()
def adapt(
    bank: Annotated[list[Path], typer.Option(help="A bank file or folder. May be repeated.")],
    output: Annotated[Path, typer.Option(help="The folder to give as the matcher's encoder option.")],
    encoder: Annotated[str, typer.Option(help="What to start from: auto, a Hugging Face name or a folder.")] = "auto",
    language: Annotated[list[str] | None, typer.Option(help="Tune for this language only: en or zh.")] = None,
    epochs: Annotated[float, typer.Option(min=0.1, help="How often each example is seen.")] = 12,
    minutes: Annotated[float, typer.Option(min=0.1, help="Make fewer steps if they would take longer.")] = 8,
    learning_rate: Annotated[float, typer.Option(min=0, max=0.1)] = 5e-4,
    keep_topics: Annotated[bool, typer.Option(help="For an encoder that will serve other banks.")] = False,
    seed: int = 0,
    device: Device = "auto",
) -> None:
    """Tune the sentence encoders to a bank."""
    from sse_train.adapt.run import Plan, adapt
    from sse_train.cluster import torch_device

    adapt(
        bank,
        output,
        encoder,
        language or (),
        Plan(epochs, minutes, learning_rate, seed, keep_topics),
        torch_device(device),
    )


@app.command()
def distil(
    data: PublicData,
    language: Language,
    teacher: Annotated[str, typer.Option(help="A folder from `adapt`, or another encoder.")],
    output: Output,
    repository: Repository = Path(),
    layers: Annotated[int, typer.Option(min=1)] = 6,
    neurons: Annotated[int, typer.Option(min=8, max=1536, help="In each layer's feed-forward part.")] = 768,
    sentences: Annotated[int, typer.Option(min=100)] = 80_000,
    learning_rate: Annotated[float, typer.Option(min=0, max=0.1)] = 2e-4,
) -> None:
    """Make a shipped encoder: a small student of a tuned one."""
    from sse_train.distil.run import Plan, distil

    _prepare(repository, output)
    distil(repository, data, language.value, teacher, Plan(layers, neurons, sentences, learning_rate), output)


@app.command("eval")
def evaluate_model(
    model: ModelName,
    pairs: Annotated[Path, typer.Argument(help="A file of labelled pairs.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    parses: Parses = None,
    device: Device = "auto",
) -> None:
    """Measure a pair model on labelled pairs."""
    from sse_matcher.models.config import find_model
    from sse_matcher.models.folder import load_model
    from sse_matcher.models.pair import PairModel
    from sse_train.cluster import torch_device
    from sse_train.metrics import describe, evaluate
    from sse_train.pairs import read_pairs
    from sse_train.run import sentences_of, supply_parses

    network, labelled = load_model(find_model(model), torch_device(device)), read_pairs(pairs)
    supply_parses(network, sentences_of([labelled]), parses or ())
    figures = evaluate(PairModel(network), labelled)
    print(json.dumps(figures) if as_json else "\n".join(f"{name:17}{value}" for name, value in describe(figures)))


@app.command()
def export(model: Annotated[Path, typer.Argument(help="A model folder.")]) -> None:
    """Add ONNX graphs to a model folder. The matcher then runs them on a CPU, which is faster."""
    from sse_matcher.models.config import find_model
    from sse_train.export import export_model

    export_model(find_model(str(model.absolute())))


@app.command()
def parser(
    train: Annotated[list[Path], typer.Option(help="A CoNLL-U file to learn from. May be repeated.")],
    dev: Annotated[list[Path], typer.Option(help="A CoNLL-U file that chooses the epoch. May be repeated.")],
    output: Annotated[Path, typer.Option(help="The parser's folder, to give as network.parser in a recipe.")],
    epochs: Annotated[int, typer.Option(min=1)] = 20,
    seed: int = 0,
    device: Device = "auto",
) -> None:
    """Train a small dependency parser for SSCNN, like the shipped one."""
    from sse_train.cluster import torch_device
    from sse_train.syntax.trainer import train_parser

    train_parser(train, dev, output, torch_device(device), epochs=epochs, seed=seed)


@app.command()
def orders(output: Output, repository: Repository = Path()) -> None:
    """Fit the shipped model that tells a "stop" that is an order from one in another use."""
    from sse_train.orders import train_orders

    _prepare(repository, output)
    train_orders(repository / "data/stops.tsv", repository / "data/phrasebook", output)


@app.command()
def turns(output: Output, repository: Repository = Path()) -> None:
    """Fit the shipped models that say what kind of follow-up or reply an utterance is."""
    from sse_train.turns import train_turns

    _prepare(repository, output)
    train_turns(repository / "data/turns", output)


@app.command()
def tagger(
    data: PublicData,
    language: Language,
    output: Output,
    repository: Repository = Path(),
    count: Annotated[int, typer.Option(min=30, help="How many sentences to compose.")] = 21_000,
    epochs: Annotated[int, typer.Option(min=1)] = 6,
) -> None:
    """Train the shipped tagger, which finds clauses, corrections, asides and free text."""
    from sse_train.reading.material import Material
    from sse_train.reading.tagger import train_tagger

    _prepare(repository, output)
    train_tagger(Material(repository, data, language.value), output, count, epochs)


@app.command()
def verifier(
    data: PublicData,
    language: Language,
    output: Output,
    repository: Repository = Path(),
    count: Annotated[int, typer.Option(min=10, help="How many sentences to compose for each bank.")] = 220,
    epochs: Annotated[int, typer.Option(min=1)] = 7,
    yardstick: Annotated[bool, typer.Option(help="Measure a cross-encoder on the same sentences instead.")] = False,
) -> None:
    """Train the shipped verifier, which finds the words that an entry does not account for."""
    from sse_train.reading.material import Material
    from sse_train.reading.verifier import train_verifier
    from sse_train.reading.yardstick import measure_yardstick

    _prepare(repository, output)
    material = Material(repository, data, language.value)
    if yardstick:
        print(measure_yardstick(material, output, count, epochs))
    else:
        train_verifier(material, output, count, epochs)


@app.command()
def calibrate(
    data: PublicData,
    output: Output,
    repository: Repository = Path(),
) -> None:
    """Fit the shipped calibration, which turns evidence into confidence."""
    from sse_train.calibrate.fit import calibrate

    _prepare(repository, output)
    calibrate(repository, data, output)


@app.command()
def sounds(
    dictionary: Annotated[Path, typer.Argument(help="cmudict.dict", exists=True, dir_okay=False)], output: Output
) -> None:
    """Write the shipped English pronunciations, from the CMU Pronouncing Dictionary."""
    from sse_train.run import prepare_output
    from sse_train.sounds import write_sounds

    prepare_output(output)
    write_sounds(dictionary, output)


def _prepare(repository: Path, output: Path) -> None:
    from sse_train.run import prepare_output

    if not (repository / "data/phrasebook").is_dir():
        raise MatcherError(f"{repository.absolute()} has no data/phrasebook. Name your clone with --repository.")
    prepare_output(output)


def main() -> None:
    run(app)
