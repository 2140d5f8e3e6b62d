"""Cells that hold more than a text: questions that are joined, JSON, and yes or no."""

from __future__ import annotations

import json
import re
from typing import Any

from sse_matcher.bank.spoken import LANGUAGES

_JOINS = re.compile(r"[\n|｜]")
_JOINS_IN_A_LIST = re.compile(r"[\n|｜;；]|##+")
_ENDS = tuple(".?!。？！")
_YES = ("true", "yes", "y", "on", "1", "x", "是", "√", "✓")
_NO = ("false", "no", "n", "off", "0", "-", "否")


def listed(cell: str) -> list[str] | None:
    """The texts of a cell that is a JSON list of them."""
    value = _json(cell) if cell.startswith("[") else None
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        return None
    return [item.strip() for item in value if item.strip()]


def by_language(cell: str) -> dict[str, str] | None:
    """The texts of a cell such as {"en": "Yes.", "zh": "是。"}."""
    value = _json(cell) if cell.startswith("{") else None
    if not isinstance(value, dict) or not all(key in LANGUAGES and isinstance(value[key], str) for key in value):
        return None
    return {language: text.strip() for language, text in value.items()}


def flag(cell: str) -> bool | None:
    """None if the cell is neither yes nor no."""
    return cell.lower() in _YES if cell.lower() in (*_YES, *_NO) else None


def split_at(cell: str, separator: str) -> list[str]:
    mark = {"newline": "\n", "\\n": "\n", "tab": "\t"}.get(separator.lower(), separator)
    return _tidy([cell] if separator.lower() == "none" else cell.split(mark))


def split_lines(cell: str) -> list[str]:
    return _tidy(cell.split("\n"))


def split_joined(cell: str, is_list: bool) -> list[str]:
    """A semicolon is common inside a question, so it separates only in a column that is known to hold lists."""
    return _tidy((_JOINS_IN_A_LIST if is_list else _JOINS).split(cell))


def is_one_sentence(parts: list[str]) -> bool:
    """Whether the parts read as one that was cut, such as "What does A" and "B mean?"."""
    return parts[-1].endswith(_ENDS) and not any(part.endswith(_ENDS) for part in parts[:-1])


def _tidy(parts: list[str]) -> list[str]:
    return [" ".join(part.split()) for part in parts if part.strip()]


def _json(cell: str) -> Any:
    try:
        value = json.loads(cell)
        json.dumps(value, ensure_ascii=False).encode()  # Half a surrogate pair could never be printed.
    except (ValueError, RecursionError):
        return None
    return value
