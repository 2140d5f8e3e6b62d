"""`sse-matcher match`."""

from __future__ import annotations

import sys
import time
from typing import Annotated

import typer

from sse_matcher.bank.messages import printable
from sse_matcher.cli.display import describe
from sse_matcher.cli.lines import input_lines, json_line
from sse_matcher.cli.options import BankPath, Device, Encoder, MinConfidence, PairModel, Threads
from sse_matcher.result import MatchResult


def match(
    bank: BankPath,
    text: Annotated[list[str] | None, typer.Argument(help="Without it, each line of input is matched.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print each result as one line of JSON.")] = False,
    explained: Annotated[bool, typer.Option("--explain", help="Show each step, and the rule that decided.")] = False,
    encoder: Encoder = "auto",
    pair_model: PairModel = "3dssm",
    device: Device = "auto",
    threads: Threads = 0,
    min_confidence: MinConfidence = 0.6,
    group: Annotated[list[str] | None, typer.Option(help="Allow only this group. May be repeated.")] = None,
) -> None:
    """Match an utterance against a bank. At the prompt, a line may reply to a question or follow up the last."""
    from sse_matcher.decide.decision import plain
    from sse_matcher.dialogue.dialogue import Dialogue, Turn
    from sse_matcher.teaching.live_bank import LiveBank
    from sse_matcher.tools.explain import describe_steps, explain

    live = LiveBank(bank, encoder, pair_model, device, min_confidence, threads)
    live.engine.check_groups(group or ())
    interactive = not text and not as_json and sys.stdin.isatty()
    dialogue = Dialogue() if interactive else None
    for utterance in [" ".join(text)] if text else input_lines(interactive):
        if live.is_behind:
            live.catch_up()
        engine, turn = live.engine, Turn(utterance, time.monotonic(), groups=group or ())
        decision = dialogue.respond(engine, turn) if dialogue else engine.decide(utterance, turn.groups)
        steps = {"explanation": explain(engine, decision)} if explained else {}
        if as_json:
            print(json_line({**plain(decision).to_dict(), **steps}), flush=True)
        else:
            print(*map(describe_steps, steps.values()), describe(decision), *_undone(decision), sep="\n", flush=True)


def _undone(result: MatchResult) -> list[str]:
    replaced = [f"  replaces: {result.replaces.intent.name}"] if result.replaces else []
    return [*map(printable, [*replaced, *(f"  retracts: {each.intent.name}" for each in result.retracted)])]
