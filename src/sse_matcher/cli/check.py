"""`sse-matcher check`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from sse_matcher.cli.lines import json_line
from sse_matcher.cli.options import Device, Encoder, PairModel, Threads


def check(
    bank: Annotated[Path, typer.Argument(help="A YAML file, a table, or a folder of them.")],
    strict: Annotated[bool, typer.Option("--strict", help="Exit 1 if there are warnings.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as one line of JSON.")] = False,
    max_trials: Annotated[
        int, typer.Option(min=0, metavar="N", help="How many examples to try on the models. With 0, none is loaded.")
    ] = 1000,
    encoder: Encoder = "auto",
    pair_model: PairModel = "3dssm",
    device: Device = "auto",
    threads: Threads = 0,
) -> None:
    """Find errors, confusable or weak entries and missing languages in a bank."""
    from sse_matcher.tools.check.review import ModelOptions, review
    from sse_matcher.tools.check.summary import summary

    found = review(bank, ModelOptions(encoder, pair_model, device, threads), max_trials)
    if as_json:
        print(json_line(found.to_dict()))
    if found.errors or not as_json:
        print(summary(found), file=sys.stderr if found.errors else sys.stdout)
    raise typer.Exit(2 if found.errors else 1 if strict and found.findings else 0)
