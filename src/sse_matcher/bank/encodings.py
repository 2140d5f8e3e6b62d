"""Turns a file's bytes into text, however it was saved."""

from __future__ import annotations

import codecs
import re
from pathlib import Path

from sse_matcher.bank.messages import convert_with, logger, quote
from sse_matcher.errors import BankError

# UTF-32 comes first because its little-endian mark starts with that of UTF-16.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8"),
)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff\ud800-\udfff]")
_ASCII = re.compile("[\x00-\x7f]+")
_NOT_WESTERN = re.compile("[^\x00-\x7f\u00a0À-ÿŒœ‘’“”–—…•€£°™®©½¼¾²³·«»]|[À-ÿ]{3}")


def decode(raw: bytes, path: Path, encoding: str | None = None, convertible: bool = False) -> str:
    """The text, with plain line ends and spaces. An error offers `--encoding` for a file that is `convertible`."""
    text = _as_named(raw, path, encoding) if encoding else _as_found(raw, path, convertible)
    # Files that were joined keep a byte-order mark each, and DOS programs end a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if found := _CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise BankError(f"{path}:{line}: the line holds the control character U+{ord(found[0]):04X}. Delete it.")
    # Text pasted from a web page has no-break spaces, which look like spaces but are none to YAML.
    return text.replace("\u00a0", " ")


def _as_named(raw: bytes, path: Path, encoding: str) -> str:
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        raise BankError(
            f"{path}:{_line(error, encoding)}: this line is not {encoding} text. Give another --encoding."
        ) from None
    except (LookupError, ValueError):
        raise BankError(f"--encoding is {quote(encoding)}. Give one such as utf-8, gb18030, big5 or cp1252.") from None


def _as_found(raw: bytes, path: Path, convertible: bool) -> str:
    marked = next((name for marks, name in _MARKS if raw.startswith(marks)), None)
    if not marked and b"\0" in raw:
        marked = _likely(raw, ["utf_16_le", "utf_16_be"]) if b"\n\0" in raw or b"\0\n" in raw else None
        if not marked and raw.count(b"\0") > raw.count(b"\n"):
            raise BankError(f"{path}:1: the file is binary. Give YAML, a table as text, or an Excel workbook.")
    encoding = marked or "utf-8"
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = _line(error, encoding)
    if not marked and (legacy := _legacy(raw)):
        logger.warning("%s: the file is not UTF-8, so it was read as %s. Save it as UTF-8 to be sure.", path, legacy)
        return raw.decode(legacy)
    other = f", or name its encoding: {convert_with(path, '--encoding NAME')}" if convertible else "."
    raise BankError(f"{path}:{line}: this line is not {encoding.upper()} text. Save the file as UTF-8{other}")


def _line(error: UnicodeDecodeError, encoding: str) -> int:
    return error.object[: error.start].decode(encoding, "replace").count("\n") + 1


def _legacy(raw: bytes) -> str | None:
    """What Chinese or English Windows saves. charset-normalizer mistakes short files, so it has only the last word."""
    chinese = _wide_characters(raw, "gb18030")
    # Latin-1, Big5 and Shift JIS often decode as GB18030 too, but into rare characters that GB2312 lacks.
    if chinese and len(chinese.encode("gb2312", "ignore")) // 2 >= 0.9 * len(chinese):
        return "GB18030"
    is_damaged_utf8 = not raw.decode("utf-8", "ignore").isascii()
    if not is_damaged_utf8 and not _NOT_WESTERN.search(raw.decode("cp1252", "replace")):
        return "Windows-1252"
    return "GB18030" if chinese and _likely(raw) == "gb18030" else None


def _wide_characters(raw: bytes, encoding: str) -> str:
    try:
        return _ASCII.sub("", raw.decode(encoding))
    except UnicodeDecodeError:
        return ""


def _likely(raw: bytes, among: list[str] | None = None) -> str | None:
    from charset_normalizer import from_bytes

    best = from_bytes(raw, cp_isolation=among).best()
    return best.encoding if best else None
