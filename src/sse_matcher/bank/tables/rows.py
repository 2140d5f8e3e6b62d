"""Reads the rows of one sheet, and notes whatever it leaves out."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sse_matcher.bank import limits
from sse_matcher.bank.messages import convert_with, quote
from sse_matcher.bank.tables import cells
from sse_matcher.bank.tables.columns import SWITCHES, Columns
from sse_matcher.bank.tables.headers import role_of
from sse_matcher.bank.tables.options import TableOptions
from sse_matcher.bank.tables.sheet import Row, Sheet
from sse_matcher.bank.tree import Node

Answer = tuple[tuple[str, str], ...]
"""Texts with their languages; the language is empty where one text is for all."""

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")


@dataclass
class Record:
    at: Node
    is_faq: bool
    sentences: list[str]
    name: str
    answer: Answer
    settings: dict[str, str]
    is_on: bool | None
    """None where the row does not say."""


class RowReader:
    def __init__(self, sheet: Sheet, columns: Columns, path: Path, options: TableOptions, left_out: list[str]) -> None:
        self._sheet, self._columns, self._path, self._options = sheet, columns, path, options
        self._left_out = left_out
        self.has_rows_off = False

    def records(self) -> list[Record]:
        columns = self._columns
        self._check_size()
        for row in columns.titles:
            self._note(row, f"{_quoted(row)} is above the header, and is left out.")
        rows = list(self._data_rows())
        switched = [self._is_on(row) for row in rows]
        name = self._name_column([row for row, is_on in zip(rows, switched, strict=True) if is_on is not False])
        used = {*columns.sentences, *columns.answers.values(), *columns.settings.values(), *columns.switches, name}
        self._note_unused(rows, used)
        joined = {column for column in columns.sentences if _is_mostly_joined(rows, column)}
        records = [
            Record(
                Node(self._sheet.source, row.number),
                columns.is_faq,
                [text for column in columns.sentences for text in self._sentences(row, column, column in joined)],
                "" if name is None else " ".join(row.cell(name).split()),
                self._answer(row),
                {key: row.cell(column) for key, column in columns.settings.items() if row.cell(column)},
                is_on,
            )
            for row, is_on in zip(rows, switched, strict=True)
        ]
        return list(self._completed(records))

    def _check_size(self) -> None:
        """The bank checks these limits too, but only after all the work on each row."""
        columns = self._columns
        keys = list(columns.answers.values()) if columns.is_faq or columns.name is None else [columns.name]
        entries = {tuple(map(row.cell, keys)) for row in columns.body}
        if len(columns.body) > limits.MAX_SENTENCES or len(entries) > limits.MAX_ENTRIES:
            raise Node(self._sheet.source, columns.header.number).error(
                f"the table has over {limits.MAX_SENTENCES:,} rows or {limits.MAX_ENTRIES:,} entries. "
                "Split it into several banks."
            )

    def _data_rows(self) -> Iterator[Row]:
        header = self._columns.header
        width = len(header.cells) or len(self._sheet.rows[0].cells)
        for index, row in enumerate(self._columns.body):
            if any(row.cells[width:]):
                raise Node(self._sheet.source, row.number).error(
                    f"this row has {len(row.cells)} cells, and the table's first row has {width}. Put double quotes "
                    "around a text that holds the delimiter, or give the extra column a header."
                )
            if found := _CONTROL.search("".join(row.cells)):
                raise Node(self._sheet.source, row.number).error(
                    f"the row holds the control character U+{ord(found[0]):04X}. Delete it."
                )
            if row.is_banner:
                self._note(row, f"the heading {_quoted(row)} is left out.")
            elif header.cells and self._is_header(row, first=index == 0):
                self._note(row, f"{_quoted(row)} is another header, and is left out.")
            else:
                yield row

    def _is_header(self, row: Row, first: bool) -> bool:
        """Joined files repeat the header, and some templates have a second one, translated or of field names."""
        header = self._columns.header
        if row.cells == header.cells:
            return True
        if not first or "".join(header.cells).isascii() == "".join(row.cells).isascii():
            return False
        names = [(row.cell(column), role_of(cell)) for column, cell in enumerate(header.cells) if cell]
        is_translation = all(role_of(name) == role for name, role in names if role)
        return is_translation or (len(names) > 3 and all(re.fullmatch("[a-z][a-z_]*", name) for name, _ in names))

    def _is_on(self, row: Row) -> bool | None:
        states = []
        for column in (column for column in self._columns.switches if row.cell(column)):
            cell, role = row.cell(column), role_of(self._columns.header.cell(column))
            if role_of(cell) in SWITCHES:
                states.append(role_of(cell) == "enabled")
            elif (flag := cells.flag(cell)) is not None:
                states.append(flag == (role == "enabled"))
            else:
                label = self._columns.label(column)
                self._note(row, f"{quote(cell)} under {label} is neither yes nor no, so it does not turn the row off.")
        return all(states) if states else None

    def _name_column(self, rows: list[Row]) -> int | None:
        columns = self._columns
        if not columns.is_faq or self._options.intent_column:
            return columns.name
        candidates = (column for column in (columns.name, columns.tag) if column is not None)
        return next((column for column in candidates if self._names_entries(rows, column)), None)

    def _names_entries(self, rows: list[Row], column: int) -> bool:
        """Row numbers change when rows are inserted, and a label that spans answers is a topic."""
        answers: dict[str, tuple[str, ...]] = {}
        for row in rows:
            answer = tuple(row.cell(each) for each in self._columns.answers.values())
            if row.cell(column) and any(answer) and answers.setdefault(row.cell(column), answer) != answer:
                return False
        return not all(re.fullmatch(r"[\d.,]+", name) for name in answers)

    def _note_unused(self, rows: list[Row], used: set[int | None]) -> None:
        filled = {column for row in rows for column, cell in enumerate(row.cells) if cell}
        if unused := [self._columns.label(column) for column in sorted(filled) if column not in used]:
            some = f"the column {unused[0]} is" if len(unused) == 1 else f"the columns {', '.join(unused)} are"
            self._note(self._columns.header, f"{some} left out.")

    def _sentences(self, row: Row, column: int, mostly_joined: bool) -> list[str]:
        cell, header = row.cell(column), self._columns.header.cell(column)
        if self._options.separator:
            return cells.split_at(cell, self._options.separator)
        if (texts := cells.listed(cell)) is not None:
            return [" ".join(text.split()) for text in texts]
        is_list = role_of(header) == "similar"
        parts = cells.split_joined(cell, is_list) if is_list or self._columns.is_faq else cells.split_lines(cell)
        if len(parts) < 2 or is_list or mostly_joined or not cells.is_one_sentence(parts):
            return parts
        remedy = convert_with(self._path, "--separator " + ("newline" if "\n" in cell else "'|'"))
        self._note(row, f"{quote(cell)} is read as one sentence. If it is several: {remedy}")
        return cells.split_at(cell, "none")

    def _answer(self, row: Row) -> Answer:
        texts: dict[str, str] = {}
        for language, column in self._columns.answers.items():
            cell = row.cell(column)
            if (choices := cells.listed(cell)) is not None:
                cell = choices[0] if choices else ""
                if len(choices) > 1:
                    self._note(row, f"the cell lists {len(choices)} answers. All but the first are left out.")
            texts |= cells.by_language(cell) or {language: cell}
        return tuple(sorted((language, text) for language, text in texts.items() if text))

    def _completed(self, records: list[Record]) -> Iterator[Record]:
        """A blank may repeat the cell above, or wait to be filled in; only the table's owner knows which."""
        answered = [record for record in records if record.name and record.answer]
        # The answer of a row that is on comes last, and wins.
        owners = {record.name: record for record in sorted(answered, key=lambda record: record.is_on is not False)}
        above = None
        for record in records:
            if record.is_faq and not record.answer and record.name in owners:
                _fill(record, owners[record.name])
            if record.answer if record.is_faq else record.name:
                above = record
            elif record.sentences and record.is_on is not False:
                if self._options.blanks != "above" or not above:
                    self._refuse_blank(record)
                    continue
                _fill(record, above)
            if not record.sentences:
                self._left_out.append(f"{record.at.place}: the row has no question or sentence, and is left out.")
            elif record.is_on is False:
                self.has_rows_off = True
                self._left_out.append(f"{record.at.place}: {quote(record.sentences[0])} is disabled, and is left out.")
            else:
                yield record

    def _refuse_blank(self, record: Record) -> None:
        what = "answer" if record.is_faq else "intent"
        cause = f"{quote(record.sentences[0])} has no {what}"
        if not self._options.blanks:
            raise record.at.error(
                f"{cause}. Fill it in; or, to give such rows the {what} above them, run "
                f"{convert_with(self._path, '--blanks above')} (--blanks skip leaves them out)."
            )
        self._left_out.append(f"{record.at.place}: {cause}, and is left out.")

    def _note(self, row: Row, message: str) -> None:
        self._left_out.append(f"{self._sheet.place(row)}: {message}")


def _fill(record: Record, other: Record) -> None:
    """A disabled answer must not come back through a row that only borrows it."""
    record.name, record.answer = other.name, other.answer
    if record.is_on is None:
        record.is_on = other.is_on


def _quoted(row: Row) -> str:
    return quote(", ".join(filter(None, row.cells)))


def _is_mostly_joined(rows: list[Row], column: int) -> bool:
    joined = sum(len(cells.split_joined(row.cell(column), is_list=False)) > 1 for row in rows)
    return joined > 1 and 2 * joined >= len(rows)
