"""Where the time of one match goes, against 1,500 examples. It runs on one thread, so that no stage hides another."""

from __future__ import annotations

import argparse
import contextlib
import logging
import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest import mock

from sse_matcher import Matcher
from sse_matcher.decide.checker import Checker
from sse_matcher.decide.ranking import Ranker
from sse_matcher.models.encoder.encoder import Encoder
from sse_matcher.models.pair import PairModel
from sse_matcher.pipeline import Engine
from sse_matcher.search.shortlist import Search
from sse_matcher.structure.tagger import Tagger
from sse_train.intent_sets import TIMED, distinct_rows, read_split, write_bank

LANGUAGES = {"en": "English", "zh": "Chinese"}
STAGES: dict[str, list[tuple[type, str]]] = {
    "cleaning and finding values": [(Engine, "read")],
    "the encoder": [(Encoder, "begin"), (Encoder, "read")],
    "the rest of the search": [(Search, "shortlist")],
    "the tagger": [(Tagger, "tags")],
    "the verifier": [(Checker, "check")],
    "the pair model": [(PairModel, "halves"), (PairModel, "score")],
    "evidence and confidence": [(Ranker, "rank")],
    "rules and slots": [(Engine, "match")],
}


def measure(data: Path, name: str, split: str) -> list[str]:
    """Each stage's share of all the time, without the stages inside it; then how often one ranking is not enough."""
    with tempfile.TemporaryDirectory() as folder:
        rows = random.Random(0).sample(read_split(data, name, split), 1500)
        matcher = Matcher.from_bank(write_bank(rows, Path(folder, "bank.yaml")), device="cpu", threads=1)
    spent: dict[str, list[float]] = defaultdict(list)
    inner, rankings = [0.0], []

    def timed(stage: str, method: Callable[..., Any]) -> Callable[..., Any]:
        def run(*arguments: Any) -> Any:
            inner.append(0.0)
            start, result = time.perf_counter(), method(*arguments)
            seconds = time.perf_counter() - start
            spent[stage].append(seconds - inner.pop())
            inner[-1] += seconds
            return result

        return run

    with contextlib.ExitStack() as stack:
        for stage, owner, method in ((stage, *each) for stage, own in STAGES.items() for each in own):
            stack.enter_context(mock.patch.object(owner, method, timed(stage, getattr(owner, method))))
        for row in distinct_rows(read_split(data, name, "test"), 500):
            before = len(spent["evidence and confidence"])
            matcher.match(row.text)
            rankings.append(len(spent["evidence and confidence"]) - before)
    shares = [*(sum(spent[stage]) / inner[0] for stage in STAGES), statistics.mean(each > 1 for each in rankings)]
    return [f"{100 * share:.0f}" for share in shares]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with one folder for each intent set")
    data = parser.parse_args().data
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    print("| stage |", *(f"{language}, % |" for language in LANGUAGES.values()))
    print("|---" * (1 + len(LANGUAGES)) + "|")
    columns = [measure(data, *TIMED[code]) for code in LANGUAGES]
    for cells in zip([*STAGES, "sentences that are ranked more than once"], *columns, strict=True):
        print("|", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
