"""What settles a table that can be read in more than one way."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class TableOptions:
    """Each field is a flag of `sse-matcher convert`. A column is named by its header, or its number from 1."""

    question_column: str | None = None
    """The column of questions or example sentences; several are joined by commas."""
    answer_column: str | None = None
    """The column of answers."""
    intent_column: str | None = None
    """The column of intents, or of the names of FAQ entries."""
    sheet: str | None = None
    """The only sheet to read, by name or number."""
    delimiter: str | None = None
    """The character between the cells of a text file, or `tab`."""
    encoding: str | None = None
    """The encoding of a text file, such as `big5`."""
    separator: str | None = None
    """What stands between several questions in one cell, or `newline`, or `none`."""
    no_header: bool = False
    """The first row is data. Unless columns are named, the first holds questions and the second answers."""
    blanks: str | None = None
    """For a row with no answer or intent: `above` takes that of the row above, and `skip` leaves the row out."""
