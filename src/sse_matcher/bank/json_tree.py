"""JSON and JSON Lines as trees that know their lines. Numbers stay as they were written."""

from __future__ import annotations

import json
import re

from sse_matcher.bank.tree import Items, Node, Pairs, Scalar
from sse_matcher.bank.yaml_tree import MAX_DEPTH, MAX_VALUES, TOO_DEEP, TOO_MANY, pair_up

_DECODER = json.JSONDecoder(strict=False, parse_int=str, parse_float=str)
_JSON = re.compile(r'\s*((//|```|# ).*\n\s*)?(\{\s*["}]|\[\s*[\[{\]"])')
_START = re.compile(r"\S")
_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[\[\]{}\n]|[^\s\[\]{},:"]+')
_SURROGATE = re.compile("[\ud800-\udfff]")


def is_json(text: str) -> bool:
    """Whether it starts as JSON does, unlike a title such as "[FAQ]". A comment above it is a mistake in JSON."""
    return bool(_JSON.match(text))


def parse_json(text: str, file: str) -> list[Node]:
    """One tree for each value in the text."""
    _check_syntax(text, file)
    unclosed: list[tuple[int, list[Node]]] = [(0, [])]
    line, values = 1, 0
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token in ("[", "{"):
            if len(unclosed) > MAX_DEPTH:
                raise Node(file, line).error(TOO_DEEP)
            unclosed.append((line, []))
        elif token != "\n":
            if (values := values + 1) > MAX_VALUES:
                raise Node(file, line).error(TOO_MANY)
            node: Node
            if token in ("]", "}"):
                start, children = unclosed.pop()
                node = Items(file, start, children) if token == "]" else Pairs(file, start, pair_up(children))
            else:
                node = _scalar(token, file, line)
            unclosed[-1][1].append(node)
        line += token.count("\n")
    return unclosed[0][1]


def as_json(node: Node) -> str:
    if isinstance(node, Items):
        return f"[{', '.join(map(as_json, node.items))}]"
    if isinstance(node, Pairs):
        return f"{{{', '.join(f'{as_json(key)}: {as_json(value)}' for key, value in node.pairs)}}}"
    assert isinstance(node, Scalar)
    return json.dumps(node.text, ensure_ascii=False) if node.quoted else node.text


def _check_syntax(text: str, file: str) -> None:
    end = 0
    while start := _START.search(text, end):
        try:
            end = _DECODER.raw_decode(text, start.start())[1]
        except json.JSONDecodeError as error:
            raise Node(file, error.lineno).error(
                f"this is not valid JSON ({error.msg.removesuffix(' at')}, column {error.colno}). "
                "Check the commas, quotes and brackets here and just above; JSON has no comments or ``` lines."
            ) from None
        except RecursionError:
            raise Node(file, text.count("\n", 0, start.start()) + 1).error(TOO_DEEP) from None


def _scalar(token: str, file: str, line: int) -> Scalar:
    if token[0] != '"':
        return Scalar(file, line, token)
    text = _DECODER.decode(token) if "\\" in token else token[1:-1]
    if _SURROGATE.search(text):
        raise Node(file, line).error("a \\u escape here is only half a character. Write the character itself.")
    return Scalar(file, line, text, quoted=True)
