"""How well the Matcher fills text slots on HuRIC and SNIPS, with 10 examples for each intent."""

from __future__ import annotations

import argparse
import csv
import json
import logging
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from sse_matcher import Matcher
from sse_train.shared_encoders import shared_encoders

SETS = ("huric", "snips")
_WORD = re.compile(r"\w+")
# HuRIC's frame elements are whole phrases, such as "to the kitchen".
_PREPOSITIONS_AND_ARTICLES = re.compile(
    "^(?:(?:the|an?|about|above|across|along|around|at|behind|beside|between|by|close to|for|from|in front of|in|inside"
    "|into|near|next to|of|on|onto|over|through|to|towards?|under|via|with) )+"
)


class Row(NamedTuple):
    text: str
    intent: str
    slots: list[tuple[str, str]]


def _words(text: str) -> str:
    return " ".join(_WORD.findall(text.casefold()))


def _value(text: str, name: str) -> str:
    """A slot's value as it is compared in the set of this name."""
    return _PREPOSITIONS_AND_ARTICLES.sub("", _words(text)) if name == "huric" else _words(text)


def _pairs(slots: dict[str, Any], name: str) -> list[tuple[str, str]]:
    lists = {slot: said if isinstance(said, list) else [said] for slot, said in slots.items()}
    return [(slot, _value(str(each), name)) for slot, said in lists.items() for each in said]


def _read(data: Path, name: str, split: str) -> list[Row]:
    path = data / name / f"{split}.tsv"
    if not path.is_file():
        sys.exit(f"{path} does not exist. docs/benchmarks.md says where each set comes from and how to lay it out.")
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Row(row["text"], row["intent"], _pairs(json.loads(row["slots"]), name)) for row in rows]


def example(row: Row) -> str:
    """The row with slots for its values, longest first. A value stays literal where a bank forbids its slot."""
    text = _words(row.text)
    for slot, value in sorted(row.slots, key=lambda pair: -len(pair[1])):
        if f"{{{slot}}}" not in text and value != text:
            text = re.sub(rf"(?<![^ ])(?<!}} ){value}(?![^ ])(?! {{)", f"{{{slot}}}", text, count=1)
    return text


def write_bank(rows: list[Row], path: Path) -> Path:
    commands: dict[str, Any] = {}
    for row in rows:
        command, text = commands.setdefault(row.intent, {"slots": {}, "examples": []}), example(row)
        command["slots"] |= {slot: {"type": "text", "optional": True} for slot in re.findall(r"{(.*?)}", text)}
        if text not in command["examples"]:
            command["examples"].append(text)
    path.write_text(yaml.safe_dump({"commands": commands}, allow_unicode=True, sort_keys=False), "utf-8")
    return path


def score(matcher: Matcher, rows: list[Row], name: str) -> list[float]:
    """Intent accuracy, the share matched, and the precision, recall and F1 of (slot, value) pairs, in percent."""
    right = matched = found = agreed = 0
    for row in rows:
        result = matcher.match(row.text)
        got = Counter(pair for intent in result.intents for pair in _pairs(intent.slots, name))
        right += [candidate.name for candidate in result.candidates[:1]] == [row.intent]
        matched += result.matched
        found += got.total()
        agreed += (got & Counter(row.slots)).total()
    gold = sum(len(row.slots) for row in rows)
    shares = [(right, len(rows)), (matched, len(rows)), (agreed, found), (agreed, gold), (2 * agreed, found + gold)]
    return [100 * part / max(whole, 1) for part, whole in shares]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with one folder for each set")
    parser.add_argument("--sets", nargs="+", default=SETS, choices=SETS)
    parser.add_argument("--split", default="test", help="while tuning, use dev for snips and train for huric")
    parser.add_argument("--encoder", default="auto")
    parser.add_argument("--pair-model", default="3dssm")
    options = parser.parse_args()
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    print("| set | intent % | matched % | slot precision | slot recall | slot F1 |\n" + "|---" * 6 + "|")
    with shared_encoders(), tempfile.TemporaryDirectory() as folder:
        for name in options.sets:
            examples, rows = _read(options.data, name, "train_10"), _read(options.data, name, options.split)
            if options.split == "train":
                rows = [row for row in rows if row not in examples]
            bank = write_bank(examples, Path(folder, "bank.yaml"))
            figures = score(Matcher.from_bank(bank, options.encoder, options.pair_model), rows, name)
            print(f"| {name} ({len(rows)}) |", *(f"{figure:.1f} |" for figure in figures), flush=True)


if __name__ == "__main__":
    main()
