"""`sse-matcher match`."""

from __future__ import annotations

import sys
from typing import Annotated

import typer

from sse_matcher.cli.lines import input_lines, json_line
from sse_matcher.cli.options import BankPath, Device, Encoder, MinConfidence, PairModel
from sse_matcher.display import describe


def match(
    bank: BankPath,
    text: Annotated[list[str] | None, typer.Argument(help="Without it, each line of input is matched.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print each result as one line of JSON.")] = False,
    encoder: Encoder = "auto",
    pair_model: PairModel = "3dssm",
    device: Device = "auto",
    min_confidence: MinConfidence = 0.6,
    group: Annotated[list[str] | None, typer.Option(help="Allow only this group. May be repeated.")] = None,
) -> None:
    """Match an utterance against a bank."""
    from sse_matcher.live import LiveBank

    engine = LiveBank(bank, encoder, pair_model, device, min_confidence).engine
    interactive = not text and not as_json and sys.stdin.isatty()
    for utterance in [" ".join(text)] if text else input_lines(interactive):
        result = engine.match(utterance, group or ())
        print(json_line(result.to_dict()) if as_json else describe(result), flush=True)
