"""The `sse-matcher` command."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from sse_matcher import console
from sse_matcher.display import describe
from sse_matcher.errors import MatcherError

app = console.application("Match what people say against a bank of commands and questions.")

Encoder = Annotated[str, typer.Option(help="auto, none, a Hugging Face name or a folder.")]
Device = Annotated[str, typer.Option(help="auto, cpu, cuda or cuda:N.")]
# Some readers end a line at these, and JSON does not escape them.
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


@app.command()
def match(
    bank: Annotated[Path, typer.Option(help="A YAML file, or a folder of them.")],
    text: Annotated[list[str] | None, typer.Argument(help="Without it, each line of input is matched.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print each result as one line of JSON.")] = False,
    encoder: Encoder = "auto",
    pair_model: Annotated[str, typer.Option(help="3dssm, sscnn, none or a folder from sse-train.")] = "3dssm",
    device: Device = "auto",
    min_confidence: Annotated[float, typer.Option(help="Below this the robot asks back or declines.")] = 0.6,
    group: Annotated[list[str] | None, typer.Option(help="Allow only this group. May be repeated.")] = None,
) -> None:
    """Match an utterance against a bank."""
    from sse_matcher import Matcher

    matcher = Matcher.from_bank(bank, encoder, pair_model, device, min_confidence)
    for utterance in [" ".join(text)] if text else _lines(prompt=not as_json):
        result = matcher.match(utterance, groups=group)
        shown = (
            json.dumps(result.to_dict(), ensure_ascii=False).translate(_LINE_BREAKS) if as_json else describe(result)
        )
        print(shown, flush=True)


@app.command()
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
    from sse_matcher.device import choose_device
    from sse_matcher.matcher import MAX_CHARACTERS
    from sse_matcher.models.pair import PairModel
    from sse_matcher.text.normalise import normalise

    model = PairModel.load(pair_model, choose_device(device))
    pairs = [[first, second]] if first is not None and second is not None else (line.split("\t") for line in _lines())
    for number, pair in enumerate(pairs, start=1):
        if len(pair) != 2:
            raise MatcherError(f"line {number} has {len(pair) - 1} tabs. Put one tab between the two sentences.")
        if max(map(len, pair)) > MAX_CHARACTERS:
            raise MatcherError(f"pair {number} has a sentence of over {MAX_CHARACTERS} characters. Shorten it.")
        print(f"{model.score([(normalise(pair[0]), normalise(pair[1]))])[0]:.6f}", flush=True)


@app.command()
def download(
    bank: Annotated[Path | None, typer.Option(help="Fetch only what this bank's languages need.")] = None,
    encoder: Encoder = "auto",
) -> None:
    """Fetch the encoders, so that matching never needs the network."""
    from sse_matcher.bank import load_bank
    from sse_matcher.languages import LANGUAGES
    from sse_matcher.search.hub import encoder_folder
    from sse_matcher.search.tuning import choose_encoders
    from sse_matcher.slots.entry import PreparedEntry, languages_of
    from sse_matcher.text.clean import Cleaner

    cleaner = Cleaner()
    languages = languages_of([PreparedEntry(each, cleaner) for each in load_bank(bank).entries]) if bank else LANGUAGES
    for name in dict.fromkeys(choice.base for choice in choose_encoders(encoder, languages).values()):
        if name != "none":
            print(f"{name} is in {encoder_folder(name)}", file=sys.stderr)


def _lines(prompt: bool = False) -> Iterator[str]:
    interactive = prompt and sys.stdin.isatty()
    if interactive:
        print("Type what a person would say. Ctrl-D ends.", file=sys.stderr)
    while True:
        if interactive:
            print("> ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        if not line:
            return
        yield line.rstrip("\r\n")


def main() -> None:
    console.run(app)
