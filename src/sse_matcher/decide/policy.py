"""Decides about a whole utterance: noise, echoes, urgent words, and several commands in one."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from sse_matcher.decide.ranking import Ranker, Reading
from sse_matcher.decide.speech import Echoes
from sse_matcher.decide.urgent import UrgentPhrases
from sse_matcher.decide.verdict import Judge, Verdict, rejection
from sse_matcher.result import Candidate, MatchResult
from sse_matcher.slots.assign import Assignment
from sse_matcher.slots.entry import cue_before
from sse_matcher.slots.finder import ValueFinder
from sse_matcher.slots.sentence import Sentence, Token
from sse_matcher.slots.values import Problem, SlotFiller
from sse_matcher.text import lexicon
from sse_matcher.text.split import clause_spans
from sse_matcher.text.traced import Span

MAX_CLAUSES = 8
_URGENT_CONFIDENCE = 0.95


class Policy:
    def __init__(
        self,
        finder: ValueFinder,
        ranker: Ranker,
        judge: Judge,
        filler: SlotFiller,
        urgent: UrgentPhrases,
        echoes: Echoes,
    ) -> None:
        self._finder, self._ranker, self._judge = finder, ranker, judge
        self._filler, self._urgent, self._echoes = filler, urgent, echoes

    def decide(self, sentence: Sentence, groups: Collection[str]) -> MatchResult:
        text, language = sentence.traced.original, sentence.language
        if not sentence.tokens:
            return rejection(text, language, "noise")
        whole = self._verdict(sentence, groups)
        if whole.best.is_literal:
            return whole.result
        if sentence.text in lexicon.words("noise"):
            return rejection(text, language, "noise", whole.result.candidates)
        if self._echoes.include(sentence):
            return rejection(text, language, "echo", whole.result.candidates)
        urgent = self.urgent(sentence, whole.best, whole.result.candidates)
        return urgent or replace(self._by_clauses(sentence, whole, groups), text=text, language=language)

    def urgent(
        self, sentence: Sentence, best: Reading | None = None, candidates: Sequence[Candidate] = ()
    ) -> MatchResult | None:
        found = self._urgent.find(sentence, best)
        if found is None:
            return None
        entry, wording = found
        details, problems = self._filler.fill(Assignment(sentence, entry, None), wording.example.fixed)
        if problems or entry.source.confirm:
            return None
        intent = self._judge.intent(entry, wording, _URGENT_CONFIDENCE, sentence.language, details)
        pair_score = next((each.pair_score for each in candidates if each.name == entry.name), None)
        rest = [
            replace(c, confidence=c.confidence * (1 - intent.confidence)) for c in candidates if c.name != entry.name
        ]
        ranked = (Candidate(entry.name, intent.confidence, pair_score, intent.example), *rest[:4])
        return MatchResult(sentence.traced.original, sentence.language, "matched", intents=(intent,), candidates=ranked)

    def _verdict(self, sentence: Sentence, groups: Collection[str]) -> Verdict:
        return self._judge.judge(sentence, self._ranker.rank(sentence), groups)

    def _by_clauses(self, sentence: Sentence, whole: Verdict, groups: Collection[str]) -> MatchResult:
        """Several commands are matched whole or not at all."""
        spans = clause_spans(sentence.text, ((token.start, token.end) for token in sentence.tokens))
        clauses: dict[Span, Sentence] = {}
        for span in spans if len(spans) > 1 and not _lists_values(whole, spans) else ():
            clause = self._finder.read(sentence.traced.part(*span))
            if _says_something(clause):
                clauses[span] = self._completed(clause, list(clauses.values())[-1]) if clauses else clause
        if len(clauses) < 2:
            return whole.result
        if len(clauses) > MAX_CLAUSES:
            return rejection(sentence.traced.original, sentence.language, "too_many", whole.result.candidates)
        verdicts = {span: self._verdict(clause, groups) for span, clause in clauses.items()}
        result = self._combine(sentence, whole, verdicts)
        return replace(result, candidates=whole.result.candidates)

    def _completed(self, clause: Sentence, previous: Sentence) -> Sentence:
        """In "call a nurse and a doctor", the second clause borrows the first one's words."""
        said = [token for token in clause.tokens if token.listed or token.text not in lexicon.idle_words()]
        alike = [token for token in previous.tokens if len(said) == 1 and token.listed.keys() & said[0].listed.keys()]
        if not alike or _role_before(said[0], clause) not in ("", _role_before(alike[-1], previous)):
            return clause
        value = clause.traced.part(said[0].start, said[0].end)
        return self._finder.read(previous.traced.splice(alike[-1].start, alike[-1].end, value))

    def _combine(self, sentence: Sentence, whole: Verdict, verdicts: dict[Span, Verdict]) -> MatchResult:
        results = [verdict.result for verdict in verdicts.values()]
        intents = tuple(intent for result in results for intent in result.intents)
        commands = any(intent.kind == "command" for intent in intents)
        if whole.result.matched and not whole.best.entry.is_command and not commands:
            return whole.result
        failed = next((result for result in results if not result.matched), None)
        if failed is None and (commands or len({intent.name for intent in intents}) == len(intents)):
            return replace(results[0], intents=intents)
        if not whole.result.matched:
            return failed if failed and intents else whole.result
        for span, verdict in verdicts.items():
            if _stands_apart(span, verdict, whole.best):
                problem = Problem("leftover", sentence.traced.heard(*span))
                understood = not verdict.result.matched and verdict.result.reason != "off_topic"
                return verdict.result if understood else self._judge.incomplete(whole.best, problem)
        return whole.result


def _lists_values(whole: Verdict, spans: list[Span]) -> bool:
    """Whether the later clauses only add values to a slot with `many: true`."""
    assignment = whole.best.assignment
    tokens = assignment.sentence.tokens
    listed = {p for name, places in assignment.taken if whole.best.entry.slots[name].many for p in places}
    later = [place for place, token in enumerate(tokens) if token.start >= spans[1][0]]
    return bool(listed) and all(place in listed or tokens[place].text in lexicon.idle_words() for place in later)


def _role_before(value: Token, clause: Sentence) -> str:
    return lexicon.roles().get(cue_before(token.text for token in clause.tokens if token.end <= value.start), "")


def _says_something(clause: Sentence) -> bool:
    return any(token.is_value or token.text not in lexicon.function_words() for token in clause.tokens)


def _stands_apart(span: Span, verdict: Verdict, whole: Reading) -> bool:
    """Whether a clause is more than a part of the one command that the whole utterance was taken for."""
    tokens = whole.assignment.sentence.tokens
    inside = [place for place, token in enumerate(tokens) if span[0] <= token.start < span[1]]
    if verdict.result.reason != "off_topic" and verdict.best.confidence >= 0.5:
        return verdict.best.entry is not whole.entry
    if any(place in inside for run in whole.assignment.strange_runs() for place in run):
        return True
    # A text slot may take "salt and the pepper", but not "cup and sing a song".
    return any(tokens[place].text in lexicon.words("determiners") for place in inside[1:]) and any(
        inside[0] in places and inside[0] > places[0] for _, places in whole.assignment.taken
    )
