"""From a path to a checked `Bank`."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sse_matcher.bank.duplicates import Duplicate, Duplicates
from sse_matcher.bank.entries import EntryReader
from sse_matcher.bank.facts import read_fact
from sse_matcher.bank.limits import check_entries
from sse_matcher.bank.lists import Lists, read_list
from sse_matcher.bank.messages import quote, warn_of
from sse_matcher.bank.model import Bank
from sse_matcher.bank.tree import Names, Node, Scalar, as_fields, as_items, as_pairs, as_text, as_texts
from sse_matcher.errors import BankError

VERSION = 1

_KEYS = ("commands", "faq", "lists", "facts", "wake_words", "synonyms", "ignore", "version", "$schema")
_Sections = list[dict[str, Node]]


class Reading(NamedTuple):
    bank: Bank
    duplicates: list[Duplicate]
    left_out: list[str]
    """The files, sheets, columns and rows that the bank does not hold. Each message starts with its place."""


def load_bank(path: str | os.PathLike[str]) -> Bank:
    """Reads a YAML or JSON file or a table, or a folder of them as one bank.

    Raises `BankError` with the file, line, cause and remedy. Warnings go to the `sse_matcher` logger.
    """
    return _warned(read_bank(path))


def load_lists(path: str | os.PathLike[str]) -> Lists:
    """A bank's lists alone, for a program that needs their values' `data`. Raises BankError."""
    return load_bank(path).lists


def read_bank(path: str | os.PathLike[str]) -> Reading:
    """Like `load_bank`, but hands back the duplicates and what was left out, all of them and unlogged."""
    from sse_matcher.bank.folder import build_from  # It needs the tables package, which builds on this one.

    if not os.fspath(path):
        raise BankError("the bank's path is empty. Give a YAML file, a table, or a folder of them.")
    whole = Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser raises on an unknown user
    return build_from(whole, _build)


def build_bank(trees: list[Node]) -> Bank:
    """Checks and merges one tree for each file, whichever format it was read from."""
    return _warned(_build(trees, []))


def _warned(reading: Reading) -> Bank:
    warn_of(reading.left_out, "%d more parts of the bank are left out; sse-matcher check lists them.")
    warn_of([each.message for each in reading.duplicates], "%d more sentences are under two entries.")
    return reading.bank


def _build(trees: list[Node], left_out: list[str]) -> Reading:
    files = [_sections(tree) for tree in trees]
    list_names = Names("the name of a list")
    lists = {name: read_list(name, body) for name, _, body in _named(files, "lists", list_names)}
    fact_names = Names("the name of a fact")
    facts = {name: read_fact(name, key, body, lists) for name, key, body in _named(files, "facts", fact_names)}

    duplicates = Duplicates()
    reader = EntryReader(lists, facts, duplicates)
    entry_names = Names("the name of an entry")
    named = {section: list(_named(files, section, entry_names)) for section in ("commands", "faq")}
    check_entries([key for entries in named.values() for _, key, _ in entries])
    commands = [reader.command(*entry) for entry in named["commands"]]
    faq = [reader.faq(*entry) for entry in named["faq"]]
    if not commands and not faq:
        raise trees[0].error('the bank has no entries. Write at least one under "commands" or "faq".')

    ignore = []
    for node in _items(files, "ignore"):
        ignore.append(as_text(node, "a sentence to ignore"))
        duplicates.note([(ignore[-1],)], "ignore", node)
    bank = Bank(
        entries=(*commands, *faq),
        lists=lists,
        wake_words=tuple(dict.fromkeys(as_text(node, "a wake word") for node in _items(files, "wake_words"))),
        synonyms=tuple(dict.fromkeys(map(_synonyms, _items(files, "synonyms")))),
        ignore=tuple(dict.fromkeys(ignore)),
        facts=facts,
    )
    return Reading(bank, duplicates.found, left_out)


def _sections(tree: Node) -> dict[str, Node]:
    # The version comes first: a newer bank's unknown keys are not the writer's mistake.
    for key, value in as_pairs(tree, "the bank", "commands: ..."):
        if key.text == "version":
            _check_version(value)
    return as_fields(tree, "the bank", _KEYS)


def _check_version(node: Node) -> None:
    text = as_text(node, "the version")
    number = float(text) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) else 0
    if number > VERSION:
        raise node.error(f"the bank is version {text}, and this release reads version {VERSION}. Upgrade sse-matcher.")
    if number != VERSION:
        raise node.error(f'{quote(text)} is no version of the bank format. Write "version: {VERSION}".')


def _named(files: _Sections, section: str, names: Names) -> Iterator[tuple[str, Scalar, Node]]:
    for sections in files:
        for key, body in as_pairs(sections.get(section), f'"{section}"'):
            yield names.claim(key), key, body


def _items(files: _Sections, section: str) -> list[Node]:
    return [item for sections in files for item in as_items(sections.get(section))]


def _synonyms(node: Node) -> tuple[str, ...]:
    words = as_texts(node, "a synonym")
    if len(words) < 2:
        raise node.error('a group of synonyms needs two words or more. Write "synonyms: [[tote, crate, bin]]".')
    return words
