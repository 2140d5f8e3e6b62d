"""The dev sentences that the calibration learns from, each with the evidence for its short list."""

from __future__ import annotations

import random
from collections.abc import Iterator, Set
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import yaml

from sse_matcher.bank import load_bank
from sse_matcher.bank.model import Bank
from sse_matcher.decide.evidence import Evidence
from sse_matcher.models.loaded import Models
from sse_matcher.models.pair import PairModel
from sse_matcher.pipeline import Engine
from sse_matcher.slots.entry import IGNORE
from sse_matcher.text.languages import LANGUAGES
from sse_matcher.text.mood import negations, question_marks
from sse_matcher.text.normalise import normalise
from sse_train.cases import suites, training_triples, triple_banks
from sse_train.intent_sets import NO_ENTRY, Row, read_split, write_bank
from sse_train.reading.harvest import talk
from sse_train.reading.marks import unmarked
from sse_train.reading.material import DEV_FAQS, marked_bank

# Only openly licensed sets, with how many rounds of each. Chinese has one set, so it gets more rounds.
ROUNDS = {"clinc150": 1, "hwu64": 1, "banking77": 1, "massive_zh": 2}
# Entries, the fewest and most examples of one, and sentences to match.
SHAPES = [
    (3, 2, 4, 60),
    (3, 10, 10, 60),
    (8, 3, 3, 100),
    (15, 2, 10, 150),
    (30, 2, 25, 300),
    (35, 5, 5, 150),
    (1000, 10, 10, 600),
]
_SHOTS, _TRIPLES_EVERY = 10, 8
_OVERHEARD = 150, 40, 20, 20
"""For each bank: lines of meetings, of Chinese chat, and written ones in each language."""
OFF_TOPIC_SHARE = 0.3
RANKED = ("paraphrase", "faq", "number", "order", "opposite", "incomplete", "off_topic", "near_topic", "noise")
"""Negations and questions count too where the rules do not see them. The other kinds are for the rules alone."""
PLACES = 10
"""No short list is longer."""


class Lesson(NamedTuple):
    source: str
    bank: Bank
    rows: list[Row]
    weight: float


class Trial(NamedTuple):
    source: str
    evidence: list[Evidence]
    circumstances: list[float]
    right: int
    """A place in the short list, or PLACES for none."""
    weight: float


def _size(least: int, most: int, is_large: bool, chance: random.Random) -> int:
    """An uneven bank has the smallest entries beside the largest."""
    return (most if is_large else least) if most > _SHOTS else chance.randint(least, most)


def public_banks(data: Path, folder: Path) -> Iterator[Lesson]:
    """Banks of many sizes cut from each set, as commands or as FAQ. The intents that one lacks are off its topic."""
    chance = random.Random(0)
    for name, rounds in ROUNDS.items():
        few, dev = read_split(data, name, "train_10"), read_split(data, name, "dev")
        outside = read_split(data, "clinc150", "oos_dev") if name == "clinc150" else []
        intents = sorted({row.intent for row in few})
        for entries, least, most, count in SHAPES * rounds:
            chosen = chance.sample(intents, min(entries, len(intents)))
            rows = [
                row
                for i in chosen
                for row in [row for row in few if row.intent == i][: _size(least, most, i in chosen[::2], chance)]
            ]
            on = [row for row in dev if row.intent in chosen]
            if most > _SHOTS:  # Half of the entries get most of their dev sentences as examples too.
                rows += [row for row in on if row.intent in chosen[::2] and chance.random() < 0.75]
                on = [row for row in on if row not in rows]
            off = [Row(row.text, NO_ENTRY) for row in [*dev, *outside] if row.intent not in chosen]
            asked = chance.sample(on, min(len(on), round(count * (1 - OFF_TOPIC_SHARE))))
            asked += chance.sample(off, min(len(off), round(count * OFF_TOPIC_SHARE)))
            bank = load_bank(write_bank(rows, folder / "bank.yaml"))
            kinds = (replace(entry, kind=chance.choice(("command", "faq"))) for entry in bank.entries)
            yield Lesson(name, replace(bank, entries=tuple(kinds)), asked, 1.0)


