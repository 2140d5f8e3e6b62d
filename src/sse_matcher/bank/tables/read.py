"""From a path to sheets. The content tells the format, since extensions often mislead."""

from __future__ import annotations

import os
from pathlib import Path

from sse_matcher.bank.files import read_bytes, text_of
from sse_matcher.bank.json_tree import is_json, parse_json
from sse_matcher.bank.tables.delimited import read_delimited
from sse_matcher.bank.tables.records import read_records
from sse_matcher.bank.tables.sheet import Sheet
from sse_matcher.bank.tables.workbook import is_workbook, read_workbook


def read_sheets(
    path: str | os.PathLike[str], delimiter: str | None = None, encoding: str | None = None, convertible: bool = False
) -> list[Sheet]:
    """Reads CSV, TSV, xlsx, xls, JSON or JSON Lines. Sheets with nothing in them are not returned.

    Raises `BankError` with the place, cause and remedy; the remedy may be a flag where the file is `convertible`.
    """
    file = Path(path)
    raw = read_bytes(file)
    return (
        read_workbook(raw, file)
        if is_workbook(raw)
        else text_sheets(text_of(raw, file, encoding, convertible), file, delimiter)
    )


def text_sheets(text: str, path: Path, delimiter: str | None = None) -> list[Sheet]:
    if is_json(text) and not delimiter:
        return read_records(parse_json(text, str(path)), path)
    rows = read_delimited(text, path, delimiter)
    return [Sheet("", rows, str(path))] if rows else []
