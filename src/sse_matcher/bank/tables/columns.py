"""Finds a sheet's header, and what each column holds."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from sse_matcher.bank.messages import convert_with, quote
from sse_matcher.bank.tables.headers import language_named, role_of, same_header
from sse_matcher.bank.tables.options import TableOptions
from sse_matcher.bank.tables.sheet import Row, Sheet
from sse_matcher.errors import BankError

HEADER_ROWS = 50
"""How many rows may stand above the header."""
SETTINGS = ("groups", "confirm", "urgent")
SWITCHES = ("enabled", "disabled")


@dataclass
class Columns:
    header: Row
    """It has no cells where the table has no header."""
    titles: tuple[Row, ...]
    body: tuple[Row, ...]
    sentences: list[int]
    answers: dict[str, int]
    """By language; the key is empty where there is one column for all."""
    name: int | None
    is_faq: bool
    settings: dict[str, int] = field(default_factory=dict)
    switches: list[int] = field(default_factory=list)
    """The columns that turn a row on or off."""
    tag: int | None = None
    """It names FAQ entries where `name` does not."""

    def label(self, column: int) -> str:
        return quote(self.header.cell(column)) if self.header.cell(column) else str(column + 1)


def find_columns(sheet: Sheet, path: Path, options: TableOptions) -> Columns | None:
    """None if no row is a header with sentences and their answers or intents."""
    if options.no_header:
        return _columns(sheet, -1, path, options)
    candidates = range(min(len(sheet.rows), HEADER_ROWS + 1))
    return next(filter(None, (_columns(sheet, index, path, options) for index in candidates)), None)


def _columns(sheet: Sheet, index: int, path: Path, options: TableOptions) -> Columns | None:
    header = sheet.rows[index] if index >= 0 else Row(sheet.rows[0].number, ())
    body = sheet.rows[index + 1 :]
    roles = _roles(header, len(header.cells) or max(len(row.cells) for row in body), options)

    def having(*wanted: str) -> list[int]:
        return [column for column, role in roles.items() if role in wanted]

    answers = having("answer")
    sentences = having("question", "similar") + ([] if having("question") and answers else having("text"))
    names = having("intent") or having("name") or ([] if answers else having("category"))
    if not answers and not having("intent"):
        names = having("category") or [column for column in names if not same_header(header.cell(column), "id")]
    if not sentences or not (answers or names):
        return None

    def one(columns: list[int], what: str) -> list[int]:
        # A template may have spare columns.
        filled = [column for column in columns if any(row.cell(column) for row in body)] or columns[:1]
        languages = [language_named(header.cell(column)) for column in filled]
        if len(filled) < 2 or (what == "answer" and sorted(languages) == ["en", "zh"]):
            return filled
        labels = " and ".join(quote(header.cell(column)) for column in filled)
        remedy = convert_with(path, f"--{what}-column {filled[0] + 1}")
        raise BankError(f"{sheet.place(header)}: the columns {labels} could each hold the {what}. Choose one: {remedy}")

    answers = one(answers, "answer")
    is_faq = bool(answers) and (bool(having("question")) or not having("intent"))
    name = next(iter(names if is_faq else one(names, "intent")), None)
    languages = {language_named(header.cell(column)) if len(answers) > 1 else "": column for column in answers}
    settings = {role: column for column, role in reversed(roles.items()) if role in SETTINGS}
    tag = next((column for column in having("category") if same_header(header.cell(column), "tag")), None)
    titles = sheet.rows[: max(index, 0)]
    return Columns(header, titles, body, sentences, languages, name, is_faq, settings, having(*SWITCHES), tag)


def _roles(header: Row, width: int, options: TableOptions) -> dict[int, str]:
    """Empty if the row lacks a column that the options name."""
    roles = {column: role for column, cell in enumerate(header.cells) if (role := role_of(cell))}
    for column, cell in enumerate(header.cells):
        # One header is often merged across several columns of similar questions.
        if not cell and roles.get(column - 1) == "similar":
            roles[column] = "similar"
    given = {"question": options.question_column, "answer": options.answer_column, "intent": options.intent_column}
    if options.no_header:
        given["question"] = given["question"] or ("2" if "1" in given.values() else "1")
        if not given["answer"] and not given["intent"]:
            given["answer"] = "1" if given["question"] == "2" else "2"
    elif sum(map(bool, header.cells)) < 2:
        return {}
    chosen: dict[int, str] = {}
    for role, names in given.items():
        if not names:
            continue
        whole = _column(header, width, names)
        columns = [whole] if whole is not None else [_column(header, width, name) for name in names.split(",")]
        if None in columns:
            return {}
        replaced = ("question", "similar", "text") if role == "question" else (role,)
        roles = {column: own for column, own in roles.items() if own not in replaced}
        chosen |= {column: role for column in columns if column is not None}
    return roles | chosen


def _column(header: Row, width: int, name: str) -> int | None:
    for column, cell in enumerate(header.cells):
        if cell and same_header(cell, name):
            return column
    number = name.strip()
    return int(number) - 1 if number.isdecimal() and len(number) < 9 and 1 <= int(number) <= width else None
