"""Excel workbooks, with each cell as Excel shows it."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sse_matcher.bank.tables.formats import Formats, read_formats
from sse_matcher.bank.tables.sheet import MAX_CELLS, Row, Sheet
from sse_matcher.bank.tables.shown import shown
from sse_matcher.errors import BankError

MAX_UNPACKED_BYTES = 256 * 2**20

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*(?<!/)>(?!</)""")


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((_ZIP, _OLE))


def read_workbook(raw: bytes, path: Path) -> list[Sheet]:
    try:
        if raw.startswith(_ZIP):
            _check_size(raw, path)
        return _sheets(raw, path)
    except (BankError, ImportError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A panic in calamine's Rust is no Exception.
        raise BankError(
            f"{path}: this binary file is damaged, has a password, or is no Excel workbook. Save it as .xlsx or as CSV."
        ) from None


def _check_size(raw: bytes, path: Path) -> None:
    """calamine sets memory aside for a sheet's whole rectangle, and ends the process if there is too little."""
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise BankError(
                f"{path}: the workbook unpacks to over {MAX_UNPACKED_BYTES >> 20} MB. "
                "Save the sheets that you need as CSV."
            )
        for name in (name for name in archive.namelist() if "worksheets/" in name):
            letters, height = {b"A"}, 0
            for cell in _FILLED_CELL.finditer(archive.read(name)):
                letters.add(cell[1])
                height = max(height, int(cell[2]))
            width = max(sum((code - 64) * 26**power for power, code in enumerate(each[::-1])) for each in letters)
            _check_cells(height, width, path)


def _check_cells(height: int, width: int, path: Path) -> None:
    if height * width > MAX_CELLS:
        raise BankError(
            f"{path}: a sheet reaches row {height:,} and column {width:,}, which is over {MAX_CELLS:,} cells. "
            "Delete any stray cell far from the table, or split the table."
        )


def _sheets(raw: bytes, path: Path) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
    found = []
    formats: dict[str, Formats] | None = None
    for about in (each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet):
        sheet = book.get_sheet_by_name(about.name)
        if sheet.end is None:
            continue
        _check_cells(sheet.end[0] + 1, sheet.end[1] + 1, path)
        values = sheet.to_python(skip_empty_area=False)
        if formats is None and any(not isinstance(value, str | bool) for row in values for value in row):
            formats = read_formats(raw, zipped=raw.startswith(_ZIP))
        if rows := tuple(_rows(values, (formats or {}).get(about.name, {}), sheet.merged_cell_ranges or [])):
            found.append((about.name, rows, about.visible != SheetVisibleEnum.Visible))
    return [Sheet(name, rows, f"{path}[{name}]" if len(found) > 1 else str(path), hide) for name, rows, hide in found]


def _rows(values: list[list[Any]], formats: Formats, merged: list[Any]) -> Iterator[Row]:
    grid = [[shown(value, formats.get((y, x), "")) for x, value in enumerate(row)] for y, row in enumerate(values)]
    filled = [sum(map(bool, cells)) for cells in grid]
    banners = set()
    for (top, left), (bottom, right) in merged:
        if top < len(grid) and left < len(grid[top]) and grid[top][left]:
            if right > left and filled[top] == 1:
                banners.add(top)
            for cells in grid[top + 1 : bottom + 1]:
                cells[left] = grid[top][left]
    return (Row(y + 1, tuple(cells), y in banners) for y, cells in enumerate(grid) if filled[y])
