"""`sse-matcher misses`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sse_matcher.bank.messages import printable
from sse_matcher.cli.lines import json_line
from sse_matcher.cli.options import BankPath, Device, Encoder, MinConfidence, PairModel, Threads
from sse_matcher.dialogue.miss_log import read_misses
from sse_matcher.errors import MatcherError

if TYPE_CHECKING:
    from sse_matcher.teaching.live_bank import LiveBank
    from sse_matcher.tools.misses import Group

_HOW = """For each group, type the entry that it means, or - if it must match nothing, or Enter to leave it.
To teach only some of its sentences, add their numbers after a colon, as in "go_to: 1 3". Ctrl-D ends."""


def misses(
    log: Annotated[Path, typer.Argument(help="The file that the node's miss_log parameter names.")],
    bank: BankPath,
    teach: Annotated[bool, typer.Option("--teach", help="Ask about each group even if input is no terminal.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Only print each group, as one line of JSON.")] = False,
    encoder: Encoder = "auto",
    pair_model: PairModel = "3dssm",
    device: Device = "auto",
    threads: Threads = 0,
    min_confidence: MinConfidence = 0.6,
) -> None:
    """Group what the robot did not understand, and offer each group for teaching."""
    texts = read_misses(log)
    from sse_matcher.teaching.live_bank import LiveBank
    from sse_matcher.tools.misses import group_misses

    live = LiveBank(bank, encoder, pair_model, device, min_confidence, threads)
    groups, unseen = group_misses(live.engine, texts)
    still = sum(group.count for group in groups)
    print(f"Of {len(texts)} logged utterances, {still} are still not understood.", file=sys.stderr)
    if unseen:
        print(f"The {unseen} rarest sentences were not looked at.", file=sys.stderr)
    asks = not as_json and (teach or sys.stdin.isatty())
    if asks and groups:
        print(_HOW, file=sys.stderr)
    for group in groups:
        sentences = [{"text": text, "count": count} for text, count in group.sentences]
        print(json_line({"sentences": sentences, "nearest": group.nearest}) if as_json else _shown(group), flush=True)
        if asks and not _offer(live, group):
            return


def _shown(group: Group) -> str:
    lines = ["", f"heard {group.count}×; nearest: {', '.join(group.nearest) or 'no entry'}"]
    lines += [f"  {number}. {text} ({count}×)" for number, (text, count) in enumerate(group.sentences, start=1)]
    return "\n".join(map(printable, lines))


def _offer(live: LiveBank, group: Group) -> bool:
    """False at the end of the input."""
    while True:
        print("means> ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        if not line.strip():
            return bool(line)
        try:
            name, (first, *more) = _choice(line.strip(), [text for text, _ in group.sentences], live)
            print(printable(live.teach(first, "" if name == "-" else name, *more)), flush=True)
            return True
        except MatcherError as error:
            print(printable(str(error)), file=sys.stderr)


def _choice(line: str, texts: list[str], live: LiveBank) -> tuple[str, list[str]]:
    if ":" not in line or line in live.engine.named:
        return line, texts
    name, _, numbers = line.rpartition(":")
    numbered = {str(number): text for number, text in enumerate(texts, start=1)}
    chosen = numbers.replace(",", " ").split()
    if not chosen or not numbered.keys() >= set(chosen):
        raise MatcherError(f"after the colon, give numbers from 1 to {len(texts)}.")
    return name.strip(), [numbered[number] for number in chosen]
