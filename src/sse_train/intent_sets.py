"""Public intent sets as banks."""

from __future__ import annotations

import csv
import random
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import yaml

from sse_matcher import MatcherError

SETS = ("clinc150", "hwu64", "banking77", "smp2017", "massive_zh", "huric")
TIMED = {"en": ("clinc150", "train_10"), "zh": ("massive_zh", "train")}
"""For each language, the set and the split from which a timed bank is drawn."""
NO_ENTRY = "(none)"


class Row(NamedTuple):
    text: str
    intent: str


def read_split(data: Path, name: str, split: str) -> list[Row]:
    path = data / name / f"{split}.tsv"
    if not path.is_file():
        raise MatcherError(f"{path} does not exist. docs/benchmarks.md says where each set comes from, and its layout.")
    with path.open(encoding="utf-8", newline="") as file:
        return [Row(row["text"], row["intent"]) for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]


def distinct_rows(rows: Iterable[Row], count: int) -> list[Row]:
    """A seeded sample in which no sentence comes twice, so that no cache of results could help."""
    distinct = list({row.text: row for row in rows}.values())
    return random.Random(0).sample(distinct, min(count, len(distinct)))


def write_bank(rows: Iterable[Row], path: Path, kind: str = "commands") -> Path:
    """One entry for each intent, with its rows as examples. `kind` is `commands` or `faq`."""
    texts = defaultdict(list)
    for text, intent in rows:
        texts[intent].append(text if kind == "faq" else re.sub(r"[\\()\[\]{}|]", r"\\\g<0>", text))
    entries = {
        intent: {"questions": own, "data": {"intent": intent}} if kind == "faq" else {"examples": own}
        for intent, own in texts.items()
    }
    bank = {"version": 1, kind: entries}
    path.write_text(yaml.safe_dump(bank, allow_unicode=True, sort_keys=False), "utf-8")
    return path
