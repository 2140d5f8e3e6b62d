"""A review as people read it: one line for each finding, in the form that editors and CI link to its place."""

from __future__ import annotations

from collections import Counter

from sse_matcher.bank.messages import printable
from sse_matcher.tools.check.findings import counted
from sse_matcher.tools.check.review import Review

_MOST_OF_A_KIND = 20
"""A table with one question for each answer would otherwise bury the rest."""


def summary(review: Review) -> str:
    lines = []
    seen: Counter[str] = Counter()
    for finding in review.findings:
        seen[finding.kind] += 1
        if seen[finding.kind] <= _MOST_OF_A_KIND:
            tag = "" if finding.kind == "error" else f" [{finding.kind}]"
            lines.append(f"{finding.place}: {finding.severity}: {finding.message}{tag}")
    for kind, count in seen.items():
        if count > _MOST_OF_A_KIND:
            lines.append(f"... and {count - _MOST_OF_A_KIND} more [{kind}]. --json has them all.")
    if not review.errors:
        lines.append(
            f"{counted(len(review.findings), 'warning') if review.findings else 'No problems found'} in "
            f"{counted(review.entries, 'entry', 'entries')}. "
            f"Held out and tried: {review.tried} of {counted(review.examples, 'example')}."
        )
    return "\n".join(map(printable, lines))
