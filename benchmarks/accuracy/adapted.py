"""How often the top candidate is right after `sse-train adapt` on each set's 10 examples for each intent."""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from intents import accuracy

from sse_train.intent_sets import SETS, read_split, write_bank


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with one folder for each set")
    parser.add_argument("--sets", nargs="+", default=SETS[:3])
    parser.add_argument("--split", default="test", help="use dev while tuning")
    options = parser.parse_args()
    print("| set | right % | matched wrongly % | minutes to adapt |\n" + "|---" * 4 + "|")
    for name in options.sets:
        with tempfile.TemporaryDirectory() as folder:
            bank = write_bank(read_split(options.data, name, "train_10"), Path(folder, "bank.yaml"))
            start, model = time.monotonic(), str(Path(folder, "model"))
            subprocess.run([sys.executable, "-m", "sse_train", "adapt", "--bank", bank, "--output", model], check=True)
            minutes = (time.monotonic() - start) / 60
            right, wrong = accuracy(options.data, name, options.split, model, "3dssm")
        print(f"| {name} | {right:.2f} | {wrong:.2f} | {minutes:.1f} |", flush=True)


if __name__ == "__main__":
    main()
