"""Makes one result of the verdicts on an utterance's clauses."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from sse_matcher.decide.decision import Decision, decided
from sse_matcher.decide.ranking import Reading
from sse_matcher.decide.verdict import Judge, Verdict
from sse_matcher.result import Intent
from sse_matcher.slots.values import Problem
from sse_matcher.text import lexicon

_BEYOND_DOUBT = 0.98


def together(judge: Judge, whole: Verdict, parts: Sequence[Verdict]) -> Decision:
    """All their intents, or else the worst failure."""
    if len(parts) == 1:
        return parts[0].result
    understood = next((part for part in parts if part.is_understood and part.best.entry.is_command), None)
    unknown = next((part for part in parts if part.result.reason in ("off_topic", "noise")), None)
    if understood and unknown:
        said = unknown.best.assignment.sentence
        problem = Problem("leftover", said.heard(range(len(said.tokens))))
        return decided(judge.incomplete(understood.best, problem), candidates=whole.result.candidates)
    kept = _without_repeats(parts)
    # It is no use asking about one command where another is refused.
    failed = min(
        (p.result for p in kept if not p.result.matched), key=lambda each: each.status != "rejected", default=None
    )
    result = failed or replace(kept[0].result, intents=tuple(part.result.intents[0] for part in kept))
    drafts = tuple(part.result.drafts[0] for part in kept) if all(part.result.drafts for part in kept) else ()
    clauses = tuple(readings for part in parts for readings in part.result.clauses)
    return replace(result, drafts=drafts, clauses=clauses, candidates=whole.result.candidates)


def is_one_command(whole: Reading, parts: Sequence[Verdict]) -> bool:
    """Whether the clauses only spell out one command: "pick it up at the desk and take it to the hall"."""
    assignment, entries = whole.assignment, {part.best.entry for part in parts}
    if any(part.result.reason in ("unknown_value", "out_of_range") for part in parts) or assignment.spare_values():
        return False
    texts = [name for name, _ in assignment.taken if name in whole.entry.texts]
    if texts and (entries != {whole.entry} or not whole.entry.messages.isdisjoint(texts)):
        return False
    is_complete = len(entries) > 1 and all(part.result.matched for part in parts)
    has_all_words = whole.check is not None and whole.check.same > _BEYOND_DOUBT and not assignment.strange_runs()
    return _values(whole) > max(_values(part.best) for part in parts) and (has_all_words or not is_complete)


def _values(reading: Reading) -> int:
    tokens = reading.assignment.sentence.tokens
    return len({(name, tokens[run.start].text) for name, run in reading.assignment.taken})


def _without_repeats(parts: Sequence[Verdict]) -> list[Verdict]:
    """ "Go to your dock and charge" says one thing twice. The saying with more values stays."""
    kept = [parts[0]]
    for part in parts[1:]:
        texts = {lexicon.core(each.best.assignment.sentence.text) for each in (kept[-1], part)}
        if (
            part.result.matched
            and kept[-1].result.matched
            and part.best.entry is kept[-1].best.entry
            and len(texts) > 1
        ):
            earlier, later = _said(kept[-1].result.intents[0]), _said(part.result.intents[0])
            if earlier <= later or later <= earlier:
                kept[-1] = part if earlier < later else kept[-1]
                continue
        kept.append(part)
    return kept


def _said(intent: Intent) -> set[tuple[str, object]]:
    return {(detail.name, detail.value) for detail in intent.slot_details if not detail.defaulted}
