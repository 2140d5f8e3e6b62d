"""Chooses between an utterance as one command and as its clauses."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from sse_matcher.decide.clauses import Clause
from sse_matcher.decide.decision import Draft
from sse_matcher.decide.ranking import Reading
from sse_matcher.decide.talk import is_talk
from sse_matcher.decide.verdict import Judge, Verdict
from sse_matcher.result import Intent, MatchResult
from sse_matcher.slots.values import Problem
from sse_matcher.text import lexicon
from sse_matcher.text.mood import is_remark
from sse_matcher.text.normalise import normalise
from sse_matcher.text.sides import stance
from sse_matcher.text.split import Cut, is_verb
from sse_matcher.text.words import split_words

_SURE = 0.9


def combine(judge: Judge, whole: Verdict, clauses: Sequence[Clause], joined: bool) -> MatchResult:
    verdicts = [clause.verdict for clause in clauses if clause.verdict]
    intents = _without_repeats(verdicts)
    commands = any(verdict.best.entry.is_command for verdict in verdicts)
    if whole.result.matched and not whole.best.entry.is_command and (not commands or not joined):
        return whole.result
    if _is_cut_from_talk(whole.best, clauses):
        return whole.result
    doubtful = any(verdict.best.confidence < _SURE for verdict in verdicts)
    if whole.result.matched and whole.best.profile.is_open and doubtful:
        return whole.result
    if whole.result.reason in ("not_a_command", "negated") and not joined and not all(map(_is_order, verdicts)):
        return whole.result
    # Cut from its subject, "让小王去厨房" would be an order again.
    if not joined and all(each.best.entry is whole.best.entry for each in verdicts) and _is_only_talk(whole):
        return whole.result
    unknown = next((clause for clause in clauses if clause.kind == "unknown"), None)
    if unknown:
        if whole.is_understood and (_opens_with_topic(clauses) or not _stands_apart(unknown, whole.best)):
            return whole.result
        best = whole.best if whole.result.matched else verdicts[0].best
        problem = Problem("leftover", unknown.sentence.traced.heard(0, len(unknown.sentence.text)))
        result = judge.incomplete(best, problem) if best.entry.is_command else whole.result
        return replace(result, candidates=whole.result.candidates)
    if whole.is_understood and whole.result.reason != "leftover" and _is_one(whole.best, verdicts, intents, joined):
        return whole.result
    failures = [verdict.result for verdict in verdicts if not verdict.result.matched]
    # It is no use asking about one command where another is refused.
    failed = min(failures, key=lambda result: result.status != "rejected", default=None)
    if failed and whole.result.matched and not joined and failed.reason in ("missing", "unknown_value"):
        return whole.result
    result = failed or replace(verdicts[0].result, intents=intents)
    clauses_read = tuple(readings for verdict in verdicts for readings in verdict.result.clauses)
    result = replace(result, drafts=_drafts(verdicts, intents), clauses=clauses_read)
    alone = len(verdicts) == 1 and result.matched
    return result if alone else replace(result, candidates=whole.result.candidates)


def unless_strange(judge: Judge, whole: Verdict, cuts: Sequence[Cut], spread_out: bool) -> MatchResult:
    """No clause is a command by itself, yet the whole is: then nothing unheard of may follow a joining word."""
    best = whole.best
    if not whole.result.matched or not best.entry.is_command or best.profile.is_open:
        return whole.result
    tokens = best.assignment.sentence.tokens
    start = 0 if spread_out else min((cut.end for cut in cuts if cut.kind != "pause"), default=None)
    late = [run for run in best.assignment.strange_runs() if start is not None and tokens[run[0]].start >= start]
    if len(late) < 2 and not (late and spread_out):
        return whole.result
    problem = Problem("leftover", best.assignment.sentence.heard(late[0]))
    return replace(judge.incomplete(best, problem), candidates=whole.result.candidates)


def _is_cut_from_talk(whole: Reading, clauses: Sequence[Clause]) -> bool:
    """In free talk a remark is no aside: "I tried to pay but it was declined" is not about how to pay."""
    parts = [clause.verdict.best for clause in clauses if clause.verdict]
    talk = len(parts) == 1 and whole.profile.is_open and parts[0].profile.is_open
    return talk and parts[0].entry is not whole.entry and not any(clause.banned for clause in clauses)


def _is_only_talk(whole: Verdict) -> bool:
    """With a value to spare, it may be a report and an order: "it is at five degrees, set it to ten"."""
    return whole.result.reason == "not_a_command" and is_talk(whole.best) and not whole.best.assignment.spare_values()


def _drafts(verdicts: Sequence[Verdict], kept: Sequence[Intent]) -> tuple[Draft, ...]:
    results = [verdict.result for verdict in verdicts]
    counted = [each for each in results if not each.matched or any(each.intents[0] is intent for intent in kept)]
    return tuple(each.drafts[0] for each in counted) if all(each.drafts for each in counted) else ()


def _is_order(verdict: Verdict) -> bool:
    """Whether a clause is plainly an order, and not the beginning or the end of a question or a report."""
    sentence, heard = verdict.best.assignment.sentence, normalise(verdict.best.assignment.sentence.traced.original)
    text = lexicon.core(sentence.text)
    first = split_words(text)[0]
    opens = is_verb(first) or first in lexicon.roles() or text != sentence.text
    opens = opens or bool(lexicon.pattern("orders_start").match(text)) or verdict.best.is_literal
    return opens and not lexicon.expression("done").search(heard) and not is_remark(text)


def _is_one(whole: Reading, verdicts: Sequence[Verdict], intents: Sequence[Intent], joined: bool) -> bool:
    """Whether the clauses only spell out one command: "pick it up at the desk and take it to the hall"."""
    parts = [verdict.best for verdict in verdicts]
    if any(verdict.result.reason in ("unknown_value", "out_of_range") for verdict in verdicts) and joined:
        return False
    if all(part.entry is whole.entry for part in parts):
        if whole.assignment.has_text and not joined and len(parts) > 1:
            return True
        taken = len(dict(whole.assignment.taken))
        most = max(len(dict(part.assignment.taken)) for part in parts)
        return (len(intents) < 2 and taken >= most and not whole.assignment.has_text) or taken > most
    own = whole.entry.words | lexicon.function_words()
    others = [part.assignment for part in parts if part.entry is not whole.entry]
    return not joined and len(parts) > 1 and all(each.free_words() <= own and each.taken for each in others)


def _without_repeats(verdicts: Sequence[Verdict]) -> tuple[Intent, ...]:
    """ "Go to your dock and charge" says one thing twice. The saying with more values stays."""
    kept: list[Intent] = []
    for previous, verdict in zip([None, *verdicts], verdicts, strict=False):
        for intent in verdict.result.intents:
            texts = {lexicon.core(each.best.assignment.sentence.text) for each in (previous or verdict, verdict)}
            again = previous is not None and len(texts) == 1
            if kept and kept[-1].name == intent.name and not again:
                earlier, later = _said(kept[-1]), _said(intent)
                if earlier <= later or later <= earlier:
                    kept[-1] = intent if earlier < later else kept[-1]
                    continue
            kept.append(intent)
    return tuple(kept)


def _said(intent: Intent) -> set[tuple[str, object]]:
    return {(detail.name, detail.value) for detail in intent.slot_details if not detail.defaulted}


def _opens_with_topic(clauses: Sequence[Clause]) -> bool:
    """In 声音再大点 the first word is only what the command is about."""
    first, link = clauses[0], clauses[-1].cut
    short = len(first.sentence.tokens) <= 2 and not any(token.is_value for token in first.sentence.tokens)
    short = short and not stance(first.sentence.text) and not (first.verdict and first.verdict.best.is_literal)
    return len(clauses) == 2 and short and link is not None and link.words in lexicon.words("again")


def _stands_apart(clause: Clause, whole: Reading) -> bool:
    """Whether a clause that is no command is more than a part of what the whole utterance was taken for."""
    if whole.profile.is_open:
        return False
    words = {token.text for token in clause.sentence.tokens}
    assignment = whole.assignment
    tokens = assignment.sentence.tokens
    if any(tokens[place].text in words for run in assignment.strange_runs() for place in run):
        return True
    if any(token.is_value and not token.amount for token in clause.sentence.tokens) and not whole.entry.slots:
        return True
    # A text slot may take "salt and pepper", but not "cup and sing a song".
    inner = any(token.text in lexicon.words("determiners") for token in clause.sentence.tokens[1:])
    return inner and any(name in whole.entry.texts - whole.entry.messages for name, _ in assignment.taken)
