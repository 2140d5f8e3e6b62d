"""CSV and its kin, with commas, semicolons, tabs or bars between the cells."""

from __future__ import annotations

import csv
import io
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from sse_matcher.bank.messages import quote
from sse_matcher.bank.tables.headers import role_of
from sse_matcher.bank.tables.sheet import MAX_CELLS, Row
from sse_matcher.errors import BankError

_DELIMITERS = "\t,;|，"
_DECLARED = re.compile(r'"?sep=(.)"?\n')
_SAMPLE = 100_000
_SAMPLE_ROWS = 100


def read_delimited(text: str, path: Path, delimiter: str | None) -> tuple[Row, ...]:
    if declared := _DECLARED.match(text):
        text, delimiter = text[declared.end() - 1 :], delimiter or declared[1]
    mark = _given(delimiter) if delimiter else max(_DELIMITERS, key=lambda each: _fit(text[:_SAMPLE], each))
    if text.count(mark) + text.count("\n") > MAX_CELLS:
        raise BankError(f"{path}: the table has over {MAX_CELLS:,} cells. Split it into a folder of smaller files.")
    # Many programs write tabs with no quoting at all, so that a quote is only a character.
    may_be_bare = mark == "\t" and all("\t" in line for line in text.partition("\t")[2].split("\n")[1:] if line.strip())
    stray = _stray_quote(text, mark, padded=not may_be_bare)
    if stray and not may_be_bare:
        raise BankError(
            f"{path}:{stray}: a cell in this row opens a quote that does not close at its end. "
            'Quote the whole cell, and write each " in it as "".'
        )
    return tuple(_rows(text, path, mark, quoted=not stray))


def _stray_quote(text: str, mark: str, padded: bool) -> int | None:
    """The first line where a cell starts with a quote and does not end with it. csv would read on in silence."""
    edge, spaces = re.escape(mark), " *" * padded
    cells = re.finditer(f'(?:^|{edge}) *"([^"]*(?:""[^"]*)*"{spaces}(?={edge}|$))?', text, re.MULTILINE)
    return next((text.count("\n", 0, cell.start()) + 1 for cell in cells if not cell[1]), None)


def _given(delimiter: str) -> str:
    mark = "\t" if delimiter.lower() in ("tab", "\\t") else delimiter
    if len(mark) != 1 or mark in '"\r\n ':
        raise BankError(f'--delimiter is {quote(delimiter)}. Give one character, such as ";", or the word tab.')
    return mark


def _fit(sample: str, mark: str) -> tuple[int, int]:
    """A known header decides, since sentences are full of commas. Without one, rows of equal width do."""
    reader = csv.reader(io.StringIO(sample), delimiter=mark, skipinitialspace=True)
    rows = [cells for cells in itertools.islice(filter(any, reader), _SAMPLE_ROWS) if len(cells) > 1]
    known = max((sum(bool(role_of(cell)) for cell in cells) for cells in rows), default=0)
    return known if known > 1 else 0, max(Counter(map(len, rows)).values(), default=0)


def _rows(text: str, path: Path, mark: str, quoted: bool) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=mark,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    line = 1
    try:
        for cells in reader:
            if any(stripped := tuple(map(str.strip, cells))):
                yield Row(line, stripped)
            line = reader.line_num + 1
    except csv.Error:
        raise BankError(
            f"{path}:{line}: a cell in this row is over {csv.field_size_limit():,} characters. Shorten it."
        ) from None
