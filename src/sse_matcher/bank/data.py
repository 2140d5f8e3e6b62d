"""`data` is handed on as JSON, so it is typed as YAML 1.2 types it, and whatever JSON lacks stays text."""

from __future__ import annotations

import math
import re
from typing import Any

from sse_matcher.bank.tree import Items, Node, Scalar, as_pairs, is_null

_BOOLEANS = {"true": True, "True": True, "TRUE": True, "false": False, "False": False, "FALSE": False}
# A leading zero marks an identifier such as 007, which would lose digits as a number.
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,99})|0x[0-9a-fA-F]{1,64}|0o[0-7]{1,64}")
_FLOAT = re.compile(r"[-+]?((0|[1-9][0-9]*)(\.[0-9]*|(?=[eE]))|\.[0-9]+)([eE][-+]?[0-9]+)?")


def read_data(node: Node | None, owner: str) -> dict[str, Any]:
    pairs = as_pairs(node, f"the data of {owner}", "data: {key: value}")
    return {key.text: _plain(value, owner) for key, value in pairs}


def _plain(node: Node, owner: str) -> Any:
    if isinstance(node, Items):
        return [_plain(item, owner) for item in node.items]
    if not isinstance(node, Scalar):
        return read_data(node, owner)
    if node.quoted:
        return node.text
    if is_null(node):
        return None
    if _INTEGER.fullmatch(node.text):
        return int(node.text, 0)
    if _FLOAT.fullmatch(node.text) and math.isfinite(number := float(node.text)):
        return number
    return _BOOLEANS.get(node.text, node.text)
