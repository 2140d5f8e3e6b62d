"""Several commands in one utterance are matched whole or not at all."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from sse_matcher.decide.clauses import Parser, in_order, offered_values
from sse_matcher.decide.combine import combine, unless_strange
from sse_matcher.decide.ellipsis import Pairing, find_pairing, spread
from sse_matcher.decide.ranking import Ranker, Reading
from sse_matcher.decide.verdict import Context, Judge, Verdict, rejection
from sse_matcher.effort import spend
from sse_matcher.result import MatchResult
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.finder import ValueFinder
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text import lexicon
from sse_matcher.text.split import Cut, find_cuts
from sse_matcher.text.words import split_words, units_of

MAX_CLAUSES = 8
_FAIRLY_SURE = 0.4
_COST_OF_A_WORD = 0.3
"""Of looking for a cut after it."""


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

        repeats = self._ranker.templates.find
        clauses = Parser(sentence, cuts, self._finder, judged, self._names_another, repeats).parse() if cuts else []
        if offered := offered_values(clauses):
            clauses = [replace(c, verdict=judged(c.sentence, c.earlier, offered)) if c.verdict else c for c in clauses]
        ordered = in_order(clauses, bool(later))
        if later and len(ordered) < 2:
            return whole.result
        if not ordered:
            return unless_strange(self._judge, whole, cuts, spread_out)
        return combine(self._judge, whole, ordered, spread_out or any(cut.kind != "pause" for cut in cuts))

    def _cuts(self, sentence: Sentence, whole: Verdict | None) -> list[Cut]:
        spans = [(token.start, token.end) for token in sentence.tokens]
        spend(_COST_OF_A_WORD * len(spans))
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
            is_thing = name in entry.texts - entry.messages
            return not (is_thing and tokens[pairing.link + 1].text in lexicon.words("determiners"))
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
