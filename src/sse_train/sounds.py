"""Writes models/sounds/en.tsv: how the shipped vocabulary's English words sound, by the CMU Pronouncing Dictionary."""

import json
import re
from pathlib import Path

from sse_matcher.files.shipped import shipped

# Unstressed vowels blur into one, stress is dropped, and so is the difference between "cot" and "caught".
BLURS = [(r"\b(?:AH|IH|EH|UH)0\b", "x"), (r"\d", ""), (r"\bAO\b(?! R)", "AA")]


def write_sounds(dictionary: Path, output: Path) -> None:
    words = set(json.loads(shipped("3dssm/vocabulary.json").read_text("utf-8"))["words"])
    rows = []
    for line in dictionary.read_text("utf-8").splitlines():
        word, _, sound = line.partition(" #")[0].partition(" ")
        for pattern, blurred in BLURS:
            sound = re.sub(pattern, blurred, sound)
        if word in words:
            rows.append(f"{word}\t{sound}\n")
    (output / "en.tsv").write_text("".join(rows), "utf-8")
