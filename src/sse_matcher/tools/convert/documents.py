"""Other tools' YAML and JSON as trees that know their lines."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from sse_matcher.bank.files import read_bytes, text_of
from sse_matcher.bank.json_tree import is_json, parse_json
from sse_matcher.bank.tree import Node
from sse_matcher.bank.yaml_tree import parse_yaml

_DOCUMENT_START = re.compile(r"^(?=---(?:\s|$))", re.MULTILINE)
_CONTENT = re.compile(r"^(?!%|(?:---|\.\.\.)?[ \t]*(?:#|$))", re.MULTILINE)


@dataclass(frozen=True)
class Source:
    path: Path
    text: str
    encoding: str | None = None
    """As the user named it; it holds for the files that this one refers to as well."""


def read_source(path: Path, encoding: str | None) -> Source:
    return Source(path, text_of(read_bytes(path), path, encoding, convertible=True), encoding)


def documents(source: Source) -> list[Node]:
    if is_json(source.text):
        return parse_json(source.text, str(source.path))
    trees, lines = [], 0
    for text in _DOCUMENT_START.split(source.text):
        if _CONTENT.search(text):
            # Empty lines keep each document's line numbers.
            trees.append(parse_yaml("\n" * lines + text, str(source.path)))
        lines += text.count("\n")
    return trees


def required(fields: Mapping[str, Node], key: str, owner: Node, what: str) -> Node:
    if key not in fields:
        raise owner.error(f'{what} has no "{key}". Add it.')
    return fields[key]
