"""Tells from their content which tool the files belong to."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from itertools import islice
from pathlib import Path

from sse_matcher.bank.files import read_bytes
from sse_matcher.bank.foreign import SNIPS_JSON
from sse_matcher.bank.tables.workbook import is_workbook
from sse_matcher.bank.tree import Node
from sse_matcher.errors import BankError
from sse_matcher.tools.convert.documents import Source, read_source
from sse_matcher.tools.convert.draft import Notes
from sse_matcher.tools.convert.hassil_checkout import SCHEMA, language_folder

RASA, HASSIL, RHASSPY, SNIPS, BANK = "Rasa", "hassil", "Rhasspy", "Snips", "a bank"
MARKDOWN = "Markdown"

_SUFFIXES = (".yaml", ".yml", ".json", ".ini")
_HASSIL_SHARED = "_common.yaml"
_LINE = re.compile(r"^[ \t]*([^\s#;].*)", re.MULTILINE)
_MAPPING = re.compile(r"""---|%|```|\{|["']?[\w-]+["']?\s*[:：]""")
_TABLE_HEADER = re.compile(r"""[\w "]*\w"?([,;\t]"?\w[\w "]*)+[,;\t]*""")
_RASA_MARKDOWN = re.compile(r"\A(?:\s|<!--.*?-->)*## *(intent|synonym|regex|lookup):")
_SECTION = re.compile(r"""\[[^\[\]{}"',]+\]\s*([#;].*)?""")
_KEY = re.compile(r"""(?:^[ \t]*(?:- +)?|[{,] *)["']?(\w+)["']?[ \t]*:""", re.MULTILINE)
_TOP_KEY = re.compile(r"""^["']?(\w+)["']?[ \t]*:""", re.MULTILINE)
_HASSIL_KEYS = {"expansion_rules", "skip_words", "lists"}
_SNIPS_TYPE = re.compile(r"""(?:^[ \t]*|[{,] *)["']?type["']? *:\s*["']?(intent|entity)\b""", re.MULTILINE)


def tool_of(text: str) -> str:
    """Empty for anything else. The text is not parsed, so that a broken file gets the error of its own format."""
    first, second, *_ = [found[1] for found in islice(_LINE.finditer(text), 2)] + ["", ""]
    if _SECTION.fullmatch(first) and not _TABLE_HEADER.fullmatch(second):
        return RHASSPY
    if _RASA_MARKDOWN.search(text):
        return MARKDOWN
    # The cells of a table may hold anything.
    keys = set(_KEY.findall(text)) if _MAPPING.match(first) else set()
    if "rasa_nlu_data" in keys or ("nlu" in keys and keys & {"intent", "synonym", "lookup", "regex"}):
        return RASA
    if "name" in keys and keys.isdisjoint({"question", "text"}) and _SNIPS_TYPE.search(text):
        return SNIPS
    if re.search(r"""^(commands|faq) *:|\A\s*\{[^\0]*"(commands|faq)"\s*:\s*\{""", text, re.MULTILINE):
        return BANK
    if re.match(SNIPS_JSON, text):
        return SNIPS
    # Rasa's domain file has "intents" too, and slots and responses with any names below them.
    top = set(_TOP_KEY.findall(text)) or keys
    if "responses" in top and "utter_" in text:
        return RASA
    has_sentences = top & {"intents", "data"} and {"sentences", "data"} <= keys
    return HASSIL if has_sentences or top & _HASSIL_KEYS or {"language", "responses"} <= top else ""


def find_sources(path: Path, encoding: str | None, notes: Notes) -> tuple[str, list[Source]]:
    """The tool and its files. With no tool, the path is a file that may be a table."""
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises where it may not look
        return _folder(path, encoding, notes)
    if is_workbook(read_bytes(path)):
        return "", []
    source = read_source(path, encoding)
    tool = tool_of(source.text)
    if tool == BANK:
        raise BankError(f"{path}: this is a bank already. Use it as it is, with --bank.")
    if tool == MARKDOWN:
        raise BankError(f'{path}: this is Rasa\'s old Markdown. Turn it into YAML with "rasa data convert nlu" first.')
    shared = (language_folder(path) or path.parent) / _HASSIL_SHARED
    if tool == HASSIL and path.name != shared.name and shared.is_file():
        return tool, [read_source(shared, encoding), source]
    if tool == RHASSPY and path.name == "sentences.ini":
        return tool, [source, *(read_source(more, encoding) for more in sorted(path.parent.glob("intents/*.ini")))]
    return tool, [source]


def _folder(path: Path, encoding: str | None, notes: Notes) -> tuple[str, list[Source]]:
    def refuse(error: OSError) -> None:
        raise BankError(f"{error.filename}: cannot be read ({error.strerror}). Check the path and permissions.")

    if os.path.isfile(path / SCHEMA) and os.path.isdir(path / "sentences"):  # noqa: PTH112, PTH113
        raise BankError(f"{path}: this folder holds every language. Give one, such as {path / 'sentences' / 'en'}.")
    found: dict[str, list[Source]] = defaultdict(list)
    for folder, below, names in os.walk(path, onerror=refuse):
        below[:] = sorted(name for name in below if not name.startswith("."))
        for file in (
            Path(folder, name) for name in sorted(names) if name.lower().endswith(_SUFFIXES) and name[0] != "."
        ):
            source = read_source(file, encoding)
            found[tool_of(source.text)].append(source)
    tools = [tool for tool in found if tool not in ("", BANK, MARKDOWN)]
    if not tools:
        raise BankError(
            f"{path}: this folder holds no files of Rasa, hassil, Rhasspy or Snips. Give a table by its name."
        )
    if len(tools) > 1:
        files = " and ".join(f"{tool} ({found[tool][0].path})" for tool in tools)
        raise BankError(f"{path}: this folder holds files of {files}. Convert one tool's file or folder at a time.")
    for other in (*found[""], *found[BANK], *found[MARKDOWN]):
        notes.add(Node(str(other.path), 1), f"{other.path.name} was left out: it holds no {tools[0]} sentences.")
    return tools[0], found[tools[0]]
