"""Talk that has a command's words and asks nothing of the robot: a report, or what someone else is to do."""

from __future__ import annotations

from sse_matcher.decide.outline import outline, unlike_examples
from sse_matcher.decide.ranking import Reading
from sse_matcher.text import lexicon
from sse_matcher.text.words import split_words, units_of


def is_talk(reading: Reading) -> bool:
    """Never where the entry's own examples speak that way."""
    entry = reading.entry
    if entry.source.urgent or reading.is_literal or reading.profile.is_open:
        return False
    said = outline(reading.assignment)
    if unlike_examples("reports", said, entry) or unlike_examples("whereabouts", said, entry, "places"):
        return True
    if found := unlike_examples("errands", said, entry, "summons"):
        return _is_stranger(found[0], reading)
    found = unlike_examples("own_doings", said, entry, "own_wishes") or unlike_examples("others_doings", said, entry)
    if found is None or lexicon.pattern("appeals").search(reading.assignment.sentence.text):
        return False
    # With other words, what someone does may be the reason for a request.
    rest = {word for word in split_words(said.text[found.end() :]) if word.isalpha()} - lexicon.function_words()
    return _is_stranger(found[0], reading) and units_of(rest) <= reading.profile.units.keys()


def asks_for_a_break(reading: Reading) -> bool:
    """ "Pause the pump for a minute" is the opposite of an entry that runs it for that long."""
    entry = reading.entry
    timed = not entry.source.urgent and any(slot.type == "duration" for slot in entry.slots.values())
    return timed and bool(unlike_examples("breaks", outline(reading.assignment), entry, "waits"))


def _is_stranger(subject: str, reading: Reading) -> bool:
    """In "tell the oven to heat up" the oven is what the entry is about."""
    return reading.entry.words.isdisjoint(set(split_words(subject)) - lexicon.function_words())
