"""The notation of the data files.

A topic is a block of lines. A line that starts with "=" lists the topic's objects, with commas between objects and
slashes between synonyms. Every other line is a family: meanings separated by "<>", which are each other's opposites.
A meaning is a list of wordings separated by ";". No two meanings of a topic may be the same.

In a wording, (a|b) gives alternatives, [a] is optional, "@" is the topic's object and {place} is a filler; {place2} is
a different filler from the same list. An action's wording is a verb phrase that frames can negate or ask about, unless
it starts with "!", which marks a whole sentence.
"""

import re
from dataclasses import dataclass

_INNERMOST = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_SLOT = re.compile(r"\{(\w+)\}")

Synonyms = tuple[str, ...]


@dataclass(frozen=True)
class Wording:
    text: str
    whole: bool
    slots: frozenset[str]


@dataclass(frozen=True)
class OpenWords:
    """Words from an open resource, which give the templates a far wider vocabulary."""

    things: list[tuple[Synonyms, ...]]
    """In groups of one kind, whose members make the hardest near misses for each other."""
    verbs: list[tuple[Synonyms, ...]]
    """Each with its opposite, if it has one."""
    adjectives: list[tuple[Synonyms, ...]]


# Grouped by written wording, so that one with many alternatives is drawn no more often than the others.
Meaning = tuple[tuple[Wording, ...], ...]


def expand(template: str) -> list[str]:
    """Every text that a template's alternatives and optional parts allow."""
    found = _INNERMOST.search(template)
    if not found:
        return [" ".join(template.split())]
    options = found[1].split("|") if found[1] is not None else [*found[2].split("|"), ""]
    head, tail = template[: found.start()], template[found.end() :]
    return list(dict.fromkeys(text for option in options for text in expand(head + option + tail)))


def parse_meaning(line: str, whole: bool = False) -> Meaning:
    groups = []
    for part in line.split(";"):
        template = part.strip().replace("@", "{x}")
        marked = whole or template.startswith("!")
        texts = expand(template.removeprefix("!"))
        groups.append(tuple(Wording(text, marked, frozenset(_SLOT.findall(text))) for text in texts))
    return tuple(groups)


def parse_fillers(text: str, article: str) -> tuple[Synonyms, ...]:
    """Synonym sets. A capital letter marks a name, or any other filler that takes no article."""

    def complete(word: str) -> str:
        return word.lower() if word[0].isupper() else article + word

    return tuple(tuple(complete(word.strip()) for word in item.split("/")) for item in text.split(",") if item.strip())
