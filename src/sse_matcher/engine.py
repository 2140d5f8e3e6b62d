"""Builds the steps of the pipeline for one bank, and leads an utterance through them."""

from __future__ import annotations

import copy
from collections.abc import Collection, Sequence
from dataclasses import replace

from threadpoolctl import threadpool_limits

from sse_matcher.bank.model import Bank, Entry, Example
from sse_matcher.decide.decision import Decision, decided, plain
from sse_matcher.decide.policy import Policy
from sse_matcher.decide.ranking import Ranker
from sse_matcher.decide.speech import Echoes
from sse_matcher.decide.verdict import Judge, rejection
from sse_matcher.errors import BankError, MatcherError
from sse_matcher.loaded import Models
from sse_matcher.result import MatchResult
from sse_matcher.search.samples import StandIns
from sse_matcher.search.shortlist import Search
from sse_matcher.slots.entry import IGNORE, PreparedEntry
from sse_matcher.slots.finder import ValueFinder
from sse_matcher.slots.lists import ListFinder
from sse_matcher.slots.respell import Respeller
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.values import SlotFiller
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.normalise import normalise

MAX_CHARACTERS = 1000
MAX_ALTERNATIVES = 10
_SEARCHED_FOR_URGENT_WORDS = 10_000
_WARM_UP = "go to the next room"


def prepare_entries(bank: Bank, cleaner: Cleaner) -> list[PreparedEntry]:
    """The bank's entries, then one for each sentence that it ignores."""
    entries = [PreparedEntry(entry, cleaner) for entry in bank.entries]
    for entry in entries:
        if not entry.wordings:
            raise BankError(
                f'entry "{entry.name}" has only punctuation, fillers or wake words in its examples, '
                "and these are dropped from what is heard. Add an example with other words."
            )
    ignored = [PreparedEntry(Entry(IGNORE, "faq", (Example(text, ((text,),)),)), cleaner) for text in bank.ignore]
    return entries + [entry for entry in ignored if entry.wordings]


class Engine:
    """Its bank never changes, so one thread may match while another builds the next."""

    def __init__(self, bank: Bank, models: Models, min_confidence: float = 0.6) -> None:
        self.bank, self.models = bank, models
        self.cleaner = Cleaner(bank.wake_words, bank.synonyms)
        self.entries = entries = prepare_entries(bank, self.cleaner)
        self.named = {entry.name: entry for entry in entries if entry.name != IGNORE}
        words = {word for entry in entries if entry.slots for word in entry.words}
        self._finder = ValueFinder(ListFinder(bank.lists, entries, self.cleaner), _has_codes(entries), words)
        stand_ins = StandIns(bank.lists, entries, self.cleaner)
        with threadpool_limits(models.threads):
            self.search = search = Search(entries, stand_ins, models)
        models.is_fresh = False
        # A copy, since the engine before this one still needs its own examples' halves.
        pairs = models.pairs = copy.copy(models.pairs)
        if pairs:
            pairs.remember(sample.text for samples in search.samples for sample in samples)
        self.ranker = Ranker(entries, search, models.vectors, pairs)
        self.filler = SlotFiller(bank.lists, self.cleaner)
        self.judge = Judge(bank.lists, self.filler, min_confidence)
        echoes = Echoes(entries, self.cleaner)
        self.respeller = respeller = Respeller(entries, bank.lists, self.cleaner, models.vectors.vocabulary.words)
        self.policy = Policy(entries, self._finder, self.ranker, self.judge, self.filler, echoes, respeller)
        self.match(_WARM_UP)

    def read(self, text: str) -> Sentence:
        """Clean a text and find its values."""
        return self._finder.read(self.cleaner.utterance(text))

    def match(
        self, text: str, groups: Collection[str] = (), alternatives: Sequence[str] = (), max_intents: int = 0
    ) -> MatchResult:
        return plain(self.decide(text, groups, alternatives, max_intents))

    def expect(self, texts: Sequence[str]) -> None:
        """The texts that this thread matches next then share one batch of the encoder."""
        self.search.expect([self.read(text) for text in texts if len(text) <= MAX_CHARACTERS])

    def may_be_urgent(self, text: str) -> bool:
        """Whether it has an urgent entry's words. It is quick enough to ask of every utterance in a flood."""
        return self.policy.urgent_phrases.is_mentioned(self.cleaner.written(_ends(text)))

    def surely_urgent(self, text: str) -> MatchResult | None:
        """The result for a plain "stop", for which no network need run."""
        return self.policy.surely_urgent(self.read(text)) if len(text) <= MAX_CHARACTERS else None

    def similarity(self, first: str, second: str) -> float:
        if self.models.pairs is None:
            raise MatcherError("similarity needs a pair model. Use 3dssm, sscnn or a folder that sse-train wrote.")
        if max(len(first), len(second)) > MAX_CHARACTERS:
            raise MatcherError(f"a sentence is over {MAX_CHARACTERS} characters. Shorten it.")
        return self.models.pairs.score([(normalise(first), normalise(second))])[0]

    def decide(
        self, text: str, groups: Collection[str] = (), alternatives: Sequence[str] = (), max_intents: int = 0
    ) -> Decision:
        if len(text) > MAX_CHARACTERS or len(alternatives) > MAX_ALTERNATIVES:
            return decided(self._refuse(text, "too_long" if len(text) > MAX_CHARACTERS else "too_many"))
        result = self._decide(text, groups)
        if result.reason in ("off_topic", "unknown_value") or result.status == "ambiguous":
            result = (
                _agreed([self._decide(other, groups) for other in alternatives if len(other) <= MAX_CHARACTERS])
                or result
            )
        if 0 < max_intents < len(result.intents or result.drafts):
            return rejection(text, result.language, "too_many", result.candidates)
        return result

    def _decide(self, text: str, groups: Collection[str]) -> Decision:
        return decided(self.policy.decide(self.read(text), groups))

    def _refuse(self, text: str, reason: str) -> MatchResult:
        """No network runs, but an urgent word still counts."""
        sentence = self.read(_ends(text))
        return replace(self.policy.urgent(sentence) or rejection(text, sentence.language, reason), text=text)


def _ends(text: str) -> str:
    half = _SEARCHED_FOR_URGENT_WORDS // 2
    return text if len(text) <= 2 * half else f"{text[:half]} {text[-half:]}"


def _agreed(results: Sequence[Decision]) -> Decision | None:
    """The first guess that matched, unless another says something else or says not to."""
    matched = [result for result in results if result.matched]
    meanings = [[(intent.name, intent.slots) for intent in result.intents] for result in matched]
    vetoed = any(result.reason == "negated" for result in results)
    return matched[0] if matched and not vetoed and all(each == meanings[0] for each in meanings) else None


def _has_codes(entries: Sequence[PreparedEntry]) -> bool:
    return any(slot.type == "code" for entry in entries for slot in entry.slots.values())
