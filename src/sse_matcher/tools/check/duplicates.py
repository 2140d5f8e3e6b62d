"""The same sentence under two entries, or the same name for two values: as it is written, or as it is heard."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from sse_matcher.bank.duplicates import Duplicate
from sse_matcher.bank.lists import Lists
from sse_matcher.bank.messages import quote
from sse_matcher.bank.model import Example
from sse_matcher.slots.clashes import clashes
from sse_matcher.slots.entry import PreparedEntry, Wording
from sse_matcher.text.clean import Cleaner
from sse_matcher.tools.check.findings import Finding
from sse_matcher.tools.check.places import Places


def duplicates(
    written: Sequence[Duplicate], entries: Sequence[PreparedEntry], ignore: Sequence[str], cleaner: Cleaner
) -> Iterator[Finding]:
    told = set()
    for each in written:
        names = tuple(filter(None, map(_name, (each.owner, each.first_owner))))
        told |= {(place, frozenset(names)) for place in (each.place, each.first_place)}
        yield Finding("duplicate", each.place, each.message.removeprefix(f"{each.place}: "), names)
    for finding in _heard_alike(entries, ignore, cleaner):
        if (finding.place, frozenset(finding.entries)) not in told:
            told.add((finding.place, frozenset(finding.entries)))
            yield finding


def shared_ways(lists: Lists, cleaner: Cleaner, places: Places) -> Iterator[Finding]:
    for name, values in lists.items():
        for clash in clashes(values, cleaner):
            yield Finding("duplicate", places.of("lists", name, clash.second), clash.message(name))


def as_heard(wording: Wording, entry: PreparedEntry) -> tuple[object, ...]:
    """A slot's name is not heard, only its kind of value."""
    slots = entry.slots
    return tuple(p if isinstance(p, str) else (slots[p.name].type, slots[p.name].list_name) for p in wording.parts)


def _heard_alike(entries: Sequence[PreparedEntry], ignore: Sequence[str], cleaner: Cleaner) -> Iterator[Finding]:
    first: dict[tuple[object, ...], tuple[str, Example]] = {
        (cleaner.written(text),): ("", Example(text, ())) for text in ignore
    }
    for entry in entries:
        for wording in entry.wordings:
            example = wording.example
            name, other = first.setdefault(as_heard(wording, entry), (entry.name, example))
            if name != entry.name:
                message = (
                    f"{quote(example.text)} under {entry.name} is heard as {quote(other.text)} under {name or 'ignore'}"
                    f"{f' ({other.place})' if other.place else ''}, since punctuation, script, fillers, synonyms "
                    "and the names of slots make no difference. Keep one, or reword it."
                )
                names = (entry.name, name) if name else (entry.name,)
                yield Finding("duplicate", example.place or entry.source.place, message, names)


def _name(owner: str) -> str:
    if owner == "ignore":
        return ""
    return owner.removeprefix("command " if owner.startswith("command ") else "FAQ entry ")
