"""What an entry's examples show about the slots that a follow-up may change."""

from __future__ import annotations

from sse_matcher.bank.model import Slot, SlotRef
from sse_matcher.slots.assign import take_values
from sse_matcher.slots.assignment import Assignment
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text import lexicon
from sse_matcher.text.words import split_words

_STRETCHES = ("length", "angle", "duration")


def slots_for(sentence: Sentence, place: int, entry: PreparedEntry) -> list[Slot]:
    """Those that the value here fits best, by its kind and the words around it."""
    token, here = sentence.tokens[place], range(place, place + 1)
    take_values(found := Assignment(sentence, entry))
    slots = [each for each in entry.slots.values() if token.suits(each) or (each.name, here) in found.taken]
    slots = [each for each in slots if each.type == "list"] or slots
    after = [each.text for each in sentence.tokens[place + 1 : place + 3]]
    if token.amount and not token.listed:
        if not lexicon.words("times").isdisjoint([token.text, *after]):
            return [each for each in slots if not lexicon.words("times").isdisjoint(entry.units[each.name])]
        if after and (is_counter(after[0]) or sentence.tokens[place + 1].listed):
            slots = [each for each in slots if counts(each, entry)] or slots
    scores = [found.cue_score(here, each) for each in slots]
    return [each for each, score in zip(slots, scores, strict=True) if score == max(scores) >= 0]


def is_counter(word: str) -> bool:
    """杯 or 一杯."""
    return not word.isascii() and lexicon.words("singulars").issuperset(word)


def counts(slot: Slot, entry: PreparedEntry) -> bool:
    """Whether it says how many things, as in "{count} copies" and not in "to table {number}"."""
    if slot.type not in ("integer", "number"):
        return False
    signs = []
    for wording in entry.wordings:
        for part, after in zip(wording.parts, [*wording.parts[1:], ""], strict=True):
            if part == SlotRef(slot.name):
                signs.append(isinstance(after, SlotRef) or _is_thing(after))
    return 2 * sum(signs) >= max(1, len(signs))


def _is_thing(text: str) -> bool:
    word = next(iter(split_words(text)), "")
    if not word or lexicon.pattern("labels").match(word):
        return False
    return is_counter(word[0]) or word not in lexicon.function_words()


def adds_up(slot: Slot, entry: PreparedEntry) -> bool:
    """Whether the command, given twice, does twice as much. One that sets a level or books a time does not."""
    is_booked = any(each.type in ("date", "time") for each in entry.slots.values())
    is_set = not lexicon.words("setters").isdisjoint(entry.cues_before[slot.name])
    return (slot.type in _STRETCHES or counts(slot, entry)) and not is_set and not is_booked
