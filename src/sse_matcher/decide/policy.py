"""Decides about a whole utterance: noise, echoes, urgent words, corrections and words that were misheard."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from sse_matcher.decide.compound import Compounds
from sse_matcher.decide.decision import Decision, decided
from sse_matcher.decide.ranking import Ranker
from sse_matcher.decide.speech import Echoes
from sse_matcher.decide.urgent import Cry, UrgentPhrases
from sse_matcher.decide.verdict import Context, Judge, Verdict, rejection
from sse_matcher.effort import OutOfEffortError, spend
from sse_matcher.result import Candidate, MatchResult
from sse_matcher.slots.assign import take_values
from sse_matcher.slots.assignment import Assignment
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.finder import ValueFinder
from sse_matcher.slots.respell import Respeller
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.values import SlotFiller
from sse_matcher.structure.repairs import repaired
from sse_matcher.structure.tagger import Tagger
from sse_matcher.text import lexicon
from sse_matcher.text.mood import negations
from sse_matcher.text.pauses import is_pause

_MOST_REPAIRS = 3
_AS_SURE = 0.05
_TAKEN_BACK = 0.05
"""With less confidence, what was taken back was never meant for the robot."""
_COST_OF_A_WORD = 0.15
"""Of looking for its other spellings."""
_SHORT = 30
"""For up to this many tokens, that is done while the encoder is at work."""
_URGENT_CONFIDENCE = 0.95
_TOO_INVOLVED = "It can be read in too many ways to try them all."


class Policy:
    def __init__(
        self,
        entries: Sequence[PreparedEntry],
        finder: ValueFinder,
        tagger: Tagger,
        ranker: Ranker,
        judge: Judge,
        filler: SlotFiller,
        echoes: Echoes,
        respeller: Respeller,
        urgent_phrases: UrgentPhrases,
    ) -> None:
        self._finder, self._ranker, self._judge = finder, ranker, judge
        self._filler, self._echoes, self._respeller = filler, echoes, respeller
        self.urgent_phrases, self._tagger = urgent_phrases, tagger
        self._compounds = Compounds(entries, finder, tagger, ranker, judge)

    def decide(self, sentence: Sentence, groups: Collection[str]) -> Decision:
        text, language = sentence.traced.original, sentence.language
        if not sentence.tokens:
            return rejection(text, language, "noise")
        cries = self._cries(sentence)
        if sure := self._uncontested(sentence, cries):
            return sure
        try:
            result = decided(self._without_cries(sentence, groups, bool(cries)), text=text, language=language)
        except OutOfEffortError:
            result = rejection(text, language, "too_long", rule=_TOO_INVOLVED)
        unexplained = (self._urgent(sentence, cry, result.candidates) for cry in cries if not cry.yields_to(result))
        return next(filter(None, unexplained), result)

    def surely_urgent(self, sentence: Sentence) -> Decision | None:
        """The urgent result, where nothing points to another entry, so that no network need run."""
        return self._uncontested(sentence, self._cries(sentence))

    def any_cry(self, sentence: Sentence) -> Decision | None:
        """The urgent result, for a sentence that no other entry will get."""
        return next(filter(None, (self._urgent(sentence, cry) for cry in self._cries(sentence))), None)

    def has_cry(self, sentence: Sentence) -> bool:
        return bool(self._cries(sentence))

    def _cries(self, sentence: Sentence) -> list[Cry]:
        """One of the bank's answers may have an urgent word of its own."""
        cries = list(self.urgent_phrases.cries(sentence))
        echoed = self._echoes.own_words(sentence) if cries else None
        return [cry for cry in cries if cry.mention.is_cry or cry.mention.phrase not in (echoed or "")]

    def _uncontested(self, sentence: Sentence, cries: Sequence[Cry]) -> Decision | None:
        return next(filter(None, (self._urgent(sentence, cry) for cry in cries if not cry.is_contested)), None)

    def _without_cries(self, sentence: Sentence, groups: Collection[str], has_cry: bool) -> MatchResult:
        text, language = sentence.traced.original, sentence.language
        if len(sentence.tokens) <= _SHORT:
            self._ranker.begin([sentence])
            self._respeller.respellings(sentence)
        whole = self._verdict(sentence, groups)
        if whole.best.is_literal:
            return whole.result
        if _is_noise(sentence):
            return rejection(text, language, "noise", whole.result.candidates)
        if self._echoes.own_words(sentence) is not None:
            return rejection(text, language, "echo", whole.result.candidates)
        try:
            if has_cry:
                return self._respelled(sentence, whole, groups)
            whole = replace(whole, result=self._unless_ruled_out(sentence, whole.result))
            return self._unless_ruled_out(sentence, decided(self._respelled(sentence, whole, groups)))
        except OutOfEffortError:
            # An unread correction or clause could change a command, but an answer does no harm.
            if whole.best.entry.is_command and not _is_dictated(whole.best.assignment):
                return rejection(text, language, "too_long", whole.result.candidates, _TOO_INVOLVED)
            return whole.result

    def _unless_ruled_out(self, said: Sentence, result: Decision) -> Decision:
        """An utterance, or the clause that was kept of it, may resemble an urgent entry by a word in another use."""
        if len(result.clauses) != 1 or not (best := result.clauses[0][0]).entry.source.urgent or best.is_literal:
            return result
        phrases, sentence = self.urgent_phrases, best.assignment.sentence
        # A cut may drop the very words that show its use.
        if not (phrases.is_ruled_out(sentence) or (phrases.is_mentioned(sentence.text) and phrases.is_ruled_out(said))):
            return result
        reason = "negated" if negations(sentence.text) else "off_topic"
        rule = "It has an urgent entry's word, but not as an order."
        return rejection(result.text, result.language, reason, result.candidates, rule)

    def _respelled(self, sentence: Sentence, whole: Verdict, groups: Collection[str]) -> MatchResult:
        """The sentence as it was written, unless it makes more sense with the bank's words that sound the same."""
        result = self._repaired(sentence, whole, groups)
        if result.reason in ("negated", "not_a_command", "not_allowed") or (
            whole.best.assignment.repeat and result.matched
        ):
            return result
        spend(_COST_OF_A_WORD * len(sentence.tokens))
        for traced, sure in self._respeller.respellings(sentence):
            other = self._finder.read(traced)
            if not (sure or self._ranker.templates.find(other)):
                continue
            verdict = self._verdict(other, groups)
            if verdict.best.is_literal:
                return verdict.result
            if not (sure or verdict.best.assignment.repeat) or _only_opens_a_text(verdict, whole):
                continue
            found = self._repaired(other, verdict, groups)
            if not result.matched and found.status not in ("rejected", "ambiguous") and (sure or found.matched):
                return found
            # Free text is handed on as it was heard.
            in_text = whole.best.assignment.has_text and verdict.best.entry is whole.best.entry
            if found.matched and sure and not in_text and verdict.best.confidence >= whole.best.confidence - _AS_SURE:
                return found
        return result

    def _repaired(self, sentence: Sentence, whole: Verdict, groups: Collection[str]) -> MatchResult:
        first = whole
        for _ in range(_MOST_REPAIRS):
            if whole.best.is_literal or (whole.result.matched and whole.best.profile.is_open and whole.same > 0.5):
                break
            settled = range(len(sentence.tokens)) if whole.result.matched else whole.best.assignment.quoted()
            traced = repaired(sentence, self._tagger.tags(sentence), settled, _thing(whole.best.assignment))
            if traced is None:
                break
            language, sentence = sentence.language, self._finder.read(traced)
            if not sentence.tokens:
                reason = (
                    "negated"
                    if whole.best.confidence >= _TAKEN_BACK or whole.result.reason == "negated"
                    else "off_topic"
                )
                return rejection(traced.original, language, reason, whole.result.candidates, "It was taken back.")
            whole = self._verdict(sentence, groups)
        result = whole.result if whole.best.is_literal else self._compounds.decide(sentence, whole, groups)
        return first.result if _lost_its_negator(first, result) else result

    def _urgent(self, sentence: Sentence, cry: Cry, candidates: Sequence[Candidate] = ()) -> Decision | None:
        entry, wording = cry.entry, cry.wording
        take_values(assignment := Assignment(sentence, entry))
        details, problems = self._filler.fill(assignment, wording.example.fixed)
        if problems or entry.source.confirm:
            return None
        intent = self._judge.intent(entry, wording, _URGENT_CONFIDENCE, sentence.language, details)
        pair_score = next((each.pair_score for each in candidates if each.name == entry.name), None)
        rest = [
            replace(c, confidence=c.confidence * (1 - intent.confidence)) for c in candidates if c.name != entry.name
        ]
        ranked = (Candidate(entry.name, intent.confidence, pair_score, intent.example), *rest[:4])
        text, rule = sentence.traced.original, "An urgent entry's words win over the rest."
        return Decision(text, sentence.language, "matched", intents=(intent,), candidates=ranked, rule=rule)

    def _verdict(self, sentence: Sentence, groups: Collection[str]) -> Verdict:
        return self._judge.judge(sentence, self._ranker.rank(sentence, self._tagger.tags), groups, Context())


