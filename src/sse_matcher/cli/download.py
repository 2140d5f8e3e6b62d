"""`sse-matcher download`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from sse_matcher.cli.options import Encoder
from sse_matcher.models.encoder.reach import PATIENCE


def download(
    bank: Annotated[Path | None, typer.Option(help="Fetch only what this bank's languages need.")] = None,
    encoder: Encoder = "auto",
    wait: Annotated[float, typer.Option(min=0.1, max=600, help="Seconds to wait for a first reply.")] = PATIENCE,
) -> None:
    """Fetch an encoder of your own, so that matching never needs the network. The default ones are shipped."""
    from sse_matcher.bank import load_bank
    from sse_matcher.models.encoder.hub import encoder_folder
    from sse_matcher.models.encoder.tuning import choose_encoders
    from sse_matcher.slots.entry import PreparedEntry, languages_of
    from sse_matcher.text.clean import Cleaner
    from sse_matcher.text.languages import LANGUAGES

    cleaner = Cleaner()
    languages = languages_of([PreparedEntry(each, cleaner) for each in load_bank(bank).entries]) if bank else LANGUAGES
    for name in dict.fromkeys(choice.base for choice in choose_encoders(encoder, languages).values()):
        if name == "none":
            continue
        if (folder := encoder_folder(name, wait)) == Path(name):
            print(f"{name} is a folder on this machine, so there is nothing to fetch.", file=sys.stderr)
        else:
            print(f"{name.partition('@')[0]} is in {folder}", file=sys.stderr)
