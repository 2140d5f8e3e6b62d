"""The project's own labelled cases: those of data/cases for tuning, and those of benchmarks/cases for measuring."""

from __future__ import annotations

import csv
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sse_matcher import MatchResult
from sse_matcher.text.normalise import normalise
from sse_matcher.tools.evaluate import scoring
from sse_train.intent_sets import NO_ENTRY, Row, write_bank

FOLDERS = {"dev": Path("data/cases"), "test": Path("benchmarks/cases")}
"""Within the repository."""
_TRIPLES_IN_A_BANK = 10

Case = dict[str, Any]


class Suite(NamedTuple):
    name: str
    bank: Path
    cases: list[Case]


def read_cases(path: Path) -> list[Case]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def suites(repository: Path, split: str) -> list[Suite]:
    """`dev` holds the example banks too."""
    folder = repository / FOLDERS[split]
    trades, examples = sorted(folder.glob("trades/*/cases.jsonl")), sorted(folder.glob("examples/*.jsonl"))
    return [
        *(Suite(path.parent.name, path.with_name("bank.yaml"), read_cases(path)) for path in trades),
        *(Suite(path.stem, repository / "examples" / f"{path.stem}.yaml", read_cases(path)) for path in examples),
    ]


def held_out(repository: Path) -> set[str]:
    """Every test sentence, normalised."""
    folder = repository / FOLDERS["test"]
    texts = [case["text"] for suite in suites(repository, "test") for case in suite.cases]
    texts += [row[key] for row in read_rows(folder / "contrasts.tsv") for key in ("anchor", "same", "different")]
    texts += [row["text"] for row in read_rows(folder / "stops.tsv")]
    return set(map(normalise, texts)) - {""}


def outcome(case: Case, result: MatchResult) -> str:
    """As `sse-matcher eval` scores it."""
    intents = tuple(scoring.Expected(each["name"], each.get("slots", {})) for each in case["intents"])
    labelled = scoring.Case(case["text"], intents, case.get("status", ""), case["kind"])
    return scoring.outcome(labelled, result).replace("_", " ")


def read_rows(path: Path) -> list[dict[str, str]]:
    """Of a TSV file with a header and no quoting."""
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def training_triples(repository: Path) -> list[dict[str, str]]:
    """What makes each near miss wrong is marked."""
    return [row for path in sorted(repository.glob("data/triples/*.tsv")) for row in read_rows(path)]


def triple_banks(triples: Sequence[dict[str, str]], folder: Path) -> Iterator[tuple[Path, list[Row]]]:
    """Small banks in one language, with one example for each command, and what is said to each."""
    for language in dict.fromkeys(row["lang"] for row in triples):
        rows = [row for row in triples if row["lang"] == language]
        count = max(1, len(rows) // _TRIPLES_IN_A_BANK)
        for chosen in (rows[start::count] for start in range(count)):
            named = {f"c{number}": row for number, row in enumerate(chosen)}
            said = [Row(row["same"], name) for name, row in named.items()]
            said += [Row(row["different"], NO_ENTRY) for row in chosen]
            yield write_bank([Row(row["anchor"], name) for name, row in named.items()], folder / "bank.yaml"), said
