"""Turns the bytes of a user's file into text, however it was saved."""

from __future__ import annotations

import logging
import re
from itertools import islice
from pathlib import Path

from sse_matcher.errors import MatcherError

_USUAL = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "cp1252")
# Two or three Chinese characters could be any of these too.
_RARE, _RARE_FROM_BYTES = ("big5", "shift_jis"), 10
_WIDE_WORD = re.compile(rb"[\x80-\xff][0-9@-\xff]*")
_MOST_WORDS = 10_000
_WIDE_PER_DAMAGED_BYTE = 4


class EncodingError(MatcherError):
    """The bytes are not text in the encoding that they seem, or were said, to have."""


def decode(raw: bytes, path: Path, encoding: str | None = None) -> str:
    """Without a byte-order mark. Raises LookupError or ValueError if Python knows no such `encoding`."""
    name = encoding or encoding_of(raw, path)
    try:
        return raw.decode(name).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(name, "replace").count("\n") + 1
        shown = name.upper().removesuffix("-SIG")
        raise EncodingError(f"{path}:{line}: this line is not {shown} text. Save the file as UTF-8.") from None


def encoding_of(raw: bytes, path: Path) -> str:
    """From a file's bytes, or its first lines. Warns of an encoding that can only be guessed."""
    as_utf8 = raw.decode("utf-8", "ignore")
    wide = len(as_utf8) - len(as_utf8.encode("ascii", "ignore"))
    # A few damaged bytes in UTF-8 are an error with a line, and must not garble the rest.
    if b"\0" not in raw and wide >= _WIDE_PER_DAMAGED_BYTE * (len(raw) - len(as_utf8.encode())):
        return "utf-8-sig"
    import chardet  # Its models would add 0.1 s and 30 MB to every start.

    sample = raw if b"\0" in raw else _wide_words(raw)
    among = _USUAL + _RARE * (len(sample) >= _RARE_FROM_BYTES)
    name = chardet.detect(sample, include_encodings=among)["encoding"]
    if name is None:
        raise MatcherError(f"{path}:1: the file is binary. Save it as UTF-8 text.")
    if name == "Windows-1252" and wide:
        return "utf-8-sig"
    if not name.lower().startswith("utf"):
        logging.getLogger("sse_matcher").warning(
            "%s: the file is not UTF-8, so it was read as %s. Save it as UTF-8 to be sure.", path, name
        )
    return name


def _wide_words(raw: bytes) -> bytes:
    """Beside much English, chardet takes a little Chinese for Windows-1252."""
    words = islice(_WIDE_WORD.finditer(raw), _MOST_WORDS)
    return b"".join(raw[max(word.start() - 1, 0) : word.end()] + b" " for word in words)
