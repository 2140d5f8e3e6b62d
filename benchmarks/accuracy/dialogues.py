"""Plays labelled dialogues to a Conversation, and counts those that end rightly and those with a wrong action.

A folder holds bank.yaml and dialogues.jsonl. Each line has a `kind`, a `lang` and `turns`. A turn has its `text` and
the `intents` that must come of it, and may have a `speaker`, a `wait` in seconds, and `replaces` or `retracts` as true.
"""

from __future__ import annotations

import argparse
import logging
import os
import sys
from collections import Counter, defaultdict
from pathlib import Path

from sse_matcher import Conversation, MatchResult, Turn
from sse_train.cases import FOLDERS, Case, outcome, read_cases
from sse_train.shared_encoders import shared_encoders

ROOT = Path(__file__).resolve().parents[2]
_SECONDS_APART = 5.0


def judged(turn: Case, result: MatchResult) -> str:
    """To replace or retract what should stand is a wrong action too, and so is a correction that replaces nothing."""
    verdict = outcome({"kind": "", **turn}, result)
    if bool(result.retracted) != turn.get("retracts", False):
        return "wrong action" if result.retracted or verdict == "wrong action" else "missed"
    if result.intents and bool(result.replaces) != turn.get("replaces", False) and verdict == "right":
        return "wrong action" if any(each.kind == "command" for each in result.intents) else verdict
    return verdict


def play(conversation: Conversation, dialogue: Case, number: int) -> list[tuple[str, MatchResult]]:
    now, played = 1000.0 * number, []
    for turn in dialogue["turns"]:
        now += turn.get("wait", _SECONDS_APART)
        result = conversation.answer(Turn(turn["text"], now, (number, turn.get("speaker", ""))))
        played.append((judged(turn, result), result))
    return played


def _show(dialogue: Case, played: list[tuple[str, MatchResult]]) -> None:
    print(f"({dialogue['kind']})", file=sys.stderr)
    for verdict, result in played:
        got = [(each.name, each.slots) for each in result.intents] or f"{result.status} {result.reason} {result.prompt}"
        print(f"  {verdict}: {result.text} -> {got} {result.follow_up}", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="each with bank.yaml and dialogues.jsonl")
    parser.add_argument("--split", default="test", choices=["dev", "test"], help="the project's own dialogues")
    parser.add_argument("--encoder", default="auto")
    parser.add_argument("--pair-model", default="3dssm")
    parser.add_argument("--today", default="2027-01-05", help="the date on which the dialogues take place")
    parser.add_argument("--verbose", action="store_true", help="print each dialogue that does not end rightly")
    options = parser.parse_args()
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    os.environ["SSE_MATCHER_TODAY"] = options.today
    folders = options.folders or sorted((ROOT / FOLDERS[options.split]).glob("dialogues/*/"))
    if not folders:
        parser.error(f"{FOLDERS[options.split]}/dialogues has no dialogues. Name a folder, or choose another --split.")
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    with shared_encoders():
        for folder in folders:
            conversation = Conversation(folder / "bank.yaml", options.encoder, options.pair_model)
            for number, dialogue in enumerate(read_cases(folder / "dialogues.jsonl")):
                played = play(conversation, dialogue, number)
                wrong = [result for verdict, result in played if verdict == "wrong action"]
                is_right = played[-1][0] == "right" and not wrong
                only_stops = bool(wrong) and all(any(each.urgent for each in result.intents) for result in wrong)
                for row in (
                    f"kind: {dialogue['kind']}",
                    f"language: {dialogue['lang']}",
                    f"bank: {folder.name}",
                    "all",
                ):
                    counts[row].update(all=1, right=is_right, wrong=bool(wrong), stops=only_stops)
                if options.verbose and not is_right:
                    _show(dialogue, played)
    print(
        "| dialogues | count | end rightly, % | with a wrong action | of these, a needless stop |\n" + "|---" * 5 + "|"
    )
    for row in sorted(counts, key=lambda row: (row == "all", row)):
        each = counts[row]
        print(
            f"| {row} | {each['all']} | {100 * each['right'] / each['all']:.1f} | {each['wrong']} | {each['stops']} |"
        )


if __name__ == "__main__":
    main()
