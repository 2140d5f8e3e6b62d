"""The `sse-matcher` command. Each module imports the engine late, so that --help does not wait for it."""

from typing import Annotated

import typer

from sse_matcher.cli import check, convert, download, eval, init, match, misses, similarity, teach
from sse_matcher.cli.application import application, run

app = application("Match what people say against a bank of commands and questions.")
app.command()(init.init)
app.command()(match.match)
app.command()(check.check)
app.command("eval")(eval.evaluate)
app.command()(similarity.similarity)
app.command()(teach.teach)
app.command()(misses.misses)
app.command()(convert.convert)
app.command()(download.download)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"sse-matcher {version('sse-matcher')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """The options before the command's name."""


def main() -> None:
    run(app)
