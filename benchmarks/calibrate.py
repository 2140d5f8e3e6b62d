"""Fits models/calibration.json on dev sentences. Run it after any change to the search, the evidence or the models."""

from __future__ import annotations

import argparse
import json
import logging
import random
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, product
from pathlib import Path
from typing import NamedTuple

import torch
from example_cases import suites
from intent_sets import NO_ENTRY, Row, read_split, write_bank
from shared_encoders import shared_encoders

from sse_matcher.bank import load_bank
from sse_matcher.decide.calibration import Evidence, doubt_features
from sse_matcher.engine import Engine
from sse_matcher.shipped import shipped
from sse_matcher.slots.entry import IGNORE

# Only openly licensed sets, with how many rounds of each. Chinese has one set, so it gets more rounds.
ROUNDS = {"clinc150": 1, "hwu64": 1, "banking77": 1, "massive_zh": 2}
# Entries, examples for each, and sentences to match.
SHAPES = [(3, 4, 60), (3, 10, 60), (8, 3, 120), (15, 6, 150), (35, 10, 200), (1000, 10, 500)]
OFF_TOPIC_SHARE = 0.3
CASE_WEIGHT = 4.0
PLACES = 10
"""No short list is longer."""


class Trial(NamedTuple):
    evidence: list[Evidence]
    background: float
    entries: int
    right: int
    """A place in the short list, or PLACES for none."""
    weight: float


def public_banks(data: Path, folder: Path) -> Iterator[tuple[Path, list[Row], float]]:
    """Banks of many sizes cut from each set. The intents that a bank lacks are its off-topic speech."""
    chance = random.Random(0)
    for name, rounds in ROUNDS.items():
        train = read_split(data, name, "train_10")
        dev = read_split(data, name, "dev")
        outside = read_split(data, "clinc150", "oos_dev") if name == "clinc150" else []
        intents = sorted({row.intent for row in train})
        for entries, shots, count in SHAPES * rounds:
            chosen = chance.sample(intents, min(entries, len(intents)))
            rows = [row for intent in chosen for row in [row for row in train if row.intent == intent][:shots]]
            on = [row for row in dev if row.intent in chosen]
            off = [Row(row.text, NO_ENTRY) for row in [*dev, *outside] if row.intent not in chosen]
            asked = chance.sample(on, min(len(on), round(count * (1 - OFF_TOPIC_SHARE))))
            asked += chance.sample(off, min(len(off), round(count * OFF_TOPIC_SHARE)))
            yield write_bank(rows, folder / "bank.yaml"), asked, 1.0


def example_banks() -> Iterator[tuple[Path, list[Row], float]]:
    """Cases that a rule decides, such as negations, say nothing about the ranking and are left out."""
    for bank, cases in suites().items():
        rows = []
        for case in cases:
            names = [intent["name"] for intent in case["intents"]] or [case.get("about", NO_ENTRY)]
            if case["kind"] in ("paraphrase", "faq", "incomplete", "off_topic", "near_topic") and len(names) == 1:
                rows.append(Row(case["text"], names[0]))
        yield bank, rows, CASE_WEIGHT


@torch.inference_mode()
def trials_of(path: Path, rows: list[Row], weight: float, encoder: str, pair_model: str) -> Iterator[tuple[str, Trial]]:
    bank = load_bank(path)
    engine = Engine(bank, encoder, pair_model, torch.device("cpu"), 0.5)
    for row in rows:
        found = engine.ranker.examine(engine.read(row.text))
        if not any(reading.is_literal for reading in found.readings):
            # A sentence to ignore is near the utterance by design, so it would teach nothing about entries.
            readings = [reading for reading in found.readings if reading.entry.name != IGNORE]
            names = [reading.entry.name for reading in readings]
            right = names.index(row.intent) if row.intent in names else PLACES
            evidence = [reading.evidence for reading in readings]
            yield found.profile, Trial(evidence, found.background, len(bank.entries), right, weight)


def fit(trials: list[Trial]) -> dict[str, list[float]]:
    """The weights under which the right outcomes are most likely, with a slight pull towards zero."""
    blank = [0.0] * len(Evidence._fields)
    evidence = torch.tensor([[*trial.evidence, *[blank] * (PLACES - len(trial.evidence))] for trial in trials])
    absent = torch.tensor([[place >= len(trial.evidence) for place in range(PLACES)] for trial in trials])
    doubts = torch.tensor([doubt_features(trial.evidence, trial.background, trial.entries) for trial in trials])
    right, weights = torch.tensor([trial.right for trial in trials]), torch.tensor([trial.weight for trial in trials])
    entry, doubt = (torch.zeros(each.shape[-1], requires_grad=True) for each in (evidence, doubts))
    optimiser = torch.optim.LBFGS([entry, doubt], max_iter=500, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        logits = torch.cat([(evidence @ entry).masked_fill(absent, -1e9), (doubts @ doubt)[:, None]], dim=1)
        surprise = torch.nn.functional.cross_entropy(logits, right, reduction="none") @ weights
        total = (surprise + 0.2 * (entry @ entry + doubt @ doubt)) / weights.sum()
        total.backward()
        return total

    optimiser.step(loss)
    return {name: [round(x, 3) for x in each.tolist()] for name, each in (("entry", entry), ("doubt", doubt))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with one folder for each intent set")
    data = parser.parse_args().data
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    trials = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, shared_encoders():
        for bank, rows, weight in chain(example_banks(), public_banks(data, Path(folder))):
            for encoder, pair_model in product(("auto", "none"), ("3dssm", "sscnn")):
                for profile, trial in trials_of(bank, rows, weight, encoder, pair_model):
                    trials[profile].append(trial)
                    if pair_model == "3dssm":
                        unpaired = [each._replace(pair=0.0) for each in trial.evidence]
                        trials[profile.replace(pair_model, "none")].append(trial._replace(evidence=unpaired))
    lines = [f" {json.dumps(profile)}: {json.dumps(fit(each))}" for profile, each in sorted(trials.items())]
    shipped("calibration.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
