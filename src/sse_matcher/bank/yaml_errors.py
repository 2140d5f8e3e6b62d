"""Turns the YAML parser's complaints into the mistake that the writer most likely made."""

from __future__ import annotations

import re

import yaml

from sse_matcher.errors import BankError

_QUOTED = re.compile(r"""(?<![^\s\[{,])("(?:[^"\\]|\\.)*"|'[^']*')""")
_COMMENT = re.compile(r"(^|\s)#.*")
_LEAD = r"^\s*(?:- +)*(?:[^\s:{\[]+: +)?"
_SLOT = r"\{[^{}:,]*\}"
_HINTS = tuple(
    (re.compile(pattern), hint)
    for pattern, hint in (
        (r"^[ -]*\t", "The line is indented with a tab. Indent with spaces."),
        (r"^[ -]*\u3000|:\u3000", "The line has a full-width space where YAML needs a plain one. Replace it."),
        (r"^```", "The line is a Markdown code fence. Delete it, and the one at the end."),
        (_LEAD + _SLOT, 'A text that starts with {slot} needs quotes. Quote it: "{room} lights on".'),
        (_LEAD + r"\[[^\[\],]*\] *\S", 'A text that starts with [ needs quotes. Quote it: "[please] stop".'),
        (
            _LEAD + r"[\[{].*" + _SLOT,
            'Inside [ ] or { }, a text with a {slot} needs quotes. Quote it: ["go to the {room}"].',
        ),
        (r"^\s*[^\s:-][^\s:]*：", 'The colon is a full-width one. Write ":" and a space.'),
        (r"^\s*\w+:[^\s]", "A key needs a space after its colon. Add one."),
        (_LEAD + r"[@`%*&!|>]\S", "A text that starts with one of @ ` % * & ! | > needs quotes. Quote it."),
        (r"^\s*[^\s:]+: +[^\s\[{].*:( |$)", 'A text that contains ": " needs quotes. Quote it.'),
    )
)
_GENERAL = "Check the indentation, and that each quote and bracket is closed, here and just above."
_BY_PROBLEM = {
    "Unicode character escape": "Write the character itself in place of its escape.",
    "escape": "In double quotes a backslash is YAML's own. Use single quotes, or double the backslash.",
    "nesting depth": "It is nested more than YAML allows. Flatten it.",
}
_LONGEST_HINTED = 500


def explain(error: yaml.MarkedYAMLError, text: str, file: str) -> BankError:
    lines = text.rstrip("\n").split("\n")
    problem = error.problem or "it cannot be parsed"
    found = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    # An open quote or bracket, or a key without its colon, is only noticed lines later.
    began = found
    if error.context_mark and re.search("flow|quoted|simple key", error.context or ""):
        began = min(error.context_mark.line, found)
    known = [(found, hint) for words, hint in _BY_PROBLEM.items() if words in problem]
    line, hint = known[0] if known else _likely_mistake(lines, began, found)
    return BankError(f"{file}:{line + 1}: this is not valid YAML ({problem}). {hint}")


def _likely_mistake(lines: list[str], began: int, found: int) -> tuple[int, str]:
    for line in (found, began, max(found - 1, 0)):
        bare = _COMMENT.sub("", _QUOTED.sub('""', lines[line][:_LONGEST_HINTED]))
        for pattern, hint in _HINTS:
            if pattern.search(bare):
                return line, hint
    return began, _GENERAL
