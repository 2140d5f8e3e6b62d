"""Banks of any size from CLINC150, each with held-out sentences that are the same at every size."""

from __future__ import annotations

import itertools
import random
import sys
from collections import defaultdict
from pathlib import Path

import yaml

from sse_train.intent_sets import Row, distinct_rows, read_split, write_bank

SET = "clinc150"
PER_ENTRY = 10
_COMMANDS = {
    "go_to": ["go to {place}", "drive over to {place}", "make your way to {place}"],
    "clean": ["clean {place}", "vacuum the floor in {place}", "tidy up {place}"],
    "locate": ["where is {place}", "show {place} on the map", "how do I find {place}"],
}
_SAID = {
    "go_to": ["please go to {}", "could you drive to {}", "head over to {} now", "move to {}"],
    "clean": ["please clean {}", "could you vacuum {}", "go and tidy {}", "clean the floor in {}"],
    "locate": ["where can I find {}", "show me {} on the map", "where exactly is {}", "tell me where {} is"],
}


def _shorter_half(rows: list[Row]) -> dict[str, list[str]]:
    """Two of these together are about as long as one long utterance."""
    texts = defaultdict(list)
    for text, intent in rows:
        texts[intent].append(text)
    return {intent: sorted(own, key=len)[: len(own) // 2] for intent, own in texts.items()}


def write_examples(data: Path, path: Path, examples: int, asked: int, sentences: int) -> list[Row]:
    """An entry is a pair of intents, and its examples join a sentence of each: 150 intents give 11,175 entries.

    A bank holds every smaller one. The sentences that are returned are for the entries of the first `asked` examples.
    """
    train, test = (_shorter_half(read_split(data, SET, split)) for split in ("train", "test"))
    pairs = list(itertools.combinations(train, 2))
    if examples > PER_ENTRY * len(pairs):
        sys.exit(f"{SET} is enough for {PER_ENTRY * len(pairs):,} examples. Give smaller --examples.")
    random.Random(0).shuffle(pairs)

    def joined(texts: dict[str, list[str]], count: int) -> list[Row]:
        chance = random.Random(0)
        return [
            Row(" ".join(halves), "_and_".join(pair))
            for pair in pairs[: count // PER_ENTRY]
            for halves in zip(*(chance.sample(texts[intent], PER_ENTRY) for intent in pair), strict=True)
        ]

    write_bank(joined(train, examples), path)
    return distinct_rows(joined(test, asked), sentences)


def write_list(data: Path, path: Path, values: int, asked: int, sentences: int, misspelt: bool) -> list[Row]:
    """Three commands that take a name of two words. The sentences that are returned use the first `asked` names.

    A row's `intent` is the command and then the value.
    """
    words = {word for row in read_split(data, SET, "train") for word in row.text.split()}
    long, chance = sorted(word for word in words if word.isalpha() and len(word) > 5), random.Random(0)
    names: dict[str, None] = {}
    while len(names) < values:
        names[" ".join(chance.sample(long, 2))] = None
    commands = {name: {"examples": examples} for name, examples in _COMMANDS.items()}
    path.write_text(yaml.safe_dump({"version": 1, "lists": {"place": list(names)}, "commands": commands}), "utf-8")
    rows = [
        Row(form.format(name[:3] + name[4:] if misspelt else name), f"{command} {name}")
        for name in itertools.islice(names, asked)
        for command, forms in _SAID.items()
        for form in forms
    ]
    return distinct_rows(rows, sentences)
