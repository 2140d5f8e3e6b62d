"""`sse-matcher init`."""

from __future__ import annotations

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from sse_matcher.errors import MatcherError

STARTER = Path(__file__).with_name("starter.yaml")


def init(bank: Annotated[Path, typer.Argument(help="The YAML file to make.")] = Path("my_bank.yaml")) -> None:
    """Write a small bank to start from."""
    if bank.suffix.lower() not in (".yaml", ".yml"):
        raise MatcherError(f"{bank}: the starter bank is a YAML file. Give a name that ends in .yaml.")
    if bank.exists():
        raise MatcherError(f"{bank}: it is there already, and was left as it is. Give another name.")
    try:
        bank.parent.mkdir(parents=True, exist_ok=True)
        with bank.open("xb") as file:
            file.write(STARTER.read_bytes())
    except OSError as error:
        raise MatcherError(f"{bank}: cannot be written ({error.strerror}). Choose another place.") from error
    print(f"Wrote {bank}. Try it with: sse-matcher match --bank {shlex.quote(str(bank))}", file=sys.stderr)
