"""Finds a bank's files and reads them as text, however they were saved."""

from __future__ import annotations

import codecs
import os
import re
from pathlib import Path

from sse_matcher.bank.messages import logger
from sse_matcher.errors import BankError

MAX_FILE_BYTES = 32 * 2**20

_SUFFIXES = (".yaml", ".yml")
# UTF-32 comes first because its little-endian mark starts with that of UTF-16.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8"),
)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_ASCII = re.compile("[\x00-\x7f]+")


def find_files(path: Path) -> list[Path]:
    """The file itself, or the YAML files in and below a folder, in name order and without hidden ones."""
    try:
        if not path.is_dir():
            return [path]
    except OSError as error:
        raise _unreadable(error) from None

    def refuse(error: OSError) -> None:
        raise _unreadable(error)

    files: list[Path] = []
    for folder, below, names in os.walk(path, onerror=refuse):
        below[:] = [name for name in below if not name.startswith(".")]
        files += [Path(folder, name) for name in names if name.lower().endswith(_SUFFIXES) and name[0] != "."]
    if not files:
        raise BankError(f"{path}: this folder holds no bank. Put a .yaml or .yml file in it, or name the bank's file.")
    return sorted(files)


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
    return decode(read_bytes(path), path)


def decode(raw: bytes, path: Path, encoding: str | None = None) -> str:
    """The file's text, with plain line ends and spaces."""
    text = (
        (raw.decode(encoding) if encoding else _decode(raw, path))
        .lstrip("\ufeff")
        .replace("\r\n", "\n")
        .replace("\r", "\n")
    )
    if found := _CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise BankError(f"{path}:{line}: the line holds the control character U+{ord(found[0]):04X}. Delete it.")
    # Text pasted from a web page has no-break spaces, which look like spaces but are none to YAML.
    return text.replace("\u00a0", " ")


def _unreadable(error: OSError, path: Path | None = None) -> BankError:
    return BankError(f"{path or error.filename}: cannot be read ({error.strerror}). Check the path and permissions.")


def _decode(raw: bytes, path: Path) -> str:
    marked = next((name for marks, name in _MARKS if raw.startswith(marks)), None)
    if not marked and b"\0" in raw:
        raise BankError(
            f"{path}:1: the file is binary, or UTF-16 with no byte-order mark. Give a YAML file saved as UTF-8."
        )
    encoding = marked or "utf-8"
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw[: error.start].decode(encoding, "replace").count("\n") + 1
    if not marked and (text := _as_chinese(raw)):
        logger.warning("%s: the file is not UTF-8, so it was read as GB18030. Save it as UTF-8 to be sure.", path)
        return text
    raise BankError(f"{path}:{line}: this line is not {encoding.upper()} text. Save the file as UTF-8.")


def _as_chinese(raw: bytes) -> str | None:
    try:
        text = raw.decode("gb18030")
    except UnicodeDecodeError:
        return None
    # Latin-1, Big5 and Shift JIS often decode as GB18030 too, but into rare characters that GB2312 lacks.
    wide = _ASCII.sub("", text)
    common = len(wide.encode("gb2312", "ignore")) // 2
    return text if common >= 0.9 * len(wide) else None
