"""The number formats of a workbook's cells, which calamine does not hand out."""

from __future__ import annotations

import io
import warnings

Formats = dict[tuple[int, int], str]
"""By row and column, both from 0."""


def read_formats(raw: bytes, zipped: bool) -> dict[str, Formats]:
    """By sheet. These readers take fewer files than calamine does; numbers are then read without their formats."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return _of_xlsx(raw) if zipped else _of_xls(raw)
    except ImportError:
        raise
    except Exception:
        return {}


def _of_xlsx(raw: bytes) -> dict[str, Formats]:
    import openpyxl

    formats = {}
    for sheet in openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # Some programs state them wrongly.
        cells = (cell for row in sheet.iter_rows() for cell in row if not isinstance(cell.value, str | None))
        formats[sheet.title] = {(cell.row - 1, cell.column - 1): cell.number_format for cell in cells}
    return formats


def _of_xls(raw: bytes) -> dict[str, Formats]:
    import xlrd

    book = xlrd.open_workbook(file_contents=raw, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    codes = [getattr(book.format_map.get(style.format_key), "format_str", None) or "" for style in book.xf_list]
    return {
        sheet.name: {
            (y, x): codes[cell.xf_index]
            for y, row in enumerate(sheet.get_rows())
            for x, cell in enumerate(row)
            if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE)
        }
        for sheet in book.sheets()
    }
