"""`sse-matcher eval`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from sse_matcher.cli.lines import json_line
from sse_matcher.cli.options import BankPath, Device, Encoder, MinConfidence, PairModel, Threads
from sse_matcher.errors import MatcherError

Most = Annotated[int | None, typer.Option(min=0, metavar="N", help="Exit 1 with more than this.")]


def evaluate(
    bank: BankPath,
    cases: Annotated[Path, typer.Argument(help="JSON Lines or a table, with a text and an intent in each row.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as one line of JSON.")] = False,
    report: Annotated[Path | None, typer.Option(help="Also write them to this HTML file.")] = None,
    min_accuracy: Annotated[float | None, typer.Option(help="Exit 1 under this share, from 0 to 1.")] = None,
    max_wrong_actions: Most = None,
    max_wrong_answers: Most = None,
    max_missed: Most = None,
    max_urgent_missed: Most = None,
    encoder: Encoder = "auto",
    pair_model: PairModel = "3dssm",
    device: Device = "auto",
    threads: Threads = 0,
    min_confidence: MinConfidence = 0.6,
    group: Annotated[list[str] | None, typer.Option(help="Allow only this group. May be repeated.")] = None,
) -> None:
    """Measure a bank on your own labelled utterances."""
    from sse_matcher.bank.load import read_bank
    from sse_matcher.tools.evaluate.cases import read_cases
    from sse_matcher.tools.evaluate.evaluation import Evaluation
    from sse_matcher.tools.evaluate.limits import Limits
    from sse_matcher.tools.evaluate.progress import tracked
    from sse_matcher.tools.evaluate.report import check_destination, write_report
    from sse_matcher.tools.evaluate.summary import summary
    from sse_matcher.tools.evaluate.sweep import sweep

    if min_accuracy is not None and not 0 <= min_accuracy <= 1:
        raise MatcherError(f"--min-accuracy is {min_accuracy:g}. Give a share from 0 to 1, such as 0.9.")
    limits = Limits(min_accuracy, max_wrong_actions, max_wrong_answers, max_missed, max_urgent_missed)
    if report:
        check_destination(report, [bank, cases])
    labelled = read_cases(cases, read_bank(bank).bank)

    from sse_matcher.teaching.live_bank import LiveBank

    live = LiveBank(bank, encoder, pair_model, device, min_confidence, threads)
    live.engine.check_groups(group or ())
    found = Evaluation(
        sweep(live, tracked(labelled, "Matching"), group or ()), min_confidence, live.engine.bank, limits
    )
    print(json_line(found.to_dict()) if as_json else summary(found), flush=True)
    if report:
        models = {"encoder": encoder, "pair model": pair_model}
        setting = {"bank": str(bank), "cases": str(cases), **models, "min_confidence": f"{min_confidence:g}"}
        write_report(report, found, setting | ({"groups": ", ".join(group)} if group else {}))
    raise typer.Exit(1 if found.broken else 0)
