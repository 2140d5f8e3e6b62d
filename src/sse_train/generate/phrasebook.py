"""Pairs from the phrasebook, whose paraphrases are far freer than the templates'."""

import random
from collections.abc import Iterator
from importlib.resources import as_file, files

from sse_matcher.bank import load_bank
from sse_matcher.slots.amounts import find_amounts
from sse_matcher.text.normalise import language_of
from sse_train.generate.speech import overlap

_KIN = 4
"""Entries that must not be confused stand within this many places of each other."""
_OTHER_VALUE_ABOVE = 0.5
"""Two sentences of an entry that share more than this may differ in their value alone, and so be no paraphrases."""


def phrasebook_pairs(count: int, seed: int) -> Iterator[tuple[str, str, int, str]]:
    """As `generate_pairs` does. A sentence is set against one of its own entry, or the likest of a kindred one."""
    rng, shelves = random.Random(seed), _shelves()
    made = 0
    while made < count:
        entries = rng.choice(shelves)
        place, same = rng.randrange(len(entries)), made % 2 == 0
        first = rng.choice(entries[place])
        if same:
            second = rng.choice(entries[place])
            if overlap(first, second) > _OTHER_VALUE_ABOVE or _numbers(first) != _numbers(second):
                continue
        else:
            others = entries[max(0, place - _KIN) : place] + entries[place + 1 : place + 1 + _KIN]
            drawn = [rng.choice(rng.choice(others)) for _ in range(rng.choice((1, 3)))]
            second = max(drawn, key=lambda text: overlap(first, text))
        made += 1
        yield first, second, int(same), "free_paraphrase" if same else "kindred"


def _shelves() -> list[list[list[str]]]:
    """For each file and language, the sentences of each entry."""
    with as_file(files("sse_train") / "phrasebook") as folder:
        banks = [load_bank(path) for path in sorted(folder.glob("*.yaml"))]
    shelves = (
        [[each.text for each in entry.examples if language_of(each.text) == language] for entry in bank.entries]
        for bank in banks
        for language in ("en", "zh")
    )
    return [list(filter(None, shelf)) for shelf in shelves]


def _numbers(text: str) -> list[object]:
    return [amount.readings for amount in find_amounts(text) if not amount.weak]
