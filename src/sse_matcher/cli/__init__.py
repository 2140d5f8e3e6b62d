"""The `sse-matcher` command. Each module imports the engine late, so that --help does not wait for it."""

from sse_matcher.cli import check, convert, download, eval, match, misses, similarity, teach
from sse_matcher.cli.application import application, run

app = application("Match what people say against a bank of commands and questions.")
app.command()(match.match)
app.command()(check.check)
app.command("eval")(eval.evaluate)
app.command()(similarity.similarity)
app.command()(teach.teach)
app.command()(misses.misses)
app.command()(convert.convert)
app.command()(download.download)


def main() -> None:
    run(app)
