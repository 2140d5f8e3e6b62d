"""3DSSM at the paper's BQ size: one utterance against remembered examples, beside the same pairs as a plain batch.

The weights are untrained and the sentences are random characters. Neither changes the amount of work.
"""

from __future__ import annotations

import argparse
import random
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch

from sse_matcher.models.dssm.network import Dssm
from sse_matcher.models.dssm.on_gpu import GpuDssm
from sse_matcher.models.folder import build_network
from sse_matcher.models.network import PairNetwork
from sse_matcher.models.pair import PairModel
from sse_matcher.models.vectors import Vectors, Vocabulary
from sse_train.recipe import load_recipe

RECIPE = Path(__file__).resolve().parents[2] / "models" / "3dssm-bq" / "recipe.yaml"
CHARACTERS = [chr(code) for code in range(0x4E00, 0x4E00 + 1000)]
LENGTH = 12

Pairs = list[tuple[str, str]]


def untrained(device: str) -> PairNetwork[Any]:
    torch.manual_seed(0)
    settings, vocabulary = load_recipe(str(RECIPE), ()), Vocabulary(CHARACTERS, [])
    table = np.random.default_rng(0).standard_normal((len(vocabulary), settings.vectors.size), np.float32)
    network = build_network(settings.network, Vectors.quantised(vocabulary, table, np.zeros(len(table), np.float32)))
    with torch.no_grad():
        # The scores would otherwise all lie within rounding of each other, and their agreeing would say nothing.
        for parameter in network.parameters():
            parameter.mul_(2)
    return network.to(device).eval()


def timed(score: Callable[[Pairs], list[float]], pairs: Pairs) -> tuple[float, list[float]]:
    """The time in ms, and the scores."""
    start = time.perf_counter()
    scores = score(pairs)
    return 1000 * (time.perf_counter() - start), scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=64)
    parser.add_argument("--utterances", type=int, default=30)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--device", default="cpu", help="cpu, cuda or cuda:N")
    options, chance = parser.parse_args(), random.Random(0)
    torch.set_num_threads(options.threads)
    texts = ["".join(chance.choices(CHARACTERS, k=LENGTH)) for _ in range(options.examples + 1 + options.utterances)]
    examples = texts[: options.examples]
    rounds = [[(utterance, example) for example in examples] for utterance in texts[options.examples :]]
    network = untrained(options.device)
    assert isinstance(network, Dssm)
    model = PairModel(network if options.device == "cpu" else GpuDssm(network))
    model.remember(examples)

    @torch.inference_mode()
    def as_batch(pairs: Pairs) -> list[float]:
        firsts, seconds = zip(*pairs, strict=True)
        return network(network.read(firsts), network.read(seconds)).sigmoid().tolist()

    # They take turns, so that a drift of the machine's speed slows both alike. The first round only warms up.
    turns = [(*timed(as_batch, pairs), *timed(model.score, pairs)) for pairs in rounds]
    plain_times, plain, cached_times, cached = zip(*turns, strict=True)
    plain_ms, cached_ms = statistics.median(plain_times[1:]), statistics.median(cached_times[1:])
    print("| measure | figure |\n|---|---|")
    print(f"| {len(examples)} pairs as one batch, median ms | {plain_ms:.2f} |")
    print(f"| with the examples' halves remembered, median ms | {cached_ms:.2f} |")
    print(f"| times as fast | {plain_ms / cached_ms:.1f} |")
    print(f"| largest difference of scores | {np.abs(np.subtract(plain, cached)).max():.1e} |")
    print(f"| range of the scores | {np.min(plain):.3f} to {np.max(plain):.3f} |")


if __name__ == "__main__":
    main()
