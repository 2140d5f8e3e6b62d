"""Several commands in one utterance are matched whole or not at all."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from sse_matcher.decide.clauses import Clause, Parser, in_order, offered_values
from sse_matcher.decide.ellipsis import Pairing, find_pairing, spread
from sse_matcher.decide.ranking import Ranker, Reading
from sse_matcher.decide.verdict import Context, Judge, Verdict, rejection
from sse_matcher.result import Intent, MatchResult
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.finder import ValueFinder
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.values import Problem
from sse_matcher.text import lexicon
from sse_matcher.text.mood import is_remark
from sse_matcher.text.normalise import normalise
from sse_matcher.text.split import Cut, find_cuts, is_verb
from sse_matcher.text.words import split_words, units_of

MAX_CLAUSES = 8
_FAIRLY_SURE, _SURE = 0.4, 0.9


class Compounds:
    def __init__(self, entries: Sequence[PreparedEntry], finder: ValueFinder, ranker: Ranker, judge: Judge) -> None:
        self._finder, self._ranker, self._judge = finder, ranker, judge
        commands = [entry for entry in entries if entry.is_command]
        firsts = (wording.parts[0] for entry in commands for wording in entry.wordings)
        self._openers = {split_words(part)[0] for part in firsts if isinstance(part, str)} - lexicon.idle_words()
        self._words = {word for entry in commands for word in entry.words} - lexicon.function_words()

    def decide(self, sentence: Sentence, whole: Verdict, groups: Collection[str]) -> MatchResult:
        """`whole` is the verdict on the sentence as one clause."""
        if lexicon.expression("conditions").search(sentence.text):
            return whole.result
        spread_out = sentence
        for _ in range(MAX_CLAUSES):
            pairing = find_pairing(spread_out)
            if pairing is None or (spread_out is sentence and _explains(whole, pairing)):
                break
            spread_out = self._finder.read(spread(spread_out, pairing))
        if spread_out is sentence:
            return self._by_clauses(sentence, whole, groups)
        return self._by_clauses(spread_out, whole, groups, spread_out=True)

    def _by_clauses(
        self, sentence: Sentence, whole: Verdict, groups: Collection[str], spread_out: bool = False
    ) -> MatchResult:
        later = lexicon.expression("later_first").match(sentence.text)
        if later:
            sentence = self._finder.read(sentence.traced.part(later.end(), len(sentence.text)))
        cuts = self._cuts(sentence, None if spread_out or later else whole)
        if sum(cut.kind != "pause" for cut in cuts) >= MAX_CLAUSES:
            return rejection(sentence.traced.original, sentence.language, "too_many", whole.result.candidates)
        ranked: dict[str, list[Reading]] = {}

        def judged(clause: Sentence, earlier: Mapping[str, str], offered: Mapping[str, str] | None = None) -> Verdict:
            if clause.text not in ranked:
                ranked[clause.text] = self._ranker.rank(clause)
            return self._judge.judge(clause, ranked[clause.text], groups, Context(earlier, offered or {}))

        clauses = Parser(sentence, cuts, self._finder, judged, self._names_another).parse() if cuts else []
        if offered := offered_values(clauses):
            clauses = [replace(c, verdict=judged(c.sentence, c.earlier, offered)) if c.verdict else c for c in clauses]
        ordered = in_order(clauses, bool(later))
        if later and len(ordered) < 2:
            return whole.result
        if not ordered:
            return self._unless_strange(whole, cuts, spread_out)
        return self._combine(whole, ordered, spread_out or any(cut.kind != "pause" for cut in cuts))

    def _cuts(self, sentence: Sentence, whole: Verdict | None) -> list[Cut]:
        spans = [(token.start, token.end) for token in sentence.tokens]
        values = {span for span, token in zip(spans, sentence.tokens, strict=True) if token.is_value}
        cuts = find_cuts(sentence.text, spans, values, self._openers)
        if whole is None:
            return cuts
        cuts = [cut for cut in cuts if not _within_one_command(whole, cut)]
        orders = [cut.end for cut in cuts if lexicon.pattern("orders_start").match(sentence.text, cut.end)]
        strange = [sentence.tokens[place].start for run in whole.best.assignment.strange_runs() for place in run]
        doubts = whole.result.reason == "leftover" or whole.best.evidence.remarks > 0.5
        doubts = doubts or sum(start > min(orders, default=start) for start in strange) > 1
        settled = whole.is_understood and not doubts and not self._names_another(whole.best)
        if whole.best.profile.is_open and whole.best.entry.is_command and whole.best.confidence >= _FAIRLY_SURE:
            return [cut for cut in cuts if cut.kind != "pause"]
        return [cut for cut in cuts if cut.kind != "pause"] if settled and not _has_join(cuts) else cuts

    def _names_another(self, best: Reading) -> bool:
        """Whether it has a word that only other commands have, or a thing's name that may hold a whole clause."""
        assignment = best.assignment
        named = [places for name, places in assignment.taken if name in best.entry.texts - best.entry.messages]
        words = assignment.free_words() | {assignment.sentence.tokens[p].text for places in named for p in places[1:]}
        foreign = (words & self._words) - best.entry.words
        return bool(units_of(foreign) - best.profile.units.keys())

    def _combine(self, whole: Verdict, clauses: Sequence[Clause], joined: bool) -> MatchResult:
        verdicts = [clause.verdict for clause in clauses if clause.verdict]
        intents = _without_repeats(verdicts)
        commands = any(verdict.best.entry.is_command for verdict in verdicts)
        if whole.result.matched and not whole.best.entry.is_command and (not commands or not joined):
            return whole.result
        doubtful = any(verdict.best.confidence < _SURE for verdict in verdicts)
        if whole.result.matched and whole.best.profile.is_open and doubtful:
            return whole.result
        if whole.result.reason in ("not_a_command", "negated") and not joined and not all(map(_is_order, verdicts)):
            return whole.result
        unknown = next((clause for clause in clauses if clause.kind == "unknown"), None)
        if unknown:
            if whole.is_understood and (_opens_with_topic(clauses) or not _stands_apart(unknown, whole.best)):
                return whole.result
            best = whole.best if whole.result.matched else verdicts[0].best
            problem = Problem("leftover", unknown.sentence.traced.heard(0, len(unknown.sentence.text)))
            result = self._judge.incomplete(best, problem) if best.entry.is_command else whole.result
            return replace(result, candidates=whole.result.candidates)
        if whole.is_understood and whole.result.reason != "leftover" and _is_one(whole.best, verdicts, intents, joined):
            return whole.result
        failed = next((verdict.result for verdict in verdicts if not verdict.result.matched), None)
        if failed and whole.result.matched and not joined and failed.reason in ("missing", "unknown_value"):
            return whole.result
        result = failed or replace(verdicts[0].result, intents=intents)
        alone = len(verdicts) == 1 and result.matched
        return result if alone else replace(result, candidates=whole.result.candidates)

    def _unless_strange(self, whole: Verdict, cuts: Sequence[Cut], spread_out: bool) -> MatchResult:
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
        return replace(self._judge.incomplete(best, problem), candidates=whole.result.candidates)


