"""Whether a GPU gives the CPU's results. Its encoder has 16-bit weights, and the CPU's has 8-bit ones."""

from __future__ import annotations

import argparse
import logging
import statistics
import tempfile
from pathlib import Path

from sse_matcher import Matcher, MatchResult
from sse_train.cases import outcome, suites
from sse_train.intent_sets import TIMED, distinct_rows, read_split, write_bank

COLUMNS = ("same best entry %", "same result %", "confidence: median, largest difference", "right", "wrong actions")


def _meaning(result: MatchResult) -> object:
    return result.status, result.reason, [(intent.name, intent.slots) for intent in result.intents]


def compared(bank: Path, cases: list[dict], options: argparse.Namespace) -> list[str]:
    """Where a cell has two counts, the CPU's is first."""
    matchers = [Matcher.from_bank(bank, options.encoder, device=device) for device in ("cpu", options.device)]
    results = [[matcher.match(case["text"]) for case in cases] for matcher in matchers]
    pairs = list(zip(*results, strict=True))
    best = [(cpu.candidates[0], gpu.candidates[0]) for cpu, gpu in pairs if cpu.candidates]
    gaps = [abs(cpu.confidence - gpu.confidence) for cpu, gpu in best]
    outcomes = [list(map(outcome, cases, own)) for own in results]
    return [
        f"{100 * statistics.mean(cpu.name == gpu.name for cpu, gpu in best):.1f}",
        f"{100 * statistics.mean(_meaning(cpu) == _meaning(gpu) for cpu, gpu in pairs):.1f}",
        f"{statistics.median(gaps):.4f}, {max(gaps):.3f}",
        *(", ".join(str(own.count(kind)) for own in outcomes) for kind in ("right", "wrong action")),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with one folder for each intent set")
    parser.add_argument("--device", default="cuda", help="cuda or cuda:N")
    parser.add_argument("--encoder", default="auto")
    parser.add_argument("--sentences", type=int, default=1000, help="of each intent set")
    options = parser.parse_args()
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    print("| sentences |", " | ".join(COLUMNS), "|\n" + "|---" * (1 + len(COLUMNS)) + "|")
    with tempfile.TemporaryDirectory() as folder:
        chosen = [(name, bank, cases) for name, bank, cases in suites(Path(__file__).resolve().parents[2], "test")]
        for name, _ in TIMED.values():
            rows = distinct_rows(read_split(options.data, name, "test"), options.sentences)
            bank = write_bank(read_split(options.data, name, "train_10"), Path(folder, f"{name}.yaml"))
            cases = [{"text": text, "intents": [{"name": intent}], "kind": "paraphrase"} for text, intent in rows]
            chosen.append((name, bank, cases))
        for name, bank, cases in chosen:
            print(f"| {name} ({len(cases)}) |", " | ".join(compared(bank, cases, options)), "|", flush=True)


if __name__ == "__main__":
    main()
