"""Loads one language's data files and divides their topics between the splits."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from sse_train.generate.template import Meaning, OpenWords, Synonyms, expand, parse_fillers, parse_meaning

Split = Literal["train", "dev"]
LANGUAGES = ("en", "zh")
_DATA = Path(__file__).parent / "data"
OPEN = "open_"
_DEV_EVERY = 10
_GROUPS_OF_THINGS = 6


@dataclass(frozen=True, eq=False)
class Family:
    section: str
    topic: str
    objects: tuple[Synonyms, ...]
    meanings: tuple[Meaning, ...]


@dataclass(frozen=True)
class Lexicon:
    language: str
    families: dict[str, list[Family]]
    topics: dict[str, list[Family]]
    fillers: dict[str, tuple[Synonyms, ...]]
    frames: dict[str, list[list[str]]]
    past: dict[str, str]


def _read(language: str) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for path in sorted((_DATA / language).glob("*.yaml")):
        # The base loader keeps "on", "no" and numbers as text.
        for section, content in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader).items():
            data[section] = data[section] | content if section in data else content
    return data


def _framed(sides: Sequence[Sequence[str]], frames: Sequence[str]) -> list[str]:
    return ["<>".join(frame.replace("%", f"({'|'.join(side)})") for side in sides) for frame in frames]


def _blocks(data: dict[str, Any], section: str) -> dict[str, str]:
    """A section's topics, with the word lists rewritten as one topic a line."""
    if section in ("actions", "questions"):
        return dict(data[section])
    blocks = {}
    for line in data.get(section, "").splitlines():
        words, _, objects = line.partition(":")
        families = [words]
        if section != "senses":
            families = _framed([side.strip().split("/") for side in words.split("<>")], data["word_frames"][section])
        blocks[line] = "\n".join([f"={objects}", *families])
    return blocks


def _topic(section: str, name: str, block: str, article: str) -> list[Family]:
    lines = block.splitlines()
    objects = parse_fillers(",".join(line[1:] for line in lines if line.startswith("=")), article)
    whole = section == "questions"
    return [
        Family(section, name, objects, tuple(parse_meaning(side, whole) for side in line.split("<>")))
        for line in lines
        if not line.startswith("=")
    ]


@cache
def load(language: str, split: Split) -> Lexicon:
    data = _read(language)
    article = data["article"]
    families: dict[str, list[Family]] = {}
    topics = {}
    for section in ("actions", "questions", "verbs", "adjectives", "senses"):
        for index, (name, block) in enumerate(_blocks(data, section).items(), 1):
            # Whole topics are held out, since a family's neighbours serve as its negatives.
            if (index % _DEV_EVERY == 0) == (split == "dev"):
                key = f"{section}/{name}"
                topics[key] = _topic(section, key, block, article)
                families.setdefault(section, []).extend(topics[key])
    fillers = {name: parse_fillers(text, article) for name, text in data["fillers"].items()}
    fillers |= {name: parse_fillers(text, "") for name, text in data["values"].items()}
    frames = {mood: [expand(part) for part in text.split(";")] for mood, text in data["frames"].items()}
    past = dict(item.split("/") for item in data.get("past", "").split())
    return Lexicon(language, families, topics, fillers, frames, past)


def widened(lexicon: Lexicon, words: OpenWords, rng: random.Random) -> Lexicon:
    """With two more sections and the filler `open_thing`. Verbs get their things at random, so orders can be odd."""
    data, families = _read(lexicon.language), dict(lexicon.families)
    things = [tuple(tuple(data["article"] + word for word in thing) for thing in group) for group in words.things]
    for section, entries in (("verbs", words.verbs), ("adjectives", words.adjectives)):
        families[OPEN + section] = [
            Family(section, OPEN + line, rng.choice(things), tuple(map(parse_meaning, line.split("<>"))))
            for sides in entries
            for line in _framed(sides, data["word_frames"][section])
            for _ in range(_GROUPS_OF_THINGS if section == "verbs" else 1)
        ]
    fillers = {**lexicon.fillers, OPEN + "thing": tuple(thing for group in things for thing in group)}
    return replace(lexicon, families=families, fillers=fillers)
