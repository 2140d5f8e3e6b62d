"""From a path to a checked bank on disk."""

from __future__ import annotations

import os
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from sse_matcher.bank.files import MAX_FILE_BYTES
from sse_matcher.bank.load import build_bank
from sse_matcher.bank.model import Bank
from sse_matcher.bank.tables import TableOptions, table_tree
from sse_matcher.bank.tree import Items, Node, Scalar, as_pairs
from sse_matcher.bank.yaml_tree import parse_yaml
from sse_matcher.errors import BankError, MatcherError
from sse_matcher.files.storage import write_whole
from sse_matcher.tools.convert.assemble import assemble
from sse_matcher.tools.convert.draft import Draft
from sse_matcher.tools.convert.hassil import read_hassil
from sse_matcher.tools.convert.rasa import read_rasa
from sse_matcher.tools.convert.rhasspy import read_rhasspy
from sse_matcher.tools.convert.snips import read_snips
from sse_matcher.tools.convert.sources import HASSIL, RASA, RHASSPY, SNIPS, find_sources
from sse_matcher.tools.convert.write import bank_text

_READERS = {RASA: read_rasa, HASSIL: read_hassil, RHASSPY: read_rhasspy, SNIPS: read_snips}
_REASONS_SHOWN = 5


@dataclass(frozen=True)
class Conversion:
    format: str
    bank: Bank
    notes: list[str]
    """What was left out, changed or is a risk. Each starts with its place."""


def convert(path: Path, output: Path, options: TableOptions | None = None, force: bool = False) -> Conversion:
    """Raises MatcherError, and then nothing was written."""
    _check_output(path, output, force)
    name, content, notes = _read(path, options or TableOptions())
    # The bank may be shared, so its comments leave out where the files lay.
    folder = os.path.join(path if path.is_dir() else path.parent, "")  # noqa: PTH118 - ends with the separator
    text = bank_text(content, f"{path.name or path} ({name})", [note.removeprefix(folder) for note in notes])
    if len(raw := text.encode()) > MAX_FILE_BYTES:
        raise BankError(f"{path}: its bank would be over {MAX_FILE_BYTES >> 20} MB. Convert it in parts.")
    try:
        bank = build_bank([parse_yaml(text, str(output))])
    except BankError as error:
        raise BankError(f"{path}: its bank would not load, so none was written. {error}") from None
    try:
        write_whole(output, raw)
    except OSError as error:
        raise MatcherError(
            f"{output}: cannot be written ({error.strerror}). Check the folder and permissions."
        ) from None
    return Conversion(name, bank, notes)


def _check_output(path: Path, output: Path, force: bool) -> None:
    # Unlike pathlib's, these tests never raise.
    if os.path.exists(output) and not os.path.isfile(output):  # noqa: PTH110, PTH113
        raise MatcherError(f"{output}: this is a folder or a device. Give --output a file's name, such as bank.yaml.")
    if os.path.lexists(output) and not force:
        what = "is the file to convert" if os.path.realpath(output) == os.path.realpath(path) else "exists"
        raise MatcherError(f"{output}: this {what}. Give another --output, or --force to replace it.")


def _read(path: Path, options: TableOptions) -> tuple[str, dict[str, Any], list[str]]:
    draft = Draft()
    tool, sources = find_sources(path, options.encoding, draft.notes)
    if not tool:
        tree, left_out = table_tree(path, options)
        return "table", _plain(tree), left_out
    for field in fields(options):
        if getattr(options, field.name) and field.name != "encoding":
            flag = field.name.replace("_", "-")
            raise MatcherError(f"{path}: this was read as {tool}, and --{flag} is for tables. Leave the flag out.")
    _READERS[tool](sources, draft)
    if content := assemble(draft):
        return tool, content, draft.notes.lines()
    reasons = draft.notes.lines()[:_REASONS_SHOWN] or ["Give the file that has the sentences, or its folder."]
    raise BankError("\n".join([f"{path}: this was read as {tool}, but no sentence can be carried over.", *reasons]))


def _plain(node: Node) -> Any:
    if isinstance(node, Scalar):
        return True if node.text == "true" and not node.quoted else node.text
    if isinstance(node, Items):
        return [_plain(item) for item in node.items]
    return {key.text: _plain(value) for key, value in as_pairs(node, "the table")}
