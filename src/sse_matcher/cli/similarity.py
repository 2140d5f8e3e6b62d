"""`sse-matcher similarity`."""

from __future__ import annotations

from typing import Annotated

import typer

from sse_matcher.cli.lines import input_lines
from sse_matcher.cli.options import Device
from sse_matcher.errors import MatcherError


def similarity(
    first: Annotated[str | None, typer.Argument(help="Without sentences, each line of input is a pair.")] = None,
    second: Annotated[str | None, typer.Argument()] = None,
    pair_model: Annotated[str, typer.Option(help="3dssm, sscnn or a folder from sse-train.")] = "3dssm",
    device: Device = "auto",
) -> None:
    """Print the pair model's own score for two sentences, from 0 to 1."""
    if first is not None and second is None:
        raise MatcherError("similarity got one sentence. Give two, each in quotes, or none to read pairs from input.")
    if pair_model == "none":
        raise MatcherError("similarity needs a pair model. Use 3dssm, sscnn or a folder that sse-train wrote.")
    from sse_matcher.models.pair import PairModel
    from sse_matcher.models.runtime.device import choose_device
    from sse_matcher.pipeline import MAX_CHARACTERS
    from sse_matcher.text.normalise import normalise

    model = PairModel.load(pair_model, choose_device(device))
    pairs = (
        [[first, second]] if first is not None and second is not None else (line.split("\t") for line in input_lines())
    )
    for number, pair in enumerate(pairs, start=1):
        if len(pair) != 2:
            raise MatcherError(f"line {number} has {len(pair) - 1} tabs. Put one tab between the two sentences.")
        if max(map(len, pair)) > MAX_CHARACTERS:
            raise MatcherError(f"pair {number} has a sentence of over {MAX_CHARACTERS} characters. Shorten it.")
        print(f"{model.score([(normalise(pair[0]), normalise(pair[1]))])[0]:.6f}", flush=True)
