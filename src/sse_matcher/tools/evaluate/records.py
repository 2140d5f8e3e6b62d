"""The rows of a file of cases, with each cell under its role, whatever the format and the columns' names."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sse_matcher.bank.files import read_bytes, text_of
from sse_matcher.bank.json_tree import as_json, is_json, parse_json
from sse_matcher.bank.messages import logger, quote
from sse_matcher.bank.tables import Sheet
from sse_matcher.bank.tables.columns import HEADER_ROWS
from sse_matcher.bank.tables.headers import role_of, same_header
from sse_matcher.bank.tables.read import text_sheets
from sse_matcher.bank.tables.workbook import is_workbook, read_workbook
from sse_matcher.bank.tree import Items, Node, Pairs, Scalar
from sse_matcher.errors import MatcherError

_EXPECTED = re.compile(r"^\W*(expected|correct|gold|true|期望|预期|正确|預期)的?[\W_]*", re.IGNORECASE)
_WORDS = {
    "slots": "slots slot entities 槽位 槽值 词槽 参数 实体",
    "status": "status 状态",
    "kind": "kind",
    "lang": "lang language 语言",
}
_OWN_ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}
_SHARED_ROLES = {"question": "text", "text": "text", "intent": "intent", "answer": "answer"}


class Record(NamedTuple):
    place: str
    cells: Mapping[str, str]
    """By role: text, intent, answer, slots, status, kind and lang. A JSON list or object is its JSON text."""
    fault: str = ""
    """Why the row is no case, and the remedy."""


def read_records(path: Path) -> list[Record]:
    """Raises MatcherError if the file as a whole cannot be read."""
    raw = read_bytes(path)
    if is_workbook(raw):
        return _of_sheets(read_workbook(raw, path))
    text = text_of(raw, path)
    values = parse_json(text, str(path)) if is_json(text) else []
    rows = values[0].items if len(values) == 1 and isinstance(values[0], Items) else values
    # As a sheet, an object with a misspelt key would pass for one in which nothing may match.
    if any(isinstance(row, Pairs) and "text" in map(_role, _keys(row)) for row in rows):
        return list(map(_of_object, rows))
    return _of_sheets(text_sheets(text, path))


def _of_object(node: Node) -> Record:
    shape = 'Write {"text": "...", "intent": "..."}, with an empty intent if nothing may match.'
    if not isinstance(node, Pairs):
        return Record(node.place, {}, f"this row is no JSON object. {shape}")
    columns = _columns(_keys(node))
    if not _is_header(columns):
        return Record(node.place, {}, f"the row has no {'intent' if 'text' in columns else 'text'}. {shape}")
    cells = {role: _cell(node.pairs[own[0]][1]) for role, own in columns.items()}
    return Record(node.place, cells, _doubt(_keys(node), columns))


def _keys(node: Pairs) -> list[str]:
    return [key.text for key, _ in node.pairs]


def _cell(node: Node) -> str:
    if not isinstance(node, Scalar):
        return as_json(node)
    return "" if not node.quoted and node.text in ("null", "NaN") else node.text.strip()


def _of_sheets(sheets: Sequence[Sheet]) -> list[Record]:
    shown = [sheet for sheet in sheets if not sheet.hidden] or sheets
    headed = [(sheet, index) for sheet in shown if (index := _header_row(sheet)) is not None]
    if shown and not headed:
        row = max(shown[0].rows[:5], key=lambda each: sum(map(bool, each.cells)) > 1)
        raise MatcherError(
            f"{shown[0].place(row)}: no row is a header such as text and intent, or question and answer; this one has "
            f"{', '.join(quote(cell) for cell in row.cells[:8] if cell)}. Add such a header, or rename the columns."
        )
    for sheet in sheets:
        if not any(sheet is each for each, _ in headed):
            why = "is hidden" if sheet.hidden else "has no header such as text and intent"
            logger.warning("%s: this sheet %s, and is left out.", sheet.place(sheet.rows[0]), why)
    return [record for sheet, index in headed for record in _of_sheet(sheet, index)]


def _header_row(sheet: Sheet) -> int | None:
    rows = sheet.rows[: HEADER_ROWS + 1]
    return next((index for index, row in enumerate(rows) if _is_header(_columns(row.cells))), None)


def _of_sheet(sheet: Sheet, index: int) -> Iterator[Record]:
    header = sheet.rows[index]
    columns = _columns(header.cells)
    if doubt := _doubt(header.cells, columns):
        raise MatcherError(f"{sheet.place(header)}: {doubt}")
    for name in (cell for cell in header.cells if role_of(cell) == "similar"):
        logger.warning("%s: the column %s is left out. Give each case a row.", sheet.place(header), quote(name))
    for row in sheet.rows[index + 1 :]:
        cells = {role: row.cell(own[0]) for role, own in columns.items()}
        # A table that is pasted from Markdown keeps its fence.
        if row.is_banner or row.cells == header.cells or not any(cells.values()) or row.cells[0] == "```":
            continue
        fault = ""
        if any(row.cells[len(header.cells) :]):
            fault = "the row has more cells than the header. Put quotes around a cell that holds the delimiter."
        yield Record(sheet.place(row), cells, fault)


def _columns(headers: Sequence[str]) -> dict[str, list[int]]:
    """For each role, the columns that could have it. "Expected intent" goes before a plain "intent"."""
    found: dict[str, list[int]] = {}
    for column, header in enumerate(headers):
        if role := _role(header):
            found.setdefault(role, []).append(column)
    names = found.pop("name", None)
    if names and not found.keys() & {"intent", "answer"}:
        found["intent"] = names
    return {role: [each for each in own if _EXPECTED.match(headers[each])] or own for role, own in found.items()}


def _role(header: str) -> str:
    bare = _EXPECTED.sub("", header.strip())
    if header.strip() and bare.casefold() in ("", "result", "结果") and bare != header.strip():
        return "intent"
    shared = role_of(bare)
    if shared in ("name", "category"):
        return "" if same_header(bare, "id") else "name"
    return _SHARED_ROLES.get(shared) or _OWN_ROLES.get(re.sub(r"[(（].*|[\W_]", "", bare.casefold()), "")


def _is_header(columns: Mapping[str, list[int]]) -> bool:
    return "text" in columns and ("intent" in columns or "answer" in columns)


def _doubt(headers: Sequence[str], columns: Mapping[str, list[int]]) -> str:
    for role, own in columns.items():
        # An answer in either language stands for the same entry.
        if len(own) > 1 and role != "answer":
            return f"{' and '.join(quote(headers[each]) for each in own)} could each hold the {role}. Rename one."
    return ""
