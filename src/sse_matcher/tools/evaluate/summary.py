"""An evaluation as people read it in a terminal. The totals come last, where they stay in view."""

from __future__ import annotations

from sse_matcher.bank.messages import printable, quote
from sse_matcher.tools.evaluate.evaluation import Evaluation
from sse_matcher.tools.evaluate.scoring import Tally

_MOST_FAILURES = 20


def summary(found: Evaluation) -> str:
    lines = []
    for failure in found.failures[:_MOST_FAILURES]:
        case = failure.trial.case
        lines += [f"{case.place}: {failure.label}: {quote(case.text)}", f"  expected {failure.expected}"]
        lines += [f"  got      {failure.got}"]
    if len(found.failures) > _MOST_FAILURES:
        lines.append(f"... and {len(found.failures) - _MOST_FAILURES} more. --report FILE and --json have them all.")
    lines += [""] if lines else []
    lines += [*_totals(found), "", advice(found)]
    lines += [f"caution: {each}" for each in found.cautions] + [f"FAILED: {each}" for each in found.broken]
    return "\n".join(map(printable, lines))


def advice(found: Evaluation) -> str:
    if found.suggested == found.in_use:
        return f"Suggested min_confidence: {found.suggested:g}, as it is now."
    then = found.lines[found.suggested]
    return (
        f"Suggested min_confidence: {found.suggested:g}. On these cases it gives: right {then.right} "
        f"({then.accuracy:.1%}), missed {then.missed}, wrong answers {then.wrong_answers}, "
        f"wrong actions {then.wrong_actions}, urgent missed {then.urgent_missed}."
    )


def _totals(found: Evaluation) -> list[str]:
    totals = found.totals
    languages = ", ".join(_share(name, own) for name, own in found.languages.items())
    rows = [
        ("cases", totals.cases, f"at min_confidence {found.in_use:g}"),
        ("right", totals.right, f"accuracy {totals.accuracy:.1%}" + f" ({languages})" * (len(found.languages) > 1)),
        ("missed", totals.missed, f"{totals.asked_back} asked back, {totals.missed - totals.asked_back} declined"),
        ("wrong answers", totals.wrong_answers, ""),
        ("wrong actions", totals.wrong_actions, ""),
        ("urgent missed", totals.urgent_missed, f"of {totals.urgent}"),
    ]
    return [f"{name:14}{count:{len(str(totals.cases))}}  {more}".rstrip() for name, count, more in rows]


def _share(name: str, own: Tally) -> str:
    return f"{name} {own.accuracy:.1%}"
