"""Time and memory for one match, beside sentence-transformers with nearest neighbour on the same encoder."""

from __future__ import annotations

import argparse
import logging
import multiprocessing
import random
import resource
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from intent_sets import Row, read_split, write_bank

EXAMPLES, SENTENCES = 1500, 400
PEER = "sentence-transformers"
BANKS = {"en": ("clinc150", "train_10"), "zh": ("massive_zh", "train")}


def _ours(rows: list[Row], encoder: str) -> Callable[[str], object]:
    from sse_matcher import Matcher

    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as folder:
        return Matcher.from_bank(write_bank(rows, Path(folder, "bank.yaml")), encoder=encoder, device="cpu").match


def _peer(rows: list[Row], language: str) -> Callable[[str], object]:
    from sentence_transformers import SentenceTransformer

    from sse_matcher.search.hub import ENGLISH, MULTILINGUAL

    model = SentenceTransformer(ENGLISH if language == "en" else MULTILINGUAL, device="cpu")
    # All in torch: a NumPy product after each call would set two thread pools against each other.
    options: dict[str, Any] = {"convert_to_tensor": True, "normalize_embeddings": True, "show_progress_bar": False}
    bank = model.encode([row.text for row in rows], **options)
    return lambda text: rows[int((bank @ model.encode(text, **options)).argmax())].intent


def measure(data: Path, language: str, system: str) -> tuple[float, float, float]:
    """Median and 99th percentile in ms, and the process's peak resident memory in MB."""
    name, split = BANKS[language]
    rows = random.Random(0).sample(read_split(data, name, split), EXAMPLES)
    match = _peer(rows, language) if system == PEER else _ours(rows, system.removeprefix("encoder="))
    times = []
    for row in random.Random(0).sample(read_split(data, name, "test"), SENTENCES):
        start = time.perf_counter()
        match(row.text)
        times.append(1000 * (time.perf_counter() - start))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return statistics.median(times), statistics.quantiles(times, n=100)[-1], peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with one folder for each intent set")
    data = parser.parse_args().data
    print("| language | system | median ms | p99 ms | peak MB | time / peer's | memory / peer's |\n" + "|---" * 7 + "|")
    for language in BANKS:
        figures = {}
        for system in (PEER, "encoder=auto", "encoder=none"):
            # A process for each, so that none inherits another's memory.
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                median, slow, peak = figures[system] = pool.apply(measure, (data, language, system))
            ratios = f"{median / figures[PEER][0]:.2f} | {peak / figures[PEER][2]:.2f}"
            print(f"| {language} | {system} | {median:.1f} | {slow:.1f} | {peak:.0f} | {ratios} |", flush=True)


if __name__ == "__main__":
    main()
