"""What both command lines share: warnings and errors on standard error, and exit status 2 for a bad call."""

from __future__ import annotations

import io
import logging
import sys

import typer

from sse_matcher.errors import MatcherError


def application(help_text: str) -> typer.Typer:
    return typer.Typer(
        help=help_text,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )


def run(app: typer.Typer) -> None:
    # A service's locale is often plain ASCII, and a recogniser's pipe may carry broken bytes.
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("warning: %(message)s"))
    logging.getLogger("sse_matcher").addHandler(handler)
    try:
        app()
    except MatcherError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
