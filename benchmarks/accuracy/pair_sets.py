"""Splits and slices of the public pair sets."""

from __future__ import annotations

import random
import sys
from collections.abc import Iterable
from pathlib import Path

from sse_matcher.text.normalise import normalise
from sse_train.pairs import find_split, read_pairs

Row = list[str]
YEARS = {"test": (2016, 2017), "dev": (2015,), "train": (2012, 2013, 2014)}


def _read(paths: Iterable[Path]) -> list[Row]:
    rows = [line.split("\t") for path in paths for line in path.read_text("utf-8").rstrip("\n").split("\n")[1:]]
    return rows or sys.exit("The STS files are missing. docs/benchmarks.md says how to lay them out.")


def _write(path: Path, rows: list[Row]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join("\t".join(row) + "\n" for row in [["sentence1", "sentence2", "label"], *rows]), "utf-8")


def _sentences(rows: Iterable[Row]) -> set[str]:
    return {normalise(text) for row in rows for text in row[:2]}


def write_years(data: Path, output: Path) -> Path:
    """Split by year. A pair is dropped if a later split has either of its sentences."""
    later: set[str] = set()
    for split, years in YEARS.items():
        rows = _read(path for year in years for path in sorted((data / f"sts{year}").glob("*.tsv")))
        rows = [row for row in rows if later.isdisjoint(_sentences([row]))]
        _write(output / f"{split}.tsv", rows)
        later |= _sentences(rows)
    return output


def write_open(data: Path, output: Path) -> list[Path]:
    """The STS Benchmark and its Chinese translation, less the pairs that need Microsoft Research's terms."""
    restricted = _sentences(_read(sorted((data / "sts2012").glob("MSR*.tsv"))))
    names = ("stsb-en", "stsb-zh-mt")
    for split in ("train", "dev"):
        keep = [restricted.isdisjoint(_sentences([row])) for row in _read((data / names[0]).glob(f"{split}.tsv"))]
        for name in names:
            rows = _read((data / name).glob(f"{split}.tsv"))
            _write(output / name / f"{split}.tsv", [row for row, kept in zip(rows, keep, strict=True) if kept])
    return [output / name for name in names]


def write_slice(data: Path, count: int, output: Path) -> Path:
    """A seeded sample of the train pairs, and a quarter as many dev pairs."""
    for split, most in (("train", count), ("dev", max(1, count // 4))):
        pairs = read_pairs(find_split(data, split))
        chosen = random.Random(0).sample(pairs, min(most, len(pairs)))
        _write(output / f"{split}.tsv", [list(map(str, pair)) for pair in chosen if pair.first and pair.second])
    return output
