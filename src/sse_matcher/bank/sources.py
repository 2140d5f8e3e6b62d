"""Reads one file as what its content shows it to be: YAML, JSON in the bank's shape, or a table."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from sse_matcher.bank.files import TABLE_SUFFIXES, is_named_yaml, read_bytes, text_of
from sse_matcher.bank.foreign import foreign_tool
from sse_matcher.bank.json_tree import is_json, parse_json
from sse_matcher.bank.messages import convert_with
from sse_matcher.bank.tables.entries import NoHeaderError, table_records
from sse_matcher.bank.tables.options import TableOptions
from sse_matcher.bank.tables.read import text_sheets
from sse_matcher.bank.tables.records import read_records
from sse_matcher.bank.tables.rows import Record
from sse_matcher.bank.tables.sheet import Sheet
from sse_matcher.bank.tables.workbook import is_workbook, read_workbook
from sse_matcher.bank.tree import Items, Node, Pairs
from sse_matcher.bank.yaml_tree import parse_yaml
from sse_matcher.errors import BankError

_SECTIONS = ("commands", "faq", "lists", "facts", "wake_words", "synonyms", "ignore")
_FIRST_LINE = re.compile(r"^(?!---|%)[ \t]*([^\s#].*)", re.MULTILINE)
_YAML_START = re.compile(r"""["']?[\w-]+["']? *:(\s|$)|[{&!]|- """)
_SECTION = re.compile(rf"""^["']?({"|".join(_SECTIONS)})["']? *:[ \t]*($|[#\[{{&])""", re.MULTILINE)
_ENTRIES = re.compile("^(commands|faq) *:", re.MULTILINE)


@dataclass
class Source:
    """It has a tree, or else a table's records."""

    path: Path
    tree: Node | None = None
    records: list[Record] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def read_source(path: Path) -> Source:
    raw = read_bytes(path)
    if is_workbook(raw):
        return _table(read_workbook(raw, path), path)
    text = text_of(raw, path, convertible=not is_named_yaml(path))
    if values := _json_values(text, path):
        if len(values) == 1 and _has_bank_shape(values[0]):
            return Source(path, values[0])
        _refuse_foreign(text, path)
        if not is_named_yaml(path) or len(values) > 1 or isinstance(values[0], Items):
            return _table(read_records(values, path), path)
    elif table := _delimited_table(text, path):
        return table
    if not _ENTRIES.search(text):
        _refuse_foreign(text, path)
    return Source(path, parse_yaml(text, str(path)))


def _delimited_table(text: str, path: Path) -> Source | None:
    """None if the text is YAML. Where it is neither, the extension chooses whose error is the more helpful."""
    first = _FIRST_LINE.search(text)
    starts_as_yaml = bool(first and _YAML_START.match(first[1]))
    if starts_as_yaml + is_named_yaml(path) + bool(_SECTION.search(text)) >= 2:
        return None
    sheets = None
    try:
        sheets = text_sheets(text, path)
        return _table(sheets, path)
    except BankError as error:
        if sheets and not isinstance(error, NoHeaderError):
            raise
        _refuse_foreign(text, path)
        if is_named_yaml(path) or (starts_as_yaml and path.suffix.lower() not in TABLE_SUFFIXES):
            return None
        raise


def _table(sheets: list[Sheet], path: Path) -> Source:
    left_out: list[str] = []
    return Source(path, None, table_records(sheets, path, TableOptions(), left_out), left_out)


def _json_values(text: str, path: Path) -> list[Node]:
    try:
        return parse_json(text, str(path)) if is_json(text) else []
    except BankError:
        if is_named_yaml(path):  # YAML's brackets allow more than JSON's.
            return []
        raise


def _has_bank_shape(node: Node) -> bool:
    """{"faq": [...]} is a table in a wrapper: a bank's entries are a mapping."""
    sections = (
        {key.text: value for key, value in node.pairs if key.text in _SECTIONS} if isinstance(node, Pairs) else {}
    )
    return bool(sections) and not any(isinstance(sections.get(key), Items) for key in ("commands", "faq"))


def _refuse_foreign(text: str, path: Path) -> None:
    if tool := foreign_tool(text):
        # hassil's files take their rules and lists from one another.
        whole = path.parent if tool == "hassil" and path.with_name("_common.yaml").is_file() else path
        raise BankError(f"{path}:1: this is a {tool} file, not a bank. Make a bank of it: {convert_with(whole)}")
