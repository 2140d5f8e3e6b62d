"""Taught sentences. They are kept in a file of their own beside the bank, which stays as its owner wrote it."""

from __future__ import annotations

import dataclasses
import json
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sse_matcher.bank.answers import HTML_KEY, name_for
from sse_matcher.bank.duplicates import sentence_key
from sse_matcher.bank.examples import ExampleReader
from sse_matcher.bank.lists import Lists
from sse_matcher.bank.messages import logger, quote
from sse_matcher.bank.model import Bank, Entry, Example
from sse_matcher.bank.tree import Scalar
from sse_matcher.errors import BankError
from sse_matcher.files.storage import write_whole

VERSION = 1
SUFFIX = ".taught.json"
_NAMED_BY_ANSWER = re.compile(r"_\d{8}$")
_MOST_BESIDE = 10


class Taught(NamedTuple):
    text: str
    intent: str
    """Empty: the sentence must match nothing."""
    example: str = ""
    """The sentence in the bank's notation, where it has slots."""
    beside: tuple[str, ...] = ()
    """Some of the entry's own questions, where its name comes from its answer and so changes with it."""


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
    texts, beside = (fields["text"], fields["intent"], fields.get("example", "")), fields.get("beside", [])
    if not all(isinstance(each, str) for each in texts):
        raise TypeError("text, intent and example must be in quotes")
    if not isinstance(beside, list) or not all(isinstance(each, str) for each in beside):
        raise TypeError("beside must be a list of questions in quotes")
    return Taught(*texts, tuple(beside))


def write_taught(path: Path, sentences: Sequence[Taught]) -> None:
    fields = ({key: value for key, value in each._asdict().items() if value != ()} for each in sentences)
    rows = [json.dumps(each, ensure_ascii=False) for each in fields]
    lines = ",".join(f"\n  {row}" for row in rows)
    write_whole(path, f'{{"version": {VERSION}, "sentences": [{lines}\n]}}\n'.encode())


def following(bank: Bank, sentences: Sequence[Taught]) -> list[Taught]:
    """With their entries' names and questions as they are now. An edited answer gives a table's entry a new name."""
    entries = {entry.name: entry for entry in bank.entries if entry.kind == "faq"} if sentences else {}
    wanted = {sentence_key(question) for each in sentences for question in each.beside}
    asked = ((name, each.text) for name, entry in entries.items() for each in entry.examples) if wanted else ()
    owners = {key: name for name, question in asked if (key := sentence_key(question)) in wanted}
    is_lost = any(_NAMED_BY_ANSWER.search(each.intent) and each.intent not in entries for each in sentences)
    answering: dict[str, list[str]] = defaultdict(list)
    for entry in entries.values() if is_lost else ():
        answering[_name_by_answer(entry)].append(entry.name)

    def follow(taught: Taught) -> Taught:
        heirs = Counter(owners[key] for key in map(sentence_key, taught.beside) if key in owners)
        if taught.intent not in entries and (named := answering.get(taught.intent)):
            # The entry has a name of its own now. If it has become several, as "on" and "off" that both answer
            # "OK.", a guess could be the opposite of what was taught.
            heirs = heirs or Counter(named)
            if len(heirs.keys() & named) > 1:
                return taught
        name = max(heirs, key=lambda each: (heirs[each], each == taught.intent), default=taught.intent)
        if name not in entries:
            return taught
        # Two entries are one while their answers are the same, so no question is added while an old one is left.
        kept = [each for each in taught.beside if sentence_key(each) in owners]
        questions = kept or [each.text for each in entries[name].examples[:_MOST_BESIDE]]
        return taught._replace(intent=name, beside=tuple(questions) if _NAMED_BY_ANSWER.search(name) else ())

    return list(map(follow, sentences))


def _name_by_answer(entry: Entry) -> str:
    """The name that a table with no names would give the entry."""
    written = entry.data.get(HTML_KEY) or {language: form[0] for language, form in entry.answer.items()}
    texts = [written[language] for language in sorted(written)] if isinstance(written, Mapping) else [written]
    return name_for(map(str, texts))


def with_taught(bank: Bank, sentences: Sequence[Taught], path: Path) -> Bank:
    """A sentence whose entry has gone stays in the file, and counts again if the entry comes back."""
    entries = {entry.name: entry for entry in bank.entries}
    for taught in (each for each in following(bank, sentences) if each.intent):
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
