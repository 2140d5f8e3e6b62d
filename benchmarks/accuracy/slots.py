"""How well the Matcher fills text slots on HuRIC, SNIPS and xSID, with 10 examples for each intent."""

from __future__ import annotations

import argparse
import csv
import json
import logging
import re
import sys
import tempfile
from collections import Counter
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from sse_matcher import Matcher
from sse_matcher.text.normalise import language_of
from sse_train.reading.harvest import rows_of
from sse_train.shared_encoders import shared_encoders

SETS = ("huric", "snips", "xsid_en", "xsid_zh")
_SHOTS = 10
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
    words = _WORD.findall(text.casefold())
    return (" " if language_of(text.casefold()) == "en" else "").join(words)


def _value(text: str, name: str) -> str:
    """A slot's value as it is compared in the set of this name."""
    return _PREPOSITIONS_AND_ARTICLES.sub("", _words(text)) if name == "huric" else _words(text)


def _pairs(slots: dict[str, Any], name: str) -> list[tuple[str, str]]:
    lists = {slot: said if isinstance(said, list) else [said] for slot, said in slots.items()}
    return [(slot, _value(str(each), name)) for slot, said in lists.items() for each in said]


def _read(data: Path, name: str, split: str) -> list[Row]:
    if name.startswith("xsid"):
        return _xsid(data, name[-2:], split)
    path = data / "intents" / name / f"{split}.tsv"
    if not path.is_file():
        sys.exit(f"{path} does not exist. docs/benchmarks.md says where each set comes from and how to lay it out.")
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Row(row["text"], row["intent"], _pairs(json.loads(row["slots"]), name)) for row in rows]


def _xsid(data: Path, language: str, split: str) -> list[Row]:
    """It is small: each intent's first rows are the examples, and its others are dev and test in turns."""
    rows, seen = [], Counter[str]()
    for row in (
        row for part in ("train", "dev") for row in rows_of(data / "spans/xsid", part) if row["lang"] == language
    ):
        seen[row["intent"]] += 1
        if split == ("train_10" if seen[row["intent"]] <= _SHOTS else ("dev", "test")[seen[row["intent"]] % 2]):
            slots = [(s["name"].replace("/", "_"), _words(row["text"][s["start"] : s["end"]])) for s in row["slots"]]
            rows.append(Row(row["text"], row["intent"].replace("/", "_"), slots))
    return rows


def example(row: Row, with_samples: bool) -> str:
    """The row with slots for its values, longest first. A value stays literal where a bank forbids its slot."""
    text = _words(row.text)
    for slot, value in sorted(row.slots, key=lambda pair: -len(pair[1])):
        if f"{{{slot}}}" not in text and value != text:
            changed = re.sub(rf"(?<![a-z0-9{{_]){value}(?![a-z0-9}}_])", f"{{{slot}}}", text, count=1)
            is_allowed = re.sub(r"{\w+}", "", changed).strip() and (with_samples or not re.search("} ?{", changed))
            text = changed if is_allowed else text
    return text


def write_bank(rows: list[Row], path: Path, with_samples: bool) -> Path:
    """The samples of a slot are its values in these rows."""
    commands: dict[str, Any] = {}
    for row in rows:
        command, text = commands.setdefault(row.intent, {"slots": {}, "examples": []}), example(row, with_samples)
        for slot in re.findall(r"{(.*?)}", text):
            declared = command["slots"].setdefault(slot, {"type": "text", "optional": True, "samples": []})
            declared["samples"] += [value for name, value in row.slots if name == slot and value and with_samples]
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
    parser.add_argument("data", type=Path, help="a folder with intents/ and spans/")
    parser.add_argument("--sets", nargs="+", default=SETS, choices=SETS)
    parser.add_argument(
        "--split", default="test", help="while tuning, use dev; for huric it stands for the other training rows"
    )
    parser.add_argument("--encoder", default="auto")
    parser.add_argument("--pair-model", default="3dssm")
    options = parser.parse_args()
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    print("| set | samples | intent % | matched % | slot precision | slot recall | slot F1 |\n" + "|---" * 7 + "|")
    with shared_encoders(), tempfile.TemporaryDirectory() as folder:
        for name, with_samples in product(options.sets, (True, False)):
            split = "train" if (name, options.split) == ("huric", "dev") else options.split
            examples, rows = _read(options.data, name, "train_10"), _read(options.data, name, split)
            rows = [row for row in rows if split != "train" or row not in examples]
            bank = write_bank(examples, Path(folder, "bank.yaml"), with_samples)
            figures = score(Matcher.from_bank(bank, options.encoder, options.pair_model), rows, name)
            print(
                f"| {name} ({len(rows)}) | {'yes' if with_samples else 'no'} |",
                *(f"{figure:.1f} |" for figure in figures),
                flush=True,
            )


if __name__ == "__main__":
    main()
