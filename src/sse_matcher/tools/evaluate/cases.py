"""Reads a file of cases, and checks it against the bank before any model is loaded."""

from __future__ import annotations

from pathlib import Path
from typing import get_args

from sse_matcher.bank import Bank
from sse_matcher.bank.messages import printable, quote, suggest
from sse_matcher.errors import MatcherError
from sse_matcher.result import Status
from sse_matcher.tools.evaluate.labels import Labels
from sse_matcher.tools.evaluate.records import Record, read_records
from sse_matcher.tools.evaluate.scoring import Case

_MOST_FAULTS = 10


def read_cases(path: Path, bank: Bank) -> list[Case]:
    """At least one. Raises MatcherError with a line for each bad row: figures over the rest would mislead."""
    labels, cases, faults = Labels(bank), [], []
    for record in read_records(path):
        try:
            cases.append(_case(record, labels))
        except ValueError as error:
            faults.append(printable(f"{record.place}: {error}"))
            if len(faults) > _MOST_FAULTS:
                faults[-1] = f"{record.place}: this row is bad too, and the rest were not read."
                break
    if faults:
        raise MatcherError("\n".join(faults))
    if not cases:
        raise MatcherError(
            f'{path}:1: the file has no cases. Write lines such as {{"text": "stop", "intent": "stop"}}.'
        )
    return cases


def _case(record: Record, labels: Labels) -> Case:
    if record.fault:
        raise ValueError(record.fault)
    cells = record.cells
    intent, answer = cells.get("intent", ""), cells.get("answer", "")
    intents = labels.expected(intent or answer, cells.get("slots", ""), is_answer=not intent)
    if intents and not cells["text"]:
        raise ValueError("the row has no text. Write what is said, or remove the row.")
    status = cells.get("status", "").casefold()
    if status and status not in get_args(Status):
        raise ValueError(f"{quote(status)} is no status of a result. {suggest(status, get_args(Status))}")
    # Such an entry never matches at once, so asking is all that can be expected of it.
    if len(intents) == 1 and labels.entries[intents[0].name].confirm and status in ("", "unconfirmed"):
        status = "unconfirmed"
    elif status and bool(intents) != (status == "matched"):
        raise ValueError(f"a result is {status} only with {'no' if intents else 'an'} intent. Change one of the two.")
    return Case(cells["text"], intents, status, cells.get("kind", ""), cells.get("lang", ""), record.place)
