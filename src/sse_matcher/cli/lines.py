"""Lines in and out."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator

# Some readers end a line at these, and JSON does not escape them.
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def json_line(fields: object) -> str:
    return json.dumps(fields, ensure_ascii=False).translate(_LINE_BREAKS)


def input_lines(interactive: bool = False) -> Iterator[str]:
    if interactive:
        print("Type what a person would say. Ctrl-D ends.", file=sys.stderr)
    while True:
        if interactive:
            print("> ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        if not line:
            return
        yield line.rstrip("\r\n")