def _has_join(cuts: Sequence[Cut]) -> bool:
    return any(cut.kind != "pause" for cut in cuts)


def _explains(whole: Verdict, pairing: Pairing) -> bool:
    """Whether the two things are part of one command: values that its slots took, or its own words."""
    assignment, entry = whole.best.assignment, whole.best.entry
    if not entry.is_command or whole.best.profile.is_open:
        return whole.is_understood
    if whole.result.reason == "leftover":
        return False
    tokens = assignment.sentence.tokens
    last = max(place for place, token in enumerate(tokens) if token.start < pairing.second[1])
    for name, places in assignment.taken:
        if last in places and (name in entry.messages or entry.slots[name].type != "text" or pairing.link in places):
            return name not in entry.texts - entry.messages or tokens[pairing.link + 1].text not in lexicon.words(
                "determiners"
            )
    return whole.is_understood and tokens[pairing.link].text in entry.words and tokens[last].text in entry.words


def _within_one_command(whole: Verdict, cut: Cut) -> bool:
    """Whether the cut lies inside a message, or only a value follows it: "out of the hall and into the study"."""
    assignment = whole.best.assignment
    tokens = assignment.sentence.tokens
    later = [place for place, token in enumerate(tokens) if token.start >= cut.end]
    taken = {place: name for name, places in assignment.taken for place in places}
    if whole.is_understood and cut.kind == "pause" and taken.get(later[0]) in whole.best.entry.messages:
        return True
    first = next((place for place in later if place in taken or tokens[place].text not in lexicon.idle_words()), None)
    if cut.words not in lexicon.words("pairers") or first not in taken or taken[first] in whole.best.entry.texts:
        return False
    many = whole.best.entry.slots[taken[first]].many
    return many or all(place in taken or tokens[place].text in lexicon.idle_words() for place in later)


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
    if all(part.entry is whole.entry for part in parts):
        if whole.assignment.has_text and not joined and len(parts) > 1:
            return True
        taken = len(whole.assignment.taken)
        most = max(len(part.assignment.taken) for part in parts)
        return (len(intents) < 2 and taken >= most and not whole.assignment.has_text) or taken > most
    own = whole.entry.words | lexicon.function_words()
    others = [part.assignment for part in parts if part.entry is not whole.entry]
    return not joined and len(parts) > 1 and all(each.free_words() <= own and each.taken for each in others)


def _without_repeats(verdicts: Sequence[Verdict]) -> tuple[Intent, ...]:
    """ "Go to your dock and charge" says one thing twice. The saying with more values stays."""
    kept: list[Intent] = []
    for previous, verdict in zip([None, *verdicts], verdicts, strict=False):
        for intent in verdict.result.intents:
            again = previous is not None and previous.best.is_literal and previous.best.wording == verdict.best.wording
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
