"""Chooses which of a folder's files make up the bank.

Notes, test cases and the tables that a bank was converted from often lie beside it. They must neither stop it from
loading nor add to what the robot does.
"""

from __future__ import annotations

import contextlib
import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from sse_matcher.bank.files import find_files, is_folder, is_named_yaml
from sse_matcher.bank.messages import quote
from sse_matcher.bank.sources import Source, read_source
from sse_matcher.bank.tables.entries import AllDisabledError, NoHeaderError
from sse_matcher.bank.tables.gather import gather, name_of
from sse_matcher.bank.taught import SUFFIX
from sse_matcher.bank.tree import Node, Pairs
from sse_matcher.errors import BankError

_Built = TypeVar("_Built")

_NOTES = re.compile(r"(readme|licen[cs]e|changelog|requirements|cmakelists)\b|.*\.schema\.json$", re.IGNORECASE)
_CASES = re.compile(
    r"(?<![a-z])(cases?|tests?|testcases|testset|evals?|evaluation|misses)(?![a-z])|测试", re.IGNORECASE
)


class _StrayError(BankError):
    """A file that could be read as a bank, but is hardly meant as one."""


def build_from(path: Path, build: Callable[[list[Node], list[str]], _Built]) -> _Built:
    """Reads a file or a folder, and gives `build` the trees and what was left out."""
    if not is_folder(path):
        return _built([read_source(path)], [], build)
    files = find_files(path)
    left_out: list[str] = []
    yamls = [read_source(file) for file in files if is_named_yaml(file)]
    others = _read_others([file for file in files if not is_named_yaml(file)], path, yamls, left_out)
    if not yamls and not others:
        why = left_out[0] if left_out else "Put a YAML file or a table in it, or name the bank's file."
        raise BankError(f"{path}: this folder holds no bank. {why}")
    try:
        return _built([*yamls, *others], left_out, build)
    except BankError as error:
        if yamls and others:
            with contextlib.suppress(BankError):
                return _built(yamls, [f"{error} Until then, only the folder's YAML files count.", *left_out], build)
        raise


def _built(sources: list[Source], left_out: list[str], build: Callable[[list[Node], list[str]], _Built]) -> _Built:
    """All the tables make one tree, since their rows may share entries."""
    left_out = [*left_out, *(message for source in sources for message in source.left_out)]
    trees = [source.tree for source in sources if source.tree]
    if records := [record for source in sources for record in source.records]:
        trees.append(gather(records, left_out))
    return build(trees, left_out)


def _read_others(files: list[Path], folder: Path, yamls: list[Source], left_out: list[str]) -> list[Source]:
    written = {name: source.path for source in yamls if source.tree for name in _names(source)}
    sources = []
    for file in (file for file in files if not _NOTES.match(file.name)):
        try:
            sources.append(_read_other(file, folder, written))
        except BankError as error:
            # Programs and people keep all sorts of things in .txt and .json files.
            is_other = isinstance(error, NoHeaderError) and file.suffix.lower() in (".txt", ".json")
            if not (yamls or is_other or isinstance(error, _StrayError | AllDisabledError) or _CASES.search(file.stem)):
                raise
            left_out.append(f"{error} The file is left out.")
    return sources


def _read_other(file: Path, folder: Path, written: dict[str, Path]) -> Source:
    if file.name.endswith(SUFFIX):
        raise _StrayError(
            f"{file}:1: taught sentences count only for the file that they are beside, "
            f"{file.name.removesuffix(SUFFIX)}, when that is the whole bank. Teach them again, to the folder."
        )
    source = read_source(file)
    if any(not record.is_faq for record in source.records) and _CASES.search(str(file.relative_to(folder))):
        raise _StrayError(f"{file}:1: its name marks it as test cases. Rename it if it holds commands.")
    if shared := next((name for name in _names(source) if name in written), None):
        raise _StrayError(
            f"{file}:1: {quote(shared)} is already in {written[shared]}, so this seems to be a copy or test cases. "
            "Move it away, or keep each entry in one file."
        )
    return source


def _names(source: Source) -> list[str]:
    """Those of its entries and lists."""
    if not isinstance(source.tree, Pairs):
        return list(map(name_of, source.records))
    sections = [(key.text, body) for key, body in source.tree.pairs if key.text in ("commands", "faq", "lists")]
    return [
        f"list {key.text}" if section == "lists" else key.text
        for section, body in sections
        if isinstance(body, Pairs)
        for key, _ in body.pairs
    ]
