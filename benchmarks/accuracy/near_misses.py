"""The whole Matcher on triples: the anchors are the bank, a paraphrase should match, and a near miss must not."""

from __future__ import annotations

import argparse
import logging
import tempfile
from itertools import product
from pathlib import Path

from sse_matcher import Matcher
from sse_matcher.pipeline import Engine
from sse_matcher.teaching.live_bank import LiveBank
from sse_train.cases import read_rows, triple_banks
from sse_train.shared_encoders import shared_encoders


def score(triples: list[dict[str, str]], encoder: str, pair_model: str) -> tuple[int, int]:
    right = wrong = 0
    with tempfile.TemporaryDirectory() as folder:
        for bank, said in triple_banks(triples, Path(folder)):
            matcher = Matcher.from_bank(bank, encoder, pair_model)
            for text, expected in said:
                names = [intent.name for intent in matcher.match(text).intents]
                right += names == [expected]
                wrong += bool(names) and names != [expected]
    return right, wrong


def ranked_rightly(triples: list[dict[str, str]]) -> int:
    """How often the verifier gives the paraphrase a higher chance than the near miss, against the anchor."""
    right = 0
    with tempfile.TemporaryDirectory() as folder:
        for bank, said in triple_banks(triples, Path(folder)):
            engine = LiveBank(bank).engine
            for (same, name), (different, _) in zip(said, said[len(said) // 2 :], strict=False):
                right += _chance(engine, same, name) > _chance(engine, different, name)
    return right


def _chance(engine: Engine, text: str, name: str) -> float:
    """0 if the entry is not even on the short list."""
    sentence = engine.read(text)
    reading = next((each for each in engine.ranker.rank(sentence) if each.entry.name == name), None)
    assert engine.verifier
    return engine.verifier.check(sentence, engine.briefing.inputs(reading)).same if reading else 0.0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a TSV file with kind, lang, anchor, same and different")
    parser.add_argument("--encoders", nargs="+", default=["auto", "none"])
    parser.add_argument("--pair-models", nargs="+", default=["3dssm", "sscnn", "none"])
    options = parser.parse_args()
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    triples = read_rows(options.file)
    print(f"| encoder | pair model | paraphrases matched, of {len(triples)} | wrong actions |\n" + "|---" * 4 + "|")
    with shared_encoders():
        for encoder, pair_model in product(options.encoders, options.pair_models):
            print(f"| {encoder} | {pair_model} |", *(f"{n} |" for n in score(triples, encoder, pair_model)), flush=True)
        print(f"\nThe verifier ranks {100 * ranked_rightly(triples) / len(triples):.1f}% of the triples rightly.")


if __name__ == "__main__":
    main()
