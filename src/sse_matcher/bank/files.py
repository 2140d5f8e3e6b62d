"""Finds a bank's files, and reads them within the size limit."""

from __future__ import annotations

import os
from pathlib import Path

from sse_matcher.bank.encodings import decode
from sse_matcher.errors import BankError

MAX_FILE_BYTES = 32 * 2**20

YAML_SUFFIXES = (".yaml", ".yml")
TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".json", ".jsonl", ".ndjson")
# Office keeps a ~$ file beside each open workbook.
_HIDDEN = (".", "~$")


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


def read_text(path: Path) -> str:
    """The file's text, with plain line ends and spaces."""
    return decode(read_bytes(path), path)


def _unreadable(error: OSError, path: Path | None = None) -> BankError:
    return BankError(f"{path or error.filename}: cannot be read ({error.strerror}). Check the path and permissions.")
