"""All that one language's training sentences are made from."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import yaml

from sse_matcher.bank import load_bank
from sse_matcher.bank.model import Bank, Entry, Slot, SlotRef
from sse_matcher.slots.lists import ways_to_say
from sse_matcher.text.normalise import language_of
from sse_train.cases import Case, held_out, suites
from sse_train.reading import harvest
from sse_train.reading.marks import read_lines, unmarked

DEV_BANKS = ("depot", "restaurant", "ward", "companion", "library", "wheelchair", "bar", "campus")
DEV_FAQS = ("broadband", "car_hire", "estate", "insurer")
"""No network learns from these."""
_DEV_EVERY = 12


class Said(NamedTuple):
    line: str
    """With marks."""
    entry: str
    """The one that it means or resembles; empty if none."""
    is_right: bool


class Trade(NamedTuple):
    name: str
    bank: Bank
    said: list[Said]


Filled = list[tuple[str, Slot | None]]
"""An example in pieces, each with the slot whose value it is."""


class Material:
    def __init__(self, repository: Path, data: Path, language: str) -> None:
        self.language, self.gap, self.chance = language, " " * (language == "en"), random.Random(0)
        self.repository, self.data, self.held_out = repository, data, held_out(repository)
        folder = repository / "data"
        self.phrases = yaml.safe_load((folder / f"phrases/{language}.yaml").read_text("utf-8"))
        self._amounts = yaml.safe_load((folder / "phrases/amounts.yaml").read_text("utf-8"))[language]
        self.clauses, self.dev_clauses = _split(read_lines(folder / f"clauses/{language}.txt"))
        self.texts, self.dev_texts = _split(read_lines(folder / f"texts/{language}.txt"))
        free = [text for line in self.texts for text in re.findall("«(.*?)»", line)]
        self._messages = [text for text in free if len(text.encode()) > 14]
        self.names = [text for text in free if len(text.encode()) <= 14]
        self.harvest, self.talk = harvest.harvest(data, language), harvest.talk(data, language)
        self.phrasebook = [load_bank(path) for path in sorted(folder.glob("phrasebook/*.yaml"))]
        trades = [self._own(marked_bank(path.parent)) for path in sorted(folder.glob("requests/*/said.txt"))]
        trades += [self._trade(*suite) for suite in suites(repository, "dev") if suite.bank.name == "bank.yaml"]
        self.trades = [trade for trade in trades if trade.name not in DEV_BANKS]
        self.dev_trades = [trade for trade in trades if trade.name in DEV_BANKS]
        faqs = [self._own(marked_bank(path.parent)) for path in sorted(folder.glob("faq/*/said.txt"))]
        self.faqs = [trade for trade in faqs if trade.said and trade.name not in DEV_FAQS]
        self.dev_faqs = [trade for trade in faqs if trade.said and trade.name in DEV_FAQS]

    def is_own(self, text: str) -> bool:
        return text.isascii() == (self.language == "en") and language_of(unmarked(text).lower()) == self.language

    def in_own_language(self, bank: Bank) -> Bank:
        """Without the other language's examples, which would take as long again to encode."""
        entries = (
            replace(e, examples=tuple(x for x in e.examples if self.is_own(re.sub(r"{\w+}", "", x.text))))
            for e in bank.entries
        )
        return replace(bank, entries=tuple(entry for entry in entries if entry.examples))

    def phrase(self, kind: str) -> str:
        return self.chance.choice(self.phrases[kind])

    def joined(self, *parts: str) -> str:
        """Now and then with commas, as some recognisers write."""
        comma = ", " if self.gap else "，"
        return (comma if self.chance.random() < 0.2 else self.gap).join(filter(None, parts))

    def filled(self, bank: Bank, entry: Entry) -> Filled:
        """One of its examples, with random values; empty if it has none in this language."""
        examples = [
            [f for f in e.forms if self.is_own("".join(p for p in f if isinstance(p, str)))] for e in entry.examples
        ]
        if not (examples := list(filter(None, examples))):
            return []
        form = self.chance.choice(self.chance.choice(examples))
        ends = (
            {len(form) - 1}
            if len(form) > 1 and not re.search(r"\b(?:the|an?|my) $|[把拿取个]$", str(form[-2]))
            else set()
        )
        return [
            (self.value(bank, entry.slots[part.name], place in ends), entry.slots[part.name])
            if isinstance(part, SlotRef)
            else (re.sub(r"[][(){}<>~^*|]", "", part), None)
            for place, part in enumerate(form)
        ]

    def value(self, bank: Bank, slot: Slot, may_be_long: bool = False) -> str:
        if slot.type == "list":
            ways = [way for value in bank.lists[slot.list_name].values() for way in ways_to_say(value)]
            # In another bank, the same words would be free text.
            return f"‹{unmarked(self.chance.choice([way for way in ways if self.is_own(way)] or ways)).lower()}›"
        if slot.type == "text":
            is_long = may_be_long and re.search("message|note|remind|text|task|announce|memo|content|what", slot.name)
            return f"«{self.chance.choice(self._messages if is_long else self.names)}»"
        return self.chance.choice(self._amounts[slot.type]).replace("#", self.chance.choice(self._amounts["counts"]))

    def _own(self, trade: Trade) -> Trade:
        return trade._replace(said=[each for each in trade.said if self.is_own(each.line)])

    def _trade(self, name: str, bank: Path, cases: Sequence[Case]) -> Trade:
        return Trade(name, load_bank(bank), [each for each in _labelled(cases) if self.is_own(each.line)])


def marked_bank(folder: Path) -> Trade:
    said, entry = [], ""
    for sign, line in ((line[0], line[1:].strip()) for line in read_lines(folder / "said.txt")):
        if sign == "=":
            entry = line
        else:
            said.append(Said(line, entry, sign == "+"))
    return Trade(folder.name, load_bank(folder / "bank.yaml"), said)


def written(filled: Filled) -> str:
    return "".join(text for text, _ in filled).strip()


def _labelled(cases: Sequence[Case]) -> Iterator[Said]:
    """The dev cases that are one plain request, or none. Their wrong words are not marked."""
    for case in cases:
        line, names = unmarked(case["text"]), [intent["name"] for intent in case["intents"]]
        if case["kind"] in ("paraphrase", "faq", "number", "order", "opposite", "incomplete") and (
            names or "status" in case
        ):
            if len(names) < 2 and (name := names[0] if names else case.get("about")):
                yield Said(line, name, True)
        elif not names and case["kind"] in ("negated", "question", "leftover", "opposite", "near_topic", "off_topic"):
            yield Said(line, case.get("about", ""), False)


def _split(lines: list[str]) -> tuple[list[str], list[str]]:
    return [line for place, line in enumerate(lines) if place % _DEV_EVERY], lines[::_DEV_EVERY]
