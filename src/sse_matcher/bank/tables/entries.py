"""From a table to a bank's tree: questions with answers are FAQ entries, and sentences with intents are commands."""

from __future__ import annotations

import os
from pathlib import Path

from sse_matcher.bank.messages import convert_with, quote, suggest
from sse_matcher.bank.tables.columns import find_columns
from sse_matcher.bank.tables.gather import gather
from sse_matcher.bank.tables.headers import same_header
from sse_matcher.bank.tables.options import TableOptions
from sse_matcher.bank.tables.read import read_sheets
from sse_matcher.bank.tables.rows import Record, RowReader
from sse_matcher.bank.tables.sheet import Sheet
from sse_matcher.bank.tree import Node
from sse_matcher.errors import BankError


class NoHeaderError(BankError):
    """Nothing shows that the file is meant as a bank."""


class AllDisabledError(BankError):
    """The table is sound, and its owner has turned each row off."""


def table_tree(path: str | os.PathLike[str], options: TableOptions | None = None) -> tuple[Node, list[str]]:
    """A tree for `build_bank`, and a message for each sheet, column and row that it does not hold."""
    options = options or TableOptions()
    left_out: list[str] = []
    sheets = read_sheets(path, options.delimiter, options.encoding, convertible=True)
    records = table_records(sheets, Path(path), options, left_out)
    return gather(records, left_out), left_out


def table_records(sheets: list[Sheet], path: Path, options: TableOptions, left_out: list[str]) -> list[Record]:
    """At least one."""
    if options.blanks not in (None, "", "above", "skip"):
        raise BankError(f"--blanks is {quote(str(options.blanks))}. Give above or skip.")
    if not sheets:
        raise NoHeaderError(f'{path}:1: the file is empty. Write a header, such as "question,answer", and rows.')
    chosen = _chosen(sheets, path, options.sheet)
    records, readers = [], []
    for sheet in sheets:
        start = sheet.place(sheet.rows[0])
        if not any(sheet is each for each in chosen):
            why = "was not asked for" if options.sheet else "is hidden"
            left_out.append(f"{start}: this sheet {why}, and is left out.")
        elif columns := find_columns(sheet, path, options):
            readers.append(RowReader(sheet, columns, path, options, left_out))
            records += readers[-1].records()
        else:
            left_out.append(f"{start}: this sheet has no header such as question and answer, and is left out.")
    if not readers:
        raise _no_header(chosen[0], path, options)
    if not records and any(reader.has_rows_off for reader in readers):
        raise AllDisabledError(f"{path}:1: every row of the table is disabled. Enable at least one.")
    if not records:
        raise BankError(f"{path}:1: the table has no complete row under its header. Write at least one.")
    return records


def _chosen(sheets: list[Sheet], path: Path, wanted: str | None) -> list[Sheet]:
    if not wanted:
        return [sheet for sheet in sheets if not sheet.hidden] or sheets
    named = [sheet for sheet in sheets if same_header(sheet.name, wanted)]
    if found := named or [sheet for number, sheet in enumerate(sheets, start=1) if str(number) == wanted]:
        return found[:1]
    remedy = suggest(wanted, [sheet.name for sheet in sheets]) if sheets[0].name else "Leave --sheet out."
    raise BankError(f"{path}: there is no sheet {quote(wanted)} with anything in it. {remedy}")


def _no_header(sheet: Sheet, path: Path, options: TableOptions) -> BankError:
    row = max(sheet.rows[:5], key=lambda each: sum(map(bool, each.cells)) > 1)
    start = f"{sheet.place(row)}: "
    found = ", ".join(quote(cell) for cell in row.cells[:8] if cell)
    if sum(map(bool, row.cells)) < 2:
        delimiter = f", or name what is between the cells: {convert_with(path, '--delimiter CHARACTER')}"
        return NoHeaderError(
            f"{start}this is neither a bank nor a table of two columns or more; it starts with {found}. "
            f"Put questions beside their answers{'.' if sheet.name else delimiter}"
        )
    if options.question_column or options.answer_column or options.intent_column:
        return NoHeaderError(
            f"{start}the columns are {found}. Name one of them, or its number, with --question-column, "
            "and another with --answer-column or --intent-column."
        )
    return NoHeaderError(
        f"{start}no row is a header such as question and answer, or text and intent; this one has {found}. "
        f"Rename the columns, or name them: {convert_with(path, '--question-column NAME --answer-column NAME')} "
        "(--intent-column for commands, --no-header if the first row is data)."
    )
