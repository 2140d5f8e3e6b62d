"""A sentence or an example with a sign in the place of each slot's value, so that one pattern can read both."""

from __future__ import annotations

import re
from collections.abc import Iterator

from sse_matcher.slots.assign import Assignment
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.text import lexicon
from sse_matcher.text.traced import Traced

LEVEL, AMOUNT = "=", "#"
# The language files explain the signs, above the patterns that use them.
_SIGNS = {"list": "@", "text": "…", "duration": "~", "temperature": LEVEL, "percent": LEVEL, "speed": LEVEL}
_SPACE_BESIDE_HAN = re.compile(r" (?=[^\x00-\x7f…])|(?<=[^\x00-\x7f…]) ")


def outline(assignment: Assignment) -> Traced:
    """Without the courtesies at its ends."""
    traced, tokens = assignment.sentence.traced, assignment.sentence.tokens
    first, last = lexicon.core_span(traced.text)
    for name, places in sorted(assignment.taken, key=lambda taken: -taken[1].start):
        start, end = tokens[places[0]].start, tokens[places[-1]].end
        kind = assignment.entry.slots[name].type
        # The amount "five more degrees" holds a word that matters.
        inner = lexicon.pattern("increments").search(traced.text, start, end) if tokens[places[0]].amount else None
        sign = (f"{inner[0]} " if inner else "") + _SIGNS.get(kind, AMOUNT)
        traced = traced.reworded(start, end, sign)
        first, last = min(first, start), max(last, end) + len(sign) - (end - start)
    return traced.part(first, last).replace(_SPACE_BESIDE_HAN, "")


def example_outlines(entry: PreparedEntry) -> Iterator[str]:
    for wording in entry.wordings:
        parts = (p if isinstance(p, str) else _SIGNS.get(entry.slots[p.name].type, AMOUNT) for p in wording.parts)
        yield lexicon.core(_SPACE_BESIDE_HAN.sub("", " ".join(parts)))


def unlike_examples(kind: str, said: Traced, entry: PreparedEntry, excuse: str = "") -> re.Match[str] | None:
    """Where an outline has this kind of pattern, unless an example has it too, or has the kind that excuses it."""
    found = lexicon.expression(kind).search(said.text)
    if found is None:
        return None
    patterns = [lexicon.expression(each) for each in (kind, excuse) if each]
    return None if any(each.search(own) for own in example_outlines(entry) for each in patterns) else found
