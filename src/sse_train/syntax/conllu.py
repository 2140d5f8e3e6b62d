"""Reads CoNLL-U files, plain or gzipped, as trees over the engine's words."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from sse_matcher.errors import MatcherError
from sse_matcher.models.sscnn.parser.projection import Token, project
from sse_matcher.models.sscnn.parser.tree import Tree, find_cycle, relation_index
from sse_matcher.text.normalise import normalise
from sse_matcher.text.words import split_words
from sse_train.pairs import read_text

_COLUMNS = 10
_ID = re.compile(r"([0-9]{1,6})(?:([-.])([0-9]{1,6}))?")
_TEXT = re.compile(r"#\s*text\s*=(.*)")
_CLITIC = re.compile(r"n['’]t|['’](?:s|m|d|re|ve|ll)", re.IGNORECASE)


class Parsed(NamedTuple):
    text: str
    """Normalised."""
    words: Sequence[str]
    tree: Tree


class _Row(NamedTuple):
    line: int
    first: int
    last: int | None
    """Set for a multiword token, whose words follow it."""
    form: str
    head: str
    relation: str
    space_after: bool


def read_conllu(path: Path) -> list[Parsed]:
    """The file's sentences, except those that are all punctuation."""
    lines = enumerate((line.strip(" \n") for line in io.StringIO(read_text(path), newline=None)), start=1)
    blocks = (list(block) for filled, block in groupby(lines, key=lambda line: bool(line[1].strip())) if filled)
    sentences = [sentence for block in blocks if (sentence := _sentence(path, block))]
    if not sentences:
        raise MatcherError(f"{path}: there are no sentences. Give a CoNLL-U file with at least one parsed sentence.")
    return sentences


def _sentence(path: Path, block: list[tuple[int, str]]) -> Parsed | None:
    rows = list(_rows(path, block))
    written = next(((line, found[1]) for line, content in block if (found := _TEXT.match(content))), None)
    if not rows:
        if written:
            raise MatcherError(f"{path}:{written[0]}: no words follow this text. Put its rows directly under it.")
        return None
    tree = _tree(path, [row for row in rows if row.last is None])
    surface = list(_surface(path, rows, len(tree.heads)))
    line, raw = written or (rows[0].line, _joined(surface))
    text = normalise(raw)
    if not (words := split_words(text)):
        return None
    tokens = [Token(row.form, range(row.first - 1, row.last or row.first)) for row in surface]
    if (projected := project(tokens, tree, words)) is None:
        raise MatcherError(f"{path}:{line}: this text is not that of the rows under it. Correct one or the other.")
    return Parsed(text, words, projected)


def _rows(path: Path, block: list[tuple[int, str]]) -> Iterator[_Row]:
    """Words and multiword tokens. Empty nodes (8.1) are no part of the basic tree."""
    expected = 1
    for line, content in block:
        if content.startswith("#"):
            continue
        fields = [field.strip() for field in content.split("\t")]
        if len(fields) < _COLUMNS or any(fields[_COLUMNS:]):
            raise MatcherError(
                f"{path}:{line}: a CoNLL-U row has {_COLUMNS} columns, and this has {len(fields)}. "
                "Separate them with tabs, write _ in the empty ones, and start a comment with #."
            )
        number = _ID.fullmatch(fields[0])
        if number and number[2] == ".":
            continue
        if not number or int(number[1]) != expected:
            raise MatcherError(
                f'{path}:{line}: the ID is "{fields[0]}" where {expected} is due. '
                "Number each sentence's words from 1, and put an empty line between sentences."
            )
        last = int(number[3]) if number[2] else None
        yield _Row(line, expected, last, fields[1], fields[6], fields[7], "SpaceAfter=No" not in fields[9])
        expected += last is None


def _tree(path: Path, rows: list[_Row]) -> Tree:
    numbers = {str(number): number - 1 for number in range(len(rows) + 1)}
    for row in rows:
        if row.head not in numbers:
            raise MatcherError(
                f'{path}:{row.line}: the head is "{row.head}". Use 0 for the root, or an ID from 1 to {len(rows)}.'
            )
    heads = tuple(numbers[row.head] for row in rows)
    if cycle := find_cycle(heads):
        row = rows[cycle[0]]
        raise MatcherError(f'{path}:{row.line}: the heads lead from "{row.form}" back to itself. Correct one of them.')
    if roots := [row for row in rows if row.head == "0"][1:]:
        raise MatcherError(
            f'{path}:{roots[0].line}: "{roots[0].form}" is a second root. Give it a head, or split the sentence.'
        )
    return Tree(heads, tuple(relation_index(row.relation) for row in rows))


def _surface(path: Path, rows: list[_Row], words: int) -> Iterator[_Row]:
    """The rows that are written in the text: a multiword token stands for its words."""
    covered = 0
    for row in rows:
        if row.last is not None and not covered < row.first <= row.last <= words:
            raise MatcherError(
                f"{path}:{row.line}: the range {row.first}-{row.last} does not fit the words under it. Correct it."
            )
        if row.first > covered:
            yield row
            covered = row.last or row.first


def _joined(rows: list[_Row]) -> str:
    """The text of a sentence without a `# text` line. Older treebanks do not mark that "n't" has no space before it."""
    text = ""
    for row in rows:
        text = (text.rstrip() if _CLITIC.fullmatch(row.form) else text) + row.form + " " * row.space_after
    return text
