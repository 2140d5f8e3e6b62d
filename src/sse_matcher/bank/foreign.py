"""Recognises the files of other tools, which are banks only once they are converted."""

from __future__ import annotations

import re

SNIPS_JSON = r'\A\s*\{(?:[\s\S]*?"utterances"|\s*"[^"]*")\s*:\s*\[\s*\{[^{}\[\]]*"data"\s*:\s*\['
_SIGNS = {
    "Rasa": r'^nlu *:|\A\s*\{\s*"rasa_nlu_data"\s*:|^## *intent:',
    "Snips": rf"""^type *: *["']?(intent|entity)\b|{SNIPS_JSON}""",
    "hassil": r"^(intents|expansion_rules|skip_words) *:\s*?$",
    "Rhasspy": r"\A(?:[ \t]*(?:[#;].*)?\n)*\[[\w .-]+\][ \t]*$",
}
_PATTERNS = {tool: re.compile(sign, re.MULTILINE) for tool, sign in _SIGNS.items()}


def foreign_tool(text: str) -> str | None:
    return next((tool for tool, pattern in _PATTERNS.items() if pattern.search(text)), None)
