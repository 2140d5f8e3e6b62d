"""Reads files of sentence pairs: TSV, CSV or JSON Lines, plain or gzipped."""

from __future__ import annotations

import csv
import gzip
import io
import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from sse_matcher.errors import MatcherError
from sse_matcher.files.decoding import decode
from sse_matcher.text.normalise import normalise

COLUMNS = ("sentence1", "sentence2", "label")
TOP_GRADE = 5
_FEWEST_HIGH_GRADES = 0.1
_ENDINGS = [f".{kind}{packed}" for kind in ("tsv", "csv", "jsonl") for packed in ("", ".gz")]

_Row = tuple[int, list[object]]


class Pair(NamedTuple):
    first: str
    second: str
    label: float


def find_split(folder: Path, split: str) -> Path:
    found = [path for ending in _ENDINGS if (path := folder / f"{split}{ending}").is_file()]
    if len(found) != 1:
        cause = f"has {' and '.join(path.name for path in found)}" if found else f"has no {split} file"
        raise MatcherError(f"{folder}: {cause}. Put exactly one of {split}.tsv, {split}.csv or {split}.jsonl there.")
    return found[0]


def read_pairs(path: Path) -> list[Pair]:
    """The pairs, normalised, with labels from 0 to 1, or graded from 0 to 5."""
    text = read_text(path)
    rows = _json_rows(path, text) if text.lstrip().startswith("{") else _table_rows(path, text)
    pairs = [(line, _pair(f"{path}:{line}", *fields)) for line, fields in rows]
    if not pairs:
        raise MatcherError(f"{path}: there are no pairs. Add rows with {', '.join(COLUMNS)}.")
    # One slip of the finger would otherwise turn every 1 into a fifth of "the same".
    high = [(line, pair.label) for line, pair in pairs if pair.label > 1]
    if high and len(high) < _FEWEST_HIGH_GRADES * len(pairs):
        raise MatcherError(
            f"{path}:{high[0][0]}: the label is {high[0][1]:g}, but nearly all others are from 0 to 1. "
            f"Correct it, or if the labels are grades, divide them all by {TOP_GRADE}."
        )
    return [pair for _, pair in pairs]


def label_scale(pairs: list[Pair]) -> int:
    """The label that means "the same"."""
    return TOP_GRADE if any(pair.label > 1 for pair in pairs) else 1


def read_text(path: Path) -> str:
    try:
        data = path.read_bytes()
        return decode(gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data, path)
    except (OSError, EOFError, zlib.error) as error:
        raise MatcherError(f"{path}: cannot be read ({error}). Check the path and that the file is whole.") from error


def _json_rows(path: Path, text: str) -> Iterator[_Row]:
    for line, content in enumerate(io.StringIO(text, newline=None), start=1):
        if not content.strip():
            continue
        try:
            record = json.loads(content)
            yield line, [record[column] for column in COLUMNS]
        except (ValueError, KeyError, TypeError) as error:
            raise MatcherError(
                f"{path}:{line}: this is not a JSON object with {', '.join(COLUMNS)}. Write one on each line."
            ) from error


def _table_rows(path: Path, text: str) -> Iterator[_Row]:
    delimiter = max("\t,;", key=text.lstrip().partition("\n")[0].count)
    # The public TSV sets hold bare quotation marks.
    quoting: Literal[0, 3] = csv.QUOTE_NONE if delimiter == "\t" else csv.QUOTE_MINIMAL
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, quoting=quoting, strict=True)
    rows = (row for row in reader if any(field.strip() for field in row))
    try:
        header = [name.strip(' "').lower() for name in next(rows, COLUMNS)]
        if any(header.count(column) != 1 for column in COLUMNS):
            raise MatcherError(
                f"{path}:{reader.line_num}: this is not the header. Start with a row that names {', '.join(COLUMNS)}."
            )
        places = [header.index(column) for column in COLUMNS]
        for row in rows:
            if len(row) <= max(places) or any(row[len(header) :]):
                raise csv.Error(f"{len(row)} fields, but the header has {len(header)}")
            yield reader.line_num, [row[place] for place in places]
    except csv.Error as error:
        raise MatcherError(f"{path}:{reader.line_num}: {error}. Check this row's separators and quotes.") from error


def _pair(place: str, first: object, second: object, label: object) -> Pair:
    if not (isinstance(first, str) and isinstance(second, str) and first.strip() and second.strip()):
        raise MatcherError(f"{place}: a sentence is empty or is not text. Fill it in, or delete the row.")
    try:
        number = float(str(label).strip(' "'))
    except ValueError:
        number = -1
    if not 0 <= number <= TOP_GRADE:
        raise MatcherError(f"{place}: the label is {label!r}. Use 0 or 1, or a grade from 0 to {TOP_GRADE}.")
    return Pair(normalise(first), normalise(second), number)
