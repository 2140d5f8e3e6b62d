"""Trains one shipped recipe on its public data and measures it on the test split. A run that was killed goes on."""

from __future__ import annotations

import argparse
import subprocess
import sys
from pathlib import Path

from pair_sets import write_open, write_slice, write_years

RECIPES = [f"3dssm-{name}{form}" for name in ("lcqmc", "bq") for form in ("", "-compact", "-aligned", "-encoder")]


def _sse_train(*arguments: object) -> None:
    if status := subprocess.run([sys.executable, "-m", "sse_train", *map(str, arguments)], check=False).returncode:
        sys.exit(status)


def _data_of(recipe: str, data: Path, output: Path) -> tuple[list[Path], Path]:
    """The folders to train on, and the one whose test file is measured."""
    if recipe == "sscnn":
        return write_open(data, output), data / "stsb-en"
    if recipe == "sscnn-encoder":
        return [data / "stsb-en"], data / "stsb-en"
    folder = write_years(data, output / "sts-years") if recipe == "sscnn-paper" else data / recipe.split("-")[1]
    return [folder], folder


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other options, such as --set and --vectors, go to `sse-train train`."
    )
    parser.add_argument("recipe", choices=[*RECIPES, "sscnn-paper", "sscnn", "sscnn-encoder"])
    parser.add_argument("data", type=Path, help="a folder with one folder for each pair set")
    parser.add_argument("--output", type=Path, help="the model folder; runs/RECIPE by default")
    parser.add_argument("--slice", type=int, help="train on this many pairs, and measure no test split")
    options, others = parser.parse_known_args()
    model = options.output or Path("runs", options.recipe)
    folders, tested = _data_of(options.recipe, options.data, model.parent / "data")
    if options.slice:
        folders = [
            write_slice(folder, options.slice, model.parent / "data" / folder.name / "slice") for folder in folders
        ]
    _sse_train("train", options.recipe, *(f"--data={folder}" for folder in folders), "--output", model, *others)
    if not options.slice:
        _sse_train("eval", model, tested / "test.tsv")


if __name__ == "__main__":
    main()
