"""An entry's examples with their slots filled in many ways, for its token head to learn from."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from typing import NamedTuple

from sse_matcher.bank.model import ListValue, Slot, SlotRef
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.lists import name_in
from sse_matcher.text.languages import fillings, language_data
from sse_matcher.text.normalise import language_of

_LEAST, _MOST, _FOR_A_WORDING = 30, 60, 4
FEW_TEXTS, _OWN_SHARE = 2, 0.7
"""Samples tell slots apart. The general pool shows that any words may stand there, but would blur many slots."""


class Filled(NamedTuple):
    pieces: list[str]
    """Cleaned."""
    labels: list[int]
    """For each piece its slot's number from 1, or 0 for the example's own words."""


def filled_examples(entry: PreparedEntry, lists: Mapping[str, Mapping[str, ListValue]], language: str) -> list[Filled]:
    chance, names = random.Random(0), list(entry.slots)
    wordings = [each for each in entry.wordings if each.language == language or not each.literal]
    values = {name: _values(entry, slot, lists, language, chance) for name, slot in entry.slots.items()}
    count = min(_MOST, max(_LEAST, _FOR_A_WORDING * len(wordings)))
    return [
        Filled(
            [entry.cleaner.written(next(values[p.name])) if isinstance(p, SlotRef) else p for p in wording.parts],
            [1 + names.index(p.name) if isinstance(p, SlotRef) else 0 for p in wording.parts],
        )
        for wording in islice(cycle(chance.sample(wordings, len(wordings))), count)
    ]


def samples_in(slot: Slot, language: str) -> list[str]:
    return [sample for sample in slot.samples if language_of(sample.lower()) == language]


def _values(
    entry: PreparedEntry, slot: Slot, lists: Mapping[str, Mapping[str, ListValue]], language: str, chance: random.Random
) -> Iterator[str]:
    if slot.type == "text":
        own, kinds = (
            samples_in(slot, language),
            ["things", "names"] + ["orders", "statements"] * (slot.name in entry.messages),
        )
        pool = [text for kind in kinds for text in fillings(language)[kind]]
    else:
        own = [name_in(value, language) for value in islice(lists.get(slot.list_name, {}).values(), _MOST)]
        pool = own = own or language_data(language)["stand_ins"][slot.type]
    for sample in cycle(chance.sample(own, len(own)) or [""]):
        yield (
            sample if sample and (len(entry.texts) > FEW_TEXTS or chance.random() < _OWN_SHARE) else chance.choice(pool)
        )
