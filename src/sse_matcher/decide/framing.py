"""Words around a value that give it another meaning than the examples do: "by" five degrees, "in" five minutes."""

from __future__ import annotations

from sse_matcher.decide.outline import AMOUNT, LEVEL, example_outlines, outline, unlike_examples
from sse_matcher.slots.assign import Assignment
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.values import Problem
from sse_matcher.text import lexicon


def reframed(assignment: Assignment) -> Problem | None:
    """A change where the examples set a level, a delay where they give a duration, a part, or no fixed time."""
    said, entry = outline(assignment), assignment.entry
    for kind in ("changes", "delays", "portions", "some_day"):
        found = unlike_examples(kind, said, entry)
        if found and (kind != "changes" or LEVEL in found[0] or _sets_amounts(entry)):
            return Problem("leftover", said.heard(*found.span()))
    return None


def _sets_amounts(entry: PreparedEntry) -> bool:
    """A length, an angle or a number is a change by nature, unless most examples say "to" before it."""
    own = [each for each in example_outlines(entry) if AMOUNT in each]
    return 2 * sum(bool(lexicon.expression("settings").search(each)) for each in own) > len(own)
