"""Several commands in one utterance are matched whole or not at all."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache

from sse_matcher.decide.decision import Decision
from sse_matcher.decide.joining import is_one_command, together
from sse_matcher.decide.ranking import Ranker
from sse_matcher.decide.verdict import Context, Judge, Verdict, rejection
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.finder import ValueFinder
from sse_matcher.slots.phrases import role_of
from sse_matcher.slots.sentence import Sentence
from sse_matcher.structure.clauses import Clause, Division, after_units, divide, with_hints
from sse_matcher.structure.pronouns import with_antecedent
from sse_matcher.structure.runs import words_at
from sse_matcher.structure.tagger import Tagger
from sse_matcher.text import lexicon
from sse_matcher.text.mood import negations
from sse_matcher.text.traced import Traced
from sse_matcher.text.words import split_words

MAX_CLAUSES = 8
# Chances that a request begins at a token, tuned on the dev cases.
_CONCEIVABLE, _POSSIBLE, _LIKELY, _SURE = 0.05, 0.4, 0.5, 0.9
_CONFIDENT, _NEARER = 0.8, 0.2
_HARMFUL = 0.1
"""If the verifier gives the whole utterance less than this, its asides are not dropped on the tagger's word."""

Judged = Callable[[Sequence[tuple[Traced, Context]]], list[Verdict]]


class Compounds:
    def __init__(
        self, entries: Sequence[PreparedEntry], finder: ValueFinder, tagger: Tagger, ranker: Ranker, judge: Judge
    ) -> None:
        firsts = (wording.parts[0] for entry in entries if entry.is_command for wording in entry.wordings)
        starts = {part.partition(" ")[0] for part in firsts if isinstance(part, str)}
        self._openers = {split_words(start)[0] for start in starts} - lexicon.idle_words()
        self._units = {unit for entry in entries for units in entry.units.values() for unit in units} - self._openers
        self._finder, self._tagger, self._ranker, self._judge = finder, tagger, ranker, judge

    def decide(self, sentence: Sentence, whole: Verdict, groups: Collection[str]) -> Decision:
        """`whole` is the verdict on the sentence as one clause. A bolder division wins if more commands match in it."""
        tags, quoted = self._tagger.tags(sentence), whole.best.assignment.quoted()

        read = cache(self._finder.read)
        ranked = cache(lambda traced: self._ranker.rank(read(traced)))

        def judged(clauses: Sequence[tuple[Traced, Context]]) -> list[Verdict]:
            self._ranker.begin([read(traced) for traced, _ in clauses if traced.text != sentence.text])
            return [
                whole
                if traced.text == sentence.text
                else self._judge.judge(read(traced), ranked(traced), groups, context)
                for traced, context in clauses
            ]

        starts = after_units(sentence, tags.starts, self._units)
        starts[[place for place in quoted if starts[place] < _SURE]] = 0
        likely = divide(sentence, tags._replace(starts=starts), _LIKELY)
        if sum(max(1, len(clause.items)) for clause in likely.clauses) > MAX_CLAUSES:
            return rejection(sentence.traced.original, sentence.language, "too_many", whole.result.candidates)
        result = self._chosen(sentence, whole, likely, judged)
        if _is_talk(whole) and whole.is_understood:
            return result
        starts = with_hints(sentence, starts, frozenset() if result.matched else self._openers)
        bold = divide(
            sentence, tags._replace(starts=starts), _POSSIBLE if result.matched else _CONCEIVABLE, not result.matched
        )
        if bold == likely or len(bold.clauses) > MAX_CLAUSES:
            return result
        other = self._chosen(sentence, whole, bold, judged)
        is_sound = all(each.kind == "command" and each.confidence >= _CONFIDENT for each in other.intents)
        return other if is_sound and len(other.intents) > len(result.intents) else result

    def _chosen(self, sentence: Sentence, whole: Verdict, division: Division, judged: Judged) -> Decision:
        if division.changes_nothing(sentence):
            return whole.result
        bans = any(negations(words_at(sentence, run).text) for run in division.asides)
        is_one = len(division.clauses) == 1 and not division.clauses[0].items and not bans
        asides = {place for run in division.asides for place in run}
        if is_one and whole.result.matched and (_is_talk(whole) or asides & whole.best.assignment.quoted()):
            return whole.result
        parts = _verdicts(sentence, division, judged)
        if is_one:
            return _with_or_without_asides(whole, parts[0])
        if len(parts) > 1 and (stop := next((part for part in parts if part.best.entry.source.urgent), None)):
            return stop.result if stop.result.matched and stop.best.confidence >= _SURE else whole.result
        is_doubtful = min(clause.chance for clause in division.clauses) < _SURE
        return whole.result if _stands_whole(whole, parts, is_doubtful) else together(self._judge, whole, parts)