def _only_opens_a_text(respelled: Verdict, heard: Verdict) -> bool:
    """Free text fits any words, so it bears out no respelling: "right away" is no order to write something down."""
    own, other = respelled.best.assignment, heard.best.assignment
    has_new_value = sum(t.is_value for t in own.sentence.tokens) > sum(t.is_value for t in other.sentence.tokens)
    return own.has_text and own.entry is not other.entry and not has_new_value


def _lost_its_negator(whole: Verdict, result: Decision) -> bool:
    """Whether the words that stay follow a negator directly, with no pause."""
    if whole.result.reason != "negated" or not result.clauses:
        return False
    said, kept = whole.best.assignment.sentence.traced, result.clauses[0][0].assignment.sentence.traced
    ends = {
        found.end()
        for found in lexicon.pattern("negators").finditer(said.text)
        if found[0] not in lexicon.words("interjections")
    }
    starts = (end + said.text.startswith(" ", end) for end in ends if end < len(said.text))
    return any(said.origins[start] == kept.origins[0] and not is_pause(said, start) for start in starts)


def _thing(assignment: Assignment) -> range | None:
    return next(
        (run for name, run in assignment.taken if name in assignment.entry.texts - assignment.entry.messages), None
    )


def _is_noise(sentence: Sentence) -> bool:
    return sentence.text in lexicon.words("noise") or bool(lexicon.expression("noise").search(sentence.text))


def _is_dictated(assignment: Assignment) -> bool:
    return bool(assignment.repeat) and any(name in assignment.entry.messages for name, _ in assignment.taken)
