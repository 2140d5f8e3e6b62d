"""JSON as sheets: a list of objects, one object on each line, or an object that holds such lists."""

from __future__ import annotations

from pathlib import Path

from sse_matcher.bank.json_tree import as_json
from sse_matcher.bank.tables.headers import role_of
from sse_matcher.bank.tables.sheet import MAX_CELLS, Row, Sheet
from sse_matcher.bank.tree import Items, Node, Pairs, Scalar, is_null


def read_records(values: list[Node], path: Path) -> list[Sheet]:
    whole = values[0] if len(values) == 1 else None
    tables = {"": whole.items} if isinstance(whole, Items) else _wrapped(whole) or {"": values}
    sheets = [
        Sheet(name, _rows(records), f"{path}[{name}]" if len(tables) > 1 else str(path))
        for name, records in tables.items()
    ]
    return [sheet for sheet in sheets if sheet.rows]


def _wrapped(node: Node | None) -> dict[str, list[Node]]:
    """The lists in {"data": [...]}. One line of JSON Lines may hold a list too, but has its sentence beside it."""
    if not isinstance(node, Pairs):
        return {}
    if any(isinstance(value, Scalar) and role_of(key.text) in ("question", "text") for key, value in node.pairs):
        return {}
    return {
        key.text: value.items
        for key, value in node.pairs
        if isinstance(value, Items) and value.items and all(isinstance(item, Pairs) for item in value.items)
    }


def _rows(records: list[Node]) -> tuple[Row, ...]:
    objects = [record for record in records if isinstance(record, Pairs)]
    keys = list(dict.fromkeys(key.text.strip() for record in objects for key, _ in record.pairs))
    if len(keys) * len(records) > MAX_CELLS:
        raise records[0].error(f"the table has over {MAX_CELLS:,} cells. Split it into a folder of smaller files.")
    rows = [Row(objects[0].line, tuple(keys))] if objects else []
    for record in records:
        if isinstance(record, Pairs):
            cells = {key.text.strip(): _cell(value) for key, value in record.pairs}
            rows.append(Row(record.line, tuple(cells.get(key, "") for key in keys)))
        elif isinstance(record, Items) and not objects:
            rows.append(Row(record.line, tuple(map(_cell, record.items))))
        elif not is_null(record):
            raise record.error('this row is no JSON object. Write it as {"question": "...", "answer": "..."}.')
    return tuple(row for row in rows if any(row.cells))


def _cell(node: Node) -> str:
    if not isinstance(node, Scalar):
        return as_json(node)
    # pandas writes NaN for an empty cell.
    return "" if not node.quoted and node.text in ("null", "NaN") else node.text.strip()