def command_banks(repository: Path) -> Iterator[Lesson]:
    """Each bank whole, and then with a few of its entries only, for which the others' cases are near misses."""
    chance = random.Random(0)
    for name, path, cases in suites(repository, "dev"):
        bank, rows = load_bank(path), []
        for case in cases:
            about = case.get("about", NO_ENTRY) if "status" in case else NO_ENTRY
            names = [intent["name"] for intent in case["intents"]] or [about]
            text = normalise(case["text"])
            is_plain = not (case["intents"] or negations(text) or question_marks(text))
            if case["kind"] == "leftover" and "about" in case:
                rows.append(Row(case["text"], case["about"]))
            elif (case["kind"] in RANKED and len(names) == 1) or (case["kind"] in ("negated", "question") and is_plain):
                rows.append(Row(case["text"], names[0]))
        yield Lesson(name, bank, rows, 1.5)
        for size, strangers in ((3, 12), (len(bank.entries) // 2, 30)):
            kept = tuple(chance.sample(bank.entries, size))
            on = [row for row in rows if any(row.intent == entry.name for entry in kept)]
            off = chance.sample([Row(row.text, NO_ENTRY) for row in rows if row not in on], strangers)
            yield Lesson(name, replace(bank, entries=kept), on + off, 0.7)


def overheard(repository: Path, data: Path) -> Iterator[Lesson]:
    """People's talk among themselves, which is about no entry of any bank."""
    chance = random.Random(0)
    phrases = (yaml.safe_load((repository / f"data/phrases/{code}.yaml").read_text("utf-8")) for code in LANGUAGES)
    pools = [*(talk(data, code) for code in LANGUAGES), *(each["overheard"] for each in phrases)]
    for name, path, _ in suites(repository, "dev")[:16]:
        rows = [
            Row(text, NO_ENTRY)
            for pool, count in zip(pools, _OVERHEARD, strict=True)
            for text in chance.sample(pool, count)
        ]
        yield Lesson(name, load_bank(path), rows, 1.0)


def near_miss_banks(repository: Path, folder: Path) -> Iterator[Lesson]:
    """Banks with one example for each entry, where little but the pair model tells a paraphrase from a near miss."""
    for path, rows in triple_banks(training_triples(repository)[::_TRIPLES_EVERY], folder):
        yield Lesson("triples", load_bank(path), [Row(unmarked(text), name) for text, name in rows], 0.7)


def uneven_banks(repository: Path) -> Iterator[Lesson]:
    """FAQ entries of very different sizes, with fragments, typos and near questions."""
    for path in sorted(repository.glob("data/faq/*/said.txt")):
        if (trade := marked_bank(path.parent)).name not in DEV_FAQS:
            rows = [Row(unmarked(line), name if is_right else NO_ENTRY) for line, name, is_right in trade.said]
            yield Lesson(trade.name, trade.bank, rows, 1.0)


def without_test_sentences(lesson: Lesson, held: Set[str]) -> Lesson:
    """A public set may have one by chance."""
    return lesson._replace(rows=[row for row in lesson.rows if normalise(row.text) not in held])


def trials_of(lesson: Lesson, models: Models, other: PairModel) -> Iterator[tuple[str, Trial]]:
    """Each sentence is searched once. Only the pair model's evidence differs for the `other` one, and for none."""
    engine = Engine(lesson.bank, models, 0.5)
    for row in lesson.rows:
        sentence = engine.read(row.text)
        models.forget()
        found = engine.ranker.examine(sentence) if sentence.tokens else None
        if found and not any(reading.is_literal for reading in found.readings):
            # A sentence to ignore is near the utterance by design, so it would teach nothing about entries.
            readings = [reading for reading in found.readings if reading.entry.name != IGNORE]
            names = [reading.entry.name for reading in readings]
            right = names.index(row.intent) if row.intent in names else PLACES
            trial = Trial(
                lesson.source, [each.evidence for each in readings], found.circumstances, right, lesson.weight
            )
            yield found.models, trial
            scores = iter(other.score([pair for each in readings for pair in each.hit.pairs]))
            others = [list(islice(scores, len(each.hit.pairs))) for each in readings]
            for name, own in ((other.network.name, others), ("none", [[] for _ in readings])):
                evidence = [each.with_pair_scores(theirs) for each, theirs in zip(trial.evidence, own, strict=True)]
                yield f"{found.models.split()[0]} {name}", trial._replace(evidence=evidence)
