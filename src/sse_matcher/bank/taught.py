"""Taught sentences. They are kept in a file of their own beside the bank, which stays as its owner wrote it."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sse_matcher.bank.examples import ExampleReader
from sse_matcher.bank.lists import Lists
from sse_matcher.bank.messages import logger, quote
from sse_matcher.bank.model import Bank, Entry, Example
from sse_matcher.bank.tree import Scalar
from sse_matcher.errors import BankError
from sse_matcher.storage import write_whole

VERSION = 1
SUFFIX = ".taught.json"


class Taught(NamedTuple):
    text: str
    intent: str
    """Empty: the sentence must match nothing."""
    example: str = ""
    """The sentence in the bank's notation, where it has slots."""


def taught_file(bank: Path) -> Path:
    whole = bank.absolute() if bank.name not in ("", "..") else bank.resolve()
    return whole.with_name(whole.name + SUFFIX)


def read_taught(path: Path) -> list[Taught]:
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] > VERSION:
            raise BankError(f"{path}: the file is version {stored['version']}. Upgrade sse-matcher.")
        return [_sentence(each) for each in stored["sentences"]]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise BankError(f"{path}: cannot be read ({error.strerror}). Check its permissions.") from None
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        place = f"{path}:{error.lineno}" if isinstance(error, json.JSONDecodeError) else path
        cause = f"{error} is missing" if isinstance(error, KeyError) else getattr(error, "msg", error)
        raise BankError(
            f"{place}: the taught sentences cannot be read ({cause}). Mend the file, or move it away to do without."
        ) from None


def _sentence(fields: Mapping[str, Any]) -> Taught:
    taught = Taught(fields["text"], fields["intent"], fields.get("example", ""))
    if not all(isinstance(each, str) for each in taught):
        raise TypeError("text, intent and example must be in quotes")
    return taught


def write_taught(path: Path, sentences: Sequence[Taught]) -> None:
    rows = [json.dumps(each._asdict(), ensure_ascii=False) for each in sentences]
    lines = ",".join(f"\n  {row}" for row in rows)
    write_whole(path, f'{{"version": {VERSION}, "sentences": [{lines}\n]}}\n'.encode())


def with_taught(bank: Bank, sentences: Sequence[Taught], path: Path) -> Bank:
    """A sentence whose entry has gone stays in the file, and counts again if the entry comes back."""
    entries = {entry.name: entry for entry in bank.entries}
    for taught in (each for each in sentences if each.intent):
        if entry := entries.get(taught.intent):
            example = _example(taught, entry, bank.lists, path)
            entries[entry.name] = dataclasses.replace(entry, examples=(*entry.examples, example))
        else:
            logger.warning(
                "%s: %s is not used, since the bank has no entry %s. Teach it again, or forget it.",
                *(path, quote(taught.text), quote(taught.intent)),
            )
    forbidden = [each.text for each in sentences if not each.intent]
    return dataclasses.replace(bank, entries=tuple(entries.values()), ignore=(*bank.ignore, *forbidden))


def read_example(pattern: str, entry: Entry, lists: Lists, place: str) -> Example:
    """Raises BankError if the pattern is malformed, or names a slot that the entry lacks."""
    reader = ExampleReader(f"command {entry.name}", dict(entry.slots), lists)
    try:
        example = reader.read(Scalar("", 0, pattern, quoted=True))
    except BankError as error:
        raise BankError(place + str(error).removeprefix(":0: ")) from None
    if added := sorted(reader.slots.keys() - entry.slots.keys()):
        raise BankError(f"{place}command {entry.name} has no slot {quote(added[0])}. Add it in the bank first.")
    return example


def _example(taught: Taught, entry: Entry, lists: Lists, path: Path) -> Example:
    if taught.example:
        try:
            return read_example(taught.example, entry, lists, f"{path}: ")
        except BankError as error:
            logger.warning("%s Until then it counts word for word.", error)
    return Example(taught.text, ((taught.text,),))
