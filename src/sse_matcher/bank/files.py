"""Finds a bank's files, and reads them within the size limit."""

from __future__ import annotations

import os
import re
from pathlib import Path

from sse_matcher.bank.messages import convert_with, quote
from sse_matcher.errors import BankError, MatcherError
from sse_matcher.files.decoding import EncodingError, decode

MAX_FILE_BYTES = 32 * 2**20

YAML_SUFFIXES = (".yaml", ".yml")
TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".json", ".jsonl", ".ndjson")
# Office keeps a ~$ file beside each open workbook.
_HIDDEN = (".", "~$")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff\ud800-\udfff]")


def is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError as error:
        raise _unreadable(error) from None


def find_files(folder: Path) -> list[Path]:
    """The YAML files and tables in and below a folder, in name order and without hidden ones."""

    def refuse(error: OSError) -> None:
        raise _unreadable(error)

    files: list[Path] = []
    for here, below, names in os.walk(folder, onerror=refuse):
        below[:] = [name for name in below if not name.startswith(".")]
        files += [Path(here, name) for name in names if not name.startswith(_HIDDEN)]
    tables = (file for file in files if file.suffix.lower() in TABLE_SUFFIXES and os.path.isfile(file))  # noqa: PTH113 - never raises
    return sorted([*filter(is_named_yaml, files), *tables])


def is_named_yaml(path: Path) -> bool:
    return path.suffix.lower() in YAML_SUFFIXES


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise BankError(f"{path}: there is no such file or folder. Check the path.") from None
    except OSError as error:
        raise _unreadable(error, path) from None
    if len(raw) > MAX_FILE_BYTES:
        raise BankError(f"{path}: the file is over {MAX_FILE_BYTES >> 20} MB. Split it into a folder of smaller files.")
    return raw


def text_of(raw: bytes, path: Path, encoding: str | None = None, convertible: bool = False) -> str:
    """With plain line ends and spaces. An error offers `--encoding` for a file that is `convertible`."""
    try:
        text = decode(raw, path, encoding)
    except MatcherError as error:
        other = f", or name its encoding: {convert_with(path, '--encoding NAME')}"
        has_other = convertible and isinstance(error, EncodingError)
        raise BankError(str(error).removesuffix(".") + (other if has_other else ".")) from None
    except (LookupError, ValueError):
        raise BankError(
            f"--encoding is {quote(str(encoding))}. Give one such as utf-8, gb18030, big5 or cp1252."
        ) from None
    # Files that were joined keep a byte-order mark each, and DOS programs end a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if found := _CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise BankError(f"{path}:{line}: the line holds the control character U+{ord(found[0]):04X}. Delete it.")
    # Text pasted from a web page has no-break spaces, which look like spaces but are none to YAML.
    return text.replace("\u00a0", " ")


def _unreadable(error: OSError, path: Path | None = None) -> BankError:
    return BankError(f"{path or error.filename}: cannot be read ({error.strerror}). Check the path and permissions.")