def _is_talk(verdict: Verdict) -> bool:
    """Whether its entry is a topic, to which remarks and further sentences belong."""
    return verdict.best.profile.is_open or not verdict.best.entry.is_command


def _with_or_without_asides(whole: Verdict, bare: Verdict) -> Decision:
    if bare.result.matched:
        # An aside with a value for a slot that is left without one is a part of the request.
        filled = {each.name for each in bare.result.intents[0].slot_details if not each.defaulted}
        loses_a_value = not filled | whole.best.entry.texts >= {name for name, _ in whole.best.assignment.taken}
        is_needed = whole.same < _HARMFUL or loses_a_value
        return whole.result if bare.best.entry is whole.best.entry and is_needed else bare.result
    return (
        whole.result if whole.result.matched or whole.best.confidence > bare.best.confidence + _NEARER else bare.result
    )


def _stands_whole(whole: Verdict, parts: Sequence[Verdict], is_doubtful: bool) -> bool:
    """Whether the utterance is one request after all. `is_doubtful` says that the tagger is not sure of a cut."""
    assignment = whole.best.assignment
    if not whole.is_understood or whole.result.reason == "leftover":
        return False
    if is_one_command(whole.best, parts):
        return True
    if assignment.quoted() and assignment.repeat and not all(part.is_understood for part in parts):
        return True
    if _is_talk(whole):
        has_order = any(part.is_understood and part.best.profile.is_strict for part in parts)
        return not has_order and not all(part.result.matched and part.best.confidence >= _SURE for part in parts)
    return is_doubtful and whole.result.matched and not assignment.has_text and not all(p.result.matched for p in parts)


def _verdicts(sentence: Sentence, division: Division, judged: Judged) -> list[Verdict]:
    """One for each clause, or for each of its items unless it has a place for them all."""
    said, verdicts = [_in_context(sentence, division, clause) for clause in division.clauses], []
    for clause, (_, context), verdict in zip(division.clauses, said, judged(said), strict=True):
        is_whole = not clause.items or _holds_items(verdict, [words_at(sentence, item).text for item in clause.items])
        verdicts += [verdict] if is_whole else judged([(traced, context) for traced in clause.spread(sentence)])
    return verdicts


def _in_context(sentence: Sentence, division: Division, clause: Clause) -> tuple[Traced, Context]:
    earlier = [place for other in division.clauses for place in other.places if place < clause.places[0]]
    values = {name: value for place in earlier for name, value in sentence.tokens[place].listed.items()}
    earlier = earlier or [place for run in division.asides for place in run if place < clause.places[0]]
    return with_antecedent(sentence, clause.places, earlier), Context(values, _offered(sentence, division))


def _holds_items(verdict: Verdict, items: Sequence[str]) -> bool:
    best = verdict.best
    if not verdict.is_understood or verdict.result.reason == "leftover":
        return False
    if best.is_literal or best.profile.is_open or not best.entry.is_command:
        return True
    assignment, slots = best.assignment, best.entry.slots
    taken = [(name, words_at(assignment.sentence, run).text) for name, run in assignment.taken]
    if all(any(slots[name].many and words in item for name, words in taken) for item in items):
        return True
    holders = [name for name, words in taken if name in best.entry.texts and (words in items[-1] or items[-1] in words)]
    if holders and not any(items[0] in words or words in items[0] for name, words in taken if name in holders):
        return False
    is_one_name = items[-1].isascii() and items[-1].split()[0] not in lexicon.words("determiners")  # "Salt and pepper"
    return (is_one_name or best.entry.messages.issuperset(holders)) and not assignment.strange_runs()


def _offered(sentence: Sentence, division: Division) -> Mapping[str, str]:
    """The lists of which the asides name one value: "the study is dark, lights on"."""
    remarks = (run for run in division.asides if not negations(words_at(sentence, run).text))
    places = (place for run in remarks for place in run if role_of(sentence.tokens, place) in ("", "place"))
    named = [each for place in places for each in sentence.tokens[place].listed.items()]
    return {name: value for name, value in named if all(other == value for key, other in named if key == name)}
