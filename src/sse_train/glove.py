"""Reads word vectors in GloVe's text format, which with a header line is also Word2Vec's."""

from __future__ import annotations

import gzip
import math
import zlib
from collections.abc import Iterator
from pathlib import Path

from sse_matcher.errors import MatcherError
from sse_matcher.files.decoding import encoding_of
from sse_matcher.text.normalise import normalise

_REMEDY = "Give an unzipped GloVe text file: on each line a word and its numbers, with spaces between."
_FIRST_BYTES = 2**20


def read_glove(path: Path, most: int) -> dict[str, list[float]]:
    """The first `most` words that an utterance can hold. These files list the commonest first."""
    words: dict[str, list[float]] = {}
    size = 0
    for line, fields in _lines(path):
        if not size and len(fields) == 2 and all(field.isdigit() for field in fields):
            continue
        size = size or len(fields) - 1
        try:
            # A few of the published "words" hold spaces, so the numbers are counted from the end.
            numbers, word = [float(field) for field in fields[-size:]], " ".join(fields[:-size])
        except ValueError:
            numbers, word = [], ""
        if not word or not all(map(math.isfinite, numbers)):
            raise MatcherError(f"{path}:{line}: this is not a word and {size or 'some'} numbers. {_REMEDY}")
        # Only words that are clean as they stand: "u.s." and "Us" must not take the place of "us".
        if word == normalise(word) and " " not in word:
            words.setdefault(word, numbers)
        if len(words) == most:
            break
    if not words:
        raise MatcherError(f"{path}: there are no lower-case words in it. {_REMEDY}")
    return words


def _lines(path: Path) -> Iterator[tuple[int, list[str]]]:
    try:
        with path.open("rb") as file:
            opened = gzip.open if file.read(2) == b"\x1f\x8b" else open
        # The published files have gigabytes, of which only the start is needed.
        with opened(path, "rb") as packed:
            encoding = encoding_of(b"".join(packed.readlines(_FIRST_BYTES)), path)
        with opened(path, "rt", encoding=encoding) as text:
            for line, content in enumerate(text, start=1):
                if content.strip():
                    yield line, [field for field in content.rstrip("\n").replace("\t", " ").split(" ") if field]
    except (OSError, EOFError, UnicodeError, zlib.error) as error:
        raise MatcherError(f"{path}: cannot be read as text ({error}). {_REMEDY}") from error
