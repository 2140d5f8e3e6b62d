"""`sse-matcher convert`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from sse_matcher.bank.messages import printable


def _table(help_text: str, metavar: str) -> Any:
    return typer.Option(help=f"Tables: {help_text}", metavar=metavar)


def convert(
    file: Annotated[Path, typer.Argument(help="A table, or a file or folder of Rasa, hassil, Rhasspy or Snips.")],
    output: Annotated[Path, typer.Option(help="The YAML bank to write.", metavar="BANK")],
    force: Annotated[bool, typer.Option("--force", help="Replace the output if it exists.")] = False,
    encoding: Annotated[str | None, typer.Option(help="The encoding of text files, such as big5.")] = None,
    question_column: Annotated[str | None, _table("the column of questions; join several by commas.", "COLUMN")] = None,
    answer_column: Annotated[str | None, _table("the column of answers, by header or number.", "COLUMN")] = None,
    intent_column: Annotated[str | None, _table("the column of intents, or of the entries' names.", "COLUMN")] = None,
    sheet: Annotated[str | None, _table("the only sheet to read, by name or number.", "NAME")] = None,
    delimiter: Annotated[str | None, _table("the character between cells, or tab.", "CHARACTER")] = None,
    separator: Annotated[str | None, _table("what parts the questions in a cell, or newline, or none.", "TEXT")] = None,
    no_header: Annotated[bool, typer.Option("--no-header", help="Tables: the first row is data.")] = False,
    blanks: Annotated[str | None, _table("what a row with no answer or intent takes.", "above|skip")] = None,
) -> None:
    """Write a bank from a table or from another tool's files, and list what could not be carried over."""
    from sse_matcher.bank.tables import TableOptions
    from sse_matcher.tools import convert as converting

    options = TableOptions(
        question_column=question_column,
        answer_column=answer_column,
        intent_column=intent_column,
        sheet=sheet,
        delimiter=delimiter,
        encoding=encoding,
        separator=separator,
        no_header=no_header,
        blanks=blanks,
    )
    done = converting.convert(file, output, options, force)
    for note in done.notes:
        print(printable(note), file=sys.stderr)
    examples = sum(len(entry.examples) for entry in done.bank.entries)
    counts = f"entries: {len(done.bank.entries)}, examples: {examples}, lists: {len(done.bank.lists)}"
    print(printable(f"Wrote {output} from {file} ({done.format}); {counts}, notes: {len(done.notes)}."))
